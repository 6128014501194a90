import { type Answer, type Flow, numberOf, pick, shuffled, textOf } from '../../engine';
import { opposite, ROLES } from '../battle/types';
import type { AreaId } from '../board/location';
import type { FactionId, LeaderId } from '../ids';
import { isLeader, leader } from '../leaders';
import { dealTraitors } from '../phases/setup';
import { actionField, amountField, ask, confirm, factionField, type Spec } from '../table/asking';
import { type Advantage, defineFaction } from '../table/faction';
import { cardsField, cardsIn, drawCard, glimpse, handOver, hasRoom } from '../table/hands';
import { announce } from '../table/karama';
import {
  availableLeaders,
  conceal,
  killLeader,
  leaderState,
  livingLeaders,
  openCycle,
  ownerOf,
  pool,
} from '../table/leaders';
import { freeCards } from '../table/ledger';
import { specialAction, type SpecialPower, specialReaction } from '../table/special-karama';
import { receive } from '../table/spice';
import type { Table } from '../table/table';
import { say } from '../text';

declare module '../table/state' {
  interface Memory {
    /** Whom each captive was taken from. */
    captives?: Record<LeaderId, FactionId>;
  }
}

const CAPTIVE_BOUNTY = 2;

const fourTraitors: Advantage = {
  id: 'four-traitors',
  name: 'Four traitors',
  text: 'You keep all four Traitor cards, start with two Treachery cards, and may hold eight.',
  rule: 'HARK-2',
  on: {
    *dealingTraitors(t, { by }) {
      if (!t.options['harkonnen-mulligan']) return;
      for (;;) {
        dealTraitors(t, by);
        const dealt = t.of(by).dealtTraitors;
        const own = dealt.filter((id) => isLeader(id) && leader(id).faction === by).length;
        const redraw = yield* confirm(by, {
          kind: 'redraw-traitors',
          title: `Your traitors are ${say.list(dealt.map(say.leader))}`,
          help: 'If two or more are your own leaders, you may draw four new ones in place of them all.',
          rule: 'OPT-13',
          discreet: true,
          yes: 'Draw four anew',
          no: 'Keep them',
          blocked: own < 2 ? 'Fewer than two are your own leaders.' : undefined,
        });
        if (!redraw) return;
        t.log(`${say.faction(by)} drew their traitors anew.`, { rule: 'OPT-13' });
        t.state.traitorDeck = shuffled(t.draw('traitors'), [...t.state.traitorDeck, ...dealt.splice(0)]);
      }
    },
  },
};

const extraCard: Advantage = {
  id: 'extra-card',
  name: 'Extra card',
  text: 'Each card that you win at auction brings another from the deck for free.',
  rule: 'HARK-4',
  lostFor: 'use',
  on: {
    *cardBought(t, use, { buyer }) {
      if (
        buyer !== use.by ||
        !hasRoom(t, buyer) ||
        !(yield* announce(t, use, `${say.faction(buyer)} will draw an extra card`))
      )
        return;
      if (yield* drawCard(t, buyer, 'HARK-4'))
        t.log(`${say.faction(buyer)} took an extra card from the deck.`, { rule: 'HARK-4' });
    },
  },
};

const traitorsForAlly: Advantage = {
  id: 'traitors-for-ally',
  name: 'Traitors for the ally',
  text: "You may call your traitors in your ally's battles.",
  rule: 'HARK-5',
  alliance: 'for-ally',
  lostFor: 'battle',
  modifyAny: {
    traitorCallers: (t, use, { callers, uses }, { faction }) =>
      faction === t.allyOf(use.by) ? { callers: [...callers, use.by], uses: [...uses, use] } : { callers, uses },
  },
};

function release(t: Table, captor: FactionId, id: LeaderId, rule: string): void {
  const home = t.state.memory.captives?.[id];
  if (!home) return;
  delete t.state.memory.captives?.[id];
  const state = leaderState(t, id);
  if (state.dead) return;
  if (!ownerOf(t, id)) {
    t.log(`${say.faction(captor)} let ${say.leader(id)} go, and he was set aside.`, { rule: 'ECAZ-55' });
    return void Object.assign(state, { holder: null, secret: null });
  }
  t.log(`${say.faction(captor)} sent ${state.secret ? 'a captive' : say.leader(id)} home to ${say.faction(home)}.`, {
    rule,
  });
  Object.assign(state, { holder: home, secret: null });
}

/** HARK-14. */
function releaseIfLeaderless(t: Table, captor: FactionId): void {
  if (livingLeaders(t, captor).length > 0) return;
  for (const id of pool(t, captor)) release(t, captor, id, 'HARK-14');
}

function* seize(t: Table, captor: FactionId, loser: FactionId, id: LeaderId): Flow {
  t.tell([captor, loser], `${say.faction(captor)} seized ${say.leader(id)}.`, { rule: 'HARK-9' });
  const { strength, mirrors } = leader(id);
  const prompt: Spec = {
    kind: 'captive',
    title: `You seized ${say.leader(id)}, ${mirrors ? 'who is as strong as the opposing leader' : `of strength ${strength}`}`,
    rule: 'HARK-9',
    fields: [
      actionField([
        { id: 'keep', label: 'Keep for one battle' },
        { id: 'kill', label: `Kill for ${say.spice(CAPTIVE_BOUNTY)}` },
      ]),
    ],
  };
  const { action } = yield* ask(captor, () => prompt, 'solid');
  conceal(t, id, [captor, loser]);
  const whom = leaderState(t, id).secret ? `a leader of ${say.faction(loser)}` : say.leader(id);
  if (action === 'kill') {
    t.log(`${say.faction(captor)} killed ${whom} and received ${say.spice(CAPTIVE_BOUNTY)}.`, { rule: 'HARK-9' });
    yield* killLeader(t, id, 'face-down');
    return yield* receive(t, captor, CAPTIVE_BOUNTY, 'bounty');
  }
  t.log(`${say.faction(captor)} kept ${whom} captive.`, { rule: 'HARK-9' });
  leaderState(t, id).holder = captor;
  (t.state.memory.captives ??= {})[id] = loser;
  releaseIfLeaderless(t, captor);
  openCycle(t, leader(id).faction);
}

