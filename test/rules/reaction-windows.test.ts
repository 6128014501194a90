import { expect, test } from 'vitest';
import type { CardId, Position, Scenario } from '../../src/rules';
import { battle, cancel, choices, FIELD } from '../support/battles';
import { type Play, play } from '../support/play';

const TIMED = { windows: 'timed' } as const;
const ADVANCED = { rules: 'advanced' } as const;
const KARAMA: Position = { hand: ['karama'] };
const JUNK: Position = { hand: ['kulon'] };

/** The Atreides are about to look at the first lot. */
function firstLot(guild: Position, emperor: Position, more: Partial<Scenario> = {}) {
  return play({ phase: 'bidding', factions: { atreides: {}, guild, emperor }, ...more });
}

/** The same moment, reached after the Guild have given a standing order about it. */
function ordered(stance: string, guild: Position, more: Partial<Scenario> = {}) {
  const game = firstLot({ ...guild, spice: 1 }, JUNK, { ...more, phase: 'charity' });
  return game.do('guild', 'window-orders', { topic: 'auction-sight', stance }).reach('bidding');
}

/** These cards were played earlier, in everyone's sight. */
function spent(...cards: CardId[]): Partial<Scenario> {
  return {
    edit({ treachery }) {
      for (const card of cards) treachery.discards.push(...treachery.cards.splice(treachery.cards.indexOf(card), 1));
    },
  };
}

function expectAlike(one: Play, other: Play) {
  for (const seat of ['atreides', 'emperor', null] as const) {
    expect(JSON.stringify(one.view(seat))).toBe(JSON.stringify(other.view(seat)));
    expect(one.log(seat)).toEqual(other.log(seat));
  }
  expect(one.game.clock).toEqual(other.game.clock);
}

test('a quick window opens only for seats that can react, and has no clock', () => {
  const game = firstLot(KARAMA, JUNK);
  expect([game.asked, game.game.clock]).toEqual([['guild:react'], null]);
  expect(firstLot({ hand: ['shield'] }, JUNK).asked).toEqual(['atreides:bid']);
});

test('KARAMA-3 a timed window looks the same whether or not anyone holds a Karama', () => {
  const [armed, unarmed] = [firstLot(KARAMA, JUNK, TIMED), firstLot({ hand: ['shield'] }, JUNK, TIMED)];
  expect(unarmed.asked).toEqual(['guild:react', 'emperor:react']);
  expect(unarmed.game.clock).toMatchObject({ seconds: 3 });
  expect(choices(unarmed, 'guild', 'action')).toEqual(['pass']);
  expectAlike(armed, unarmed);
  expectAlike(armed.pass('guild'), unarmed.pass('guild'));
  expectAlike(armed.pass('emperor'), unarmed.pass('emperor'));
});

test('a timed window shows nobody who has answered, or how, until all have', () => {
  const start = () => firstLot(KARAMA, JUNK, TIMED);
  expect(start().view(null).waiting).toEqual([]);
  expectAlike(start(), start().pass('guild'));
  expectAlike(start(), cancel(start(), 'guild', 'auction-sight'));
  expect(cancel(start(), 'guild', 'auction-sight').pass('emperor').hand('guild')).toEqual([]);
});

test('each timed window has a clock of its own, and running out passes', () => {
  const game = firstLot(KARAMA, {}, TIMED);
  const first = game.game.clock!.key;
  expect(game.pass().view('atreides').auction!.card).not.toBeNull();
  expect(game.until('guild', 'react').game.clock!.key).not.toBe(first);
});

test('a timed window leaves out empty hands, and does not open once both Karamas are spent', () => {
  expect(firstLot({}, JUNK, TIMED).asked).toEqual(['emperor:react']);
  expect(firstLot({}, {}, TIMED).asked).toEqual(['atreides:bid']);
  expect(firstLot({}, JUNK, { ...TIMED, ...spent('karama') }).asked).toEqual(['emperor:react']);
  expect(firstLot({}, JUNK, { ...TIMED, ...spent('karama', 'karama') }).asked).toEqual(['atreides:bid']);
});

test('a timed window leaves out a hand that everyone has seen', () => {
  const opensAfterPlaying = (defense: string) => {
    const game = battle({ guild: { hand: ['shield'] }, atreides: {} }, TIMED).pass();
    game.do('guild', 'plan', { leader: 'staban-tuek', defense, dial: 1 }).reach('bidding');
    expect(game.hand('guild')).toEqual(['shield']);
    return game.view(null).window !== null;
  };
  expect([opensAfterPlaying('none'), opensAfterPlaying('shield')]).toEqual([true, false]);
});

test('a timed window opens for Worthless cards only where they serve as Karama', () => {
  const asked = (more: Partial<Scenario>) =>
    play({
      phase: 'bidding',
      factions: { atreides: {}, 'bene-gesserit': { hand: ['shield'] }, guild: JUNK },
      ...TIMED,
      ...spent('karama', 'karama'),
      ...more,
    }).asked;
  expect(asked(ADVANCED)).toEqual(['bene-gesserit:react']);
  expect(asked({})).toEqual(['atreides:bid']);
});

