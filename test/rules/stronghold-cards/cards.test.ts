import { expect, test } from 'vitest';
import { dead, discards, FIELD, battle, winner } from '../../support/battles';
import { choices, fight, told } from '../../support/factions';
import { HMS } from '../../support/ixians';
import { play } from '../../support/play';
import { conceal, finishBattle, outcome, totals } from '../../support/skills';

const REP = { leader: 'guild-rep' };
const BASHAR = { leader: 'bashar' };
const holders = (g) => g.view(null).pieces.strongholdCards.holders;
const cardsOf = ({ weapon, defense }) => [weapon, defense].filter(Boolean);

function holding(strongholdCards, more = {}) {
  return {
    rules: 'advanced',
    ...more,
    modules: ['stronghold-cards', ...(more.modules ?? [])],
    memory: { strongholdCards, ...more.memory },
  };
}

/** The Emperor attacks the Guild in a stronghold whose card the Guild holds. */
function siege(card, guild = {}, emperor = {}, more = {}, others = {}) {
  const forces = { [card]: 6 };
  return battle(
    { emperor: { forces, ...emperor }, guild: { forces, ...guild }, ...others },
    holding({ [card]: 'guild' }, more),
  );
}

function fought(card, guild, emperor, more = { modules: ['ix-cards'] }) {
  const g = siege(card, { hand: cardsOf(guild) }, { hand: cardsOf(emperor) }, more);
  return fight(g, { emperor: { ...BASHAR, ...emperor }, guild: { ...REP, ...guild } });
}

/** The spice that a faction has gained in the battle, before any collection. */
function gained(g, role) {
  return outcome(g)[role].payouts.reduce((sum, each) => sum + each.amount, 0);
}

test('HOLD-1 HOLD-2 HOLD-5 no card is held until the first Mentat Pause ends', () => {
  const g = play({ phase: 'setup', factions: { atreides: {}, harkonnen: {} }, ...holding({}) }).reach('shipment', 1);
  expect(holders(g)).toEqual({});
  expect(holders(g.reach('storm', 2))).toEqual({ arrakeen: 'atreides', carthag: 'harkonnen' });
});

test('HOLD-2 HOLD-3 HOLD-22 ECAZ-71 a card goes to the sole occupant, or to Ecaz beside its ally', () => {
  const factions = {
    emperor: { forces: { arrakeen: 1, 'tueks-sietch': 1 } },
    guild: { forces: { 'tueks-sietch': 1, carthag: 1 }, ally: 'ecaz' },
    ecaz: { forces: { carthag: 1 } },
    'bene-gesserit': { forces: { arrakeen: { normal: 1, advisors: true } } },
    richese: { forces: { 'sietch-tabr': { noField: true } } },
  };
  const before = { 'tueks-sietch': 'emperor', 'habbanya-sietch': 'guild' };
  const g = play({
    phase: 'mentat',
    storm: 5,
    factions,
    ...holding(before, { memory: { noField: { value: 0, revealed: false } } }),
  });
  expect(holders(g.reach('storm', 3))).toEqual({ arrakeen: 'emperor', carthag: 'ecaz', 'sietch-tabr': 'richese' });
});

test('HOLD-4 HOLD-EX1 a holder that has left keeps the card until the turn ends', () => {
  const g = play({
    phase: 'shipment',
    factions: { atreides: {}, guild: { forces: { arrakeen: 2 } } },
    ...holding({ arrakeen: 'atreides' }),
  });
  expect(holders(g)).toEqual({ arrakeen: 'atreides' });
  expect(holders(g.reach('storm'))).toEqual({ arrakeen: 'guild' });
});

test('HOLD-6 HOLD-27 a card works neither elsewhere nor for the ally', () => {
  const plans = { emperor: BASHAR, guild: { leader: 'soo-soo-sook' } };
  const elsewhere = battle({ emperor: {}, guild: {} }, holding({ 'habbanya-sietch': 'guild' }));
  const lent = siege(
    'habbanya-sietch',
    { ally: 'fremen' },
    {},
    { memory: { strongholdCards: { 'habbanya-sietch': 'fremen' } } },
    { fremen: { forces: {} } },
  );
  expect([elsewhere, lent].map((g) => outcome(fight(g, plans)).winner)).toEqual(['aggressor', 'aggressor']);
});

