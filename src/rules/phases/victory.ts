import { type Flow, numberOf } from '../../engine';
import type { FactionId } from '../ids';
import { actionField, amountField, ask, confirm, type Spec } from '../table/asking';
import { stacksIn } from '../table/forces';
import { distinct } from '../table/lists';
import { occupants, occupies } from '../table/occupancy';
import { reason } from '../table/reasons';
import { noteStanding } from '../table/standings';
import type { Result } from '../table/state';
import { extraStrongholds, strongholdsOf, targets, victoryStrongholds } from '../table/strongholds';
import { present, type Table } from '../table/table';
import { say } from '../text';
import type { Reason } from '../view/types';

/** A way to win that qualifies a side as the usual count of strongholds does (WIN-15). */
export interface OtherWin {
  rule: string;
  /** Follows the winners' names in the log. */
  deed: string;
}

declare module '../table/hooks' {
  interface Questions {
    otherWins: { query: { faction: FactionId }; result: OtherWin[] };
  }
}

interface Contender {
  members: FactionId[];
  /** Each stronghold, as the log names it. */
  held: string[];
}

function heldBy(t: Table, faction: FactionId): string[] {
  return [...strongholdsOf(t, faction).map(say.area), ...extraStrongholds(t, faction)];
}

/** Each alliance and each faction without one, by its earliest member in storm order. */
export function contenders(t: Table): Contender[] {
  const { order } = t.state;
  return order
    .map((faction) => t.withAlly(faction))
    .filter(([faction, ally]) => !ally || order.indexOf(faction as FactionId) < order.indexOf(ally))
    .map((members) => ({ members, held: distinct(members.flatMap((member) => heldBy(t, member))) }));
}

function withMost(all: readonly Contender[]): Contender[] {
  const most = Math.max(...all.map((each) => each.held.length));
  return all.filter((each) => each.held.length === most);
}

export function targetOf(t: Table, { members }: Contender): number {
  return targets(t)[members.length > 1 ? 'allied' : 'alone'];
}

function meetsTarget(t: Table, side: Contender): boolean {
  return side.held.length >= targetOf(t, side);
}

/** How a side wins although it is short of its target. */
export function otherWin(t: Table, side: Contender): OtherWin | undefined {
  return meetsTarget(t, side) ? undefined : side.members.flatMap((faction) => t.query('otherWins', { faction }, []))[0];
}

/** WIN-2 to WIN-7, and OPT-4. */
function qualifying(t: Table): Contender[] {
  const qualified = contenders(t).filter((side) => meetsTarget(t, side) || otherWin(t, side));
  if (t.options['storm-order-tiebreak']) return qualified.slice(0, 1);
  return t.advanced && qualified.every((each) => each.members.length === 1) ? withMost(qualified) : qualified;
}

/** WIN-8. */
function* agreeToPlayOn(t: Table, sharing: readonly FactionId[]): Flow<boolean> {
  const [first, ...rest] = t.state.order.filter((faction) => sharing.includes(faction));
  const proposer = present(first, 'winner');
  const rise = amountField('rise', 'Raise every stronghold target by', 0, 3);
  const prompt: Spec = {
    kind: 'propose-play-on',
    title: `${say.factions(sharing)} would share the win`,
    help: 'If all of you agree to play on, nobody wins this turn.',
    rule: 'WIN-8',
    fields: [
      actionField([
        { id: 'end', label: 'Share the win' },
        { id: 'propose', label: 'Propose to play on', fields: [rise] },
      ]),
    ],
  };
  const answer = yield* ask(proposer, () => prompt, 'between');
  if (answer.action === 'end') return false;

  const proposal = `${say.faction(proposer)} proposed to play on, with the stronghold targets raised by ${numberOf(answer, 'rise')}`;
  t.log(`${proposal}.`, { rule: 'WIN-8' });
  for (const faction of rest) {
    const question = {
      kind: 'accept-play-on',
      title: proposal,
      help: 'If all of you agree, nobody wins this turn. One refusal ends the game.',
      rule: 'WIN-8',
      yes: 'Play on',
      no: 'Share the win',
    } as const;
    if (!(yield* confirm(faction, question, 'between'))) return false;
  }
  t.state.targetRise += numberOf(answer, 'rise');
  if (t.state.turn === t.state.finalTurn) t.state.finalTurn++;
  t.log('All agreed to play on.', { rule: 'WIN-8' });
  return true;
}

