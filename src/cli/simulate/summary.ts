import {
  ACTION_KINDS,
  FACTION_IDS,
  FACTION_INFO,
  FACTION_NAMES,
  type GameEvent,
  PHASE_NAMES,
  plainText,
  PROMPT_KINDS,
} from '../../rules';
import type { Played } from './play';

type Tally = Record<string, number>;

export interface Failed {
  game: number;
  error: string;
  stack: string;
  /** The command that plays this game alone. */
  replay: string;
}

/** What `--json` prints. */
export interface Summary {
  games: number;
  finished: number;
  failures: Failed[];
  inputs: number;
  seconds: number;
  /** Games won or shared, by faction. */
  wins: Tally;
  /** Answers, by kind of prompt or free action. */
  prompts: Tally;
  /** Finished games, by each advantage that took effect in them. */
  advantages: Tally;
  /** Finished games, by each faction in them. */
  played: Tally;
  /** Finished games, by their last turn. */
  turns: Tally;
  /** Finished games, by the rule that ended them. */
  endings: Tally;
  /** Wins by level of bot. A shared win is split evenly among the winners. */
  levelWins: Tally;
}

export function emptySummary(): Summary {
  return {
    games: 0,
    finished: 0,
    failures: [],
    inputs: 0,
    seconds: 0,
    wins: {},
    prompts: {},
    advantages: {},
    played: {},
    turns: {},
    endings: {},
    levelWins: {},
  };
}

function add(tally: Tally, key: string | number, amount = 1): void {
  tally[key] = (tally[key] ?? 0) + amount;
}

export function addGame(summary: Summary, played: Played): void {
  const { inputs, prompts, advantages, result, failure, levels, turns } = played;
  summary.games++;
  summary.inputs += inputs;
  for (const [kind, count] of Object.entries(prompts)) add(summary.prompts, kind, count);
  if (failure || !result) return;
  summary.finished++;
  add(summary.turns, turns);
  add(summary.endings, result.rule);
  for (const id of advantages) add(summary.advantages, id);
  for (const [faction, level] of Object.entries(levels)) {
    const won = result.winners.some((each) => each === faction);
    add(summary.played, faction);
    add(summary.wins, faction, won ? 1 : 0);
    add(summary.levelWins, level, won ? 1 / result.winners.length : 0);
  }
}

/** The kinds of prompt that nobody answered, and the advantages of seated factions that never took effect. */
export function missedBy({ prompts, advantages, played }: Summary): Record<'prompts' | 'advantages', string[]> {
  const seated = FACTION_IDS.filter((id) => played[id]).flatMap((id) => FACTION_INFO[id].advantages);
  return {
    prompts: [...Object.keys(PROMPT_KINDS), ...ACTION_KINDS].filter((kind) => !prompts[kind]),
    advantages: seated.map((each) => each.id).filter((id) => !advantages[id]),
  };
}

/** The first column is set to the left and the others to the right. */
export function table(rows: (string | number)[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  const pad = (cell: string | number, column: number): string =>
    column === 0 ? String(cell).padEnd(width(column)) : String(cell).padStart(width(column));
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

export function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

export function describeSummary(summary: Summary): string {
  const { games, finished, failures, inputs, seconds, played, wins, turns, levelWins } = summary;
  const parts = [
    `${finished} of ${games} games finished and ${failures.length} failed: ${inputs} inputs in ${seconds} s.`,
  ];
  if (finished === 0) return parts.join('');
  const factions = FACTION_IDS.filter((id) => played[id]).map((id) => {
    const [seated = 0, won = 0] = [played[id], wins[id]];
    return [FACTION_NAMES[id], seated, won, percent(won, seated)];
  });
  parts.push(table([['Faction', 'Games', 'Wins', 'Rate'], ...factions]));
  parts.push(
    table([
      ['Last turn', ...Object.keys(turns)],
      ['Games', ...Object.values(turns)],
    ]),
  );
  const levels = Object.entries(levelWins).map(([level, won]) => [level, percent(won, finished)]);
  if (levels.length > 1) parts.push(table([['Level', 'Share of wins'], ...levels]));
  return parts.join('\n\n');
}

export function describeFailure({ game, error, replay }: Failed): string {
  return `Game ${game} failed: ${error}\nReplay it with: ${replay}`;
}

/** A whole log, secrets included, under a heading for each phase. */
export function describeLog(events: readonly GameEvent[]): string {
  const lines = events.flatMap(({ turn, phase, text, quote, audience }, at) => {
    const before = events[at - 1];
    const heading = before?.turn === turn && before.phase === phase ? [] : [`Turn ${turn}: ${PHASE_NAMES[phase]}`];
    const seenBy = audience ? `(${audience.map((id) => FACTION_NAMES[id]).join(', ')}) ` : '';
    return [...heading, `  ${seenBy}${plainText(text)}${quote ? ` ${JSON.stringify(quote)}` : ''}`];
  });
  return lines.join('\n');
}
