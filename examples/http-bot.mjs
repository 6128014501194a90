// Takes a seat at a running server over the HTTP API, and plays it to the end of the game.
//   node http-bot.mjs http://127.0.0.1:3000          a new game against five of the server's bots
//   node http-bot.mjs http://127.0.0.1:3000 CODE     a seat in that lobby
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { decide, wantsToAct } from 'kanly';

const [server, lobby] = process.argv.slice(2);
const headers = { authorization: `Bearer ${randomUUID()}`, 'content-type': 'application/json' };

async function call(path, body) {
  const post = body && { method: 'POST', body: JSON.stringify({ requestId: randomUUID(), ...body }) };
  const response = await fetch(`${server}/api/${path}`, { headers, ...post });
  const reply = await response.json();
  // A prompt is stale when the table has moved on. The next look shows where it is now.
  if (!response.ok && reply.error !== 'stale') throw new Error(reply.message);
  return reply;
}

const code = lobby ?? (await call('solo', { name: 'Script', paceMs: 0 })).code;
if (lobby) await call(`rooms/${code}/join`, { name: 'Script' });

for (;;) {
  const { room, you, views } = await call(`rooms/${code}`);
  const [view] = views;
  if (view?.result) {
    console.log(`Won by ${view.result.winners.join(' and ')} in turn ${view.turn}.`);
    break;
  }
  if (!view && !room.members.find(({ id }) => id === you).ready) await call(`rooms/${code}/ready`, { ready: true });
  // Put your own thinking in place of `decide`.
  if (view && !room.pause && wantsToAct(view))
    await call(`rooms/${code}/input`, { faction: view.seat, ...decide('medium', view, randomUUID()) });
  else await sleep(100);
}
