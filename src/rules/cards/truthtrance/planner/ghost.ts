// Copies of the table, on which the planner asks the rules what a later phase would allow.
import { type Answer, buildAnswer, copy, type Flow, flowOf, type FreeAction, plainValue } from '../../../../engine';
import type { FactionId, Phase } from '../../../ids';
import { expire } from '../../../table/karama';
import { setPledge } from '../../../table/spice';
import type { Table } from '../../../table/table';

/** It shares the hooks, and keeps no log. */
export function ghostOf(t: Table): Table {
  return Object.assign(Object.create(t) as Table, { state: copy(t.state), record: () => undefined });
}

export function ghostIn(t: Table, phase: Phase, stage: string): Table {
  const ghost = ghostOf(t);
  if (t.state.phase !== phase) {
    expire(ghost, 'phase');
    for (const faction of t.factions) setPledge(ghost, faction, 0);
    Object.assign(ghost.state, { phase, finished: [], auction: null });
  }
  ghost.state.stage = stage;
  return ghost;
}

/** Carries out the playing of a card on a ghost, with everyone passing (TRUTH-21). */
export function unopposed<Result>(flow: Flow<Result>): Result {
  let step = flow.next({});
  while (!step.done) {
    const ask = step.value;
    const passes = ask.seats.map((seat) => {
      const { fields, fallback } = ask.prompt(seat);
      return [seat, fallback ?? buildAnswer(fields, plainValue)];
    });
    step = flow.next(Object.fromEntries(passes) as Record<string, Answer>);
  }
  return step.value;
}

export function actionOf(t: Table, faction: FactionId, kind: string): FreeAction | undefined {
  return t.query('actions', { faction }, []).find(({ prompt }) => prompt.kind === kind);
}

/** A further ghost, on which a free action has been taken. */
export function afterAction(t: Table, faction: FactionId, kind: string, answer: Answer = {}): Table | undefined {
  const ghost = ghostOf(t);
  const action = actionOf(ghost, faction, kind);
  if (action) unopposed(flowOf(action.run(answer)));
  return action && ghost;
}

export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}

export function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
