import { errors, type Locator, type Page } from '@playwright/test';
import { option, press, submit } from './table';

const DECLINES = ['pass', 'done', 'stay', 'no'].map((id) => `[data-option="${id}"]:not([aria-pressed])`).join();
const OPEN_OPTION = '[data-option]:not([aria-disabled])';
const STRONGHOLDS = ['arrakeen', 'carthag', 'sietch-tabr', 'tueks-sietch', 'habbanya-sietch'];
/** Leaves enough spice for a shipment. */
const TOP_BID = 6;

export interface Pending {
  kind: string;
  id: string;
}

interface Spot {
  id: string;
  /** All that the map shows there. */
  label: string;
}

/**
 * A person who plays only by what the page shows: bids once, marches on `rival` until they fight, and declines the rest.
 * Buttons are clicked even on a phone, since taps at this speed would be taken for double taps and ignored.
 */
export class Player {
  /** The kinds of prompt at which it has done more than decline. */
  private readonly done = new Set<string>();

  constructor(
    readonly page: Page,
    readonly faction: string,
    private readonly rival: string,
  ) {}

  pending(): Promise<Pending | null> {
    return this.page.evaluate(() => {
      const data = document.querySelector<HTMLElement>('[data-prompt]')?.dataset;
      return data ? { kind: data.prompt!, id: data.promptId! } : null;
    });
  }

  async decide({ kind, id }: Pending): Promise<void> {
    const form = this.page.locator(`[data-prompt="${kind}"][data-prompt-id="${id}"]`);
    try {
      if (kind === 'bid') await this.bid(form);
      else if (kind === 'ship' || kind === 'move') await this.march(form, kind);
      else if (kind === 'plan') await this.plan(form);
      else await this.getPast(form);
      await this.leave(form);
    } catch (error) {
      // A bot's card can take a prompt away in the middle of an answer. It then comes back.
      if (!(error instanceof errors.TimeoutError) || (await form.count())) throw error;
    }
  }

  /** Waits for the form to go, and stands by the answer if it is questioned. */
  private async leave(form: Locator): Promise<void> {
    const anyway = form.getByRole('button', { name: 'Do it anyway' });
    if (await anyway.count()) await anyway.click();
    await form.waitFor({ state: 'detached' });
  }

  private async getPast(form: Locator): Promise<void> {
    const decline = form.locator(DECLINES);
    if (await decline.count()) return decline.first().click();
    await this.complete(form);
  }

  /** Takes the first option of each field that still wants one, then confirms. */
  private async complete(form: Locator): Promise<void> {
    if (!(await submit(form).count())) return form.locator(`${OPEN_OPTION}:not([aria-pressed])`).first().click();
    const unanswered = form.locator(`[data-field]:not(:has([aria-pressed="true"])) ${OPEN_OPTION}`);
    const unpicked = form.locator(`${OPEN_OPTION}[aria-pressed="false"], button[aria-label^="Increase"]:enabled`);
    while (await submit(form).isDisabled()) await ((await unanswered.count()) ? unanswered : unpicked).first().click();
    await submit(form).click();
  }

  private async bid(form: Locator): Promise<void> {
    if (this.done.has('bid')) return this.page.locator('[data-order="pass-all"]').click();
    const [lowest] = await form.locator('[data-field="amount"] [aria-pressed="true"]').allInnerTexts();
    if (!lowest || Number(lowest) > TOP_BID) return option(form, 'pass').click();
    await submit(form).click();
    this.done.add('bid');
  }

  /** Sends a single force, so that the home stronghold stays held and whoever comes there has a battle. */
  private async march(form: Locator, kind: string): Promise<void> {
    const from = form.locator('[data-field="from"][data-aimed]');
    const to = form.locator('[data-field="to"][data-aimed]');
    const content = this.done.has(kind) && this.done.has('plan');
    if (content || !(await from.or(to).count())) return option(form, 'pass').click();
    const own = new RegExp(`(\\d+) ${this.faction} force`);
    if (await from.count()) await this.touch(({ label }) => Number(own.exec(label)?.[1] ?? 0));
    await to.waitFor();
    await this.touch(({ id, label }) => {
      const others = label.replace(own, '');
      if (own.test(label) || !/\d+ [\w ]+ force/.test(others) || id.startsWith('polar-sink')) return 0;
      return 1 + Number(STRONGHOLDS.includes(id.split(':')[0]!)) + 2 * Number(others.includes(this.rival));
    });
    const fewest = form.locator('[data-field="forces"] button[aria-label*=": Min "]:enabled');
    if (await fewest.count()) await fewest.first().click();
    await this.complete(form);
    this.done.add(kind);
  }

  /** Touches the best of the places that the map has lit up. */
  private async touch(worth: (spot: Spot) => number): Promise<void> {
    const legal = this.page.locator('[data-place][data-legal]');
    await legal.first().waitFor();
    const spots = await legal.evaluateAll((all) =>
      all.map((each) => ({ id: each.getAttribute('data-place')!, label: each.getAttribute('aria-label')! })),
    );
    const [best] = spots.toSorted((a, b) => worth(b) - worth(a));
    await press(this.page.locator(`[data-anchor="${best!.id}"]`));
  }

  private async plan(form: Locator): Promise<void> {
    const more = form.getByRole('button', { name: 'Dial more', disabled: false });
    if (await more.count()) await more.click();
    await this.complete(form);
    this.done.add('plan');
  }
}
