import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { advanced, basic, factionSeen, fight, leaderSeen, ship, told } from '../../support/factions';
import { ADVANCED, DUKE, posted, serving, used } from './support';

const duke = (g, seat = null) => leaderSeen(g, seat, DUKE);
const settle = (g) => g.passWhile(() => g.state.battle !== null);
const there = (more = {}) => ({ forces: { carthag: 4 }, ...more });

describe('in service', () => {
  test('ECAZ-54 taken by the Ambassador he stays from turn to turn, until he has fought once', () => {
    const g = used('ecaz').do('ecaz', 'ecaz-ambassador', { action: 'duke' }).reach('shipment');
    expect([g.state.turn, duke(g).holder]).toEqual([3, 'ecaz']);
    fight(ship(g, 'ecaz', 'carthag:11', 1), { ecaz: { leader: DUKE }, moritani: { leader: 'lupino-ord' } });
    expect([settle(g).state.lastBattle.outcome.decidedBy, duke(g).holder, duke(g).dead]).toEqual([
      'totals',
      null,
      false,
    ]);
    expect(g.forces('ecaz', 'carthag')).toBe(1);
  });

  test('ECAZ-54 neither a battle under another leader nor the end of an alliance takes him away', () => {
    const more = { ...serving('emperor'), spiceDeck: ['shai-hulud', 'red-chasm'], wormTerritories: ['funeral-plain'] };
    const g = basic('blow', { emperor: there({ ally: 'ecaz' }), guild: there(), ecaz: {} }, more);
    g.until('ecaz', 'nexus').do('ecaz', 'nexus', { action: 'break' });
    fight(g, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).reach('storm');
    expect(duke(g).holder).toBe('emperor');
  });

  test('ECAZ-52 killed, he is worth 6 spice and lies in the Tanks of no faction', () => {
    const g = basic('battle', { ecaz: there(), guild: there({ hand: ['crysknife'], spice: 0 }) }, serving('ecaz'));
    settle(fight(g, { ecaz: { leader: DUKE }, guild: { leader: 'guild-rep', weapon: 'crysknife' } }));
    expect([g.spice('guild'), duke(g), g.view(null).pieces.dukeService]).toMatchObject([
      6,
      { holder: null, dead: true },
      undefined,
    ]);
  });

  test.each([
    ['in the Tanks', { dead: true, deaths: 1 }],
    ['a captive', { holder: 'harkonnen' }],
    ['a ghola', { holder: 'tleilaxu', gholaOf: 'tleilaxu' }],
  ])('ECAZ-53 ECAZ-56 the Ambassador cannot take him while he is %s', (_what, status) => {
    const edit = (state) => Object.assign(state.leaders[DUKE], status);
    const g = used(
      'ecaz',
      { ally: 'atreides' },
      { harkonnen: {}, tleilaxu: { dead: ['blin'] } },
      { ...ADVANCED, edit },
    );
    expect([duke(g), g.log().at(-1)]).toMatchObject([status, 'Nothing came of it.']);
  });
});

describe('captured', () => {
  /** The Emperor loses with the Duke, who is then the only leader left to seize. */
  function seized(action, more = {}, others = {}) {
    const emperor = there({ dead: leadersOf('emperor') });
    const g = advanced(
      'battle',
      { harkonnen: there(), emperor, guild: {}, ecaz: {}, ...others },
      { ...serving('emperor'), ...more },
    );
    fight(g, { harkonnen: { leader: 'feyd-rautha', dial: 1 }, emperor: { leader: DUKE } });
    return g.do('harkonnen', 'capture', { confirm: 'yes' }).do('harkonnen', 'captive', { action });
  }

  test('ECAZ-55 ECAZ-52 HARK-21 he is seized before he is set aside, and to others seems to be set aside', () => {
    const g = seized('keep');
    expect([duke(g, 'emperor').holder, duke(g, 'ecaz').holder]).toEqual(['harkonnen', null]);
    expect(factionSeen(g, 'ecaz', 'emperor').unnamedLosses).toBe(1);
  });

  test('ECAZ-55 a captive who has fought is set aside, and does not go back', () => {
    const g = ship(seized('keep'), 'guild', 'carthag:11', 1);
    settle(fight(g, { harkonnen: { leader: DUKE }, guild: { leader: 'guild-rep' } }));
    expect([duke(g).holder, duke(g, 'harkonnen').holder]).toEqual([null, null]);
  });

  test.each([
    ['keep', 'was a captive of Harkonnen'],
    ['kill', 'had been put to death'],
  ])('ECAZ-52 after a secret "%s", an attempt to gain him brings it out', (action, fate) => {
    const g = ship(seized(action, { memory: posted('ecaz', 'sietch-tabr') }), 'guild', 'sietch-tabr:14', 1);
    g.until('ecaz', 'trigger-ambassador').do('ecaz', 'trigger-ambassador', { action: 'trigger' });
    expect(told(g, 'ecaz')).not.toContain('It came out');
    g.do('ecaz', 'ecaz-ambassador', { action: 'duke' });
    expect(told(g, null)).toContain(`It came out that Duke Prad Vidal ${fate}.`);
    expect(duke(g)).toMatchObject(action === 'keep' ? { holder: 'harkonnen' } : { dead: true });
  });

  test('ECAZ-52 Ecaz is not offered a Duke whose death is kept from it', () => {
    const g = seized('kill', {}, { ecaz: { tanks: 1 } }).until('ecaz', 'revive');
    expect(JSON.stringify(g.view('ecaz').prompt)).not.toContain(DUKE);
  });
});

