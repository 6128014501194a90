import { describe, expect, test } from 'vitest';
import { advanced, basic, cancel, choices } from '../../support/factions';

const WORM = 'shai-hulud';
const CHASM = 'red-chasm:7';
const FLAT = 'the-great-flat:15';
const TUEK = 'tueks-sietch:5';
const CARTHAG = 'carthag:11';

const deck = (...spiceDeck) => ({ wormTerritories: ['red-chasm', 'the-great-flat'], spiceDeck });
const ONE_WORM = deck(WORM, 'old-gap', 'broken-land');
const ride = (from, to, count) => ({ action: 'ride', to, forces: { [`${from}/normal`]: count } });
const nexuses = (g) => g.log().filter((line) => line.startsWith('A Nexus opened')).length;

describe('safety', () => {
  const fremen = { forces: { [CHASM]: 4 } };

  test('FRE-6 the worm takes the spice and the others, but not the Fremen', () => {
    const g = basic('blow', { fremen, guild: { forces: { [CHASM]: 2 } } }, { ...ONE_WORM, spice: { [CHASM]: 8 } });
    expect([g.forces('fremen', CHASM), g.forces('guild', 'tanks'), g.state.spice[CHASM]]).toEqual([4, 2, undefined]);
  });

  test('FRE-6 under Karama they are devoured, and none can ride', () => {
    const g = cancel(basic('blow', { fremen, guild: { hand: ['karama'] } }, ONE_WORM), 'guild', 'worm-safety');
    expect([g.forces('fremen', 'tanks'), g.state.phase]).toEqual([4, 'bidding']);
  });

  const withAlly = (hand = []) =>
    basic('blow', { fremen, guild: { forces: { [CHASM]: 2 }, ally: 'fremen' }, emperor: { hand } }, ONE_WORM);

  test('FRE-10 they choose whether their ally is spared, and the ally cannot ride', () => {
    expect(withAlly().do('fremen', 'spare-ally', { confirm: 'no' }).forces('guild', 'tanks')).toBe(2);
    const g = withAlly().do('fremen', 'spare-ally', { confirm: 'yes' }).until('fremen', 'ride');
    g.do('fremen', 'ride', ride(CHASM, TUEK, 4));
    expect([g.forces('guild', CHASM), g.state.phase]).toEqual([2, 'bidding']);
  });

  test("FRE-10 Karama against the ally's safety is a separate use", () => {
    const g = withAlly(['karama']).pass('emperor').do('fremen', 'spare-ally', { confirm: 'yes' });
    cancel(g, 'emperor', 'spare-ally');
    expect([g.forces('guild', 'tanks'), g.forces('fremen', CHASM)]).toEqual([2, 4]);
  });
});

describe('riding', () => {
  test('FRE-7 after the Nexus any of them go anywhere, free, devouring nothing, and Karama has no say', () => {
    const g = basic(
      'blow',
      { fremen: { forces: { [CHASM]: 4 } }, guild: { forces: { [FLAT]: 1 } }, emperor: { hand: ['karama'] } },
      { ...ONE_WORM, spice: { [FLAT]: 3 } },
    ).pass('emperor');
    expect(g.asked).toContain('fremen:nexus');
    g.pass().do('fremen', 'ride', ride(CHASM, FLAT, 3));
    expect([g.forces('fremen', FLAT), g.forces('guild', FLAT), g.state.spice[FLAT]]).toEqual([3, 1, 3]);
    expect([g.spice('fremen'), g.state.phase]).toEqual([3, 'bidding']);
    expect(choices(g.until('fremen', 'ship'), 'fremen')).toContain('ship');
    expect(choices(g.until('fremen', 'move'), 'fremen')).toContain('move');
  });

  test('FRE-7 not out of or into the storm, into a full stronghold, or to the ally outside the Polar Sink', () => {
    const g = basic(
      'blow',
      {
        fremen: { forces: { 'south-mesa:4': 1, 'south-mesa:5': 2, 'south-mesa:6': 3 } },
        guild: { forces: { arrakeen: 1, 'polar-sink': 1 }, ally: 'fremen' },
        emperor: { forces: { [CARTHAG]: 1 } },
        harkonnen: { forces: { [CARTHAG]: 1 } },
      },
      { ...ONE_WORM, wormTerritories: ['south-mesa'], storm: 5 },
    ).until('fremen', 'ride');
    const to = (place) => ({
      action: 'ride',
      to: place,
      forces: { 'south-mesa:4/normal': 1, 'south-mesa:6/normal': 3 },
    });
    g.refusal('fremen', 'ride', ride('south-mesa:5', FLAT, 1));
    expect(g.refusal('fremen', 'ride', to(TUEK))).toMatch(/storm/);
    expect(g.refusal('fremen', 'ride', to(CARTHAG))).toMatch(/Two other factions/);
    expect(g.refusal('fremen', 'ride', to('arrakeen:10'))).toMatch(/ally/);
    expect(g.do('fremen', 'ride', to('polar-sink:0')).forces('fremen', 'polar-sink')).toBe(4);
  });

  test('FRE-7 each worm gives one ride', () => {
    const g = basic('blow', { fremen: { forces: { [CHASM]: 4 } }, guild: {} }, deck(WORM, WORM, 'old-gap'));
    g.do('fremen', 'ride', ride(CHASM, TUEK, 1)).do('fremen', 'ride', ride(CHASM, CARTHAG, 1));
    expect([g.forces('fremen', CHASM), g.state.phase]).toEqual([2, 'bidding']);
  });
});

