// What a Discovery card adds to its blow.
import { pick } from '../../../engine';
import { placesOf } from '../../board/location';
import { destroy, stacksIn } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { loseSpice } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { DISCOVERY_CARDS, DISCOVERY_TYPES, type DiscoveryCard } from './catalog';
import { discoveryName, drawnTokens, supplyOf, tokensOnBoard } from './tokens';

function placeToken(t: Table, { tokenAt: at, type }: DiscoveryCard): void {
  const { name, seenBy } = DISCOVERY_TYPES[type];
  const supply = supplyOf(t, type);
  if (tokensOnBoard(t).some((each) => each.at === at))
    return t.log(`${say.place(at)} already held a Discovery token, so no other came.`, { rule: 'DISC-7' });
  if (supply.length === 0) return t.log(`No ${name} token was left to place.`, { rule: 'DISC-7' });
  // Nobody sees the supply, so drawing from it now is the same as having shuffled it (DISC-1).
  const token = pick(t.draw('discoveries'), supply);
  t.state.memory.discoveries = [...drawnTokens(t), { token, at }];
  t.log(`A ${name} token was put face down in ${say.place(at)}.`, { rule: 'DISC-6' });
  if (t.factions.includes(seenBy))
    t.tell([seenBy], `${say.faction(seenBy)} saw that it is ${discoveryName(token)}.`, { rule: 'DISC-16' });
}

export const discoveryBlows: Plugin = {
  on: {
    *spiceBlowing(t, { card }) {
      const area = DISCOVERY_CARDS[card]?.territory;
      if (!area) return;
      t.log(`A Discovery blow tore open ${say.area(area)}.`, { rule: 'DISC-3' });
      loseSpice(t, placesOf(area), 'to the blow', 'DISC-3');
      yield* destroy(t, 'card', stacksIn(t, area), 'to the blow', 'DISC-3');
    },
    spiceBlown(t, { card }) {
      const discovery = DISCOVERY_CARDS[card];
      if (discovery) placeToken(t, discovery);
    },
  },
};
