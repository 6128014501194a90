import { type Answer, type Flow, textOf } from '../../../../engine';
import type { Troop } from '../../../battle/types';
import { choice, offer } from '../../../table/asking';
import { forcesField, forcesIn } from '../../../table/force-fields';
import { combined, describeForces, size, transfer, transfersOf } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { type WorldId, worldPlace, WORLDS } from '../catalog';
import { inPlay, isLow, nativesOn, standingInBattle, worldName } from '../population';

const SALUSA = 'salusa-secundus';
const { native } = WORLDS[SALUSA];
const ROUTES: [from: WorldId, to: WorldId][] = [
  ['kaitain', SALUSA],
  [SALUSA, 'kaitain'],
];

function* redeploy(t: Table, answer: Answer): Flow {
  const [to, group] = [textOf(answer, 'to'), forcesIn(answer)];
  t.log(`${say.faction(native)} moved ${describeForces(t, native, combined(group))} to ${say.place(to)}.`, {
    rule: 'HOME-12',
  });
  yield* t.emit('deedDone', { faction: native, deed: { kind: 'move', group, to } });
  yield* transfer(t, 'move', transfersOf(native, group, to));
}

function withSardaukar(troops: readonly Troop[], change: Partial<Troop>): Troop[] {
  return troops.map((troop) => (troop.type === 'elite' ? { ...troop, ...change } : troop));
}

export const salusaSecundus: Plugin = {
  modify: {
    otherMoves(t, { faction }, moves) {
      if (faction !== native || !inPlay(t, SALUSA) || size(t.of(native).reserves) === 0) return moves;
      const options = ROUTES.map(([from, to]) => {
        const there = { place: worldPlace(from), ...nativesOn(t, from) };
        const empty = size(there) === 0 && `You have no forces on ${worldName(from)}.`;
        return offer(worldPlace(to), `${worldName(from)} to ${worldName(to)}`, empty, () => [
          forcesField(t, native, [there]),
        ]);
      });
      const fields = [choice('to', 'Route', options)];
      return [
        ...moves,
        { id: 'redeploy', label: 'Move between your worlds', fields, run: (answer) => redeploy(t, answer) },
      ];
    },
    /** HOME-58 and HOME-60. */
    troops(t, { faction }, army) {
      if (faction !== native || !inPlay(t, SALUSA)) return army;
      const { side, occupier } = standingInBattle(t, SALUSA);
      if (side === 'high') return { ...army, troops: withSardaukar(army.troops, { needsSupport: false }) };
      if (!occupier) return army;
      return {
        troops: withSardaukar(army.troops, { strength: 1 }),
        uses: army.uses.filter((use) => use.advantage !== 'sardaukar'),
      };
    },
    /** HOME-59. */
    revivalRates: (t, { faction }, rates) =>
      faction === native && isLow(t, SALUSA) ? { ...rates, elitesNeverFree: true } : rates,
  },
};
