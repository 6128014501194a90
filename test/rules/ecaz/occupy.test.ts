import { describe, expect, test } from 'vitest';
import { advanced, basic, cancel, factionSeen, journey, move, ship, shipment } from '../../support/factions';
import { ADVANCED, techTokens } from './support';

/** The position of the worked examples. */
const allied = (phase, ecaz = {}, emperor = {}, harkonnen = {}, more = {}) =>
  basic(
    phase,
    { emperor: { forces: emperor }, harkonnen: { forces: harkonnen }, ecaz: { forces: ecaz, ally: 'emperor' } },
    { storm: 18, ...more },
  );
const both = (g, where) => [g.forces('ecaz', where), g.forces('emperor', where)];
const HMS = 'mobile-stronghold:hidden-mobile-stronghold';

describe('sharing ground', () => {
  test('ECAZ-32 ECAZ-EX1 Ecaz ships to its ally at the usual price, and both stay', () => {
    const g = ship(allied('shipment', {}, { carthag: 1 }), 'ecaz', 'carthag:11', 1);
    expect(g.spice('ecaz')).toBe(11);
    expect(both(g.reach('storm'), 'carthag')).toEqual([1, 1]);
  });

  test.each([{}, { 'strict-ally-separation': true }])(
    'ECAZ-32 ECAZ-EX2 ending a go together costs nothing: %o',
    (options) => {
      const g = allied('shipment', { carthag: 1 }, { carthag: 1 }, {}, { options }).reach('storm');
      expect([both(g, 'carthag'), both(g, 'tanks')]).toEqual([
        [1, 1],
        [0, 0],
      ]);
    },
  );

  test("ECAZ-32 the ally moves in too, but cannot move the other's forces", () => {
    const g = allied('shipment', { carthag: 2 }, { arrakeen: 1 }).until('emperor', 'move');
    g.refusal('emperor', 'move', journey('carthag:11', 'arrakeen:10', 1));
    expect(both(move(g, 'emperor', 'arrakeen:10', 'carthag:11', 1), 'carthag')).toEqual([2, 1]);
  });

  test('ECAZ-33 one member joins the other beside an enemy, and one enemy enters where the two stand', () => {
    const joined = ship(allied('shipment', {}, { carthag: 1 }, { carthag: 1 }), 'ecaz', 'carthag:11', 1);
    expect(both(joined, 'carthag')).toEqual([1, 1]);
    const g = basic('shipment', {
      harkonnen: {},
      guild: {},
      ecaz: { forces: { carthag: 1 }, ally: 'emperor' },
      emperor: { forces: { carthag: 1 } },
    });
    ship(g, 'harkonnen', 'carthag:11', 1).until('guild', 'ship');
    expect(g.refusal('guild', 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
  });

  test('ECAZ-34 ornithopters, the higher rate and the Hidden Mobile Stronghold are not lent', () => {
    const g = allied('shipment', { 'tueks-sietch': 1 }, { carthag: 1 }).until('ecaz', 'move');
    expect(g.refusal('ecaz', 'move', journey('tueks-sietch:5', 'false-wall-east:6', 1))).toMatch(/out of range/);
    const collected = allied('collection', { 'wind-pass:14': 1 }, { carthag: 1 }, {}, { spice: { 'wind-pass:14': 6 } });
    expect(collected.spice('ecaz')).toBe(14);
    const ix = basic(
      'shipment',
      { ecaz: { ally: 'ixians' }, ixians: { forces: { [HMS]: 1 } }, guild: {} },
      { memory: { strongholdAt: 'polar-sink:0' } },
    );
    expect(ix.refusal('ecaz', 'ship', shipment(HMS, 1))).toMatch(/Only Ixians/);
  });

  test('ECAZ-35 BG-34 allied Bene Gesserit go along with Ecaz, and may use Intrusion on it', () => {
    const g = advanced('shipment', {
      ecaz: { ally: 'bene-gesserit' },
      'bene-gesserit': { forces: { arrakeen: 2 } },
      guild: {},
    });
    ship(g, 'ecaz', 'arrakeen:10', 1).do('bene-gesserit', 'intrusion', { confirm: 'yes' });
    g.do('bene-gesserit', 'accompany', { to: 'arrakeen:10' }).reach('storm');
    expect(g.stacks('bene-gesserit', 'arrakeen')).toMatchObject([{ normal: 3, advisors: true }]);
    expect(g.view(null).pieces.coalition.together).toEqual([]);
  });

  test("PIT-28 an ally's advisors give Ecaz no place in a full stronghold", () => {
    const there = { forces: { carthag: 1 } };
    const sisters = { forces: { carthag: { normal: 1, advisors: true } } };
    const g = advanced('shipment', {
      ecaz: { ally: 'bene-gesserit' },
      'bene-gesserit': sisters,
      emperor: there,
      guild: there,
    });
    expect(g.until('ecaz', 'ship').refusal('ecaz', 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
  });

  test('ECAZ-36 SHIP-12 former allies stay and fight, and a stronghold with three factions admits nobody', () => {
    const there = { carthag: 1 };
    const more = { spiceDeck: ['shai-hulud', 'red-chasm'], wormTerritories: ['funeral-plain'] };
    const g = allied('blow', there, there, there, more).until('ecaz', 'nexus').do('ecaz', 'nexus', { action: 'break' });
    expect(g.until('ecaz', 'ship').refusal('ecaz', 'ship', shipment('carthag:11', 1))).toMatch(/Two other factions/);
    g.until('emperor', 'choose-battle').do('emperor', 'choose-battle', { battle: 'carthag/ecaz' });
    expect([both(g, 'carthag'), g.asked]).toEqual([
      [1, 1],
      ['emperor:plan', 'ecaz:plan'],
    ]);
  });
});

describe('spice', () => {
  const HERE = 'wind-pass:14';
  const pot = (amount) => allied('collection', { [HERE]: 2 }, { [HERE]: 2 }, {}, { spice: { [HERE]: amount } });
  const gains = (g) => [g.spice('ecaz') - 12, g.spice('emperor') - 10];

  test.each([
    [4, [2, 2], undefined],
    [5, [2, 3], undefined],
    [10, [4, 4], 2],
  ])('ECAZ-46 ECAZ-47 ECAZ-EX4 COLLECT-7 of %i spice they get %j by default', (amount, shares, left) => {
    const g = pot(amount).pass('ecaz');
    expect([gains(g), g.state.spice[HERE]]).toEqual([shares, left]);
  });

  test.each([
    ['yes', [4, 1]],
    ['no', [2, 3]],
  ])('ECAZ-47 to a proposal of 4 out of 5 the ally says %s', (confirm, shares) => {
    const g = pot(5).do('ecaz', 'split-spice', { amount: 4 }).do('emperor', 'accept-split', { confirm });
    expect(gains(g)).toEqual(shares);
    expect(g.log().join()).toContain(`Ecaz took ${shares[0]} spice`);
  });

  test('ECAZ-46 piles in two sectors make one pot, and one who alone stands with spice keeps it', () => {
    const apart = (spice) => allied('collection', { [HERE]: 1 }, { 'wind-pass:15': 3 }, {}, { spice });
    expect(gains(apart({ [HERE]: 8, 'wind-pass:15': 8 }).pass('ecaz'))).toEqual([4, 4]);
    expect(gains(apart({ 'wind-pass:15': 8 }))).toEqual([0, 6]);
  });

  test("ECAZ-48 each is paid a shared stronghold's whole income", () => {
    const held = { arrakeen: 1, 'tueks-sietch': 1 };
    expect(gains(allied('collection', held, held, {}, ADVANCED))).toEqual([3, 3]);
  });

  test('ECAZ-63 Karama denies Ecaz only the shared strongholds', () => {
    const shared = { arrakeen: 1, 'tueks-sietch': 1 };
    const g = advanced('collection', {
      ecaz: { forces: { ...shared, carthag: 1 }, ally: 'emperor' },
      emperor: { forces: shared },
      guild: { hand: ['karama'] },
    });
    expect(gains(cancel(g, 'guild', 'shared-income'))).toEqual([2, 3]);
  });
});

describe('victory', () => {
  const TWO = { arrakeen: 1, carthag: 1 };
  const THREE = { ...TWO, 'sietch-tabr': 1 };

  test('ECAZ-50 ECAZ-EX5 three co-occupied strongholds win, but three that are only held do not', () => {
    expect(allied('mentat', THREE, THREE).state.result).toMatchObject({
      winners: ['emperor', 'ecaz'],
      rule: 'ECAZ-50',
    });
    expect(allied('mentat', THREE, TWO).state.result).toBeNull();
  });

  test('ECAZ-49 a shared stronghold counts once, and not at all with an enemy in it', () => {
    expect(allied('mentat', TWO, TWO).state.result).toBeNull();
    const options = { 'contested-strongholds-count': true };
    expect(allied('mentat', THREE, THREE, { carthag: 1 }, { options }).state.result).toBeNull();
    expect(allied('mentat', THREE, { ...TWO, 'tueks-sietch': 1 }).state.result.rule).toBe('WIN-4');
  });

  test('ECAZ-50 WIN-15 the Hidden Mobile Stronghold can be one of them, and a raised target changes nothing', () => {
    const forces = { ...TWO, [HMS]: 1 };
    const more = { memory: { strongholdAt: 'polar-sink:0' }, edit: (state) => (state.targetRise = 2) };
    const g = basic('mentat', { ecaz: { forces, ally: 'ixians' }, ixians: { forces }, guild: {} }, more);
    expect(g.state.result.rule).toBe('ECAZ-50');
  });

  test('ECAZ-50 TECH-12 a set of Tech Tokens cannot be one of them', () => {
    const owners = { 'axlotl-tanks': 'ecaz', heighliners: 'ecaz', 'spice-production': 'ecaz' };
    const g = allied('mentat', TWO, TWO, {}, { modules: ['tech-tokens'], memory: techTokens(owners) });
    expect([factionSeen(g, null, 'ecaz').extraStrongholds.length, g.state.result]).toEqual([1, null]);
  });

  test('ECAZ-50 BG-35 a prediction takes the win', () => {
    const factions = { ecaz: { forces: THREE, ally: 'emperor' }, emperor: { forces: THREE }, 'bene-gesserit': {} };
    const g = basic('mentat', factions, { memory: { prediction: { faction: 'emperor', turn: 2 } } });
    expect(g.state.result.winners).toEqual(['bene-gesserit']);
  });

  test.each([
    [{ 'sietch-tabr': 1 }, 'WIN-10'],
    [{}, 'WIN-11'],
  ])('ECAZ-51 FRE-23 with Ecaz in Sietch Tabr and allied Fremen in %j, the game ends by %s', (forces, rule) => {
    const g = basic(
      'mentat',
      { ecaz: { forces: { 'sietch-tabr': 1 }, ally: 'fremen' }, fremen: { forces }, guild: {} },
      { turn: 10 },
    );
    expect(g.state.result.rule).toBe(rule);
  });
});
