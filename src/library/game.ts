import {
  type Scenario as Described,
  FACTION_IDS,
  type FactionId,
  type GameEvent,
  type GameInput,
  MODULE_IDS,
  OPTION_IDS,
  PHASES,
  type Prompt,
  type Result,
  Game as RulesGame,
  scenario as rulesScenario,
  type SavedGame as Saved,
  type Setup,
  usualCircles,
  type View,
} from '../rules';

/** Plain JSON that holds every secret. Store it whole: its insides may change from one release to the next. */
export type SavedGame = object;

/** One game of Dune. It does no I/O and reads no clock. */
export interface Game {
  /** What happened between the start and the first decision. Read it only from a game that has just been started. */
  readonly opening: GameEvent[];
  /** Loading went back to just before a half-finished action, because this release plays it differently. */
  readonly rewound: boolean;
  readonly result: Result | null;
  /** The seats that have a prompt. This can be a secret: players get `View.waiting`. */
  readonly waiting: FactionId[];
  /** A null seat is a spectator. */
  view(seat: FactionId | null): View;
  prompt(seat: FactionId): Prompt | null;
  /** What the seat may do unasked, such as a bribe. */
  actions(seat: FactionId): Prompt[];
  /** A legal input for a seat whose time is up, or null if it has no prompt. */
  fallback(seat: FactionId): GameInput | null;
  /** Gives the events that the input caused, or throws a `Refusal` and changes nothing. */
  submit(input: GameInput): GameEvent[];
  save(): SavedGame;
}

export interface NewGame extends Partial<Pick<Setup, 'rules' | 'modules' | 'options' | 'windows'>> {
  /** Two to six, in the order in which they sit. */
  factions: readonly FactionId[];
  /** For real play it must be secret and hold at least 128 random bits. */
  seed: string;
}

/** The rest of what the tests can describe would lay the state open. */
export const SCENARIO_FIELDS = [
  'factions',
  'phase',
  'rules',
  'options',
  'modules',
  'windows',
  'seed',
  'turn',
  'storm',
  'stormCard',
  'spice',
  'wormTerritories',
  'treacheryDeck',
  'spiceDeck',
  'traitorDeck',
  'discards',
  'cache',
] as const;

export type Scenario = Pick<Described, (typeof SCENARIO_FIELDS)[number]>;

export function checkIds(noun: string, given: readonly string[], ids: readonly string[]): void {
  for (const id of given)
    if (!ids.includes(id)) throw new Error(`There is no ${noun} "${id}". The ids are ${ids.join(', ')}.`);
}

function checkTable(factions: readonly string[], { rules, windows, modules = [], options = {} }: Partial<Setup>): void {
  checkIds('faction', factions, FACTION_IDS);
  checkIds('module', modules, MODULE_IDS);
  checkIds('option', Object.keys(options), OPTION_IDS);
  if (rules) checkIds('set of rules', [rules], ['basic', 'advanced']);
  if (windows) checkIds('kind of window', [windows], ['timed', 'quick']);
}

/** Hides the rest of the rules' class, so that no program can come to rely on it. */
function outside(game: RulesGame): Game {
  const seated = (seat: FactionId): FactionId => {
    checkIds('faction at this table called', [seat], game.table.factions);
    return seat;
  };
  return {
    opening: game.opening,
    rewound: game.rewound,
    get result() {
      return game.result;
    },
    get waiting() {
      return game.waiting;
    },
    view: (seat) => game.view(seat === null ? null : seated(seat)),
    prompt: (seat) => game.prompt(seated(seat)),
    actions: (seat) => game.actions(seated(seat)),
    fallback: (seat) => game.fallback(seated(seat)),
    submit: ({ seat, prompt, answer }) => game.submit({ seat, prompt, answer }),
    save: () => game.save(),
  };
}

export const Game = {
  start({ factions, seed, rules = 'basic', modules = [], options = {}, windows = 'quick' }: NewGame): Game {
    if (typeof seed !== 'string') throw new Error('A game needs a seed, which is a string.');
    checkTable(factions, { rules, modules, options, windows });
    const circles = usualCircles(factions.length);
    const seats = factions.map((faction, at) => ({ faction, circle: circles[at] ?? 0 }));
    return outside(RulesGame.start({ seats, rules, modules, options, windows }, seed));
  },

  load(saved: SavedGame): Game {
    const { rest, inputs } = (saved ?? {}) as Partial<Saved>;
    if (typeof rest?.format !== 'number' || !Array.isArray(inputs)) throw new Error('That is not a saved game.');
    return outside(RulesGame.load({ rest, inputs }));
  },
};

/** A real game that goes on from a described position, with stacked decks. */
export function scenario(described: Scenario): Game {
  checkIds('field of a scenario called', Object.keys(described), SCENARIO_FIELDS);
  checkIds('phase', [described.phase], PHASES);
  checkTable(Object.keys(described.factions ?? {}), described);
  return outside(rulesScenario(described));
}
