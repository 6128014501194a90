// Whether the Bene Gesserit stand as fighters or as advisors, chosen by search.
import type { Answer, AreaId } from '../../rules/reference';
import { mentioned, NO, offered, type Policy, YES } from '../heuristics/answering';
import { flipped } from '../heuristics/marches';
import type { Mind } from '../heuristics/mind';
import { outlookOf, type Position, positionOf } from '../heuristics/outlook';
import type { Choice } from './goes';
import { type Effort, Search } from './search';

function choice(mind: Mind, answer: Answer, after: Position): Choice {
  return { answer, after, score: mind.once(outlookOf).score(after) };
}

function posing(mind: Mind, answer: Answer, area: AreaId, advisors: boolean): Choice {
  return choice(mind, answer, flipped(positionOf(mind), area, advisors));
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
    return new Search(mind, effort).best([choice(mind, { action: 'done' }, positionOf(mind)), ...raised])?.answer;
  };
}
