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

/** Of two factions, the one that was chosen, until it has nothing to decide and the other is newly asked. */
function useShownView(views: View[]): [View, (faction: FactionId) => void] {
  const asked = views.map(({ prompt }) => prompt?.id).join();
  const [chosen, setChosen] = useState<{ seat: FactionId | null; asked?: string }>({ seat: null });
  const kept = views.find(({ seat }) => seat === chosen.seat) ?? views[0];
  if (!kept) throw new Error('The server sent a game without a view.');
  const view = asked === chosen.asked || kept.prompt ? kept : (views.find(({ prompt }) => prompt) ?? kept);
  if (views.length > 1 && asked !== chosen.asked) setChosen({ seat: view.seat, asked });
  return [view, (seat) => setChosen({ seat, asked })];
}

export function Playing({ snapshot, clock, command, away }: PlayingProps): ReactElement {
  const { room, you, views, logs } = snapshot;
  const [view, show] = useShownView(views);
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
      onSwitch={show}
    />
  );
  return <TableScreen log={logs[views.indexOf(view)] ?? []} {...{ view, room, clock, send, hold, menu }} />;
}
