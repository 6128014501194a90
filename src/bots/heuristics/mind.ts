import type { Draw } from '../../engine/random';
import {
  type AreaId,
  areaOf,
  type CardId,
  type FactionId,
  type FactionView,
  type LeaderView,
  PHASES,
  say,
  type Secrets,
  type Stack,
  type View,
} from '../../rules/reference';
import { PLAIN_STYLE, type Style } from './style';
import type { Weights } from './weights';

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** The first item with the highest score, if that is above `floor`. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number, floor = -Infinity): T | undefined {
  let best: T | undefined;
  let highest = floor;
  for (const item of items) {
    const value = score(item);
    if (!(value > highest)) continue;
    best = item;
    highest = value;
  }
  return best;
}

/** The same function, which works out its answer for each mind and key only once. */
export function remembered<Key, T>(think: (mind: Mind, key: Key) => T): (mind: Mind, key: Key) => T {
  const memory = (): Map<Key, T> => new Map();
  return (mind, key) => {
    const known = mind.once(memory);
    let thought = known.get(key);
    if (thought === undefined) known.set(key, (thought = think(mind, key)));
    return thought;
  };
}

const NO_STACKS: readonly Stack[] = [];

function stacksByArea({ view }: Mind): Map<AreaId, Stack[]> {
  const byArea = new Map<AreaId, Stack[]>();
  for (const stack of view.stacks) {
    const area = areaOf(stack.place);
    if (!byArea.get(area)?.push(stack)) byArea.set(area, [stack]);
  }
  return byArea;
}

function enemiesOf(mind: Mind): FactionView[] {
  return mind.view.factions.filter((each) => !mind.isFriend(each.id));
}

/** One seat's view, with the look-ups that every part of the bot needs. It lasts for one decision. */
export class Mind {
  readonly seat: FactionId;
  readonly me: FactionView;
  readonly secrets: Secrets;
  readonly spice: number;
  readonly hand: readonly CardId[];
  readonly advanced: boolean;
  readonly isLastTurn: boolean;
  readonly weights: Weights;
  private readonly factions: readonly FactionView[];
  private thoughts?: Map<unknown, unknown>;

  constructor(
    readonly view: View,
    readonly draw: Draw,
    readonly style: Style = PLAIN_STYLE,
  ) {
    this.factions = view.factions;
    const me = this.factions.find((each) => each.id === view.seat);
    if (!me?.secrets) throw new Error('A bot needs the view of a seat.');
    this.seat = me.id;
    this.me = me;
    this.secrets = me.secrets;
    this.spice = me.spice ?? 0;
    this.hand = me.secrets.hand;
    this.advanced = view.setup.rules === 'advanced';
    this.isLastTurn = view.turn >= view.finalTurn;
    this.weights = style.weights;
  }

  /** What `think` gives for this mind, worked out only the first time. */
  once<T>(think: (mind: Mind) => T): T {
    this.thoughts ??= new Map();
    let thought = this.thoughts.get(think) as T | undefined;
    if (thought === undefined) this.thoughts.set(think, (thought = think(this)));
    return thought;
  }

  faction(id: FactionId): FactionView {
    for (const each of this.factions) if (each.id === id) return each;
    throw new Error(`${id} is not in this game.`);
  }

  /** A faction and its ally. */
  sideOf(id: FactionId): FactionId[] {
    const { ally } = this.faction(id);
    return ally ? [id, ally] : [id];
  }

  /** Whether a faction and its ally may share ground and fight as one. */
  inCoalition(id: FactionId): boolean {
    return this.faction(id).ally !== null && this.sideOf(id).includes('ecaz');
  }

  isFriend(id: FactionId): boolean {
    return id === this.seat || id === this.me.ally;
  }

  /** Whether the bot would win if this faction's side won now: as a member, or by having predicted it. */
  winsWith(id: FactionId): boolean {
    const note = this.view.notes.find(({ faction, label }) => faction === this.seat && label === 'Prediction');
    if (!note) return this.isFriend(id);
    const foretold = (each: FactionId): boolean => note.text === `${say.faction(each)} in turn ${this.view.turn}`;
    return this.isFriend(id) || this.sideOf(id).some(foretold);
  }

  /** Whether a faction can still ship this turn. */
  hasYetToGo(id: FactionId): boolean {
    const { shipping, phase } = this.view;
    return shipping ? shipping.waiting.includes(id) : PHASES.indexOf(phase) <= PHASES.indexOf('shipment');
  }

  get enemies(): readonly FactionView[] {
    return this.once(enemiesOf);
  }

  get ownStacks(): Stack[] {
    return this.view.stacks.filter((stack) => stack.faction === this.seat);
  }

  stacksIn(area: AreaId): readonly Stack[] {
    return this.once(stacksByArea).get(area) ?? NO_STACKS;
  }

  /** The same seat in a changed position. A view may be a glance, which spreading would leave empty. */
  supposing(changes: Partial<View>): Mind {
    const view: Record<string, unknown> = {};
    for (const key in this.view) view[key] = this.view[key as keyof View];
    return new Mind({ ...(view as unknown as View), ...changes }, this.draw, this.style);
  }

  /** The living leaders that a faction seems to hold. */
  leadersOf(id: FactionId): LeaderView[] {
    return this.view.leaders.filter((each) => each.holder === id && !each.dead);
  }

  /** How many more strongholds a faction's side needs, beyond those that count for it now. */
  shortOfVictory(id: FactionId): number {
    const side = this.sideOf(id);
    const held = side.flatMap((each) => [...this.faction(each).strongholds, ...this.faction(each).extraStrongholds]);
    const coalition = this.inCoalition(id) ? this.view.pieces.coalition : undefined;
    return Math.min(
      this.targetOf(id) - new Set(held).size,
      coalition ? coalition.target - coalition.together.length : Infinity,
    );
  }

  targetOf(id: FactionId): number {
    return this.faction(id).ally ? this.view.targets.allied : this.view.targets.alone;
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.draw(1000) < probability * 1000;
  }
}
