import { FACTION_INFO, isPlace, locationName, place, type PlaceId, placeName, say } from '../../rules/reference';
import { makeUp } from '../text/forces';
import type { BoardProps, BoardStack } from './types';

function describeStack(stack: BoardStack): string {
  const { faction, normal, elite, advisors } = stack;
  const { name, forceKinds } = FACTION_INFO[faction];
  const kinds = forceKinds ? makeUp(faction, stack) : elite > 0 ? ` (${elite} starred)` : '';
  return (
    say.count(normal + elite, `${faction === 'ixians' ? 'Ixian' : name} ${advisors ? 'advisor' : 'force'}`) + kinds
  );
}

/** A place's accessible name: all that the map shows there. */
export function describePlace(id: PlaceId, { stacks, spice, storm, worm, battles, mobile }: BoardProps): string {
  const pointsAt = id === mobile?.id ? mobile.pointsAt : undefined;
  const ground = pointsAt ?? id;
  const sector = isPlace(ground) ? place(ground).sector : 0;
  const area = isPlace(id) ? place(id).territory : id;
  return [
    locationName(id),
    pointsAt && `pointing at ${placeName(pointsAt)}`,
    ...stacks.filter((each) => each.place === id && each.normal + each.elite > 0).map(describeStack),
    spice[id] && `${spice[id]} spice`,
    id === mobile?.pointsAt && `the way into the ${locationName(mobile.id)}`,
    sector > 0 && sector === storm && 'in the storm’s sector',
    worm === area && 'worm',
    battles?.includes(area) && 'battle',
  ]
    .filter(Boolean)
    .join(', ');
}
