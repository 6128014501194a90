import { expect, test } from 'vitest';
import { newChance, stream } from '../../src/engine';
import { dealSeats, Game, leadersOf, PHASES, SUGGESTED_FACTIONS, usualCircles, WORM } from '../../src/rules';
import { Play, play } from '../support/play';

const SIX = ['atreides', 'harkonnen', 'fremen', 'emperor', 'guild', 'bene-gesserit'];

function start(factions, more = {}, seed = 'seed') {
  const seats = factions.map((faction, at) => ({ faction, circle: usualCircles(factions.length)[at] }));
  return new Play(Game.start({ rules: 'basic', options: {}, windows: 'quick', seats, ...more }, seed));
}

const seen = (game, viewer, faction) => game.view(viewer).factions.find((each) => each.id === faction);
const dealt = (game, faction) => game.offered(faction, 'keep-traitor').fields[0].options.map((each) => each.id);
const inPhase = (game, phase) => game.events.filter((each) => each.phase === phase);

test('SETUP-1 a game starts with any mix of 2 to 6 different factions, and with no other', () => {
  expect(start(['guild', 'emperor']).asked).toEqual(['guild:keep-traitor', 'emperor:keep-traitor']);
  expect(start(SIX).view(null).factions).toHaveLength(6);
  expect(() => start(['guild'])).toThrow('2 to 6 factions');
  expect(() => start([...SIX, 'guild'])).toThrow('2 to 6 factions');
  expect(() => start(['guild', 'emperor', 'guild'])).toThrow('only once');
});

test.each([
  ['basic', { blows: 1, support: false, income: 0, sardaukar: 0, special: false }],
  ['advanced', { blows: 2, support: true, income: 2, sardaukar: 5, special: true }],
])('SETUP-2 Advanced is one package: the %s game', (rules, expected) => {
  const game = play({
    rules,
    phase: 'blow',
    spiceDeck: ['red-chasm', 'old-gap'],
    factions: {
      emperor: { hand: ['karama'], tanks: 2, forces: { arrakeen: 1, basin: 2 } },
      guild: { forces: { basin: 1 } },
    },
  });
  const blows = Object.keys(game.state.spice).length;
  const special = game.until('emperor', 'revive').offered('emperor', 'special-karama') !== undefined;
  const support = JSON.stringify(game.until('emperor', 'plan').offered('emperor', 'plan')).includes('"key":"spice"');
  game.reach('storm');
  const [income, sardaukar] = [game.spice('emperor') - 10, game.of('emperor').reserves.elite];
  expect({ blows, support, income, sardaukar, special }).toEqual(expected);
});

test('SETUP-3 factions that nobody picked are dealt at random from those on offer', () => {
  const offered = ['atreides', 'fremen', 'guild', 'emperor'];
  const deals = [...'abcdefghijkl'].map((seed) =>
    dealSeats(stream(newChance(seed), 'seats'), [{}, { faction: 'guild' }, {}], offered).map((each) => each.faction),
  );
  for (const deal of deals) expect([deal[1], new Set(deal).size]).toEqual(['guild', 3]);
  expect(new Set(deals.map((deal) => deal[0]))).toEqual(new Set(['atreides', 'fremen', 'emperor']));
});

test.each([
  [2, [2, 11], 4],
  [3, [2, 8, 14], 3],
  [4, [2, 5, 11, 14], 3],
  [5, [2, 5, 8, 11, 14], 3],
  [6, [2, 5, 8, 11, 14, 17], 3],
])(
  'SETUP-4 SETUP-5 %i factions share out the circles %j at random, and need %i strongholds',
  (size, circles, alone) => {
    expect(SUGGESTED_FACTIONS.slice(0, size)).toEqual(SIX.slice(0, size));
    const unsuggested = SIX.slice(-size).map((faction) => ({ faction }));
    const deals = [...'abcdefgh'].map((seed) => dealSeats(stream(newChance(seed), 'seats'), unsuggested));
    for (const seats of deals) expect(seats.map((each) => each.circle).sort((a, b) => a - b)).toEqual(circles);
    expect(new Set(deals.map((seats) => seats[0].circle)).size).toBeGreaterThan(1);
    expect(start([], { seats: deals[0] }).view(null).targets).toEqual({ alone, allied: 4 });
  },
);

test('SETUP-5 the host may assign any of the six circles, one to a faction', () => {
  const seated = (guild, emperor) =>
    start([], {
      seats: [
        { faction: 'guild', circle: guild },
        { faction: 'emperor', circle: emperor },
      ],
    });
  const game = seated(17, 14).reach('bidding', 2);
  expect([seen(game, null, 'guild').circle, seen(game, null, 'emperor').circle]).toEqual([17, 14]);
  expect(() => seated(3, 14)).toThrow('Circles lie in sectors 2, 5, 8, 11, 14, 17');
  expect(() => seated(14, 14)).toThrow('a circle of its own');
});

