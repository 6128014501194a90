import { describe, expect, test } from 'vitest';
import { allow, basic, cancel, choices, move, ship, told } from '../../support/factions';
import { ambush, entered, lying, reveal, SIETCH, TABR, terror } from '../../support/moritani';

const trio = { moritani: {}, emperor: {}, atreides: {} };

describe('set-up', () => {
  const deploying = () =>
    basic('setup', { moritani: {}, fremen: {}, 'bene-gesserit': {}, ixians: {}, atreides: {} }, { rules: 'advanced' })
      .until('bene-gesserit', 'place-advisor')
      .do('bene-gesserit', 'place-advisor', { to: 'tueks-sietch:5' })
      .until('moritani', 'deploy');

  test('MORI-1 BG-13 Moritani deploys last, with 6 forces in a territory that nobody is in', () => {
    const g = deploying();
    for (const to of ['arrakeen:10', 'tueks-sietch:5', 'mobile-stronghold:hidden-mobile-stronghold'])
      expect(g.refusal('moritani', 'deploy', { to })).toMatch(/empty territory/);
    g.do('moritani', 'deploy', { to: 'carthag:11' });
    expect([g.forces('moritani', 'carthag'), g.forces('moritani', 'reserves'), g.spice('moritani')]).toEqual([
      6, 14, 12,
    ]);
  });

  test('MORI-2 all six tokens start in the supply, where others only count them', () => {
    const g = deploying();
    expect(terror(g).supply).toEqual(['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack']);
    expect(terror(g, 'fremen')).toEqual({ placed: [], supply: Array(6).fill(null), revealed: [] });
  });
});

