// Picks among positions that the bot could reach, by playing out the rest of the turn in worlds that fit its view.
import { bestOf, type Mind, sumOf } from '../heuristics/mind';
import type { Position } from '../heuristics/outlook';
import { Judge } from './judge';
import { MODEL } from './model';
import { Replies, type Whims } from './replies';
import { Sketch } from './sketch';
import { dealHands, enter, imagineWorld, type World } from './worlds';

/** How hard it thinks. All is counted in work, so that a seed repeats. */
export interface Effort {
  worlds: number;
  /** In each round, how many options are left and how often each is played out. */
  rounds: readonly (readonly [options: number, playouts: number])[];
  /** The log-odds of winning that one unit of the usual reckoning counts for. It knows much that a sketch leaves out. */
  trust: number;
  /** The same before the others' replies have been tried, for which the usual reckoning allows. */
  firstTrust: number;
}

export interface Option {
  after: Position;
  /** By the usual reckoning. */
  score: number;
}

/** How many worlds a first look takes. */
const GLANCES = 3;
/** Even a game that looks won or lost is played sensibly. */
const LEAST_SLOPE = 0.06;

export class Search {
  private readonly sketch: Sketch;
  private readonly judge: Judge;
  private readonly replies: Replies;
  private readonly worlds: World[];
  private readonly whims: Whims[] = [];
  /** How fast the bot's share grows with its log-odds. */
  private readonly slope: number;

  constructor(
    mind: Mind,
    private readonly effort: Effort,
  ) {
    this.sketch = new Sketch(mind);
    this.judge = new Judge(this.sketch, MODEL);
    this.replies = new Replies(this.sketch, this.judge);
    this.worlds = Array.from({ length: effort.worlds }, () => imagineWorld(this.sketch, this.judge));
    enter(this.sketch, this.world(0));
    const allies = this.sketch.me.side.members.length;
    const chance = Math.min(1, allies * this.share(GLANCES));
    this.slope = Math.max(LEAST_SLOPE, chance * (1 - chance)) / allies;
  }

  /** A quick estimate, as if nobody else had a go left. */
  glance({ after, score }: Option): number {
    const { sketch, effort } = this;
    enter(sketch, this.world(0));
    return sketch.trying(() => {
      sketch.adopt(after);
      return this.share(GLANCES) + this.slope * effort.firstTrust * score;
    });
  }

  /** Each round drops the worse options. All meet the same worlds and whims, so that luck favours none. */
  best<T extends Option>(options: readonly T[]): T | undefined {
    const { rounds, trust } = this.effort;
    let field = options.map((option) => ({ option, sum: 0, value: 0 }));
    let played = 0;
    for (const [kept, playouts] of this.replies.areAwaited ? rounds : [[options.length, 1] as const]) {
      field = field.slice(0, kept);
      if (field.length <= 1) break;
      for (const each of field) {
        for (let number = played; number < played + playouts; number++) each.sum += this.playOut(each.option, number);
        each.value = each.sum / (played + playouts) + this.slope * trust * each.option.score;
      }
      played += playouts;
      field.sort((a, b) => b.value - a.value);
    }
    return bestOf(field, ({ value }) => value)?.option;
  }

  private world(number: number): World {
    return this.worlds[number % this.worlds.length] as World;
  }

  private playOut({ after }: Option, number: number): number {
    const { sketch, replies } = this;
    enter(sketch, this.world(number));
    const strange = sketch.sites.filter((site) => site.posts.length > 0 && site.postOf(sketch.me).count === 0);
    return sketch.trying(() => {
      sketch.adopt(after);
      if (sketch.me.id !== 'bene-gesserit')
        for (const site of strange) if (site.postOf(sketch.me).count > 0) replies.intrude(site);
      replies.play((this.whims[number] ??= replies.imagineWhims()));
      // Judging costs little beside replying, so the outcome is judged with every hand that has been imagined.
      return this.share(this.worlds.length);
    });
  }

  private share(worlds: number): number {
    const { sketch, judge } = this;
    const shareIn = (world: World): number => {
      dealHands(sketch, world);
      return judge.share(sketch.me);
    };
    return sumOf(this.worlds.slice(0, worlds), shareIn) / worlds;
  }
}
