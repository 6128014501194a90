// Bots under Truthtrance promises, and the check that no release was a player's own doing.
import { type Decision, keepPromises } from '../../bots';
import { Refusal } from '../../engine';
import { type FactionId, Game, type GameEvent, type GameInput } from '../../rules';

function released(game: Game, seat: FactionId): number {
  return game.state.memory.vows?.filter(({ by, standing }) => by === seat && standing === 'released').length ?? 0;
}

/** The storm and reactions are no way to keep a promise (TRUTH-21, TRUTH-30). */
function isOwnChoice(game: Game, { seat, prompt }: GameInput): boolean {
  const own = game.prompt(seat);
  return game.atRest && own !== null && (own.id !== prompt || own.kind !== 'storm-dial');
}

function submitChecked(game: Game, input: GameInput): GameEvent[] {
  const { seat } = input;
  const [saved, before, other] = [game.save(), released(game, seat), isOwnChoice(game, input) && game.fallback(seat)];
  const events = game.submit(input);
  if (!other || released(game, seat) <= before) return events;
  const otherwise = Game.load(saved);
  otherwise.submit(other);
  if (released(otherwise, seat) < released(game, seat))
    throw new Error(`${seat} were released from a promise by their own choice.`);
  return events;
}

/** Plays a bound bot's decision, or what keeps its promises if that is refused. */
export function submitBound(game: Game, seat: FactionId, decision: Decision, check: boolean): GameEvent[] {
  const submit = (each: Decision): GameEvent[] =>
    check ? submitChecked(game, { seat, ...each }) : game.submit({ seat, ...each });
  try {
    return submit(decision);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'promised') throw error;
    return submit(keepPromises(game.glance(seat)));
  }
}
