import { type Draw, shuffled } from '../engine';
import { CIRCLES } from './board/board';
import { CLASSIC_FACTIONS, FACTION_IDS, type FactionId } from './ids';
import { MODULE_IDS, type ModuleId } from './modules/catalog';
import { OPTION_IDS, type OptionId, OPTIONS, type Options } from './options';

export interface Seating {
  faction: FactionId;
  /** The sector of its player circle. */
  circle: number;
}

/** All that the host fixes before a game (SETUP-1). */
export interface Setup {
  rules: 'basic' | 'advanced';
  /** Under `two-factions-each` one person plays the first two, and the other the last two. */
  seats: Seating[];
  options: Options;
  /** None, if left out. */
  modules?: ModuleId[];
  /** `timed` windows open on public facts alone. `quick` ones open only for seats that can react, and so show who can. */
  windows: 'timed' | 'quick';
}

/** The first two, three, four… of these are the suggested factions for a table of that size (SETUP-4). */
export const SUGGESTED_FACTIONS: readonly FactionId[] = [
  'atreides',
  'harkonnen',
  'fremen',
  'emperor',
  'guild',
  'bene-gesserit',
];

const USUAL_CIRCLES: Record<number, readonly number[]> = {
  2: [2, 11],
  3: [2, 8, 14],
  4: [2, 5, 11, 14],
  5: [2, 5, 8, 11, 14],
  6: CIRCLES,
};

export function usualCircles(players: number): readonly number[] {
  return USUAL_CIRCLES[players] ?? CIRCLES;
}

/** Deals whatever was not picked: factions at random from those on offer, and circles from the usual ones (SETUP-3, SETUP-5). */
export function dealSeats(
  draw: Draw,
  picks: readonly Partial<Seating>[],
  offered: readonly FactionId[] = CLASSIC_FACTIONS,
): Seating[] {
  const factions = shuffled(draw, offered).filter((id) => !picks.some((each) => each.faction === id));
  const circles = shuffled(draw, usualCircles(picks.length)).filter((at) => !picks.some((each) => each.circle === at));
  return picks.map((each) => {
    const faction = each.faction ?? factions.pop();
    const circle = each.circle ?? circles.pop();
    if (!faction || !circle) throw new Error('There are more players than factions on offer.');
    return { faction, circle };
  });
}

function optionFault(id: OptionId, value: unknown): string | undefined {
  if (!OPTION_IDS.includes(id)) return `There is no option "${id}".`;
  const { range } = OPTIONS[id];
  if (!range) return value === true ? undefined : `The option ${id} is either true or left out.`;
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= range.min && value <= range.max;
  return fits ? undefined : `The option ${id} must be a whole number from ${range.min} to ${range.max}.`;
}

/** Why a game cannot start with this set-up. */
export function setupFault({ seats, options, modules = [] }: Setup): string | undefined {
  if (seats.length < 2 || seats.length > CIRCLES.length) return 'A game has 2 to 6 factions.';
  const stranger = seats.find((each) => !FACTION_IDS.includes(each.faction));
  if (stranger) return `There is no faction "${stranger.faction}".`;
  if (new Set(seats.map((each) => each.faction)).size < seats.length) return 'Each faction can be played only once.';
  if (seats.some((each) => !CIRCLES.includes(each.circle))) return `Circles lie in sectors ${CIRCLES.join(', ')}.`;
  if (new Set(seats.map((each) => each.circle)).size < seats.length) return 'Each faction needs a circle of its own.';
  const unknown = modules.find((id) => !MODULE_IDS.includes(id));
  if (unknown) return `There is no module "${unknown}".`;
  if (options['two-factions-each'] && seats.length !== 4) return 'Two factions each needs exactly four factions.';
  return Object.entries(options)
    .map(([id, value]) => optionFault(id as OptionId, value))
    .find((fault) => fault !== undefined);
}
