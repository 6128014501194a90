import { expect, test } from 'vitest';
import { leadersOf } from '../../src/rules';
import { play } from '../support/play';

const GUILD = leadersOf('guild');
const ORDERED = { 'ordered-charity-and-revival': true };
const spiceDeck = ['habbanya-erg', 'funeral-plain', 'the-great-flat', 'rock-outcroppings', 'hagga-basin', 'old-gap'];

const revival = (factions, more = {}) => play({ phase: 'revival', spiceDeck, factions, ...more });
const forces = (normal, elite, more = {}) => ({
  action: 'revive',
  forces: { ...(normal && { normal }), ...(elite && { elite }) },
  ...more,
});
const some = (normal, elite) => forces(normal, elite, { then: 'more' });
const leader = (id) => ({ action: 'revive', leader: id });
const status = (game, id, viewer = null) => game.view(viewer).leaders.find((each) => each.id === id);
const allBut = (id) => GUILD.filter((each) => each !== id);

/** The leaders that the seat could revive now. */
function revivable(game, seat) {
  const [choice] = game.offered(seat, 'revive')?.fields[0].options[0].fields ?? [];
  return (choice?.options ?? []).filter((each) => each.id !== 'none' && !each.blocked).map((each) => each.id);
}

/** The Guild lead their next battle with this leader, and lose it to the Harkonnen. */
function loseBattle(game, id, weapon = 'none') {
  game.until('guild', 'plan').do('guild', 'plan', { leader: id, dial: 0 });
  return game.do('harkonnen', 'plan', { leader: 'feyd-rautha', weapon, dial: 0 });
}

const IN_BATTLE = { spice: 20, forces: { carthag: 1 } };
const KILLER = { hand: ['crysknife'], forces: { carthag: 5 } };

test('REVIVE-1 up to 3 forces return to the reserves, in as many steps as the faction likes', () => {
  const game = revival({ emperor: { tanks: 6 }, guild: { tanks: 1 } });
  expect(game.refusal('emperor', 'revive', forces(4))).toMatch('from 1 to 3');
  game.do('emperor', 'revive', some(1));
  expect(game.refusal('emperor', 'revive', forces(3))).toMatch('from 1 to 2');
  game.do('emperor', 'revive', some(2));
  expect([game.forces('emperor', 'tanks'), game.forces('emperor', 'reserves')]).toEqual([3, 17]);
  expect(game.asked).toEqual(['guild:revive']);
});

test('REVIVE-1 even free revival is optional, and each turn allows 3 whatever the last one used', () => {
  const game = revival({ emperor: { spice: 20, tanks: 9 }, guild: {} }).do('emperor', 'revive', { action: 'done' });
  expect(game.forces('emperor', 'tanks')).toBe(9);
  expect(game.reach('revival').refusal('emperor', 'revive', forces(4))).toMatch('from 1 to 3');
  game.do('emperor', 'revive', forces(3)).reach('revival').do('emperor', 'revive', forces(3));
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([3, 12]);
});

test.each([
  ['atreides', 2],
  ['harkonnen', 2],
  ['fremen', 0],
  ['guild', 4],
  ['bene-gesserit', 4],
])('REVIVE-2 three forces cost %s %i spice, paid to the bank, at once or one by one', (faction, price) => {
  for (const steps of [[3], [1, 1, 1]]) {
    const game = revival({ [faction]: { spice: 10, tanks: 5 }, emperor: {} });
    for (const count of steps) game.do(faction, 'revive', some(count));
    expect([game.forces(faction, 'tanks'), game.spice(faction), game.spice('emperor')]).toEqual([2, 10 - price, 10]);
  }
});

test('REVIVE-2 a faction revives no more than it can pay for', () => {
  const game = revival({ emperor: { spice: 3, tanks: 5 }, guild: {} });
  expect(game.refusal('emperor', 'revive', forces(3))).toMatch('from 1 to 2');
  expect(game.do('emperor', 'revive', forces(2)).spice('emperor')).toBe(1);
});

