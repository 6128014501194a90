// The harms that several of Moritani's powers share.
import { type Flow, pick } from '../../../engine';
import type { FactionId, LeaderId } from '../../ids';
import { leader } from '../../leaders';
import { discard } from '../../table/hands';
import { killLeader, leaderState } from '../../table/leaders';
import { freeCards } from '../../table/ledger';
import { receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** Kills a leader for all to see, even a secret captive, and pays its printed strength. */
export function* murder(t: Table, by: FactionId, id: LeaderId, rule: string): Flow {
  const { strength } = leader(id);
  leaderState(t, id).secret = null;
  t.log(`${say.faction(by)} assassinated ${say.leader(id)} and received ${say.spice(strength)}.`, { rule });
  yield* killLeader(t, id);
  yield* receive(t, by, strength, 'bounty');
}

/** Says whether there was a card to lose. `why` ends the line of the log. */
export function* discardAtRandom(t: Table, faction: FactionId, why: string, rule: string): Flow<boolean> {
  const cards = freeCards(t, faction);
  if (cards.length === 0) return false;
  const card = pick(t.draw('terror'), cards);
  t.log(`${say.faction(faction)} lost ${say.card(card)} ${why}.`, { rule, cue: { type: 'card', faction, card } });
  yield* discard(t, faction, card);
  return true;
}
