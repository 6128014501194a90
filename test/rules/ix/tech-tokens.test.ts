import { describe, expect, test } from 'vitest';
import { TECH_TOKEN_IDS } from '../../../src/rules';
import { battle, seal } from '../../support/battles';
import { endGo, shipment } from '../../support/goes';
import { play } from '../../support/play';

const modules = ['tech-tokens'];

/** The owners of Spice Production, Axlotl Tanks and Heighliners. */
function owned(...owners) {
  const tokens = TECH_TOKEN_IDS.map((id, at) => ({ id, owner: owners[at], spice: 0 }));
  return { modules, edit: (state) => void (state.memory.techTokens = tokens) };
}

const owners = (game) => game.view(null).pieces.techTokens.map((token) => token.owner);
const earned = (game) => game.view(null).pieces.techTokens.map((token) => token.spice);
const incomes = (game) => game.log().filter((line) => / took \d spice from /.test(line));

describe('the deal', () => {
  function dealt(ids, seed = 'deal') {
    const factions = Object.fromEntries(ids.map((id) => [id, {}]));
    return play({ phase: 'setup', modules, seed, factions }).reach('storm');
  }

  function afterStorm(game, dial) {
    for (const seat of game.game.waiting) game.do(seat, 'storm-dial', { dial });
    return game;
  }

  test('TECH-1 each token starts with its first owner', () => {
    const game = dealt(['emperor', 'ixians', 'tleilaxu', 'fremen']);
    expect(owners(game)).toEqual(['fremen', 'tleilaxu', 'ixians']);
    expect(owners(afterStorm(game, 0))).toEqual(['fremen', 'tleilaxu', 'ixians']);
  });

  test('TECH-1 SETUP-17 the rest are shuffled and dealt after the first storm, in its order, to those with none', () => {
    const deals = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
      const game = dealt(['emperor', 'fremen', 'guild', 'harkonnen'], seed);
      expect(owners(game)).toEqual(['fremen', null, null]);
      expect(afterStorm(game, 1).state.order).toEqual(['fremen', 'guild', 'harkonnen', 'emperor']);
      return owners(game).join();
    });
    expect(new Set(deals)).toEqual(new Set(['fremen,guild,harkonnen', 'fremen,harkonnen,guild']));
  });

  test('TECH-2 with two players one token stays out for good', () => {
    const game = afterStorm(dealt(['emperor', 'guild']), 0).reach('bidding', 2);
    expect(owners(game).toSorted()).toEqual(['emperor', 'guild', null]);
  });
});

describe('income', () => {
  const at = (phase, factions, more = {}) =>
    play({
      phase,
      factions: { ...factions, harkonnen: { spice: 5 } },
      ...owned('harkonnen', 'harkonnen', 'harkonnen'),
      ...more,
    });
  const revive = (count) => ({ action: 'revive', leader: 'none', forces: { normal: count } });

  test('TECH-4 TECH-5 TECH-6 the first claim puts 1 spice per token on it, which arrives as the phase ends', () => {
    const game = at('charity', { emperor: { spice: 0 }, guild: { spice: 1 } }).do('emperor', 'charity', {
      action: 'claim',
    });
    expect([earned(game), game.spice('harkonnen')]).toEqual([[3, 0, 0], 5]);
    game.do('guild', 'charity', { action: 'claim' });
    expect([earned(game), game.spice('harkonnen')]).toEqual([[0, 0, 0], 8]);
  });

  test('TECH-6 declined charity and that of the Bene Gesserit earn nothing', () => {
    const game = at('charity', { emperor: { spice: 0 }, 'bene-gesserit': { spice: 0 } });
    game.do('emperor', 'charity', { action: 'pass' }).do('bene-gesserit', 'charity', { action: 'claim' });
    expect([game.state.phase, game.spice('harkonnen')]).toEqual(['bidding', 5]);
  });

  test("TECH-4 TECH-7 the owner's own free revival counts", () => {
    const game = at('revival', { emperor: { tanks: 1 } }, owned('harkonnen', 'emperor', 'harkonnen'));
    expect(incomes(game.do('emperor', 'revive', revive(1)))).toEqual(['Emperor took 1 spice from Axlotl Tanks.']);
  });

  test('TECH-7 the Tleilaxu, a leader and the Ghola card earn it nothing', () => {
    const leaders = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
    const game = at('revival', {
      tleilaxu: { tanks: 2 },
      emperor: { tanks: 2, dead: leaders, hand: ['tleilaxu-ghola'] },
    });
    game.do('emperor', 'ghola', { revive: 'forces', forces: { normal: 2 } });
    game.until('tleilaxu', 'revive').do('tleilaxu', 'revive', revive(2));
    game.until('emperor', 'revive').do('emperor', 'revive', { action: 'revive', leader: 'bashar' }).reach('shipment');
    expect([game.forces('tleilaxu', 'tanks'), game.state.leaders.bashar.dead, incomes(game)]).toEqual([0, false, []]);
  });

  const FREMEN = owned('fremen', 'guild', 'fremen');

  test('TECH-EX1 TECH-8 TECH-9 the Guild, its advisor and Fremen reserves earn Heighliners nothing', () => {
    const game = at('shipment', { guild: {}, fremen: {}, 'bene-gesserit': {} }, FREMEN);
    game.until('guild', 'ship').do('guild', 'ship', shipment('carthag:11', 1));
    game.until('bene-gesserit', 'accompany').do('bene-gesserit', 'accompany', { to: 'polar-sink:0' });
    game.until('fremen', 'ship').do('fremen', 'ship', shipment('sietch-tabr:14', 1));
    expect([game.forces('bene-gesserit', 'polar-sink'), incomes(game.reach('storm'))]).toEqual([1, []]);
  });

  test('TECH-EX1 TECH-8 two shipments pay once, at the end of the phase', () => {
    const game = at('shipment', { emperor: {}, fremen: { spice: 0 } }, owned('fremen', 'emperor', 'fremen'));
    game.do('emperor', 'ship', shipment('carthag:11', 1));
    game.until('harkonnen', 'ship').do('harkonnen', 'ship', shipment('arrakeen:10', 1));
    expect([earned(game), game.spice('fremen')]).toEqual([[0, 0, 2], 0]);
    expect(endGo(game, 'harkonnen').spice('fremen')).toBe(2);
  });

  test('TECH-9 a shipment across the planet, or one that is stopped, earns nothing', () => {
    const game = at('shipment', { emperor: { ally: 'guild', forces: { carthag: 2 } }, guild: {} });
    game.do('emperor', 'ship', {
      action: 'cross',
      from: 'carthag',
      to: 'arrakeen:10',
      forces: { 'carthag:11/normal': 1 },
    });
    expect([game.forces('emperor', 'arrakeen'), earned(game)]).toEqual([1, [0, 0, 0]]);

    const stopped = at('shipment', { emperor: {}, guild: { hand: ['karama'] } }, { rules: 'advanced' });
    stopped.until('emperor', 'ship').do('emperor', 'ship', shipment('carthag:11', 1));
    stopped.do('guild', 'react', { action: 'special-karama', card: 'karama' });
    expect([stopped.forces('emperor', 'carthag'), incomes(stopped.reach('storm'))]).toEqual([0, []]);
  });

  test('TECH-3 a Karama has no hold on a token', () => {
    const game = at('shipment', { emperor: {}, fremen: { hand: ['karama'] } }).do(
      'emperor',
      'ship',
      shipment('carthag:11', 1),
    );
    expect([game.asked, earned(game)]).toEqual([['emperor:move'], [0, 0, 3]]);
  });
});

