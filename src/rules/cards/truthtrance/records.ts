// What the state and the views hold of questions and promises.
import type { Answer, Formula } from '../../../engine';
import type { AreaId } from '../../board/location';
import type { ByFaction } from '../../table/state';
import type { FactionId } from '../../ids';
import type { Question, Unaskable, Undertaking } from './conditions';

/** A condition that is still to be decided. */
export interface Pending {
  condition: Undertaking;
  /** The forces revived or the spice paid towards it so far. */
  tally: number;
  /** An early cache bid whose lot is now open (TRUTH-64). */
  attached?: true;
}

/** A condition as it stands: decided, unknown to the respondent (null) or pending. */
export type Part = boolean | null | Pending;
export type Standing = 'open' | 'fulfilled' | 'released';

/** An answer that binds. Only its maker may know more of it than the question and the answer. */
export interface Vow {
  /** Its place among the game's `truths`. */
  truth: number;
  by: FactionId;
  yes: boolean;
  parts: Formula<Part>;
  standing: Standing;
  /** Its maker did something that it forbade, which the table must never let happen. */
  broken?: true;
}

declare module '../../table/state' {
  interface Truth {
    /** Unless it was free text. `question` is then its sentence, without mentions. */
    composed?: Question;
    /** Where the battle was during which it was asked. */
    battle?: AreaId;
    /** Everyone has been told that the promise is released (TRUTH-34). */
    released?: true;
  }
  interface Memory {
    /** This turn's promises, in the order in which they were answered. */
    vows?: Vow[];
    /** The built question that waits for its answer. */
    questionPut?: Question;
  }
}

/** What a seat alone sees of its promises of this turn (TRUTH-31). */
export interface PromisesView {
  /** `truth` is a place in `View.truths`. */
  standings: { truth: number; standing: Standing }[];
  /** An input that keeps them all, for its prompt or a free action. Null when none is open or it has nothing to do now. */
  next: { prompt: string; answer: Answer; label: string } | null;
}

declare module '../../view/types' {
  interface Pieces {
    /** While a Truthtrance is declared: what each faction cannot be asked. */
    unaskable?: ByFaction<Unaskable>;
    /** The built question that waits for its answer. */
    questionPut?: Question;
  }
}