function byStrongholds(t: Table, sides: readonly Contender[]): Result {
  const holdings = sides.map(
    (side) => `${say.factions(side.members)} ${otherWin(t, side)?.deed ?? `held ${say.list(side.held)}`}`,
  );
  const first = present(sides[0], 'winner');
  const rule =
    sides.length > 1 ? 'WIN-6' : (otherWin(t, first)?.rule ?? (first.members.length === 1 ? 'WIN-2' : 'WIN-4'));
  return t.query(
    'victory',
    {},
    { winners: sides.flatMap((side) => side.members), rule, reason: `${holdings.join('; ')}.` },
  );
}

/** WIN-10 to WIN-13, by public facts alone. */
export function leadersAtTheEnd(t: Table): Result {
  const [claim] = t.query('claims', {}, []).toSorted((a, b) => a.rank - b.rank);
  if (claim) return { winners: claim.winners, rule: claim.rule, reason: claim.reason };
  const most = withMost(t.state.order.map((faction) => ({ members: [faction], held: heldBy(t, faction) }))).flatMap(
    (each) => each.members,
  );
  const sides = contenders(t).filter((side) => side.members.some((member) => most.includes(member)));
  const winners = (t.options['storm-order-tiebreak'] ? sides.slice(0, 1) : sides).flatMap((side) => side.members);
  const reason = `The final turn ended, and ${say.factions(most.filter((each) => winners.includes(each)))} held the most strongholds.`;
  return { winners, rule: 'WIN-13', reason };
}

function byDefault(t: Table): Result {
  const result = leadersAtTheEnd(t);
  return result.rule === 'WIN-13' ? t.query('victory', {}, result) : result;
}

/** The strongholds in which a side has forces, but which do not count for it. */
function unearned(t: Table, { members }: Contender): Reason[] {
  const counted = members.flatMap((member) => strongholdsOf(t, member));
  return victoryStrongholds(t)
    .filter((area) => !counted.includes(area) && members.some((member) => stacksIn(t, area, member).length > 0))
    .map((area) => {
      const rivals = occupants(t, area).filter((each) => !members.includes(each));
      const flaw = members.some((member) => occupies(t, member, area))
        ? `${say.factions(rivals.length > 0 ? rivals : members)} ${rivals.length > 0 ? 'are there too' : 'share it'}`
        : 'advisors hold nothing';
      return reason(`${say.area(area)} does not count for ${say.factions(members)}: ${flaw}`, 'WIN-5');
    });
}

function standing(t: Table, side: Contender): Reason[] {
  const { members, held } = side;
  const [needs, rule] = members.length > 1 ? ['An alliance', 'WIN-4'] : ['A faction alone', 'WIN-2'];
  const text = `${say.factions(members)} held ${say.list(held) || 'no stronghold'}. ${needs} needs ${targetOf(t, side)}`;
  return [reason(text, rule, `${held.length} of ${targetOf(t, side)}`), ...unearned(t, side)];
}

/** It is one stronghold short, or would win if all that it occupies counted. */
function isClose(t: Table, side: Contender): boolean {
  const counted = victoryStrongholds(t).filter((area) => side.members.some((member) => occupies(t, member, area)));
  return Math.max(side.held.length + 1, counted.length) >= targetOf(t, side);
}

function explainNoWinner(t: Table): void {
  const close = contenders(t).filter((side) => isClose(t, side));
  if (close.length === 0) return;
  t.log('Nobody held enough strongholds to win.', {
    rule: 'WIN-1',
    why: () => close.flatMap((side) => standing(t, side)),
  });
}

export function* checkVictory(t: Table): Flow {
  noteStanding(t);
  const sides = qualifying(t);
  if (
    sides.length > 1 &&
    (yield* agreeToPlayOn(
      t,
      sides.flatMap((side) => side.members),
    ))
  )
    return;
  if (sides.length === 0 && t.state.turn < t.state.finalTurn) return explainNoWinner(t);
  const result = sides.length > 0 ? byStrongholds(t, sides) : byDefault(t);
  t.state.result = result;
  t.log(`${result.reason} ${say.factions(result.winners)} won the game.`, {
    rule: result.rule,
    why: () => [
      sides.length === 0 && reason('The final turn ended with no side at its target', result.rule),
      ...contenders(t)
        .filter((side) => side.held.length > 0 || isClose(t, side))
        .flatMap((side) => standing(t, side)),
    ],
  });
}
