import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { type Command, Option } from 'commander';
import type { LogLevel } from '../server/log';
import { dataOption, placeOf } from './place';
import { tuneRuntime } from './runtime';
import { Failure, wholeNumber } from './usage';

interface ServeFlags {
  port: number;
  host: string;
  data: string;
  trustProxy?: boolean;
  logLevel: LogLevel;
  logSecrets?: boolean;
  metricsPort?: number;
  metricsHost: string;
}

const LOG_LEVELS: LogLevel[] = ['silent', 'error', 'warn', 'info'];
const VARIABLES = ['PORT', 'HOST', 'KANLY_DATA', 'KANLY_LOG_LEVEL', 'KANLY_METRICS_PORT', 'KANLY_METRICS_HOST'];

function listenFailure(error: NodeJS.ErrnoException, port: number, host: string, flag: string): Failure {
  if (error.code === 'EADDRINUSE') return new Failure(`Port ${port} is in use. Choose another with ${flag}.`);
  if (error.code === 'EACCES') return new Failure(`You may not listen on port ${port}. Choose another with ${flag}.`);
  return new Failure(`Cannot listen on ${host}, port ${port}: ${error.message}`);
}

/** The addresses to open in a browser, this machine's own first. */
function addressesOf({ address, port }: AddressInfo): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const shared = all.filter((each) => each.family === 'IPv4' && !each.internal).map((each) => each.address);
  const hosts = address === '0.0.0.0' || address === '::' ? ['127.0.0.1', ...shared] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`);
}

async function serve(flags: ServeFlags): Promise<void> {
  const place = placeOf(flags);
  tuneRuntime();
  // Loaded only now, so that the other commands start quickly and need no SQLite driver.
  const { createServer } = await import('../server/server');
  const { app, service } = await createServer({ ...flags, ...place, writingThread: true });
  const { serveMetrics } = await import('../server/http/watching');
  const listen = <T>(
    flag: string,
    port: number,
    host: string,
    begin: (port: number, host: string) => Promise<T>,
  ): Promise<T> =>
    begin(port, host).catch(async (error: NodeJS.ErrnoException) => {
      await app.close();
      throw listenFailure(error, port, host, flag);
    });
  await listen('--port', flags.port, flags.host, (port, host) => app.listen({ port, host }));
  const metrics =
    flags.metricsPort !== undefined &&
    (await listen('--metrics-port', flags.metricsPort, flags.metricsHost, (port, host) =>
      serveMetrics(app, service, port, host),
    ));
  const { firstAdminKey } = await import('../server/admin');
  // Made only once the server is up, or a failed start would use up the one time that it is shown.
  const adminKey = await firstAdminKey(service.store.office);
  service.start();

  // A terminal and npm may each pass on the same Ctrl-C, so later signals are ignored.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const [own, ...shared] = addressesOf(app.server.address() as AddressInfo);
  console.log(`Kanly is at ${own}`);
  for (const address of shared) console.log(`On your network: ${address}`);
  if (metrics) console.log(`Metrics are at ${addressesOf(metrics)[0]}/metrics`);
  if (adminKey) console.log(`The key to /admin, shown only this once: ${adminKey}`);
  await stopped;
  await app.close();
}

export function registerServe(program: Command): void {
  // A variable that is set but empty counts as unset.
  for (const name of VARIABLES) if (process.env[name] === '') delete process.env[name];
  program
    .command('serve')
    .description('Serve the table.')
    .addOption(
      new Option('--port <number>', 'the port, or 0 for any free one')
        .env('PORT')
        .argParser(wholeNumber(0, 65_535))
        .default(3000),
    )
    .addOption(new Option('--host <address>', 'use 0.0.0.0 to let other devices in').env('HOST').default('127.0.0.1'))
    .addOption(dataOption())
    .option('--trust-proxy', 'believe the X-Forwarded headers of one reverse proxy')
    .addOption(
      new Option('--log-level <level>', 'info adds a line for each request')
        .env('KANLY_LOG_LEVEL')
        .choices(LOG_LEVELS)
        .default('warn'),
    )
    .option('--log-secrets', "log the messages of rules' and bots' errors, which can name a card")
    .addOption(
      new Option('--metrics-port <number>', 'serve Prometheus metrics on this port')
        .env('KANLY_METRICS_PORT')
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option('--metrics-host <address>', 'the address for the metrics')
        .env('KANLY_METRICS_HOST')
        .default('127.0.0.1'),
    )
    .action(serve);
}
