import { pick } from '../../engine/random';
import { areaOf, CITIES, type Counts, type CountsField, isLeader, leader } from '../../rules/reference';
import { fieldOf, offered, type Policy } from './answering';
import { bestOf } from './mind';

/** Few games are won by strongholds in the first turns, and a last-turn win is seldom by strongholds. */
export const prediction: Policy = (mind, prompt) => {
  const last = fieldOf(prompt, 'amount', 'turn')?.max ?? 1;
  return { faction: pick(mind.draw, offered(prompt, 'faction')), turn: Math.min(last, 3 + mind.draw(5)) };
};

/** Three cards match it, but a Cheap Hero seldom leads a battle that matters. */
const HERO_TRAITOR_WORTH = 2.5;

/** An enemy's best leader. Failing that, the bot's own best, who can then never be turned. */
export const keepTraitor: Policy = (mind, prompt) => {
  const kept = bestOf(offered(prompt, 'leader'), (id) =>
    isLeader(id) ? leader(id).strength - (leader(id).faction === mind.seat ? 10 : 0) : HERO_TRAITOR_WORTH,
  );
  return kept ? { leader: kept } : undefined;
};

function placed(field: CountsField, shares: Record<string, number>): Counts {
  const counts: Counts = {};
  let left = field.max;
  for (const [place, share] of Object.entries(shares)) {
    const id = field.groups.find((group) => group.id.startsWith(`${place}/`))?.id;
    if (id && left > 0) left -= counts[id] = Math.min(left, share);
  }
  return counts;
}

/** A garrison for Sietch Tabr, which reserves can reach, and a party within a march of Habbanya Sietch. */
export const placeForces: Policy = (_mind, prompt) => {
  const starred = '1';
  const [forces, elites] = ['forces', 'elites'].map((key) => fieldOf(prompt, 'counts', key, { starred }));
  if (!forces || !elites) return undefined;
  const shares = { 'false-wall-west:17': 4, 'sietch-tabr:14': Infinity };
  return { starred, forces: placed(forces, shares), elites: placed(elites, shares) };
};

/** An empty stronghold is the bot's at once. Otherwise the advisor waits in a city. */
export const placeAdvisor: Policy = (mind, prompt) => {
  const places = offered(prompt, 'to').filter((place) => mind.view.strongholds.includes(areaOf(place)));
  const to = bestOf(
    places,
    (place) => 2 * Number(mind.stacksIn(areaOf(place)).length === 0) + Number(CITIES.includes(areaOf(place))),
  );
  return to ? { to } : undefined;
};
