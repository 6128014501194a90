import { expect, test } from 'vitest';
import { CARDS, leadersOf, type Position, type Scenario } from '../../src/rules';
import { battle, choices, dead, discards, duel, FIELD, seal } from '../support/battles';
import { play } from '../support/play';

const GHOLA = 'tleilaxu-ghola';
const ADVANCED = { rules: 'advanced' } as const;

function at(phase: Scenario['phase'], emperor: Position, more: Partial<Scenario> = {}) {
  return play({ phase, factions: { emperor, harkonnen: {} }, ...more });
}

function forces(normal: number, elite = 0) {
  return { revive: 'forces', forces: elite > 0 ? { normal, elite } : { normal } };
}

function move(from: string, to: string, count: number, more = {}) {
  return { action: 'move', from: from.split(':')[0]!, to, forces: { [`${from}/normal`]: count }, ...more };
}

test.each(['basic', 'advanced'] as const)('CARD-1 the %s deck is exactly the 33 base cards', (rules) => {
  const deck = at('storm', {}, { rules }).state.treachery.cards;
  const byKind = {};
  for (const card of deck.toSorted())
    (byKind[[CARDS[card].type, CARDS[card].harms].join(' ').trim()] ??= []).push(card);
  expect(deck).toHaveLength(33);
  expect(byKind).toEqual({
    'weapon projectile': ['crysknife', 'maula-pistol', 'slip-tip', 'stunner'],
    'weapon poison': ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'],
    'weapon lasgun': ['lasgun'],
    'defense projectile': Array(4).fill('shield'),
    'defense poison': Array(4).fill('snooper'),
    worthless: ['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'],
    leader: ['cheap-hero', 'cheap-hero', 'cheap-heroine'],
    special: ['family-atomics', 'hajr', 'karama', 'karama', GHOLA, 'truthtrance', 'truthtrance', 'weather-control'],
  });
});

test('CARD-2 a played card is shown to all, costs nothing and frees its place at once', () => {
  const game = at('bidding', { hand: [GHOLA, 'kulon', 'baliset', 'shield'], tanks: 1 });
  expect(game.view(null).auction!.eligible).toEqual(['harkonnen']);
  game.do('emperor', 'ghola', forces(1));
  expect(game.log().join('\n')).toContain('played Tleilaxu Ghola');
  expect(game.spice('emperor')).toBe(10);
  expect(game.pass('harkonnen').asked).toEqual(['emperor:bid']);
});

test('CARD-2 TRUTH-1 no card is played before set-up is complete', () => {
  const game = at('setup', { hand: ['truthtrance', GHOLA], tanks: 1 });
  const playable = () => ['truthtrance', 'ghola'].filter((kind) => game.offered('emperor', kind));
  expect([game.state.phase, playable()]).toEqual(['setup', []]);
  game.until('emperor', 'storm-dial');
  expect(playable()).toEqual(['truthtrance', 'ghola']);
});

test('CARD-3 CARD-12 a card cannot be discarded at will, nor played with nothing to act on', () => {
  const kinds = (hand: Position['hand']) => {
    const game = at('shipment', { hand });
    return [game.game.actions('emperor').map((each) => each.kind), game.pass().asked];
  };
  expect(kinds(['kulon', 'stunner', GHOLA, 'hajr'])).toEqual(kinds([]));
});

test('CARD-4 an any-time card interrupts a decision or a window, which then resumes', () => {
  const game = play({
    phase: 'bidding',
    factions: { atreides: {}, guild: { hand: ['karama'] }, emperor: { hand: [GHOLA], tanks: 2 } },
  });
  const window = game.game.prompt('guild');
  expect(window!.kind).toBe('react');
  game.do('emperor', 'ghola', forces(2));
  expect(game.forces('emperor', 'tanks')).toBe(0);
  expect(game.game.prompt('guild')).toEqual(window);
});

test('CARD-4 an any-time card may be played while a winner decides which cards to keep', () => {
  const game = seal(duel({ hand: ['shield'] }, { hand: ['truthtrance'] }), {
    emperor: { leader: 'caid', defense: 'shield' },
    guild: { leader: 'guild-rep' },
  });
  game.do('guild', 'truthtrance').do('guild', 'question', { action: 'withdraw' });
  expect(game.asked).toEqual(['emperor:keep-cards']);
});

