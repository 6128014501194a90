import { expect, test } from 'vitest';
import type { Position, Scenario } from '../../src/rules';
import { battle, cancel, choices, discards, FIELD, seal } from '../support/battles';
import { type Play, play } from '../support/play';

const ADVANCED = { rules: 'advanced' } as const;
const WHOLE_PHASE = { options: { 'full-phase-karama': true } } as const;
const KARAMA: Position = { hand: ['karama'] };
const TWO_KARAMAS: Position = { hand: ['karama', 'karama'] };
const TWO_FIELDS = { [FIELD]: 6, basin: 2 };

function at(phase: Scenario['phase'], factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase, factions, ...more });
}

function ship(to: string, count: number) {
  return { action: 'ship', to, forces: { normal: count } };
}

/** The Guild buy the present lot, and the others pass. */
function sell(game: Play, amount: number) {
  game.until('guild', 'bid').do('guild', 'bid', { action: 'bid', amount });
  const { number } = game.view(null).auction!;
  return game.passWhile(() => game.asked[0]!.endsWith(':bid') && game.view(null).auction!.number === number);
}

test('KARAMA-1 a card does one thing and is then discarded', () => {
  const game = cancel(at('bidding', { guild: KARAMA, atreides: {} }), 'guild', 'auction-sight');
  expect([game.hand('guild'), discards(game)]).toEqual([[], ['karama']]);
  expect(choices(game, 'guild', 'action')).toEqual(['pass', 'bid']);
});

test('KARAMA-2 a use waits for every other player, its ally too, and goes ahead if nobody cancels it', () => {
  const game = at('bidding', { atreides: { ...KARAMA, ally: 'guild' }, guild: KARAMA, emperor: {} });
  expect(game.asked).toEqual(['guild:react']);
  expect(game.view(null).window!.title).toMatch(/will look at the card/);
  expect(game.pass().view('atreides').auction!.card).not.toBeNull();
});

test('KARAMA-2 KARAMA-4 KARAMA-EX4 income waits too, and a card cancels one payment only', () => {
  const game = sell(at('bidding', { guild: { spice: 10 }, emperor: {}, fremen: KARAMA }), 6);
  expect([game.asked, game.spice('emperor')]).toEqual([['fremen:react'], 10]);
  cancel(game, 'fremen', 'auction-income');
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([4, 10]);
  expect(sell(game, 4).spice('emperor')).toBe(14);
});

test('KARAMA-3 the announcement comes before the private look, which cannot be undone', () => {
  const game = at('bidding', { guild: KARAMA, atreides: {} }, { treacheryDeck: ['lasgun'] });
  expect(JSON.stringify([game.view('atreides'), game.log('atreides')])).not.toMatch(/lasgun/i);
  expect(game.pass().view('atreides').auction!.card).toBe('lasgun');
  expect(game.offered('guild', 'react')).toBeUndefined();
});

test('KARAMA-3 the announcement shows nothing that the use would keep private', () => {
  const [small, large] = [1, 9].map((amount) =>
    at('storm', { emperor: { ally: 'guild' }, guild: {}, fremen: KARAMA }).do('emperor', 'gift', { amount }),
  );
  expect([small.asked, large.spice('guild')]).toEqual([['fremen:react'], 5]);
  expect(small.view('fremen')).toEqual(large.view('fremen'));
  expect(small.log('fremen')).toEqual(large.log('fremen'));
});

function prescienceCancelled(more = {}) {
  const game = battle({ atreides: { forces: TWO_FIELDS }, guild: { forces: TWO_FIELDS, ...KARAMA } }, more);
  return cancel(game.pass().do('atreides', 'prescience', { element: 'dial' }), 'guild', 'prescience');
}

test('KARAMA-4 an advantage cancelled in one battle is not tried again in it, and is back for the next', () => {
  const game = prescienceCancelled();
  expect(game.asked).toEqual(['atreides:plan', 'guild:plan']);
  expect(game.pass().asked).toEqual(['atreides:prescience']);
});

test.each([
  ['KARAMA-4', {}],
  ['OPT-14', WHOLE_PHASE],
])('%s a longer span that an advantage names still holds', (_rule, more) => {
  const game = cancel(at('shipment', { guild: KARAMA, atreides: {} }, more), 'guild', 'spice-sight');
  expect(game.view(null).cancelled).toEqual([{ advantage: 'spice-sight', span: 'turn' }]);
  expect(game.view('atreides').nextSpiceCard).toBeNull();
  expect(game.reach('shipment').view('atreides').nextSpiceCard).not.toBeNull();
});

test('OPT-14 a cancelled payment stays cancelled for the phase, and no longer', () => {
  const game = sell(at('bidding', { guild: { spice: 20 }, emperor: {}, fremen: KARAMA }, WHOLE_PHASE), 6);
  expect(sell(cancel(game, 'fremen', 'auction-income'), 4).spice('emperor')).toBe(10);
  expect(sell(game.reach('bidding'), 3).spice('emperor')).toBe(13);
});

