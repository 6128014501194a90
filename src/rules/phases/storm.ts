import { type Flow, numberOf } from '../../engine';
import { place, type PlaceId, PLACES, sectorAfter, territory } from '../board/board';
import { areaOf, isInSector } from '../board/location';
import { amountField, menu, type Spec } from '../table/asking';
import { destroy } from '../table/forces';
import type { Events, Source } from '../table/hooks';
import { distinct, range, sum } from '../table/lists';
import { byPower, reason } from '../table/reasons';
import { loseSpice } from '../table/spice';
import { menusOrNothing, type NextStep, type Stage } from '../table/stages';
import type { Stack } from '../table/state';
import { sheltered, stormByDeck, stormOrder, stormToll } from '../table/storm';
import { present, type Table } from '../table/table';
import { offerReactions } from '../table/windows';
import { say } from '../text';
import type { Reason, Why } from '../view/types';

declare module '../table/hooks' {
  interface Events {
    /** The storm's distance is known, and the chance to play cards has passed. */
    stormMeasured: Record<string, never>;
    /** The storm has swept one sector, of which these places have no shelter. */
    stormStruck: { readonly places: readonly PlaceId[] };
  }
  interface Questions {
    /** What set the storm's distance, for the log. */
    stormSetBy: { query: object; result: Source };
  }
}

const STORM_CARDS = 6;

function isFirstStorm(t: Table): boolean {
  return t.state.turn === 1;
}

function isDialed(t: Table): boolean {
  return isFirstStorm(t) || !stormByDeck(t);
}

function dialMenus(t: Table): NextStep {
  if (!isDialed(t)) return null;
  const { storm } = t.state;
  const [min, max, rule] = isFirstStorm(t) ? [0, 20, 'STORM-2'] : [1, 3, 'STORM-4'];
  const prompt: Spec = {
    kind: 'storm-dial',
    title: 'Dial the storm',
    help: `${say.factions(storm.dialers)} each dial in secret. The storm moves the sum, counterclockwise from sector ${storm.sector}.`,
    rule,
    fields: [amountField('dial', 'Sectors', min, max)],
  };
  const waiting = storm.dialers.filter((faction) => storm.dials[faction] === undefined);
  return menusOrNothing(
    waiting.map((faction) => menu(faction, prompt, (answer) => void (storm.dials[faction] = numberOf(answer, 'dial')))),
  );
}

function randomStormCard(t: Table): number {
  return t.draw('storm')(STORM_CARDS) + 1;
}

function revealDistance(t: Table): void {
  const { storm } = t.state;
  if (isDialed(t)) {
    const dials = storm.dialers.map((faction) => `${say.faction(faction)} dialed ${storm.dials[faction]}`);
    storm.distance = sum(Object.values(storm.dials));
    t.log(`${say.list(dials)} for the storm.`, { rule: isFirstStorm(t) ? 'STORM-2' : 'STORM-4' });
  } else {
    storm.distance = storm.card ?? randomStormCard(t);
    t.log(`The Storm card showed ${storm.distance}.`, { rule: 'STORM-6' });
  }
  Object.assign(storm, { dials: {}, card: null, cardSeenBy: [] });
}

function* offerStormCards(t: Table): Flow {
  if (isFirstStorm(t)) return;
  const title = (): string => `The storm is about to move ${say.count(t.state.storm.distance ?? 0, 'sector')}`;
  yield* offerReactions(t, { at: 'storm' }, title, 'CARD-17');
}

function isExposed(t: Table, id: PlaceId): boolean {
  const { stormShelter } = territory(place(id).territory);
  return stormShelter === 'none' || (stormShelter === 'shield-wall' && t.state.shieldWallDestroyed);
}

function exposedIn(t: Table, sector: number): Stack[] {
  return t.state.stacks.filter((stack) => isInSector(stack.place, sector) && isExposed(t, stack.place));
}

function exposure(id: PlaceId): Reason {
  const { id: area, stormShelter } = territory(place(id).territory);
  if (stormShelter === 'none') return reason(`${say.area(area)} is open sand`, 'STORM-9');
  return reason(`${say.area(area)} has lain open since the Shield Wall was destroyed`, 'STORM-10');
}

