import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  areaName,
  areaOf,
  DISCOVERIES,
  isStronghold,
  place,
  type PlaceId,
  placeName,
  say,
  type Stack,
  type Terrain,
  territory,
  type View,
} from '../../rules/reference';
import { placeShape } from '../map/geometry';
import type { BoardAnnex } from '../map/types';
import { Sentence } from '../text';
import { describeNoField, makeUp } from '../text/forces';
import { textOf } from '../text/tokens';
import { IconButton } from '../ui';
import { annexesOf, tokensIn } from './board';
import { forceCount } from './facts';
import styles from './MapPanel.module.css';
import { TokenButton } from './TokenButton';
import tokens from './tokens.module.css';

const TERRAINS: Record<Terrain, string> = {
  sand: 'Sand',
  rock: 'Rock',
  stronghold: 'Stronghold',
  'polar-sink': 'Polar ice',
};

function stackText({ pieces }: View, stack: Stack): string {
  const { faction, advisors } = stack;
  if (stack.noField) {
    const beside = stack.normal > 1 ? `${say.count(stack.normal - 1, 'force')} and ` : '';
    return `${say.faction(faction)} ${beside}${describeNoField(pieces.noField?.value)}`;
  }
  return `${say.faction(faction)} ${say.count(forceCount(stack), advisors ? 'advisor' : 'force')}${makeUp(faction, stack)}`;
}

interface Description {
  traits: (string | false | undefined)[];
  contents: string[];
  warnings: (string | false)[];
}

function describeTerritory(view: View, at: PlaceId): Description {
  const { id, terrain, places, sectors, stormShelter, spiceBlow } = territory(place(at).territory);
  const where = (each: PlaceId): string => (places.length > 1 ? ` in sector ${place(each).sector}` : '');
  const sheltered = stormShelter === 'always' || (stormShelter === 'shield-wall' && !view.shieldWallDestroyed);
  const entered = annexesOf(view).filter(({ pointsAt }) => places.includes(pointsAt));
  return {
    traits: [
      TERRAINS[terrain],
      place(at).sector > 0 && `sector ${place(at).sector}`,
      sheltered ? 'sheltered from the storm' : 'open to the storm',
      spiceBlow && `${spiceBlow.amount} spice can blow in sector ${spiceBlow.sector}`,
    ],
    contents: [
      ...view.stacks
        .filter((each) => places.includes(each.place))
        .map((each) => stackText(view, each) + where(each.place)),
      ...places.flatMap((each) => (view.spice[each] ? [`${say.spice(view.spice[each])}${where(each)}`] : [])),
      ...entered.map((annex) => `The way into the ${say.area(annex.id)}${where(annex.pointsAt)}`),
    ],
    warnings: [
      view.turn > 0 && sectors.includes(view.storm.sector) && `The storm is over sector ${view.storm.sector}.`,
      view.pieces.greatMaker?.territory === id
        ? 'The Great Maker is here.'
        : view.worms.includes(id) && 'A worm is here.',
      view.spicePiles.some((each) => each.wormTerritory === id) && 'The next worm would surface here.',
    ],
  };
}

function describeAnnex(view: View, { id, pointsAt, site }: BoardAnnex): Description {
  return {
    traits: [
      isStronghold(id) ? TERRAINS.stronghold : 'Location',
      `${site ? 'inside' : 'points at'} ${placeName(pointsAt)}`,
      'safe from storm and worm',
    ],
    contents: view.stacks.filter((each) => each.place === id).map((each) => stackText(view, each)),
    warnings: [place(pointsAt).sector === view.storm.sector && 'The storm is over its sector.'],
  };
}

/** What lies in the territory that was touched. */
export function PlaceCard({ view, at, onClose }: { view: View; at: PlaceId; onClose: () => void }): ReactElement {
  const annex = annexesOf(view).find(({ id }) => id === at);
  const { traits, contents, warnings: own } = annex ? describeAnnex(view, annex) : describeTerritory(view, at);
  const battle = view.conflicts.includes(areaOf(at)) && 'As things stand, there is a battle here.';
  const warnings = [...own, battle].filter(Boolean);
  return (
    <div
      className={styles.place}
      role="status"
      data-above={placeShape(annex?.pointsAt ?? at).anchor[1] > 0 || undefined}
    >
      <div>
        <h2>{areaName(areaOf(at))}</h2>
        <small>{traits.filter(Boolean).join(' · ')}</small>
        {annex?.site && <p>{DISCOVERIES[annex.site].text}</p>}
        {(contents.length > 0 ? contents : ['No forces and no spice.']).map((text) => (
          <p key={text}>
            <Sentence text={text} />
          </p>
        ))}
        <div className={tokens.tokens}>
          {tokensIn(view, areaOf(at)).map(({ token }, index) => (
            <TokenButton key={index} token={token} note={textOf(token).sort} />
          ))}
        </div>
        {warnings.length > 0 && <em>{warnings.join(' ')}</em>}
      </div>
      <IconButton label="Close" onClick={onClose}>
        <X />
      </IconButton>
    </div>
  );
}
