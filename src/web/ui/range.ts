export interface Range {
  min: number;
  max: number;
  step: number;
}

const STEPS_PER_PAGE = 5;

/** The nearest value that is in range and a whole number of steps above the minimum. */
export function snap(value: number, { min, max, step }: Range): number {
  const steps = Math.min(Math.round((value - min) / step), Math.floor((max - min) / step));
  return min + Math.max(0, steps) * step;
}

/** Where a key takes a slider or spin button, or nothing if the key is not one of theirs. */
export function valueAfterKey(key: string, value: number, range: Range): number | undefined {
  const { min, max, step } = range;
  const wanted = new Map([
    ['ArrowUp', value + step],
    ['ArrowRight', value + step],
    ['ArrowDown', value - step],
    ['ArrowLeft', value - step],
    ['PageUp', value + step * STEPS_PER_PAGE],
    ['PageDown', value - step * STEPS_PER_PAGE],
    ['Home', min],
    ['End', max],
  ]).get(key);
  return wanted === undefined ? undefined : snap(wanted, range);
}
