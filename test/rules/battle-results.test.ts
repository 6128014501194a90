import { expect, test } from 'vitest';
import type { CardId } from '../../src/rules';
import { battle, choices, dead, discards, duel, FIELD, seal, winner } from '../support/battles';

const ADVANCED = { rules: 'advanced' } as const;

/** Whether the Emperor's weapon kills a Guild leader who has this defense. */
function kills(weapon: CardId, defense?: CardId) {
  const game = seal(duel({ hand: [weapon] }, { hand: defense ? [defense] : [] }), {
    emperor: { leader: 'caid', weapon },
    guild: { leader: 'guild-rep', defense: defense ?? 'none' },
  });
  return dead(game).includes('guild-rep');
}

test.each(['crysknife', 'maula-pistol', 'slip-tip', 'stunner'] as const)(
  'BATTLE-18 CARD-7 only a Shield stops the %s',
  (weapon) => expect([kills(weapon), kills(weapon, 'snooper'), kills(weapon, 'shield')]).toEqual([true, true, false]),
);

test.each(['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'] as const)(
  'BATTLE-18 CARD-8 only a Snooper stops %s',
  (weapon) => expect([kills(weapon), kills(weapon, 'shield'), kills(weapon, 'snooper')]).toEqual([true, true, false]),
);

test('BATTLE-18 CARD-9 nothing stops the Lasgun', () => {
  expect([kills('lasgun'), kills('lasgun', 'snooper'), kills('lasgun', 'kulon')]).toEqual([true, true, true]);
});

test('BATTLE-18 CARD-7 CARD-8 weapons act at once, and a defense guards only its own leader', () => {
  const game = seal(duel({ hand: ['stunner', 'shield'] }, { hand: ['chaumas', 'snooper'] }), {
    emperor: { leader: 'caid', weapon: 'stunner', defense: 'shield' },
    guild: { leader: 'guild-rep', weapon: 'chaumas', defense: 'snooper' },
  });
  expect(dead(game)).toEqual(['caid', 'guild-rep']);
});

test('BATTLE-17 a traitor decides before an explosion, and an explosion before the totals', () => {
  const decidedBy = (confirm: string, defense: string) => {
    const game = seal(duel({ hand: ['lasgun'] }, { hand: ['shield'], traitors: ['caid'] }), {
      emperor: { leader: 'caid', weapon: 'lasgun', dial: 6 },
      guild: { leader: 'guild-rep', defense },
    });
    game.do('guild', 'call-traitor', { confirm }).reach('storm');
    return [game.view(null).lastBattle!.outcome.decidedBy, winner(game)];
  };
  expect(decidedBy('yes', 'shield')).toEqual(['traitor', 'guild']);
  expect(decidedBy('no', 'shield')).toEqual(['explosion', null]);
  expect(decidedBy('no', 'none')).toEqual(['totals', 'emperor']);
});

test('BATTLE-19 the higher total of dial and leader wins, and the aggressor wins a tie', () => {
  const won = (dial: number, more = {}) =>
    winner(seal(duel({}, {}, more), { emperor: { leader: 'caid', dial: 3 }, guild: { leader: 'staban-tuek', dial } }));
  expect([won(0), won(1), won(2)]).toEqual(['emperor', 'emperor', 'guild']);
  expect(won(1, { storm: 3 })).toBe('guild');
  expect(won(1.5, ADVANCED)).toBe('guild');
});

test('BATTLE-19 a killed leader adds nothing, and the aggressor wins at 0 to 0', () => {
  const game = seal(duel({ hand: ['stunner'] }, { hand: ['chaumas'] }), {
    emperor: { leader: 'bashar', weapon: 'stunner' },
    guild: { leader: 'staban-tuek', weapon: 'chaumas' },
  });
  expect(game.view(null).battle!.report!.outcome).toMatchObject({
    winner: 'aggressor',
    aggressor: { total: 0 },
    defender: { total: 0 },
  });
});

test('BATTLE-20 the winner is paid for its own killed leader, and the killer who lost gets nothing', () => {
  const game = seal(duel({}, { hand: ['chaumas'] }), {
    emperor: { leader: 'hasimir-fenring', dial: 2 },
    guild: { leader: 'guild-rep', weapon: 'chaumas' },
  });
  expect([dead(game), game.spice('emperor'), game.spice('guild')]).toEqual([['hasimir-fenring'], 16, 10]);
});

test('BATTLE-21 CARD-13 the loser loses its army and the cards of its plan, but not its leader', () => {
  const guild = { forces: { [FIELD]: 6, basin: 2 }, hand: ['stunner', 'kulon', 'snooper'] as CardId[] };
  const game = seal(duel({ hand: ['shield'] }, guild), {
    emperor: { leader: 'hasimir-fenring', defense: 'shield' },
    guild: { leader: 'guild-rep', weapon: 'stunner', defense: 'kulon', dial: 1 },
  });
  expect([FIELD, 'basin', 'tanks'].map((where) => game.forces('guild', where))).toEqual([0, 2, 6]);
  expect([game.hand('guild'), discards(game), dead(game)]).toEqual([['snooper'], ['kulon', 'stunner'], []]);
});

test('BATTLE-22 the winner loses only what it dialed, and has won even with nothing left', () => {
  for (const dial of [0, 2, 6]) {
    const game = seal(duel(), { emperor: { leader: 'caid', dial }, guild: { leader: 'guild-rep' } });
    expect([winner(game), game.forces('emperor', FIELD), game.forces('emperor', 'tanks')]).toEqual([
      'emperor',
      6 - dial,
      dial,
    ]);
  }
});

