import { describe, expect, test } from 'vitest';
import { discovering, found, hidden, onBoard, SPOT } from '../../support/discoveries';
import { journey, move, ship, told } from '../../support/factions';

const beside = { forces: { [SPOT]: 3 } };
const collecting = (token, factions = { emperor: beside, atreides: {} }, more = {}) =>
  discovering('collection', factions, [hidden(token)], more);
const reveal = (g, seat = 'emperor') => g.do(seat, 'reveal-discovery', { confirm: 'yes' });

describe('finding a token', () => {
  test('DISC-16 the Fremen see Hiereg tokens and the Guild Smuggler tokens, with no right to reveal them', () => {
    const g = discovering('collection', { fremen: {}, guild: {}, emperor: {} }, [
      hidden('shrine'),
      hidden('spice-stash', 'pasty-mesa:7'),
    ]);
    const faces = (seat) => onBoard(g, seat).map((each) => each.token);
    expect([faces('fremen'), faces('guild'), faces('emperor')]).toEqual([
      ['shrine', null],
      [null, 'spice-stash'],
      [null, null],
    ]);
    expect(g.state.turn).toBe(3);
  });

  test('DISC-17 DISC-43 fighters in any sector see it, even in the storm; advisors and strangers do not', () => {
    const factions = {
      emperor: { forces: { 'meridian:2': 1 } },
      'bene-gesserit': { forces: { [SPOT]: { normal: 1, advisors: true } } },
      atreides: {},
    };
    const seen = (token) => collecting(token, factions, { storm: 2, rules: 'advanced' });
    expect(onBoard(seen('shrine'), 'emperor')[0].token).toBe('shrine');
    for (const seat of ['bene-gesserit', 'atreides']) {
      const [one, other] = [seen('shrine'), seen('cistern')];
      expect(one.view(seat)).toEqual(other.view(seat));
      expect(one.pass().log(seat)).toEqual(other.pass().log(seat));
      expect(one.state.turn).toBe(3);
    }
  });

  test('DISC-18 the choice goes round in storm order, and comes again in the next Collection', () => {
    const g = collecting('spice-stash', { emperor: beside, guild: { forces: { 'meridian:2': 1 } } }, { storm: 2 });
    expect([g.asked, g.pass().asked].flat()).toEqual(['guild:reveal-discovery', 'emperor:reveal-discovery']);
    expect(onBoard(g.pass(), 'emperor')).toMatchObject([{ token: 'spice-stash', revealed: false }]);
    const alone = discovering('collection', { emperor: { forces: { 'pasty-mesa:7': 1 } }, guild: {} }, [
      hidden('spice-stash', 'pasty-mesa:7'),
    ]);
    expect(alone.pass().until('emperor', 'reveal-discovery').state.turn).toBe(3);
  });

  test('DISC-19 the storm and a worm remove no token', () => {
    const more = { storm: 18, wormTerritories: ['meridian'], spiceDeck: ['shai-hulud', 'red-chasm'] };
    const g = discovering(
      'storm',
      { emperor: beside, guild: {} },
      [hidden('shrine'), found('cistern', 'meridian:2')],
      more,
    ).reach('charity');
    expect([g.forces('emperor', 'tanks'), onBoard(g).length]).toEqual([3, 2]);
  });

  test('DISC-20 Spice Stash pays its finder 7, and leaves the game', () => {
    const g = reveal(collecting('spice-stash'));
    expect([g.spice('emperor'), g.view(null).pieces.discoveries]).toEqual([
      17,
      { onBoard: [], spent: ['spice-stash'] },
    ]);
  });

  test('DISC-21 DISC-EX9 Treachery Card Stash gives a fifth card in private, and any of the five is discarded', () => {
    const hand = ['baliset', 'kulon', 'shield', 'snooper'];
    const g = reveal(
      collecting('treachery-card-stash', { emperor: { ...beside, hand }, guild: {} }, { treacheryDeck: ['lasgun'] }),
    );
    expect(g.do('emperor', 'discard', { cards: { lasgun: 1 } }).hand('emperor')).toEqual(hand);
    expect(told(g, 'guild')).not.toMatch(/Lasgun/);
  });

  test('DISC-21 the Harkonnen get no extra card with it', () => {
    expect(
      reveal(collecting('treachery-card-stash', { harkonnen: beside, guild: {} }), 'harkonnen').hand('harkonnen'),
    ).toHaveLength(1);
  });
});

