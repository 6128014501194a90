import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { expectNoSidewaysScroll } from './fixtures';
import { smallTargets } from './targets';

/**
 * Nothing on the screen scrolls sideways, and axe, with all its default rules, finds nothing serious or critical. On a
 * phone no control is too small to touch.
 */
export async function expectUsable(page: Page, screen = 'the screen'): Promise<void> {
  await expectNoSidewaysScroll(page);
  // The default mode opens a second page for each run, which is only needed for frames from other origins.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(faults, `axe on ${screen}`).toEqual([]);
  if (page.viewportSize()!.width < 500) expect.soft(await smallTargets(page), `targets on ${screen}`).toEqual([]);
}
