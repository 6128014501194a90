import { UsesOf } from '../why/Uses';
import type { ReactElement } from 'react';
import {
  FACTION_NAMES,
  type FactionId,
  NEXUS_MODE_NAMES,
  NEXUS_MODES,
  type NexusCardId,
  nexusEffects,
  type NexusMode,
  nexusMode,
  say,
  type View,
} from '../../rules/reference';
import { NexusCard } from '../art/NexusCard';
import { lookUp, RuleLink, Sentence } from '../text';
import { Facts, Section } from './parts';
import sheets from './sheets.module.css';
import styles from './tokens.module.css';

function modeFor(view: View, card: NexusCardId, holder: FactionId): NexusMode {
  const seated = view.factions.map(({ id }) => id);
  return nexusMode(card, holder, seated);
}

function conditionOf(mode: NexusMode, card: NexusCardId): string {
  const name = FACTION_NAMES[card];
  if (mode === 'cunning') return `if you play ${name}`;
  return mode === 'betrayal' ? `if a rival plays ${name}` : `if nobody plays ${name}`;
}

/** A card's three modes, with the one that is open to its holder first. */
export function NexusEffects(props: {
  view?: View;
  card: NexusCardId;
  holder?: FactionId;
  onlyOpen?: boolean;
}): ReactElement {
  const { view, card, holder, onlyOpen } = props;
  const open = view && holder && modeFor(view, card, holder);
  const modes = NEXUS_MODES.toSorted((a, b) => Number(b === open) - Number(a === open));
  return (
    <ul className={styles.effects} data-alike={!open || undefined}>
      {modes.slice(0, onlyOpen ? 1 : undefined).map((mode) => (
        <li key={mode} data-open={mode === open || undefined} aria-current={mode === open || undefined}>
          <b>{NEXUS_MODE_NAMES[mode]}</b>{' '}
          <small>
            {holder && mode === open
              ? `open to ${holder === view?.seat ? 'you' : FACTION_NAMES[holder]}`
              : conditionOf(mode, card)}
          </small>
          {nexusEffects(card, mode).map(({ text, rule, advanced }, index) => (
            <p key={rule}>
              {index > 0 && <b>Or:</b>}
              {text} {advanced && <span className={sheets.tag}>Advanced only</span>} <RuleLink rule={rule} />
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function NexusCardSheet({ view, card }: { view: View; card: NexusCardId }): ReactElement {
  const holder = view.factions.find(({ id }) => view.pieces.nexusCards?.hands[id] === card)?.id;
  return (
    <div className={sheets.centred}>
      <NexusCard card={card} width={84} />
      <UsesOf view={view} of="nexus-card" id={card} />
      <NexusEffects view={view} card={card} holder={holder} />
    </div>
  );
}

export function NexusCardButton({ card, note }: { card: NexusCardId; note: string }): ReactElement {
  return (
    <button type="button" className={styles.token} onClick={() => lookUp({ kind: 'nexus-card', id: card })}>
      <NexusCard card={card} width={28} label={null} />
      <span>
        {FACTION_NAMES[card]} Nexus card <small>{note}</small>
      </span>
    </button>
  );
}

/** What a held card can do for its holder, in a few words. */
export function nexusSummary(view: View, card: NexusCardId, holder: FactionId): string {
  const mode = modeFor(view, card, holder);
  const usable = nexusEffects(card, mode).filter(({ advanced }) => !advanced || view.setup.rules === 'advanced');
  return `${NEXUS_MODE_NAMES[mode]}: ${usable.map(({ name }) => name).join(' / ') || 'nothing in the Basic game'}`;
}

export function HeldNexusCard({ view, faction }: { view: View; faction: FactionId }): ReactElement | null {
  const card = view.pieces.nexusCards?.hands[faction];
  if (card === undefined) return null;
  return (
    <Section title="Nexus card">
      {card ? (
        <>
          <NexusCardButton card={card} note={nexusSummary(view, card, faction)} />
          <UsesOf view={view} of="nexus-card" id={card} />
        </>
      ) : (
        <p className={styles.pile}>
          <NexusCard card={null} width={28} /> <span>Only they know which it is.</span>
        </p>
      )}
    </Section>
  );
}

/** That a faction holds one, at a glance. */
export function NexusBadge(props: { view: View; faction: FactionId; width: number }): ReactElement | null {
  const card = props.view.pieces.nexusCards?.hands[props.faction];
  return card === undefined ? null : <NexusCard card={card} width={props.width} />;
}

export function NexusDeck({ view }: { view: View }): ReactElement | null {
  if (!view.pieces.nexusCards) return null;
  const { deck, discards, played, hands } = view.pieces.nexusCards;
  const holders = view.factions.map(({ id }) => id).filter((id) => id in hands);
  return (
    <Section title="Nexus cards">
      <Facts
        rows={[
          ['Deck', `${say.count(deck, 'card')}, ${discards} discarded`],
          ['Held by', holders.length > 0 ? <Sentence text={say.factions(holders)} /> : 'Nobody'],
        ]}
      />
      <div className={styles.tokens}>
        {played.map((card) => (
          <NexusCardButton key={card} card={card} note="Played" />
        ))}
      </div>
    </Section>
  );
}
