// Stores a described position as a room. It runs under tsx, since Playwright's loader cannot import the rules' JSON.
import { type Scenario, scenario } from '../../src/rules';
import { openSqlite } from '../../src/server/storage/sqlite';
import { Store } from '../../src/server/storage/store';
import { type SeatedRoom, storeRoom } from './store-room';

export type { StoredRoom } from './store-room';

export interface StoredPosition extends SeatedRoom {
  data: string;
  position: Scenario;
}

const { data, position, ...room }: StoredPosition = JSON.parse(process.argv[2]!);
const store = new Store(await openSqlite(data));
await storeRoom(store, scenario(position), room);
await store.close();
