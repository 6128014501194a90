import type { ReactElement } from 'react';
import {
  type CardId,
  CARDS,
  type CardType,
  type FactionView,
  possibleCards,
  say,
  unplacedCards,
  type View,
  without,
} from '../../rules/reference';
import { Facts, noteRows, Section } from '../table/parts';
import { Sentence } from '../text';
import { Entry, Fold, rivalsOf } from './parts';
import styles from './Tracker.module.css';
import { cardList, hintText } from './words';

const KINDS: Record<CardType, string> = {
  weapon: 'Weapons',
  defense: 'Defenses',
  leader: 'Heroes',
  special: 'Special',
  worthless: 'Worthless',
};

function listed(cards: readonly CardId[]): ReactElement | false {
  return cards.length > 0 && <Sentence text={cardList(cards)} />;
}

function ByKind({ cards }: { cards: readonly CardId[] }): ReactElement {
  const rows = Object.entries(KINDS).map(([type, name]): [string, ReactElement | false] => {
    const such = cards.filter((card) => CARDS[card].type === type);
    return [`${name} (${such.length})`, listed(such)];
  });
  return <Facts rows={rows} />;
}

function HandEntry({
  view,
  faction: { id, handSize, knownCards },
}: {
  view: View;
  faction: FactionView;
}): ReactElement {
  const hints = view.tracker.cards.hands[id]?.hints ?? [];
  const deduced = hints.flatMap(({ cards, held }) => (held >= cards.length ? cards : []));
  const known = [...knownCards, ...deduced];
  const unknown = handSize - known.length;
  const possible = without(possibleCards(view, id), deduced);
  return (
    <Entry members={[id]} aside={handSize === 0 ? 'No cards' : `${known.length} of ${handSize} known`}>
      {known.length > 0 && <p>Holds {listed(known)}</p>}
      {hints
        .filter(({ cards, held }) => held < cards.length)
        .map((hint, at) => (
          <p key={at}>
            <Sentence text={hintText(hint)} />
          </p>
        ))}
      {unknown > 0 && (
        <Fold title={`${unknown} unknown, out of ${say.count(possible.length, 'possible card')}`}>
          <ByKind cards={possible} />
        </Fold>
      )}
    </Entry>
  );
}

function depthOf(over: number, size: number): string {
  return over === 0 ? 'on top' : over === size - 1 ? 'at the bottom' : `under ${say.count(over, 'card')}`;
}

export function Cards({ view }: { view: View }): ReactElement {
  const { discards, removed, cache, deck } = view.tracker.cards;
  const unseen = view.decks.treacheryDiscards - discards.length;
  const discarded = [cardList(discards), unseen > 0 && `${say.count(unseen, 'card')} that you did not see`];
  const inDeck = deck.map(({ card, over }) => `${say.card(card)} ${depthOf(over, view.decks.treachery)}`);
  const unplaced = unplacedCards(view);
  const auctions = view.notes.filter((note) => note.private && /auction/i.test(note.label));
  return (
    <>
      {rivalsOf(view).map((faction) => (
        <HandEntry key={faction.id} view={view} faction={faction} />
      ))}
      <Section title="Elsewhere">
        <Facts
          rows={[
            ['Discards', <Sentence text={discarded.filter(Boolean).join(', and ') || 'None since the last shuffle'} />],
            ['In the deck', deck.length > 0 && <Sentence text={say.list(inDeck)} />],
            ['In the cache', listed(cache ?? [])],
            ['Out of the game', listed(removed)],
            ...noteRows(auctions),
          ]}
        />
        <Fold title={`${say.count(unplaced.length, 'card')} that you cannot place`}>
          <ByKind cards={unplaced} />
        </Fold>
      </Section>
      {view.setup.options['atreides-only-tracker'] && (
        <p className={styles.quiet}>At this table only the Atreides keep a record of cards shown in private.</p>
      )}
    </>
  );
}
