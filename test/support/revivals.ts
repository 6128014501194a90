import { branchOf, buildAnswer, checkAnswer, total } from '../../src/engine';
import { play } from './play';

/** A game at the start of Revival, in which each faction has 20 spice unless its position says otherwise. */
export function reviving(factions, more = {}) {
  const funded = Object.entries(factions).map(([id, own]) => [id, { spice: 20, ...own }]);
  return play({ phase: 'revival', factions: Object.fromEntries(funded), ...more });
}

/** The answer that revives so many ordinary forces, and keeps the faction deciding. */
export function forces(count, more = {}) {
  return { action: 'revive', forces: { normal: count }, then: 'more', ...more };
}

/** The answer that revives a leader, and keeps the faction deciding. */
export function leaderBack(leader, more = {}) {
  return { action: 'revive', leader, then: 'more', ...more };
}

/** The whole price that the seat's prompt shows for an answer. */
export function quoted(game, seat, given) {
  const { fields } = game.game.prompt(seat);
  const { answer } = checkAnswer(fields, given);
  let price = 0;
  buildAnswer(fields, (field) => {
    const value = answer[field.key];
    price += field.type === 'counts' ? field.prices[total(value)] : (branchOf(field, value).price ?? 0);
    return value;
  });
  return price;
}

/** A faction asks for a leader, and the Tleilaxu name a price. */
export function bargain(game, faction, leader, amount) {
  return game.do(faction, 'ask-revival', { leader }).do('tleilaxu', 'price-revival', { reply: 'offer', amount });
}
