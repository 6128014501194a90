import { type FocusEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { plainText, type Prompt } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import styles from './form.module.css';

// Browsers ring whatever a script focuses on a fresh page, even for someone who has no keyboard.
let usesKeyboard = false;
globalThis.addEventListener?.('keydown', () => (usesKeyboard = true), { once: true, capture: true });

/** The root of an open decision. */
export function Frame({ prompt, children }: { prompt: Prompt; children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<Element>(null);
  // A button that has gone, with the last prompt or from this one, took the keyboard's place in the page with it.
  useEffect(() => {
    const isLost = document.activeElement === document.body && !lastFocused.current?.isConnected;
    if (isLost) root.current?.focus({ preventScroll: true });
  });
  function follow({ target, currentTarget }: FocusEvent): void {
    lastFocused.current = target;
    if (target === currentTarget) target.toggleAttribute('data-ringed', usesKeyboard);
    // Browsers leave a control that is half in sight where it is.
    else if (target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  return (
    <div
      ref={root}
      tabIndex={-1}
      role="group"
      aria-label={plainText(prompt.title)}
      className={styles.form}
      data-prompt={prompt.kind}
      data-prompt-id={prompt.id}
      onFocus={follow}
    >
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