test.each([
  [{}, 10],
  [{ 'game-length': 1 }, 1],
  [{ 'game-length': 20 }, 20],
])('SETUP-6 OPT-1 with the options %j, turn %i is the last to be played or predicted', (options, final) => {
  const opening = start(['bene-gesserit', 'guild'], { options });
  expect(opening.refusal('bene-gesserit', 'prediction', { turn: final + 1 })).toMatch(/^Turn/);
  opening.do('bene-gesserit', 'prediction', { turn: final });

  const game = play({ options, phase: 'mentat', turn: Math.max(1, final - 1), factions: { emperor: {}, guild: {} } });
  game.reach('storm', final + 1);
  expect(game.view(null)).toMatchObject({ turn: final, phase: 'mentat', result: { winners: ['guild'] } });
});

test.each([0, 21, 2.5])('OPT-1 a game cannot last %d turns', (turns) => {
  expect(() => start(SIX, { options: { 'game-length': turns } })).toThrow('from 1 to 20');
});

test('SETUP-7 the prediction comes first, then traitors, spice and forces, Treachery cards and turn 1', () => {
  const game = start(['fremen', 'guild', 'bene-gesserit']);
  const guild = () => [game.spice('guild'), game.forces('guild', 'tueks-sietch'), game.hand('guild').length];
  expect([game.asked, game.view(null).decks.traitors]).toEqual([['bene-gesserit:prediction'], 15]);
  game.pass();
  expect(game.asked).toEqual(['fremen:keep-traitor', 'guild:keep-traitor', 'bene-gesserit:keep-traitor']);
  expect(guild()).toEqual([0, 0, 0]);
  game.pass();
  expect([game.asked, guild()]).toEqual([['fremen:place-forces'], [5, 5, 0]]);
  game.pass();
  expect([game.state.turn, game.state.phase, guild()]).toEqual([1, 'storm', [5, 5, 1]]);
});

test('SETUP-7 the decks of 21 Spice cards, 6 of them worms, and 33 Treachery cards are shuffled', () => {
  const [one, other] = ['one', 'other'].map((seed) => start(SIX, {}, seed));
  expect(one.view(null).decks).toMatchObject({ spice: 21, treachery: 33 });
  expect(one.state.spiceDeck.cards.filter((card) => card === WORM)).toHaveLength(6);
  expect(one.state.spiceDeck.cards).not.toEqual(other.state.spiceDeck.cards);
  expect(one.state.treachery.cards).not.toEqual(other.state.treachery.cards);
});

test('SETUP-8 each faction is privately dealt 4 Traitor cards from the shuffled leaders of this game', () => {
  const factions = ['atreides', 'emperor', 'guild'];
  const game = start(factions);
  const hands = factions.map((faction) => dealt(game, faction));
  expect(hands.map((hand) => hand.length)).toEqual([4, 4, 4]);
  expect([...hands.flat(), ...game.state.traitorDeck].sort()).toEqual(factions.flatMap(leadersOf).sort());
  expect(dealt(start(factions, {}, 'other'), 'atreides')).not.toEqual(hands[0]);
  expect(game.log('guild')).toEqual([expect.stringMatching(/Guild drew the Traitor cards/)]);
  expect(game.log()).toEqual([]);
});

test('SETUP-9 all keep one traitor at once and in secret, and the other three go under the deck', () => {
  const game = play({
    phase: 'setup',
    traitorDeck: ['staban-tuek', 'caid', 'burseg', 'feyd-rautha', 'bashar'],
    factions: { guild: {}, emperor: {}, harkonnen: {} },
  });
  expect(game.asked).toEqual(['guild:keep-traitor', 'emperor:keep-traitor']);
  expect(game.refusal('guild', 'keep-traitor', { leader: 'bashar' })).toMatch('not on offer');
  game.do('guild', 'keep-traitor', { leader: 'staban-tuek' });
  const passed = ['caid', 'burseg', 'feyd-rautha'];
  expect([game.asked, game.state.traitorDeck.slice(-3)]).toEqual([['emperor:keep-traitor'], passed]);

  game.reach('bidding', 2);
  expect(seen(game, 'guild', 'guild').secrets).toMatchObject({ traitors: ['staban-tuek'], passedTraitors: passed });
  expect(seen(game, 'emperor', 'guild').secrets).toBeNull();
  expect(game.log('emperor').join()).not.toMatch('Staban');
  expect(game.of('harkonnen').traitors).toHaveLength(4);
});

