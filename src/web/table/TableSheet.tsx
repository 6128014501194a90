import type { ReactElement } from 'react';
import { type Deal, describeTerm, MODULES, OPTION_IDS, OPTIONS, say, type View } from '../../rules/reference';
import { RuleLink, Sentence } from '../text';
import { TruthRecord } from '../truthtrance/Record';
import { ChoamPieces, plainNotes } from './ChoamPieces';
import { Discoveries } from './Discoveries';
import { Duke } from './HousePieces';
import { spiceCardText } from './Mine';
import { NexusDeck } from './NexusCards';
import { Facts, noteRows, Section } from './parts';
import { Powers } from './Powers';
import styles from './sheets.module.css';
import { SpiceCards } from './SpiceCards';
import { TechTokens } from './TechTokens';

function DealEntry({ deal }: { deal: Deal }): ReactElement {
  const { turn, parties, accepted, cancelling, wording, bribe, term } = deal;
  const awaited = parties.filter((each) => !accepted.includes(each));
  const lines = [
    bribe && `${say.spice(bribe.amount)} from ${say.faction(bribe.from)} to ${say.faction(bribe.to)}.`,
    term && `${describeTerm(term)}.`,
    awaited.length > 0 && `Not yet accepted by ${say.factions(awaited)}.`,
    cancelling.length > 0 && `${say.factions(cancelling)} asked to cancel it.`,
  ];
  return (
    <li>
      <Sentence text={say.factions(parties)} /> <span className={styles.tag}>Turn {turn}</span>
      {wording && <blockquote>{wording}</blockquote>}
      {lines.map(
        (line, index) =>
          line && (
            <p key={index}>
              <Sentence text={line} />
            </p>
          ),
      )}
    </li>
  );
}

function Deals({ view }: { view: View }): ReactElement {
  if (view.deals.length === 0) return <p className={styles.quiet}>No deals.</p>;
  return (
    <ul className={styles.entries}>
      {view.deals.map((deal) => (
        <DealEntry key={deal.id} deal={deal} />
      ))}
    </ul>
  );
}

export function Seed({ view }: { view: View }): ReactElement {
  return (
    <div className={styles.seed}>
      <p className={styles.quiet}>
        Every shuffle comes from one seed. Its SHA-256 hash is public from the start, and the seed itself at the end.
      </p>
      <Facts
        rows={[
          ['Hash', <code>{view.seedHash}</code>],
          ['Seed', view.seed && <code>{view.seed}</code>],
        ]}
      />
    </div>
  );
}

export function TableSheet({ view }: { view: View }): ReactElement {
  const { setup, decks, spicePiles, targets, storm } = view;
  const { modules = [] } = setup;
  const options = OPTION_IDS.filter((id) => setup.options[id] !== undefined);
  return (
    <div className={styles.sheet}>
      <Section title="On record">
        <Deals view={view} />
        <Facts rows={noteRows(plainNotes(view).filter((each) => !each.private))} />
      </Section>
      <TruthRecord view={view} />
      <ChoamPieces view={view} />
      <TechTokens view={view} />
      <Duke view={view} />
      <Discoveries view={view} />
      <NexusDeck view={view} />
      <Powers view={view} />
      <Section title="Decks and storm">
        <SpiceCards view={view} />
        <Facts
          rows={[
            ['Treachery deck', `${say.count(decks.treachery, 'card')}, ${decks.treacheryDiscards} discarded`],
            ['Traitor deck', say.count(decks.traitors, 'card')],
            ['Spice deck', say.count(decks.spice, 'card')],
            ...spicePiles.map(({ top, wormTerritory }, index): [string, ReactElement] => [
              spicePiles.length > 1 ? `Spice pile ${'AB'.charAt(index)}` : 'Spice pile',
              <Sentence
                text={`${top ? spiceCardText(top) : 'Empty'}${wormTerritory ? `. A worm would surface in ${say.area(wormTerritory)}.` : ''}`}
              />,
            ]),
            ['Sandtrout', view.pieces.sandtroutWaiting && 'Set aside, to cancel the next worm'],
            ['Storm', storm.sector > 0 && `Sector ${storm.sector}, moved by ${storm.byDeck ? 'cards' : 'dials'}`],
            ['Shield Wall', view.shieldWallDestroyed ? 'Destroyed' : 'Standing'],
          ]}
        />
      </Section>
      <Section title="This game">
        <Facts
          rows={[
            ['Rules', setup.rules === 'basic' ? 'Basic' : 'Advanced'],
            ['Final turn', view.finalTurn],
            [
              'To win',
              `${say.count(targets.alone, 'stronghold')}${view.factions.length > 2 ? ` alone, ${targets.allied} allied` : ''}`,
            ],
            ['Strongholds', <Sentence text={say.list(view.strongholds.map(say.area))} />],
            ['Reactions', setup.windows === 'timed' ? 'Timed, for everyone' : 'Quick, only for those who can react'],
            ['Modules', modules.length === 0 && 'None'],
            ['Options', options.length === 0 && 'None'],
          ]}
        />
        <ul className={styles.entries}>
          {modules.map((id) => (
            <li key={id}>
              <b>{MODULES[id].name}</b> <span className={styles.tag}>Module</span>
              <p>
                {MODULES[id].text} <RuleLink rule={MODULES[id].rule} />
              </p>
            </li>
          ))}
          {options.map((id) => {
            const { name, text, rule, range } = OPTIONS[id];
            return (
              <li key={id}>
                <b>{range ? `${name}: ${setup.options[id]} ${range.unit}` : name}</b>
                <p>
                  {text} <RuleLink rule={rule} />
                </p>
              </li>
            );
          })}
        </ul>
      </Section>
      <Section title="Fair shuffles">
        <Seed view={view} />
      </Section>
    </div>
  );
}
