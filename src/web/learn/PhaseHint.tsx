import { type ReactElement, useState } from 'react';
import { z } from 'zod';
import { HINTS } from '../../lessons/hints';
import { type Phase, PHASE_NAMES, PHASES, type View } from '../../rules/reference';
import { read, write } from '../home/remembered';
import { Notice } from '../ui';

/** Phases that ask nothing go by unseen, so their hints wait until the player has no decision to make. */
function dueHint({ phase, turn, prompt }: View, done: readonly string[]): Phase | undefined {
  const unseen: Phase[] = ['blow', 'charity', 'collection', 'mentat'];
  const past = unseen.filter((each) => turn > 1 || PHASES.indexOf(each) < PHASES.indexOf(phase));
  return [phase, ...(prompt ? [] : past)].find((each) => !done.includes(each));
}

/** A first game's hint, which comes back with its phase until it is dismissed. */
export function PhaseHint({ code, view }: { code: string; view: View }): ReactElement | null {
  const [done, setDone] = useState(() => read(`hints:${code}`, z.array(z.string())) ?? []);
  const phase = dueHint(view, done);
  if (!phase || view.result) return null;
  const dismiss = (): void => {
    setDone([...done, phase]);
    write(`hints:${code}`, [...done, phase]);
  };
  return (
    <Notice onDismiss={dismiss}>
      <b>{PHASE_NAMES[phase]}.</b> {HINTS[phase]}
    </Notice>
  );
}
