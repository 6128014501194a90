import { formulaAnswer } from '../../../src/engine';
import { openValues, type Scenario } from '../../../src/rules';
import { type Play, play } from '../../support/play';

export const and = (...parts) => ({ join: 'and', parts: parts.map(formula) });
export const or = (...parts) => ({ join: 'or', parts: parts.map(formula) });
const formula = (part) => ('join' in part ? part : { term: part });

export const ships = (count, area = 'carthag') => ({ kind: 'shipment', area, count });
export const moves = (count, area) => ({ kind: 'movement', area, count });
export const bribes = (count, faction = 'fremen') => ({ kind: 'bribe', faction, count });
export const bids = (count, kind = 'lot-bid') => ({ kind, count });
export const revives = (count, tokens = 'any') => ({ kind: 'force-revival', tokens, count });
export const holds = (card) => ({ kind: 'holds-card', card });
export const plans = (element, more = {}) => ({ kind: 'battle-plan', element, ...more });

export const SEER = { hand: ['truthtrance', 'truthtrance'] };

/** The Emperor goes first, and the Fremen, who hold both Truthtrances, last. */
export function table(phase, emperor = {}, others = {}, more: Partial<Scenario> = {}) {
  return play({ phase, factions: { emperor, ...others, fremen: { ...SEER, ...others['fremen'] } }, ...more });
}

export function composed(faction, question) {
  return { action: 'compose', faction, ...formulaAnswer(formula(question), 'conditions') };
}

/** Declares one Truthtrance, unless its question is already due. */
export function declare(game: Play, asker = 'fremen') {
  if (game.offered(asker, 'question')) return game;
  return game.do(asker, 'truthtrance').passWhile(() => !game.offered(asker, 'question'));
}

/** Puts a question, and gives the answers that the respondent is offered. */
export function put(game: Play, question, respondent = 'emperor', asker = 'fremen') {
  declare(game, asker).do(asker, 'question', composed(respondent, question));
  return openValues(game.game.prompt(respondent)!.fields[0]!);
}

export function promise(game: Play, reply, question, respondent = 'emperor', asker = 'fremen') {
  put(game, question, respondent, asker);
  return game.do(respondent, 'reply', { reply });
}

export function standings(game: Play, seat = 'emperor') {
  return game.view(seat).promises?.standings.map((each) => each.standing);
}

/** Takes the action that the view suggests. */
export function keep(game: Play, seat = 'emperor') {
  const { prompt, answer } = game.view(seat).promises!.next!;
  const view = game.view(seat);
  return game.do(seat, [view.prompt!, ...view.actions].find((each) => each.id === prompt)!.kind, answer);
}

export const ship = (count, to = 'carthag:11') => ({ action: 'ship', to, forces: { normal: count } });
export const bid = (amount) => ({ action: 'bid', amount });
export const PASS = { action: 'pass' };
export const PROMISE = /You answered (Yes|No) to/;
