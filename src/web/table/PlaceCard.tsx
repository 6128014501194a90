import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  FACTION_INFO,
  place,
  type PlaceId,
  say,
  type Stack,
  type Terrain,
  territory,
  type View,
} from '../../rules/reference';
import { placeShape } from '../map/geometry';
import { Sentence } from '../text';
import { IconButton } from '../ui';
import { forceCount } from './facts';
import styles from './MapPanel.module.css';

const TERRAINS: Record<Terrain, string> = {
  sand: 'Sand',
  rock: 'Rock',
  stronghold: 'Stronghold',
  'polar-sink': 'Polar ice',
};

function stackText(stack: Stack): string {
  const { faction, elite, advisors } = stack;
  const starred = elite > 0 ? `, of which ${elite} ${FACTION_INFO[faction].eliteName ?? 'starred'}` : '';
  return `${say.faction(faction)} ${say.count(forceCount(stack), advisors ? 'advisor' : 'force')}${starred}`;
}

/** What lies in the territory that was touched. */
export function PlaceCard({ view, at, onClose }: { view: View; at: PlaceId; onClose: () => void }): ReactElement {
  const { id, name, terrain, places, sectors, stormShelter, spiceBlow } = territory(place(at).territory);
  const where = (each: PlaceId): string => (places.length > 1 ? ` in sector ${place(each).sector}` : '');
  const sheltered = stormShelter === 'always' || (stormShelter === 'shield-wall' && !view.shieldWallDestroyed);
  const traits = [
    TERRAINS[terrain],
    place(at).sector > 0 && `sector ${place(at).sector}`,
    sheltered ? 'sheltered from the storm' : 'open to the storm',
    spiceBlow && `${spiceBlow.amount} spice can blow in sector ${spiceBlow.sector}`,
  ];
  const contents = [
    ...view.stacks.filter((each) => places.includes(each.place)).map((each) => stackText(each) + where(each.place)),
    ...places.flatMap((each) => (view.spice[each] ? [`${say.spice(view.spice[each])}${where(each)}`] : [])),
  ];
  const warnings = [
    view.turn > 0 && sectors.includes(view.storm.sector) && `The storm is over sector ${view.storm.sector}.`,
    view.worms.includes(id) && 'A worm is here.',
    view.spicePiles.some((each) => each.wormTerritory === id) && 'The next worm would surface here.',
    view.conflicts.includes(id) && 'As things stand, there is a battle here.',
  ].filter(Boolean);
  return (
    <div className={styles.place} role="status" data-above={placeShape(at).anchor[1] > 0 || undefined}>
      <div>
        <h2>{name}</h2>
        <small>{traits.filter(Boolean).join(' · ')}</small>
        {(contents.length > 0 ? contents : ['No forces and no spice.']).map((text) => (
          <p key={text}>
            <Sentence text={text} />
          </p>
        ))}
        {warnings.length > 0 && <em>{warnings.join(' ')}</em>}
      </div>
      <IconButton label="Close" onClick={onClose}>
        <X />
      </IconButton>
    </div>
  );
}
