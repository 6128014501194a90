import { type Draw, shuffled } from '../../../src/engine';
import { FACTION_IDS, type FactionId } from '../../../src/rules/ids';
import type { State } from '../../../src/rules/table/state';

/** Deals the others' Nexus cards again, from all that the observer has not seen. */
export default function disguise({ memory }: State, observer: FactionId | null, draw: Draw) {
  const { nexusHands: hands = {}, nexusDiscards: discards = [] } = memory;
  const seen = [observer && hands[observer], ...discards.map(({ card, played }) => played && card)];
  const unseen = shuffled(
    draw,
    FACTION_IDS.filter((card) => !seen.includes(card)),
  );
  const holders = (Object.keys(hands) as FactionId[]).filter((holder) => holder !== observer);
  if (holders.length === 0) return;
  for (const holder of holders) hands[holder] = unseen.pop()!;
  for (const each of discards) if (!each.played) each.card = unseen.pop()!;
  memory.nexusDeck = unseen;
}