test('HOLD-14 HOLD-EX4 HOLD-7 HOLD-8 Habbanya Sietch wins a tie, in Basic too, and no Karama is offered', () => {
  const g = siege('habbanya-sietch', {}, { hand: ['karama'] }, { rules: 'basic' });
  g.do('emperor', 'plan', { ...BASHAR, dial: 6 }).do('guild', 'plan', { leader: 'staban-tuek', dial: 3 });
  expect([winner(g), totals(g)]).toEqual(['guild', [8, 8]]);
  expect(told(g, null)).toContain('as the Habbanya Sietch card wins a tie');
});

test('HOLD-14 it wins a tie of dials under Artillery Strike', () => {
  expect(outcome(fought('habbanya-sietch', {}, { weapon: 'artillery-strike' })).winner).toBe('defender');
});

test('HOLD-14 RCARD-9 it beats Juice of Sapho', () => {
  const forces = { 'habbanya-sietch': 6 };
  const factions = { guild: { forces }, emperor: { forces, hand: ['juice-of-sapho'] }, richese: { forces: {} } };
  const g = battle(factions, holding({ 'habbanya-sietch': 'guild' })).until('emperor', 'plan');
  g.do('emperor', 'juice-of-sapho', { effect: 'aggressor' });
  outcome(fight(g, { emperor: BASHAR, guild: { leader: 'soo-soo-sook' } }));
  expect([winner(g), g.hand('emperor')]).toEqual(['guild', []]);
});

const CHOAM = { choam: { forces: {} } };

