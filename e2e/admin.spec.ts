import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { close, post } from './support/room';

async function signIn(page: Page, key: string): Promise<void> {
  await page.getByLabel('Admin key').fill(key);
  await button(page, 'Sign in').click();
}

test('the page wants the key, keeps it for the tab, and takes a backup', async ({ server, open, excused }) => {
  excused.push(/status of 403/);
  await server.start();
  const page = await open('phone');
  await page.goto('/admin');
  await signIn(page, 'не тот ключ');
  await expect(page.getByRole('alert')).toHaveText('That is not the admin key.');
  await signIn(page, server.newAdminKey());
  await expect(page.getByText('No room matches.')).toBeVisible();
  await page.reload();

  await button(page, 'Back up').click();
  const file = await page.getByRole('status').locator('code').innerText();
  expect(existsSync(join(server.data, file))).toBe(true);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByRole('listitem')).toContainText([`Took the backup ${file}`, /new admin key.*command line/]);
  await expectNoSidewaysScroll(page);
  await button(page, 'Sign out').click();
  await page.reload();
  await expect(page.getByLabel('Admin key')).toBeVisible();
});

test('the admin finds who is stalling, and each act reaches the table and the log', async ({ server, open }) => {
  const position = { phase: 'shipment', factions: { emperor: {}, harkonnen: {} } } as const;
  const table = await Position.serve(server, position, { settings: { paceMs: 10_000 }, waitedMs: 2 * 3_600_000 });
  const [admin, player] = [await open('phone'), await open('desktop')];
  await table.sit(player, 'emperor');
  await admin.goto('/admin');
  await post(admin, '/rooms', { name: 'Ada' });
  await signIn(admin, server.newAdminKey());
  const rooms = admin.getByRole('list', { name: 'Rooms' }).getByRole('button');
  await expect(rooms).toHaveCount(2);
  await admin.getByRole('searchbox').fill('ada');
  await expect(rooms).toHaveText([/Ada/]);
  await admin.getByRole('searchbox').clear();
  await admin.getByLabel('Kept waiting').selectOption('An hour');
  await expect(rooms).toHaveText([/Waiting 2 hours for Player 1/]);
  await rooms.click();
  await expectNoSidewaysScroll(admin);

  await button(admin, 'Pause').click();
  await expect(player.getByText('The admin paused the game.')).toBeVisible();
  await expect(button(player, 'Resume')).toHaveCount(0);
  await button(admin, 'Resume').click();
  await button(admin, 'Mute').first().click();
  await button(player, 'Chat').click();
  await expect(player.getByText('The admin has muted you.')).toBeVisible();
  await close(player);
  await button(admin, 'Put a bot in').first().click();
  await expect(player.getByText('The admin put a bot in your seat.')).toBeVisible();
  await button(admin, 'Close room').click();
  await expect(player.getByText('The admin has closed this room.')).toBeVisible();
  await button(admin, 'Archive').click();
  await button(admin, 'Remove').click();
  await expect(player.getByRole('heading', { name: 'No such room' })).toBeVisible();
  await button(admin, 'Restore').click();
  await expect(button(admin, 'Restore')).toBeHidden();
  await player.reload();
  await expect(button(player, 'Take my seat back')).toBeVisible();

  await close(admin);
  await admin.getByRole('tab', { name: 'Log' }).click();
  const acts = [
    'Restored',
    'Removed',
    'Archived',
    'Closed',
    'Put a bot in for Player 1',
    'Muted Player 1',
    'Resumed',
    'Paused',
  ];
  await expect(admin.getByRole('list', { name: 'Acts' }).getByRole('listitem')).toContainText(acts);
});
