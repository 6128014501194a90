import { type Answer, Refusal } from '../../src/engine';
import {
  areaOf,
  checkInvariants,
  checkSaving,
  type FactionId,
  type Game,
  type GameEvent,
  isPlace,
  logFor,
  type Phase,
  PHASES,
  plainText,
  type Scenario,
  scenario,
} from '../../src/rules';
import { noteExample, RECORDING } from './examples';

/** Plays a scenario through its real prompts, as its players would, checking the invariants after every input. */
export class Play {
  readonly events: GameEvent[];

  constructor(readonly game: Game) {
    this.events = [...game.opening];
    checkInvariants(game);
  }

  get state() {
    return this.game.state;
  }

  /** Each open prompt, as `faction:kind`. */
  get asked() {
    return this.game.waiting.map((seat) => `${seat}:${this.game.prompt(seat)!.kind}`);
  }

  view(seat: FactionId | null) {
    return this.game.view(seat);
  }

  /** The seat's prompt or free action of this kind, if it has one. */
  offered(seat: FactionId, kind: string) {
    return [this.game.prompt(seat), ...this.game.actions(seat)].find((each) => each?.kind === kind) ?? undefined;
  }

  /** Answers a prompt or takes a free action. Throws if the seat has none of that kind, or the answer is refused. */
  do(seat: FactionId, kind: string, answer: Answer = {}) {
    const prompt = this.idOf(seat, kind);
    if (RECORDING) noteExample(this.game, seat, this.offered(seat, kind)!, answer);
    this.events.push(...this.game.submit({ seat, prompt, answer }));
    // The checks take most of the time, and a recording has no need of them.
    if (RECORDING) return this;
    checkInvariants(this.game);
    if (!this.game.atRest) checkSaving(this.game);
    return this;
  }

  /** Why the answer is refused. Throws if it is accepted, or if refusing it changed anything. */
  refusal(seat: FactionId, kind: string, answer: Answer) {
    const before = JSON.stringify(this.state);
    try {
      this.game.submit({ seat, prompt: this.idOf(seat, kind), answer });
    } catch (error) {
      if (!(error instanceof Refusal) || !['illegal', 'promised'].includes(error.code)) throw error;
      if (JSON.stringify(this.state) !== before) throw new Error('A refused answer changed the game.');
      return plainText(error.message);
    }
    throw new Error(`${seat} were allowed to answer ${kind} with ${JSON.stringify(answer)}.`);
  }

  /** Gives these seats' fallback answers; by default, those of all who are asked now. */
  pass(...seats: FactionId[]) {
    for (const seat of seats.length > 0 ? seats : this.game.waiting) {
      const prompt = this.game.prompt(seat);
      if (!prompt) throw new Error(`${seat} have nothing to decide. Asked: ${this.asked}.`);
      this.do(seat, prompt.kind, prompt.fallback);
    }
    return this;
  }

  /** Gives fallback answers, one at a time, until the condition holds. */
  passWhile(unfinished: () => boolean) {
    while (unfinished()) {
      if (this.game.result) throw new Error('The game ended first.');
      this.pass(this.game.waiting[0]!);
    }
    return this;
  }

  /** Gives fallback answers until this seat has a prompt of this kind. */
  until(seat: FactionId, kind: string) {
    return this.passWhile(() => this.game.prompt(seat)?.kind !== kind);
  }

  /** Gives fallback answers until the game is over or has reached the phase, by default the next time that it comes. */
  reach(phase: Phase, turn = this.state.turn + (PHASES.indexOf(phase) > PHASES.indexOf(this.state.phase) ? 0 : 1)) {
    const moment = (atTurn: number, atPhase: Phase) => atTurn * PHASES.length + PHASES.indexOf(atPhase);
    return this.passWhile(() => !this.game.result && moment(this.state.turn, this.state.phase) < moment(turn, phase));
  }

  of(faction: FactionId) {
    return this.state.factions[faction]!;
  }

  spice(faction: FactionId) {
    return this.of(faction).spice;
  }

  hand(faction: FactionId) {
    return this.of(faction).hand.toSorted();
  }

  /** The faction's stacks in a place or a territory. */
  stacks(faction: FactionId, where: string) {
    return this.state.stacks.filter(
      (stack) => stack.faction === faction && (isPlace(where) ? stack.place : areaOf(stack.place)) === where,
    );
  }

  /** How many forces the faction has in a place, a territory, `reserves` or `tanks`. */
  forces(faction: FactionId, where: string) {
    const groups = where === 'reserves' || where === 'tanks' ? [this.of(faction)[where]] : this.stacks(faction, where);
    return groups.reduce((sum, each) => sum + each.normal + each.elite, 0);
  }

  /** The log as this seat reads it, in plain sentences. */
  log(seat: FactionId | null = null) {
    return logFor(this.events, seat).map((line) => plainText(line.text));
  }

  private idOf(seat: FactionId, kind: string) {
    const prompt = this.offered(seat, kind);
    if (!prompt)
      throw new Error(
        `${seat} have no "${kind}" in turn ${this.state.turn}, ${this.state.phase}. Asked: ${this.asked}.`,
      );
    return prompt.id;
  }
}

export function play(described: Scenario) {
  return new Play(scenario(described));
}
