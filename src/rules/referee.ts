import type { FreeAction, Pause, Referee as EngineReferee, Step } from '../engine';
import { bribes } from './actions/bribes';
import { deals } from './actions/deals';
import { standingOrders } from './actions/orders';
import { pledges } from './actions/pledges';
import { ghola } from './cards/ghola';
import { hajr } from './cards/hajr';
import { karama } from './cards/karama';
import { richeseCards } from './cards/richese';
import { stormCards } from './cards/storm-cards';
import { truthtrance } from './cards/truthtrance';
import { startingCache } from './decks';
import { FACTIONS } from './factions';
import { dukeVidal } from './factions/duke-vidal';
import type { FactionId } from './ids';
import { MODULE_ADVANTAGES, MODULE_PLUGINS } from './modules';
import { MODULE_IDS } from './modules/catalog';
import { excessCards, nextStep } from './phases';
import { nexusReturn } from './phases/nexus';
import type { State } from './table/state';
import { Table } from './table/table';
import type { GameEvent } from './view/types';

const PLUGINS = [
  dukeVidal,
  karama,
  stormCards,
  hajr,
  ghola,
  truthtrance,
  nexusReturn,
  pledges,
  bribes,
  deals,
  standingOrders,
];

/** The rules of Dune, as the kernel sees them. */
export class Referee implements EngineReferee<FactionId> {
  readonly table: Table;

  constructor(state: State, record: (event: GameEvent) => void) {
    const modules = MODULE_IDS.filter((id) => state.setup.modules?.includes(id)).flatMap((id) => MODULE_PLUGINS[id]);
    const cache = startingCache(state.setup).length > 0 ? richeseCards : [];
    const advantages = state.setup.modules?.flatMap((id) => MODULE_ADVANTAGES[id] ?? []);
    this.table = new Table(state, FACTIONS, [...modules, ...PLUGINS, ...cache], record, advantages);
  }

  step(): Step<FactionId> | null {
    return nextStep(this.table);
  }

  actions(faction: FactionId, pause?: Pause): FreeAction[] {
    return this.listed('actions', faction, pause);
  }

  requests(faction: FactionId): FreeAction[] {
    return this.listed('requests', faction);
  }

  private listed(question: 'actions' | 'requests', faction: FactionId, pause?: Pause): FreeAction[] {
    const t = this.table;
    if (!t.factions.includes(faction)) return [];
    const all = t.query(question, { faction, pause }, []);
    // Going over the hand limit and discarding are one effect (BID-14).
    return all.length > 0 && t.factions.some((each) => excessCards(t, each) > 0)
      ? all.filter((action) => action.interrupts === 'solid')
      : all;
  }
}
