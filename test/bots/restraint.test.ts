// Each power in two positions: one where it pays, and one where it would be wasted.
import { describe, expect, test } from 'vitest';
import { wantsToAct } from '../../src/bots';
import { unseenCards } from '../../src/bots/heuristics/beliefs';
import { Mind } from '../../src/bots/heuristics/mind';
import { newChance, stream } from '../../src/engine';
import { RICHESE_CARDS } from '../../src/rules';
import { posted } from '../rules/ecaz/support';
import { fight, move, ship } from '../support/factions';
import { conceal, skilled } from '../support/skills';
import { table } from './table';

describe('CHOAM', () => {
  test('plays Kulon for a stronghold that is out of reach, and not for one next door', () => {
    const action = (place) =>
      table({
        phase: 'shipment',
        factions: {
          choam: { hand: ['kulon'], forces: { [place]: 6 } },
          guild: { forces: { carthag: 15 } },
          emperor: {},
        },
      })
        .until('choam', 'move')
        .wish('choam').answer.action;
    expect(['hagga-basin:13', 'old-gap:10'].map(action)).toEqual(['kulon', 'move']);
  });

  test('spends Jubba Cloak on an army, and not on one force', () => {
    const hand = (count) => {
      const choam = { hand: ['jubba-cloak'], forces: { 'cielago-south:2': count } };
      return table({ phase: 'storm', storm: 1, factions: { choam, guild: {} } })
        .finishPhase('choam')
        .hand('choam');
    };
    expect([hand(8), hand(1)]).toEqual([[], ['jubba-cloak']]);
  });

  test('spends Kull Wahad on a Karama that is aimed at its ally, and not on one between its rivals', () => {
    const action = (ally) => {
      const forces = { carthag: 4 };
      const factions = {
        atreides: { forces },
        guild: { forces, hand: ['karama'] },
        choam: { hand: ['kull-wahad'], ally },
      };
      return table({ phase: 'battle', factions, modules: ['ix-cards'] })
        .until('atreides', 'prescience')
        .do('atreides', 'prescience', { element: 'dial' })
        .do('guild', 'react', { action: 'cancel:prescience' })
        .wish('choam').answer.action;
    };
    expect([action('atreides'), action(undefined)]).toEqual(['kull-wahad', 'pass']);
  });

  test('holds no clearance sale when it is rich, or has only good cards', () => {
    const kind = (spice, hand) =>
      table({
        rules: 'advanced',
        phase: 'shipment',
        factions: { choam: { spice, hand: ['karama', ...hand] }, guild: {} },
      })
        .until('choam', 'ship')
        .wish('choam').kind;
    const spare = ['truthtrance', 'family-atomics', 'cheap-hero'];
    expect([kind(0, spare), kind(30, spare), kind(0, ['stunner', 'shield'])]).toEqual([
      'special-karama',
      'ship',
      'ship',
    ]);
  });
});

