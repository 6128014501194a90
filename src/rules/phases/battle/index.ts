import { type Flow, textOf } from '../../../engine';
import { planCards } from '../../battle/resolve';
import type { Role } from '../../battle/types';
import type { FactionId } from '../../ids';
import { armyOf, currentBattle, sidesOf } from '../../table/armies';
import { choice, menu, type Spec } from '../../table/asking';
import '../../table/battle-hooks';
import { showCards } from '../../table/hands';
import type { Events } from '../../table/hooks';
import { advantageName, announce, expire } from '../../table/karama';
import { leaderState } from '../../table/leaders';
import { follow, type NextStep, type Stage } from '../../table/stages';
import type { Battle, BattleReport, Side } from '../../table/state';
import { present, type Table } from '../../table/table';
import { turnOrder } from '../../table/turn-order';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { conflicts, engaged } from './conflicts';
import { loadouts, NONE } from './loadouts';
import { noteLosses } from './notes';
import { optionalWeaponStep, takeCopies } from './optional-weapons';
import { describePlan, escortsOf, foreseeStep, planStep } from './plans';
import { discardLosersCards, settleLosersCards, settleWinnersCards } from './played-cards';
import { destroyLosers, resolve } from './result';
import { lossesStep } from './spoils';
import { callersFor, traitorStep } from './traitors';

function newSide(faction: FactionId, owners: FactionId[]): Side {
  return { faction, owners, command: null, foreseen: null, watchedBy: null, plan: null, calls: {} };
}

/** BATTLE-3. */
function chooseBattle(t: Table): NextStep {
  const pending = conflicts(t);
  const chooser = turnOrder(t).find((faction) => pending.some((each) => each.factions.includes(faction)));
  if (!chooser) return null;
  const options = pending
    .filter((each) => each.factions.includes(chooser))
    .flatMap(({ area, factions: [one, other] }) => {
      const opponent = one === chooser ? other : one;
      const army = engaged(t, pending, area, opponent, chooser);
      const label = `${say.area(area)}, against ${say.factions(army)}`;
      return army[0] === opponent ? [{ id: `${area}/${opponent}`, label }] : [];
    });
  const prompt: Spec = {
    kind: 'choose-battle',
    title: 'Choose your next battle',
    rule: 'BATTLE-3',
    fields: [choice('battle', 'Battle', options)],
  };
  return [
    menu(chooser, prompt, (answer) => {
      const [area, opponent] = textOf(answer, 'battle').split('/') as [string, FactionId];
      // Choosing out of turn does not make a faction the aggressor (RCARD-15).
      const { order } = t.state;
      const [aggressor, defender] =
        order.indexOf(chooser) < order.indexOf(opponent) ? [chooser, opponent] : [opponent, chooser];
      const attackers = engaged(t, pending, area, aggressor, defender);
      const defenders = engaged(t, pending, area, defender, aggressor);
      t.state.battle = {
        area,
        stage: 'battleChosen',
        allowed: [],
        revealed: false,
        report: null,
        aggressor: newSide(aggressor, attackers),
        defender: newSide(defender, defenders),
      };
      t.log(`${say.factions(attackers)} attacked ${say.factions(defenders)} ${say.inArea(area)}.`, {
        rule: 'BATTLE-3',
      });
    }),
  ];
}

/** The one chance to cancel each advantage that shapes this battle (KARAMA-7). A revival can add one late. */
function challengeStep(t: Table): NextStep {
  const battle = currentBattle(t);
  const uses = sidesOf(battle)
    .flatMap((side) => [armyOf(t, side), escortsOf(t, side), callersFor(t, side)].flatMap((each) => each.uses))
    .filter((use) => !battle.allowed.includes(use.advantage));
  if (uses.length === 0) return null;
  return function* () {
    const names = say.list(uses.map((use) => advantageName(t, use.advantage)));
    if (yield* announce(t, uses, `${names} will count in the battle ${say.inArea(battle.area)}`))
      battle.allowed.push(...uses.map((use) => use.advantage));
  };
}

function offerLastLook(t: Table): Flow {
  const battle = currentBattle(t);
  return offerReactions(
    t,
    { at: 'plans', battle },
    () => `Plans are about to be made ${say.inArea(battle.area)}`,
    'BATTLE-34',
  );
}

