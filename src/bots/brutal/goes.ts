// Shipments, moves and worm rides, chosen by search among those that the prompt offers.
import { type Answer, areaOf } from '../../rules/reference';
import { offers, type Policy } from '../heuristics/answering';
import { marchesIn } from '../heuristics/marches';
import type { Mind } from '../heuristics/mind';
import { type Candidate, move, rankedMoves, rankedShipments } from '../heuristics/movement';
import { NextMove } from '../heuristics/next-move';
import { unveiled } from '../heuristics/no-fields';
import { Outlook, outlookOf, type Position, positionOf } from '../heuristics/outlook';
import { type Effort, type Option, Search } from './search';

/** How many shipments get a look at every move that could follow, and how many of those may share a route. */
const SHIPMENTS = { all: 18, alike: 3 };
/** How many of the options that are played out may share a shipment, or the route of a move. */
const ALIKE = 2;

export interface Choice extends Option {
  answer: Answer;
}

export function choiceOf(mind: Mind, answer: Answer, after: Position): Choice {
  return { answer, after, score: mind.once(outlookOf).score(after) };
}

function passing(mind: Mind): Candidate {
  return { answer: { action: 'pass' }, after: positionOf(mind), gain: 0, cost: 0 };
}

/** The best first, without too many of one kind. */
function varied<T>(items: readonly T[], worth: (item: T) => number, kind: (item: T) => unknown, most: number): T[] {
  const counts = new Map<unknown, number>();
  const ranked = items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => b.worth - a.worth);
  return ranked.flatMap(({ item }) => {
    const count = counts.get(kind(item)) ?? 0;
    counts.set(kind(item), count + 1);
    return count < most ? [item] : [];
  });
}

function routeOf({ answer }: { answer: Answer }): string {
  const sources = answer.action === 'move' ? Object.keys(answer.forces ?? {})[0]?.split('/')[0] : answer.from;
  return JSON.stringify([answer.action, sources, typeof answer.to === 'string' && areaOf(answer.to)]);
}

/** The usual choice always gets a hearing. */
function settle(search: Search, choices: readonly Choice[], kind: (choice: Choice) => unknown): Answer | undefined {
  const usual = choices.reduce((best, each) => (each.score > best.score ? each : best));
  const others = varied(choices, (each) => search.glance(each), kind, ALIKE);
  return search.best([...new Set([usual, ...others])])?.answer;
}

export function searchedShipment(effort: Effort): Policy {
  return (seen, prompt) => {
    const mind = unveiled(seen);
    const offered = rankedShipments(seen, prompt, { everySize: true });
    if (offered.length === 0) return undefined;
    const [search, outlook] = [new Search(mind, effort), new Outlook(mind)];
    const next = new NextMove(mind, outlook);
    const promise = ({ after, gain }: Candidate): number => search.glance({ after, score: gain });
    const shortlist = varied(offered, promise, routeOf, SHIPMENTS.alike).slice(0, SHIPMENTS.all);
    const shipments = new Set([passing(mind), ...offered.slice(0, 1), ...shortlist]);
    const choices = [...shipments].flatMap(({ answer, after: landed, cost }) => {
      const choice = (after: Position): Choice => ({
        answer,
        after,
        score: outlook.score(after) - cost - (after === landed ? 0 : mind.weights.trouble),
      });
      return [landed, ...next.positions(landed)].map(choice);
    });
    return settle(search, choices, ({ answer }) => answer);
  };
}

export function searchedMove(effort: Effort): Policy {
  return (seen, prompt) => {
    // A card or power that changes the move is played as usual, and the move is then searched.
    const usual = move(seen, prompt);
    if (usual?.action !== 'move' && usual?.action !== 'pass') return usual;
    const mind = unveiled(seen);
    const offered = rankedMoves(seen, prompt);
    if (offered.length === 0) return usual;
    const { trouble } = mind.weights;
    const choices = [passing(mind), ...offered].map(({ answer, after, gain }, at) => ({
      answer,
      after,
      score: at === 0 ? trouble : gain,
    }));
    return settle(new Search(mind, effort), choices, routeOf);
  };
}

export function searchedRide(effort: Effort): Policy {
  return (mind, prompt) => {
    const riding = offers(prompt, 'action').find(({ id }) => id === 'ride');
    if (!riding) return undefined;
    const position = positionOf(mind);
    const staying = choiceOf(mind, { action: 'stay' }, position);
    const rides = marchesIn(mind, position, riding).map(({ answer, after }) =>
      choiceOf(mind, { action: 'ride', ...answer() }, after),
    );
    return settle(new Search(mind, effort), [staying, ...rides], routeOf);
  };
}
