import { describe, expect, test } from 'vitest';
import { advanced, basic, cancel, choices, fight, journey, move, ship, shipment } from '../../support/factions';

const BG = 'bene-gesserit';
const SINK = 'polar-sink:0';
const TUEK = 'tueks-sietch:5';
const MESA = 'pasty-mesa:5';
const CHASM = 'red-chasm:7';
const YES = { confirm: 'yes' };

const advisors = (normal) => ({ normal, advisors: true });
/** The Bene Gesserit in a territory, as a spectator sees them. */
function side(g, area) {
  const stacks = g.view(null).stacks.filter((each) => each.faction === BG && each.place.startsWith(area));
  const sides = new Set(stacks.map((each) => (each.advisors ? 'advisors' : 'fighters')));
  return `${g.forces(BG, area)} ${[...sides].join(' and ')}`.trim();
}

describe('what advisors are', () => {
  test('BG-15 all in a territory flip together, over all its sectors', () => {
    const g = advanced('shipment', { emperor: {}, [BG]: { forces: { [MESA]: 2, 'pasty-mesa:8': 1 } } });
    expect(side(ship(g, 'emperor', 'pasty-mesa:6', 1).do(BG, 'intrusion', YES), 'pasty-mesa')).toBe('3 advisors');
  });

  test('BG-15 the Basic game has only fighters', () => {
    const g = ship(basic('shipment', { emperor: {}, [BG]: { forces: { [TUEK]: 2 } } }), 'emperor', TUEK, 1);
    expect(choices(g, BG, 'to')).toEqual([SINK, 'none']);
    expect(side(g.reach('battle'), TUEK)).toBe('2 fighters');
  });

  test('BG-16 they cause no battle, and collect neither spice nor income', () => {
    const g = advanced(
      'battle',
      {
        [BG]: { forces: { [CHASM]: advisors(3), arrakeen: advisors(1) } },
        emperor: { forces: { [CHASM]: 1, arrakeen: 1 } },
      },
      { spice: { [CHASM]: 8 } },
    );
    expect([g.state.turn, g.state.lastBattle, g.spice(BG), g.spice('emperor')]).toEqual([3, null, 5, 15]);
  });

  test('BG-16 they neither win nor block a victory', () => {
    const three = (each) => ({ forces: { arrakeen: each, carthag: each, [TUEK]: each } });
    const g = advanced('mentat', { [BG]: three(advisors(2)), emperor: three(1), guild: {} });
    expect(g.game.result.winners).toEqual(['emperor']);
  });

  test("BG-16 they do not fill a stronghold, and stand aside from others' battle", () => {
    const g = advanced('shipment', {
      emperor: {},
      guild: { forces: { [TUEK]: 1 } },
      [BG]: { forces: { [TUEK]: advisors(2) } },
    });
    ship(g, 'emperor', TUEK, 3);
    fight(g, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    expect([side(g, TUEK), g.state.turn]).toEqual(['2 advisors', 3]);
  });

  const crowded = (own) => ({
    [BG]: { forces: own },
    emperor: { forces: { [TUEK]: 1, [MESA]: 1 } },
    harkonnen: { forces: { [TUEK]: 1 } },
  });

  test('BG-17 BG-29 they may enter a full stronghold, but not fight there; fighters may not enter', () => {
    const g = move(advanced('shipment', crowded({ [MESA]: advisors(2) })), BG, MESA, TUEK, 2);
    expect([side(g, TUEK), g.asked]).toEqual(['2 advisors', ['emperor:ship']]);
    const fighters = advanced('shipment', crowded({ [MESA]: 2 })).until(BG, 'move');
    expect(fighters.refusal(BG, 'move', journey(MESA, TUEK, 2))).toMatch(/Two other factions/);
  });

  test('BG-17 BG-22 fighters and reserves may join advisors in a full stronghold, as advisors', () => {
    const g = ship(advanced('shipment', crowded({ [MESA]: 2, [TUEK]: advisors(1) })), BG, TUEK, 1);
    expect(side(move(g, BG, MESA, TUEK, 2), TUEK)).toBe('4 advisors');
  });

  test('BG-18 advisors in a city give no ornithopters and no better collection', () => {
    const g = advanced(
      'shipment',
      { [BG]: { forces: { arrakeen: advisors(1), [CHASM]: 2 } }, emperor: { forces: { arrakeen: 1 } } },
      { spice: { [CHASM]: 8 } },
    );
    g.until(BG, 'move').refusal(BG, 'move', journey(CHASM, TUEK, 1));
    expect(g.reach('storm').spice(BG)).toBe(5 + 4);
  });

  test('BG-18 advisors move one territory even when fighters hold a city', () => {
    const g = advanced('shipment', {
      [BG]: { forces: { arrakeen: 1, [CHASM]: advisors(2) } },
      emperor: { forces: { [CHASM]: 1 } },
    });
    g.until(BG, 'move').refusal(BG, 'move', journey(CHASM, TUEK, 1));
    expect(move(g, BG, CHASM, MESA, 1).forces(BG, MESA)).toBe(1);
  });

  test('BG-18 advisors do not allow Family Atomics', () => {
    const storm = (own) =>
      advanced('storm', {
        [BG]: { hand: ['family-atomics'], forces: { 'shield-wall:8': own } },
        emperor: { forces: { 'shield-wall:8': 1 } },
      }).pass();
    expect(choices(storm(1), BG)).toContain('family-atomics');
    expect(storm(advisors(1)).state.phase).not.toBe('storm');
  });

  const sharing = (place, emperor = {}) => ({
    emperor: { forces: { [place]: 1 }, ...emperor },
    [BG]: { forces: { [place]: advisors(3) } },
  });

  test('BG-19 they die to the storm, a worm, Family Atomics and an explosion', () => {
    const storm = advanced('storm', sharing('cielago-south:2')).pass();
    const worm = advanced('blow', sharing(CHASM), {
      wormTerritories: ['red-chasm'],
      spiceDeck: ['shai-hulud', 'old-gap'],
    });
    const atomics = advanced('storm', sharing('shield-wall:8', { hand: ['family-atomics'] })).pass();
    atomics.do('emperor', 'react', { action: 'family-atomics' });
    const blast = fight(
      advanced('battle', { ...sharing(TUEK, { hand: ['lasgun', 'shield'] }), guild: { forces: { [TUEK]: 1 } } }),
      {
        emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' },
        guild: { leader: 'guild-rep' },
      },
    );
    expect([storm, worm, atomics, blast].map((g) => g.forces(BG, 'tanks'))).toEqual([3, 3, 3, 3]);
  });
});

describe('going along with a shipment', () => {
  test('BG-20 the force may go as an advisor to the very place of the shipment', () => {
    const g = ship(advanced('shipment', { emperor: {}, [BG]: {} }), 'emperor', 'pasty-mesa:6', 2);
    expect(choices(g, BG, 'to')).toEqual([SINK, 'pasty-mesa:6', 'none']);
    expect(side(g.do(BG, 'accompany', { to: 'pasty-mesa:6' }), 'pasty-mesa:6')).toBe('1 advisors');
  });

  test('BG-20 not where they have fighters, and Karama stops it', () => {
    const g = advanced('shipment', { emperor: {}, harkonnen: { hand: ['karama'] }, [BG]: { forces: { [MESA]: 1 } } });
    ship(g, 'emperor', 'pasty-mesa:6', 2).until(BG, 'accompany');
    expect(g.refusal(BG, 'accompany', { to: 'pasty-mesa:6' })).toMatch(/fighters/);
    ship(g, 'harkonnen', TUEK, 2).do(BG, 'accompany', { to: TUEK });
    expect(cancel(g, 'harkonnen', 'spiritual-advisor').forces(BG, 'reserves')).toBe(19);
  });

  const accompanied = (own = {}, more = {}) => {
    const g = advanced('shipment', {
      emperor: { forces: { [MESA]: 1, [CHASM]: 1, [TUEK]: 1, 'gara-kulon': 1 } },
      [BG]: { forces: { [TUEK]: advisors(2), ...own }, ...more },
    });
    return ship(g, 'emperor', TUEK, 1).do(BG, 'accompany', { to: TUEK });
  };

  test('BG-21 they cannot flip by choice that turn, even after moving, and may again next turn', () => {
    const g = move(accompanied(), BG, TUEK, MESA, 2);
    expect([side(g, MESA), g.state.turn]).toEqual(['2 advisors', 3]);
    g.until(BG, 'raise-advisors').do(BG, 'raise-advisors', { action: 'flip', territory: 'pasty-mesa' });
    expect(side(g, MESA)).toBe('2 fighters');
  });

  test('BG-21 the lock spreads to advisors that they join', () => {
    const g = accompanied({ [MESA]: advisors(1) }, { hand: ['hajr'] });
    move(g.until(BG, 'move').do(BG, 'move', { action: 'hajr' }), BG, TUEK, MESA, 1);
    expect([side(move(g, BG, MESA, CHASM, 1), CHASM), g.state.turn]).toEqual(['1 advisors', 3]);
  });

  test('BG-21 a forced flip ignores the lock', () => {
    expect(side(move(accompanied(), 'emperor', TUEK, MESA, 2), TUEK)).toBe('3 fighters');
  });
});

describe('arriving', () => {
  const among = (own, emperor = {}) =>
    advanced('shipment', { [BG]: { forces: own }, emperor: { forces: { [TUEK]: 1, [MESA]: 1 }, ...emperor } });

  test('BG-22 newcomers take the side of those who are there, with no choice', () => {
    const joinFighters = move(among({ [MESA]: advisors(2), [TUEK]: 1 }), BG, MESA, TUEK, 2);
    expect([side(joinFighters, TUEK), joinFighters.asked]).toEqual(['3 fighters', ['emperor:ship']]);
    const joinAdvisors = move(among({ [MESA]: advisors(2), [TUEK]: advisors(1) }), BG, MESA, TUEK, 2);
    expect([side(joinAdvisors, TUEK), joinAdvisors.asked]).toEqual(['3 advisors', ['emperor:ship']]);
    expect(side(ship(among({ [MESA]: advisors(1) }), BG, 'pasty-mesa:8', 2), 'pasty-mesa')).toBe('3 advisors');
  });

  test('BG-23 their own shipment arrives as fighters', () => {
    const g = ship(among({}), BG, TUEK, 2);
    expect([side(g, TUEK), g.asked]).toEqual(['2 fighters', [`${BG}:move`]]);
  });

  test('BG-23 PIT-9 fighters that move in among others stay fighters, and are offered no flip', () => {
    const g = among({ 'false-wall-south:5': 3 }).until(BG, 'move');
    g.refusal(BG, 'move', journey('false-wall-south:5', TUEK, 3, { advisors: 'yes' }));
    move(g, BG, 'false-wall-south:5', TUEK, 3);
    expect([side(g, TUEK), g.asked]).toEqual(['3 fighters', ['emperor:ship']]);
  });

  test.each([
    ['yes', '2 fighters'],
    ['no', '2 advisors'],
  ])('BG-24 advisors that move in among others may flip as they arrive: %s', (confirm, result) => {
    const g = move(among({ [MESA]: advisors(3) }), BG, MESA, TUEK, 2).do(BG, 'arrive-fighting', { confirm });
    expect([side(g, TUEK), side(g, MESA)]).toEqual([result, '1 advisors']);
  });

  test('BG-23 BG-24 a shipment across the planet keeps the side, and advisors may flip on arrival', () => {
    const cross = (own) =>
      advanced('shipment', {
        [BG]: { forces: { [MESA]: own }, ally: 'guild' },
        emperor: { forces: { [MESA]: 1, carthag: 1 } },
        guild: {},
      })
        .until(BG, 'ship')
        .do(BG, 'ship', journey(MESA, 'carthag:11', 2, { action: 'cross' }));
    expect(side(cross(2), 'carthag')).toBe('2 fighters');
    const g = cross(advisors(2));
    expect(side(g, 'carthag')).toBe('2 advisors');
    expect(side(g.do(BG, 'arrive-fighting', YES), 'carthag')).toBe('2 fighters');
  });

  test('BG-24 under Karama the move stands and they stay advisors', () => {
    const g = move(among({ [MESA]: advisors(2) }, { hand: ['karama'] }), BG, MESA, TUEK, 2);
    expect(side(cancel(g.do(BG, 'arrive-fighting', YES), 'emperor', 'arrive-fighting'), TUEK)).toBe('2 advisors');
  });

  test('BG-25 BG-30 advisors that walk into an empty territory flip, and Karama has no say', () => {
    const g = move(among({ [MESA]: advisors(2) }, { hand: ['karama'] }), BG, MESA, CHASM, 2);
    expect([side(g, CHASM), g.asked]).toEqual(['2 fighters', ['emperor:ship']]);
  });

  test('BG-26 BG-30 in the Polar Sink they are always fighters', () => {
    const g = advanced('shipment', {
      [BG]: { forces: { 'harg-pass:4': advisors(2) } },
      emperor: { forces: { 'harg-pass:4': 1, [SINK]: 1 }, hand: ['karama'] },
    });
    expect([side(move(g, BG, 'harg-pass:4', SINK, 2), SINK), g.asked]).toEqual(['2 fighters', ['emperor:ship']]);
    expect(ship(g, 'emperor', SINK, 1).asked).toEqual([`${BG}:accompany`]);
  });
});

describe('left alone', () => {
  test('BG-25 a force beyond the storm keeps them advisors, and its death in the storm flips them', () => {
    const basin = (more) =>
      advanced(
        'storm',
        { [BG]: { forces: { 'the-minor-erg:8': advisors(2) } }, emperor: { forces: { 'the-minor-erg:5': 1 } } },
        more,
      ).pass();
    expect(side(basin({ storm: 5 }), 'the-minor-erg')).toBe('2 advisors');
    expect(side(basin({ storm: 3 }), 'the-minor-erg')).toBe('2 fighters');
  });

  test("BG-25 left alone by a battle, they collect and count for that turn's victory", () => {
    const g = advanced('battle', {
      emperor: { forces: { [TUEK]: 1 } },
      guild: { forces: { [TUEK]: 1 } },
      [BG]: { forces: { [TUEK]: advisors(1), 'sietch-tabr': 1, 'habbanya-sietch': 1 } },
    });
    fight(g, { emperor: { leader: 'caid', dial: 0.5 }, guild: { leader: 'guild-rep' } });
    expect([g.spice(BG), g.game.result.winners]).toEqual([6, [BG]]);
  });
});

describe('Intrusion', () => {
  test('BG-27 BG-25 GUILD-14 BG-EX2 they flip, then send an advisor, and are fighters again once alone', () => {
    const start = () => {
      const g = ship(advanced('shipment', { emperor: {}, [BG]: { forces: { [TUEK]: 3 } } }), 'emperor', TUEK, 5);
      return g.do(BG, 'intrusion', YES).do(BG, 'accompany', { to: TUEK });
    };
    const g = start().reach('storm');
    expect([side(g, TUEK), g.state.lastBattle]).toEqual(['4 advisors', null]);
    expect(g.view(null).factions.map((each) => each.strongholds)).toEqual([['tueks-sietch'], []]);
    expect(side(move(start(), 'emperor', TUEK, MESA, 5), TUEK)).toBe('4 fighters');
  });

  test('BG-27 declining, or Karama, leaves the choice open for the next arrival', () => {
    const g = advanced('shipment', {
      emperor: { forces: { [CHASM]: 1 } },
      harkonnen: { hand: ['karama'] },
      [BG]: { forces: { [MESA]: 3 } },
    });
    ship(g, 'emperor', MESA, 1).do(BG, 'intrusion', { confirm: 'no' });
    cancel(move(g, 'emperor', CHASM, MESA, 1).do(BG, 'intrusion', YES), 'harkonnen', 'intrusion');
    expect(side(g, MESA)).toBe('3 fighters');
    expect(side(ship(g, 'harkonnen', MESA, 1).do(BG, 'intrusion', YES), MESA)).toBe('3 advisors');
  });

  test('BG-27 a worm ride is an arrival', () => {
    const worm = { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap', 'broken-land'] };
    const g = advanced('blow', { fremen: { forces: { [CHASM]: 2 } }, [BG]: { forces: { [TUEK]: 3 } } }, worm);
    g.do('fremen', 'ride', { action: 'ride', to: TUEK, forces: { [`${CHASM}/normal`]: 2 } });
    expect(side(g.do(BG, 'intrusion', YES), TUEK)).toBe('3 advisors');
  });

  test("BG-27 passing through, shifting sector and an ally's arrival are not", () => {
    const start = (emperor) => advanced('shipment', { emperor, [BG]: { forces: { [MESA]: 3 } }, harkonnen: {} });
    const through = move(start({ forces: { arrakeen: 1, 'gara-kulon': 1 } }), 'emperor', 'gara-kulon:8', CHASM, 1);
    const shift = move(start({ forces: { 'pasty-mesa:8': 1 } }), 'emperor', 'pasty-mesa:8', MESA, 1);
    expect([through.asked, shift.asked]).toEqual([[`${BG}:ship`], [`${BG}:ship`]]);
    expect(ship(start({ ally: BG }), 'emperor', MESA, 1).asked).toEqual([`${BG}:accompany`]);
  });
});

describe('taking up arms', () => {
  const two = (emperor = {}) => ({
    emperor: { forces: { [TUEK]: 1, [MESA]: 1 }, ...emperor },
    [BG]: { forces: { [TUEK]: advisors(2), [MESA]: advisors(1) } },
  });

  test('BG-28 from the end of the spice blow, with a last chance before anyone ships, and no later', () => {
    const g = advanced('storm', two(), { spiceDeck: ['old-gap', 'broken-land'] });
    expect(g.offered(BG, 'flip-advisors')).toBeUndefined();
    g.reach('charity').do(BG, 'flip-advisors', { territory: 'tueks-sietch' });
    expect([side(g, TUEK), side(g, MESA)]).toEqual(['2 fighters', '1 advisors']);
    expect(g.reach('shipment').asked).toEqual([`${BG}:raise-advisors`]);
    expect(g.pass().asked).toEqual([`${g.state.order[0]}:ship`]);
    expect(g.offered(BG, 'flip-advisors')).toBeUndefined();
  });

  test('BG-28 Karama holds one territory for the turn, and leaves the others', () => {
    const g = advanced('bidding', two({ hand: ['karama'] })).do(BG, 'flip-advisors', { territory: 'tueks-sietch' });
    cancel(g, 'emperor', 'raise-advisors').refusal(BG, 'flip-advisors', { territory: 'tueks-sietch' });
    g.reach('shipment').refusal(BG, 'raise-advisors', { action: 'flip', territory: 'tueks-sietch' });
    g.do(BG, 'raise-advisors', { action: 'flip', territory: 'pasty-mesa' });
    expect([side(g, TUEK), side(g, MESA)]).toEqual(['2 advisors', '1 fighters']);
  });

  test('BG-29 not where any of them is in the storm, beside their ally, or in a full stronghold', () => {
    const everywhere = (each) => ({ [MESA]: each, [TUEK]: each, arrakeen: each, carthag: each });
    const g = advanced(
      'bidding',
      {
        emperor: { forces: everywhere(1) },
        harkonnen: { forces: { [TUEK]: 1 } },
        guild: { forces: { [CHASM]: 1 }, ally: BG },
        [BG]: { forces: { ...everywhere(advisors(1)), 'pasty-mesa:8': advisors(1), [CHASM]: advisors(1) } },
      },
      { storm: 8 },
    );
    expect(g.offered(BG, 'flip-advisors').fields[0].options.map((each) => each.id)).toEqual(['arrakeen', 'carthag']);
  });
});

describe('beside the ally', () => {
  const COEXIST = { options: { 'advisors-coexist-with-ally': true } };
  const allied = (more = {}) =>
    advanced(
      'shipment',
      {
        emperor: { forces: { [CHASM]: 2 }, ally: BG },
        [BG]: { forces: { [MESA]: advisors(2) } },
        harkonnen: { forces: { [MESA]: 1 } },
      },
      more,
    );

  test('BG-31 advisors keep an ally out, are kept out, and cannot go along with its shipment', () => {
    const g = ship(allied(), 'emperor', TUEK, 1);
    expect(choices(g, BG, 'to')).toEqual([SINK, 'none']);
    expect(g.until('emperor', 'move').refusal('emperor', 'move', journey(CHASM, MESA, 1))).toMatch(/ally/);
    expect(g.until(BG, 'move').refusal(BG, 'move', journey(MESA, CHASM, 1))).toMatch(/ally/);
  });

  const together = {
    emperor: { forces: { [TUEK]: 2 }, ally: BG },
    [BG]: { forces: { [TUEK]: advisors(2) } },
    guild: {},
  };

  test('BG-31 advisors who stay with the ally die, and so does an ally who ships to them', () => {
    expect(advanced('shipment', together).reach('storm').forces(BG, 'tanks')).toBe(2);
    expect(ship(allied(), 'emperor', MESA, 1).until(BG, 'ship').forces('emperor', 'tanks')).toBe(1);
  });

  test('OPT-11 BG-31 with the option advisors and the ally come and stay freely', () => {
    const g = ship(allied(COEXIST), 'emperor', MESA, 1).do(BG, 'accompany', { to: MESA });
    move(g, 'emperor', CHASM, MESA, 1);
    move(g, BG, MESA, CHASM, 1).until('harkonnen', 'ship');
    expect([side(g, MESA), side(g, CHASM), g.forces('emperor', MESA)]).toEqual(['2 advisors', '1 advisors', 2]);
    expect([g.forces(BG, 'tanks'), g.forces('emperor', 'tanks')]).toEqual([0, 0]);
  });

  test('OPT-11 they still cannot become fighters beside the ally, and fighters are still kept out', () => {
    expect(advanced('bidding', together, COEXIST).offered(BG, 'flip-advisors')).toBeUndefined();
    const g = move(allied(COEXIST), BG, MESA, CHASM, 1);
    expect([side(g, CHASM), g.asked]).toEqual(['1 advisors', ['harkonnen:ship']]);
    const fighters = allied(COEXIST).until(BG, 'ship').do(BG, 'ship', shipment(CHASM, 1)).until('harkonnen', 'ship');
    expect(fighters.forces(BG, 'tanks')).toBe(1);
  });
});
