import { describe, expect, test } from 'vitest';
import { takeFromDeck } from '../../../src/rules/table/hands';
import { cancel, choices, dead, discards, FIELD, seal } from '../../support/battles';
import { field, react, withCards } from './support';

const FULL = ['shield', 'snooper', 'kulon', 'baliset'];

test('RCARD-3 RCARD-4 any faction plays a Richese card, no Karama answers it, and it is reshuffled with the discards', () => {
  const game = withCards('shipment', { emperor: { hand: ['distrans', 'kulon'] }, guild: { hand: ['karama'] } });
  game.do('emperor', 'distrans', { card: 'kulon', faction: 'guild' });
  expect([game.asked, discards(game)]).toEqual([['emperor:ship'], ['distrans']]);
  game.state.treachery.cards.length = 0;
  expect(takeFromDeck(game.game.table)).toBe('distrans');
});

test('RCARD-5 the Richese Karama cancels an advantage, and buys a special power', () => {
  const game = field({ emperor: { hand: ['richese-karama'] }, atreides: {} });
  cancel(game.do('atreides', 'prescience', { element: 'dial' }), 'emperor', 'prescience', 'richese-karama');
  expect(game.asked).toEqual(['emperor:plan', 'atreides:plan']);
  const special = withCards('revival', { emperor: { hand: ['richese-karama'], tanks: 3 } }, { rules: 'advanced' });
  expect(
    special.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } }).forces('emperor', 'tanks'),
  ).toBe(0);
});

describe('Distrans', () => {
  const holding = (phase, more = {}) =>
    withCards(
      phase,
      {
        emperor: { hand: ['distrans', 'kulon', 'lasgun'] },
        guild: {},
        fremen: { hand: ['shield', 'shield', 'snooper', 'baliset'] },
      },
      more,
    );

  test('RCARD-6 one other card goes to a faction with room, and only the two learn which', () => {
    expect(holding('shipment').refusal('emperor', 'distrans', { card: 'kulon', faction: 'fremen' })).toMatch(/full/);
    expect(holding('shipment').refusal('emperor', 'distrans', { card: 'distrans', faction: 'guild' })).toBeTruthy();
    const [one, other] = ['kulon', 'lasgun'].map((card) =>
      holding('shipment').do('emperor', 'distrans', { card, faction: 'guild' }),
    );
    expect([one.hand('guild'), one.hand('emperor'), one.log('guild').at(-1)]).toEqual([
      ['kulon'],
      ['lasgun'],
      'The card was Kulon.',
    ]);
    expect([one.view('fremen'), one.log('fremen')]).toEqual([other.view('fremen'), other.log('fremen')]);
  });

  test('RCARD-6 a card in a sealed plan cannot be given, nor one that its winner has yet to keep or discard', () => {
    const forces = { [FIELD]: { normal: 4, elite: 2 } };
    const game = field(
      { emperor: { hand: ['distrans', 'stunner', 'kulon'], forces }, guild: {} },
      { rules: 'advanced' },
    );
    const gift = { card: 'stunner', faction: 'guild' };
    seal(game, { emperor: { leader: 'bashar', weapon: 'stunner', dial: 2, spice: 1 } });
    expect(game.refusal('emperor', 'distrans', gift)).toBeTruthy();
    expect(seal(game, { guild: { leader: 'guild-rep' } }).asked).toEqual(['emperor:battle-losses']);
    expect(game.refusal('emperor', 'distrans', gift)).toBeTruthy();
  });

  test('RCARD-7 it is open on an ordinary lot only until the first bid or pass', () => {
    const open = (game) => game.offered('emperor', 'distrans') !== undefined;
    expect(open(holding('bidding'))).toBe(true);
    expect(open(holding('bidding').pass('emperor'))).toBe(false);
    expect(open(holding('bidding').do('emperor', 'bid', { action: 'bid', amount: 1 }))).toBe(false);
  });

  test('RCARD-7 it is barred from the opening of a cache lot', () => {
    const game = holding('bidding', { cache: ['ornithopter'] }).do('richese', 'cache-timing', { when: 'first' });
    expect(game.do('richese', 'cache-lot', { method: 'silent' }).offered('emperor', 'distrans')).toBeUndefined();
  });
});

