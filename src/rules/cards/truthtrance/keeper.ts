// What the kernel needs to hold players to their promises (TRUTH-28 to TRUTH-31).
import {
  type Answer,
  buildAnswer,
  type Counts,
  type CountsField,
  fill,
  type Keeper,
  plainValue,
  type Prompt,
  total,
} from '../../../engine';
import type { FactionId } from '../../ids';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import { Planner, type Wish } from './planner';
import { beginTrial, hideGains } from './trial';
import { cameToRest } from './underway';
import { keptVows, openVows, vowInWords } from './vows';

function forcesFor(field: CountsField, forces: NonNullable<Wish['forces']>, taken: number): Counts {
  const starred = field.groups.filter(({ id }) => id.endsWith('elite'));
  const plain = field.groups.filter(({ id }) => id.endsWith('normal'));
  if (typeof forces === 'number') return fill({ ...field, groups: [...starred, ...plain] }, forces - taken);
  return { ...fill({ ...field, groups: starred }, forces.elite), ...fill({ ...field, groups: plain }, forces.normal) };
}

function answerFor({ answer, forces }: Wish, { fields }: Prompt): Answer | undefined {
  let taken = 0;
  return buildAnswer(fields, (field) => {
    if (field.type !== 'counts' || forces === undefined) return answer[field.key] ?? plainValue(field);
    const counts = forcesFor(field, forces, taken);
    taken += total(counts);
    return counts;
  });
}

export function keeperOf(t: Table): Keeper<FactionId> {
  return {
    binds: (faction) => t.state.memory.vows !== undefined && openVows(t, faction).length > 0,

    beginTrial(faction) {
      beginTrial(t, faction);
      return () => {
        hideGains(t, faction);
        cameToRest(t);
        const lost = without(openVows(t, faction), keptVows(t, faction));
        return lost.map((vow) => `You answered ${vowInWords(t, vow)} That promise is in the way.`);
      };
    },

    suggestions(faction, open) {
      const wishes = new Planner(t, faction).plan(keptVows(t, faction)) ?? [];
      return wishes.flatMap((wish) => {
        const prompt = open.find(({ kind }) => kind === wish.kind);
        const answer = prompt && answerFor(wish, prompt);
        return answer ? [{ kind: wish.kind, answer }] : [];
      });
    },
  };
}
