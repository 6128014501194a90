import type { ChatMessage, CommandBody, Snapshot } from '../../protocol';
import type { FactionId } from '../../rules/reference';
import { factionsOf, holderOf, isPerson } from '../room/members';

export interface Thread {
  /** `table`, `ally`, or `private:` and the other member. */
  id: string;
  name: string;
  faction?: FactionId;
  messages: ChatMessage[];
  /** Where a message goes. Null when there is nobody left to write to. */
  address: Omit<CommandBody<'say'>, 'text'> | null;
  /** Who reads it. */
  readers: string;
}

type Known = Pick<Snapshot, 'room' | 'you' | 'views' | 'chat'>;

function allyThread({ room, you, views, chat }: Known): Thread[] {
  const ally = views
    .flatMap(({ seat, factions }) => factions.find(({ id }) => id === seat)?.ally ?? [])
    .flatMap((faction) => holderOf(room, faction) ?? [])
    .find((member) => member.id !== you && isPerson(member));
  const messages = chat.filter(({ channel }) => channel === 'ally');
  if (!ally && messages.length === 0) return [];
  const readers = ally ? `Only you and your ally, ${ally.name}, read this.` : 'You have no ally to write to.';
  return [{ id: 'ally', name: 'Ally', messages, address: ally ? { channel: 'ally' } : null, readers }];
}

function privateThreads({ room, you, chat }: Known): Thread[] {
  const whispers = chat.filter(({ channel }) => channel === 'private');
  const people = room.members.filter(isPerson).map(({ id }) => id);
  // Someone who has left the lobby keeps the thread in which they wrote.
  const others = [...new Set([...people, ...whispers.map(({ from }) => from)])].filter((id) => id !== you);
  return others.map((id) => {
    const member = room.members.find((each) => each.id === id);
    const name = member?.name ?? whispers.find(({ from }) => from === id)?.name ?? '';
    return {
      id: `private:${id}`,
      name,
      faction: member && factionsOf(member)[0],
      messages: whispers.filter(({ from, to }) => from === id || to.includes(id)),
      address: member ? { channel: 'private', to: id } : null,
      readers: member ? `Only you and ${name} read this.` : `${name} has left.`,
    };
  });
}

export function threadsOf(known: Known): [table: Thread, ...others: Thread[]] {
  const seated = known.you !== null;
  const table: Thread = {
    id: 'table',
    name: 'Table',
    messages: known.chat.filter(({ channel }) => channel === 'table'),
    address: seated ? { channel: 'table' } : null,
    readers: seated ? 'Everyone reads this, spectators too.' : 'Only players can write.',
  };
  return seated ? [table, ...allyThread(known), ...privateThreads(known)] : [table];
}

export function unreadIn({ messages }: Thread, you: string | null, readAt = 0): number {
  return messages.filter(({ from, at }) => from !== you && at > readAt).length;
}
