import type { Flow } from './flow';

/** A question's details, and the type of its answer. */
export interface Question<Query, Result> {
  query: Query;
  result: Result;
}

type QuestionMap<Questions> = { [Name in keyof Questions]: Question<unknown, unknown> };

export type Listeners<World, Events> = {
  [Name in keyof Events]?: (world: World, event: Events[Name]) => Flow | void;
};

export type Modifiers<World, Questions extends QuestionMap<Questions>> = {
  [Name in keyof Questions]?: (
    world: World,
    query: Questions[Name]['query'],
    result: Questions[Name]['result'],
  ) => Questions[Name]['result'];
};

export interface Plugin<World, Events, Questions extends QuestionMap<Questions>> {
  on?: Listeners<World, Events>;
  modify?: Modifiers<World, Questions>;
}

function index<Table extends object>(tables: (Table | undefined)[]): Map<keyof Table, unknown[]> {
  const byName = new Map<keyof Table, unknown[]>();
  for (const table of tables) {
    for (const name in table) {
      const key = name as keyof Table;
      const handlers = byName.get(key) ?? [];
      handlers.push(table?.[key]);
      byName.set(key, handlers);
    }
  }
  return byName;
}

/** Runs the plugins' handlers in the order in which the plugins were given, so a later one has the last word. */
export class Hooks<World, Events, Questions extends QuestionMap<Questions>> {
  private readonly listeners: Map<keyof Events, unknown[]>;
  private readonly modifiers: Map<keyof Questions, unknown[]>;

  constructor(plugins: readonly Plugin<World, Events, Questions>[]) {
    this.listeners = index(plugins.map((plugin) => plugin.on));
    this.modifiers = index(plugins.map((plugin) => plugin.modify));
  }

  *emit<Name extends keyof Events>(world: World, name: Name, event: Events[Name]): Flow {
    for (const listener of this.listeners.get(name) ?? []) {
      const started = (listener as NonNullable<Listeners<World, Events>[Name]>)(world, event);
      if (started) yield* started;
    }
  }

  query<Name extends keyof Questions>(
    world: World,
    name: Name,
    query: Questions[Name]['query'],
    base: Questions[Name]['result'],
  ): Questions[Name]['result'] {
    const modifiers = this.modifiers.get(name);
    if (!modifiers) return base;
    let result = base;
    for (const modifier of modifiers) {
      result = (modifier as NonNullable<Modifiers<World, Questions>[Name]>)(world, query, result);
    }
    return result;
  }
}
