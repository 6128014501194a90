import { numberOf } from '../../engine';
import { freeAction, type Spec, spiceField } from '../table/asking';
import type { Plugin } from '../table/hooks';
import { pledgeInUse, spendable } from '../table/ledger';
import { setPledge } from '../table/spice';
import { say } from '../text';

export const pledges: Plugin = {
  modify: {
    actions(t, { faction }, actions) {
      const { ally, pledge } = t.of(faction);
      const { phase } = t.state;
      if (!ally || (phase !== 'bidding' && phase !== 'shipment')) return actions;
      const [least, most] = [pledgeInUse(t, faction), pledge + spendable(t, faction)];
      if (least === most) return actions;
      const spec: Spec<'pledge'> = {
        kind: 'pledge',
        title: `Pledge spice to ${say.faction(ally)}`,
        help: `Your ally may use it for ${phase === 'bidding' ? 'cards' : 'a shipment'}. Only you two see it, and what is left returns when the phase ends.`,
        rule: 'ALLY-10',
        fields: [{ ...spiceField('Pledge in all', least, most), initial: pledge }],
      };
      const change = freeAction(spec, (answer) => {
        setPledge(t, faction, numberOf(answer, 'amount'));
        t.tell([faction, ally], `${say.faction(faction)} set their pledge at ${say.spice(t.of(faction).pledge)}.`, {
          rule: 'ALLY-10',
        });
      });
      return [...actions, change];
    },
  },
};
