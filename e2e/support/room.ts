import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { button } from './lobby';

export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });

export async function fromMenu(page: Page, item: string): Promise<void> {
  await button(page, 'Menu').click();
  await dialog(page, /^Room/).getByRole('button', { name: item, exact: true }).click();
}

export const close = (page: Page) =>
  page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click();

export async function say(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText(text);
}

/** Posts as the page's person, for set-up that is not under test. Gives the room's code. */
export async function post(page: Page, path: string, body: object = {}): Promise<string> {
  const response = await page.request.post(`/api${path}`, { data: { requestId: randomUUID(), ...body } });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()).code;
}
