import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { Position } from './support/position';
import { press } from './support/table';

test('a price opens its reasons, a card says why it must wait, and another leads to its use', async ({
  server,
  open,
}) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    factions: { guild: {}, emperor: { hand: ['weather-control', 'tleilaxu-ghola'], tanks: 2 } },
  });
  await table.answer('guild', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 3 } });
  const page = await open('phone');
  await table.sit(page, 'emperor');
  const dock = page.getByRole('navigation', { name: 'Your things and the records' });

  await press(dock.getByRole('button', { name: 'Log' }));
  await press(page.getByRole('listitem').filter({ hasText: 'shipped 3 forces' }).getByRole('button', { name: 'Why?' }));
  const why = page.getByRole('dialog', { name: 'Why' });
  await expect(why.getByRole('listitem')).toHaveText([/3 forces × 1/, /halves the price, rounded up/, /the bank/]);
  await expect(why).toContainText('A shipment takes 1 or more forces');
  await expectNoSidewaysScroll(page);
  await press(why.getByRole('button', { name: 'Close' }));

  await press(dock.getByRole('button', { name: /2 cards/ }));
  const mine = page.getByRole('dialog', { name: 'Behind your shield' });
  await expect(mine).toContainText('This is not the Storm phase.');
  await press(mine.getByRole('button', { name: 'Use Tleilaxu Ghola now' }));
  await expect(mine).toBeHidden();
  await press(page.getByRole('dialog', { name: 'Play Tleilaxu Ghola' }).getByRole('button', { name: 'Back' }));

  const actions = page.getByRole('dialog', { name: 'Actions' });
  await press(actions.getByText('Other actions'));
  await expect(actions.locator('[data-use="pledge"]')).toContainText('You have no ally.');
});
