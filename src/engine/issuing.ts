// From a prompt as a rule writes it to the prompt that a seat is shown.
import { buildAnswer, plainValue } from './answers';
import { copy } from './json';
import type { Answer, Field, Prompt, PromptSpec } from './prompt';
import { isLasting, remembering } from './remember';

export type Issue = (id: string, spec: PromptSpec) => Prompt;

const lastingAnswer = remembering((fields: Field[]) => ({ answer: buildAnswer(fields, plainValue) }));

function plainAnswer(fields: Field[]): Answer | undefined {
  return isLasting(fields) ? copy(lastingAnswer(fields).answer) : buildAnswer(fields, plainValue);
}

export function fallbackOf(spec: PromptSpec, fields = spec.fields): Answer {
  const fallback = spec.fallback ?? plainAnswer(fields);
  if (!fallback) throw new Error(`The prompt "${spec.kind}" has no legal answer.`);
  return fallback;
}

/** Only what is listed here reaches the seat. */
function withDetails(prompt: Prompt, { help, quote, rule, clock, reacting }: PromptSpec): Prompt {
  if (help) prompt.help = help;
  if (quote) prompt.quote = quote;
  if (rule) prompt.rule = rule;
  if (clock) prompt.clock = clock;
  if (reacting) prompt.reacting = reacting;
  return prompt;
}

export function issue(id: string, spec: PromptSpec): Prompt {
  const { kind, title, fields } = spec;
  return withDetails({ id, kind, title, fields, fallback: fallbackOf(spec, fields) }, spec);
}

class LazyPrompt implements Prompt {
  readonly kind: string;
  readonly title: string;
  readonly #spec: PromptSpec;
  #fields?: Field[];
  #fallback?: Answer;

  constructor(
    readonly id: string,
    spec: PromptSpec,
  ) {
    this.kind = spec.kind;
    this.title = spec.title;
    this.#spec = spec;
  }

  get fields(): Field[] {
    return (this.#fields ??= this.#spec.fields);
  }

  get fallback(): Answer {
    return (this.#fallback ??= fallbackOf(this.#spec, this.fields));
  }
}

/** Its fields and fallback are worked out when first read. It holds until the next input, and cannot be copied or sent. */
export function issueLazily(id: string, spec: PromptSpec): Prompt {
  return withDetails(new LazyPrompt(id, spec), spec);
}
