import { expect, test } from 'vitest';
import { plainText } from '../../rules/reference';
import { describeDialed, describeLost } from './armies';

const troop = (type, count, share?) => ({ type, count, strength: 1, needsSupport: false, share });
const joint = {
  faction: 'ecaz',
  owners: ['ecaz', 'emperor'],
  troops: [troop('normal', 2), troop('elite', 1), troop('normal', 5, { owner: 'ecaz', count: 3 })],
} as any;

test('a joint army’s dial is told by owner, each in its own words', () => {
  expect(plainText(describeDialed(joint, { normal: 3, elite: 1 }))).toBe('3 forces of Ecaz and 1 Sardaukar of Emperor');
});

test('a beaten joint army loses all of both owners’ forces, not just the share', () => {
  expect(plainText(describeLost(joint, { normal: 7, elite: 1 }))).toBe(
    '5 forces of Ecaz and 2 forces and 1 Sardaukar of Emperor',
  );
});

test('losses that are on record by owner are told as they fell', () => {
  const lostBy = { ecaz: { normal: 2, elite: 0 }, emperor: { normal: 0, elite: 0 } };
  expect(plainText(describeLost({ ...joint, lostBy }, { normal: 2, elite: 0 }))).toBe(
    '2 forces of Ecaz and no forces of Emperor',
  );
});
