import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, expectInLog, option, place, press, submit } from './support/table';

test('a Karama cancels Prescience in a timed window', async ({ server, open }) => {
  const table = await Position.serve(server, {
    rules: 'advanced',
    windows: 'timed',
    phase: 'battle',
    factions: {
      atreides: { forces: { arrakeen: 6 } },
      emperor: { forces: { arrakeen: 4 }, hand: ['karama'] },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'emperor');
  // The standing order holds the window, so that the test does not race its clock.
  await table.act('emperor', 'window-orders', { topic: 'prescience', stance: 'stop' });
  await table.answer('atreides', 'prescience', { element: 'leader' });

  const window = decision(page, 'react');
  await expect(window).toContainText('Prescience');
  await press(option(window, 'cancel:prescience'));
  await expect(page.getByRole('timer', { name: 'The clock is held' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await press(submit(window));

  // Without the Karama, the Emperor would be asked to show a leader first.
  await expect(decision(page, 'plan')).toBeVisible();
  const view = await table.view('emperor');
  expect(view.cancelled).toEqual([{ advantage: 'prescience', span: 'battle' }]);
  expect(view.factions.find(({ id }) => id === 'emperor')!.handSize).toBe(0);
  await expectInLog(page, /Emperor played Karama.*Prescience/);
});

test('advisors flip to fighters before shipping, and back when an enemy arrives', async ({ server, open }) => {
  const table = await Position.serve(server, {
    rules: 'advanced',
    phase: 'shipment',
    factions: {
      emperor: { forces: { carthag: 5 } },
      'bene-gesserit': { forces: { carthag: { normal: 3, advisors: true } } },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'bene-gesserit');
  const carthag = place(page, 'carthag:11');
  await expect(carthag).toHaveAccessibleName(/3 Bene Gesserit advisors/);

  const flip = decision(page, 'raise-advisors');
  await press(option(flip, 'flip'));
  await expect(flip).toContainText('Carthag');
  await expectNoSidewaysScroll(page);
  await press(submit(flip));
  await expect(carthag).toHaveAccessibleName(/3 Bene Gesserit forces.*battle/);

  await table.answer('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 1 } });
  await press(option(decision(page, 'intrusion'), 'yes'));
  await expect(carthag).toHaveAccessibleName(/3 Bene Gesserit advisors/);
  await expect(carthag).not.toHaveAccessibleName(/battle/);
  await expectInLog(page, 'in Carthag became fighters', 'in Carthag became advisors');
});

test('a battle is won by half a point with spice support', async ({ server, open }) => {
  const table = await Position.serve(server, {
    rules: 'advanced',
    phase: 'battle',
    factions: {
      // The aggressor, who would win a tie.
      harkonnen: { forces: { 'habbanya-sietch': 4 }, spice: 5 },
      emperor: { forces: { 'habbanya-sietch': 5 }, spice: 5 },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'emperor');

  const plan = decision(page, 'plan');
  await press(option(plan, 'hasimir-fenring'));
  for (let halves = 0; halves < 5; halves++) await press(button(page, 'Dial more'));
  await expect(plan.getByRole('slider', { name: 'Dial' })).toHaveAttribute('aria-valuenow', '2.5');
  await press(option(plan.locator('[data-field="spice"]'), '2'));
  await expect(plan).toContainText('Total 8½');
  await expect(plan).toContainText('A win costs you 3 forces');
  await expectNoSidewaysScroll(page);
  await press(submit(plan));
  await table.answer('harkonnen', 'plan', { leader: 'feyd-rautha', dial: '2', spice: '2' });

  await expect(place(page, 'habbanya-sietch:17')).toHaveAccessibleName(/Habbanya Sietch, 2 Emperor forces$/);
  await expect(page.locator('[data-battle-result]')).toContainText(/Emperor/);
  expect((await table.view('emperor')).factions.find(({ id }) => id === 'emperor')!.spice).toBe(3);
  await expectInLog(page, /Emperor paid 2.* in support/);
});
