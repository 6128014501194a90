import type { ChatMessage, CommandBody } from '../protocol';
import { ApiError } from './errors';
import type { Limits } from './limits';
import { findMember } from './lobby/members';
import { factionsOf, holderOf, memberOwnedBy, type MemberRecord } from './record';
import type { Room } from './room';

/** The messages that someone may read, of those after the room's first `from`. */
export function chatFor({ chat, record }: Room, owner: string | null, from = 0): ChatMessage[] {
  const member = memberOwnedBy(record, owner);
  return chat.slice(from).filter((message, index) => {
    if (message.channel === 'table') return true;
    return member && from + index >= member.chatFrom && [message.from, ...message.to].includes(member.id);
  });
}

/** They are fixed when it is sent, so a later ally does not read what an earlier one was told. */
function readersOf(room: Room, sender: MemberRecord, { channel, to }: CommandBody<'say'>): string[] {
  if ((channel === 'private') !== (to !== undefined))
    throw new ApiError('malformed', 'to: A private message names its reader, and no other message does.');
  if (to !== undefined) {
    const reader = findMember(room.record, to);
    if (reader === sender || reader.owners.length === 0) throw new ApiError('illegal', 'Write to another person.');
    return [reader.id];
  }
  if (channel === 'table') return [];
  const allies = factionsOf(sender).flatMap((faction) => room.game?.table.allyOf(faction) ?? []);
  const readers = allies.flatMap((ally) => holderOf(room.record, ally)?.id ?? []).filter((id) => id !== sender.id);
  if (readers.length === 0) throw new ApiError('conflict', 'You have no ally to write to.');
  return [...new Set(readers)];
}

export function say(room: Room, sender: MemberRecord, body: CommandBody<'say'>, limits: Limits, now: number): void {
  if (sender.muted) throw new ApiError('forbidden', "The server's admin has muted you.");
  const to = readersOf(room, sender, body);
  const sent = room.chat.filter(({ from }) => from === sender.id);
  if (sent.length >= limits.messagesPerSeat)
    throw new ApiError('too-many', `A seat can send ${limits.messagesPerSeat} messages in one game.`);
  if (sent.filter(({ at }) => at > now - 60_000).length >= limits.messagesPerMinute)
    throw new ApiError('too-many', 'You are writing too fast. Wait a moment.');
  const message = { channel: body.channel, from: sender.id, name: sender.name, to, text: body.text, at: now };
  room.record.messages = room.chat.push(message);
  room.added.chat.push({ number: room.record.messages, message });
}
