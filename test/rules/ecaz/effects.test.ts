import { describe, expect, test } from 'vitest';
import { choices, factionSeen, journey, leaderSeen, ship, told } from '../../support/factions';
import { ADVANCED, DUKE, embassy, serving, token, triggered, used } from './support';

const HMS = 'mobile-stronghold:hidden-mobile-stronghold';
const forAlly = (name, ally, own = {}, more = {}) =>
  triggered(name, { moritani: {}, ecaz: { ally }, [ally]: own }, more, 'ally');

describe('the Ecaz Ambassador', () => {
  const offered = (more = {}) =>
    triggered('ecaz', { guild: {}, ecaz: {}, emperor: {} }, more).do('ecaz', 'ecaz-ambassador', { action: 'alliance' });

  test('ECAZ-16 the beneficiary takes the Duke, from whoever has him', () => {
    const g = used('ecaz', {}, {}, serving('moritani', 'turn')).do('ecaz', 'ecaz-ambassador', { action: 'duke' });
    expect(leaderSeen(g, null, DUKE).holder).toBe('ecaz');
    expect(leaderSeen(forAlly('ecaz', 'guild'), null, DUKE).holder).toBe('guild');
  });

  test('ECAZ-17 PIT-26 an accepted offer makes allies at once, and Ecaz does not gain the Duke', () => {
    const g = offered()
      .do('guild', 'ambassador-alliance', { confirm: 'yes' })
      .do('ecaz', 'lend-duke', { confirm: 'no' });
    expect([g.of('ecaz').ally, leaderSeen(g, null, DUKE).holder, g.asked]).toEqual(['guild', null, ['guild:move']]);
  });

  test('ECAZ-17 a refusal brings nothing, and the token returns', () => {
    const g = offered().do('guild', 'ambassador-alliance', { confirm: 'no' });
    expect([g.of('ecaz').ally, leaderSeen(g, null, DUKE).holder, embassy(g).inSupply]).toEqual([null, null, 6]);
  });

  test.each(['ecaz', 'guild'])('ECAZ-17 no alliance is offered if %s have an ally', (ally) => {
    const g = triggered('ecaz', { guild: {}, ecaz: {}, emperor: { ally } });
    expect([g.asked, leaderSeen(g, null, DUKE).holder]).toEqual([['guild:move'], 'ecaz']);
  });

  test('ECAZ-18 ECAZ-54 PIT-26 the new ally may be lent the Duke until the turn ends', () => {
    const g = offered()
      .do('guild', 'ambassador-alliance', { confirm: 'yes' })
      .do('ecaz', 'lend-duke', { confirm: 'yes' });
    expect(leaderSeen(g, null, DUKE).holder).toBe('guild');
    expect(leaderSeen(g.reach('storm'), null, DUKE).holder).toBeNull();
  });

  test('ECAZ-72 no alliance is offered to a faction with forces on the Ecaz homeworld', () => {
    const memory = { visitors: [{ faction: 'guild', place: 'homeworld:ecaz', normal: 1, elite: 0, advisors: false }] };
    const edit = (state) => state.factions.guild.reserves.normal--;
    const g = triggered('ecaz', { guild: {}, ecaz: {}, emperor: {} }, { modules: ['homeworlds'], memory, edit });
    expect([g.asked, leaderSeen(g, null, DUKE).holder]).toEqual([['guild:move'], 'ecaz']);
  });
});

test("ECAZ-19 the Atreides Ambassador shows the entrant's hand to the beneficiary alone", () => {
  const g = used('atreides', {}, { moritani: { hand: ['shield', 'lasgun'] } });
  expect(factionSeen(g, 'ecaz', 'moritani').knownCards).toEqual(['lasgun', 'shield']);
  expect(JSON.stringify([g.view('atreides'), g.log('atreides')])).not.toMatch(/lasgun/i);
});

