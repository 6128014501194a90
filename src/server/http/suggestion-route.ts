import { Suggestion, SuggestionQuery } from '../../protocol';
import { askingFor, suggest } from '../learn/suggestions';
import { ownerOf } from './auth';
import { type Means, parse, type Route } from './route';

export function suggestionRoute({ service, door, limits }: Means): Route {
  return {
    id: 'suggestion',
    method: 'GET',
    path: '/api/rooms/:code/suggestion',
    summary: "What the medium bot would answer to your faction's prompt.",
    needs: 'secret',
    takes: SuggestionQuery,
    gives: Suggestion,
    perMinute: limits.suggestionsPerMinute,
    async handle(request) {
      const { faction } = parse(SuggestionQuery, request.query);
      return suggest(service.thinker, await door.read(request, (room) => askingFor(room, ownerOf(request), faction)));
    },
  };
}
