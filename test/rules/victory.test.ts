import { describe, expect, test } from 'vitest';
import { shipment, shipping } from '../support/goes';
import { play } from '../support/play';

const [ARRAKEEN, CARTHAG, TABR, HABBANYA, TUEKS, WALL] = [
  ...['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'],
  'shield-wall:8',
];

/** One fighter in each of these. */
function holding(...places) {
  return { forces: Object.fromEntries(places.map((place) => [place, 1])) };
}

function pause(factions, more = {}) {
  return play({ phase: 'mentat', factions, ...more });
}

/** Null while the game goes on. */
function winners(game) {
  return game.view(null).result?.winners.toSorted() ?? null;
}

function predicting(faction, turn) {
  return { edit: (state) => void (state.memory.prediction = { faction, turn }) };
}

const bystanders = { harkonnen: {}, atreides: {} };
const three = holding(ARRAKEEN, CARTHAG, TABR);

describe('the Mentat Pause', () => {
  test('WIN-1 victory is checked only in the Mentat Pause, and in turn 1 too', () => {
    const game = shipping({ emperor: holding(ARRAKEEN, CARTHAG), ...bystanders }, { turn: 1 });
    game.do('emperor', 'ship', shipment('sietch-tabr:14', 1)).until('atreides', 'ship');
    expect(winners(game)).toBeNull();
    game.pass('atreides');
    expect([winners(game), game.state.turn, game.state.phase]).toEqual([['emperor'], 1, 'mentat']);
  });

  test('WIN-1 three strongholds held earlier in the turn are no win, and the next turn follows', () => {
    const game = shipping({ emperor: three, ...bystanders }).until('emperor', 'move');
    game.do('emperor', 'move', { action: 'move', from: CARTHAG, to: 'arsunt:11' }).reach('storm');
    expect([winners(game), game.state.turn]).toEqual([null, 3]);
  });

  test('WIN-1 WIN-16 bribes become spendable before the victory check', () => {
    const game = shipping({ emperor: { ...three, spice: 0 }, ...bystanders });
    game.do('atreides', 'bribe', { faction: 'emperor', amount: 4 }).reach('storm');
    expect(game.spice('emperor')).toBe(4);
    expect(game.log().slice(-2)).toEqual([
      expect.stringContaining('from before their shield'),
      expect.stringContaining('won the game'),
    ]);
  });
});

describe('winning by strongholds', () => {
  test('WIN-2 three strongholds win with one fighter each, in storm or not, and two do not', () => {
    expect(winners(pause({ emperor: three, ...bystanders }, { storm: 11 }))).toEqual(['emperor']);
    expect(winners(pause({ emperor: holding(ARRAKEEN, CARTHAG, WALL), ...bystanders }))).toBeNull();
  });

  test('WIN-3 with two players it takes four', () => {
    expect(winners(pause({ emperor: three, harkonnen: {} }))).toBeNull();
    expect(winners(pause({ emperor: holding(ARRAKEEN, CARTHAG, TABR, TUEKS), harkonnen: {} }))).toEqual(['emperor']);
  });

  const allies = (one, other, harkonnen = {}) => ({
    emperor: { ...one, ally: 'atreides' },
    atreides: other,
    harkonnen,
  });

  test.each([0, 1, 2])('WIN-4 allies win together with four strongholds, of which one holds %i', (share) => {
    const four = [ARRAKEEN, CARTHAG, TABR, TUEKS];
    const game = pause(allies(holding(...four.slice(0, share)), holding(...four.slice(share))));
    expect(winners(game)).toEqual(['atreides', 'emperor']);
  });

  test('WIN-4 three are too few for a faction with an ally, and a stronghold that they share counts once', () => {
    expect(winners(pause(allies(three, {})))).toBeNull();
    expect(winners(pause(allies(three, holding(TABR))))).toBeNull();
    expect(winners(pause(allies(three, holding(TABR, TUEKS))))).toEqual(['atreides', 'emperor']);
  });

  test('WIN-5 OPT-5 a contested stronghold counts for neither faction, or with the option for both', () => {
    const factions = { emperor: three, harkonnen: holding(CARTHAG), atreides: {} };
    const counted = (game) => game.view(null).factions.map((each) => each.strongholds.length);
    const usual = pause(factions, { storm: 11 });
    expect([winners(usual), counted(usual)]).toEqual([null, [2, 0, 0]]);
    const optional = pause(factions, { storm: 11, options: { 'contested-strongholds-count': true } });
    expect([winners(optional), counted(optional)]).toEqual([['emperor'], [3, 1, 0]]);
  });

  test.each([{}, { 'contested-strongholds-count': true }])(
    'WIN-5 advisors neither hold nor contest a stronghold (options %o)',
    (options) => {
      const advisor = { normal: 1, advisors: true };
      const sisters = { forces: { [ARRAKEEN]: advisor, [HABBANYA]: 1, [TUEKS]: 1 } };
      const game = pause({ 'bene-gesserit': sisters, emperor: three, harkonnen: {} }, { rules: 'advanced', options });
      expect(winners(game)).toEqual(['emperor']);
    },
  );

  test('WIN-EX1 allies with an enemy in one of four strongholds do not win, even if one of them has three', () => {
    expect(winners(pause(allies(three, holding(TUEKS), holding(TUEKS)), { storm: 5 }))).toBeNull();
  });

  test('OPT-2 with two factions each, a side needs four, allied or not', () => {
    const more = { options: { 'two-factions-each': true } };
    const four = (emperor, guild) => winners(pause({ emperor, guild, ...bystanders }, more));
    expect(four(three, holding(TUEKS))).toBeNull();
    expect(four(holding(ARRAKEEN, CARTHAG, TABR, TUEKS), {})).toEqual(['emperor']);
    expect(four(three, { ...holding(TUEKS), ally: 'emperor' })).toEqual(['emperor', 'guild']);
  });
});

