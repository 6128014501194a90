// At a Nexus, asks a much better partner before it settles for a suitor.
import type { Answer, FactionId } from '../../rules/reference';
import { nexus, wantsAlly, wouldHave } from '../heuristics/alliances';
import { offered, type Policy } from '../heuristics/answering';
import { bestOf, type Mind } from '../heuristics/mind';

/** How many times better a partner must be for the bot to keep a suitor waiting, and to leave an ally. */
const MARGIN = { waiting: 1.2, leaving: 1.35 };

/** `prospects` are in proportion to the bot's chance of winning beside a partner. */
export function courtship(prospects: (mind: Mind, partner: FactionId) => number): Policy {
  return (mind, prompt): Answer | undefined => {
    const { seat, me, view } = mind;
    const { offers = [], done = [] } = view.nexus ?? {};
    const worth = (id: FactionId): number => prospects(mind, id);
    const isFree = (id: FactionId): boolean => mind.faction(id).ally === null;
    const suitors = offers.filter(({ from, to }) => to === seat && isFree(from) && wantsAlly(mind, from));
    const suitor = bestOf(
      suitors.map(({ from }) => from),
      worth,
    );
    if (me.ally && !suitor) return nexus(mind, prompt);
    if (me.ally && suitor) return { action: worth(suitor) > MARGIN.leaving * worth(me.ally) ? 'break' : 'done' };

    const bar = suitor ? MARGIN.waiting * worth(suitor) : 0;
    const isHope = (id: FactionId): boolean => wantsAlly(mind, id) && wouldHave(mind, id) && worth(id) > bar;
    const awaited = offers.filter(({ from, to }) => from === seat && isFree(to) && !done.includes(to) && isHope(to));
    // While an answer is awaited it courts only those who are better still.
    const courted = bestOf(
      offered<FactionId>(prompt, 'faction', { action: 'offer' }).filter(isHope),
      worth,
      Math.max(0, ...awaited.map(({ to }) => worth(to))),
    );
    if (courted) return { action: 'offer', faction: courted };
    return suitor && awaited.length === 0 ? { action: 'accept', faction: suitor } : { action: 'done' };
  };
}
