import {
  type Answer,
  type Field,
  numberOf,
  type Option,
  remembering,
  rememberingLast,
  sharing,
  textOf,
} from '../../engine';
import { TERRITORIES } from '../board/board';
import { areaOf } from '../board/location';
import type { FactionId } from '../ids';
import { choice, factionField, offer, type Spec, spiceField, territoryField } from '../table/asking';
import { spendable } from '../table/ledger';
import { annexes } from '../table/locations';
import type { Deal, Term } from '../table/state';
import { present, type Table } from '../table/table';
import { say } from '../text';
import { bribesBarred, strangers } from './bribes';

const LONGEST_WORDING = 500;
/** What the other side can pay is its secret, so the field has a round limit. */
const MOST_ASKED = 99;
/** There are few kinds of each field, and forms that share them are small and quick to compare. */
const KINDS_KEPT = 1000;
const TERRITORY_IDS = TERRITORIES.map((each) => each.id);
const NONE: Option = { id: 'none', label: 'None' };

/** All that the form rests on. */
interface Situation {
  proposer: FactionId;
  /** Each possible party, with its ally after it. */
  strangers: { id: FactionId; side: FactionId[] }[];
  offMap: string[];
  /** Null while bribes are barred. */
  spendable: number | null;
  lotSeenBy: FactionId[];
  seller: FactionId | null;
}

function situationOf(t: Table, proposer: FactionId): Situation {
  const lot = t.state.auction?.lot;
  return {
    proposer,
    strangers: strangers(t, proposer).map((id) => ({ id, side: [...t.withAlly(id)] })),
    offMap: annexes(t).map((each) => areaOf(each.place)),
    spendable: bribesBarred(t) ? null : spendable(t, proposer),
    lotSeenBy: [...(lot?.seenBy ?? [])],
    seller: lot?.consigned?.seller ?? null,
  };
}

const furtherParty = sharing(KINDS_KEPT, (number: number, side: FactionId[]): Field =>
  choice(`also-${number}`, 'Further party', [NONE, ...side.map((id) => ({ id, label: say.faction(id) }))], {
    of: 'faction',
    initial: NONE.id,
  }),
);

/** One field for each other side, so that no two parties can be allies (DEAL-1). */
function furtherParties({ strangers }: Situation, partner: FactionId): Field[] {
  const sides = strangers
    .map(({ side }) => side)
    .filter((side) => !side.includes(partner))
    .filter((side, at, all) => at === all.findIndex((other) => other.includes(side[0] as FactionId)));
  return sides.map((side, at) => furtherParty(at + 1, side));
}

/** The fields that follow the term: without a promise, with one about a lot, and with one about a territory. */
const sequels = sharing(KINDS_KEPT, (most: number | null, offMap: string[]) => {
  const areas = offMap.length > 0 ? [...TERRITORY_IDS, ...offMap] : TERRITORY_IDS;
  const promised = paymentAndWording(most, true);
  return {
    alone: paymentAndWording(most, false),
    lot: promised,
    territory: [territoryField('territory', 'Territory', areas, 'It is not on the map.'), ...promised],
  };
});

const terms = sharing(KINDS_KEPT, (most: number | null, offMap: string[], shows: boolean, sees: boolean): Field => {
  const rest = sequels(most, offMap);
  const options = [
    { ...NONE, fields: rest.alone },
    ...(shows ? [{ id: 'show-lot', label: 'I show them the card up for bid', fields: rest.lot }] : []),
    ...(sees ? [{ id: 'see-lot', label: 'They show me the card up for bid', fields: rest.lot }] : []),
    { id: 'i-stay-out', label: 'I stay out of a territory this turn', fields: rest.territory },
    { id: 'they-stay-out', label: 'They stay out of a territory this turn', fields: rest.territory },
  ];
  return choice('term', 'Promise that the table enforces', options, { initial: NONE.id });
});

function termField({ proposer, lotSeenBy, seller, spendable, offMap }: Situation, partner: FactionId): Field {
  const canShow = (by: FactionId, to: FactionId): boolean =>
    lotSeenBy.includes(by) && !lotSeenBy.includes(to) && to !== seller;
  return terms(spendable, offMap, canShow(proposer, partner), canShow(partner, proposer));
}

function wordingField(needed: boolean): Field {
  const label = needed ? 'Terms, in your own words' : 'Other terms';
  return { type: 'text', key: 'wording', label, min: needed ? 1 : 0, max: LONGEST_WORDING };
}

/** A deal with no promise and no payment must have a wording. */
function paymentAndWording(most: number | null, promised: boolean): Field[] {
  const unpaid = [wordingField(!promised)];
  if (most === null) return unpaid;
  const give = offer('give', 'I pay them', most === 0 && 'You have no spice to spare.', () => [
    spiceField('Spice', 1, most),
    wordingField(false),
  ]);
  const options = [
    { ...NONE, fields: unpaid },
    give,
    { id: 'ask', label: 'They pay me', fields: [spiceField('Spice', 1, MOST_ASKED), wordingField(false)] },
  ];
  return [choice('payment', 'Payment', options, { initial: NONE.id })];
}

function form(situation: Situation): Field[] {
  const partners = situation.strangers.map(({ id }) => id);
  return [
    factionField('With', partners, (partner) => ({
      fields: [termField(situation, partner), ...furtherParties(situation, partner)],
    })),
  ];
}

/** The form is half of a seat's view and seldom changes, so each faction keeps its last. */
const formsOf = remembering((t: Table) => new Map(t.factions.map((faction) => [faction, rememberingLast(form)])));

export function proposalPrompt(t: Table, proposer: FactionId): Spec<'propose-deal'> {
  return {
    kind: 'propose-deal',
    title: 'Propose a deal',
    help: 'Its terms are public. The table carries out the payment and the promise chosen here; other terms it only records.',
    rule: 'DEAL-1',
    // It is on offer at nearly every moment, and seldom read.
    get fields() {
      return present(formsOf(t).get(proposer), 'form')(situationOf(t, proposer));
    },
  };
}

function termFrom(t: Table, proposer: FactionId, partner: FactionId, answer: Answer): Term | null {
  const { turn, auction } = t.state;
  if (answer.term === NONE.id) return null;
  const [by, to] =
    answer.term === 'show-lot' || answer.term === 'i-stay-out' ? [proposer, partner] : [partner, proposer];
  if (answer.territory) return { kind: 'stay-out', by, area: textOf(answer, 'territory'), turn };
  return { kind: 'show-lot', by, to, turn, lot: present(auction, 'auction').sold };
}

export function dealFrom(t: Table, proposer: FactionId, answer: Answer): Deal {
  const partner = textOf<FactionId>(answer, 'faction');
  const further = t.factions.filter((faction) =>
    Object.keys(answer).some((key) => key.startsWith('also-') && answer[key] === faction),
  );
  const [from, to] = answer.payment === 'give' ? [proposer, partner] : [partner, proposer];
  const amount = numberOf(answer, 'amount');
  return {
    id: ++t.state.dealsProposed,
    turn: t.state.turn,
    parties: [proposer, partner, ...further],
    accepted: [proposer],
    cancelling: [],
    wording: textOf(answer, 'wording').trim(),
    bribe: amount > 0 ? { from, to, amount } : null,
    term: termFrom(t, proposer, partner, answer),
  };
}
