import type { FactionId, Game, View } from '../rules';
import { mirror } from './mirror';
import type { State } from './steps';

/** Mirrors of a game's state and views, each made at most once between two steps. */
export class Sights {
  private readonly views = new Map<FactionId | null, View>();
  private lastState?: State;
  private readonly current = new Set<FactionId | null | 'state'>();

  /** A null faction is a spectator, whose view the others share their common parts with. */
  view(game: Game, faction: FactionId | null): View {
    const earlier = this.views.get(faction);
    if (earlier && this.current.has(faction)) return earlier;
    const common = faction === null ? undefined : this.view(game, null);
    const view = mirror(game.view(faction, common), earlier, common);
    this.views.set(faction, view);
    this.current.add(faction);
    return view;
  }

  /** Every secret. */
  state(game: Game): State {
    if (this.lastState && this.current.has('state')) return this.lastState;
    this.lastState = mirror(game.state, this.lastState);
    this.current.add('state');
    return this.lastState;
  }

  lapse(): void {
    this.current.clear();
  }
}