describe('the Shield Wall as a stronghold', () => {
  const worms = (needed, spiceDeck, more = {}) =>
    play({
      phase: 'blow',
      factions: { emperor: holding(ARRAKEEN, CARTHAG, WALL), ...bystanders },
      options: { 'shield-wall-stronghold': needed },
      wormTerritories: ['red-chasm'],
      spiceDeck,
      ...more,
    });
  const twoWorms = ['shai-hulud', 'shai-hulud', 'old-gap'];

  test('OPT-3 it counts from the moment of the Nth worm, further worms included, even if destroyed', () => {
    const game = worms(2, twoWorms, { edit: (state) => void (state.shieldWallDestroyed = true) });
    expect(game.view(null).strongholds).toContain('shield-wall');
    expect(winners(game.reach('storm'))).toEqual(['emperor']);
    expect(winners(worms(3, twoWorms).reach('storm'))).toBeNull();
  });

  test('OPT-3 worms of turn 1 are not counted, and a called one is', () => {
    expect(winners(worms(1, twoWorms, { turn: 1 }).reach('storm'))).toBeNull();
    const game = worms(2, ['shai-hulud', 'old-gap'], {
      rules: 'advanced',
      factions: { fremen: { hand: ['karama'] }, ...bystanders },
    }).until('fremen', 'nexus');
    expect(game.view(null).strongholds).not.toContain('shield-wall');
    game.do('fremen', 'special-karama', { to: 'basin' });
    expect(game.view(null).strongholds).toContain('shield-wall');
  });

  test('OPT-3 shipping there still costs 2, and a third faction may enter', () => {
    const factions = { emperor: { spice: 10 }, harkonnen: holding(WALL), atreides: holding(WALL) };
    const game = worms(2, twoWorms, { factions }).until('emperor', 'ship').do('emperor', 'ship', shipment(WALL, 2));
    expect([game.spice('emperor'), game.forces('emperor', WALL)]).toEqual([6, 2]);
  });
});

