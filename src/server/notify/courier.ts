import { FACTION_NAMES } from '../../rules';
import { ApiError } from '../errors';
import type { Feed } from '../feed';
import { MINUTE_MS } from '../play/timing';
import { deadlineOf } from '../play/waits';
import { factionsOf, type MemberRecord, type RoomRecord } from '../record';
import type { Room } from '../room';
import type { Rooms } from '../rooms';
import type { Notice } from '../storage/outbox';
import type { Store } from '../storage/store';
import type { World } from '../world';
import { type Channel, serviceUrl } from './channels';
import { awaits } from './invitations';
import { bucketsOf, discordPost, type Message, pushPost, type Verdict, verdictOn, verdictOnSilence } from './services';
import { owesVote } from './summons';
import { Signer } from './vapid';

export type Transport = (url: string, request: RequestInit) => Promise<Response>;

/** Someone who has the table open is given this long to notice by themselves. */
export const PRESENT_DELAY_MS = 2 * MINUTE_MS;
const ROUND_MS = 1000;
/** Under the 50 a second that Discord allows one address. */
const MOST_PER_ROUND = 40;
const MOST_ATTEMPTS = 5;
const TIMEOUT_MS = 10_000;

interface Letter {
  id: string;
  notice: Notice;
  member: MemberRecord;
  channel: Channel;
  message: Message;
  notBefore: number;
}

/** When someone who has the table open is told: no later than half-way to their deadline. */
function patienceEnds(record: RoomRecord, member: MemberRecord, since: number): number {
  const waits = record.waits.filter(({ faction }) => factionsOf(member).includes(faction));
  const halfWays = waits.map((wait) => (wait.since + (deadlineOf(record, wait) ?? Infinity)) / 2);
  return Math.ceil(Math.min(since + PRESENT_DELAY_MS, ...halfWays));
}

function messageOf({ code, record }: Room, member: MemberRecord, notice: Notice): Message {
  // It leads to the end screen, since whoever else reads a Discord channel is not to learn the new room's code.
  if (notice.rematch) return { code, title: 'Rematch', body: 'You are invited to play again.' };
  const factions = factionsOf(member).map((faction) => FACTION_NAMES[faction]);
  const title = owesVote(record, member) ? 'Your vote' : 'Your move';
  return { code, title, body: `The table is waiting for ${factions.join(' and ')}.` };
}

/** Sends what is in the outbox. */
export class Courier {
  private readonly signer: Signer;
  private stopped = false;

  constructor(
    private readonly service: { store: Store; rooms: Rooms; feed: Feed; world: World },
    private readonly transport: Transport,
  ) {
    this.signer = new Signer(service.store.office);
  }

  /** Gives the time of the next round. */
  async round(): Promise<number> {
    const { store, world } = this.service;
    const queues = new Map<string, Letter[]>();
    for (const { id, notice } of await store.outbox.due(world.time.now(), MOST_PER_ROUND)) {
      // A room that cannot be read must not hold up the others' notices.
      const letter = await this.letterFor(id, notice).catch(() => undefined);
      if (letter === undefined) await store.outbox.postpone(id, world.time.now() + MINUTE_MS);
      else if (letter === null) await store.outbox.claim(id);
      else {
        const { own } = bucketsOf(letter.channel);
        queues.set(own, [...(queues.get(own) ?? []), letter]);
      }
    }
    // In turn within a bucket, since each answer may say that it is spent.
    const sent = await Promise.allSettled(
      [...queues.values()].map(async (queue) => {
        for (const letter of queue) if (!this.stopped) await this.deliver(letter);
      }),
    );
    for (const result of sent) if (result.status === 'rejected') throw result.reason;
    return world.time.now() + ROUND_MS;
  }

  stop(): void {
    this.stopped = true;
  }

  /** Null if the person has moved or found the rematch since, or no longer wants to be told. */
  private async letterFor(id: string, notice: Notice): Promise<Letter | null> {
    const { rooms, feed } = this.service;
    const letter = await rooms.read(notice.room, (room) => this.write(room, id, notice));
    if (!letter || !notice.rematch) return letter;
    const isAwaited = await rooms
      .read(notice.rematch, (lobby) => awaits(lobby, letter.member, feed.presence(lobby).members))
      .catch((error: unknown) => {
        if (error instanceof ApiError && error.code === 'not-found') return false;
        throw error;
      });
    return isAwaited ? letter : null;
  }

  private write(room: Room, id: string, notice: Notice): Letter | null {
    const member = room.record.members.find((each) => each.id === notice.member);
    const channel = member?.channels.find((each) => each.id === notice.channel);
    if (!member || !channel || (!notice.rematch && member.summons?.since !== notice.since)) return null;
    const message = messageOf(room, member, notice);
    const isPresent = this.service.feed.presence(room).members.includes(member.id);
    const notBefore = isPresent ? patienceEnds(room.record, member, notice.since) : 0;
    return { id, notice, member, channel, message, notBefore };
  }

  private async deliver({ id, notice, channel, message, notBefore }: Letter): Promise<void> {
    const { store, rooms, world } = this.service;
    const { outbox } = store;
    const freeAt = Math.max(notBefore, await outbox.freeAt(Object.values(bucketsOf(channel))));
    if (freeAt > world.time.now()) return outbox.postpone(id, freeAt);
    if (!(await outbox.claim(id))) return;

    const { outcome, backoff } = await this.post(channel, message);
    const now = world.time.now();
    if (backoff) await outbox.backOff(backoff.bucket, now + backoff.ms, now);
    const attempts = notice.attempts + 1;
    if (outcome === 'again' && attempts < MOST_ATTEMPTS)
      await outbox.add({ ...notice, attempts }, now + (backoff?.ms ?? 0));
    if (outcome !== 'gone') return;
    await rooms.change(notice.room, ({ record }) => {
      for (const member of record.members) member.channels = member.channels.filter((each) => each.id !== channel.id);
    });
  }

  private async post(channel: Channel, message: Message): Promise<Verdict> {
    const { world } = this.service;
    const url = serviceUrl(channel.kind, channel.url);
    if (!url) return { outcome: 'gone' };
    const complain = (reason: string | number): void =>
      world.log.warn({ room: message.code, service: new URL(url).host, reason }, 'A notification was not delivered.');
    try {
      const post =
        channel.kind === 'push'
          ? pushPost(channel, message, await this.signer.authorization(channel, world.time.now()))
          : discordPost(channel, message);
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await this.transport(url, { method: 'POST', redirect: 'manual', signal, ...post });
      const verdict = await verdictOn(channel, response, world.time.now());
      if (verdict.outcome === 'failed') complain(response.status);
      return verdict;
    } catch (error) {
      // The error's message may quote the address.
      complain(error instanceof Error ? error.name : 'unknown');
      return verdictOnSilence(channel, error);
    }
  }
}
