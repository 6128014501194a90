import { type BotLevel, decide, wantsToAct } from '../../src/bots';
import { type FactionId, type Scenario, scenario } from '../../src/rules';
import { Play } from '../support/play';

/** A scenario in which any seat can be handed to a bot. */
export class BotPlay extends Play {
  /** Each bot's input, as `faction:kind`. */
  readonly made: string[] = [];
  level: BotLevel = 'medium';

  /** What the bot would do now, without doing it. */
  wish(seat: FactionId, seed = 'bot', level = this.level) {
    const view = this.view(seat);
    const { prompt, answer } = decide(level, view, seed);
    return { kind: [view.prompt, ...view.actions].find((each) => each?.id === prompt)!.kind, answer };
  }

  /** The answers that the bot would give under a few seeds. */
  wishes(seat: FactionId) {
    return ['a', 'b', 'c', 'd', 'e'].map((seed) => this.wish(seat, seed).answer);
  }

  bot(seat: FactionId) {
    const { kind, answer } = this.wish(seat, `bot-${this.made.length}`);
    this.made.push(`${seat}:${kind}`);
    return this.do(seat, kind, answer);
  }

  /** Bots play these seats, and the others give their fallbacks, while the condition holds. */
  botsWhile(seats: FactionId[], unfinished: () => boolean) {
    while (!this.game.result && unfinished()) {
      if (this.made.length > 200) throw new Error(`The bots are going round in circles: ${this.made.slice(-9)}.`);
      const seat = seats.find((each) => wantsToAct(this.view(each)));
      if (seat) this.bot(seat);
      else this.pass(this.game.waiting[0]!);
    }
    return this;
  }

  /** The same, to the end of this phase. */
  finishPhase(...seats: FactionId[]) {
    const { turn, phase } = this.state;
    return this.botsWhile(seats, () => this.state.turn === turn && this.state.phase === phase);
  }

  /** The log as one text, with what this seat alone may read. */
  story(seat: FactionId | null = null) {
    return this.log(seat).join('\n');
  }
}

export function table(described: Scenario, level: BotLevel = 'medium') {
  return Object.assign(new BotPlay(scenario(described)), { level });
}
