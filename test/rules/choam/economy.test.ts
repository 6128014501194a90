import { describe, expect, test } from 'vitest';
import { leader, leadersOf, treacheryDeck } from '../../../src/rules';
import { advanced, allow, basic, cancel, choices, factionSeen, told } from '../../support/factions';
import { forces, leaderBack, quoted, reviving } from '../../support/revivals';

const CLAIM = { action: 'claim' };
const showing = (side, turned = false) => ({ memory: { inflation: { side, turned } } });
const token = (g) => g.view(null).pieces.inflation;
const SIX = {
  choam: { spice: 2 },
  fremen: { spice: 0 },
  atreides: { spice: 1 },
  'bene-gesserit': { spice: 7 },
  guild: { spice: 5 },
  emperor: { spice: 5 },
};
const allClaim = (g) => ['fremen', 'atreides', 'bene-gesserit'].reduce((each, id) => each.do(id, 'charity', CLAIM), g);

test('CHOAM-1 CHOAM starts with 2 spice, a card, a traitor, its five leaders and 20 forces in reserve', () => {
  const g = basic('setup', { choam: {}, guild: {} }).reach('storm', 1);
  expect([g.spice('choam'), g.hand('choam').length, g.of('choam').traitors.length]).toEqual([2, 1, 1]);
  expect(g.forces('choam', 'reserves')).toBe(20);
  expect(leadersOf('choam').map((id) => leader(id).strength)).toEqual([2, 3, 3, 4, 4]);
});

test('CHOAM-2 CHOAM bids with four cards and not with five', () => {
  const hand = ['stunner', 'chaumas', 'shield', 'snooper', 'lasgun'];
  const eligible = (count) => basic('bidding', { choam: { hand: hand.slice(0, count) }, guild: {} }).view(null).auction;
  expect([eligible(4).eligible, eligible(5).eligible]).toEqual([['choam', 'guild'], ['guild']]);
});

test.each([
  [[], 33, 0, 0],
  [['choam-cards'], 35, 1, 0],
  [['ix-cards'], 47, 1, 1],
  [['choam-cards', 'ix-cards'], 47, 1, 1],
])('RCARD-1 with %j the deck has %i cards', (modules, size, reprints, kullWahad) => {
  const deck = treacheryDeck({ modules });
  const count = (card) => deck.filter((each) => each === card).length;
  expect(deck).toHaveLength(size);
  expect(['karama', 'poison-tooth', 'artillery-strike', 'kull-wahad'].map(count)).toEqual([
    2,
    reprints,
    reprints,
    kullWahad,
  ]);
});

describe('charity', () => {
  test('CHOAM-3 CHOAM-4 CHOAM-EX1 CHARITY-6 BG-35 CHOAM is paid first, and then pays every claim', () => {
    const g = advanced('charity', SIX);
    expect(g.spice('choam')).toBe(14);
    expect(told(g, null)).toContain('CHOAM received 12 spice');
    allClaim(g);
    expect(Object.keys(SIX).map((id) => g.spice(id))).toEqual([9, 2, 2, 9, 5, 5]);
  });

  test('CHOAM-10 CHOAM-EX1 Double doubles the payment and each claim, and lets no more factions claim', () => {
    const g = advanced('charity', { ...SIX, guild: { spice: 2 } }, showing('double'));
    expect(g.asked).not.toContain('guild:charity');
    allClaim(g);
    expect(Object.keys(SIX).map((id) => g.spice(id))).toEqual([16, 4, 3, 11, 2, 5]);
  });

  test('CHOAM-11 PIT-25 under Cancel nobody receives anything', () => {
    const g = advanced('charity', SIX, showing('cancel'));
    expect(g.state.phase).toBe('bidding');
    expect(Object.keys(SIX).map((id) => g.spice(id))).toEqual([2, 0, 1, 7, 5, 5]);
  });

  const spent = () =>
    basic('charity', { choam: { spice: 0 }, guild: { spice: 0 }, emperor: { spice: 5 } }, { windows: 'timed' }).do(
      'choam',
      'bribe',
      { faction: 'emperor', amount: 5 },
    );

  test('CHOAM-5 the bank makes up what CHOAM lacks, and only CHOAM learns of it', () => {
    const g = spent().do('guild', 'charity', CLAIM);
    expect([g.spice('choam'), g.spice('guild')]).toEqual([0, 2]);
    expect(told(g, 'choam')).toContain('The bank made up 1 spice');
    expect(told(g, 'guild')).not.toContain('bank');
  });

  test('CHOAM-6 a poor CHOAM claims from the bank', () => {
    expect(spent().do('choam', 'charity', CLAIM).spice('choam')).toBe(2);
  });

  test('CHOAM-7 after a Karama CHOAM gets nothing and the bank pays, for that turn', () => {
    const g = basic('charity', { choam: { spice: 5 }, guild: { spice: 0, hand: ['karama'] } });
    cancel(g, 'guild', 'charity-income').do('guild', 'charity', CLAIM);
    expect([g.spice('choam'), g.spice('guild')]).toEqual([5, 2]);
    expect(g.reach('bidding', 3).spice('choam')).toBe(9);
  });

  test('CHOAM-55 TECH-6 only a real claim triggers Spice Production', () => {
    const earned = (spice, more = {}) => {
      const factions = { choam: {}, fremen: { spice: 5 }, guild: { spice } };
      return (
        basic('charity', factions, { modules: ['tech-tokens'], ...more })
          .reach('bidding', 2)
          .spice('fremen') - 5
      );
    };
    expect([earned(5), earned(0), earned(0, showing('cancel'))]).toEqual([0, 1, 0]);
  });
});

