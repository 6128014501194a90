// Chooses an ally by the bot's odds of winning beside it.
import type { FactionId } from '../../rules/reference';
import { brink } from '../heuristics/alliances';
import { type Mind, remembered, sumOf } from '../heuristics/mind';
import { courtship } from '../strategy/courtship';
import { Judge } from './judge';
import { MODEL } from './model';
import { Sketch } from './sketch';
import { enter, imagineWorld } from './worlds';

const WORLDS = 6;
/** The model is fitted to games that went on, so it has never seen a side that holds enough to win. */
const ON_THE_BRINK = 1.8;

/** Other alliances stand, and those who are left alone pair off. */
function alliesIf({ view, seat }: Mind, partner: FactionId): Map<FactionId, FactionId> {
  const allies = new Map<FactionId, FactionId>();
  const join = (one: FactionId, other: FactionId | null | undefined): void => {
    if (other && !allies.has(one) && !allies.has(other)) allies.set(one, other).set(other, one);
  };
  join(seat, partner);
  for (const { id, ally } of view.factions) join(id, ally);
  for (const { id } of view.factions)
    join(id, view.factions.find((each) => each.id !== id && !allies.has(each.id))?.id);
  return allies;
}

const oddsBeside = remembered((mind, partner: FactionId): number => {
  const allies = alliesIf(mind, partner);
  const factions = mind.view.factions.map((each) => ({ ...each, ally: allies.get(each.id) ?? null }));
  const sketch = new Sketch(mind.supposing({ factions }));
  const judge = new Judge(sketch, MODEL, true);
  const shares = Array.from({ length: WORLDS }, () => {
    enter(sketch, imagineWorld(sketch, judge));
    return judge.share(sketch.me);
  });
  const chance = (2 * sumOf(shares, (share) => share)) / WORLDS;
  return (chance / (1 - chance)) * (brink(mind, mind.seat, partner) === 1 ? ON_THE_BRINK : 1);
});

export const judgedCourtship = courtship({ odds: oddsBeside, roving: true, parting: 3 });
