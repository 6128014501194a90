// A battle plan that keeps promises about it (TRUTH-36 to TRUTH-38).
import type { Plan } from '../../../battle/types';
import type { FactionId, LeaderId } from '../../../ids';
import { isLeader } from '../../../leaders';
import { HERO, heroIn, NONE, plansLeft } from '../../../phases/battle/loadouts';
import { escortsOf } from '../../../phases/battle/plans';
import { currentBattle } from '../../../table/armies';
import { availableLeaders } from '../../../table/leaders';
import { canPlay, spiceBeside } from '../../../table/ledger';
import { revivables } from '../../../table/revivals';
import type { Side } from '../../../table/state';
import { present, type Table } from '../../../table/table';
import { planMeets } from '../conditions';
import { planningSide } from '../occasions';
import { once } from './ghost';
import { type Goal, goalsOf, type Wish } from './goals';

const BLANK: Plan = { leader: null, hero: null, escort: null, weapon: null, defense: null, dial: 0, spice: 0 };

/** A plan's leader and cards do not depend on its dial, so the two are listed apart. */
interface Choices {
  armed: Plan[];
  dialed: Plan[];
  first: Wish[];
}

function choicesOf(t: Table, side: Side, raised?: LeaderId): Choices {
  const leaders = raised ? [...availableLeaders(t, side.faction, currentBattle(t).area), raised] : undefined;
  const { loadouts, dials } = plansLeft(t, side, leaders);
  const escorts = [null, ...escortsOf(t, side).escorts];
  const armed = loadouts.flatMap(({ leader, weapon, defense, carried }) =>
    (leader === NONE ? [null] : escorts).map((escort): Plan => ({
      ...BLANK,
      leader: leader === NONE || leader === HERO ? null : leader,
      hero: leader === HERO ? (heroIn(t, side) ?? null) : null,
      escort,
      weapon: weapon === NONE ? null : weapon,
      defense: defense === NONE ? null : defense,
      ...(carried && { carriesWeapon: true }),
    })),
  );
  const dialed = dials.flatMap(({ dial, spice }) => spice.map((each) => ({ ...BLANK, dial, spice: each })));
  return { armed, dialed, first: raised ? [{ kind: 'ghola', answer: { revive: 'leader', leader: raised } }] : [] };
}

function wishesFor({ leader, hero, escort, weapon, defense, dial, spice, carriesWeapon }: Plan): Wish[] {
  const answer = {
    leader: leader ?? (hero ? HERO : NONE),
    escort: escort?.id ?? NONE,
    weapon: weapon ?? NONE,
    defense: defense ?? NONE,
    carry: carriesWeapon ? 'yes' : 'no',
    dial: String(dial),
    spice: String(spice),
  };
  return [{ kind: 'plan', answer }];
}

export class BattlePlans {
  private readonly choices = once(() => {
    const { t, faction } = this;
    const side = present(planningSide(t, faction), 'side');
    const dead = canPlay(t, faction, 'tleilaxu-ghola') ? revivables(t, faction) : [];
    const raisable = dead.filter(({ id, barred }) => isLeader(id) && !barred);
    return [choicesOf(t, side), ...raisable.map(({ id }) => choicesOf(t, side, id))];
  });

  constructor(
    private readonly t: Table,
    private readonly faction: FactionId,
  ) {}

  /** `reserved` is the spice of its own that the plan must leave. */
  plan(goals: readonly Goal[], reserved: number): Wish[] | null {
    const { t, faction } = this;
    const own = goalsOf(goals, 'battle-plan');
    if (own.length === 0) return [];
    const fits = (plan: Plan, ofDial: boolean): boolean =>
      own.every(({ want, condition }) => 'count' in condition !== ofDial || planMeets(plan, condition) === want);
    const { area } = currentBattle(t);
    for (const { armed, dialed, first } of this.choices()) {
      const dials = dialed.filter((each) => fits(each, true) && spiceBeside(t, faction, each.spice) >= reserved);
      for (const arms of armed.filter((each) => fits(each, false))) {
        const plans = dials.map(({ dial, spice }) => ({ ...arms, dial, spice }));
        const plan = plans.find((each) => !t.query('planFault', { faction, area, plan: each }, undefined));
        if (plan) return [...first, ...wishesFor(plan)];
      }
    }
    return null;
  }
}