describe('Inflation', () => {
  const pause = (guild = {}, more = {}) => basic('mentat', { choam: {}, guild }, { turn: 3, ...more });

  test('CHOAM-8 CHOAM-9 CHOAM-EX2 each side governs one Charity phase, and the token is used once', () => {
    const g = pause().do('choam', 'inflation', { side: 'cancel' });
    expect([token(g), g.spice('choam')]).toEqual([{ side: 'cancel', turned: false }, 2]);
    expect(g.reach('bidding', 4).spice('choam')).toBe(2);
    expect(g.offered('guild', 'bribe')).toBeDefined();
    expect(token(g.reach('bidding', 5))).toEqual({ side: 'double', turned: true });
    expect([g.spice('choam'), g.offered('guild', 'bribe')]).toEqual([10, undefined]);
    g.passWhile(() => {
      expect(g.asked).not.toContain('choam:inflation');
      return g.state.turn < 7;
    });
    expect([token(g), g.spice('choam')]).toEqual(['removed', 14]);
    expect(g.offered('guild', 'bribe')).toBeDefined();
  });

  test('CHOAM-12 DEAL-9 Double stops a bribe inside a deal too, but not an earlier one or a pledge', () => {
    const g = basic('mentat', { choam: {}, guild: { ally: 'emperor' }, emperor: {} });
    g.do('guild', 'propose-deal', { faction: 'choam', payment: 'give', amount: 1 });
    g.do('guild', 'bribe', { faction: 'choam', amount: 2 }).do('choam', 'inflation', { side: 'double' });
    expect(g.refusal('choam', 'answer-deal', { deal: '1', reply: 'accept' })).toContain('Inflation');
    g.refusal('guild', 'propose-deal', { faction: 'choam', payment: 'give', amount: 1 });
    expect(g.reach('bidding').offered('guild', 'pledge')).toBeDefined();
    expect(told(g.reach('storm'), null)).toContain('CHOAM took in 2 spice from before their shield');
  });

  test('CHOAM-13 a Karama sends the token back until a later Mentat Pause, and cannot touch it in play', () => {
    const g = pause({ hand: ['karama', 'karama'] }).do('choam', 'inflation', { side: 'double' });
    cancel(g, 'guild', 'inflation');
    expect([token(g), g.state.turn]).toEqual(['unused', 4]);
    allow(g.until('choam', 'inflation').do('choam', 'inflation', { side: 'double' }));
    g.passWhile(() => {
      if (g.asked.includes('guild:react')) expect(choices(g, 'guild')).not.toContain('cancel:inflation');
      return g.state.turn < 7;
    });
    expect(token(g)).toBe('removed');
  });

  test('a standing order keeps the token without a question', () => {
    const g = basic('shipment', { choam: {}, guild: {} }).do('choam', 'inflation-orders', { inflation: 'mute' });
    g.passWhile(() => {
      expect(g.asked).not.toContain('choam:inflation');
      return g.state.turn < 3;
    });
    expect(token(g)).toBe('unused');
  });
});

describe('revival', () => {
  test('CHOAM-14 CHOAM-EX6 any number of forces cost 1 each, and a leader its strength', () => {
    const g = reviving({ choam: { tanks: 9, dead: leadersOf('choam') }, guild: {} });
    expect(quoted(g, 'choam', forces(7, { leader: 'none' }))).toBe(7);
    g.do('choam', 'revive', forces(7, { leader: 'none' })).do('choam', 'revive', leaderBack('lady-jalma'));
    expect([g.spice('choam'), g.forces('choam', 'tanks')]).toEqual([9, 2]);
  });

  test.each([7, 2])('CHOAM-15 CHOAM-EX6 a Karama against a revival of %i leaves the usual terms', (count) => {
    const g = reviving({ choam: { tanks: 9 }, guild: { hand: ['karama'] } }).do('choam', 'revive', forces(count));
    cancel(g, 'guild', 'bulk-revival');
    expect(g.forces('choam', 'tanks')).toBe(9);
    g.refusal('choam', 'revive', forces(4));
    expect(g.do('choam', 'revive', forces(3)).spice('choam')).toBe(14);
  });

  test('CHOAM-53 TLX-47 CHOAM pays the Tleilaxu, and half as their ally', () => {
    const g = reviving({ choam: { tanks: 9, ally: 'tleilaxu' }, tleilaxu: {}, guild: {} });
    g.until('choam', 'revive').do('choam', 'revive', forces(7));
    expect([g.spice('choam'), g.spice('tleilaxu')]).toEqual([16, 24]);
  });

  test('TLX-47 the Tleilaxu may raise the limit that a Karama has left', () => {
    const g = reviving({ choam: { tanks: 9 }, tleilaxu: {}, guild: { hand: ['karama'] } });
    cancel(g.until('choam', 'revive').do('choam', 'revive', forces(7)), 'guild', 'bulk-revival');
    g.do('tleilaxu', 'grant-terms', { 'raise-choam': 'yes' }).refusal('choam', 'revive', forces(6));
    expect(g.do('choam', 'revive', forces(5)).spice('choam')).toBe(10);
  });

  test('CHOAM-53 as the ally of the Fremen its first 3 are free', () => {
    const g = reviving({ choam: { tanks: 9, ally: 'fremen' }, fremen: {}, guild: {} });
    g.do('fremen', 'grant-revivals', { confirm: 'yes' }).do('choam', 'revive', forces(5));
    expect(g.spice('choam')).toBe(18);
  });

  test('EMP-5 the Emperor pays the usual 2 for each force of a CHOAM ally', () => {
    const g = reviving({ choam: { tanks: 9, ally: 'emperor' }, emperor: {}, guild: {} });
    g.do('emperor', 'pay-for-revivals', { amount: 3 });
    expect([g.spice('emperor'), factionSeen(g, null, 'choam').tanks.normal]).toEqual([14, 6]);
  });
});
