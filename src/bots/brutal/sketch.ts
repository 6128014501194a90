// A light copy of the board, on which a go can be tried and taken back in about a microsecond. It decides nothing about
// what is legal: the bot's own choices come from its prompt, and a wrong guess here only makes a forecast worse.
import {
  type AreaId,
  areaOf,
  CITIES,
  type FactionId,
  type Forces,
  isWorld,
  type PlaceId,
  placesOf,
  POLAR_SINK,
  type Stack,
} from '../../rules/reference';
import { stormRisk, wormRisk } from '../heuristics/beliefs';
import { heirOf } from '../heuristics/endgame';
import { distanceBetween, inStorm } from '../heuristics/geography';
import { bestOf, type Mind } from '../heuristics/mind';
import type { Position } from '../heuristics/outlook';
import { tokensOf } from '../heuristics/tokens';
import type { Duel } from './kits';

export class Side {
  readonly members: Player[] = [];
  /** The strongholds that it needs. */
  target = 0;
  /** The same for those that both members of a coalition hold. */
  jointTarget = Infinity;
  isHeir = false;
  /** What `Judge` last made of it: its chance to win this turn, and its odds to win later. */
  now = 0;
  later = 0;
}

export class Player {
  spice = 0;
  tokens = 0;
  readonly reserves: Post;
  /** Its cards and leaders in the present world, and its prospects against each player. */
  kitWorth = 0;
  duels: readonly Duel[] = [];
  readonly tally = new Tally();

  constructor(
    readonly id: FactionId,
    readonly number: number,
    readonly side: Side,
    /** What it pays to ship one force into a stronghold. */
    readonly fare: number,
  ) {
    this.reserves = new Post(this, null);
  }
}

/** What a player can expect to have when the turn ends. Forces are counted by their strength. */
export class Tally {
  battles = 0;
  engaged = 0;
  flying = false;
  spice = 0;
  city = 0;
  garrisons = 0;
  inside = 0;
  outside = 0;
  /** Those outside that could enter a stronghold in the next turn. */
  poised = 0;
  advisors = 0;
  /** The worth of the cards and leaders that its battles cost. */
  toll = 0;
  tokens = 0;
  /** Its chance to win all its battles, and the Tech Tokens that it would then have. */
  unbeaten = 1;
  mostTokens = 0;
}

/** One player's forces in one site, or in reserve. */
export class Post implements Forces {
  normal = 0;
  elite = 0;
  advisors = false;
  spot: Spot | null;
  /** What `Judge` last made of it: whether it fights, its chance to hold the site, and the part that is then left. */
  fights = false;
  chance = 0;
  left = 0;

  constructor(
    readonly player: Player,
    readonly site: Site | null,
  ) {
    this.spot = site && site.entrance;
  }

  get count(): number {
    return this.normal + this.elite;
  }
}

export interface Spot {
  place: PlaceId;
  inStorm: boolean;
  lying: number;
  /** The chance that forces there live through the next storm and worm. */
  survives: number;
}

export class Site {
  /** Those that are not empty. */
  readonly posts: Post[] = [];
  private readonly slots: Post[] = [];
  readonly isStronghold: boolean;
  readonly isCity: boolean;
  readonly truce: boolean;
  readonly income: number;
  /** The borders to the nearest stronghold. */
  readonly distance: number;

  constructor(
    mind: Mind,
    readonly area: AreaId,
    readonly number: number,
    /** Where newcomers would stand. */
    readonly entrance: Spot,
  ) {
    const { strongholds, setup } = mind.view;
    this.isStronghold = strongholds.includes(area);
    this.isCity = CITIES.includes(area);
    this.truce = area === POLAR_SINK || (entrance.inStorm && !setup.options['battles-under-storm']);
    this.income = !mind.advanced ? 0 : this.isCity ? 2 : Number(area === 'tueks-sietch');
    this.distance = Math.min(...strongholds.map((each) => distanceBetween(mind, area, each)));
  }

  postOf(player: Player): Post {
    return (this.slots[player.number] ??= new Post(player, this));
  }
}

export class Sketch {
  readonly players: Player[] = [];
  readonly sides: Side[] = [];
  readonly sites: Site[] = [];
  readonly strongholds: Site[];
  readonly me: Player;
  private readonly guild?: Player;
  private readonly byArea = new Map<AreaId, Site>();
  private readonly byPlace = new Map<PlaceId, { site: Site; spot: Spot }>();
  private readonly journal: (() => void)[] = [];

  constructor(readonly mind: Mind) {
    const { view } = mind;
    for (const { id, ally, reserves } of view.factions) {
      const side = this.players.find((each) => each.id === ally)?.side ?? this.newSide(id);
      const fare = id === 'fremen' ? 0 : mind.sideOf(id).includes('guild') ? 0.5 : 1;
      const player = new Player(id, this.players.length, side, fare);
      player.tokens = tokensOf(mind, id);
      this.add(player.reserves, reserves.normal, reserves.elite);
      this.players.push(player);
      side.members.push(player);
      if (id === 'guild') this.guild = player;
    }
    this.me = this.player(mind.seat);
    this.strongholds = view.strongholds.map((area) => this.site(area));
    for (const place in view.spice) this.site(areaOf(place));
    for (const stack of view.stacks) this.station(stack);
    this.journal.length = 0;
  }

