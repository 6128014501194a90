import type { Menu } from '../../../engine';
import { resolveBattle } from '../../battle/resolve';
import { opposite, type Outcome, type Role, ROLES } from '../../battle/types';
import { mirrored, weaponPlayed } from '../../battle/weapons';
import { type CardId, CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { currentBattle } from '../../table/armies';
import { menu, saidYes, yesOrNo } from '../../table/asking';
import type { NextStep } from '../../table/stages';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { combatants } from './combatants';

/** How the revealed plans would come out if nobody called a traitor. */
function forecast(t: Table, decider: Role, usesWeapon: boolean): Outcome {
  const { aggressor, defender } = combatants(t, { [decider]: { usesWeapon } });
  return resolveBattle(aggressor, defender);
}

function describe(outcome: Outcome, role: Role): string {
  if (!outcome.winner) return 'nobody wins';
  const [own, other] = [outcome[role], outcome[opposite(role)]];
  const deaths = ['no leader dies', 'your leader dies', 'their leader dies', 'both leaders die'];
  const fate = deaths[(own.killedBy ? 1 : 0) + (other.killedBy ? 2 : 0)];
  return `${fate} and you ${outcome.winner === role ? 'win' : 'lose'}, ${say.strength(own.total)} to ${say.strength(other.total)}`;
}

/** The win matters most, and then whose leader dies. */
function merit(outcome: Outcome, role: Role): number {
  const dies = (whose: Role): number => (outcome[whose].killedBy ? 1 : 0);
  return (outcome.winner === role ? 3 : 0) + dies(opposite(role)) - dies(role);
}

function weaponMenu(t: Table, role: Role, weapon: CardId): Menu<FactionId> {
  const battle = currentBattle(t);
  const { faction, plan } = battle[role];
  const [used, unused] = [forecast(t, role, true), forecast(t, role, false)];
  // Such a weapon decides the battle either way, so the choice is only about the leaders.
  const burns = CARDS[weapon].countsUndialed;
  const prompt = yesOrNo({
    kind: 'use-weapon',
    title: burns ? `Kill both leaders with ${say.card(weapon)}?` : `Use ${say.card(weapon)}?`,
    help: `If you do, ${describe(used, role)}. If you do not, ${describe(unused, role)}. A traitor would override either.`,
    rule: CARDS[weapon].rule,
    yes: burns ? 'Kill both' : 'Use it',
    no: burns ? 'Kill nobody' : 'Leave it unused',
    usually: merit(used, role) > merit(unused, role) ? 'yes' : 'no',
  });
  return menu(faction, prompt, (answer) => {
    present(plan, 'plan').usesWeapon = saidYes(answer);
    const name = say.card(weapon);
    const [yes, no] = burns
      ? [`turned ${name} on both leaders`, `let ${name} kill nobody`]
      : [`used ${name}`, `left ${name} unused`];
    const deed = saidYes(answer) ? yes : no;
    t.log(`${say.faction(faction)} ${deed}.`, { rule: CARDS[weapon].rule });
  });
}

/** RCARD-16. */
export function takeCopies(t: Table): void {
  const battle = currentBattle(t);
  for (const role of ROLES) {
    const side = battle[role];
    side.plan = mirrored(present(side.plan, 'plan'), present(battle[opposite(role)].plan, 'plan'));
    const { weapon, copiedWeapon } = side.plan;
    if (weapon && copiedWeapon)
      t.log(`${say.card(weapon)} became a copy of ${say.card(copiedWeapon)}.`, { rule: CARDS[weapon].rule });
  }
}

/** IXCARD-9 and RCARD-41, in the order of RCARD-48: a copy, then a weapon that counts forces, then any other. */
export function optionalWeaponStep(t: Table): NextStep {
  const undecided = ROLES.flatMap((role) => {
    const plan = present(currentBattle(t)[role].plan, 'plan');
    const weapon = weaponPlayed(plan);
    if (!weapon || !CARDS[weapon].optional || plan.usesWeapon !== undefined) return [];
    return [{ role, weapon, rank: plan.copiedWeapon ? 0 : CARDS[weapon].countsUndialed ? 1 : 2 }];
  });
  const [first] = undecided.sort((a, b) => a.rank - b.rank);
  return first ? [weaponMenu(t, first.role, first.weapon)] : null;
}
