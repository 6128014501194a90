import { createECDH, randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { Scenario } from '../src/rules';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button, createRoom, joinRoom } from './support/lobby';
import { Position } from './support/position';
import { close, dialog, fromMenu, post, say } from './support/room';
import { decision, option } from './support/table';

/** The Emperor, who is Player 1, is to ship. */
const SHIPPING: Scenario = {
  phase: 'shipment',
  factions: { emperor: { forces: { 'habbanya-sietch': 5 } }, harkonnen: { forces: { carthag: 5 } } },
};
const tab = (page: Page, name: RegExp) => page.getByRole('tab', { name });

test('a public table of days is found, joined, and then listed with whose move it is', async ({ server, open }) => {
  await server.start();
  const [host, guest] = [await open('desktop'), await open('phone')];
  await host.goto('/');
  await host.getByRole('radio', { name: 'Days' }).check();
  await host.getByLabel('Your name').fill('Ada');
  await button(host, 'Create a room').click();
  await host.getByLabel('Each move').selectOption('3 days');
  await host.getByRole('switch', { name: 'Public table' }).check();
  await expect(button(host, 'Add a bot')).toBeEnabled();

  await guest.goto('/');
  await guest.getByRole('link', { name: /Ada.*1 of 6 seats taken.*3 days a move.*Join/ }).click();
  await guest.getByLabel('Your name').fill('Grace');
  await button(guest, 'Join').click();
  await say(guest, 'Hello');
  await expect(host.getByRole('log')).toContainText('Hello');
  await expectNoSidewaysScroll(guest);
  await button(guest, 'I’m ready').click();
  await button(host, 'Start game').click();
  await expect(guest.getByRole('group', { name: 'Clocks' })).toContainText(/2 d 23 h|3 d 0 h/);

  const { rooms } = await (await guest.request.get('/api/games')).json();
  const mover = rooms[0].yourMove ? guest : host;
  await mover.goto('/');
  await expect(mover).toHaveTitle('Your move · Kanly');
  await expect(mover.getByRole('region', { name: 'My games' })).toContainText(/with (Ada|Grace).*Your move/);
  await mover.getByRole('link', { name: 'Your move', exact: true }).click();
  await expect(mover).toHaveTitle('Your turn · Kanly');
});

test('chat reaches only its readers, stays text, and is marked until read', async ({ server, open }) => {
  const table = await Position.serve(server, {
    ...SHIPPING,
    factions: { emperor: { ally: 'harkonnen' }, harkonnen: { ally: 'emperor' }, atreides: {} },
  });
  const [emperor, ally, visitor] = [await open('desktop'), await open('phone'), await open('phone')];
  await table.sit(emperor, 'emperor');
  await table.sit(ally, 'harkonnen');
  await visitor.goto(emperor.url());
  const markup = '<img src=x onerror=alert(1)> {faction:guild}';
  await button(emperor, 'Chat').click();
  await say(emperor, markup);
  await tab(emperor, /Ally/).click();
  await say(emperor, 'Strike Arrakeen');
  await tab(emperor, /Player 3/).click();
  await say(emperor, 'Trust me');

  await button(ally, 'Chat, 2 unread').click();
  await expect(ally.getByRole('log').getByText(markup, { exact: true })).toBeVisible();
  await expect(tab(ally, /Ally/)).toHaveText('Ally 1');
  await tab(ally, /Player 1/).click();
  await expect(ally.getByRole('log')).toHaveText('No messages yet.');
  await ally.reload();
  await button(ally, 'Chat, 1 unread').click();
  await expect(ally.getByRole('log')).toContainText('Strike Arrakeen');
  await expectNoSidewaysScroll(ally);

  await button(visitor, 'Chat, 1 unread').click();
  await expect(visitor.getByRole('tab')).toHaveText(['Table']);
  await expect(visitor.getByText('Only players can write.')).toBeVisible();
  await button(emperor, 'Menu').click();
  const people = emperor.getByRole('list', { name: 'People' });
  await expect(people).toContainText('1 spectator');
  await expect(people.getByRole('img', { name: 'Away' })).toHaveCount(1);
});

test('a clock draws on its bank, and stands still during a pause', async ({ server, open }) => {
  const timing = { mode: 'live', moveSeconds: 30, bankMinutes: 5 } as const;
  const table = await Position.serve(server, SHIPPING, { settings: { timing } });
  const [emperor, other] = [await open('phone'), await open('desktop')];
  await table.sit(emperor, 'emperor');
  const clock = emperor.getByRole('timer', { name: 'Clock of Emperor' });
  await expect(clock).toHaveText(/0:\d\d bank 5:00/);
  await table.sit(other, 'harkonnen');
  await expect(other.getByRole('timer', { name: 'Clock of Harkonnen' })).toHaveText('bank 5:00');

  await fromMenu(other, 'Pause');
  await expect(emperor.getByText('Player 2 paused the game.')).toBeVisible();
  await expect(emperor).toHaveTitle('Paused · Kanly');
  const stood = await clock.innerText();
  await emperor.waitForTimeout(1600);
  await expect(clock).toHaveText(stood, { timeout: 1 });
  await button(emperor, 'Resume').click();
  await expect(clock).not.toHaveText(stood);
  await expect(emperor).toHaveTitle('Your turn · Kanly');

  // Past the free time, but not so far that the socket seems dead.
  await emperor.clock.setSystemTime(Date.now() + 30_000);
  await expect(clock).toHaveText(/^ ?bank 4:\d\d/);
});