function announceLeaderless(t: Table): void {
  for (const side of sidesOf(currentBattle(t))) {
    if (loadouts(t, side)[0]?.leader !== NONE) continue;
    t.log(`${say.faction(side.faction)} had no leader to play, and so no cards.`, { rule: 'BATTLE-12' });
  }
}

function reveal(t: Table): void {
  const battle = currentBattle(t);
  battle.revealed = true;
  for (const side of sidesOf(battle)) {
    const plan = present(side.plan, 'plan');
    if (plan.leader) leaderState(t, plan.leader).secret = null;
    showCards(t, side.faction, planCards(plan));
    t.log(`${say.faction(side.faction)} revealed ${describePlan(plan)}.`, { rule: 'BATTLE-6' });
  }
}

function reportOf(t: Table): BattleReport {
  return present(currentBattle(t).report, 'battle result');
}

function* endBattle(t: Table): Flow {
  noteLosses(t, reportOf(t));
  yield* t.emit('battleEnded', reportOf(t));
  Object.assign(t.state, { lastBattle: reportOf(t), battle: null });
  expire(t, 'battle');
}

type EventOf<Payload> = { [Name in keyof Events]: Events[Name] extends Payload ? Name : never }[keyof Events];

function moment(name: EventOf<Battle>): Stage {
  return { name, once: (t) => t.emit(name, currentBattle(t)) };
}

function afterwards(name: EventOf<BattleReport>): Stage {
  return { name, once: (t) => t.emit(name, reportOf(t)) };
}

function ifWon(settle: (t: Table, report: BattleReport, winner: Role) => Flow): (t: Table) => Flow | void {
  return (t) => {
    const { winner } = reportOf(t).outcome;
    return winner ? settle(t, reportOf(t), winner) : undefined;
  };
}

/** BATTLE-34. */
const PREPARATIONS: Stage[] = [
  moment('battleChosen'),
  moment('battleGround'),
  moment('battlePosture'),
  moment('battleCards'),
  moment('battleCommand'),
  moment('battleForesight'),
  { name: 'foresee', repeat: foreseeStep },
  moment('battleSecondSight'),
  { name: 'challenge', repeat: challengeStep },
  { name: 'foresee-again', repeat: foreseeStep },
  { name: 'last-look', once: offerLastLook },
  { name: 'leaderless', once: announceLeaderless },
];

/** RCARD-48. */
const REVEAL: Stage[] = [
  { name: 'reveal', once: reveal },
  moment('plansRevealed'),
  moment('payingForPlans'),
  moment('copyingDefenses'),
  { name: 'mirror', once: takeCopies },
  { name: 'optional-weapons', repeat: optionalWeaponStep },
  moment('bolsteringPlans'),
  moment('addingDefenses'),
  moment('defensesAdded'),
  { name: 'traitors', repeat: traitorStep },
  moment('traitorsCalled'),
  moment('withdrawing'),
  moment('battleDeciding'),
  moment('countingForces'),
];

/** BATTLE-35. */
const AFTERMATH: Stage[] = [
  { name: 'result', once: resolve },
  afterwards('battleDecided'),
  { name: 'defeat', once: (t) => destroyLosers(t, reportOf(t)) },
  afterwards('loserDestroyed'),
  { name: 'discards', once: (t) => discardLosersCards(t, reportOf(t)) },
  { name: 'losses', repeat: lossesStep },
  { name: 'winners-cards', once: ifWon(settleWinnersCards) },
  { name: 'losers-cards', once: ifWon(settleLosersCards) },
  afterwards('battleRevenge'),
  afterwards('battleIncome'),
  afterwards('battleSpoils'),
  afterwards('battleSettled'),
  afterwards('battleAudit'),
  afterwards('battleReinforcing'),
  afterwards('battleClosing'),
];

/** BATTLE-6. */
const BATTLE_STAGES: Stage[] = [
  ...PREPARATIONS,
  { name: 'plans', repeat: (t) => challengeStep(t) ?? planStep(t) },
  ...REVEAL,
  ...AFTERMATH,
];

function freeLeaders(t: Table): void {
  for (const leader of Object.values(t.state.leaders)) leader.foughtIn = null;
}

export const battle: Stage[] = [
  {
    name: 'battles',
    repeat: (t) => (t.state.battle ? follow(t, t.state.battle, BATTLE_STAGES, () => endBattle(t)) : chooseBattle(t)),
  },
  { name: 'close', once: freeLeaders },
];
