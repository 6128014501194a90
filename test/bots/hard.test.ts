import { describe, expect, test } from 'vitest';
import { HARD } from '../../src/bots/hard';
import { sigmoid, traitsOf } from '../../src/bots/hard/forecast';
import fitted from '../../src/bots/hard/fitted.json';
import { type Player, solve } from '../../src/bots/hard/solver';
import { chanceHolds, isOfKind, likelySpice, traitorRisk } from '../../src/bots/heuristics/beliefs';
import { fightOf } from '../../src/bots/heuristics/fight';
import { Mind } from '../../src/bots/heuristics/mind';
import { Odds } from '../../src/bots/heuristics/odds';
import { Planner, planOf } from '../../src/bots/heuristics/planner';
import { openPlans } from '../../src/bots/heuristics/plans';
import { leader } from '../../src/rules/reference';
import { seal } from '../support/battles';
import { table } from './table';

const mindOf = (game, seat) => new Mind(game.view(seat), () => 0, HARD);

/** Everybody has seen the hands of the factions that are `open`. */
function battle(factions, open = [], rules = 'basic') {
  const armed = Object.entries(factions).map(([id, own]) => [id, { forces: { carthag: 8 }, spice: 8, ...own }]);
  const edit = (state) => {
    for (const id of open)
      for (const known of Object.values(state.factions[id].known)) known.splice(0, 9, ...factions[id].hand);
  };
  return table({ rules, phase: 'battle', counted: true, edit, factions: Object.fromEntries(armed) }, 'hard');
}

describe('the solver', () => {
  /** Matching pennies, in which the first side wins 1 by matching. */
  function penny(matches: boolean): Player {
    const row = (own) => {
      const lead = [0, 1].map((other) => ((own === other) === matches ? 0 : 9));
      return { lead, won: [1, 1], lost: [0, 0], free: [false, false], risk: 0, betrayed: 0 };
    };
    return { steps: 1, row, types: [{ weight: 1, moves: [0, 1].map((row) => ({ row, step: 0, won: 0, lost: 0 })) }] };
  }
  const heads = (trust) =>
    solve(penny(true), penny(false), { habit: [Float64Array.of(1, 0)], trust, rounds: 200, blur: 0.05 })[0][0];

  test('without trust in a habit it finds the equilibrium', () => expect(heads(0)).toBeCloseTo(0.5, 1));
  test('with full trust it answers the habit', () => expect(heads(1)).toBeCloseTo(1));
});

describe('what hard knows', () => {
  test('it has counted the spice', () => {
    expect(likelySpice(mindOf(battle({ emperor: {}, guild: { spice: 17 } }), 'emperor'), 'guild')).toBe(17);
  });

  function afterBattle(dial) {
    const game = battle({
      emperor: { hand: ['karama', 'hajr'] },
      guild: { traitors: ['caid'] },
      fremen: { forces: {} },
    });
    return seal(game, { emperor: { leader: 'hasimir-fenring', dial }, guild: { leader: 'staban-tuek' } });
  }

  test('it doubts that whoever fought without a defense has one', () => {
    const [fought, gaveUp] = [3, 0].map((dial) =>
      chanceHolds(mindOf(afterBattle(dial), 'guild'), 'emperor', isOfKind('defense')),
    );
    expect(fought).toBeLessThan(gaveUp);
  });

  test('it fears for a strong leader more than a weak one, and hardly for one who has been spared', () => {
    const risk = (game, id) => traitorRisk(mindOf(game, 'emperor'), id, 'guild');
    const before = battle({ emperor: {}, guild: { traitors: ['caid'] }, fremen: { forces: {} } });
    expect(risk(before, 'hasimir-fenring')).toBeGreaterThan(2 * risk(before, 'bashar'));
    expect(risk(afterBattle(3), 'hasimir-fenring')).toBeLessThan(0.01);
  });

  test('its odds are those of the fitted model, and the two sides add up to 1', () => {
    const mind = mindOf(battle({ emperor: { hand: ['chaumas'] }, guild: {} }, [], 'advanced'), 'emperor');
    const odds = new Odds(mind);
    const [own, enemy] = [
      odds.armyOf('emperor', { normal: 5, elite: 1 }),
      odds.armyOf('guild', { normal: 8, elite: 0 }),
    ];
    const sum = Object.entries(traitsOf(mind, own, enemy)).reduce((all, [key, x]) => all + fitted.chance[key] * x, 0);
    expect(odds.forecast(own, enemy).chance).toBeCloseTo(sigmoid(sum));
    expect(odds.forecast(own, enemy).chance + odds.forecast(enemy, own).chance).toBeCloseTo(1);
  });
});

