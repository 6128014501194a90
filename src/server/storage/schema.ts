/** JSON is kept as text, times as milliseconds since 1970, and truth as 0 or 1. */
export interface Tables {
  /** One row: how many migrations have run, and the newest format that a game's state here may have. */
  kanly_format: { format: number; state_format: number };
  rooms: {
    code: string;
    version: number;
    status: string;
    standing: string;
    /** It is on the public list. */
    listed: number;
    /** When a clock, a vote or a bot next needs the room, whether or not anyone is connected. */
    due_at: number | null;
    saved_at: number;
    /** Unlike `saved_at`, this tells nothing of private acts. */
    moved_at: number;
    waiting_since: number | null;
    /** The code and the names, in lower case. */
    search: string;
    /** A `Summary`, so that a list opens no room. */
    summary: string;
    /** A `RoomRecord`. */
    record: string;
    /** A `SavedGame`. */
    game: string | null;
    /** Of the code, the record and the game. */
    checksum: number;
    summary_checksum: number;
    /** The server that wrote the room last. It runs the room's clocks and bots for as long as it lives. */
    keeper: string | null;
    /** When the room last came out of a backup, or 0. */
    restored_at: number;
  };
  seats: { owner: string; room: string; member: string | null };
  /** The latest steps, until they are packed into a chapter. */
  steps: {
    room: string;
    number: number;
    /** Null where there were none. */
    events: string | null;
    /** The rest of a `Step`. */
    step: string;
    checksum: number;
  };
  /** Gzipped JSON, which carries its own checksum. `ending` is the `Position` after the last step, from which the next chapter is read. */
  chapters: { room: string; first: number; last: number; events: Uint8Array; ending: Uint8Array; steps: Uint8Array };
  chat: { room: string; number: number; message: string; checksum: number };
  /** The requests that were carried out. */
  requests: { key: string; fingerprint: string; room: string; version: number; checksum: number };
  /** Notifications that have yet to be sent. */
  outbox: { id: string; due_at: number; notice: string; checksum: number };
  /** Until when a service has asked to be left alone. */
  backoffs: { bucket: string; until: number };
  admin_log: { id: string; at: number; act: string };
  /** The admin key's hash and the Web Push key pair. */
  secrets: { name: string; value: string };
  /** The servers that share a PostgreSQL database, and when each last showed that it lives. */
  servers: { id: string; seen_at: number };
  /** For each socket that a server has open to a room, the hash of its secret or null. */
  presence: { server: string; room: string; owners: string };
}
