import { type Flow, numberOf, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { factionField, freeAction, type Spec, spiceField } from '../table/asking';
import type { Plugin } from '../table/hooks';
import { spendable } from '../table/ledger';
import { pay } from '../table/spice';
import type { Table } from '../table/table';
import { say } from '../text';

/** Those whom a faction may bribe or deal with (DEAL-1, DEAL-5). */
export function strangers(t: Table, faction: FactionId): FactionId[] {
  return t.state.turn === 0 ? [] : t.others(faction).filter((each) => each !== t.allyOf(faction));
}

/** Why nobody may pay a bribe now (DEAL-9). */
export function bribesBarred(t: Table): string | undefined {
  return t.options['no-bribes'] ? 'This table allows no bribes.' : t.query('bribesBarred', {}, undefined);
}

export function payBribe(t: Table, from: FactionId, to: FactionId, amount: number): Flow {
  const waits = !t.options['immediate-bribes'];
  t.log(
    `${say.faction(from)} paid ${say.faction(to)} a bribe of ${say.spice(amount)}${waits ? ', which waits for the Mentat Pause' : ''}.`,
    { rule: 'DEAL-6' },
  );
  return pay(t, { reason: 'bribe', faction: from, legs: [{ from, to, amount, waits }] });
}

export const bribes: Plugin = {
  modify: {
    actions(t, { faction, pause = 'between' }, actions) {
      if (pause !== 'between') return actions;
      const [receivers, most] = [strangers(t, faction), spendable(t, faction)];
      if (bribesBarred(t) || receivers.length === 0 || most === 0) return actions;
      const spec: Spec<'bribe'> = {
        kind: 'bribe',
        title: 'Pay a bribe',
        help: 'Everyone sees it.',
        rule: 'DEAL-5',
        fields: [factionField('To', receivers), spiceField('Spice', 1, most)],
      };
      return [
        ...actions,
        freeAction(spec, (answer) =>
          payBribe(t, faction, textOf<FactionId>(answer, 'faction'), numberOf(answer, 'amount')),
        ),
      ];
    },
  },
};