test('ECAZ-20 the Bene Gesserit Ambassador copies a token of the pool, even against the faction that it pictures', () => {
  const g = triggered('bene-gesserit', { harkonnen: { traitors: ['caid'] }, ecaz: {}, emperor: {} });
  expect(choices(g, 'ecaz', 'ambassador')).toEqual(['harkonnen', 'ixian', 'richese', 'guild', 'tleilaxu'].map(token));
  g.do('ecaz', 'copy-ambassador', { ambassador: token('harkonnen') });
  expect(told(g, 'ecaz')).toContain('It was Caid.');
  expect(embassy(g, 'ecaz').pool).toContain(token('harkonnen'));
});

test('ECAZ-21 the CHOAM Ambassador pays 3 for each card discarded, which may be none', () => {
  const start = () => used('choam', { hand: ['kulon', 'baliset', 'lasgun'] });
  const g = start().do('ecaz', 'ambassador-sell', { cards: { kulon: 1, baliset: 1 } });
  expect([g.spice('ecaz'), g.hand('ecaz'), g.state.treachery.discards]).toEqual([18, ['lasgun'], ['baliset', 'kulon']]);
  expect(start().do('ecaz', 'ambassador-sell', { cards: {} }).spice('ecaz')).toBe(12);
});

describe('the Fremen Ambassador', () => {
  test('ECAZ-23 it moves a group any distance, but not out of or into the storm, nor into a full stronghold', () => {
    const full = { forces: { 'sietch-tabr': 1 } };
    const g = used(
      'fremen',
      { forces: { 'tueks-sietch': 5, arrakeen: 1 } },
      { moritani: full, atreides: full },
      { storm: 10 },
    );
    const refusal = (from, to) => g.refusal('ecaz', 'ambassador-move', journey(from, to, 1));
    expect(refusal('arrakeen:10', 'polar-sink:0')).toMatch(/storm/);
    expect(refusal('tueks-sietch:5', 'arrakeen:10')).toMatch(/storm/);
    expect(refusal('tueks-sietch:5', 'sietch-tabr:14')).toMatch(/Two other factions/);
    g.do('ecaz', 'ambassador-move', journey('tueks-sietch:5', 'habbanya-sietch:17', 3));
    expect([g.forces('ecaz', 'tueks-sietch'), g.forces('ecaz', 'habbanya-sietch')]).toEqual([2, 3]);
  });

  test('ECAZ-23 only Ixians, or forces where it points, go into the Hidden Mobile Stronghold', () => {
    const more = { memory: { strongholdAt: 'imperial-basin:9' } };
    const g = used('fremen', { forces: { arrakeen: 1, 'imperial-basin:11': 1 } }, { ixians: {} }, more);
    g.refusal('ecaz', 'ambassador-move', journey('arrakeen:10', HMS, 1));
    expect(g.do('ecaz', 'ambassador-move', journey('imperial-basin:11', HMS, 1)).forces('ecaz', HMS)).toBe(1);
    const ixian = forAlly('fremen', 'ixians', { forces: { arrakeen: 1 } }, more);
    expect(ixian.do('ixians', 'ambassador-move', journey('arrakeen:10', HMS, 1)).forces('ixians', HMS)).toBe(1);
  });

  test('ECAZ-24 it passes Atomics Aftermath, brings no spiritual advisor, and leaves the own move', () => {
    const g = used(
      'fremen',
      { forces: { arrakeen: 2 } },
      { 'bene-gesserit': {} },
      { memory: { aftermath: 'sietch-tabr' } },
    );
    g.do('ecaz', 'ambassador-move', journey('arrakeen:10', 'sietch-tabr:14', 1));
    expect([g.forces('ecaz', 'sietch-tabr'), g.asked]).toEqual([1, ['moritani:move']]);
    g.until('ecaz', 'move').do('ecaz', 'move', journey('arrakeen:10', 'carthag:11', 1));
    expect(g.forces('ecaz', 'carthag')).toBe(1);
  });

  test('ECAZ-24 advisors go as advisors', () => {
    const sisters = { forces: { arrakeen: { normal: 2, advisors: true } } };
    const factions = {
      moritani: { forces: { arrakeen: 1 } },
      ecaz: { ally: 'bene-gesserit' },
      'bene-gesserit': sisters,
    };
    const g = triggered('fremen', factions, ADVANCED, 'ally');
    g.do('bene-gesserit', 'ambassador-move', journey('arrakeen:10', 'carthag:11', 2));
    expect(g.stacks('bene-gesserit', 'carthag')).toMatchObject([{ normal: 2, advisors: true }]);
  });

  test('ECAZ-24 Baliset can stop it, and the beneficiary chooses again', () => {
    const g = used(
      'fremen',
      { forces: { arrakeen: 2 } },
      { choam: { forces: { 'sietch-tabr': 1 }, hand: ['baliset'] } },
    );
    const going = journey('arrakeen:10', 'sietch-tabr:14', 1);
    g.do('ecaz', 'ambassador-move', going);
    g.do('choam', 'react', { action: choices(g, 'choam').at(-1) });
    expect(g.refusal('ecaz', 'ambassador-move', going)).toMatch(/Baliset/);
    expect(g.forces('ecaz', 'arrakeen')).toBe(2);
  });
});

