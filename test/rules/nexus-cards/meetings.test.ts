import { expect, test } from 'vitest';
import { FACTION_IDS } from '../../../src/rules/ids';
import { DUKE, leadersOf } from '../../../src/rules/leaders';
import { cancel, choices } from '../../support/battles';
import { found } from '../../support/discoveries';
import { shipment } from '../../support/goes';
import { ambush, TABR } from '../../support/moritani';
import { answerWith, cardOf, holding, playEffect, start } from '../../support/nexus-cards';
import { forces } from '../../support/revivals';
import { entered, triggered, waiting } from '../ecaz/support';
import { bidding, offerCard, seal, SILENT } from '../richese/sales';

const advanced = { rules: 'advanced' };
const worlds = { modules: ['homeworlds'] };
const worm = { spiceDeck: ['shai-hulud', 'red-chasm'], wormTerritories: ['the-great-flat'] };

test('NEXUS-6 NEXUS-7: passing over the last card of the deck looks like keeping it', () => {
  const [kept, passed] = ['keep', 'redraw'].map((own) => {
    const nexusDiscards = FACTION_IDS.filter((id) => id !== 'harkonnen').map((card) => ({ card, played: true }));
    const factions = { emperor: { ally: 'guild' }, guild: {}, harkonnen: {} };
    const game = start('blow', factions, {}, { ...worm, memory: { nexusDiscards } });
    return game.until('harkonnen', 'draw-nexus-card').do('harkonnen', 'draw-nexus-card', { action: 'draw', own });
  });
  expect([kept, passed].map((game) => cardOf(game, 'harkonnen') === 'harkonnen')).toEqual([true, false]);
  expect([passed.view('guild'), passed.log('guild')]).toEqual([kept.view('guild'), kept.log('guild')]);
});

test("NEXUS-18 NEXUS-74: a Karama against the Guild's half price leaves it five forces at the price of one", () => {
  const game = start('shipment', { guild: {}, emperor: { hand: ['karama'] } }, { guild: 'richese' });
  const five = shipment('the-great-flat:15', 5, { action: 'nexus-ship' });
  game.do('guild', 'ship', five);
  game.do('emperor', 'react', { action: choices(game, 'emperor', 'action')[1] }).do('guild', 'ship', five);
  expect([game.forces('guild', 'the-great-flat'), game.spice('guild')]).toEqual([5, 3]);
  expect(game.log().filter((line) => line.includes('Richese Nexus card'))).toHaveLength(1);
  expect(choices(game.until('emperor', 'ship'), 'emperor', 'action')).toEqual(['ship', 'pass']);
});

test('NEXUS-19 NEXUS-72: after a Karama against the two tokens, Richese ships ordinary forces only', () => {
  const game = start('shipment', { richese: {}, emperor: { hand: ['karama'] } }, { richese: 'richese' });
  game.do('richese', 'ship', { action: 'nexus-ship-no-field', token: '3', shown: '5', to: 'arrakeen:10' });
  cancel(game, 'emperor', 'no-field');
  expect([choices(game, 'richese', 'action'), cardOf(game, 'richese')]).toEqual([['ship', 'pass'], undefined]);
});

test('NEXUS-25: picking no territory does not spend the card', () => {
  const factions = {
    'bene-gesserit': { forces: { carthag: { normal: 3, advisors: true } } },
    emperor: { forces: { carthag: 1 } },
  };
  const game = start('shipment', factions, { 'bene-gesserit': 'bene-gesserit' }, advanced);
  playEffect(game.until('bene-gesserit', 'ship'), 'bene-gesserit', 'rise-up', { 'in:carthag': 'advisors' });
  expect(cardOf(game, 'bene-gesserit')).toBe('bene-gesserit');
});

test("NEXUS-34: the Richese Ambassador's card costs no spice under the Emperor card", () => {
  const game = triggered('richese', { guild: {}, ecaz: { spice: 3 } }, holding({ ecaz: 'emperor' }));
  playEffect(game, 'ecaz', 'free-purchase');
  expect([game.spice('ecaz'), game.hand('ecaz').length]).toEqual([3, 1]);
});

test('NEXUS-34 NEXUS-67: winning back a Black Market offer is no purchase to waive or to stop', () => {
  const more = holding({ richese: 'emperor', guild: 'richese' }, { ...advanced, cache: [] });
  const game = bidding({ richese: { hand: ['distrans'] }, guild: {} }, more);
  seal(offerCard(game, 'distrans', SILENT), { richese: 2 });
  expect([game.spice('richese'), game.hand('richese'), game.asked]).toEqual([
    8,
    ['distrans'],
    [expect.stringMatching(/:bid$/)],
  ]);
});

