// The reader's place in the reference, which outlasts its dialog. The table loads this file and none of the rest.
import { navigate } from 'wouter/use-browser-location';
import { create } from 'zustand';
import { closeLookup, useLookup } from '../text/lookup';

interface Reading {
  /** A rule's id, a chapter's, a faction's, or `factions` or `pieces`. */
  place: string;
  query: string;
  everything: boolean;
}

export const FIRST_PLACE = 'core';

export const useReading = create<Reading>(() => ({ place: FIRST_PLACE, query: '', everything: false }));

function indexOfReference(): number {
  return useLookup.getState().trail.findIndex(({ kind }) => kind === 'reference');
}

/** Opens the reference over whatever is on screen: at `place`, or else where it was left. */
export function openReference(place?: string): void {
  if (place) useReading.setState({ place, query: '' });
  if (/^\/rules\b/.test(location.pathname)) {
    closeLookup();
    navigate(`/rules/${place ?? FIRST_PLACE}${location.search}`);
    return;
  }
  const at = indexOfReference();
  useLookup.setState(({ trail }) => ({ trail: at < 0 ? [...trail, { kind: 'reference' }] : trail.slice(0, at + 1) }));
}

/** Closing something that was opened from the reference returns to it. */
export function closeTop(): void {
  const at = indexOfReference();
  useLookup.setState(({ trail }) => ({ trail: trail.slice(0, at < trail.length - 1 ? at + 1 : 0) }));
}