describe('ECAZ-25 the Harkonnen Ambassador', () => {
  test('shows one Traitor card at random to the beneficiary, and tells the entrant which', () => {
    const traitors = ['sanya-ecaz', 'duncan-idaho'];
    const seen = [...'abcdef'].map((seed) => {
      const g = used('harkonnen', {}, { moritani: { traitors } }, { seed });
      const [sighting] = g.view('ecaz').pieces.traitorsSeen;
      expect(g.view('moritani').pieces.traitorsSeen).toEqual([sighting]);
      expect([g.view('atreides').pieces.traitorsSeen, told(g, 'atreides').includes('It was')]).toEqual([[], false]);
      return sighting.leader;
    });
    expect(new Set(seen)).toEqual(new Set(traitors));
  });

  test('shows an unrevealed Face Dancer of the Tleilaxu', () => {
    const edit = (state) => state.factions.tleilaxu.calledTraitors.push('wykk', 'blin');
    for (const seed of 'abc') {
      const g = triggered('harkonnen', { tleilaxu: { traitors: ['wykk', 'blin', 'zoal'] }, ecaz: {} }, { edit, seed });
      expect(told(g, 'ecaz')).toContain('It was Zoal.');
    }
  });
});

test('ECAZ-26 the Ixian Ambassador swaps a card, and gives nothing to an empty hand', () => {
  const g = used('ixian', { hand: ['kulon', 'shield'] }, {}, { treacheryDeck: ['lasgun'] });
  expect(g.do('ecaz', 'ambassador-swap', { card: 'kulon' }).hand('ecaz')).toEqual(['lasgun', 'shield']);
  expect(used('ixian').hand('ecaz')).toEqual([]);
});

test('ECAZ-27 the Richese Ambassador sells the top card for 3 to the bank, with no extras, if there is room', () => {
  const factions = { emperor: {}, ecaz: { ally: 'harkonnen' }, harkonnen: {} };
  const g = triggered('richese', factions, { treacheryDeck: ['lasgun'] }, 'ally');
  expect([g.hand('harkonnen'), g.spice('harkonnen'), g.spice('emperor')]).toEqual([['lasgun'], 7, 9]);
  const full = used('richese', { hand: ['kulon', 'baliset', 'shield', 'snooper'] });
  expect([full.hand('ecaz').length, full.spice('ecaz')]).toEqual([4, 12]);
});

