import { describe, expect, test } from 'vitest';
import { discards, seal } from '../../support/battles';
import { discovering, found } from '../../support/discoveries';
import { cancel, choices } from '../../support/factions';

const inside = (token, count = 1, more = {}) => ({ forces: { [`site:${token}`]: count }, ...more });

describe('Jacurutu Sietch', () => {
  const SIETCH = 'jacurutu-sietch';
  const siege = (emperor, guild = {}, more = {}) =>
    discovering(
      'battle',
      { guild: inside(SIETCH, 9, guild), emperor: { ...inside(SIETCH, 7), ...emperor }, ...more.others },
      [found(SIETCH)],
      more,
    );
  const winning = { leader: 'staban-tuek', dial: 4 };

  test('DISC-32 WIN-14 it counts toward victory, with no income, and the other locations do not count', () => {
    const holding = (token) =>
      discovering(
        'collection',
        {
          emperor: { forces: { 'sietch-tabr': 1, 'habbanya-sietch': 1, [`site:${token}`]: 1 } },
          guild: {},
          fremen: {},
        },
        [found(token)],
        { rules: 'advanced' },
      );
    expect([holding(SIETCH).game.result.winners, holding(SIETCH).spice('emperor')]).toEqual([['emperor'], 10]);
    expect(holding('shrine').game.result).toBeNull();
  });

  test('DISC-33 DISC-EX5 the winner gets 1 spice for each undialed force of the loser', () => {
    expect(seal(siege({}), { guild: winning, emperor: { leader: 'bashar', dial: 3 } }).spice('guild')).toBe(9);
  });

  test('DISC-33 DISC-EX5 but none for forces that withdraw', () => {
    const g = siege({ hand: ['harass-and-withdraw'] }, {}, { modules: ['ecaz-cards'] });
    seal(g, { guild: winning, emperor: { leader: 'bashar', weapon: 'harass-and-withdraw', dial: 3 } });
    expect([g.spice('guild'), g.forces('emperor', 'tanks')]).toEqual([5, 3]);
  });

  test('DISC-33 a win by a traitor pays too, and an explosion does not', () => {
    const betrayed = seal(siege({}, { traitors: ['bashar'] }), {
      guild: winning,
      emperor: { leader: 'bashar', dial: 6 },
    });
    expect(betrayed.do('guild', 'call-traitor', { confirm: 'yes' }).spice('guild')).toBe(5 + 2 + 1);
    const plan = { leader: 'bashar', weapon: 'lasgun', defense: 'shield' };
    expect(seal(siege({ hand: ['lasgun', 'shield'] }), { guild: winning, emperor: plan }).spice('guild')).toBe(5);
  });

  test('DISC-34 DISC-EX6 the loser picks the reading of its dial', () => {
    const paid = (undialed) => {
      const g = siege(inside(SIETCH, { normal: 1, elite: 1 }), {}, { rules: 'advanced' });
      seal(g, { guild: { leader: 'staban-tuek', dial: 0 }, emperor: { leader: 'bashar', dial: 2, spice: 1 } });
      expect(choices(g, 'emperor', 'undialed')).toEqual(['0', '1']);
      return g.do('emperor', 'count-undialed', { undialed }).spice('guild');
    };
    expect([paid('0'), paid('1')]).toEqual([5, 6]);
  });
});

test('DISC-31 DISC-35 the Cistern pays each of two occupants, with no chance for Karama', () => {
  const g = discovering(
    'collection',
    { emperor: inside('cistern'), guild: inside('cistern'), atreides: { hand: ['karama'] } },
    [found('cistern')],
  );
  expect([g.spice('emperor'), g.spice('guild'), g.state.turn]).toEqual([12, 7, 3]);
});

describe('the Ecological Testing Station', () => {
  const STATION = 'ecological-testing-station';
  const storm = (factions, stormCard = 3) =>
    discovering('storm', factions, [found(STATION)], { storm: 5, stormCard, options: { 'storm-deck-always': true } });

  test.each([
    ['shorten', 7],
    ['keep', 8],
    ['lengthen', 9],
  ])('DISC-36 DISC-EX8 %s takes a storm of 3 from sector 5 to %i', (action, sector) => {
    expect(
      storm({ emperor: inside(STATION), guild: {} }).do('emperor', 'adjust-storm', { action }).state.storm.sector,
    ).toBe(sector);
  });

  test('DISC-36 DISC-EX8 STORM-14 it comes after the storm cards, and not at all after Weather Control', () => {
    const factions = { emperor: inside(STATION), guild: { hand: ['weather-control'] } };
    expect(storm(factions).pass('guild').asked).toEqual(['emperor:adjust-storm']);
    expect(
      storm(factions).do('guild', 'react', { action: 'weather-control', card: 'weather-control', distance: 3 }).state
        .storm.sector,
    ).toBe(8);
  });

  test('DISC-37 two changes add up, and the storm strikes only by the final distance', () => {
    const emperor = { forces: { [`site:${STATION}`]: 1, 'red-chasm': 2 } };
    const g = storm({ emperor, guild: inside(STATION) }, 3);
    g.do('guild', 'adjust-storm', { action: 'shorten' }).do('emperor', 'adjust-storm', { action: 'shorten' });
    expect([g.state.storm.sector, g.forces('emperor', 'tanks')]).toEqual([6, 0]);
  });

  test('DISC-36 the distance does not go below 0', () => {
    const g = storm({ emperor: inside(STATION), guild: inside(STATION) }, 1).do('guild', 'adjust-storm', {
      action: 'shorten',
    });
    expect(choices(g, 'emperor')).toEqual(['keep', 'lengthen']);
  });
});

