import { type Answer, openValues } from '../../src/engine';
import type { FactionId, Phase, Scenario } from '../../src/rules';
import { type Play, play } from './play';

type More = Partial<Scenario>;

export function basic(phase: Phase, factions: Scenario['factions'], more: More = {}) {
  return play({ phase, factions, ...more });
}

export function advanced(phase: Phase, factions: Scenario['factions'], more: More = {}) {
  return play({ rules: 'advanced', phase, factions, ...more });
}

/** What the seat may choose for one of the first fields of its prompt. */
export function choices(g: Play, seat: FactionId, key = 'action') {
  return openValues(g.game.prompt(seat)!.fields.find((field) => field.key === key)!);
}

export function cancel(g: Play, seat: FactionId, advantage: string, card = 'karama') {
  return g.do(seat, 'react', { action: `cancel:${advantage}`, card });
}

/** Lets every open reaction window go by. */
export function allow(g: Play) {
  return g.passWhile(() => g.asked.some((each) => each.endsWith(':react')));
}

/** Seals these plans, letting whatever comes before them go by. The dial is 0 unless it is given. */
export function fight(g: Play, plans: Partial<Record<FactionId, Answer>>) {
  for (const [seat, plan] of Object.entries(plans) as [FactionId, Answer][])
    g.until(seat, 'plan').do(seat, 'plan', { dial: 0, ...plan });
  return g;
}

/** The seat wins the present lot at this price, and all others pass. */
export function buy(g: Play, seat: FactionId, amount: number, more: Answer = {}) {
  g.until(seat, 'bid').do(seat, 'bid', { action: 'bid', amount, ...more });
  const lot = g.state.auction?.lot;
  return g.passWhile(
    () => lot?.bid?.by === seat && g.state.auction?.lot === lot && g.asked.every((each) => each.endsWith(':bid')),
  );
}

export function shipment(to: string, count: number, more: Answer = {}) {
  return { action: 'ship', to, forces: { normal: count }, ...more };
}

/** A move of ordinary forces from one place. With another `action`, a shipment from there. */
export function journey(from: string, to: string, count: number, more: Answer = {}) {
  return { action: 'move', from: from.split(':')[0]!, to, forces: { [`${from}/normal`]: count }, ...more };
}

export function ship(g: Play, seat: FactionId, to: string, count: number, more: Answer = {}) {
  return g.until(seat, 'ship').do(seat, 'ship', shipment(to, count, more));
}

export function move(g: Play, seat: FactionId, from: string, to: string, count: number, more: Answer = {}) {
  return g.until(seat, 'move').do(seat, 'move', journey(from, to, count, more));
}

/** A leader as the seat sees it. */
export function leaderSeen(g: Play, seat: FactionId | null, id: string) {
  return g.view(seat).leaders.find((each) => each.id === id)!;
}

/** A faction as the seat sees it. */
export function factionSeen(g: Play, seat: FactionId | null, id: FactionId) {
  return g.view(seat).factions.find((each) => each.id === id)!;
}

/** The seat's whole log, to be searched. */
export function told(g: Play, seat: FactionId | null) {
  return g.log(seat).join('\n');
}

/** The faction that won the latest decided battle. */
export function victor(g: Play) {
  const report = g.state.battle?.report ?? g.state.lastBattle!;
  return report.outcome.winner && report[report.outcome.winner].faction;
}