describe('sending further worms', () => {
  const BASIN = 'cielago-north:1';
  const factions = (hand = []) => ({
    fremen: { forces: { [CHASM]: 2, 'cielago-north:3': 3 } },
    guild: { forces: { [BASIN]: 2 }, hand },
  });
  const send = (to) => ({ action: 'send', to });

  test('FRE-13 FRE-7 a second worm goes to any sand, even in storm, feeds there, and is ridden second', () => {
    const g = advanced('blow', factions(), { ...deck(WORM, WORM, 'old-gap', 'broken-land'), spice: { [BASIN]: 4 } });
    for (const to of ['carthag', 'pasty-mesa', 'polar-sink']) g.refusal('fremen', 'send-worm', send(to));
    g.do('fremen', 'send-worm', send('cielago-north'));
    expect([g.forces('guild', 'tanks'), g.forces('fremen', 'tanks'), g.state.spice[BASIN]]).toEqual([2, 0, undefined]);
    g.do('fremen', 'ride', ride(CHASM, TUEK, 2)).do('fremen', 'ride', ride('cielago-north:3', TUEK, 3));
    expect(g.forces('fremen', TUEK)).toBe(5);
  });

  test('FRE-13 each blow has its own first worm, and one not sent appears with it', () => {
    const g = advanced('blow', factions(), deck(WORM, 'old-gap', WORM, WORM, 'broken-land'));
    expect(g.asked).toEqual(['fremen:ride']);
    expect(g.pass().view(null).worms).toEqual(['the-great-flat']);
    g.do('fremen', 'send-worm', { action: 'stay' });
    expect(g.log()).toContain('Shai-Hulud appeared again in The Great Flat.');
  });

  test('FRE-13 after Karama they send no more this turn; in the Basic game they send none', () => {
    const worms = deck(WORM, WORM, WORM, 'old-gap', WORM, WORM, 'broken-land');
    const g = advanced('blow', factions(['karama']), worms).until('fremen', 'send-worm');
    cancel(g.do('fremen', 'send-worm', send('cielago-north')), 'guild', 'send-worms');
    for (let rides = 0; rides < 3; rides++) g.do('fremen', 'ride', { action: 'stay' });
    expect([g.forces('guild', BASIN), g.state.phase]).toEqual([2, 'bidding']);
    expect(basic('blow', factions(), worms).asked).toEqual(['fremen:ride']);
  });
});

describe('calling a worm', () => {
  const MESA = 'south-mesa:5';
  const factions = (emperor = {}) => ({
    fremen: { forces: { [MESA]: 3 }, hand: ['karama'] },
    guild: { forces: { [MESA]: 2 } },
    emperor,
  });
  const CALL = { action: 'special-karama', to: 'south-mesa' };
  const CALM = deck('old-gap', 'broken-land');

  test('FRE-20 it devours at once in any sand, uses no card, brings a Nexus and is then ridden', () => {
    const g = advanced('blow', factions(), CALM);
    g.refusal('fremen', 'react', { ...CALL, to: 'pasty-mesa' });
    g.do('fremen', 'react', CALL);
    expect([g.forces('guild', 'tanks'), g.state.spiceDeck.cards.length, g.hand('fremen')]).toEqual([2, 20, []]);
    expect(g.asked).toContain('guild:nexus');
    expect(
      g
        .pass()
        .do('fremen', 'ride', ride(MESA, CARTHAG, 3))
        .forces('fremen', CARTHAG),
    ).toBe(3);
  });

  test('FRE-20 their safety from it can be cancelled', () => {
    const g = advanced('blow', factions({ hand: ['karama'] }), CALM).do('fremen', 'react', CALL);
    expect(cancel(g, 'emperor', 'worm-safety').forces('fremen', 'tanks')).toBe(3);
  });

  test("FRE-20 it is not a blow's first worm", () => {
    const g = advanced('blow', factions({ forces: { [FLAT]: 1 } }), deck('old-gap', WORM, 'broken-land'));
    g.do('fremen', 'react', CALL).until('fremen', 'ride').pass();
    expect([g.forces('emperor', 'tanks'), g.offered('fremen', 'send-worm')]).toEqual([1, undefined]);
  });

  test('FRE-20 not in the first turn, in another phase, or in the Basic game', () => {
    for (const g of [advanced('blow', factions(), { ...CALM, turn: 1 }), basic('blow', factions(), CALM)])
      expect([g.state.phase, g.offered('fremen', 'special-karama')]).toEqual(['bidding', undefined]);
  });

  test('FRE-21 it shares the Nexus of the blow in progress, or the one that is open', () => {
    const during = advanced('blow', factions(), ONE_WORM).do('fremen', 'react', CALL);
    const open = advanced('blow', factions(), ONE_WORM).until('fremen', 'nexus');
    open.do('fremen', 'special-karama', { to: 'south-mesa' });
    expect([during, open].map((g) => nexuses(g.until('fremen', 'ride').reach('bidding')))).toEqual([1, 1]);
  });

  test('FRE-21 called after the last Nexus, it brings one of its own', () => {
    const g = advanced('blow', factions(), deck('old-gap', WORM, 'broken-land'))
      .until('fremen', 'nexus')
      .pass();
    g.do('fremen', 'react', CALL);
    expect([nexuses(g), g.forces('guild', 'tanks')]).toEqual([2, 2]);
    expect(g.pass().asked).toEqual(['fremen:ride']);
  });
});