test('REVIVE-3 in Advanced an elite costs as one force and may be the free one, but only one returns a turn', () => {
  const game = revival({ emperor: { tanks: { normal: 3, elite: 3 } }, guild: {} }, { rules: 'advanced' });
  expect(game.refusal('emperor', 'revive', forces(0, 2))).toMatch('Sardaukar must be a whole number from 0 to 1');
  expect(game.do('emperor', 'revive', some(0, 1)).spice('emperor')).toBe(10);
  expect(game.refusal('emperor', 'revive', forces(0, 1))).toMatch('not on offer');
  expect(game.refusal('emperor', 'revive', forces(3))).toMatch('from 1 to 2');
  game.pass('emperor').reach('revival').do('emperor', 'revive', forces(2, 1));
  expect([game.of('emperor').tanks, game.spice('emperor')]).toEqual([{ normal: 1, elite: 1 }, 6]);
});

test('REVIVE-3 in Basic starred forces revive like any others', () => {
  const game = revival({ emperor: { tanks: { elite: 4 } }, guild: {} }).do('emperor', 'revive', forces(0, 3));
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([1, 6]);
});

test('REVIVE-4 besides forces, one own leader a turn returns for its strength, and can fight at once', () => {
  const game = revival({
    guild: { ...IN_BATTLE, tanks: 3, dead: GUILD },
    harkonnen: { ...KILLER, dead: ['umman-kudu'] },
  });
  expect(game.refusal('guild', 'revive', leader('umman-kudu'))).toMatch('not on offer');
  game.do('guild', 'revive', { ...leader('staban-tuek'), forces: {}, then: 'more' });
  expect([game.spice('guild'), game.spice('harkonnen')]).toEqual([15, 10]);
  expect(game.refusal('guild', 'revive', leader('guild-rep'))).toMatch('revived a leader this turn');
  expect(game.do('guild', 'revive', forces(3)).forces('guild', 'tanks')).toBe(0);
  expect(loseBattle(game, 'staban-tuek').reach('storm').state.lastBattle.aggressor.plan.leader).toBe('staban-tuek');
});

test('REVIVE-4 the leader and the forces must be paid for together', () => {
  const game = revival({ guild: { spice: 4, tanks: 3, dead: GUILD }, emperor: {} });
  expect(game.refusal('guild', 'revive', leader('staban-tuek'))).toMatch('It costs 5 spice');
  expect(game.refusal('guild', 'revive', forces(2, 0, leader('master-bewt')))).toMatch('from 0 to 1');
  expect(game.do('guild', 'revive', forces(2, 0, leader('soo-soo-sook'))).spice('guild')).toBe(0);
});

test('REVIVE-5 REVIVE-6 no leader returns until all five have died, and then any may', () => {
  const game = revival({ guild: { ...IN_BATTLE, tanks: 1, dead: allBut('guild-rep') }, harkonnen: KILLER });
  expect(game.refusal('guild', 'revive', leader('staban-tuek'))).toMatch('must wait');
  expect(revivable(loseBattle(game, 'guild-rep', 'crysknife').reach('revival'), 'guild')).toEqual(GUILD);
});

test('REVIVE-5 REVIVE-EX1 a leader that dies again waits, while the other four return at one a turn', () => {
  const game = revival({ guild: { ...IN_BATTLE, tanks: 5, dead: GUILD }, harkonnen: KILLER });
  game.do('guild', 'revive', forces(3, 0, leader('master-bewt')));
  expect([game.spice('guild'), game.forces('guild', 'tanks')]).toEqual([20 - 4 - 3, 2]);
  loseBattle(game, 'master-bewt', 'crysknife').reach('revival');
  expect(status(game, 'master-bewt')).toMatchObject({ dead: true, deaths: 2 });
  expect(revivable(game, 'guild')).toEqual(allBut('master-bewt'));
  game.do('guild', 'revive', leader('staban-tuek')).reach('revival');
  expect(revivable(game, 'guild')).toEqual(['esmar-tuek', 'soo-soo-sook', 'guild-rep']);
});

test('REVIVE-6 the second cycle opens when the fifth leader dies a second time', () => {
  const dead = Object.fromEntries(GUILD.map((id) => [id, id === 'guild-rep' ? 1 : 2]));
  const game = revival({ guild: { ...IN_BATTLE, dead }, harkonnen: KILLER });
  expect(revivable(game, 'guild')).toEqual(['guild-rep']);
  loseBattle(game.do('guild', 'revive', leader('guild-rep')), 'guild-rep', 'crysknife');
  expect(revivable(game.reach('revival'), 'guild')).toEqual(GUILD);
});

