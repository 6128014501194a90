/** Takes one copy of an item out of a list, and says whether there was one. */
export function removeOne<T>(list: T[], item: T): boolean {
  const at = list.indexOf(item);
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}

/** A list less one copy of each of some items. */
export function without<T>(list: readonly T[], items: readonly T[]): T[] {
  const rest = [...list];
  for (const item of items) removeOne(rest, item);
  return rest;
}

export function countOf<T>(list: readonly T[], item: T): number {
  return list.reduce((sum, each) => sum + (each === item ? 1 : 0), 0);
}

export function distinct<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, each) => all + each, 0);
}

export function range(from: number, to: number): number[] {
  const numbers = [];
  for (let each = from; each <= to; each++) numbers.push(each);
  return numbers;
}

/** The whole circle, beginning just after one of its members and ending with it. */
export function after<T>(circle: readonly T[], member: T): T[] {
  const next = circle.indexOf(member) + 1;
  return [...circle.slice(next), ...circle.slice(0, next)];
}
