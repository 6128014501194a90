import { expect, type Page } from '@playwright/test';
import { option, press, submit } from './table';

export const coach = (page: Page) => page.locator('[data-coach]');
export const form = (page: Page) => page.locator('[data-prompt]');
export const named = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export type Gesture = (page: Page) => Promise<void>;

export const touch =
  (place: string): Gesture =>
  (page) =>
    press(page.locator(`[data-anchor="${place}"]`));
export const pick =
  (id: string, field?: string): Gesture =>
  (page) =>
    press(option(field ? form(page).locator(`[data-field="${field}"]`) : form(page), id));
export const tap =
  (name: string | RegExp, times = 1): Gesture =>
  async (page) => {
    for (let done = 0; done < times; done++) await press(form(page).getByRole('button', { name }));
  };
export const confirm: Gesture = (page) => press(submit(form(page)));

/** What the coach points at is on the screen, and none of it lies under the coach. */
async function expectClearView(page: Page): Promise<void> {
  if (await coach(page).getAttribute('data-pointing')) await expect(page.locator('[data-pointed]')).not.toHaveCount(0);
  const hidden = await page.evaluate(() => {
    const card = document.querySelector('[data-coach]')!.getBoundingClientRect();
    return [...document.querySelectorAll('[data-pointed]:not([data-storm])')].flatMap((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const [cx, cy] = [x + width / 2, y + height / 2];
      const isUnder = cx > card.left && cx < card.right && cy > card.top && cy < card.bottom;
      return isUnder || width === 0 ? [each.outerHTML.slice(0, 80)] : [];
    });
  });
  expect(hidden).toEqual([]);
}

async function leaveStep(page: Page, act: () => Promise<void>): Promise<void> {
  const step = await coach(page).getAttribute('data-step');
  await expectClearView(page);
  await act();
  await page.locator(`[data-coach]:is(:not([data-step="${step}"]), [data-coach="fault"])`).waitFor();
}

export async function readOn(page: Page): Promise<void> {
  while ((await coach(page).getAttribute('data-coach')) === 'reading')
    await leaveStep(page, () => press(named(page, 'Next')));
}

export async function attempt(page: Page, gestures: Gesture[]): Promise<void> {
  await readOn(page);
  await expect(coach(page)).toHaveAttribute('data-coach', 'task');
  await leaveStep(page, async () => {
    for (const gesture of gestures) await gesture(page);
  });
}
