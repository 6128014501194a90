/** What an option or a zone tells the player, and what else it asks once chosen. */
export interface Branch {
  hint?: string;
  /** What choosing it costs, on top of any price in its further fields. */
  price?: number;
  /** Why it cannot be taken. It is listed only so that a player who looks for it learns the reason. */
  blocked?: string;
  /** It is legal but plainly harms the player, who should confirm it. */
  warning?: string;
  fields?: Field[];
}

export interface Option extends Branch {
  id: string;
  label: string;
}

export interface Zone extends Branch {
  places: readonly string[];
}

interface Labelled {
  /** Where the value goes in the answer. Keys are unique along any one path through the fields. */
  key: string;
  label: string;
}

export interface ChoiceField extends Labelled {
  type: 'choice';
  /** What the option ids name, so that they can be drawn. The id `none` may stand beside them. */
  of?: 'faction' | 'leader' | 'card' | 'territory' | 'number';
  options: Option[];
  initial?: string;
}

export interface AmountField extends Labelled {
  type: 'amount';
  of?: 'spice';
  min: number;
  max: number;
  initial?: number;
}

export interface Group {
  id: string;
  label: string;
  max: number;
}

/** So many from each group, with the total between `min` and `max`. */
export interface CountsField extends Labelled {
  type: 'counts';
  of: 'forces' | 'cards';
  groups: Group[];
  min: number;
  max: number;
  /** The price of each possible total, indexed by that total. */
  prices?: number[];
  initial?: Counts;
}

export interface PlaceField extends Labelled {
  type: 'place';
  of: 'place' | 'territory';
  zones: Zone[];
  /** Why a place in no zone cannot be chosen. */
  elsewhere?: string;
  /** The way to each place, start and end included. */
  routes?: Record<string, string[]>;
}

export interface TextField extends Labelled {
  type: 'text';
  min: number;
  max: number;
}

/** Terms joined by AND and OR. Its value is a shape, such as "1 and (2 or 3)", which opens `term` once for each number. */
export interface FormulaField extends Labelled {
  type: 'formula';
  term: Field[];
  most: { terms: number; parts: number; levels: number };
  initial: string;
}

export type Field = ChoiceField | AmountField | CountsField | PlaceField | TextField | FormulaField;

export type Counts = Record<string, number>;
export type Value = string | number | Counts;
/** One flat record, however deep the fields nest. A field with an `initial` or a single legal value may be left out. */
export type Answer = Record<string, Value>;

/** A time limit, after which the host answers with the fallback. Prompts with the same key share one clock. */
export interface Clock {
  key: string;
  seconds: number;
}

/** Marks a chance to react. Under `mute` the seat does not want to be disturbed; under `stop` it holds the clock. */
export interface Reacting {
  topics: string[];
  stance: 'ask' | 'mute' | 'stop';
}

export interface Prompt {
  /** Changes each time this seat answers a prompt of this kind, and tells nothing of other seats. */
  id: string;
  kind: string;
  title: string;
  help?: string;
  /** A player's own words, to be shown as they are. */
  quote?: string;
  rule?: string;
  fields: Field[];
  fallback: Answer;
  clock?: Clock;
  reacting?: Reacting;
  /** On a free action: another seat is waiting to hear from this one. */
  awaited?: boolean;
}

/** A prompt as a rule writes it. The fallback defaults to each field's initial or first legal value. */
export interface PromptSpec extends Omit<Prompt, 'id' | 'fallback' | 'awaited'> {
  fallback?: Answer;
  /** Ask even when there is one legal answer, because skipping the seat would give a secret away. */
  discreet?: boolean;
  /** An answer that the seat entered ahead of this moment. */
  standing?: Answer;
  /** Something public that it is about. It joins the id, so that a late answer cannot land on the next subject. */
  subject?: string;
  /** Why an answer is illegal although each field fits. What it tests must also be in the seat's view. */
  check?(answer: Answer): string | undefined;
  /** No answer to it can break a promise, so none is tried out first. */
  harmless?: true;
}

export interface Input<Seat extends string = string> {
  seat: Seat;
  /** The id of the seat's prompt or of one of its free actions. */
  prompt: string;
  answer: Answer;
}
