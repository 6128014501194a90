import { type Fields, mirror } from '../engine';
import { type FactionId, type Game, type View, VIEW_PARTS } from '../rules';
import { changesBetween, EVERYTHING, Reads } from './reads';
import type { State } from './steps';

/** Every view is a copy of this, so that all have one shape. */
const BLANK = Object.fromEntries(VIEW_PARTS.map(({ key }) => [key, undefined])) as unknown as View;

/** The mirror of one seat's view. A part is built again only if a field of the state that it read has changed. */
class Sight {
  view = BLANK;
  isCurrent = false;
  /** Since the view was made. */
  changes = EVERYTHING;
  /** For each part. */
  private readonly reads = VIEW_PARTS.map(() => 0);

  /** `common` is the spectator's sight, which must be current. */
  update(game: Game, faction: FactionId | null, common?: Sight): void {
    const { table } = game;
    const looker = game.looker(faction, common?.view);
    const reads = new Reads(table.state);
    const noting = { ...looker, state: reads.standIn };
    const view: Fields = { ...(common ?? this).view };
    VIEW_PARTS.forEach(({ key, isCommon, readsDecisions, build }, at) => {
      if (common && isCommon) return;
      let part: unknown = this.view[key];
      if (readsDecisions) part = mirror(build(looker), part);
      else if (this.changes === EVERYTHING || (this.changes & (this.reads[at] ?? 0)) !== 0) {
        part = table.through(reads.standIn, () => mirror(build(noting), part, common?.view[key]));
        this.reads[at] = reads.take() | (common?.reads[at] ?? 0);
      }
      view[key] = part;
    });
    this.view = view as unknown as View;
    this.isCurrent = true;
    this.changes = 0;
  }
}

/** Mirrors of a game's views, each made at most once between two steps. */
export class Sights {
  private readonly sights = new Map<FactionId | null, Sight>();
  private state?: State;

  /** A null faction is a spectator. */
  view(game: Game, faction: FactionId | null): View {
    this.follow(game.mirrored);
    return this.sight(game, faction).view;
  }

  /** The open decisions may have changed, whether or not the state has. */
  lapse(): void {
    for (const sight of this.sights.values()) sight.isCurrent = false;
  }

  private follow(state: State): void {
    const { state: earlier } = this;
    if (state === earlier) return;
    // The result decides who sees what, in every part.
    const changes = earlier?.result === state.result ? changesBetween(earlier, state) : EVERYTHING;
    for (const sight of this.sights.values()) sight.changes |= changes;
    this.state = state;
    this.lapse();
  }

  private sight(game: Game, faction: FactionId | null): Sight {
    const sight = this.sights.get(faction) ?? new Sight();
    if (sight.isCurrent) return sight;
    sight.update(game, faction, faction === null ? undefined : this.sight(game, null));
    this.sights.set(faction, sight);
    return sight;
  }
}
