import type { FactionId } from '../ids';
import { actionField, ask, type Spec } from '../table/asking';
import { type Advantage, defineFaction } from '../table/faction';
import type { Use } from '../table/hooks';
import type { Way } from '../table/shipment-hooks';
import { announce } from '../table/karama';
import { specialReaction } from '../table/special-karama';
import { amountOf, veilIncome } from '../table/spice';
import type { Table } from '../table/table';
import { say } from '../text';

declare module '../table/state' {
  interface Memory {
    /** The turn in which it was last allowed to wait past its place (GUILD-11). */
    guildWaited?: number;
  }
}

const shippingIncome: Advantage = {
  id: 'shipping-income',
  name: 'Shipping income',
  text: 'What other factions pay for shipments goes to you.',
  rule: 'GUILD-2',
  earns: 'shipment',
  lostFor: 'use',
  on: {
    *paying(t, use, payment) {
      const { reason, faction, legs } = payment;
      const allies = t.withAlly(use.by);
      if (reason !== 'shipment' || (faction === use.by && allies.length === 1)) return;
      // Announced whatever the shares turn out to be, because the split between allies is secret (ALLY-11).
      if (!(yield* announce(t, use, `${say.faction(use.by)} will be paid for the shipment of ${say.faction(faction)}`)))
        return;
      const returning = faction !== use.by && t.options['guild-funding-returns'];
      const earned = legs.filter((leg) => leg.from !== use.by || returning);
      for (const leg of earned) leg.to = use.by;
      if (allies.includes(faction)) veilIncome(payment, use.by, allies);
      if (amountOf(earned) === 0) return;
      const text = `${say.faction(use.by)} received ${say.spice(amountOf(earned))} for the shipment.`;
      if (allies.includes(faction)) t.tell(allies, text, { rule: 'GUILD-3' });
      else t.log(text, { rule: 'GUILD-2' });
    },
  },
};

const halfPrice: Advantage = {
  id: 'half-price',
  name: 'Half-price shipping',
  text: 'You and your ally ship at half price.',
  rule: 'GUILD-5',
  alliance: 'shared',
  lostFor: 'action',
  modify: { halfPrice: (_t, use) => ({ uses: [use] }) },
};

/** The ways that the Guild has beyond the usual one. */
export function guildRoutes(t: Table, faction: FactionId, uses: Use[], mayReturn: boolean): Way[] {
  const way = (id: string, label: string, from: Way['from'], to: Way['to']): Way => ({
    id,
    label,
    from,
    to,
    offPlanet: false,
    uses,
  });
  return [
    ...(t.sheet(faction).reservesOnPlanet ? [way('lift', 'Ship reserves anywhere', 'reserves', 'board')] : []),
    way('cross', 'Ship across the planet', 'board', 'board'),
    ...(mayReturn ? [way('return', 'Ship back to reserves', 'board', 'reserves')] : []),
  ];
}

const routes: Advantage = {
  id: 'guild-routes',
  name: 'Shipping across the planet',
  text: 'You and your ally may ship from one territory to another. You alone may also ship back to reserves.',
  rule: 'GUILD-4',
  alliance: 'shared',
  lostFor: 'action',
  modify: {
    shipmentWays: (t, use, ways) => [
      ...ways,
      ...guildRoutes(t, use.by, [use], t.advantages.get(use.advantage)?.owner === use.by),
    ],
  },
};

const victory: Advantage = {
  id: 'guild-victory',
  name: 'Winning by stalemate',
  text: 'If nobody has won by the end, and the Fremen have not kept Dune free, you win.',
  rule: 'GUILD-9',
  modify: {
    claims(t, use, claims) {
      if (t.options['no-guild-victory']) return claims;
      return [
        ...claims,
        {
          rank: 2,
          winners: t.withAlly(use.by),
          rule: 'WIN-11',
          reason: `The final turn ended with nobody in control of Dune, which favours ${say.faction(use.by)}.`,
        },
      ];
    },
  },
};

function timingPrompt(other: FactionId, ownPlace: boolean): Spec {
  return {
    kind: 'go-timing',
    title: `Take your go now, before ${say.faction(other)}?`,
    help: 'You ship and move in one go. If you wait, you are asked again before the next faction, or go last.',
    rule: 'GUILD-10',
    fallback: { action: ownPlace ? 'go' : 'wait' },
    fields: [
      actionField([
        { id: 'go', label: 'Go now' },
        { id: 'wait', label: 'Wait' },
      ]),
    ],
  };
}

const timing: Advantage = {
  id: 'guild-timing',
  name: 'Going out of order',
  text: 'You may take your shipment and move before or after any other faction.',
  rule: 'GUILD-10',
  advanced: true,
  lostFor: 'turn',
  on: {
    *choosingGo(t, use, choosing) {
      const other = choosing.waiting.find((faction) => faction !== use.by);
      if (!other || !choosing.waiting.includes(use.by)) return;
      const ownPlace = choosing.next === use.by;
      const goes = (yield* ask(use.by, () => timingPrompt(other, ownPlace), 'between')).action === 'go';
      if (goes === ownPlace) return;
      if (t.state.memory.guildWaited !== t.state.turn) {
        const deed = `${say.faction(use.by)} chose to go ${goes ? 'early' : 'later'}`;
        t.log(`${deed}.`, { rule: 'GUILD-10' });
        if (!(yield* announce(t, use, deed))) return;
        t.state.memory.guildWaited = t.state.turn;
      }
      choosing.next = goes ? use.by : other;
    },
  },
};

const embargo: Advantage = {
  id: 'embargo',
  name: 'Stopping a shipment',
  text: "Once a game, play a Karama to stop another faction's shipment from off the planet.",
  rule: 'GUILD-12',
  advanced: true,
  modify: {
    reactions(t, use, reactions, { moment }) {
      if (moment.at !== 'shipment' || !moment.offPlanet || moment.faction === use.by) return reactions;
      return [
        ...reactions,
        ...specialReaction(t, use, { label: 'Stop the shipment', fields: [], run: () => void (moment.stopped = true) }),
      ];
    },
  },
};

export const guild = defineFaction({
  id: 'guild',
  summary: "Profit from everyone's shipments, ship cheaply anywhere, and win if nobody else does.",
  start: () => ({ spice: 5, forces: { place: 'tueks-sietch:5', count: 5 } }),
  freeRevivals: 1,
  advantages: [shippingIncome, halfPrice, routes, victory, timing, embargo],
});
