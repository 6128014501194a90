import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import type { Snapshot } from '../../src/protocol';
import type { Answer, FactionId, Scenario, View } from '../../src/rules';
import type { Server } from './server';
import type { StoredPosition, StoredRoom } from './store-position';

const CODE = 'SCENE234';
const STORE = fileURLToPath(new URL('store-position.ts', import.meta.url));

/** A room that starts from a described position. One seat is a browser's, and the test plays the others by the API. */
export class Position {
  private constructor(
    private readonly server: Server,
    private readonly secrets: StoredPosition['secrets'],
  ) {}

  static async serve(server: Server, position: Scenario, room: StoredRoom = {}): Promise<Position> {
    const secrets = Object.fromEntries(Object.keys(position.factions).map((faction) => [faction, randomUUID()]));
    const stored: StoredPosition = { data: server.data, code: CODE, position, secrets, ...room };
    execFileSync(process.execPath, ['--import', 'tsx', STORE, JSON.stringify(stored)]);
    await server.start();
    return new Position(server, secrets);
  }

  async sit(page: Page, faction: FactionId): Promise<void> {
    await page.context().addCookies([{ name: 'kanly', value: this.secrets[faction]!, url: this.server.url }]);
    await page.goto(`/r/${CODE}`);
  }

  async view(faction: FactionId): Promise<View> {
    return ((await this.call(faction, '')) as Snapshot).views[0]!;
  }

  /** Waits for the faction's prompt of this kind, and answers it. */
  async answer(faction: FactionId, kind: string, answer: Answer): Promise<void> {
    await expect.poll(async () => (await this.view(faction)).prompt?.kind).toBe(kind);
    await this.act(faction, kind, answer);
  }

  /** Answers the faction's prompt of this kind, or takes its free action. */
  async act(faction: FactionId, kind: string, answer: Answer): Promise<void> {
    const { prompt, actions } = await this.view(faction);
    const id = [prompt, ...actions].find((each) => each?.kind === kind)?.id;
    await this.call(faction, '/input', { requestId: randomUUID(), faction, prompt: id, answer });
  }

  /** Gives every seat's fallback until the game is over. */
  async playOut(): Promise<void> {
    for (;;)
      for (const faction of Object.keys(this.secrets) as FactionId[]) {
        const { prompt, result } = await this.view(faction);
        if (result) return;
        if (prompt) await this.act(faction, prompt.kind, prompt.fallback);
      }
  }

  private async call(faction: FactionId, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`${this.server.url}/api/rooms/${CODE}${path}`, {
      headers: { authorization: `Bearer ${this.secrets[faction]}`, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${faction} was refused: ${await response.text()}`);
    return response.json();
  }
}
