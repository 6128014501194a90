import type { Phase } from '../rules/reference';

/** For the first game, which is a Basic one as the Atreides. */
export const HINTS: Record<Phase, string> = {
  setup: 'A strong enemy leader makes the best traitor. Whenever you are unsure, tap Suggest.',
  storm: 'The storm kills on open sand. The first one lands anywhere, and later ones move 2 to 6 sectors.',
  blow: 'New spice is an orange heap on the map. A worm strikes where the last blow was.',
  charity: 'Anyone with 0 or 1 spice may be topped up to 2.',
  bidding: 'Only you see the card. Buy a weapon or a defense, but keep some spice for shipping.',
  revival: 'Up to three dead forces return to your reserves, and your first two are free.',
  shipment: 'Ship once, then move once. Go for an empty stronghold or for spice, and keep a guard at home.',
  battle: 'Dial plus leader wins. The winner loses what it dials, and the loser everything there.',
  collection: 'Forces on spice gather 2 each, or 3 if you are in Arrakeen or Carthag.',
  mentat: 'Three strongholds win now. After the fifth turn of this game, the most strongholds win.',
};
