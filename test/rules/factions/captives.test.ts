import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { advanced, basic, cancel, choices, fight, leaderSeen, told, victor } from '../../support/factions';

const YES = { confirm: 'yes' };
const FEYD = { leader: 'feyd-rautha' };
const TABR = { 'sietch-tabr': 4 };
const allBut = (faction, ...living) => leadersOf(faction).filter((id) => !living.includes(id));
const held = (g, faction) =>
  Object.keys(g.state.leaders).filter((id) => g.state.leaders[id].holder === faction && !g.state.leaders[id].dead);

/** Harkonnen have just beaten Caid, the Emperor's only living leader, and have the Guild still to fight. */
function won({ harkonnen = {}, emperor = {}, guild = {}, second = 'sietch-tabr' } = {}) {
  const g = advanced('battle', {
    harkonnen: { forces: { ...TABR, [second]: 4 }, ...harkonnen },
    emperor: { forces: TABR, dead: allBut('emperor', 'caid'), ...emperor },
    guild: { forces: { [second]: 1 }, ...guild },
  });
  g.do('harkonnen', 'choose-battle', { battle: 'sietch-tabr/emperor' });
  return fight(g, { harkonnen: FEYD, emperor: { leader: 'caid' } });
}
const seized = (action, positions?) =>
  won(positions).do('harkonnen', 'capture', YES).do('harkonnen', 'captive', { action });

