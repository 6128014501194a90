import { type Answer, type ChoiceField, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { choice } from '../../table/asking';
import { after } from '../../table/lists';
import { METHOD_NAMES, type Terms } from '../../table/lots';
import type { AuctionMethod } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

const HINTS: Record<AuctionMethod, string> = {
  normal: 'Round and round, until all but one pass.',
  'once-around': 'Each faction gets one go, and you may outbid at the end.',
  silent: 'Everyone seals one bid.',
};

function directionField(t: Table, seller: FactionId): ChoiceField {
  const others = after(t.factions, seller).slice(0, -1);
  return choice('direction', 'Direction', [
    { id: 'counterclockwise', label: 'Counterclockwise', hint: others.map(say.faction).join(', ') },
    { id: 'clockwise', label: 'Clockwise', hint: others.toReversed().map(say.faction).join(', ') },
  ]);
}

export function methodField(t: Table, seller: FactionId, methods: readonly AuctionMethod[]): ChoiceField {
  const options = methods.map((id) => ({
    id,
    label: METHOD_NAMES[id],
    hint: HINTS[id],
    ...(id === 'once-around' && { fields: [directionField(t, seller)] }),
  }));
  return choice('method', 'Bidding', options);
}

export function termsIn(answer: Answer): Terms {
  const method = textOf<AuctionMethod>(answer, 'method');
  return method === 'once-around' ? { method, clockwise: answer.direction === 'clockwise' } : { method };
}

/** Ends a sentence about a sale. */
export function termsInWords(terms: Terms): string {
  if (terms.method === 'once-around') return `Once Around, ${terms.clockwise ? 'clockwise' : 'counterclockwise'}`;
  return terms.method === 'silent' ? 'by Silent auction' : 'by normal bidding';
}
