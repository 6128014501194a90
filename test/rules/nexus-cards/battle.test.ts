import { expect, test } from 'vitest';
import { battle, cancel, choices, dead, FIELD, seal, winner } from '../../support/battles';
import { answerWith, cardOf, holding, playEffect } from '../../support/nexus-cards';
import { DUKE, leadersOf } from '../../../src/rules/leaders';

const advanced = { rules: 'advanced' };
const away = { forces: {} };
const lead = (faction) => leadersOf(faction)[0];
const plans = (game, dials, more = {}) =>
  seal(
    game,
    Object.fromEntries(Object.entries(dials).map(([id, dial]) => [id, { leader: lead(id), dial, ...more[id] }])),
  );
const highest = (game, seat) => Math.max(...choices(game, seat, 'dial').map(Number));

test('NEXUS-20 NEXUS-13: an onlooker cancels Prescience, and its card is spent', () => {
  const game = battle({ atreides: {}, guild: {}, emperor: away }, holding({ emperor: 'atreides' }));
  answerWith(game.do('atreides', 'prescience', { element: 'dial' }), 'emperor', 'stop-prescience');
  expect(game.asked).toEqual(['atreides:plan', 'guild:plan']);
  expect(game.view(null).pieces.nexusCards).toMatchObject({ hands: {}, played: ['atreides'] });
});

test('NEXUS-86: a Karama comes first, and leaves the Betrayal held', () => {
  const game = battle({ atreides: {}, guild: { hand: ['karama'] }, emperor: away }, holding({ emperor: 'atreides' }));
  cancel(game.do('atreides', 'prescience', { element: 'dial' }), 'guild', 'prescience');
  expect([game.asked, cardOf(game, 'emperor')]).toEqual([['atreides:plan', 'guild:plan'], 'atreides']);
});

test('NEXUS-21: a second, different element binds like the first', () => {
  const game = battle({ atreides: {}, guild: { hand: ['stunner'] } }, holding({ atreides: 'atreides' }));
  game.do('atreides', 'prescience', { element: 'weapon' }).do('guild', 'foresee', { value: 'none' });
  playEffect(game, 'atreides', 'second-sight');
  expect(game.refusal('atreides', 'prescience', { element: 'weapon' })).toMatch(/already/);
  game.do('atreides', 'prescience', { element: 'dial' }).do('guild', 'foresee', { value: '4' });
  expect(choices(game, 'guild', 'dial')).toEqual(['4']);
  game.refusal('guild', 'plan', { leader: lead('guild'), weapon: 'stunner', dial: 4 });
  expect([null, 'atreides'].map((seat) => game.view(seat).battle.defender.foreseenAlso.value)).toEqual([null, '4']);
});

test('NEXUS-19 NEXUS-22: a Karama against the Cunning leaves the first question, and the card spent', () => {
  const game = battle({ atreides: {}, guild: { hand: ['karama'] } }, holding({ atreides: 'atreides' }));
  game.do('atreides', 'prescience', { element: 'dial' }).pass('guild').do('guild', 'foresee', { value: '2' });
  playEffect(game, 'atreides', 'second-sight').do('atreides', 'prescience', { element: 'leader' });
  cancel(game, 'guild', 'second-sight');
  expect([choices(game, 'guild', 'dial'), choices(game, 'guild', 'leader').length]).toEqual([['2'], 5]);
  expect(cardOf(game, 'atreides')).toBeUndefined();
});

test('NEXUS-23 NEXUS-27 NEXUS-18 NEXUS-87: Secret Allies use the Voice and then Prescience, beyond any Karama', () => {
  const game = battle(
    { emperor: { hand: ['karama', 'stunner'] }, guild: { hand: ['karama'] } },
    holding({ emperor: 'atreides', guild: 'bene-gesserit' }),
  );
  playEffect(game, 'guild', 'borrow-voice').do('guild', 'voice', { action: 'forbid', cards: 'projectile-weapon' });
  playEffect(game, 'emperor', 'borrow-prescience').do('emperor', 'prescience', { element: 'dial' });
  game.do('guild', 'foresee', { value: '3' });
  expect(choices(game, 'guild', 'dial')).toEqual(['3']);
  game.refusal('emperor', 'plan', { leader: lead('emperor'), weapon: 'stunner', dial: 0 });
});

