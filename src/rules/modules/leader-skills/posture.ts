// Whether a skilled leader stays face up for a battle, or goes behind the shield.
import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { heroIn } from '../../phases/battle/loadouts';
import { currentBattle, opponentOf, sidesOf, undecidedSide } from '../../table/armies';
import { ask, choice, offer, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import { availableLeaders } from '../../table/leaders';
import type { Battle, Side } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type SkillCard, skillName, SKILLS } from './catalog';
import { ownCard } from './holdings';

/** The side's own skill, if it lies face up and its leader could fight here (SKILL-9). */
function readyCard(t: Table, { faction }: Side): SkillCard | undefined {
  const card = ownCard(t, faction);
  const ready = card && !card.concealed && availableLeaders(t, faction, currentBattle(t).area).includes(card.leader);
  return ready ? card : undefined;
}

function hasAlternative(t: Table, side: Side): boolean {
  return availableLeaders(t, side.faction, currentBattle(t).area).length > 1 || heroIn(t, side) !== undefined;
}

function conceal(t: Table, { id }: SkillCard): void {
  (t.state.memory.concealedSkills ??= []).push(id);
}

function takeBehindShield(t: Table, card: SkillCard, rule: string): void {
  conceal(t, card);
  const { owner, leader, id } = card;
  t.log(`${say.faction(owner)} took ${say.leader(leader)}, their ${skillName(id)}, behind the shield.`, { rule });
}

function posturePrompt(t: Table, side: Side, { id, leader }: SkillCard): Spec {
  const { name, upper, lower } = SKILLS[id];
  const battle = currentBattle(t);
  const blocked = !hasAlternative(t, side) && 'You have nobody else to lead.';
  const options = [
    { ...offer('face-up', 'Stay face up', blocked), hint: `Another leader must fight. ${upper}` },
    {
      id: 'conceal',
      label: 'Go behind the shield',
      hint: `Any leader may fight, but the skill works only if this one does. ${lower}`,
    },
  ];
  return {
    kind: 'posture',
    title: `Should ${say.leader(leader)}, your ${name}, be ready to fight ${say.faction(opponentOf(battle, side).faction)}?`,
    help: 'Everyone sees your choice.',
    rule: 'SKILL-9',
    // Being skipped would show that the hand holds no Cheap Hero.
    discreet: t.discreet,
    fields: [choice('posture', 'Posture', options)],
  };
}

function* choosePosture(t: Table, side: Side): Flow {
  const card = readyCard(t, side);
  if (!card) return;
  const { posture } = yield* ask(side.faction, () => posturePrompt(t, side, card));
  if (posture === 'conceal') return takeBehindShield(t, card, 'SKILL-9');
  t.log(`${say.faction(card.owner)} left ${say.leader(card.leader)}, their ${skillName(card.id)}, face up.`, {
    rule: 'SKILL-9',
  });
}

/** SKILL-13. */
function concealLastLeaders(t: Table, battle: Battle): void {
  for (const side of sidesOf(battle)) {
    const card = readyCard(t, side);
    const needed = side.plan ? side.plan.leader === card?.leader : !hasAlternative(t, side);
    if (card && needed) takeBehindShield(t, card, 'SKILL-13');
  }
}

/** For a skill that is gained during a battle (SKILL-21). Behind the shield, it takes no part in a plan that is sealed. */
export function* joinBattle(t: Table, faction: FactionId): Flow {
  const { battle, memory } = t.state;
  const [side, card] = [battle && sidesOf(battle).find((each) => each.faction === faction), ownCard(t, faction)];
  if (!side || !card) return;
  if (side.plan) conceal(t, card);
  else if (memory.postured?.includes(faction)) yield* choosePosture(t, side);
}

declare module '../../table/state' {
  interface Memory {
    /** The sides whose turn to choose a posture in this battle has come. */
    postured?: FactionId[];
  }
}

export const posture: Plugin = {
  on: {
    *battlePosture(t, battle) {
      for (const side of sidesOf(battle)) {
        (t.state.memory.postured ??= []).push(side.faction);
        yield* choosePosture(t, side);
      }
    },
    battleCommand: concealLastLeaders,
    plansRevealed: concealLastLeaders,
    battleEnded(t) {
      delete t.state.memory.concealedSkills;
      delete t.state.memory.postured;
    },
  },
  modify: {
    leadersHeldBack(t, { faction }, held) {
      const card = undecidedSide(t, faction) && ownCard(t, faction);
      return card && !card.concealed ? [...held, card.leader] : held;
    },
  },
};
