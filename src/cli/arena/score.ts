import { createHistogram } from 'node:perf_hooks';
import type { FactionId } from '../../rules';
import type { Played } from '../simulate/play';
import type { Contestant, Pairing } from './pairing';

const Z_95 = 1.96;

export interface Estimate {
  share: number;
  low: number;
  high: number;
}

export interface Times {
  p50: number;
  p99: number;
  max: number;
}

export interface Standing extends Estimate {
  games: number;
  thinkMs: Times;
  thinkMsB: Times;
  /** How often each contestant's seat played the fallback, because it threw or was refused. */
  faults: Record<Contestant, number>;
  /** Each faction's wins in each contestant's hands. */
  wins: Partial<Record<FactionId, Record<Contestant, number>>>;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/**
 * A deal's two games are not independent, so the deal is the unit. One lost and one won deal are added, after Agresti
 * and Coull, so that a short or one-sided run does not claim to be certain.
 */
export function estimate(deals: readonly (readonly number[])[]): Estimate {
  if (deals.length === 0) return { share: 0.5, low: 0, high: 1 };
  const share = mean(deals.flat());
  const padded = [...deals.map(mean), 0, 1];
  const centre = mean(padded);
  const margin = Z_95 * Math.sqrt(mean(padded.map((each) => (each - centre) ** 2)) / (padded.length - 1));
  return {
    share: rounded(share),
    low: rounded(Math.max(0, Math.min(share, centre - margin))),
    high: rounded(Math.min(1, Math.max(share, centre + margin))),
  };
}

/** The part of one game's win that went to `a`. A shared win is split evenly among the winners. */
export function shareOf(winners: readonly FactionId[], { setup, seating }: Pairing): number {
  return mean(setup.seats.flatMap(({ faction }, at) => (winners.includes(faction) ? Number(seating[at] === 'a') : [])));
}

export class Score {
  /** What went wrong first for each contestant. */
  readonly firstFault: Partial<Record<Contestant, string>> = {};
  private games = 0;
  private readonly deals = new Map<number, number[]>();
  private readonly microseconds = { a: createHistogram(), b: createHistogram() };
  private readonly faults = { a: 0, b: 0 };
  private readonly wins: Standing['wins'] = {};

  add(played: Played, pairing: Pairing): void {
    const winners = played.result?.winners ?? [];
    this.games++;
    pairing.setup.seats.forEach(({ faction }, at) => {
      const who = pairing.seating[at] as Contestant;
      for (const ms of played.thinkMs[faction] ?? []) this.microseconds[who].record(Math.ceil(ms * 1000) || 1);
      for (const { error } of played.faults.filter(({ seat }) => seat === faction)) {
        this.faults[who]++;
        this.firstFault[who] ??= error;
      }
      const wins = (this.wins[faction] ??= { a: 0, b: 0 });
      if (winners.includes(faction)) wins[who] = rounded(wins[who] + 1 / winners.length);
    });
    if (winners.length === 0) return;
    this.deals.set(pairing.deal, [...(this.deals.get(pairing.deal) ?? []), shareOf(winners, pairing)]);
  }

  get standing(): Standing {
    const times = (who: Contestant): Times => {
      const at = (percentile: number): number => this.microseconds[who].percentile(percentile) / 1000;
      return { p50: at(50), p99: at(99), max: at(100) };
    };
    const { games, faults, wins } = this;
    return { games, ...estimate([...this.deals.values()]), thinkMs: times('a'), thinkMsB: times('b'), faults, wins };
  }
}
