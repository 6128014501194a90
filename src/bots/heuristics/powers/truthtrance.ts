// Asks before a battle what the other side will play, once the Voice and Prescience have had their say.
import {
  type Answer,
  CARDS,
  formulaAnswer,
  isSuch,
  leader,
  mapTerms,
  type PlanCondition,
  planMeets,
  QUESTION_KEY,
  termsOf,
} from '../../../rules/reference';
import { offered, type Policy } from '../answering';
import { traitorRisk } from '../beliefs';
import { fightOf } from '../fight';
import { bestOf, type Mind } from '../mind';
import { leadersFor, likelyPlans } from '../opponent';
import type { Repertoire } from './repertoire';

/** A question is worth its card if its less likely answer has at least this chance. */
const LEAST_DOUBT = 0.12;

/** The slots of the other plan that decide which of its own cards to play. */
function slotQuestions(mind: Mind): (PlanCondition & Answer)[] {
  return (['poison', 'projectile'] as const).flatMap((harm) =>
    (['weapon', 'defense'] as const).flatMap((element) => {
      const answering = element === 'weapon' ? 'defense' : 'weapon';
      const matters = mind.hand.some(
        (card) => CARDS[card].type === answering && isSuch(card, { category: `${harm}-${answering}` }),
      );
      return matters
        ? [{ kind: 'battle-plan' as const, element, by: 'category', category: `${harm}-${element}` as const }]
        : [];
    }),
  );
}

/** The question whose answer it is least sure of. */
function bestQuestion(mind: Mind): Answer | undefined {
  const fight = fightOf(mind);
  if (!fight || fight.own.sealed || fight.enemy.plan) return undefined;
  const { faction } = fight.enemy;
  const plans = likelyPlans(mind, fight);
  const chances: [Answer, number][] = slotQuestions(mind).map((condition) => [
    condition,
    plans.filter((plan) => planMeets(plan, condition)).length / plans.length,
  ]);
  const champion = bestOf(leadersFor(mind, fight.own, fight.area), (id) => leader(id).strength);
  if (champion)
    chances.push([{ kind: 'traitor', by: 'leader', leader: champion }, traitorRisk(mind, champion, faction)]);
  const best = bestOf(chances, ([, chance]) => Math.min(chance, 1 - chance), LEAST_DOUBT);
  return best && { action: 'compose', faction, ...formulaAnswer({ term: best[0] }, QUESTION_KEY) };
}

const declare: Policy = (mind, prompt) => {
  const plain = prompt.fields.length === 0 || offered(prompt, 'card').includes('truthtrance');
  const asked = mind.view.truths.some(
    ({ asker, turn, battle }) => asker === mind.seat && turn === mind.view.turn && battle === mind.view.battle?.area,
  );
  return plain && !asked && mind.view.prompt?.kind === 'plan' && bestQuestion(mind)
    ? { card: 'truthtrance' }
    : undefined;
};

/** The plans that it imagines differ from one decision to the next, and the card has been shown by now. */
const question: Policy = (mind) => {
  const faction = fightOf(mind)?.enemy.faction;
  const armed: Answer = { kind: 'category-count', category: 'weapon', compare: 'at-least', count: 1 };
  return (
    bestQuestion(mind) ?? (faction && { action: 'compose', faction, ...formulaAnswer({ term: armed }, QUESTION_KEY) })
  );
};

/** It promises as little as it can, except that it keeps the use of a weapon or defense that it is asked about. */
const reply: Policy = (mind, prompt) => {
  const open = offered(prompt, 'reply');
  const asked = mind.view.pieces.questionPut;
  const aboutCard =
    asked && termsOf(mapTerms(asked, (each) => each.kind === 'battle-plan' && 'category' in each)).every(Boolean);
  return aboutCard && open.includes('yes') ? { reply: 'yes' } : undefined;
};

export const truthtrance: Repertoire = { policies: { question, reply }, initiatives: [['truthtrance', declare]] };
