import type { AriaAttributes } from 'react';

/** A picture with a label is announced; one without is decoration. */
export function labelled(label: string | undefined): AriaAttributes & { role?: 'img' } {
  return label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
}