test.each(['basic', 'advanced'])(
  'SETUP-10 each faction takes its spice and places some of its 20 forces: %s',
  (rules) => {
    const game = start(SIX, { rules }).until('fremen', 'place-forces');
    game.do('fremen', 'place-forces', { forces: { 'sietch-tabr:14/normal': 6, 'false-wall-west:17/normal': 4 } });
    game.reach('storm', 1);
    expect(SIX.map((faction) => game.spice(faction))).toEqual([10, 10, 3, 10, 5, 5]);
    expect(SIX.map((faction) => game.forces(faction, 'reserves'))).toEqual([10, 10, 10, 20, 15, 19]);
    expect(game.state.stacks.map(({ faction, place, normal }) => `${faction} ${place} ${normal}`).sort()).toEqual([
      'atreides arrakeen:10 10',
      'bene-gesserit polar-sink:0 1',
      'fremen false-wall-west:17 4',
      'fremen sietch-tabr:14 6',
      'guild tueks-sietch:5 5',
      'harkonnen carthag:11 10',
    ]);
  },
);

test('SETUP-10 fixed placements come first, then the Fremen choose, then the Bene Gesserit, wherever they sit', () => {
  const game = start(['bene-gesserit', 'fremen', 'guild'], { rules: 'advanced' }).pass().pass();
  const onBoard = (viewer) => game.view(viewer).stacks.map((each) => each.faction);
  expect([game.asked, onBoard('fremen')]).toEqual([['fremen:place-forces'], ['guild']]);
  game.pass();
  expect([game.asked, onBoard('bene-gesserit')]).toEqual([['bene-gesserit:place-advisor'], ['guild', 'fremen']]);
});

test('SETUP-11 SETUP-16 each privately draws a card, in the order of circles from sector 2, and Harkonnen a second', () => {
  const game = play({
    phase: 'setup',
    treacheryDeck: ['lasgun', 'baliset', 'hajr', 'stunner'],
    factions: { guild: { circle: 17 }, emperor: { circle: 8 }, harkonnen: { circle: 2 } },
  }).pass();
  expect(['harkonnen', 'emperor', 'guild'].map((faction) => game.hand(faction))).toEqual([
    ['lasgun', 'stunner'],
    ['baliset'],
    ['hajr'],
  ]);
  expect(game.log('emperor').join()).toMatch('Baliset');
  expect(JSON.stringify([game.log('guild'), game.view('guild')])).not.toMatch(/baliset|lasgun|stunner/i);
});

test('SETUP-12 there is no credit and no fraction, and the income from a payment cannot fund it', () => {
  const game = play({
    phase: 'bidding',
    factions: { guild: { spice: 0, ally: 'emperor' }, emperor: { spice: 3 }, fremen: {} },
  });
  expect(game.refusal('guild', 'bid', { action: 'bid', amount: 1 })).toMatch('cannot pay');
  // Whatever the Guild pay would go straight back to the Emperor.
  expect(game.refusal('emperor', 'pledge', { amount: 4 })).toMatch('from 0 to 3');
  game.do('emperor', 'pledge', { amount: 3 });
  for (const amount of [4, 1.5, -1])
    expect(game.refusal('guild', 'bid', { action: 'bid', amount })).toMatch('from 1 to 3');
});

test('SETUP-12 the bank never runs out', () => {
  const game = play({ phase: 'charity', factions: { guild: { spice: 0 }, emperor: { spice: 100_000 } } });
  expect(game.do('guild', 'charity', { action: 'claim' }).spice('guild')).toBe(2);
});

test('SETUP-13 a turn is nine phases in order', () => {
  const game = play({
    phase: 'storm',
    spiceDeck: ['red-chasm'],
    factions: {
      emperor: { spice: 1, tanks: 1, forces: { 'red-chasm': 1, basin: 1 } },
      guild: { forces: { basin: 1 } },
    },
  });
  game.do('guild', 'bribe', { faction: 'emperor', amount: 1 });
  game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 1 } });
  game.reach('storm');
  const phases = ['storm', 'blow', 'charity', 'bidding', 'revival', 'shipment', 'battle', 'collection', 'mentat'];
  expect([...new Set(game.events.map((each) => each.phase))]).toEqual(phases);
  expect([PHASES.slice(1), game.state.turn]).toEqual([phases, 3]);
});

test('SETUP-13 a phase in which nobody can act still gives its effects their moment', () => {
  const game = play({ phase: 'shipment', factions: { atreides: { tanks: 20 }, emperor: { tanks: 20 } } });
  expect(game.reach('storm').state).toMatchObject({ turn: 3, stacks: [] });
  expect(inPhase(game, 'shipment').map((each) => each.text)).toContainEqual(expect.stringMatching('next Spice card'));
});

