// A battle in a page's address: the fields of `kanly battle`, with dots between the parts of their names.
import { type DescribedBattle, describedBattle } from '../../rules/calculator';

function fieldsOf(value: unknown, path: string[] = []): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [[path.join('.'), String(value)]];
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, [...path, key]));
}

const BARE = { faction: 'atreides', forces: {}, leader: null, dial: 0 };
const DEFAULTS = new Map(
  fieldsOf(describedBattle({ rules: 'basic', territory: 'carthag', aggressor: BARE, defender: BARE })),
);
const REQUIRED = /^(rules|territory)$|\.(faction|leader|dial|normal)$/;

export function queryOf(battle: DescribedBattle): string {
  const given = fieldsOf(battle).filter(
    ([key, value]) => REQUIRED.test(key) || (DEFAULTS.get(key) ?? (key.endsWith('.elite') && '0')) !== value,
  );
  // A place off the map is read by its name alone.
  return new URLSearchParams(given.map(([key, value]) => [key, value.replace(/.*:/, '')])).toString();
}

type Tree = { [key: string]: Tree | string | number | boolean | null };

function valueOf(text: string): Tree[string] {
  return /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? (JSON.parse(text) as Tree[string]) : text;
}

/** Null if the address holds no battle. Throws an `IllegalBattle` if it holds one that cannot be read. */
export function battleIn(query: string): DescribedBattle | null {
  // Sites add fields of their own to the links that they pass on.
  const fields = [...new URLSearchParams(query)].filter(([key]) =>
    /^(aggressor\.|defender\.|(rules|territory|worldSide|salusa)$)/.test(key),
  );
  if (fields.length === 0) return null;
  const root = Object.create(null) as Tree;
  for (const [key, text] of fields) {
    const [last = '', ...parents] = key.split('.').reverse();
    const parent = parents.reduceRight((tree, name) => {
      const child = tree[name];
      return (tree[name] = typeof child === 'object' && child ? child : (Object.create(null) as Tree));
    }, root);
    parent[last] = valueOf(text);
  }
  return describedBattle(root);
}
