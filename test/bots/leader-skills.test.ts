import { expect, test } from 'vitest';
import { fightOf } from '../../src/bots/heuristics/fight';
import { Mind } from '../../src/bots/heuristics/mind';
import { bestPlanWorth } from '../../src/bots/heuristics/plans';
import { newChance, stream } from '../../src/engine';
import { forecastInView, resolveBattle } from '../../src/rules/reference';
import { combatants } from '../../src/rules/phases/battle/combatants';
import { FIELD } from '../support/battles';
import { buy, fight, move } from '../support/factions';
import { HMS } from '../support/ixians';
import { conceal, skilled, skillsOf } from '../support/skills';
import { table } from './table';

function duel(skills, emperor = {}, guild = {}, more = {}) {
  const army = { forces: { arrakeen: 6 }, spice: 10 };
  const factions = { emperor: { ...army, ...emperor }, guild: { ...army, ...guild } };
  return table(skilled(skills, { phase: 'battle', factions, ...more }));
}

test('it gives a fighting skill to its strongest leader', () => {
  const carriers = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const g = table(skilled({}, { phase: 'setup', factions: { emperor: {}, guild: {} }, seed }));
    return Object.entries(skillsOf(g.bot('emperor').pass('guild'))).find(([, leader]) => !leader.includes('tuek'));
  });
  const fighting = carriers.filter(
    ([id]) => !['planetologist', 'sandmaster', 'rihani-decipherer', 'diplomat'].includes(id),
  );
  expect(new Set(fighting.map(([, leader]) => leader))).toEqual(new Set(['hasimir-fenring']));
});

test('it brings a strong skilled leader to battle, and leaves a weak one face up', () => {
  const postures = ['hasimir-fenring', 'bashar'].map(
    (leader) => duel({ 'prana-bindu-adept': leader }, { hand: ['shield'] }).wish('emperor').answer.posture,
  );
  expect(postures).toEqual(['conceal', 'face-up']);
});

test('it stakes spice on its Banker, but never more than the support leaves', () => {
  const g = duel(
    { 'spice-banker': 'hasimir-fenring' },
    { spice: 4, forces: { arrakeen: 3 } },
    {},
    { rules: 'advanced' },
  );
  const wishes = conceal(g, 'emperor').until('emperor', 'plan').wishes('emperor');
  expect(wishes.some(({ stake }) => stake > 0)).toBe(true);
  expect(wishes.every(({ stake = 0, spice }) => stake + Number(spice) <= 4)).toBe(true);
});

test('it retreats with all that it may', () => {
  const forces = { [FIELD]: 6 };
  const g = conceal(duel({ diplomat: 'caid' }, { forces }, { forces }), 'emperor');
  fight(g, { emperor: { leader: 'caid' }, guild: { leader: 'staban-tuek' } }).bot('emperor');
  expect(g.forces('emperor', 'tanks')).toBe(3);
});

test.each([
  [undefined, 'yes'],
  ['emperor', 'no'],
])('allied with %s, it answers %s to diverting a payment to the Emperor', (ally, confirm) => {
  const factions = { guild: { spice: 10 }, emperor: {}, fremen: { ally } };
  const g = buy(table(skilled({ bureaucrat: 'jamis' }, { phase: 'bidding', factions })), 'guild', 5);
  expect(g.wish('fremen').answer).toEqual({ confirm });
});

test('it gathers a second group for an attack', () => {
  const factions = { emperor: { forces: { 'old-gap:10': 3, [FIELD]: 6 } }, guild: { forces: { arrakeen: 4 } } };
  const g = table(skilled({ planetologist: 'caid' }, { phase: 'shipment', factions }));
  expect(move(g, 'emperor', 'old-gap:10', 'arrakeen:10', 3).wish('emperor').answer.from).toBe(FIELD);
});

test('it declares the Stronghold Card that suits its hand', () => {
  const strongholdCards = { 'hidden-mobile-stronghold': 'ixians', carthag: 'ixians', 'tueks-sietch': 'ixians' };
  const declared = ['shield', 'kulon'].map((card) => {
    const factions = { ixians: { forces: { [HMS]: 3 }, hand: [card] }, guild: { forces: { [HMS]: 2 } } };
    const memory = { strongholdCards, strongholdAt: 'polar-sink:0' };
    return table({ phase: 'battle', modules: ['stronghold-cards'], factions, memory }).wish('ixians').answer.stronghold;
  });
  expect(declared).toEqual(['carthag', 'tueks-sietch']);
});

test("a spectator's forecast is the game's own result", () => {
  const more = { rules: 'advanced', modules: ['stronghold-cards'], memory: { strongholdCards: { arrakeen: 'guild' } } };
  const g = duel(
    { bureaucrat: 'caid', warmaster: 'guild-rep' },
    { traitors: ['staban-tuek'] },
    { hand: ['kulon'] },
    more,
  );
  fight(conceal(g, 'emperor'), {
    emperor: { leader: 'caid' },
    guild: { leader: 'staban-tuek', weapon: 'kulon', dial: 3, spice: 3 },
  });
  const { aggressor, defender } = combatants(g.game.table);
  const forecast = forecastInView(g.view(null), 'aggressor', aggressor, defender);
  expect(forecast).toEqual(resolveBattle(aggressor, defender));
  expect([forecast.defender.bonuses.length, forecast.defender.subsidy.amount]).toEqual([2, 2]);
});

test('it reckons a battle in Sietch Tabr worth more with that card', () => {
  const worth = (strongholdCards) => {
    const army = { forces: { 'sietch-tabr': 8 } };
    const more = { modules: ['stronghold-cards'], memory: { strongholdCards } };
    const mind = new Mind(
      table({ phase: 'battle', factions: { emperor: army, guild: army }, ...more }).view('emperor'),
      stream(newChance('bot'), 'bot'),
    );
    return bestPlanWorth(mind, fightOf(mind), [['hasimir-fenring']])[0];
  };
  expect(worth({ 'sietch-tabr': 'emperor' })).toBeGreaterThan(worth({}) + 1);
});