test('OPT-14 an advantage cancelled in one battle or shipment is lost for the later ones of the phase', () => {
  expect(prescienceCancelled(WHOLE_PHASE).pass().asked).toEqual(['atreides:plan', 'guild:plan']);

  const game = at('shipment', { guild: { ally: 'emperor' }, emperor: {}, fremen: KARAMA }, WHOLE_PHASE);
  cancel(game.do('guild', 'ship', ship('carthag:11', 2)), 'fremen', 'half-price').until('emperor', 'ship');
  expect(game.do('emperor', 'ship', ship('arrakeen:10', 6)).spice('emperor')).toBe(4);
});

test('KARAMA-5 KARAMA-EX3 after a cancelled price nothing has moved, and the Guild choose again at full price', () => {
  const cancelled = () => {
    const game = at('shipment', { guild: { spice: 4 }, emperor: KARAMA });
    return cancel(game.do('guild', 'ship', ship('arrakeen:10', 6)), 'emperor', 'half-price');
  };
  const game = cancelled();
  expect([game.spice('guild'), game.forces('guild', 'reserves'), game.hand('emperor')]).toEqual([4, 20, []]);
  expect(game.refusal('guild', 'ship', ship('arrakeen:10', 5))).toMatch(/1 to 4/);
  expect(game.do('guild', 'ship', ship('arrakeen:10', 4)).spice('guild')).toBe(0);
  expect(cancelled().do('guild', 'ship', ship('basin:9', 1)).spice('guild')).toBe(2);
  expect(cancelled().pass().spice('guild')).toBe(4);
});

test('KARAMA-5 after a cancelled move the forces stand still, and may make a shorter one', () => {
  const march = (to: string) => ({ action: 'move', from: 'basin', to, forces: { 'basin:9/normal': 3 } });
  const game = at('shipment', { fremen: { forces: { basin: 3 } }, emperor: KARAMA }).pass();
  cancel(game.do('fremen', 'move', march('arrakeen:10')), 'emperor', 'long-march');
  expect(game.forces('fremen', 'basin')).toBe(3);
  expect(game.refusal('fremen', 'move', march('arrakeen:10'))).toMatch(/out of range/);
  expect(game.do('fremen', 'move', march('rim-wall-west:9')).forces('fremen', FIELD)).toBe(3);
});

test("KARAMA-6 an ally's shipment uses two alliance advantages, and each takes a card", () => {
  const cross = { action: 'cross', from: 'basin', to: 'carthag:11', forces: { 'basin:9/normal': 4 } };
  const game = at('shipment', { emperor: { forces: { basin: 4 }, ally: 'guild' }, guild: {}, fremen: TWO_KARAMAS });
  game.do('emperor', 'ship', cross);
  expect(choices(game, 'fremen', 'action')).toEqual(['pass', 'cancel:guild-routes', 'cancel:half-price']);
  cancel(game, 'fremen', 'half-price').do('emperor', 'ship', cross);
  expect(choices(game, 'fremen', 'action')).toEqual(['pass', 'cancel:guild-routes']);
  cancel(game, 'fremen', 'guild-routes');
  expect(choices(game, 'emperor', 'action')).toEqual(['ship', 'pass']);
});

test('KARAMA-6 KARAMA-7 battle advantages are cancelled one by one, before the plans', () => {
  const game = battle({ guild: TWO_KARAMAS, fremen: { forces: { [FIELD]: { elite: 1 } }, spice: 0 } }, ADVANCED);
  cancel(game, 'guild', 'fedaykin');
  expect(choices(game, 'guild', 'action')).toEqual(['pass', 'cancel:full-strength']);
  expect(choices(cancel(game, 'guild', 'full-strength'), 'fremen', 'dial')).toEqual(['0', '0.5']);
});

test('KARAMA-7 a battle advantage cannot be cancelled after the reveal, and a capture is when announced', () => {
  const game = battle(
    { harkonnen: {}, emperor: { forces: { [FIELD]: { elite: 2 } } }, guild: { ...KARAMA, forces: {} } },
    ADVANCED,
  );
  expect(choices(game, 'guild', 'action')).toEqual(['pass', 'cancel:sardaukar']);
  seal(game.pass(), { harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'bashar', dial: 2 } });
  expect(game.asked).toEqual(['harkonnen:capture']);
  cancel(game.do('harkonnen', 'capture', { confirm: 'yes' }), 'guild', 'capture');
  expect(game.asked).toEqual(['harkonnen:storm-dial', 'emperor:storm-dial']);
});

