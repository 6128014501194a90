// How the bot counts forces that a No-Field token hides.
import { type FactionId, type SideView, size, type Stack } from '../../rules/reference';
import type { Mind } from './mind';

/** Whoever ships tokens for strength alternates the 3 and the 5, and seldom bluffs with the 0. */
export const USUAL_TOKEN = 3;

/** A stack in which `veiled` of the ordinary forces stand for a token. */
export interface Unveiled extends Stack {
  veiled?: number;
}

/** What a faction's face-down token would bring, as far as the bot knows. */
export function likelyYield(mind: Mind, faction: FactionId): number {
  return Math.min(mind.view.pieces.noField?.value ?? USUAL_TOKEN, mind.faction(faction).reserves.normal);
}

/** The same seat, with any token counted as its forces. An empty one still holds its ground as one force. */
export function unveiled(mind: Mind): Mind {
  const token = mind.view.stacks.find((stack) => stack.noField);
  if (!token) return mind;
  const brought = likelyYield(mind, token.faction);
  const veiled = Math.max(1, brought);
  const opened: Unveiled = { ...token, normal: token.normal - 1 + veiled, veiled };
  return mind.supposing({
    stacks: mind.view.stacks.map((stack) => (stack === token ? opened : stack)),
    factions: mind.view.factions.map((each) =>
      each.id === token.faction
        ? { ...each, reserves: { ...each.reserves, normal: size(each.reserves) - brought } }
        : each,
    ),
  });
}

/** An opposing side with the forces that its token is likely to bring, of which the view shows only one. */
export function withHiddenForces(mind: Mind, side: SideView, area: string): SideView {
  const token = mind.stacksIn(area).find((stack) => stack.noField && mind.sideOf(side.faction).includes(stack.faction));
  if (!token) return side;
  const more = likelyYield(mind, token.faction) - 1;
  return {
    ...side,
    troops: side.troops.map((troop, at) => (at === 0 ? { ...troop, count: troop.count + more } : troop)),
  };
}
