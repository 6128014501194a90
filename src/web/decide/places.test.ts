import { expect, test } from 'vitest';
import { scenario } from '../../rules';
import { stepAt, stepsOf } from './draft';
import { crossingOf } from './places';

const { fields } = scenario({
  phase: 'shipment',
  modules: ['homeworlds', 'nexus-cards'],
  memory: { nexusHands: { emperor: 'guild' } },
  factions: { emperor: { hand: ['karama'] }, harkonnen: {} },
}).view('emperor').prompt as any;

test.each([
  ['ship', 'invade'],
  ['invade', 'ship'],
])('a tap beyond the reach of %s turns to %s', (action, other) => {
  const steps = stepsOf(fields, { action });
  expect(crossingOf(steps, stepAt(steps, 'to')!.field as any)?.action).toBe(other);
});

test('the ways that cost a Karama or a Nexus card are known as such', () => {
  const ways = fields[0].options;
  const costly = ways.filter(({ label }) => /Karama|Nexus/.test(label));
  expect(costly.map(({ label }) => label).join()).toMatch(/Nexus.*Karama/);
  expect(ways.filter(({ spendsCard }) => spendsCard)).toEqual(costly);
});