describe('several sides at once', () => {
  /** The Emperor and Harkonnen each control three of six strongholds. */
  const tie = ({ options = {}, edit = () => {}, factions = {}, ...more } = {}) =>
    pause(
      { emperor: three, harkonnen: holding(HABBANYA, TUEKS, WALL), atreides: {}, ...factions },
      {
        options: { 'shield-wall-stronghold': 1, ...options },
        edit(state) {
          state.wormsSeen = 1;
          edit(state);
        },
        ...more,
      },
    );
  const contested = { 'contested-strongholds-count': true };
  const share = (game) => winners(game.until('emperor', 'propose-play-on').pass('emperor'));
  const playOn = (game, rise) =>
    game
      .do('emperor', 'propose-play-on', { action: 'propose', rise })
      .do('harkonnen', 'accept-play-on', { confirm: 'yes' });

  test('WIN-6 sides that qualify together share the win', () => {
    expect(share(tie())).toEqual(['emperor', 'harkonnen']);
  });

  test('WIN-7 in Advanced only those with the most win, if none of them has an ally', () => {
    const harkonnen = holding(HABBANYA, TUEKS, WALL, TABR);
    const uneven = { options: contested, factions: { harkonnen } };
    expect(share(tie(uneven))).toEqual(['emperor', 'harkonnen']);
    expect(winners(tie({ ...uneven, rules: 'advanced' }))).toEqual(['harkonnen']);
    expect(share(tie({ rules: 'advanced' }))).toEqual(['emperor', 'harkonnen']);
    const allied = tie({ ...uneven, rules: 'advanced', factions: { harkonnen: { ...harkonnen, ally: 'atreides' } } });
    expect(share(allied)).toEqual(['atreides', 'emperor', 'harkonnen']);
  });

  test('WIN-8 the earliest in storm order may propose a rise of 0 to 3, and one refusal ends the game', () => {
    const game = tie({ storm: 3 });
    expect(game.asked).toEqual(['harkonnen:propose-play-on']);
    expect(game.refusal('harkonnen', 'propose-play-on', { action: 'propose', rise: 4 })).toMatch(/0 to 3/);
    game.do('harkonnen', 'propose-play-on', { action: 'propose', rise: 0 });
    expect(game.asked).toEqual(['emperor:accept-play-on']);
    game.do('emperor', 'accept-play-on', { confirm: 'no' });
    expect(winners(game)).toEqual(['emperor', 'harkonnen']);
  });

  test('WIN-8 every member must accept, allies too', () => {
    const atreides = { ...holding(TABR), ally: 'harkonnen' };
    const game = playOn(tie({ options: contested, factions: { atreides } }), 1);
    game.do('atreides', 'accept-play-on', { confirm: 'no' });
    expect(winners(game)).toEqual(['atreides', 'emperor', 'harkonnen']);
  });

  test('WIN-8 if all accept, nobody wins, not by prediction either, and the targets stay raised', () => {
    const game = playOn(tie({ factions: { 'bene-gesserit': {} }, ...predicting('emperor', 2) }), 1);
    expect(game.view(null)).toMatchObject({ result: null, turn: 3, finalTurn: 10, targets: { alone: 4, allied: 5 } });
    game.passWhile(() => game.state.turn === 3 && game.asked[0] !== 'emperor:propose-play-on');
    expect([game.state.turn, winners(game)]).toEqual([4, null]);
  });

  test('WIN-8 playing on after the final turn makes the next one final', () => {
    const game = playOn(tie({ turn: 10, factions: { guild: {} } }), 1);
    expect(game.view(null)).toMatchObject({ result: null, turn: 11, finalTurn: 11 });
    expect([winners(game.reach('storm')), game.state.turn]).toEqual([['guild'], 11]);
  });

  test('OPT-4 only the side earliest in storm order wins, however many the other has, and nobody plays on', () => {
    const options = { 'storm-order-tiebreak': true };
    expect(winners(tie({ options }))).toEqual(['emperor']);
    expect(winners(tie({ options, storm: 3 }))).toEqual(['harkonnen']);

    const harkonnen = holding(HABBANYA, TUEKS, WALL, TABR);
    const uneven = { options: { ...options, ...contested }, rules: 'advanced' };
    expect(winners(tie({ ...uneven, factions: { harkonnen } }))).toEqual(['emperor']);
    // Storm order is Atreides, Emperor, Harkonnen.
    const allied = tie({ ...uneven, storm: 9, factions: { harkonnen, atreides: { ally: 'harkonnen' } } });
    expect(winners(allied)).toEqual(['atreides', 'harkonnen']);
  });

  test('WIN-9 a prediction of one of those who share a win takes it from them all', () => {
    expect(share(tie({ factions: { 'bene-gesserit': {} }, ...predicting('harkonnen', 2) }))).toEqual(['bene-gesserit']);
  });
});

describe('the prediction', () => {
  const factions = { emperor: three, 'bene-gesserit': {}, harkonnen: {} };

  test('WIN-9 it takes the win only if both the faction and the turn are right, and is then shown', () => {
    const game = pause(factions, predicting('emperor', 2));
    expect(winners(game)).toEqual(['bene-gesserit']);
    expect(game.log().at(-1)).toMatch(/predicted .*Emperor/);
    expect(winners(pause(factions, predicting('emperor', 3)))).toEqual(['emperor']);
    expect(winners(pause(factions, predicting('harkonnen', 2)))).toEqual(['emperor']);
  });

  test.each(['bene-gesserit', 'harkonnen'])("WIN-9 it takes an alliance's win when the other member is %s", (ally) => {
    const emperor = { ally };
    const game = pause(
      { ...factions, emperor, [ally]: holding(ARRAKEEN, CARTHAG, TABR, TUEKS) },
      predicting('emperor', 2),
    );
    expect(winners(game)).toEqual(['bene-gesserit']);
  });

  test("WIN-9 it takes a win by most strongholds, but never the Guild's or the Fremen's by default", () => {
    const last = (faction) =>
      winners(
        pause(
          { ...factions, emperor: holding(TABR), ...(faction !== 'emperor' && { [faction]: {} }) },
          { turn: 10, ...predicting(faction, 10) },
        ),
      );
    expect(['emperor', 'guild', 'fremen'].map(last)).toEqual([['bene-gesserit'], ['guild'], ['fremen']]);
  });
});

