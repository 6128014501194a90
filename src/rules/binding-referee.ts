import type { Keeper, Step } from '../engine';
import { keeperOf } from './cards/truthtrance/keeper';
import { cameToRest } from './cards/truthtrance/underway';
import { hasPromised, promiseStep } from './cards/truthtrance/vows';
import type { FactionId } from './ids';
import { Referee } from './referee';

/** The referee of a running game, which also holds players to their Truthtrance promises. */
export class BindingReferee extends Referee {
  readonly keeper: Keeper<FactionId> = keeperOf(this.table);

  mayBind(faction: FactionId): boolean {
    return hasPromised(this.table, faction);
  }

  override step(): Step<FactionId> | null {
    cameToRest(this.table);
    return promiseStep(this.table) ?? super.step();
  }
}