describe('the Ornithopter token', () => {
  const FROM = 'cielago-west:1';
  const holding = (emperor = {}, tokens = []) =>
    discovering(
      'shipment',
      { emperor: { forces: { [FROM]: 2 }, ...emperor }, guild: {} },
      [found('ornithopter-token', 'pasty-mesa:7'), ...tokens],
      { storm: 9 },
    );

  test('DISC-22 its finder keeps it openly', () => {
    const g = reveal(collecting('ornithopter-token'));
    expect([g.view(null).pieces.ornithopterToken, onBoard(g)]).toEqual([{ holder: 'emperor', readied: false }, []]);
  });

  test('DISC-22 DISC-EX4 it gives one move a range of 3, which reaches the Shrine, and is then gone', () => {
    const g = holding({}, [found('shrine')]).until('emperor', 'move');
    expect(g.refusal('emperor', 'move', journey(FROM, 'site:shrine', 2))).toMatch(/range/);
    g.do('emperor', 'ornithopter-token');
    expect(g.refusal('emperor', 'move', journey(FROM, 'red-chasm:7', 2))).toMatch(/range/);
    g.do('emperor', 'move', journey(FROM, 'site:shrine', 2));
    expect([g.forces('emperor', 'site:shrine'), g.view(null).pieces.ornithopterToken]).toEqual([2, undefined]);
    expect(g.asked).not.toContain('emperor:move');
  });

  test('DISC-22 it is kept if it is put away, or if no move is made', () => {
    const away = holding()
      .until('emperor', 'move')
      .do('emperor', 'ornithopter-token')
      .do('emperor', 'ornithopter-token');
    away.do('emperor', 'move', journey(FROM, SPOT, 1));
    const idle = holding().until('emperor', 'move').do('emperor', 'ornithopter-token').pass('emperor');
    for (const g of [away, idle])
      expect(g.view(null).pieces.ornithopterToken).toEqual({ holder: 'emperor', readied: false });
  });
});

