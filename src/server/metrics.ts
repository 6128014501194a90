import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.005, 0.02, 0.05, 0.1, 0.25, 1, 5];

/** One server's figures for Prometheus. Labels come from closed lists, so none can hold a room's code or a name. */
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'kanly_request_seconds',
    help: 'How long requests took.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly commits = new Histogram({
    name: 'kanly_commit_seconds',
    help: 'How long a change waited to be on disk.',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly thoughts = new Histogram({
    name: 'kanly_bot_seconds',
    help: "How long a bot's decision took, with its wait for a thread.",
    labelNames: ['level'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly steps = new Counter({
    name: 'kanly_steps_total',
    help: 'The steps of games that were stored.',
    labelNames: ['cause'],
    registers: [this.registry],
  });

  readonly slowSockets = new Counter({
    name: 'kanly_slow_sockets_total',
    help: 'The sockets that were dropped for falling behind.',
    registers: [this.registry],
  });

  /** A figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}
