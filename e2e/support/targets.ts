import type { Page } from '@playwright/test';

const TARGET = 44;

/**
 * The controls in sight that a finger could miss. A link in running text is as large as its words, and the map's places
 * have a list and a zoom.
 */
export function smallTargets(page: Page): Promise<string[]> {
  return page.evaluate((least) => {
    const controls = document.querySelectorAll<HTMLElement>('button, a[href], summary, select, textarea, input');
    return [...controls].flatMap((control) => {
      const target = (control.matches('input') && control.closest('label')) || control;
      const box = target.getBoundingClientRect();
      const inSight = target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      const inText = getComputedStyle(target).display.startsWith('inline') && target.closest('p, li, dd, td, span');
      if (!inSight || inText || target.closest('svg')) return [];
      // A small control may reach further with a pseudo-element.
      const reach = ['::before', '::after'].map((part) => getComputedStyle(target, part));
      const width = Math.max(box.width, ...reach.map((each) => parseFloat(each.width) || 0));
      const height = Math.max(box.height, ...reach.map((each) => parseFloat(each.height) || 0));
      const name = target.getAttribute('aria-label') ?? target.innerText.slice(0, 30);
      return Math.round(Math.min(width, height)) < least
        ? [`${name}: ${Math.round(width)} by ${Math.round(height)}`]
        : [];
    });
  }, TARGET);
}
