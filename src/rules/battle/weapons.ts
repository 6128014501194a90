// What weapons do against defenses.
import { type CardId, CARDS, type Harm } from '../cards/catalog';
import type { Plan } from './types';

/** Whether the card in a weapon slot kills a leader whom these defenses guard (BATTLE-18, IXCARD-3). */
export function kills(weapon: CardId | null, ...defenses: (CardId | null)[]): boolean {
  if (!weapon) return false;
  const { harms, stoppedBy } = CARDS[weapon];
  if (!harms) return false;
  const guards = defenses.filter((defense) => defense !== null);
  if (stoppedBy) return !guards.some((guard) => stoppedBy.includes(guard));
  return !harms.every((harm) => guards.some((guard) => CARDS[guard].harms?.includes(harm)));
}

/** Whether a weapon deals this harm, or a defense stops it. */
export function hasHarm(card: CardId | null, harm: Harm): boolean {
  return card !== null && (CARDS[card].harms?.includes(harm) ?? false);
}

export function worthlessCards({ weapon, defense }: Plan): CardId[] {
  return [weapon, defense].filter((card) => card !== null).filter((card) => CARDS[card].type === 'worthless');
}

/** BATTLE-30. */
export function explodes(cards: readonly (CardId | null)[]): boolean {
  return cards.includes('lasgun') && cards.some((card) => card && CARDS[card].isShield);
}

/** The card that the plan's weapon slot acts as. */
export function weaponPlayed({ weapon, copiedWeapon, carriesWeapon }: Plan): CardId | null {
  return carriesWeapon ? null : (copiedWeapon ?? weapon);
}

/** The same, unless its player left it unused. */
export function weaponUsed(plan: Plan): CardId | null {
  return plan.usesWeapon === false ? null : weaponPlayed(plan);
}

/** The plan, with a weapon that copies the opposing one having taken its copy (RCARD-16, RCARD-17). */
export function mirrored(plan: Plan, opposing: Plan): Plan {
  const [own, theirs] = [weaponPlayed(plan), weaponPlayed(opposing)];
  return own && CARDS[own].copiesWeapon && theirs && CARDS[theirs].harms ? { ...plan, copiedWeapon: theirs } : plan;
}

/** The cards in the plan's slots that are there for an effect of their own (ECARD-2). */
export function tacticsOf(plan: Plan): CardId[] {
  return [weaponPlayed(plan), plan.defense].filter(
    (card): card is CardId => card !== null && CARDS[card].tactic === true,
  );
}

/** The weapon in these plans under which the undialed forces decide (RCARD-42). */
export function burner(...plans: Plan[]): CardId | null {
  for (const plan of plans) {
    const weapon = weaponPlayed(plan);
    if (weapon && CARDS[weapon].countsUndialed) return weapon;
  }
  return null;
}

/** The card that the plan's defense acts as. */
export function defenseUsed({ defense, copiedDefense }: Plan): CardId | null {
  return copiedDefense ?? defense;
}

/** The weapon that kills the leader of `own`, which may be its own. */
export function fatalWeapon(own: Plan, opposing: Plan, guards: readonly CardId[] = []): CardId | null {
  const [theirs, ours] = [weaponUsed(opposing), weaponUsed(own)];
  const isFatal = (weapon: CardId | null): boolean => kills(weapon, defenseUsed(own), ...guards);
  if (isFatal(theirs)) return theirs;
  return ours && CARDS[ours].strikesBoth && isFatal(ours) ? ours : null;
}

/** The weapon in these plans that keeps leaders from counting and from being paid for (IXCARD-10, IXCARD-11). */
export function silencer(...plans: Plan[]): CardId | null {
  for (const plan of plans) {
    const weapon = weaponUsed(plan);
    if (weapon && CARDS[weapon].silencesLeaders) return weapon;
  }
  return null;
}
