import type { FactionId } from '../../ids';

/** A Nexus card goes by the faction that it shows. */
export type NexusCardId = FactionId;

export const NEXUS_MODES = ['betrayal', 'cunning', 'secret-ally'] as const;
export type NexusMode = (typeof NEXUS_MODES)[number];

export const NEXUS_MODE_NAMES: Record<NexusMode, string> = {
  betrayal: 'Betrayal',
  cunning: 'Cunning',
  'secret-ally': 'Secret Ally',
};

export interface NexusEffect {
  card: NexusCardId;
  mode: NexusMode;
  name: string;
  text: string;
  rule: string;
  advanced?: true;
}

type Entry = Omit<NexusEffect, 'card' | 'mode'>;

function entry(rule: number, name: string, text: string, only?: 'advanced'): Entry {
  return { name, text, rule: `NEXUS-${rule}`, ...(only && { advanced: true }) };
}

const CARDS = {
  atreides: {
    betrayal: {
      'stop-prescience': entry(20, 'Stop Prescience', 'As the Atreides declare Prescience in any battle, cancel it.'),
    },
    cunning: {
      'second-sight': entry(
        21,
        'See a second element',
        'In your battle, after Prescience, see a second element of the opposing plan.',
      ),
    },
    'secret-ally': {
      'borrow-prescience': entry(23, 'Use Prescience', 'In your battle, see one element of the opposing plan.'),
    },
  },
  'bene-gesserit': {
    betrayal: {
      'stop-voice': entry(24, 'Stop the Voice', 'As the Bene Gesserit declare the Voice in any battle, cancel it.'),
    },
    cunning: {
      'rise-up': entry(
        25,
        'Turn advisors into fighters',
        'In your go of Shipment and Movement, turn your advisors into fighters in any territories.',
        'advanced',
      ),
    },
    'secret-ally': {
      'borrow-voice': entry(
        27,
        'Use the Voice',
        'In your battle, order the opponent to play, or not to play, one kind of card.',
      ),
    },
  },
  emperor: {
    betrayal: {
      'emperor-pays': entry(
        28,
        'Make the Emperor pay',
        "When the Emperor's ally wins a card, the Emperor pays for it.",
      ),
      'stop-sardaukar': entry(
        30,
        'Blunt the Sardaukar',
        'Before plans are revealed, make the Sardaukar count as ordinary forces in that battle.',
        'advanced',
      ),
    },
    cunning: {
      'stand-in-sardaukar': entry(
        31,
        'Fight as Sardaukar',
        'Before you seal a plan in a battle without Sardaukar, five of your forces count as Sardaukar.',
        'advanced',
      ),
    },
    'secret-ally': {
      'free-purchase': entry(33, 'Keep the price', 'When you are about to pay for a Treachery card, keep the spice.'),
      'extra-revival': entry(35, 'Revive 3 more forces', 'In Revival, revive 3 forces for free, beyond your limit.'),
    },
  },
  fremen: {
    betrayal: {
      'stop-rides': entry(36, 'Forbid worm rides', 'In the Spice Blow, forbid all further worm rides in this turn.'),
      'stop-long-march': entry(
        37,
        'Slow the Fremen',
        "In Shipment and Movement, take away the Fremen's two-territory move.",
      ),
    },
    cunning: {
      'distant-ride': entry(
        38,
        'Ride from afar',
        'When a worm appears where nobody has forces, ride it after the Nexus from any one sand territory.',
      ),
    },
    'secret-ally': {
      'survive-worm': entry(40, 'Survive the worm', 'When a worm is about to devour your forces, they survive.'),
      'free-revival': entry(41, 'Take a free revival of 3', 'In Revival, your free revival becomes 3.'),
    },
  },
  guild: {
    betrayal: {
      'take-fare': entry(
        42,
        'Take the payment',
        'When any faction pays for a shipment, even you, take the whole payment.',
      ),
    },
    cunning: { 'second-shipment': entry(44, 'Ship again', 'After your shipment and move, make one more shipment.') },
    'secret-ally': {
      'guild-shipment': entry(
        46,
        'Ship as the Guild',
        'Make your shipment at half price: from reserves, across the planet or back to reserves.',
      ),
    },
  },
  harkonnen: {
    betrayal: {
      'stop-traitor': entry(
        48,
        'Cancel the traitor',
        'As the Harkonnen reveal a traitor, cancel the call. They draw another card in the Mentat Pause.',
      ),
    },
    cunning: {
      'exchange-traitor': entry(
        50,
        'Exchange a Traitor card',
        'At any time, draw a Traitor card and then shuffle one of yours into the deck.',
      ),
    },
    'secret-ally': {
      'exchange-traitors': entry(
        51,
        'Exchange two Traitor cards',
        'In the Mentat Pause, draw two Traitor cards and then shuffle two of yours into the deck.',
      ),
    },
  },
  ixians: {
    betrayal: {
      'stop-inspection': entry(53, 'Stop the inspection', "Keep the Ixians from looking at an auction's cards."),
      'stop-technology': entry(54, 'Stop Technology', 'As the Ixians declare Technology, cancel the swap.', 'advanced'),
    },
    cunning: {
      'strong-suboids': entry(
        55,
        'Suboids at full strength',
        'Before you seal a plan, make each suboid worth 1, without spice, for the rest of the turn.',
      ),
    },
    'secret-ally': {
      'replace-purchase': entry(
        56,
        'Replace the card',
        'Discard a card that you have just bought at auction, unseen, and draw the top card of the deck.',
      ),
    },
  },
  tleilaxu: {
    betrayal: {
      'stop-face-dancer': entry(
        58,
        'Cancel the Face Dancer',
        'As the Tleilaxu reveal a Face Dancer, cancel it. The card stays spent.',
      ),
    },
    cunning: {
      'new-faces': entry(
        59,
        'Replace revealed Face Dancers',
        'At any time, draw a new Face Dancer for each that you have revealed.',
      ),
    },
    'secret-ally': {
      'cheap-revival': entry(
        60,
        'Revive a leader and 5 forces',
        'In Revival, revive a leader for free and up to 5 forces at 1 spice each, beyond your limits.',
      ),
    },
  },
  choam: {
    betrayal: {
      'force-discard': entry(
        62,
        'Make CHOAM discard',
        'At any time, make CHOAM discard a Treachery card at random, for nothing.',
      ),
    },
    cunning: {
      'any-card': entry(
        63,
        'Buy a power with any card',
        'Discard any Treachery card for any one of your Worthless-card powers.',
      ),
    },
    'secret-ally': {
      'sell-worthless': entry(
        65,
        'Sell a Worthless card',
        'In Spice Collection, discard a Worthless card for 2 spice.',
      ),
      'see-card': entry(
        66,
        "See one of the loser's cards",
        'After you win a battle, see one card that the opponent did not play, at random.',
      ),
    },
  },
  richese: {
    betrayal: {
      'stop-purchase': entry(
        67,
        'Stop the purchase',
        'When Richese is about to buy a Richese card, discard it instead. Against any other card this is wasted.',
      ),
      'divert-takings': entry(
        70,
        'Send the price to the bank',
        'When another faction is about to pay Richese for a card, the spice goes to the bank.',
      ),
    },
    cunning: {
      'two-tokens': entry(
        71,
        'Ship two No-Field tokens',
        'Ship two No-Field tokens at the price of one force, and reveal one of them at once.',
      ),
    },
    'secret-ally': {
      'five-for-one': entry(
        73,
        'Ship five at the price of one',
        'Ship up to 5 forces from your reserves at the price of one.',
      ),
    },
  },
  ecaz: {
    betrayal: {
      'send-ally-home': entry(
        75,
        "Send Ecaz's ally home",
        "Before anyone ships in a turn, send Ecaz's ally back to reserves from one territory that they share.",
      ),
    },
    cunning: {
      'take-duke': entry(
        77,
        'Take Duke Vidal',
        'At any time, take Duke Vidal from wherever he is, even the Tanks, for one battle in this turn.',
      ),
    },
    'secret-ally': {
      'ask-traitors': entry(
        79,
        'Ask about traitors',
        'At any time, learn whether one faction holds a Traitor card for any of your leaders.',
      ),
    },
  },
  moritani: {
    betrayal: {
      'remove-terror': entry(
        81,
        'Send a Terror token back',
        "At any time, send a Terror token back to Moritani's supply, unseen.",
      ),
    },
    cunning: {
      'terror-anywhere': entry(
        82,
        'Place Terror anywhere',
        'When you place a Terror token from your supply, put it in any territory on the map.',
      ),
    },
    'secret-ally': {
      'keep-card': entry(
        85,
        'Keep a played card',
        'After you lose a battle, keep one played card that you could have kept by winning.',
      ),
    },
  },
} satisfies Record<NexusCardId, Record<NexusMode, Record<string, Entry>>>;

export type NexusEffectId = {
  [Card in NexusCardId]: { [Mode in NexusMode]: keyof (typeof CARDS)[Card][Mode] }[NexusMode];
}[NexusCardId];

/** All that the cards can do, card by card. Where a card has two effects in one mode, its holder picks one. */
export const NEXUS_EFFECTS = Object.fromEntries(
  Object.entries(CARDS).flatMap(([card, modes]) =>
    NEXUS_MODES.flatMap((mode) =>
      Object.entries<Entry>(modes[mode]).map(([id, each]) => [id, { ...each, card, mode }]),
    ),
  ),
) as Record<NexusEffectId, NexusEffect>;

export function nexusEffects(card: NexusCardId, mode: NexusMode): NexusEffect[] {
  return Object.values(NEXUS_EFFECTS).filter((each) => each.card === card && each.mode === mode);
}

/** The one mode that is open to a card's holder (NEXUS-12). */
export function nexusMode(card: NexusCardId, holder: FactionId, factions: readonly FactionId[]): NexusMode {
  if (card === holder) return 'cunning';
  return factions.includes(card) ? 'betrayal' : 'secret-ally';
}
