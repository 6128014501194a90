import { expect, test } from 'vitest';
import { buy, cancel, choices, fight, ship, told } from '../../support/factions';
import { bargain, leaderBack } from '../../support/revivals';
import { conceal, finishBattle, skilledBattle, skilledPlay } from '../../support/skills';

const [YES, NO] = [{ confirm: 'yes' }, { confirm: 'no' }];
const BUREAUCRAT = { bureaucrat: 'jamis' };
const BANKER = { 'spice-banker': 'jamis' };

/** The Fremen have the skill. Each faction has 20 spice unless its position says otherwise. */
function table(skills, phase, others, more = {}) {
  const factions = Object.entries({ ...others, fremen: others.fremen ?? {} }).map(([id, own]) => [
    id,
    { spice: 20, ...own },
  ]);
  return skilledPlay(skills, { phase, factions: Object.fromEntries(factions), ...more });
}

const waiting = (g, faction = 'fremen') => g.of(faction).bribes;

test('SKILL-36 SKILL-37 the Bureaucrat is asked about each payment of 5 until it diverts one', () => {
  const g = buy(table(BUREAUCRAT, 'bidding', { guild: {}, emperor: {}, tleilaxu: {} }), 'guild', 4);
  expect(g.offered('fremen', 'divert-payment')).toBeUndefined();
  buy(g, 'guild', 5).do('fremen', 'divert-payment', NO);
  buy(g, 'guild', 5).do('fremen', 'divert-payment', YES);
  expect(['guild', 'emperor', 'fremen'].map((each) => g.spice(each))).toEqual([6, 32, 20]);
  expect(buy(g, 'guild', 5).spice('emperor')).toBe(37);
});

test('SKILL-36 it has no say in its own payments', () => {
  expect(buy(table(BUREAUCRAT, 'bidding', { emperor: {} }), 'fremen', 6).spice('emperor')).toBe(26);
});

test('SKILL-37 SKILL-38 SKILL-39 DEAL-9 a bribe counts when it is paid, and a new phase renews the card', () => {
  const g = table(BUREAUCRAT, 'bidding', { emperor: {}, guild: {} });
  g.do('emperor', 'bribe', { faction: 'guild', amount: 5 }).do('fremen', 'divert-payment', YES);
  expect(waiting(g, 'guild')).toBe(3);
  ship(g, 'emperor', 'arrakeen:10', 6).do('fremen', 'divert-payment', YES);
  expect(g.spice('guild')).toBe(24);
});

test("SKILL-39 the Emperor's gift does not count", () => {
  const g = table(BUREAUCRAT, 'bidding', { emperor: { ally: 'guild' }, guild: {} });
  expect(g.do('emperor', 'gift', { amount: 8 }).spice('guild')).toBe(28);
});

const allies = (more = {}) =>
  table(BUREAUCRAT, 'bidding', { harkonnen: { ally: 'guild' }, guild: {}, emperor: {} }, more).do('guild', 'pledge', {
    amount: 6,
  });

test("SKILL-40 SKILL-EX5 allies' shares are judged alone, and the owner is told only the total", () => {
  const g = buy(allies(), 'harkonnen', 6, { pledge: 3 });
  expect(g.spice('emperor')).toBe(26);
  buy(g, 'harkonnen', 8, { pledge: 3 });
  expect(g.offered('fremen', 'divert-payment').title).toContain('[[spice:8]]');
  expect(g.do('fremen', 'divert-payment', YES).spice('emperor')).toBe(32);
});

test('SKILL-40 a timed table cannot tell from the wait how a price was shared', () => {
  const [even, uneven] = [3, 1].map((pledge) =>
    buy(allies({ windows: 'timed' }), 'harkonnen', 6, { pledge }).until('fremen', 'divert-payment'),
  );
  expect([even, uneven].map((g) => choices(g, 'fremen', 'confirm'))).toEqual([['no'], ['yes', 'no']]);
  expect([even.view('emperor'), even.log('emperor')]).toEqual([uneven.view('emperor'), uneven.log('emperor')]);
});

test('SKILL-41 SKILL-45 SKILL-90 income that a Karama cancels offers nothing to divert, and pays the Banker', () => {
  const skills = { ...BUREAUCRAT, 'spice-banker': 'wykk' };
  const g = buy(table(skills, 'bidding', { guild: { hand: ['karama'] }, emperor: {}, tleilaxu: {} }), 'guild', 6);
  cancel(g, 'guild', 'auction-income');
  expect([g.offered('fremen', 'divert-payment'), g.spice('emperor'), waiting(g, 'tleilaxu')]).toEqual([
    undefined,
    20,
    1,
  ]);
});

test('SKILL-38 SKILL-41 the private price of an early revival is shown to the owner alone', () => {
  const g = table(BUREAUCRAT, 'revival', { emperor: { dead: ['caid'] }, tleilaxu: {}, guild: {} });
  bargain(g, 'emperor', 'caid', 7).do('emperor', 'revive', leaderBack('caid'));
  expect(g.offered('fremen', 'divert-payment').title).toContain('[[spice:7]]');
  expect(g.do('fremen', 'divert-payment', YES).spice('tleilaxu')).toBe(25);
  expect(told(g, 'guild')).not.toContain('7 spice');
});

