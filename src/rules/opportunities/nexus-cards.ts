import type { Phase } from '../ids';
import type { NexusEffectId } from '../modules/nexus-cards/catalog';
import type { Need, Timing } from './timing';
import { beforeReveal, inBattle, inMyGo, inPhase, optionsOf, unsealed, withAction } from './timing';

const during = (phase: Phase): Need[] => [inPhase(phase)];
const ANY_TIME: Need[] = [];

/** An effect's own text says when, and these say what is plainly missing. */
const NEEDS: Record<NexusEffectId, Need[]> = {
  'stop-prescience': during('battle'),
  'second-sight': [inBattle, beforeReveal],
  'borrow-prescience': [inBattle, beforeReveal],
  'stop-voice': during('battle'),
  'rise-up': [inMyGo],
  'borrow-voice': [inBattle, beforeReveal],
  'emperor-pays': during('bidding'),
  'stop-sardaukar': [inPhase('battle'), beforeReveal],
  'stand-in-sardaukar': [inBattle, unsealed],
  'free-purchase': ANY_TIME,
  'extra-revival': during('revival'),
  'stop-rides': during('blow'),
  'stop-long-march': during('shipment'),
  'distant-ride': during('blow'),
  'survive-worm': during('blow'),
  'free-revival': during('revival'),
  'take-fare': ANY_TIME,
  'second-shipment': [inMyGo],
  'guild-shipment': [inMyGo],
  'stop-traitor': during('battle'),
  'exchange-traitor': ANY_TIME,
  'exchange-traitors': during('mentat'),
  'stop-inspection': during('bidding'),
  'stop-technology': during('bidding'),
  'strong-suboids': [inBattle, unsealed],
  'replace-purchase': during('bidding'),
  'stop-face-dancer': during('battle'),
  'new-faces': ANY_TIME,
  'cheap-revival': during('revival'),
  'force-discard': ANY_TIME,
  'any-card': ANY_TIME,
  'sell-worthless': during('collection'),
  'see-card': during('battle'),
  'stop-purchase': ANY_TIME,
  'divert-takings': during('bidding'),
  'two-tokens': [inMyGo],
  'five-for-one': [inMyGo],
  'send-ally-home': ANY_TIME,
  'take-duke': ANY_TIME,
  'ask-traitors': ANY_TIME,
  'remove-terror': ANY_TIME,
  'terror-anywhere': during('mentat'),
  'keep-card': during('battle'),
};

const WORTHLESS_POWER = /^action=(baliset|jubba-cloak|kull-wahad|kulon|la-la-la|trip-to-gamont)/;

/** The effects that are played within another rule's prompt. */
const WITHIN: Partial<Record<NexusEffectId, Timing['offeredBy']>> = {
  'guild-shipment': withAction('nexus-'),
  'two-tokens': withAction('nexus-'),
  'five-for-one': withAction('nexus-'),
  'terror-anywhere': ({ kind }) => kind === 'place-terror',
  'any-card': (prompt) =>
    ['baliset', 'la-la-la'].includes(prompt.kind) || optionsOf(prompt).some((option) => WORTHLESS_POWER.test(option)),
};

export function nexusTiming(effect: NexusEffectId): Timing {
  return {
    needs: NEEDS[effect],
    offeredBy: WITHIN[effect] ?? ((prompt) => optionsOf(prompt).includes(`action=nexus:${effect}`)),
    otherwise: 'Its moment has not come, or it has nothing to act on.',
  };
}
