// The Suk Graduate's rescue.
import { fill, type Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import { forcesField, forcesIn } from '../../table/force-fields';
import {
  combined,
  describeForces,
  type Detachment,
  size,
  type Transfer,
  transfer,
  transfersOf,
} from '../../table/forces';
import type { Events } from '../../table/hooks';
import { garrisons, nativeOf } from '../../table/offworld';
import { FORCE_TYPES } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { ledBy, upperBand } from './holdings';

const MOST_SAVED = 3;

function* pick(
  t: Table,
  faction: FactionId,
  from: readonly Detachment[],
  [min, max]: [number, number],
  spec: Omit<Spec, 'fields'>,
): Flow<Detachment[]> {
  const field = forcesField(t, faction, from, { min, max });
  return forcesIn(yield* ask(faction, () => ({ ...spec, fields: [{ ...field, initial: fill(field, max) }] }), 'solid'));
}

function deduct(groups: readonly Detachment[], taken: readonly Detachment[]): void {
  for (const group of groups)
    for (const type of FORCE_TYPES) group[type] -= combined(taken.filter((each) => each.place === group.place))[type];
}

/** A faction with two worlds says which of them each force goes to (SKILL-96). */
function* waysHome(t: Table, faction: FactionId, saved: readonly Detachment[]): Flow<Transfer[]> {
  const [first, second] = garrisons(t).filter((home) => home.faction === faction);
  const count = size(combined(saved));
  if (!first || !second || count === 0) return transfersOf(faction, saved, 'reserves');
  const field = forcesField(t, faction, saved, { min: 0 });
  const starred = field.groups.filter(({ id }) => id.endsWith('elite')).map(({ id, max }) => [id, max] as const);
  const prompt: Spec = {
    kind: 'send-home',
    title: `Which of the saved forces go to ${say.area(second.place)}?`,
    help: `The others go to ${say.area(first.place)}.`,
    rule: 'SKILL-96',
    fields: [{ ...field, initial: Object.fromEntries(starred) }],
  };
  const chosen = forcesIn(yield* ask(faction, () => prompt, 'solid'));
  deduct(saved, chosen);
  return [...transfersOf(faction, saved, first.place), ...transfersOf(faction, chosen, second.place)];
}

function fateOf(staying: number, leaving: number): string {
  if (staying === 0) return 'which went to reserves';
  return leaving === 0
    ? 'which stayed on the field'
    : `of which ${staying} stayed on the field and ${leaving} went to reserves`;
}

export function* rescue(t: Table, { report, faction, fallen }: Events['savingLosses']): Flow {
  const led = ledBy(t, 'suk-graduate')?.faction === faction;
  const lost = fallen.filter((each) => each.faction === faction && size(each) > 0);
  if (lost.length === 0 || !(led || upperBand(t, 'suk-graduate') === faction)) return;

  const rule = led ? 'SKILL-85' : 'SKILL-84';
  const most = led ? Math.min(MOST_SAVED, size(combined(lost))) : 1;
  const saved = yield* pick(t, faction, lost, [led ? 0 : 1, most], {
    kind: 'save-forces',
    title: `Your Suk Graduate saves ${led ? `up to ${most}` : 'one'} of your losses`,
    help: led ? 'One stays on the field, and the others go to your reserves.' : 'It goes to your reserves.',
    rule,
  });
  const all = combined(saved);
  if (size(all) === 0) return;
  deduct(lost, saved);
  report[report.aggressor.faction === faction ? 'aggressor' : 'defender'].saved = size(all);

  const atHome = nativeOf(t, report.area) === faction;
  const staying = atHome
    ? saved.map((each) => ({ ...each }))
    : led
      ? yield* pick(t, faction, saved, [1, 1], { kind: 'keep-on-field', title: 'Which one stays on the field?', rule })
      : [];
  deduct(saved, staying);
  const who = `The ${skillName('suk-graduate')} of ${say.faction(faction)}`;
  const fate = fateOf(size(combined(staying)), size(combined(saved)));
  t.log(`${who} saved ${describeForces(t, faction, all)}, ${fate}.`, { rule });
  yield* transfer(t, 'retreat', yield* waysHome(t, faction, saved));
}
