import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { create } from 'zustand';
import type { Answer, Prompt, Value, View } from '../../rules/reference';
import { type Advice, useAdvice } from './advice';
import { answerOf, type Draft, enter, type Step, stepsOf, type Suggest, warningsOf } from './draft';

export type Send = (prompt: string, answer: Answer) => Promise<void>;

export interface FormProps {
  view: View;
  prompt: Prompt;
  send: Send;
}

export interface Remark {
  tone: 'info' | 'danger';
  text: string;
  remedy?: { label: string; run(): void };
}

export interface Form {
  view: View;
  prompt: Prompt;
  steps: Step[];
  complete: boolean;
  /** The answer is on its way, or has arrived. */
  busy: boolean;
  remark: Remark | null;
  /** The warnings that stand between the player and the answer that they asked to send. */
  warnings: string[];
  /** `beneath` fills in fields that the value opens. */
  set(key: string, value: Value, beneath?: Draft): void;
  /** Sends the draft with these entries on top, after asking about any warning. */
  submit(entries?: Draft): void;
  insist(): void;
  say(remark: Remark | null): void;
  replace(draft: Draft): void;
  reset(): void;
}

/** Drafts live outside their forms, since a reaction window can take a prompt away and hand it back. */
const useDrafts = create<Record<string, { id: string; draft: Draft }>>(() => ({}));
const EMPTY: Draft = {};

/** The state of one prompt's form. Key the component by the prompt's id, and keep `suggest` stable. */
export function useForm({ view, prompt, send }: FormProps, suggest?: Suggest): Form {
  const slot = `${view.seedHash}/${view.seat}/${prompt.kind}`;
  const draft = useDrafts((drafts) => (drafts[slot]?.id === prompt.id ? drafts[slot].draft : EMPTY));
  const steps = useMemo(() => stepsOf(prompt.fields, draft, suggest), [prompt.fields, draft, suggest]);
  const [remark, setRemark] = useState<Remark | null>(null);
  const [doubted, setDoubted] = useState<Draft | null>(null);
  const [busy, setBusy] = useState(false);
  // State would come too late for a second tap in the same frame.
  const sending = useRef(false);

  const stepsWith = (entries: Draft): Step[] => stepsOf(prompt.fields, { ...draft, ...entries }, suggest);

  function say(next: Remark | null): void {
    setRemark(next);
    setDoubted(null);
  }

  function keep(next: Draft): void {
    say(null);
    useDrafts.setState({ [slot]: { id: prompt.id, draft: next } });
  }

  function deliver(entries: Draft): void {
    const answer = answerOf(stepsWith(entries));
    if (!answer) return keep({ ...draft, ...entries });
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    say(null);
    send(prompt.id, answer).catch((error: unknown) => {
      sending.current = false;
      setBusy(false);
      setRemark({ tone: 'danger', text: error instanceof Error ? error.message : 'That did not go through.' });
    });
  }

  function submit(entries: Draft = EMPTY): void {
    const path = stepsWith(entries);
    if (!answerOf(path) || warningsOf(path).length === 0) return deliver(entries);
    setRemark(null);
    setDoubted(entries);
  }

  function set(key: string, value: Value, beneath: Draft = EMPTY): void {
    keep({ ...enter(steps, draft, key, value), ...beneath });
  }

  const takeUp = useEffectEvent((advice: Advice | null) => {
    if (advice?.seat !== view.seat || advice.prompt !== prompt.id) return;
    if ('failure' in advice) return say({ tone: 'danger', text: advice.failure });
    const { answer, what, why } = advice.suggestion;
    // An answer that a single tap would send has nothing to fill in, so the remark itself confirms it.
    const [first] = prompt.fields;
    const isTap =
      prompt.kind === 'nexus' || (Object.keys(answer).length === 1 && first?.type === 'choice' && !first.of);
    if (!isTap) keep(answer);
    const remedy = isTap ? { label: 'Do that', run: () => submit(answer) } : undefined;
    say({ tone: 'info', text: `Suggested: ${what} ${why ?? ''}`, remedy });
  });
  useEffect(() => useAdvice.subscribe(({ advice }) => takeUp(advice)), []);

  return {
    view,
    prompt,
    steps,
    complete: steps.every((step) => step.done),
    busy,
    remark,
    warnings: doubted ? warningsOf(stepsWith(doubted)) : [],
    set,
    submit,
    insist: () => deliver(doubted ?? EMPTY),
    say,
    replace: keep,
    reset: () => keep(EMPTY),
  };
}