describe('the capture', () => {
  test('HARK-7 they decide before the draw, and may decline', () => {
    const g = won();
    expect([g.asked, told(g, 'harkonnen').includes('seized')]).toEqual([['harkonnen:capture'], false]);
    expect(held(g.do('harkonnen', 'capture', { confirm: 'no' }), 'emperor')).toEqual(['caid']);
  });

  test("HARK-7 there is none after a defeat, an ally's win, or in the Basic game", () => {
    const sides = { harkonnen: { forces: TABR }, emperor: { forces: TABR } };
    const games = [
      fight(advanced('battle', sides), { harkonnen: { leader: 'umman-kudu' }, emperor: { leader: 'caid' } }),
      fight(basic('battle', sides), { harkonnen: FEYD, emperor: { leader: 'caid' } }),
      fight(advanced('battle', { ...sides, harkonnen: { ally: 'guild' }, guild: { forces: TABR } }), {
        guild: { leader: 'staban-tuek' },
        emperor: { leader: 'caid' },
      }),
    ];
    expect(games.map((g) => g.state.phase)).toEqual(['storm', 'storm', 'storm']);
  });

  test('HARK-7 Karama stops it for this battle only', () => {
    const g = cancel(won({ emperor: { hand: ['karama'] } }).do('harkonnen', 'capture', YES), 'emperor', 'capture');
    expect(held(g, 'emperor')).toEqual(['caid']);
    expect(fight(g, { harkonnen: FEYD, guild: { leader: 'guild-rep' } }).asked).toEqual(['harkonnen:capture']);
  });

  test("HARK-7 HARK-18 it comes after the winner's losses and cards", () => {
    const g = advanced('battle', { harkonnen: { forces: TABR, hand: ['shield'] }, emperor: { forces: TABR } });
    fight(g, { harkonnen: { ...FEYD, dial: 1, defense: 'shield' }, emperor: { leader: 'caid' } });
    expect([g.forces('harkonnen', 'tanks'), g.asked]).toEqual([2, ['harkonnen:keep-cards']]);
    expect(g.pass().asked).toEqual(['harkonnen:capture']);
  });

  /** Whom Harkonnen draw, over many seeds, after the loser has fought in Arrakeen and then lost in Carthag. */
  function drawn(loser, position, elsewhere, plans, more = {}) {
    const seen = Array.from({ length: 14 }, (_, seed) => {
      const g = advanced(
        'battle',
        {
          guild: { forces: { arrakeen: 1 } },
          harkonnen: { forces: { carthag: 1 }, hand: ['chaumas'] },
          [loser]: { forces: { arrakeen: 1, carthag: 1 }, ...position },
        },
        { seed: `capture-${seed}`, ...more },
      );
      fight(g, { guild: { leader: 'guild-rep' }, [loser]: { leader: elsewhere } });
      fight(g, plans).until('harkonnen', 'captive').do('harkonnen', 'captive', { action: 'keep' });
      return held(g, 'harkonnen').find((id) => !leadersOf('harkonnen').includes(id));
    });
    return [...new Set(seen)].toSorted();
  }

  test('HARK-8 HARK-EX2 the draw includes the leader just used, but not the dead or one who fought elsewhere', () => {
    const plans = { harkonnen: FEYD, emperor: { leader: 'caid' } };
    expect(drawn('emperor', { dead: ['bashar'] }, 'hasimir-fenring', plans)).toEqual([
      'burseg',
      'caid',
      'captain-aramsham',
    ]);
  });

  test('HARK-8 PIT-4 nor the leader just killed, nor the Kwisatz Haderach', () => {
    const plans = { harkonnen: { ...FEYD, weapon: 'chaumas' }, atreides: { leader: 'thufir-hawat' } };
    const edit = (state) => void (state.memory.kwisatz = { losses: 7, dead: false, fought: null });
    expect(drawn('atreides', {}, 'gurney-halleck', plans, { edit })).toEqual([
      'dr-wellington-yueh',
      'duncan-idaho',
      'lady-jessica',
    ]);
  });

  test('HARK-8 with only a Cheap Hero to take, nothing happens', () => {
    const emperor = { forces: TABR, dead: leadersOf('emperor'), hand: ['cheap-hero'] };
    const g = fight(advanced('battle', { harkonnen: { forces: TABR }, emperor }), {
      harkonnen: FEYD,
      emperor: { leader: 'cheap-hero' },
    });
    expect([victor(g), g.state.phase]).toEqual(['harkonnen', 'storm']);
  });

  test.each([
    ['keep', /kept a leader/, 10],
    ['kill', /killed a leader/, 12],
  ])('HARK-9 HARK-EX2 all learn that they %s a leader, and only the two learn whom', (action, news, spice) => {
    const g = won().do('harkonnen', 'capture', YES);
    const [before, lines] = [g.view('guild').leaders, g.log('guild').length];
    g.do('harkonnen', 'captive', { action });
    expect(g.spice('harkonnen')).toBe(spice);
    expect(told(g, 'guild')).toMatch(news);
    expect(
      g
        .log('guild')
        .slice(lines - 1)
        .join(),
    ).not.toMatch(/Caid/);
    expect(g.view('guild').leaders).toEqual(before);
    for (const seat of ['harkonnen', 'emperor']) expect(told(g, seat)).toMatch(/seized Caid/);
  });

  test('HARK-10 a killed one lies face down in its own Tanks, and sits out the first cycle', () => {
    const g = seized('kill');
    for (const seat of ['harkonnen', 'emperor'])
      expect(leaderSeen(g, seat, 'caid')).toMatchObject({ holder: 'emperor', dead: true, deaths: 2 });
    g.until('emperor', 'revive').refusal('emperor', 'revive', { action: 'revive', leader: 'caid' });
    g.do('emperor', 'revive', { action: 'revive', leader: 'bashar' });
    expect(leaderSeen(g, 'guild', 'caid').dead).toBe(false);
  });
});

