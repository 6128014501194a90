import { expect, test } from 'vitest';
import { type CardId, leadersOf } from '../../src/rules';
import { battle, choices, dead, discards, duel, FIELD, seal, winner } from '../support/battles';

const ADVANCED = { rules: 'advanced' } as const;
const TIMED = { windows: 'timed' } as const;
const [CALL, SILENCE] = [{ confirm: 'yes' }, { confirm: 'no' }];
const PLANS = { emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek', dial: 2 } };
const TWO_FIELDS = { [FIELD]: 6, basin: 2 };
const ADVISORS = { forces: { [FIELD]: { normal: 2, advisors: true } } };

test('BATTLE-25 only the holder of the Traitor card may call it, and it need not', () => {
  const game = seal(duel({ traitors: ['staban-tuek'] }, { traitors: ['caid'] }, TIMED), PLANS);
  expect(game.refusal('guild', 'call-traitor', CALL)).toMatch(/do not hold/);
  game.do('guild', 'call-traitor', SILENCE).do('emperor', 'call-traitor', SILENCE);
  expect([winner(game), dead(game)]).toEqual(['guild', []]);
});

test('BATTLE-25 a call needs no leader of its own', () => {
  const game = duel({ traitors: ['staban-tuek'], dead: leadersOf('emperor') });
  seal(game, { ...PLANS, emperor: { leader: 'none' } }).do('emperor', 'call-traitor', CALL);
  expect(winner(game)).toBe('emperor');
});

test('BATTLE-25 a call works whichever faction the leader first belonged to', () => {
  const game = battle(
    { emperor: { traitors: ['caid'] }, harkonnen: {} },
    {
      ...ADVANCED,
      edit(state) {
        state.leaders.caid!.holder = 'harkonnen';
        state.memory.captives = { caid: 'emperor' };
      },
    },
  );
  seal(game, { emperor: { leader: 'bashar' }, harkonnen: { leader: 'caid' } }).do('emperor', 'call-traitor', CALL);
  expect([winner(game), dead(game)]).toEqual(['emperor', ['caid']]);
});

test("BATTLE-25 neither side can wait to see the other's decision", () => {
  const [called, silent] = [CALL, SILENCE].map((answer) =>
    seal(duel({ traitors: ['staban-tuek'] }, { traitors: ['bashar'] }), PLANS).do('emperor', 'call-traitor', answer),
  );
  expect(called!.asked).toEqual(['guild:call-traitor']);
  expect(called!.view('guild')).toEqual(silent!.view('guild'));
  expect(called!.log('guild')).toEqual(silent!.log('guild'));
});

test('BATTLE-16 BATTLE-26 BATTLE-27 CARD-11 the caller wins unharmed, and the betrayed side loses everything', () => {
  const game = duel({ traitors: ['staban-tuek'], hand: ['kulon'] }, { hand: ['chaumas', 'snooper'] }, ADVANCED);
  seal(game, {
    emperor: { leader: 'bashar', weapon: 'kulon', dial: 2, spice: 2 },
    guild: { leader: 'staban-tuek', weapon: 'chaumas', defense: 'snooper', dial: 4, spice: 4 },
  });
  game.do('emperor', 'call-traitor', CALL).pass();
  expect([winner(game), dead(game)]).toEqual(['emperor', ['staban-tuek']]);
  expect([game.forces('emperor', FIELD), game.spice('emperor'), game.hand('emperor')]).toEqual([6, 15, ['kulon']]);
  expect([game.forces('guild', 'tanks'), game.spice('guild'), game.hand('guild')]).toEqual([6, 6, []]);
});

test("BATTLE-26 a win by treachery does not tie the winner's leader to the territory", () => {
  const game = duel({ forces: TWO_FIELDS, traitors: ['staban-tuek'] }, { forces: TWO_FIELDS });
  seal(game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` }), PLANS).do('emperor', 'call-traitor', CALL);
  expect(game.view(null).battle!.area).toBe('basin');
  expect(choices(game, 'emperor', 'leader')).toContain('bashar');
});

test('BATTLE-26 CARD-16 the caller may keep or discard even a Cheap Hero', () => {
  const handAfter = (cards: Record<string, number>) => {
    const game = duel({ traitors: ['staban-tuek'], hand: ['cheap-hero'] });
    seal(game, { ...PLANS, emperor: { leader: 'cheap-hero' } }).do('emperor', 'call-traitor', CALL);
    return game.do('emperor', 'keep-cards', { cards }).hand('emperor');
  };
  expect(handAfter({})).toEqual(['cheap-hero']);
  expect(handAfter({ 'cheap-hero': 1 })).toEqual([]);
});

test('CARD-31 with no Cheap Hero Traitor card in the game, nobody can call a Cheap Hero a traitor', () => {
  const game = duel({ hand: ['cheap-hero'] }, { traitors: ['caid'] }, TIMED);
  expect(seal(game, { ...PLANS, emperor: { leader: 'cheap-hero' } }).asked).toEqual(['emperor:call-traitor']);
});

test('BATTLE-28 two traitors destroy both sides, and leave bystanders and spice alone', () => {
  const game = battle(
    {
      emperor: { traitors: ['staban-tuek'], hand: ['lasgun'] },
      guild: { traitors: ['bashar'], hand: ['shield'] },
      harkonnen: { forces: { [FIELD]: 1 } },
    },
    { ...ADVANCED, spice: { [FIELD]: 8 } },
  );
  seal(game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` }), {
    emperor: { leader: 'bashar', weapon: 'lasgun', dial: 1, spice: 1 },
    guild: { leader: 'staban-tuek', defense: 'shield', dial: 2, spice: 2 },
  });
  game.do('emperor', 'call-traitor', CALL).do('guild', 'call-traitor', CALL);
  expect([winner(game), dead(game), discards(game)]).toEqual([null, ['bashar', 'staban-tuek'], ['lasgun', 'shield']]);
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([6, 6]);
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([9, 8]);
  // The bystander has since collected 2 of the 8.
  expect([game.forces('harkonnen', FIELD), game.state.spice[`${FIELD}:9`]]).toEqual([1, 6]);
});

