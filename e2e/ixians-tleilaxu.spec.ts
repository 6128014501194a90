import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button, createRoom, pickFaction, startGame } from './support/lobby';
import { Position } from './support/position';
import { decision, expectInLog, option, place, press, submit } from './support/table';

const STRONGHOLD = 'mobile-stronghold:hidden-mobile-stronghold';
const spot = (page: Page, id: string) => page.locator(`[data-anchor="${id}"]`);

test('the mobile stronghold travels, collects spice on the way and tells what it holds', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'storm',
    memory: { strongholdAt: 'hagga-basin:12' },
    spice: { 'hagga-basin:13': 6, 'the-great-flat:15': 10 },
    factions: { ixians: { forces: { [STRONGHOLD]: { normal: 1, elite: 2 } }, spice: 0 }, emperor: {} },
  });
  const page = await open('phone');
  await table.sit(page, 'ixians');
  const stronghold = place(page, STRONGHOLD);
  await expect(stronghold).toHaveAccessibleName(/pointing at Hagga Basin \(sector 12\).*1 suboid and 2 cyborgs/);

  const journey = decision(page, 'move-stronghold');
  await press(spot(page, 'carthag:11'));
  await expect(journey).toContainText('outside any stronghold');
  await press(spot(page, 'the-great-flat:15'));
  await expect(page.locator('[data-route]')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await press(submit(journey));

  await expect(stronghold).toHaveAccessibleName(/pointing at The Great Flat/);
  await expect(place(page, 'the-great-flat:15')).toHaveAccessibleName(/4 spice, the way into/);
  expect((await table.view('ixians')).factions.find(({ id }) => id === 'ixians')!.spice).toBe(12);
  await press(spot(page, STRONGHOLD));
  await expect(page.getByRole('status').filter({ hasText: 'points at The Great Flat' })).toContainText('2 cyborgs');
  await expectInLog(page, /Ixians moved the Hidden Mobile Stronghold to The Great Flat/);
});

test('forces are shipped into the mobile stronghold by keyboard, and walk out of it by touch', async ({
  server,
  open,
}) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    memory: { strongholdAt: 'hagga-basin:12' },
    factions: { ixians: { forces: { [STRONGHOLD]: { elite: 1 }, 'polar-sink': 1 } }, emperor: {} },
  });
  const page = await open('phone');
  await table.sit(page, 'ixians');
  const stronghold = place(page, STRONGHOLD);
  await expect(stronghold).toHaveRole('button');
  await stronghold.press('Enter');
  await press(submit(decision(page, 'ship')));
  await expect(stronghold).toHaveAccessibleName(/1 suboid and 1 cyborg/);

  const move = decision(page, 'move');
  await expect(move).toBeVisible();
  await press(spot(page, STRONGHOLD));
  await press(spot(page, 'carthag:11'));
  await expect(submit(move)).toContainText('Move 2');
  await press(submit(move));
  await expect(place(page, 'carthag:11')).toHaveAccessibleName(/1 suboid and 1 cyborg/);
  await expect(stronghold).not.toHaveAccessibleName(/force/);
});

test('a Face Dancer is revealed, and the others stay secret', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'battle',
    factions: {
      harkonnen: { forces: { carthag: 5 } },
      emperor: { forces: { carthag: 2 } },
      tleilaxu: { forces: { 'tueks-sietch': 2 }, traitors: ['feyd-rautha', 'caid', 'wykk'] },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'tleilaxu');
  await table.answer('harkonnen', 'plan', { leader: 'feyd-rautha', dial: '1' });
  await table.answer('emperor', 'plan', { leader: 'bashar', dial: '0' });

  await press(option(decision(page, 'face-dance'), 'yes'));
  const replacement = decision(page, 'replace-forces');
  await press(button(page, "Forces in Tuek's Sietch: Max 2"));
  await expectNoSidewaysScroll(page);
  await press(submit(replacement));
  await expect(place(page, 'carthag:11')).toHaveAccessibleName('Carthag, 4 Tleilaxu forces');
  await expect(place(page, 'tueks-sietch:5')).toHaveAccessibleName("Tuek's Sietch");

  const rival = await open('phone');
  await table.sit(rival, 'emperor');
  await press(rival.locator('button[data-faction="tleilaxu"]'));
  const dancers = rival.locator('section', { has: rival.getByRole('heading', { name: 'Face Dancers' }) }).last();
  await expect(dancers.getByRole('img', { name: /Feyd-Rautha.*dead/ })).toBeVisible();
  await expect(dancers.getByRole('img', { name: 'A secret Face Dancer' })).toHaveCount(2);
  await expect(dancers).not.toContainText(/Caid|Wykk/);
});

test('the host picks the Ixians and turns a module on', async ({ server, open }) => {
  await server.start();
  const page = await open('phone');
  await createRoom(page, 'Ana');
  await pickFaction(page, 'Ixians');
  await press(page.getByRole('switch', { name: 'Tech Tokens' }));
  await press(page.getByRole('button', { name: /Add a bot/ }));
  await expectNoSidewaysScroll(page);
  await startGame(page);
  await expect(decision(page, 'keep-traitor')).toBeVisible();
  await expect(page.locator('[data-faction="ixians"] [data-tech-token="heighliners"]')).toBeVisible();
});
