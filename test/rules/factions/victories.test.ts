import { describe, expect, test } from 'vitest';
import { advanced, basic, told } from '../../support/factions';

const BG = 'bene-gesserit';
const THREE = { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 };

const predicting = (faction, turn) => ({ edit: (state) => void (state.memory.prediction = { faction, turn }) });
const winners = (g) => g.game.result?.winners.toSorted();
const lastTurn = (factions, more = {}) => basic('mentat', factions, { turn: 10, ...more });

describe('the prediction', () => {
  test('BG-2 names another faction in the game and one of its turns, before any card is dealt', () => {
    const g = basic('setup', { harkonnen: {}, [BG]: {}, emperor: {} }, { options: { 'game-length': 6 } });
    expect(g.asked).toEqual([`${BG}:prediction`]);
    expect(g.view(BG).decks).toMatchObject({ treachery: 33, traitors: 15 });
    for (const faction of [BG, 'guild']) g.refusal(BG, 'prediction', { faction, turn: 3 });
    for (const turn of [0, 7]) g.refusal(BG, 'prediction', { faction: 'emperor', turn });
    g.do(BG, 'prediction', { faction: 'emperor', turn: 6 });
    expect(g.offered(BG, 'prediction')).toBeUndefined();
  });

  test('BG-2 stays secret until the game ends', () => {
    const g = basic('setup', { harkonnen: {}, [BG]: {} }, { options: { 'game-length': 1 } });
    g.do(BG, 'prediction', { faction: 'harkonnen', turn: 1 }).reach('shipment', 1);
    expect(g.view(BG).notes).toMatchObject([{ label: 'Prediction' }]);
    expect(g.view('harkonnen').notes).toEqual([]);
    expect(told(g, 'harkonnen')).not.toMatch(/predict/);
    g.reach('storm', 2);
    expect(g.view('harkonnen').notes).toMatchObject([{ text: '[[faction:harkonnen]] in turn 1' }]);
    expect(winners(g)).toEqual([BG]);
  });

  const allied = {
    harkonnen: { forces: THREE, ally: 'emperor' },
    emperor: { forces: { 'tueks-sietch': 1 } },
    [BG]: {},
  } as const;

  test('BG-3 BG-EX1 the right faction in the right turn gives the Bene Gesserit the win alone', () => {
    expect(winners(basic('mentat', allied, { turn: 4, ...predicting('harkonnen', 4) }))).toEqual([BG]);
  });

  test('BG-3 the wrong turn or the wrong faction changes nothing', () => {
    expect(winners(basic('mentat', allied, { turn: 4, ...predicting('harkonnen', 5) }))).toEqual([
      'emperor',
      'harkonnen',
    ]);
    const alone = { harkonnen: { forces: THREE }, emperor: {}, [BG]: {} };
    expect(winners(basic('mentat', alone, predicting('emperor', 2)))).toEqual(['harkonnen']);
  });

  test('BG-3 it robs even their own ally, and they can still win by strongholds', () => {
    const withAlly = {
      harkonnen: { forces: THREE, ally: BG },
      [BG]: { forces: { 'tueks-sietch': 1 } },
      emperor: {},
    } as const;
    expect(winners(basic('mentat', withAlly, predicting('harkonnen', 2)))).toEqual([BG]);
    expect(winners(basic('mentat', withAlly, predicting('emperor', 2)))).toEqual([BG, 'harkonnen']);
  });

  test.each(['guild', 'emperor'])("BG-4 BG-EX1 predicting %s does not take the Guild's special victory", (faction) => {
    const g = lastTurn({ guild: { ally: 'emperor' }, emperor: {}, [BG]: {} }, predicting(faction, 10));
    expect(winners(g)).toEqual(['emperor', 'guild']);
  });

  test.each([{}, { 'sietch-tabr': 1 }])("BG-4 it takes neither of the Fremen's last-turn wins", (forces) => {
    expect(winners(lastTurn({ fremen: {}, emperor: { forces }, [BG]: {} }, predicting('fremen', 10)))).toEqual([
      'fremen',
    ]);
  });

  test('BG-4 it takes a win by most strongholds, and a Guild win by strongholds in the last turn', () => {
    const most = { harkonnen: { forces: { carthag: 1 } }, emperor: {}, [BG]: {} };
    expect(winners(lastTurn(most, predicting('harkonnen', 10)))).toEqual([BG]);
    expect(winners(lastTurn({ guild: { forces: THREE }, emperor: {}, [BG]: {} }, predicting('guild', 10)))).toEqual([
      BG,
    ]);
  });
});

describe('after the last turn', () => {
  const dune = { fremen: { forces: { 'sietch-tabr': 2 } }, guild: { forces: { 'tueks-sietch': 2 } } };

  test('FRE-8 FRE-EX2 free sietches give the Fremen the win ahead of the Guild', () => {
    expect(winners(lastTurn({ ...dune, atreides: {} }))).toEqual(['fremen']);
    expect(winners(lastTurn({ ...dune, atreides: { forces: { 'habbanya-sietch': 1 } } }))).toEqual(['guild']);
    expect(winners(lastTurn({ ...dune, atreides: { forces: { 'sietch-tabr': 1 } } }))).toEqual(['guild']);
  });

  test.each([
    ['atreides', 'guild'],
    ['harkonnen', 'guild'],
    ['emperor', 'guild'],
    [BG, 'fremen'],
  ])("FRE-8 with %s in Tuek's Sietch the winner is %s", (faction, winner) => {
    expect(winners(lastTurn({ fremen: {}, guild: {}, [faction]: { forces: { 'tueks-sietch': 1 } } }))).toEqual([
      winner,
    ]);
  });

  test('FRE-8 their ally shares the win, but breaks it like anyone else', () => {
    expect(winners(lastTurn({ ...dune, atreides: { ally: 'fremen' } }))).toEqual(['atreides', 'fremen']);
    const inSietch = { ally: 'fremen', forces: { 'habbanya-sietch': 1 } };
    expect(winners(lastTurn({ ...dune, atreides: inSietch }))).toEqual(['guild']);
  });

  test('FRE-23 advisors in a sietch do not break the special victory', () => {
    const advisors = { forces: { 'sietch-tabr': { normal: 3, advisors: true } } };
    expect(winners(advanced('mentat', { ...dune, [BG]: advisors }, { turn: 10 }))).toEqual(['fremen']);
  });

  test('FRE-9 without the Guild, the Fremen and their ally win though the sietches are taken', () => {
    const harkonnen = { forces: { 'sietch-tabr': 1, 'habbanya-sietch': 1 } };
    expect(winners(lastTurn({ fremen: { ally: 'emperor' }, emperor: {}, harkonnen }))).toEqual(['emperor', 'fremen']);
  });

  test('GUILD-9 the Guild and its ally win with no forces, but not earlier nor over a win by strongholds', () => {
    const factions = { guild: { ally: 'emperor' }, emperor: {}, harkonnen: { forces: { carthag: 1 } } } as const;
    expect(winners(lastTurn(factions))).toEqual(['emperor', 'guild']);
    expect(winners(lastTurn(factions, { turn: 9 }))).toBeUndefined();
    expect(winners(lastTurn({ ...factions, harkonnen: { forces: THREE } }))).toEqual(['harkonnen']);
  });
});
