// Occupy in battle, and the special Karama.
import { textOf } from '../../../engine';
import type { Plan } from '../../battle/types';
import { withEffects } from '../../battle/effects';
import { type CardId, CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { leader } from '../../leaders';
import { opponentOf, sidesOf } from '../../table/armies';
import { actionField, ask, factionField, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { combined, size, stacksIn } from '../../table/forces';
import { cardField } from '../../table/hands';
import { trueKaramas } from '../../table/karama';
import { canPlay } from '../../table/ledger';
import { invokeSpecial, mightUseSpecial } from '../../table/special-karama';
import type { Battle, Side } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/hooks' {
  interface Questions {
    /** Who names the lead of a joint army that faces this opponent (HOME-83). */
    leadNamer: { query: { opponent: FactionId }; result: FactionId };
  }
}

/** ECAZ-41. */
export function ecazShare(forces: number): number {
  return Math.ceil(forces / 2);
}

function leadPrompt(battle: Battle, side: Side, share: number): Spec {
  const enemy = say.faction(opponentOf(battle, side).faction);
  return {
    kind: 'name-lead',
    title: `Who leads ${say.factions(side.owners)} against ${enemy} ${say.inArea(battle.area)}?`,
    help: `The lead makes the plan with its own leader, cards and spice. Either way the dial is the Ecaz share of ${share}, and any of the ally's forces.`,
    rule: 'ECAZ-38',
    fields: [factionField('Lead', side.owners)],
  };
}

export const namingTheLead: Advantage = {
  id: 'naming-the-lead',
  name: 'Naming the lead',
  text: 'Where you and your ally face an enemy together, there is one battle, and you say which of you makes the plan. If it is lost, both of you lose all your forces there.',
  rule: 'ECAZ-38',
  alliance: 'for-ally',
  on: {
    *battleChosen(t, { by }, battle) {
      const side = sidesOf(battle).find(({ owners }) => owners.length > 1 && owners.includes(by));
      if (!side) return;
      const count = ecazShare(size(combined(stacksIn(t, battle.area, by))));
      const namer = t.query('leadNamer', { opponent: opponentOf(battle, side).faction }, by);
      side.share = { owner: by, count };
      side.faction = textOf<FactionId>(yield* ask(namer, () => leadPrompt(battle, side, count)), 'faction');
      const deed = side.faction === namer ? 'chose' : `named ${say.faction(side.faction)}`;
      t.log(`${say.faction(namer)} ${deed} to lead the joint army.`, { rule: 'ECAZ-38' });
      // A tie goes by the lead's place in storm order, whoever chose the battle (ECAZ-40).
      const { aggressor, defender } = battle;
      if (t.state.order.indexOf(defender.faction) < t.state.order.indexOf(aggressor.faction))
        Object.assign(battle, { aggressor: defender, defender: aggressor });
    },
  },
};

export const jointArmy: Advantage = {
  id: 'joint-army',
  name: 'Occupy in battle',
  text: "In a battle beside your ally, half of your forces, rounded up, join the ally's on the dial at full strength for free. After a win you keep the rest.",
  rule: 'ECAZ-41',
  alliance: 'for-ally',
  lostFor: 'battle',
  modify: { jointDial: (_t, use) => ({ uses: [use] }) },
};

/** ECAZ-65. */
function gapBetween(...plans: [Plan, Plan]): number {
  const [one, other] = plans.map((plan) => (plan.leader ? leader(plan.leader) : null));
  return one && other && !one.mirrors && !other.mirrors ? Math.abs(one.strength - other.strength) : 0;
}

/** A card that is only carried, or that fills a slot without being what the slot is for, does not count (ECAZ-64). */
function isUnarmed({ weapon, defense, carriesWeapon, copiedDefense }: Plan): boolean {
  const counts = (card: CardId | null): boolean =>
    card !== null && CARDS[card].type !== 'worthless' && !CARDS[card].tactic;
  return !copiedDefense && !counts(defense) && (carriesWeapon === true || !counts(weapon));
}

function gapPrompt(t: Table, by: FactionId, gap: number): Spec {
  const karamas = trueKaramas(t, by).filter((card) => canPlay(t, by, card));
  const add = offer('add', `Play a Karama to add ${gap}`, karamas.length === 0 && 'You hold no Karama.', () => [
    cardField(karamas),
  ]);
  return {
    kind: 'leader-gap',
    title: 'Add the gap between the two leaders to your total?',
    help: 'You can do this once a game. It costs no forces, and counts even if your leader dies.',
    rule: 'ECAZ-64',
    discreet: t.discreet,
    fallback: { action: 'pass' },
    fields: [actionField([add, { id: 'pass', label: 'Continue' }])],
  };
}

export const leaderGap: Advantage = {
  id: 'leader-gap',
  name: 'The gap between leaders',
  text: "Once a game, after revealing a plan with no weapon and no defense, play a Karama to add the difference between the two leaders' strengths to your total.",
  rule: 'ECAZ-64',
  advanced: true,
  on: {
    *bolsteringPlans(t, use, battle) {
      const side = sidesOf(battle).find(({ faction }) => faction === use.by);
      const opposing = side && opponentOf(battle, side).plan;
      const plan = side?.plan;
      if (!plan || !opposing || !isUnarmed(plan) || !mightUseSpecial(t, use)) return;
      const gap = gapBetween(plan, opposing);
      if (gap === 0) return;
      const answer = yield* ask(use.by, () => gapPrompt(t, use.by, gap));
      if (answer.action === 'pass') return;
      yield* invokeSpecial(t, use, { run: () => void (plan.addsGap = true) }, answer);
    },
  },
  modify: {
    battleEffects(_t, _use, effects, { plan, opposing }) {
      if (!plan.addsGap) return effects;
      const bonus = { name: 'The gap between the leaders', rule: 'ECAZ-65', amount: gapBetween(plan, opposing) };
      return withEffects(effects, { bonuses: [bonus] });
    },
  },
};
