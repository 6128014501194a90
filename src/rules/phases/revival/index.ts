import { type Answer, checkAnswer, type Flow, type Menu } from '../../../engine';
import type { FactionId } from '../../ids';
import { menu } from '../../table/asking';
import type { Deed } from '../../table/deeds';
import { describeForces, size } from '../../table/forces';
import type { LeaderOffer } from '../../table/revival-hooks';
import { without } from '../../table/lists';
import {
  declareRevival,
  forcesPrice,
  forcesUses,
  freeAmong,
  leaderOffers,
  listPrice,
  termsLeft,
} from '../../table/revival-terms';
import { raiseForces, revivalRates } from '../../table/revivals';
import { alone, pay, spend } from '../../table/spice';
import { deciding, menusOrNothing, type Stage } from '../../table/stages';
import type { Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { upToPurse } from '../../table/tally';
import { say } from '../../text';
import { forcesChosen, revivalPrompt } from './prompt';
import { forcesReasons, leaderReasons } from './reasons';

/** Gives those of the forces that were free. */
function* takeForces(t: Table, faction: FactionId, forces: Forces): Flow<Forces> {
  const { revived } = t.of(faction);
  const terms = termsLeft(t, faction);
  const price = forcesPrice(t, faction, terms, forces);
  const free = freeAmong(t, faction, forces, terms.free);
  revived.forces += size(forces);
  if (revivalRates(t, faction).elitesNeverFree) revived.neverFree = (revived.neverFree ?? 0) + forces.elite;
  if (terms.halvedBy) revived.listPrice = (revived.listPrice ?? 0) + listPrice(t, faction, forces, terms);
  const how = price > 0 ? `for ${say.spice(price)}` : 'for free';
  yield* raiseForces(t, faction, [{ place: 'tanks', ...forces }], how, 'REVIVE-2', () =>
    forcesReasons(t, faction, terms, forces, price),
  );
  yield* spend(t, faction, alone(price), 'revival');
  if (size(free) > 0) yield* t.emit('revivedFree', { faction });
  return free;
}

function* takeLeader(t: Table, faction: FactionId, chosen: LeaderOffer): Flow {
  const { label, price, note, agreedWith, rule = 'REVIVE-4' } = chosen;
  if (!chosen.extra) t.of(faction).revived.leader = true;
  chosen.revive();
  const how = [note, !agreedWith && `for ${say.spice(price)}`].filter(Boolean).join(' ');
  t.log(`${say.faction(faction)} revived ${label} ${how}.`, { rule, why: () => leaderReasons(t, faction, chosen) });
  if (agreedWith) t.tell([faction, agreedWith], `The price was ${say.spice(price)}.`, { rule });
  const legs = [{ from: faction, to: 'bank', amount: price } as const];
  // The two are veiled apart, because the price may go to the bank instead.
  const veil = agreedWith && { knownTo: [faction, agreedWith], size: upToPurse(faction) };
  const hidden = veil && {
    secret: true as const,
    veils: [
      { ...veil, from: faction },
      { ...veil, to: agreedWith },
    ],
  };
  yield* pay(t, { reason: 'revival', faction, legs, ...hidden });
  yield* t.emit('leaderRevived', { faction, leader: chosen.id });
}

/** Says whether the revival took place. If not, nothing has moved and the faction chooses afresh. */
function* revive(t: Table, faction: FactionId, answer: Answer): Flow<boolean> {
  const terms = termsLeft(t, faction);
  const forces = forcesChosen(answer);
  const count = size(forces);
  const chosen = leaderOffers(t, faction, terms).find((each) => each.id === answer.leader);
  const needs = [...forcesUses(t, faction, terms, forces), ...(chosen?.uses ?? [])].filter(
    (use, at, all) => at === all.findIndex((other) => other.advantage === use.advantage),
  );
  const free = size(freeAmong(t, faction, forces, terms.free));
  const declared = { faction, free: free > 0, paid: count > free || chosen !== undefined };
  const named = [count > 0 && describeForces(t, faction, forces), chosen?.label].flatMap((part) => part || []);

  // Declaring a leader names it, even one that lay face down.
  const disc = chosen && t.state.leaders[chosen.id];
  if (disc) disc.secret = null;
  const price = forcesPrice(t, faction, terms, forces) + (chosen?.price ?? 0);
  const deed: Deed = { kind: 'revival', forces, price, ...(chosen && { leader: chosen.id }) };
  yield* t.emit('deedAnnounced', { faction, deed });
  if (!(yield* declareRevival(t, declared, needs, `${say.faction(faction)} will revive ${say.list(named)}`)))
    return false;
  // A card played in the meantime may have emptied the Tanks.
  if (!checkAnswer(revivalPrompt(t, faction).fields, answer).ok) return false;

  yield* t.emit('deedDone', { faction, deed });
  const taken = count > 0 && (yield* takeForces(t, faction, forces));
  if (chosen) yield* takeLeader(t, faction, chosen);
  if (taken) yield* t.emit('forcesRevived', { faction, forces, free: taken });
  return true;
}

function* open(t: Table, factions: readonly FactionId[]): Flow {
  for (const faction of factions) yield* t.emit('revivalOpened', { faction });
}

function revivalMenu(t: Table, faction: FactionId): Menu<FactionId> {
  return menu(faction, revivalPrompt(t, faction), function* (answer) {
    if (answer.action === 'revive' && !(yield* revive(t, faction, answer))) return;
    if (answer.then === 'more') return;
    yield* t.emit('revivalFinished', { faction });
    const opened = deciding(t);
    t.state.finished.push(faction);
    yield* open(t, without(deciding(t), opened));
  });
}

export const revival: Stage[] = [
  { name: 'open', once: (t) => open(t, deciding(t)) },
  { name: 'revivals', repeat: (t) => menusOrNothing(deciding(t).map((faction) => revivalMenu(t, faction))) },
];
