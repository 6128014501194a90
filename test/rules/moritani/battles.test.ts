import { describe, expect, test } from 'vitest';
import { battle, dead, discards, FIELD, seal } from '../../support/battles';
import { basic, cancel, choices, factionSeen, leaderSeen, told } from '../../support/factions';

const AWAY = { forces: {} };
const DUKE = 'duke-prad-vidal';

describe('Duke Vidal', () => {
  const two = { arrakeen: 1, carthag: 1 };
  const facing = (factions, more = {}) => basic('shipment', { moritani: { forces: two }, ...factions }, more);
  const holder = (g) => leaderSeen(g.reach('battle'), null, DUKE).holder;

  test('MORI-24 battles in two strongholds gain him', () => {
    expect(holder(facing({ emperor: { forces: two } }))).toBe('moritani');
  });

  test('MORI-24 two battles in one stronghold, a battle in the desert or one under the storm do not count', () => {
    const desert = { arrakeen: 1, [FIELD]: 1 };
    expect(holder(facing({ emperor: { forces: { arrakeen: 1 } }, guild: { forces: { arrakeen: 1 } } }))).toBeNull();
    expect(holder(facing({ moritani: { forces: desert }, emperor: { forces: desert } }))).toBeNull();
    expect(holder(facing({ emperor: { forces: two } }, { storm: 10 }))).toBeNull();
  });

  test('MORI-24 nor does a battle in which Ecaz forces take part, on either side', () => {
    const ecaz = { forces: { carthag: 1 } };
    expect(holder(facing({ emperor: { forces: { arrakeen: 1 } }, ecaz }))).toBeNull();
    for (const ally of ['emperor', 'moritani'])
      expect(holder(facing({ emperor: { forces: two }, ecaz: { ...ecaz, ally } }))).toBeNull();
    expect(holder(facing({ emperor: { forces: two }, ecaz: { ally: 'emperor' } }))).toBe('moritani');
  });

  test('MORI-24 IX-41 DISC-45 the Hidden Mobile Stronghold and Jacurutu Sietch count', () => {
    const forces = { 'mobile-stronghold:hidden-mobile-stronghold': 1, 'site:jacurutu-sietch': 1 };
    const discoveries = [{ token: 'jacurutu-sietch', at: 'gara-kulon:8', found: { by: 'ixians', turn: 0 } }];
    const more = { modules: ['discoveries'], memory: { strongholdAt: 'polar-sink:0', discoveries } };
    expect(holder(facing({ moritani: { forces }, ixians: { forces } }, more))).toBe('moritani');
  });

  test('MORI-25 he is taken from a Harkonnen captor, but not from the Tanks', () => {
    const harkonnen = { forces: two };
    const edit = (state) => (state.leaders[DUKE].holder = 'harkonnen');
    const captive = facing({ harkonnen }, { rules: 'advanced', edit, memory: { captives: { [DUKE]: 'moritani' } } });
    expect([holder(captive), captive.state.memory.captives]).toEqual(['moritani', {}]);
    const killed = facing(
      { harkonnen },
      { edit: (state) => Object.assign(state.leaders[DUKE], { dead: true, deaths: 1 }) },
    );
    expect([holder(killed), dead(killed)]).toEqual([null, [DUKE]]);
  });

  test('MORI-25 unused, he leaves with the turn, and can be gained again', () => {
    const g = facing({ emperor: { forces: two } }).reach('battle');
    expect(g.view(null).pieces.dukeService).toEqual({ to: 'moritani', until: 'turn' });
    expect(leaderSeen(g.reach('storm'), null, DUKE).holder).toBeNull();
  });

  test('MORI-35 Karama leaves him where he is', () => {
    const g = facing({ emperor: { forces: two, hand: ['karama'] } }).until('emperor', 'react');
    expect(holder(cancel(g, 'emperor', 'claim-duke'))).toBeNull();
  });
});