test('SKILL-43 SKILL-44 the Banker gains 1 once a phase, which waits for the Mentat Pause', () => {
  const g = table(BANKER, 'bidding', { emperor: {}, atreides: {}, tleilaxu: {} });
  expect(waiting(buy(g, 'emperor', 3))).toBe(0);
  expect(waiting(buy(buy(g, 'emperor', 4), 'emperor', 4))).toBe(1);
  expect([waiting(ship(g, 'atreides', 'arrakeen:10', 4)), g.spice('fremen')]).toEqual([2, 20]);
  expect([g.reach('storm').spice('fremen'), waiting(g)]).toEqual([22, 0]);
});

test('SKILL-43 SKILL-46 neither its own payments nor those that reach a faction count', () => {
  expect(waiting(buy(table(BANKER, 'bidding', { guild: {} }), 'fremen', 6))).toBe(0);
  expect(waiting(buy(table(BANKER, 'bidding', { guild: {}, emperor: {} }), 'guild', 6))).toBe(0);
});

test('SKILL-45 different payers are not added up', () => {
  const g = table(BANKER, 'bidding', { harkonnen: { ally: 'guild' }, guild: {} }).do('guild', 'pledge', { amount: 3 });
  expect([waiting(buy(g, 'harkonnen', 6, { pledge: 3 })), g.spice('harkonnen')]).toEqual([0, 17]);
});

test('SKILL-46 losses to Amal do not count', () => {
  const g = table(
    BANKER,
    'bidding',
    { guild: { hand: ['amal'] } },
    {
      modules: ['ix-cards'],
      edit: (state) => (state.factions.guild.orders.amal = { order: 'play', phase: 'bidding' }),
    },
  );
  expect([g.until('guild', 'bid').spice('guild'), waiting(g)]).toEqual([10, 0]);
});

test.each([
  ['face-up', 'bashar', 1],
  ['conceal', 'caid', 1],
  ['conceal', 'bashar', 0],
])("SKILL-47 after %s and a battle led by %s, the opponent's support pays the Banker %i", (posture, leader, gain) => {
  const g = skilledBattle({ 'spice-banker': 'caid' }, { emperor: {}, guild: {} }, { rules: 'advanced' });
  fight(g.do('emperor', 'posture', { posture }), {
    emperor: { leader },
    guild: { leader: 'guild-rep', dial: 4, spice: 4 },
  });
  expect(told(finishBattle(g), null).match(/Spice Banker of Emperor earned/g) ?? []).toHaveLength(gain);
});

/** The Guild supports so many forces against the Emperor, with CHOAM looking on. */
function supported(skills, spice) {
  const factions = {
    emperor: {},
    guild: { forces: { 'rim-wall-west': 12 }, spice: 12 },
    choam: { forces: {} },
    fremen: { forces: {} },
  };
  const g = skilledBattle(skills, factions, { rules: 'advanced' });
  return fight(g, { emperor: { leader: 'bashar' }, guild: { leader: 'guild-rep', dial: spice, spice } });
}

test.each([
  [6, false],
  [7, true],
])("SKILL-46 CHOAM's share of %i in support does not count for the Banker", (spice, earns) => {
  expect(told(finishBattle(supported(BANKER, spice)), null).includes('Spice Banker of Fremen earned')).toBe(earns);
});

test("SKILL-38 CHOAM's share of support can be diverted once it reaches 5", () => {
  expect(told(supported(BUREAUCRAT, 9), null)).toContain('CHOAM received 4 spice');
  expect(supported(BUREAUCRAT, 9).offered('fremen', 'divert-payment')).toBeUndefined();
  expect(supported(BUREAUCRAT, 10).do('fremen', 'divert-payment', YES).spice('choam')).toBe(13);
});

test('SKILL-49 CHOAM-36 CHOAM has no share of a stake', () => {
  const g = skilledBattle(
    { 'spice-banker': 'caid' },
    { emperor: {}, guild: {}, choam: { forces: {} } },
    { rules: 'advanced' },
  );
  fight(conceal(g, 'emperor'), { emperor: { leader: 'caid', stake: 3 }, guild: { leader: 'guild-rep' } });
  expect([finishBattle(g).spice('emperor'), g.spice('choam')]).toEqual([7, 10]);
});

test("SKILL-93 SKILL-EX4 RICH-66 Richese's share of its ally's price goes to the bank, and pays the Banker", () => {
  const g = table(BANKER, 'bidding', { richese: { ally: 'guild' }, guild: {} }, { rules: 'advanced' });
  g.until('richese', 'cache-timing').do('richese', 'cache-timing', { when: 'first' }).until('richese', 'cache-lot');
  g.do('richese', 'cache-lot', { card: 'distrans', method: 'silent' }).do('richese', 'pledge', { amount: 4 });
  g.do('guild', 'silent-bid', { amount: 8, pledge: 4 }).passWhile(() => g.hand('guild').length === 0);
  expect([g.spice('guild'), g.spice('richese'), waiting(g)]).toEqual([16, 20, 1]);
});

test('SKILL-98 spice from a Stronghold Card is no payment for the Bureaucrat', () => {
  const forces = { 'sietch-tabr': 6 };
  const more = { modules: ['stronghold-cards'], memory: { strongholdCards: { 'sietch-tabr': 'guild' } } };
  const g = skilledBattle(BUREAUCRAT, { emperor: { forces }, guild: { forces }, fremen: {} }, more);
  fight(g, { emperor: { leader: 'bashar', dial: 6 }, guild: { leader: 'staban-tuek', dial: 5 } });
  expect([g.spice('guild'), g.offered('fremen', 'divert-payment')]).toEqual([16, undefined]);
});
