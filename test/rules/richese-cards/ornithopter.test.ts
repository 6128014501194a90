import { expect, test } from 'vitest';
import { discards } from '../../support/battles';
import { march } from '../../support/goes';
import { withCards } from './support';

// Each is one territory further from the Polar Sink.
const [SINK, NEAR, TWO, THREE] = ['polar-sink:0', 'hagga-basin:13', 'plastic-basin:13', 'sietch-tabr:14'];

function flying(mode, own = {}, faction = 'emperor') {
  const game = withCards('shipment', {
    [faction]: { hand: ['ornithopter'], forces: { [SINK]: 6 }, ...own },
    guild: {},
  });
  return game.until(faction, 'move').do(faction, 'move', { action: `ornithopter-${mode}` });
}

/** The greatest number of territories that the seat's prompt offers to go from a territory. */
function range(game, seat, from = 'polar-sink') {
  const [origins] = game.game.prompt(seat).fields[0].options.find(({ id }) => id === 'move').fields;
  const { routes } = origins.options.find(({ id }) => id === from).fields[0];
  const steps = (route) => new Set(route.map((place) => place.split(':')[0])).size - 1;
  return Math.max(...Object.values(routes).map(steps));
}

test('RCARD-24 one group goes up to 3 territories, and the card is discarded when it has', () => {
  const game = flying('far');
  expect([range(game, 'emperor'), discards(game)]).toEqual([3, []]);
  game.do('emperor', 'move', march(SINK, THREE, 4));
  expect([game.forces('emperor', THREE), discards(game), game.asked]).toEqual([4, ['ornithopter'], ['guild:ship']]);
});

test('RCARD-24 RCARD-25 two groups from one territory go their usual range, and no force is in both', () => {
  const game = flying('two', { forces: { [SINK]: 6, [NEAR]: 1 } });
  expect(range(game, 'emperor')).toBe(1);
  game.do('emperor', 'move', march(SINK, NEAR, 4));
  expect(game.refusal('emperor', 'move', march(NEAR, TWO, 2))).toBeTruthy();
  expect(game.do('emperor', 'move', march(NEAR, TWO, 1)).asked).toEqual(['guild:ship']);
  const split = flying('two')
    .do('emperor', 'move', march(SINK, NEAR, 4))
    .do('emperor', 'move', march(SINK, NEAR, 2));
  expect([split.forces('emperor', NEAR), discards(split)]).toEqual([6, ['ornithopter']]);
});

test("RCARD-25 the second group's range is judged as it sets off, and it may be forgone", () => {
  const game = flying('two', { forces: { [SINK]: 6, [NEAR]: 1 } }).do('emperor', 'move', march(NEAR, 'carthag:11', 1));
  expect(range(game, 'emperor')).toBe(3);
  expect(discards(game.pass('emperor'))).toEqual(['ornithopter']);
});

test('RCARD-26 Kulon extends each group but not the fixed 3', () => {
  const ranges = ['two', 'far'].map((mode) =>
    range(flying(mode, { hand: ['ornithopter', 'kulon'] }, 'choam').do('choam', 'move', { action: 'kulon' }), 'choam'),
  );
  expect(ranges).toEqual([2, 3]);
});

test('RCARD-26 SKILL-97 so does the Planetologist', () => {
  const more = { modules: ['leader-skills'], memory: { skills: { planetologist: 'caid' } } };
  const ranges = ['two', 'far'].map((mode) => {
    const game = withCards('shipment', { emperor: { hand: ['ornithopter'], forces: { [SINK]: 6 } } }, more);
    return range(game.until('emperor', 'move').do('emperor', 'move', { action: `ornithopter-${mode}` }), 'emperor');
  });
  expect(ranges).toEqual([2, 3]);
});

test('RCARD-26 with Hajr it replaces one move, and the other is made as usual, even by the same forces', () => {
  const hand = ['ornithopter', 'hajr'];
  const far = flying('far', { hand })
    .do('emperor', 'move', { action: 'hajr' })
    .do('emperor', 'move', march(SINK, THREE, 6));
  expect(range(far, 'emperor', 'sietch-tabr')).toBe(1);
  const two = flying('two', { hand }).do('emperor', 'move', march(SINK, NEAR, 6));
  two.do('emperor', 'move', { action: 'ornithopter-done' }).do('emperor', 'move', { action: 'hajr' });
  expect(two.do('emperor', 'move', march(NEAR, TWO, 6)).asked).toEqual(['guild:ship']);
});

test('RCARD-24 forces with nowhere to walk may still fly', () => {
  const factions = {
    emperor: { hand: ['ornithopter'], forces: { 'habbanya-sietch': 2 }, ally: 'guild' },
    guild: { forces: { 'habbanya-ridge-flat:17': 1 } },
  };
  const game = withCards('shipment', factions).until('emperor', 'move');
  expect(game.refusal('emperor', 'move', march('habbanya-sietch:17', 'habbanya-ridge-flat:17', 2))).toBeTruthy();
  game.do('emperor', 'move', { action: 'ornithopter-far' });
  expect([game.state.turn, range(game, 'emperor', 'habbanya-sietch')]).toEqual([2, 3]);
});
