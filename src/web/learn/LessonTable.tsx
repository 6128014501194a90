import { RotateCcw, X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useLocation } from 'wouter';
import { LEARNER, type Lesson, progressIn } from '../../lessons';
import { useRoom } from '../room/context';
import { TableScreen } from '../table/TableScreen';
import { IconButton } from '../ui';
import { Coach } from './Coach';
import { keepSitting, markPassed } from './course';

interface LessonTableProps {
  lesson: Lesson;
  read: number;
  onRead(step: number): void;
  /** Sets the table up again, at this step. */
  onReopen(step: number, solved: number): void;
}

export function LessonTable({ lesson, read, onRead, onReopen }: LessonTableProps): ReactElement {
  const { room, views, logs, command } = useRoom();
  const [, navigate] = useLocation();
  const [seen, log] = [views[0], logs[0]];
  if (!seen || !log || !room.lesson) throw new Error('This room holds no lesson.');
  const progress = progressIn(lesson, room.lesson.answers, read, seen, log);
  const { index, solved, fault } = progress;
  const isAsked = !fault && lesson.steps[index]?.task !== undefined;
  // The form opens only for a task, and a free action such as a bribe would spoil the position.
  const view = useMemo(() => ({ ...seen, prompt: isAsked ? seen.prompt : null, actions: [] }), [seen, isAsked]);

  useEffect(() => {
    const isPassed = index === lesson.steps.length;
    keepSitting(lesson.id, isPassed ? null : { code: room.code, step: index, solved });
    if (isPassed) markPassed(lesson.id);
  }, [lesson, room.code, index, solved]);

  const menu = (
    <>
      <IconButton label="Start this lesson again" onClick={() => onReopen(0, 0)}>
        <RotateCcw />
      </IconButton>
      <IconButton label="All lessons" onClick={() => navigate('/learn')}>
        <X />
      </IconButton>
    </>
  );
  return (
    <TableScreen
      {...{ view, log, room, menu }}
      clock={null}
      hold={() => undefined}
      send={async (prompt, answer) => void (await command('input', { faction: LEARNER, prompt, answer }))}
      // A game that is won stays on the board, where the coach can point at it.
      past={view.result ? <></> : undefined}
      coach={<Coach {...{ lesson, progress }} onStep={onRead} onRetry={() => onReopen(index, solved)} />}
    />
  );
}
