import { expect, test } from 'vitest';
import { type FactionId, leadersOf } from '../../src/rules';
import { battle, choices, dead, discards, duel, FIELD, seal, winner } from '../support/battles';
import type { Play } from '../support/play';

const ADVANCED = { rules: 'advanced' } as const;
const LEADERLESS = { dead: leadersOf('emperor') };

/** Each dial on offer, with the amounts of support that it may have. */
function dials(game: Play, seat: FactionId) {
  const field = game.game.prompt(seat)!.fields.find((each) => each.key === 'dial');
  const optionsOf = (each: typeof field) => (each?.type === 'choice' ? each.options : []);
  return Object.fromEntries(
    optionsOf(field).map(({ id, fields }) => [id, optionsOf(fields?.[0]).map((each) => Number(each.id))]),
  );
}

test('BATTLE-7 CARD-6 a weapon fits only the weapon slot and a defense only the defense slot', () => {
  const game = duel({ hand: ['stunner', 'chaumas', 'shield', 'hajr'] });
  const refused = (cards: object) => game.refusal('emperor', 'plan', { leader: 'caid', dial: 0, ...cards });
  expect(refused({ weapon: 'shield' })).toMatch(/^Weapon/);
  expect(refused({ weapon: 'stunner', defense: 'chaumas' })).toMatch(/^Defense/);
  expect(refused({ weapon: 'hajr' })).toMatch(/^Weapon/);
  expect(refused({ weapon: 'lasgun' })).toMatch(/^Weapon/);
  expect(refused({ spice: 1 })).toMatch(/spice/);

  seal(game, { emperor: { leader: 'caid', weapon: 'stunner', defense: 'shield' }, guild: { leader: 'guild-rep' } });
  expect(game.view(null).battle!.aggressor.plan).toMatchObject({ weapon: 'stunner', defense: 'shield' });
});

test('BATTLE-7 cards are optional', () => {
  const game = seal(duel({}, { hand: ['stunner', 'shield'] }), {
    emperor: { leader: 'caid' },
    guild: { leader: 'guild-rep' },
  });
  expect([dead(game), game.hand('guild')]).toEqual([[], ['shield', 'stunner']]);
});

test('BATTLE-7 CARD-12 a Worthless card fills either slot but not both, and neither kills nor guards', () => {
  const game = duel({ hand: ['baliset', 'kulon'] }, { hand: ['chaumas'] });
  const twice = { leader: 'caid', dial: 0, weapon: 'kulon', defense: 'kulon' };
  expect(game.refusal('emperor', 'plan', twice)).toMatch(/^Defense/);
  seal(game, { emperor: { ...twice, weapon: 'baliset' }, guild: { leader: 'guild-rep', weapon: 'chaumas' } });
  expect([dead(game), game.hand('emperor')]).toEqual([['caid'], []]);
});

test('BATTLE-8 the Basic dial is a whole number up to the army, and each force, starred or not, gives 1', () => {
  const game = duel({ forces: { [FIELD]: { normal: 2, elite: 2 } }, spice: 0 });
  expect(choices(game, 'emperor', 'dial')).toEqual(['0', '1', '2', '3', '4']);
  for (const dial of [-1, 1.5, 5]) expect(game.refusal('emperor', 'plan', { leader: 'caid', dial })).toMatch(/^Dial/);
  seal(game, { emperor: { leader: 'caid', dial: 4 }, guild: { leader: 'guild-rep' } });
  expect(game.view(null).lastBattle!.outcome.aggressor.total).toBe(7);
  expect(game.forces('emperor', 'tanks')).toBe(4);
});

test('BATTLE-9 a living leader may fight again in the same territory, but in no other', () => {
  const game = battle({
    emperor: { forces: { [FIELD]: 6, basin: 2 }, dead: ['bashar'] },
    guild: { forces: { [FIELD]: 6, basin: 2 } },
    harkonnen: {},
  });
  game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
  seal(game, { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'guild-rep' } });
  game.do('emperor', 'choose-battle', { battle: 'basin/guild' });
  expect(choices(game, 'emperor', 'leader')).toEqual(['captain-aramsham', 'caid', 'burseg']);
  expect(choices(game, 'guild', 'leader')).not.toContain('guild-rep');
  game.pass();
  expect(choices(game, 'emperor', 'leader')).toEqual(['hasimir-fenring', 'caid', 'burseg']);
});

