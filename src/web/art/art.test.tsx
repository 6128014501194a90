import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { CARDS, FACTION_NAMES, LEADERS } from '../../rules/reference';
import { BACKDROPS } from './backdrops';
import { emblemFor } from './emblems';
import { both } from './portraits/drawing';
import { Portrait } from './portraits/Portrait';
import { shapesOf, SITTERS } from './portraits/sitters';
import { SKIES } from './skies';

const distinct = (all) => new Set(all.map((each) => JSON.stringify(each))).size;

test('every leader has a portrait, and no two share a drawing even without colour', () => {
  expect(Object.keys(SITTERS).sort()).toEqual(LEADERS.map(({ id }) => id).sort());
  expect(distinct(LEADERS.map(({ id }) => shapesOf(SITTERS[id]).map(({ d }) => d)))).toBe(LEADERS.length);
  for (const each of LEADERS) expect(renderToStaticMarkup(<Portrait of={each} />)).not.toMatch(/NaN|undefined/);
});

test('any two leaders differ in at least three parts, and in more than the face', () => {
  const alike = LEADERS.flatMap((one, index) =>
    LEADERS.slice(index + 1).flatMap((other) => {
      const [a, b] = [SITTERS[one.id], SITTERS[other.id]];
      const worn = Math.max(
        ...[
          [a, b],
          [b, a],
        ].map(([x, y]) => x.wears.filter((part) => !y.wears.includes(part)).length),
      );
      const features = a.face.filter((part, slot) => part !== b.face[slot]).length;
      return worn === 0 || worn + features < 3 ? [`${one.id} ${other.id}`] : [];
    }),
  );
  expect(alike).toEqual([]);
});

test('a mirrored path keeps its heights', () => {
  expect(both('M0-3L.5 4-2.5-.1Z')).toBe('M0-3L.5 4-2.5-.1ZM 0 -3L -0.5  4 2.5 -.1Z');
});

test('every card has a picture of its own, and every type a pattern', () => {
  const cards = Object.entries(CARDS);
  const types = [...new Set(cards.map(([, { type }]) => type))];
  const pictures = cards.map(([id, { type }]) => emblemFor(id, type));
  expect(distinct(pictures)).toBe(cards.length);
  expect(distinct(types.map((type) => SKIES[type]))).toBe(types.length);
});

test('every faction has scenery of its own', () => {
  const factions = Object.keys(FACTION_NAMES);
  expect(distinct(factions.map((id) => BACKDROPS[id]))).toBe(factions.length);
});
