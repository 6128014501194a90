import type { Locator } from '@playwright/test';
import type { Scenario } from '../src/rules';
import { MODULE_IDS } from '../src/rules/modules/catalog';
import { expect, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, press } from './support/table';

const TOKENS = ['axlotl-tanks', 'heighliners', 'spice-production'] as const;
const CROWDED: Scenario = {
  phase: 'shipment',
  turn: 10,
  rules: 'advanced',
  modules: MODULE_IDS,
  memory: { techTokens: TOKENS.map((id) => ({ id, owner: 'emperor', spice: id === 'heighliners' ? 3 : 0 })) },
  factions: {
    emperor: { spice: 24, forces: { carthag: { normal: 3, elite: 2 } } },
    moritani: { forces: { carthag: 4, 'habbanya-sietch': 3 }, ally: 'ecaz' },
    ecaz: { forces: { carthag: 2, 'habbanya-sietch': 6 } },
    'bene-gesserit': { forces: { carthag: { normal: 1, advisors: true }, 'habbanya-sietch': 3 } },
    richese: { forces: { arrakeen: 5 } },
    tleilaxu: { forces: { 'tueks-sietch': 2 } },
  },
};

/** Nothing is cut off its text, and nothing lies over its top or its bottom. */
function isWhole(target: Locator): Promise<boolean> {
  return target.evaluate((element) => {
    const { left, top, bottom, width } = element.getBoundingClientRect();
    const found = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
    return element.scrollWidth <= element.clientWidth + 1 && found.every((each) => element.contains(each));
  });
}

for (const screen of ['phone', 'desktop'] as const) {
  test(`a crowded table hides neither my seat nor a suggested shipment, at ${screen} size`, async ({
    server,
    open,
  }) => {
    const table = await Position.serve(server, CROWDED, { settings: { suggestions: true } });
    const page = await open(screen);
    await table.sit(page, 'emperor');
    const chip = page.locator('button[data-faction="emperor"]');
    expect(await isWhole(chip.getByText('You', { exact: true }))).toBe(true);

    await press(button(page, 'Suggest a move'));
    const ship = decision(page, 'ship');
    await expect(ship).toContainText('Suggested: Ship');
    const steppers = ship.getByRole('button', { name: /^Increase/ });
    for (const each of [steppers.first(), steppers.last()]) await expect.poll(() => isWhole(each)).toBe(true);

    await press(chip.locator('[data-tech-token="heighliners"]'));
    const badge = page.locator('[data-badges]').getByRole('button', { name: 'Heighliners' });
    await expect(badge).toBeInViewport({ ratio: 1 });
    await press(badge);
    await expect(page.getByRole('dialog').last().getByRole('heading', { name: 'Heighliners' }).first()).toBeVisible();
  });
}

test('a lesson’s header names the phase in full on a phone', async ({ server, open }) => {
  await server.start();
  const page = await open('phone');
  await page.goto('/learn/shipment');
  expect(await isWhole(page.getByRole('heading', { level: 1 }).getByText('Ship and Move'))).toBe(true);
});
