import {
  type Scenario as Described,
  FACTION_IDS,
  type FactionId,
  MODULE_IDS,
  OPTION_IDS,
  type Prompt,
  Game as RulesGame,
  scenario as rulesScenario,
  type SavedGame as Saved,
  type Setup,
  usualCircles,
} from '../rules';

/** Plain JSON that holds every secret. Store it whole: its insides may change from one release to the next. */
export type SavedGame = object;

/** One game of Dune. It does no I/O and reads no clock. */
export interface Game extends Pick<
  RulesGame,
  'opening' | 'rewound' | 'result' | 'waiting' | 'prompt' | 'fallback' | 'submit' | 'view'
> {
  /** What the seat may do unasked, such as a bribe. */
  actions(seat: FactionId): Prompt[];
  save(): SavedGame;
}

export interface NewGame extends Partial<Pick<Setup, 'rules' | 'modules' | 'options' | 'windows'>> {
  /** Two to six, in the order in which they sit. */
  factions: readonly FactionId[];
  /** For real play it must be secret and hold at least 128 random bits. */
  seed: string;
}

export type Scenario = Omit<Described, 'memory' | 'edit'>;

function checkIds(noun: string, given: readonly string[], ids: readonly string[]): void {
  const unknown = given.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new Error(`There is no ${noun} "${unknown}". The ids are ${ids.join(', ')}.`);
}

function checkTable(factions: readonly string[], { rules, windows, modules = [], options = {} }: Partial<Setup>): void {
  checkIds('faction', factions, FACTION_IDS);
  checkIds('module', modules, MODULE_IDS);
  checkIds('option', Object.keys(options), OPTION_IDS);
  if (rules) checkIds('set of rules', [rules], ['basic', 'advanced']);
  if (windows) checkIds('kind of window', [windows], ['timed', 'quick']);
}

export const Game = {
  start({ factions, seed, rules = 'basic', modules = [], options = {}, windows = 'quick' }: NewGame): Game {
    if (typeof seed !== 'string') throw new Error('A game needs a seed, which is a string.');
    checkTable(factions, { rules, modules, options, windows });
    const circles = usualCircles(factions.length);
    const seats = factions.map((faction, at) => ({ faction, circle: circles[at] ?? 0 }));
    return RulesGame.start({ seats, rules, modules, options, windows }, seed);
  },

  load(saved: SavedGame): Game {
    const { rest, inputs } = (saved ?? {}) as Partial<Saved>;
    if (typeof rest?.format !== 'number' || !Array.isArray(inputs)) throw new Error('That is not a saved game.');
    return RulesGame.load({ rest, inputs });
  },
};

/** A real game that goes on from a described position, with stacked decks. */
export function scenario(described: Scenario): Game {
  checkTable(Object.keys(described.factions), described);
  return rulesScenario(described);
}
