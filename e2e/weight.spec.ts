import { expect, test } from './support/fixtures';
import { Position } from './support/position';
import { decision } from './support/table';

const LIMIT = 350_000;

test('a table opens on less than 350 KB, fonts aside', async ({ server, open }) => {
  const table = await Position.serve(server, {
    phase: 'shipment',
    modules: ['homeworlds', 'tech-tokens', 'nexus-cards', 'discoveries', 'stronghold-cards'],
    factions: { harkonnen: { spice: 10 }, emperor: {}, ixians: {}, ecaz: {}, moritani: {}, richese: {} },
  });
  const page = await open('desktop');
  const fetched: Promise<{ path: string; bytes: number }>[] = [];
  page.on('requestfinished', (request) => {
    if (request.resourceType() === 'font') return;
    const path = new URL(request.url()).pathname;
    fetched.push(request.sizes().then((size) => ({ path, bytes: size.responseHeadersSize + size.responseBodySize })));
  });
  await table.sit(page, 'harkonnen');
  await expect(decision(page, 'ship')).toBeVisible();
  await page.waitForLoadState('networkidle');

  const files = await Promise.all(fetched);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`The table's first load is ${Math.round(total / 1000)} KB in ${files.length} requests.`);
  expect(files.find(({ path }) => path.includes('/react-'))?.bytes, 'React is counted').toBeGreaterThan(40_000);
  expect(total, files.map(({ path, bytes }) => `${bytes} ${path}`).join('\n')).toBeLessThan(LIMIT);
});
