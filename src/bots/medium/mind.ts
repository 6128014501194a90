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
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** One seat's view, with the look-ups that every part of the bot needs. It lasts for one decision. */
export class Mind {
  readonly seat: FactionId;
  readonly me: FactionView;
  readonly secrets: Secrets;
  readonly spice: number;
  readonly hand: readonly CardId[];
  readonly advanced: boolean;
  readonly weights: Weights;
  private thoughts?: Map<unknown, unknown>;

  constructor(
    readonly view: View,
    readonly draw: Draw,
    readonly style: Style = PLAIN_STYLE,
  ) {
    const me = view.factions.find((each) => each.id === view.seat);
    if (!me?.secrets) throw new Error('A bot needs the view of a seat.');
    this.seat = me.id;
    this.me = me;
    this.secrets = me.secrets;
    this.spice = me.spice ?? 0;
    this.hand = me.secrets.hand;
    this.advanced = view.setup.rules === 'advanced';
    this.weights = style.weights;
  }

  /** What `think` gives for this mind, worked out only the first time. */
  once<T>(think: (mind: Mind) => T): T {
    this.thoughts ??= new Map();
    if (!this.thoughts.has(think)) this.thoughts.set(think, think(this));
    return this.thoughts.get(think) as T;
  }

  faction(id: FactionId): FactionView {
    const found = this.view.factions.find((each) => each.id === id);
    if (!found) throw new Error(`${id} is not in this game.`);
    return found;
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
    const foretold = (each: FactionId): boolean => note?.text === `${say.faction(each)} in turn ${this.view.turn}`;
    return this.isFriend(id) || this.sideOf(id).some(foretold);
  }

  /** Whether a faction can still ship this turn. */
  hasYetToGo(id: FactionId): boolean {
    const { shipping, phase } = this.view;
    return shipping ? shipping.waiting.includes(id) : PHASES.indexOf(phase) <= PHASES.indexOf('shipment');
  }

  get enemies(): FactionView[] {
    return this.view.factions.filter((each) => !this.isFriend(each.id));
  }

  get ownStacks(): Stack[] {
    return this.view.stacks.filter((stack) => stack.faction === this.seat);
  }

  stacksIn(area: AreaId): Stack[] {
    return this.view.stacks.filter((stack) => areaOf(stack.place) === area);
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
