// What I can use now, and why I cannot use the rest.
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { type CardId, CARDS, type Opportunity, say, type View } from '../../rules/reference';
import { RuleLink, Sentence } from '../text';
import { Button } from '../ui';
import { opportunitiesIn, takeUp, usesOfCard } from './use';
import styles from './why.module.css';

function Use({ view, use, named }: { view: View; use: Opportunity; named: boolean }): ReactElement {
  const { name, when, why, rule, offer } = use;
  return (
    <li data-use={use.id} data-ready={offer ? true : undefined}>
      <div>
        {named && (
          <h4>
            <Sentence text={name} plain />
          </h4>
        )}
        {why && (
          <p className={styles.why}>
            <Hourglass size={14} role="img" aria-label="Not now:" /> <Sentence text={why} />
          </p>
        )}
        <p className={styles.when}>
          <Sentence text={when} /> <RuleLink rule={rule} />
        </p>
      </div>
      {offer && (
        <Button variant="primary" onClick={() => takeUp(view, use)}>
          Use now
        </Button>
      )}
    </li>
  );
}

/** The `subject` is what the page is about already, and goes unnamed. */
function UseList(props: { view: View; uses: Opportunity[]; subject?: string }): ReactElement | null {
  const { view, uses, subject } = props;
  if (uses.length === 0) return null;
  return (
    <ul className={styles.uses}>
      {uses.map((use, index) => (
        <Use key={index} view={view} use={use} named={use.name !== subject || uses.length > 1} />
      ))}
    </ul>
  );
}

/** Nothing, unless I hold the card. */
export function CardUses({ view, card }: { view: View; card: CardId }): ReactElement {
  return <UseList view={view} uses={usesOfCard(view, card)} subject={CARDS[card].name} />;
}

/** Nothing, unless it is mine. */
export function UsesOf({ view, of, id }: { view: View } & Pick<Opportunity, 'of' | 'id'>): ReactElement {
  const uses = opportunitiesIn(view).filter((each) => each.of === of && each.id === id);
  return <UseList view={view} uses={uses} subject={of === 'nexus-card' ? undefined : uses[0]?.name} />;
}

/** One short line for each card in my hand. */
export function HandUses({ view, hand }: { view: View; hand: readonly CardId[] }): ReactElement | null {
  const uses = [...new Set(hand)].flatMap((card) =>
    usesOfCard(view, card)
      .slice(0, 1)
      .map((use) => ({ card, use })),
  );
  if (uses.length === 0) return null;
  return (
    <ul className={styles.brief} aria-label="What your cards can do now">
      {uses.map(({ card, use }) => (
        <li key={card}>
          <Sentence text={say.card(card)} />
          {use.why ? (
            <Sentence text={use.why} />
          ) : (
            <Button variant="primary" aria-label={`Use ${CARDS[card].name} now`} onClick={() => takeUp(view, use)}>
              Use now
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

const GROUPS: [title: string, of: Opportunity['of'][]][] = [
  ['Cards', ['card', 'nexus-card', 'skill', 'stronghold']],
  ['Powers', ['advantage']],
  ['Other actions', ['action']],
];

/** The rest of the menu of actions: what my decision offers, and all that must wait. */
export function NotNow({ view }: { view: View }): ReactElement {
  const all = opportunitiesIn(view);
  const inDecision = all.filter(({ offer }) => offer && offer.id === view.prompt?.id);
  return (
    <>
      {inDecision.length > 0 && (
        <section>
          <h3>In your decision</h3>
          <UseList view={view} uses={inDecision} />
        </section>
      )}
      {all.some(({ why }) => why) && (
        <section>
          <h3>Not now, and why</h3>
          {GROUPS.map(([title, kinds]) => {
            const uses = all.filter(({ why, of }) => why && kinds.includes(of));
            return (
              uses.length > 0 && (
                <details key={title} className={styles.group}>
                  <summary>
                    {title} <small>{uses.length}</small>
                  </summary>
                  <UseList view={view} uses={uses} />
                </details>
              )
            );
          })}
        </section>
      )}
    </>
  );
}
