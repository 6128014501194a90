import { describe, expect, test } from 'vitest';
import { allow, basic, cancel, choices, factionSeen, fight, ship, told, victor } from '../../support/factions';
import { endGo } from '../../support/goes';
import { ADVANCED, hiding, R, shipToken, tally, TOKEN, tokenAt } from './tokens';

const CARTHAG = 'carthag:11';
const FIELD = 'rim-wall-west';
const shipping = (own = {}, others = { emperor: {} }, more = {}) =>
  basic('shipment', { richese: own, ...others }, more);

describe('shipping a token', () => {
  test.each([
    [CARTHAG, 1],
    ['the-great-flat:15', 2],
  ])('RICH-29 GUILD-16 to %s it costs %i, and nothing leaves reserves', (to, price) => {
    const g = shipToken(shipping({ tanks: 20 }, { guild: {} }), 5, to);
    expect([tokenAt(g), g.spice(R), g.spice('guild')]).toEqual([to, 5 - price, 5 + price]);
    expect([R, 'guild'].map((seat) => g.view(seat).pieces.noField.value)).toEqual([5, null]);
  });

  test('RICH-29 PIT-22 it is the whole shipment, and goes only where a force could', () => {
    const g = shipping({ spice: 20 }, { emperor: { forces: { arrakeen: 1 } }, fremen: { forces: { arrakeen: 1 } } });
    const refusal = (more) => g.refusal(R, 'ship', { action: 'ship-no-field', token: 5, ...more });
    expect(refusal({ to: CARTHAG, forces: { normal: 10 } })).toMatch(/not asked for/);
    expect(refusal({ to: 'arrakeen:10' })).toMatch(/Two other factions/);
    expect(refusal({ to: 'meridian:1' })).toMatch(/storm/);
  });

  test('RICH-30 RICH-31 the last token cannot go again, and the next reveals it', () => {
    const g = shipToken(shipping(), 3, CARTHAG).reach('shipment').until(R, 'ship');
    expect(g.refusal(R, 'ship', { action: 'ship-no-field', token: 3, to: CARTHAG })).toMatch(/last to be shipped/);
    shipToken(g, 0, 'arrakeen:10');
    expect([tally(g, 'carthag'), tokenAt(g)]).toEqual([[3, 17, 0], 'arrakeen:10']);
    expect(g.do(R, 'reveal-no-field').view(null).pieces.noField).toEqual({ value: 0, revealed: true });
    g.reach('shipment').until(R, 'ship').refusal(R, 'ship', { action: 'ship-no-field', token: 0, to: CARTHAG });
  });

  test('RICH-42 Karama stops the shipment and no more', () => {
    const g = hiding(3, 'shipment', { richese: { forces: { arrakeen: TOKEN } }, emperor: { hand: ['karama'] } });
    cancel(shipToken(g, 5, CARTHAG), 'emperor', 'no-field');
    expect([g.spice(R), tokenAt(g), g.view(R).pieces.noField.value]).toEqual([5, 'arrakeen:10', 3]);
    expect(choices(g, R)).toEqual(['ship', 'pass']);
    expect(tally(g.do(R, 'reveal-no-field'), 'arrakeen')).toEqual([3, 17, 0]);
    expect(ship(g, R, CARTHAG, 2).forces(R, 'carthag')).toBe(2);
  });

  test('RICH-57 BG-33 even the 0 brings an advisor and an intrusion', () => {
    const g = shipToken(shipping({}, { 'bene-gesserit': { forces: { carthag: 2 } } }, ADVANCED), 0, CARTHAG);
    expect([g.asked, g.pass().asked]).toEqual([['bene-gesserit:intrusion'], ['bene-gesserit:accompany']]);
  });

  test("RICH-57 the Guild's special Karama stops it", () => {
    const g = shipToken(
      shipping({}, { guild: { hand: ['karama'] } }, ADVANCED).do('guild', 'go-timing', { action: 'wait' }),
      5,
      CARTHAG,
    );
    g.do('guild', 'react', { action: 'special-karama' });
    expect([tokenAt(g), g.spice(R), g.view(R).pieces.noField]).toEqual([null, 5, undefined]);
  });
});

