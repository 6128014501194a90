import { type Answer, areaOf, type FactionId, isLeader, leader, placesOf } from '../../rules/reference';
import { fieldOf, NO, offered, offers, type Policy, take, yesIf } from './answering';
import { inStorm } from './geography';
import { marched } from './marches';
import { bestOf, type Mind } from './mind';
import { Outlook, positionOf } from './outlook';

/** A fresh card names a leader of about this strength. */
const USUAL_DANCER = 3;

function victor({ view }: Mind): FactionId | undefined {
  const report = view.battle?.report;
  return report?.outcome.winner ? report[report.outcome.winner].faction : undefined;
}

/** Any enemy's win is worth undoing, since the sooner all three cards are spent, the sooner new ones come. */
export const faceDance: Policy = (mind, prompt) => {
  const winner = victor(mind);
  return winner && offered(prompt, 'confirm').includes('yes') ? yesIf(!mind.isFriend(winner)) : NO;
};

/** Weighs each number of forces, drawn from the reserves first and from strongholds last. */
export const replaceForces: Policy = (asked, prompt) => {
  const { view } = asked;
  const area = view.battle?.area;
  if (!area) return undefined;
  // The winner's forces are still on the map, but are about to leave.
  const stacks = view.stacks.filter((stack) => stack.faction !== victor(asked) || areaOf(stack.place) !== area);
  const mind = asked.supposing({ stacks });
  const [outlook, position] = [new Outlook(mind), positionOf(mind)];
  const spare = (group: string): number => {
    const [, place] = group.split('/').reverse();
    return place ? -1 - Number(view.strongholds.includes(areaOf(place))) : 0;
  };
  const choices = offers(prompt, 'count').flatMap((count): { answer: Answer; score: number }[] => {
    const field = fieldOf(count, 'counts', 'forces');
    if (!field) return [{ answer: { count: count.id }, score: outlook.score(position) }];
    const forces = take(field, field.max, spare);
    return placesOf(area)
      .filter((to) => !inStorm(mind, to))
      .map((to) => ({
        answer: { count: count.id, forces, sectors: { [to]: field.max } },
        score: outlook.score(marched(mind, position, forces, to)),
      }));
  });
  return bestOf(choices, (each) => each.score)?.answer;
};

/** The stronger an enemy's living leader, the likelier that it wins a battle. */
function dancerWorth(mind: Mind, id: string): number {
  const seen = mind.view.leaders.find((each) => each.id === id);
  if (!seen || !isLeader(id)) return 1;
  return seen.holder && mind.isFriend(seen.holder) ? 0 : leader(id).strength * (seen.dead ? 0.3 : 1);
}

export const swapFaceDancer: Policy = (mind, prompt): Answer => {
  const worst = bestOf(offered(prompt, 'leader', { action: 'swap' }), (id) => -dancerWorth(mind, id), -USUAL_DANCER);
  return worst ? { action: 'swap', leader: worst } : { action: 'keep' };
};
