import { X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { z } from 'zod';
import { HINTS } from '../../lessons/hints';
import { type Phase, PHASE_NAMES, PHASES, type View } from '../../rules/reference';
import { read, write } from '../home/remembered';
import { IconButton } from '../ui';
import styles from './PhaseHint.module.css';

/** Phases that ask nothing go by unseen, so their hints wait until the player has no decision to make. */
function dueHint({ phase, turn, prompt }: View, done: readonly string[]): Phase | undefined {
  const unseen: Phase[] = ['blow', 'charity', 'collection', 'mentat'];
  const past = unseen.filter((each) => turn > 1 || PHASES.indexOf(each) < PHASES.indexOf(phase));
  return [phase, ...(prompt ? [] : past)].find((each) => !done.includes(each));
}

/** A first game's hint. It comes back until it is dismissed, or a decision has been made beneath it. */
export function PhaseHint({ code, view }: { code: string; view: View }): ReactElement | null {
  const [done, setDone] = useState(() => read(`hints:${code}`, z.array(z.string())) ?? []);
  const [asked, setAsked] = useState<{ prompt?: string; phase: Phase }>({ phase: view.phase });
  const prompt = view.prompt?.id;
  if (prompt !== asked.prompt) {
    if (asked.prompt && !done.includes(asked.phase)) setDone([...done, asked.phase]);
    setAsked({ prompt, phase: view.phase });
  }
  useEffect(() => write(`hints:${code}`, done), [code, done]);

  const phase = dueHint(view, done);
  if (!phase || view.result) return null;
  return (
    <div className={styles.hint}>
      <p role="status">
        <b>{PHASE_NAMES[phase]}.</b> {HINTS[phase]}
      </p>
      <IconButton label="Dismiss the hint" onClick={() => setDone([...done, phase])}>
        <X />
      </IconButton>
    </div>
  );
}
