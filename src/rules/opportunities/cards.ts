import type { Prompt } from '../../engine/prompt';
import { type CardId, CARDS, KARAMAS } from '../cards/catalog';
import type { Holder, Need, Timing } from './timing';
import {
  afterFirstTurn,
  beforeReveal,
  begun,
  inBattle,
  inMyGo,
  inPhase,
  karamaAllowed,
  mySide,
  optionsOf,
  spice,
  unsealed,
  withAction,
} from './timing';

export type CardTiming = Timing & { when: string };

const BUYING = ['bid', 'pay-bid', 'ship', 'offer-karama'];
/** The prompts in which to name a card is to play it, and not to give it up or to ask about it. */
const PLAYING = [...BUYING, 'react', 'special-karama', 'truthtrance', 'baliset', 'la-la-la'];

function names(prompt: Prompt, keys: readonly string[], card: CardId): boolean {
  const options = optionsOf(prompt);
  return keys.some((key) => options.includes(`${key}=${card}`));
}

/** Whether a prompt would play the card, for its own effect or for any that a power lends it. */
export function plays(prompt: Prompt, card: CardId): boolean {
  if (prompt.kind === 'plan') return names(prompt, ['leader', 'weapon', 'defense'], card);
  if (prompt.kind === 'move') return names(prompt, ['action'], card) || withAction(`kulon:${card}`)(prompt);
  return PLAYING.includes(prompt.kind) && names(prompt, ['card', 'with'], card);
}

const planning: Need = (holder) => mySide(holder)?.faction !== holder.me.id && 'Your side’s plan is not yours to make.';

function ruledOut(holder: Holder): string | undefined {
  const { prompt } = holder.view;
  if (prompt?.kind !== 'plan') return undefined;
  const leaders = optionsOf(prompt).filter((option) => option.startsWith('leader='));
  if (leaders.every((option) => option === 'leader=none')) return 'Without a leader you can play no card.';
  const side = mySide(holder);
  const bonds = [side?.command && 'obeys the Voice', side?.foreseen && 'keeps your answer to Prescience'];
  const binding = bonds.filter(Boolean).join(' and ');
  return binding ? `No plan that ${binding} can hold it.` : 'No legal plan of yours can hold it in this battle.';
}

function inPlan(card: CardId, holder: Holder): CardTiming {
  const { type, tactic } = CARDS[card];
  const slot = type === 'worthless' || tactic ? 'in either slot' : `as the ${type}`;
  const later = card === 'portable-snooper' ? ' Or after the reveal, if your plan has no defense.' : '';
  return {
    when: `In your battle plan, ${slot}.${later}`,
    needs: [inBattle, planning, beforeReveal, unsealed],
    offeredBy: (prompt) => prompt.kind === 'plan' && plays(prompt, card),
    otherwise: ruledOut(holder) ?? 'It is not yet time to make your plan.',
  };
}

const SPECIALS: Partial<Record<CardId, CardTiming>> = {
  'weather-control': {
    when: "From turn 2, once the storm's distance is known and before it moves.",
    needs: [afterFirstTurn, inPhase('storm')],
    offeredBy: withAction('weather-control'),
  },
  'family-atomics': {
    when: 'From turn 2, just before the storm moves, if you have a fighter on or beside the Shield Wall.',
    needs: [
      ({ view }) => view.shieldWallDestroyed && 'The Shield Wall has been destroyed.',
      afterFirstTurn,
      inPhase('storm'),
    ],
    offeredBy: withAction('family-atomics'),
    otherwise: 'The storm is not about to move, or you have no fighter that can reach the Shield Wall.',
  },
  hajr: {
    when: 'In your own go of Shipment and Movement, after your shipment.',
    needs: [inMyGo],
    offeredBy: withAction('hajr'),
    otherwise: 'Your shipment comes first, and you need forces that can move.',
  },
  'tleilaxu-ghola': {
    when: 'At any time, except once you have sealed a battle plan.',
    needs: [begun, unsealed],
    action: 'ghola',
    otherwise: 'You have nothing in the Tanks that it could revive.',
  },
  truthtrance: {
    when: 'At any time.',
    needs: [begun],
    action: 'truthtrance',
    otherwise: 'Another question is being put.',
  },
  harvester: { when: 'Right after a spice blow.', needs: [inPhase('blow')], offeredBy: withAction('harvester') },
  thumper: {
    when: 'As the Spice Blow phase opens, before its first card.',
    needs: [],
    offeredBy: withAction('thumper'),
    otherwise: 'The Spice Blow phase is not opening now.',
  },
  amal: {
    when: 'As a phase opens. A standing order, under Actions, picks the phase.',
    needs: [],
    offeredBy: withAction('amal'),
    otherwise: 'No phase is opening now.',
  },
  distrans: {
    when: 'At any time except during a bid.',
    needs: [
      begun,
      ({ hand }) => hand.length < 2 && 'You have no other card to give.',
      ({ view, me }) =>
        view.factions.every((each) => each === me || each.handSize >= each.handLimit) && 'No other hand has room.',
    ],
    action: 'distrans',
    otherwise: 'A bid is under way, or your other cards are committed.',
  },
  'juice-of-sapho': {
    when: 'Before plans are revealed in a battle that you defend, or while others wait to act in turn order.',
    needs: [],
    action: 'juice-of-sapho',
    offeredBy: withAction('juice-of-sapho'),
    otherwise: 'There is no order of turns and no battle that it could change now.',
  },
  'nullentropy-box': {
    when: 'At any time, for 2 spice.',
    needs: [begun, spice(2), ({ view }) => view.decks.treacheryDiscards === 0 && 'No card has been discarded.'],
    action: 'nullentropy-box',
    otherwise: 'Your spice is committed, or the discards hold nothing that it may take.',
  },
  ornithopter: {
    when: 'In your own go of Shipment and Movement, as your move.',
    needs: [inMyGo],
    offeredBy: (prompt) => withAction('ornithopter-far')(prompt) || withAction('ornithopter-two')(prompt),
    otherwise: 'You are not about to make your move.',
  },
  'residual-poison': {
    when: 'In your battle, before leaders are chosen.',
    needs: [inBattle, beforeReveal, unsealed],
    action: 'residual-poison',
    offeredBy: withAction('residual-poison'),
    otherwise: 'A leader has been fixed already, or your opponent has none to lose.',
  },
  recruits: {
    when: 'In Revival, while factions are reviving.',
    needs: [inPhase('revival')],
    action: 'recruits',
    otherwise: 'The revivals have not begun, or they are over.',
  },
  'semuta-drug': {
    when: 'Right after another faction discards a card.',
    needs: [],
    offeredBy: withAction('semuta-drug'),
    otherwise: 'No other faction has just discarded a card.',
  },
};

export function playsAsKarama(prompt: Prompt, card: CardId): boolean {
  const fits = prompt.kind === 'react' ? withAction('cancel:')(prompt) : BUYING.includes(prompt.kind);
  return fits && plays(prompt, card);
}

export const KARAMA_WHEN =
  'When another faction announces an advantage, on your turn to bid, or as anyone is about to ship.';
export const NO_KARAMA_MOMENT = 'No advantage is being announced, and no bid or shipment is open to it.';

export function cardTiming(card: CardId, holder: Holder): CardTiming {
  if (!KARAMAS.includes(card)) return SPECIALS[card] ?? inPlan(card, holder);
  return {
    when: KARAMA_WHEN,
    needs: [karamaAllowed],
    offeredBy: (prompt) => playsAsKarama(prompt, card),
    otherwise: NO_KARAMA_MOMENT,
  };
}