test('REVIVE-6 a leader brought back early keeps its death, which counts towards the cycle', () => {
  const game = revival({
    guild: { ...IN_BATTLE, hand: ['tleilaxu-ghola'], dead: allBut('guild-rep') },
    harkonnen: KILLER,
  });
  game.do('guild', 'ghola', { revive: 'leader', leader: 'staban-tuek' });
  expect(status(game, 'staban-tuek')).toMatchObject({ dead: false, deaths: 1 });
  loseBattle(game, 'guild-rep', 'crysknife').reach('revival');
  expect(revivable(game, 'guild')).toEqual(allBut('staban-tuek'));
});

test('REVIVE-7 a captive does not block revival, and the cycle stays open when it comes home', () => {
  const game = play({
    rules: 'advanced',
    phase: 'battle',
    spiceDeck,
    factions: {
      harkonnen: { forces: { carthag: 5, arrakeen: 5 } },
      guild: { ...IN_BATTLE, dead: allBut('staban-tuek') },
      emperor: {},
    },
  });
  loseBattle(game, 'staban-tuek').do('harkonnen', 'capture', { confirm: 'yes' });
  game.do('harkonnen', 'captive', { action: 'keep' }).reach('revival');
  expect(revivable(game, 'guild')).toEqual(allBut('staban-tuek'));

  game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'arrakeen:10', forces: { normal: 1 } });
  game.until('harkonnen', 'plan').do('harkonnen', 'plan', { leader: 'staban-tuek', dial: 0 }).reach('revival');
  expect(status(game, 'staban-tuek')).toMatchObject({ holder: 'guild', dead: false, deaths: 0 });
  expect(revivable(game, 'guild')).toEqual(allBut('staban-tuek'));
});

test.each([
  [0, 2],
  [1, 2],
  [2, 3],
])('REVIVE-8 a captive with %i deaths is killed to %i, and sits out the first cycle', (before, deaths) => {
  const game = play({
    rules: 'advanced',
    phase: 'battle',
    spiceDeck,
    factions: { harkonnen: { forces: { carthag: 5 } }, guild: { ...IN_BATTLE, dead: allBut('staban-tuek') } },
    edit: (state) => void (state.leaders['staban-tuek'].deaths = before),
  });
  loseBattle(game, 'staban-tuek').do('harkonnen', 'capture', { confirm: 'yes' });
  game.do('harkonnen', 'captive', { action: 'kill' }).reach('revival');
  expect(status(game, 'staban-tuek', 'guild')).toMatchObject({ dead: true, deaths });
  expect(revivable(game, 'guild')).toEqual(allBut('staban-tuek'));
});

test('REVIVE-9 a revived leader can betray its faction', () => {
  const game = revival({ guild: { ...IN_BATTLE, dead: GUILD }, harkonnen: { ...KILLER, traitors: ['staban-tuek'] } });
  loseBattle(game.do('guild', 'revive', leader('staban-tuek')), 'staban-tuek');
  game.do('harkonnen', 'call-traitor', { confirm: 'yes' }).reach('storm');
  expect(game.state.lastBattle.outcome.decidedBy).toBe('traitor');
  expect(status(game, 'staban-tuek')).toMatchObject({ dead: true, deaths: 2 });
});

test('REVIVE-10 all revive at once, in any order, and the phase ends with the last', () => {
  const game = revival({ guild: { tanks: 3 }, emperor: { tanks: 3 }, harkonnen: { tanks: 3 } });
  expect(game.asked).toEqual(['guild:revive', 'emperor:revive', 'harkonnen:revive']);
  game.do('harkonnen', 'revive', some(1)).do('guild', 'revive', forces(1)).pass('emperor');
  expect(game.asked).toEqual(['harkonnen:revive']);
  expect(game.pass().state.phase).toBe('shipment');
});