describe('a location', () => {
  const CISTERN = 'site:cistern';
  const around = (factions, more = {}, at = SPOT) => discovering('shipment', factions, [found('cistern', at)], more);
  const shipTo = (to, normal = 1) => ({ action: 'ship', to, forces: { normal } });

  test('DISC-23 nothing can enter it before it is revealed', () => {
    const g = discovering('shipment', { emperor: beside, guild: {} }, [hidden('cistern')]);
    expect(g.refusal('emperor', 'ship', shipTo(CISTERN))).toBeTruthy();
    expect(g.pass().refusal('emperor', 'move', journey(SPOT, CISTERN, 1))).toBeTruthy();
  });

  test('DISC-24 it is one step from any sector of its surroundings, and leads nowhere else', () => {
    const g = around({ emperor: { forces: { 'meridian:2': 2 } }, guild: { forces: { [CISTERN]: 1 } } });
    expect(move(g, 'emperor', 'meridian:2', CISTERN, 2).forces('emperor', CISTERN)).toBe(2);
    const leave = (to) => ({ action: 'move', from: CISTERN, to, forces: { [`${CISTERN}/normal`]: 1 } });
    expect(g.until('guild', 'move').refusal('guild', 'move', leave('cielago-west:1'))).toMatch(/range/);
    expect(g.do('guild', 'move', leave('meridian:2')).forces('guild', 'meridian')).toBe(1);
  });

  test('DISC-25 shipping in costs a stronghold price, and the Fremen reach only the one in Plastic Basin', () => {
    expect(ship(around({ emperor: {}, atreides: {} }), 'emperor', CISTERN, 3).spice('emperor')).toBe(7);
    const fremen = (at) => around({ fremen: {}, atreides: {} }, {}, at);
    expect(ship(fremen('plastic-basin:13'), 'fremen', CISTERN, 3).forces('fremen', CISTERN)).toBe(3);
    expect(fremen('false-wall-west:17').refusal('fremen', 'ship', shipTo(CISTERN))).toMatch(/two territories/);
  });

  test('DISC-26 it holds two factions and no pair of allies, though one may stand outside', () => {
    const inside = { forces: { [CISTERN]: 1 } };
    expect(
      around({ emperor: {}, guild: inside, atreides: inside }).refusal('emperor', 'ship', shipTo(CISTERN)),
    ).toMatch(/Two other factions/);
    const g = around({ emperor: { ...beside, ally: 'guild' }, guild: inside, atreides: {} }).until('emperor', 'move');
    expect(g.refusal('emperor', 'move', journey(SPOT, CISTERN, 1))).toMatch(/ally/);
    expect(g.reach('storm').state.stacks).toHaveLength(2);
  });

  test('DISC-43 advisors enter a full one, take no room and get nothing from it', () => {
    const advisors = { forces: { [SPOT]: { normal: 1, advisors: true } } };
    const g = around(
      {
        'bene-gesserit': advisors,
        emperor: { forces: { [SPOT]: 1, [CISTERN]: 1 } },
        guild: { forces: { [CISTERN]: 1 } },
      },
      { rules: 'advanced' },
    );
    move(g, 'bene-gesserit', SPOT, CISTERN, 1).reach('storm');
    expect([g.stacks('bene-gesserit', CISTERN)[0].advisors, g.spice('bene-gesserit')]).toEqual([true, 5]);
  });

  test('DISC-27 storm and worm pass over those inside', () => {
    const more = { wormTerritories: ['meridian'], spiceDeck: ['shai-hulud', 'red-chasm'] };
    const g = discovering(
      'storm',
      { emperor: { forces: { [SPOT]: 1, [CISTERN]: 2 } }, guild: {} },
      [found('cistern')],
      more,
    ).reach('charity');
    expect([g.forces('emperor', 'tanks'), g.forces('emperor', CISTERN)]).toEqual([1, 2]);
  });

  test('DISC-24 DISC-27 under the storm nobody ships in, not even the Fremen, or moves out, or fights there', () => {
    const inside = { forces: { [CISTERN]: 1 } };
    const g = around({ fremen: inside, emperor: inside }, { storm: 13, rules: 'advanced' }, 'plastic-basin:13');
    expect(g.until('fremen', 'ship').refusal('fremen', 'ship', shipTo(CISTERN, 2))).toMatch(/storm/);
    expect(g.pass().asked).not.toContain('fremen:move');
    expect(g.reach('storm').state.lastBattle).toBeNull();
  });

  test('DISC-28 inside and outside neither fight, nor share an explosion or spice', () => {
    const factions = {
      emperor: { forces: { [SPOT]: 1 }, hand: ['lasgun', 'shield'] },
      guild: { forces: { [SPOT]: 1 } },
      atreides: { forces: { [CISTERN]: 2 } },
    };
    const g = discovering('battle', factions, [found('cistern')]);
    g.do('emperor', 'plan', { leader: 'caid', weapon: 'lasgun', defense: 'shield', dial: 0 }).reach('storm');
    expect([g.forces('atreides', CISTERN), g.forces('guild', 'tanks')]).toEqual([2, 1]);
    const outside = discovering('collection', { atreides: factions.atreides, guild: {} }, [found('cistern')], {
      spice: { [SPOT]: 4 },
    });
    expect(outside.state.spice).toEqual({ [SPOT]: 4 });
  });

  test('DISC-44 the Hidden Mobile Stronghold cannot point at one', () => {
    const ixians = { forces: { 'mobile-stronghold:hidden-mobile-stronghold': 1 } };
    const g = discovering('storm', { ixians, guild: {} }, [found('cistern')], {
      storm: 9,
      memory: { strongholdAt: 'meridian:2' },
    });
    expect(g.refusal('ixians', 'move-stronghold', { action: 'move', to: CISTERN })).toBeTruthy();
  });

  describe('the free move', () => {
    const opening = (factions, more = {}, tokens = [found('cistern', SPOT, 1)]) =>
      discovering('storm', factions, tokens, more);
    const enter = (g, seat, place, count) =>
      g.do(seat, 'enter-location', { action: 'enter', forces: { [`${place}/normal`]: count } });

    test('DISC-29 DISC-35 DISC-41 DISC-EX3 the finder moves in before the next storm, ships in, and is paid a turn later', () => {
      const g = reveal(
        collecting('cistern', { guild: beside, atreides: {} }, { storm: 3, spiceDeck: ['red-chasm'] }),
        'guild',
      );
      expect([g.spice('guild'), g.state.turn]).toEqual([5, 3]);
      ship(enter(g, 'guild', SPOT, 3), 'guild', CISTERN, 1).reach('storm');
      expect([g.forces('guild', CISTERN), g.spice('guild')]).toEqual([4, 6]);
    });

    test('DISC-29 STORM-14 IX-39 it comes before the journey of the Hidden Mobile Stronghold, and works under the storm', () => {
      const ixians = { forces: { 'mobile-stronghold:hidden-mobile-stronghold': 1 } };
      const g = opening({ ixians, emperor: beside }, { storm: 1, memory: { strongholdAt: 'polar-sink:0' } });
      expect([enter(g, 'emperor', SPOT, 2).forces('emperor', CISTERN), g.asked]).toEqual([
        2,
        ['ixians:move-stronghold'],
      ]);
    });

    test('DISC-30 capacity and the bar on joining an ally hold, in storm order', () => {
      const full = opening({ emperor: beside, guild: beside, atreides: beside });
      expect(enter(enter(full, 'emperor', SPOT, 1), 'guild', SPOT, 1).asked).not.toContain('atreides:enter-location');
      const allied = opening({ emperor: { ...beside, ally: 'guild' }, guild: beside, atreides: beside });
      expect(enter(allied, 'emperor', SPOT, 1).asked).toEqual(['atreides:enter-location']);
    });

    test('DISC-30 it is offered in one turn only, location by location in the order of their reveal', () => {
      expect(opening({ emperor: beside, guild: {} }, { turn: 3 }).asked).not.toContain('emperor:enter-location');
      const emperor = { forces: { [SPOT]: 1, 'gara-kulon:8': 1 } };
      const g = opening({ emperor, guild: {} }, {}, [found('shrine', 'gara-kulon:8', 1), found('cistern', SPOT, 1)]);
      expect([g.game.prompt('emperor').title, g.pass().game.prompt('emperor').title].join()).toMatch(/shrine.*cistern/);
    });

    test('DISC-30 it sets off Intrusion and Terror', () => {
      const site = 'site:jacurutu-sietch';
      const more = { rules: 'advanced', memory: { terror: [{ token: 'robbery', area: site }] } };
      const g = opening({ 'bene-gesserit': beside, emperor: beside, moritani: {} }, more, [
        found('jacurutu-sietch', SPOT, 1),
      ]);
      expect(enter(g, 'bene-gesserit', SPOT, 3).asked).toEqual(['moritani:terror']);
      expect(enter(g.pass(), 'emperor', SPOT, 1).asked).toEqual(['bene-gesserit:intrusion']);
    });
  });
});
