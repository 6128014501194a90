import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { Position } from './support/position';
import { decision, option } from './support/table';

test('a lost answer is sent again and counts once, and a silent socket is replaced', async ({
  server,
  open,
  excused,
}) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    factions: { emperor: { forces: { 'habbanya-sietch': 5 } }, harkonnen: { forces: { carthag: 5 } } },
  });
  const page = await open('phone');
  let sockets = 0;
  await page.routeWebSocket(/\/socket\b/, (socket) => {
    const dies = ++sockets === 1;
    socket.connectToServer().onMessage((message) => {
      if (!dies || ['preview', 'snapshot'].includes(JSON.parse(String(message)).type)) socket.send(message);
    });
  });
  await page.route(
    '**/input',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  excused.push(/ERR_FAILED/, /status of 409/);
  await table.sit(page, 'emperor');

  const retry = page.waitForResponse('**/input');
  await option(decision(page, 'ship'), 'pass').click();
  expect(await (await retry).json()).toMatchObject({ error: 'repeated' });
  await expect(decision(page, 'move')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(sockets).toBe(2);
});

test('the table is shown before its log has come, and the log is then not read out as news', async ({
  server,
  open,
}) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    factions: { emperor: { forces: { 'habbanya-sietch': 5 } }, harkonnen: { forces: { carthag: 5 } } },
  });
  const page = await open('desktop');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.routeWebSocket(/\/socket\b/, (socket) =>
    socket.connectToServer().onMessage(async (message) => {
      if (JSON.parse(String(message)).type !== 'preview') await released;
      socket.send(message);
    }),
  );
  await table.answer('emperor', 'ship', { action: 'pass' });
  await table.sit(page, 'emperor');

  const log = page.getByRole('region', { name: 'Log' });
  await expect(option(decision(page, 'move'), 'pass')).toBeEnabled();
  await expect(log).toHaveText('');
  release();
  await expect(log).toContainText('Emperor');
  const news = page.locator('[aria-relevant=additions] p');
  await expect(news).toHaveCount(0);
  await option(decision(page, 'move'), 'pass').click();
  await expect(news).not.toHaveCount(0);
});

test('a move waits for a full disk and says so, and a damaged room says what to do', async ({
  server,
  open,
  excused,
}) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    factions: { emperor: { forces: { 'habbanya-sietch': 5 } }, harkonnen: { forces: { carthag: 5 } } },
  });
  const sql = (text) => new Sqlite(join(server.data, 'kanly.sqlite')).exec(text).close();
  const page = await open('phone');
  excused.push(/status of 503/, /WebSocket/);
  await table.sit(page, 'emperor');

  sql("create trigger refuse before update on rooms begin select raise(abort, 'disk is full'); end");
  await option(decision(page, 'ship'), 'pass').click();
  await expect(page.getByText('The server cannot save')).toBeVisible();
  await expectNoSidewaysScroll(page);
  sql('drop trigger refuse');
  await expect(decision(page, 'move')).toBeVisible();
  await expect(page.getByText('The server cannot save')).toBeHidden();

  await server.kill();
  sql('update rooms set game = substr(game, 2)');
  await server.start();
  await expect(page.getByRole('heading', { name: 'This room is damaged' })).toBeVisible();
  await server.kill();
  expect(server.complaints).toMatch(/disk is full[^]*does not match its checksum/);
  server.complaints = '';
});
