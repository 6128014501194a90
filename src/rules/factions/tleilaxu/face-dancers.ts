import { type Flow, type Option, textOf } from '../../../engine';
import { traitorCardOf } from '../../battle/resolve';
import type { FactionId, LeaderId } from '../../ids';
import { isLeader } from '../../leaders';
import { currentBattle } from '../../table/armies';
import { actionField, ask, choice, confirm, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { announce } from '../../table/karama';
import { killLeader, leaderState } from '../../table/leaders';
import { without } from '../../table/lists';
import type { Table } from '../../table/table';
import { drawTraitorCards, returnTraitors, traitorsInPlay } from '../../table/traitors';
import { say } from '../../text';
import { keptOut, replaceForces } from './replacement';

declare module '../../view/types' {
  interface Pieces {
    /** The revealed ones first. The leader is null where the viewer may not see it. */
    faceDancers?: { leader: LeaderId | null; revealed: boolean }[];
  }
}

declare module '../../table/hooks' {
  interface Events {
    /** It has been shown, and has not yet taken effect. */
    faceDancerRevealed: { readonly by: FactionId; readonly card: LeaderId; stopped: boolean };
  }
}

const FACE_DANCERS = 3;

/** Whatever Traitor cards they hold are their Face Dancers (TLX-48), and those that they have shown are spent. */
function unrevealed(t: Table, faction: FactionId): LeaderId[] {
  return without(t.of(faction).traitors, t.of(faction).calledTraitors);
}

/** Shuffles some of their cards into the Traitor deck, and then draws. */
function redraw(t: Table, faction: FactionId, returned: readonly LeaderId[], count: number, rule: string): void {
  returnTraitors(t, faction, returned);
  drawFaceDancers(t, faction, count, rule);
}

export function drawFaceDancers(t: Table, faction: FactionId, count: number, rule: string): void {
  const drawn = drawTraitorCards(t, faction, count);
  const names = say.list(drawn.map(say.leader));
  t.tell([faction], `${say.faction(faction)} drew ${names} as ${count === 1 ? 'a Face Dancer' : 'Face Dancers'}.`, {
    rule,
  });
}

/** Whether public facts leave it possible that they could reveal this card (TLX-5). */
function mightReveal(t: Table, faction: FactionId, card: LeaderId): boolean {
  const shown = t.factions.some((each) => t.of(each).calledTraitors.includes(card));
  return !shown && unrevealed(t, faction).length > 0 && traitorsInPlay(t).includes(card);
}

function* strike(t: Table, by: FactionId, card: LeaderId, winners: readonly FactionId[]): Flow {
  if (isLeader(card) && !leaderState(t, card).dead) {
    t.log(`${say.leader(card)} went to the Tanks, and nobody was paid.`, { rule: 'TLX-7' });
    yield* killLeader(t, card);
  }
  yield* replaceForces(t, by, currentBattle(t).area, winners);
}

function* reveal(t: Table, by: FactionId, card: LeaderId, winners: readonly FactionId[]): Flow {
  const own = t.of(by);
  own.calledTraitors.push(card);
  t.log(`${say.faction(by)} revealed ${say.leader(card)} as a Face Dancer.`, { rule: 'TLX-3' });
  const shown = { by, card, stopped: false };
  yield* t.emit('faceDancerRevealed', shown);
  if (!shown.stopped) yield* strike(t, by, card, winners);
  if (unrevealed(t, by).length > 0) return;
  t.log(`${say.faction(by)} had revealed all their Face Dancers, and drew ${FACE_DANCERS} anew.`, { rule: 'TLX-12' });
  redraw(t, by, own.traitors, FACE_DANCERS, 'TLX-12');
}

export const faceDancers: Advantage = {
  id: 'face-dancers',
  name: 'Face Dancers',
  text: "You hold three Face Dancers in place of traitors. When another faction wins with one, you may reveal it: the leader dies, and your forces take the place of the winner's.",
  rule: 'TLX-3',
  on: {
    traitorsKept: (t, { by }) => redraw(t, by, [], FACE_DANCERS, 'TLX-1'),
    *battleClosing(t, { advantage, by }, report) {
      const { winner } = report.outcome;
      if (!winner) return;
      const { owners } = currentBattle(t)[winner];
      const card = traitorCardOf(report[winner].plan);
      if (!card || owners.includes(by) || !mightReveal(t, by, card)) return;
      if (t.query('immune', { faction: report[winner].faction, to: advantage }, false)) return;
      const holds = unrevealed(t, by).includes(card);
      const victor = report[winner].faction;
      const barred = keptOut(t, by, report.area, owners);
      const entry = barred ? `, but you can put in none. ${barred}` : ' and you may put in as many of your own.';
      const reveals = yield* confirm(by, {
        kind: 'face-dance',
        title: `${say.leader(card)} is ${holds ? '' : 'not '}your Face Dancer`,
        ...(holds && {
          help: `If you reveal it, the forces of ${say.faction(victor)} leave ${say.area(report.area)}${entry}`,
        }),
        rule: 'TLX-3',
        discreet: t.discreet,
        yes: 'Reveal the Face Dancer',
        no: holds ? 'Stay hidden' : 'Continue',
        blocked: holds ? undefined : 'You do not hold that Face Dancer.',
        usually: victor === t.allyOf(by) ? 'no' : 'yes',
      });
      if (reveals) yield* reveal(t, by, card, owners);
    },
  },
  modify: {
    pieces: (t, { by }, pieces, { sees }) => ({
      ...pieces,
      faceDancers: [
        ...t.of(by).calledTraitors.map((leader) => ({ leader, revealed: true })),
        ...unrevealed(t, by).map((leader) => ({ leader: sees([by]) ? leader : null, revealed: false })),
      ],
    }),
  },
};

export const faceDancerSwap: Advantage = {
  id: 'face-dancer-swap',
  name: 'Changing faces',
  text: 'In each Mentat Pause you may shuffle one unrevealed Face Dancer into the Traitor deck and draw another.',
  rule: 'TLX-13',
  lostFor: 'turn',
  on: {
    *phaseEnded(t, use, { phase }) {
      if (phase !== 'mentat' || unrevealed(t, use.by).length === 0) return;
      const options = (): Option[] => unrevealed(t, use.by).map((id) => ({ id, label: say.leader(id) }));
      const prompt = (): Spec => ({
        kind: 'swap-face-dancer',
        title: 'Exchange a Face Dancer?',
        help: 'It is shuffled into the Traitor deck before you draw. The others learn only that you did so.',
        rule: 'TLX-13',
        fields: [
          actionField([
            { id: 'keep', label: 'Keep them' },
            { id: 'swap', label: 'Exchange one', fields: [choice('leader', 'Give up', options(), { of: 'leader' })] },
          ]),
        ],
      });
      const answer = yield* ask(use.by, prompt, 'between');
      if (answer.action === 'keep') return;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will exchange a Face Dancer`))) return;
      t.log(`${say.faction(use.by)} exchanged a Face Dancer.`, { rule: 'TLX-13' });
      redraw(t, use.by, [textOf(answer, 'leader')], 1, 'TLX-13');
    },
  },
};
