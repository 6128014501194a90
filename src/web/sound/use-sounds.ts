import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { recall, remember } from '../table/remember';
import { type Moment, soundsBetween } from './sounds';
import { play, wake } from './synth';

export const useSoundOn = create<boolean>(() => recall('sound') === 'on');

export function setSound(on: boolean): void {
  useSoundOn.setState(on, true);
  remember('sound', on ? 'on' : 'off');
  if (on) void wake().then(() => play('turn'));
}

/** Plays what happens from now on. What is there at first is history. */
export function useSounds(now: Moment): void {
  const on = useSoundOn();
  const before = useRef(now);

  useEffect(() => {
    if (!on) return;
    const rouse = (): void => void wake();
    // The tap that opened the table counts too.
    if (navigator.userActivation?.hasBeenActive) rouse();
    const listening = new AbortController();
    for (const type of ['pointerup', 'keydown'])
      addEventListener(type, rouse, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [on]);

  useEffect(() => {
    if (on) soundsBetween(before.current, now, !document.hidden).forEach(play);
    before.current = now;
  });
}
