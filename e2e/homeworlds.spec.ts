import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, option, place, press, submit } from './support/table';

const CALADAN = 'homeworld:caladan';
const KAITAIN = 'homeworld:kaitain';
const TUPILE = 'homeworld:tupile';

test('a world is invaded by touch, and won against the native’s bonus', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    modules: ['homeworlds'],
    factions: { harkonnen: { spice: 10 }, emperor: { tanks: 18 } },
  });
  const page = await open('phone');
  await table.sit(page, 'harkonnen');
  const ship = decision(page, 'ship');
  await expect(place(page, KAITAIN)).toHaveAccessibleName('Kaitain, population 2, low (high from 5)');
  await press(place(page, KAITAIN));
  for (let more = 0; more < 3; more++) await press(ship.getByRole('button', { name: /^Increase/ }));
  await expect(submit(ship)).toContainText(/Ship 4 for 4 spice.*to Kaitain/);
  await expectNoSidewaysScroll(page);
  await press(submit(ship));
  await expect(place(page, KAITAIN)).toHaveAccessibleName(/4 Harkonnen visitors, battle/);

  await table.answer('emperor', 'ship', { action: 'pass' });
  const plan = decision(page, 'plan');
  await expect(plan).toContainText('Homeworld +3');
  await press(button(page, 'Dial more'));
  await press(option(plan, 'feyd-rautha'));
  await press(submit(plan));
  await table.answer('emperor', 'plan', { leader: 'bashar', dial: '1' });

  const report = page.locator('[data-battle-report]');
  await expect(report).toContainText('Harkonnen won on Kaitain');
  await expect(report).toContainText('Dial 1 + leader 2 + Homeworld 3 = 6');
  await expect(place(page, KAITAIN)).toHaveAccessibleName(/population 0.*3 Harkonnen visitors, occupied by Harkonnen/);
});

test('CHOAM asks Tupile’s question, and a rival’s screen shows nothing of the answer', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    turn: 3,
    modules: ['homeworlds'],
    factions: {
      choam: { forces: { [CALADAN]: 1 }, tanks: 10 },
      atreides: { spice: 37, hand: ['lasgun', 'crysknife', 'baliset'] },
      emperor: {},
    },
  });
  const [page, rival] = [await open('phone'), await open('phone')];
  const heard: string[] = [];
  rival.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  await table.sit(page, 'choam');
  await table.sit(rival, 'emperor');
  await press(place(rival, TUPILE));
  await expect(rival.getByRole('dialog')).toContainText('No faction has been questioned');

  await press(button(page, 'Actions'));
  await press(page.locator('[data-action="intelligence"]'));
  const question = page.getByRole('dialog');
  await press(option(question, 'weapon'));
  await expect(question).toBeHidden();
  await press(page.getByRole('button', { name: /and secrets/ }));
  await expect(page.getByRole('dialog')).toContainText('Turn 3: Atreides held 37 spice and 2 weapons');
  await expectNoSidewaysScroll(page);

  await expect(rival.getByRole('dialog')).toContainText(/Turn 3\s*Atreides gave an answer that only CHOAM saw/);
  await press(rival.getByRole('dialog').getByRole('button', { name: 'Close' }));
  await press(button(rival, 'Log'));
  await expect(rival.getByRole('dialog')).toContainText('CHOAM questioned Atreides');
  await expect(rival.locator('body')).not.toContainText(/37|2 weapons/);
  expect(heard.join()).toContain('questioned');
  expect(heard.join()).not.toMatch(/spice"?:37|2 weapons/);
});
