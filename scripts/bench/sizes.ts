import { type Figure, mean, quantile } from './figures';
import type { Recording } from './recording';

/** Over the messages that were sent. A seat from which a move is hidden gets none, and that is not counted as 0. */
export function pushFigures(games: Recording[]): Figure[] {
  const moves = games.flatMap((game) => game.moves);
  const bytesOn = (turn?: number): number[] =>
    moves.flatMap((move) => (turn === undefined || move.turn === turn ? move.pushed.filter(Boolean) : []));
  const target = { under: 1000 };
  return [
    { name: 'Messages', value: bytesOn().length, unit: '' },
    { name: 'Median on turn 1', value: quantile(bytesOn(1), 0.5), unit: 'B', target },
    { name: 'Median on turn 10', value: quantile(bytesOn(10), 0.5), unit: 'B', target },
    { name: 'Median of all turns', value: quantile(bytesOn(), 0.5), unit: 'B', target },
    { name: 'Mean of all turns', value: mean(bytesOn()), unit: 'B' },
    { name: 'p99 of all turns', value: quantile(bytesOn(), 0.99), unit: 'B' },
  ];
}

export function diskFigures(games: Recording[]): Figure[] {
  const sizes = games.map(({ diskBytes }) => diskBytes / 1000);
  return [
    { name: 'Games', value: games.length, unit: '' },
    { name: 'Moves in the longest', value: Math.max(...games.map(({ moves }) => moves.length)), unit: '' },
    { name: 'Mean', value: mean(sizes), unit: 'KB', target: { under: 300 } },
    { name: 'Largest', value: quantile(sizes, 1), unit: 'KB', target: { under: 300 } },
  ];
}