describe('a face-down token', () => {
  test("RICH-32 the 0 takes a stronghold's place, gives ornithopters and counts for victory", () => {
    const g = hiding(0, 'shipment', {
      richese: { forces: { carthag: TOKEN, 'tueks-sietch': 1 } },
      emperor: { forces: { carthag: 1 } },
      harkonnen: {},
    }).until(R, 'move');
    g.do(R, 'move', {
      action: 'move',
      from: 'tueks-sietch',
      to: 'polar-sink:0',
      forces: { 'tueks-sietch:5/normal': 1 },
    });
    expect(g.until('harkonnen', 'ship').refusal('harkonnen', 'ship', { action: 'ship', to: CARTHAG })).toMatch(
      /Two other/,
    );

    const forces = { carthag: TOKEN, arrakeen: 1, 'sietch-tabr': 1 };
    const won = hiding(0, 'mentat', { richese: { forces }, emperor: {}, guild: {} }).reach('storm');
    expect(won.game.result.winners).toEqual([R]);
  });

  test.each([0, 5])('RICH-32 RICH-EX6 the %i collects as one force, and stays hidden', (value) => {
    const g = hiding(
      value,
      'collection',
      { richese: { forces: { 'red-chasm': TOKEN } }, guild: {} },
      { spice: { 'red-chasm': 6 } },
    );
    expect([g.spice(R), tokenAt(g)]).toEqual([7, 'red-chasm:7']);
  });

  test('RICH-32 RICH-38 up to the reveal, nobody else can tell the tokens apart', () => {
    const [none, five] = [0, 5].map((token) => {
      const g = shipToken(
        shipping({}, { atreides: { forces: { carthag: 3 } } }, { ...ADVANCED, windows: 'timed' }),
        token,
        CARTHAG,
      );
      return fight(g, { richese: { leader: 'talis-balt', dial: token ? 2 : 0 } });
    });
    for (const seat of ['atreides', null])
      expect([five.view(seat), five.log(seat)]).toEqual([none.view(seat), none.log(seat)]);
  });

  test.each([
    [{ 'no-field': 1 }, 'imperial-basin:10', 1],
    [{ 'no-field': 1, normal: 1 }, 'imperial-basin:10', 2],
    [{ normal: 2 }, CARTHAG, 2],
  ])('RICH-33 it moves or stays as one force: %o', (group, at, moved) => {
    const g = hiding(5, 'shipment', { richese: { forces: { carthag: { normal: 2, ...TOKEN } } }, emperor: {} });
    const forces = Object.fromEntries(Object.entries(group).map(([kind, count]) => [`${CARTHAG}/${kind}`, count]));
    g.until(R, 'move').do(R, 'move', { action: 'move', from: 'carthag', to: 'imperial-basin:10', forces });
    expect([tokenAt(g), tally(g, 'imperial-basin')]).toEqual([at, [moved, 18, 0]]);
  });

  test('RICH-33 with a Guild ally it crosses the planet for the price of one force', () => {
    const g = hiding(5, 'shipment', { richese: { forces: { carthag: TOKEN }, ally: 'guild' }, guild: {}, emperor: {} });
    g.do(R, 'ship', { action: 'cross', from: 'carthag', to: 'red-chasm:7' });
    expect([tokenAt(g), g.spice(R), g.view(R).pieces.noField]).toEqual([
      'red-chasm:7',
      4,
      { value: 5, revealed: false },
    ]);
  });

  test("RICH-58 FRE-22 in Tuek's Sietch it denies the Fremen their victory", () => {
    const ending = (forces) =>
      hiding(0, 'mentat', { richese: { forces }, fremen: {}, guild: {} }, { turn: 10 }).reach('storm');
    expect(ending({ 'tueks-sietch': TOKEN }).game.result.winners).toEqual(['guild']);
    expect(ending({ carthag: TOKEN }).game.result.winners).toEqual(['fremen']);
  });
});

