// Holds seats to their word. An input of a bound seat is first tried on a copy of the game, so no rule has to check.
import { branchOf, buildAnswer, checkAnswer, fill, openValues, plainValue } from './answers';
import type { Machine } from './machine';
import type { Answer, Field, Input, Prompt, Value } from './prompt';

/** The rules' side of it. */
export interface Keeper<Seat extends string> {
  /** Whether the seat has a promise open. This must be cheap. */
  binds(seat: Seat): boolean;
  /** Makes this copy of the game a trial for the seat. Gives what to ask afterwards: why each lost promise is lost. */
  beginTrial(seat: Seat): () => string[];
  /** What a plan that keeps its promises would do next, by the kind of prompt or free action. */
  suggestions(seat: Seat, open: readonly Prompt[]): { kind: string; answer: Answer }[];
}

export interface Copy<Seat extends string> {
  machine: Machine<Seat>;
  keeper: Keeper<Seat>;
}

const MOST_ALTERNATIVES = 40;

function someValues(field: Field): (Value | undefined)[] {
  if (field.type === 'amount') return [field.min, field.max];
  if (field.type !== 'counts') return field.type === 'choice' || field.type === 'place' ? openValues(field) : [];
  return [fill(field, field.min), fill({ ...field, groups: field.groups.toReversed() }, field.min)].concat(
    field.groups.map((first) =>
      fill({ ...field, groups: [first, ...field.groups.filter((g) => g !== first)] }, field.min),
    ),
    fill(field, field.max),
  );
}

/** Legal answers that differ from the plainest in one choice and in what that opens, the shallowest first. */
function alternatives(fields: readonly Field[]): Answer[] {
  const found = new Map<string, Answer>();
  const queue: [readonly Field[], Answer][] = [[fields, {}]];
  for (const [level, chosen] of queue) {
    for (const field of level) {
      for (const value of someValues(field)) {
        if (found.size >= MOST_ALTERNATIVES) return [...found.values()];
        const wish: Answer = { ...chosen, [field.key]: value as Value };
        const answer = buildAnswer(fields, (each) => wish[each.key] ?? plainValue(each));
        if (answer && checkAnswer(fields, answer).ok) found.set(JSON.stringify(answer), answer);
        queue.push([branchOf(field, value)?.fields ?? [], wish]);
      }
    }
  }
  return [...found.values()];
}

/** What a bound seat may do at one moment of the game. */
export class Vetting<Seat extends string> {
  private readonly losses = new Map<string, string[]>();
  private readonly idle = new Set<string>();
  private best: Input<Seat> | null | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly game: Copy<Seat>,
    private readonly copyGame: () => Copy<Seat>,
  ) {}

  /** Why the input is refused: it loses a promise that another choice would keep. */
  objection(input: Input<Seat>): string | undefined {
    if (!this.game.machine.isVetted(input)) return undefined;
    const lost = this.lostBy(input);
    if (lost.length === 0) return undefined;
    const otherwise = this.lostBy(input.prompt === this.game.machine.prompt(this.seat)?.id ? this.keeping() : null);
    return lost.length > otherwise.length ? lost.find((each) => !otherwise.includes(each)) : undefined;
  }

  /** The input that loses fewest promises, if the seat has a prompt: its fallback where that will do. */
  keeping(): Input<Seat> | null {
    if (this.best !== undefined) return this.best;
    const prompt = this.game.machine.prompt(this.seat);
    return (this.best = prompt && this.leastLoss(prompt));
  }

  /** It has a decision, and every choice that is known loses a promise. */
  get cornered(): boolean {
    const input = this.keeping();
    return input !== null && this.lostBy(input).length > 0;
  }

  /** The input that loses fewest promises, for a free action that another seat waits for. */
  keepingAnswer(action: Prompt): Answer {
    const allowed = (answer: Answer): boolean => !this.objection({ seat: this.seat, prompt: action.id, answer });
    return [action.fallback, ...alternatives(action.fields)].find(allowed) ?? action.fallback;
  }

  private *candidates(prompt: Prompt): Generator<Input<Seat>> {
    const { seat, game } = this;
    const open = [prompt, ...game.machine.actions(seat)];
    for (const { kind, answer } of game.keeper.suggestions(seat, open)) {
      const target = open.find((each) => each.kind === kind);
      const input = target && checkAnswer(target.fields, answer).ok && { seat, prompt: target.id, answer };
      // The prompt's answers are measured against the best of these, so it must not be one that is refused itself.
      if (input && (target === prompt || !this.objection(input))) yield input;
    }
    for (const answer of alternatives(prompt.fields)) yield { seat, prompt: prompt.id, answer };
  }

  private leastLoss(prompt: Prompt): Input<Seat> {
    let best: Input<Seat> = { seat: this.seat, prompt: prompt.id, answer: prompt.fallback };
    // Nobody is made to react.
    if (prompt.reacting || !this.game.machine.isVetted(best) || this.lostBy(best).length === 0) return best;
    for (const input of this.candidates(prompt)) {
      if (this.lostBy(input).length < this.lostBy(best).length && !this.isIdle(input)) best = input;
      if (this.lostBy(best).length === 0) break;
    }
    return best;
  }

  /** An input that leads back to the same rest loses nothing, and as the only one allowed it would hang the game. */
  private isIdle(input: Input<Seat>): boolean {
    return this.idle.has(JSON.stringify(input));
  }

  /** Null is doing nothing. */
  private lostBy(input: Input<Seat> | null): string[] {
    const key = JSON.stringify(input);
    const lost = this.losses.get(key) ?? this.tryOut(input);
    this.losses.set(key, lost);
    return lost;
  }

  /** An action that asks its seat for more is judged by the best way to finish it. */
  private tryOut(input: Input<Seat> | null): string[] {
    const trial = (followUp?: Answer): { lost: string[]; asked: readonly Field[] | undefined } => {
      const { machine, keeper } = this.copyGame();
      const lost = keeper.beginTrial(this.seat);
      const before = !followUp && machine.position;
      const asked = machine.playOut(this.seat, input, followUp);
      if (before && !asked && before === machine.position) this.idle.add(JSON.stringify(input));
      return { lost: lost(), asked };
    };
    const first = trial();
    let { lost } = first;
    for (const answer of lost.length > 0 && first.asked ? alternatives(first.asked) : []) {
      const other = trial(answer).lost;
      if (other.length < lost.length) lost = other;
      if (lost.length === 0) break;
    }
    return lost;
  }
}
