import type { ActionKind, CardId, FactionId, LeaderId, Plan, PromptKind } from '../../rules/reference';
import type { Policy } from './answering';
import type { Fight } from './fight';
import type { Mind } from './mind';
import type { Army, Forecast } from './odds';
import { WEIGHTS, type Weights } from './weights';

/** Estimates of what the view hides. The usual ones are in `beliefs.ts`, and `Mind.once` keeps costly work. */
export interface Beliefs {
  /** The spice to expect of a faction whose spice is hidden. */
  spice: (mind: Mind, faction: FactionId) => number;
  /** One whole amount that it could be holding. */
  imagineSpice: (mind: Mind, faction: FactionId) => number;
  /** The cards that could be in the deck, or unknown in a hand. */
  unseenCards: (mind: Mind) => readonly CardId[];
  /** The chance that a faction, which may be the bot's own, holds a card that fits. */
  chanceHolds: (mind: Mind, faction: FactionId, fits: (card: CardId) => boolean) => number;
  /** One hand that it could be holding, with its known cards. */
  imagineHand: (mind: Mind, faction: FactionId) => CardId[];
  /** In proportion, how much likelier the bids so far make it that an unseen lot is this card. */
  lotOdds: (mind: Mind, card: CardId) => number;
  /** The chance that `enemy` can call this leader a traitor. */
  traitorRisk: (mind: Mind, leader: LeaderId, enemy: FactionId) => number;
}

/** What sets one level of bot apart from another. Whatever it leaves out is done in the usual way. */
export interface Style {
  weights: Weights;
  /** Tried before the usual policy for the kind, which decides when this one has no opinion. */
  policies?: Partial<Record<PromptKind | ActionKind, Policy>>;
  beliefs?: Partial<Beliefs>;
  /** Equally likely plans for the other side of a battle, when the bot has not seen the real one. */
  likelyPlans?: (mind: Mind, fight: Fight) => Plan[];
  /** The odds of a battle that has not begun. They are asked for very often, so it is set up once a decision. */
  forecaster?: (mind: Mind) => (army: Army, enemy: Army) => Forecast;
}

export const PLAIN_STYLE: Style = { weights: WEIGHTS };
