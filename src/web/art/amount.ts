/** Writes a strength the way it is spoken at the table: 3, 3½, ½. */
export function formatAmount(value: number): string {
  if (Math.abs(value % 1) !== 0.5) return String(value);
  return `${value < 0 ? '-' : ''}${Math.floor(Math.abs(value)) || ''}½`;
}
