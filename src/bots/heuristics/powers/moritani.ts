import {
  type Answer,
  areaOf,
  type CardId,
  CITIES,
  type FactionId,
  isCard,
  leader,
  territory,
} from '../../../rules/reference';
import { mentioned, type Offer, offered, type Policy } from '../answering';
import { distanceBetween } from '../geography';
import { bestOf, type Mind, sumOf } from '../mind';
import { cardWorth, heldWorth } from '../worth';
import type { Chance, Repertoire } from './repertoire';
import { answerOffer, giveCard, payExtortion, placeTerror, rob, sneakAttack, springTerror } from './terror';

/** An empty stronghold if there is one, and otherwise shelter from the storm as near to one as can be. */
const deploy: Policy = (mind, prompt) => {
  const to = bestOf(offered(prompt, 'to'), (place) => {
    const area = areaOf(place);
    const distance = Math.min(...mind.view.strongholds.map((each) => distanceBetween(mind, area, each)));
    return Number(CITIES.includes(area)) + (territory(area).stormShelter === 'none' ? 0 : 3) - 2 * distance;
  });
  return to ? { to } : undefined;
};

const salvageCard: Policy = (mind, prompt) => ({
  card: bestOf(offered(prompt, 'card').filter(isCard), (card) => heldWorth(mind, card), 0) ?? 'none',
});

const assassinate: Policy = (mind, prompt): Answer => {
  const living = offered(prompt, 'leader', { action: 'reveal' }).filter((id) =>
    mind.view.leaders.some((each) => each.id === id && !each.dead && !(each.holder && mind.isFriend(each.holder))),
  );
  const target = bestOf(living, (id) => leader(id).strength);
  return target ? { action: 'reveal', leader: target } : { action: 'pass' };
};

/** The winner must lose its good cards and keep its worthless ones. */
function dictate(mind: Mind, option: Offer): Chance {
  const orders = (option.fields ?? []).flatMap(({ key, label }) =>
    mentioned<CardId>({ title: label }, 'card').map((card) => ({ key, worth: cardWorth(mind, card, []) })),
  );
  return {
    gain: 0.6 * sumOf(orders, ({ worth }) => Math.abs(worth)),
    answer: Object.fromEntries(orders.map(({ key, worth }) => [key, worth > 0 ? 'discard' : 'keep'])),
  };
}

/** A Karama is for a rival whose Duke or new ally would bear on the bot's own battles or on the game. */
function againstMoritani(gain: (mind: Mind) => number): (mind: Mind) => Chance {
  return (mind) => ({ gain: mind.isFriend('moritani') ? 0 : gain(mind) });
}

function facesMoritani(mind: Mind): boolean {
  return mind.ownStacks.some(({ place }) => mind.stacksIn(areaOf(place)).some((stack) => stack.faction === 'moritani'));
}

export const moritani: Repertoire = {
  policies: {
    deploy,
    'place-terror': placeTerror,
    terror: springTerror,
    'terror-alliance': answerOffer,
    robbery: rob,
    'sabotage-gift': giveCard,
    'sneak-attack': sneakAttack,
    extortion: payExtortion,
    'salvage-card': salvageCard,
    assassinate,
  },
  reactions: {
    'special-karama:winners-cards': (mind, _prompt, option) => dictate(mind, option),
    'cancel:claim-duke': againstMoritani((mind) =>
      facesMoritani(mind) ? (mind.shortOfVictory('moritani') <= 2 ? 5 : 3) : 0,
    ),
    'cancel:place-terror': againstMoritani((mind) => (mind.view.turn < mind.view.finalTurn ? 2.5 : 0)),
    'cancel:ally-keeps-card': (mind, prompt) => ({
      gain: mind.isFriend('moritani')
        ? 0
        : 0.6 * sumOf(mentioned<CardId>(prompt, 'card'), (card) => cardWorth(mind, card, [])),
    }),
    'cancel:enemy-of-my-enemy': (mind, prompt) => {
      const pair = mentioned<FactionId>(prompt, 'faction');
      if (pair.includes(mind.seat)) return { gain: 0 };
      const held = new Set(pair.flatMap((id) => mind.faction(id).strongholds)).size;
      const jilted = mind.me.ally !== null && pair.includes(mind.me.ally);
      return { gain: held >= mind.view.targets.allied ? mind.weights.victory / 2 : jilted ? 6 : 0 };
    },
  },
};