describe('hard in battle', () => {
  /** The Emperor's plans under many seeds, and what the Guild could make of knowing them all. */
  function read(level, [own, theirs], forces) {
    const factions = { emperor: { hand: own, forces: { carthag: forces } }, guild: { hand: theirs } };
    const game = battle(factions, ['emperor', 'guild']).until('emperor', 'plan');
    const plans = Array.from({ length: 12 }, (_, seed) => {
      const { answer } = game.wish('emperor', `${seed}`, level);
      return { ...planOf({ escort: 'none', ...answer }), dial: Number(answer.dial) };
    });
    const reader = new Mind(game.view('guild'), () => 0);
    const { loadouts, dials } = openPlans(reader, reader.view.prompt);
    const scores = new Planner(reader, fightOf(reader), loadouts, plans).scored(dials).map(({ score }) => score);
    return { plans, gain: Math.max(...scores) };
  }
  const UNARMED = [[], []];
  const GUESSING = [
    ['chaumas', 'crysknife', 'shield'],
    ['stunner', 'snooper', 'shield'],
  ];

  test('against both defenses it plays now one weapon and now the other, with several dials', () => {
    const { plans } = read('hard', GUESSING, 8);
    expect(new Set(plans.map(({ weapon }) => weapon))).toEqual(new Set(['chaumas', 'crysknife']));
    expect(new Set(plans.map(({ dial }) => dial)).size).toBeGreaterThan(1);
  });

  // It is a total: where a win could be forced, hard may give up a little safety to save forces.
  test('whoever knows how it plays gains less against it than against medium', () => {
    const total = (level) =>
      [UNARMED, GUESSING]
        .flatMap((hands) => [4, 6, 8].map((forces) => read(level, hands, forces).gain))
        .reduce((sum, gain) => sum + gain);
    expect(total('hard')).toBeLessThan(total('medium'));
  });

  test('it gives up a hopeless battle cheaply, and is rid of its Worthless card', () => {
    const emperor = { forces: { carthag: 1 }, hand: ['baliset', 'crysknife'] };
    const guild = { forces: { carthag: 18 }, spice: 20, hand: ['shield', 'chaumas'] };
    const game = battle({ emperor, guild }, ['guild'], 'advanced').until('emperor', 'plan');
    const plans = game.wishes('emperor');
    for (const { leader, weapon, defense } of plans) {
      expect([weapon, defense]).toContain('baliset');
      expect(leader).not.toBe('hasimir-fenring');
    }
    // Now and then it tries its luck, or the other side could always dial nothing.
    expect(plans.filter(({ weapon, spice }) => weapon !== 'crysknife' && spice === '0').length).toBeGreaterThan(2);
  });

  test('when its whole plan will be seen, it dials enough to be sure', () => {
    const atreides = { forces: { carthag: 4 }, hand: ['karama'] };
    const game = battle({ emperor: {}, atreides }, ['atreides'], 'advanced').until('atreides', 'prescience');
    game.pass('atreides').until('atreides', 'react');
    game.do('atreides', 'react', { action: 'special-karama', faction: 'emperor' });
    // Thufir Hawat and four forces make 9.
    for (const { leader: id, dial } of game.until('emperor', 'plan').wishes('emperor'))
      expect(leader(id).strength + Number(dial)).toBeGreaterThanOrEqual(9);
  });

  test('its Voice takes away the defense that would stop its weapon', () => {
    const game = battle({ 'bene-gesserit': { hand: ['chaumas'] }, emperor: { hand: ['snooper'] } }, ['emperor']);
    expect(game.until('bene-gesserit', 'voice').wish('bene-gesserit').answer).toEqual({
      action: 'forbid',
      cards: 'poison-defense',
    });
  });

  test.each([
    ['poison-defense', 'cancel:voice'],
    ['projectile-defense', 'pass'],
  ])('forbidden a %s when it needs its Snooper, its Karama does this: %s', (cards, action) => {
    const factions = { 'bene-gesserit': { hand: ['chaumas'] }, emperor: { hand: ['snooper', 'karama'] } };
    const game = battle(factions, ['bene-gesserit']).until('bene-gesserit', 'voice');
    game.do('bene-gesserit', 'voice', { action: 'forbid', cards });
    expect(game.wish('emperor').answer.action).toBe(action);
  });

  test('its Prescience asks for the weapon when it has both defenses', () => {
    const factions = { atreides: { hand: ['shield', 'snooper'] }, emperor: { hand: ['hajr', 'karama', 'chaumas'] } };
    expect(battle(factions).until('atreides', 'prescience').wish('atreides').answer.element).toBe('weapon');
  });

  test('told of no defense, it still allows for a Portable Snooper that it has seen', () => {
    const atreides = { hand: ['chaumas'] };
    const game = battle({ atreides, richese: { hand: ['portable-snooper'], forces: { carthag: 2 } } }, ['richese']);
    game.until('atreides', 'prescience').do('atreides', 'prescience', { element: 'defense' });
    game.until('richese', 'foresee').do('richese', 'foresee', { value: 'none' }).until('atreides', 'plan');
    // Their best leader has strength 5.
    for (const { leader: id, dial } of game.wishes('atreides'))
      expect(leader(id).strength + Number(dial)).toBeGreaterThanOrEqual(5 + 2);
  });

  test('asked for its weapon, it names the one that cannot be stopped', () => {
    const factions = { atreides: { hand: ['shield'] }, emperor: { hand: ['crysknife', 'chaumas'] } };
    const game = battle(factions, ['atreides']).until('atreides', 'prescience');
    game.do('atreides', 'prescience', { element: 'weapon' }).until('emperor', 'foresee');
    expect(game.wish('emperor').answer).toEqual({ value: 'chaumas' });
  });
});

test('it bids more for a lot that the Atreides want than for one that they let go', () => {
  const highest = (wanted) => {
    const bids = [1, 2, 3, 4, 5, 6, 7].filter((amount) => {
      const factions = { emperor: { spice: 10 }, atreides: { spice: 20 }, guild: { spice: 20 } };
      const game = table({ phase: 'bidding', factions }, 'hard');
      game.do('emperor', 'bid', wanted ? { action: 'pass' } : { action: 'bid', amount });
      game.do('atreides', 'bid', wanted ? { action: 'bid', amount } : { action: 'pass' });
      return game.wish('guild').answer.action === 'bid';
    });
    return Math.max(0, ...bids);
  };
  expect(highest(true)).toBeGreaterThan(highest(false));
});