describe('a captive', () => {
  const CAID = { leader: 'caid' };
  const REP = { leader: 'guild-rep' };

  test('HARK-11 HARK-9 HARK-12 leads one battle against anyone, is seen by all in the plan, and goes home last of all', () => {
    const g = fight(seized('keep'), { harkonnen: CAID, guild: REP });
    expect([victor(g), g.asked, leaderSeen(g, 'guild', 'caid').holder]).toEqual([
      'harkonnen',
      ['harkonnen:capture'],
      'harkonnen',
    ]);
    expect(held(g.do('harkonnen', 'capture', { confirm: 'no' }), 'emperor')).toEqual(['caid']);
  });

  test('HARK-11 is tied to where it fought this turn, and serves in a later turn', () => {
    const g = seized('keep', { second: 'habbanya-sietch' });
    expect(choices(g, 'harkonnen', 'leader')).not.toContain('caid');
    fight(g, { harkonnen: { leader: 'beast-rabban' }, guild: REP });
    g.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'sietch-tabr:14', forces: { normal: 1 } });
    expect(choices(g.until('harkonnen', 'plan'), 'harkonnen', 'leader')).toContain('caid');
  });

  test('HARK-11 must be played when no other leader is free', () => {
    const g = advanced('battle', {
      harkonnen: { forces: { ...TABR, carthag: 1 }, dead: allBut('harkonnen', 'feyd-rautha') },
      emperor: { forces: TABR, dead: allBut('emperor', 'caid'), hand: ['cheap-hero'] },
      guild: { forces: { carthag: 1 } },
    }).do('harkonnen', 'choose-battle', { battle: 'sietch-tabr/emperor' });
    fight(g, { harkonnen: FEYD, emperor: { leader: 'cheap-hero' } }).until('harkonnen', 'plan');
    expect(choices(g, 'harkonnen', 'leader')).toEqual(['caid']);
  });

  test("HARK-12 if killed goes to its own faction's Tanks, and the winner is paid", () => {
    const g = fight(seized('keep', { guild: { hand: ['chaumas'] } }), {
      harkonnen: CAID,
      guild: { ...REP, weapon: 'chaumas' },
    });
    expect(leaderSeen(g, null, 'caid')).toMatchObject({ holder: 'emperor', dead: true, deaths: 1 });
    expect(g.spice('guild')).toBe(8);
  });

  test('HARK-12 goes home after a defeat, but stays after a win by treachery', () => {
    const beaten = fight(seized('keep'), { harkonnen: CAID, guild: { leader: 'staban-tuek' } });
    expect(held(beaten, 'emperor')).toEqual(['caid']);
    const g = fight(seized('keep', { harkonnen: { traitors: ['guild-rep'] } }), { harkonnen: CAID, guild: REP });
    expect(held(g.do('harkonnen', 'call-traitor', YES).reach('storm'), 'harkonnen')).toContain('caid');
  });

  test('HARK-13 betrays Harkonnen to the holder of its Traitor card', () => {
    const g = fight(seized('keep', { guild: { traitors: ['caid'] } }), { harkonnen: CAID, guild: REP });
    expect([victor(g.do('guild', 'call-traitor', YES)), g.spice('guild')]).toEqual(['guild', 8]);
  });

  test('HARK-13 HARK-15 its own faction can neither play it nor call it without the card', () => {
    const g = seized('keep', { second: 'habbanya-sietch' });
    fight(g, { harkonnen: { leader: 'beast-rabban' }, guild: REP });
    g.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'sietch-tabr:14', forces: { normal: 1 } });
    expect(choices(g.until('emperor', 'plan'), 'emperor', 'leader')).toEqual(['none']);
    expect(victor(fight(g, { harkonnen: CAID, emperor: { leader: 'none' } }))).toBe('harkonnen');
  });

  const lastLeader = { dead: allBut('harkonnen', 'feyd-rautha') };

  test("HARK-14 goes home when the last of Harkonnen's own leaders dies", () => {
    const g = seized('keep', { harkonnen: lastLeader, guild: { hand: ['chaumas'] } });
    expect(held(g, 'emperor')).toEqual([]);
    fight(g, { harkonnen: FEYD, guild: { ...REP, weapon: 'chaumas' } });
    expect(held(g, 'emperor')).toEqual(['caid']);
  });

  test.each([
    ['keep', ['caid'], 10],
    ['kill', [], 12],
  ])('HARK-14 with no leader of their own alive, to %s one', (action, living, spice) => {
    const g = advanced('battle', {
      harkonnen: { forces: TABR, dead: leadersOf('harkonnen') },
      emperor: { forces: TABR, dead: allBut('emperor', 'caid'), hand: ['cheap-hero'] },
    });
    fight(g, { harkonnen: { leader: 'none' }, emperor: { leader: 'cheap-hero' } });
    g.do('harkonnen', 'capture', YES).do('harkonnen', 'captive', { action });
    expect([held(g, 'emperor'), g.spice('harkonnen')]).toEqual([living, spice]);
  });

  test("HARK-15 does not hold up its faction's revival", () => {
    const g = seized('keep').until('emperor', 'revive').do('emperor', 'revive', { action: 'revive', leader: 'bashar' });
    expect(held(g, 'emperor')).toEqual(['bashar']);
  });

  test("HARK-15 Harkonnen cannot revive another faction's leader", () => {
    const g = seized('kill', { harkonnen: { hand: ['tleilaxu-ghola'], dead: ['umman-kudu'] } });
    expect(g.refusal('harkonnen', 'ghola', { revive: 'leader', leader: 'caid' })).toMatch(/not on offer/);
  });
});
