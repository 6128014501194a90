import { explain } from '../../bots/explain';
import { Refusal } from '../../engine';
import type { Suggestion } from '../../protocol';
import { type FactionId, Game, type Prompt, type SavedGame, type View } from '../../rules';
import type { Decision, Thinker } from '../bots/thinker';
import { ApiError } from '../errors';
import { factionsOf, memberOwnedBy, type RoomRecord } from '../record';
import type { Room } from '../room';
import { hash } from '../secrets';

interface Asking {
  faction: FactionId;
  view: View;
  prompt: Prompt;
  seed: string;
  /** Only under a promise, to try the suggestion out. The bot never sees it. */
  saved: SavedGame | null;
}

export function offersSuggestions({ settings, members, lesson }: RoomRecord): boolean {
  return !lesson && (settings.suggestions || members.filter(({ owners }) => owners.length > 0).length === 1);
}

/** Takes from the room all that a suggestion needs, so that the room need not wait while the bot thinks. */
export function askingFor(room: Room, owner: string | null, faction: FactionId): Asking {
  const member = memberOwnedBy(room.record, owner);
  if (!member || !factionsOf(member).includes(faction))
    throw new ApiError('forbidden', 'You do not play that faction.');
  if (!offersSuggestions(room.record)) throw new ApiError('forbidden', 'This table plays without suggestions.');
  const game = room.requireRunning();
  const view = room.sight(faction);
  if (!view.prompt) throw new ApiError('conflict', 'You have nothing to decide just now.');
  // Asking again gives the same answer, which nobody else can work out.
  const seed = hash(`${owner}/${room.code}/${view.prompt.id}`);
  return { faction, view, prompt: view.prompt, seed, saved: game.isBound(faction) ? game.save() : null };
}

function isAccepted({ faction, prompt, saved }: Asking, decision: Decision): boolean {
  if (decision.prompt !== prompt.id) return false;
  try {
    if (saved) Game.load(saved).submit({ seat: faction, ...decision });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export async function suggest(thinker: Thinker, asking: Asking): Promise<Suggestion> {
  const { view, prompt, seed } = asking;
  // Without its free actions the bot answers the prompt, which is the form that is open.
  const decision = await thinker.think({ level: 'medium', view: { ...view, actions: [], awaited: null }, seed });
  const answer = isAccepted(asking, decision) ? decision.answer : prompt.fallback;
  return { prompt: prompt.id, answer, ...explain(view, prompt, answer) };
}
