import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { checkAnswer } from '../src/engine';
import { ACTION_KINDS, PROMPT_KINDS } from '../src/rules/prompts';
import { declines } from '../test/support/declining';
import { confirm, enterAnswer, openForm } from './support/answering';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';
import type { StoredExamples } from './support/store-examples';

const STORE = fileURLToPath(new URL('support/store-examples.ts', import.meta.url));

/** Goes to a room as a link inside the app would, which is much quicker than loading the page. */
async function visit(page: Page, code: string): Promise<void> {
  const fetched = page.waitForEvent('websocket', (socket) => socket.url().includes(code));
  await page.evaluate((path) => history.pushState(null, '', path), `/r/${code}`);
  await fetched;
  // Otherwise the last tap in one room and the first in the next could make a double tap, which forms ignore.
  await page.touchscreen.tap(1, 1);
}

async function answerByTouch(page: Page, { code, kind, prompt, answer }: StoredExamples['rooms'][0]): Promise<void> {
  await visit(page, code);
  const form = await openForm(page, prompt, !(kind in PROMPT_KINDS));
  await expectNoSidewaysScroll(page);

  const isInput = (url: string) => url.endsWith(`/${code}/input`);
  const replied = page.waitForResponse((each) => isInput(each.url()), { timeout: 60_000 });
  replied.catch(() => undefined);
  await enterAnswer(form, prompt, answer);
  await expectNoSidewaysScroll(page);
  await confirm(form);

  const response = await replied;
  const sent = response.request().postDataJSON();
  expect(sent.prompt).toBe(prompt.id);
  expect(checkAnswer(prompt.fields, sent.answer)).toEqual({ ok: true, answer });
  expect(response.status()).toBe(200);
}

test('every kind of prompt and free action can be answered on a phone', async ({ server, open }) => {
  test.setTimeout(15 * 60_000);
  const printed = execFileSync(process.execPath, ['--import', 'tsx', STORE, server.data], { maxBuffer: 2 ** 26 });
  const { secret, rooms }: StoredExamples = JSON.parse(String(printed));
  const answered = rooms.filter(({ answer }) => !declines(answer)).map(({ kind }) => kind);
  const lacking = [...Object.keys(PROMPT_KINDS), ...ACTION_KINDS].filter((kind) => !answered.includes(kind));
  expect.soft(lacking, 'kinds that no rule test answers, other than by declining').toEqual([]);

  await server.start();
  const page = await open('phone');
  await page.context().addCookies([{ name: 'kanly', value: secret, url: server.url }]);
  await page.goto('/');
  for (const room of rooms) await test.step(room.kind, () => answerByTouch(page, room));
});
