// What each Spice card says.
import { territory, type TerritoryId } from './board/board';
import { DISCOVERY_CARDS, DISCOVERY_SPICE, GREAT_MAKER } from './modules/discoveries/catalog';
import { SANDTROUT, type SpiceCard, WORM } from './table/state';

export interface PrintedBlow {
  territory: TerritoryId;
  sector: number;
  amount: number;
}

export function isWorm(card: SpiceCard): boolean {
  return card === WORM || card === GREAT_MAKER;
}

/** The blow on a territory card. Other cards have none. */
export function blowOf(card: SpiceCard): PrintedBlow | undefined {
  if (isWorm(card) || card === SANDTROUT) return undefined;
  const discovery = DISCOVERY_CARDS[card];
  const { id, spiceBlow } = territory(discovery?.territory ?? card);
  return (
    spiceBlow && { territory: id, sector: spiceBlow.sector, amount: discovery ? DISCOVERY_SPICE : spiceBlow.amount }
  );
}
