import { expect, test } from 'vitest';
import { battle, cancel, choices, FIELD, seal, winner } from '../../support/battles';
import { march, moving, shipping } from '../../support/goes';
import { kinds, valuesAfter } from '../../support/ixians';
import { play } from '../../support/play';

const ADVANCED = { rules: 'advanced' };
const KARAMA = { hand: ['karama'] };
const army = (elite, normal, where = FIELD) => ({ forces: { [where]: { elite, normal } } });
const dials = (game) => choices(game, 'ixians', 'dial').map(Number);
const support = (game, dial) =>
  game
    .offered('ixians', 'plan')
    .fields.find((field) => field.key === 'dial')
    .options.find((option) => option.id === String(dial))
    .fields[0].options.map((option) => Number(option.id));

/** The Ixians beat the Guild with this dial. */
function win(ixians, dial, guild = {}, others = {}, more = {}) {
  const game = battle({ ixians, guild, ...others }, more).until('ixians', 'plan');
  return seal(game, { ixians: { leader: 'ctair-pilru', dial }, guild: { leader: 'guild-rep' } });
}

test.each(['guild', 'fremen'])('IX-13 a cyborg counts 2 and a suboid ½ in Basic, against the %s too', (foe) => {
  const game = battle({ ixians: army(2, 1), [foe]: {} });
  expect(dials(game)).toEqual([0, 0.5, 2, 2.5, 4, 4.5]);
  expect(game.refusal('ixians', 'plan', { leader: 'ctair-pilru', dial: 3 })).toMatch(/not on offer/);
});

test('IX-13 PIT-17 in Advanced only cyborgs can be supported, and never have to be', () => {
  const start = (spice) => battle({ ixians: { ...army(2, 4), spice }, harkonnen: {} }, ADVANCED);
  expect(dials(start(0)).at(-1)).toBe(4);
  const game = start(10);
  expect(dials(game).at(-1)).toBe(6);
  expect([6, 4, 1.5, 0.5].map((dial) => support(game, dial))).toEqual([[2], [0, 1, 2], [0], [0]]);
});

test('IX-14 each cyborg and suboid is one force to ship, to hold a stronghold and to lose to the storm', () => {
  const game = shipping({ ixians: army(0, 1, 'carthag'), guild: {} });
  game.do('ixians', 'ship', { action: 'ship', to: 'basin:9', forces: { elite: 2, normal: 1 } });
  expect([game.spice('ixians'), game.view(null).factions[0].strongholds]).toEqual([4, ['carthag']]);
  const struck = play({
    phase: 'storm',
    storm: 8,
    stormCard: 1,
    options: { 'storm-deck-always': true },
    factions: { ixians: army(2, 1, 'basin'), guild: {} },
  });
  expect(struck.log()).toContain('Ixians lost 1 suboid and 2 cyborgs in Basin to the storm.');
});

test('IX-15 a Karama makes cyborgs ordinary for one battle, and suboids stay at ½', () => {
  const forces = { [FIELD]: { elite: 2, normal: 1 }, carthag: { elite: 1 } };
  const game = battle({ ixians: { forces }, guild: { ...KARAMA, forces: { [FIELD]: 1, carthag: 1 } } });
  cancel(game.do('ixians', 'choose-battle', { battle: `${FIELD}/guild` }), 'guild', 'cyborg-strength');
  expect(dials(game)).toEqual([0, 0.5, 1, 1.5, 2, 2.5]);
  seal(game, { ixians: { leader: 'ctair-pilru' }, guild: { leader: 'guild-rep' } });
  expect(dials(game)).toEqual([0, 2]);
});

test('IX-EX2 IX-15 3 cyborgs, 3 suboids and 2 spice dial 6½, or 4 after a Karama', () => {
  const start = () => battle({ ixians: { ...army(3, 3), spice: 2 }, emperor: KARAMA }, ADVANCED);
  expect(dials(start().until('ixians', 'plan')).at(-1)).toBe(6.5);
  expect(dials(cancel(start(), 'emperor', 'cyborg-strength').until('ixians', 'plan')).at(-1)).toBe(4);
});

