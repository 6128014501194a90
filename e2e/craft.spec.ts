import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, place, press } from './support/table';

/** Keeps count of the oscillators that start, and lists the animations that do. */
async function watch(page: Page): Promise<() => Promise<{ notes: number; motions: string[] }>> {
  await page.addInitScript(() => {
    const seen = ((window as any).seen = { notes: 0, motions: [] as string[] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.notes++;
      start.call(this, when);
    };
    addEventListener('animationstart', ({ animationName }) => seen.motions.push(animationName));
  });
  return () => page.evaluate(() => (window as any).seen);
}

const SHIP = { action: 'ship', to: 'carthag:11', forces: { normal: 2 } };
const MARCH = { action: 'move', from: 'carthag', to: 'arrakeen:10', forces: { 'carthag:11/normal': 2 } };

test('sound is off until it is switched on, is remembered, and leaves history silent', async ({ server, open }) => {
  const table = await Position.serve(server, { phase: 'shipment', factions: { emperor: {}, harkonnen: {} } });
  const page = await open('phone');
  const seen = await watch(page);
  const notes = async () => (await seen()).notes;
  await table.sit(page, 'harkonnen');
  await press(button(page, 'Menu'));
  await table.answer('emperor', 'ship', SHIP);
  await expect(page.locator('[data-stack="carthag:11"]')).toBeAttached();
  expect(await notes()).toBe(0);
  const sound = page.getByRole('switch', { name: 'Sound' });
  await sound.check();
  await expect.poll(notes).toBeGreaterThan(0);

  await page.reload();
  await press(button(page, 'Menu'));
  await expect(sound).toBeChecked();
  await expect(page).toHaveTitle('Harkonnen · Kanly');
  expect(await notes()).toBe(0);
  await table.answer('emperor', 'move', MARCH);
  await expect(page).toHaveTitle('Your turn · Kanly');
  await expect.poll(notes).toBeGreaterThan(0);
});

test('a shipment lands from orbit, and a move marches', async ({ server, open }) => {
  const table = await Position.serve(server, { phase: 'shipment', factions: { emperor: {}, harkonnen: {} } });
  const page = await open('phone');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const seen = await watch(page);
  const journeys = async () => (await seen()).motions.filter((name) => /map-(land|march)/.test(name));
  await table.sit(page, 'harkonnen');
  await expect(place(page, 'carthag:11')).toBeAttached();
  await table.answer('emperor', 'ship', SHIP);
  await expect.poll(journeys).toEqual(['map-land']);
  await table.answer('emperor', 'move', MARCH);
  await expect.poll(journeys).toEqual(['map-land', 'map-march']);
  await expect(page.locator('[data-slide]')).toHaveCount(0);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`a battle's result stays, with motion at ${reducedMotion}`, async ({ server, open }) => {
    const table = await Position.serve(server, {
      phase: 'battle',
      factions: { harkonnen: { forces: { carthag: 4 } }, emperor: { forces: { carthag: 5 } } },
    });
    const page = await open('desktop');
    await page.emulateMedia({ reducedMotion });
    const seen = await watch(page);
    await table.sit(page, 'emperor');
    await expect(decision(page, 'plan')).toBeVisible();
    await table.answer('emperor', 'plan', { leader: 'hasimir-fenring', dial: '3' });
    await table.answer('harkonnen', 'plan', { leader: 'feyd-rautha', dial: '1' });

    const report = page.locator('[data-battle-result] [data-battle-report]');
    await expect(report.locator('[data-portrait]')).toHaveCount(2);
    await report.evaluate((all) => Promise.all(all.getAnimations({ subtree: true }).map(({ finished }) => finished)));
    await expect(report.getByRole('heading').locator('..')).toHaveCSS('opacity', '1');
    await expect(report).toContainText('Emperor won');
    const order = (await seen()).motions.flatMap((name) => /turn-away|turn-up|announce/.exec(name) ?? []);
    expect([...new Set(order)]).toEqual(reducedMotion === 'reduce' ? [] : ['turn-away', 'turn-up', 'announce']);
  });
}