test('CARD-4 an any-time card never splits an effect that is being carried out', () => {
  const game = play({
    ...ADVANCED,
    phase: 'bidding',
    factions: {
      harkonnen: { hand: ['karama', 'kulon'] },
      guild: { hand: ['shield'] },
      emperor: { hand: [GHOLA, 'truthtrance'], tanks: 1 },
    },
  });
  const playable = () => ['truthtrance', 'ghola'].filter((kind) => game.offered('emperor', kind));
  game.do('harkonnen', 'special-karama', { faction: 'guild', amount: 1 });
  expect([game.asked, playable()]).toEqual([['harkonnen:return-cards'], []]);
  game.pass();
  expect(playable()).toEqual(['truthtrance', 'ghola']);
});

test('CARD-5 Karama gets no chance against a Treachery card', () => {
  const game = play({
    phase: 'storm',
    factions: {
      emperor: { hand: ['weather-control', 'family-atomics', GHOLA, 'hajr'], tanks: 1, forces: { 'gara-kulon': 1 } },
      harkonnen: { hand: ['karama'] },
    },
  });
  expect(game.do('emperor', 'ghola', forces(1)).asked).toEqual(['emperor:storm-dial', 'harkonnen:storm-dial']);
  expect(game.pass().do('emperor', 'react', { action: 'family-atomics' }).asked).toEqual(['emperor:react']);
  game.do('emperor', 'react', { action: 'weather-control', distance: 0 });
  expect(game.asked).toEqual(['emperor:bid']);
  expect(game.until('emperor', 'move').do('emperor', 'move', { action: 'hajr' }).asked).toEqual(['emperor:move']);
});

test('CARD-24 Hajr comes after the shipment, in its own go, and gives one more move and no more', () => {
  const game = play({
    phase: 'shipment',
    factions: {
      harkonnen: { forces: { 'red-chasm': 1 } },
      emperor: { hand: ['hajr'], forces: { basin: 2, 'gara-kulon': 2 } },
    },
  });
  expect(choices(game.pass(), 'harkonnen', 'action')).not.toContain('hajr');
  expect(game.offered('emperor', 'move')).toBeUndefined();
  expect(choices(game.pass(), 'emperor', 'action')).not.toContain('hajr');

  game.pass().do('emperor', 'move', { action: 'hajr' });
  expect([game.asked, discards(game)]).toEqual([['emperor:move'], ['hajr']]);
  expect(game.refusal('emperor', 'move', move('basin:9', 'arrakeen:10', 2))).toMatch(/out of range/);
  game.do('emperor', 'move', move('basin:9', 'rim-wall-west:9', 2));
  game.do('emperor', 'move', move('gara-kulon:8', 'shield-wall:8', 2));
  expect([game.state.turn, game.forces('emperor', FIELD), game.forces('emperor', 'shield-wall')]).toEqual([3, 2, 2]);
});

test('CARD-25 CARD-EX4 a first move into Arrakeen gives the second one ornithopters', () => {
  const game = at('shipment', { hand: ['hajr'], forces: { 'imperial-basin:10': 5 } }).pass();
  game.do('emperor', 'move', move('imperial-basin:10', 'arrakeen:10', 5, { then: 'stay' }));
  game.do('emperor', 'move', { action: 'hajr' }).do('emperor', 'move', move('arrakeen:10', 'pasty-mesa:8', 5));
  expect(game.forces('emperor', 'pasty-mesa')).toBe(5);
});

test("CARD-25 the first move's Intrusion is settled before the second move", () => {
  const game = play({
    ...ADVANCED,
    phase: 'shipment',
    factions: { emperor: { hand: ['hajr'], forces: { basin: 2 } }, 'bene-gesserit': { forces: { [FIELD]: 1 } } },
  });
  game
    .pass()
    .do('emperor', 'move', { action: 'hajr' })
    .do('emperor', 'move', move('basin:9', 'rim-wall-west:9', 2));
  expect(game.asked).toEqual(['bene-gesserit:intrusion']);
  expect(game.pass().asked).toEqual(['emperor:move']);
});

test('CARD-25 neither move may end with the ally, and forces left there die only when the go ends', () => {
  const game = play({
    phase: 'shipment',
    factions: {
      emperor: { hand: ['hajr'], forces: { basin: 2 }, ally: 'fremen' },
      fremen: { forces: { [FIELD]: 1 } },
      harkonnen: {},
    },
  });
  game.do('emperor', 'ship', { action: 'ship', to: 'rim-wall-west:9', forces: { normal: 3 } });
  game.do('emperor', 'move', { action: 'hajr' });
  for (const lostSoFar of [0, 1]) {
    expect(game.refusal('emperor', 'move', move('basin:9', 'rim-wall-west:9', 1))).toMatch(/ally/);
    game.do('emperor', 'move', move('rim-wall-west:9', 'basin:9', 1));
    expect(game.forces('emperor', 'tanks')).toBe(lostSoFar);
  }
});

