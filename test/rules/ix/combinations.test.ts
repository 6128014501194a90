import { describe, expect, test } from 'vitest';
import { battle, cancel, dead, FIELD, seal } from '../../support/battles';
import { march } from '../../support/goes';
import { HMS, kinds, pointing } from '../../support/ixians';
import { play } from '../../support/play';

const ADVANCED = { rules: 'advanced' };
const YES = { confirm: 'yes' };

function agree(game, from, faction, terms) {
  return game
    .do(from, 'propose-deal', { faction, wording: '', ...terms })
    .do(faction, 'answer-deal', { deal: 1, reply: 'accept' });
}

describe('a Face Dance', () => {
  const watching = (...traitors) => ({ forces: {}, traitors: [...traitors, 'wykk'] });

  test('TLX-10 DEAL-4 a promise to stay out keeps their forces out, and the rest happens', () => {
    const game = battle({ emperor: {}, guild: {}, tleilaxu: watching('burseg') });
    agree(game, 'tleilaxu', 'guild', { term: 'i-stay-out', territory: FIELD });
    seal(game, { emperor: { leader: 'burseg', dial: 1 }, guild: { leader: 'guild-rep' } });
    const { help } = game.offered('tleilaxu', 'face-dance');
    game.do('tleilaxu', 'face-dance', YES);
    expect(game.offered('tleilaxu', 'replace-forces')).toBeUndefined();
    expect([dead(game), game.forces('emperor', FIELD), game.forces('tleilaxu', FIELD)]).toEqual([['burseg'], 0, 0]);
    expect(help).toMatch(/can put in none.*deal 1/);
  });

  test('TLX-43 TLX-8 IX-17 TECH-10 after a substitution the saved cyborgs go home, and the token stays won', () => {
    const game = battle(
      {
        ixians: { forces: { [HMS]: { elite: 2, normal: 6 } } },
        fremen: { forces: { [HMS]: 1 } },
        tleilaxu: watching('ctair-pilru'),
      },
      { modules: ['tech-tokens'], memory: { strongholdAt: 'polar-sink:0' } },
    );
    seal(game, { ixians: { leader: 'ctair-pilru', dial: 6 }, fremen: { leader: 'jamis' } });
    game.do('ixians', 'substitute').do('tleilaxu', 'face-dance', YES).do('tleilaxu', 'replace-forces');
    expect([kinds(game, 'tanks'), kinds(game, 'reserves')]).toEqual([
      [0, 6],
      [7, 7],
    ]);
    expect(game.forces('tleilaxu', HMS)).toBe(2);
    expect(game.view(null).pieces.techTokens.map((each) => each.owner)).toEqual(['ixians', 'tleilaxu', 'ixians']);
  });

  test('TLX-7 TLX-32 a captive ghola dies to the Tleilaxu Tanks', () => {
    const edit = (state) => {
      state.leaders.burseg.holder = 'harkonnen';
      state.memory.captives = { burseg: 'tleilaxu' };
    };
    const tleilaxu = { ...watching('burseg'), gholas: ['burseg'], dead: ['blin'] };
    const game = battle({ harkonnen: {}, emperor: {}, tleilaxu }, { ...ADVANCED, edit });
    seal(game, { harkonnen: { leader: 'burseg' }, emperor: { leader: 'bashar' } });
    game.do('harkonnen', 'capture', { confirm: 'no' }).do('tleilaxu', 'face-dance', YES).pass('tleilaxu');
    expect(game.state.leaders.burseg).toMatchObject({ dead: true, holder: 'tleilaxu', gholaOf: 'tleilaxu' });
  });
});

test('TLX-15 HARK-9 the Harkonnen are told that a seized Zoal has no strength of his own', () => {
  const game = battle(
    { harkonnen: {}, tleilaxu: { dead: ['hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'] } },
    ADVANCED,
  );
  seal(game, { harkonnen: { leader: 'feyd-rautha' }, tleilaxu: { leader: 'zoal' } }).do('harkonnen', 'capture', YES);
  expect(game.offered('harkonnen', 'captive').title).toMatch(/zoal.*as strong as the opposing leader$/);
  expect(game.do('harkonnen', 'captive', { action: 'kill' }).spice('harkonnen')).toBe(12);
});

test('IX-24 DEAL-4 a faction can promise to stay out of the Hidden Mobile Stronghold', () => {
  const factions = { emperor: { forces: { [FIELD]: 2 } }, ixians: {} };
  const game = pointing(`${FIELD}:9`, { phase: 'shipment', factions });
  agree(game, 'emperor', 'ixians', { term: 'i-stay-out', territory: HMS }).until('emperor', 'move');
  expect(game.refusal('emperor', 'move', march(`${FIELD}:9`, HMS, 1))).toMatch(/deal 1/);
});

describe('what seats know of the Ixian hand after Technology', () => {
  const known = (game, seat) => game.view(seat).factions.find((each) => each.id === 'ixians').knownCards;

  /** The Ixians put up one of the cards that everyone knows them to hold. */
  function swapped(others, ixians = {}) {
    const hand = ['shield', 'lasgun', ...(ixians.hand ?? [])];
    const edit = (state) => Object.values(state.factions.ixians.known).forEach((cards) => cards.push(...hand));
    return play({ phase: 'bidding', ...ADVANCED, factions: { ixians: { ...ixians, hand }, ...others }, edit })
      .until('ixians', 'technology')
      .do('ixians', 'technology', { action: 'swap', card: 'shield' });
  }

  test('IX-9 ATR-20 whoever sees or buys the lot still knows the rest, and nobody else does', () => {
    const game = swapped({ atreides: {}, emperor: {}, guild: {} });
    const all = () => ['atreides', 'emperor', 'guild', null].map((seat) => known(game, seat));
    expect(all()).toEqual([['lasgun'], [], [], []]);
    agree(game, 'atreides', 'emperor', { term: 'show-lot' });
    expect(all()).toEqual([['lasgun'], ['lasgun'], [], []]);
    game.until('guild', 'bid').do('guild', 'bid', { action: 'bid', amount: 1 });
    game.passWhile(() => game.state.auction.sold === 0);
    expect(all()).toEqual([['lasgun'], ['lasgun'], ['lasgun'], []]);
  });

  test('IX-9 a look at a later lot tells nothing, if a Karama stopped the look at this one', () => {
    const game = cancel(
      swapped({ atreides: {}, emperor: { hand: ['karama'] } }).pass('emperor'),
      'emperor',
      'auction-sight',
    );
    game.until('emperor', 'bid').do('emperor', 'bid', { action: 'bid', amount: 1 });
    game.passWhile(() => game.state.auction.sold === 0);
    expect([game.view('atreides').auction.seenBy, known(game, 'atreides')]).toEqual([['atreides'], []]);
  });

  test('IX-9 a card that has left the hand since the swap is not recalled', () => {
    const game = swapped({ atreides: {} }, { hand: ['karama', 'tleilaxu-ghola'], tanks: 1 });
    game.do('ixians', 'ghola', { revive: 'forces', forces: { normal: 1 } }).pass('ixians');
    expect(known(game, 'atreides')).toEqual(['karama', 'lasgun']);
  });
});
