import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { findLesson, type Lesson } from '../../lessons';
import { MessagePage, NoSuchPage } from '../home/MessagePage';
import { useTitle } from '../home/use-title';
import { Reconnecting, useLasting } from '../lobby/Reconnecting';
import { post } from '../net/http';
import { useLiveRoom } from '../net/live-room';
import { useRequest } from '../net/use-request';
import { RoomContext } from '../room/context';
import { Button } from '../ui';
import { sittingOf } from './course';
import { LessonTable } from './LessonTable';

function LiveRoom({
  code,
  onMissing,
  children,
}: {
  code: string;
  onMissing(): void;
  children: ReactNode;
}): ReactElement {
  const { connection, snapshot, skewMs, command } = useLiveRoom(code);
  const away = useLasting(connection === 'away');
  const state = useMemo(
    () => snapshot && { ...snapshot, me: snapshot.room.members.find(({ id }) => id === snapshot.you), skewMs, command },
    [snapshot, skewMs, command],
  );
  const missed = useEffectEvent(onMissing);
  useEffect(() => {
    if (connection === 'missing') missed();
  }, [connection]);
  return (
    <>
      {state && <RoomContext value={state}>{children}</RoomContext>}
      {away && <Reconnecting />}
    </>
  );
}

function Classroom({ lesson }: { lesson: Lesson }): ReactElement | null {
  const [remembered] = useState(() => sittingOf(lesson.id));
  const [sitting, setSitting] = useState(remembered);
  const [isLost, setLost] = useState(false);
  const { error, run } = useRequest();
  useTitle(lesson.title);

  function open(step: number, solved: number): void {
    setLost(false);
    run(async () =>
      setSitting({ code: (await post('/api/lessons', { lesson: lesson.id, solved })).code, step, solved }),
    );
  }
  function resume(): void {
    const { step = 0, solved = 0 } = sittingOf(lesson.id) ?? {};
    open(step, solved);
  }
  const begin = useEffectEvent(() => remembered ?? open(0, 0));
  useEffect(() => void begin(), []);

  if (error || isLost) {
    return (
      <MessagePage title={lesson.title}>
        <p role="alert">{error ?? 'The table for this lesson is gone. It needs cookies, and is kept for a day.'}</p>
        <Button variant="primary" onClick={resume}>
          Set it up again
        </Button>
      </MessagePage>
    );
  }
  if (!sitting) return null;
  // Only an old room is replaced unasked, or a browser without cookies would open rooms for ever.
  const onMissing = sitting.code === remembered?.code ? resume : () => setLost(true);
  return (
    <LiveRoom key={sitting.code} code={sitting.code} onMissing={onMissing}>
      <LessonTable
        lesson={lesson}
        read={sitting.step}
        onRead={(step) => setSitting({ ...sitting, step })}
        onReopen={open}
      />
    </LiveRoom>
  );
}

export function LessonPage({ id }: { id: string }): ReactElement {
  const lesson = findLesson(id);
  return lesson ? <Classroom key={id} lesson={lesson} /> : <NoSuchPage />;
}
