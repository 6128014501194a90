import type { Flow } from '../../../../engine';
import { ROLES } from '../../../battle/types';
import { CARDS } from '../../../cards/catalog';
import { coOccupied } from '../../../factions/ecaz/occupy';
import type { Discard } from '../../../table/hands';
import type { Events, Plugin } from '../../../table/hooks';
import { distinct } from '../../../table/lists';
import { pay } from '../../../table/spice';
import type { Table } from '../../../table/table';
import type { Veil } from '../../../table/tally';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { isHigh, isLow, occupierOf, worldName, worldsInPlay } from '../population';

const { native } = WORLDS.ecaz;
const POISON_BOUNTY = 3;
const FACTIONS_TO_SUBDUE = 2;

function isPoisonWeapon(t: Table, { faction, card }: Discard): boolean {
  const { type, harms } = CARDS[card];
  const report = t.state.battle?.report;
  const wielded = ROLES.some((role) => {
    const side = report?.[role];
    return side?.faction === faction && side.plan.weapon === card && !side.plan.carriesWeapon;
  });
  return harms?.includes('poison') === true && (type === 'weapon' || wielded);
}

/** HOME-81. */
function* payForPoisons(t: Table, { discards, seen }: Events['discarded']): Flow {
  if (!isHigh(t, 'ecaz')) return;
  const poisons = discards.filter((each) => isPoisonWeapon(t, each));
  const amount = POISON_BOUNTY * poisons.length;
  const text = `${say.faction(native)} received ${say.spice(amount)} for ${say.count(poisons.length, 'discarded poison weapon')}.`;
  if (amount > 0 && seen) t.log(text, { rule: 'HOME-81' });
  else if (amount > 0) t.tell([native, ...poisons.map((each) => each.faction)], text, { rule: 'HOME-81' });
  const legs = [{ from: 'bank', to: native, amount } as const];
  const knownTo = [native, ...discards.map((each) => each.faction)];
  const veils: Veil[] = [{ knownTo, to: native, size: () => [0, POISON_BOUNTY * discards.length] }];
  yield* pay(t, { reason: 'homeworld', faction: native, legs, ...(!seen && { secret: true, veils }) });
}

export const ecaz: Plugin = {
  on: { discarded: payForPoisons },
  modify: {
    /** HOME-82. */
    otherWins(t, { faction }, wins) {
      if (faction !== native || !isHigh(t, 'ecaz')) return wins;
      const held = worldsInPlay(t).filter((id) => t.withAlly(native).some((each) => each === occupierOf(t, id)));
      const shared = coOccupied(t, native);
      if (shared.length === 0 || distinct(held.map((id) => WORLDS[id].native)).length < FACTIONS_TO_SUBDUE) return wins;
      const deed = `held ${say.list(shared.map(say.area))} together, and occupied ${say.list(held.map(worldName))}`;
      return [...wins, { rule: 'HOME-82', deed }];
    },
    /** HOME-83. */
    leadNamer: (t, { opponent }, namer) => (isLow(t, 'ecaz') ? opponent : namer),
  },
};
