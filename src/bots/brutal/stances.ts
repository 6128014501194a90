// Whether the Bene Gesserit stand as fighters or as advisors, chosen by search.
import type { Answer, AreaId } from '../../rules/reference';
import { mentioned, NO, offered, type Policy, YES } from '../heuristics/answering';
import { flipped } from '../heuristics/marches';
import type { Mind } from '../heuristics/mind';
import { positionOf } from '../heuristics/outlook';
import { type Choice, choiceOf } from './goes';
import { type Effort, Search } from './search';

function posing(mind: Mind, answer: Answer, area: AreaId, advisors: boolean): Choice {
  return choiceOf(mind, answer, flipped(positionOf(mind), area, advisors));
}

export function searchedIntrusion(effort: Effort): Policy {
  return (mind, prompt) => {
    const [area] = mentioned(prompt, 'territory');
    if (!area) return undefined;
    return new Search(mind, effort).best([posing(mind, YES, area, true), posing(mind, NO, area, false)])?.answer;
  };
}

export function searchedRaising(effort: Effort): Policy {
  return (mind, prompt) => {
    const raised = offered(prompt, 'territory', { action: 'flip' }).map((territory) =>
      posing(mind, { action: 'flip', territory }, territory, false),
    );
    return new Search(mind, effort).best([choiceOf(mind, { action: 'done' }, positionOf(mind)), ...raised])?.answer;
  };
}
