import type { Settings } from '../../src/protocol';
import type { Game } from '../../src/rules';
import { addPerson } from '../../src/server/lobby/members';
import { newRecord } from '../../src/server/lobby/settings';
import { Room } from '../../src/server/room';
import { hash } from '../../src/server/secrets';
import type { Store } from '../../src/server/storage/store';

export interface StoredRoom {
  settings?: Partial<Settings>;
  /** In the order of the seats. */
  names?: string[];
  /** How long the table has been waiting already. */
  waitedMs?: number;
}

export interface SeatedRoom extends StoredRoom {
  code: string;
  /** By faction. */
  secrets: Record<string, string>;
}

/** Stores a game under way as a room with a person in every seat. */
export async function storeRoom(store: Store, game: Game, seated: SeatedRoom): Promise<void> {
  const { code, secrets, settings, names, waitedMs = 0 } = seated;
  const { rules, options, modules = [], windows, seats } = game.state.setup;
  const record = newRecord();
  Object.assign(record.settings, { rules, options, modules, windows }, settings);
  seats.forEach((seat, index) => {
    addPerson(record, names?.[index] ?? `Player ${index + 1}`, hash(secrets[seat.faction]!)).seats = [seat];
  });

  const room = new Room({ code, version: 0, record, game: null });
  room.restate(game, { cause: 'start', events: [] }, Date.now());
  room.sync(Date.now() - waitedMs);
  await store.commit(room.toCommit(Date.now()));
}
