// Each seat's count of its rivals' spice, from the payments that it saw (SECRET-6, SECRET-8). It never reads a purse.
import type { FactionId } from '../ids';
import { distinct, sum } from './lists';
import type { ByFaction } from './state';
import type { Table } from './table';

export type Range = readonly [least: number, most: number];
/** `all` is a spectator. A faction has an entry only where it knows better. */
type Keeper = FactionId | 'all';
type Account = { all?: Range } & ByFaction<Range>;

declare module './state' {
  interface Memory {
    /** By faction, and by alliance, whose total is often sure when its split is not. Pledges and bribes are included. */
    tally?: Record<string, Account>;
  }
}

/** A part of a payment whose size not everyone learns. Whether there is one must follow from public facts alone. */
export interface Veil {
  knownTo: readonly FactionId[];
  /** It stands for all that this faction pays. */
  from?: FactionId;
  /** It stands for all that this faction receives. With `from`, the one gets exactly what the other pays. */
  to?: FactionId;
  /** How large it can be, given what the onlooker knows of each purse. */
  size(purseOf: (faction: FactionId) => Range): Range;
}

export interface Counted {
  legs: readonly { from: FactionId | 'bank'; to: FactionId | 'bank'; amount: number }[];
  veils: readonly Veil[];
  /** Only these two know how much of the price came from the second's pledge (ALLY-11). */
  split: readonly [payer: FactionId, ally: FactionId] | null;
}

const NOTHING: Range = [0, 0];

function keyOf(members: readonly FactionId[]): string {
  return members.toSorted().join('+');
}

function plus(a: Range, b: Range): Range {
  return [a[0] + b[0], a[1] + b[1]];
}

function minus(a: Range, b: Range): Range {
  return [a[0] - b[1], a[1] - b[0]];
}

function within(a: Range, b: Range): Range {
  const least = Math.max(a[0], b[0]);
  return [least, Math.max(least, Math.min(a[1], b[1]))];
}

function counted(t: Table, keeper: Keeper, members: readonly FactionId[]): Range {
  const account = t.state.memory.tally?.[keyOf(members)];
  const own = account?.[keeper] ?? account?.all;
  return own ?? (members.length > 1 ? members.map((each) => counted(t, keeper, [each])).reduce(plus) : NOTHING);
}

/** What a seat can tell of the spice behind these shields, pledges included. Null in a game that keeps no count. */
export function purseRange(t: Table, keeper: FactionId | null, members: readonly FactionId[]): Range | null {
  if (!t.state.memory.tally) return null;
  const waiting = sum(members.map((each) => t.of(each).bribes));
  return within(minus(counted(t, keeper ?? 'all', members), [waiting, waiting]), [0, Infinity]);
}

type Revision = (keeper: Keeper, members: readonly FactionId[], before: Range) => Range;

/** The new figures for one side: each member's, and then an alliance's own. Each bounds the others. */
function revised(t: Table, keeper: Keeper, side: readonly FactionId[], revise: Revision): Range[] {
  const next = (members: readonly FactionId[]): Range =>
    within(revise(keeper, members, counted(t, keeper, members)), [
      sum(members.map((each) => t.of(each).bribes)),
      Infinity,
    ]);
  const [one = NOTHING, other] = side.map((each) => next([each]));
  if (!other) return [one];
  const both = within(next(side), plus(one, other));
  return [within(one, minus(both, other)), within(other, minus(both, one)), both];
}

function recount(t: Table, factions: readonly FactionId[], privy: readonly FactionId[], revise: Revision): void {
  const { tally } = t.state.memory;
  if (!tally) return;
  const sides = [...new Map(factions.map((each) => [keyOf(t.withAlly(each)), t.withAlly(each).sort()])).values()];
  const accountsOf = (side: FactionId[]): FactionId[][] =>
    side.length > 1 ? [...side.map((id) => [id]), side] : [side];
  const keys = sides.flatMap(accountsOf).map(keyOf);
  const keepers = distinct([...privy, ...keys.flatMap((key) => Object.keys(tally[key] ?? {}) as Keeper[])]);
  const fresh = sides.flatMap((side) => {
    const common = revised(t, 'all', side, revise);
    const accounts = common.map((all): Account => ({ all }));
    for (const keeper of keepers.sort()) {
      if (keeper === 'all') continue;
      revised(t, keeper, side, revise).forEach((range, at) => {
        const [account, aboutItself] = [accounts[at], side[at] === keeper];
        if (account && !aboutItself && String(range) !== String(account.all)) account[keeper] = range;
      });
    }
    return accounts;
  });
  // The total of an alliance that has ended is no longer kept up.
  for (const key of Object.keys(tally))
    if (!keys.includes(key) && sides.some((side) => side.some((each) => key.includes(each)))) delete tally[key];
  fresh.forEach((account, at) => (tally[keys[at] as string] = account));
}

function change(t: Table, { legs, veils, split }: Counted, keeper: Keeper, members: readonly FactionId[]): Range {
  const purseOf = (faction: FactionId): Range => counted(t, keeper, [faction]);
  const has = (end: Keeper | 'bank' | undefined): boolean => members.includes(end as FactionId);
  const hidden = veils.filter(({ knownTo }) => !knownTo.includes(keeper as FactionId));
  // An onlooker counts a split price as paid by one, after an unknown sum has come to it from the other.
  const [payer, ally] = split && !split.includes(keeper as FactionId) ? split : [];
  let seen = 0;
  for (const { from, to, amount } of legs) {
    if (has(from === ally ? payer : from) && !hidden.some((veil) => veil.from === from)) seen -= amount;
    if (has(to) && !hidden.some((veil) => veil.to === to)) seen += amount;
  }
  const unseen = hidden.map((veil) => ({ from: veil.from, to: veil.to, size: veil.size(purseOf) }));
  if (ally)
    unseen.push({ from: ally, to: payer, size: [0, Math.min(sum(legs.map((leg) => leg.amount)), purseOf(ally)[1])] });
  return unseen.reduce<Range>(
    (range, { from, to, size }) => (has(from) === has(to) ? range : (has(to) ? plus : minus)(range, size)),
    [seen, seen],
  );
}

/** Call it once the spice has changed hands. */
export function countPayment(t: Table, payment: Counted): void {
  const { legs, veils, split } = payment;
  const ends = [...legs, ...veils].flatMap(({ from, to }) => [from, to]);
  const factions = t.factions.filter((each) => ends.includes(each) || split?.includes(each));
  const privy = [...veils.flatMap((veil) => veil.knownTo), ...(split ?? [])];
  recount(t, factions, privy, (keeper, members, before) => plus(before, change(t, payment, keeper, members)));
}

/** Something has shown how much spice a faction has behind its shield, to one faction or to all. */
export function learnPurse(t: Table, holder: FactionId, purse: Range, only?: FactionId): void {
  const { bribes } = t.of(holder);
  recount(t, [holder], only ? [only] : [], (keeper, members, before) =>
    keyOf(members) === holder && (!only || keeper === only) ? within(before, plus(purse, [bribes, bribes])) : before,
  );
}

/** The size of a sum that could be anything up to all that its payer has. */
export function upToPurse(payer: FactionId, least = 0): Veil['size'] {
  return (purseOf) => [least, Math.max(least, purseOf(payer)[1])];
}