describe('revival', () => {
  const dead = (deaths = 1) => ({ edit: (state) => Object.assign(state.leaders[DUKE], { dead: true, deaths }) });
  const reviving = (leader) => ({ action: 'revive', leader, then: 'more' });
  const FOUR = leadersOf('ecaz').slice(1);

  test('ECAZ-57 ECAZ-58 Ecaz revives him for 5 however often he has died, and he is set aside', () => {
    const g = basic('revival', { ecaz: {}, guild: {} }, dead(3)).do('ecaz', 'revive', reviving(DUKE));
    expect([g.spice('ecaz'), duke(g)]).toMatchObject([7, { holder: null, dead: false }]);
  });

  test("ECAZ-57 it is the turn's one leader revival, and costs 3 with the Tleilaxu's discount", () => {
    const g = basic('revival', { ecaz: { dead: FOUR, tanks: 4, ally: 'tleilaxu' }, tleilaxu: {}, guild: {} }, dead());
    g.do('tleilaxu', 'revival-terms', { discount: 'yes' }).do('ecaz', 'revive', reviving(DUKE));
    expect(g.spice('ecaz')).toBe(9);
    expect(g.refusal('ecaz', 'revive', reviving(FOUR[0]))).toMatch(/revived a leader/);
  });

  test('ECAZ-56 CARD-33 only Ecaz can play the Ghola card on him', () => {
    const hand = ['tleilaxu-ghola'];
    expect(basic('shipment', { moritani: { hand }, ecaz: {} }, dead()).offered('moritani', 'ghola')).toBeUndefined();
    const g = basic('shipment', { moritani: {}, ecaz: { hand } }, dead()).do('ecaz', 'ghola', {
      revive: 'leader',
      leader: DUKE,
    });
    expect(duke(g)).toMatchObject({ holder: null, dead: false });
  });

  test('ECAZ-56 ECAZ-54 TLX-30 TLX-32 the Tleilaxu make him a ghola for 3, even without Ecaz, and keep him until he dies', () => {
    const guild = { forces: { carthag: 1, arrakeen: 4 }, hand: ['crysknife'] };
    const tleilaxu = { forces: { carthag: 4 }, dead: ['blin'], spice: 3 };
    const g = advanced('revival', { tleilaxu, guild, moritani: {} }, dead());
    g.until('tleilaxu', 'revive').do('tleilaxu', 'revive', reviving(DUKE));
    expect(g.spice('tleilaxu')).toBe(0);
    fight(g, { tleilaxu: { leader: DUKE }, guild: { leader: 'guild-rep' } }).reach('storm');
    expect(duke(g)).toMatchObject({ holder: 'tleilaxu', gholaOf: 'tleilaxu' });
    fight(ship(g, 'guild', 'carthag:11', 1), {
      tleilaxu: { leader: DUKE },
      guild: { leader: 'guild-rep', weapon: 'crysknife' },
    });
    expect([duke(g).dead, duke(g).holder, duke(g).gholaOf]).toEqual([true, null, undefined]);
  });

  test('OPT-24 under the option he cannot be a ghola', () => {
    const more = { ...dead(), options: { 'only-ecaz-revives-vidal': true } };
    const g = advanced('revival', { tleilaxu: { dead: ['blin'] }, ecaz: {} }, more).until('tleilaxu', 'revive');
    g.refusal('tleilaxu', 'revive', reviving(DUKE));
    expect(duke(g.do('ecaz', 'revive', reviving(DUKE))).dead).toBe(false);
  });

  test('ECAZ-59 his death as the fifth opens the cycle, which stays open once he is back', () => {
    const factions = { ecaz: there({ dead: FOUR, tanks: 6, spice: 20 }), guild: there({ hand: ['crysknife'] }) };
    const early = basic('revival', factions);
    expect(early.refusal('ecaz', 'revive', reviving(FOUR[0]))).toMatch(/must wait/);
    const g = basic('battle', factions, serving('ecaz'));
    fight(g, { ecaz: { leader: DUKE }, guild: { leader: 'guild-rep', weapon: 'crysknife' } });
    g.until('ecaz', 'revive').do('ecaz', 'revive', reviving(DUKE)).reach('revival');
    expect(leaderSeen(g.do('ecaz', 'revive', reviving(FOUR[0])), null, FOUR[0]).dead).toBe(false);
  });

  test('ECAZ-59 his own deaths hold back no leader that has died twice', () => {
    const twice = Object.fromEntries(leadersOf('ecaz').map((id) => [id, 2]));
    const g = basic('revival', { ecaz: { dead: twice }, guild: {} }).do('ecaz', 'revive', reviving('sanya-ecaz'));
    expect(leaderSeen(g, null, 'sanya-ecaz').dead).toBe(false);
  });
});
