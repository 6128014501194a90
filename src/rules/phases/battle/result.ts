import { copy, type Flow, type Question } from '../../../engine';
import { wholeArmy } from '../../battle/dial';
import { leaderStrength, resolveBattle, traitorCardOf } from '../../battle/resolve';
import { opposite, type Role, ROLES } from '../../battle/types';
import { burner, silencer } from '../../battle/weapons';
import { type AreaId, isWorld, placesOf } from '../../board/location';
import { CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { leader as leaderOf } from '../../leaders';
import { currentBattle, fightersOf, recordLosses } from '../../table/armies';
import { chooseLosses } from '../../table/force-fields';
import { combined, destroy, size, stacksIn } from '../../table/forces';
import { killLeader, leaderState } from '../../table/leaders';
import { reason, type Why } from '../../table/reasons';
import { allyPledge, legsOf, loseSpice, pay, receive } from '../../table/spice';
import type { Battle, BattleReport, ReportSide, Stack } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { combatants, traitorCaller } from './combatants';
import { noteBattle } from './notes';
import { holdPlayedCards } from './played-cards';

declare module '../../table/hooks' {
  interface Questions {
    /** The most forces that it loses to an explosion there. */
    explosionToll: Question<{ faction: FactionId; area: AreaId }, number>;
  }
}

function decide(t: Table, battle: Battle): BattleReport {
  const sides = combatants(t);
  const reportSide = (role: Role): ReportSide => ({
    faction: battle[role].faction,
    owners: [...battle[role].owners],
    troops: sides[role].troops,
    plan: sides[role].plan,
    traitorCalledBy: traitorCaller(battle[role]),
    lost: role === outcome.winner ? null : wholeArmy(sides[role].troops),
  });
  const outcome = resolveBattle(sides.aggressor, sides.defender);
  return {
    turn: t.state.turn,
    area: battle.area,
    aggressor: reportSide('aggressor'),
    defender: reportSide('defender'),
    outcome,
  };
}

function verdict(report: BattleReport): [text: string, rule: string] {
  const { winner, decidedBy, tieWonBy } = report.outcome;
  const where = say.inArea(report.area);
  if (decidedBy === 'explosion' && isWorld(report.area))
    return [`A Lasgun met a Shield ${where}, and nobody won.`, 'HOME-31'];
  if (decidedBy === 'explosion') return [`A Lasgun met a Shield, and everything ${where} was destroyed.`, 'BATTLE-30'];
  if (!winner) return [`Both leaders were traitors, and nobody won ${where}.`, 'BATTLE-28'];
  const won = `${say.faction(report[winner].faction)} won ${where}`;
  if (decidedBy === 'traitor') return [`${won} by treachery.`, 'BATTLE-26'];
  const [own, other] = [winner, opposite(winner)].map((role) => say.strength(report.outcome[role].total));
  if (tieWonBy) return [`${won}, ${own} to ${other}, as ${tieWonBy.name} wins a tie.`, tieWonBy.rule];
  return [`${won}, ${own} to ${other}${decidedBy === 'tie' ? ', as the aggressor wins a tie' : ''}.`, 'BATTLE-19'];
}

function showTraitors(t: Table, report: BattleReport): void {
  for (const role of ROLES) {
    const caller = report[role].traitorCalledBy;
    const traitor = traitorCardOf(report[opposite(role)].plan);
    if (!caller || !traitor) continue;
    const { traitors, calledTraitors } = t.of(caller);
    // The card may have been exchanged since the call (NEXUS-50).
    if (traitors.includes(traitor) && !calledTraitors.includes(traitor)) calledTraitors.push(traitor);
    t.log(`${say.faction(caller)} called ${say.leader(traitor)} a traitor.`, { rule: 'BATTLE-25' });
  }
}

/** Says what counted besides the dials and the leaders' printed strengths. */
function explainStrengths(t: Table, report: BattleReport): void {
  if (!['totals', 'tie'].includes(report.outcome.decidedBy)) return;
  const counting = burner(report.aggressor.plan, report.defender.plan);
  if (counting) return t.log(`Under ${say.card(counting)} only the undialed forces counted.`, { rule: 'RCARD-42' });
  for (const role of ROLES) {
    for (const { name, rule, amount } of report.outcome[role].bonuses) {
      const change = amount < 0 ? `took ${-amount} from` : `added ${amount} to`;
      t.log(`${name} ${change} the total of ${say.faction(report[role].faction)}.`, { rule });
    }
  }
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

function explainRescues(t: Table, report: BattleReport): void {
  for (const role of ROLES) {
    const { savedBy } = report.outcome[role];
    if (!savedBy) continue;
    const defense = `The defense of ${say.faction(report[role].faction)}`;
    t.log(`${defense} stopped ${say.card(savedBy.weapon)}, through ${savedBy.name}.`, { rule: savedBy.rule });
  }
}

function* settleLeader(t: Table, report: BattleReport, role: Role): Flow {
  const { leader } = report[role].plan;
  const { killedBy, killedWith } = report.outcome[role];
  if (!leader) return;
  if (!killedBy) {
    if (report.outcome.decidedBy !== 'traitor') leaderState(t, leader).foughtIn = report.area;
    return;
  }
  const death = killedWith ? `was killed by ${say.card(killedWith)}` : 'went to the Tanks';
  t.log(`${say.leader(leader)} ${death}.`, { rule: 'BATTLE-20' });
  yield* killLeader(t, leader);
}

function bountyReasons(report: BattleReport, amount: number): ReturnType<Why> {
  const dead = ROLES.flatMap((role) => (report.outcome[role].killedBy && report[role].plan.leader) ?? []);
  const whom = say.list(dead.map(say.leader));
  return [
    reason(`The bank pays the winner the strength of each leader who died: ${whom}`, 'BATTLE-20', say.spice(amount)),
  ];
}

function* settleSpice(t: Table, report: BattleReport, role: Role): Flow {
  const { faction } = report[role];
  const { spicePaid, subsidy, spiceGained } = report.outcome[role];
  const owed = spicePaid - (subsidy?.amount ?? 0);
  if (subsidy)
    t.log(
      `Through ${subsidy.name} the bank paid ${say.spice(subsidy.amount)} of support for ${say.faction(faction)}.`,
      {
        rule: subsidy.rule,
      },
    );
  if (owed > 0) t.log(`${say.faction(faction)} paid ${say.spice(owed)} in support.`, { rule: 'BATTLE-16' });
  const pledged = Math.min(owed, allyPledge(t, faction));
  const legs = legsOf(t, faction, { own: owed - pledged, pledged });
  if (subsidy) legs.push({ from: 'bank', to: 'bank', amount: subsidy.amount });
  yield* pay(t, { reason: 'support', faction, legs });
  if (spiceGained > 0)
    t.log(`${say.faction(faction)} received ${say.spice(spiceGained)} for the dead.`, {
      rule: 'BATTLE-20',
      why: () => bountyReasons(report, spiceGained),
    });
  yield* receive(t, faction, spiceGained, 'bounty');
}

function* payOut(t: Table, report: BattleReport, role: Role): Flow {
  const { faction } = report[role];
  for (const { name, rule, amount } of report.outcome[role].payouts) {
    t.log(`${say.faction(faction)} received ${say.spice(amount)} through ${name}.`, { rule });
    yield* receive(t, faction, amount, 'card');
  }
}

/** BATTLE-31. Whoever loses only some chooses them, after the rest have died (HOME-31, HOME-32). */
function* explode(t: Table, report: BattleReport): Flow {
  const { area } = report;
  const why = 'in the explosion';
  const all = stacksIn(t, area).map((stack): Stack & { toll: number } => ({
    ...stack,
    toll: t.query('explosionToll', { faction: stack.faction, area }, Infinity),
  }));
  loseSpice(t, placesOf(area), why, 'BATTLE-31');
  yield* destroy(
    t,
    'battle',
    all.filter(({ toll }) => toll === Infinity),
    why,
    'BATTLE-31',
  );
  for (const { toll, ...stack } of all.filter((each) => each.toll < Infinity)) {
    const { faction } = stack;
    const lost = yield* chooseLosses(t, faction, [stack], Math.min(toll, size(stack)), why, 'HOME-32');
    for (const role of ROLES) if (report[role].faction === faction) report[role].lost = combined(lost);
    yield* destroy(
      t,
      'battle',
      lost.map((each) => ({ ...each, faction })),
      why,
      'HOME-31',
    );
  }
}

/** BATTLE-21. */
export function* destroyLosers(t: Table, report: BattleReport): Flow {
  const battle = currentBattle(t);
  const { outcome, area } = report;
  const losers = ROLES.filter((role) => role !== outcome.winner);
  // Some may have got away since the result.
  for (const role of losers) recordLosses(report[role], fightersOf(t, area, battle[role]));
  if (outcome.decidedBy === 'explosion') return yield* explode(t, report);
  const beaten = losers.flatMap((role) => fightersOf(t, area, battle[role]));
  yield* destroy(t, 'battle', beaten, 'in defeat', 'BATTLE-21');
}

/** Decides the battle, and settles its leaders and spice (BATTLE-35, step 1). */
export function* resolve(t: Table): Flow {
  const battle = currentBattle(t);
  const report = decide(t, battle);
  battle.report = report;
  holdPlayedCards(t, report);
  t.state.storm.dialers = ROLES.map((role) => battle[role].faction);

  showTraitors(t, report);
  noteBattle(t, report);
  explainRescues(t, report);
  explainStrengths(t, report);
  const [text, rule] = verdict(report);
  t.log(text, { rule, cue: { type: 'battle', report: copy(report) } });
  for (const role of ROLES) yield* settleLeader(t, report, role);
  for (const role of ROLES) yield* settleSpice(t, report, role);
  for (const role of ROLES) yield* payOut(t, report, role);
}