test('BATTLE-29 a called Traitor card is public, stays with its holder and works again', () => {
  const game = duel(
    { forces: TWO_FIELDS, traitors: ['staban-tuek'] },
    { forces: TWO_FIELDS, hand: ['tleilaxu-ghola'] },
  );
  seal(game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` }), PLANS).do('emperor', 'call-traitor', CALL);
  expect(game.view(null).factions[0]!.calledTraitors).toEqual(['staban-tuek']);
  game.do('guild', 'ghola', { revive: 'leader', leader: 'staban-tuek' });
  seal(game, PLANS).do('emperor', 'call-traitor', CALL);
  expect([winner(game), game.spice('emperor')]).toEqual(['emperor', 20]);
});

test('BATTLE-29 a Traitor card that is not called stays secret', () => {
  const [holder, other] = ['staban-tuek', 'guild-rep'].map((traitor) =>
    seal(duel({ traitors: [traitor] }, {}, TIMED), PLANS),
  );
  for (const answering of ['emperor', 'guild', null] as const) {
    expect(holder!.view('guild')).toEqual(other!.view('guild'));
    expect(holder!.log('guild')).toEqual(other!.log('guild'));
    for (const game of [holder!, other!]) if (answering) game.do(answering, 'call-traitor', SILENCE);
  }
});

test.each([
  ['opposite plans', { weapon: 'lasgun' }, { weapon: 'kulon', defense: 'shield' }],
  ['one plan', { weapon: 'lasgun', defense: 'shield' }, { defense: 'kulon' }],
])('BATTLE-30 CARD-10 a Lasgun and a Shield in %s explode, and nobody wins or is paid', (_where, emperor, guild) => {
  const holding = (cards: object) => ({ hand: Object.values(cards) as CardId[] });
  const game = seal(duel(holding(emperor), holding(guild), ADVANCED), {
    emperor: { leader: 'caid', dial: 1, spice: 1, ...emperor },
    guild: { leader: 'staban-tuek', dial: 2, spice: 2, ...guild },
  });
  expect([winner(game), dead(game)]).toEqual([null, ['caid', 'staban-tuek']]);
  expect(discards(game)).toEqual(['kulon', 'lasgun', 'shield']);
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([9, 8]);
});

test('BATTLE-31 CARD-10 an explosion takes every force and all spice in the territory, but no earlier leader', () => {
  const game = battle(
    {
      emperor: {
        forces: { 'pasty-mesa:5': 3, 'gara-kulon': 1 },
        hand: ['lasgun', 'shield'],
        ally: 'fremen',
        circle: 8,
      },
      guild: { forces: { 'pasty-mesa:5': 3 }, circle: 14 },
      harkonnen: { forces: { 'pasty-mesa:5': 1, 'pasty-mesa:7': 1 }, circle: 11 },
      fremen: { forces: { 'pasty-mesa:8': 4 }, circle: 17 },
    },
    { storm: 7, spice: { 'pasty-mesa:6': 3, 'pasty-mesa:8': 5 } },
  );
  game.do('emperor', 'choose-battle', { battle: 'pasty-mesa/guild' });
  seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
  seal(game, {
    emperor: { leader: 'bashar', weapon: 'lasgun', defense: 'shield' },
    harkonnen: { leader: 'umman-kudu' },
  });
  expect(game.state.stacks).toMatchObject([{ place: 'gara-kulon:8' }]);
  expect([game.forces('fremen', 'tanks'), game.forces('harkonnen', 'tanks')]).toEqual([4, 2]);
  expect([game.state.spice, dead(game)]).toEqual([{}, ['bashar', 'umman-kudu']]);
});

test('CARD-EX2 BATTLE-31 BATTLE-32 advisors die with both sides, and are never alone for a moment', () => {
  const game = battle(
    { harkonnen: { forces: { [FIELD]: 4 }, hand: ['lasgun', 'shield'] }, guild: {}, 'bene-gesserit': ADVISORS },
    { ...ADVANCED, spice: { [FIELD]: 8 } },
  );
  seal(game, { harkonnen: { leader: 'feyd-rautha', weapon: 'lasgun', defense: 'shield' }, guild: PLANS.guild });
  const all = ['harkonnen', 'guild', 'bene-gesserit'] as const;
  expect(all.map((faction) => game.forces(faction, 'tanks'))).toEqual([4, 6, 2]);
  expect([dead(game), game.state.spice]).toEqual([['feyd-rautha', 'staban-tuek'], {}]);
  expect(all.map((faction) => game.spice(faction))).toEqual([10, 10, 10]);
  expect(game.log().join('\n')).not.toContain('became fighters');
});

test('BATTLE-32 after two traitors nothing that needs a winner happens', () => {
  const game = battle(
    { harkonnen: { traitors: ['staban-tuek'], hand: ['shield'] }, guild: { traitors: ['feyd-rautha'] } },
    ADVANCED,
  );
  seal(game, { harkonnen: { leader: 'feyd-rautha', defense: 'shield' }, guild: PLANS.guild });
  game.do('harkonnen', 'call-traitor', CALL).do('guild', 'call-traitor', CALL);
  expect(game.asked).toEqual(['harkonnen:storm-dial', 'guild:storm-dial']);
});

function lasgunAgainstTraitor(answer: typeof CALL) {
  const game = battle(
    {
      guild: { hand: ['lasgun'], traitors: ['hasimir-fenring'], ally: 'harkonnen' },
      emperor: { hand: ['shield'] },
      harkonnen: { forces: { [FIELD]: 4 } },
    },
    ADVANCED,
  );
  seal(game, {
    guild: { leader: 'guild-rep', weapon: 'lasgun', dial: 3, spice: 3 },
    emperor: { leader: 'hasimir-fenring', defense: 'shield', dial: 2, spice: 2 },
  }).do('guild', 'call-traitor', answer);
  expect([game.forces('emperor', 'tanks'), game.hand('emperor'), game.spice('emperor')]).toEqual([6, [], 8]);
  return [game.forces('guild', 'tanks'), game.forces('harkonnen', 'tanks'), game.spice('guild'), dead(game)];
}

test('BATTLE-EX4 CARD-11 calling the traitor prevents the explosion', () => {
  expect(lasgunAgainstTraitor(CALL)).toEqual([0, 0, 16, ['hasimir-fenring']]);
  expect(lasgunAgainstTraitor(SILENCE)).toEqual([6, 4, 7, ['guild-rep', 'hasimir-fenring']]);
});

test('PIT-2 a winner by treachery loses neither Sardaukar nor ordinary forces', () => {
  const army = { normal: 3, elite: 2 };
  const game = duel({ forces: { [FIELD]: army }, traitors: ['staban-tuek'] }, { hand: ['stunner'] }, ADVANCED);
  seal(game, { emperor: { leader: 'caid', dial: 7, spice: 5 }, guild: { leader: 'staban-tuek', weapon: 'stunner' } });
  game.do('emperor', 'call-traitor', CALL);
  expect(game.stacks('emperor', FIELD)).toMatchObject([army]);
  expect([game.forces('guild', 'tanks'), game.hand('guild'), dead(game)]).toEqual([6, [], ['staban-tuek']]);
  expect(game.spice('emperor')).toBe(15);
});
