export interface Figure {
  name: string;
  value: number | null;
  unit: string;
  target?: { under: number } | { least: number };
}

export function quantile(values: readonly number[], share: number): number | null {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? null;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Null for a figure that has no target. */
export function isMet({ value, target }: Figure): boolean | null {
  if (!target) return null;
  return value !== null && ('under' in target ? value < target.under : value >= target.least);
}

export function describe(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const amount = value === null ? 'none' : `${Number(value.toFixed(value < 100 ? 2 : 0))} ${unit}`;
  const goal = target && ('under' in target ? `under ${target.under}` : `${target.least} or more`);
  return `  ${name.padEnd(52)}${amount.padEnd(16)}${goal ? `${isMet(figure) ? 'met' : 'MISSED'}: ${goal}` : ''}`.trimEnd();
}
