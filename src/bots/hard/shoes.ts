// The bot's own view, as it supposes that another seat has it.
import type { CardId, FactionId, FactionView, Secrets } from '../../rules/reference';
import { Mind } from '../heuristics/mind';
import { PLAIN_STYLE } from '../heuristics/style';

const NO_SECRETS: Secrets = { hand: [], traitors: [], passedTraitors: [], pledge: 0, allyPledge: 0, stormDial: null };

/** A copy that can be spread, which a glance cannot. */
function plainCopy(mind: Mind): Mind {
  return mind.supposing({});
}

/** The cards of the bot's hand that a rival knows. The Atreides have seen all that it bought, but no Harkonnen bonus. */
export function knownTo(mind: Mind, rival: FactionId): readonly CardId[] {
  return rival === 'atreides' && mind.seat !== 'harkonnen' ? mind.hand : mind.view.tracker.exposed;
}

/** An ordinary player in that seat, with this much spice and only the cards that the bot knows of. */
export function inShoesOf(mind: Mind, seat: FactionId, spice: number): Mind {
  const { view } = mind.once(plainCopy);
  const factions = view.factions.map((each): FactionView => {
    if (each.id === seat) return { ...each, spice, secrets: { ...NO_SECRETS, hand: each.knownCards } };
    if (each.id !== mind.seat) return each;
    const shown = view.setup.options['public-spice'] ? each.spice : null;
    return { ...each, spice: shown, secrets: null, knownCards: [...knownTo(mind, seat)] };
  });
  return new Mind({ ...view, seat, factions }, mind.draw, PLAIN_STYLE);
}
