// Games between `hard` bots whose weights all differ, kept with the positions that they went through.
import { decide, pending } from '../../src/bots';
import { EFFORT, searching } from '../../src/bots/brutal';
import { HARD } from '../../src/bots/hard';
import { decideSensibly } from '../../src/bots/heuristics';
import type { Style } from '../../src/bots/heuristics/style';
import { strategic } from '../../src/bots/strategy';
import { dealSetup } from '../../src/cli/simulate/deal';
import { playGame } from '../../src/cli/simulate/play';
import type { Think } from '../../src/cli/simulate/plug-ins';
import { copy, newChance, stream } from '../../src/engine';
import type { BattleReport, FactionId, Game, View } from '../../src/rules';
import { mutated, STARTING, type Steps, weightsAt } from './genes';

/** The parts of a view that a position is judged from. */
const KEPT = `setup turn finalTurn phase order storm shieldWallDestroyed stacks spice strongholds targets leaders
  spicePiles nextSpiceCard shipping notes pieces truths`.split(/\s+/) as (keyof View)[];
/** One deal in this many has random factions and modules. */
const VARIETY = 5;
/** One in this many is played by `brutal`. A search seeks out the model's mistakes, so its games must correct them. */
const SEARCHED = 8;
/** One in this many has `hard`'s way of fighting, which doubles a game's time. The rest fight as `medium` does. */
const FOUGHT = 7;
const HASTY = {
  ...EFFORT,
  worlds: 6,
  rounds: [
    [8, 2],
    [3, 4],
  ] as const,
};

export interface Turn {
  /** At its first decision. */
  dawn: View;
  /** At the first decision of its Battle phase. */
  dusk?: View;
  battles: BattleReport[];
}

export interface Lesson {
  /** Empty for a game that `brutal` played. */
  genes: Partial<Record<FactionId, Steps>>;
  turns: Turn[];
  winners: FactionId[];
  rule: string;
}

/** The position with every hand, purse and traitor shown. */
export function snapshot(game: Game): View {
  const view = game.glance(null);
  const factions = view.factions.map((faction) => {
    const { spice, pledge, hand, traitors } = game.table.of(faction.id);
    const secrets = { hand, traitors, passedTraitors: [], pledge: 0, allyPledge: 0, stormDial: null };
    return { ...faction, spice: spice + pledge, knownCards: hand, secrets };
  });
  const parts = Object.fromEntries(KEPT.map((key) => [key, view[key]]));
  return copy({ ...parts, seat: view.order[0], factions }) as View;
}

function styleAt(steps: Steps, fought: boolean): Style {
  const style = strategic(fought ? HARD : { ...HARD, policies: {}, likelyPlans: undefined });
  return { ...style, weights: { ...STARTING, ...weightsAt(steps) } };
}

/** Games 0 and 1 have the same deal and opposite changes to each seat's weights, as have 2 and 3, and so on. */
export function playLesson(number: number, centre: Steps): Lesson {
  const deal = number >> 1;
  const seed = `tune/${deal}`;
  const varied = deal % VARIETY === VARIETY - 1;
  const table = varied
    ? ({ factions: 'random', modules: 'random' } as const)
    : ({ factions: 'classic', modules: 'none' } as const);
  const setup = dealSetup({ rules: 'advanced', players: 6, options: {}, windows: 'quick', ...table }, seed);
  const draw = stream(newChance(seed), 'genes');
  const genes = Object.fromEntries(
    setup.seats.map(({ faction }) => [faction, mutated(centre, draw, number % 2 ? 1 : -1)]),
  );
  const searched = deal % SEARCHED === 0;
  const styles = new Map(
    Object.entries(genes).map(([id, own]) => {
      const style = styleAt(searched ? centre : own, deal % FOUGHT === 0);
      return [id, searched ? searching(style, HASTY) : style];
    }),
  );
  const think: Think = (_level, view, at) => {
    const asked = pending(view);
    if (!asked) return decide('medium', view, at);
    return decideSensibly(
      view,
      asked,
      stream(newChance(`${at}/${searched ? number : ''}`), 'bot'),
      styles.get(view.seat ?? ''),
    );
  };

  const turns: Turn[] = [];
  const watch = (game: Game): void => {
    const { turn, phase } = game.state;
    if (turn === 0) return;
    const now = (turns[turn - 1] ??= { dawn: snapshot(game), battles: [] });
    if (phase === 'battle') now.dusk ??= snapshot(game);
  };
  const { result, failure, log } = playGame({ setup, seed, bots: ['medium'], check: false, log: true, think, watch });
  if (!result) throw new Error(`Game ${number} failed: ${failure?.error}`);
  const reports = new Map<string, BattleReport>();
  // A battle is reported again once its winner has chosen its losses.
  for (const { cue } of log) {
    if (cue?.type !== 'battle' && cue?.type !== 'battle-losses') continue;
    const { turn, area, aggressor, defender } = cue.report;
    reports.set(`${turn} ${area} ${aggressor.faction} ${defender.faction}`, cue.report);
  }
  for (const report of reports.values()) turns[report.turn - 1]?.battles.push(report);
  return { genes: searched ? {} : genes, turns, winners: result.winners, rule: result.rule };
}