test('IX-16 winning Ixians choose among the sets that match their dial', () => {
  const game = win(army(2, 4), 2);
  expect(choices(game, 'ixians', 'losses')).toEqual(['4+0', '0+1']);
  expect(kinds(game.do('ixians', 'battle-losses', { losses: '4+0' }), FIELD)).toEqual([2, 0]);
});

test('IX-EX1 IX-17 surviving suboids go to the Tanks in place of cyborgs, for free and as no revival', () => {
  const game = win(army(2, 6), 6);
  expect(game.refusal('ixians', 'substitute', { forces: { [`${FIELD}:9/normal`]: 3 } })).toMatch(/0 to 2/);
  game.do('ixians', 'substitute', { forces: { [`${FIELD}:9/normal`]: 2 } });
  expect([kinds(game, FIELD), kinds(game, 'tanks'), game.spice('ixians')]).toEqual([[2, 0], [0, 6], 10]);
  expect(game.view(null).lastBattle.aggressor.lost).toEqual({ normal: 6, elite: 0 });
  expect(game.log()).toContain('Ixians substituted 2 suboids for 2 fallen cyborgs.');
  expect(kinds(win(army(2, 6), 6).do('ixians', 'substitute', { forces: {} }), 'tanks')).toEqual([2, 4]);
});

test('IX-17 a saved cyborg stands in the sector where it fell', () => {
  const forces = { 'pasty-mesa:5': { elite: 1 }, 'pasty-mesa:6': { elite: 1 }, 'pasty-mesa:7': 1 };
  const game = win({ forces }, 4, { forces: { 'pasty-mesa:8': 1 } }).do('ixians', 'substitute');
  game.do('ixians', 'save-cyborgs', { forces: { 'pasty-mesa:6/elite': 1 } });
  expect(game.stacks('ixians', 'pasty-mesa')).toMatchObject([{ place: 'pasty-mesa:6', elite: 1, normal: 0 }]);
});

test('IX-17 BATTLE-35 substitution comes before the winner picks its cards', () => {
  const game = battle({ ixians: { ...army(1, 1), hand: ['shield'] }, guild: {} });
  seal(game, { ixians: { leader: 'ctair-pilru', dial: 2, defense: 'shield' }, guild: { leader: 'guild-rep' } });
  expect(game.do('ixians', 'substitute').asked).toEqual(['ixians:keep-cards']);
});

test('IX-18 there is no substitution for a loser, with suboids elsewhere or for cyborgs that died earlier', () => {
  const lost = battle({ ixians: army(1, 3), guild: {} });
  seal(lost, { ixians: { leader: 'cammar-pilru', dial: 2 }, guild: { leader: 'guild-rep', dial: 6 } });
  expect([winner(lost), kinds(lost, 'tanks')]).toEqual(['guild', [1, 3]]);
  const elsewhere = win({ forces: { [FIELD]: { elite: 2 }, carthag: 3 } }, 2);
  const earlier = win({ ...army(0, 3), tanks: { elite: 1 } }, 0.5);
  expect([kinds(elsewhere, 'tanks'), kinds(earlier, 'tanks')]).toEqual([
    [1, 0],
    [1, 1],
  ]);
  for (const game of [lost, elsewhere, earlier]) expect(game.state.battle).toBeNull();
});

test('IX-19 after a Karama the losses stand as first chosen', () => {
  const game = cancel(win(army(2, 6), 6, KARAMA).do('ixians', 'substitute'), 'guild', 'substitution');
  expect([kinds(game, FIELD), kinds(game, 'tanks')]).toEqual([
    [0, 2],
    [2, 4],
  ]);
});

