import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { expectVisibleFocus, keyIn } from './support/keyboard';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, option, submit } from './support/table';

/** A new decision takes the focus, and is announced by name. */
async function next(page: Page, kind: string): Promise<Locator> {
  const form = decision(page, kind);
  await expect(form).toBeFocused();
  await expect(form).toHaveAccessibleName(/\w/);
  await expectVisibleFocus(page);
  return form;
}

const list = (form: Locator, key: string) => form.locator(`[data-field="${key}"]`).getByRole('combobox');

for (const screen of ['desktop', 'phone'] as const) {
  test(`a turn with a battle is played by keyboard alone, at ${screen} size`, async ({ server, open }) => {
    const table = await Position.serve(server, {
      phase: 'bidding',
      turn: 2,
      treacheryDeck: ['crysknife'],
      factions: {
        emperor: { spice: 12, hand: ['shield', 'snooper', 'baliset'], forces: { arrakeen: 6 } },
        guild: { spice: 0, hand: ['kulon', 'la-la-la', 'jubba-cloak', 'trip-to-gamont'], forces: { carthag: 3 } },
      },
    });
    const page = await open(screen);
    await table.sit(page, 'emperor');

    const bid = decision(page, 'bid');
    await keyIn(bid.getByRole('button', { name: '2', exact: true }), 'Space');
    await keyIn(submit(bid), 'Enter');

    const ship = await next(page, 'ship');
    await keyIn(list(ship, 'to'), ...'Sietch');
    await keyIn(ship.getByRole('spinbutton'), 'ArrowUp');
    await expect(submit(ship)).toHaveText(/Ship 2 for 2 spice.*Sietch Tabr/);
    await keyIn(submit(ship), 'Enter');

    const move = await next(page, 'move');
    await keyIn(list(move, 'from'), ...'Arra');
    await keyIn(list(move, 'to'), ...'Cart');
    await keyIn(move.getByRole('spinbutton'), 'ArrowDown');
    await expect(submit(move)).toHaveText(/Move 5.*Carthag/);
    await keyIn(submit(move), 'Enter');

    while (!(await table.view('emperor')).battle) {
      const { prompt } = await table.view('guild');
      if (prompt) await table.act('guild', prompt.kind, prompt.fallback);
    }
    const plan = await next(page, 'plan');
    await keyIn(plan.getByRole('slider', { name: 'Dial' }), 'ArrowUp', 'ArrowUp', 'ArrowUp');
    await keyIn(option(plan, 'hasimir-fenring'), 'Enter');
    await keyIn(option(plan.locator('[data-field="weapon"]'), 'crysknife'), 'Enter');
    await keyIn(option(plan.locator('[data-field="defense"]'), 'shield'), 'Enter');
    await keyIn(submit(plan), 'Enter');
    await table.act('guild', 'plan', (await table.view('guild')).prompt!.fallback);

    await keyIn(submit(await next(page, 'keep-cards')), 'Enter');
    await expect(page.locator('[data-turn="3"]')).toBeVisible();
    await expect(page.getByRole('region', { name: 'What is on the map' })).toContainText(/Carthag[^.]*2 Emperor/);

    await keyIn(button(page, 'Log'), 'Enter');
    await expect(page.getByRole('dialog', { name: 'Log' })).toContainText('Crysknife');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Log')).toBeFocused();
  });
}
