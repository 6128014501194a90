import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './schema';

/** Holds a value's place while a query is compiled. */
class Slot {
  constructor(readonly key: string) {}
}

/**
 * For the queries of every move, which take longer to build than to run. `build` is called once for each dialect, with
 * stand-ins that it must only pass on. The values must always have the same keys.
 */
export function prepared<Values extends object, Row>(
  build: (db: Kysely<Tables>, values: Values) => Compilable<Row>,
): (db: Kysely<Tables>, values: Values) => Promise<Row[]> {
  const compiled = new Map<unknown, CompiledQuery<Row>>();
  return async (db, values) => {
    const dialect = db.introspection.constructor;
    let query = compiled.get(dialect);
    if (!query) {
      const slots = Object.fromEntries(Object.keys(values).map((key) => [key, new Slot(key)]));
      compiled.set(dialect, (query = build(db, slots as Values).compile()));
    }
    const parameters = query.parameters.map((each) => (each instanceof Slot ? values[each.key as keyof Values] : each));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
