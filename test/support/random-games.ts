import { decide } from '../../src/bots';
import { newChance, stream } from '../../src/engine';
import { dealSeats, FACTION_IDS, Game, type GameEvent, MODULE_IDS } from '../../src/rules';

/**
 * Plays short games between random bots with every module, and stops before each input with the lines since the last.
 * Each two games seat all twelve factions.
 */
export function* randomGames(count: number, turns = 5) {
  for (let number = 0; number < count; number++) {
    const seed = `random-${number}`;
    const stride = [1, 5, 7][Math.floor(number / 2) % 3]!;
    const picks = [0, 1, 2, 3, 4, 5].map((at) => ({
      faction: FACTION_IDS[((number * 6 + at) * stride + Math.floor(number / 2)) % 12]!,
    }));
    const game = Game.start(
      {
        rules: number % 4 === 3 ? 'basic' : 'advanced',
        seats: dealSeats(stream(newChance(seed), 'seats'), picks),
        modules: MODULE_IDS,
        windows: 'quick',
        options: { 'game-length': turns },
      },
      seed,
    );
    let events: GameEvent[] = game.opening;
    for (let inputs = 0; !game.result; inputs++) {
      const seat = game.waiting[0]!;
      yield { game, seat, events };
      events = game.submit({ seat, ...decide('random', game.glance(seat), `${seed}/${inputs}`) });
    }
    yield { game, seat: game.state.order[0]!, events };
  }
}
