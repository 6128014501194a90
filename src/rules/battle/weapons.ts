// What weapons do against defenses.
import { type CardId, CARDS } from '../cards/catalog';
import type { Plan } from './types';

/** Whether the card in a weapon slot kills a leader who has that card in the defense slot (BATTLE-18, IXCARD-3). */
export function kills(weapon: CardId | null, defense: CardId | null): boolean {
  if (!weapon) return false;
  const { harms, stoppedBy } = CARDS[weapon];
  if (!harms) return false;
  if (!defense) return true;
  return stoppedBy ? !stoppedBy.includes(defense) : !harms.every((harm) => CARDS[defense].harms?.includes(harm));
}

/** BATTLE-30. */
export function explodes(cards: readonly (CardId | null)[]): boolean {
  return cards.includes('lasgun') && cards.some((card) => card && CARDS[card].isShield);
}

/** The plan's weapon, unless its player left it unused. */
export function weaponUsed({ weapon, usesWeapon }: Plan): CardId | null {
  return usesWeapon === false ? null : weapon;
}

/** The weapon that kills the leader of `own`, which may be its own. */
export function fatalWeapon(own: Plan, opposing: Plan): CardId | null {
  const [theirs, ours] = [weaponUsed(opposing), weaponUsed(own)];
  if (kills(theirs, own.defense)) return theirs;
  return ours && CARDS[ours].strikesBoth && kills(ours, own.defense) ? ours : null;
}

/** The weapon in these plans that keeps leaders from counting and from being paid for (IXCARD-10, IXCARD-11). */
export function silencer(...plans: Plan[]): CardId | null {
  return plans.map(weaponUsed).find((weapon) => weapon && CARDS[weapon].silencesLeaders) ?? null;
}
