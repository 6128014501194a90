// When something can be used, judged from its holder's view alone, so that no reason can tell a secret.
import { isOpen } from '../../engine/answers';
import type { Field, Prompt } from '../../engine/prompt';
import { type CardId, KARAMAS } from '../cards/catalog';
import { type Phase, PHASE_NAMES } from '../ids';
import type { ActionKind } from '../prompts';
import { say } from '../text';
import type { FactionView, SideView, View } from '../view/types';

export interface Holder {
  view: View;
  me: FactionView;
  hand: readonly CardId[];
}

/** Says what is missing, if anything is. It allows nothing: only a prompt does. */
export type Need = (holder: Holder) => string | false;

export interface Timing {
  needs: Need[];
  /** The free action that offers it. */
  action?: ActionKind;
  /** Whether another prompt offers it. */
  offeredBy?(prompt: Prompt): boolean;
  /** Why it is not on offer although no need is known to be missing. */
  otherwise?: string;
}

const listed = new WeakMap<Prompt, string[]>();

function optionsIn(fields: readonly Field[] = [], found = new Set<string>()): Set<string> {
  for (const field of fields) {
    if (field.type === 'place') for (const zone of field.zones.filter(isOpen)) optionsIn(zone.fields, found);
    if (field.type !== 'choice') continue;
    for (const option of field.options.filter(isOpen)) optionsIn(option.fields, found.add(`${field.key}=${option.id}`));
  }
  return found;
}

/** Each open option of a prompt, however deep, as `key=id`. */
export function optionsOf(prompt: Prompt): string[] {
  const options = listed.get(prompt) ?? [...optionsIn(prompt.fields)];
  listed.set(prompt, options);
  return options;
}

/** A prompt with an action whose id starts so. */
export function withAction(start: string): (prompt: Prompt) => boolean {
  return (prompt) => optionsOf(prompt).some((option) => option.startsWith(`action=${start}`));
}

export function inPhase(...phases: Phase[]): Need {
  const named = phases.map((phase) => PHASE_NAMES[phase]);
  const text = named.length > 1 ? `This phase is none of ${say.list(named)}.` : `This is not the ${named[0]} phase.`;
  return ({ view }) => !phases.includes(view.phase) && text;
}

export function mySide({ view: { battle }, me }: Holder): SideView | undefined {
  return battle ? [battle.aggressor, battle.defender].find((side) => side.owners.includes(me.id)) : undefined;
}

export const begun: Need = ({ view }) => view.turn === 0 && 'The first turn has not begun.';
export const afterFirstTurn: Need = ({ view }) => view.turn <= 1 && 'It cannot be used in the first turn.';
export const allied: Need = ({ me }) => !me.ally && 'You have no ally.';
export const inBattle: Need = (holder) => !mySide(holder) && 'You are not fighting a battle now.';
export const beforeReveal: Need = ({ view }) => view.battle?.revealed === true && 'The plans have been revealed.';

export const unsealed: Need = (holder) => {
  const side = mySide(holder);
  return side?.faction === holder.me.id && side.sealed && 'You have sealed your plan.';
};

export const inMyGo: Need = (holder) =>
  inPhase('shipment')(holder) || (holder.view.shipping?.go !== holder.me.id && 'It is not your go.');

export function spice(least: number): Need {
  return ({ me }) =>
    (me.spice ?? 0) < least && (least > 1 ? `You have less than ${say.spice(least)}.` : 'You have no spice.');
}

export const karamaAllowed: Need = ({ view, me }) =>
  (view.pieces.lastingPowers ?? []).some(({ power, faction }) => power === 'kull-wahad' && faction === me.id) &&
  `${say.card('kull-wahad')} bars you from any Karama for the rest of this phase.`;

export function holding(card: CardId): Need {
  return ({ hand }) => !hand.includes(card) && `You do not hold ${say.card(card)}.`;
}

/** What a once-a-game power needs (KARAMA-19). */
export const SPECIAL_KARAMA: Need[] = [
  ({ me }) => me.usedSpecialKarama && 'You have used your once-a-game power.',
  ({ hand }) => !hand.some((card) => KARAMAS.includes(card)) && `You hold no ${say.card('karama')}.`,
  karamaAllowed,
];
