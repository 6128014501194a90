const PACES = [
  { value: 2000, label: 'Slow' },
  { value: 900, label: 'Steady' },
  { value: 350, label: 'Brisk' },
  { value: 0, label: 'Instant' },
];

/** The usual paces, and the present one if a script has set another. */
export function paceChoices(paceMs: number): { value: number; label: string }[] {
  return PACES.some(({ value }) => value === paceMs)
    ? PACES
    : [...PACES, { value: paceMs, label: `${paceMs / 1000} s` }];
}

export function describePace(paceMs: number): string {
  return paceMs === 0 ? 'Bots move without a pause.' : `Bots wait ${paceMs / 1000} seconds before each move.`;
}
