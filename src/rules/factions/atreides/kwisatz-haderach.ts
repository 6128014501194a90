import { REINFORCEMENTS_COST, reinforces } from '../../battle/tactics';
import { type Escort, ROLES } from '../../battle/types';
import type { AreaId } from '../../board/location';
import type { Advantage } from '../../table/faction';
import { size } from '../../table/forces';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { LOSSES_TO_AWAKEN } from './awakening';

interface Kwisatz {
  losses: number;
  dead: boolean;
  fought: { turn: number; area: AreaId } | null;
}

declare module '../../table/state' {
  interface Memory {
    kwisatz?: Kwisatz;
  }
}

const PRICE = 2;
export const ESCORT: Escort = { id: 'kwisatz-haderach', name: 'Kwisatz Haderach', bonus: 2 };
const NAME = say.rule('ATR-12', ESCORT.name);

function kwisatz(t: Table): Readonly<Kwisatz> {
  return t.state.memory.kwisatz ?? { losses: 0, dead: false, fought: null };
}

function update(t: Table, change: Partial<Kwisatz>): void {
  t.state.memory.kwisatz = { ...kwisatz(t), ...change };
}

export const awakening: Advantage = {
  id: 'awakening',
  name: 'The awakening',
  text: 'The Kwisatz Haderach awakens once you have lost 7 forces in battles. Only an explosion kills it, and it revives for 2 spice.',
  rule: 'ATR-10',
  advanced: true,
  on: {
    battleSettled(t, use, report) {
      const own = ROLES.map((role) => report[role]).find((side) => side.owners.includes(use.by));
      if (!own?.lost) return;
      const led = own.faction === use.by;
      const before = kwisatz(t).losses;
      const besides = (own.saved ?? 0) + (reinforces(own.plan) ? REINFORCEMENTS_COST : 0);
      update(t, { losses: before + size(own.lostBy?.[use.by] ?? own.lost) + (led ? besides : 0) });
      if (before < LOSSES_TO_AWAKEN && kwisatz(t).losses >= LOSSES_TO_AWAKEN)
        t.tell([use.by], `The ${NAME} awakened.`, { rule: 'ATR-10' });
      if (own.plan.escort?.id !== ESCORT.id) return;
      if (report.outcome.decidedBy === 'explosion') {
        update(t, { dead: true, fought: null });
        t.log(`The ${NAME} died in the explosion.`, { rule: 'ATR-15' });
      } else {
        update(t, { fought: { turn: t.state.turn, area: report.area } });
      }
    },
  },
  modify: {
    revivables(t, _use, leaders) {
      if (!kwisatz(t).dead) return leaders;
      // It has no cycle of its own, and returns only in place of a leader who could (ATR-16).
      const due = leaders.some((each) => each.due);
      return [
        ...leaders,
        { id: ESCORT.id, label: `the ${NAME}`, price: PRICE, due, revive: () => update(t, { dead: false }) },
      ];
    },
    notes(t, use, notes) {
      const { losses, dead } = kwisatz(t);
      const asleep = `Asleep: ${losses} of ${LOSSES_TO_AWAKEN} forces lost in battles`;
      const text = dead ? 'In the Tanks' : losses >= LOSSES_TO_AWAKEN ? 'Awake' : asleep;
      return [...notes, { faction: use.by, label: ESCORT.name, text, private: !dead }];
    },
  },
};

export const kwisatzHaderach: Advantage = {
  id: ESCORT.id,
  name: ESCORT.name,
  text: 'Once awake, it may join a leader in one territory a turn. It adds 2, and that leader cannot turn traitor.',
  rule: 'ATR-12',
  advanced: true,
  lostFor: 'battle',
  modify: {
    escorts(t, use, result, { area }) {
      const { losses, dead, fought } = kwisatz(t);
      const elsewhere = fought?.turn === t.state.turn && fought.area !== area;
      if (losses < LOSSES_TO_AWAKEN || dead || elsewhere) return result;
      return { escorts: [...result.escorts, { ...ESCORT }], uses: [...result.uses, use] };
    },
  },
};
