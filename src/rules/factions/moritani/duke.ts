import { type AreaId, isStronghold } from '../../board/location';
import type { FactionId } from '../../ids';
import { DUKE } from '../../leaders';
import { conflicts } from '../../phases/battle/conflicts';
import type { Advantage } from '../../table/faction';
import { announce } from '../../table/karama';
import { leaderState } from '../../table/leaders';
import { distinct } from '../../table/lists';
import { occupies, sideOf } from '../../table/occupancy';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { exposeDuke, takeDuke } from '../duke-vidal';

const BATTLES_NEEDED = 2;

/** The strongholds where it faces a battle in which no forces of Ecaz would take part. */
function contested(t: Table, faction: FactionId): AreaId[] {
  const counted = conflicts(t).filter(({ area, factions }) => {
    const withEcaz = factions.some((each) => sideOf(t, each).includes('ecaz')) && occupies(t, 'ecaz', area);
    return factions.includes(faction) && isStronghold(area) && !withEcaz;
  });
  return distinct(counted.map((each) => each.area));
}

export const claimDuke: Advantage = {
  id: 'claim-duke',
  name: 'Duke Vidal',
  text: 'If Shipment and Movement leaves you facing battles in two strongholds, not counting those with Ecaz, Duke Vidal serves you for one battle in this turn.',
  rule: 'MORI-24',
  lostFor: 'turn',
  on: {
    *phaseEnded(t, use, { phase }) {
      if (phase !== 'shipment' || contested(t, use.by).length < BATTLES_NEEDED) return;
      const duke = leaderState(t, DUKE);
      const withheld = t.query('dukeWithheld', { faction: use.by, from: 'gaining' }, undefined);
      if (withheld || (duke.secret?.seemsTo ?? duke).dead || (duke.holder === use.by && !duke.secret)) return;
      const title = `${say.faction(use.by)} will gain ${say.leader(DUKE)} for their battles in ${say.list(contested(t, use.by).map(say.area))}`;
      if (!(yield* announce(t, use, title))) return;
      exposeDuke(t);
      if (!duke.dead) yield* takeDuke(t, use.by, 'turn', 'MORI-24');
    },
  },
};
