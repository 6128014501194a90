// What everyone can note down from an answer that the table vouches for (TRUTH-10, SECRET-8).
import { treacheryCards } from '../../decks';
import type { FactionId } from '../../ids';
import { noteLack } from '../../table/card-notes';
import { showCards } from '../../table/hands';
import { distinct } from '../../table/lists';
import type { Table } from '../../table/table';
import { learnPurse, type Range } from '../../table/tally';
import { noteAbsence, noteTraitors } from '../../table/traitors';
import { compares, type Condition, isSuch, type Question } from './conditions';

/** The conditions that an answer settles one by one: those of a true AND, or of a false OR. */
function settled(question: Question, truth: boolean): Condition[] {
  if ('term' in question) return [question.term];
  return (question.join === 'and') === truth ? question.parts.flatMap((part) => settled(part, truth)) : [];
}

function spiceRange({ compare, count }: Extract<Condition, { compare: string }>, truth: boolean): Range {
  if (compare === 'exactly') return truth ? [count, count] : [0, Infinity];
  if (compare === 'at-least') return truth ? [count, Infinity] : [0, count - 1];
  return truth ? [0, count] : [count + 1, Infinity];
}

function learn(t: Table, faction: FactionId, fact: Condition, truth: boolean): void {
  switch (fact.kind) {
    case 'holds-card':
    case 'card-count':
    case 'category-count': {
      const such = distinct(treacheryCards(t.state.setup)).filter((card) => isSuch(card, fact));
      const fits = (count: number): boolean =>
        (fact.kind === 'holds-card' ? count > 0 : compares(count, fact)) === truth;
      const someFits = t.of(faction).hand.some((_, at) => fits(at + 1));
      if (!someFits) noteLack(t, faction, ['all', ...t.others(faction)], such);
      else if (!fits(0) && such.length === 1) showCards(t, faction, such);
      return;
    }
    case 'traitor':
    case 'face-dancer':
      if (fact.leader && truth) noteTraitors(t, [fact.leader], faction, 'all');
      else if (fact.leader && fact.kind === 'traitor' && t.sheet(faction).callsTraitors)
        noteAbsence(t, fact.leader, faction);
      return;
    case 'spice': {
      const [least, most] = spiceRange(fact, truth);
      // The answer leaves out what has been pledged (TRUTH-13).
      return learnPurse(t, faction, [least, t.allyOf(faction) ? Infinity : most]);
    }
    default:
  }
}

export function noteAnswer(t: Table, respondent: FactionId, question: Question, truth: boolean): void {
  for (const fact of settled(question, truth)) learn(t, respondent, fact, truth);
}
