import { pick, textOf } from '../../../../engine';
import { salvage } from '../../../factions/moritani/played-cards';
import { placedTerror, returnTerror, terrorIn } from '../../../factions/moritani/tokens';
import { choice } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { distinct } from '../../../table/lists';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { freeEffect, holds, mightHold, offerTo, type Play, playNexusCard } from '../playing';

function removingTerror(t: Table): Play | null {
  const areas = distinct(placedTerror(t).map(({ area }) => area)).sort();
  if (areas.length === 0) return null;
  const options = areas.map((id) => ({ id, label: say.area(id) }));
  return {
    fields: [choice('territory', 'Territory', options, { of: 'territory' })],
    run(answer) {
      const area = textOf(answer, 'territory');
      // Tokens in one pile look alike to the holder.
      returnTerror(t, pick(t.draw('betrayal'), terrorIn(t, area)));
      t.log(`A Terror token in ${say.area(area)} went back to the supply, unseen.`, { rule: 'NEXUS-81' });
    },
  };
}

const moments: Plugin = {
  on: {
    loserDiscarding(t, loser) {
      if (mightHold(t, loser.faction, 'keep-card')) loser.waits = true;
    },
    *loserKeeping(t, loser) {
      if (loser.keepable.length === 0) return;
      yield* offerTo(
        t,
        loser.faction,
        'keep-card',
        `${say.faction(loser.faction)} are about to discard their played cards`,
        {
          run: () => salvage(t, loser, [], 'NEXUS-85'),
        },
      );
    },
  },
  modify: {
    terrorLicence(t, { faction }, licence) {
      if (!mightHold(t, faction, 'terror-anywhere')) return licence;
      const held = holds(t, faction, 'terror-anywhere');
      return {
        label: 'Place a token anywhere, by Nexus card',
        held,
        spend: () => playNexusCard(t, faction, 'terror-anywhere'),
      };
    },
  },
};

export const moritaniCard: Plugin[] = [freeEffect('remove-terror', removingTerror), moments];