describe('the Guild Ambassador', () => {
  const sending = (to, normal) => ({ action: 'send', to, forces: { normal } });

  test('ECAZ-28 it sends up to 4 forces free, outside the storm, Aftermath and the Hidden Mobile Stronghold', () => {
    const memory = { aftermath: 'sietch-tabr', strongholdAt: 'imperial-basin:9' };
    const g = used('guild', {}, { ixians: { forces: { carthag: 1 } } }, { storm: 5, memory });
    g.refusal('ecaz', 'ambassador-send', sending('arrakeen:10', 5));
    const barred = ['tueks-sietch:5', 'sietch-tabr:14', HMS, 'carthag:11'];
    expect(barred.map((to) => g.refusal('ecaz', 'ambassador-send', sending(to, 1))).join()).toMatch(
      /storm.*Aftermath.*Only Ixians.*Two other/,
    );
    g.do('ecaz', 'ambassador-send', sending('arrakeen:10', 4));
    expect([g.forces('ecaz', 'arrakeen'), g.spice('ecaz')]).toEqual([4, 12]);
  });

  test('ECAZ-28 the Fremen are not held to their range', () => {
    const g = forAlly('guild', 'fremen').do('fremen', 'ambassador-send', sending('tueks-sietch:5', 2));
    expect(g.forces('fremen', 'tueks-sietch')).toBe(2);
  });

  test('ECAZ-29 BG-6 GUILD-13 they enter, but are no shipment, and the own shipment is left', () => {
    const others = { 'bene-gesserit': { forces: { arrakeen: 1 } }, guild: { hand: ['karama'] } };
    const g = used('guild', {}, others, ADVANCED).do('ecaz', 'ambassador-send', sending('arrakeen:10', 2));
    expect(g.asked).toEqual(['bene-gesserit:intrusion']);
    expect(g.pass().asked).toEqual(['moritani:move']);
    expect(ship(g, 'ecaz', 'arrakeen:10', 1).until('ecaz', 'move').forces('ecaz', 'arrakeen')).toBe(3);
  });

  test('RICH-60 Richese may send a face-down token alone, for nothing', () => {
    const g = forAlly('guild', 'richese', { spice: 5 });
    g.do('richese', 'ambassador-send', { action: 'no-field', token: '5', to: 'arrakeen:10' });
    expect([g.stacks('richese', 'arrakeen'), g.spice('richese')]).toMatchObject([[{ normal: 1, noField: true }], 5]);
    expect([g.view('richese').pieces.noField.value, g.view('ecaz').pieces.noField.value]).toEqual([5, null]);
  });

  test('RICH-60 Richese may lend Ecaz a token of at most 4 forces, at the price of one', () => {
    const g = used('guild', { ally: 'richese' }, { richese: {} });
    const borrow = (value) =>
      g
        .do('ecaz', 'ambassador-send', { action: 'no-field', to: 'polar-sink:0' })
        .do('richese', 'lend-no-field', { token: value })
        .do('ecaz', 'borrow-no-field', { confirm: 'yes' });
    expect(borrow('5').asked).toEqual(['ecaz:ambassador-send']);
    expect([borrow('3').forces('ecaz', 'polar-sink'), g.spice('ecaz')]).toEqual([3, 10]);
  });
});

describe('the Tleilaxu Ambassador', () => {
  test('ECAZ-30 it revives up to 4 forces or any one leader for free', () => {
    const start = () => used('tleilaxu', { tanks: 6, dead: { 'sanya-ecaz': 2 } });
    start().refusal('ecaz', 'ambassador-revive', { revive: 'forces', forces: { normal: 5 } });
    const g = start().do('ecaz', 'ambassador-revive', { revive: 'forces', forces: { normal: 4 } });
    expect([g.forces('ecaz', 'tanks'), g.spice('ecaz')]).toEqual([2, 12]);
    const led = start().do('ecaz', 'ambassador-revive', { revive: 'leader', leader: 'sanya-ecaz' });
    expect([leaderSeen(led, null, 'sanya-ecaz').dead, led.forces('ecaz', 'tanks')]).toEqual([false, 6]);
  });

  test('ECAZ-31 it uses no allowance and pays the Tleilaxu nothing, but only one Sardaukar returns', () => {
    const factions = {
      moritani: {},
      ecaz: { ally: 'emperor' },
      emperor: { tanks: { normal: 2, elite: 2 } },
      tleilaxu: {},
    };
    const g = triggered('tleilaxu', factions, ADVANCED, 'ally');
    const before = g.spice('tleilaxu');
    g.refusal('emperor', 'ambassador-revive', { revive: 'forces', forces: { elite: 2 } });
    g.do('emperor', 'ambassador-revive', { revive: 'forces', forces: { normal: 2, elite: 1 } });
    expect([g.of('emperor').revived, g.spice('tleilaxu')]).toMatchObject([
      { forces: 0, elite: 1, leader: false },
      before,
    ]);
  });
});
