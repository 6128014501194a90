// Talks at a Nexus. An offer binds nobody, so two who have allies exchange offers before either leaves its own.
import type { Answer, FactionId, Prompt } from '../../rules/reference';
import { heldAlone, nexus, wantsAlly, wouldHave } from '../heuristics/alliances';
import { offered, type Policy } from '../heuristics/answering';
import { heirOf } from '../heuristics/endgame';
import { bestOf, type Mind } from '../heuristics/mind';

/** How many times better a partner must be for the bot to keep a suitor waiting, and to leave an ally. */
const MARGIN = { waiting: 1.2, leaving: 1.35 };

export interface Temper {
  /** In proportion to the bot's odds of winning beside a partner. */
  odds: (mind: Mind, partner: FactionId) => number;
  /** It looks for a better ally than the one it has, and does not just answer those who ask. */
  roving: boolean;
  /** If it would win by default, how many turns before the last it stops sharing. */
  parting: number;
}

/** At a table of this many, the heir has too few fellow blockers to do without an ally before the last turn. */
const SMALL_TABLE = 3;

/** Whether a faction has only to last out this turn and so many more to win, and so has no more need to share. */
function inherits({ view }: Mind, id: FactionId, turns = 0): boolean {
  const early = Math.min(turns, Math.max(0, view.factions.length - SMALL_TABLE));
  return id === heirOf(view) && view.finalTurn - view.turn <= early;
}

class Talks {
  /** Those who have made the bot an offer that it could want, and those whom it has made one. */
  private readonly suitors: FactionId[];
  private readonly courted: FactionId[];

  constructor(
    private readonly mind: Mind,
    private readonly prompt: Prompt,
    private readonly temper: Temper,
  ) {
    const offers = mind.view.nexus?.offers ?? [];
    this.suitors = offers.flatMap(({ from, to }) => (to === mind.seat && wantsAlly(mind, from) ? [from] : []));
    this.courted = offers.flatMap(({ from, to }) => (from === mind.seat ? [to] : []));
  }

  allied(ally: FactionId): Answer | undefined {
    const { suitors, courted, odds } = this;
    const bar = MARGIN.leaving * odds(ally);
    const beckons = (id: FactionId): boolean =>
      courted.includes(id) ? odds(id) > odds(ally) : this.isFree(id) && odds(id) > bar;
    if (suitors.some(beckons)) return { action: 'break' };
    const offer = this.offer(bar, this.temper.roving);
    return offer ?? (suitors.length > 0 ? { action: 'done' } : nexus(this.mind, this.prompt));
  }

  alone(): Answer {
    const { mind, suitors, courted, odds, isFree } = this;
    const suitor = bestOf(suitors.filter(isFree), odds);
    const bar = suitor ? MARGIN.waiting * odds(suitor) : 0;
    const mayAnswer = (id: FactionId): boolean => !mind.view.nexus?.done.includes(id) && !inherits(mind, id);
    const awaited = courted.filter((id) => (isFree(id) || suitors.includes(id)) && mayAnswer(id) && odds(id) > bar);
    // While an answer is awaited it courts only those who are better still.
    const offer = this.offer(Math.max(bar, ...awaited.map(odds)), true);
    return offer ?? (suitor && awaited.length === 0 ? { action: 'accept', faction: suitor } : { action: 'done' });
  }

  private offer(bar: number, unasked: boolean): Answer | undefined {
    const { mind } = this;
    const willing = offered<FactionId>(this.prompt, 'faction', { action: 'offer' }).filter(
      (id) => this.suitors.includes(id) || (unasked && wantsAlly(mind, id) && wouldHave(mind, id)),
    );
    const faction = bestOf(willing, this.odds, bar);
    return faction && { action: 'offer', faction };
  }

  private readonly odds = (id: FactionId): number => this.temper.odds(this.mind, id);
  private readonly isFree = (id: FactionId): boolean => this.mind.faction(id).ally === null;
}

export function courtship(temper: Temper): Policy {
  return (mind, prompt) => {
    const { ally } = mind.me;
    if (inherits(mind, mind.seat, temper.parting)) {
      // An ally who could win without it is safer kept.
      const isSpare = ally && heldAlone(mind, ally) < mind.view.targets.alone;
      return { action: isSpare ? 'break' : 'done' };
    }
    const talks = new Talks(mind, prompt, temper);
    return ally ? talks.allied(ally) : talks.alone();
  };
}