describe('placing', () => {
  const place = (token, to) => ({ action: 'place', token, to });

  test('MORI-3 one token is placed in each Mentat Pause, for free, whatever the storm and the forces there', () => {
    const g = basic('mentat', { ...trio, emperor: { forces: { [TABR]: 2 } } }, { storm: 14 });
    g.do('moritani', 'place-terror', place('robbery', SIETCH));
    expect(terror(g).placed).toEqual([{ token: 'robbery', area: SIETCH }]);
    expect([g.spice('moritani'), g.state.turn]).toEqual([12, 3]);
  });

  test('MORI-3 a token may be moved instead, but only to a stronghold that has none', () => {
    const g = basic('mentat', trio, { memory: lying('robbery') });
    expect(g.refusal('moritani', 'place-terror', place('atomics', SIETCH))).toMatch(/has none/);
    expect(g.refusal('moritani', 'place-terror', place('atomics', 'meridian'))).toMatch(/stronghold/);
    g.do('moritani', 'place-terror', { action: 'move', token: 'robbery', to: 'carthag' });
    expect(terror(g).placed).toEqual([{ token: 'robbery', area: 'carthag' }]);
  });

  test('MORI-3 WIN-16 the placement comes before the victory check', () => {
    const g = basic('mentat', { ...trio, emperor: { forces: { arrakeen: 1, carthag: 1, [TABR]: 1 } } });
    expect([g.asked, g.game.result]).toEqual([['moritani:place-terror'], null]);
    expect(g.pass().game.result.winners).toEqual(['emperor']);
  });

  test('MORI-4 IX-41 DISC-32 Terror may go in Jacurutu Sietch, but not in the Hidden Mobile Stronghold or another location', () => {
    const found = { by: 'emperor', turn: 0 };
    const discoveries = [
      { token: 'jacurutu-sietch', at: 'meridian:1', found },
      { token: 'cistern', at: 'gara-kulon:8', found },
    ];
    const memory = { strongholdAt: 'polar-sink:0', discoveries };
    const g = basic('mentat', { ...trio, ixians: {} }, { modules: ['discoveries'], memory });
    for (const to of ['mobile-stronghold:hidden-mobile-stronghold', 'site:cistern'])
      expect(g.refusal('moritani', 'place-terror', place('atomics', to))).toMatch(/stronghold/);
    g.do('moritani', 'place-terror', place('atomics', 'site:jacurutu-sietch'));
    expect(terror(g).placed).toEqual([{ token: 'atomics', area: 'site:jacurutu-sietch' }]);
  });

  test('MORI-2 MORI-8 others cannot tell which token was placed, nor which one of a pile was moved', () => {
    const seen = (answer) => {
      const memory = {
        terror: [
          { token: 'robbery', area: SIETCH },
          { token: 'sabotage', area: 'arrakeen' },
          { token: 'atomics', area: SIETCH },
        ],
      };
      const g = basic('mentat', trio, { memory }).do('moritani', 'place-terror', { to: 'carthag', ...answer });
      return [g.view('emperor'), g.log('emperor')];
    };
    expect(seen({ action: 'place', token: 'extortion' })).toEqual(seen({ action: 'place', token: 'assassination' }));
    expect(seen({ action: 'move', token: 'robbery' })).toEqual(seen({ action: 'move', token: 'atomics' }));
  });

  test('MORI-33 Karama stops the placement for the turn, and discloses neither token nor target', () => {
    const g = basic('mentat', { ...trio, emperor: { hand: ['karama'] } });
    g.do('moritani', 'place-terror', place('robbery', 'carthag'));
    expect(g.game.prompt('emperor').title).not.toMatch(/carthag|robbery/i);
    cancel(g, 'emperor', 'place-terror');
    expect([terror(g).placed, g.state.turn]).toEqual([[], 3]);
    expect(told(g, 'emperor')).not.toMatch(/Carthag|Robbery/);
  });

  test('MORI-8 the storm, a worm and an explosion leave Terror where it is', () => {
    const memory = {
      terror: [
        { token: 'robbery', area: 'old-gap' },
        { token: 'atomics', area: SIETCH },
      ],
    };
    const factions = {
      emperor: { forces: { [TABR]: 1 }, hand: ['lasgun', 'shield'] },
      guild: { forces: { [TABR]: 1 } },
      moritani: {},
    };
    const g = basic('storm', factions, {
      memory,
      storm: 8,
      wormTerritories: ['old-gap'],
      spiceDeck: ['shai-hulud', 'red-chasm'],
    });
    g.until('emperor', 'plan').do('emperor', 'plan', { leader: 'caid', weapon: 'lasgun', defense: 'shield', dial: 0 });
    g.reach('mentat');
    expect(told(g, null)).toMatch(/Shai-Hulud appeared in Old Gap[^]*A Lasgun met a Shield/);
    expect(terror(g).placed).toHaveLength(2);
  });
});

describe('springing', () => {
  test('MORI-5 a token may be left hidden, and others see the same whichever it is', () => {
    const seen = (token) => {
      const g = entered(token, {}, { windows: 'quick' });
      const asked = g.view('emperor');
      g.do('moritani', 'terror', { action: 'pass' });
      expect(terror(g).placed).toEqual([{ token, area: SIETCH }]);
      return [asked, g.view('emperor'), g.log('emperor')];
    };
    for (const token of ['assassination', 'extortion', 'robbery', 'sabotage', 'sneak-attack'])
      expect(seen(token)).toEqual(seen('atomics'));
  });

  test('MORI-5 neither Moritani nor its ally sets Terror off', () => {
    const g = entered('atomics', { emperor: { ally: 'moritani', forces: { arrakeen: 1 } } });
    expect(g.asked).toEqual(['emperor:move']);
    const own = ship(ambush('atomics'), 'moritani', TABR, 1);
    expect(own.asked).toEqual(['moritani:move']);
  });

  test('MORI-6 a revealed token is public and leaves the game, even with nothing to act on', () => {
    const g = reveal(entered('sabotage'), 'sabotage');
    expect(terror(g, null)).toEqual({ placed: [], supply: Array(5).fill(null), revealed: ['sabotage'] });
    expect(g.log()).toContain('Emperor had no card to lose.');
  });

  test('MORI-7 of several tokens Moritani reveals any, in its own order, and may stop', () => {
    const g = entered(['atomics', 'assassination', 'extortion']);
    reveal(reveal(g, 'extortion'), 'assassination').do('moritani', 'terror', { action: 'pass' });
    expect(terror(g)).toMatchObject({ revealed: ['extortion', 'assassination'], placed: [{ token: 'atomics' }] });
    expect(g.asked).toEqual(['emperor:move']);
  });

  test('MORI-7 ECAZ-7 once the entrant is its ally, the other tokens stay hidden', () => {
    const g = entered(['atomics', 'extortion']).do('moritani', 'terror', { action: 'offer', token: 'extortion' });
    g.do('emperor', 'terror-alliance', { confirm: 'yes' });
    expect([g.asked, terror(g).placed]).toEqual([['emperor:move'], [{ token: 'atomics', area: SIETCH }]]);
  });
});

