// A battle as a game of hidden types, in numbers alone. Dials are counted in half steps.

/** A row, which is a leader and cards, with a dial and what that dial brings after a win and after a defeat. */
export interface Move {
  row: number;
  step: number;
  won: number;
  lost: number;
}

/** One thing that a side could be holding. */
export interface Type<M extends Move = Move> {
  weight: number;
  moves: M[];
}

/** How a row fares against each opposing row. */
export interface Row {
  /** The steps by which its dial must exceed the other's. */
  lead: number[];
  won: number[];
  lost: number[];
  /** It wins whatever is dialed, and pays nothing. `won` is then the whole of its gain. */
  free: boolean[];
  /** The chance that its leader is a traitor, and what that would cost besides the dial. */
  risk: number;
  betrayed: number;
}

export interface Player<M extends Move = Move> {
  steps: number;
  types: Type<M>[];
  /** Complete for every opposing row that there is by now. */
  row: (row: number) => Row;
}

/** For each type, a figure for each of its moves. */
export type ByMove = Float64Array[];

/** The chance of each dial, by row. A row that is never played has no entry. */
export type Mix = Map<number, Float64Array>;

/** Rarer than this, a row is not worth the time to answer. */
const NEGLIGIBLE = 2e-4;

export function addTo(mix: Mix, steps: number, { row, step }: Pick<Move, 'row' | 'step'>, chance: number): void {
  let dials = mix.get(row);
  if (!dials) mix.set(row, (dials = new Float64Array(steps)));
  dials[step] = (dials[step] as number) + chance;
}

/** Adds what the other side sees of a strategy, which is not who plays what. */
export function mixOf({ steps, types }: Player, strategy: ByMove, share = 1, mix: Mix = new Map()): Mix {
  types.forEach(({ weight, moves }, type) => {
    const chances = strategy[type] as Float64Array;
    for (let at = 0; at < moves.length; at++) {
      const chance = chances[at] as number;
      if (chance > 1e-6) addTo(mix, steps, moves[at] as Move, share * weight * chance);
    }
  });
  return mix;
}

/** A row against a whole mix. By dial: its chance of a win that it pays for, and its worth apart from the dial's own. */
interface Prospects {
  wins: Float64Array;
  worth: Float64Array;
  /** The chance that it pays for its dial at all. */
  pays: number;
}

interface Column {
  row: number;
  /** The chance of this row with at most each dial. */
  upTo: Float64Array;
  chance: number;
}

function columnsOf(mix: Mix): Column[] {
  const columns: Column[] = [];
  for (const [row, dials] of mix) {
    const upTo = new Float64Array(dials.length);
    let chance = 0;
    for (let step = 0; step < dials.length; step++) upTo[step] = chance += dials[step] as number;
    if (chance > NEGLIGIBLE) columns.push({ row, upTo, chance });
  }
  return columns;
}

function prospectsOf(row: Row, steps: number, columns: readonly Column[]): Prospects {
  const [wins, worth] = [new Float64Array(steps), new Float64Array(steps)];
  const loyal = 1 - row.risk;
  let [anyway, pays] = [0, 0];
  for (const { row: other, upTo, chance } of columns) {
    const won = row.won[other] as number;
    const lost = row.lost[other] as number;
    const lead = row.lead[other] as number;
    const free = row.free[other];
    anyway += chance * (row.risk * row.betrayed + loyal * (free ? won : lost));
    pays += free ? chance * row.risk : chance;
    if (free) continue;
    for (let step = Math.max(0, lead); step < steps; step++) {
      const beaten = loyal * (step - lead < upTo.length ? (upTo[step - lead] as number) : chance);
      wins[step] = (wins[step] as number) + beaten;
      worth[step] = (worth[step] as number) + beaten * (won - lost);
    }
  }
  for (let step = 0; step < steps; step++) worth[step] = (worth[step] as number) + anyway;
  return { wins, worth, pays };
}

/** What each move is worth against a mix. If the mix adds up to less than 1, so much the less. */
export function valuesAgainst(player: Player, mix: Mix): ByMove {
  const columns = columnsOf(mix);
  const known: Prospects[] = [];
  return player.types.map(({ moves }) => {
    const values = new Float64Array(moves.length);
    for (let at = 0; at < moves.length; at++) {
      const { row, step, won, lost } = moves[at] as Move;
      const { wins, worth, pays } = (known[row] ??= prospectsOf(player.row(row), player.steps, columns));
      values[at] = (worth[step] as number) + (wins[step] as number) * (won - lost) + pays * lost;
    }
    return values;
  });
}

function highest(values: Float64Array): number {
  let most = -Infinity;
  for (const value of values) if (value > most) most = value;
  return most;
}

/** What a side can expect if each of its types makes its best move. */
export function bestValue(player: Player, mix: Mix): number {
  return valuesAgainst(player, mix).reduce(
    (sum, values, type) => sum + (player.types[type] as Type).weight * highest(values),
    0,
  );
}

function normalize(shares: Float64Array): Float64Array {
  let sum = 0;
  for (const share of shares) sum += share;
  for (let at = 0; at < shares.length; at++) shares[at] = sum > 0 ? (shares[at] as number) / sum : 1 / shares.length;
  return shares;
}

/** Mostly the best move. One that is `blur` worse is made about a third as often. */
export function softly(values: Float64Array, blur: number): Float64Array {
  const most = highest(values);
  const shares = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const behind = (most - (values[at] as number)) / blur;
    if (behind < 9) shares[at] = Math.exp(-behind);
  }
  return normalize(shares);
}

export function blend(into: ByMove, other: ByMove, share: number): void {
  into.forEach((chances, type) => {
    const others = other[type] as Float64Array;
    for (let at = 0; at < chances.length; at++)
      chances[at] = (1 - share) * (chances[at] as number) + share * (others[at] as number);
  });
}

export interface Solving {
  /** What the other side does out of habit, and how often it keeps to that rather than see through the first side. */
  habit: ByMove;
  trust: number;
  rounds: number;
  blur: number;
}

/**
 * The first side's strategy, by smooth fictitious play: each side in turn answers the other's average, in which later
 * rounds count for more. With no trust it nears an equilibrium, and with full trust it is the best answer to the habit.
 */
export function solve(own: Player, enemy: Player, { habit, trust, rounds, blur }: Solving): ByMove {
  const answer = (player: Player, mix: Mix): ByMove => valuesAgainst(player, mix).map((each) => softly(each, blur));
  const strategy = answer(own, mixOf(enemy, habit));
  const clever = answer(enemy, mixOf(own, strategy));
  for (let round = 1; round <= rounds; round++) {
    const share = 2 / (round + 2);
    blend(strategy, answer(own, mixOf(enemy, clever, 1 - trust, mixOf(enemy, habit, trust))), share);
    if (round < rounds) blend(clever, answer(enemy, mixOf(own, strategy)), share);
  }
  return strategy;
}
