// Who carries each skill, and which of its bands works now.
import type { FactionId, LeaderId } from '../../ids';
import { leader as leaderOf } from '../../leaders';
import { sidesOf } from '../../table/armies';
import { leaderState } from '../../table/leaders';
import type { Side } from '../../table/state';
import type { Table } from '../../table/table';
import { SKILL_IDS, type SkillCard, type SkillId } from './catalog';

declare module '../../table/state' {
  interface Memory {
    /** The leader who carries each skill. The cards that are neither here nor on offer are the deck. */
    skills?: Partial<Record<SkillId, LeaderId>>;
    /** The skills that are behind a shield until the present battle ends. */
    concealedSkills?: SkillId[];
    /** The upper bands that have had their one use of this phase. */
    spentSkills?: SkillId[];
  }
}

export function cardOf(t: Table, id: SkillId): SkillCard | undefined {
  const { skills, concealedSkills = [], spentSkills = [] } = t.state.memory;
  const leader = skills?.[id];
  if (!leader) return undefined;
  return {
    id,
    leader,
    owner: leaderOf(leader).faction,
    holder: leaderState(t, leader).holder,
    concealed: concealedSkills.includes(id),
    spent: spentSkills.includes(id),
  };
}

export function cardsInPlay(t: Table): SkillCard[] {
  return SKILL_IDS.map((id) => cardOf(t, id)).filter((card) => card !== undefined);
}

export function cardOn(t: Table, leader: string | null): SkillCard | undefined {
  return cardsInPlay(t).find((card) => card.leader === leader);
}

/** A faction's own skill, even while its leader is captive (SKILL-25). */
export function ownCard(t: Table, faction: FactionId): SkillCard | undefined {
  return cardsInPlay(t).find((card) => card.owner === faction);
}

export function spendBand(t: Table, id: SkillId): void {
  (t.state.memory.spentSkills ??= []).push(id);
}

/** The side that the skilled leader leads, once everyone can see that. A leader who has died has no card (SKILL-14). */
export function ledBy(t: Table, id: SkillId): Side | undefined {
  const { battle, memory } = t.state;
  const leader = memory.skills?.[id];
  if (!battle?.revealed || !leader) return undefined;
  return sidesOf(battle).find((side) => side.plan?.leader === leader);
}

/** The faction for which a skill's upper band works now (SKILL-8, SKILL-11, SKILL-12, SKILL-23). */
export function upperBand(t: Table, id: SkillId): FactionId | undefined {
  const card = cardOf(t, id);
  if (!card || card.holder !== card.owner) return undefined;
  return !card.concealed || ledBy(t, id) ? card.owner : undefined;
}
