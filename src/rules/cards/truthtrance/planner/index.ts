// The one test behind every promise: whether a faction's own actions can make them all come out as answered (TRUTH-20).
import type { FactionId } from '../../../ids';
import { noFieldStacks } from '../../../table/forces';
import { pledgeInUse } from '../../../table/ledger';
import type { Table } from '../../../table/table';
import { isBefore } from '../occasions';
import { afterDeed, brought, changePending, isPending, type Parts, valueOf } from '../parts';
import { type Underway, underway } from '../underway';
import { BattlePlans } from './battle';
import { biddings } from './bidding';
import { afterAction, once, remembered } from './ghost';
import { boundsOf, type Goal, type Wish } from './goals';
import { afterUnderway, bribesDue, purseOf, spiceToCome } from './means';
import { Revivals } from './revival';
import { needsForces, REVEAL, Shipments } from './shipping';

export type { Wish } from './goals';

/** A question, and how it must come out. */
export interface Demand {
  parts: Parts;
  yes: boolean;
}

export interface Suppositions {
  /** It gets back a phase that it had finished with (TRUTH-27). */
  recalled?: boolean;
  /** Goals for which it is granted whatever means they need (TRUTH-25). */
  granted?(goal: Goal): boolean;
}

/** Whether two goals speak of the same thing, so that their floors and ceilings must fit together. */
function subjectOf({ condition }: Goal): string {
  return JSON.stringify({ ...condition, count: undefined });
}

/** What no means could bring about. */
function isContradictory(goals: readonly Goal[]): boolean {
  const shipments = goals.filter(({ want, condition }) => want && condition.kind === 'shipment');
  return (
    new Set(shipments.map(subjectOf)).size > 1 ||
    goals.some((goal) => {
      const { least, most } = boundsOf(goals.filter((other) => subjectOf(other) === subjectOf(goal)));
      return goal.condition.kind !== 'battle-plan' && least > most;
    })
  );
}

/**
 * It reads only what the faction may know, supposes that everyone else passes, and changes nothing. It remembers what
 * it has worked out, so make a new one whenever the state has changed.
 */
export class Planner {
  private readonly t: Table;
  private readonly underway: Underway | undefined;
  private readonly battlePlans: BattlePlans;
  private readonly revivals: Revivals;
  private readonly shipments: Shipments;
  private readonly known = new Map<string, Wish[] | null>();
  private readonly toCome = once(() => spiceToCome(this.t, this.faction));
  private readonly purse = once(() => purseOf(this.t, this.faction));
  private readonly revealed = once(() => {
    const ghost =
      noFieldStacks(this.t, this.faction).length > 0 && afterAction(this.t, this.faction, 'reveal-no-field');
    return ghost && new Shipments(ghost, this.faction);
  });

  constructor(
    table: Table,
    private readonly faction: FactionId,
    private readonly suppositions: Suppositions = {},
  ) {
    this.underway = underway(table, faction);
    this.t = this.underway ? afterUnderway(table, this.underway) : table;
    this.battlePlans = new BattlePlans(this.t, faction);
    this.revivals = new Revivals(this.t, faction, suppositions.recalled ?? false);
    this.shipments = new Shipments(this.t, faction);
  }

  /** The steps of a plan that meets all the demands, or null if there is none. */
  plan(demands: readonly Demand[]): Wish[] | null {
    const { t, faction } = this;
    const deed = this.underway?.done === false && this.underway.deed;
    const advanced = (parts: Parts): Parts => (deed ? changePending(parts, (each) => afterDeed(t, each, deed)) : parts);
    return this.solve(
      demands.map(({ parts, yes }) => ({ parts: brought(t, faction, advanced(parts)), yes })),
      [],
    );
  }

  /** Takes on all that is forced, and then tries each way to meet the first demand that leaves a choice (TRUTH-18). */
  private solve(demands: readonly Demand[], taken: readonly Goal[]): Wish[] | null {
    const [queue, goals, choices] = [[...demands], [...taken], [] as Demand[][]];
    for (const { parts, yes } of queue) {
      if (valueOf(parts) === yes) continue;
      if ('term' in parts) {
        if (!isPending(parts.term)) return null;
        goals.push({ ...parts.term, want: yes });
        continue;
      }
      const each = parts.parts.map((part) => ({ parts: part, yes }));
      if ((parts.join === 'and') === yes) queue.push(...each);
      else choices.push(each);
    }
    const wishes = this.meet(goals);
    if (!wishes || choices.length === 0) return wishes;

    // More goals never make a plan easier, so an option that fails now is gone for good.
    const open = choices
      .map((options) => options.filter((option) => this.solve([option], goals)))
      .sort((a, b) => a.length - b.length);
    const [narrowest = [], ...others] = open;
    const rest = others.map((options) => this.anyOf(options));
    for (const option of narrowest) {
      const found = this.solve([option, ...rest], goals);
      if (found) return found;
    }
    return null;
  }

  private anyOf(options: readonly Demand[]): Demand {
    const yes = options[0]?.yes ?? true;
    return { parts: { join: yes ? 'or' : 'and', parts: options.map(({ parts }) => parts) }, yes };
  }

  private meet(all: readonly Goal[]): Wish[] | null {
    const { granted } = this.suppositions;
    if (granted && isContradictory(all)) return null;
    const goals = granted ? all.filter((goal) => !granted(goal)) : all;
    const key = goals.map((goal) => JSON.stringify(goal)).sort();
    return remembered(this.known, key.join(), () => this.arrange(goals));
  }

  /** Goes through the turn in order. Bribes can wait until its end, so their spice is set aside first. */
  private arrange(goals: readonly Goal[]): Wish[] | null {
    const { t, faction } = this;
    const bribes = bribesDue(t, faction, goals);
    const battle = bribes && this.battlePlans.plan(goals, bribes.total);
    if (!battle) return null;
    if (!goals.some(({ want }) => want)) return battle;
    const toCome = isBefore(t, 'bidding') ? this.toCome() : 0;
    const purse = { ...this.purse(), spice: this.purse().spice + toCome - bribes.total };
    const [pledge, inUse] = [t.of(faction).pledge, pledgeInUse(t, faction)];
    const last = [
      ...battle,
      ...bribes.wishes,
      ...(pledge > inUse ? [{ kind: 'pledge', answer: { amount: inUse } } as const] : []),
    ];
    const marching = needsForces(goals);

    // Most that fail would fail with everything to spend, and that is found out once for many sets of goals.
    const utmost = { ...this.purse(), spice: this.purse().spice + toCome };
    const couldGo = (shipments: Shipments | false | undefined): boolean =>
      Boolean(shipments && shipments.plan(goals, utmost, t.of(faction).tanks));
    if (marching && !couldGo(this.shipments) && !couldGo(this.revealed())) return null;

    for (const bidding of biddings(t, faction, goals, purse, toCome)) {
      for (const normal of this.revivals.normal(goals, bidding.left, marching)) {
        if (!marching) return [...bidding.wishes, ...normal.wishes, ...last];
        for (const { forces, left, wishes } of this.revivals.enlarged(normal)) {
          const go = this.shipments.plan(goals, left, forces);
          if (go) return [...bidding.wishes, ...wishes, ...go, ...last];
          const afterReveal = (this.revealed() || undefined)?.plan(goals, left, forces);
          if (afterReveal) return [...bidding.wishes, ...wishes, REVEAL, ...afterReveal, ...last];
        }
      }
    }
    return null;
  }
}
