// What the rest of a turn can be expected to leave each player, once nobody has a go left.
import { reachOf } from '../heuristics/geography';
import type { Mind } from '../heuristics/mind';
import { facing, highestDial, needsSupport } from '../heuristics/odds';
import { chanceIn } from './bouts';
import type { Duel } from './kits';
import type { Model, WearModel } from './model';
import type { Player, Post, Site, Sketch, Spot, Tally } from './sketch';

/** What spice counts for that is left under a player's forces for the next turn. */
const LEFTOVERS = 0.3;

/** Its spice is shared among its battles by their sizes. */
export function supportOf({ player, count }: Post): number {
  return Math.min(count, (player.spice * count) / player.tally.engaged);
}

export function dialOf(mind: Mind, post: Post, enemy: Post): number {
  const army = { faction: post.player.id, forces: post, spice: supportOf(post) };
  const own = highestDial(mind, facing(army, enemy.player.id));
  if (post.player.side.jointTarget === Infinity) return own;
  const partner = post.site?.posts.find((each) => each !== post && each.player.side === post.player.side);
  return own + (partner?.count ?? 0) / 2;
}

type Army = Pick<Post, 'count'> & { site: Pick<Site, 'isStronghold'> | null };

export function wear(model: WearModel, { count, site }: Army, chance: number, dial: number, against: number): number {
  return (
    model.base +
    model.chance * chance +
    model.doubt * 4 * chance * (1 - chance) +
    model.pressure * Math.min(1, against / (dial + 1)) +
    model.few / count +
    (site?.isStronghold ? model.stronghold : 0)
  );
}

function part(value: number): number {
  return value < 0 ? 0 : value > 0.9 ? 0.9 : value;
}

/** Finds who fights whom. Advisors who are alone count as fighters. */
export function muster({ players, sites }: Sketch): void {
  for (const { tally, spice, tokens } of players) {
    tally.battles = tally.engaged = tally.city = tally.garrisons = tally.toll = 0;
    tally.inside = tally.outside = tally.poised = tally.advisors = 0;
    tally.flying = false;
    tally.spice = spice;
    tally.tokens = tally.mostTokens = tokens;
    tally.unbeaten = 1;
  }
  for (const { posts, truce, isCity } of sites) {
    for (let at = 0; at < posts.length; at++) {
      const post = posts[at] as Post;
      const { tally, side } = post.player;
      const standing = !post.advisors || posts.length === 1;
      let opposed = false;
      if (posts.length > 1 && standing)
        for (const other of posts) if (!other.advisors && other.player.side !== side) opposed = true;
      post.fights = opposed && !truce;
      post.chance = standing && !(opposed && truce) ? 1 : 0;
      post.left = 1;
      if (isCity && standing) tally.flying = true;
      if (!post.fights) continue;
      tally.battles++;
      tally.engaged += post.count;
    }
  }
}

function suffer(mind: Mind, model: Model, post: Post, duel: Duel, chance: number, dial: number, against: number): void {
  const { tally } = post.player;
  post.chance *= chance * (1 - part(wear(model.wipeout, post, chance, dial, against)));
  post.left *= 1 - part(wear(model.losses, post, chance, dial, against));
  tally.toll += duel.toll + (1 - chance) * duel.forfeit;
  tally.spice += chance * duel.bounty;
  if (needsSupport(mind, post.player.id))
    tally.spice -= supportOf(post) * part(wear(model.support, post, chance, dial, against));
}

/** The winner takes a Tech Token from the loser. */
function wagerTokens({ tally, tokens }: Player, enemy: Player, chance: number): void {
  tally.unbeaten *= chance;
  if (tokens > 0) tally.tokens -= 1 - chance;
  if (enemy.tokens === 0) return;
  tally.tokens += chance;
  tally.mostTokens++;
}

function fight(mind: Mind, model: Model, one: Post, other: Post): void {
  const first = one.player;
  const second = other.player;
  const dial = dialOf(mind, one, other);
  const against = dialOf(mind, other, one);
  const duel = first.duels[second.number] as Duel;
  const chance = chanceIn(model.odds, duel.bout, dial - against, first.tally.battles - second.tally.battles);
  suffer(mind, model, one, duel, chance, dial, against);
  suffer(mind, model, other, second.duels[first.number] as Duel, 1 - chance, against, dial);
  wagerTokens(first, second, chance);
  wagerTokens(second, first, 1 - chance);
}

function collect(post: Post, site: Site, tally: Tally, isOver: boolean, hasStormed: boolean): void {
  const { chance, left, normal, elite } = post;
  const { lying } = post.spot as Spot;
  const survives = hasStormed ? 1 : (post.spot as Spot).survives;
  const strength = (normal + 2 * elite) * left;
  if (post.advisors && chance === 0) tally.advisors += strength;
  else if (site.isStronghold) {
    tally.inside += (post.fights ? chance : 1) * strength;
    tally.garrisons += (chance * strength) / (strength + 4);
    if (site.isCity) tally.city += (1 - tally.city) * chance;
  } else {
    const lasting = (post.fights ? chance : 1) * strength * survives;
    tally.outside += lasting;
    if (post.player.fare === 0.5 || site.distance <= reachOf({ faction: post.player.id, elite }, tally.flying))
      tally.poised += lasting;
  }
  const load = Math.min(lying, Math.max(1, (normal + elite) * left) * (tally.flying ? 3 : 2));
  const earned = isOver ? 0 : site.income + load;
  const later = isOver ? load : Math.min(load, lying - load);
  tally.spice += chance * (earned + LEFTOVERS * survives * later);
}

/** Fills in each post's fate and each player's tally. A turn that `isOver` has no more battles or harvests. */
export function playOut(sketch: Sketch, model: Model, isOver = false): void {
  const hasStormed = isOver && sketch.mind.view.phase !== 'storm';
  muster(sketch);
  for (const site of sketch.sites) {
    const { posts } = site;
    for (let at = 0; at < posts.length; at++) {
      const post = posts[at] as Post;
      if (post.fights && !isOver)
        for (let next = at + 1; next < posts.length; next++) {
          const other = posts[next] as Post;
          if (other.fights && other.player.side !== post.player.side) fight(sketch.mind, model, post, other);
        }
      collect(post, site, post.player.tally, isOver, hasStormed);
    }
  }
}
