import { expect, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, option, press } from './support/table';
import { expectUsable } from './support/usable';

test('a link opens its rule, and the search finds cards, rules and factions', async ({ server, open }) => {
  await server.start();
  const page = await open('phone');
  await page.goto('/rules/hold-19');
  await expect(page.locator('[data-rule="HOLD-19"]')).toBeInViewport();
  await expectUsable(page);

  await page.getByRole('searchbox').fill('lasgun');
  await press(page.getByRole('button', { name: /^Lasgun/ }));
  await expect(page.getByRole('dialog', { name: 'Lasgun' })).toContainText('1 in the base deck');
  await press(button(page, 'Close'));
  await page.getByRole('searchbox').fill('tleilaxu');
  await press(page.getByRole('button', { name: /^Tleilaxu Profit/ }));
  await expect(page).toHaveURL(/\/rules\/tleilaxu$/);
  await expect(page.locator('[data-faction-brief]')).toContainText(/How they win.*Set-up.*Zoal.*With an ally.*Karama/);
  await expectUsable(page);
  await page.goBack();
  await expect(page.locator('[data-rule="HOLD-19"]')).toBeInViewport();
});

test('the table’s reference keeps to its game, and leaves a half-made plan alone', async ({ server, open }) => {
  const forces = { 'carthag:11': 4 };
  const table = await Position.serve(server, {
    phase: 'battle',
    factions: { harkonnen: { forces }, emperor: { forces } },
  });
  const page = await open('desktop');
  await table.sit(page, 'harkonnen');
  const leader = option(decision(page, 'plan'), 'feyd-rautha');
  await press(leader);

  await press(button(page, 'Rules and reference'));
  const reference = page.getByRole('dialog', { name: 'Reference' });
  await reference.getByRole('searchbox').fill('TECH-1');
  await expect(reference).toContainText('Nothing at this table matches');
  await press(reference.getByRole('button', { name: 'Show 1 from other games' }));
  await expect(reference.locator('[data-rule="TECH-1"]')).toBeVisible();
  await press(reference.getByRole('tab', { name: 'Cards and pieces' }));
  await expectUsable(page);
  await press(reference.getByRole('button', { name: 'Caladan' }));
  await expect(page.getByRole('dialog', { name: 'Caladan' })).toContainText('Occupied');
  await page.keyboard.press('Escape');
  await expect(reference.getByRole('button', { name: 'Caladan' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(leader).toHaveAttribute('aria-pressed', 'true');

  await press(button(page, 'Rules and reference'));
  await expect(reference.getByRole('button', { name: 'Caladan' })).toBeInViewport();
});

test('the calculator resolves a battle, explains an illegal plan, and is shared by its address', async ({
  server,
  open,
}) => {
  await server.start();
  const page = await open('phone');
  await page.goto('/');
  await press(page.getByRole('link', { name: 'Battle calculator' }));
  const [result, defender] = [
    page.getByRole('region', { name: 'Result' }),
    page.getByRole('region', { name: 'Defender' }),
  ];
  await expect(result).toContainText('Harkonnen won in Arrakeen');

  await defender.getByLabel('Leader', { exact: true }).selectOption('burseg');
  await expect(result).toContainText('Burseg is not a leader of Atreides.');
  await defender.getByLabel('Leader', { exact: true }).selectOption('gurney-halleck');
  await press(defender.getByText('Skill, Stronghold Card and joint army'));
  await defender.getByLabel('Leader Skill').selectOption('prana-bindu-adept');
  await expect(result).toContainText('Dial 4 + leader 4 + Prana-Bindu Adept 3 = 11');
  await expectUsable(page);

  await expect(page).toHaveURL(/defender.skill=prana-bindu-adept/);
  await page.reload();
  await expect(result).toContainText('Atreides won in Arrakeen');
  await press(result.getByRole('button', { name: 'Crysknife Projectile weapon' }));
  await expect(page.getByRole('dialog', { name: 'Crysknife' })).toBeVisible();
});