describe('revealing', () => {
  test('RICH-34 it is free until the Battle phase, and spares the shipment', () => {
    const at = (phase) =>
      hiding(3, phase, { richese: { forces: { carthag: TOKEN } }, emperor: { forces: { carthag: 1 } } });
    expect(at('battle').offered(R, 'reveal-no-field')).toBeUndefined();
    expect(tally(at('storm').do(R, 'reveal-no-field'), 'carthag')).toEqual([3, 17, 0]);
    const g = at('shipment').do(R, 'reveal-no-field');
    expect([g.asked, g.spice(R)]).toEqual([['richese:ship'], 5]);
  });

  test.each([
    [5, 18, 2],
    [5, 20, 0],
    [0, 0, 0],
  ])('RICH-35 the %i with %i dead brings %i, and sets nothing off', (value, tanks, brought) => {
    const g = hiding(
      value,
      'shipment',
      { richese: { forces: { carthag: TOKEN }, tanks }, 'bene-gesserit': { forces: { carthag: 1 } } },
      ADVANCED,
    );
    g.until(R, 'ship').do(R, 'reveal-no-field');
    expect([g.asked, g.forces(R, 'carthag'), tokenAt(g)]).toEqual([['richese:ship'], brought, null]);
    expect(told(g, null)).toContain(`revealed as the ${value}`);
  });

  test('RICH-36 the storm takes what it yields, but not from a sheltered place', () => {
    const storm = (forces, storm) => hiding(5, 'storm', { richese: { forces }, guild: {} }, { storm }).reach('blow');
    expect(tally(storm({ 'red-chasm': { normal: 2, ...TOKEN } }, 6), 'red-chasm')).toEqual([0, 13, 7]);
    expect(tokenAt(storm({ carthag: TOKEN }, 10))).toBe(CARTHAG);
  });

  test('RICH-36 so does a worm, unless the Fremen protect it', () => {
    const worm = (ally) =>
      hiding(
        3,
        'blow',
        { richese: { forces: { 'red-chasm': TOKEN }, ally }, fremen: {}, guild: {} },
        { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] },
      );
    expect(tally(worm(), 'red-chasm')).toEqual([0, 17, 3]);
    expect(tokenAt(worm('fremen').do('fremen', 'spare-ally', { confirm: 'yes' }))).toBe('red-chasm:7');
  });

  test('RICH-36 CARD-32 a token sets off Family Atomics, and dies by them', () => {
    const g = hiding(5, 'storm', {
      richese: { forces: { 'shield-wall:8': TOKEN }, hand: ['family-atomics'] },
      guild: {},
    });
    expect(tally(g.until(R, 'react').do(R, 'react', { action: 'family-atomics' }), 'shield-wall')).toEqual([0, 15, 5]);
  });

  test("RICH-36 an explosion in another's battle takes what it yields", () => {
    const g = hiding(3, 'battle', {
      emperor: { forces: { [FIELD]: 2 }, hand: ['lasgun', 'shield'] },
      guild: { forces: { [FIELD]: 2 } },
      richese: { forces: { [FIELD]: TOKEN } },
    });
    g.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
    fight(g, { emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' }, guild: { leader: 'esmar-tuek' } });
    expect(tally(g, FIELD)).toEqual([0, 17, 3]);
  });

  test('RICH-36 so does ending the go beside an ally', () => {
    const g = shipToken(shipping({ ally: 'emperor' }, { emperor: { forces: { carthag: 1 } }, fremen: {} }), 5, CARTHAG);
    expect(tally(endGo(g, R), 'carthag')).toEqual([0, 15, 5]);
  });
});

describe('in battle', () => {
  const battle = (value, own = {}, enemy = { emperor: {} }, more = {}) => {
    const [[id, position]] = Object.entries(enemy);
    return hiding(
      value,
      'battle',
      { richese: { forces: { carthag: TOKEN }, ...own }, [id]: { forces: { carthag: 4 }, ...position } },
      more,
    );
  };

  test('RICH-38 RICH-39 RICH-EX4 it dials the forces there and those to come, which arrive with the plans', () => {
    const g = battle(5, { forces: { carthag: { normal: 2, ...TOKEN } }, tanks: 15 });
    expect(choices(g, R, 'dial').at(-1)).toBe('5');
    expect([R, 'emperor'].map((seat) => g.view(seat).battle.aggressor.troops[0].count)).toEqual([5, 3]);
    expect(tokenAt(fight(g, { richese: { leader: 'ein-calimar', dial: 4 } }))).toBe(CARTHAG);
    expect(tally(fight(g, { emperor: { leader: 'caid' } }), 'carthag')).toEqual([1, 0, 19]);
    expect(g.view(null).pieces.noField).toEqual({ value: 5, revealed: true });
  });

  test('RICH-39 a loser loses only what the token brought', () => {
    const g = fight(battle(3), { richese: { leader: 'talis-balt' }, emperor: { leader: 'caid', dial: 2 } });
    expect(tally(g, 'carthag')).toEqual([0, 17, 3]);
  });

  test('RICH-40 an empty token dials 0, needs a leader, and can win by cards or by a traitor', () => {
    const armed = battle(0, { hand: ['crysknife'] });
    expect([choices(armed, R, 'dial'), choices(armed, R, 'leader').includes('none')]).toEqual([['0'], false]);
    fight(armed, { richese: { leader: 'talis-balt', weapon: 'crysknife' }, emperor: { leader: 'caid', dial: 1 } });
    const betrayed = fight(battle(0, { traitors: ['caid'] }), {
      richese: { leader: 'talis-balt' },
      emperor: { leader: 'caid', dial: 4 },
    });
    for (const g of [armed, betrayed.do(R, 'call-traitor', { confirm: 'yes' })])
      expect([victor(g), g.forces('emperor', 'tanks'), factionSeen(g, null, R).strongholds]).toEqual([R, 4, []]);
  });

  test('RICH-41 ATR-21 Prescience cannot ask for the dial, but the special Karama shows it without the value', () => {
    const g = battle(5, {}, { atreides: { hand: ['karama'] } }, ADVANCED);
    expect(choices(g, 'atreides', 'element')).toEqual(['leader', 'weapon', 'defense', 'none']);
    g.pass().do('atreides', 'react', { action: 'special-karama' });
    const { battle: seen, pieces } = allow(fight(g, { richese: { leader: 'talis-balt', dial: 1 } })).view('atreides');
    expect([seen.aggressor.plan.dial, seen.aggressor.troops[0].count, pieces.noField.value]).toEqual([1, 1, null]);
  });
});
