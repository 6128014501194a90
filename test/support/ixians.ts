import { branchOf, openValues, type Scenario } from '../../src/rules';
import { type Play, play } from './play';

export const HMS = 'mobile-stronghold:hidden-mobile-stronghold';

/** A game in which the Hidden Mobile Stronghold already points at this place. */
export function pointing(at: string, described: Scenario) {
  return play({ ...described, memory: { strongholdAt: at } });
}

export function pointsAt(game: Play) {
  return game.view(null).pieces.mobileStronghold!.pointsAt;
}

/** The Ixian forces in a place, a territory, `reserves` or `tanks`, as [cyborgs, suboids]. */
export function kinds(game: Play, where: string) {
  const groups = where === 'reserves' || where === 'tanks' ? [game.of('ixians')[where]] : game.stacks('ixians', where);
  return (['elite', 'normal'] as const).map((type) => groups.reduce((sum, each) => sum + each[type], 0));
}

/** The fields that a prompt goes on to ask once these values are chosen, each for the first field of the last. */
export function fieldsAfter(game: Play, seat, kind: string, ...values: string[]) {
  let { fields } = game.offered(seat, kind)!;
  for (const value of values) fields = branchOf(fields[0]!, value)?.fields ?? [];
  return fields;
}

/** The legal values of the first of those fields. */
export function valuesAfter(game: Play, seat, kind: string, ...values: string[]) {
  return openValues(fieldsAfter(game, seat, kind, ...values)[0]!);
}
