import { expect, test } from 'vitest';
import { lying, SIETCH, TABR } from '../support/moritani';
import { table } from './table';

/** The Emperor ships onto a token. */
function entered(token, { emperor = {}, moritani = {} } = {}, count = 3) {
  const g = table({ phase: 'shipment', factions: { emperor, moritani, guild: {} }, memory: lying(token) });
  return g.do('emperor', 'ship', { action: 'ship', to: TABR, forces: { normal: count } });
}

/** Allied with the Guild, so that it is not looking for a partner. */
const settled = { ally: 'guild' };

test('it deploys in an empty stronghold', () => {
  const g = table({ phase: 'setup', factions: { moritani: {}, atreides: {} } }).until('moritani', 'deploy');
  expect(g.wish('moritani').answer).toEqual({ to: 'carthag:11' });
});

test('it lays Terror each turn, and never Atomics under its own forces', () => {
  const memory = { revealedTerror: ['assassination', 'extortion', 'robbery', 'sabotage', 'sneak-attack'] };
  const g = table({
    phase: 'mentat',
    factions: { moritani: { forces: { carthag: 6 } }, emperor: { forces: { arrakeen: 8 } } },
    memory,
  });
  expect(g.wish('moritani').answer).toEqual({ action: 'place', token: 'atomics', to: 'arrakeen' });
});

test('it sets off Atomics on a large army, and not on its own garrison', () => {
  expect(entered('atomics', { moritani: settled }, 10).wish('moritani').answer.action).toBe('reveal');
  expect(entered('atomics', { moritani: { ...settled, forces: { [TABR]: 6 } } }).wish('moritani').answer.action).toBe(
    'pass',
  );
});

test('alone, it offers an alliance, which a lonely bot takes', () => {
  const g = entered('extortion', { moritani: { forces: { carthag: 6 } } })
    .bot('moritani')
    .bot('emperor');
  expect(g.of('moritani').ally).toBe('emperor');
});

test('it meets a small entrant with a Sneak Attack', () => {
  const g = entered('sneak-attack', { moritani: settled }, 1).bot('moritani').bot('moritani');
  expect(g.forces('moritani', SIETCH)).toBeGreaterThan(1);
});

test('its Sabotage passes on a Worthless card', () => {
  const g = entered('sabotage', { emperor: { hand: ['lasgun'] }, moritani: { ...settled, hand: ['shield', 'kulon'] } });
  expect(g.bot('moritani').bot('moritani').hand('emperor')).toEqual(['kulon']);
});

test("after a defeat it takes the winner's weapon and defense with Karama, and assassinates", () => {
  const forces = { 'rim-wall-west': 3 };
  const factions = {
    moritani: { forces, hand: ['karama'], traitors: ['hasimir-fenring'] },
    emperor: { forces, hand: ['crysknife', 'snooper'] },
  };
  const g = table({ phase: 'battle', rules: 'advanced', factions });
  g.do('moritani', 'plan', { leader: 'vando-terboli', dial: 0 });
  g.do('emperor', 'plan', { leader: 'caid', weapon: 'crysknife', defense: 'snooper', dial: 0 }).finishPhase('moritani');
  expect([g.hand('emperor'), g.state.leaders['hasimir-fenring'].dead]).toEqual([[], true]);
});

test('an enemy takes the empty sietch that has no Terror', () => {
  const chosen = (area) => {
    const factions = {
      emperor: { spice: 6 },
      moritani: { spice: 0 },
      atreides: { forces: { arrakeen: 12, carthag: 8 } },
      guild: { forces: { 'tueks-sietch': 12 } },
    };
    return table({ phase: 'shipment', factions, memory: lying('extortion', area) }).wish('emperor').answer.to;
  };
  expect([SIETCH, 'habbanya-sietch'].map(chosen)).toEqual(['habbanya-sietch:17', TABR]);
});