test('BATTLE-9 CARD-27 a leader who fought, died and was revived may fight in another territory', () => {
  const game = battle({
    emperor: { forces: { [FIELD]: 6, basin: 2 }, hand: ['tleilaxu-ghola'] },
    guild: { forces: { [FIELD]: 6, basin: 2 } },
    harkonnen: { hand: ['stunner'] },
  });
  game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
  seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
  game.do('emperor', 'choose-battle', { battle: `${FIELD}/harkonnen` });
  seal(game, { emperor: { leader: 'caid' }, harkonnen: { leader: 'umman-kudu', weapon: 'stunner' } }).pass();
  expect(choices(game, 'emperor', 'leader')).not.toContain('caid');
  game.do('emperor', 'ghola', { revive: 'leader', leader: 'caid' });
  expect(game.view(null).battle!.area).toBe('basin');
  expect(choices(game, 'emperor', 'leader')).toContain('caid');
});

test('BATTLE-10 CARD-14 a faction must play a leader or a Cheap Hero, and chooses freely between them', () => {
  const game = duel({ hand: ['cheap-hero'] });
  expect(choices(game, 'emperor', 'leader')).toEqual([...leadersOf('emperor'), 'cheap-hero']);
  expect(choices(game, 'guild', 'leader')).toEqual(leadersOf('guild'));
  expect(game.refusal('emperor', 'plan', { leader: 'none', dial: 0 })).toMatch(/^Leader/);
});

test('BATTLE-10 CARD-15 with no leader free a Cheap Hero must be played, unless the Voice forbids it', () => {
  const emperor = { ...LEADERLESS, hand: ['cheap-hero' as const] };
  expect(choices(duel(emperor), 'emperor', 'leader')).toEqual(['cheap-hero']);
  const voiced = battle({ emperor, 'bene-gesserit': {} });
  voiced.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'cheap-hero' });
  expect(choices(voiced, 'emperor', 'leader')).toEqual(['none']);
});

test.each(['cheap-hero', 'cheap-heroine'] as const)(
  'BATTLE-11 CARD-14 a %s has strength 0, carries cards, and is discarded even by a winner',
  (hero) => {
    const game = seal(duel({ hand: [hero, 'stunner', 'shield'] }), {
      emperor: { leader: 'cheap-hero', weapon: 'stunner', defense: 'shield', dial: 2 },
      guild: { leader: 'staban-tuek', dial: 1 },
    }).pass();
    expect(game.view(null).lastBattle!.outcome).toMatchObject({ winner: 'aggressor', aggressor: { total: 2 } });
    expect([game.hand('emperor'), discards(game)]).toEqual([['shield', 'stunner'], [hero]]);
  },
);

test('CARD-14 a Cheap Heroine answers the Voice and Prescience as a Cheap Hero', () => {
  const game = battle({
    atreides: { ally: 'bene-gesserit' },
    emperor: { hand: ['cheap-heroine'] },
    'bene-gesserit': { forces: {} },
  });
  game.do('bene-gesserit', 'voice', { action: 'play', cards: 'cheap-hero' });
  game.do('atreides', 'prescience', { element: 'leader' });
  expect(choices(game, 'emperor', 'value')).toEqual(['cheap-hero']);
  game.pass().pass();
  expect(discards(game)).toEqual(['cheap-heroine']);
});

test('BATTLE-11 CARD-16 a Cheap Hero that is killed earns no spice and never reaches the Tanks', () => {
  const game = seal(duel({ hand: ['cheap-hero'] }, { hand: ['stunner'] }), {
    emperor: { leader: 'cheap-hero' },
    guild: { leader: 'guild-rep', weapon: 'stunner' },
  }).pass();
  expect(game.view(null).lastBattle!.outcome.aggressor.killedBy).toBe('weapon');
  expect([winner(game), game.spice('guild'), dead(game), discards(game)]).toEqual(['guild', 10, [], ['cheap-hero']]);
});

test('BATTLE-12 CARD-6 a faction with nobody to lead says so first, plays no cards, and still dials and pays', () => {
  const game = duel({ ...LEADERLESS, hand: ['stunner', 'shield', 'kulon'] }, {}, ADVANCED);
  expect(game.log('guild').at(-1)).toMatch(/Emperor had no leader/);
  expect(game.asked).toContain('guild:plan');
  for (const cards of [{ weapon: 'stunner' }, { defense: 'shield' }, { weapon: 'kulon' }] as object[])
    expect(game.refusal('emperor', 'plan', { leader: 'none', dial: 0, ...cards })).toMatch(/not on offer/);
  seal(game, { emperor: { leader: 'none', dial: 2, spice: 2 }, guild: { leader: 'guild-rep' } });
  expect([winner(game), game.spice('emperor'), game.forces('emperor', FIELD)]).toEqual(['emperor', 8, 4]);
});

