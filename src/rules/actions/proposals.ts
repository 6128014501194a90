import { type Answer, type Field, numberOf, type Option, remembering, rememberingLast, textOf } from '../../engine';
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
const SEQUELS_KEPT = 500;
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

/** One field for each other side, so that no two parties can be allies (DEAL-1). */
function furtherParties({ strangers }: Situation, partner: FactionId): Field[] {
  const sides = strangers
    .map(({ side }) => side)
    .filter((side) => !side.includes(partner))
    .filter((side, at, all) => at === all.findIndex((other) => other.includes(side[0] as FactionId)));
  return sides.map((side, at) =>
    choice(`also-${at + 1}`, 'Further party', [NONE, ...side.map((id) => ({ id, label: say.faction(id) }))], {
      of: 'faction',
      initial: NONE.id,
    }),
  );
}

/** The fields that follow the term: without a promise, with one about a lot, and with one about a territory. */
type Sequels = Record<'alone' | 'lot' | 'territory', Field[]>;

/** There are few kinds, and forms that share them are quick to compare. */
const knownSequels = new Map<string, Sequels>();

function sequels({ offMap, spendable }: Situation): Sequels {
  const key = [spendable, ...offMap].join();
  const known = knownSequels.get(key);
  if (known) return known;
  const areas = offMap.length > 0 ? [...TERRITORY_IDS, ...offMap] : TERRITORY_IDS;
  const promised = paymentAndWording(spendable, true);
  const made = {
    alone: paymentAndWording(spendable, false),
    lot: promised,
    territory: [territoryField('territory', 'Territory', areas, 'It is not on the map.'), ...promised],
  };
  if (knownSequels.size === SEQUELS_KEPT) knownSequels.clear();
  knownSequels.set(key, made);
  return made;
}

function termField({ proposer, lotSeenBy, seller }: Situation, partner: FactionId, rest: Sequels): Field {
  const look = (id: string, label: string, by: FactionId, to: FactionId): Option[] =>
    lotSeenBy.includes(by) && !lotSeenBy.includes(to) && to !== seller ? [{ id, label, fields: rest.lot }] : [];
  const options = [
    { ...NONE, fields: rest.alone },
    ...look('show-lot', 'I show them the card up for bid', proposer, partner),
    ...look('see-lot', 'They show me the card up for bid', partner, proposer),
    { id: 'i-stay-out', label: 'I stay out of a territory this turn', fields: rest.territory },
    { id: 'they-stay-out', label: 'They stay out of a territory this turn', fields: rest.territory },
  ];
  return choice('term', 'Promise that the table enforces', options, { initial: NONE.id });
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
  const rest = sequels(situation);
  const partners = situation.strangers.map(({ id }) => id);
  return [
    factionField('With', partners, (partner) => ({
      fields: [termField(situation, partner, rest), ...furtherParties(situation, partner)],
    })),
  ];
}

/** The form is half of a seat's view and seldom changes, so each faction keeps its last. */
const formOf = remembering((_faction: object) => rememberingLast(form));

export function proposalPrompt(t: Table, proposer: FactionId): Spec<'propose-deal'> {
  return {
    kind: 'propose-deal',
    title: 'Propose a deal',
    help: 'Its terms are public. The table carries out the payment and the promise chosen here; other terms it only records.',
    rule: 'DEAL-1',
    // It is on offer at nearly every moment, and seldom read.
    get fields() {
      return formOf(t.of(proposer))(situationOf(t, proposer));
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
