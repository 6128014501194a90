/**
 * All that crosses the wire.
 *
 *   POST /api/rooms                    CreateRoom → 201 Done      a lobby, with you as its host
 *   POST /api/solo                     CreateSolo → 201 Done      a started game against five bots
 *   GET  /api/rooms/{code}             Snapshot
 *   GET  /api/rooms/{code}/socket      a WebSocket of ServerMessage; the client sends nothing
 *   POST /api/rooms/{code}/{command}   COMMANDS[command] → 200 Done
 *   GET  /api/openapi.json, GET /healthz
 *
 * Bodies are JSON, and any other status comes with an `ErrorBody`. A request that is sent again with the same
 * `requestId` changes nothing and gets 409 `repeated` with the room's `code`, which the sender takes as success.
 *
 * A browser is known by an HttpOnly cookie, which comes with the page, a snapshot or its first command. A socket
 * follows the cookie that it was opened with, so it learns by itself that its owner has joined or left.
 */
export * from './basics';
export * from './commands';
export * from './feed';
export * from './room';
