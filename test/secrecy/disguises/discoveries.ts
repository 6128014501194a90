import { type Draw, pick } from '../../../src/engine';
import { DISCOVERIES, DISCOVERY_IDS, DISCOVERY_TYPES, type FactionId } from '../../../src/rules';
import type { State } from '../../../src/rules/table/state';

/** Exchanges each token whose face the observer has not seen for one from its supply. */
export default function disguise({ memory: { discoveries = [] } }: State, observer: FactionId | null, draw: Draw) {
  for (const discovery of discoveries) {
    const { type } = DISCOVERIES[discovery.token];
    const seers = [DISCOVERY_TYPES[type].seenBy, ...(discovery.shownTo ?? [])];
    if (discovery.found || (observer && seers.includes(observer))) continue;
    const supply = DISCOVERY_IDS.filter(
      (id) => DISCOVERIES[id].type === type && discoveries.every(({ token }) => token !== id),
    );
    if (supply.length > 0) discovery.token = pick(draw, supply);
  }
}
