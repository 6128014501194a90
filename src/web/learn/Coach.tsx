import { ArrowLeft, ArrowRight, Check, Hand, RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { type Lesson, LESSONS, type Progress } from '../../lessons';
import { Sentence } from '../text';
import { Button, IconButton } from '../ui';
import styles from './Coach.module.css';
import { FirstGameButton } from './FirstGameButton';
import { usePointing } from './pointing';

interface CoachProps {
  lesson: Lesson;
  progress: Progress;
  onStep(index: number): void;
  onRetry(): void;
}

interface Card {
  mood: 'reading' | 'task' | 'fault' | 'passed';
  lead?: ReactNode;
  text: string;
  button?: ReactNode;
}

function Onward({ lesson }: { lesson: Lesson }): ReactElement {
  const [, navigate] = useLocation();
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (!next) return <FirstGameButton />;
  return (
    <Button variant="primary" autoFocus onClick={() => navigate(`/learn/${next.id}`, { replace: true })}>
      Next lesson <ArrowRight />
    </Button>
  );
}

function cardOf({ lesson, progress: { index, fault }, onStep, onRetry }: CoachProps): Card {
  const step = lesson.steps[index];
  if (!step) {
    return { mood: 'passed', lead: <Check aria-hidden />, text: lesson.takeaway, button: <Onward lesson={lesson} /> };
  }
  if (fault) {
    const button = (
      <Button variant="primary" autoFocus onClick={onRetry}>
        <RotateCcw /> Try again
      </Button>
    );
    return { mood: 'fault', text: fault, button };
  }
  if (step.task) return { mood: 'task', lead: <Hand aria-hidden />, text: step.text };
  const button = (
    <Button variant="primary" autoFocus onClick={() => onStep(index + 1)}>
      Next <ArrowRight />
    </Button>
  );
  return { mood: 'reading', text: step.text, button };
}

/** It takes its own room at the top of the panel, so that it lies over nothing. */
export function Coach(props: CoachProps): ReactElement {
  const { lesson, progress, onStep } = props;
  const { index, earliest, fault } = progress;
  const { mood, lead, text, button } = cardOf(props);
  const targets = fault ? undefined : lesson.steps[index]?.at;
  usePointing(targets);
  const back = index > earliest && (
    <IconButton label="Back" onClick={() => onStep(index - 1)}>
      <ArrowLeft />
    </IconButton>
  );
  return (
    <section
      className={styles.coach}
      aria-label="Coach"
      data-coach={mood}
      data-step={index}
      data-pointing={targets && true}
    >
      <div className={styles.steps} aria-hidden>
        {lesson.steps.map((_, at) => (
          <i key={at} data-reached={at <= index || undefined} />
        ))}
      </div>
      <div className={styles.words}>
        {lead}
        <p aria-live="polite">
          {fault && <b>Not quite. </b>}
          <Sentence text={text} />
        </p>
        {!button && back}
      </div>
      {button && (
        <div className={styles.buttons}>
          <h2>
            <small>
              Lesson {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}
            </small>
            {lesson.title}
          </h2>
          {back}
          {button}
        </div>
      )}
    </section>
  );
}