test('KARAMA-8 only the listed advantages can be cancelled', () => {
  const factions = { atreides: {}, 'bene-gesserit': {}, emperor: {}, fremen: {}, guild: {}, harkonnen: {} };
  const game = at('charity', factions, ADVANCED);
  const rules = [...game.game.table.advantages.values()].filter((each) => each.lostFor).map((each) => each.id);
  expect(rules.sort()).toEqual(
    [
      ...['auction-sight', 'spice-sight', 'prescience', 'kwisatz-haderach'],
      ...['spiritual-advisor', 'voice', 'sisterhood-charity', 'worthless-karama'],
      ...['intrusion', 'arrive-fighting', 'raise-advisors'],
      ...['auction-income', 'imperial-gift', 'extra-revivals', 'sardaukar'],
      ...['long-march', 'worm-safety', 'spare-ally', 'ally-revivals', 'storm-sight', 'send-worms', 'storm-craft'],
      ...['fedaykin', 'full-strength', 'shipping-income', 'half-price', 'guild-routes', 'guild-timing'],
      ...['extra-card', 'traitors-for-ally', 'capture'],
    ].sort(),
  );
});

test('KARAMA-8 set-up, free revivals, ornithopters and a traitor call give Karama no chance', () => {
  const setup = at('setup', { 'bene-gesserit': {}, harkonnen: {}, fremen: {}, guild: KARAMA }, ADVANCED);
  setup.passWhile(() => {
    expect(setup.asked).not.toContain('guild:react');
    return setup.state.phase === 'setup';
  });

  const game = at('revival', {
    fremen: { tanks: 3, forces: { arrakeen: 2 }, traitors: ['caid'] },
    emperor: { ...KARAMA, forces: { basin: 1 } },
  });
  game.do('fremen', 'revive', { action: 'revive', forces: { normal: 3 } });
  game.do('fremen', 'ship', ship('sietch-tabr:14', 3));
  game.do('fremen', 'move', { action: 'move', from: 'arrakeen', to: 'basin:9', forces: { 'arrakeen:10/normal': 2 } });
  expect(game.asked).toEqual(['emperor:ship']);
  seal(game.pass().pass(), { fremen: { leader: 'jamis' }, emperor: { leader: 'caid' } });
  expect(game.do('fremen', 'call-traitor', { confirm: 'yes' }).state.turn).toBe(3);
});

test('KARAMA-8 neither a real Karama nor a special power can be cancelled', () => {
  const start = () => at('revival', { emperor: { ...KARAMA, tanks: 3 }, fremen: KARAMA }, ADVANCED);
  const revived = start().do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
  expect(revived.forces('emperor', 'tanks')).toBe(0);
  const shipped = start().until('emperor', 'ship');
  shipped.do('emperor', 'ship', { ...ship('carthag:11', 4), action: 'ship-karama' });
  expect(shipped.forces('emperor', 'carthag')).toBe(4);
});

test('KARAMA-9 of two plays the earliest in storm order counts, however fast the other was', () => {
  const game = at('bidding', { atreides: {}, guild: KARAMA, emperor: KARAMA });
  cancel(cancel(game, 'emperor', 'auction-sight'), 'guild', 'auction-sight');
  expect([game.hand('guild'), game.hand('emperor'), game.asked]).toEqual([[], ['karama'], ['atreides:bid']]);
  expect(game.log().join('\n')).not.toMatch(/Emperor played/);
});

test('KARAMA-19 a special power is public and works once a game, and later Karamas keep their other uses', () => {
  const start = (more = {}) => at('revival', { emperor: { ...TWO_KARAMAS, tanks: 9 }, atreides: {} }, more);
  expect(start().offered('emperor', 'special-karama')).toBeUndefined();

  const game = start(ADVANCED).do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
  expect([game.hand('emperor'), game.view(null).factions[0].usedSpecialKarama]).toEqual([['karama'], true]);
  expect(game.log().join('\n')).toMatch(/played Karama for the once-a-game power/);
  expect(game.offered('emperor', 'special-karama')).toBeUndefined();
  expect(game.reach('revival').offered('emperor', 'special-karama')).toBeUndefined();
  expect(cancel(game.until('emperor', 'react'), 'emperor', 'spice-sight').hand('emperor')).toEqual([]);
});

function balisetAgainstPrescience(hand: Position['hand']) {
  const game = battle({ atreides: KARAMA, 'bene-gesserit': { hand } }, ADVANCED).pass();
  game.do('atreides', 'prescience', { element: 'dial' });
  return cancel(game, 'bene-gesserit', 'prescience', 'baliset');
}

test('KARAMA-20 KARAMA-EX5 a Worthless card played as Karama waits, and can itself be cancelled', () => {
  const game = cancel(balisetAgainstPrescience(['baliset']), 'atreides', 'worthless-karama');
  expect([discards(game), game.asked]).toEqual([['baliset', 'karama'], ['bene-gesserit:foresee']]);
  expect(balisetAgainstPrescience(['baliset']).pass().view(null).battle!.defender.foreseen).toBeNull();
});

test('KARAMA-20 what a cancelled Worthless card was aimed at may still be cancelled with another', () => {
  const game = cancel(balisetAgainstPrescience(['baliset', 'kulon']), 'atreides', 'worthless-karama');
  expect(cancel(game, 'bene-gesserit', 'prescience', 'kulon').asked).toEqual(['atreides:plan', 'bene-gesserit:plan']);
});
