// The advantages that a player chooses to use. All others apply by themselves.
import type { Prompt } from '../../engine/prompt';
import { type CardId, CARD_IDS, CARDS, KARAMAS, RICHESE_CARDS } from '../cards/catalog';
import { type AdvantageId, type Phase, PHASES } from '../ids';
import type { ActionKind, PromptKind } from '../prompts';
import { KARAMA_WHEN, NO_KARAMA_MOMENT, playsAsKarama } from './cards';
import type { Need, Timing } from './timing';
import {
  afterFirstTurn,
  beforeReveal,
  holding,
  inBattle,
  inMyGo,
  inPhase,
  karamaAllowed,
  optionsOf,
  SPECIAL_KARAMA,
  spice,
  withAction,
} from './timing';

/** Its `cards` are those that pay for it. Without `when`, the advantage's own text says when. */
export type PowerTiming = Timing & { cards?: readonly CardId[]; when?: string };

const WORTHLESS = CARD_IDS.filter((card) => CARDS[card].type === 'worthless');

/** The table asks its holder, by a prompt of this kind. */
function asked(phase: Phase, kind: PromptKind, ...needs: Need[]): PowerTiming {
  return { needs: [...needs, inPhase(phase)], offeredBy: (prompt) => prompt.kind === kind };
}

function special(needs: Need[], otherwise?: string, action?: ActionKind): PowerTiming {
  const offeredBy = withAction('special-karama');
  return { needs: [...SPECIAL_KARAMA, ...needs], cards: KARAMAS, offeredBy, otherwise, action };
}

function freeSpecial(needs: Need[], otherwise: string): PowerTiming {
  return special(needs, otherwise, 'special-karama');
}

/** CHOAM's Nexus card lets any card stand in for the one that is named. */
function worthless(card: CardId, needs: Need[], rest: Partial<PowerTiming> = {}): PowerTiming {
  const payable: Need = (holder) => holder.view.pieces.nexusCards?.hands.choam !== 'choam' && holding(card)(holder);
  return { needs: [payable, ...needs], cards: [card], offeredBy: withAction(card), ...rest };
}

function byNoField(prompt: Prompt): boolean {
  return prompt.kind === 'ship' && optionsOf(prompt).some((option) => /^action=.*no-field/.test(option));
}

const fighting: Need = ({ view }) => !view.battle && 'No battle is being fought.';

