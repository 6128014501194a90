// What becomes of the cards of both plans (BATTLE-35, steps 3, 5 and 6).
import type { Flow } from '../../../engine';
import { planCards } from '../../battle/resolve';
import { opposite, type Role, ROLES } from '../../battle/types';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import { cardsField, cardsIn, discard, discardTogether } from '../../table/hands';
import { without } from '../../table/lists';
import type { BattleReport } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** Until they are kept or discarded, played cards cannot be used or given away. */
export function holdPlayedCards(t: Table, report: BattleReport): void {
  for (const { faction, plan } of ROLES.map((role) => report[role]))
    t.state.declared.push(...planCards(plan).map((card) => ({ by: faction, card })));
}

function release(t: Table, faction: FactionId, cards: readonly CardId[]): CardId[] {
  return cards.filter((card) => {
    const at = t.state.declared.findIndex((each) => each.by === faction && each.card === card);
    return at >= 0 && t.state.declared.splice(at, 1).length > 0;
  });
}

function logDiscards(t: Table, faction: FactionId, cards: readonly CardId[]): void {
  if (cards.length > 0)
    t.log(`${say.faction(faction)} discarded ${say.list(cards.map(say.card))}.`, { rule: 'CARD-13' });
}

function logChoice(t: Table, faction: FactionId, choice: Record<'kept' | 'discarded', CardId[]>, rule: string): void {
  const parts = Object.entries(choice).flatMap(([verb, cards]) =>
    cards.length > 0 ? [`${verb} ${say.list(cards.map(say.card))}`] : [],
  );
  if (parts.length > 0) t.log(`${say.faction(faction)} ${parts.join(', and ')}.`, { rule });
}

export function* discardLosersCards(t: Table, report: BattleReport): Flow {
  const discards: { faction: FactionId; card: CardId }[] = [];
  for (const role of ROLES.filter((each) => each !== report.outcome.winner)) {
    const { faction } = report[role];
    const event = { report, faction, waits: false };
    if (report.outcome.winner) yield* t.emit('loserDiscarding', event);
    if (event.waits) continue;
    const cards = release(t, faction, report.outcome[role].discards);
    logDiscards(t, faction, cards);
    discards.push(...cards.map((card) => ({ faction, card })));
  }
  yield* discardTogether(t, discards);
}

/** BATTLE-24. */
export function* settleWinnersCards(t: Table, report: BattleReport, winner: Role): Flow {
  const { faction } = report[winner];
  const { discards: spent, mayKeep } = report.outcome[winner];
  const event = { report, faction, choice: [...mayKeep], kept: [], discarded: [] };
  yield* t.emit('winnerKeeping', event);
  const forced = release(t, faction, [...spent, ...event.discarded]);
  logDiscards(t, faction, forced);
  yield* discard(t, faction, forced);

  const prompt: Spec = {
    kind: 'keep-cards',
    title: 'You won. Discard any of the cards that you played?',
    help: 'You keep those that you do not pick.',
    rule: 'BATTLE-24',
    fields: [cardsField('Discard', event.choice, 0, event.choice.length)],
  };
  const discarded = cardsIn(yield* ask(faction, () => prompt));
  const kept = without(release(t, faction, [...event.kept, ...event.choice]), discarded);
  logChoice(t, faction, { kept, discarded }, 'BATTLE-24');
  yield* discard(t, faction, discarded);
}

/** The cards of a loser whose discards have waited. */
export function* settleLosersCards(t: Table, report: BattleReport, winner: Role): Flow {
  const { faction } = report[opposite(winner)];
  const { discards, keepable } = report.outcome[opposite(winner)];
  if (!t.state.declared.some((each) => each.by === faction && discards.includes(each.card))) return;
  const event = { report, faction, keepable: [...keepable], kept: [] };
  yield* t.emit('loserKeeping', event);
  const discarded = without(release(t, faction, discards), event.kept);
  logDiscards(t, faction, discarded);
  yield* discard(t, faction, discarded);
}