test('BATTLE-22 a winner in several sectors chooses where its losses come from', () => {
  const game = duel({ forces: { 'pasty-mesa:5': 3, 'pasty-mesa:8': 3 } }, { forces: { 'pasty-mesa:5': 1 } });
  seal(game, { emperor: { leader: 'caid', dial: 4 }, guild: { leader: 'guild-rep' } });
  expect(game.refusal('emperor', 'choose-losses', { forces: { 'pasty-mesa:8/normal': 3 } })).toMatch(/exactly 4/);
  game.do('emperor', 'choose-losses', { forces: { 'pasty-mesa:5/normal': 1, 'pasty-mesa:8/normal': 3 } });
  expect(game.stacks('emperor', 'pasty-mesa')).toMatchObject([{ place: 'pasty-mesa:5', normal: 2 }]);
});

test('BATTLE-23 BATTLE-EX2 the winner picks any set of forces that fits its dial and spice', () => {
  const game = battle({ emperor: { forces: { [FIELD]: { normal: 4, elite: 2 } } }, atreides: {} }, ADVANCED).pass();
  seal(game, { emperor: { leader: 'caid', dial: 4, spice: 2 }, atreides: { leader: 'duncan-idaho' } });
  // Each id is ordinary + Sardaukar.
  expect(choices(game, 'emperor', 'losses').sort()).toEqual(['0+2', '1+2', '2+2', '3+1', '4+1']);
  game.do('emperor', 'battle-losses', { losses: '3+1' });
  expect(game.stacks('emperor', FIELD)).toMatchObject([{ normal: 1, elite: 1 }]);
  expect(game.of('emperor').tanks).toEqual({ normal: 3, elite: 1 });
  const { cue } = game.events.find((event) => event.cue?.type === 'battle-losses');
  expect(cue.report.aggressor.lost).toEqual({ normal: 3, elite: 1 });
});

test('BATTLE-23 losses use the strengths that held in that battle', () => {
  const game = battle({ emperor: { forces: { [FIELD]: { normal: 2, elite: 2 } } }, fremen: {} }, ADVANCED);
  seal(game, { emperor: { leader: 'caid', dial: 2, spice: 2 }, fremen: { leader: 'jamis' } });
  expect(choices(game, 'emperor', 'losses').sort()).toEqual(['0+2', '1+1', '2+0']);
});

test('BATTLE-24 CARD-13 the winner keeps or discards each card that it played, and no other', () => {
  const game = seal(duel({ hand: ['baliset', 'shield', 'kulon'] }), {
    emperor: { leader: 'caid', weapon: 'baliset', defense: 'shield' },
    guild: { leader: 'guild-rep' },
  });
  expect(game.refusal('emperor', 'keep-cards', { cards: { kulon: 1 } })).toMatch(/not on offer/);
  game.do('emperor', 'keep-cards', { cards: { baliset: 1 } });
  expect([game.hand('emperor'), discards(game)]).toEqual([['kulon', 'shield'], ['baliset']]);
});

test('BATTLE-33 when the phase ends, every leader is free for any territory', () => {
  const game = duel(
    { forces: { [FIELD]: 6, 'pasty-mesa:5': 1 } },
    { forces: { [FIELD]: 6, 'pasty-mesa:8': 1 } },
    { storm: 6 },
  );
  seal(game, { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'guild-rep' } });
  game.do('emperor', 'storm-dial', { dial: 3 }).do('guild', 'storm-dial', { dial: 3 }).until('emperor', 'plan');
  expect(game.view(null).battle!.area).toBe('pasty-mesa');
  expect(choices(game, 'emperor', 'leader')).toContain('hasimir-fenring');
  expect(choices(game, 'guild', 'leader')).toContain('guild-rep');
});

test('BATTLE-EX1 both leaders die, and the aggressor wins 3 to 3 and takes 9 spice', () => {
  const game = battle({
    emperor: { hand: ['chaumas'] },
    harkonnen: { forces: { [FIELD]: 7 }, hand: ['stunner', 'shield'] },
  });
  seal(game, {
    emperor: { leader: 'captain-aramsham', weapon: 'chaumas', dial: 3 },
    harkonnen: { leader: 'beast-rabban', weapon: 'stunner', defense: 'shield', dial: 3 },
  });
  expect(dead(game)).toEqual(['beast-rabban', 'captain-aramsham']);
  expect([winner(game), game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual(['emperor', 3, 19]);
  expect([game.forces('harkonnen', 'tanks'), game.hand('harkonnen')]).toEqual([7, []]);
});

test('CARD-EX1 Jessica dies and Feyd lives, so 8 beats 7 and earns 5 spice', () => {
  const game = battle({
    atreides: { forces: { [FIELD]: 7 }, hand: ['chaumas', 'snooper'] },
    harkonnen: { hand: ['crysknife', 'snooper'] },
  });
  seal(game.pass(), {
    atreides: { leader: 'lady-jessica', weapon: 'chaumas', defense: 'snooper', dial: 7 },
    harkonnen: { leader: 'feyd-rautha', weapon: 'crysknife', defense: 'snooper', dial: 2 },
  });
  expect([dead(game), winner(game), game.spice('harkonnen')]).toEqual([['lady-jessica'], 'harkonnen', 15]);
  expect(game.log().join('\n')).toContain('8 to 7');
});