test.each([
  ['distrans', 5, [], ['distrans']],
  ['hajr', 2, ['hajr'], []],
])('NEXUS-67 NEXUS-68: the Betrayal meets Richese buying %s through an Ambassador', (top, spice, hand, discards) => {
  const factions = { guild: {}, ecaz: { ally: 'richese' }, richese: { spice: 5 } };
  const game = entered('richese', factions, holding({ guild: 'richese' }, { treacheryDeck: [top] }));
  game.until('ecaz', 'trigger-ambassador');
  const forAlly = choices(game, 'ecaz', 'action').find((id) => /ally/.test(id));
  answerWith(game.do('ecaz', 'trigger-ambassador', { action: forAlly }), 'guild', 'stop-purchase');
  expect([game.spice('richese'), game.hand('richese'), game.state.treachery.unseenDiscards]).toEqual([
    spice,
    hand,
    discards,
  ]);
});

test('NEXUS-69: a Richese card that is taken with a Karama is stopped, and the Karama stays in hand', () => {
  const factions = { richese: { hand: ['karama'] }, guild: {} };
  const game = bidding(factions, holding({ guild: 'richese' }, { cache: [], treacheryDeck: ['distrans'] }));
  game.do('richese', 'bid', { action: 'karama' });
  answerWith(game, 'guild', 'stop-purchase');
  expect([game.hand('richese'), game.state.treachery.unseenDiscards]).toEqual([['karama'], ['distrans']]);
});

test('NEXUS-41: the card is not offered once the holder can revive no more', () => {
  const open = (answer) =>
    start('revival', { guild: { tanks: 8 }, emperor: { tanks: 8 } }, { guild: 'fremen' })
      .do('guild', 'revive', answer)
      .offered('guild', 'nexus-card') !== undefined;
  const answers = [forces(1), forces(3), { ...forces(1), then: 'done' }];
  expect(answers.map(open)).toEqual([true, false, false]);
});

test('NEXUS-60 HOME-71: a cyborg bought through the Tleilaxu card brings two suboids while Ix is high', () => {
  const game = start(
    'revival',
    { ixians: { tanks: { normal: 3, elite: 1 } }, guild: {} },
    { ixians: 'tleilaxu' },
    worlds,
  );
  playEffect(game, 'ixians', 'cheap-revival', { leader: 'none', forces: { elite: 1 } });
  expect(game.of('ixians').tanks).toEqual({ normal: 1, elite: 0 });
});

test.each([
  ['guild', 3],
  ['atreides', 4],
])('NEXUS-93: under Recruits the Fremen card leaves the %s %i free revivals', (faction, free) => {
  const factions = { [faction]: { tanks: 9, spice: 0, hand: ['recruits'] }, emperor: {} };
  const game = start('revival', factions, { [faction]: 'fremen' }, { modules: ['ecaz-cards'] });
  playEffect(game, faction, 'free-revival').do(faction, 'recruits');
  game.refusal(faction, 'revive', forces(free + 1));
  expect(game.do(faction, 'revive', forces(free)).forces(faction, 'tanks')).toBe(9 - free);
});

test("NEXUS-93 TLX-35: the Tleilaxu's special Karama stops the Emperor card's revival", () => {
  const game = start(
    'revival',
    { guild: { tanks: 5 }, tleilaxu: { hand: ['karama'] } },
    { guild: 'emperor' },
    advanced,
  );
  playEffect(game.until('guild', 'revive'), 'guild', 'extra-revival').do('tleilaxu', 'react', {
    action: 'special-karama',
  });
  expect(game.forces('guild', 'tanks')).toBe(5);
});

test('NEXUS-78: Moritani cannot gain the Duke in the turn in which Ecaz took him', () => {
  const both = { forces: { carthag: 1, arrakeen: 1 } };
  const holder = (played) => {
    const game = start('shipment', { moritani: both, guild: both, ecaz: {} }, { ecaz: 'ecaz' });
    if (played) playEffect(game, 'ecaz', 'take-duke');
    return game.reach('battle').state.leaders[DUKE].holder;
  };
  expect([holder(false), holder(true)]).toEqual(['moritani', 'ecaz']);
});

test('NEXUS-78: once the turn is closing he cannot be taken, to be kept for the next', () => {
  const game = start('mentat', { choam: { hand: ['kulon'] }, ecaz: {} }, { ecaz: 'ecaz' });
  expect(game.offered('ecaz', 'nexus-card')).toBeDefined();
  game.do('choam', 'trade-orders', { stops: 'every' }).passWhile(() => game.state.stage !== 'closing');
  expect([game.state.phase, game.offered('ecaz', 'nexus-card')]).toEqual(['mentat', undefined]);
});

test('NEXUS-78 HOME-84: nor can a new occupier of Ecaz', () => {
  const holder = (played) => {
    const game = start('shipment', { guild: {}, ecaz: { tanks: 20 } }, { ecaz: 'ecaz' }, worlds);
    if (played) playEffect(game, 'ecaz', 'take-duke');
    return game.do('guild', 'ship', shipment('homeworld:ecaz', 1, { action: 'invade' })).state.leaders[DUKE].holder;
  };
  expect([holder(false), holder(true)]).toEqual(['guild', 'ecaz']);
});

