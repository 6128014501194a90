// Recruits, and the choice that Harass & Withdraw brings. The two battle cards are weighed with the rest of a plan.
import { FACTION_INFO, type FactionView, size } from '../../../rules/reference';
import { offered, type Policy } from '../answering';
import { bestOf, sumOf } from '../mind';
import { forcesWorth } from '../worth';
import type { Repertoire } from './repertoire';

const USUAL_LIMIT = 3;
const RAISED_LIMIT = 7;

/** How many more forces a faction would bring back, a bought one counting half. */
function recruited({ id, tanks }: FactionView, spice: number): number {
  const free = FACTION_INFO[id].freeRevivals;
  const more = (from: number, to: number): number => Math.max(0, Math.min(to, size(tanks)) - from);
  return more(free, 2 * free) + Math.min(more(Math.max(USUAL_LIMIT, 2 * free), RAISED_LIMIT), spice / 4) / 2;
}

/** Plays it when its own side gains clearly more than the average rival. */
const recruits: Policy = (mind) => {
  const own = sumOf(mind.sideOf(mind.seat), (id) => recruited(mind.faction(id), id === mind.seat ? mind.spice : 0));
  const rivals = sumOf(mind.enemies, (enemy) => recruited(enemy, 4)) / Math.max(1, mind.enemies.length);
  return own - rivals >= (mind.me.handSize >= mind.me.handLimit ? 0.5 : 1.5) ? {} : undefined;
};

const pickDialed: Policy = (mind, prompt) => {
  const dialed = bestOf(offered(prompt, 'dialed'), (id) => {
    const [normal = 0, elite = 0] = id.split('+').map(Number);
    return -forcesWorth(mind, { normal, elite });
  });
  return dialed ? { dialed } : undefined;
};

export const ecazCards: Repertoire = {
  policies: { 'pick-dialed': pickDialed },
  initiatives: [['recruits', recruits]],
};