test('a bot is voted into a stalled seat, which is reclaimed and then lent again', async ({ server, open }) => {
  const table = await Position.serve(server, SHIPPING, { settings: { paceMs: 10_000 }, waitedMs: 180_000 });
  const [emperor, other] = [await open('phone'), await open('phone')];
  await table.sit(other, 'harkonnen');
  await expect(other.getByText('Player 1, who is away, has taken 3 minutes.')).toBeVisible();
  await button(other, 'Propose a bot').click();
  await table.sit(emperor, 'emperor');
  await expect(emperor.getByText('The table voted a bot into your seat.')).toBeVisible();
  await expect(emperor.locator('[data-prompt]')).toHaveCount(0);
  await button(emperor, 'Take my seat back').click();
  await expect(emperor.getByText('The table voted a bot into your seat.')).toBeHidden();

  await fromMenu(emperor, 'My seat');
  await button(emperor, 'Let a bot play for me').click();
  await expect(emperor.getByText('A bot is playing for you.')).toBeVisible();
});

test('the owner of a seat ends the vote on it by showing up', async ({ server, open }) => {
  const three = { ...SHIPPING, factions: { ...SHIPPING.factions, atreides: {} } };
  const table = await Position.serve(server, three, { waitedMs: 180_000 });
  const [emperor, other] = [await open('phone'), await open('desktop')];
  await table.sit(other, 'harkonnen');
  await button(other, 'Propose a bot').click();
  await expect(other.getByText('Vote on a bot for Player 1: 1 of 2 in favour.')).toBeVisible();
  await table.sit(emperor, 'emperor');
  await button(emperor, 'I am here').click();
  await expect(other.getByText(/^Vote on/)).toBeHidden();
  await expect(decision(emperor, 'ship')).toBeVisible();
});

test('a last action is taken back freely, and an earlier one with consent', async ({ server, open }) => {
  const table = await Position.serve(server, SHIPPING);
  const [emperor, other] = [await open('phone'), await open('phone')];
  await table.sit(emperor, 'emperor');
  await table.sit(other, 'harkonnen');
  await option(decision(emperor, 'ship'), 'pass').click();
  await button(emperor, 'Take back my last action').click();
  await expect(decision(emperor, 'ship')).toBeVisible();

  for (const faction of ['emperor', 'harkonnen'] as const)
    for (const kind of ['ship', 'move']) await table.answer(faction, kind, { action: 'pass' });
  await expect(button(emperor, 'Take back my last action')).toBeHidden();
  await fromMenu(emperor, 'Undo');
  await button(emperor, 'Ask the table').click();
  const question = dialog(other, 'Go back?');
  await expect(question).toContainText('Player 1 asks the table for an undo');
  await expect(question).toContainText('A new phase began');
  await expect(question.getByRole('list', { name: 'What would be undone' })).toBeVisible();
  await expect(other).toHaveTitle('Your vote · Kanly');
  await button(other, 'Agree').click();
  await expect(decision(emperor, 'move')).toBeVisible();
});

test('a seat goes to a second device, is recovered on a third, and is handed over', async ({
  server,
  open,
  excused,
}) => {
  excused.push(/status of (403|422)/);
  const table = await Position.serve(server, SHIPPING);
  const [first, second, third] = [await open('phone'), await open('phone'), await open('phone')];
  await table.sit(first, 'emperor');
  await fromMenu(first, 'My seat');
  await button(first, 'Make a device link').click();
  await button(first, 'Make a recovery key').click();
  const link = await first.getByRole('textbox', { name: 'Device link' }).inputValue();
  const key = await first.getByRole('region', { name: 'Recovery key' }).locator('code').innerText();
  await expectNoSidewaysScroll(first);

  await second.goto(link);
  await button(second, 'Use the key').click();
  await expect(decision(second, 'ship')).toBeVisible();
  expect(second.url()).not.toContain('key');
  await expect(first.getByText('Your seat is on 2 devices.')).toBeVisible();
  await third.goto(link);
  await button(third, 'Use the key').click();
  await expect(third.getByRole('alert')).toContainText('used or expired');

  await third.goto('/');
  await third.getByLabel('Room code or link').fill(key.toLowerCase());
  await button(third, 'Go to room').click();
  await button(third, 'Use the key').click();
  for (const page of [first, second]) await expect(page).toHaveTitle('Watching · Kanly');

  await fromMenu(third, 'My seat');
  await button(third, 'Make a hand-over link').click();
  await fromMenu(second, 'I have a key');
  await second
    .getByLabel('Key or link')
    .fill(await third.getByRole('textbox', { name: 'Hand-over link' }).inputValue());
  await button(second, 'Continue').click();
  await button(second, 'Use the key').click();
  await second.getByLabel('Your name').fill('Irulan');
  await button(second, 'Take over').click();
  await expect(decision(second, 'ship')).toBeVisible();
  await expect(third).toHaveTitle('Watching · Kanly');
});