describe('the Shrine', () => {
  const shrine = (phase, factions, more = {}) => discovering(phase, factions, [found('shrine')], more);

  test('DISC-38 KARAMA-22 Truthtrance cancels and buys as a Karama, and is discarded as itself', () => {
    const cancelling = shrine('mentat', { moritani: {}, guild: inside('shrine', 1, { hand: ['truthtrance'] }) });
    cancel(
      cancelling.do('moritani', 'place-terror', { action: 'place', token: 'atomics', to: 'carthag' }),
      'guild',
      'place-terror',
      'truthtrance',
    );
    expect([cancelling.view(null).pieces.terror.placed, discards(cancelling)]).toEqual([[], ['truthtrance']]);
    const buying = shrine(
      'bidding',
      { guild: inside('shrine', 1, { hand: ['truthtrance'] }), fremen: {} },
      { treacheryDeck: ['lasgun'] },
    );
    expect(buying.do('guild', 'bid', { action: 'karama', card: 'truthtrance' }).hand('guild')).toEqual(['lasgun']);
  });

  test('DISC-38 it pays for a special Karama, but only inside', () => {
    const harkonnen = { hand: ['truthtrance'] };
    const at = (place) =>
      shrine(
        'bidding',
        { harkonnen: { ...harkonnen, forces: { [place]: 1 } }, guild: { hand: ['lasgun'] } },
        { rules: 'advanced' },
      );
    expect(at('meridian:1').offered('harkonnen', 'special-karama')).toBeUndefined();
    const g = at('site:shrine').do('harkonnen', 'special-karama', { faction: 'guild', amount: 1 });
    expect([g.hand('harkonnen'), discards(g)]).toEqual([['lasgun'], ['truthtrance']]);
  });

  test('DISC-38 Karama puts a question as a Truthtrance, and is discarded as itself', () => {
    const g = shrine('bidding', { guild: inside('shrine', 1, { hand: ['karama', 'truthtrance'] }), fremen: {} });
    g.do('guild', 'truthtrance', { card: 'karama' }).passWhile(() => g.asked.includes('guild:react'));
    g.do('guild', 'question', { action: 'ask', faction: 'fremen', about: 'fact', question: 'Are you poor?' });
    g.do('fremen', 'reply', { reply: 'yes' });
    expect([g.hand('guild'), discards(g)]).toEqual([['truthtrance'], ['karama']]);
  });

  test('DISC-38 a Worthless card of the Bene Gesserit does not become a Truthtrance', () => {
    const g = shrine(
      'bidding',
      { 'bene-gesserit': inside('shrine', 1, { hand: ['kulon'] }), fremen: {} },
      { rules: 'advanced' },
    );
    expect(g.offered('bene-gesserit', 'truthtrance')).toBeUndefined();
  });
});

describe('the Orgiz Processing Station', () => {
  const ORGIZ = 'orgiz-processing-station';
  const collect = (factions, spice, more = {}) =>
    discovering('collection', factions, [found(ORGIZ, 'pasty-mesa:7')], { spice, ...more });

  test.each([
    ['basic', 3],
    ['advanced', 2],
  ])('DISC-39 DISC-EX7 in %s it takes %i from three piles in two territories', (rules, cut) => {
    const guild = { forces: { 'hagga-basin:12': 1, 'hagga-basin:13': 1, 'red-chasm': 1 } };
    const g = collect(
      { atreides: inside(ORGIZ), guild },
      { 'hagga-basin:12': 2, 'hagga-basin:13': 2, 'red-chasm': 1 },
      { rules },
    );
    expect([g.spice('atreides'), g.spice('guild')]).toEqual([10 + cut, 10 - cut]);
  });

  test('DISC-40 two occupants take in storm order while any is left, and never from their own or from stronghold income', () => {
    const factions = {
      atreides: { forces: { [`site:${ORGIZ}`]: 1, 'old-gap:10': 1 } },
      emperor: inside(ORGIZ),
      guild: { forces: { 'red-chasm': 1, arrakeen: 1 }, ally: 'atreides' },
    };
    const g = collect(factions, { 'red-chasm': 1, 'old-gap:10': 2 }, { rules: 'advanced' });
    expect(['atreides', 'emperor', 'guild'].map((id) => g.spice(id))).toEqual([10 + 2 + 1 - 1, 10 + 1, 5 + 2]);
  });

  test.each([
    [2, [13, 7]],
    [0, [12, 8]],
  ])(
    "DISC-40 DISC-41 from a pot of which Ecaz has %i it takes once, after the split, and from Ecaz's part first",
    (amount, left) => {
      const there = { forces: { 'red-chasm': 1 } };
      const g = collect(
        { guild: there, ecaz: { ...there, ally: 'guild' }, atreides: inside(ORGIZ) },
        { 'red-chasm': 4 },
      );
      g.do('ecaz', 'split-spice', { amount }).reach('storm');
      expect([g.spice('ecaz'), g.spice('guild'), g.spice('atreides')]).toEqual([...left, 11]);
    },
  );
});

test('DISC-45 the coalition shares a location with one enemy, and each member is an occupant', () => {
  const g = discovering('shipment', { ecaz: { ally: 'guild' }, guild: inside('cistern'), emperor: {} }, [
    found('cistern'),
  ]);
  g.until('ecaz', 'ship')
    .do('ecaz', 'ship', { action: 'ship', to: 'site:cistern', forces: { normal: 1 } })
    .until('emperor', 'ship');
  expect(JSON.stringify(g.game.prompt('emperor').fields)).not.toMatch(/already occupy/);
  expect([g.reach('storm').spice('ecaz'), g.spice('guild')]).toEqual([13, 8]);
});
