import type { Page } from '@playwright/test';
import type { Snapshot } from '../src/protocol';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button, createRoom, joinRoom, pickFaction, startGame } from './support/lobby';
import { Player } from './support/player';
import type { Server } from './support/server';

const TURNS = 3;
const MOST_GAMES = 3;
/** Longer than any bot thinks. */
const STALL_MS = 30_000;

async function setUpShortGame(host: Page): Promise<void> {
  await button(host, 'Fill with bots').click();
  for (const name of ['Basic', 'Instant', 'Quick']) await host.getByRole('radio', { name }).check();
  await host.getByText('Table options', { exact: true }).click();
  await host.getByRole('switch', { name: 'Game length' }).check();
  for (let turns = 10; turns > TURNS; turns--) await button(host, 'Decrease Turns').click();
}

/** Plays one game to its victory screen, and gives what it never came to. */
async function playGame(server: Server, desktop: Page, phone: Page, excused: RegExp[]): Promise<string[]> {
  const code = await createRoom(desktop, 'Ada');
  await joinRoom(phone, code, 'Grace');
  // Each of these starts with spice and a city, so they can always afford to attack each other.
  await pickFaction(desktop, 'Harkonnen');
  await pickFaction(phone, 'Atreides');
  await setUpShortGame(desktop);
  await expect(phone.getByText(`Game length: ${TURNS} turns`)).toBeVisible();
  await expect(phone.getByText('Basic game · 6 of 6 players')).toBeVisible();
  await startGame(desktop, phone);

  const players = [new Player(desktop, 'Harkonnen', 'Atreides'), new Player(phone, 'Atreides', 'Harkonnen')];
  const reconnecting = (page: Page) => page.getByText('Reconnecting. Your game is safe.');

  async function restart(): Promise<void> {
    excused.push(/WebSocket connection to .* failed/);
    await server.kill();
    for (const { page } of players) await expect(reconnecting(page)).toBeVisible();
    await server.start();
    for (const { page } of players) await expect(reconnecting(page)).toBeHidden();
    excused.pop();
  }

  /** By the kind of prompt at which each happens, once. */
  const mishaps = new Map<string, (page: Page) => Promise<unknown>>([
    ['ship', (page) => page.reload()],
    ['plan', restart],
  ]);

  let movedAt = Date.now();
  while (!(await desktop.locator('[data-over]').count())) {
    for (const player of players) {
      const pending = await player.pending();
      if (!pending) continue;
      const mishap = mishaps.get(pending.kind);
      if (mishap) {
        await mishap(player.page);
        await expect.poll(() => player.pending(), 'the same decision is pending').toEqual(pending);
        mishaps.delete(pending.kind);
      }
      await expectNoSidewaysScroll(player.page);
      await test.step(`${player.faction}: ${pending.id}`, () => player.decide(pending));
      movedAt = Date.now();
    }
    if (Date.now() - movedAt > STALL_MS) throw new Error('The game stands still, and asks neither person.');
    await desktop.waitForTimeout(25);
  }
  const missed = [...mishaps.keys()].map((kind) => `the mishap at a ${kind} prompt`);

  const { views, logs }: Snapshot = await (await phone.request.get(`/api/rooms/${code}`)).json();
  const story = logs[0]!.map(({ text }) => text).join('\n');
  const fighters = logs[0]!.flatMap(({ cue }) =>
    cue?.type === 'battle' ? [cue.report.aggressor.faction, cue.report.defender.faction] : [],
  );
  for (const { page, faction } of players) {
    const id = faction.toLowerCase();
    const won = views[0]!.result!.winners.some((winner) => winner === id);
    await expect(page.getByRole('heading', { name: won ? 'You win' : 'You lose' })).toBeVisible();
    await expect(page).toHaveTitle('Game over · Kanly');
    await expectNoSidewaysScroll(page);
    for (const deed of ['bid', 'shipped', 'moved'])
      if (!story.includes(`[[faction:${id}]] ${deed} `)) missed.push(`${id} ${deed}`);
    if (!fighters.some((fighter) => fighter === id)) missed.push(`${id} fought`);
  }
  return missed;
}

test('two people and four bots play a Basic game to its end', async ({ server, open, excused }) => {
  test.setTimeout(600_000);
  await server.start();
  const [desktop, phone] = [await open('desktop'), await open('phone')];
  // Unpaced bots can play a card just as a person answers. The answer is then stale, and browsers log every 409.
  excused.push(/status of 409/);

  // The deal is random, and now and then a bot wins before both people have fought. One game must hold it all.
  let missed = await playGame(server, desktop, phone, excused);
  for (let games = 1; missed.length > 0 && games < MOST_GAMES; games++)
    missed = await playGame(server, desktop, phone, excused);
  expect(missed).toEqual([]);
});
