// How skills are gained and lost: the deal, death and revival.
import { askAll, type ChoiceField, type Flow, shuffled, textOf } from '../../../engine';
import type { FactionId, LeaderId } from '../../ids';
import { leadersOf } from '../../leaders';
import { ask, choice, confirm, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import { leaderState } from '../../table/leaders';
import { distinct, removeOne, without } from '../../table/lists';
import type { ByFaction } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { SKILL_IDS, type SkillCard, type SkillId, skillName, SKILLS } from './catalog';
import { cardOn, cardsInPlay, ownCard } from './holdings';
import { joinBattle } from './posture';

declare module '../../table/state' {
  interface Memory {
    /** The skill cards that each faction is choosing from. */
    skillOffers?: ByFaction<SkillId[]>;
  }
}

declare module '../../view/types' {
  interface Pieces {
    skills?: SkillCard[];
  }
}

const OFFERED = 2;

function outOfDeck(t: Table): SkillId[] {
  return [...cardsInPlay(t).map((card) => card.id), ...Object.values(t.state.memory.skillOffers ?? {}).flat()];
}

/** Each draw is from a fresh shuffle, which is the same as shuffling whenever a card returns. */
function drawOffer(t: Table, faction: FactionId, rule: string): void {
  const drawn = shuffled(t.draw('skills'), without(SKILL_IDS, outOfDeck(t))).slice(0, OFFERED);
  (t.state.memory.skillOffers ??= {})[faction] = drawn;
  t.tell([faction], `${say.faction(faction)} drew the skills ${say.list(drawn.map(skillName))}.`, { rule });
}

function skillField(t: Table, faction: FactionId): ChoiceField {
  const options = (t.state.memory.skillOffers?.[faction] ?? []).map((id) => {
    const { name, upper, lower } = SKILLS[id];
    return { id, label: name, hint: `Face up: ${upper} In battle: ${lower}` };
  });
  return choice('skill', 'Skill', options);
}

function skillPrompt(t: Table, faction: FactionId, leaders: readonly LeaderId[], rule: string): Spec {
  const options = leaders.map((id) => ({ id, label: say.leader(id) }));
  return {
    kind: 'choose-skill',
    title: options.length > 1 ? 'Keep one skill, and give it to a leader' : `Keep one skill for ${options[0]?.label}`,
    help: 'The skill is lost if its leader dies. Nobody learns which card you put back.',
    rule,
    fields: [skillField(t, faction), choice('leader', 'Leader', options, { of: 'leader' })],
  };
}

function train(t: Table, faction: FactionId, id: SkillId, leader: LeaderId, rule: string): void {
  delete t.state.memory.skillOffers?.[faction];
  (t.state.memory.skills ??= {})[id] = leader;
  t.log(`${say.faction(faction)} gave ${say.leader(leader)} the skill ${skillName(id)}.`, { rule });
}

function* deal(t: Table): Flow {
  for (const faction of t.factions) drawOffer(t, faction, 'SKILL-3');
  const answers = yield* askAll(
    t.factions,
    (faction) => skillPrompt(t, faction, leadersOf(faction), 'SKILL-3'),
    'solid',
  );
  for (const faction of t.factions) {
    const answer = answers[faction];
    train(t, faction, textOf<SkillId>(answer, 'skill'), textOf(answer, 'leader'), 'SKILL-4');
  }
}

function* retrain(t: Table, faction: FactionId, leader: LeaderId): Flow {
  if (!leadersOf(faction).includes(leader) || ownCard(t, faction)) return;
  const question = {
    kind: 'draw-skills',
    title: `Draw a new skill for ${say.leader(leader)}?`,
    help: `You see ${OFFERED} cards and must keep one. If you decline, you can draw when you next revive a leader.`,
    rule: 'SKILL-19',
    yes: 'Draw',
    no: 'Decline',
    usually: 'yes',
  } as const;
  if (!(yield* confirm(faction, question, 'solid')))
    return t.log(`${say.faction(faction)} drew no skill for ${say.leader(leader)}.`, { rule: 'SKILL-20' });
  drawOffer(t, faction, 'SKILL-20');
  const id = textOf<SkillId>(
    yield* ask(faction, () => skillPrompt(t, faction, [leader], 'SKILL-20'), 'solid'),
    'skill',
  );
  train(t, faction, id, leader, 'SKILL-20');
  yield* joinBattle(t, faction);
}

function forget(t: Table, leader: LeaderId): void {
  const card = cardOn(t, leader);
  if (!card) return;
  delete t.state.memory.skills?.[card.id];
  removeOne(t.state.memory.concealedSkills ?? [], card.id);
  t.log(`The skill ${skillName(card.id)} of ${say.leader(leader)} went back to the deck.`, { rule: 'SKILL-18' });
}

function faults(t: Table): string[] {
  const cards = cardsInPlay(t);
  const unfit = cards.filter(({ leader, owner }) => {
    const { dead, gholaOf, secret } = leaderState(t, leader);
    return dead || gholaOf !== undefined || secret !== null || !leadersOf(owner).includes(leader);
  });
  return [
    ...unfit.map(({ id, leader }) => `${leader} cannot carry the skill ${id}`),
    ...(distinct(cards.map((card) => card.owner)).length < cards.length ? ['a faction has two skills'] : []),
    ...(distinct(outOfDeck(t)).length < outOfDeck(t).length ? ['a skill card is doubled'] : []),
  ];
}

export const training: Plugin = {
  on: {
    startingCardsDealt: deal,
    leaderDied: (t, { leader }) => forget(t, leader),
    leaderRevived: (t, { faction, leader }) => retrain(t, faction, leader),
    phaseOpening: (t) => void delete t.state.memory.spentSkills,
  },
  modify: {
    cardsBeforeTraitors: () => true,
    inPlainSight: (t, { leader }, seen) => seen || cardOn(t, leader) !== undefined,
    faults: (t, _query, found) => [...found, ...faults(t)],
    pieces: (t, _query, pieces) => ({ ...pieces, skills: cardsInPlay(t) }),
  },
};