test.each(['basic', 'advanced'])(
  'REVIVE-11 OPT-25 each has one go, in storm order, for forces and leader: %s',
  (rules) => {
    const game = revival(
      { harkonnen: { tanks: 3 }, guild: { tanks: 3, dead: GUILD }, emperor: { tanks: 3 } },
      { rules, storm: 5, options: ORDERED },
    );
    expect(game.do('guild', 'revive', some(1)).asked).toEqual(['guild:revive']);
    expect(game.do('guild', 'revive', leader('guild-rep')).asked).toEqual(['emperor:revive']);
    expect(game.pass().asked).toEqual(['harkonnen:revive']);
    expect([game.pass().state.phase, game.forces('guild', 'tanks')]).toEqual(['shipment', 2]);
  },
);

test("REVIVE-11 the Emperor pays for its ally only during the ally's go, while cards keep their own timing", () => {
  const game = revival(
    { emperor: { tanks: 1, ally: 'guild' }, guild: { tanks: 9 }, harkonnen: { tanks: 4, hand: ['tleilaxu-ghola'] } },
    { options: ORDERED },
  );
  expect(game.offered('emperor', 'pay-for-revivals')).toBeUndefined();
  game.do('harkonnen', 'ghola', { revive: 'forces', forces: { normal: 1 } }).pass('emperor');
  game.do('emperor', 'pay-for-revivals', { amount: 1 }).pass('guild').do('emperor', 'fund-revivals', { amount: 1 });
  expect([game.asked, game.forces('guild', 'tanks')]).toEqual([['harkonnen:revive'], 6]);
  expect(game.offered('emperor', 'pay-for-revivals')).toBeUndefined();
});

test("REVIVE-11 the Fremen's grant is settled when their ally's go comes", () => {
  const factions = { emperor: { tanks: 1 }, guild: { tanks: 5 }, fremen: { ally: 'guild' } };
  const game = revival(factions, { options: ORDERED });
  expect(game.asked).toEqual(['emperor:revive']);
  game.pass().do('fremen', 'grant-revivals', { confirm: 'yes' }).do('guild', 'revive', forces(3));
  expect([game.state.phase, game.spice('guild')]).toEqual(['shipment', 5]);

  expect(revival(factions, { options: ORDERED, storm: 5 }).asked).toEqual(['fremen:grant-revivals']);
  expect(revival(factions).pass('fremen').pass('emperor').asked).toEqual(['guild:revive']);
});

test('REVIVE-12 every revival is public', () => {
  const game = revival({ guild: { tanks: 3, dead: GUILD }, emperor: {} });
  game.do('guild', 'revive', forces(2, 0, leader('master-bewt')));
  expect(game.log().slice(0, 2)).toEqual([
    expect.stringMatching('Guild revived 2 forces for 2 spice'),
    expect.stringMatching('Guild revived Master Bewt for 3 spice'),
  ]);
});

test.each([
  ['ghola', { revive: 'forces', forces: { normal: 3 } }, 3],
  ['ghola', { revive: 'leader', leader: 'caid' }, 6],
  ['special-karama', { revive: 'forces', forces: { normal: 3 } }, 3],
  ['special-karama', { revive: 'leader', leader: 'caid' }, 6],
])('REVIVE-12 a revival by %s of %j is public and uses no allowance', (kind, answer, left) => {
  const game = revival(
    { emperor: { tanks: 9, dead: leadersOf('emperor'), hand: ['tleilaxu-ghola', 'karama'] }, harkonnen: {} },
    { rules: 'advanced' },
  );
  expect(game.do('emperor', kind, answer).log().at(-1)).toMatch(/Emperor revived (3 forces|Caid) at no cost/);
  game.do('emperor', 'revive', forces(3, 0, leader('bashar')));
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([left, 10 - 4 - 2]);
});

test('REVIVE-13 the Kwisatz Haderach is not among the five, alive or dead', () => {
  const five = leadersOf('atreides');
  const offered = (dead, kwisatzDead) => {
    const edit = (state) => void (state.memory.kwisatz = { losses: 7, dead: kwisatzDead, fought: null });
    return revivable(revival({ atreides: { tanks: 1, dead }, guild: {} }, { rules: 'advanced', edit }), 'atreides');
  };
  expect(offered(five, false)).toEqual(five);
  expect(offered(five.slice(1), true)).toEqual([]);
});
