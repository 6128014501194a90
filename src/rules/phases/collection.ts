import type { Flow } from '../../engine';
import type { TerritoryId } from '../board/board';
import { type AreaId, areaOf } from '../board/location';
import type { FactionId } from '../ids';
import { areasOf, describeForces, stacksOf } from '../table/forces';
import { distinct, sum } from '../table/lists';
import { inStorm, occupies, occupiesCity, sideOf } from '../table/occupancy';
import { reason, termsOf } from '../table/reasons';
import { receive, takeSpice } from '../table/spice';
import type { Stage } from '../table/stages';
import { type ByFaction, FORCE_TYPES, type ForceType, type Stack } from '../table/state';
import type { Table } from '../table/table';
import { say } from '../text';
import type { Reason } from '../view/types';

declare module '../table/hooks' {
  interface Events {
    /** Members of one side have collected from so many `piles` of one territory. A listener may change their `shares`, but not the sum. */
    sharingHarvest: { readonly area: AreaId; readonly piles: number; readonly shares: ByFaction<number> };
    /** It has been paid this much of the spice that lay in an area. */
    harvested: { readonly faction: FactionId; readonly area: AreaId; readonly amount: number };
    /** It is about to be paid for these strongholds. */
    strongholdIncome: { readonly faction: FactionId; areas: AreaId[] };
    /** The desert and the strongholds have paid. */
    spiceCollected: Record<string, never>;
  }
}

const STRONGHOLD_INCOME: [TerritoryId, number][] = [
  ['arrakeen', 2],
  ['carthag', 2],
  ['tueks-sietch', 1],
];

function harvesters(t: Table, faction: FactionId): Stack[] {
  return stacksOf(t, faction).filter(
    ({ advisors, place }) => !advisors && !inStorm(t, place) && place in t.state.spice,
  );
}

function usualRate(t: Table, faction: FactionId): number {
  return occupiesCity(t, faction) ? 3 : 2;
}

function rateOf(t: Table, faction: FactionId, type: ForceType): number {
  return t.query('collectionRate', { faction, type }, usualRate(t, faction));
}

function capacity(t: Table, stack: Stack): number {
  return sum(FORCE_TYPES.map((type) => stack[type] * rateOf(t, stack.faction, type)));
}

function gather(t: Table, stack: Stack): number {
  return takeSpice(t, stack.place, capacity(t, stack));
}

/** `lay` is the spice that was there before. */
function harvestReasons(t: Table, stack: Stack, lay: number): Reason[] {
  const { faction, place } = stack;
  const usual = usualRate(t, faction);
  const loads = FORCE_TYPES.filter((type) => stack[type] > 0).flatMap((type) => {
    const forces = describeForces(t, faction, { normal: 0, elite: 0, [type]: stack[type] });
    const rate = rateOf(t, faction, type);
    return [
      ...termsOf(t, 'collectionRate', { faction, type }, usual, (each) => each, 'the rate'),
      reason(`${forces} × ${rate} can carry`, 'COLLECT-2', say.spice(stack[type] * rate)),
    ];
  });
  const limit = lay < capacity(t, stack) ? 'No more than this' : 'This much';
  return [
    reason(
      `The rate for ${say.faction(faction)}, ${occupiesCity(t, faction) ? 'who occupy' : 'without'} Arrakeen or Carthag`,
      'COLLECT-2',
      usual,
    ),
    ...loads,
    reason(`${limit} lay ${say.inPlace(place)}`, 'COLLECT-3', say.spice(lay)),
  ];
}

function* harvestAlone(t: Table, stacks: readonly Stack[]): Flow {
  for (const stack of stacks) {
    const { faction, place } = stack;
    const lay = t.state.spice[place] ?? 0;
    const taken = gather(t, stack);
    t.log(`${say.faction(faction)} collected ${say.spice(taken)} in ${say.place(place)}.`, {
      rule: 'COLLECT-2',
      why: () => harvestReasons(t, stack, lay),
    });
    yield* receive(t, faction, taken, 'harvest');
    yield* t.emit('harvested', { faction, area: areaOf(place), amount: taken });
  }
}

/** COLLECT-7. */
function* harvestTogether(t: Table, area: AreaId, stacks: readonly Stack[]): Flow {
  const shares: ByFaction<number> = {};
  const reasons: Reason[] = [];
  for (const stack of stacks) {
    reasons.push(...harvestReasons(t, stack, t.state.spice[stack.place] ?? 0));
    shares[stack.faction] = (shares[stack.faction] ?? 0) + gather(t, stack);
  }
  yield* t.emit('sharingHarvest', { area, piles: distinct(stacks.map((stack) => stack.place)).length, shares });
  const parts = Object.entries(shares) as [FactionId, number][];
  const takings = parts.map(([faction, amount]) => `${say.faction(faction)} took ${say.spice(amount)}`);
  t.log(`Of what they collected together in ${say.area(area)}, ${say.list(takings)}.`, {
    rule: 'COLLECT-7',
    why: () => reasons,
  });
  for (const [faction, amount] of parts) {
    yield* receive(t, faction, amount, 'harvest');
    if (amount > 0) yield* t.emit('harvested', { faction, area, amount });
  }
}

function* harvest(t: Table): Flow {
  const done = new Set<Stack>();
  for (const faction of t.state.order) {
    for (const area of areasOf(harvesters(t, faction).filter((stack) => !done.has(stack)))) {
      const stacks = sideOf(t, faction)
        .flatMap((member) => harvesters(t, member))
        .filter((stack) => areaOf(stack.place) === area);
      for (const stack of stacks) done.add(stack);
      yield* stacks.every((stack) => stack.faction === faction)
        ? harvestAlone(t, stacks)
        : harvestTogether(t, area, stacks);
    }
  }
}

function* payStrongholds(t: Table): Flow {
  if (!t.advanced && !t.options['basic-stronghold-income']) return;
  for (const faction of t.state.order) {
    const due = {
      faction,
      areas: STRONGHOLD_INCOME.map(([area]) => area).filter((area) => occupies(t, faction, area)),
    };
    yield* t.emit('strongholdIncome', due);
    const held = STRONGHOLD_INCOME.filter(([area]) => due.areas.includes(area));
    if (held.length === 0) continue;
    const amount = sum(held.map(([, income]) => income));
    t.log(
      `${say.faction(faction)} received ${say.spice(amount)} for ${say.list(held.map(([area]) => say.area(area)))}.`,
      {
        rule: 'COLLECT-5',
        why: () =>
          held.map(([area, income]) => reason(`For occupying ${say.area(area)}`, 'COLLECT-5', say.spice(income))),
      },
    );
    yield* receive(t, faction, amount, 'stronghold');
  }
}

export const collection: Stage[] = [
  { name: 'harvest', once: harvest },
  { name: 'strongholds', once: payStrongholds },
  { name: 'collected', once: (t) => t.emit('spiceCollected', {}) },
  { name: 'beyond-arrakis', once: (t) => t.emit('collectionClosing', {}) },
];
