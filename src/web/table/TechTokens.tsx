import type { ReactElement } from 'react';
import { type FactionId, say, TECH_TOKENS, type View } from '../../rules/reference';
import { Spice, TechToken } from '../art';
import { Sentence } from '../text';
import { Enlarge } from '../text/Enlarge';
import factions from './Factions.module.css';
import { techTokensOf } from './facts';
import { Section } from './parts';
import styles from './sheets.module.css';

/** A faction's tokens at a glance, with the spice that lies on them. */
export function TechBadges({
  view,
  faction,
  size,
}: {
  view: View;
  faction: FactionId;
  size: number;
}): ReactElement | null {
  const tokens = techTokensOf(view, faction);
  if (tokens.length === 0) return null;
  return (
    <span className={factions.tokens}>
      {tokens.map(({ id, spice }) => (
        <span key={id} title={TECH_TOKENS[id].name} data-tech-token={id}>
          <TechToken id={id} size={size} label={TECH_TOKENS[id].name} />
          {spice > 0 && <Spice amount={spice} />}
        </span>
      ))}
    </span>
  );
}

/** One faction's tokens, or all of them with their owners. */
export function TechTokens({ view, faction }: { view: View; faction?: FactionId }): ReactElement | null {
  const tokens = faction ? techTokensOf(view, faction) : (view.pieces.techTokens ?? []);
  if (tokens.length === 0) return null;
  return (
    <Section title="Tech Tokens">
      <ul className={styles.entries}>
        {tokens.map(({ id, owner, spice }) => (
          <li key={id}>
            <Enlarge subject={{ kind: 'tech-token', id }} label={`Enlarge ${TECH_TOKENS[id].name}`}>
              <TechToken id={id} size={26} />
            </Enlarge>{' '}
            <b>{TECH_TOKENS[id].name}</b>{' '}
            {!faction && <Sentence text={owner ? say.faction(owner) : 'Nobody holds it'} />}{' '}
            {spice > 0 && <Spice amount={spice} />}
            <p>{TECH_TOKENS[id].text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
