// Who may be holding which Traitor cards.
import { type FactionId, isLeader, leader, type LeaderId, possibleTraitors } from '../../rules/reference';
import { type Mind, remembered, sumOf } from '../heuristics/mind';

/** The cards dealt beside the one that is kept. */
const PASSED_OVER = 3;
/** How often a player keeps a card for reasons of its own, and how often it lets a traitor go uncalled. */
const WHIM = 0.03;
const MERCY = 0.02;

function appeal(id: LeaderId, holder: FactionId): number {
  return !isLeader(id) ? 2.5 : leader(id).faction === holder ? -1 : leader(id).strength;
}

/** The chance of each card. Whoever keeps one of four keeps the strongest leader of another faction. */
const chancesOf = remembered((mind, holder: FactionId): Map<LeaderId, number> => {
  const { inPlay, held } = mind.view.tracker.traitors;
  const { count = 0, known = [], spared = [] } = held[holder] ?? {};
  const appeals = inPlay.map((id) => appeal(id, holder));
  const weightOf = (id: LeaderId): number => {
    const own = appeal(id, holder);
    const outranks = sumOf(appeals, (other) => (Math.sign(own - other) + 1) / 2) / appeals.length;
    const kept = count > 1 ? 1 : WHIM + outranks ** PASSED_OVER;
    return spared.some((each) => each.leader === id) ? MERCY * kept : kept;
  };
  const weights = possibleTraitors(mind.view, holder).map((id) => [id, weightOf(id)] as const);
  const scale = (count - known.length) / sumOf(weights, ([, weight]) => weight);
  return new Map([
    ...weights.map(([id, weight]) => [id, Math.min(1, scale * weight)] as const),
    ...known.map((id) => [id, 1] as const),
  ]);
});

export function notedTraitorRisk(mind: Mind, id: LeaderId, enemy: FactionId): number {
  if (id === mind.view.pieces.loyalLeader) return 0;
  const callers = mind.sideOf(enemy).filter((each) => (each === enemy && each !== 'tleilaxu') || each === 'harkonnen');
  return Math.min(
    1,
    sumOf(callers, (each) => chancesOf(mind, each).get(id) ?? 0),
  );
}

/** The chance that this leader would win only to be revealed as a Face Dancer. */
export function dancerRisk(mind: Mind, id: LeaderId): number {
  if (!mind.enemies.some((each) => each.id === 'tleilaxu')) return 0;
  const spent = mind.view.pieces.faceDancers?.some((each) => each.revealed && each.leader === id);
  return spent ? 0 : (chancesOf(mind, 'tleilaxu').get(id) ?? 0);
}
