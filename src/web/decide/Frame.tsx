import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Prompt } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import styles from './form.module.css';

/** The root of an open decision. */
export function Frame({ prompt, children }: { prompt: Prompt; children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  // The button that answered the last prompt is gone, and took the keyboard's place in the page with it.
  useEffect(() => {
    if (document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={root} tabIndex={-1} className={styles.form} data-prompt={prompt.kind} data-prompt-id={prompt.id}>
      {children}
    </div>
  );
}

export function Heading({ prompt, children }: { prompt: Prompt; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.heading}>
      <h2 aria-live="polite">
        <Sentence text={prompt.title} />
      </h2>
      {children}
    </div>
  );
}

export function Help({ prompt }: { prompt: Prompt }): ReactElement {
  return (
    <>
      <Quote text={prompt.quote} />
      {prompt.help && <Hint text={prompt.help} />}
    </>
  );
}

/** A player's own words. */
export function Quote({ text }: { text?: string }): ReactElement | null {
  return text ? <blockquote className={styles.quote}>{text}</blockquote> : null;
}

export function Hint({ text }: { text: string }): ReactElement {
  return (
    <p className={styles.hint}>
      <Sentence text={text} />
    </p>
  );
}
