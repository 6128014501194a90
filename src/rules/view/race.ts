// How close each side is to winning. It rests on public facts alone, so a prediction plays no part.
import { contenders, leadersAtTheEnd, otherWin, targetOf } from '../phases/victory';
import { distinct } from '../table/lists';
import { occupies } from '../table/occupancy';
import { extraStrongholds, strongholdsOf, victoryStrongholds } from '../table/strongholds';
import type { Table } from '../table/table';
import type { Race, Runner } from './race-types';

export function raceOf(t: Table): Race {
  const strongholds = victoryStrongholds(t);
  const sides = contenders(t).map((side): Runner => {
    const members = t.factions.filter((each) => side.members.includes(each));
    const held = distinct(members.flatMap((each) => strongholdsOf(t, each)));
    const target = targetOf(t, side);
    return {
      members,
      held,
      extras: distinct(members.flatMap((each) => extraStrongholds(t, each))),
      contested: strongholds.filter((area) => !held.includes(area) && members.some((each) => occupies(t, each, area))),
      target,
      short: Math.max(0, target - side.held.length),
      otherWin: otherWin(t, side)?.rule ?? null,
    };
  });
  const seatOf = ({ members }: Runner): number => t.factions.findIndex((each) => members.includes(each));
  const { winners, rule } = leadersAtTheEnd(t);
  return { sides: sides.sort((a, b) => seatOf(a) - seatOf(b)), atTheEnd: { winners, rule } };
}
