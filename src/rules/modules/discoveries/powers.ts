// The powers of Jacurutu Sietch, the Ecological Testing Station and the Shrine.
import { type Flow, textOf } from '../../../engine';
import { wholeArmy } from '../../battle/dial';
import { undialedCounts } from '../../battle/resolve';
import { opposite } from '../../battle/types';
import { sectorAfter } from '../../board/board';
import { JACURUTU_SIETCH } from '../../board/location';
import { KARAMAS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, choice, offer, type Spec } from '../../table/asking';
import { size } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import { distinct } from '../../table/lists';
import { occupies } from '../../table/occupancy';
import { receive } from '../../table/spice';
import type { BattleReport } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { siteOf } from './catalog';
import { tenants } from './tokens';

/** DISC-33 and DISC-34. */
function* payJacurutu(t: Table, report: BattleReport): Flow {
  const { winner } = report.outcome;
  if (report.area !== JACURUTU_SIETCH || !winner) return;
  const [victor, loser] = [report[winner].faction, report[opposite(winner)]];
  const escaped = size(wholeArmy(loser.troops)) - size(present(loser.lost, 'losses'));
  const readings = distinct(undialedCounts(loser).map((count) => Math.max(0, count - escaped))).reverse();
  if (readings.every((count) => count === 0)) return;
  const options = readings.map((count) => ({
    id: String(count),
    label: say.count(count, 'force'),
    hint: `${say.faction(victor)} get ${say.spice(count)}.`,
  }));
  const prompt: Spec = {
    kind: 'count-undialed',
    title: 'Your dial can be read in several ways. How many of your dead were not dialed?',
    rule: 'DISC-34',
    fields: [choice('undialed', 'Not dialed', options)],
  };
  const amount = Number(textOf(yield* ask(loser.faction, () => prompt), 'undialed'));
  if (amount === 0)
    return t.log(`${say.faction(loser.faction)} counted all their dead as dialed, so nothing was paid.`, {
      rule: 'DISC-34',
    });
  t.log(
    `${say.area(JACURUTU_SIETCH)} paid ${say.faction(victor)} ${say.spice(amount)} for the undialed dead of ${say.faction(loser.faction)}.`,
    { rule: 'DISC-33' },
  );
  yield* receive(t, victor, amount, 'token');
}

const STORM_CHANGES = { keep: 0, shorten: -1, lengthen: 1 };

function stormPrompt(t: Table, distance: number): Spec {
  const label = (change: number): string =>
    `${say.count(distance + change, 'sector')}, to sector ${sectorAfter(t.state.storm.sector, distance + change)}`;
  return {
    kind: 'adjust-storm',
    title: `The storm is to move ${say.count(distance, 'sector')}. Change that by one?`,
    rule: 'DISC-36',
    fallback: { action: 'keep' },
    fields: [
      actionField([
        offer('shorten', distance > 0 ? `Shorter: ${label(-1)}` : 'Shorter', distance === 0 && 'It is not moving.'),
        { id: 'keep', label: `As it is: ${label(0)}` },
        { id: 'lengthen', label: `Longer: ${label(1)}` },
      ]),
    ],
  };
}

/** DISC-36 and DISC-37. */
function* adjustStorm(t: Table): Flow {
  const { storm, memory, turn } = t.state;
  if (memory.weatherControlled === turn) return;
  for (const faction of tenants(t, 'ecological-testing-station')) {
    const distance = present(storm.distance, 'storm distance');
    const answer = yield* ask(faction, () => stormPrompt(t, distance));
    storm.distance = distance + STORM_CHANGES[textOf<keyof typeof STORM_CHANGES>(answer, 'action')];
    if (storm.distance === distance) continue;
    t.log(
      `From the ${say.area(siteOf('ecological-testing-station'))}, ${say.faction(faction)} changed the storm's distance to ${storm.distance}.`,
      { rule: 'DISC-36' },
    );
  }
}

function inShrine(t: Table, faction: FactionId): boolean {
  return occupies(t, faction, siteOf('shrine'));
}

export const locationPowers: Plugin = {
  on: { loserDestroyed: payJacurutu, stormMeasured: adjustStorm },
  modify: {
    karamaCards: (t, { faction }, cards) =>
      inShrine(t, faction) ? [...cards, { card: 'truthtrance', uses: [] }] : cards,
    truthtranceCards: (t, { faction }, cards) => (inShrine(t, faction) ? [...cards, ...KARAMAS] : cards),
  },
};
