import type { Plugin } from '../../../table/hooks';
import { WORLDS } from '../catalog';
import { takeHalf } from '../income';
import { isHigh, isLow, occupierOf } from '../population';

const { native } = WORLDS.richese;

export const richese: Plugin = {
  on: {
    /** HOME-80. */
    sharingPayment(t, payment) {
      const { faction, sale, legs } = payment;
      if (sale?.source !== 'cache' || faction === native || !occupierOf(t, 'richese')) return;
      // What Richese gets from its ally can depend on how they split the price, which is their secret (RICH-21).
      const audience = t.advanced && t.allyOf(faction) === native && { audience: t.withAlly(native) };
      takeHalf(t, payment, {
        world: 'richese',
        due: legs.filter((leg) => leg.to === native),
        rule: 'HOME-80',
        ...audience,
      });
    },
  },
  modify: {
    /** HOME-78. */
    noFieldOffer: (t, { faction }, offer) =>
      offer && faction === native && isHigh(t, 'richese')
        ? { ...offer, company: { ...offer.company, paid: true } }
        : offer,
    noFieldPinned: (t, { faction }, pinned) => pinned || (faction === native && isLow(t, 'richese')),
    cachePicker: (t, _query, picker) => occupierOf(t, 'richese') ?? picker,
  },
};
