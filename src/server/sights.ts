import { type Fields, mirror, type Pause } from '../engine';
import { type FactionId, type Game, type Looker, type View, VIEW_PARTS, type ViewPart } from '../rules';
import { type Places, placesChanged, placesRead, StandIn } from './reads';
import type { State } from './steps';

/** Every view is a copy of this, so that all have one shape. */
const BLANK = Object.fromEntries(VIEW_PARTS.map(({ key }) => [key, undefined])) as unknown as View;

/** A part of a view, or a section of one, with its place in a sight's list. */
interface Piece extends Omit<ViewPart, 'sections'> {
  section?: string;
  at: number;
}

/** A piece that rests on the offering is kept once for each pause, because play goes to and fro between them. */
const PAUSES: Record<Pause, number> = { between: 0, paused: 1, solid: 2 };

function piecesOf(parts: readonly ViewPart[]): Piece[] {
  let count = 0;
  return parts.flatMap(({ key, isCommon, restsOn, build, sections = [{ section: undefined, build }] }) =>
    sections.map(({ section, build }) => {
      const at = count;
      count += restsOn === 'offering' ? Object.keys(PAUSES).length : 1;
      return { key, isCommon, restsOn, build, section, at };
    }),
  );
}

// The seats' own come first, so that their lists are short.
const PIECES = piecesOf(VIEW_PARTS.toSorted((a, b) => Number(a.isCommon) - Number(b.isCommon)));
const SECTIONED = VIEW_PARTS.flatMap(({ key, sections }) => (sections ? [key] : []));
const OWN_PIECES = PIECES.filter(({ isCommon }) => !isCommon);

interface Built {
  value: unknown;
  /** Null once one of them has changed. */
  reads: Places | null;
  /** The only seats to which the piece could look different. Null if it asked who looks. */
  concerned: (FactionId | null)[] | null;
}

/** A looker at a stand-in for the state, which notes whom a piece concerns. */
class Noting implements Looker {
  readonly t: Looker['t'];
  readonly machine: Looker['machine'];
  readonly common: Looker['common'];
  concerned: Built['concerned'] = [];

  constructor(
    private readonly looker: Looker,
    readonly state: State,
  ) {
    ({ t: this.t, machine: this.machine, common: this.common } = looker);
  }

  get seat(): FactionId | null {
    this.concerned = null;
    return this.looker.seat;
  }

  readonly sees: Looker['sees'] = (entitled) => {
    this.concerned?.push(...entitled);
    return this.looker.sees(entitled);
  };
}

function valueIn(view: View | Fields, { key, section }: Piece): unknown {
  return section === undefined ? view[key] : (view[key] as Fields | undefined)?.[section];
}

/** The mirror of one seat's view. A piece is built again only if something that it read has changed. */
class Sight {
  view = BLANK;
  isCurrent = false;
  /** Since the view was made. */
  changes: Places = 0n;
  private readonly built: (Built | undefined)[] = [];

  /** A seat's sight rests on the spectator's, which is `common`. */
  constructor(
    private readonly faction: FactionId | null,
    private readonly common?: Sight,
  ) {}

  /** `common` must be current. */
  update(game: Game, standIn: State): void {
    const { faction, common, changes } = this;
    for (const built of this.built) if (built?.reads && (built.reads & changes) !== 0n) built.reads = null;
    this.changes = 0n;
    const looker = game.looker(faction, common?.view);
    const noting = new Noting(looker, standIn);
    const pause = faction && game.offering(faction);
    const view: Fields = { ...(common ?? this).view };
    for (const key of SECTIONED) view[key] = this.view[key];
    for (const piece of common ? OWN_PIECES : PIECES) {
      const { key, section, restsOn, at } = piece;
      let value: unknown;
      if (restsOn === 'state') value = (this.shared(at) ?? this.kept(game, noting, piece, at)).value;
      else if (restsOn === 'offering' && pause) value = this.kept(game, noting, piece, at + PAUSES[pause]).value;
      else value = mirror(piece.build(looker), this.view[key]);
      if (section === undefined) view[key] = value;
      else if (value !== valueIn(view, piece)) view[key] = { ...(view[key] as Fields), [section]: value };
    }
    this.view = view as unknown as View;
    this.isCurrent = true;
  }

  /** The spectator's piece, if nothing in it turned on a secret of this seat's. */
  private shared(at: number): Built | undefined {
    const built = this.common?.built[at];
    return built?.concerned?.includes(this.faction) === false ? built : undefined;
  }

  private kept(game: Game, noting: Noting, piece: Piece, at: number): Built {
    const last = this.built[at];
    if (last && last.reads !== null) return last;
    const basis = this.common?.built[at];
    let value = last ? last.value : valueIn(this.view, piece);
    noting.concerned = this.common ? null : [];
    const reads = placesRead(() =>
      game.through(noting.state, () => (value = mirror(piece.build(noting), value, basis?.value))),
    );
    return (this.built[at] = { value, reads: reads | (basis?.reads ?? 0n), concerned: noting.concerned });
  }
}

/** Mirrors of a game's views, each made at most once between two steps. */
export class Sights {
  private readonly sights = new Map<FactionId | null, Sight>();
  private state?: State;
  private standIn?: StandIn<State>;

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
    this.state = state;
    // The result decides who sees what, in every part.
    if (earlier?.result !== state.result) return this.sights.clear();
    const changes = placesChanged(earlier, state);
    for (const sight of this.sights.values()) sight.changes |= changes;
    this.lapse();
  }

  private sight(game: Game, faction: FactionId | null): Sight {
    const known = this.sights.get(faction);
    if (known?.isCurrent) return known;
    const common = faction === null ? undefined : this.sight(game, null);
    const sight = known ?? new Sight(faction, common);
    if (this.standIn?.target !== game.state) this.standIn = new StandIn(game.state);
    sight.update(game, this.standIn.proxy);
    this.sights.set(faction, sight);
    return sight;
  }
}
