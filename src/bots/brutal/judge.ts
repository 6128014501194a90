// Each player's expected share of the game's win, if nobody has a go left in this turn.
import { type FactionId, TECH_TOKEN_IDS } from '../../rules/reference';
import { addStronghold } from '../heuristics/race';
import { playOut } from './battles';
import { type Model, type Worths, worthsWith } from './model';
import type { Player, Post, Side, Site, Sketch } from './sketch';

const SIETCHES = ['sietch-tabr', 'habbanya-sietch'];
const GREAT_HOUSES: FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];
/** The log-odds that a stronghold brings when the game ends in favour of whoever has most. */
const LAST_COUNT = 2.5;
/** What the poorest have after charity, and about what is revived for free. */
const LEAST = 2;

/** The worth of a player's forces and spice, by its tally. */
export function meansWorth(worths: Worths, { tally, reserves, fare }: Player): number {
  const spice = Math.max(LEAST, tally.spice);
  const waiting = reserves.normal + 2 * reserves.elite;
  const ready = fare === 0 ? waiting + LEAST : Math.min(waiting + LEAST, spice / fare);
  const army = tally.inside + tally.outside + tally.advisors + waiting + LEAST;
  return (
    worths.city * tally.city +
    worths.garrisons * tally.garrisons +
    (worths.inside * tally.inside +
      worths.outside * tally.outside +
      worths.poised * tally.poised +
      worths.advisors * tally.advisors +
      worths.reserves * waiting) /
      10 +
    (worths.spice * 2 * spice) / (spice + 8) +
    (worths.wealth * Math.min(spice, 40)) / 20 +
    (worths.ready * 2 * ready) / (ready + 8) +
    (worths.backed * 4 * army * spice) / ((army + 10) * (spice + 8)) +
    worths.tokens * tally.tokens
  );
}

/** `oneShort` is the chance that it lacks just one stronghold. */
export function sideWorth(worths: Worths, { members, isHeir }: Side, held: number, oneShort: number): number {
  return (
    worths.held * held + worths.oneShort * oneShort + worths.allied * (members.length - 1) + (isHeir ? worths.heir : 0)
  );
}

function holding({ posts }: Site, side: Side): number {
  let chance = 0;
  for (let at = 0; at < posts.length; at++) {
    const post = posts[at] as Post;
    if (post.player.side === side && post.chance > chance) chance = post.chance;
  }
  return chance;
}

function holdingJointly(site: Site, { members }: Side): number {
  return Math.min(...members.map((each) => site.posts.find(({ player }) => player === each)?.chance ?? 0));
}

/** The chance that a member ends the turn with all the Tech Tokens, which count as a stronghold. */
export function holdingSet({ members }: Side): number {
  let chance = 0;
  for (const { tally } of members)
    if (tally.mostTokens >= TECH_TOKEN_IDS.length) chance = Math.max(chance, tally.unbeaten);
  return chance;
}

export class Judge {
  private readonly worths: Record<'usual' | 'heir', Worths>;
  private readonly isLastTurn: boolean;
  /** The chances of holding exactly 0, 1, 2… strongholds. */
  private readonly exactly: Float64Array;
  /** The side whose win in this turn the bot has predicted. */
  private readonly foretold?: Side;
  private readonly fremen?: Player;
  private undecided = 1;
  private allLater = 1;

  /** A turn that `isOver` is judged from the start of the next. */
  constructor(
    private readonly sketch: Sketch,
    readonly model: Model,
    private readonly isOver = false,
  ) {
    const { mind, players, strongholds } = sketch;
    const turnsLeft = mind.view.finalTurn - mind.view.turn + Number(isOver);
    this.worths = { usual: worthsWith(model, turnsLeft, false), heir: worthsWith(model, turnsLeft, true) };
    this.isLastTurn = turnsLeft <= 0;
    this.exactly = new Float64Array(strongholds.length + 2);
    this.foretold = isOver ? undefined : players.find(({ id }) => !mind.isFriend(id) && mind.winsWith(id))?.side;
    this.fremen = players.find(({ id }) => id === 'fremen');
  }

  worthsOf({ isHeir }: Side): Worths {
    return isHeir ? this.worths.heir : this.worths.usual;
  }

  /** Judges the sketch as it stands, and gives this player's share. */
  share(player: Player): number {
    const { sketch, foretold } = this;
    playOut(sketch, this.model, this.isOver);
    for (const side of sketch.sides) this.weigh(side);
    if (this.isLastTurn) this.bequeath();
    this.undecided = 1;
    this.allLater = 0;
    for (const { now, later } of sketch.sides) {
      this.undecided -= now;
      this.allLater += later;
    }
    const { now, later, members } = player.side;
    const own = (now + (Math.max(0, this.undecided) * later) / this.allLater) / members.length;
    return foretold && player === sketch.me ? own + foretold.now : own;
  }

  private weigh(side: Side): void {
    const { exactly } = this;
    const worths = this.worthsOf(side);
    const most = addStronghold(exactly, this.count(side, holding), holdingSet(side));
    let short = 0;
    let held = 0;
    for (let count = Math.min(most, side.target - 1); count >= 0; count--) {
      short += exactly[count] as number;
      held += count * (exactly[count] as number);
    }
    const oneShort = side.target - 1 <= most ? (exactly[side.target - 1] ?? 0) : 0;
    side.now = this.isOver ? 0 : 1 - short;
    // The game goes on only if it falls short, so that is the case to judge.
    held = short > 0 ? held / short : side.target;
    let worth = sideWorth(worths, side, held, short > 0 ? oneShort / short : 1);
    for (const member of side.members) worth += member.kitWorth - member.tally.toll + meansWorth(worths, member);
    side.later = Math.exp(this.isLastTurn ? LAST_COUNT * held : worth);

    if (side.jointTarget === Infinity || this.isOver) return;
    let jointly = 0;
    for (let count = this.count(side, holdingJointly); count >= side.jointTarget; count--)
      jointly += exactly[count] as number;
    side.now = Math.max(side.now, jointly);
  }

  /** Fills in `exactly`, and gives the most that the side could hold. */
  private count(side: Side, chanceOf: (site: Site, side: Side) => number): number {
    let most = 0;
    this.exactly[0] = 1;
    for (const site of this.sketch.strongholds) most = addStronghold(this.exactly, most, chanceOf(site, side));
    return most;
  }

  /** After the last turn the special victories come before the count of strongholds. */
  private bequeath(): void {
    const { sides, strongholds } = this.sketch;
    const { fremen } = this;
    let free = Number(fremen !== undefined);
    for (const { area, posts } of strongholds)
      for (const { player, chance } of posts) {
        const intrudes = SIETCHES.includes(area) || (area === 'tueks-sietch' && GREAT_HOUSES.includes(player.id));
        if (intrudes && player !== fremen) free *= 1 - chance;
      }
    let all = 0;
    if (sides.some(({ isHeir }) => isHeir)) for (const side of sides) side.later = Number(side.isHeir);
    for (const { later } of sides) all += later;
    for (const side of sides) side.later = ((1 - free) * side.later) / all + (side === fremen?.side ? free : 0);
  }
}