describe('Nullentropy Box', () => {
  const box = (own = {}, more = {}) =>
    withCards(
      'shipment',
      { guild: { hand: ['nullentropy-box'], ...own }, emperor: {} },
      { discards: ['lasgun', 'karama'], ...more },
    );

  test('RCARD-21 for 2 spice it takes a discard in secret, and is discarded afterwards', () => {
    const searching = () => box().do('guild', 'nullentropy-box');
    expect(choices(searching(), 'guild', 'card')).toEqual(['karama', 'lasgun']);
    const [one, other] = ['lasgun', 'karama'].map((card) => searching().do('guild', 'search-discards', { card }));
    expect([one.hand('guild'), one.spice('guild'), discards(one)]).toEqual([['lasgun'], 3, ['nullentropy-box']]);
    expect([one.view('emperor'), one.log('emperor')]).toEqual([other.view('emperor'), other.log('emperor')]);
  });

  test('RCARD-21 RCARD-22 it needs the spice and a pile, but no room', () => {
    expect(box({ spice: 1 }).offered('guild', 'nullentropy-box')).toBeUndefined();
    expect(box({}, { discards: [] }).offered('guild', 'nullentropy-box')).toBeUndefined();
    const game = box({ hand: ['nullentropy-box', ...FULL.slice(1)] }).do('guild', 'nullentropy-box');
    expect(game.pass('guild').hand('guild')).toEqual(['baliset', 'karama', 'kulon', 'snooper']);
  });

  test('RCARD-23 RICH-54 it is no purchase: no income for the Emperor, no card for the Harkonnen, no Ixian redraw', () => {
    const game = withCards(
      'bidding',
      { harkonnen: { hand: ['nullentropy-box'], ally: 'ixians' }, emperor: {}, ixians: {} },
      { discards: ['lasgun'] },
    ).until('harkonnen', 'bid');
    game.do('harkonnen', 'nullentropy-box').pass('harkonnen');
    expect([game.hand('harkonnen'), game.spice('emperor'), game.asked]).toEqual([['lasgun'], 10, ['harkonnen:bid']]);
  });
});

describe('Residual Poison', () => {
  const POISON = { hand: ['residual-poison'] };
  const ONE_LEFT = ['master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];

  test('RCARD-31 RCARD-33 BATTLE-34 before the Voice, it kills a random leader in public, for no spice', () => {
    const victims = new Set();
    for (const seed of 'abcdef') {
      const game = field({ emperor: POISON, 'bene-gesserit': {} }, { seed });
      expect(react(game, 'emperor', 'residual-poison').asked).toEqual(['bene-gesserit:voice']);
      expect([dead(game).length, game.spice('emperor'), discards(game)]).toEqual([1, 10, ['residual-poison']]);
      victims.add(dead(game)[0]);
    }
    expect(victims.size).toBeGreaterThan(1);
  });

  test('RCARD-31 it stays open until a plan is sealed or a leader is named to Prescience', () => {
    const game = field({ emperor: POISON, guild: {} }).pass('emperor');
    expect(game.offered('emperor', 'residual-poison')).toBeDefined();
    expect(seal(game, { guild: { leader: 'guild-rep' } }).offered('emperor', 'residual-poison')).toBeUndefined();
    const seen = field({ atreides: POISON, guild: {} })
      .pass('atreides')
      .do('atreides', 'prescience', { element: 'leader' });
    expect(seen.pass('guild').offered('atreides', 'residual-poison')).toBeUndefined();
  });

  test('RCARD-32 a leader who has fought elsewhere is safe, and with no other the card cannot be played', () => {
    const edit = (state) => void (state.leaders['staban-tuek'].foughtIn = 'carthag');
    const game = field({ emperor: POISON, guild: { dead: ONE_LEFT, hand: ['cheap-hero'] } }, { edit });
    expect([game.asked, game.offered('emperor', 'residual-poison')]).toEqual([
      ['emperor:plan', 'guild:plan'],
      undefined,
    ]);
  });

  test('RCARD-32 a ghola can be the victim', () => {
    const tleilaxu = { gholas: ['chani'], dead: ['zoal', 'hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'] };
    const game = field({ emperor: POISON, tleilaxu, fremen: { forces: {} } }, { rules: 'advanced' });
    expect(dead(react(game, 'emperor', 'residual-poison'))).toContain('chani');
  });

  test('RCARD-32 SKILL-18 so can a skilled leader who lies face up', () => {
    const more = { modules: ['leader-skills'], memory: { skills: { warmaster: 'staban-tuek' } } };
    const game = field({ emperor: POISON, guild: { dead: ONE_LEFT, hand: ['cheap-hero'] } }, more).until(
      'emperor',
      'react',
    );
    expect(game.state.memory.concealedSkills ?? []).toEqual([]);
    expect(dead(react(game, 'emperor', 'residual-poison'))).toContain('staban-tuek');
  });

  test('RCARD-33 an answer to Prescience that the death makes impossible is given again', () => {
    const game = field({ atreides: POISON, guild: { dead: ONE_LEFT, hand: ['stunner'] } }).pass('atreides');
    game.do('atreides', 'prescience', { element: 'weapon' }).do('guild', 'foresee', { value: 'stunner' });
    expect(choices(game.do('atreides', 'residual-poison'), 'guild', 'value')).toEqual(['none']);
  });
});
