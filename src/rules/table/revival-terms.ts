// What the Revival phase allows a faction, what it costs, and the chance that others get to stop it.
import type { Flow } from '../../engine';
import type { FactionId } from '../ids';
import { size } from './forces';
import type { Use } from './hooks';
import type { Declaration, LeaderOffer, RevivalTerms } from './revival-hooks';
import { isCancelled } from './karama';
import { freelyRevivable, revivableForces, revivables, REVIVAL_LIMIT, revivalRates } from './revivals';
import type { Forces } from './state';
import type { Table } from './table';
import { offerReactions } from './windows';

/** The terms that follow from its number of free revivals alone. */
export function usualTerms(t: Table, faction: FactionId): RevivalTerms {
  const free = t.query('freeRevivals', { faction }, t.sheet(faction).freeRevivals);
  return { limit: Math.max(REVIVAL_LIMIT, free), free, mayBuy: true, lingers: false };
}

export function revivalTerms(t: Table, faction: FactionId): RevivalTerms {
  const terms = t.query('revivalTerms', { faction }, usualTerms(t, faction));
  return terms.noneFree ? { ...terms, free: 0 } : terms;
}

/** The terms, less what the faction has used this turn and cut to what lies in its Tanks. */
export function termsLeft(t: Table, faction: FactionId): RevivalTerms {
  const terms = revivalTerms(t, faction);
  const { forces: used, neverFree = 0 } = t.of(faction).revived;
  const allowed = terms.mayBuy || terms.soldToAll ? terms.limit : Math.min(terms.limit, terms.free);
  const limit = terms.barred ? 0 : Math.max(0, Math.min(allowed - used, size(revivableForces(t, faction))));
  const free = Math.min(terms.free - used + neverFree, limit, size(freelyRevivable(t, faction)));
  return { ...terms, limit, free: Math.max(0, free) };
}

function half(price: number): number {
  return Math.ceil(price / 2);
}

export function forcePrices(t: Table, faction: FactionId, terms?: RevivalTerms): Forces {
  return terms?.rate ? { normal: terms.rate.price, elite: terms.rate.price } : revivalRates(t, faction).prices;
}

/** Those of the forces that `free` revivals cover: elites first, which never cost less. */
export function freeAmong(t: Table, faction: FactionId, forces: Forces, free: number): Forces {
  const elite = revivalRates(t, faction).elitesNeverFree ? 0 : Math.min(forces.elite, free);
  return { normal: Math.min(forces.normal, free - elite), elite };
}

/** What these forces cost before any discount, under its own `terms` or for whoever else pays. */
export function listPrice(t: Table, faction: FactionId, { normal, elite }: Forces, terms?: RevivalTerms): number {
  const prices = forcePrices(t, faction, terms);
  const free = terms?.free ?? 0;
  const covered = freeAmong(t, faction, { normal, elite }, free);
  return (elite - covered.elite) * prices.elite + (normal - covered.normal) * prices.normal;
}

/** A discount halves the total of the whole turn, so that reviving in steps changes nothing (TLX-27). */
export function forcesPrice(t: Table, faction: FactionId, terms: RevivalTerms, forces: Forces): number {
  const price = listPrice(t, faction, forces, terms);
  const before = t.of(faction).revived.listPrice ?? 0;
  return terms.halvedBy ? half(before + price) - half(before) : price;
}

/** The advantages without which these forces could not be revived at their price. */
export function forcesUses(t: Table, faction: FactionId, terms: RevivalTerms, forces: Forces): Use[] {
  const count = size(forces);
  const buys = count > size(freeAmong(t, faction, forces, terms.free));
  const beyond = count > 0 && t.of(faction).revived.forces + count > (terms.usualLimit ?? REVIVAL_LIMIT);
  const cheaper = buys ? [terms.rate?.by, terms.halvedBy] : [];
  return [beyond && terms.raisedBy, ...cheaper].flatMap((use) => use || []);
}

/** Every leader that the faction might look for in this phase, at the price that it would pay. */
export function leaderOffers(t: Table, faction: FactionId, { barred, halvedBy }: RevivalTerms): LeaderOffer[] {
  const usual = revivables(t, faction).map((each): LeaderOffer => {
    if (t.of(faction).revived.leader) return { ...each, uses: [], waits: 'You have revived a leader this turn.' };
    return {
      ...each,
      uses: [],
      ...(!each.due && { waits: 'It must wait until your other leaders have died as often.' }),
    };
  });
  return t.query('leaderOffers', { faction }, usual).map((each) => {
    if (barred) return { ...each, barred };
    if (!halvedBy || each.firm || half(each.price) === each.price) return each;
    return { ...each, price: half(each.price), uses: [...each.uses, halvedBy] };
  });
}

/** Holds up a revival for one reaction window, and says whether it may go ahead (KARAMA-5). */
export function* declareRevival(t: Table, declared: Declaration, needs: readonly Use[], title: string): Flow<boolean> {
  const { faction } = declared;
  const free = declared.free && !declared.extra;
  const uses = [...needs, ...t.query('revivalProfits', declared, [])];
  const stopped = (): boolean => {
    const { barred, noneFree = false } = revivalTerms(t, faction);
    return barred !== undefined || (free && noneFree) || needs.some((use) => isCancelled(t, use.advantage, use.about));
  };
  yield* offerReactions(t, { at: 'revival', faction, free, uses }, () => title, 'KARAMA-2', stopped);
  return !stopped();
}
