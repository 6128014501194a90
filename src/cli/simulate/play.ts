import { type Decision, isLevel, keepPromises, mayVolunteer, Patience, pending, wantsToAct } from '../../bots';
import { newChance, pick, Refusal, stream } from '../../engine';
import {
  checkInvariants,
  checkSaving,
  type FactionId,
  Game,
  type GameEvent,
  type GameInput,
  type Result,
  type Setup,
  UNWATCHED,
  type View,
} from '../../rules';
import { interjection } from './interjection';
import { type Think, thinkAsLevel } from './plug-ins';
import { submitBound } from './promises';

/** Many times what the longest game takes, so a game that gets this far has hung. */
export const MOST_INPUTS = 50_000;
/** Saving is checked after one input in this many. */
const SAVING_ODDS = 40;
/** At those odds, this balances copying the state against replaying up to the last rest. */
const CHECKPOINT_EVERY = 8;

export interface Match {
  setup: Setup;
  seed: string;
  /** The level or plug-in of each seat, in the order of `setup.seats`. A shorter list is repeated. */
  bots: readonly string[];
  check: boolean;
  /** Keep the game's log. */
  log?: boolean;
  /** Keep the time that each decision took. */
  timed?: boolean;
  mostInputs?: number;
  /** Decides in place of the usual bots. */
  think?: Think;
  /** Is shown the game before each input. */
  watch?: (game: Game) => void;
}

export interface Played {
  inputs: number;
  turns: number;
  prompts: Record<string, number>;
  /** Those that took effect. */
  advantages: string[];
  levels: Partial<Record<FactionId, string>>;
  /** Each seat's decisions, in milliseconds. */
  thinkMs: Partial<Record<FactionId, number[]>>;
  /** Each time that a plug-in threw or was refused, and its seat played the fallback. */
  faults: { seat: FactionId; error: string }[];
  result: Result | null;
  /** What went wrong, and where in the game. */
  failure: { error: string; stack: string } | null;
  log: GameEvent[];
}

function kindOf(view: View, id: string): string {
  return (view.prompt?.id === id ? view.prompt : view.actions.find((each) => each.id === id))?.kind ?? id;
}

/** Plays one game with bots in every seat. It never throws: whatever goes wrong is the game's failure. */
export function playGame({
  setup,
  seed,
  bots,
  check,
  log = false,
  timed = false,
  mostInputs = MOST_INPUTS,
  think = thinkAsLevel,
  watch,
}: Match): Played {
  const seats = setup.seats.map((each) => each.faction);
  const levels = Object.fromEntries(seats.map((seat, at) => [seat, bots[at % bots.length]])) as Record<
    FactionId,
    string
  >;
  const played: Played = {
    inputs: 0,
    turns: 0,
    prompts: {},
    advantages: [],
    levels,
    thinkMs: {},
    faults: [],
    result: null,
    failure: null,
    log: [],
  };
  const chance = newChance(seed);
  const [turnDraw, sampleDraw] = [stream(chance, 'who-acts'), stream(chance, 'saving')];
  const [unruly, asideDraw] = [seats.filter((seat) => levels[seat] === 'random'), stream(chance, 'out-of-turn')];
  let doing = 'starting the game';
  let input: GameInput | undefined;

  try {
    const game = Game.start(setup, seed, check ? { checkpointEvery: CHECKPOINT_EVERY } : UNWATCHED);
    if (log) played.log.push(...game.opening);
    const advantages = new Set(game.table.tookEffect);
    if (check) checkInvariants(game);
    const patience = new Patience();

    /** Gives the id of what was answered. */
    const submit = (seat: FactionId, view: View, decision: Decision): string => {
      input = { seat, ...decision };
      const kind = kindOf(view, input.prompt);
      doing = doing.replace('choosing', 'at');
      // Views and checks ask questions too, and those do not count.
      game.table.tookEffect.clear();
      const events = game.isBound(seat) ? submitBound(game, seat, input, check) : game.submit(input);
      for (const id of game.table.tookEffect) advantages.add(id);
      if (log) played.log.push(...events);
      played.prompts[kind] = (played.prompts[kind] ?? 0) + 1;
      played.inputs++;
      return input.prompt;
    };
    const act = (seat: FactionId): string => {
      const [view, own] = [game.glance(seat), isLevel(levels[seat])];
      try {
        // A plug-in gets a copy, so that nothing it does can reach the game.
        const shown = own ? view : structuredClone(game.view(seat));
        const began = performance.now();
        const wish = think(levels[seat], shown, `${seed}/${played.inputs}`);
        if (timed) (played.thinkMs[seat] ??= []).push(performance.now() - began);
        return submit(seat, view, patience.allows(view, wish) ? wish : keepPromises(view));
      } catch (thrown) {
        if (own || (thrown instanceof Refusal && thrown.code === 'fault')) throw thrown;
        played.faults.push({ seat, error: thrown instanceof Error ? thrown.message : String(thrown) });
        return submit(seat, view, keepPromises(view));
      }
    };

    // A seat without a prompt is awaited only after a free action, which saves most of the views.
    let mayBeAwaited = false;
    while (!game.result) {
      played.turns = game.state.turn;
      input = undefined;
      doing = `choosing input ${played.inputs + 1}, in the ${game.state.phase} phase of turn ${played.turns}`;
      if (played.inputs >= mostInputs) throw new Error(`The game is not over after ${mostInputs} inputs.`);

      watch?.(game);
      const { waiting } = game;
      const moment = { setup, phase: game.state.phase };
      const awaited: FactionId | undefined = seats.find(
        (each) =>
          (mayBeAwaited || mayVolunteer(each, moment)) &&
          !waiting.includes(each) &&
          (isLevel(levels[each]) ? wantsToAct : pending)(game.glance(each)),
      );
      const aside = awaited ? undefined : interjection(game, unruly, asideDraw);
      if (aside) {
        submit(aside.seat, game.glance(aside.seat), aside);
        mayBeAwaited = true;
      } else {
        const seat: FactionId = awaited ?? (waiting.length === 1 ? (waiting[0] as FactionId) : pick(turnDraw, waiting));
        const prompt: string | undefined = game.prompt(seat)?.id;
        mayBeAwaited = act(seat) !== prompt;
      }
      if (check) checkInvariants(game);
      if (check && sampleDraw(SAVING_ODDS) === 0) checkSaving(game);
    }
    played.turns = game.state.turn;
    played.result = game.result;
    played.advantages = [...advantages];
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const cause = error.cause instanceof Error ? error.cause : error;
    const where = input ? `${doing}: ${JSON.stringify(input)}` : doing;
    played.failure = { error: `${cause.message} (${where})`, stack: cause.stack ?? '' };
  }
  return played;
}
