import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, expectInLog, option, place, press, submit } from './support/table';

const spot = (page: Page, id: string) => page.locator(`[data-anchor="${id}"]`);

test('Ecaz leads a joint army, and both owners lose forces', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'battle',
    factions: {
      ecaz: { forces: { carthag: 5 }, ally: 'emperor' },
      emperor: { forces: { carthag: 4 } },
      harkonnen: { forces: { carthag: 3 } },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'ecaz');
  const lead = decision(page, 'name-lead');
  await expect(page.locator('[data-battle]').getByRole('img', { name: '4 forces of Emperor' })).toBeVisible();
  await press(option(lead, 'ecaz'));
  await press(submit(lead));

  const plan = decision(page, 'plan');
  await expect(plan.getByRole('img', { name: '5 forces of Ecaz' })).toBeVisible();
  await expect(plan.getByRole('img', { name: '4 forces of Emperor' })).toBeVisible();
  await expect(plan).toContainText('Ecaz share: 3');
  await press(button(page, 'Dial more'));
  await press(option(plan, 'sanya-ecaz'));
  await expect(plan).toContainText('Dial 4 + leader 4');
  await expect(plan).toContainText('A win costs 3 forces of Ecaz and 1 force of Emperor');
  await expectNoSidewaysScroll(page);
  await press(submit(plan));
  await table.answer('harkonnen', 'plan', { leader: 'umman-kudu', dial: '2' });

  const report = page.locator('[data-battle-report]');
  await expect(report).toContainText('Ecaz and Emperor won in Carthag');
  await expect(report).toContainText('Lost 3 forces of Ecaz and 1 force of Emperor');
  await expect(place(page, 'carthag:11')).toHaveAccessibleName('Carthag, 2 Ecaz forces, 3 Emperor forces');
});

test('Moritani springs a Terror token whose face nobody else saw', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    memory: { terror: [{ token: 'robbery', area: 'carthag' }] },
    factions: { emperor: { spice: 10 }, moritani: { spice: 0 } },
  });
  const [page, rival] = [await open('phone'), await open('phone')];
  await table.sit(page, 'moritani');
  await table.sit(rival, 'emperor');
  await expect(place(rival, 'carthag:11')).toHaveAccessibleName('Carthag, Terror token');
  await expect(rival.locator('body')).not.toContainText('Robbery');
  await press(page.locator('[data-marker="terror"]'));
  await press(page.getByRole('status').getByRole('button', { name: /Robbery/ }));
  await expect(page.getByRole('dialog')).toContainText("Take half of the victim's spice");
  await press(page.getByRole('dialog').getByRole('button', { name: 'Close' }));

  await table.answer('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 2 } });
  const terror = decision(page, 'terror');
  await expect(terror).toContainText("Take half of the victim's spice");
  await press(option(terror, 'reveal'));
  await expectNoSidewaysScroll(page);
  await press(submit(terror));
  await press(option(decision(page, 'robbery'), 'spice'));

  await expect(place(rival, 'carthag:11')).toHaveAccessibleName('Carthag, 2 Emperor forces');
  await expectInLog(rival, /Robbery/);
  expect((await table.view('moritani')).factions.find(({ id }) => id === 'moritani')!.spice).toBe(4);
});

test('Ecaz places an Ambassador by touch', async ({ server, open }) => {
  const batch = ['atreides', 'choam', 'emperor', 'guild', 'tleilaxu'] as const;
  const table = await Position.serve(server, {
    phase: 'revival',
    memory: { ambassadors: { batch: batch.map((id) => `${id}-ambassador` as const) } },
    factions: { ecaz: {}, harkonnen: {} },
  });
  const page = await open('phone');
  await table.sit(page, 'ecaz');
  const placing = decision(page, 'place-ambassador');
  await press(option(placing, 'emperor-ambassador'));
  await expect(placing).toContainText('Gain 5 spice');
  await press(spot(page, 'arrakeen:10'));
  await expectNoSidewaysScroll(page);
  await press(submit(placing));
  await expect(place(page, 'arrakeen:10')).toHaveAccessibleName('Arrakeen, Emperor Ambassador');
});

test('a revealed location is shipped to, walked into and fought over by touch', async ({ server, open }) => {
  const CISTERN = 'site:cistern';
  const table = await Position.serve(server, {
    phase: 'shipment',
    turn: 4,
    modules: ['discoveries'],
    memory: { discoveries: [{ token: 'cistern', at: 'gara-kulon:8', found: { by: 'harkonnen', turn: 2 } }] },
    factions: { emperor: { forces: { 'gara-kulon': 3 } }, harkonnen: { forces: { [CISTERN]: 1 } } },
  });
  const page = await open('phone');
  await table.sit(page, 'emperor');
  await expect(place(page, CISTERN)).toHaveRole('button');
  await press(spot(page, CISTERN));
  await expect(submit(decision(page, 'ship'))).toContainText(/Ship 1 for 1 spice.*to Cistern/);
  await press(submit(decision(page, 'ship')));

  const move = decision(page, 'move');
  await expect(move).toBeVisible();
  await press(spot(page, 'gara-kulon:8'));
  await press(spot(page, CISTERN));
  await press(submit(move));
  await expect(place(page, CISTERN)).toHaveAccessibleName(/^Cistern, inside Gara Kulon.*4 Emperor forces.*battle/);
  await table.answer('harkonnen', 'ship', { action: 'pass' });
  await table.answer('harkonnen', 'move', { action: 'pass' });
  await expect(decision(page, 'plan')).toContainText('Cistern');
});