  player(id: FactionId): Player {
    return this.players.find((each) => each.id === id) as Player;
  }

  /** Gives what `then` makes of the changes that it makes, and takes them back. */
  trying<T>(then: () => T): T {
    const mark = this.journal.length;
    const result = then();
    while (this.journal.length > mark) this.journal.pop()?.();
    return result;
  }

  /** The starred forces go first. */
  march(from: Post, to: Post, count: number): void {
    const elite = Math.min(count, from.elite);
    if (to.count === 0) this.pose(to, false, to.site?.entrance ?? null);
    this.add(from, elite - count, -elite);
    this.add(to, count - elite, elite);
  }

  pose(post: Post, advisors: boolean, spot = post.spot): void {
    const { advisors: was, spot: stood } = post;
    if (was === advisors && stood === spot) return;
    post.advisors = advisors;
    post.spot = spot;
    this.journal.push(() => {
      post.advisors = was;
      post.spot = stood;
    });
  }

  payFare(player: Player, amount: number): void {
    const payee = player === this.guild ? undefined : this.guild;
    const pay = (paid: number): void => {
      player.spice -= paid;
      if (payee) payee.spice += paid;
    };
    pay(amount);
    this.journal.push(() => pay(-amount));
  }

  /** Puts the bot's forces where a position has them. Those on a homeworld count as reserves. */
  adopt({ stacks, reserves, spice }: Position): void {
    const { me, mind } = this;
    for (const { posts } of this.sites)
      for (const post of posts) if (post.player === me) this.add(post, -post.normal, -post.elite);
    this.add(me.reserves, reserves.normal - me.reserves.normal, reserves.elite - me.reserves.elite);
    this.payFare(me, mind.spice - spice);
    for (const stack of stacks) {
      if (isWorld(stack.place)) this.add(me.reserves, stack.normal, stack.elite);
      else if (!this.crowds(me, this.locate(stack.place).site)) this.station(stack);
    }
  }

  /** Whether forces that stayed there would be lost for standing beside their ally. */
  crowds(player: Player, site: Site): boolean {
    if (site.area === POLAR_SINK || player.side.jointTarget < Infinity) return false;
    return site.posts.some((post) => post.player !== player && post.player.side === player.side);
  }

  locate(place: PlaceId): { site: Site; spot: Spot } {
    let found = this.byPlace.get(place);
    if (!found) this.byPlace.set(place, (found = { site: this.site(areaOf(place)), spot: this.spot(place) }));
    return found;
  }

  private newSide(id: FactionId): Side {
    const { mind } = this;
    const [side, members] = [new Side(), mind.sideOf(id)];
    side.target = mind.targetOf(id);
    if (mind.inCoalition(id)) side.jointTarget = mind.view.pieces.coalition?.target ?? side.target;
    side.isHeir = members.some((each) => each === heirOf(mind.view));
    this.sides.push(side);
    return side;
  }

  private spot(place: PlaceId): Spot {
    const { mind } = this;
    const covered = inStorm(mind, place);
    return {
      place,
      inStorm: covered,
      lying: covered ? 0 : (mind.view.spice[place] ?? 0),
      survives: (1 - stormRisk(mind, place)) * (1 - wormRisk(mind, areaOf(place))),
    };
  }

  private site(area: AreaId): Site {
    let site = this.byArea.get(area);
    if (site) return site;
    const spots = placesOf(area).map((place) => this.spot(place));
    const entrance = bestOf(spots, (spot) => (spot.inStorm ? -1 : spot.lying + spot.survives)) ?? this.spot(area);
    this.byArea.set(area, (site = new Site(this.mind, area, this.sites.length, entrance)));
    this.sites.push(site);
    return site;
  }

  /** A player's stacks in one area are taken to stand with the one that has spice under it, or else the largest. */
  private station({ faction, place, normal, elite, advisors }: Stack): void {
    const { site, spot } = this.locate(place);
    const post = site.postOf(faction === this.mind.seat ? this.me : this.player(faction));
    if (post.count === 0 || spot.lying > 0 || (!post.spot?.lying && normal + elite > post.count))
      this.pose(post, advisors, spot);
    this.add(post, normal, elite);
  }

  private add(post: Post, normal: number, elite: number): void {
    resize(post, normal, elite);
    this.journal.push(() => resize(post, -normal, -elite));
  }
}

function resize(post: Post, normal: number, elite: number): void {
  const wasEmpty = post.count === 0;
  post.normal += normal;
  post.elite += elite;
  if (!post.site || wasEmpty === (post.count === 0)) return;
  const { posts } = post.site;
  if (wasEmpty) return void posts.push(post);
  const last = posts.pop() as Post;
  if (last !== post) posts[posts.indexOf(post)] = last;
}