// In a lobby nobody is awaited, so the server has nothing to send.
test('Web Push and a Discord webhook are turned on and off', async ({ server, open, excused }) => {
  excused.push(/status of 422/);
  await server.start();
  const page = await open('phone');
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  // The service worker is real. The browser's push service is not.
  await page.addInitScript((keys) => {
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }: any) => {
      if (applicationServerKey.length !== 65) throw new Error('That is not a public key.');
      return { toJSON: () => ({ endpoint: 'https://fcm.googleapis.com/fcm/send/test', keys }) } as any;
    };
  }, keys);
  await createRoom(page, 'Ada');
  await button(page, 'Notifications').click();
  const push = page.getByRole('switch', { name: 'Notify this device' });
  await push.click();
  await expect(push).toBeChecked();
  expect(page.context().serviceWorkers()[0]?.url()).toBe(`${server.url}/sw.js`);
  await push.click();
  await expect(push).not.toBeChecked();

  await page.getByLabel('Webhook address').fill('my channel');
  await button(page, 'Post my moves there').click();
  await expect(page.getByRole('alert')).toContainText('A Discord webhook looks like');
  await page.getByLabel('Webhook address').fill('https://discord.com/api/webhooks/1/test');
  await button(page, 'Post my moves there').click();
  await button(page, 'Stop posting').click();
  await expect(page.getByLabel('Webhook address')).toHaveValue('');
});

test('Web Push says why it cannot work over plain HTTP, or in a browser without it', async ({ server, open }) => {
  await server.start();
  const [plain, old] = [await open('phone'), await open('phone')];
  await plain.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await old.addInitScript(() => delete (window as any).PushManager);
  await joinRoom(old, await createRoom(plain, 'Ada'), 'Grace');
  for (const [page, reason] of [
    [plain, 'only over HTTPS'],
    [old, 'has no Web Push'],
  ] as const) {
    await button(page, 'Notifications').click();
    await expect(dialog(page, 'Notifications')).toContainText(reason);
    await expect(page.getByRole('switch', { name: 'Notify this device' })).toBeDisabled();
  }
});

test('a running game replays in my own view only, and says when the table wants me back', async ({ server, open }) => {
  const table = await Position.serve(server, SHIPPING);
  for (const kind of ['ship', 'move']) await table.answer('emperor', kind, { action: 'pass' });
  const page = await open('phone');
  await table.sit(page, 'harkonnen');
  await fromMenu(page, 'Replay');
  await expect(page.getByLabel('Seen as').locator('option')).toHaveText(['Harkonnen']);
  await expect(page.locator('[data-prompt]')).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await button(page, 'Your turn').click();
  await expect(decision(page, 'ship')).toBeVisible();
});

test('a finished game is saved, opened by someone else, and stepped through in any view', async ({
  server,
  open,
  excused,
}) => {
  await server.start();
  const [player, reader] = [await open('phone'), await open('desktop')];
  await player.goto('/');
  const settings = { rules: 'basic', paceMs: 0, options: { 'game-length': 3 } };
  const code = await post(player, '/rooms', { name: 'Ada', settings });
  for (const faction of ['fremen', 'harkonnen']) await post(player, `/rooms/${code}/add-bot`, { faction });
  await post(player, `/rooms/${code}/start`);
  await post(player, `/rooms/${code}/stand-in`);
  await player.goto(`/r/${code}`);
  await expect(player.locator('[data-victory]')).toBeVisible({ timeout: 40_000 });
  const saving = player.waitForEvent('download');
  await fromMenu(player, 'Save as a file');
  await close(player);

  excused.push(/status of 400/);
  await reader.goto('/');
  const chooser = reader.locator('input[type=file]');
  await chooser.setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from('{"half') });
  await expect(reader.getByRole('alert')).toContainText('not whole and valid JSON');
  await chooser.setInputFiles(await (await saving).path());

  const table = reader.locator('[data-phase][data-turn]');
  await expect(table).toHaveAttribute('data-turn', '0');
  await button(reader, 'On a turn').click();
  await expect(table).toHaveAttribute('data-turn', '1');
  const step = reader.getByRole('list', { name: 'This step' });
  const told = (await step.textContent())!;
  await button(reader, 'Step on').click();
  await expect(step).not.toHaveText(told);
  await button(reader, 'Step back').click();
  await expect(step).toHaveText(told);

  const purses = reader.getByRole('region', { name: /^Factions/ }).getByText('spice', { exact: true });
  await expect(purses).toHaveCount(3);
  await reader.getByLabel('Seen as').selectOption('Fremen');
  await expect(purses).toHaveCount(1);
  await reader.getByLabel('Seen as').selectOption('Spectator');
  await expect(purses).toHaveCount(0);
  await reader.getByRole('slider').press('End');
  await expect(table).toHaveAttribute('data-over');
});
