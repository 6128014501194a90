// The copy of the game on which a bound player's input is tried. A refusal is free, so it must rest on no secret (TRUTH-21).
import type { FactionId } from '../../ids';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import type { CardId } from '../catalog';

/** Stands for a card that a trial draws. It fills a place in the hand and serves no promise (TRUTH-22). */
const UNSEEN: CardId = 'weather-control';
/** Stands for a rival's spice, so that every bribe in a deal can be paid. */
const PLENTY = 999;

interface Trial {
  faction: FactionId;
  /** The cards that it has held all along. */
  held: CardId[];
}

const trials = new WeakMap<Table, Trial>();

export function isTrial(t: Table): boolean {
  return trials.has(t);
}

export function beginTrial(t: Table, faction: FactionId): void {
  const { chance, spiceDeck } = t.state;
  trials.set(t, { faction, held: [...t.of(faction).hand] });
  chance.seed = 'trial';
  const seen = spiceDeck.topSeenBy.includes(faction) ? 1 : 0;
  spiceDeck.cards.push(...spiceDeck.cards.splice(seen).sort());
  for (const other of t.others(faction)) t.of(other).spice = PLENTY;
}

/** A card that it has spent stays spent, even if it then draws another of that name. */
export function noteGain(t: Table, { faction, card }: { faction: FactionId; card: CardId }): void {
  const trial = trials.get(t);
  if (trial?.faction !== faction) return;
  const spent = without(trial.held, without(t.of(faction).hand, [card]));
  trial.held = without(trial.held, spent);
}

export function hideGains(t: Table, faction: FactionId): void {
  const own = t.of(faction);
  const gained = without(own.hand, trials.get(t)?.held ?? []);
  own.hand = [...without(own.hand, gained), ...gained.map(() => UNSEEN)];
}
