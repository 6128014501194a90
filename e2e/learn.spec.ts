import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { attempt, coach, confirm, form, type Gesture, named, pick, readOn, tap, touch } from './support/lessons';
import { decision, press, submit } from './support/table';

/** By lesson, the gestures that solve each task. */
const SOLUTIONS: Record<string, Gesture[][]> = {
  map: [[touch('pasty-mesa:6'), touch('tueks-sietch:5'), confirm]],
  storm: [[tap(/^Increase/), confirm]],
  spice: [[pick('claim')]],
  // Two quick taps on the same button would be taken for a double tap.
  bidding: [[confirm], [tap(/^3$/), confirm], [pick('pass')]],
  revival: [[tap(/^Increase/), confirm]],
  shipment: [
    [touch('sietch-tabr:14'), tap(/Max 4/), confirm],
    [touch('arrakeen:10'), touch('hagga-basin:13'), tap(/Min 1/), tap(/^Increase/), confirm],
  ],
  battle: [
    [pick('weapon')],
    [tap('Dial more', 5), pick('thufir-hawat'), pick('crysknife', 'weapon'), pick('snooper', 'defense'), confirm],
    [confirm],
  ],
  traitors: [[pick('leader')], [pick('duncan-idaho'), confirm], [pick('yes')]],
  collection: [[touch('broken-land:12'), tap(/^Decrease/), confirm]],
  alliances: [[pick('accept')], [pick('done')]],
  mentat: [[touch('habbanya-sietch:17'), confirm], [pick('pass')]],
};

test.beforeEach(({ server }) => server.start());

for (const [id, tasks] of Object.entries(SOLUTIONS)) {
  test(`the lesson "${id}" is completed by touch`, async ({ open }) => {
    const page = await open('phone');
    await page.goto(`/learn/${id}`);
    for (const gestures of tasks) await attempt(page, gestures);
    await readOn(page);
    await expect(coach(page)).toHaveAttribute('data-coach', 'passed');
    await expectNoSidewaysScroll(page);
  });
}

test('a newcomer finds the course, recovers from a wrong move and a refresh, and is remembered', async ({ open }) => {
  const page = await open('phone');
  await page.goto('/');
  await press(page.getByRole('link', { name: /Learn to play/ }));
  await expect(page.getByRole('listitem')).toHaveCount(Object.keys(SOLUTIONS).length);
  await expectNoSidewaysScroll(page);
  await press(page.getByRole('link', { name: /The storm/ }));

  await attempt(page, [confirm]);
  await expect(coach(page)).toContainText('one short');
  await page.reload();
  await press(named(page, 'Try again'));
  await expect(decision(page, 'storm-dial')).toBeVisible();
  await attempt(page, SOLUTIONS.storm![0]!);
  await press(named(page, 'Next'));
  await page.reload();
  await expect(coach(page)).toContainText('order of play');

  await readOn(page);
  await press(named(page, 'Next lesson'));
  await expect(coach(page)).toContainText('Spice and charity');
  await press(named(page, 'All lessons'));
  await expect(page.getByText('1 of 11 lessons done')).toBeVisible();
});

test('a first game gives a hint, and a suggestion fills in the form without sending it', async ({ open }) => {
  const page = await open('phone');
  await page.goto('/learn');
  await press(named(page, 'Play a first game'));
  await expect(page.getByText('makes the best traitor')).toBeVisible();
  await expect(submit(decision(page, 'keep-traitor'))).toBeDisabled();
  await press(named(page, 'Suggest a move'));
  await expect(form(page)).toContainText(/Suggested: .+ against you/);
  await expect(form(page).locator('[aria-pressed="true"]')).toHaveCount(1);
  await confirm(page);
  await expect(decision(page, 'keep-traitor')).toBeHidden();
});
