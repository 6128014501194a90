const MOST_STEPS = 5;

/** Round marks from 0 to the first that is not below `most`. */
export function ticksUpTo(most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => most <= each * MOST_STEPS) ?? 100;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, at) => at * step);
}

/** Moves labels apart until they are `gap` from each other, keeping their order and their bounds. */
export function spread(wanted: readonly number[], gap: number, [least, most]: [number, number]): number[] {
  const order = wanted.map((place, at) => ({ place, at })).sort((a, b) => a.place - b.place);
  const placed = [...wanted];
  let floor = least;
  order.forEach(({ place, at }, rank) => {
    const ceiling = most - gap * (order.length - 1 - rank);
    floor = (placed[at] = Math.min(Math.max(place, floor), ceiling)) + gap;
  });
  return placed;
}
