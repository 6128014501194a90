import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './lobby';

export const decision = (page: Page, kind: string) => page.locator(`[data-prompt="${kind}"]`);
export const option = (within: Locator, id: string) => within.locator(`[data-option="${id}"]`);
export const submit = (within: Locator) => within.locator('[data-submit]');
export const place = (page: Page, id: string) => page.locator(`[data-place="${id}"]`);

/** With a finger where there is a touch screen. It fails if anything covers the target. */
export async function press(target: Locator): Promise<void> {
  if (await target.page().evaluate(() => navigator.maxTouchPoints > 0)) await target.tap();
  else await target.click();
}

export async function expectInLog(page: Page, ...lines: (string | RegExp)[]): Promise<void> {
  await press(button(page, 'Log'));
  const log = page.getByRole('dialog');
  for (const line of lines) await expect(log).toContainText(line);
  await press(log.getByRole('button', { name: 'Close' }));
}
