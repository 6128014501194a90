// What Revival tells and asks of powers.
import type { Question } from '../../engine';
import type { CardId } from '../cards/catalog';
import type { FactionId } from '../ids';
import type { About, Relies, Use } from './hooks';
import type { Forces } from './state';

/** A leader, or something that is revived in place of one. */
export interface Revivable {
  id: string;
  label: string;
  price: number;
  /** The Revival phase allows it. Cards and powers may revive it regardless. */
  due: boolean;
  /** Why nothing at all can revive it now. */
  barred?: string;
  revive(): void;
}

/** A leader as the Revival phase offers it. */
export interface LeaderOffer extends Revivable, Relies {
  /** Why the usual rules do not allow it yet. */
  waits?: string;
  /** No discount applies. */
  firm?: true;
  /** It does not use up the turn's one leader revival. */
  extra?: true;
  /** The only other faction that learns the price. */
  agreedWith?: FactionId;
  /** Follows its name in the prompt and the log: "as a ghola". */
  note?: string;
  rule?: string;
}

/** A revival that is about to happen, and whether any of it is `free` or `paid` for. */
export interface Declaration {
  faction: FactionId;
  free: boolean;
  paid: boolean;
  /** What is free in it is no part of the Free Revival (NEXUS-94). */
  extra?: true;
}

export interface RevivalTerms {
  limit: number;
  free: number;
  /** The limit without any advantage, if a card has changed it. */
  usualLimit?: number;
  mayBuy: boolean;
  /** It may buy, whatever `mayBuy` says. */
  soldToAll?: true;
  /** The advantage behind a limit above the usual one. */
  raisedBy?: Use;
  /** The advantage that halves its prices. */
  halvedBy?: Use;
  /** An advantage's own price for each force, in place of the usual rates. */
  rate?: { price: number; by: Use };
  /** It has no free revival, whatever `free` says. */
  noneFree?: true;
  /** Why it can revive nothing in this phase. */
  barred?: string;
  /** A power might be used in its go, so it gets one even with nothing to revive. */
  lingers: boolean;
}

declare module './hooks' {
  interface Events {
    /** The faction is about to decide: as the phase begins, or as its go does under REVIVE-11. */
    revivalOpened: { readonly faction: FactionId };
    /** It has revived at least one force under its free allowance. This can happen several times in a phase. */
    revivedFree: { readonly faction: FactionId };
    /**
     * Forces have come home by any means. If it declared them in Revival, all is paid, and these of them were `free`.
     * If a card sold them to it, they were `bought`.
     */
    forcesRevived: {
      readonly faction: FactionId;
      readonly forces: Forces;
      readonly free?: Forces;
      readonly bought?: Forces;
    };
    revivedByCard: { readonly faction: FactionId; readonly card: CardId };
    revivalFinished: { readonly faction: FactionId };
  }

  interface Questions {
    /** How many forces it revives free, before anything doubles or stops them. */
    freeRevivals: About<object, number>;
    revivalTerms: About<object, RevivalTerms>;
    revivables: About<object, Revivable[]>;
    leaderOffers: About<object, LeaderOffer[]>;
    /** What holds for its forces by any means of revival. */
    revivalRates: About<object, { prices: Forces; elitesPerTurn: number; elitesNeverFree?: true }>;
    /** The advantages that would gain by a revival. It goes ahead even if they are cancelled. */
    revivalProfits: Question<Declaration, Use[]>;
  }
}
