// Stores a described position as a room. It runs under tsx, since Playwright's loader cannot import the rules' JSON.
import type { Settings } from '../../src/protocol';
import { type Scenario, scenario } from '../../src/rules';
import { addPerson } from '../../src/server/lobby/members';
import { newRecord } from '../../src/server/lobby/settings';
import { Room } from '../../src/server/room';
import { hash } from '../../src/server/secrets';
import { openSqlite } from '../../src/server/storage/sqlite';
import { Store } from '../../src/server/storage/store';

export interface StoredRoom {
  settings?: Partial<Settings>;
  /** How long the table has been waiting already. */
  waitedMs?: number;
}

export interface StoredPosition extends StoredRoom {
  data: string;
  code: string;
  position: Scenario;
  /** By faction. */
  secrets: Record<string, string>;
}

const { data, code, position, secrets, settings, waitedMs = 0 }: StoredPosition = JSON.parse(process.argv[2]!);
const game = scenario(position);
const { rules, options, modules = [], windows, seats } = game.state.setup;

const record = newRecord();
Object.assign(record.settings, { rules, options, modules, windows }, settings);
seats.forEach((seat, index) => {
  addPerson(record, `Player ${index + 1}`, hash(secrets[seat.faction]!)).seats = [seat];
});

const store = new Store(await openSqlite(data));
const room = new Room({ code, version: 0, record, game: null, events: [] });
room.restate(game, { cause: 'start', events: [] }, Date.now());
room.sync(Date.now() - waitedMs);
await store.commit(room.toCommit(Date.now()));
await store.close();
