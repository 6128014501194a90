import type { ReactElement } from 'react';
import { GREAT_MAKER, type Prompt, type PromptKind } from '../../rules/reference';
import { type Token, TokenIcon } from '../art/Token';
import { SpiceCardFace } from '../table/SpiceCards';
import { tokenNamedIn, tokenWithId } from '../text/tokens';
import styles from './About.module.css';
import { Help } from './Frame';

/** The tokens that some prompts are about, though their titles do not name them. */
const TOKENS: Record<string, string | undefined> = {
  robbery: 'robbery',
  'sabotage-gift': 'sabotage',
  extortion: 'extortion',
  'ecaz-ambassador': 'ecaz-ambassador',
  'ambassador-alliance': 'ecaz-ambassador',
  'copy-ambassador': 'bene-gesserit-ambassador',
  'ambassador-sell': 'choam-ambassador',
  'ambassador-swap': 'ixian-ambassador',
  'ambassador-revive': 'tleilaxu-ambassador',
  'adjust-storm': 'ecological-testing-station',
} satisfies Partial<Record<PromptKind, string>>;

function tokenOf({ kind, title, help = '' }: Prompt): Token | undefined {
  return tokenWithId(TOKENS[kind] ?? '') ?? tokenNamedIn(`${title} ${help}`);
}

function pictureOf(prompt: Prompt): ReactElement | undefined {
  if (prompt.kind === 'nexus-vote') return <SpiceCardFace card={GREAT_MAKER} />;
  const token = tokenOf(prompt);
  return token && <TokenIcon token={token} size={52} />;
}

/** A prompt's help, beside the piece that it is about. */
export function About({ prompt }: { prompt: Prompt }): ReactElement {
  const picture = prompt.help && pictureOf(prompt);
  if (!picture) return <Help prompt={prompt} />;
  return (
    <div className={styles.about}>
      {picture}
      <Help prompt={prompt} />
    </div>
  );
}
