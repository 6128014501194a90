import { type ReactElement, useEffect } from 'react';
import { MessagePage, NoSuchRoom } from '../home/MessagePage';
import { forgetRoom, rememberRoom } from '../home/remembered';
import { useLiveRoom } from '../net/live-room';
import { Lobby } from './Lobby';
import { Playing } from './Playing';
import { Reconnecting, useLasting } from './Reconnecting';

export function RoomPage({ code }: { code: string }): ReactElement | null {
  const { connection, snapshot, clock, command, resync } = useLiveRoom(code);
  const away = useLasting(connection === 'away');

  useEffect(() => {
    if (connection === 'missing') forgetRoom(code);
    else if (snapshot) rememberRoom(snapshot);
  }, [code, connection, snapshot]);

  async function join(name: string): Promise<void> {
    await command('join', { name });
    // A socket that was opened before this browser had its cookie would never learn of the seat.
    resync();
  }

  if (connection === 'missing') return <NoSuchRoom />;
  if (!snapshot) {
    if (!away) return null;
    return (
      <MessagePage title="Finding the table">
        <p role="status">The server has not answered yet. This page keeps trying by itself.</p>
      </MessagePage>
    );
  }
  return (
    <>
      {snapshot.room.status === 'lobby' ? (
        <Lobby snapshot={snapshot} command={command} join={join} />
      ) : (
        <Playing snapshot={snapshot} clock={clock} command={command} away={away} />
      )}
      {away && <Reconnecting />}
    </>
  );
}