test('SETUP-14 an advantage beats the core rules, and a card beats the advantage', () => {
  const described = (hand) => ({
    rules: 'advanced',
    phase: 'charity',
    factions: { 'bene-gesserit': { spice: 9 }, guild: { hand } },
  });
  expect(play(described([])).do('bene-gesserit', 'charity', { action: 'claim' }).spice('bene-gesserit')).toBe(11);
  const game = play(described(['karama'])).do('bene-gesserit', 'charity', { action: 'claim' });
  expect(game.do('guild', 'react', { action: 'cancel:sisterhood-charity' }).spice('bene-gesserit')).toBe(9);
});

test('SETUP-15 a faction with no forces, leaders or spice still takes part', () => {
  const game = play({
    phase: 'storm',
    spiceDeck: [WORM, 'red-chasm'],
    wormTerritories: ['old-gap'],
    factions: { guild: { spice: 0, tanks: 20, dead: leadersOf('guild') }, emperor: {}, harkonnen: {} },
  });
  const kinds = new Set();
  game.passWhile(() => {
    kinds.add(game.game.prompt('guild')?.kind);
    return game.state.turn === 2;
  });
  expect([...kinds]).toEqual(expect.arrayContaining(['storm-dial', 'nexus', 'charity', 'bid', 'revive', 'ship']));
});

test('SETUP-16 choices made at the same moment resolve in storm order, and in full before the storm goes on', () => {
  const game = play({
    phase: 'storm',
    storm: 7,
    factions: {
      guild: { hand: ['weather-control'], forces: { arrakeen: 2 } },
      emperor: { hand: ['family-atomics'], forces: { 'shield-wall:8': 1 } },
    },
  }).pass();
  game.do('guild', 'react', { action: 'weather-control', distance: 3 });
  game.do('emperor', 'react', { action: 'family-atomics' });
  expect(game.state).toMatchObject({ shieldWallDestroyed: true, storm: { sector: 7, distance: 2 } });
  game.do('guild', 'react', { action: 'weather-control', distance: 3 });
  expect([game.state.storm.sector, game.forces('guild', 'tanks')]).toEqual([10, 2]);
});

const mulligan = (traitorDeck, options = { 'harkonnen-mulligan': true }, seed = 'seed') =>
  play({ phase: 'setup', options, seed, traitorDeck, factions: { guild: {}, harkonnen: {}, emperor: {} } });
const TWO_OWN = ['feyd-rautha', 'umman-kudu', 'caid', 'burseg'];

test('OPT-13 the Harkonnen draw first, and may draw anew on two of their own leaders, which alone is public', () => {
  const game = mulligan(TWO_OWN);
  expect([game.asked, game.view(null).decks.traitors]).toEqual([['harkonnen:redraw-traitors'], 11]);
  game.do('harkonnen', 'redraw-traitors', { confirm: 'yes' });
  const redrawn = [...game.of('harkonnen').dealtTraitors];
  expect([redrawn.length, game.view(null).decks.traitors]).toEqual([4, 11]);
  expect(redrawn).not.toEqual(TWO_OWN);
  expect(game.log('guild')).toEqual(['Harkonnen drew their traitors anew.']);
  game.do('harkonnen', 'redraw-traitors', { confirm: 'no' });
  expect([game.of('harkonnen').traitors, game.asked]).toEqual([
    redrawn,
    ['guild:keep-traitor', 'emperor:keep-traitor'],
  ]);
});

test('OPT-13 the four are shuffled back, so they can come again, and each new draw is judged afresh', () => {
  const outcomes = [...'abcdefghijkl'].map((seed) => {
    const game = mulligan(TWO_OWN, undefined, seed).do('harkonnen', 'redraw-traitors', { confirm: 'yes' });
    const drawn = game.of('harkonnen').dealtTraitors;
    const again = drawn.filter((id) => leadersOf('harkonnen').includes(id)).length >= 2;
    const repeats = drawn.some((id) => TWO_OWN.includes(id));
    game[again ? 'do' : 'refusal']('harkonnen', 'redraw-traitors', { confirm: 'yes' });
    return { again, repeats };
  });
  expect(new Set(outcomes.map((each) => each.again)).size).toBe(2);
  expect(outcomes.some((each) => each.repeats)).toBe(true);
});

test('OPT-13 one own leader allows no redraw, though the table cannot tell; without the option there is none', () => {
  const game = mulligan(['feyd-rautha', 'bashar', 'caid', 'burseg']);
  expect(game.refusal('harkonnen', 'redraw-traitors', { confirm: 'yes' })).toMatch('Fewer than two');
  expect(game.view('guild')).toEqual(mulligan(TWO_OWN).view('guild'));
  const plain = mulligan(['bashar', 'guild-rep', 'esmar-tuek', 'master-bewt', ...TWO_OWN], {});
  expect([plain.of('harkonnen').traitors, plain.asked]).toEqual([
    TWO_OWN,
    ['guild:keep-traitor', 'emperor:keep-traitor'],
  ]);
});
