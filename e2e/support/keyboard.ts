import { expect, type Locator, type Page } from '@playwright/test';

const MOST_TABS = 30;

/** What is wrong with the focus, for someone who has only their eyes to find it by. */
function focusFault(): string | null {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return 'Nothing has the focus.';
  const name = focused.outerHTML.slice(0, 120);
  // An invisible control lends its ring to the box around it.
  const ringed = getComputedStyle(focused).opacity === '0' ? focused.parentElement! : focused;
  if (getComputedStyle(ringed).outlineStyle === 'none') return `No ring on ${name}`;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 40));
  return focused.contains(top) ? null : `Something covers ${name}`;
}

export async function expectVisibleFocus(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(focusFault)).toBeNull();
}

/** Presses Tab until the target has the focus, which must be visible at every stop. */
export async function tabTo(target: Locator): Promise<void> {
  const page = target.page();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
    await expectVisibleFocus(page);
  }
  throw new Error(`${MOST_TABS} tabs did not reach ${target}.`);
}

export async function keyIn(target: Locator, ...keys: string[]): Promise<void> {
  await tabTo(target);
  for (const key of keys) await target.page().keyboard.press(key);
}