describe('the final turn', () => {
  const last = (factions, more = {}) => winners(pause(factions, { turn: 10, ...more }));
  const all = { fremen: {}, guild: {}, atreides: {}, harkonnen: {}, emperor: {}, 'bene-gesserit': {} };

  test('WIN-10 nothing is won by default before the final turn, or when somebody qualifies in it', () => {
    expect(winners(pause({ fremen: {}, guild: {}, emperor: {} }, { turn: 9 }))).toBeNull();
    expect(last({ ...all, 'bene-gesserit': holding(ARRAKEEN, CARTHAG, TUEKS) })).toEqual(['bene-gesserit']);
  });

  test('WIN-10 the Fremen and their ally win, before the Guild, even with the sietches empty', () => {
    expect(last({ ...all, emperor: { ...holding(ARRAKEEN, CARTHAG), ally: 'fremen' } })).toEqual(['emperor', 'fremen']);
  });

  test.each([
    ...['guild', 'atreides', 'bene-gesserit'].flatMap((faction) => [
      [faction, TABR, 'guild'],
      [faction, HABBANYA, 'guild'],
    ]),
    ...['atreides', 'harkonnen', 'emperor'].map((faction) => [faction, TUEKS, 'guild']),
    ...['guild', 'bene-gesserit', 'fremen'].map((faction) => [faction, TUEKS, 'fremen']),
  ])('WIN-10 with %s in %s the winner is %s', (faction, place, winner) => {
    expect(last({ ...all, [faction]: holding(place) })).toEqual([winner]);
  });

  test("WIN-10 the Fremen's ally blocks them like anyone else, and advisors do not", () => {
    expect(last({ ...all, emperor: { ...holding(TABR), ally: 'fremen' } })).toEqual(['guild']);
    const sisters = { forces: { [TABR]: { normal: 1, advisors: true } } };
    expect(last({ ...all, fremen: holding(TABR), 'bene-gesserit': sisters }, { rules: 'advanced' })).toEqual([
      'fremen',
    ]);
  });

  test('WIN-11 the Guild and its ally win with nothing on the board', () => {
    const factions = { guild: { ally: 'atreides' }, atreides: {}, emperor: holding(ARRAKEEN, CARTHAG) };
    expect(last(factions)).toEqual(['atreides', 'guild']);
  });

  test('WIN-12 without the Guild, the Fremen and their ally win whatever the board shows', () => {
    const factions = { fremen: { ally: 'atreides' }, atreides: {}, emperor: holding(TABR, HABBANYA) };
    expect(last(factions)).toEqual(['atreides', 'fremen']);
  });

  test('WIN-13 the most strongholds win, and all tied for the most, even at none', () => {
    const factions = { emperor: holding(TABR), harkonnen: holding(CARTHAG), atreides: {} };
    expect(last({ ...factions, atreides: holding(ARRAKEEN, TUEKS) })).toEqual(['atreides']);
    expect(last(factions)).toEqual(['emperor', 'harkonnen']);
    expect(last({ emperor: {}, ...bystanders })).toEqual(['atreides', 'emperor', 'harkonnen']);
  });

  test("WIN-13 allies do not add their strongholds, but a winner's ally wins with it", () => {
    const allies = { emperor: { ...holding(TABR), ally: 'atreides' }, atreides: holding(TUEKS) };
    expect(last({ ...allies, harkonnen: holding(ARRAKEEN, CARTHAG) })).toEqual(['harkonnen']);
    expect(last({ ...allies, atreides: {}, harkonnen: {} })).toEqual(['atreides', 'emperor']);
  });

  test('OPT-4 storm order also breaks a tie for the most strongholds', () => {
    const factions = { atreides: {}, emperor: holding(TABR), harkonnen: holding(CARTHAG) };
    const options = { 'storm-order-tiebreak': true };
    expect(last(factions, { options })).toEqual(['emperor']);
    expect(last({ ...factions, atreides: { ally: 'harkonnen' } }, { options })).toEqual(['atreides', 'harkonnen']);
  });

  test('OPT-6 neither the Guild nor the Fremen win by default, but free sietches still win', () => {
    const options = { 'no-guild-victory': true };
    expect(last({ ...all, emperor: holding(TABR) }, { options })).toEqual(['emperor']);
    expect(last({ fremen: {}, harkonnen: {}, emperor: holding(TABR) }, { options })).toEqual(['emperor']);
    expect(last({ ...all, emperor: holding(CARTHAG) }, { options })).toEqual(['fremen']);
  });

  test('WIN-EX2 the Fremen win despite a prediction; an Emperor force hands it to the Guild, if it plays', () => {
    const { guild: _guild, ...five } = { ...all, fremen: holding(TABR) };
    const [guild, emperor] = [holding(TUEKS), holding(HABBANYA)];
    expect(last({ ...five, guild }, predicting('fremen', 10))).toEqual(['fremen']);
    expect(last({ ...five, guild, emperor })).toEqual(['guild']);
    expect(last({ ...five, emperor })).toEqual(['fremen']);
  });
});
