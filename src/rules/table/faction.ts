import type { Flow } from '../../engine';
import { remembering } from '../../engine/remember';
import type { PlaceId } from '../board/board';
import type { AdvantageId, FactionId } from '../ids';
import type { Events, Plugin, Questions, Use } from './hooks';
import type { ForceType, Span } from './state';
import type { OwnedAdvantage, Table } from './table';

/** A named power. Its handlers are told who holds it, so it is written once and works for whoever does. */
export interface Advantage {
  id: AdvantageId;
  name: string;
  text: string;
  rule: string;
  advanced?: boolean;
  /** It serves the owner's ally. Under `shared` the ally holds it too. */
  alliance?: 'for-ally' | 'shared';
  /** For how long a Karama cancels it. Without this, none can. */
  lostFor?: Span;
  /** The kind of payment by other factions that goes to its owner. */
  earns?: 'auction' | 'revival' | 'shipment';
  on?: { [Name in keyof Events]?: (t: Table, use: Use, event: Events[Name]) => Flow | void };
  /** A question about one faction reaches only that faction's own advantages, unless it is listed in `modifyAny`. */
  modify?: Modifiers;
  modifyAny?: Modifiers;
}

type Modifiers = {
  [Name in keyof Questions]?: (
    t: Table,
    use: Use,
    result: Questions[Name]['result'],
    query: Questions[Name]['query'],
  ) => Questions[Name]['result'];
};

export interface Start {
  spice: number;
  /** `count` ordinary forces, and any starred ones besides. */
  forces?: { place: PlaceId; count: number; elite?: number };
  /** A placement that it chooses. Lower turns go first (SETUP-10). */
  choice?: { turn: number; place(t: Table, faction: FactionId): Flow };
}

export interface Faction {
  id: FactionId;
  summary: string;
  start(advanced: boolean): Start;
  /** How many of its 20 forces are starred, and what they are called. */
  elites: number;
  eliteName: string | null;
  /** What one force of each type is called, if the two are kinds of their own, which differ in the Basic game too. */
  forceKinds: Record<ForceType, string> | null;
  freeRevivals: number;
  handLimit: number;
  startingCards: number;
  keepsAllTraitors: boolean;
  /** If not, it is dealt no Traitor cards, and any that it holds serve a power of its own. */
  callsTraitors: boolean;
  /** Its reserves are on Dune, so that bringing them in is not a shipment from off the planet. */
  reservesOnPlanet: boolean;
  advantages: Advantage[];
}

type Particulars = Pick<Faction, 'id' | 'summary' | 'start' | 'freeRevivals' | 'advantages'> & Partial<Faction>;

export function defineFaction(particulars: Particulars): Faction {
  return {
    elites: 0,
    eliteName: null,
    forceKinds: null,
    handLimit: 4,
    startingCards: 1,
    keepsAllTraitors: false,
    callsTraitors: true,
    reservesOnPlanet: false,
    ...particulars,
  };
}

/** How many of its forces are starred in this game. A mere star means nothing in the Basic game. */
export function elitesOf(sheet: Faction, advanced: boolean): number {
  return advanced || sheet.forceKinds ? sheet.elites : 0;
}

export const advantagesOf = remembering(({ id, advantages }: Faction): OwnedAdvantage[] =>
  advantages.map((advantage) => ({ ...advantage, owner: id })),
);

/** Who may use an advantage now. This is the one place where a cancelled advantage is switched off. */
function holdersOf({ id, owner, alliance }: OwnedAdvantage): (t: Table) => Use[] {
  // Every question comes through here, so the usual answer is made once.
  const [query, own] = [{ advantage: id }, { advantage: id, by: owner }];
  const alone = [own];
  return (t) => {
    if (t.state.cancelled.some((each) => each.advantage === id && !each.about)) return t.query('holders', query, []);
    const ally = alliance === 'shared' && t.allyOf(owner);
    return t.query('holders', query, ally ? [own, { advantage: id, by: ally }] : alone);
  };
}

type AnyListener = (t: Table, use: Use, event: unknown) => Flow | void;
type AnyModifier = (t: Table, use: Use, result: unknown, query: unknown) => unknown;

export const pluginOf = remembering((advantage: OwnedAdvantage): Plugin => {
  const holders = holdersOf(advantage);
  const on = Object.entries(advantage.on ?? {}).map(([name, listener]) => [
    name,
    function* (t: Table, event: unknown): Flow {
      for (const use of holders(t)) {
        const lines = t.linesLogged;
        const started = (listener as AnyListener)(t, use, event);
        if (started) yield* started;
        if (t.linesLogged > lines) t.tookEffect.add(advantage.id);
      }
    },
  ]);
  const bind = (modifiers: Modifiers | undefined, ownOnly: boolean): [string, unknown][] =>
    Object.entries(modifiers ?? {}).map(([name, modifier]) => [
      name,
      (t: Table, query: { faction?: FactionId }, base: unknown): unknown => {
        let result = base;
        for (const use of holders(t)) {
          if (ownOnly && query.faction && query.faction !== use.by) continue;
          result = (modifier as AnyModifier)(t, use, result, query);
        }
        if (result !== base) t.tookEffect.add(advantage.id);
        return result;
      },
    ]);
  const modify = [...bind(advantage.modify, true), ...bind(advantage.modifyAny, false)];
  return { on: Object.fromEntries(on), modify: Object.fromEntries(modify) };
});
