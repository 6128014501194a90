/** Counts for one address allow for a whole group playing behind it. */
export const LIMITS = {
  requestsPerMinute: 12_000,
  roomsPerMinute: 120,
  /** Imports, and exports apart from them. */
  filesPerMinute: 20,
  framesPerMinute: 1200,
  suggestionsPerMinute: 120,
  /** Wrong room codes and keys. */
  missesPerMinute: 60,
  sockets: 500,
  /** For one secret. */
  unfinishedRooms: 100,
  /** For one seat. */
  devices: 10,
  messagesPerMinute: 40,
  messagesPerSeat: 2000,
  bodyBytes: 16 * 1024,
  importBytes: 8 * 1024 * 1024,
  /** Clients have nothing to say on a socket. */
  socketMessageBytes: 1024,
  /** A socket that falls this far behind is dropped, and starts again from a snapshot. */
  socketBacklogBytes: 4 * 1024 * 1024,
};

export type Limits = typeof LIMITS;
