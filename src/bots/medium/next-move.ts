import { type PlaceId, size, type Stack } from '../../rules/reference';
import { hasSkill, holdsCity, isPrize, placesInReach, reachOf } from './geography';
import { type Draft, drafted } from './marches';
import type { Mind } from './mind';
import type { Outlook, Position } from './outlook';

/** Plans ahead for a move whose prompt is not open yet. */
export class NextMove {
  /** By start, and then by range. */
  private readonly reaches = new Map<PlaceId, PlaceId[][]>();
  private readonly planetologist: boolean;

  constructor(
    private readonly mind: Mind,
    private readonly outlook: Outlook,
  ) {
    this.planetologist = hasSkill(mind, 'planetologist');
  }

  /** The score after the best move towards a prize, or after none. A card may give `extra` range. */
  score(position: Position, extra = 0): number {
    const { mind, outlook } = this;
    const flying = holdsCity(position.stacks);
    let best = outlook.score(position);
    for (const stack of position.stacks) {
      const [drafts, counts] = [draftsOf(stack), parts(stack)];
      for (const to of this.prizesFrom(stack.place, this.range(stack, flying) + extra))
        for (const count of counts) best = Math.max(best, outlook.score(drafted(mind, position, drafts, to, count)));
    }
    return best;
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