test.each([
  [5, 3, 2],
  [1, 0, 0],
])(
  'HOLD-9 HOLD-10 HOLD-24 HOLD-EX2 of %i support in Arrakeen the holder pays %i, and CHOAM gets %i',
  (spice, paid, share) => {
    const g = siege('arrakeen', { hand: ['kulon'] }, {}, {}, CHOAM);
    fight(g, { emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek', weapon: 'kulon', dial: spice, spice } });
    expect([g.spice('guild'), g.forces('guild', 'tanks')]).toEqual([10 - paid, spice]);
    expect(finishBattle(g).spice('choam')).toBe(10 + share);
  },
);

test('HOLD-9 a holder with no spice can support two forces, and no third', () => {
  const g = siege('arrakeen', { spice: 0 }).until('guild', 'plan');
  expect(g.refusal('guild', 'plan', { ...REP, dial: 3, spice: 3 })).toBeTruthy();
  fight(g, { emperor: BASHAR, guild: { ...REP, dial: 2, spice: 2 } });
  expect(outcome(g).defender.subsidy).toEqual({ name: 'the Arrakeen card', rule: 'HOLD-9', amount: 2 });
});

test("HOLD-25 SKILL-46 the bank's part neither buys a Banker strength nor earns it spice", () => {
  const skills = (leader) => ({ modules: ['leader-skills'], memory: { skills: { 'spice-banker': leader } } });
  const poor = conceal(siege('arrakeen', { spice: 0 }, {}, skills('guild-rep')), 'guild').until('guild', 'plan');
  expect(JSON.stringify(poor.view('guild').prompt)).not.toContain('stake');
  const g = finishBattle(
    fight(siege('arrakeen', {}, {}, skills('caid')), { emperor: BASHAR, guild: { ...REP, dial: 5, spice: 5 } }),
  );
  expect(told(g, null)).not.toContain('earned');
});

test.each([
  [{ weapon: 'crysknife', defense: 'shield' }, { weapon: 'chaumas' }, null],
  [{ weapon: 'gom-jabbar', defense: 'shield' }, { weapon: 'chaumas' }, 'chaumas'],
  [{ weapon: 'crysknife', defense: 'weirding-way' }, { weapon: 'poison-blade' }, null],
  [{ defense: 'shield' }, { weapon: 'chemistry', defense: 'snooper' }, null],
  [{ weapon: 'poison-blade', defense: 'shield' }, { weapon: 'chaumas' }, 'chaumas'],
  [{ defense: 'kulon' }, { weapon: 'chaumas' }, 'chaumas'],
  [{}, { weapon: 'chaumas' }, 'chaumas'],
])('HOLD-11 HOLD-12 HOLD-13 HOLD-EX3 in Carthag %o against %o dies of %s', (own, theirs, weapon) => {
  const g = fought('carthag', own, theirs);
  expect(outcome(g).defender.killedWith).toBe(weapon);
  expect(told(g, null).includes('through the Carthag card')).toBe(weapon === null);
  expect(outcome(g).defender.savedBy).toEqual(
    weapon ? undefined : { name: 'the Carthag card', rule: 'HOLD-11', weapon: theirs.weapon },
  );
});

test('HOLD-11 HOLD-12 the Poison Tooth gets through, and even unused it is a poison weapon', () => {
  const used = fought('carthag', { defense: 'shield' }, { weapon: 'poison-tooth' }).do('emperor', 'use-weapon', {
    confirm: 'yes',
  });
  const unused = fought('carthag', { weapon: 'poison-tooth', defense: 'shield' }, { weapon: 'chaumas' }).do(
    'guild',
    'use-weapon',
    { confirm: 'no' },
  );
  expect([used, unused].map((g) => outcome(g).defender.killedWith)).toEqual(['poison-tooth', 'chaumas']);
});

test('HOLD-13 the Shield still explodes', () => {
  expect(outcome(fought('carthag', { defense: 'shield' }, { weapon: 'lasgun' })).decidedBy).toBe('explosion');
});

test('HOLD-15 HOLD-EX5 Sietch Tabr pays a winner the opposing dial, rounded down', () => {
  const g = fought(
    'sietch-tabr',
    { weapon: 'stunner', dial: 5, spice: 5 },
    { leader: 'captain-aramsham', dial: 4.5, spice: 4 },
  );
  expect(g.spice('guild')).toBe(10 - 5 + 4 + 5);
  expect(gained(fought('sietch-tabr', {}, { dial: 2, spice: 2 }), 'defender')).toBe(0);
});

test('HOLD-15 HOLD-16 it pays after a traitor call, and not for Reinforcements', () => {
  const g = siege('sietch-tabr', { traitors: ['bashar'] }, { hand: ['reinforcements'] }, { modules: ['ecaz-cards'] });
  fight(g, { emperor: { ...BASHAR, weapon: 'reinforcements', dial: 3, spice: 3 }, guild: REP });
  expect(gained(g, 'defender')).toBe(3);
});

const JUNK = { weapon: 'kulon', defense: 'baliset' };

test.each([
  [[], [], 4],
  [['guild-rep'], [], 4],
  [[], ['bashar'], 4],
  [['guild-rep'], ['bashar'], 0],
])("HOLD-17 with the traitors %o against %o, Tuek's Sietch pays %i for two Worthless cards", (theirs, own, spice) => {
  const g = siege('tueks-sietch', { hand: cardsOf(JUNK), traitors: own }, { traitors: theirs });
  expect(gained(fight(g, { emperor: BASHAR, guild: { ...REP, ...JUNK } }), 'defender')).toBe(spice);
});

test('HOLD-18 HOLD-21 HOLD-EX6 the spice comes after the support and before an assassination, and the cards go as usual', () => {
  const forces = { 'tueks-sietch': 6 };
  const moritani = { forces, spice: 12, hand: cardsOf(JUNK), traitors: ['master-bewt'] };
  const g = battle({ guild: { forces }, moritani }, holding({ 'tueks-sietch': 'moritani' }));
  fight(g, {
    guild: { leader: 'staban-tuek' },
    moritani: { leader: 'vando-terboli', ...JUNK, dial: 1, spice: 1 },
  }).until('moritani', 'assassinate');
  expect([g.spice('moritani'), discards(g)]).toEqual([15, ['baliset', 'kulon']]);
  expect(g.do('moritani', 'assassinate', { action: 'reveal', leader: 'master-bewt' }).spice('moritani')).toBe(18);
});

function inside(cards, forces = {}) {
  const held = Object.fromEntries(['hidden-mobile-stronghold', ...cards].map((id) => [id, 'ixians']));
  const factions = {
    ixians: { forces: { [HMS]: { elite: 3 }, ...forces }, hand: ['kulon'] },
    guild: { forces: { [HMS]: 2 } },
  };
  return battle(factions, holding(held, { memory: { strongholdAt: 'polar-sink:0' } }));
}

test('HOLD-19 HOLD-20 HOLD-EX7 inside the mobile stronghold its holder declares one of its other cards', () => {
  const g = inside(['arrakeen', 'carthag'], { 'sietch-tabr': 1 });
  expect(choices(g, 'ixians', 'stronghold')).toEqual(['arrakeen', 'carthag']);
  g.do('ixians', 'declare-stronghold', { stronghold: 'arrakeen' });
  expect(g.view('guild').pieces.strongholdCards.edge).toEqual({ faction: 'ixians', card: 'arrakeen' });
  fight(g, { ixians: { leader: 'cammar-pilru', weapon: 'kulon', dial: 6, spice: 3 }, guild: REP });
  expect(g.spice('ixians')).toBe(9);
});

test('HOLD-20 with one other card the choice is automatic, and with none there is no benefit', () => {
  expect([['carthag'], []].map((cards) => inside(cards).view(null).pieces.strongholdCards.edge?.card)).toEqual([
    'carthag',
    undefined,
  ]);
});

test.each([
  ['ecaz', 'sanya-ecaz', 1],
  ['guild', 'staban-tuek', 3],
])('HOLD-22 HOLD-23 HOLD-EX8 when %s leads the joint army with %s, it pays %i', (faction, leader, paid) => {
  const factions = {
    ecaz: { forces: { arrakeen: 5 }, ally: 'guild' },
    guild: { forces: { arrakeen: 3 } },
    emperor: { forces: { arrakeen: 2 } },
  };
  const g = battle(factions, holding({ arrakeen: 'ecaz' }))
    .until('ecaz', 'name-lead')
    .do('ecaz', 'name-lead', { faction });
  g.passWhile(() => !g.offered(faction, 'plan'));
  fight(g, { [faction]: { leader, dial: 6, spice: 3 }, emperor: BASHAR });
  expect(told(finishBattle(g), null)).toContain(`paid ${paid} spice in support`);
});

const DIPLOMAT = { modules: ['leader-skills'], memory: { skills: { diplomat: 'soo-soo-sook' } } };

test("HOLD-26 a Diplomat's copy still pays in Tuek's Sietch, and gains the Snooper in Carthag", () => {
  const [tueks, carthag] = ['tueks-sietch', 'carthag'].map((card) =>
    fought(card, { defense: 'kulon' }, { weapon: 'chaumas', defense: 'shield' }, DIPLOMAT).do('guild', 'copy-defense', {
      card: 'kulon',
    }),
  );
  expect([gained(tueks, 'defender'), dead(tueks), dead(carthag)]).toEqual([2, ['guild-rep'], []]);
});

test("HOLD-26 SKILL-31 Carthag's Snooper does not qualify for the Killer Medic", () => {
  const medic = { modules: ['leader-skills'], memory: { skills: { 'killer-medic': 'soo-soo-sook' } } };
  expect(totals(fought('carthag', { defense: 'shield' }, { weapon: 'chaumas' }, medic))).toEqual([2, 1]);
});

test('HOLD-28 a Face Dance moves the card only when the turn ends', () => {
  const g = siege(
    'carthag',
    {},
    {},
    {},
    { tleilaxu: { forces: { [FIELD]: 1 }, traitors: ['staban-tuek', 'caid', 'burseg'] } },
  );
  fight(g, { emperor: BASHAR, guild: { leader: 'staban-tuek' } }).until('tleilaxu', 'face-dance');
  g.do('tleilaxu', 'face-dance', { confirm: 'yes' });
  expect(holders(g)).toEqual({ carthag: 'guild' });
  g.do('tleilaxu', 'replace-forces', { count: '2', forces: { normal: 2 } });
  expect(holders(g.reach('storm'))).toEqual({ carthag: 'tleilaxu' });
});