/** HARK-8. */
function seizable(t: Table, loser: FactionId, area: AreaId): LeaderId[] {
  return availableLeaders(t, loser, area).filter((id) => !leader(id).sixth);
}

const capture: Advantage = {
  id: 'capture',
  name: 'Capturing leaders',
  text: "After each battle that you win, you may seize one of the loser's leaders at random.",
  rule: 'HARK-7',
  advanced: true,
  lostFor: 'battle',
  on: {
    *battleSettled(t, use, report) {
      const { winner } = report.outcome;
      if (!winner || report[winner].faction !== use.by) return;
      const loser = report[opposite(winner)].faction;
      if (seizable(t, loser, report.area).length === 0) return;
      const title = `Seize a leader of ${say.faction(loser)} at random?`;
      if (
        !(yield* confirm(use.by, {
          kind: 'capture',
          title,
          rule: 'HARK-7',
          yes: 'Seize one',
          no: 'Let them go',
          usually: 'yes',
        }))
      )
        return;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will seize a leader of ${say.faction(loser)}`))) return;
      yield* seize(t, use.by, loser, pick(t.draw('capture'), seizable(t, loser, report.area)));
    },
  },
};

export const captives: Advantage = {
  id: 'captives',
  name: 'Captives',
  text: 'Kill a seized leader for 2 spice, or keep it to lead one battle for you before it goes home.',
  rule: 'HARK-11',
  advanced: true,
  on: {
    leaderDied(t, { by }, { leader: id }) {
      delete t.state.memory.captives?.[id];
      releaseIfLeaderless(t, by);
    },
    leaderTaken(t, _, { leader: id }) {
      delete t.state.memory.captives?.[id];
    },
    battleEnded(t, { by }, report) {
      const role = ROLES.find((each) => report[each].faction === by);
      const led = role && report[role].plan.leader;
      const keeps = report.outcome.winner === role && report.outcome.decidedBy === 'traitor';
      if (led && !keeps) release(t, by, led, 'HARK-12');
    },
  },
};

function* exchange(t: Table, thief: FactionId, answer: Answer): Flow {
  const victim = textOf<FactionId>(answer, 'faction');
  const taken = shuffled(t.draw('exchange'), freeCards(t, victim)).slice(0, numberOf(answer, 'amount'));
  t.log(
    `${say.faction(thief)} took ${say.count(taken.length, 'card')} from ${say.faction(victim)}, and had to give as many back.`,
    { rule: 'HARK-16' },
  );
  if (taken.length === 0) return;
  for (const faction of [thief, victim])
    glimpse(t, faction, (cards) => `${say.faction(thief)} took ${cards}.`, taken, 'HARK-16');
  for (const card of taken) yield* handOver(t, victim, thief, card);

  const prompt: Spec = {
    kind: 'return-cards',
    title: `Give ${say.count(taken.length, 'card')} back to ${say.faction(victim)}`,
    rule: 'HARK-16',
    discreet: true,
    fields: [cardsField('Give', freeCards(t, thief), taken.length, taken.length)],
  };
  const given = cardsIn(yield* ask(thief, () => prompt, 'solid'));
  for (const faction of [thief, victim])
    glimpse(t, faction, (cards) => `${say.faction(thief)} gave back ${cards}.`, given, 'HARK-16');
  for (const card of given) yield* handOver(t, thief, victim, card);
}

function exchanging(t: Table, thief: FactionId): SpecialPower | null {
  const victims = t.others(thief).filter((faction) => t.of(faction).hand.length > 0);
  if (t.state.phase !== 'bidding' || victims.length === 0) return null;
  const field = factionField('From', victims, (faction) => ({
    fields: [amountField('amount', 'Cards', 1, t.of(faction).hand.length)],
  }));
  return { label: 'Exchange cards with Karama', fields: [field], run: (answer) => exchange(t, thief, answer) };
}

const cardExchange: Advantage = {
  id: 'card-exchange',
  name: 'Exchanging cards',
  text: "Once a game, play a Karama in Bidding to take cards at random from another's hand, and give back as many of your choice.",
  rule: 'HARK-16',
  advanced: true,
  modify: {
    reactions(t, use, reactions, { moment }) {
      const power = moment.at === 'auction-end' && exchanging(t, use.by);
      return power ? [...reactions, ...specialReaction(t, use, power)] : reactions;
    },
    actions: (t, use, actions) => [...actions, ...specialAction(t, use, () => exchanging(t, use.by))],
  },
};

export const harkonnen = defineFaction({
  id: 'harkonnen',
  summary: 'Win by treachery, with four traitors and twice the cards.',
  start: () => ({ spice: 10, forces: { place: 'carthag:11', count: 10 } }),
  freeRevivals: 2,
  handLimit: 8,
  startingCards: 2,
  keepsAllTraitors: true,
  advantages: [fourTraitors, extraCard, traitorsForAlly, capture, captives, cardExchange],
});
