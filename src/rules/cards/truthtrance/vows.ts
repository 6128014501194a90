// Promises from their answer to their end: fulfilment and release (TRUTH-32 to TRUTH-35).
import { type Menu, numberOf, type Step, termsOf, textOf } from '../../../engine';
import { payBribe, strangers } from '../../actions/bribes';
import type { FactionId } from '../../ids';
import { excessCards } from '../../phases';
import { factionField, menu, type Spec, spiceField } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import { spendable } from '../../table/ledger';
import { distinct } from '../../table/lists';
import { amountOf } from '../../table/spice';
import type { Truth } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import type { Condition } from './conditions';
import { openLot } from './occasions';
import { afterDeed, brought, changePending, isPending, valueOf } from './parts';
import { Planner } from './planner';
import type { Part, Pending, Vow } from './records';
import { questionSentence } from './sentence';
import { noteGain } from './trial';
import { deedsUnderway, note } from './underway';

export function openVows(t: Table, faction: FactionId): Vow[] {
  return t.state.memory.vows?.filter(({ by, standing }) => by === faction && standing === 'open') ?? [];
}

/** Whether it has answered a promise question this turn, which is public. How the promise stands is not. */
export function hasPromised(t: Table, faction: FactionId): boolean {
  return t.state.memory.vows?.some(({ by }) => by === faction) ?? false;
}

function recordOf(t: Table, vow: Vow): Truth {
  return present(t.state.truths[vow.truth], 'such question');
}

/** `Yes to "…"`. */
export function vowInWords(t: Table, vow: Vow): string {
  return `${vow.yes ? 'Yes' : 'No'} to “${questionSentence(present(recordOf(t, vow).composed, 'built question'))}”`;
}

function needsNothing({ yes, parts }: Vow): boolean {
  return !yes && termsOf(parts).every((part) => !isPending(part) || part.condition.kind !== 'battle-plan');
}

/** Those of its open promises that it can keep together (TRUTH-33). */
export function keptVows(t: Table, faction: FactionId): Vow[] {
  const open = openVows(t, faction);
  if (open.length === 0) return open;
  const planner = new Planner(t, faction);
  if (planner.plan(open)) return open;
  const kept: Vow[] = [];
  for (const vow of [...open.filter(needsNothing), ...open.filter((each) => !needsNothing(each))])
    if (planner.plan([...kept, vow])) kept.push(vow);
  return kept;
}

function change(t: Table, faction: FactionId | null, next: (pending: Pending) => Part): void {
  for (const vow of t.state.memory.vows ?? [])
    if (vow.standing === 'open' && vow.by === (faction ?? vow.by)) vow.parts = changePending(vow.parts, next);
}

function fulfil(t: Table, vow: Vow): void {
  vow.standing = 'fulfilled';
  t.tell([vow.by], `${say.faction(vow.by)} fulfilled their ${vowInWords(t, vow)}`, { rule: 'TRUTH-32' });
}

/** Whether announcing its release would tell something of a sealed bid or plan (TRUTH-34). */
function isSealed(t: Table, vow: Vow): boolean {
  const kinds = termsOf<Condition>(present(recordOf(t, vow).composed, 'built question')).map(({ kind }) => kind);
  const lot = openLot(t);
  if (lot?.method === 'silent' && !lot.bid) return kinds.includes('richese-bid') || kinds.includes('early-cache-bid');
  return t.state.battle?.revealed === false && kinds.includes('battle-plan');
}

function release(t: Table, vow: Vow): void {
  vow.standing = 'released';
  if (!vow.yes && valueOf(brought(t, vow.by, vow.parts))) vow.broken = true;
  if (isSealed(t, vow))
    t.tell(
      [vow.by],
      `${say.faction(vow.by)} could no longer keep their ${vowInWords(t, vow)} The others learn it at the reveal.`,
      { rule: 'TRUTH-34' },
    );
}

function announce(t: Table, vow: Vow): void {
  recordOf(t, vow).released = true;
  t.log(`${say.faction(vow.by)} were released from their ${vowInWords(t, vow)}`, { rule: 'TRUTH-34' });
}

/** Bribes are free actions, so the end of the turn has to ask for those that are owed (TRUTH-46). */
function bribeMenu(t: Table, faction: FactionId): Menu<FactionId>[] {
  const wish = new Planner(t, faction).plan(openVows(t, faction))?.find(({ kind }) => kind === 'promised-bribe');
  if (!wish) return [];
  const prompt: Spec = {
    kind: 'promised-bribe',
    title: 'Pay the bribe that you promised',
    help: 'The turn is about to end.',
    rule: 'TRUTH-46',
    discreet: true,
    fallback: wish.answer,
    fields: [factionField('To', strangers(t, faction)), spiceField('Spice', 1, spendable(t, faction))],
  };
  return [
    menu(faction, prompt, (answer) =>
      payBribe(t, faction, textOf<FactionId>(answer, 'faction'), numberOf(answer, 'amount')),
    ),
  ];
}

/** What promises need done at a rest, before the game goes on. */
export function promiseStep(t: Table): Step<FactionId> | null {
  const { vows } = t.state.memory;
  // Going over the hand limit and discarding are one effect (BID-14).
  if (!vows || t.state.result || t.factions.some((each) => excessCards(t, each) > 0)) return null;
  const untold = vows.find((vow) => vow.standing === 'released' && !recordOf(t, vow).released && !isSealed(t, vow));
  if (untold) return () => announce(t, untold);
  const open = vows.filter(({ standing }) => standing === 'open');
  for (const vow of open) {
    const parts = brought(t, vow.by, vow.parts);
    if (valueOf(parts) === vow.yes) return () => fulfil(t, vow);
    if (JSON.stringify(parts) !== JSON.stringify(vow.parts)) return () => void (vow.parts = parts);
  }
  const bound = distinct(open.map(({ by }) => by));
  const kept = bound.flatMap((faction) => keptVows(t, faction));
  const lost = open.filter((vow) => !kept.includes(vow));
  if (lost.length > 0) return () => lost.forEach((vow) => release(t, vow));
  const owed =
    t.state.phase === 'mentat' && t.state.stage !== 'start' ? bound.flatMap((each) => bribeMenu(t, each)) : [];
  return owed.length > 0 ? owed : null;
}

export const promises: Required<Omit<Plugin, 'source'>> = {
  on: {
    ...deedsUnderway,
    cardGained: noteGain,
    deedDone(t, { faction, deed }) {
      note(t, faction, 'done');
      change(t, faction, (pending) => afterDeed(t, pending, deed));
    },
    paying(t, { reason, faction, legs }) {
      const to = legs[0]?.to;
      if (reason === 'bribe' && to && to !== 'bank')
        change(t, faction, (pending) => afterDeed(t, pending, { kind: 'bribe', to, amount: amountOf(legs) }));
    },
    lotOpened(t, { lot }) {
      if (lot.consigned?.source !== 'cache') return;
      change(t, null, ({ condition, tally }) =>
        condition.kind === 'early-cache-bid'
          ? { condition: { ...condition, kind: 'richese-bid' }, tally, attached: true }
          : { condition, tally },
      );
    },
    lotClosed: (t) =>
      change(t, null, (pending) => !['lot-bid', 'richese-bid'].includes(pending.condition.kind) && pending),
    phaseClosing(t, { phase }) {
      if (phase === 'mentat') delete t.state.memory.vows;
    },
  },
  modify: {
    faults: (t, _query, faults) => [
      ...faults,
      ...(t.state.memory.vows ?? []).filter(({ broken }) => broken).map(({ by }) => `${by} have broken a promise`),
    ],
  },
};
