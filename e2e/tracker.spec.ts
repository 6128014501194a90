import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { press } from './support/table';

const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const entry = (page: Page, name: string) => page.getByRole('dialog').getByRole('region', { name, exact: true });

test('the Tracker keeps a card that I saw sold and its price, and my notes follow me', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'bidding',
    counted: true,
    treacheryDeck: ['lasgun'],
    factions: { guild: { spice: 9, forces: { 'tueks-sietch': 5 } }, atreides: { forces: { arrakeen: 5 } } },
  });
  await table.answer('guild', 'bid', { action: 'bid', amount: 3 });
  await table.answer('atreides', 'bid', { action: 'pass' });
  const [phone, desktop] = [await open('phone'), await open('desktop')];
  await table.sit(phone, 'atreides');
  await expect(phone.getByRole('region', { name: 'How close each side' })).toContainText(
    'Atreides: 1 of 4 strongholds',
  );

  await press(button(phone, 'Tracker'));
  await expect(entry(phone, 'Guild')).toContainText('Holds Lasgun');
  await press(tab(phone, 'Spice'));
  await expect(entry(phone, 'Guild')).toContainText('6 spice');
  await press(tab(phone, 'Notes'));
  await phone.getByLabel('Your private notes').fill('Never play a <b>Shield</b>');
  await expect(phone.getByRole('dialog').getByRole('status')).toHaveText('Saved.');
  await expectNoSidewaysScroll(phone);

  await table.sit(desktop, 'atreides');
  await press(button(desktop, 'Tracker'));
  await press(tab(desktop, 'Notes'));
  await expect(desktop.getByLabel('Your private notes')).toHaveValue('Never play a <b>Shield</b>');
});

test('the end screen tells the secrets, checks the seed and invites the others to a rematch', async ({
  server,
  open,
}) => {
  const table = await Position.serve(server, {
    phase: 'mentat',
    turn: 10,
    factions: {
      emperor: { spice: 7, hand: ['chaumas'], forces: { carthag: 4 } },
      atreides: { spice: 2 },
      tleilaxu: { spice: 0, traitors: ['caid'] },
    },
  });
  const [phone, desktop] = [await open('phone'), await open('desktop')];
  // As over plain HTTP.
  await phone.addInitScript(() => Object.defineProperty(crypto, 'subtle', { value: undefined }));
  await table.sit(phone, 'atreides');
  await table.sit(desktop, 'emperor');
  const ending = phone.locator('[data-victory]');
  await expect(ending).toContainText('Chaumas');
  await expect(ending).toContainText('Face DancersCaid');
  await expect(
    ending.getByRole('img', { name: 'Spice by turn. At the end: Emperor 7, Atreides 2, Tleilaxu 0.' }),
  ).toBeVisible();
  await expect(ending).toContainText('Your browser hashed the seed, and it matches');
  await expect(ending.getByLabel('Link to the result')).toHaveValue(phone.url());
  await expectNoSidewaysScroll(phone);

  const old = desktop.url();
  await press(button(desktop, 'Rematch'));
  await expect(desktop).not.toHaveURL(old);
  await expect(ending).toContainText('invites you to a rematch');
  await press(button(phone, 'Go to the rematch'));
  await expect(phone).toHaveURL(desktop.url());

  await phone.evaluate((code) => localStorage.setItem(`kanly:hash:${code}`, 'another'), old.split('/').at(-1));
  await phone.goto(old);
  await expect(ending).toContainText('The seed does not match');
});