test('BATTLE-13 a sealed plan is final, and its spice cannot be spent', () => {
  const game = seal(duel({ spice: 5 }, {}, ADVANCED), { emperor: { leader: 'caid', dial: 3, spice: 3 } });
  expect(game.offered('emperor', 'plan')).toBeUndefined();
  expect(game.refusal('emperor', 'bribe', { faction: 'guild', amount: 3 })).toMatch(/1 to 2/);
  game.do('emperor', 'bribe', { faction: 'guild', amount: 2 });
  seal(game, { guild: { leader: 'guild-rep' } });
  expect([winner(game), game.spice('emperor')]).toEqual(['emperor', 0]);
});

test('BATTLE-13 CARD-4 a card in a sealed plan cannot be played for anything else', () => {
  const askedAtGift = (weapon: string) => {
    const game = battle(
      { 'bene-gesserit': { hand: ['baliset'] }, guild: { ally: 'emperor' }, emperor: { forces: {} } },
      ADVANCED,
    );
    seal(game.pass(), { 'bene-gesserit': { leader: 'alia', weapon } });
    return game.do('emperor', 'gift', { amount: 1 }).asked;
  };
  expect(askedAtGift('none')).toEqual(['bene-gesserit:react']);
  expect(askedAtGift('baliset')).toEqual(['guild:plan']);
});

test('BATTLE-14 a force gives half its strength, or all of it with 1 spice and no more', () => {
  const game = duel({ forces: { [FIELD]: { elite: 1 } } }, { forces: { [FIELD]: 1 } }, ADVANCED);
  expect(dials(game, 'guild')).toEqual({ 0: [0], 0.5: [0], 1: [1] });
  expect(dials(game, 'emperor')).toEqual({ 0: [0], 1: [0], 2: [1] });
});

test('BATTLE-14 Fremen need no spice, and Sardaukar are ordinary against them', () => {
  const game = battle(
    { emperor: { forces: { [FIELD]: { elite: 1 } } }, fremen: { forces: { [FIELD]: { normal: 1, elite: 1 } } } },
    ADVANCED,
  );
  expect(dials(game, 'emperor')).toEqual({ 0: [0], 0.5: [0], 1: [1] });
  expect(dials(game, 'fremen')).toEqual({ 0: [0], 1: [0], 2: [0], 3: [0] });
});

test('BATTLE-15 a dial needs spice that the faction can pay, and takes none beyond what it uses', () => {
  const game = duel({ forces: { [FIELD]: 3 }, spice: 2 }, {}, ADVANCED);
  expect(dials(game, 'emperor')).toEqual({ 0: [0], 0.5: [0], 1: [0, 1], 1.5: [0, 1], 2: [1, 2], 2.5: [2] });
  expect(game.refusal('emperor', 'plan', { leader: 'caid', dial: 3, spice: 3 })).toMatch(/^Dial/);
  expect(game.refusal('emperor', 'plan', { leader: 'caid', dial: 1, spice: 2 })).toMatch(/^Support/);
});

test.each([
  [1, 5],
  [2, 4],
  [3, 3],
])('BATTLE-EX3 BATTLE-23 five forces that dial 3 with %i spice lose %i, unasked', (spice, lost) => {
  const game = duel({ forces: { [FIELD]: 5 } }, {}, ADVANCED);
  for (const illegal of [0, 4])
    expect(game.refusal('emperor', 'plan', { leader: 'caid', dial: 3, spice: illegal })).toMatch(/^Support/);
  seal(game, { emperor: { leader: 'caid', dial: 3, spice }, guild: { leader: 'guild-rep' } });
  expect(game.forces('emperor', 'tanks')).toBe(lost);
});

test('BATTLE-16 winner and loser both pay their support to the bank', () => {
  const game = seal(duel({}, {}, ADVANCED), {
    emperor: { leader: 'caid', dial: 4, spice: 4 },
    guild: { leader: 'guild-rep', dial: 3, spice: 3 },
  });
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([6, 7]);
});

test('PIT-5 two Sardaukar with no spice dial up to 2, and spice is never compulsory', () => {
  const sardaukar = (spice: number) =>
    battle({ emperor: { forces: { [FIELD]: { elite: 2 } }, spice }, atreides: {} }, ADVANCED).pass();
  expect(dials(sardaukar(0), 'emperor')).toEqual({ 0: [0], 1: [0], 2: [0] });
  expect(dials(sardaukar(5), 'emperor')).toEqual({ 0: [0], 1: [0], 2: [0, 1], 3: [1], 4: [2] });
});
