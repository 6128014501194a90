// What one game teaches. The features of each linear sum in the model are read off it by setting one coefficient at a
// time to 1, so that the bot and its tuning cannot drift apart.
import { dialOf, muster, playOut, supportOf, wear } from '../../src/bots/brutal/battles';
import type { Fighter } from '../../src/bots/brutal/bouts';
import { holdingSet, meansWorth, sideWorth } from '../../src/bots/brutal/judge';
import { fighterOf, type Kit, kitOf, kitWorth } from '../../src/bots/brutal/kits';
import { lateness, MODEL, WEAR, WORTHS } from '../../src/bots/brutal/model';
import { type Player, type Post, Sketch } from '../../src/bots/brutal/sketch';
import { Mind, sumOf } from '../../src/bots/heuristics/mind';
import { needsSupport } from '../../src/bots/heuristics/odds';
import {
  type BattleReport,
  FACTION_IDS,
  type FactionId,
  opposite,
  type Role,
  ROLES,
  size,
  type View,
} from '../../src/rules';
import type { Example } from './regression';

export const WORTH_KEYS = [...WORTHS, ...FACTION_IDS];

export function named<Key extends string>(keys: readonly Key[], values: readonly number[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key, at) => [key, values[at]])) as Record<Key, number>;
}

function units<Key extends string>(keys: readonly Key[]): Record<Key, number>[] {
  return keys.map((key) =>
    named(
      keys,
      keys.map((each) => Number(each === key)),
    ),
  );
}

const UNITS = { wear: units(WEAR), worths: units(WORTH_KEYS) };

export function sketchOf(view: View): Sketch {
  const sketch = new Sketch(new Mind(view, () => 0));
  for (const player of sketch.players) player.spice = sketch.mind.faction(player.id).spice ?? 0;
  return sketch;
}

function kit({ mind }: Sketch, { id }: Player): Kit {
  return kitOf(mind, id, mind.faction(id).knownCards);
}

export interface Standing {
  sides: FactionId[][];
  /** For each side: the features of `worths`, of `lateWorths` and of `heirWorths`. */
  features: number[][];
}

export function standingAt(dawn: View): Standing {
  const sketch = sketchOf(dawn);
  playOut(sketch, MODEL, true);
  const late = lateness(dawn.finalTurn - dawn.turn + 1);
  const features = sketch.sides.map((side) => {
    const held =
      holdingSet(side) +
      sumOf(sketch.strongholds, ({ posts }) =>
        Number(posts.some(({ player, chance }) => player.side === side && chance > 0)),
      );
    const kits = side.members.map((member) => kit(sketch, member));
    const own = UNITS.worths.map(
      (unit) =>
        sideWorth(unit, side, held, Number(held >= side.target - 1)) +
        sumOf(side.members, (member) => meansWorth(unit, member)) +
        sumOf(kits, (each) => kitWorth(unit, each)),
    );
    return [...own, ...own.map((value) => late * value), ...own.map((value) => Number(side.isHeir) * value)];
  });
  return { sides: sketch.sides.map(({ members }) => members.map(({ id }) => id)), features };
}

export interface Fought {
  /** The aggressor first. */
  fighters: [Fighter, Fighter];
  sides: Worn[];
  /** How many more battles the aggressor had, and 1 if it won this one. */
  busier: number;
  won: number;
}

export type Wear = 'wipeout' | 'losses' | 'support';

/** What a battle cost one side. It keeps nothing of the sketch, since a run holds tens of thousands. */
interface Worn {
  army: Parameters<typeof wear>[1];
  dial: number;
  against: number;
  seen: Record<Wear, Omit<Example, 'features'>[]>;
}

/** `chance` is the aggressor's. */
export function wornIn({ sides }: Fought, kind: Wear, chance: number): Example[] {
  return sides.flatMap(({ army, dial, against, seen }, at) => {
    const features = UNITS.wear.map((unit) => wear(unit, army, at === 0 ? chance : 1 - chance, dial, against));
    return seen[kind].map((each) => ({ ...each, features }));
  });
}

function wearSeen(mind: Mind, post: Post, report: BattleReport, role: Role): Worn['seen'] {
  const { winner, [role]: outcome } = report.outcome;
  const support = needsSupport(mind, post.player.id) ? supportOf(post) : 0;
  const lost = report[role].lost ?? outcome.losses[0];
  const toll = role === winner && lost ? [Math.min(1, size(lost) / post.count)] : [];
  return {
    wipeout: toll.map((value) => ({ value: Number(value === 1) })),
    losses: toll.filter((value) => value < 1).map((value) => ({ value, weight: post.count })),
    support: support > 0 ? [{ value: outcome.spicePaid / support, weight: support }] : [],
  };
}

export function foughtAt(dusk: View, reports: readonly BattleReport[]): Fought[] {
  const sketch = sketchOf(dusk);
  const { mind } = sketch;
  muster(sketch);
  return reports.flatMap((report): Fought[] => {
    const site = sketch.sites.find(({ area }) => area === report.area);
    if (site?.posts.filter(({ fights }) => fights).length !== 2) return [];
    const [one, other] = ROLES.map((role) => site.postOf(sketch.player(report[role].faction)));
    if (!one.fights || !other.fights) return [];
    const dials = { aggressor: dialOf(mind, one, other), defender: dialOf(mind, other, one) };
    const busier = one.player.tally.battles - other.player.tally.battles;
    const [own, theirs] = [kit(sketch, one.player), kit(sketch, other.player)];
    const fighters: Fought['fighters'] = [fighterOf(mind, own, theirs), fighterOf(mind, theirs, own)];
    const { winner } = report.outcome;
    const sides = ROLES.map((role, at): Worn => {
      const post = at === 0 ? one : other;
      const army = { count: post.count, site: { isStronghold: site.isStronghold } };
      return { army, dial: dials[role], against: dials[opposite(role)], seen: wearSeen(mind, post, report, role) };
    });
    return [{ fighters, sides, busier, won: winner ? Number(winner === 'aggressor') : 0.5 }];
  });
}
