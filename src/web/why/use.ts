import { create } from 'zustand';
import { type CardId, opportunities, type Opportunity, type View } from '../../rules/reference';
import { closeLookup } from '../text/lookup';

/** Whether the menu of free actions is open, and at which kind of action. */
export const useActionMenu = create<{ open: boolean; kind?: string }>(() => ({ open: false }));

export function showActions(kind?: string): void {
  useActionMenu.setState({ open: true, kind });
}

export function hideActions(): void {
  useActionMenu.setState({ open: false, kind: undefined });
}

const known = new WeakMap<View, Opportunity[]>();

/** A replay's view has no prompts, not even for standing orders, and nothing in it can be used. */
export function opportunitiesIn(view: View): Opportunity[] {
  const all = known.get(view) ?? (view.actions.length > 0 ? opportunities(view) : []);
  known.set(view, all);
  return all;
}

/** Those that can be taken come first. */
export function usesOfCard(view: View, card: CardId): Opportunity[] {
  const uses = opportunitiesIn(view).filter(({ cards }) => cards.includes(card));
  return uses.toSorted((a, b) => Number(b.offer !== null) - Number(a.offer !== null));
}

/** Leads to the free action's form, or uncovers the decision in which it is offered. */
export function takeUp(view: View, { offer }: Opportunity): void {
  closeLookup();
  if (offer && offer.id !== view.prompt?.id) showActions(offer.kind);
  else hideActions();
}
