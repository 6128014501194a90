import { join } from 'node:path';
import { expect, expectNoSidewaysScroll, test } from './support/fixtures';

test('Chromium finds nothing against installing the site', async ({ server, playwright, launchOptions }) => {
  await server.start();
  // The usual contexts are private windows, which install nothing.
  const context = await playwright.chromium.launchPersistentContext(join(server.data, 'profile'), launchOptions);
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const faults = async () => (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
    await page.goto(`${server.url}/icon-192.png`);
    expect(await faults(), 'a page without a manifest').not.toEqual([]);
    await page.goto(server.url);
    expect(await faults()).toEqual([]);

    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    const icons = [...JSON.parse(data!).icons, { src: apple, sizes: '180x180' }];
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(`${server.url}${src}`)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  } finally {
    await context.close();
  }
});

test('without the server a page says so, and comes back to the same address', async ({ server, open }) => {
  await server.start();
  const page = await open('phone');
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForLoadState('networkidle');
  await page.goto('about:blank');
  await server.kill();
  await page.goto('/learn');
  await expect(page.getByRole('heading', { name: 'Kanly is out of reach' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await server.start();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page).toHaveTitle('Learn to play · Kanly');
});
