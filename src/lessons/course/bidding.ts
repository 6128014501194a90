import type { View } from '../../rules/reference';
import { LEARNER, mine } from '../judging';
import type { Lesson } from '../types';

const onLot = (number: number) => (view: View) => view.auction?.number === number;
const standing = (view: View): number => view.auction?.bid?.amount ?? 0;

export const bidding: Lesson = {
  id: 'bidding',
  title: 'The auction',
  summary: 'Buy a weapon, and let a rival buy junk.',
  phases: ['bidding'],
  position: {
    phase: 'bidding',
    treacheryDeck: ['crysknife', 'baliset', 'shield'],
    factions: {
      atreides: { spice: 8, forces: { arrakeen: 10 } },
      emperor: { forces: { 'tueks-sietch': 5 } },
      harkonnen: { forces: { carthag: 10 } },
    },
  },
  script: [
    { faction: 'emperor', prompt: 'bid', answer: { action: 'pass' } },
    {
      faction: 'harkonnen',
      prompt: 'bid',
      when: (view) => onLot(1)(view) && standing(view) === 1,
      answer: { action: 'bid', amount: 2 },
    },
    {
      faction: 'harkonnen',
      prompt: 'bid',
      when: (view) => onLot(1)(view) && standing(view) > 1,
      answer: { action: 'pass' },
    },
    {
      faction: 'harkonnen',
      prompt: 'bid',
      when: (view) => onLot(2)(view) && standing(view) === 0,
      answer: { action: 'bid', amount: 3 },
    },
  ],
  steps: [
    {
      text: 'Treachery cards are the weapons, defenses and tricks that decide battles. Each turn some are auctioned face down, one at a time. You may hold four.',
    },
    {
      text: 'Every faction bends the rules in its own way. Your rivals bid blind, but the [[faction:atreides]] see each card as it comes up. The first is a [[card:crysknife]], a weapon.',
    },
    {
      text: 'You want it, but do not let it show. Open with a bid of 1.',
      at: [{ field: 'amount' }],
      task: {
        prompt: 'bid',
        solution: { action: 'bid', amount: 1 },
        fault(view) {
          if (mine(view).handSize > 0)
            return 'A high opening can cost more than it has to, and it tells the table that the card is good. Start at 1: you can always raise.';
          if (standing(view) === 0) return 'If the others pass too, the auction ends and nobody gets a card. Bid 1.';
        },
      },
    },
    {
      text: 'The [[faction:harkonnen]] went to 2. Outbid them by as little as you can.',
      at: [{ field: 'amount' }],
      task: {
        prompt: 'bid',
        solution: { action: 'bid', amount: 3 },
        fault(view) {
          if (mine(view).handSize === 0)
            return 'You passed, so the knife went to the [[faction:harkonnen]]. A bid of 3 beats their 2.';
          if (mine(view).spice !== 5)
            return 'The knife is yours, but 3 would have bought it. You will want that spice for shipping.';
        },
      },
    },
    {
      text: 'The knife is yours. Next is a [[card:baliset]], which does nothing, and they bid 3. Your call.',
      task: {
        prompt: 'bid',
        solution: { action: 'pass' },
        fault(view) {
          if (view.auction?.bid?.by === LEARNER)
            return 'A [[card:baliset]] is a musical instrument: no use in a fight, and it would fill a place in your hand. Pass, and let them have it.';
        },
      },
    },
    {
      text: 'They paid 3 for a musical instrument. The [[faction:emperor]] is pleased, since others pay him for their cards. Yours are kept here: tap to read them at any time.',
      at: [{ part: 'mine' }],
    },
  ],
  takeaway: 'Cards win battles, but keep enough spice to ship your forces.',
};
