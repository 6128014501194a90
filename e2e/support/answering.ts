// Enters a given answer into whichever form the page shows for a prompt.
import { expect, type Locator, type Page } from '@playwright/test';
import {
  type Answer,
  branchOf,
  type Counts,
  type CountsField,
  type Field,
  onlyValue,
  type Prompt,
} from '../../src/engine';
import { option, submit } from './table';

const exists = async (target: Locator) => (await target.count()) > 0;

async function stepTo(counter: Locator, wanted: number): Promise<void> {
  for (let now; (now = Number(await counter.getAttribute('aria-valuenow'))) !== wanted;) {
    const sides = counter.locator('..').getByRole('button');
    const end = counter.locator('../../..').getByRole('button', { name: new RegExp(`: M(ax|in) ${wanted}$`) });
    await ((await exists(end)) ? end : now < wanted ? sides.last() : sides.first()).tap();
  }
}

async function enterCounts(group: Locator, field: CountsField, counts: Counts): Promise<void> {
  if (field.of === 'cards') {
    for (const [id, count] of Object.entries(counts))
      for (let copy = 0; copy < count; copy++)
        await group.locator(`[data-option="${id}"][aria-pressed="false"]`).first().tap();
    return;
  }
  const counters = field.groups.map(({ id }, at) => [group.getByRole('spinbutton').nth(at), counts[id] ?? 0] as const);
  // Lowering comes first, to make room.
  for (const [counter, count] of counters)
    if (Number(await counter.getAttribute('aria-valuenow')) > count) await stepTo(counter, count);
  for (const [counter, count] of counters) await stepTo(counter, count);
}

async function enterAmount(group: Locator, amount: number): Promise<void> {
  const chip = group.getByText(String(amount), { exact: true }).and(group.locator('button'));
  await ((await exists(chip)) ? chip.tap() : stepTo(group.getByRole('spinbutton'), amount));
}

async function turnWheel(group: Locator, dial: number): Promise<void> {
  const wheel = group.locator('[aria-valuenow]');
  while (Number(await wheel.getAttribute('aria-valuenow')) < dial)
    await group.getByRole('button', { name: 'Dial more' }).tap();
}

async function choose(form: Locator, field: Field, id: string): Promise<void> {
  const group = form.locator(`[data-field="${field.key}"]`);
  if (field.key.startsWith('also-') && !(await group.isVisible())) await form.getByText('Further parties').tap();
  const [button, list] = [
    option(group, id),
    group.locator('select').or(form.getByRole('combobox', { name: field.label, exact: true })),
  ];
  const label = field.type === 'choice' ? field.options.find((each) => each.id === id)!.label : id;
  const radio = form.locator('label:has([type="radio"])', { hasText: label });
  if (await exists(button)) {
    if ((await button.getAttribute('aria-pressed')) !== 'true') await button.tap();
  } else if (await exists(list)) await list.selectOption(id);
  else if (await exists(group.getByRole('button', { name: 'Dial more' }))) await turnWheel(group, Number(id));
  else if (await exists(radio)) await radio.tap();
  // A way that stands among the form's own buttons. If there is none, it is the one that the form starts with.
  else if (field.key === 'action' && (await exists(option(form, id)))) await option(form, id).tap();
}

async function enterFields(form: Locator, fields: readonly Field[], answer: Answer): Promise<void> {
  for (const field of fields) {
    if (!(await exists(form))) return;
    const [value, group] = [answer[field.key]!, form.locator(`[data-field="${field.key}"]`)];
    if (field.type === 'choice' || field.type === 'place') await choose(form, field, String(value));
    else if (field.type === 'text') await form.getByLabel(field.label).fill(String(value));
    else if (onlyValue(field) !== undefined) continue;
    else if (field.type === 'amount') await enterAmount(group, Number(value));
    else if (field.type === 'counts') await enterCounts(group, field, value as Counts);
    await enterFields(form, branchOf(field, value)?.fields ?? [], answer);
  }
}

/** Screens that do not ask their fields one after another. */
const OWN_WAYS: Record<string, (form: Locator, prompt: Prompt, answer: Answer) => Promise<unknown>> = {
  nexus: (form, _prompt, { action, faction }) =>
    form.locator(`[data-option="${action}"]${faction ? `[data-faction="${faction}"]` : ''}`).tap(),
  // Beside another decision the offer is folded away, and the menu has the plain form.
  'answer-deal': async (form, { fields }, answer) => {
    const reply = form.locator(`[data-reply="${answer.reply}"]`);
    await ((await exists(reply)) ? reply.tap() : enterFields(form, fields, answer));
  },
  // A tap on an amount seals the bid, so it comes last.
  'silent-bid': (form, { fields }, answer) => enterFields(form, fields.toReversed(), answer),
  'window-orders': (form, { fields: [topics] }, { topic, stance }) => {
    const at = topics?.type === 'choice' ? topics.options.findIndex(({ id }) => id === topic) : -1;
    return form.getByRole('combobox').nth(at).selectOption(String(stance));
  },
};

/** Finds the prompt's form: in the decision panel, or for a free action by way of the menu. */
export async function openForm(page: Page, { kind, id }: Prompt, isAction: boolean): Promise<Locator> {
  const menu = page.getByRole('button', { name: 'Actions', exact: true });
  await menu.waitFor();
  const form = page.locator(
    isAction ? `div[data-action="${kind}"]` : `[data-prompt="${kind}"][data-prompt-id="${id}"]`,
  );
  if (isAction && !(await form.isVisible())) {
    await menu.tap();
    await page.locator(`button[data-action="${kind}"]`).tap();
  }
  await expect(form).toBeVisible();
  return form;
}

/** Fills the form in. Some answers send themselves. */
export async function enterAnswer(form: Locator, prompt: Prompt, answer: Answer): Promise<void> {
  const special = OWN_WAYS[prompt.kind];
  await (special ? special(form, prompt, answer) : enterFields(form, prompt.fields, answer));
}

/** Confirms the answer unless it has gone already, and stands by it if it is questioned. */
export async function confirm(form: Locator): Promise<void> {
  const anyway = form.getByRole('button', { name: 'Do it anyway' });
  if (!(await exists(anyway)) && (await exists(form.locator('[data-submit]:enabled')))) await submit(form).tap();
  // A second tap on the same spot would be taken for a double tap.
  if (await exists(anyway)) await anyway.click();
}
