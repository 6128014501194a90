import type { ReactElement } from 'react';
import { placeName, type View } from '../../rules/reference';
import { discoveryToken } from '../text/tokens';
import { Section } from './parts';
import sheets from './sheets.module.css';
import { TokenButton } from './TokenButton';
import styles from './tokens.module.css';

export function Discoveries({ view }: { view: View }): ReactElement | null {
  if (!view.pieces.discoveries) return null;
  const { onBoard, spent } = view.pieces.discoveries;
  return (
    <Section title="Discoveries">
      {onBoard.length + spent.length === 0 && <p className={sheets.quiet}>No token has been placed yet.</p>}
      <div className={styles.tokens}>
        {onBoard.map(({ token, type, at, revealed }) => (
          <TokenButton
            key={at}
            token={{ kind: 'discovery', id: token, type }}
            note={`${revealed ? 'In' : 'Face down in'} ${placeName(at)}`}
          />
        ))}
        {spent.map((id) => (
          <TokenButton key={id} token={discoveryToken(id)} note="Used" />
        ))}
      </div>
    </Section>
  );
}
