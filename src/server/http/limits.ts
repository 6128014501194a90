/** Counts are for one address, behind which a whole group may play. */
export const LIMITS = {
  requestsPerMinute: 12_000,
  roomsPerMinute: 120,
  sockets: 500,
  bodyBytes: 16 * 1024,
  /** Clients have nothing to say on a socket. */
  socketMessageBytes: 1024,
  /** A socket that falls this far behind is dropped, and starts again from a snapshot. */
  socketBacklogBytes: 4 * 1024 * 1024,
};

export type Limits = typeof LIMITS;
