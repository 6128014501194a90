// Counts the timed reaction windows in six-faction games between medium bots: `npm run pauses [games]`.
import { decide } from '../src/bots';
import { newChance, stream } from '../src/engine';
import { dealSeats, Game, type Setup } from '../src/rules';

const games = Number(process.argv[2] ?? 20);

function count(rules: Setup['rules']): void {
  const topics = new Map<string, number>();
  let turns = 0;
  for (let index = 0; index < games; index++) {
    const seed = `pauses-${index}`;
    const seats = dealSeats(stream(newChance(seed), 'seats'), Array(6).fill({}));
    const game = Game.start({ rules, seats, options: {}, windows: 'timed' }, seed, { checkpointEvery: 50 });
    const seen = new Set<string>();
    for (let inputs = 0; game.waiting[0]; inputs++) {
      const view = game.view(game.waiting[0]);
      const { clock, reacting } = view.prompt ?? {};
      if (clock && reacting && !seen.has(clock.key)) {
        seen.add(clock.key);
        const topic = reacting.topics.join(' + ');
        topics.set(topic, (topics.get(topic) ?? 0) + 1);
      }
      game.submit({ seat: game.waiting[0], ...decide('medium', view, `${seed}-${inputs}`) });
    }
    turns += game.state.turn;
  }
  const perTurn = (windows: number): string => (windows / turns).toFixed(1).padStart(5);
  console.log(
    `${rules}: ${perTurn([...topics.values()].reduce((a, b) => a + b, 0))} windows a turn, over ${turns} turns`,
  );
  for (const [topic, windows] of [...topics].sort((a, b) => b[1] - a[1]).slice(0, 12))
    console.log(`  ${perTurn(windows)}  ${topic}`);
}

count('basic');
count('advanced');