test("CARD-26 Tleilaxu Ghola revives 1 to 5 forces or one leader, never both and never an ally's", () => {
  const game = play({
    phase: 'storm',
    factions: {
      emperor: { hand: [GHOLA], tanks: 8, dead: ['caid'], ally: 'guild' },
      guild: { dead: ['guild-rep'] },
      harkonnen: {},
    },
  });
  for (const count of [0, 6]) expect(game.refusal('emperor', 'ghola', forces(count))).toMatch(/1 to 5/);
  expect(game.refusal('emperor', 'ghola', { ...forces(1), leader: 'caid' })).toMatch(/not asked/);
  expect(game.refusal('emperor', 'ghola', { revive: 'leader', leader: 'guild-rep' })).toMatch(/not on offer/);
  game.do('emperor', 'ghola', forces(5));
  expect([game.forces('emperor', 'reserves'), game.spice('emperor'), discards(game)]).toEqual([17, 10, [GHOLA]]);
});

test('CARD-26 Tleilaxu Ghola uses none of the normal or free revivals', () => {
  const game = at('revival', { hand: [GHOLA], tanks: 8 }).do('emperor', 'ghola', forces(5));
  game.do('emperor', 'revive', { action: 'revive', forces: { normal: 3 } });
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([0, 6]);

  const bereft = at('revival', { hand: [GHOLA], dead: leadersOf('emperor') });
  bereft.do('emperor', 'ghola', { revive: 'leader', leader: 'hasimir-fenring' });
  bereft.do('emperor', 'revive', { action: 'revive', leader: 'bashar' });
  expect([dead(bereft), bereft.spice('emperor')]).toEqual([['burseg', 'caid', 'captain-aramsham'], 8]);
});

test('CARD-27 a face-down leader comes back while the others live, and can fight at once', () => {
  const game = duel({ hand: [GHOLA], dead: { caid: 2 } }).do('emperor', 'ghola', { revive: 'leader', leader: 'caid' });
  expect(choices(game, 'emperor', 'leader')).toContain('caid');
});

test('CARD-27 a dead Kwisatz Haderach may be revived in place of a leader', () => {
  const game = battle(
    { atreides: { hand: [GHOLA] }, guild: {} },
    { ...ADVANCED, edit: (state) => void (state.memory.kwisatz = { losses: 7, dead: true, fought: null }) },
  ).pass();
  const plan = { leader: 'duncan-idaho', escort: 'kwisatz-haderach', dial: 0 };
  expect(game.refusal('atreides', 'plan', plan)).toMatch(/escort/);
  game.do('atreides', 'ghola', { revive: 'leader', leader: 'kwisatz-haderach' });
  seal(game, { atreides: plan, guild: { leader: 'guild-rep' } });
  expect(game.view(null).lastBattle!.outcome.aggressor.total).toBe(4);
});

test('CARD-28 CARD-EX5 one Sardaukar may be among the forces, and none if one was revived this turn', () => {
  const start = () => at('revival', { hand: [GHOLA], tanks: { normal: 3, elite: 2 } }, ADVANCED);
  expect(start().refusal('emperor', 'ghola', forces(3, 2))).toMatch(/Sardaukar/);
  expect(start().do('emperor', 'ghola', forces(3, 1)).of('emperor').tanks).toEqual({ normal: 0, elite: 1 });

  const game = start().do('emperor', 'revive', { action: 'revive', forces: { elite: 1 } });
  expect(game.refusal('emperor', 'ghola', forces(3, 1))).toMatch(/not on offer/);
  expect(game.do('emperor', 'ghola', forces(3)).of('emperor').tanks).toEqual({ normal: 0, elite: 1 });
});

test('CARD-29 Tleilaxu Ghola cannot be played from sealing a plan until that battle is settled', () => {
  const game = duel({ hand: [GHOLA], tanks: 1 }, { traitors: ['caid'], hand: ['shield'] });
  const playable = () => game.offered('emperor', 'ghola') !== undefined;
  seal(game, { guild: { leader: 'guild-rep', defense: 'shield' } });
  expect(playable()).toBe(true);
  seal(game, { emperor: { leader: 'caid' } });
  expect([game.asked, playable()]).toEqual([['guild:call-traitor'], false]);
  expect([game.pass().asked, playable()]).toEqual([['guild:keep-cards'], false]);
  game.pass();
  expect(playable()).toBe(true);

  const early = seal(duel({ hand: [GHOLA], tanks: 1 }), { emperor: { leader: 'caid' } });
  expect(early.offered('emperor', 'ghola')).toBeUndefined();
});
