import type { Page } from '@playwright/test';
import type { Scenario } from '../src/rules';
import { MODULE_IDS } from '../src/rules/modules/catalog';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { coach } from './support/lessons';
import { button, createRoom, joinRoom, pickFaction } from './support/lobby';
import { Position } from './support/position';
import { fromMenu, say } from './support/room';
import { decision, option, press, submit } from './support/table';
import { expectUsable } from './support/usable';

/** As long and as wide as a name can be, with nowhere to break. */
const longName = (number: number) => `${'W'.repeat(23)}${number}`;
const names = [1, 2, 3, 4, 5, 6].map(longName);

const crowded = (phase: Scenario['phase'], turn = 4): Scenario => ({
  phase,
  turn,
  rules: 'advanced',
  modules: MODULE_IDS,
  counted: true,
  factions: {
    emperor: {
      spice: 24,
      hand: ['crysknife', 'shield', 'weather-control', 'tleilaxu-ghola'],
      traitors: ['princess-irulan'],
      forces: { carthag: { normal: 5, elite: 2 } },
      ally: 'richese',
    },
    moritani: { forces: { carthag: 4, 'sietch-tabr': 3 }, tanks: 4, ally: 'ecaz' },
    'bene-gesserit': { forces: { 'polar-sink': 3 }, dead: ['alia'] },
    richese: { forces: { arrakeen: 5 } },
    ecaz: { forces: { 'habbanya-sietch': 6 } },
    tleilaxu: { forces: { 'tueks-sietch': 2 } },
  },
});

const topDialog = (page: Page) => page.getByRole('dialog').last();

async function leave(page: Page): Promise<void> {
  while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
}

// Axe takes a second or more for each look at a table.
test.slow();

for (const screen of ['phone', 'desktop'] as const) {
  test.describe(`at ${screen} size`, () => {
    test('the front page, the course and a lesson are usable', async ({ server, open }) => {
      await server.start();
      const page = await open(screen);
      await page.goto('/');
      await expect(button(page, 'Play against bots')).toBeVisible();
      await expectUsable(page, 'the front page');
      await page.goto('/learn');
      const lesson = page.locator('a[href="/learn/shipment"]');
      await expect(lesson).toBeVisible();
      await expectUsable(page, 'the course');
      await press(lesson);
      await expect(coach(page)).toBeVisible();
      await expectUsable(page, 'a lesson');
    });

    test('the lobby is usable, with its reference and its switch for suggestions', async ({ server, open }) => {
      await server.start();
      const [host, guest] = [await open(screen), await open(screen)];
      await joinRoom(guest, await createRoom(host, longName(1)), longName(2));
      await pickFaction(guest, 'Bene Gesserit');
      await say(guest, 'W'.repeat(200));
      await press(button(host, /^Turn on all/));
      await host.getByRole('switch', { name: 'Suggested moves' }).check();
      await press(host.getByText('Table options', { exact: true }));
      await expect(guest.getByText('Anyone may ask what a bot would do')).toBeVisible();
      await expectUsable(host, 'the host’s lobby');
      await expectUsable(guest, 'a guest’s lobby');

      await press(button(guest, 'Advantages of Moritani'));
      await expectNoSidewaysScroll(guest);
      await leave(guest);
      await press(button(guest, 'Rules and reference'));
      await topDialog(guest).getByRole('searchbox').fill('TECH-1');
      await expect(topDialog(guest)).toContainText('Tech Token');
      await expectUsable(guest, 'the lobby’s reference');
    });

    test('the table and each page of the Tracker are usable', async ({ server, open }) => {
      const table = await Position.serve(server, crowded('shipment'), { names, settings: { suggestions: true } });
      const page = await open(screen);
      await table.sit(page, 'emperor');
      await press(button(page, 'Suggest a move'));
      await expect(decision(page, 'ship')).toContainText('Suggested:');
      await expectUsable(page, 'the table');
      await press(button(page, 'Tracker'));
      await page.getByRole('tabpanel').waitFor();
      for (const tab of await page.getByRole('tab').all()) {
        await press(tab);
        await expectUsable(page, `the Tracker’s ${await tab.innerText()}`);
      }
    });

    test('the battle screen and its result are usable', async ({ server, open }) => {
      const table = await Position.serve(server, crowded('battle'), { names });
      const page = await open(screen);
      await table.sit(page, 'emperor');
      const plan = decision(page, 'plan');
      await press(option(plan, 'hasimir-fenring'));
      await press(option(plan.locator('[data-field="weapon"]'), 'crysknife'));
      await press(option(plan.locator('[data-field="defense"]'), 'shield'));
      await expectUsable(page, 'the battle screen');
      await press(submit(plan));
      await table.act('moritani', 'plan', (await table.view('moritani')).prompt!.fallback);
      await expect(decision(page, 'keep-cards')).toBeVisible();
      await expectUsable(page, 'the result of a battle');
    });

    test('the end screen is usable', async ({ server, open }) => {
      const table = await Position.serve(server, crowded('mentat', 10), { names });
      await table.playOut();
      const page = await open(screen);
      await table.sit(page, 'emperor');
      await expect(page.locator('[data-victory]')).toContainText(longName(6));
      await expectUsable(page, 'the end screen');
    });
  });
}

test('no sheet of a crowded table scrolls sideways on a phone', async ({ server, open }) => {
  const table = await Position.serve(server, crowded('shipment'), { names });
  const page = await open('phone');
  await table.sit(page, 'emperor');
  await expect(decision(page, 'ship')).toBeVisible();
  const dock = page.getByRole('navigation', { name: 'Your things and the records' }).getByRole('button');
  const chips = page.getByRole('region', { name: 'Factions, in storm order' }).getByRole('button');
  for (const opener of [...(await dock.all()), ...(await chips.all()), button(page, /^Chat/), button(page, 'Menu')]) {
    await press(opener);
    await expect(topDialog(page)).toBeVisible();
    await expectNoSidewaysScroll(page);
    await leave(page);
  }
  for (const item of ['Rules and reference', 'Undo', 'Notifications', 'My seat']) {
    await fromMenu(page, item);
    await expect(topDialog(page)).not.toHaveAccessibleName(/^Room/);
    await expectNoSidewaysScroll(page);
    await leave(page);
  }
  await table.act('emperor', 'ship', { action: 'pass' });
  await fromMenu(page, 'Replay');
  await expect(page.getByRole('group', { name: 'Replay controls' })).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('no form of a free action scrolls sideways on a phone', async ({ server, open }) => {
  const table = await Position.serve(server, crowded('shipment'), { names });
  const page = await open('phone');
  await table.sit(page, 'emperor');
  const { actions } = await table.view('emperor');
  expect(actions.length).toBeGreaterThan(3);
  for (const { kind } of actions) {
    await press(button(page, 'Actions'));
    await press(page.locator(`button[data-action="${kind}"]`));
    await expect(topDialog(page)).not.toHaveAccessibleName('Actions');
    await expectNoSidewaysScroll(page);
    await leave(page);
  }
});
