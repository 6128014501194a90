import { type AreaId, areaOf, type PlaceId, size, type Stack } from '../../rules/reference';
import { hasSkill, holdsCity, isPrize, placesInReach, reachOf } from './geography';
import { type Draft, drafted } from './marches';
import type { Mind } from './mind';
import type { Outlook, Position } from './outlook';

interface Step {
  from: PlaceId;
  to: PlaceId;
  drafts: readonly Draft[];
  count: number;
}

interface Ranked {
  step: Step;
  from: AreaId;
  into: AreaId;
  rank: number;
}

/** Plans ahead for a move whose prompt is not open yet. */
export class NextMove {
  /** By start, and then by range. */
  private readonly reaches = new Map<PlaceId, PlaceId[][]>();
  private readonly planetologist: boolean;
  private ranking?: { position: Position; steps: Ranked[] };

  constructor(
    private readonly mind: Mind,
    private readonly outlook: Outlook,
  ) {
    this.planetologist = hasSkill(mind, 'planetologist');
  }

  /** The score after the best move towards a prize, or after none. A card may give `extra` range. */
  score(position: Position, extra = 0): number {
    let best = this.outlook.score(position);
    for (const step of this.steps(position, extra)) best = Math.max(best, this.after(position, step));
    return best;
  }

  /** Where each move towards a prize would leave the bot. */
  positions(position: Position): Position[] {
    return this.steps(position, 0).map(({ drafts, to, count }) => drafted(this.mind, position, drafts, to, count));
  }

  /**
   * `score` for a position that a shipment has made of `before`. A move that keeps clear of the shipment is much as
   * good as it was, so only the best few to each place are tried again.
   */
  following(before: Position, position: Position, landed: number): number {
    const flying = holdsCity(position.stacks);
    if (flying !== holdsCity(before.stacks)) return this.score(position);
    const changed = [
      ...position.stacks.filter((stack) => !before.stacks.includes(stack)),
      ...before.stacks.filter((stack) => !position.stacks.includes(stack)),
    ].map(({ place }) => areaOf(place));
    let best = landed;
    for (const stack of position.stacks) {
      if (!changed.includes(areaOf(stack.place))) continue;
      for (const step of this.stepsOf(stack, flying, 0)) best = Math.max(best, this.after(position, step));
    }
    for (const { step, from, into, rank } of this.ranked(before)) {
      if (changed.includes(from) || (rank >= this.mind.weights.movesRetried && !changed.includes(into))) continue;
      best = Math.max(best, this.after(position, step));
    }
    return best;
  }

  /** Every move from a position, with its rank among those to the same place. */
  private ranked(position: Position): Ranked[] {
    if (this.ranking?.position === position) return this.ranking.steps;
    const scored = this.steps(position, 0).map((step) => ({ step, score: this.after(position, step) }));
    const counts = new Map<PlaceId, number>();
    const steps = scored
      .sort((a, b) => b.score - a.score)
      .map(({ step }) => {
        const rank = counts.get(step.to) ?? 0;
        counts.set(step.to, rank + 1);
        return { step, from: areaOf(step.from), into: areaOf(step.to), rank };
      });
    this.ranking = { position, steps };
    return steps;
  }

  private after(position: Position, { drafts, to, count }: Step): number {
    return this.outlook.score(drafted(this.mind, position, drafts, to, count));
  }

  private steps({ stacks }: Position, extra: number): Step[] {
    const flying = holdsCity(stacks);
    return stacks.flatMap((stack) => this.stepsOf(stack, flying, extra));
  }

  private stepsOf(stack: Stack, flying: boolean, extra: number): Step[] {
    const [drafts, counts] = [draftsOf(stack), parts(stack)];
    const steps: Step[] = [];
    for (const to of this.prizesFrom(stack.place, this.range(stack, flying) + extra))
      for (const count of counts) steps.push({ from: stack.place, to, drafts, count });
    return steps;
  }

  private range(stack: Stack, flying: boolean): number {
    const usual = reachOf(stack, flying && !stack.advisors);
    return this.planetologist ? Math.min(3, usual + 1) : usual;
  }

  private prizesFrom(start: PlaceId, range: number): PlaceId[] {
    const byRange = this.reaches.get(start) ?? [];
    this.reaches.set(start, byRange);
    return (byRange[range] ??= placesInReach(this.mind, start, range).filter((place) => isPrize(this.mind, place)));
  }
}

function draftsOf({ place, normal, elite }: Stack): Draft[] {
  return [
    { place, kind: 'elite', count: elite },
    { place, kind: 'normal', count: normal },
  ];
}

/** The whole stack, all but a sentry or a guard, half, and a party to gather spice. */
function parts(stack: Stack): number[] {
  const all = size(stack);
  const counts = [all, all - 1, all - 3, Math.ceil(all / 2), Math.min(3, all)];
  return counts.filter((count, at) => count > 0 && counts.indexOf(count) === at);
}