describe('Richese and its cards', () => {
  const withCards = (richese, others = {}) =>
    table({ phase: 'shipment', cache: [], factions: { richese, guild: {}, emperor: {}, ...others } });

  test('Distrans arms its ally with a spare weapon, and never gives away its only one', () => {
    const wish = (hand) => withCards({ hand: ['distrans', ...hand], ally: 'guild' }).wish('richese');
    expect(wish(['stunner', 'crysknife'])).toMatchObject({ kind: 'distrans', answer: { faction: 'guild' } });
    expect(wish(['stunner']).kind).toBe('ship');
  });

  test('the Ornithopter card moves two groups to two strongholds, and is kept where one move will do', () => {
    const held = (forces) => {
      const guild = { forces: { carthag: 7, 'tueks-sietch': 7 } };
      const emperor = { forces: { 'habbanya-sietch': 15 } };
      const game = withCards({ hand: ['ornithopter'], forces }, { guild, emperor }).until('richese', 'move');
      game.botsWhile(['richese'], () => game.view(null).shipping?.go === 'richese');
      return [game.hand('richese'), game.view(null).factions[0].strongholds.length];
    };
    expect(held({ 'old-gap:10': 5, 'rock-outcroppings:14': 5 })).toEqual([[], 2]);
    expect(held({ 'old-gap:10': 5 })).toEqual([['ornithopter'], 1]);
  });

  test('the special Karama is kept by a hand that is armed, and while no battle is at hand', () => {
    const kind = (phase, hand) => {
      const forces = { carthag: 5 };
      const factions = { richese: { hand: ['karama', ...hand], spice: 8, forces }, emperor: { forces } };
      return table({ rules: 'advanced', phase, factions }).wish('richese').kind;
    };
    expect([kind('battle', []), kind('battle', ['stunner', 'shield']), kind('shipment', [])]).toEqual([
      'special-karama',
      'plan',
      'ship',
    ]);
  });

  test('it keeps off the auction the card that its Karama will buy', () => {
    const sold = (hand) =>
      table({
        rules: 'advanced',
        phase: 'bidding',
        cache: ['stone-burner', 'distrans'],
        factions: { richese: { hand }, guild: {} },
      })
        .until('richese', 'cache-lot')
        .wish('richese').answer.card;
    expect([sold([]), sold(['karama'])]).toEqual(['stone-burner', 'distrans']);
  });

  test('as many Richese cards are imagined as have left the cache unseen', () => {
    const imagined = (seat, hand) => {
      const view = table({ phase: 'shipment', factions: { richese: {}, guild: { hand }, emperor: {} } }).view(seat);
      return unseenCards(new Mind(view, stream(newChance('bot'), 'bot'))).filter((card) =>
        RICHESE_CARDS.includes(card),
      );
    };
    expect(imagined('richese', ['stone-burner'])).toEqual(['stone-burner']);
    expect(imagined('emperor', ['stone-burner', 'distrans'])).toHaveLength(2);
    expect([imagined('emperor', []), imagined('guild', ['stone-burner'])]).toEqual([[], []]);
  });
});

describe('Leader Skills', () => {
  test('the Planetologist fights and carries a Special card in a close battle, and not in a walkover', () => {
    const duel = (theirs) => {
      const factions = {
        emperor: { forces: { arrakeen: 6 }, hand: ['family-atomics'] },
        guild: { forces: { arrakeen: theirs } },
      };
      return table(skilled({ planetologist: 'hasimir-fenring' }, { phase: 'battle', factions }));
    };
    const carries = (theirs) =>
      conceal(duel(theirs), 'emperor')
        .wishes('emperor')
        .map(({ weapon }) => weapon !== 'none');
    expect(duel(8).wish('emperor').answer.posture).toBe('conceal');
    expect(carries(8)).not.toContain(false);
    expect(carries(1)).not.toContain(true);
  });

  test('the Sandmaster takes spice on the way', () => {
    const factions = { emperor: { spice: 0, forces: { 'old-gap:10': 3 } }, guild: {} };
    const game = table(
      skilled({ sandmaster: 'bashar' }, { phase: 'shipment', factions, spice: { 'broken-land:12': 8 } }),
    );
    expect(move(game, 'emperor', 'old-gap:10', 'broken-land:12', 3).bot('emperor').spice('emperor')).toBe(1);
  });

  test('the Sandmaster leads a sure win on spice, and stays face up where there is none', () => {
    const posture = (spice) => {
      const factions = {
        emperor: { forces: { 'red-chasm': 9 }, dead: ['hasimir-fenring', 'captain-aramsham'] },
        guild: { forces: { 'red-chasm': 1 } },
      };
      const game = table(skilled({ sandmaster: 'bashar' }, { phase: 'battle', factions, spice }));
      return game.wish('emperor').answer.posture;
    };
    expect([posture({ 'red-chasm': 4 }), posture({})]).toEqual(['conceal', 'face-up']);
  });
});

