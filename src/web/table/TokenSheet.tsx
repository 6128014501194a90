import type { ReactElement } from 'react';
import { AMBASSADORS, say } from '../../rules/reference';
import { type Token, TokenIcon } from '../art/Token';
import { RuleLink, Sentence } from '../text';
import { textOf } from '../text/tokens';
import styles from './sheets.module.css';

export function TokenSheet({ token }: { token: Token }): ReactElement {
  const { sort, text, rule } = textOf(token);
  const pictured = token.kind === 'ambassador' && token.id && AMBASSADORS[token.id].pictures;
  return (
    <div className={styles.centred}>
      <TokenIcon token={token} size={120} />
      {sort && <span className={styles.tag}>{sort}</span>}
      <p>{text}</p>
      <p className={styles.quiet}>
        {pictured && <Sentence text={`It pictures ${say.faction(pictured)}, who never set it off. `} />}
        <RuleLink rule={rule} />
      </p>
    </div>
  );
}
