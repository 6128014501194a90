import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  CLASSIC_FACTIONS,
  FACTION_IDS,
  FACTION_NAMES,
  type FactionId,
  MODULE_IDS,
  type ModuleId,
  MODULES,
  OPTION_IDS,
  type OptionId,
  OPTIONS,
  type Options,
  PRESETS,
  type Setup,
} from '../../rules';
import { idFrom } from '../names';
import { UsageError, wholeNumber } from '../usage';

/** The tables that a run may deal. */
export interface SetupFlags {
  rules: Setup['rules'] | 'random';
  players: number | 'random';
  /** Those that must play. The other seats are filled at random from all factions. */
  factions: FactionId[] | 'classic' | 'random';
  modules: ModuleId[] | 'none' | 'all' | 'random';
  options: Options | 'random';
  windows: Setup['windows'] | 'random';
}

type PresetId = keyof typeof PRESETS;

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 6;

export function listIn(text: string): string[] {
  return text.split(',').map((each) => each.trim());
}

function keywordIn<Word extends string>(text: string, words: readonly Word[]): Word | undefined {
  return words.find((word) => word === text.trim().toLowerCase());
}

function parsePlayers(text: string): SetupFlags['players'] {
  if (/\p{L}/u.test(text)) return idFrom(text, 'number of players', ['random'] as const);
  return wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS)(text);
}

/** A keyword stands alone, but is still offered for a misspelt word. */
function rejectKeyword(id: string, keywords: readonly string[]): void {
  if (keywords.includes(id)) throw new InvalidArgumentError(`"${id}" cannot be part of a list.`);
}

function parseFactions(text: string): SetupFlags['factions'] {
  const keywords = ['classic', 'random'] as const;
  const keyword = keywordIn(text, keywords);
  if (keyword) return keyword;
  const names: Record<string, string> = FACTION_NAMES;
  const factions = listIn(text).map((each) => {
    const id = idFrom(each, 'faction', [...FACTION_IDS, ...keywords], (id) =>
      id === 'guild' ? ['Spacing Guild'] : [names[id] ?? id],
    );
    rejectKeyword(id, keywords);
    return id as FactionId;
  });
  const repeated = factions.find((id, at) => factions.indexOf(id) !== at);
  if (repeated) throw new InvalidArgumentError(`It names ${repeated} twice.`);
  return factions;
}

function parseModules(text: string): SetupFlags['modules'] {
  const keywords = ['none', 'all', 'random'] as const;
  const keyword = keywordIn(text, keywords);
  if (keyword) return keyword;
  const named: Record<string, { name: string }> = MODULES;
  const listed = listIn(text).map((each) => {
    const id = idFrom(each, 'module', [...MODULE_IDS, ...keywords], (id) => [named[id]?.name ?? id]);
    rejectKeyword(id, keywords);
    return id;
  });
  return MODULE_IDS.filter((id) => listed.includes(id));
}

function isPreset(id: string): id is PresetId {
  return Object.hasOwn(PRESETS, id);
}

function optionValue(id: OptionId, given: string | undefined): number | true {
  const { range } = OPTIONS[id];
  if (given === undefined) return range?.usual ?? true;
  if (!range) throw new InvalidArgumentError(`The option ${id} takes no number.`);
  if (/^\d+$/.test(given) && Number(given) >= range.min && Number(given) <= range.max) return Number(given);
  throw new InvalidArgumentError(`The option ${id} must be a whole number from ${range.min} to ${range.max}.`);
}

function parseOptions(text: string): SetupFlags['options'] {
  const keywords = ['none', 'random'] as const;
  const keyword = keywordIn(text, keywords);
  if (keyword) return keyword === 'none' ? {} : keyword;
  const named: Record<string, { name: string }> = { ...OPTIONS, ...PRESETS };
  const fromPresets: Options = {};
  const own: Record<string, number | true> = {};
  for (const item of listIn(text)) {
    const [name = '', given] = item.split(/\s*=\s*(.*)/s);
    const id = idFrom(name, 'option', [...OPTION_IDS, ...Object.keys(PRESETS), ...keywords], (id) => [
      named[id]?.name ?? id,
    ]);
    rejectKeyword(id, keywords);
    if (!isPreset(id)) own[id] = optionValue(id as OptionId, given);
    else if (given === undefined) Object.assign(fromPresets, PRESETS[id].options);
    else throw new InvalidArgumentError(`The preset ${id} takes no number.`);
  }
  return { ...fromPresets, ...own };
}

function flag(flags: string, help: string, parse: (text: string) => unknown, usual: string): Option {
  return new Option(flags, help).argParser(parse).default(parse(usual), usual);
}

export function addSetupFlags(command: Command): Command {
  const oneOf = (noun: string, ids: string[]) => (text: string) => idFrom(text, noun, ids);
  return command
    .addOption(
      flag(
        '--rules <rules>',
        'basic, advanced or random',
        oneOf('set of rules', ['basic', 'advanced', 'random']),
        'advanced',
      ),
    )
    .addOption(flag('--players <number>', '2 to 6, or random', parsePlayers, '6'))
    .addOption(
      flag(
        '--factions <list>',
        'classic, random (from all factions), or a,b,... with the other seats filled at random',
        parseFactions,
        'classic',
      ),
    )
    .addOption(flag('--modules <list>', `none, all, random, or some of ${MODULE_IDS.join(',')}`, parseModules, 'none'))
    .addOption(
      flag(
        '--options <list>',
        'none, random, or options and presets, such as revised,game-length=6',
        parseOptions,
        'none',
      ),
    )
    .addOption(
      flag(
        '--windows <kind>',
        'reaction windows: timed, quick or random',
        oneOf('kind of window', ['timed', 'quick', 'random']),
        'random',
      ),
    );
}

export function namedFactions({ factions }: SetupFlags): FactionId[] {
  return Array.isArray(factions) ? factions : [];
}

export function offeredFactions({ factions }: SetupFlags): readonly FactionId[] {
  return factions === 'classic' ? CLASSIC_FACTIONS : FACTION_IDS;
}

/** The numbers of players that the flags allow. */
export function tableSizes(flags: SetupFlags): number[] {
  const { players, options } = flags;
  const all = Array.from({ length: MOST_PLAYERS - FEWEST_PLAYERS + 1 }, (_, at) => FEWEST_PLAYERS + at);
  const named = namedFactions(flags).length;
  const sizes = all.filter((size) => size >= named && (players === 'random' || size === players));
  if (sizes.length === 0) throw new UsageError(`--factions names ${named} factions for ${players} players.`);
  if (options === 'random' || !options['two-factions-each']) return sizes;
  if (!sizes.includes(4))
    throw new UsageError('The option two-factions-each needs exactly four factions: --players 4.');
  return [4];
}

/** The flags as they would be typed. */
export function setupWords(flags: SetupFlags): string[] {
  const { options } = flags;
  const listed = Object.entries(options).map(([id, value]) => (value === true ? id : `${id}=${value}`));
  return [
    `--rules ${flags.rules}`,
    `--players ${flags.players}`,
    `--factions ${String(flags.factions)}`,
    `--modules ${String(flags.modules)}`,
    `--options ${options === 'random' ? options : listed.join(',') || 'none'}`,
    `--windows ${flags.windows}`,
  ];
}
