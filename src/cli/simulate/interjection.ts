import { interjectAtRandom } from '../../bots';
import { type Draw, pick } from '../../engine';
import type { FactionId, Game, GameInput } from '../../rules';

/** Before one input in this many, a seat gets the chance to act out of turn. */
const ODDS = 12;

/** Now and then, a free action of one of these seats while nobody waits for it, as people take them. */
export function interjection(game: Game, seats: readonly FactionId[], draw: Draw): GameInput | undefined {
  if (seats.length === 0 || draw(ODDS) > 0) return undefined;
  const seat = pick(draw, seats);
  // A promise could refuse it, and a seat without a prompt has no fallback to play instead.
  if (game.prompt(seat) || game.isBound(seat)) return undefined;
  const decision = interjectAtRandom(game.glance(seat), draw);
  return decision && { seat, ...decision };
}
