import type { Flow, Menu, Question, Step } from '../../engine';
import { type FactionId, type Phase, PHASES } from '../ids';
import { menu, type Spec } from '../table/asking';
import { cardsField, cardsIn, discard, handLimit } from '../table/hands';
import { expire } from '../table/karama';
import { freeCards } from '../table/ledger';
import { setPledge } from '../table/spice';
import { follow, type NextStep, type Stage } from '../table/stages';
import type { Table } from '../table/table';
import { say } from '../text';
import { battle } from './battle';
import { bidding } from './bidding';
import { blow } from './blow';
import { charity } from './charity';
import { collection } from './collection';
import { mentat } from './mentat';
import { revival } from './revival';
import { setup } from './setup';
import { shipment } from './shipment';
import { storm } from './storm';

declare module '../table/hooks' {
  interface Questions {
    /** What fell due in the middle of something else, and now comes before the phase goes on. */
    postponed: Question<object, NextStep>;
  }
}

function* openPhase(t: Table): Flow {
  const { phase } = t.state;
  yield* t.emit('phaseOpening', { phase });
  yield* t.emit('phaseStarted', { phase });
}

function framed(stages: Stage[]): Stage[] {
  const all: Stage[] = [
    { name: 'start', once: openPhase },
    ...stages,
    { name: 'end', once: (t) => t.emit('phaseEnded', { phase: t.state.phase }) },
    { name: 'closing', once: (t) => t.emit('phaseClosing', { phase: t.state.phase }) },
  ];
  // A stage is found by its name, so a repeated one would send the phase round for ever.
  if (new Set(all.map((stage) => stage.name)).size < all.length) throw new Error('Two stages of a phase share a name.');
  return all;
}

const STAGES: Record<Phase, Stage[]> = {
  setup: framed(setup),
  storm: framed(storm),
  blow: framed(blow),
  charity: framed(charity),
  bidding: framed(bidding),
  revival: framed(revival),
  shipment: framed(shipment),
  battle: framed(battle),
  collection: framed(collection),
  mentat: framed(mentat),
};

function startTurn(t: Table): void {
  t.state.turn++;
  expire(t, 'turn');
  for (const faction of t.factions) {
    Object.assign(t.of(faction), { formerAlly: t.allyOf(faction), revived: { forces: 0, elite: 0, leader: false } });
  }
}

function nextPhase(t: Table): void {
  const phase = PHASES[PHASES.indexOf(t.state.phase) + 1] ?? 'storm';
  expire(t, 'phase');
  for (const faction of t.factions) setPledge(t, faction, 0);
  Object.assign(t.state, { phase, stage: 'start', finished: [] });
  if (phase === 'storm') startTurn(t);
}

export function excessCards(t: Table, faction: FactionId): number {
  return t.query('excessCards', { faction }, t.of(faction).hand.length - handLimit(t, faction));
}

/** BID-14. */
function excessMenu(t: Table, faction: FactionId): Menu<FactionId> {
  const excess = excessCards(t, faction);
  const prompt: Spec = {
    kind: 'discard',
    title: `You are over your hand limit. Discard ${say.count(excess, 'card')}`,
    rule: 'BID-14',
    discreet: true,
    fields: [cardsField('Discard', freeCards(t, faction), excess, excess)],
  };
  return menu(faction, prompt, function* (answer): Flow {
    t.log(`${say.faction(faction)} discarded ${say.count(excess, 'card')} over the hand limit.`, { rule: 'BID-14' });
    yield* discard(t, faction, cardsIn(answer), []);
  });
}

/** What follows from a state at rest, or null once the game is over. */
export function nextStep(t: Table): Step<FactionId> | null {
  if (t.state.result) return null;
  const overfull = t.state.order.find((faction) => excessCards(t, faction) > 0);
  if (overfull) return [excessMenu(t, overfull)];
  return t.query('postponed', {}, null) ?? follow(t, t.state, STAGES[t.state.phase], () => nextPhase(t));
}
