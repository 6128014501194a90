import { type Draw, newChance, pick, stream } from '../../engine';
import {
  dealSeats,
  MODULE_IDS,
  type ModuleId,
  OPTION_IDS,
  OPTIONS,
  type Options,
  type Setup,
  setupFault,
} from '../../rules';
import { namedFactions, offeredFactions, type SetupFlags, tableSizes } from './setup-flags';

/** With `--options random`, each option is on in one game of this many. */
const OPTION_ODDS = 4;

function randomOptions(setup: Setup, draw: Draw): Options {
  let options: Options = {};
  for (const id of OPTION_IDS) {
    const { range, only = setup.rules } = OPTIONS[id];
    if (draw(OPTION_ODDS) > 0 || only !== setup.rules) continue;
    const more = { ...options, [id]: range ? range.min + draw(range.max - range.min + 1) : true };
    if (!setupFault({ ...setup, options: more })) options = more;
  }
  return options;
}

function dealModules({ modules }: SetupFlags, draw: Draw): ModuleId[] {
  if (Array.isArray(modules)) return modules;
  return MODULE_IDS.filter(() => (modules === 'random' ? draw(2) === 0 : modules === 'all'));
}

/** The table of one game. Each flag draws on a stream of its own, so changing one leaves the others' picks alone. */
export function dealSetup(flags: SetupFlags, seed: string): Setup {
  const chance = newChance(seed);
  const draw = (name: string): Draw => stream(chance, `deal-${name}`);
  const named = namedFactions(flags);
  const picks = Array.from({ length: pick(draw('players'), tableSizes(flags)) }, (_, at) => {
    const faction = named[at];
    return faction ? { faction } : {};
  });
  const setup: Setup = {
    rules: flags.rules === 'random' ? pick(draw('rules'), ['basic', 'advanced']) : flags.rules,
    seats: dealSeats(draw('seats'), picks, offeredFactions(flags)),
    modules: dealModules(flags, draw('modules')),
    options: {},
    windows: flags.windows === 'random' ? pick(draw('windows'), ['timed', 'quick']) : flags.windows,
  };
  return { ...setup, options: flags.options === 'random' ? randomOptions(setup, draw('options')) : flags.options };
}
