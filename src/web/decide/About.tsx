import type { ReactElement } from 'react';
import { GREAT_MAKER, type Prompt, type PromptKind, type View } from '../../rules/reference';
import { NexusCard } from '../art/NexusCard';
import { type Token, TokenIcon } from '../art/Token';
import { NexusEffects } from '../table/NexusCards';
import { SpiceCardFace } from '../table/SpiceCards';
import { textOf, tokenNamedIn, tokenWithId } from '../text/tokens';
import styles from './About.module.css';
import { Help, Hint } from './Frame';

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

/** The tokens between which a prompt's first option would choose. */
function tokensOffered({ fields: [first] }: Prompt): Token[] {
  const field = first?.type === 'choice' ? first.options[0]?.fields?.[0] : undefined;
  return field?.type === 'choice' ? field.options.flatMap(({ id }) => tokenWithId(id) ?? []) : [];
}

/** Moritani reads what lies in wait before it decides whether to spring it. */
function Waiting({ prompt }: { prompt: Prompt }): ReactElement {
  return (
    <>
      {tokensOffered(prompt).map((token) => {
        const { name, text } = textOf(token);
        return (
          <div key={name} className={styles.about}>
            <TokenIcon token={token} size={44} />
            <Hint text={`${name}. ${text}`} />
          </div>
        );
      })}
      <Help prompt={prompt} />
    </>
  );
}

/** The card that a draw would replace, with what it can do for its holder. */
function HeldCard({ view, prompt }: { view: View; prompt: Prompt }): ReactElement {
  const holder = view.seat ?? undefined;
  const card = (holder && view.pieces.nexusCards?.hands[holder]) ?? null;
  return (
    <>
      <div className={styles.about}>
        <NexusCard card={card} width={40} />
        <Help prompt={prompt} />
      </div>
      {card && <NexusEffects view={view} card={card} holder={holder} onlyOpen />}
    </>
  );
}

/** A prompt's help, beside the piece that it is about. */
export function About({ view, prompt }: { view: View; prompt: Prompt }): ReactElement {
  if (prompt.kind === 'draw-nexus-card') return <HeldCard view={view} prompt={prompt} />;
  if (prompt.kind === 'terror') return <Waiting prompt={prompt} />;
  const picture = prompt.help && pictureOf(prompt);
  if (!picture) return <Help prompt={prompt} />;
  return (
    <div className={styles.about}>
      {picture}
      <Help prompt={prompt} />
    </div>
  );
}
