// What changes when the game is about to be won by default.
import type { FactionId, View } from '../../rules/reference';
import type { Mind } from './mind';

/** Multipliers of the usual worths. */
interface Endgame {
  ground: number;
  dread: number;
  eagerness: number;
}

const USUAL: Endgame = { ground: 1, dread: 1, eagerness: 1 };

/** The faction that the bot expects to win, with its ally, if the game runs out. */
export function heirOf({ setup }: Pick<View, 'setup'>): FactionId | undefined {
  if (setup.options['no-guild-victory']) return undefined;
  return (['guild', 'fremen'] as const).find((id) => setup.seats.some(({ faction }) => faction === id));
}

function reckon(mind: Mind): Endgame {
  const heir = heirOf(mind.view);
  if (!heir) return USUAL;
  const { lastGround, lastDread, heirDread, heirEagerness } = mind.weights;
  return mind.isFriend(heir)
    ? { ground: lastGround, dread: heirDread, eagerness: heirEagerness }
    : { ground: lastGround, dread: lastDread, eagerness: 1 };
}

export function endgame(mind: Mind): Endgame {
  return mind.isLastTurn ? mind.once(reckon) : USUAL;
}
