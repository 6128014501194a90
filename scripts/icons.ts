// Draws the favicon and the home-screen icons into src/web/public. It needs Chromium, as the browser tests do.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../e2e/support/chromium';

const PUBLIC = fileURLToPath(new URL('../src/web/public/', import.meta.url));

/** Two moons over a dune, in a box from 0 to 64. It runs on beyond the box, for icons that a system crops. */
const SCENE = [
  '<path d="M-12-12h88v88h-88Z" fill="#241d42"/>',
  '<circle cx="44" cy="18" r="10" fill="#fbf1dc"/>',
  '<circle cx="17" cy="18" r="4.5" fill="#8fe0e6"/>',
  '<path d="M-12 48Q14 46 27 31Q42 46 76 47V76H-12Z" fill="#d9bd8c"/>',
  '<path d="M-12 48Q14 46 27 31C22 44 42 52 14 76H-12Z" fill="#7a5068"/>',
].join('');

const svg = (margin: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${64 + 2 * margin} ${64 + 2 * margin}">${content}</svg>\n`;

const ROUNDED = svg(
  0,
  `<clipPath id="c"><rect width="64" height="64" rx="14"/></clipPath><g clip-path="url(#c)">${SCENE}</g>`,
);

const ICONS: [name: string, size: number, picture: string][] = [
  ['icon-192.png', 192, ROUNDED],
  ['icon-512.png', 512, ROUNDED],
  ['icon-maskable-512.png', 512, svg(10, SCENE)],
  ['apple-touch-icon.png', 180, svg(2, SCENE)],
];

writeFileSync(`${PUBLIC}favicon.svg`, ROUNDED);
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const [name, size, picture] of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${picture}`);
  await page.screenshot({ path: `${PUBLIC}${name}`, omitBackground: true });
}
await browser.close();
