import { copy, type Flow } from '../../../engine';
import { wholeArmy } from '../../battle/dial';
import { leaderStrength, resolveBattle, traitorCardOf } from '../../battle/resolve';
import { type Combatant, opposite, type Role, ROLES } from '../../battle/types';
import { fatalWeapon, silencer } from '../../battle/weapons';
import { placesOf } from '../../board/location';
import { CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { leader as leaderOf } from '../../leaders';
import { armyOf, currentBattle, fightersOf } from '../../table/armies';
import { destroy, stacksIn } from '../../table/forces';
import { discard } from '../../table/hands';
import { killLeader, leaderState } from '../../table/leaders';
import { alone, loseSpice, receive, spend } from '../../table/spice';
import type { Battle, BattleReport, ReportSide } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

function reportSide(t: Table, battle: Battle, role: Role): ReportSide {
  const side = battle[role];
  const caller = Object.entries(side.calls).find(([, calls]) => calls)?.[0] as FactionId | undefined;
  const { troops } = armyOf(t, side);
  return {
    faction: side.faction,
    troops,
    plan: copy(present(side.plan, 'plan')),
    traitorCalledBy: caller ?? null,
    lost: null,
  };
}

function decide(t: Table, battle: Battle): BattleReport {
  const sides = { aggressor: reportSide(t, battle, 'aggressor'), defender: reportSide(t, battle, 'defender') };
  const combatant = ({ troops, plan, traitorCalledBy }: ReportSide): Combatant => ({
    troops,
    plan,
    callsTraitor: traitorCalledBy !== null,
  });
  const outcome = resolveBattle(combatant(sides.aggressor), combatant(sides.defender));
  for (const role of ROLES) if (role !== outcome.winner) sides[role].lost = wholeArmy(sides[role].troops);
  return { turn: t.state.turn, area: battle.area, ...sides, outcome };
}

function verdict(report: BattleReport): [text: string, rule: string] {
  const { winner, decidedBy } = report.outcome;
  const where = say.area(report.area);
  if (decidedBy === 'explosion')
    return [`A Lasgun met a Shield, and everything in ${where} was destroyed.`, 'BATTLE-30'];
  if (!winner) return [`Both leaders were traitors, and nobody won in ${where}.`, 'BATTLE-28'];
  const won = `${say.faction(report[winner].faction)} won in ${where}`;
  if (decidedBy === 'traitor') return [`${won} by treachery.`, 'BATTLE-26'];
  const [own, other] = [winner, opposite(winner)].map((role) => say.strength(report.outcome[role].total));
  return [`${won}, ${own} to ${other}${decidedBy === 'tie' ? ', as the aggressor wins a tie' : ''}.`, 'BATTLE-19'];
}

function showTraitors(t: Table, report: BattleReport): void {
  for (const role of ROLES) {
    const caller = report[role].traitorCalledBy;
    const traitor = traitorCardOf(report[opposite(role)].plan);
    if (!caller || !traitor) continue;
    const { calledTraitors } = t.of(caller);
    if (!calledTraitors.includes(traitor)) calledTraitors.push(traitor);
    t.log(`${say.faction(caller)} called ${say.leader(traitor)} a traitor.`, { rule: 'BATTLE-25' });
  }
}

/** Says why a leader added something other than its printed strength. */
function explainStrengths(t: Table, report: BattleReport): void {
  if (!['totals', 'tie'].includes(report.outcome.decidedBy)) return;
  const weapon = silencer(report.aggressor.plan, report.defender.plan);
  if (weapon)
    return t.log(`Under ${say.card(weapon)} no leader counted, and nobody was paid for the dead.`, {
      rule: CARDS[weapon].rule,
    });
  for (const role of ROLES) {
    const { plan } = report[role];
    if (!plan.leader || !leaderOf(plan.leader).mirrors) continue;
    const strength = leaderStrength({ ...plan, escort: null }, report[opposite(role)].plan);
    t.log(`${say.leader(plan.leader)} mirrored the opposing leader, for a strength of ${strength}.`, {
      rule: 'TLX-15',
    });
  }
}

function* settleLeader(t: Table, report: BattleReport, role: Role): Flow {
  const { leader } = report[role].plan;
  const { killedBy } = report.outcome[role];
  if (!leader) return;
  if (!killedBy) {
    if (report.outcome.decidedBy !== 'traitor') leaderState(t, leader).foughtIn = report.area;
    return;
  }
  const weapon = fatalWeapon(report[role].plan, report[opposite(role)].plan);
  const death = killedBy === 'weapon' && weapon ? `was killed by ${say.card(weapon)}` : 'went to the Tanks';
  t.log(`${say.leader(leader)} ${death}.`, { rule: 'BATTLE-20' });
  yield* killLeader(t, leader);
}

function* settleSpice(t: Table, report: BattleReport, role: Role): Flow {
  const { faction } = report[role];
  const { spicePaid, spiceGained } = report.outcome[role];
  if (spicePaid > 0) t.log(`${say.faction(faction)} paid ${say.spice(spicePaid)} in support.`, { rule: 'BATTLE-16' });
  yield* spend(t, faction, alone(spicePaid), 'support');
  if (spiceGained > 0)
    t.log(`${say.faction(faction)} received ${say.spice(spiceGained)} for the dead.`, { rule: 'BATTLE-20' });
  yield* receive(t, faction, spiceGained, 'bounty');
}

function* destroyLosers(t: Table, battle: Battle, { outcome, area }: BattleReport): Flow {
  if (outcome.decidedBy === 'explosion') {
    loseSpice(t, placesOf(area), 'in the explosion', 'BATTLE-31');
    return yield* destroy(t, 'battle', stacksIn(t, area), 'in the explosion', 'BATTLE-31');
  }
  const beaten = ROLES.filter((role) => role !== outcome.winner).flatMap((role) => fightersOf(t, area, battle[role]));
  yield* destroy(t, 'battle', beaten, 'in defeat', 'BATTLE-21');
}

/** Decides the battle, and carries out all of the result that needs no choice (BATTLE-35, steps 1 to 3). */
export function* resolve(t: Table): Flow {
  const battle = currentBattle(t);
  const report = decide(t, battle);
  battle.report = report;
  t.state.storm.dialers = ROLES.map((role) => battle[role].faction);

  showTraitors(t, report);
  explainStrengths(t, report);
  const [text, rule] = verdict(report);
  t.log(text, { rule, cue: { type: 'battle', report: copy(report) } });
  for (const role of ROLES) yield* settleLeader(t, report, role);
  for (const role of ROLES) yield* settleSpice(t, report, role);
  yield* destroyLosers(t, battle, report);
  for (const role of ROLES) {
    const { faction } = report[role];
    const { discards } = report.outcome[role];
    if (discards.length > 0)
      t.log(`${say.faction(faction)} discarded ${say.list(discards.map(say.card))}.`, { rule: 'CARD-13' });
    for (const card of discards) yield* discard(t, faction, card);
  }
}
