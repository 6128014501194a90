// What changes because the game can be won by default.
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

/** The chance that the game goes on for one more turn. Six bots finish about one turn in seven. */
const LASTING = 0.85;
/** The turns that are left when the usual worths hold for those who would not inherit. */
const USUALLY_LEFT = 5;
const SIDES = 3;

/** The chance of each side but the heir's to win a game that has so many turns after this one. */
function outsiderChance(turnsLeft: number): number {
  return (1 - LASTING ** turnsLeft) / SIDES;
}

/** Against forces and spice, a victory now matters more to a side that is unlikely to win later, and a defeat to one that is likely. */
function ahead(mind: Mind, isHeir: boolean): Endgame {
  const [outsider, usual] = [outsiderChance(mind.view.finalTurn - mind.view.turn), outsiderChance(USUALLY_LEFT)];
  const chance = isHeir ? 1 - (SIDES - 1) * outsider : outsider;
  const { foresight } = mind.weights;
  return { ground: 1, dread: ((1 - usual) / (1 - chance)) ** foresight, eagerness: (usual / chance) ** foresight };
}

function reckon(mind: Mind): Endgame {
  const heir = heirOf(mind.view);
  if (!heir) return USUAL;
  if (!mind.isLastTurn) return ahead(mind, mind.isFriend(heir));
  const { lastGround, lastDread, heirDread, heirEagerness } = mind.weights;
  return mind.isFriend(heir)
    ? { ground: lastGround, dread: heirDread, eagerness: heirEagerness }
    : { ground: lastGround, dread: lastDread, eagerness: 1 };
}

export function endgame(mind: Mind): Endgame {
  return mind.isLastTurn || mind.weights.foresight > 0 ? mind.once(reckon) : USUAL;
}
