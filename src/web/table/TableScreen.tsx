import type { ReactElement, ReactNode } from 'react';
import type { ClockView, Room } from '../../protocol';
import type { Answer, LogLine, View } from '../../rules/reference';

export interface TableProps {
  view: View;
  log: LogLine[];
  room: Room;
  clock: ClockView | null;
  send: (prompt: string, answer: Answer) => Promise<void>;
  hold: (held: boolean) => void;
  menu: ReactNode;
}

export function TableScreen({ view, menu }: TableProps): ReactElement {
  return (
    <div data-phase={view.phase} data-turn={view.turn}>
      {menu}
    </div>
  );
}
