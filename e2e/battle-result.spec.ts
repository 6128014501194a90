import { expect, test } from './support/fixtures';
import { Position } from './support/position';
import { press } from './support/table';

test('the result of my battle stays until I dismiss it, though others have fought since', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'battle',
    turn: 2,
    factions: {
      emperor: { forces: { carthag: 1 } },
      guild: { forces: { carthag: 4, arrakeen: 4 } },
      harkonnen: { forces: { arrakeen: 1 } },
    },
  });
  const seal = async (faction: 'emperor' | 'guild' | 'harkonnen') =>
    table.act(faction, 'plan', (await table.view(faction)).prompt!.fallback);
  for (const faction of ['emperor', 'guild', 'guild', 'harkonnen'] as const) await seal(faction);
  const page = await open('phone');
  await table.sit(page, 'emperor');

  const mine = page.getByRole('region', { name: 'Your last battle' });
  await expect(page.locator('[data-battle-result]')).toContainText('Arrakeen');
  await press(mine.getByRole('button', { name: /won in Carthag/ }));
  await expect(page.getByRole('dialog', { name: 'Battle of turn 2' })).toContainText('Carthag');
  await page.keyboard.press('Escape');
  await press(mine.getByRole('button', { name: /^Dismiss/ }));
  await page.reload();
  await expect(page.locator('[data-battle-result]')).toBeVisible();
  await expect(mine).toHaveCount(0);
});