describe('the card that the ally keeps', () => {
  const armed = { leader: 'bashar', weapon: 'crysknife', defense: 'snooper' };
  const beaten = (emperor = {}, guild = {}, plan = armed, more = {}) =>
    seal(
      battle(
        { emperor: { ally: 'moritani', hand: ['crysknife', 'snooper'], ...emperor }, guild, moritani: AWAY },
        more,
      ),
      {
        emperor: plan,
        guild: { leader: 'staban-tuek', dial: 6 },
      },
    );

  test('MORI-26 a beaten ally keeps one played card', () => {
    const g = beaten().do('emperor', 'salvage-card', { card: 'snooper' });
    expect([g.hand('emperor'), discards(g)]).toEqual([['snooper'], ['crysknife']]);
  });

  test('MORI-26 also after a loss to a traitor, but not a card that a winner must discard', () => {
    const plan = { leader: 'cheap-hero', weapon: 'crysknife' };
    const g = beaten({ hand: ['cheap-hero', 'crysknife'] }, { traitors: ['cheap-hero'] }, plan, {
      modules: ['cheap-hero-traitor'],
    });
    expect(choices(g.do('guild', 'call-traitor', { confirm: 'yes' }), 'emperor', 'card')).toEqual([
      'crysknife',
      'none',
    ]);
  });

  test('MORI-26 not after an explosion, and never Moritani itself', () => {
    const blown = beaten({ hand: ['lasgun', 'shield'] }, {}, { leader: 'bashar', weapon: 'lasgun', defense: 'shield' });
    expect(discards(blown)).toEqual(['lasgun', 'shield']);
    const own = battle({ moritani: { hand: ['snooper'], ally: 'emperor' }, guild: {}, emperor: AWAY });
    seal(own, { moritani: { leader: 'trin-kronos', defense: 'snooper' }, guild: { leader: 'staban-tuek' } });
    expect(discards(own)).toEqual(['snooper']);
  });

  test('MORI-36 Karama makes the ally discard it with the rest', () => {
    const g = beaten({}, { hand: ['karama'] }).do('emperor', 'salvage-card', { card: 'snooper' });
    expect(cancel(g, 'guild', 'ally-keeps-card').hand('emperor')).toEqual([]);
  });
});

/** Moritani loses to Duncan Idaho. */
function defeat(moritani = {}, atreides = {}, { plans = {}, others = {}, ...more } = {}) {
  const g = battle({ moritani, atreides, ...others }, { rules: 'advanced', ...more }).until('moritani', 'plan');
  return seal(g, {
    moritani: { leader: 'vando-terboli', ...plans.moritani },
    atreides: { leader: 'duncan-idaho', dial: 1, ...plans.atreides },
  });
}

describe('Assassinate Leaders', () => {
  const hawat = { traitors: ['thufir-hawat'] };
  const strike = (g, leader = 'thufir-hawat') => g.do('moritani', 'assassinate', { action: 'reveal', leader });

  test('MORI-27 MORI-28 MORI-30 MORI-EX4 the named leader dies, Moritani is paid, and draws anew in the Mentat Pause', () => {
    const g = strike(defeat(hawat));
    expect([dead(g), g.spice('moritani'), g.forces('atreides', FIELD)]).toEqual([['thufir-hawat'], 15, 4]);
    expect(g.state.phase).toBe('mentat');
    const [drawn, ...rest] = g.of('moritani').traitors;
    expect([drawn === 'thufir-hawat', rest, g.state.traitorDeck.includes('thufir-hawat')]).toEqual([false, [], false]);
    expect(told(g, 'moritani')).toMatch(/drew the Traitor card of/);
    expect(told(g, 'atreides')).not.toMatch(/drew the Traitor card of/);
    expect(g.view(null).pieces.assassinations.revealed).toEqual(['thufir-hawat']);
  });

  test('MORI-27 not in the Basic game, nor after a traitor, against a dead leader or against a Cheap Hero', () => {
    const knifed = { plans: { moritani: { weapon: 'crysknife' }, atreides: { dial: 3 } } };
    const games = [
      defeat(hawat, {}, { rules: 'basic' }),
      defeat(hawat, { traitors: ['vando-terboli'] }).do('atreides', 'call-traitor', { confirm: 'yes' }),
      defeat({ ...hawat, hand: ['crysknife'] }, {}, knifed),
      defeat(hawat, { hand: ['cheap-hero'] }, { plans: { atreides: { leader: 'cheap-hero', dial: 3 } } }),
    ];
    expect(games.map((g) => [g.state.phase, g.forces('moritani', 'tanks')])).toEqual(Array(4).fill(['mentat', 6]));
  });

  test('MORI-27 MORI-29 the card must name another leader printed for the winner', () => {
    const holding = { traitors: ['duncan-idaho', 'caid', 'cheap-hero'] };
    const more = {
      others: { emperor: AWAY },
      modules: ['cheap-hero-traitor'],
      edit: (state) => (state.leaders.caid.holder = 'atreides'),
    };
    const g = defeat(holding, {}, more).do('moritani', 'call-traitor', { confirm: 'no' });
    expect(choices(g, 'moritani')).toEqual(['pass']);
  });

  test('MORI-28 the leader dies whoever holds it', () => {
    const g = strike(
      defeat(hawat, {}, { others: { tleilaxu: { ...AWAY, gholas: ['thufir-hawat'], dead: ['blin'] } } }),
    );
    expect(leaderSeen(g, null, 'thufir-hawat')).toMatchObject({ dead: true, holder: 'tleilaxu' });
  });

  test('MORI-28 PIT-30 a leader who is already dead may be named, and pays nothing', () => {
    const g = strike(defeat(hawat, { dead: ['thufir-hawat'] }));
    expect([g.spice('moritani'), leaderSeen(g, null, 'thufir-hawat').deaths]).toEqual([10, 1]);
    expect(g.of('moritani').traitors).not.toContain('thufir-hawat');
  });

  const twice = { forces: { [FIELD]: 6, carthag: 1 } };
  const again = (g, leader) =>
    seal(g.until('moritani', 'plan'), { moritani: { leader: 'trin-kronos' }, atreides: { leader } });

  test('MORI-31 once against each faction', () => {
    const g = strike(
      defeat({ traitors: ['thufir-hawat', 'gurney-halleck'], ...twice }, twice, { plans: { atreides: { dial: 0 } } }),
    );
    expect(again(g, 'lady-jessica').state.phase).toBe('mentat');
  });

  test('MORI-31 never after an ordinary traitor call', () => {
    const g = defeat({ traitors: ['duncan-idaho', 'gurney-halleck'], ...twice }, twice, {
      plans: { atreides: { dial: 0 } },
    });
    g.do('moritani', 'call-traitor', { confirm: 'yes' });
    expect([again(g, 'lady-jessica').state.phase, factionSeen(g, null, 'moritani').tanks.normal > 0]).toEqual([
      'mentat',
      true,
    ]);
  });

  test('MORI-32 Moritani is asked with or without a fitting card, and others see no difference', () => {
    const [able, unable] = [defeat(hawat), defeat({ traitors: ['lupino-ord'] })];
    expect(unable.asked).toEqual(['moritani:assassinate']);
    expect(able.view('atreides')).toEqual(unable.view('atreides'));
    expect(able.pass().log('atreides')).toEqual(unable.pass().log('atreides'));
  });
});

