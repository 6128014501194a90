import { describe, expect, test } from 'vitest';
import { leader } from '../../src/rules';
import { showCards } from '../../src/rules/table/hands';
import { table } from './table';

/** The first two factions meet in Carthag, and the first is the aggressor. `shown` hands are known to all. */
function battle(factions, { shown = [], ...more } = {}) {
  const entries = Object.entries(factions).map(([id, { army = 6, ...rest }]: any, at) => [
    id,
    at < 2 ? { forces: { carthag: army }, ...rest } : rest,
  ]);
  const game = table({ phase: 'battle', factions: Object.fromEntries(entries), ...more });
  for (const id of shown) showCards(game.game.table, id, game.hand(id));
  return game;
}

const plans = (game, seat) => game.until(seat, 'plan').wishes(seat);

describe('battle plans', () => {
  test('it plays the weapon and the defense that answer known cards', () => {
    const game = battle(
      { emperor: { hand: ['crysknife', 'chaumas', 'shield', 'snooper'] }, guild: { hand: ['stunner', 'snooper'] } },
      { shown: ['guild'] },
    );
    for (const plan of plans(game, 'emperor')) expect(plan).toMatchObject({ weapon: 'crysknife', defense: 'shield' });
  });

  test('it never plays its Lasgun with its Shield, even when it cannot win', () => {
    const game = battle(
      { emperor: { army: 1, hand: ['lasgun', 'shield'] }, guild: { army: 18, hand: ['stunner'] } },
      { shown: ['guild'] },
    );
    for (const { weapon, defense } of plans(game, 'emperor'))
      expect([weapon, defense]).not.toEqual(['lasgun', 'shield']);
  });

  test('it keeps its Lasgun away from a known Shield', () => {
    const game = battle(
      { emperor: { army: 12, hand: ['lasgun'] }, guild: { army: 3, hand: ['shield'] } },
      { shown: ['guild'] },
    );
    for (const plan of plans(game, 'emperor')) expect(plan.weapon).toBe('none');
  });

  test('it dials no more than a sure win needs', () => {
    const game = battle({ emperor: { army: 15 }, guild: { army: 4 } });
    for (const plan of plans(game, 'emperor'))
      expect(Number(plan.dial) + leader(plan.leader).strength).toBeOneOf([8, 9]);
  });

  test('it does not play a leader who is known to be the traitor of its enemy', () => {
    const edit = (state) => state.factions.guild.calledTraitors.push('hasimir-fenring');
    const game = battle({ emperor: {}, guild: { traitors: ['hasimir-fenring'] } }, { edit });
    for (const plan of plans(game, 'emperor')) expect(plan.leader).toBe('captain-aramsham');
  });

  test('it calls a traitor, and sheds Worthless cards though it wins', () => {
    const game = battle({ emperor: { hand: ['baliset', 'kulon'], traitors: ['staban-tuek'] }, guild: {} });
    game.do('guild', 'plan', { leader: 'staban-tuek', dial: 6 }).finishPhase('emperor');
    expect(game.story()).toMatch(/Emperor won in Carthag by treachery/);
    expect(game.hand('emperor')).toEqual([]);
  });

  test('BATTLE-14, EMP-8: it supports its dial with spice, and keeps its good cards', () => {
    const emperor = { army: { normal: 4, elite: 3 }, spice: 20, hand: ['crysknife'] };
    const game = battle({ emperor, guild: { army: 9, spice: 9 } }, { rules: 'advanced' });
    game.do('guild', 'plan', { leader: 'master-bewt', dial: 6, spice: 6 }).finishPhase('emperor');
    expect(game.state.lastBattle.aggressor.plan.spice).toBeGreaterThan(0);
    expect([game.state.lastBattle.outcome.winner, game.hand('emperor')]).toEqual(['aggressor', ['crysknife']]);
  });

  test('it saves its spice and its good leaders in a hopeless battle', () => {
    const game = battle(
      { emperor: { army: 1 }, fremen: { army: 16, hand: ['stunner'] } },
      { rules: 'advanced', shown: ['fremen'] },
    );
    for (const plan of plans(game, 'emperor')) expect(plan).toMatchObject({ leader: 'bashar', spice: '0' });
  });

  test('it fights for a stronghold before it fights for sand', () => {
    const forces = { 'red-chasm': 3, 'tueks-sietch': 3 };
    const game = table({ phase: 'battle', factions: { emperor: { forces }, guild: { forces } } });
    expect(game.wish('emperor').answer).toEqual({ battle: 'tueks-sietch/guild' });
  });
});

