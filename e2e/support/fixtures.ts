import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { Server } from './server';

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

interface Fixtures {
  /** Not yet started, so that a test can first put a game in its data folder. */
  server: Server;
  /** A new person's browser. Any error in its console fails the test. */
  open(screen: keyof typeof SCREENS): Promise<Page>;
  /** Errors that the test causes on purpose, for as long as they are listed. */
  excused: RegExp[];
}

export const test = base.extend<Fixtures>({
  async server({}, use) {
    const server = new Server();
    await use(server);
    await server.dispose();
    expect(server.complaints, "the server's log").toBe('');
  },
  excused: ({}, use) => use([]),
  async open({ browser, server, excused }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (screen) => {
      const context = await browser.newContext({ ...SCREENS[screen], baseURL: server.url, reducedMotion: 'reduce' });
      contexts.push(context);
      const report = (text: string) => excused.some((each) => each.test(text)) || errors.push(`${screen}: ${text}`);
      context.on('console', (message) => message.type() === 'error' && report(message.text()));
      context.on('weberror', (failure) => report(failure.error().stack ?? failure.error().message));
      // A violation that a script catches reaches no console by itself.
      await context.addInitScript(() =>
        document.addEventListener('securitypolicyviolation', (event) =>
          console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      return context.newPage();
    });
    const seen = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen, "the browsers' consoles").toEqual([]);
  },
});

export { expect };

/** Sheets, panels and dialogs whose content is wider than they are. A single row of cards or numbers may scroll. */
function overfullBoxes(): string[] {
  const isRow = ({ display, flexDirection }: CSSStyleDeclaration) => display === 'flex' && flexDirection === 'row';
  return [...document.querySelectorAll('body *:not(svg, svg *, input, textarea)')].flatMap((box) => {
    if (box.clientWidth < 300 || box.scrollWidth <= box.clientWidth + 1) return [];
    const style = getComputedStyle(box);
    if (!['auto', 'scroll'].includes(style.overflowY) || (isRow(style) && style.overflowX === 'auto')) return [];
    return `${box.scrollWidth} px in ${box.outerHTML.slice(0, 200)}`;
  });
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  // A phone widens its window to fit the content, so the measure is the screen.
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, 'the width of the page').toBeLessThanOrEqual(page.viewportSize()!.width);
  expect.soft(await page.evaluate(overfullBoxes), 'boxes that are too narrow').toEqual([]);
}
