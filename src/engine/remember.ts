import { isSame } from './json';

/** Works a function's answer out once for each object. What the function reads of that object must never change. */
export function remembering<Key extends object, Value extends object | string>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

/** Gives one answer to all who ask the same, in whichever game. It forgets them all once it has the `most`. */
export function sharing<Question extends unknown[], Value extends object>(
  most: number,
  make: (...question: Question) => Value,
): (...question: Question) => Value {
  const made = new Map<string, Value>();
  return (...question) => {
    const key = JSON.stringify(question);
    let value = made.get(key);
    if (value) return value;
    if (made.size === most) made.clear();
    made.set(key, (value = make(...question)));
    return value;
  };
}

const lastingLists = new WeakSet<object>();

/** Marks a list that is never changed, down to its last part. */
export function lasting<Item>(list: Item[]): Item[] {
  lastingLists.add(list);
  return list;
}

/** Gives the same list again for as long as it is asked the same. Neither a question nor a list may ever be changed. */
export function rememberingLast<Question, Item>(make: (question: Question) => Item[]): (question: Question) => Item[] {
  let last: { question: Question; list: Item[] } | undefined;
  return (question) => {
    if (!last || !isSame(last.question, question)) last = { question, list: lasting(make(question)) };
    return last.list;
  };
}

/** Whether a list is `lasting`, and so can be kept without copying it. */
export function isLasting(list: readonly unknown[]): boolean {
  return lastingLists.has(list);
}