test('NEXUS-24: the Voice is cancelled', () => {
  const game = battle({ 'bene-gesserit': {}, guild: {} }, holding({ guild: 'bene-gesserit' }));
  game.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'worthless' });
  expect(playEffect(game, 'guild', 'stop-voice').view(null).battle.defender.command).toBeNull();
});

test('NEXUS-30: Sardaukar count as ordinary forces, and a sealed plan is made again', () => {
  const game = battle(
    { emperor: { forces: { [FIELD]: { elite: 3 } } }, guild: {} },
    holding({ guild: 'emperor' }, advanced),
  );
  plans(game.pass('guild'), { emperor: 6 }, { emperor: { spice: 3 } });
  expect(highest(playEffect(game, 'guild', 'stop-sardaukar'), 'emperor')).toBe(3);
});

test.each([
  ['harkonnen', 12],
  ['fremen', 7],
])('NEXUS-31 NEXUS-32 NEXUS-EX5: against %s seven forces dial %i', (enemy, dial) => {
  const game = battle({ emperor: { forces: { [FIELD]: 7 } }, [enemy]: {} }, holding({ emperor: 'emperor' }, advanced));
  expect(highest(playEffect(game, 'emperor', 'stand-in-sardaukar'), 'emperor')).toBe(dial);
  plans(game, { emperor: dial, [enemy]: 0 }, { emperor: { spice: 7 } });
  expect(game.log()).toContain('Emperor lost 7 forces in Rim Wall West as the price of victory.');
});

test('NEXUS-15: an Advanced effect is closed in the Basic game', () => {
  expect(
    battle({ emperor: {}, guild: {} }, holding({ emperor: 'emperor' })).offered('emperor', 'nexus-card'),
  ).toBeUndefined();
});

test('NEXUS-48 NEXUS-49: a cancelled traitor goes into the deck, and is replaced in the Mentat Pause', () => {
  const game = battle({ harkonnen: { traitors: [lead('guild')] }, guild: {} }, holding({ guild: 'harkonnen' }));
  plans(game, { harkonnen: 0, guild: 5 }).do('harkonnen', 'call-traitor', { confirm: 'yes' });
  playEffect(game, 'guild', 'stop-traitor').reach('storm');
  expect([winner(game), dead(game), game.of('harkonnen').traitors.length]).toEqual(['guild', [], 1]);
  expect(game.log()).toContain('Harkonnen drew 1 Traitor card.');
});

test('NEXUS-50: a card drawn after the reveal can be called', () => {
  const game = battle(
    { harkonnen: { traitors: [lead('harkonnen')] }, guild: {} },
    holding({ harkonnen: 'harkonnen' }, { traitorDeck: [lead('guild')] }),
  );
  playEffect(plans(game, { harkonnen: 0, guild: 6 }), 'harkonnen', 'exchange-traitor');
  game
    .do('harkonnen', 'return-traitors', { 'leader-1': lead('harkonnen') })
    .do('harkonnen', 'call-traitor', { confirm: 'yes' });
  expect(winner(game)).toBe('harkonnen');
});

test('NEXUS-55 NEXUS-EX11: suboids are worth 1 without spice', () => {
  const game = battle(
    { ixians: { spice: 1, forces: { [FIELD]: { normal: 4, elite: 1 } } }, guild: {} },
    holding({ ixians: 'ixians' }, advanced),
  );
  expect(highest(game, 'ixians')).toBe(4);
  expect(highest(playEffect(game, 'ixians', 'strong-suboids'), 'ixians')).toBe(6);
});

test('NEXUS-58: a cancelled Face Dancer does nothing, and stays spent', () => {
  const dancers = leadersOf('emperor').slice(0, 3);
  const game = battle(
    { emperor: {}, guild: {}, tleilaxu: { ...away, traitors: dancers } },
    holding({ emperor: 'tleilaxu' }),
  );
  plans(game, { emperor: 2, guild: 0 }).do('tleilaxu', 'face-dance', { confirm: 'yes' });
  playEffect(game, 'emperor', 'stop-face-dancer');
  expect([dead(game), game.forces('emperor', FIELD), game.of('tleilaxu').calledTraitors]).toEqual([
    [],
    4,
    [dancers[0]],
  ]);
});

