import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button, createRoom, factionCard, joinRoom, pickFaction, startGame } from './support/lobby';

test.beforeEach(({ server }) => server.start());

test('one click on the front page starts a game against bots, which is then listed there', async ({ open }) => {
  const page = await open('phone');
  await page.goto('/');
  await expect(page.getByText('unofficial fan project')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await button(page, 'Play against bots').click();
  await expect(page.locator('[data-prompt]')).toBeVisible({
    timeout: 45_000,
  });
  await expect(page).toHaveTitle('Your turn · Kanly');
  const table = page.url();

  await button(page, 'Menu').click();
  await button(page, 'Front page').click();
  await page.getByRole('link', { name: /against bots/ }).click();
  await expect(page).toHaveURL(table);
  await expect(page.locator('[data-prompt]')).toBeVisible();
});

test('a wrong code or address gets a page that says so', async ({ open }) => {
  const page = await open('phone');
  await page.goto('/r/ABCD2345');
  await expect(page.getByRole('heading', { name: 'No such room' })).toBeVisible();
  await page.getByLabel('Room code or link').fill('spice');
  await button(page, 'Go to room').click();
  await expect(page.getByRole('alert')).toContainText('A code has 8 letters and digits');
  await page.goto('/nowhere');
  await expect(page.getByText('There is no page at this address.')).toBeVisible();
});

test('the link is copied over plain HTTP, and leads back to the room', async ({ open }) => {
  const page = await open('desktop');
  // Browsers treat loopback as secure, so take away what another address would lack.
  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(crypto, 'randomUUID', { value: undefined });
  });
  const code = await createRoom(page, 'Ada');
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.goto('/');
  await page.getByLabel('Room code or link').press('ControlOrMeta+v');
  await button(page, 'Go to room').click();
  await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
  await expect(page.getByText('Ada (you)')).toBeVisible();
});

test('a guest reads the set-up, exchanges factions, and is asked again after a change', async ({ open }) => {
  const [host, guest] = [await open('desktop'), await open('phone')];
  const name = '<b>WWWWWWWWWWWWWWWWW</b>';
  await joinRoom(guest, await createRoom(host, 'Ada'), name);
  await pickFaction(host, 'Atreides');
  await pickFaction(guest, 'Fremen');
  await factionCard(guest, 'Atreides').getByRole('button', { name: 'Exchange' }).click();
  await expect(host.getByText(`${name} offers you Fremen in exchange for Atreides.`)).toBeVisible();
  await button(host, 'Accept').click();
  await expect(factionCard(guest, 'Atreides')).toContainText('Yours');

  await button(guest, 'I’m ready').click();
  await expect(button(host, 'Start game')).toBeEnabled();
  await button(host, /^Online classic/).click();
  await expect(guest.getByText('Shield Wall stronghold: 4 worms')).toBeVisible();
  await expect(guest.getByRole('radio')).toHaveCount(0);
  await expect(host.getByText(`Not ready yet: ${name}.`)).toBeVisible();
  await expect(button(host, 'Start game')).toBeDisabled();
  await expectNoSidewaysScroll(guest);
});

test('a player drafts two factions and switches between them, while a visitor watches', async ({ open }) => {
  const [host, visitor] = [await open('phone'), await open('desktop')];
  const code = await createRoom(host, 'Ada');
  await visitor.goto(`/r/${code}`);
  await host.getByText('Table options', { exact: true }).click();
  await host.getByRole('switch', { name: 'Two factions each' }).check();
  await button(host, 'Add a bot').click();
  await host.getByRole('radio', { name: 'Draft' }).check();
  await button(host, 'Draw the order now').click();
  for (const held of [1, 2]) {
    await button(host, /^Pick /)
      .first()
      .click();
    await expect(host.getByText('Yours', { exact: true })).toHaveCount(held);
  }
  await expectNoSidewaysScroll(host);
  await startGame(host);

  await expect(host.locator('[data-prompt]')).toBeVisible({ timeout: 45_000 });
  const other = await button(host, /^Switch to/).getAttribute('aria-label');
  await button(host, /^Switch to/).click();
  await expect(button(host, /^Switch to/)).not.toHaveAccessibleName(new RegExp(other!.split(',')[0]!));
  await expectNoSidewaysScroll(host);
  await expect(visitor).toHaveTitle('Watching · Kanly');
  await expect(visitor.locator('[data-prompt]')).toHaveCount(0);
});

test('a game against bots has them at the level that was chosen', async ({ open }) => {
  const page = await open('phone');
  await page.goto('/');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await button(page, 'Play against bots').click();
  await page.waitForURL(/\/r\//);
  const { room } = await (await page.request.get(page.url().replace('/r/', '/api/rooms/'))).json();
  expect(room.members.map(({ bot }) => bot)).toEqual([null, ...Array(5).fill('hard')]);
});
