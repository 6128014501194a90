import { copy } from '../../../engine';
import { noEffects } from '../../battle/effects';
import { type Combatant, opposite, type Plan, type Role } from '../../battle/types';
import type { FactionId } from '../../ids';
import { armyOf, currentBattle } from '../../table/armies';
import { subsidyOf } from '../../table/ledger';
import type { Side } from '../../table/state';
import { present, type Table } from '../../table/table';

export function traitorCaller(side: Side): FactionId | null {
  return (Object.keys(side.calls) as FactionId[]).find((caller) => side.calls[caller]) ?? null;
}

/** Both sides as the resolver takes them, once plans are revealed. `supposing` amends the plans, for a forecast. */
export function combatants(t: Table, supposing: Partial<Record<Role, Partial<Plan>>> = {}): Record<Role, Combatant> {
  const battle = currentBattle(t);
  const planOf = (role: Role): Plan => ({ ...copy(present(battle[role].plan, 'plan')), ...supposing[role] });
  const combatant = (role: Role): Combatant => {
    const side = battle[role];
    const [plan, opposing] = [planOf(role), planOf(opposite(role))];
    const query = {
      faction: side.faction,
      opponent: battle[opposite(role)].faction,
      area: battle.area,
      plan,
      opposing,
    };
    return {
      troops: armyOf(t, side).troops,
      plan,
      callsTraitor: traitorCaller(side) !== null,
      effects: t.query('battleEffects', query, { ...noEffects(), subsidy: subsidyOf(t, side.faction) }),
    };
  };
  return { aggressor: combatant('aggressor'), defender: combatant('defender') };
}