test('the timed window before the storm opens only while a storm card could be played', () => {
  const opens = (guild: Position, more: Partial<Scenario>) => {
    const game = play({ phase: 'storm', factions: { emperor: {}, guild }, ...TIMED, ...more }).pass();
    return game.state.phase === 'storm';
  };
  const nearWall = { ...JUNK, forces: { 'gara-kulon': 1 } };
  expect(opens(JUNK, {})).toBe(true);
  expect(opens(JUNK, { turn: 1 })).toBe(false);
  expect(opens(JUNK, spent('weather-control'))).toBe(false);
  expect(opens(nearWall, spent('weather-control'))).toBe(true);
  expect(opens(nearWall, spent('weather-control', 'family-atomics'))).toBe(false);
});

test('no timed window opens for a special power that is used up, or not in the game', () => {
  const opens = (more: Partial<Scenario>) => {
    const game = play({ phase: 'shipment', factions: { emperor: {}, guild: KARAMA }, ...TIMED, ...more });
    game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 1 } });
    return game.forces('emperor', 'carthag') === 0;
  };
  expect(opens(ADVANCED)).toBe(true);
  expect(opens({})).toBe(false);
  expect(opens({ ...ADVANCED, edit: (state) => void (state.factions.guild!.usedSpecialKarama = true) })).toBe(false);
});

test('no timed window opens for a card that everyone has seen committed', () => {
  const declared = (hand: CardId[], more = {}) =>
    play({ phase: 'storm', factions: { emperor: { hand }, guild: {} }, ...TIMED, ...more }).do(
      'emperor',
      'truthtrance',
    );
  expect(declared(['truthtrance']).asked).toEqual(['emperor:question']);
  expect(declared(['truthtrance', 'kulon']).asked).toEqual(['emperor:react']);
  expect(declared(['truthtrance', 'kulon'], spent('truthtrance')).asked).toEqual(['emperor:question']);

  const offered = play({ phase: 'shipment', factions: { guild: {}, emperor: KARAMA }, ...TIMED });
  offered
    .do('emperor', 'offer-karama')
    .do('guild', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 2 } });
  expect(offered.forces('guild', 'carthag')).toBe(2);
});

test('no timed window opens for a Worthless card in a revealed plan', () => {
  const game = battle(
    { 'bene-gesserit': JUNK, guild: { ally: 'emperor' }, emperor: { forces: {} } },
    { ...TIMED, ...ADVANCED },
  );
  game.pass().do('bene-gesserit', 'plan', { leader: 'alia', weapon: 'kulon', dial: 0 });
  expect(game.do('emperor', 'gift', { amount: 1 }).asked).toEqual(['bene-gesserit:react']);
  game.pass().pass('guild').do('emperor', 'gift', { amount: 1 });
  expect(game.asked).toEqual(['bene-gesserit:call-traitor', 'guild:call-traitor']);
});

test('a timed window still opens for a card that is committed in secret', () => {
  const game = play({
    phase: 'bidding',
    factions: { guild: KARAMA, emperor: { ally: 'fremen' }, fremen: {} },
    ...TIMED,
  });
  game.do('guild', 'bid', { action: 'overbid', amount: 9 }).do('emperor', 'gift', { amount: 1 });
  expect(choices(game, 'guild', 'action')).toEqual(['pass']);
  expect(game.asked).toEqual(['guild:react']);
});

test('"never ask me" passes a quick window about that power alone, until it is lifted', () => {
  const game = ordered('mute', KARAMA);
  expect(game.asked).toEqual(['atreides:bid']);
  game.do('atreides', 'bid', { action: 'bid', amount: 1 }).until('guild', 'react');
  expect(choices(game, 'guild', 'action')).toEqual(['pass', 'cancel:auction-income']);
  game.do('guild', 'window-orders', { topic: 'auction-sight', stance: 'ask' }).pass();
  expect(choices(game, 'guild', 'action')).toEqual(['pass', 'cancel:auction-sight']);
});

test('in a timed window a standing order leaves the pass to the clock, and shows only to its giver', () => {
  for (const stance of ['mute', 'stop']) {
    const game = ordered(stance, KARAMA, TIMED);
    expect(game.game.prompt('guild')!.reacting).toEqual({ topics: ['auction-sight'], stance });
    expectAlike(game, ordered('ask', KARAMA, TIMED));
    expect(game.pass('emperor').asked).toEqual(['guild:react']);
  }
});

test('"always stop here" works without a card, so that holding a window proves nothing', () => {
  expect(ordered('stop', { hand: ['shield'] }, TIMED).game.prompt('guild')!.reacting!.stance).toBe('stop');
});

test('a window about several powers is muted once all that the seat could cancel are', () => {
  const elites = { forces: { [FIELD]: { elite: 1 } } };
  const mute = (game: Play, topic: string) => game.do('emperor', 'window-orders', { topic, stance: 'mute' });

  const twoOfTheirs = mute(battle({ emperor: KARAMA, fremen: elites }, ADVANCED), 'fedaykin');
  expect(twoOfTheirs.asked).toEqual(['emperor:react']);
  expect(mute(twoOfTheirs, 'full-strength').asked).toEqual(['emperor:plan', 'fremen:plan']);

  const oneOfItsOwn = battle(
    { emperor: { ...KARAMA, ...elites }, guild: { ally: 'harkonnen' }, harkonnen: { forces: {} } },
    ADVANCED,
  );
  expect(mute(oneOfItsOwn, 'traitors-for-ally').asked).toEqual(['emperor:plan', 'guild:plan']);
});