test('NEXUS-59: revealed Face Dancers are replaced, and the rest stay', () => {
  const dancers = leadersOf('emperor').slice(0, 3);
  const edit = (state) => void (state.factions.tleilaxu.calledTraitors = [dancers[0]]);
  const game = battle({ emperor: {}, tleilaxu: { traitors: dancers } }, holding({ tleilaxu: 'tleilaxu' }, { edit }));
  const { traitors, calledTraitors } = playEffect(game, 'tleilaxu', 'new-faces').of('tleilaxu');
  expect([traitors.slice(0, 2), traitors.length, traitors.includes(dancers[0]), calledTraitors]).toEqual([
    dancers.slice(1),
    3,
    false,
    [],
  ]);
});

test('NEXUS-85 NEXUS-66 NEXUS-88: the loser keeps a card, and the winner then sees one that was not played', () => {
  const game = battle(
    { emperor: {}, guild: { hand: ['shield', 'hajr'] } },
    holding({ emperor: 'choam', guild: 'moritani' }),
  );
  plans(game, { emperor: 3, guild: 0 }, { guild: { defense: 'shield' } });
  playEffect(game, 'guild', 'keep-card').do('guild', 'salvage-card', { card: 'shield' });
  playEffect(game, 'emperor', 'see-card');
  expect(game.hand('guild')).toEqual(['hajr', 'shield']);
  expect([null, 'emperor'].map((seat) => game.log(seat).some((line) => line.includes('Hajr')))).toEqual([false, true]);
});

test('NEXUS-77 NEXUS-78: Ecaz takes Duke Vidal from the Tanks for this turn', () => {
  const game = battle({ ecaz: { dead: [DUKE] }, guild: {} }, holding({ ecaz: 'ecaz' }));
  expect(choices(playEffect(game, 'ecaz', 'take-duke'), 'ecaz', 'leader')).toContain(DUKE);
  plans(game, { ecaz: 0, guild: 0 }).reach('storm');
  expect(game.state.leaders[DUKE]).toMatchObject({ holder: null, dead: false });
});

test('NEXUS-79 NEXUS-80: only the two learn whether a traitor is held', () => {
  const game = battle({ emperor: {}, guild: { traitors: [lead('emperor')] } }, holding({ emperor: 'ecaz' }));
  playEffect(game, 'emperor', 'ask-traitors', { faction: 'guild' });
  const told = (seat) => game.log(seat).includes('Guild held a Traitor card for a leader of Emperor.');
  expect([told('emperor'), told('guild'), told(null)]).toEqual([true, true, false]);
  const kept = (seat) => JSON.stringify(game.view(seat)).match(/traitorAnswers|Asked about traitors/g)?.length;
  expect([kept('emperor'), kept('guild'), kept(null)]).toEqual([2, 1, undefined]);
});

test('NEXUS-62: CHOAM loses a card that is not in its sealed plan, unseen', () => {
  const game = battle({ choam: { hand: ['shield', 'hajr'] }, guild: {} }, holding({ guild: 'choam' }));
  playEffect(plans(game, { choam: 0 }, { choam: { defense: 'shield' } }), 'guild', 'force-discard');
  expect([game.hand('choam'), game.state.treachery.unseenDiscards]).toEqual([['shield'], ['hajr']]);
});

test('NEXUS-17 NEXUS-9: at a timed table the wait is the same whichever card is held', () => {
  const [one, other] = ['atreides', 'fremen'].map((card) =>
    battle({ emperor: {}, guild: {} }, holding({ guild: card }, { windows: 'timed' })),
  );
  while (one.asked.includes('guild:react')) {
    expect(other.view('emperor')).toEqual(one.view('emperor'));
    for (const game of [one, other]) game.pass();
  }
  expect([one.state.clocks, other.asked]).toEqual([2, ['emperor:plan', 'guild:plan']]);
});