describe('the special Karama', () => {
  const plans = { atreides: { weapon: 'kulon', defense: 'shield' } };
  const lost = (more = {}) =>
    defeat({ hand: ['karama'], traitors: ['thufir-hawat'] }, { hand: ['kulon', 'shield'] }, { plans, ...more });
  const order = (g, orders) => g.do('moritani', 'react', { action: 'special-karama', card: 'karama', ...orders });

  test("MORI-37 Moritani orders the winner's cards kept or discarded", () => {
    const g = order(lost(), { 'order-1': 'keep', 'order-2': 'discard' });
    expect([g.hand('atreides'), discards(g), g.of('moritani').usedSpecialKarama]).toEqual([
      ['kulon'],
      ['karama', 'shield'],
      true,
    ]);
    expect(g.asked).toEqual(['moritani:assassinate']);
  });

  test('MORI-37 a card that it leaves alone is for the winner to decide on', () => {
    const g = order(lost(), { 'order-1': 'keep' });
    expect(g.refusal('atreides', 'keep-cards', { cards: { kulon: 1 } })).toBeTruthy();
    expect(g.do('atreides', 'keep-cards', { cards: { shield: 1 } }).hand('atreides')).toEqual(['kulon']);
  });

  test('MORI-37 a card that must be discarded cannot be ordered kept', () => {
    const g = defeat(
      { hand: ['karama'] },
      { hand: ['cheap-hero', 'kulon'] },
      { plans: { atreides: { leader: 'cheap-hero', weapon: 'kulon', dial: 3 } } },
    );
    expect(JSON.stringify(g.game.prompt('moritani').fields)).not.toMatch(/cheap-hero/);
    expect(order(g, { 'order-1': 'keep' }).hand('atreides')).toEqual(['kulon']);
  });

  test("MORI-38 the Karama, the winner's cards and the assassination come in that order, before the Tech Token", () => {
    const techTokens = [
      { id: 'heighliners', owner: 'moritani', spice: 0 },
      { id: 'axlotl-tanks', owner: 'moritani', spice: 0 },
    ];
    const g = lost({ modules: ['tech-tokens'], memory: { techTokens } });
    const asked = [g.asked, g.pass().asked, g.pass().asked, g.pass().asked].flat();
    expect(asked).toEqual(['moritani:react', 'atreides:keep-cards', 'moritani:assassinate', 'atreides:take-token']);
  });
});
