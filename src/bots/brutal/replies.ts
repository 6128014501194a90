// The goes of those who have yet to go. Each takes the shipment and then the move that look best for it.
import { MOBILE_STRONGHOLD, type PlaceId } from '../../rules/reference';
import { distanceBetween, placesInReach, reachOf } from '../heuristics/geography';
import { bestOf } from '../heuristics/mind';
import type { Judge } from './judge';
import type { Player, Post, Site, Sketch } from './sketch';

/** How far a player's liking for a site strays from its worth, as a part of the player's share. */
const WHIM = 0.06;
/** Where the Fremen's reserves are reckoned from, and how far from there they arrive. */
const FREMEN_CAMP = { area: 'the-great-flat', range: 2 };

/** The spice that a player keeps for itself when it pledges the rest for its ally's shipment. */
const KEPT_BACK = 13;

interface March {
  from: Post;
  site: Site;
  count: number;
  fare: number;
  /** It takes the player's move as well. */
  far: boolean;
}

/** For each player and prize, what the player multiplies the outcome of going there by. */
export type Whims = readonly (readonly number[])[];

function allyOf(player: Player): Player | undefined {
  return player.side.members.find((each) => each !== player);
}

function pledgeTo(player: Player): number {
  return Math.max(0, (allyOf(player)?.spice ?? 0) - KEPT_BACK);
}

export class Replies {
  private readonly toGo: Player[];
  private readonly prizes: Site[];
  private readonly reaches = new Map<PlaceId, Site[][]>();
  private readonly fromCamp: number[];

  constructor(
    private readonly sketch: Sketch,
    private readonly judge: Judge,
  ) {
    const { mind, sites } = sketch;
    const waiting = [...(mind.view.shipping?.waiting ?? mind.view.order.filter((id) => mind.hasYetToGo(id)))];
    const waits = (id: string): number => Number(mind.advanced && id === 'guild');
    this.toGo = waiting.sort((a, b) => waits(a) - waits(b)).map((id) => sketch.player(id));
    this.prizes = sites.filter(({ isStronghold, entrance }) => !entrance.inStorm && (isStronghold || entrance.lying));
    this.fromCamp = sites.map(({ area }) => distanceBetween(mind, area, FREMEN_CAMP.area));
  }

  get areAwaited(): boolean {
    return this.toGo.length > 0;
  }

  imagineWhims(): Whims {
    const { players, sites, mind } = this.sketch;
    return players.map(() => sites.map(() => 1 + (WHIM * (mind.draw(201) - 110)) / 100));
  }

  /** Changes the sketch. */
  play(whims: Whims): void {
    for (const player of this.toGo) {
      const likings = whims[player.number] ?? [];
      const shipped = this.choose(player, this.shipments(player), likings);
      if (!shipped?.far) this.choose(player, this.moves(player), likings);
    }
  }

  /** The Bene Gesserit may meet a newcomer by turning into advisors. */
  intrude(site: Site): void {
    const { sketch, judge } = this;
    const post = site.posts.find(({ player, advisors }) => player.id === 'bene-gesserit' && !advisors);
    if (!post || site.posts.length === 1 || !sketch.mind.advanced) return;
    const fighting = judge.share(post.player);
    sketch.pose(post, true);
    if (judge.share(post.player) <= fighting) sketch.pose(post, false);
  }

  private choose(player: Player, marches: readonly March[], likings: readonly number[]): March | undefined {
    if (marches.length === 0) return undefined;
    const { sketch, judge } = this;
    const appeal = (march: March): number =>
      sketch.trying(() => {
        this.make(march);
        return judge.share(player) * (likings[march.site.number] ?? 1);
      });
    const best = bestOf(marches, appeal, judge.share(player));
    if (!best) return undefined;
    const isNewcomer = best.site.postOf(player).count === 0;
    this.make(best);
    if (isNewcomer && player.id !== 'bene-gesserit') this.intrude(best.site);
    return best;
  }

  private make({ from, site, count, fare }: March): void {
    const pledged = fare && Math.min(fare, pledgeTo(from.player));
    if (pledged > 0) this.sketch.payFare(allyOf(from.player) as Player, pledged);
    if (fare > pledged) this.sketch.payFare(from.player, fare - pledged);
    this.sketch.march(from, site.postOf(from.player), count);
  }

  private admits(site: Site, player: Player): boolean {
    let rivals = 0;
    for (const post of site.posts) if (!post.advisors && post.player.side !== player.side) rivals++;
    return !(site.isStronghold && rivals > 1) && !this.sketch.crowds(player, site);
  }

  private postsOf(player: Player): Post[] {
    const own: Post[] = [];
    for (const { posts } of this.sketch.sites)
      for (const post of posts) if (post.player === player && !post.spot?.inStorm) own.push(post);
    return own;
  }

  private shipments(player: Player): March[] {
    const marches: March[] = [];
    const { reserves } = player;
    // At half fare it can also ship forces on from where they stand.
    const largest = player.fare === 0.5 ? bestOf(this.postsOf(player), ({ count }) => count, reserves.count + 1) : null;
    const from = largest ?? reserves;
    const means = player.spice + pledgeTo(player);
    for (const site of this.prizes) {
      const distance = player.id === 'fremen' ? (this.fromCamp[site.number] ?? Infinity) : 0;
      if (distance > 2 * FREMEN_CAMP.range || site === from.site || !this.admits(site, player)) continue;
      if (site.area === MOBILE_STRONGHOLD && player.id !== 'ixians') continue;
      const each = player.fare * (site.isStronghold ? 1 : 2);
      const most = Math.min(from.count - Number(from !== reserves), each ? Math.floor(means / each) : Infinity);
      for (const count of sizesFor(site, most, Math.ceil(most * 0.6)))
        marches.push({ from, site, count, fare: Math.ceil(each * count), far: distance > FREMEN_CAMP.range });
    }
    return marches;
  }

  private moves(player: Player): March[] {
    const marches: March[] = [];
    const posts = this.postsOf(player);
    const flying = posts.some(({ site, advisors }) => site?.isCity && !advisors);
    for (const from of posts) {
      const { count, elite, spot, advisors } = from;
      const range = reachOf({ faction: player.id, elite }, flying && !advisors);
      const spare = from.site?.isStronghold && !advisors && count > 1 ? count - 1 : count;
      for (const site of spot ? this.prizesFrom(spot.place, range) : []) {
        if (site === from.site || !this.admits(site, player)) continue;
        for (const going of sizesFor(site, spare, count >> 1))
          marches.push({ from, site, count: going, fare: 0, far: false });
      }
    }
    return marches;
  }

  private prizesFrom(start: PlaceId, range: number): Site[] {
    let byRange = this.reaches.get(start);
    if (!byRange) this.reaches.set(start, (byRange = []));
    return (byRange[range] ??= this.prizes.filter(({ entrance }) =>
      placesInReach(this.sketch.mind, start, range).includes(entrance.place),
    ));
  }
}

/** For spice, a party that can carry it. For a stronghold, all, some, or one if it is empty. */
function sizesFor(site: Site, most: number, some: number): number[] {
  if (most <= 0) return [];
  if (!site.isStronghold) return [Math.min(most, Math.ceil(site.entrance.lying / 3))];
  const sizes = some > 0 && some < most ? [most, some] : [most];
  if (site.posts.length === 0 && some > 1) sizes.push(1);
  return sizes;
}