describe('battles', () => {
  const plans = (emperor = {}, guild = {}) => ({
    emperor: { leader: 'hasimir-fenring', ...emperor },
    guild: { leader: 'guild-rep', ...guild },
  });

  test('TECH-10 the winner must take one, and chooses which, even with no force left', () => {
    const game = seal(battle({ emperor: {}, guild: {} }, owned('guild', 'guild', 'emperor')), plans({ dial: 6 }));
    game.refusal('emperor', 'take-token', { token: 'heighliners' });
    game.do('emperor', 'take-token', { token: 'spice-production' });
    expect(owners(game)).toEqual(['emperor', 'guild', 'emperor']);
  });

  test('TECH-10 a win by a traitor takes one too', () => {
    const game = battle({ emperor: {}, guild: { traitors: ['hasimir-fenring'] } }, owned('guild', 'guild', 'emperor'));
    seal(game, plans()).do('guild', 'call-traitor', { confirm: 'yes' });
    expect(owners(game)).toEqual(['guild', 'guild', 'guild']);
  });

  test('TECH-10 without a winner no token moves', () => {
    const game = battle({ emperor: { hand: ['lasgun', 'shield'] }, guild: {} }, owned('guild', null, 'emperor'));
    expect(owners(seal(game, plans({ weapon: 'lasgun', defense: 'shield' })))).toEqual(['guild', null, 'emperor']);
  });

  test("TECH-3 TECH-10 a loser's ally keeps its tokens", () => {
    const factions = { emperor: {}, guild: { ally: 'fremen' }, fremen: { forces: {} } };
    const game = seal(battle(factions, owned('fremen', 'fremen', 'fremen')), plans());
    expect([game.state.phase, owners(game)]).toEqual(['storm', ['fremen', 'fremen', 'fremen']]);
  });

  test('TECH-10 HARK-18 the token is taken before the Harkonnen capture', () => {
    const game = battle({ harkonnen: {}, guild: {} }, { rules: 'advanced', ...owned('guild', 'guild', null) });
    seal(game, { harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'guild-rep' } });
    expect([game.asked, game.pass().asked]).toEqual([['harkonnen:take-token'], ['harkonnen:capture']]);
  });
});

describe('victory', () => {
  const TWO = { forces: { arrakeen: 1, carthag: 1 } };
  const pause = (factions, tokens, more = {}) =>
    play({
      phase: 'mentat',
      factions: { emperor: TWO, harkonnen: {}, atreides: {}, ...factions },
      ...owned(...tokens),
      ...more,
    });
  const SET = ['emperor', 'emperor', 'emperor'];

  test('TECH-11 WIN-14 all three count as one stronghold', () => {
    expect(pause({}, SET).game.result.winners).toEqual(['emperor']);
    expect(pause({}, SET).log().at(-1)).toMatch('Arrakeen, Carthag and all three Tech Tokens');
    expect(pause({}, ['emperor', 'emperor', 'atreides']).game.result).toBeNull();
    expect(pause({ emperor: { forces: { carthag: 1 } } }, SET).game.result).toBeNull();
  });

  test("TECH-11 WIN-14 one ally's set counts for both, but allies cannot pool tokens", () => {
    const allies = { harkonnen: { ally: 'emperor', forces: { 'sietch-tabr': 1 } } };
    expect(pause(allies, SET).game.result.winners).toEqual(['emperor', 'harkonnen']);
    expect(pause(allies, ['emperor', 'emperor', 'harkonnen']).game.result).toBeNull();
  });

  test('TECH-11 WIN-14 the set counts after the last turn', () => {
    const game = pause({ emperor: { forces: { carthag: 1 } }, atreides: { forces: { arrakeen: 1 } } }, SET, {
      turn: 10,
    });
    expect(game.game.result.winners).toEqual(['emperor']);
  });
});