describe('powers in battle', () => {
  test('BG-7: the Voice forbids the defense that would stop its weapon, and the weapon is then played', () => {
    const game = battle({ 'bene-gesserit': { hand: ['chaumas'] }, guild: { hand: ['snooper'] } }, { shown: ['guild'] });
    expect(game.wish('bene-gesserit').answer).toEqual({ action: 'forbid', cards: 'poison-defense' });
    expect(game.finishPhase('bene-gesserit').story()).toMatch(/killed by Chaumas/);
  });

  test('BG-11: the Voice guards an ally against a known weapon', () => {
    const game = battle(
      { emperor: {}, guild: { hand: ['lasgun'] }, 'bene-gesserit': { ally: 'emperor' } },
      { shown: ['guild'] },
    );
    expect(game.wish('bene-gesserit').answer).toEqual({ action: 'forbid', cards: 'lasgun' });
  });

  test.each([
    ['stunner', 'shield'],
    ['chaumas', 'snooper'],
  ])('ATR-5: it asks for the weapon, and meets %s with %s', (value, defense) => {
    const game = battle({
      atreides: { hand: ['shield', 'snooper'] },
      guild: { hand: ['stunner', 'chaumas', 'kulon'] },
    });
    game.bot('atreides').do('guild', 'foresee', { value });
    for (const plan of plans(game, 'atreides')) expect(plan.defense).toBe(defense);
  });

  test('ATR-6: it answers Prescience with part of a good plan', () => {
    const game = battle({ atreides: {}, guild: { hand: ['stunner'] } }).do('atreides', 'prescience', {
      element: 'weapon',
    });
    expect(game.wish('guild').answer).toEqual({ value: 'stunner' });
  });

  test('ATR-12: the Kwisatz Haderach joins the plan', () => {
    const edit = (state) => (state.memory.kwisatz = { losses: 7, dead: false, fought: null });
    const game = battle({ atreides: {}, guild: {} }, { rules: 'advanced', edit });
    for (const plan of plans(game, 'atreides')) expect(plan.escort).toBe('kwisatz-haderach');
  });

  test('ATR-18: it looks at the whole plan in an even battle, and wins by the least margin', () => {
    const game = battle({ atreides: { army: 7, hand: ['karama'] }, guild: { army: 8 } }, { rules: 'advanced' });
    game.do('atreides', 'prescience', { element: 'none' }).bot('atreides');
    game.do('guild', 'plan', { leader: 'staban-tuek', dial: 3, spice: 0 }).finishPhase('atreides');
    expect(game.of('atreides').usedSpecialKarama).toBe(true);
    expect(game.story()).toMatch(/Atreides won in Carthag, 8 to 8/);
  });

  test('KARAMA-2: it cancels the Voice in an even battle for a stronghold, but not in a skirmish', () => {
    const reaction = (where) => {
      const factions = {
        'bene-gesserit': { forces: { [where]: 2 } },
        emperor: { hand: ['karama'], forces: { [where]: 3 } },
      };
      const game = table({ phase: 'battle', factions });
      return game.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'lasgun' }).wish('emperor').answer.action;
    };
    expect([reaction('carthag'), reaction('red-chasm')]).toEqual(['cancel:voice', 'pass']);
  });

  test('BG-14: a Worthless card cancels the Sardaukar', () => {
    const game = battle(
      { emperor: { army: { elite: 5 } }, 'bene-gesserit': { army: 9, spice: 9, hand: ['kulon'] } },
      { rules: 'advanced' },
    );
    expect(game.finishPhase('bene-gesserit').story()).toMatch(/Kulon as a Karama against Emperor to cancel Sardaukar/);
  });

  test.each([
    [['bashar', 'burseg', 'caid', 'captain-aramsham'], 'kept a leader of Emperor captive'],
    [['hasimir-fenring', 'burseg', 'caid', 'captain-aramsham'], 'killed a leader of Emperor'],
  ])('HARK-7, HARK-9: with %s dead, Harkonnen %s', (dead, deed) => {
    const game = battle({ harkonnen: { army: 12 }, emperor: { army: 1, dead } }, { rules: 'advanced' });
    expect(game.finishPhase('harkonnen').story()).toContain(deed);
  });

  test('HARK-11: a strong captive leads the next battle', () => {
    const edit = (state) => {
      state.leaders.stilgar.holder = 'harkonnen';
      state.memory.captives = { stilgar: 'fremen' };
    };
    const harkonnen = { traitors: ['stilgar'], spice: 0 };
    const game = battle({ harkonnen, guild: {}, fremen: {} }, { rules: 'advanced', edit });
    for (const plan of plans(game, 'harkonnen')) expect(plan.leader).toBe('stilgar');
  });

  test('FRE-17, FRE-19: penniless Fremen dial more than their number', () => {
    const fremen = { army: { normal: 3, elite: 3 }, spice: 0 };
    const game = battle({ fremen, guild: { army: 12 } }, { rules: 'advanced' });
    for (const plan of plans(game, 'fremen')) expect(Number(plan.dial)).toBeGreaterThan(6);
  });

  test('HARK-5: Harkonnen call a traitor for their ally', () => {
    const game = battle({ emperor: {}, guild: {}, harkonnen: { ally: 'emperor', traitors: ['staban-tuek'] } });
    game.do('guild', 'plan', { leader: 'staban-tuek', dial: 6 });
    expect(game.finishPhase('harkonnen').story()).toMatch(/Emperor won in Carthag by treachery/);
  });

  test('CARD-26: it brings back its best leader before making its plan', () => {
    const dead = ['stilgar', 'chani', 'otheym'];
    const game = battle({ fremen: { dead, hand: ['tleilaxu-ghola'] }, guild: {} }).finishPhase('fremen');
    expect(game.state.lastBattle.aggressor.plan.leader).toBe('stilgar');
  });
});