const START = 'funeral-plain:15';
const [NEAR, FAR, FARTHER] = ['the-great-flat:15', 'the-greater-flat:16', 'habbanya-erg:16'];
const stride = (from, to, cyborgs, more = {}) => ({
  ...march(from, to, 0),
  forces: { [`${from}/elite`]: cyborgs },
  ...more,
});

test('IX-20 a group with a cyborg moves 2, and a cyborg that stays behind gives nothing', () => {
  const game = moving({ ixians: army(2, 3, START), guild: {} });
  const followers = { [`${START}/normal`]: 3 };
  expect(game.refusal('ixians', 'move', march(START, FAR, 3))).toMatch(/Cyborgs/);
  expect(game.refusal('ixians', 'move', stride(START, FAR, 0, { followers }))).toMatch(/Cyborgs/);
  expect(game.refusal('ixians', 'move', stride(START, FARTHER, 1))).toMatch(/out of range/);
  expect(kinds(game.do('ixians', 'move', stride(START, FAR, 1, { followers })), FAR)).toEqual([1, 3]);
});

test('IX-20 suboids move 1 alone, and 3 with ornithopters', () => {
  const game = moving({ ixians: army(0, 3, START), guild: {} });
  expect(game.refusal('ixians', 'move', march(START, FAR, 3))).toMatch(/out of range/);
  expect(kinds(game.do('ixians', 'move', march(START, NEAR, 3)), NEAR)).toEqual([0, 3]);
  const flying = moving({ ixians: { forces: { [START]: 3, carthag: 1 } }, guild: {} });
  expect(kinds(flying.do('ixians', 'move', march(START, FARTHER, 3)), FARTHER)).toEqual([0, 3]);
});

test('IX-20 MOVE-5 where the storm splits a territory, only the far suboids need a cyborg', () => {
  const [near, far, to] = ['false-wall-east:5', 'false-wall-east:8', 'harg-pass:4'];
  const start = () =>
    moving({ ixians: { forces: { [near]: { elite: 1, normal: 1 }, [far]: 2 } }, guild: {} }, { storm: 6 });
  expect(start().refusal('ixians', 'move', march(far, to, 2, { party: 'near' }))).toMatch(/not on offer/);
  expect(kinds(start().do('ixians', 'move', march(near, to, 1, { party: 'near' })), to)).toEqual([0, 1]);
  const led = stride(near, to, 1, { followers: { [`${far}/normal`]: 2 } });
  expect(kinds(start().do('ixians', 'move', led), to)).toEqual([1, 2]);
});

test('IX-21 a Karama stops only a move that needs the range, which is back for the next move', () => {
  const start = () => moving({ ixians: { ...army(2, 0, START), hand: ['hajr'] }, emperor: KARAMA });
  expect(kinds(start().do('ixians', 'move', stride(START, NEAR, 2)), NEAR)).toEqual([2, 0]);
  const game = start()
    .do('ixians', 'move', { action: 'hajr' })
    .do('ixians', 'move', stride(START, FAR, 2));
  cancel(game, 'emperor', 'cyborg-range');
  expect(kinds(game, START)).toEqual([2, 0]);
  expect(valuesAfter(game, 'ixians', 'move', 'move', 'funeral-plain')).not.toContain(FAR);
  game.do('ixians', 'move', stride(START, NEAR, 2)).do('ixians', 'move', stride(NEAR, FARTHER, 2));
  expect(kinds(game, FARTHER)).toEqual([2, 0]);
});

test.each([
  [{}, 8],
  [{ carthag: 1 }, 9],
])('IX-22 COLLECT-7 a cyborg collects 3 and a suboid like any force, with no chance to cancel (%o)', (city, taken) => {
  const ixians = { spice: 0, forces: { basin: { elite: 2, normal: 1 }, ...city } };
  const game = play({ phase: 'collection', spice: { basin: 20 }, factions: { ixians, guild: KARAMA } });
  expect([game.spice('ixians'), game.state.spice['basin:9']]).toEqual([taken, 20 - taken]);
});
