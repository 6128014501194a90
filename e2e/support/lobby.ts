import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Gives the room's code. */
export async function createRoom(page: Page, name: string): Promise<string> {
  await page.goto('/');
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create a room').click();
  const heading = page.getByRole('heading', { name: /^Room \w{8}$/ });
  return (await heading.innerText()).slice(-8);
}

export async function joinRoom(page: Page, code: string, name: string): Promise<void> {
  await page.goto('/');
  await page.getByLabel('Room code or link').fill(code.toLowerCase());
  await button(page, 'Go to room').click();
  await expect(page.getByRole('heading', { name: 'Take a seat' })).toBeVisible();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.getByText(`${name} (you)`)).toBeVisible();
}

export const factionCard = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

export async function pickFaction(page: Page, name: string): Promise<void> {
  await button(page, `Pick ${name}`).click();
  await expect(factionCard(page, name)).toContainText('Yours');
}

export async function startGame(host: Page, ...guests: Page[]): Promise<void> {
  for (const guest of guests) await button(guest, 'I’m ready').click();
  await button(host, 'Start game').click();
  for (const page of [host, ...guests]) await expect(page.locator('[data-phase][data-turn]')).toBeVisible();
}
