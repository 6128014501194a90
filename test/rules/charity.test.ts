import { expect, test } from 'vitest';
import { play } from '../support/play';

const CLAIM = { action: 'claim' };

const charity = (factions, more = {}) => play({ phase: 'charity', windows: 'timed', factions, ...more });

test('CHARITY-1 a faction with 0 or 1 spice may claim enough to have 2, and need not', () => {
  const game = charity({ guild: { spice: 0 }, emperor: { spice: 1 }, harkonnen: { spice: 2 }, fremen: { spice: 1 } });
  expect(game.refusal('harkonnen', 'charity', CLAIM)).toMatch('less than 2 spice');
  game.do('guild', 'charity', CLAIM).do('emperor', 'charity', CLAIM);
  game.do('fremen', 'charity', { action: 'pass' }).pass('harkonnen');
  expect(['guild', 'emperor', 'harkonnen', 'fremen'].map((faction) => game.spice(faction))).toEqual([2, 2, 2, 1]);
});

test('CHARITY-1 a faction claims only once a turn, and may again in the next', () => {
  const game = charity({ guild: { spice: 0 }, emperor: {} }).do('guild', 'charity', CLAIM);
  game.do('guild', 'bribe', { faction: 'emperor', amount: 2 });
  expect(game.asked).toEqual(['emperor:charity']);
  expect(game.reach('bidding').spice('guild')).toBe(0);
  expect(game.reach('charity').do('guild', 'charity', CLAIM).spice('guild')).toBe(2);
});

test('CHARITY-2 only spendable spice counts, at the moment of the claim', () => {
  const game = charity({ guild: { spice: 0 }, emperor: { spice: 6 } });
  game.do('emperor', 'bribe', { faction: 'guild', amount: 5 });
  game.do('guild', 'charity', CLAIM).do('emperor', 'charity', CLAIM);
  expect([game.spice('guild'), game.of('guild').bribes, game.spice('emperor')]).toEqual([2, 5, 2]);
});

test('CHARITY-3 a claim and its amount are public', () => {
  const game = charity({ emperor: { spice: 1 }, guild: {} }).do('emperor', 'charity', CLAIM);
  expect(game.log()).toEqual([expect.stringMatching(/Emperor claimed charity and received 1 spice/)]);
});

test('CHARITY-3 the table cannot tell a faction that declined from one that had too much', () => {
  const [poor, rich] = [0, 9].map((spice) => {
    const game = charity({ emperor: { spice }, guild: {} });
    const before = game.view('guild');
    game.do('emperor', 'charity', { action: 'pass' });
    return [before, game.view('guild'), game.view(null), game.log('guild')];
  });
  expect(poor).toEqual(rich);
});

test('CHARITY-4 all decide at once, in any order, and the phase ends with the last', () => {
  const game = charity({ guild: { spice: 0 }, emperor: {}, harkonnen: { spice: 1 } });
  expect(game.asked).toEqual(['guild:charity', 'emperor:charity', 'harkonnen:charity']);
  expect(game.pass('harkonnen', 'guild').asked).toEqual(['emperor:charity']);
  expect(game.pass('emperor').state.phase).toBe('bidding');
});

test.each(['basic', 'advanced'])(
  'CHARITY-5 OPT-25 factions decide in storm order and cannot come back: %s',
  (rules) => {
    const game = charity(
      { guild: { spice: 0 }, emperor: { spice: 2 }, harkonnen: { spice: 1 } },
      { rules, storm: 5, options: { 'ordered-charity-and-revival': true } },
    );
    expect(game.asked).toEqual(['emperor:charity']);
    game.pass().do('emperor', 'bribe', { faction: 'guild', amount: 2 });
    expect(game.asked).toEqual(['harkonnen:charity']);
    expect(game.pass().asked).toEqual(['guild:charity']);
    expect([game.pass().state.phase, game.spice('emperor')]).toEqual(['bidding', 0]);
  },
);

test('CHARITY-6 the Bene Gesserit may claim whatever their spice, but only in Advanced', () => {
  const factions = { 'bene-gesserit': { spice: 7 }, guild: {} };
  expect(charity(factions, { rules: 'advanced' }).do('bene-gesserit', 'charity', CLAIM).spice('bene-gesserit')).toBe(9);
  expect(charity(factions).refusal('bene-gesserit', 'charity', CLAIM)).toMatch('less than 2 spice');
});
