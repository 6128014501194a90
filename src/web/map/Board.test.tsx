import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { PLACES } from '../../rules/board/board';
import { Board } from './Board';

const draw = (props) =>
  renderToStaticMarkup(<Board storm={1} shieldWallDestroyed={false} circles={[]} stacks={[]} spice={{}} {...props} />);
const values = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);

describe('Board', () => {
  it('marks an anchor in every place', () => {
    expect(values(draw({}), /data-anchor="([^"]+)"/g)).toEqual(PLACES.map(({ id }) => id));
  });

  it('makes buttons of the legal places only', () => {
    const html = draw({ legal: new Set(['basin:9', 'tsimpo:12']) });
    expect(values(html, /data-place="([^"]+)" data-legal/g)).toEqual(['basin:9', 'tsimpo:12']);
    expect(values(html, /data-place="([^"]+)"[^>]*role="button"[^>]*tabindex="0"/g)).toEqual(['basin:9', 'tsimpo:12']);
  });

  it('names a place by what lies there', () => {
    const html = draw({
      stacks: [
        { place: 'old-gap:10', faction: 'fremen', normal: 3, elite: 2 },
        { place: 'old-gap:10', faction: 'bene-gesserit', normal: 1, elite: 0, advisors: true },
      ],
      spice: { 'old-gap:10': 6 },
    });
    expect(html).toContain('"Old Gap (sector 10), 5 Fremen forces (2 starred), 1 Bene Gesserit advisor, 6 spice"');
  });

  it('makes a place of the mobile stronghold, which routes can end in', () => {
    const id = 'mobile-stronghold:hidden-mobile-stronghold';
    const html = draw({
      annexes: [{ id, pointsAt: 'old-gap:10' }],
      stacks: [{ place: id, faction: 'ixians', normal: 1, elite: 2 }],
      legal: new Set([id]),
      route: ['old-gap:10', id],
      battles: [id],
    });
    expect(values(html, /data-place="([^"]+)"[^>]*role="button"[^>]*tabindex="0"/g)).toEqual([id]);
    expect(html).toContain('pointing at Old Gap (sector 10), 3 Ixian forces (1 suboid and 2 cyborgs), battle"');
    expect(html).toContain('"Old Gap (sector 10), the way into the Hidden Mobile Stronghold"');
    expect(html).toContain('data-route');
  });

  it('makes a place of a revealed location, and names tokens by as much as the viewer sees of them', () => {
    const html = draw({
      annexes: [{ id: 'site:cistern', pointsAt: 'meridian:1', site: 'cistern' }],
      stacks: [{ place: 'site:cistern', faction: 'ecaz', normal: 2, elite: 0 }],
      markers: [
        { place: 'carthag:11', token: { kind: 'ambassador', id: 'guild-ambassador' } },
        { place: 'carthag:11', token: { kind: 'terror', id: null } },
        { place: 'arrakeen:10', token: { kind: 'terror', id: 'robbery' } },
        { place: 'gara-kulon:8', token: { kind: 'discovery', id: null, type: 'hiereg' } },
      ],
    });
    expect(html).toContain('"Cistern, inside Meridian (sector 1), 2 Ecaz forces, in the storm’s sector"');
    expect(html).toContain('"Carthag, Guild Ambassador, Terror token"');
    expect(html).toContain('"Arrakeen, Robbery (Terror token)"');
    expect(html).toContain('"Gara Kulon, Hiereg token"');
  });

  it('shows no storm before one is placed', () => {
    expect(values(draw({ storm: 7 }), /data-storm="(\d+)"/g)).toEqual(['7']);
    expect(values(draw({ storm: 0 }), /data-storm="(\d+)"/g)).toEqual([]);
  });
});
