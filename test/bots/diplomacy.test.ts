import { describe, expect, test } from 'vitest';
import { BOT_LEVELS, wantsToAct } from '../../src/bots';
import { CLASSIC_FACTIONS } from '../../src/rules';
import { table } from './table';

describe('alliances', () => {
  const nexus = (factions) => table({ phase: 'blow', spiceDeck: ['shai-hulud', 'red-chasm'], factions });

  test('it accepts an offer that brings a stronghold', () => {
    const game = nexus({
      atreides: { forces: { arrakeen: 9 } },
      guild: { forces: { 'tueks-sietch': 5 } },
      emperor: {},
    });
    game.do('atreides', 'nexus', { action: 'offer', faction: 'guild' }).bot('guild');
    expect(game.of('guild').ally).toBe('atreides');
  });

  test('one stronghold from winning, it takes no passenger', () => {
    const game = nexus({ atreides: {}, guild: { forces: { 'tueks-sietch': 5, carthag: 5 } }, emperor: {} });
    game.do('atreides', 'nexus', { action: 'offer', faction: 'guild' }).finishPhase('guild');
    expect(game.of('guild').ally).toBeNull();
  });

  describe('offered an alliance by a faction with most of its forces in the Tanks', () => {
    const accepts = (suitor, { level = 'medium', held = { carthag: 2 } } = {}) => {
      const forces = { arrakeen: 5, 'sietch-tabr': 5 };
      const game = nexus({ atreides: { forces }, [suitor]: { tanks: 16, forces: held }, 'bene-gesserit': {} });
      game.do(suitor, 'nexus', { action: 'offer', faction: 'atreides' });
      return game.wish('atreides', 'bot', level).answer.action === 'accept';
    };

    test('it would rather stay alone, unless the two hold enough to win', () => {
      expect(accepts('emperor')).toBe(false);
      expect(accepts('emperor', { held: { carthag: 2, 'tueks-sietch': 1 } })).toBe(true);
    });

    test('it accepts the one who would win by default', () => expect(accepts('guild')).toBe(true));
    test('a beginner accepts anyone', () => expect(accepts('emperor', { level: 'easy' })).toBe(true));
  });

  test('it courts the strongest faction, once, and takes silence for an answer', () => {
    const game = nexus({
      guild: { forces: { 'tueks-sietch': 5 } },
      atreides: { forces: { arrakeen: 9, carthag: 4 } },
      emperor: {},
    });
    game.finishPhase('guild');
    expect(game.log().filter((line) => line.includes('offered'))).toEqual(['Guild offered an alliance to Atreides.']);
    expect(game.made).toHaveLength(2);
  });

  test('it leaves its ally only for a far better one', () => {
    const allyAfter = (forces) => {
      const game = nexus({
        guild: { ally: 'emperor', forces: { 'tueks-sietch': 5 } },
        emperor: {},
        atreides: { forces },
      });
      return game.do('atreides', 'nexus', { action: 'offer', faction: 'guild' }).finishPhase('guild').of('guild').ally;
    };
    expect(allyAfter({ arrakeen: 5 })).toBe('emperor');
    expect(allyAfter({ arrakeen: 5, carthag: 5, 'sietch-tabr': 5 })).toBe('atreides');
  });

  test('six bots pair off and close the Nexus', () => {
    const game = nexus(Object.fromEntries(CLASSIC_FACTIONS.map((id) => [id, {}]))).finishPhase(...CLASSIC_FACTIONS);
    expect(game.view(null).factions.filter((each) => each.ally)).toHaveLength(6);
    expect(game.made.length).toBeLessThan(40);
  });

  test.each([
    [22, true],
    [5, false],
  ])('ALLY-10: with %i spice, whether it pledges is %s', (spice, pledges) => {
    for (const phase of ['bidding', 'shipment']) {
      const game = table({ phase, factions: { guild: { spice }, harkonnen: { ally: 'guild' }, emperor: {} } });
      expect(game.bot('guild').of('guild').pledge > 0).toBe(pledges);
      if (!pledges) continue;
      expect(game.spice('guild')).toBeGreaterThan(5);
      expect(game.wish('guild').kind).not.toBe('pledge');
    }
  });

  test('EMP-4: a rich Emperor gives spice to its ally', () => {
    const game = table({
      phase: 'shipment',
      factions: { emperor: { spice: 40 }, guild: { ally: 'emperor', spice: 0 }, atreides: {} },
    });
    expect(game.bot('emperor').spice('guild')).toBe(22);
  });

  test('BG-3: it does not block the victory that it predicted', () => {
    const winners = (turn) => {
      const game = table({
        phase: 'shipment',
        edit: (state) => (state.memory.prediction = { faction: 'atreides', turn }),
        factions: {
          atreides: { forces: { arrakeen: 2, carthag: 2, 'sietch-tabr': 2 } },
          guild: {},
          'bene-gesserit': { spice: 12 },
        },
      });
      return game.botsWhile(['bene-gesserit'], () => game.state.turn === 2).game.result?.winners;
    };
    expect([winners(2), winners(5)]).toEqual([['bene-gesserit'], undefined]);
  });
});

describe('deals', () => {
  const proposed = (terms, forces = { arrakeen: 5 }) =>
    table({ phase: 'shipment', factions: { atreides: { spice: 30, forces }, guild: {}, emperor: {} } }).do(
      'atreides',
      'propose-deal',
      { faction: 'guild', ...terms },
    );
  const stayOut = (territory, amount) => ({ term: 'they-stay-out', territory, payment: 'give', amount });

  test.each([
    ['a gift', { payment: 'give', amount: 1 }, 'accept'],
    ['a demand', { payment: 'ask', amount: 1 }, 'decline'],
    ['spice to stay out of empty sand', stayOut('red-chasm', 2), 'accept'],
    ['a pittance to stay out of a stronghold', stayOut('arrakeen', 1), 'decline'],
    ['a fortune to stay out of a stronghold', stayOut('arrakeen', 20), 'accept'],
    ['terms that it cannot read', { payment: 'give', amount: 9, wording: 'Lose your next battle.' }, 'decline'],
  ])('offered %s, it answers once', (_name, terms, reply) => {
    const game = proposed(terms);
    expect(wantsToAct(game.view('guild'))).toBe(true);
    expect(game.wish('guild').answer.reply).toBe(reply);
    expect(wantsToAct(game.bot('guild').view('guild'))).toBe(false);
  });

  test('it does not sell its chance to stop a victory', () => {
    const game = proposed(stayOut('carthag', 30), { arrakeen: 5, carthag: 5 });
    expect(game.wish('guild').answer.reply).toBe('decline');
  });

  test('DEAL-8: it does not keep accepting an offer that its proposer cannot pay', () => {
    const game = proposed({ payment: 'give', amount: 30 }).do('atreides', 'bribe', { faction: 'emperor', amount: 1 });
    expect(wantsToAct(game.bot('guild').view('guild'))).toBe(false);
  });
});

test.each(BOT_LEVELS)('TRUTH-9: the %s bot does not know, so the asker keeps the card', (level) => {
  const game = table({ phase: 'shipment', factions: { atreides: { hand: ['truthtrance'] }, guild: {} } });
  game
    .do('atreides', 'truthtrance')
    .do('atreides', 'question', { action: 'ask', about: 'fact', question: 'Are you armed?' });
  for (let seed = 0; seed < 30; seed++)
    expect(game.wish('guild', String(seed), level).answer).toEqual({ reply: 'unknown' });
  expect(game.bot('guild').pass('atreides').hand('atreides')).toEqual(['truthtrance']);
});
