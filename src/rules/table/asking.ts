import {
  type AmountField,
  type Answer,
  ask as askSeat,
  type Branch,
  type ChoiceField,
  type Field,
  type Flow,
  type FreeAction,
  type Menu,
  type Option,
  type Pause,
  type PlaceField,
  type PromptSpec,
  textOf,
  type Zone,
} from '../../engine';
import type { FactionId } from '../ids';
import type { ActionKind, PromptKind } from '../prompts';
import { say } from '../text';

declare module '../../engine/prompt' {
  interface Option {
    /** It costs a Karama or a Nexus card, so no screen chooses it on the player's behalf. */
    spendsCard?: true;
  }
}

export type Spec<Kind = PromptKind> = PromptSpec & { kind: Kind };
type Run = (answer: Answer) => Flow | void;

export function ask(seat: FactionId, prompt: () => Spec, pause?: Pause): Flow<Answer> {
  return askSeat(seat, prompt, pause);
}

export function menu(seat: FactionId, prompt: Spec, run: Run): Menu<FactionId> {
  return { seat, prompt, run };
}

export function freeAction(prompt: Spec<ActionKind>, run: Run, interrupts: Pause = 'between'): FreeAction {
  return { prompt, run, interrupts };
}

export function choice(key: string, label: string, options: Option[], more: Partial<ChoiceField> = {}): ChoiceField {
  return { type: 'choice', key, label, options, ...more };
}

/** The first field of most prompts. Its first open option is the fallback, unless the prompt names another. */
export function actionField(options: Option[]): ChoiceField {
  return choice('action', 'Action', options);
}

export function amountField(
  key: string,
  label: string,
  min: number,
  max: number,
  more: Partial<AmountField> = {},
): AmountField {
  return { type: 'amount', key, label, min, max, ...more };
}

export function spiceField(label: string, min: number, max: number): AmountField {
  return amountField('amount', label, min, max, { of: 'spice' });
}

export function factionField(
  label: string,
  factions: readonly FactionId[],
  branch: (faction: FactionId) => Branch = () => ({}),
): ChoiceField {
  const options = factions.map((id) => ({ id, label: say.faction(id), ...branch(id) }));
  return choice('faction', label, options, { of: 'faction' });
}

export function territoryField(
  key: string,
  label: string,
  territories: readonly string[],
  elsewhere: string,
): PlaceField {
  return { type: 'place', of: 'territory', key, label, zones: [{ places: territories }], elsewhere };
}

/** An option that opens further fields, or that is listed with the reason why it cannot be taken. */
export function offer(id: string, label: string, blocked: string | undefined | false, fields?: () => Field[]): Option {
  if (blocked) return { id, label, blocked };
  return fields ? { id, label, fields: fields() } : { id, label };
}

/** Gathers places that share a key into zones, building each zone's branch once. */
export function zonesOf(
  places: Iterable<string>,
  keyOf: (place: string) => string,
  branchOf: (place: string) => Branch,
): Zone[] {
  const zones = new Map<string, Zone & { places: string[] }>();
  for (const place of places) {
    const key = keyOf(place);
    const zone = zones.get(key);
    if (zone) zone.places.push(place);
    else zones.set(key, { places: [place], ...branchOf(place) });
  }
  return [...zones.values()];
}

export interface YesOrNo extends Omit<Spec, 'fields' | 'fallback'> {
  yes: string;
  no: string;
  /** Why `yes` is not open. */
  blocked?: string | undefined;
  usually?: 'yes' | 'no';
}

export function yesOrNo({ yes, no, blocked, usually = 'no', ...spec }: YesOrNo): Spec {
  const fields = [choice('confirm', 'Decision', [offer('yes', yes, blocked), offer('no', no, undefined)])];
  return { ...spec, fields, fallback: { confirm: blocked ? 'no' : usually } };
}

export function saidYes(answer: Answer): boolean {
  return textOf(answer, 'confirm') === 'yes';
}

export function* confirm(seat: FactionId, question: YesOrNo, pause?: Pause): Flow<boolean> {
  return saidYes(yield* ask(seat, () => yesOrNo(question), pause));
}
