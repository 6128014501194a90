// Springing Terror on an entrant, or offering it an alliance instead.
import { type Flow, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { formAlliance, possibleAllies } from '../../table/alliances';
import { actionField, ask, choice, confirm, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { type Arrival, stacksIn } from '../../table/forces';
import { announce, isCancelled } from '../../table/karama';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { TerrorId } from './catalog';
import { revealTerror } from './effects';
import { terrorOption } from './placing';
import { returnTerror, terrorFaults, terrorIn, terrorPieces } from './tokens';

export const enemyOfMyEnemy: Advantage = {
  id: 'enemy-of-my-enemy',
  name: 'Enemy of My Enemy',
  text: 'Instead of revealing Terror, offer the entrant an alliance, unless it is Ecaz. If it accepts, former alliances end and the token goes back to your supply. If it refuses, you must reveal the token.',
  rule: 'MORI-20',
  lostFor: 'use',
};

function offerFault(t: Table, by: FactionId, entrant: FactionId, stopped: boolean): string | undefined {
  if (entrant === 'ecaz') return `You never offer one to ${say.faction(entrant)}.`;
  if (!possibleAllies(t, by).includes(entrant)) return `You cannot ally with ${say.faction(entrant)}.`;
  return stopped || isCancelled(t, enemyOfMyEnemy.id) ? 'A Karama has stopped it.' : undefined;
}

function partingWarning(t: Table, faction: FactionId): string | undefined {
  const ally = t.allyOf(faction);
  return ally ? `Your alliance with ${say.faction(ally)} would end.` : undefined;
}

function terrorPrompt(t: Table, by: FactionId, arrival: Arrival, tokens: TerrorId[], stopped: boolean): Spec {
  const { faction, area } = arrival;
  const options = tokens.map((token) => terrorOption(token));
  const suicidal = t.withAlly(by).some((each) => stacksIn(t, area, each).length > 0);
  const warned = options.map((option) =>
    suicidal && option.id === 'atomics'
      ? { ...option, warning: 'The forces of your own side there will die too.' }
      : option,
  );
  const fault = offerFault(t, by, faction, stopped);
  const warning = !fault && partingWarning(t, by);
  return {
    kind: 'terror',
    title: `${say.faction(faction)} entered ${say.area(area)}, where your Terror waits`,
    rule: 'MORI-5',
    fallback: { action: 'pass' },
    fields: [
      actionField([
        { id: 'reveal', label: 'Reveal it', fields: [choice('token', 'Token', warned)] },
        {
          ...offer('offer', 'Offer an alliance', fault, () => [choice('token', 'Token at stake', warned)]),
          hint: 'If they refuse, you must reveal the token.',
          ...(warning && { warning }),
        },
        { id: 'pass', label: 'Leave it hidden' },
      ]),
    ],
  };
}

function* court(t: Table, by: FactionId, arrival: Arrival, token: TerrorId): Flow {
  const { faction, area } = arrival;
  const accepted = yield* confirm(faction, {
    kind: 'terror-alliance',
    title: `${say.faction(by)} offer you an alliance in place of the Terror in ${say.area(area)}`,
    help: `If you refuse, the token is revealed against you. ${partingWarning(t, faction) ?? ''}`.trim(),
    rule: 'MORI-21',
    yes: 'Become allies',
    no: 'Refuse',
  });
  if (!accepted) {
    t.log(`${say.faction(faction)} refused the alliance.`, { rule: 'MORI-22' });
    return yield* revealTerror(t, by, token, arrival);
  }
  returnTerror(t, token);
  t.log(`${say.faction(faction)} accepted, and the Terror token went back to the supply unseen.`, { rule: 'MORI-21' });
  yield* formAlliance(t, by, faction, 'MORI-21');
}

/** MORI-5 and MORI-7. Only the tokens that were `lying` there at the moment of entry can be used. */
function* spring(t: Table, by: FactionId, arrival: Arrival, lying: readonly TerrorId[]): Flow {
  const { faction, area } = arrival;
  const tokens = (): TerrorId[] => terrorIn(t, area).filter((token) => lying.includes(token));
  let stopped = false;
  while (tokens().length > 0 && t.allyOf(by) !== faction) {
    const answer = yield* ask(by, () => terrorPrompt(t, by, arrival, tokens(), stopped));
    if (answer.action === 'pass')
      return t.log(`${say.faction(by)} left the Terror in ${say.area(area)} hidden.`, { rule: 'MORI-5' });
    const token = textOf<TerrorId>(answer, 'token');
    if (answer.action === 'reveal') {
      yield* revealTerror(t, by, token, arrival);
      continue;
    }
    const deed = `${say.faction(by)} offered ${say.faction(faction)} an alliance in place of Terror`;
    t.log(`${deed}.`, { rule: 'MORI-20' });
    stopped = !(yield* announce(t, { advantage: enemyOfMyEnemy.id, by }, deed));
    if (!stopped) yield* court(t, by, arrival, token);
  }
}

export const terror: Advantage = {
  id: 'terror',
  name: 'Terror',
  text: 'When a faction other than your ally enters a territory with one of your Terror tokens, you may reveal the token and carry it out.',
  rule: 'MORI-5',
  modify: {
    triggers(t, { by }, triggers, { arrival }) {
      const lying = terrorIn(t, arrival.area);
      if (lying.length === 0 || t.withAlly(by).includes(arrival.faction)) return triggers;
      return [...triggers, { owner: by, run: () => spring(t, by, arrival, lying) }];
    },
    pieces: (t, { by }, pieces, { sees }) => ({ ...pieces, terror: terrorPieces(t, sees([by])) }),
    faults: (t, _use, faults) => [...faults, ...terrorFaults(t)],
  },
};