export const POWER_TIMINGS: Record<AdvantageId, PowerTiming> = {
  prescience: asked('battle', 'prescience'),
  'whole-plan': special([fighting, beforeReveal]),

  voice: asked('battle', 'voice'),
  'spiritual-advisor': {
    needs: [],
    offeredBy: ({ kind }) => kind === 'accompany',
    otherwise: 'Nobody has just shipped from off the planet.',
  },
  'worthless-karama': {
    when: KARAMA_WHEN,
    cards: WORTHLESS,
    needs: [
      ({ hand }) => !hand.some((card) => WORTHLESS.includes(card)) && 'You hold no Worthless card.',
      karamaAllowed,
    ],
    offeredBy: (prompt) => WORTHLESS.some((card) => playsAsKarama(prompt, card)),
    otherwise: NO_KARAMA_MOMENT,
  },
  'raise-advisors': {
    needs: [
      ({ view, me }) => !view.stacks.some((each) => each.faction === me.id && each.advisors) && 'You have no advisors.',
    ],
    action: 'flip-advisors',
    offeredBy: ({ kind }) => kind === 'raise-advisors',
    otherwise: 'It is the wrong time, or none of your advisors may rise where they stand.',
  },

  'imperial-gift': { needs: [spice(1)], action: 'gift', otherwise: 'All your spice is committed.' },
  'extra-revivals': {
    needs: [inPhase('revival')],
    action: 'pay-for-revivals',
    otherwise: 'Your ally has no more forces that you could pay for now.',
  },
  'imperial-revival': freeSpecial([inPhase('revival')], 'You have nothing in the Tanks that it could revive.'),

  'ride-worm': asked('blow', 'ride'),
  'send-worms': asked('blow', 'send-worm'),
  'call-worm': freeSpecial([afterFirstTurn, inPhase('blow')], 'The spice is not blowing now.'),

  'guild-timing': asked('shipment', 'go-timing'),
  embargo: special([inPhase('shipment')], 'No other faction is declaring a shipment from off the planet.'),

  capture: asked('battle', 'capture'),
  'card-exchange': freeSpecial([inPhase('bidding')], 'No other faction holds a card.'),

  technology: asked('bidding', 'technology'),
  'stronghold-journey': asked('storm', 'move-stronghold'),
  'karama-journey': freeSpecial([inMyGo], 'Your stronghold has nowhere to go.'),

  'face-dancers': asked('battle', 'face-dance'),
  'face-dancer-swap': asked('mentat', 'swap-face-dancer'),
  'setting-terms': {
    needs: [inPhase('revival')],
    action: 'grant-terms',
    offeredBy: ({ kind }) => kind === 'revival-terms',
    otherwise: 'You have nothing more to grant.',
  },
  'revival-ban': freeSpecial([inPhase('revival')], 'Nobody is reviving now.'),

  inflation: asked('mentat', 'inflation', ({ view }) => view.pieces.inflation !== 'unused' && 'You have used it.'),
  market: { needs: [], offeredBy: ({ kind }) => kind === 'trade', otherwise: 'No phase is ending now.' },
  baliset: worthless('baliset', [inPhase('shipment')], {
    action: 'baliset',
    otherwise: 'You occupy no territory that it could close.',
  }),
  'jubba-cloak': worthless('jubba-cloak', [inPhase('storm')], {
    otherwise: 'The storm is not about to strike your forces.',
  }),
  'kull-wahad': worthless('kull-wahad', [], { otherwise: 'Nobody is playing a Karama.' }),
  kulon: worthless('kulon', [inMyGo], { otherwise: 'You are not about to make your move.' }),
  'la-la-la': worthless('la-la-la', [inPhase('revival')], {
    action: 'la-la-la',
    otherwise: 'Nobody has a free revival left to deny.',
  }),
  'trip-to-gamont': worthless('trip-to-gamont', [inPhase('mentat')]),
  'ally-support': {
    needs: [fighting, beforeReveal, spice(1)],
    action: 'raise-support',
    offeredBy: ({ kind }) => kind === 'offer-support',
    otherwise: 'Your ally is not making a battle plan.',
  },
  'clearance-sale': freeSpecial([], 'You have no other card to sell.'),

  'black-market': asked('bidding', 'black-market'),
  'no-field': {
    needs: [inMyGo],
    offeredBy: byNoField,
    otherwise: 'You are not choosing a shipment that a token could make.',
  },
  'hidden-forces': {
    needs: [
      ({ view }) =>
        PHASES.indexOf(view.phase) >= PHASES.indexOf('battle') && 'It can be revealed only before the Battle phase.',
    ],
    action: 'reveal-no-field',
    otherwise: 'You have no face-down token.',
  },
  'richese-gift': {
    cards: RICHESE_CARDS,
    needs: [({ hand }) => !hand.some((card) => RICHESE_CARDS.includes(card)) && 'You hold no Richese card.'],
    action: 'give-card',
    otherwise: "Your ally's hand has no room, or your cards are committed.",
  },
  'secret-purchase': freeSpecial([spice(3)], 'Your cache has nothing to sell, or your spice is committed.'),

  'place-ambassadors': asked('revival', 'place-ambassador'),
  ambassadors: {
    needs: [],
    offeredBy: ({ kind }) => kind === 'trigger-ambassador',
    otherwise: 'Nobody has just entered a stronghold with one of them.',
  },

  'place-terror': asked('mentat', 'place-terror'),
  terror: {
    needs: [],
    offeredBy: ({ kind }) => kind === 'terror',
    otherwise: 'Nobody has just entered a place with one of your tokens.',
  },
  'assassinate-leaders': asked('battle', 'assassinate'),
  'dictate-cards': special([inBattle], 'You have not just lost a battle.'),
};
