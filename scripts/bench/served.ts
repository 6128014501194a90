import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Order, Usage } from './probe';

const CLI = fileURLToPath(new URL('cli.js', import.meta.url));
const PROBE = new URL('bench-probe.js', import.meta.url).href;
const ANSWER_MS = 60_000;

export interface Served {
  address: string;
  /** A POST if there is a body. Gives the answer's bytes, and fails on any status but 200. */
  call(path: string, headers: Record<string, string>, body?: object): Promise<Buffer>;
  probe(order: Order): Promise<Usage>;
}

/** A browser's headers. Each room has an address of its own, as the proxy would say, so the usual limits apply. */
export function headersOf({ address }: Served, room: number, secret: string): Record<string, string> {
  const from = `10.${(room >> 16) & 255}.${(room >> 8) & 255}.${room & 255}`;
  return { cookie: `kanly=${secret}`, origin: `http://${address}`, 'x-forwarded-for': from };
}

function caller(address: string, agent: Agent): Served['call'] {
  return (path, given, body) =>
    new Promise((resolve, reject) => {
      const headers = body ? { ...given, 'content-type': 'application/json' } : given;
      const options = { method: body ? 'POST' : 'GET', headers, agent, timeout: ANSWER_MS };
      const sent = request(`http://${address}${path}`, options, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('end', () => {
          if (response.statusCode === 200) resolve(Buffer.concat(chunks));
          else reject(new Error(`${path} answered ${response.statusCode}: ${Buffer.concat(chunks).toString()}`));
        });
      });
      sent.on('error', reject).on('timeout', () => sent.destroy(new Error(`${path} got no answer.`)));
      sent.end(body && JSON.stringify(body));
    });
}

/** Runs `kanly serve` on a data folder, in a process of its own on loopback, for as long as `use` takes. */
export async function withServer<T>(data: string, use: (served: Served) => Promise<T>): Promise<T> {
  const child = fork(CLI, ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data, '--trust-proxy'], {
    env: { ...process.env, DATABASE_URL: '', KANLY_METRICS_PORT: '0', KANLY_METRICS_HOST: '127.0.0.1' },
    execArgv: ['--import', PROBE],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  const died = ended.then(() => Promise.reject(new Error('The server has ended.')));
  const agent = new Agent({ keepAlive: true, scheduling: 'fifo', maxFreeSockets: Infinity });
  try {
    const started = new Promise<string>((resolve) =>
      createInterface(child.stdout!).on('line', (line) => {
        const address = /^Kanly is at http:\/\/(.+)$/.exec(line)?.[1];
        if (address) resolve(address);
      }),
    );
    const address = await Promise.race([started, died]);
    const probe = async (order: Order): Promise<Usage> => {
      child.send(order);
      return (await Promise.race([once(child, 'message'), died]))[0] as Usage;
    };
    return await use({ address, call: caller(address, agent), probe });
  } finally {
    agent.destroy();
    child.kill();
    await ended;
  }
}
