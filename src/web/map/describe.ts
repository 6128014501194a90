import { placeName, type Place } from '../../rules/board/board';
import { FACTION_NAMES } from '../../rules/ids';
import type { BoardProps, BoardStack } from './types';

function describeStack({ faction, normal, elite, advisors }: BoardStack): string {
  const total = normal + elite;
  const noun = `${advisors ? 'advisor' : 'force'}${total === 1 ? '' : 's'}`;
  return `${total} ${FACTION_NAMES[faction]} ${noun}${elite > 0 ? ` (${elite} starred)` : ''}`;
}

/** A place's accessible name: all that the map shows there. */
export function describePlace(
  { id, sector, territory }: Place,
  { stacks, spice, storm, worm, battles }: Pick<BoardProps, 'stacks' | 'spice' | 'storm' | 'worm' | 'battles'>,
): string {
  return [
    placeName(id),
    ...stacks.filter((each) => each.place === id && each.normal + each.elite > 0).map(describeStack),
    spice[id] && `${spice[id]} spice`,
    sector > 0 && sector === storm && 'in the storm’s sector',
    worm === territory && 'worm',
    battles?.includes(territory) && 'battle',
  ]
    .filter(Boolean)
    .join(', ');
}
