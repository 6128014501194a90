import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import { button } from './support/lobby';
import { Position } from './support/position';
import { decision, option, place, press, submit } from './support/table';

const promises = (page: Page) => page.getByRole('region', { name: 'Your promises' });
const answers = (page: Page) => page.getByRole('region', { name: 'Truthtrance answer' });

const AUCTION = {
  phase: 'bidding',
  factions: { emperor: { spice: 10, hand: ['shield'] }, guild: { spice: 5 }, fremen: { hand: ['truthtrance'] } },
} as const;

test('a bid promise is asked, answered and kept on a phone', async ({ server, open, excused }) => {
  const table = await Position.serve(server, AUCTION);
  const [asker, respondent] = [await open('phone'), await open('phone')];
  await Promise.all([table.sit(asker, 'fremen'), table.sit(respondent, 'emperor')]);
  const sentence = 'Will you bid at least 4 spice on this lot?';

  await press(button(asker, 'Actions'));
  await press(asker.locator('button[data-action="truthtrance"]'));
  await press(submit(asker.getByRole('dialog')));
  const question = decision(asker, 'question');
  await press(option(question, 'emperor'));
  await press(option(question, 'lot-bid'));
  await press(question.getByRole('button', { name: '4', exact: true }));
  await expect(question.locator('[data-preview]')).toHaveText(sentence);
  await expectNoSidewaysScroll(asker);
  await press(submit(question));

  const reply = decision(respondent, 'reply');
  await expect(reply).toContainText(sentence);
  await expect(option(reply, 'yes')).toContainText('You promise it.');
  await press(option(reply, 'yes'));
  await press(submit(reply));
  await expect(promises(respondent)).toContainText(`Open ${sentence} You said Yes.`);
  await expect(answers(asker)).toContainText(`${sentence}Yes.`);
  await expect(asker.locator('[data-promise]')).toHaveCount(0);

  const bid = decision(respondent, 'bid');
  excused.push(/status of 4\d\d/);
  await press(option(bid, 'pass'));
  await expect(bid.getByRole('alert')).toContainText(`You answered Yes to “${sentence}”`);
  await expect(bid.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(respondent);

  await press(button(respondent, 'Lower the panel'));
  await press(button(respondent, 'Lower the panel'));
  await expect(bid).toBeHidden();
  await expect(promises(respondent)).toBeInViewport({ ratio: 1 });
  await press(button(respondent, 'Raise the panel'));

  await press(promises(respondent).getByRole('button', { name: /Keep it.*4 spice/ }));
  await expect(promises(respondent)).toContainText(`Fulfilled ${sentence}`);
  expect((await table.view('guild')).auction!.bid).toMatchObject({ by: 'emperor', amount: 4 });

  await press(button(asker, /^Table/));
  await expect(asker.getByRole('dialog')).toContainText(`Fremen asked Emperor${sentence}Yes.`);
  await expect(asker.locator('[data-promise]')).toHaveCount(0);
});

test('conditions are joined in brackets, and a question in own words stays text', async ({ server, open }) => {
  const table = await Position.serve(server, AUCTION);
  const page = await open('phone');
  await table.act('fremen', 'truthtrance', {});
  await table.sit(page, 'fremen');
  const question = decision(page, 'question');
  const control = (name: string) => question.getByRole('button', { name, exact: true });
  const radio = (name: string) => question.getByRole('radio', { name });

  const words = 'Is <b>[[faction:guild]]</b> your friend?';
  await press(radio('Ask in your own words'));
  await press(option(question, 'emperor'));
  await press(option(question, 'fact'));
  await question.getByRole('textbox').fill(words);
  await press(submit(question));
  await table.answer('emperor', 'reply', { reply: 'unknown' });
  await expect(question).toContainText('you still have the card');

  await press(option(question, 'emperor'));
  await press(option(question, 'phase-bid'));
  await press(control('AND'));
  await press(option(question, 'bribe'));
  await press(option(question.locator('[data-term="2"]'), 'emperor'));
  await expect(question).toContainText('Nobody bribes themselves');
  await expect(submit(question)).toBeDisabled();
  await press(control('AND'));
  await press(radio('What is so now'));
  await press(option(question, 'holds-card'));
  await question.getByRole('combobox').selectOption('shield');
  await press(control('Bracket this with an OR'));
  await press(option(question, 'lot-bid'));
  await press(control('3'));
  await press(control('Remove condition 2'));

  const sentence =
    'Will you bid at least 1 spice on some ordinary lot this turn AND (do you hold Shield OR will you bid at least 3 spice on this lot)?';
  await expect(question.locator('[data-preview]')).toHaveText(sentence);
  await expectNoSidewaysScroll(page);
  await press(submit(question));
  await table.answer('emperor', 'reply', { reply: 'no' });
  await expect(answers(page)).toContainText(`${sentence}No.`);
  await press(button(page, /^Table/));
  await expect(page.getByRole('dialog')).toContainText(`${words}I don’t know.`);
});

test('a shipment that keeps a promise is read before it is made', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    factions: { emperor: {}, harkonnen: { hand: ['truthtrance'] } },
  });
  const shipment = { '1.kind': 'shipment', '1.area': 'arrakeen', '1.count': 4 };
  await table.act('harkonnen', 'truthtrance', {});
  await table.answer('harkonnen', 'question', { action: 'compose', faction: 'emperor', ...shipment });
  await table.answer('emperor', 'reply', { reply: 'yes' });
  const page = await open('phone');
  await table.sit(page, 'emperor');

  await press(promises(page).getByRole('button', { name: /Keep it/ }));
  await expect(page.getByRole('dialog')).toContainText(/Arrakeen.*4 forces/);
  await press(button(page, 'Do this'));
  await expect(place(page, 'arrakeen:10')).toHaveAccessibleName(/4 Emperor forces/);
  await expect(promises(page)).toContainText('Fulfilled');
  await press(button(page, 'Dismiss this promise'));
  await expect(promises(page)).toBeHidden();
});