describe('Enemy of My Enemy', () => {
  const offer = (g, token = 'atomics') => g.do('moritani', 'terror', { action: 'offer', token });

  test('MORI-20 MORI-21 ALLY-13 acceptance ends both former alliances, and the token returns unseen', () => {
    const g = offer(entered('atomics', { emperor: { ally: 'atreides' }, moritani: { ally: 'fremen' }, fremen: {} }));
    g.do('emperor', 'terror-alliance', { confirm: 'yes' });
    expect(['emperor', 'moritani', 'atreides', 'fremen'].map((id) => g.of(id).ally)).toEqual([
      'moritani',
      'emperor',
      null,
      null,
    ]);
    expect(terror(g, 'emperor')).toEqual({ placed: [], supply: Array(6).fill(null), revealed: [] });
    expect(told(g, 'emperor')).not.toMatch(/Atomics/);
  });

  test('MORI-20 no alliance is offered to Ecaz', () => {
    const g = ship(basic('shipment', { ecaz: {}, ...trio }, { memory: lying('atomics') }), 'ecaz', TABR, 1);
    expect(choices(g, 'moritani')).toEqual(['reveal', 'pass']);
  });

  test('ALLY-13 nor in a game of two', () => {
    const g = ship(basic('shipment', { emperor: {}, moritani: {} }, { memory: lying('atomics') }), 'emperor', TABR, 1);
    expect(choices(g, 'moritani')).toEqual(['reveal', 'pass']);
  });

  test('MORI-22 a refusal reveals the token', () => {
    const g = offer(entered('atomics')).do('emperor', 'terror-alliance', { confirm: 'no' });
    expect([g.forces('emperor', 'tanks'), g.of('emperor').ally]).toEqual([3, null]);
  });

  test('MORI-23 ALLY-9 the new allies stand together in peace this turn, and the go continues', () => {
    const g = offer(entered('atomics', { moritani: { forces: { [TABR]: 2 } } }));
    g.do('emperor', 'terror-alliance', { confirm: 'yes' });
    expect(g.asked).toEqual(['emperor:move']);
    g.reach('mentat');
    expect([g.forces('emperor', SIETCH), g.forces('moritani', SIETCH), g.state.lastBattle]).toEqual([3, 2, null]);
  });

  test('MORI-23 ALLY-7 a shipment to a former ally need not be left, though the new ally is there too', () => {
    const g = entered(
      'robbery',
      {
        emperor: { ally: 'bene-gesserit' },
        'bene-gesserit': { forces: { [TABR]: { normal: 1, advisors: true } } },
        moritani: { forces: { [TABR]: 1 } },
      },
      { rules: 'advanced' },
    ).until('moritani', 'terror');
    offer(g, 'robbery').do('emperor', 'terror-alliance', { confirm: 'yes' }).reach('mentat');
    expect(g.forces('emperor', SIETCH)).toBe(3);
  });

  test('MORI-34 Karama stops the offer; the token may still be revealed, and the next entry brings a new chance', () => {
    const g = offer(entered('extortion', { atreides: { hand: ['karama'] } }), 'extortion');
    cancel(g, 'atreides', 'enemy-of-my-enemy');
    expect([g.of('emperor').ally, choices(g, 'moritani')]).toEqual([null, ['reveal', 'pass']]);
    ship(g.pass(), 'atreides', TABR, 1);
    expect(choices(g, 'moritani')).toContain('offer');
  });

  test('ECAZ-72 an alliance can be made while Sandtrout waits', () => {
    const g = basic(
      'blow',
      { emperor: {}, moritani: {}, atreides: {} },
      { modules: ['sandtrout'], spiceDeck: ['sandtrout', 'red-chasm'], memory: lying('atomics') },
    );
    offer(ship(g, 'emperor', TABR, 1)).do('emperor', 'terror-alliance', { confirm: 'yes' });
    expect([g.view(null).pieces.sandtroutWaiting, g.of('emperor').ally]).toEqual([true, 'moritani']);
  });
});

