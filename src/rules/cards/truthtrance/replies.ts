// Which answers a built question may get.
import { type Formula, mapTerms } from '../../../engine';
import type { FactionId } from '../../ids';
import type { Truth } from '../../table/state';
import type { Table } from '../../table/table';
import { isUndertaking, type Question } from './conditions';
import { truthOf } from './facts';
import './records';

export type Reply = Truth['answer'];
export const REPLIES: Record<Reply, string> = { yes: 'Yes', no: 'No', unknown: "I don't know" };

function valueOf(formula: Formula<boolean | null>): boolean | null {
  if ('term' in formula) return formula.term;
  const [values, decisive] = [formula.parts.map(valueOf), formula.join === 'or'];
  return values.includes(decisive) ? decisive : values.includes(null) ? null : !decisive;
}

export function repliesTo(t: Table, faction: FactionId, question: Question): Reply[] {
  const value = valueOf(mapTerms(question, (each) => (isUndertaking(each) ? null : truthOf(t, faction, each))));
  return [value === null ? 'unknown' : value ? 'yes' : 'no'];
}

export const isTrial = (_t: Table): boolean => false;
export function bind(_t: Table, _faction: FactionId, _question: Question, _yes: boolean): void {
  return undefined;
}
