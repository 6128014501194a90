import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { MessagePage, NoSuchRoom } from '../home/MessagePage';
import { useLiveRoom } from '../net/live-room';
import { ClaimPage } from '../room/ClaimPage';
import { RoomContext, type RoomState } from '../room/context';
import { Playing } from './Playing';
import { Reconnecting, useLasting } from './Reconnecting';

const Lobby = lazy(async () => ({ default: (await import('./Lobby')).Lobby }));
const Replay = lazy(async () => ({ default: (await import('../replay/Replay')).Replay }));

export function RoomPage({ code, replay }: { code: string; replay: boolean }): ReactElement | null {
  const { connection, snapshot, isPreview, clock, skewMs, command, resync } = useLiveRoom(code, !replay);
  const away = useLasting(connection === 'away');
  const hash = useLocationProperty(() => location.hash);
  const state = useMemo(
    (): RoomState | null =>
      snapshot && { ...snapshot, me: snapshot.room.members.find(({ id }) => id === snapshot.you), skewMs, command },
    [snapshot, skewMs, command],
  );

  async function join(name: string): Promise<void> {
    await command('join', { name });
    // A socket that was opened before this browser had its cookie would never learn of the seat.
    resync();
  }
  function claimed(): void {
    // Replaced, so that going back does not find the key.
    navigate(`/r/${code}`, { replace: true });
    resync();
  }

  if (connection === 'missing') return <NoSuchRoom />;
  if (connection === 'damaged')
    return (
      <MessagePage title="This room is damaged">
        <p>
          What the server has saved of room {code} can no longer be trusted, so play has stopped. Ask whoever runs the
          server to restore it from a backup, and then reload this page.
        </p>
      </MessagePage>
    );
  if (hash.startsWith('#key=')) return <ClaimPage key={hash} {...{ code, command }} seatKey={hash} onDone={claimed} />;
  if (!state) {
    if (!away) return null;
    return (
      <MessagePage title="Finding the table">
        <p role="status">The server has not answered yet. This page keeps trying by itself.</p>
      </MessagePage>
    );
  }
  return (
    <RoomContext value={state}>
      <Suspense>
        {state.room.status === 'lobby' ? (
          <Lobby join={join} />
        ) : replay ? (
          !isPreview && <Replay />
        ) : (
          <Playing clock={clock} away={away} isPreview={isPreview} />
        )}
      </Suspense>
      {away && <Reconnecting />}
    </RoomContext>
  );
}