/** `victims` are the stacks that the storm will take from. All others in its way are accounted for. */
function pathReasons(t: Table, distance: number, struck: number[], victims: readonly Stack[]): ReturnType<Why> {
  const usual = isDialed(t)
    ? { name: 'The two dials', rule: isFirstStorm(t) ? 'STORM-2' : 'STORM-4' }
    : { name: 'The Storm card', rule: 'STORM-6' };
  const sectors = `${struck.length === 1 ? 'sector' : 'sectors'} ${say.list(struck.map(String))}`;
  const safe = t.state.stacks
    .filter((stack) => struck.some((sector) => isInSector(stack.place, sector)) && !victims.includes(stack))
    .map((stack) => {
      const luck = isExposed(t, stack.place) ? 'were spared by a card' : 'had shelter';
      return reason(`${say.faction(stack.faction)} ${luck} ${say.inPlace(stack.place)}`, 'STORM-9');
    });
  return [
    byPower(t.query('stormSetBy', {}, usual), 'set the distance, counterclockwise', distance),
    isFirstStorm(t)
      ? reason(`The first storm strikes only ${sectors}, where it comes down`, 'STORM-3')
      : distance > 0 && reason(`It struck ${sectors}, but not the one that it left`, 'STORM-8'),
    ...safe,
  ];
}

function* moveStorm(t: Table): Flow {
  const { storm } = t.state;
  const distance = present(storm.distance, 'storm distance');
  const end = sectorAfter(storm.sector, distance);
  const struck = isFirstStorm(t) ? [end] : range(1, distance).map((step) => sectorAfter(storm.sector, step));
  const spared: Events['stormStriking']['spared'] = [];
  const struckIn = (sector: number): Stack[] =>
    exposedIn(t, sector).filter((stack) =>
      spared.every(({ faction, area }) => faction !== stack.faction || area !== areaOf(stack.place)),
    );
  yield* t.emit('stormStriking', { exposed: struck.flatMap(struckIn), spared });
  const halved = yield* sheltered(t, distinct(struck.flatMap(struckIn).map((stack) => stack.faction)));

  Object.assign(storm, { sector: end, distance: null });
  const moved = distance === 0 ? `stayed in sector ${end}` : `moved ${say.count(distance, 'sector')} to sector ${end}`;
  t.log(`The storm ${isFirstStorm(t) ? `came down in sector ${end}` : moved}.`, {
    rule: isFirstStorm(t) ? 'STORM-3' : 'STORM-8',
    why: () => pathReasons(t, distance, struck, struck.flatMap(struckIn)),
    cue: { type: 'storm', sector: end },
  });
  for (const sector of struck) {
    const victims = [];
    for (const { faction, ...stack } of struckIn(sector)) {
      const toll = yield* stormToll(t, faction, [stack], halved.includes(faction));
      victims.push(...toll.map((lost) => ({ ...lost, faction })));
    }
    yield* destroy(t, 'storm', victims, 'to the storm', 'STORM-9', (faction, at) => [
      reason(`The storm struck sector ${sector}`, 'STORM-8'),
      exposure(at),
      halved.includes(faction)
        ? reason(`${say.faction(faction)} lose only half, rounded up`, 'FRE-14')
        : reason('Every force there goes to the Tanks', 'STORM-9'),
    ]);
    const swept = PLACES.filter((each) => each.sector === sector).map((each) => each.id);
    loseSpice(t, swept, 'to the storm', 'STORM-11');
    yield* t.emit('stormStruck', { places: swept.filter((id) => isExposed(t, id)) });
  }
  t.state.order = stormOrder(t.state.setup.seats, end);
  t.log(`Storm order: ${t.state.order.map(say.faction).join(', ')}.`, { rule: 'STORM-13' });
}

function* drawStormCard(t: Table): Flow {
  if (!stormByDeck(t)) return;
  t.state.storm.card = randomStormCard(t);
  yield* t.emit('stormCardDrawn', {});
}

export const storm: Stage[] = [
  { name: 'gather', once: (t) => t.emit('stormGathering', {}) },
  { name: 'dial', repeat: dialMenus },
  { name: 'reveal', once: revealDistance },
  { name: 'cards', once: offerStormCards },
  { name: 'measured', once: (t) => t.emit('stormMeasured', {}) },
  { name: 'move', once: moveStorm },
  { name: 'draw', once: drawStormCard },
];
