import type { Page } from '@playwright/test';
import type { FactionId } from '../src/rules';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, expectInLog, option, place, press, submit } from './support/table';

const panel = (page: Page) => page.getByRole('complementary', { name: 'Your decision' });
const own = async (table: Position, faction: FactionId) =>
  (await table.view(faction)).factions.find(({ id }) => id === faction)!;

/** Gives the harmless answer to every prompt until the faction is asked for this kind. */
async function idleUntil(table: Position, faction: FactionId, kind: string): Promise<void> {
  for (;;) {
    const { prompt, waiting } = await table.view(faction);
    if (prompt?.kind === kind) return;
    const next = waiting[0]!;
    await table.act(next.faction, next.kind, (await table.view(next.faction)).prompt!.fallback);
  }
}

test('a Silent auction shows a rival nothing of a sealed bid', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'bidding',
    factions: { richese: { spice: 5 }, harkonnen: { spice: 12 }, choam: { spice: 4 } },
  });
  const [seller, bidder] = [await open('phone'), await open('phone')];
  await table.sit(seller, 'richese');
  await table.sit(bidder, 'harkonnen');

  await press(option(decision(seller, 'cache-timing'), 'first'));
  const lot = decision(seller, 'cache-lot');
  await press(option(lot, 'stone-burner'));
  await press(option(lot, 'silent'));
  await press(submit(lot));

  await expect(panel(bidder)).toContainText('Silent auction by Richese');
  await expectNoSidewaysScroll(bidder);
  await press(option(decision(bidder, 'silent-bid'), '11'));
  await expect(panel(bidder)).toContainText('You sealed 11 spice');

  await expect(seller.locator('[data-standing="sealed"]').getByRole('img', { name: 'Harkonnen' })).toBeVisible();
  await expect(panel(seller)).not.toContainText('11');
  await press(button(seller, 'Log'));
  await expect(seller.getByRole('dialog')).toContainText('Stone Burner');
  await expect(seller.getByRole('dialog')).not.toContainText(/sealed|11/);
  await press(seller.getByRole('dialog').getByRole('button', { name: 'Close' }));
  expect((await table.view('richese')).auction!.sealed).toEqual([{ by: 'harkonnen', amount: null }]);

  await table.answer('choam', 'silent-bid', { amount: 4 });
  await press(option(decision(seller, 'silent-bid'), 'pass'));
  await expectInLog(seller, /sealed bids were shown: .*Harkonnen 11 spice/);
  expect((await own(table, 'harkonnen')).secrets!.hand).toContain('stone-burner');
  expect((await own(table, 'richese')).spice).toBe(16);
});

test('a skill is assigned, and wins a battle', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'setup',
    // It offers Atreides the Spice Banker.
    seed: 'skills-23',
    modules: ['leader-skills'],
    factions: { atreides: {}, harkonnen: {} },
  });
  const page = await open('phone');
  await table.sit(page, 'atreides');
  const offer = decision(page, 'choose-skill');
  await expect(option(offer, 'spice-banker')).toContainText(/Face up Once a phase.*In battle Your plan may add/);
  await press(option(offer, 'spice-banker'));
  await press(option(offer, 'duncan-idaho'));
  await expectNoSidewaysScroll(page);
  await press(submit(offer));
  await expect(offer).toBeHidden();

  await idleUntil(table, 'harkonnen', 'ship');
  await table.act('harkonnen', 'ship', { action: 'ship', to: 'arrakeen:10', forces: { normal: 2 } });
  await idleUntil(table, 'atreides', 'posture');
  await press(option(decision(page, 'posture'), 'conceal'));
  await expect(panel(page)).toContainText('Duncan Idaho, your Spice Banker, is behind the shield.');
  await idleUntil(table, 'atreides', 'plan');
  await table.answer('harkonnen', 'plan', { leader: 'beast-rabban', dial: '0' });

  const plan = decision(page, 'plan');
  await press(plan.getByRole('button', { name: /Duncan Idaho, strength 2, Spice Banker/ }));
  await press(button(page, 'Spice for strength: Max 3'));
  await expect(plan).toContainText('Dial 0 + leader 2 + Spice Banker 3, paying 3 spice');
  await press(submit(plan));
  await table.answer('harkonnen', 'call-traitor', { confirm: 'no' });

  const report = page.locator('[data-battle-report]');
  await expect(report).toContainText('Atreides won in Arrakeen');
  await expect(report).toContainText('Dial 0 + leader 2 + Spice Banker 3 = 5');
  await press(report.getByRole('button', { name: 'Spice Banker' }));
  await expect(page.getByRole('dialog', { name: 'Leader Skill' })).toContainText('Duncan Idaho of Atreides');
});

test('Semuta Drug takes a card that was lost in battle', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'battle',
    factions: {
      harkonnen: { forces: { carthag: 5 } },
      emperor: { forces: { carthag: 2 }, hand: ['shield', 'kulon'] },
      richese: { hand: ['semuta-drug'] },
    },
  });
  const page = await open('phone');
  await table.sit(page, 'richese');
  await table.answer('harkonnen', 'plan', { leader: 'feyd-rautha', dial: '1' });
  await table.answer('emperor', 'plan', { leader: 'bashar', dial: '0', weapon: 'kulon', defense: 'shield' });

  const window = decision(page, 'react');
  await expect(window).toContainText('Emperor discarded Kulon and Shield');
  await press(option(window, 'semuta-drug').first());
  await press(option(window, 'shield'));
  await expectNoSidewaysScroll(page);
  await press(submit(window));
  await expectInLog(page, 'Richese played Semuta Drug to take Shield');
  expect((await own(table, 'richese')).secrets!.hand).toEqual(['shield']);
});

test('a No-Field token is shipped by touch, and only its owner sees the value', async ({ server, open }) => {
  const table = await Position.serve(server, { phase: 'shipment', factions: { richese: {}, emperor: {} } });
  const [owner, rival] = [await open('phone'), await open('phone')];
  await table.sit(owner, 'richese');
  await table.sit(rival, 'emperor');
  const ship = decision(owner, 'ship');
  await press(option(ship, 'ship-no-field'));
  await press(option(ship, '5'));
  await press(owner.locator('[data-anchor="carthag:11"]'));
  await expect(submit(ship)).toContainText('Ship a token for 1 spice');
  await press(submit(ship));

  await expect(place(owner, 'carthag:11')).toHaveAccessibleName('Carthag, a No-Field token (the 5) of Richese');
  await expect(owner.locator('[data-stack] [data-no-field]')).toHaveText('5');
  await expect(place(rival, 'carthag:11')).toHaveAccessibleName('Carthag, a No-Field token of Richese');
  await expect(rival.locator('[data-stack] [data-no-field]')).toHaveText('?');
});
