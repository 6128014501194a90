import { describe, expect, test } from 'vitest';
import { areaOf, DISCOVERIES, DISCOVERY_CARDS, spiceDeck } from '../../../src/rules';
import { discovering, found, hidden, onBoard } from '../../support/discoveries';
import { allow, cancel, told } from '../../support/factions';

const HAGGA = 'discovery-hagga-basin';
const duo = { emperor: {}, guild: {} };
const blow = (cards, factions = duo, more = {}, tokens = []) =>
  discovering('blow', factions, tokens, { spiceDeck: cards, ...more });

test('DISC-1 seven cards join the Spice deck, and no token starts in sight', () => {
  expect(spiceDeck({ modules: ['discoveries'] })).toHaveLength(spiceDeck({}).length + 7);
  const g = discovering('setup', { fremen: {}, guild: {} });
  expect([g.view('fremen').decks.spice, onBoard(g, 'fremen')]).toEqual([28, []]);
});

describe('a Discovery blow', () => {
  test.each([
    ['hagga-basin:13', 'gara-kulon:8', 'hiereg'],
    ['rock-outcroppings:14', 'meridian:1', 'hiereg'],
    ['sihaya-ridge:9', 'cielago-east:3', 'hiereg'],
    ['wind-pass-north:17', 'plastic-basin:13', 'smuggler'],
    ['funeral-plain:15', 'pasty-mesa:7', 'smuggler'],
    ['old-gap:10', 'false-wall-west:17', 'smuggler'],
  ])('DISC-5 DISC-6 puts 6 spice in %s and a token in %s', (place, at, type) => {
    const g = blow([`discovery-${areaOf(place)}`]);
    expect([g.state.spice, onBoard(g)]).toEqual([{ [place]: 6 }, [{ token: null, type, at, revealed: false }]]);
    expect(DISCOVERIES[g.state.memory.discoveries[0].token].type).toBe(type);
  });

  test('DISC-2 it works on turn 1, and is where the next worm appears', () => {
    const g = blow([HAGGA, 'shai-hulud', 'red-chasm'], duo, { turn: 1 });
    expect(g.state.spice).toEqual({ 'hagga-basin:13': 6 });
    expect(told(g.reach('charity', 2), null)).toMatch(/Shai-Hulud appeared in Hagga Basin/);
  });

  const crowd = {
    fremen: { forces: { 'hagga-basin:13': 3 }, ally: 'emperor' },
    emperor: { forces: { 'hagga-basin:12': 2, 'gara-kulon:8': 1 } },
    guild: {},
  };

  test('DISC-3 DISC-16 DISC-EX1 all forces and spice there are lost, with no Nexus, and only the Fremen see the token', () => {
    const g = blow([HAGGA], crowd, { spice: { 'hagga-basin:13': 4 } });
    expect([g.forces('fremen', 'tanks'), g.forces('emperor', 'tanks'), g.state.spice]).toEqual([
      3,
      2,
      { 'hagga-basin:13': 6 },
    ]);
    expect(told(g, null)).not.toMatch(/Nexus/);
    expect(['fremen', 'emperor', 'guild'].map((seat) => onBoard(g, seat)[0].token !== null)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('DISC-5 DISC-6 DISC-EX1 the storm stops the spice, but neither the deaths nor the token', () => {
    const g = blow([HAGGA], crowd, { spice: { 'hagga-basin:13': 4 }, storm: 13 });
    expect([g.forces('fremen', 'tanks'), g.state.spice]).toEqual([3, {}]);
    const covered = blow([HAGGA], crowd, { storm: 8 });
    expect([onBoard(covered).length, covered.forces('emperor', 'gara-kulon')]).toEqual([1, 1]);
  });

  test('DISC-4 forces in the Hidden Mobile Stronghold are safe', () => {
    const ixians = { forces: { 'mobile-stronghold:hidden-mobile-stronghold': 2, 'hagga-basin:13': 1 } };
    expect(
      blow([HAGGA], { ixians, guild: {} }, { memory: { strongholdAt: 'hagga-basin:13' } }).forces('ixians', 'tanks'),
    ).toBe(1);
  });

  test('DISC-5 Sandtrout and the Harvester double it', () => {
    const trout = blow(['sandtrout', 'shai-hulud', HAGGA], duo, { modules: ['sandtrout'] });
    const harvested = blow([HAGGA], { ...duo, emperor: { hand: ['harvester'] } }, { modules: ['ix-cards'] });
    harvested.do('emperor', 'react', { action: 'harvester', card: 'harvester' });
    expect([trout, harvested].map((g) => g.state.spice['hagga-basin:13'])).toEqual([12, 12]);
  });

  test('DISC-7 no token comes where one lies, or from an empty supply, but one follows a token that has left', () => {
    const { tokenAt } = DISCOVERY_CARDS[HAGGA];
    const all = ['jacurutu-sietch', 'cistern', 'ecological-testing-station', 'shrine'].map((token, at) =>
      hidden(token, `pasty-mesa:${5 + at}`),
    );
    for (const tokens of [[hidden('shrine', tokenAt)], [found('shrine', tokenAt)], all]) {
      const g = blow([HAGGA], duo, {}, tokens);
      expect([onBoard(g).length, g.state.spice]).toEqual([tokens.length, { 'hagga-basin:13': 6 }]);
    }
    expect(
      onBoard(blow(['discovery-old-gap'], duo, {}, [{ ...found('spice-stash', 'false-wall-west:17'), spent: true }])),
    ).toHaveLength(1);
  });

  test('DISC-42 the Atreides see the card, and no token', () => {
    const g = discovering('shipment', { atreides: {}, guild: {} }, [], { spiceDeck: [HAGGA] });
    expect([g.view('atreides').nextSpiceCard, g.view('guild').nextSpiceCard]).toEqual([HAGGA, null]);
    expect(g.log('atreides')).toContain('Atreides saw that the next Spice card is Hagga Basin (Discovery).');
  });
});

describe('the Great Maker', () => {
  const trio = { fremen: {}, emperor: {}, guild: {} };
  const comes = (factions = trio, more = {}, cards = ['great-maker', 'red-chasm'], tokens = []) =>
    blow(cards, factions, { wormTerritories: ['old-gap'], ...more }, tokens);
  const vote = (g, ayes) => {
    for (const [at, seat] of [...g.state.order].entries())
      g.do(seat, 'nexus-vote', { confirm: at < ayes ? 'yes' : 'no' });
    return g;
  };
  const ride = (to, normal) => ({ action: 'ride', to, forces: { normal } });

  test('DISC-8 OPT-3 it devours like Shai-Hulud, counts as a worm, and drawing goes on', () => {
    const there = { forces: { 'old-gap:10': 2 } };
    const g = comes({ fremen: there, emperor: there, guild: {} }, { spice: { 'old-gap:10': 3 } });
    expect([g.forces('fremen', 'old-gap'), g.forces('emperor', 'tanks'), g.state.wormsSeen]).toEqual([2, 2, 1]);
    expect([g.state.spice, g.view(null).pieces.greatMaker]).toEqual([{ 'red-chasm:7': 8 }, { territory: 'old-gap' }]);
  });

  test('DISC-9 BLOW-10 IXCARD-24 on turn 1, or against Sandtrout, there is no vote and no ride', () => {
    const first = comes(trio, { turn: 1 });
    expect([first.state.phase === 'blow', first.state.spiceDeck.cards.includes('great-maker')]).toEqual([false, true]);
    const cancelled = comes(trio, { modules: ['sandtrout'] }, ['sandtrout', 'great-maker', 'red-chasm']);
    expect([cancelled.state.phase === 'blow', cancelled.state.spice]).toEqual([false, { 'red-chasm:7': 16 }]);
    expect(cancelled.log()).toContain('Sandtrout cancelled the Great Maker, and was discarded.');
  });

  const six = { ...trio, atreides: { forces: { carthag: 1 } }, harkonnen: {}, 'bene-gesserit': {} };

  test('DISC-10 DISC-12 DISC-EX2 a tied vote brings no Nexus, and the Fremen ride from reserves for free', () => {
    const g = vote(comes(six), 3).do('fremen', 'ride-great-maker', ride('carthag:11', 5));
    expect(told(g, null)).not.toMatch(/A Nexus opened/);
    expect([g.forces('fremen', 'carthag'), g.spice('fremen')]).toEqual([5, 3]);
  });

  test('DISC-10 DISC-EX2 with more than half in favour the Nexus comes before the ride', () => {
    const g = vote(comes(six), 4);
    expect(g.asked).toContain('fremen:nexus');
    expect(g.pass().asked).toEqual(['fremen:ride-great-maker']);
  });

  test('ALLY-13 two factions do not vote', () => {
    expect(comes({ fremen: {}, guild: {} }).asked).toEqual(['fremen:ride-great-maker']);
  });

  test('DISC-11 DISC-14 beside an ordinary worm there is a Nexus without a vote, and the worms leave in order', () => {
    const factions = { ...trio, fremen: { forces: { 'old-gap:10': 2 } } };
    const rides = (cards) => {
      const g = comes(factions, {}, [...cards, 'red-chasm']);
      expect(g.asked).toContain('fremen:nexus');
      return [g.pass().asked, g.pass().asked].flat();
    };
    expect(rides(['great-maker', 'shai-hulud'])).toEqual(['fremen:ride-great-maker', 'fremen:ride']);
    expect(rides(['shai-hulud', 'great-maker'])).toEqual(['fremen:ride', 'fremen:ride-great-maker']);
  });

  test('DISC-13 the ride does not end in the storm, the Hidden Mobile Stronghold, a full stronghold or with an ally', () => {
    const factions = {
      fremen: { ally: 'ixians' },
      ixians: { forces: { arrakeen: 1 } },
      emperor: { forces: { carthag: 1 } },
      guild: { forces: { carthag: 1 } },
    };
    const g = vote(comes(factions, { memory: { strongholdAt: 'polar-sink:0' } }), 0);
    for (const to of ['cielago-west:18', 'mobile-stronghold:hidden-mobile-stronghold', 'carthag:11', 'arrakeen:10'])
      expect(g.refusal('fremen', 'ride-great-maker', ride(to, 1))).toBeTruthy();
  });

  test('DISC-13 MORI-11 it may enter the Aftermath, and sets off Terror but brings no advisor', () => {
    const memory = { aftermath: 'carthag', terror: [{ token: 'robbery', area: 'carthag' }] };
    const g = vote(comes({ fremen: {}, moritani: {}, 'bene-gesserit': {} }, { memory }), 0);
    expect(g.do('fremen', 'ride-great-maker', ride('carthag:11', 2)).asked).toEqual(['moritani:terror']);
  });

  test('DISC-14 forces where it appears cannot ride it, and Fedaykin in reserves can', () => {
    const g = vote(comes({ ...trio, fremen: { forces: { 'old-gap:10': 2 } } }, { rules: 'advanced' }), 0);
    expect(
      g.refusal('fremen', 'ride-great-maker', { action: 'ride', to: 'carthag:11', forces: { 'old-gap:10/normal': 1 } }),
    ).toBeTruthy();
    g.do('fremen', 'ride-great-maker', { action: 'ride', to: 'carthag:11', forces: { elite: 3 } });
    expect([g.stacks('fremen', 'carthag')[0].elite, g.asked.includes('fremen:ride')]).toEqual([3, false]);
  });

  test.each([[['shai-hulud', 'great-maker']], [['great-maker', 'shai-hulud']]])(
    'DISC-14 FRE-24 the second of %s may be sent elsewhere',
    (cards) => {
      const g = comes({ ...trio, emperor: { forces: { 'south-mesa:5': 2 } } }, { rules: 'advanced' }, [
        ...cards,
        'red-chasm',
      ]);
      expect(g.do('fremen', 'send-worm', { action: 'send', to: 'south-mesa' }).forces('emperor', 'tanks')).toBe(2);
      expect(g.until('fremen', 'ride-great-maker').state.turn).toBe(2);
    },
  );

  test('DISC-15 Karama cancels the safety of the Fremen, but has no chance against the ride', () => {
    const g = comes({ ...trio, fremen: { forces: { 'old-gap:10': 2 } }, emperor: { hand: ['karama', 'karama'] } });
    vote(allow(cancel(g, 'emperor', 'worm-safety')), 0).do('fremen', 'ride-great-maker', ride('carthag:11', 1));
    expect([g.forces('fremen', 'tanks'), g.forces('fremen', 'carthag')]).toEqual([2, 1]);
  });

  test('DISC-44 PIT-36 rides may end in a revealed location, and no prompt hints at a hidden one', () => {
    const factions = { ...trio, fremen: { forces: { 'old-gap:10': 2 } } };
    const g = comes(
      factions,
      {},
      ['great-maker', 'shai-hulud', 'red-chasm'],
      [found('shrine'), hidden('cistern', 'gara-kulon:8')],
    ).pass();
    expect(JSON.stringify(g.game.prompt('fremen'))).not.toMatch(/cistern/i);
    g.do('fremen', 'ride-great-maker', ride('site:shrine', 1));
    expect(JSON.stringify(g.game.prompt('fremen'))).not.toMatch(/cistern/i);
    g.do('fremen', 'ride', { action: 'ride', to: 'site:shrine', forces: { 'old-gap:10/normal': 2 } });
    expect(g.forces('fremen', 'site:shrine')).toBe(3);
  });
});
