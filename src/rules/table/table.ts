import { type Draw, type Flow, Hooks, stream } from '../../engine';
import type { AdvantageId, FactionId } from '../ids';
import type { Options } from '../options';
import type { GameEvent, Why } from '../view/types';
import { type Advantage, advantagesOf, type Faction, pluginOf } from './faction';
import type { Events, Plugin, Questions } from './hooks';
import type { FactionState, State } from './state';

type Details = Pick<GameEvent, 'quote' | 'cue' | 'fleeting'> & { rule: string; why?: Why };

export type OwnedAdvantage = Advantage & { owner: FactionId };

/** What every rule is handed: the state, the hooks of all that is in play, and the log. */
export class Table {
  /** In the order of their circles. */
  readonly factions: readonly FactionId[];
  readonly advantages: ReadonlyMap<AdvantageId, OwnedAdvantage>;
  /** The advantages that have written to the log or changed an answer. Soaks read it, and no rule does. */
  readonly tookEffect = new Set<AdvantageId>();
  linesLogged = 0;
  /** Whether lines get their reasons. */
  explains = false;
  /** The reasons for a line that has none of its own: see `explaining`. */
  context: Why | undefined;
  private readonly hooks: Hooks<Table, Events, Questions>;

  /** The `plugins` come after the advantages, because a card or module beats an advantage (SETUP-14). */
  constructor(
    readonly state: State,
    private readonly sheets: Record<FactionId, Faction>,
    readonly plugins: readonly Plugin[],
    private readonly record: (event: GameEvent) => void,
    fromModules: readonly OwnedAdvantage[] = [],
  ) {
    this.factions = state.setup.seats.toSorted((a, b) => a.circle - b.circle).map((seat) => seat.faction);
    const inPlay = this.factions
      .flatMap((owner) => advantagesOf(sheets[owner]))
      .concat(fromModules.filter(({ owner }) => this.factions.includes(owner)))
      .filter((advantage) => this.advanced || !advantage.advanced);
    this.advantages = new Map(inPlay.map((advantage) => [advantage.id, advantage]));
    this.hooks = new Hooks([...inPlay.map(pluginOf), ...plugins]);
  }

  get advanced(): boolean {
    return this.state.setup.rules === 'advanced';
  }

  get options(): Options {
    return this.state.setup.options;
  }

  /** Whether seats are asked on public facts alone, even when they turn out to have no choice (SECRET-9). */
  get discreet(): boolean {
    return this.state.setup.windows === 'timed';
  }

  of(faction: FactionId): FactionState {
    const found = this.state.factions[faction];
    if (!found) throw new Error(`The faction "${faction}" is not in this game.`);
    return found;
  }

  sheet(faction: FactionId): Faction {
    return this.sheets[faction];
  }

  circleOf(faction: FactionId): number {
    return this.state.setup.seats.find((seat) => seat.faction === faction)?.circle ?? 0;
  }

  allyOf(faction: FactionId): FactionId | null {
    return this.of(faction).ally;
  }

  withAlly(faction: FactionId): FactionId[] {
    const ally = this.allyOf(faction);
    return ally ? [faction, ally] : [faction];
  }

  others(faction: FactionId): FactionId[] {
    return this.state.order.filter((each) => each !== faction);
  }

  draw(name: string): Draw {
    return stream(this.state.chance, name);
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]): Flow {
    return this.hooks.emit(this, name, event);
  }

  query<Name extends keyof Questions>(
    name: Name,
    query: Questions[Name]['query'],
    base: Questions[Name]['result'],
  ): Questions[Name]['result'] {
    return this.hooks.query(this, name, query, base);
  }

  /** Shows the rules a stand-in for the state while `read` runs, such as one that notes what they look at. */
  through<T>(standIn: State, read: () => T): T {
    const self = this as { state: State };
    const { state } = self;
    self.state = standIn;
    try {
      return read();
    } finally {
      self.state = state;
    }
  }

  log(text: string, details: Details): void {
    this.record(this.line(text, details));
  }

  tell(audience: readonly FactionId[], text: string, details: Details): void {
    this.record({ ...this.line(text, details), audience: [...new Set(audience)] });
  }

  private line(text: string, { why = this.context, ...details }: Details): GameEvent {
    this.linesLogged++;
    const line: GameEvent = { turn: this.state.turn, phase: this.state.phase, text, ...details };
    const reasons = this.explains && why?.().flatMap((each) => each || []);
    if (reasons && reasons.length > 0) line.why = reasons;
    return line;
  }
}

/** A part of the state that the running rule knows to be there. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}
