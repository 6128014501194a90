import type { ReactElement } from 'react';
import { type Token, TokenIcon } from '../art/Token';
import { lookUp } from '../text';
import { textOf } from '../text/tokens';
import styles from './tokens.module.css';

/** A token with its name, which opens its text. */
export function TokenButton({ token, note }: { token: Token; note?: string }): ReactElement {
  return (
    <button
      type="button"
      className={styles.token}
      data-token={token.kind}
      onClick={() => lookUp({ kind: 'token', token })}
    >
      <TokenIcon token={token} size={34} />
      <span>
        {textOf(token).name} {note && <small>{note}</small>}
      </span>
    </button>
  );
}
