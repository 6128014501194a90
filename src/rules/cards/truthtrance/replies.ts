// Which answers a built question may get, and what giving one does (TRUTH-24 to TRUTH-27).
import { mapTerms, termsOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { removeOne } from '../../table/lists';
import type { Truth } from '../../table/state';
import type { Table } from '../../table/table';
import { type ConditionKind, isUndertaking, type Question } from './conditions';
import { truthOf } from './facts';
import { isDistant } from './occasions';
import { brought, isPending, type Parts, valueOf } from './parts';
import { Planner, type Suppositions } from './planner';
import { keptVows } from './vows';

export type Reply = Truth['answer'];
export const REPLIES: Record<Reply, string> = { yes: 'Yes', no: 'No', unknown: "I don't know" };

const NEED_REVIVAL: readonly ConditionKind[] = ['force-revival', 'leader-revival', 'shipment', 'movement'];

function mayNeedRevival(question: Question): boolean {
  return termsOf(question).some(({ kind }) => NEED_REVIVAL.includes(kind));
}

/** Its facts are fixed as they stand (TRUTH-19), and a plan that is sealed is a fact (TRUTH-37). */
function partsOf(t: Table, faction: FactionId, question: Question): Parts {
  const parts = mapTerms(question, (each) =>
    isUndertaking(each) ? { condition: each, tally: 0 } : truthOf(t, faction, each),
  );
  return brought(t, faction, parts);
}

export function repliesTo(t: Table, faction: FactionId, question: Question): Reply[] {
  const parts = partsOf(t, faction, question);
  const forced = valueOf(parts);
  if (forced !== null) return [forced ? 'yes' : 'no'];
  const [earlier, recalled] = [keptVows(t, faction), mayNeedRevival(question)];
  const allows = (yes: boolean, suppositions: Suppositions): boolean =>
    new Planner(t, faction, suppositions).plan([...earlier, { parts, yes }]) !== null;
  const [yes, no] = [allows(true, { recalled }), allows(false, {})];
  const distant = termsOf(parts).flatMap((part) =>
    isPending(part) && isDistant(t, faction, part.condition.kind) ? [part.condition] : [],
  );
  const granted: Suppositions['granted'] = ({ want, condition }) => want && distant.includes(condition);
  const unknown = !yes && (!no || (distant.length > 0 && allows(true, { recalled, granted })));
  return (['yes', 'no', 'unknown'] as const).filter((reply) => ({ yes, no, unknown })[reply]);
}

/** Makes a promise of the latest answer. One that its facts decide binds nothing, which only its maker learns. */
export function bind(t: Table, by: FactionId, question: Question, yes: boolean): void {
  const parts = partsOf(t, by, question);
  const standing = valueOf(parts) === null ? 'open' : 'fulfilled';
  (t.state.memory.vows ??= []).push({ truth: t.state.truths.length - 1, by, yes, parts, standing });
  // All can see who is reviving, so this goes by the question and not by what the answer really needs (TRUTH-27).
  if (t.state.phase === 'revival' && yes && mayNeedRevival(question)) removeOne(t.state.finished, by);
}
