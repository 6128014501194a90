import { type Flow, textOf } from '../../../../engine';
import { placesOf } from '../../../board/location';
import { currentBattle } from '../../../table/armies';
import { ask, choice, offer, type Spec } from '../../../table/asking';
import { stacksIn } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { entryFaults } from '../../../table/occupancy';
import type { BattleReport } from '../../../table/state';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { worldPlace, WORLDS } from '../catalog';
import { isHigh, isLow, occupierOf } from '../population';
import { sendFrom } from '../sending';

const { native } = WORLDS.caladan;

/** HOME-48 and HOME-49. In a joint army it is the lead's alone (ECAZ-66). */
function* reinforce(t: Table, { area, outcome }: BattleReport): Flow {
  if (!outcome.winner || currentBattle(t)[outcome.winner].faction !== native) return;
  if (!isHigh(t, 'caladan') || area === worldPlace('caladan') || stacksIn(t, area, native).length === 0) return;
  const faultAt = entryFaults(t, native, { besideAlly: true });
  const options = placesOf(area).map((place) => offer(place, `Send 1 to ${say.place(place)}`, faultAt(place)));
  const prompt: Spec = {
    kind: 'caladan-reinforcement',
    title: `You won. Add a force from Caladan to ${say.area(area)}?`,
    help: `It is free. Caladan stays high while ${WORLDS.caladan.threshold} forces remain there.`,
    rule: 'HOME-48',
    fallback: { to: 'none' },
    fields: [choice('to', 'Send', [...options, { id: 'none', label: 'Send nobody' }])],
  };
  const to = textOf(yield* ask(native, () => prompt, 'solid'), 'to');
  if (to !== 'none') yield* sendFrom(t, 'caladan', native, { normal: 1, elite: 0 }, to, 'HOME-48');
}

export const caladan: Plugin = {
  on: { battleReinforcing: reinforce },
  modify: {
    holders(t, { advantage }, uses) {
      if (advantage === 'spice-sight' && isLow(t, 'caladan')) return uses.filter((use) => use.by !== native);
      const occupier = advantage === 'auction-sight' && occupierOf(t, 'caladan');
      return occupier ? [...uses, { advantage, by: occupier, firm: true }] : uses;
    },
  },
};
