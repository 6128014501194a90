import { FACTION_INFO, isPlace, locationName, place, type PlaceId, placeName, say } from '../../rules/reference';
import { describeNoField, makeUp } from '../text/forces';
import { tokenName } from '../text/tokens';
import type { BoardProps, BoardStack } from './types';

function describeStack(stack: BoardStack): string {
  const { faction, normal, elite, advisors } = stack;
  const { name, forceKinds } = FACTION_INFO[faction];
  if (stack.noField) {
    const token = describeNoField(stack.noFieldValue);
    return normal > 1 ? `${say.count(normal - 1, `${name} force`)} and ${token}` : `${token} of ${name}`;
  }
  const kinds = forceKinds ? makeUp(faction, stack) : elite > 0 ? ` (${elite} starred)` : '';
  return (
    say.count(normal + elite, `${faction === 'ixians' ? 'Ixian' : name} ${advisors ? 'advisor' : 'force'}`) + kinds
  );
}

/** A place's accessible name: all that the map shows there. */
export function describePlace(id: PlaceId, board: BoardProps): string {
  const { stacks, spice, storm, worm, greatMaker, battles, annexes = [], markers = [] } = board;
  const annex = annexes.find((each) => each.id === id);
  const ground = annex?.pointsAt ?? id;
  const sector = isPlace(ground) ? place(ground).sector : 0;
  const area = isPlace(id) ? place(id).territory : id;
  return [
    locationName(id),
    annex && `${annex.site ? 'inside' : 'pointing at'} ${placeName(annex.pointsAt)}`,
    ...stacks.filter((each) => each.place === id && each.normal + each.elite > 0).map(describeStack),
    spice[id] && `${spice[id]} spice`,
    ...markers.filter((each) => each.place === id).map(({ token }) => tokenName(token)),
    ...annexes.filter((each) => each.pointsAt === id).map((each) => `the way into the ${locationName(each.id)}`),
    sector > 0 && sector === storm && 'in the storm’s sector',
    worm === area && (greatMaker ? 'the Great Maker' : 'worm'),
    battles?.includes(area) && 'battle',
  ]
    .filter(Boolean)
    .join(', ');
}
