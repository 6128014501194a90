// Ecaz's special Karama: planning with it, and playing it.
import { CARDS, forecastInView, leader, opposite, type Plan, planCards, wholeArmy } from '../../../rules/reference';
import { offered, type Policy } from '../answering';
import { fightOf, stakesOf, weightOf } from '../fight';
import type { Mind } from '../mind';
import { forcesWorth, heldWorth, thrift } from '../worth';

function gapBetween(own: Plan, theirs: Plan): number {
  const [one, other] = [own, theirs].map((plan) => plan.leader && leader(plan.leader));
  return one && other && !one.mirrors && !other.mirrors ? Math.abs(one.strength - other.strength) : 0;
}

export function mayAddGap(mind: Mind): boolean {
  return mind.seat === 'ecaz' && mind.advanced && !mind.me.usedSpecialKarama && mind.hand.includes('karama');
}

/** What a bot that `mayAddGap` expects that it could add to this plan, once it has seen the other. */
export function gapOpenTo(own: Plan, theirs: Plan): number {
  return planCards(own).every((card) => CARDS[card].type === 'worthless') ? gapBetween(own, theirs) : 0;
}

export function gapCost(mind: Mind): number {
  return thrift(mind) * heldWorth(mind, 'karama');
}

/** Only when it turns a defeat into a win that is worth the card. */
export const leaderGap: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const [own, theirs] = [fight?.own.plan, fight?.enemy.plan];
  if (!fight || !own || !theirs?.leader || !offered(prompt, 'action').includes('add')) return undefined;
  const ours = { troops: fight.own.troops, plan: own, callsTraitor: false };
  const enemy = { troops: fight.enemy.troops, plan: theirs, callsTraitor: false };
  const outcome = forecastInView(mind.view, fight.role, ours, enemy);
  const behind = outcome[opposite(fight.role)].total - outcome[fight.role].total;
  const gap = gapBetween(own, theirs);
  const turns = gap > behind || (gap === behind && fight.role === 'aggressor');
  const needed = outcome.winner === opposite(fight.role) && !mind.secrets.traitors.includes(theirs.leader);
  const saved = weightOf(stakesOf(mind, fight)) + forcesWorth(mind, wholeArmy(fight.own.troops));
  return { action: needed && turns && saved > gapCost(mind) ? 'add' : 'pass' };
};
