// What a faction has to keep its promises with (TRUTH-22), and what its bribes take of that.
import { bribesBarred, strangers } from '../../../actions/bribes';
import { isMade } from '../../../actions/terms';
import { areaOf, isWorld } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { charityFor } from '../../../phases/charity';
import { areAdvisors, combined, size } from '../../../table/forces';
import { karamaCards } from '../../../table/karama';
import { freeCards, isBeyondMeans, pledgeInUse, spendable, standingBid } from '../../../table/ledger';
import { removeOne, sum } from '../../../table/lists';
import { allyPledge } from '../../../table/spice';
import { FORCE_TYPES } from '../../../table/state';
import type { Table } from '../../../table/table';
import { isBefore } from '../occasions';
import type { Underway } from '../underway';
import { ghostIn, ghostOf, unopposed } from './ghost';
import { boundsOf, type Goal, goalsOf, type Purse, type Wish } from './goals';

/** Charity that it can still claim, with its own income as that phase opens. */
export function spiceToCome(t: Table, faction: FactionId): number {
  const { phase, stage, finished } = t.state;
  const ahead = isBefore(t, 'charity') || (phase === 'charity' && stage === 'start');
  if (!ahead)
    return phase === 'charity' && stage === 'claims' && !finished.includes(faction) ? charityFor(t, faction).amount : 0;
  const ghost = ghostIn(t, 'charity', 'start');
  if (t.advantages.get('charity-income')?.owner === faction)
    unopposed(ghost.emit('phaseStarted', { phase: 'charity' }));
  return ghost.of(faction).spice - t.of(faction).spice + charityFor(ghost, faction).amount;
}

/** The bribes in deals that it has agreed to, which fall due as soon as the others agree too. */
function offeredBribes(t: Table, faction: FactionId, to?: FactionId): number {
  const open = t.state.deals.filter((deal) => !isMade(deal) && deal.accepted.includes(faction));
  return sum(open.map(({ bribe }) => (bribe?.from === faction && (!to || bribe.to === to) ? bribe.amount : 0)));
}

/** What it has now, with its own unused pledge taken back and its highest bid paid for. */
export function purseOf(t: Table, faction: FactionId): Purse {
  const serving = karamaCards(t, faction);
  const karamas = freeCards(t, faction)
    .filter((card) => serving.includes(card))
    .sort((a, b) => serving.indexOf(a) - serving.indexOf(b));
  const bid = standingBid(t, faction);
  const refund = bid?.karama && !isBeyondMeans(bid) && removeOne(karamas, bid.karama) ? bid.own : 0;
  const spice = spendable(t, faction) + refund + t.of(faction).pledge - pledgeInUse(t, faction);
  return { spice: Math.max(0, spice - offeredBribes(t, faction)), karamas };
}

/** The bribes that it must pay, or null if the goals cannot be met (TRUTH-45, TRUTH-46). */
export function bribesDue(
  t: Table,
  faction: FactionId,
  goals: readonly Goal[],
): { wishes: Wish[]; total: number } | null {
  const due = { wishes: [] as Wish[], total: 0 };
  for (const to of t.others(faction)) {
    const { least, most } = boundsOf(goalsOf(goals, 'bribe').filter(({ condition }) => condition.faction === to));
    if (least + offeredBribes(t, faction, to) > most) return null;
    if (least === 0) continue;
    const courted = t.state.nexus?.offers.some((offer) => offer.from === faction && offer.to === to);
    if (courted || bribesBarred(t) || !strangers(t, faction).includes(to)) return null;
    due.wishes.push({ kind: 'promised-bribe', answer: { faction: to, amount: least } });
    due.total += least;
  }
  return due;
}

/** The table as it will be once its announced deed has succeeded (TRUTH-69). */
export function afterUnderway(t: Table, { faction, deed, paid, moved }: Underway): Table {
  const ghost = ghostOf(t);
  const [own, ally, go] = [ghost.of(faction), t.allyOf(faction), ghost.state.shipping?.go];
  if ('price' in deed && !paid) {
    const pledged = deed.kind === 'shipment' ? Math.min(deed.price, allyPledge(t, faction)) : 0;
    if (ally) ghost.of(ally).pledge -= pledged;
    own.spice = Math.max(0, own.spice - deed.price + pledged);
  }
  if (deed.kind === 'revival') {
    if (deed.leader) own.revived.leader = true;
    if (moved) return ghost;
    for (const type of FORCE_TYPES) {
      const count = Math.min(deed.forces[type], own.tanks[type]);
      own.tanks[type] -= count;
      own.reserves[type] += count;
    }
    own.revived.forces += size(deed.forces);
    own.revived.elite += deed.forces.elite;
  }
  if (!go || !('group' in deed)) return ghost;
  if (deed.kind === 'move') go.movesLeft--;
  else go.step = 'move';
  if (deed.kind === 'shipment' && deed.karama && !paid) removeOne(own.hand, deed.karama);
  if (moved) return ghost;
  let advisors = false;
  for (const part of deed.group) {
    const stack = ghost.state.stacks.find((each) => each.faction === faction && each.place === part.place);
    advisors = stack?.advisors ?? false;
    if (stack) for (const type of FORCE_TYPES) stack[type] -= part[type];
  }
  const stacks = ghost.state.stacks.filter((stack) => size(stack) > 0);
  const { to } = deed;
  const landed = to && !isWorld(to) && { faction, place: to, advisors: areAdvisors(t, faction, areaOf(to), advisors) };
  ghost.state.stacks = landed ? [...stacks, { ...landed, ...combined(deed.group) }] : stacks;
  return ghost;
}
