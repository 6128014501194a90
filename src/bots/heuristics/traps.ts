// What Ambassadors and Terror tokens do to whoever enters their stronghold.
import { AMBASSADORS, type AmbassadorId, type AreaId, size, TERROR, type TerrorId } from '../../rules/reference';
import { wantsAlly } from './alliances';
import { type Mind, sumOf } from './mind';

export interface Peril {
  cost: number;
  /** The chance that the forces there are destroyed. */
  doom: number;
}

/** What each Ambassador brings its owner at the entrant's expense. */
const BOONS: Record<AmbassadorId, number> = {
  'atreides-ambassador': 1.5,
  'bene-gesserit-ambassador': 2.5,
  'choam-ambassador': 0.7,
  'ecaz-ambassador': 2,
  'emperor-ambassador': 2,
  'fremen-ambassador': 1.5,
  'guild-ambassador': 2.5,
  'harkonnen-ambassador': 1,
  'ixian-ambassador': 0.4,
  'richese-ambassador': 0.5,
  'tleilaxu-ambassador': 1.5,
};
/** These can put forces in one more stronghold. */
const MUSTERS: readonly AmbassadorId[] = ['bene-gesserit-ambassador', 'fremen-ambassador', 'guild-ambassador'];
/** What that costs, by the number of strongholds that the owner's side lacks. */
const MUSTER_COSTS = [8, 12, 6, 2];
/** Moritani keeps Atomics for an army of about this size, and lays it last. */
const WORTH_ATOMICS = 6;
const ATOMICS_WEIGHT = 0.4;

/** Whether the Ecaz Ambassador stands ready to offer an alliance. */
export function ecazIsCourting(mind: Mind): boolean {
  const { pieces, factions } = mind.view;
  const posted = Object.values(pieces.ambassadors?.placed ?? {}).includes('ecaz-ambassador');
  return posted && factions.length > 2 && mind.faction('ecaz').ally === null;
}

function ambassadorCost(mind: Mind, area: AreaId): number {
  const id = mind.view.pieces.ambassadors?.placed[area];
  if (!id || mind.isFriend('ecaz') || AMBASSADORS[id].pictures === mind.seat) return 0;
  if (id === 'ecaz-ambassador' && ecazIsCourting(mind) && !mind.me.ally && wantsAlly(mind, 'ecaz')) return 0;
  const muster = MUSTERS.includes(id) ? (MUSTER_COSTS[Math.max(0, mind.shortOfVictory('ecaz'))] ?? 0) : 0;
  return BOONS[id] + muster;
}

function terrorCost(mind: Mind, token: TerrorId, spice: number): number {
  const costs: Record<TerrorId, number> = {
    assassination: 4,
    atomics: 0,
    extortion: 1.5,
    robbery: 0.5 * spice,
    sabotage: mind.hand.length > 0 ? 3 : 0,
    'sneak-attack': 4,
  };
  return costs[token];
}

export function isTrapped({ view: { pieces } }: Mind, area: AreaId): boolean {
  return pieces.ambassadors?.placed[area] !== undefined || !!pieces.terror?.placed.some((each) => each.area === area);
}

/** What the bot risks by raising its forces in an area to `count`, if that leaves it so much spice. */
export function perilOf(mind: Mind, area: AreaId, count: number, spice: number): Peril {
  const present = sumOf(mind.stacksIn(area), (stack) => (stack.faction === mind.seat ? size(stack) : 0));
  if (count <= present) return { cost: 0, doom: 0 };
  const cost = ambassadorCost(mind, area);
  const { terror } = mind.view.pieces;
  if (!terror?.placed.some((each) => each.area === area) || mind.isFriend('moritani')) return { cost, doom: 0 };
  const unseen = (Object.keys(TERROR) as TerrorId[]).filter((token) => !terror.revealed.includes(token));
  const weight = (token: TerrorId): number => (token === 'atomics' ? ATOMICS_WEIGHT : 1);
  const chance = (token: TerrorId): number => (unseen.includes(token) ? weight(token) / sumOf(unseen, weight) : 0);
  const sheltered = mind.stacksIn(area).some(({ faction }) => mind.sideOf('moritani').includes(faction));
  return {
    cost: cost + sumOf(unseen, (token) => chance(token) * terrorCost(mind, token, spice)),
    doom: sheltered ? 0 : chance('atomics') * Math.min(1, count / WORTH_ATOMICS) ** 2,
  };
}