describe('entries', () => {
  test('ECAZ-4 a shipment and a later move are two entries, though forces were there already', () => {
    const g = entered('atomics', { emperor: { forces: { [TABR]: 1, 'plastic-basin:14': 2 } } }).pass('moritani');
    move(g, 'emperor', 'plastic-basin:14', TABR, 2);
    expect(g.asked).toEqual(['moritani:terror']);
  });

  test('ECAZ-4 a move gathered from two sectors is one entry', () => {
    const g = ambush('atomics', { emperor: { forces: { 'plastic-basin:13': 1, 'plastic-basin:14': 1 } } });
    const forces = { 'plastic-basin:13/normal': 1, 'plastic-basin:14/normal': 1 };
    g.until('emperor', 'move').do('emperor', 'move', { action: 'move', from: 'plastic-basin', to: TABR, forces });
    expect(g.asked).toEqual(['moritani:terror']);
    expect(g.pass().asked).toEqual(['moritani:ship']);
  });

  test('ECAZ-4 a worm ride is an entry', () => {
    const g = basic(
      'blow',
      { fremen: { forces: { 'old-gap:10': 2 } }, ...trio },
      { memory: lying('atomics'), wormTerritories: ['old-gap'], spiceDeck: ['shai-hulud', 'red-chasm'] },
    );
    g.until('fremen', 'ride').do('fremen', 'ride', { action: 'ride', to: TABR, forces: { 'old-gap:10/normal': 2 } });
    expect(g.asked).toEqual(['moritani:terror']);
  });

  test('ECAZ-5 passing through, changing sector and standing where a token is placed are not entries', () => {
    const memory = lying('atomics', 'imperial-basin');
    const through = basic('shipment', { emperor: { forces: { arrakeen: 2 } }, moritani: {} }, { memory });
    expect(move(through, 'emperor', 'arrakeen:10', 'carthag:11', 2).asked).toEqual(['moritani:ship']);
    const within = basic('shipment', { emperor: { forces: { 'imperial-basin:9': 2 } }, moritani: {} }, { memory });
    expect(move(within, 'emperor', 'imperial-basin:9', 'imperial-basin:10', 2).asked).toEqual(['moritani:ship']);
    const under = basic('mentat', { ...trio, emperor: { forces: { [TABR]: 1 } } });
    under.do('moritani', 'place-terror', { action: 'place', token: 'atomics', to: SIETCH });
    expect(under.state.phase).toBe('storm');
  });

  test('ECAZ-5 a shipment that is stopped is not an entry', () => {
    const g = ambush('atomics', { guild: { hand: ['karama'] } }, { rules: 'advanced' });
    g.until('guild', 'go-timing').do('guild', 'go-timing', { action: 'wait' });
    ship(g, 'emperor', TABR, 3).do('guild', 'react', { action: 'special-karama', card: 'karama' });
    expect(g.asked).not.toContain('moritani:terror');
    expect(g.forces('emperor', SIETCH)).toBe(0);
  });

  test('ECAZ-6 GUILD-14 MOVE-11 BG-34 Intrusion comes first, then the advisor with its own entry, then Terror on the shipper', () => {
    const g = entered(
      ['extortion', 'assassination'],
      { 'bene-gesserit': { forces: { [TABR]: 2 } } },
      { rules: 'advanced' },
    );
    g.do('bene-gesserit', 'intrusion', { confirm: 'yes' }).do('bene-gesserit', 'accompany', { to: TABR });
    expect(g.game.prompt('moritani').title).toMatch(/bene-gesserit/);
    reveal(g, 'extortion').pass('moritani');
    expect(g.game.prompt('moritani').title).toMatch(/emperor/);
    expect(g.refusal('moritani', 'terror', { action: 'reveal', token: 'extortion' })).toBeTruthy();
    expect(g.spice('emperor')).toBe(7);
  });

  const both = (factions, token) =>
    ship(basic('shipment', factions, { memory: { ...lying(token), ambassadors: AMBASSADOR } }), 'atreides', TABR, 3);
  const AMBASSADOR = {
    batch: ['emperor-ambassador', 'guild-ambassador', 'choam-ambassador', 'ixian-ambassador', 'fremen-ambassador'],
    placed: { [SIETCH]: 'emperor-ambassador' },
    used: [],
    removed: [],
  };

  test('ECAZ-6 MORI-4 an Ambassador and Terror in one stronghold act in the storm order of their owners', () => {
    const ecazFirst = both({ atreides: {}, ecaz: {}, moritani: {} }, 'extortion');
    expect([ecazFirst.game.waiting, ecazFirst.pass().game.waiting]).toEqual([['ecaz'], ['moritani']]);
    const moritaniFirst = both({ atreides: {}, moritani: {}, ecaz: {} }, 'extortion');
    expect([moritaniFirst.game.waiting, moritaniFirst.pass().game.waiting]).toEqual([['moritani'], ['ecaz']]);
  });

  test('ECAZ-7 an alliance made by the first token does not cancel the second', () => {
    const g = both({ atreides: {}, moritani: { ally: 'ecaz' }, ecaz: {} }, 'extortion');
    g.do('moritani', 'terror', { action: 'offer', token: 'extortion' }).do('atreides', 'terror-alliance', {
      confirm: 'yes',
    });
    expect(g.game.waiting).toEqual(['ecaz']);
  });

  test("ECAZ-7 Ecaz's ally sets off no Ambassador, though Terror then takes it out of that alliance", () => {
    const g = both({ atreides: { ally: 'ecaz' }, moritani: {}, ecaz: {} }, 'extortion');
    g.do('moritani', 'terror', { action: 'offer', token: 'extortion' }).do('atreides', 'terror-alliance', {
      confirm: 'yes',
    });
    expect(g.asked).toEqual(['atreides:move']);
  });

  test('ECAZ-7 ECAZ-15 Atomics sends the Ambassador home before it can act, and the shipment is not refunded', () => {
    const g = allow(reveal(both({ atreides: {}, moritani: {}, ecaz: {} }, 'atomics'), 'atomics'));
    expect([g.asked, g.view(null).pieces.ambassadors.placed, g.spice('atreides')]).toEqual([['moritani:ship'], {}, 7]);
  });

  test('MORI-19 ECAZ-7 a Sneak Attack sets off the Ambassador before the first entry does', () => {
    const g = reveal(both({ atreides: {}, moritani: {}, ecaz: {} }, 'sneak-attack'), 'sneak-attack');
    g.do('moritani', 'sneak-attack', { action: 'send', to: TABR, forces: { normal: 2 } });
    expect(g.game.prompt('ecaz').title).toMatch(/moritani/);
    expect(g.pass().game.prompt('ecaz').title).toMatch(/atreides/);
  });
});
