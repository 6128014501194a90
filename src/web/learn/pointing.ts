import { useEffect } from 'react';
import type { Target } from '../../lessons';
import { placesOf } from '../../rules/reference';
import './pointing.css';

const PARTS: Record<Extract<Target, { part: string }>['part'], string> = {
  phases: '[aria-label="Phases of the turn"]',
  storm: '[data-storm]',
  'next-worm': '[data-corner="worm"]',
  factions: '[aria-label="Factions, in storm order"]',
  race: '[aria-label="How close each side is to winning"] > ul',
  mine: '[aria-label="Your things and the records"] > :first-child',
  battle: '[data-battle], [data-battle-report]',
};

function selectorsOf(target: Target): string[] {
  if ('area' in target) return placesOf(target.area).map((place) => `[data-place="${place}"]`);
  if ('place' in target) return [`[data-place="${target.place}"]`];
  if ('field' in target) return [`[data-field="${target.field}"]`];
  return ['option' in target ? `[data-option="${target.option}"]` : PARTS[target.part]];
}

/** Marks the targets themselves, even those that appear later, so that a mark scrolls and zooms with its target. */
export function usePointing(targets: readonly Target[] = []): void {
  const selector = targets.flatMap(selectorsOf).join();
  useEffect(() => {
    if (!selector) return;
    const mark = (): void => {
      for (const element of document.querySelectorAll(selector)) element.toggleAttribute('data-pointed', true);
    };
    const observer = new MutationObserver(mark);
    observer.observe(document.body, { childList: true, subtree: true });
    mark();
    return () => {
      observer.disconnect();
      for (const element of document.querySelectorAll('[data-pointed]')) element.removeAttribute('data-pointed');
    };
  }, [selector]);
}
