import { type Match, type Played, playGame } from './play';
import { thinkerFor } from './plug-ins';

export default async function play(match: Match): Promise<Played> {
  return playGame({ ...match, think: await thinkerFor(match.bots) });
}