test('NEXUS-78 ECAZ-18 ECAZ-72: Ecaz may still lend him to a new ally, whose Nexus card is discarded', () => {
  const game = waiting('ecaz', { guild: {}, ecaz: {}, emperor: {} }, holding({ guild: 'atreides', ecaz: 'ecaz' }));
  playEffect(game, 'ecaz', 'take-duke').do('guild', 'ship', shipment('carthag:11', 1));
  game.do('ecaz', 'trigger-ambassador', { action: 'trigger' });
  game.do('ecaz', game.game.prompt('ecaz').kind, { action: 'alliance' });
  game.do('guild', 'ambassador-alliance', { confirm: 'yes' }).do('ecaz', 'lend-duke', { confirm: 'yes' });
  expect([game.state.leaders[DUKE].holder, cardOf(game, 'guild')]).toEqual(['guild', undefined]);
});

test('NEXUS-81 NEXUS-10 ECAZ-72: a token that an entry has put up cannot be sent back, and its alliance costs the card', () => {
  const terror = [{ token: 'robbery', area: 'sietch-tabr' }];
  const game = ambush('robbery', { 'bene-gesserit': {} }, holding({ emperor: 'moritani' }, { memory: { terror } }));
  expect(game.offered('emperor', 'nexus-card')).toBeDefined();
  game.do('emperor', 'ship', shipment(TABR, 1)).passWhile(() => {
    expect(game.offered('emperor', 'nexus-card')).toBeUndefined();
    return !game.asked.includes('moritani:terror');
  });
  game.do('moritani', 'terror', { action: 'offer', token: 'robbery' });
  expect(cardOf(game.do('emperor', 'terror-alliance', { confirm: 'yes' }), 'emperor')).toBeUndefined();
});

test('NEXUS-91: a poison weapon that CHOAM is made to discard earns a high Ecaz its spice', () => {
  const factions = { guild: {}, choam: { hand: ['chaumas'] }, ecaz: { spice: 0 } };
  expect(
    playEffect(start('shipment', factions, { guild: 'choam' }, worlds), 'guild', 'force-discard').spice('ecaz'),
  ).toBe(3);
});

test('NEXUS-98: the Ixian Betrayal does not reach an occupier of Ix', () => {
  const factions = {
    ixians: { tanks: { normal: 13, elite: 7 } },
    guild: { forces: { 'homeworld:ix': 1 } },
    emperor: {},
  };
  expect(start('bidding', factions, { emperor: 'ixians' }, worlds).asked).toEqual(['guild:put-back-card']);
});

test.each([
  ['waived', 'emperor', 'guild', 'free-purchase', 0],
  ['diverted', 'richese', 'fremen', 'divert-takings', 1],
])(
  "NEXUS-100: a price that is %s is judged by the Spice Banker as the bank's or as none",
  (_, card, holder, effect, gain) => {
    const more = { modules: ['leader-skills'], memory: { skills: { 'spice-banker': leadersOf('fremen')[0] } } };
    const game = bidding({ richese: {}, guild: {}, fremen: {} }, holding({ [holder]: card }, more));
    game.do('richese', 'cache-timing', { when: 'first' }).do('richese', 'cache-lot', { card: 'distrans', ...SILENT });
    expect(answerWith(seal(game, { guild: 6 }), holder, effect).of('fremen').bribes).toBe(gain);
  },
);

const SITE = 'site:cistern';
const discovered = (more = {}) => ({ ...more, modules: ['discoveries'], memory: { discoveries: [found('cistern')] } });

test("NEXUS-101: Moritani's Cunning does not reach a discovery location", () => {
  const game = start('mentat', { guild: {}, moritani: {} }, { moritani: 'moritani' }, discovered());
  const answer = { action: 'anywhere', token: 'robbery' };
  game.refusal('moritani', 'place-terror', { ...answer, to: SITE });
  expect(game.do('moritani', 'place-terror', { ...answer, to: 'meridian' }).state.memory.terror).toHaveLength(1);
});

test("NEXUS-101: the Fremen's Cunning gives no ride from a discovery location", () => {
  const fremen = { forces: { [SITE]: 3, 'funeral-plain:15': 1, 'cielago-south:2': 1 } };
  const game = start('blow', { fremen, guild: {} }, { fremen: 'fremen' }, discovered(worm));
  const [{ options }] = playEffect(game, 'fremen', 'distant-ride').offered('fremen', 'distant-ride').fields;
  expect(options[0].fields[0].options.map(({ id }) => id).sort()).toEqual(['cielago-south', 'funeral-plain']);
});

test('NEXUS-101: the Ecaz Betrayal may name a discovery location', () => {
  const factions = { ecaz: { ally: 'emperor', forces: { [SITE]: 1 } }, emperor: { forces: { [SITE]: 4 } }, guild: {} };
  const game = start('bidding', factions, { guild: 'ecaz' }, discovered());
  playEffect(game, 'guild', 'send-ally-home', { territory: SITE });
  expect([game.forces('emperor', 'reserves'), game.forces('ecaz', SITE)]).toEqual([20, 1]);
});