describe('Ecaz', () => {
  test('with a Karama it leads with a weak leader, and wins by the gap', () => {
    const forces = { carthag: 6 };
    const game = table({
      rules: 'advanced',
      phase: 'battle',
      factions: { emperor: { forces, spice: 6 }, ecaz: { forces, spice: 6, hand: ['karama'] } },
    });
    game.do('emperor', 'plan', { leader: 'hasimir-fenring', dial: 4, spice: 4 }).finishPhase('ecaz');
    expect([game.forces('ecaz', 'carthag') > 0, game.of('ecaz').hand]).toEqual([true, []]);
  });

  test('it keeps the Karama in a battle that it wins anyway', () => {
    const forces = { carthag: 4 };
    const factions = { guild: { forces }, ecaz: { forces, hand: ['karama'] } };
    const game = table({ rules: 'advanced', phase: 'battle', factions });
    fight(game, { guild: { leader: 'guild-rep' }, ecaz: { leader: 'bindikk-narvi', dial: 1 } });
    expect(game.wish('ecaz').answer.action).toBe('pass');
  });

  test('an Ambassador goes to the member of the alliance who gains more by it', () => {
    const action = (own, theirs) => {
      const factions = { moritani: {}, ecaz: { ally: 'guild', tanks: own }, guild: { tanks: theirs } };
      const game = table({ phase: 'shipment', factions, memory: posted('tleilaxu') });
      return ship(game, 'moritani', 'carthag:11', 1).wish('ecaz').answer.action;
    };
    expect([action(2, 6), action(6, 2)]).toEqual(['ally', 'trigger']);
  });
});

describe('Junction', () => {
  const going = (harkonnen, emperor = { 'cielago-south:2': 8 }) =>
    table({
      phase: 'shipment',
      modules: ['homeworlds'],
      factions: { emperor: { forces: emperor }, guild: {}, harkonnen: { forces: harkonnen } },
    }).until('emperor', 'ship');
  const three = { arrakeen: 2, carthag: 2, 'sietch-tabr': 2 };

  test('the Guild offers half price, unasked and once, to a rival who could stop a victory', () => {
    const game = going(three).bot('guild');
    expect(game.view(null).pieces.junctionOffer).toEqual({ to: 'emperor', half: true });
    expect(wantsToAct(game.view('guild'))).toBe(false);
  });

  test('it offers nothing while nobody is winning, or to a rival who could win by it', () => {
    const games = [going({ carthag: 2 }), going(three, { 'tueks-sietch': 4, 'habbanya-sietch': 4 })];
    expect(games.map((game) => wantsToAct(game.view('guild')))).toEqual([false, false]);
  });
});

describe('at a small table', () => {
  test('the last to go contests a stronghold of a faction that would win, though a city lies empty', () => {
    const factions = {
      emperor: { spice: 0, forces: { 'tueks-sietch': 6 } },
      guild: { spice: 0, forces: { 'tueks-sietch': 5, carthag: 5, 'sietch-tabr': 5 } },
      atreides: { spice: 5 },
    };
    const game = table({ phase: 'shipment', turn: 1, factions }).until('atreides', 'ship').finishPhase('atreides');
    expect(game.forces('atreides', 'carthag') + game.forces('atreides', 'sietch-tabr')).toBeGreaterThan(0);
  });
});

describe('Karama against the newer advantages', () => {
  test("it stops a Terror token with a Worthless card, but not its ally's", () => {
    const action = (ally) => {
      const factions = { moritani: { ally }, 'bene-gesserit': { hand: ['kulon'] }, guild: {} };
      return table({ rules: 'advanced', phase: 'mentat', factions }).bot('moritani').wish('bene-gesserit').answer
        .action;
    };
    expect([action(undefined), action('bene-gesserit')]).toEqual(['cancel:place-terror', 'pass']);
  });
});
