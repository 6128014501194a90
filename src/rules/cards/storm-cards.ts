import { numberOf } from '../../engine';
import { type PlaceId, SHIELD_WALL } from '../board/board';
import { areaOf } from '../board/location';
import { routesFrom } from '../board/routes';
import type { FactionId } from '../ids';
import { amountField } from '../table/asking';
import { destroy, stacksIn, stacksOf } from '../table/forces';
import { playCard, removeFromGame } from '../table/hands';
import type { Plugin, Reaction } from '../table/hooks';
import { adjacency } from '../table/locations';
import { inStorm } from '../table/occupancy';
import type { Table } from '../table/table';
import { say } from '../text';

declare module '../table/state' {
  interface Memory {
    /** The turn in which Weather Control last set the storm's distance. */
    weatherControlled?: number;
  }
}

function weatherControl(t: Table, faction: FactionId): Reaction {
  return {
    id: 'weather-control',
    label: 'Play Weather Control',
    cards: ['weather-control'],
    fields: [amountField('distance', 'Sectors', 0, 10)],
    run(card, answer) {
      t.state.storm.distance = numberOf(answer, 'distance');
      t.state.memory.weatherControlled = t.state.turn;
      return playCard(t, faction, card, `to move the storm ${say.count(t.state.storm.distance, 'sector')}`, 'CARD-18');
    },
  };
}

/** CARD-20. The storm may cover the force or the Wall, but not the way between them. */
function reachesWall(t: Table, start: PlaceId): boolean {
  const onWall = (place: PlaceId): boolean => areaOf(place) === SHIELD_WALL;
  const enter = (place: PlaceId): boolean => onWall(place) || (areaOf(place) === areaOf(start) && !inStorm(t, place));
  return [...routesFrom(start, 1, { enter, neighbours: adjacency(t) }).keys()].some(onWall);
}

function familyAtomics(t: Table, faction: FactionId): Reaction[] {
  if (
    t.state.shieldWallDestroyed ||
    !stacksOf(t, faction).some((stack) => !stack.advisors && reachesWall(t, stack.place))
  )
    return [];
  return [
    {
      id: 'family-atomics',
      label: 'Play Family Atomics',
      hint: 'Destroys all forces on the Shield Wall, and opens Arrakeen, Carthag and the Imperial Basin to the storm.',
      cards: ['family-atomics'],
      run(card) {
        t.log(`${say.faction(faction)} played ${say.card(card)} and destroyed the ${say.area(SHIELD_WALL)}.`, {
          rule: 'CARD-22',
          cue: { type: 'card', faction, card },
        });
        removeFromGame(t, faction, card);
        t.state.shieldWallDestroyed = true;
        return destroy(t, 'card', stacksIn(t, SHIELD_WALL), 'in the blast', 'CARD-21');
      },
    },
  ];
}

export const stormCards: Plugin = {
  modify: {
    stormSetBy: (t, _query, usual) =>
      t.state.memory.weatherControlled === t.state.turn
        ? { name: say.card('weather-control'), rule: 'CARD-18' }
        : usual,
    reactions: (t, { faction, moment }, reactions) =>
      moment.at === 'storm' ? [...reactions, weatherControl(t, faction), ...familyAtomics(t, faction)] : reactions,
  },
};
