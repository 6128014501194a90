// Times the Truthtrance planner on positions from bots' games, and plays each game's promises out under the soak's checks.
import { decide, type Decision, wantsToAct } from '../src/bots';
import { dealSetup } from '../src/cli/simulate/deal';
import { submitBound } from '../src/cli/simulate/promises';
import { newChance, pick, stream } from '../src/engine';
import { checkInvariants, type FactionId, Game } from '../src/rules';
import { repliesTo } from '../src/rules/cards/truthtrance/replies';
import { removeOne } from '../src/rules/table/lists';

const [GAMES = 20, FIRST = 0] = process.argv.slice(2).map(Number);
const TURNS = 3;
/** A discarded Truthtrance is dealt out and played again after one input in this many. */
const ODDS = 4;
const ANY = {
  rules: 'random',
  players: 'random',
  factions: 'random',
  modules: 'random',
  options: 'random',
  windows: 'quick',
} as const;

/** The same game with a Truthtrance from the deck or the discards in a hand that has room, if there are both. */
function dealtTrance(game: Game, seat: FactionId): Game {
  const saved = game.save();
  const { treachery, factions } = saved.rest;
  const hand = factions[seat]?.hand ?? [];
  if (hand.length >= 3 || ![treachery.discards, treachery.cards].some((pile) => removeOne(pile, 'truthtrance')))
    return game;
  hand.push('truthtrance');
  return Game.load(saved);
}

const times: number[] = [];
const standings = { open: 0, fulfilled: 0, released: 0 };
for (let number = FIRST; number < FIRST + GAMES; number++) {
  const seed = `promises-${number}`;
  const draw = stream(newChance(seed), 'script');
  let game = Game.start(dealSetup(ANY, seed), seed);
  const counted = new Set<string>();
  try {
    for (let inputs = 0; !game.result && game.state.turn <= TURNS; inputs++) {
      if (game.atRest && game.state.turn > 0 && draw(ODDS) === 0) {
        const asker = pick(draw, game.state.order);
        game = dealtTrance(game, asker);
        const action = game.actions(asker).find(({ kind }) => kind === 'truthtrance');
        if (action && !game.isBound(asker)) game.submit({ seat: asker, prompt: action.id, answer: action.fallback });
      }
      const awaited = game.state.order.find((each) => !game.waiting.includes(each) && wantsToAct(game.glance(each)));
      const seat = awaited ?? pick(draw, game.waiting);
      const question = game.state.memory.questionPut;
      if (question) {
        const start = process.cpuUsage();
        repliesTo(game.table, seat, question);
        const { user, system } = process.cpuUsage(start);
        times.push((user + system) / 1000);
      }
      const wish = (): Decision => decide('random', game.glance(seat), String(draw(1e9)), { mayBeRefused: true });
      let decision = wish();
      while (game.prompt(seat)?.kind === 'question' && decision.answer.action !== 'compose') decision = wish();
      if (
        question &&
        game.prompt(seat)?.fields.some((field) => field.type === 'choice' && field.options[0]?.id === 'yes')
      )
        decision.answer = { reply: 'yes' };
      if (game.isBound(seat)) submitBound(game, seat, decision, true);
      else game.submit({ seat, ...decision });
      checkInvariants(game);
      for (const { truth, standing } of game.state.memory.vows ?? [])
        if (counted.size < counted.add(`${truth}/${standing}`).size) standings[standing]++;
    }
  } catch (error) {
    process.exitCode = 1;
    const open = game.state.memory.vows?.filter(({ standing }) => standing !== 'fulfilled');
    const asked = game.waiting.map((seat) => `${seat}:${game.prompt(seat)?.kind}`);
    console.error(seed, game.state.phase, asked, (error as Error).cause ?? error, JSON.stringify(open));
  }
}

times.sort((a, b) => a - b);
const at = (share: number): string => (times[Math.floor(share * (times.length - 1))] ?? 0).toFixed(1);
console.log(`${times.length} questions: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms.`);
console.log(
  `${standings.open} promises were open, ${standings.fulfilled} were fulfilled and ${standings.released} released.`,
);
