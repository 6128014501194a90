import { z } from 'zod';
import { create } from 'zustand';
import { read, write } from '../home/remembered';
import { useRoom } from '../room/context';
import { type Thread, threadsOf, unreadIn } from './threads';

const Marks = z.record(z.string(), z.number());
const storedMarks = (): Record<string, number> => read('chat-read', Marks) ?? {};

/** By room and thread: the time of the last message read, and what is half written. */
const useKept = create(() => ({ marks: storedMarks(), drafts: {} as Record<string, string> }));

export interface Chat {
  threads: [table: Thread, ...others: Thread[]];
  unread(thread: Thread): number;
  allUnread: number;
}

export function useChat(): Chat {
  const state = useRoom();
  const marks = useKept((kept) => kept.marks);
  const threads = threadsOf(state);
  const unread = (thread: Thread): number => unreadIn(thread, state.you, marks[`${state.room.code}/${thread.id}`]);
  return { threads, unread, allUnread: threads.reduce((sum, thread) => sum + unread(thread), 0) };
}

export function markRead(code: string, thread: string, at: number): void {
  // Another tab may have read other threads meanwhile.
  const marks = { ...useKept.getState().marks, ...storedMarks(), [`${code}/${thread}`]: at };
  useKept.setState({ marks });
  write('chat-read', marks);
}

/** Each thread has its own, so that words meant for one reader never wait in another's box. */
export function useDraft(code: string, thread: string): [string, (change: (draft: string) => string) => void] {
  const key = `${code}/${thread}`;
  return [
    useKept(({ drafts }) => drafts[key] ?? ''),
    (change) => useKept.setState(({ drafts }) => ({ drafts: { ...drafts, [key]: change(drafts[key] ?? '') } })),
  ];
}
