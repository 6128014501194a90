import { describe, expect, test } from 'vitest';
import { leadersOf, openValues, territory } from '../../../src/rules';
import { advanced, basic, cancel, choices, fight, journey, move, ship, shipment } from '../../support/factions';

const TABR = 'sietch-tabr:14';
const CHASM = 'red-chasm:7';
const TUEK = 'tueks-sietch:5';
const revive = (forces, more = {}) => ({ action: 'revive', forces, ...more });

describe('revival', () => {
  test('FRE-2 three forces are free and none can be bought, but leaders and Tleilaxu Ghola work as usual', () => {
    const fremen = { tanks: 9, spice: 20, dead: leadersOf('fremen'), hand: ['tleilaxu-ghola'] };
    const g = basic('revival', { fremen, guild: {} }).do('fremen', 'revive', revive({ normal: 3 }, { then: 'more' }));
    g.refusal('fremen', 'revive', revive({ normal: 1 }, { leader: 'none' }));
    g.do('fremen', 'ghola', { revive: 'forces', forces: { normal: 5 } });
    g.do('fremen', 'revive', { action: 'revive', leader: 'chani' });
    expect([g.forces('fremen', 'tanks'), g.spice('fremen')]).toEqual([1, 14]);
  });

  const withAlly = (hand = []) =>
    basic('revival', { fremen: { ally: 'guild' }, guild: { tanks: 6 }, emperor: { hand } });
  const priceOfThree = (g) => 5 - g.do('guild', 'revive', revive({ normal: 3 })).spice('guild');

  test("FRE-11 they may make the ally's three revivals free, or refuse", () => {
    const g = withAlly().do('fremen', 'grant-revivals', { confirm: 'yes' });
    g.refusal('guild', 'revive', revive({ normal: 4 }));
    expect(priceOfThree(g)).toBe(0);
    expect(priceOfThree(g.until('fremen', 'grant-revivals').do('fremen', 'grant-revivals', { confirm: 'no' }))).toBe(4);
  });

  test('FRE-11 Karama leaves the ally its own rate', () => {
    const g = withAlly(['karama']).do('fremen', 'grant-revivals', { confirm: 'yes' });
    expect(priceOfThree(cancel(g, 'emperor', 'ally-revivals'))).toBe(4);
  });

  test('FRE-18 one Fedaykin a turn, among the free three, whatever revives it', () => {
    const g = advanced('revival', { fremen: { tanks: { normal: 3, elite: 3 }, hand: ['tleilaxu-ghola'] }, guild: {} });
    g.refusal('fremen', 'revive', revive({ elite: 2 }));
    expect(g.do('fremen', 'revive', revive({ normal: 2, elite: 1 })).spice('fremen')).toBe(3);
    g.refusal('fremen', 'ghola', { revive: 'forces', forces: { elite: 1 } });
  });
});

describe('reserves', () => {
  test('FRE-3 any number come free near The Great Flat and nowhere else, and Karama has no say', () => {
    const g = basic('shipment', { fremen: { spice: 20 }, guild: { hand: ['karama'] } });
    expect(choices(g, 'fremen')).toEqual(['ship', 'pass']);
    expect(g.refusal('fremen', 'ship', shipment('carthag:11', 1))).toMatch(/Great Flat/);
    ship(g, 'fremen', TABR, 20);
    expect([g.forces('fremen', TABR), g.spice('fremen'), g.spice('guild'), g.asked]).toEqual([
      20,
      20,
      5,
      ['fremen:move'],
    ]);
  });

  test('FRE-3 the storm and a full stronghold keep them out', () => {
    const held = { forces: { [TABR]: 1 } };
    const g = basic('shipment', { fremen: {}, guild: held, emperor: held });
    expect(g.refusal('fremen', 'ship', shipment('cielago-west:1', 2))).toMatch(/storm/);
    expect(g.refusal('fremen', 'ship', shipment(TABR, 2))).toMatch(/Two other factions/);
  });

  const NEAR = `the-great-flat the-greater-flat funeral-plain plastic-basin wind-pass habbanya-erg false-wall-west
    cielago-west wind-pass-north polar-sink hagga-basin tsimpo broken-land rock-outcroppings sietch-tabr
    bight-of-the-cliff`.split(/\s+/);

  test.each([5, 14, 15, 16])('FRE-4 the same sixteen territories are open with the storm in sector %i', (storm) => {
    const g = basic('shipment', { fremen: {}, guild: { forces: { 'plastic-basin:13': 1 } } }, { storm });
    const [to] = g.until('fremen', 'ship').game.prompt('fremen').fields[0].options[0].fields;
    const places = NEAR.flatMap((id) => territory(id).places).filter((place) => !place.endsWith(`:${storm}`));
    expect(openValues(to).toSorted()).toEqual(places.toSorted());
  });
});

