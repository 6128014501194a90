import { areaOf, branchOf } from '../../src/rules';
import { play } from './play';

/** A game at the start of Shipment and Movement. */
export function shipping(factions, more = {}) {
  return play({ phase: 'shipment', factions, ...more });
}

/** The answer that ships so many ordinary forces from reserves. */
export function shipment(to, count, more = {}) {
  return { action: 'ship', to, forces: { normal: count }, ...more };
}

/** The answer that moves so many ordinary forces from one place to another. */
export function march(from, to, count, more = {}) {
  return { action: 'move', from: areaOf(from), to, forces: { [`${from}/normal`]: count }, ...more };
}

/** A game in which the first faction listed is about to move, having shipped nothing. */
export function moving(factions, more = {}) {
  return shipping(factions, more).until(Object.keys(factions)[0], 'move');
}

/** Lets the game run until this faction has had its go, in which it does nothing more. */
export function endGo(game, faction) {
  return game.passWhile(() => {
    const goes = game.state.shipping;
    return goes !== null && (goes.go?.faction === faction || goes.waiting.includes(faction));
  });
}

/** The field of the open move prompt that lists where a group can go from a territory. */
export function destinations(game, faction, from) {
  const origins = branchOf(game.offered(faction, 'move').fields[0], 'move').fields?.[0];
  return origins && branchOf(origins, from).fields?.[0];
}
