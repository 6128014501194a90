import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { type Answer, type FactionId, type View } from '../../rules/reference';
import { SuggestButton } from '../decide/SuggestButton';
import { useTitle } from '../home/use-title';
import { PhaseHint } from '../learn/PhaseHint';
import type { LocalClock } from '../net/feed';
import { useRoom } from '../room/context';
import { Notices } from '../room/Notices';
import { callOn, titleOf } from '../room/title';
import { useSounds } from '../sound/use-sounds';
import { TableScreen } from '../table/TableScreen';
import { TableMenu } from './TableMenu';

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

interface Props {
  clock: LocalClock | null;
  away: boolean;
  isPreview: boolean;
}

export function Playing({ clock, away, isPreview }: Props): ReactElement {
  const state = useRoom();
  const { room, me, logs, command } = state;
  // While a bot stands in, or the room is closed, the seat's decisions are not mine to make.
  const barred = Boolean(me?.bot) || room.standing !== 'open';
  const views = useMemo(
    () => (barred ? state.views.map((view) => ({ ...view, prompt: null, actions: [] })) : state.views),
    [barred, state.views],
  );
  const [view, show] = useShownView(views);
  const faction = view.seat;
  const open = view.prompt?.id;
  const log = logs[views.findIndex(({ seat }) => seat === faction)] ?? [];
  useTitle(titleOf(state, view));
  useSounds({
    seat: faction,
    log,
    called: callOn(state) !== null,
    over: view.result !== null,
    connected: !away && !isPreview,
  });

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

  const menu = <TableMenu {...{ faction, away }} other={views.find((each) => each !== view)} onSwitch={show} />;
  return (
    <TableScreen
      notices={
        <>
          <Notices />
          {room.firstGame && <PhaseHint code={room.code} view={view} />}
        </>
      }
      aid={room.suggests && faction && open && <SuggestButton code={room.code} seat={faction} prompt={open} />}
      {...{ view, log, isPreview, room, clock, send, hold, menu }}
    />
  );
}