describe('moving', () => {
  const start = (fremen = {}, hand = []) =>
    basic('shipment', { fremen: { forces: { [CHASM]: 4 }, ...fremen }, guild: { hand } }).until('fremen', 'move');

  test('FRE-5 two territories, or three with ornithopters and no more', () => {
    const g = start();
    g.refusal('fremen', 'move', journey(CHASM, 'harg-pass:5', 1));
    expect(move(g, 'fremen', CHASM, TUEK, 4).forces('fremen', TUEK)).toBe(4);
    const flying = start({ forces: { [CHASM]: 4, carthag: 1 } }, ['karama']);
    flying.refusal('fremen', 'move', journey(CHASM, 'polar-sink:0', 1));
    expect(move(flying, 'fremen', CHASM, 'harg-pass:5', 4).forces('fremen', 'harg-pass')).toBe(4);
  });

  test('FRE-5 Karama undoes a long move and leaves a short one; a move from Hajr is a new use', () => {
    const g = cancel(move(start({ hand: ['hajr'] }, ['karama']), 'fremen', CHASM, TUEK, 4), 'guild', 'long-march');
    expect(g.forces('fremen', CHASM)).toBe(4);
    g.refusal('fremen', 'move', journey(CHASM, TUEK, 4));
    move(g, 'fremen', CHASM, 'pasty-mesa:7', 1, { then: 'stay' }).do('fremen', 'move', { action: 'hajr' });
    expect(move(g, 'fremen', CHASM, TUEK, 3).forces('fremen', TUEK)).toBe(3);
  });

  test('FRE-5 a short move cannot be cancelled', () => {
    expect(move(start({}, ['karama']), 'fremen', CHASM, 'pasty-mesa:7', 1).asked).toEqual(['guild:ship']);
  });
});

describe('in battle', () => {
  const fremen = { forces: { [TABR]: { normal: 3, elite: 2 }, 'habbanya-sietch': { elite: 1 } }, spice: 0 };
  const against = (faction, hand = [], start = advanced) =>
    start('battle', { fremen, [faction]: { forces: { [TABR]: 1, 'habbanya-sietch': 1 }, hand } }).do(
      'fremen',
      'choose-battle',
      { battle: `sietch-tabr/${faction}` },
    );
  const highestDial = (g) => Number(choices(g.until('fremen', 'plan'), 'fremen', 'dial').at(-1));

  test('FRE-16 in the Basic game Fedaykin fight and revive as ordinary forces', () => {
    expect(highestDial(against('guild', [], basic))).toBe(5);
    const g = basic('revival', { fremen: { tanks: { elite: 3 } }, guild: {} });
    expect(g.do('fremen', 'revive', revive({ elite: 3 })).forces('fremen', 'tanks')).toBe(0);
  });

  test('FRE-17 FRE-19 with no spice, forces count 1 and Fedaykin 2, against the Emperor too', () => {
    const g = against('emperor');
    expect(highestDial(g)).toBe(7);
    fight(g, { fremen: { leader: 'stilgar', dial: 2 }, emperor: { leader: 'caid' } });
    expect(choices(g, 'fremen', 'losses').toSorted()).toEqual(['0+1', '2+0']);
  });

  test('FRE-17 FRE-19 each takes its own Karama, for this one battle', () => {
    expect(highestDial(cancel(against('guild', ['karama']), 'guild', 'fedaykin'))).toBe(5);
    expect(highestDial(cancel(against('guild', ['karama']), 'guild', 'full-strength'))).toBe(3.5);
    const g = cancel(cancel(against('guild', ['karama', 'karama']), 'guild', 'fedaykin'), 'guild', 'full-strength');
    expect(highestDial(g)).toBe(2.5);
    expect(highestDial(fight(g, { fremen: { leader: 'stilgar' }, guild: { leader: 'guild-rep' } }))).toBe(2);
  });
});
