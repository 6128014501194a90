import pg from 'pg';

const RETRY_MS = 1000;
/** A connection that only listens would never find out that the other end has gone. */
const PING_MS = 5000;

/** Listens to a PostgreSQL channel on a connection of its own, and comes back whenever that is lost. */
export class Listener {
  private client?: pg.Client;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly channel: string,
    private readonly hear: (payload: string) => void,
  ) {
    this.connect();
  }

  close(): void {
    clearTimeout(this.timer);
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }

  private connect(): void {
    const client = (this.client = new pg.Client(this.config));
    const lost = (): void => {
      if (this.client !== client) return;
      this.close();
      this.timer = setTimeout(() => this.connect(), RETRY_MS);
    };
    // Listening again changes nothing, so it serves as the ping.
    const listen = async (): Promise<void> => {
      await client.query(`listen ${client.escapeIdentifier(this.channel)}`);
      if (this.client === client) this.timer = setTimeout(() => void listen().catch(lost), PING_MS);
    };
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ payload }) => this.hear(payload ?? ''));
    client.connect().then(listen).catch(lost);
  }
}
