import { type ReactElement, useCallback, useState } from 'react';
import type { Snapshot } from '../../protocol';
import { type Answer, FACTION_NAMES, type FactionId, type View } from '../../rules/reference';
import { useTitle } from '../home/use-title';
import type { LocalClock } from '../net/feed';
import type { Command } from '../net/http';
import { TableScreen } from '../table/TableScreen';
import { TableMenu } from './TableMenu';

interface PlayingProps {
  snapshot: Snapshot;
  clock: LocalClock | null;
  command: Command;
  away: boolean;
}

/** A timed window asks many seats for three seconds, whether or not they can react, and is nobody's turn. */
function isDue({ prompt }: View): boolean {
  return prompt !== null && !(prompt.reacting && prompt.clock);
}

function titleOf(views: View[], view: View): string {
  if (view.result) return 'Game over';
  if (views.some(isDue)) return 'Your turn';
  return view.seat ? FACTION_NAMES[view.seat] : 'Watching';
}

export function Playing({ snapshot, clock, command, away }: PlayingProps): ReactElement {
  const { room, you, views, logs } = snapshot;
  const [chosen, setChosen] = useState<FactionId | null>(() => views.find(isDue)?.seat ?? null);
  const view = views.find(({ seat }) => seat === chosen) ?? views[0];
  if (!view) throw new Error('The server sent a game without a view.');
  const faction = view.seat;
  const open = view.prompt?.id;
  useTitle(titleOf(views, view));

  const send = useCallback(
    async (prompt: string, answer: Answer): Promise<void> => {
      if (!faction) throw new Error('You are only watching this game.');
      await command('input', { faction, prompt, answer });
    },
    [command, faction],
  );
  const hold = useCallback(
    (held: boolean): void => {
      // If the window has closed meanwhile, the table already shows it.
      if (faction) command('hold', { faction, held, prompt: open }).catch(() => undefined);
    },
    [command, faction, open],
  );

  const menu = (
    <TableMenu
      {...{ room, command, away }}
      isHost={you !== null && you === room.host}
      other={views.find((each) => each !== view)}
      onSwitch={setChosen}
    />
  );
  return <TableScreen log={logs[views.indexOf(view)] ?? []} {...{ view, room, clock, send, hold, menu }} />;
}
