// Terror and assassination beside pledges, cards and modules.
import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { battle, seal } from '../../support/battles';
import { basic, choices, ship, told } from '../../support/factions';
import { ambush, lying, reveal, SIETCH, sprung, TABR } from '../../support/moritani';
import { skilled, skillsOf } from '../../support/skills';
import { worlds } from '../homeworlds/support';

const rob = (g, action) => reveal(g, 'robbery').do('moritani', 'robbery', { action });

test.each([
  [8, { spice: 0, pledge: 4 }],
  [2, { spice: 2, pledge: 2 }],
])('MORI-16 ALLY-10 a pledge of %i hides nothing from Robbery, and is taken last', (amount, left) => {
  const g = ambush('robbery', { emperor: { spice: 10, ally: 'atreides' } }).do('emperor', 'pledge', { amount });
  rob(ship(g, 'emperor', TABR, 1), 'spice');
  expect(g.of('emperor')).toMatchObject(left);
  expect(g.spice('moritani')).toBe(12 + 5);
});

const POISONS = { hand: ['chaumas', 'chaumurky', 'gom-jabbar', 'ellaca-drug'] };
const DISCARDS = Object.entries({
  Robbery: (others, more) => {
    const g = ship(ambush('robbery', { moritani: POISONS, ...others }, more), 'emperor', TABR, 3);
    return rob(g, 'card').do('moritani', 'discard', { cards: { chaumas: 1 } });
  },
  Atomics: (others, more) => sprung('atomics', { moritani: POISONS, ...others }, more),
});

test.each(DISCARDS)('MORI-40 RCARD-39 Semuta Drug can take the card that %s discards', (way, discarded) => {
  const g = discarded({ richese: { hand: ['semuta-drug'] } }, {});
  const [lost] = POISONS.hand.filter((card) => !g.hand('moritani').includes(card));
  g.do('richese', 'react', { action: choices(g, 'richese').find((id) => id !== 'pass'), card: 'semuta-drug' });
  if (way === 'Robbery') g.do('richese', 'take-discard');
  expect(g.hand('richese')).toEqual([lost]);
});

test.each(DISCARDS)('MORI-40 HOME-81 the Ecaz homeworld pays for a poison that %s discards', (_, discarded) => {
  expect(discarded({ ecaz: {} }, { modules: ['homeworlds'] }).spice('ecaz')).toBe(15);
});

const dispatching = (more) =>
  worlds('revival', { tleilaxu: { tanks: 2 }, moritani: {} }, { storm: 18, ...more })
    .until('tleilaxu', 'revive')
    .do('tleilaxu', 'revive', { action: 'revive', forces: { normal: 2 } });

test('MORI-11 HOME-75 Tleilax sends nobody into the Aftermath', () => {
  const g = dispatching({ memory: { aftermath: SIETCH } });
  expect(g.refusal('tleilaxu', 'dispatch-revived', { action: 'send', to: TABR, count: 2 })).toMatch(/Aftermath/);
});

test('DISC-44 HOME-75 Tleilax can send its forces into a location', () => {
  const discoveries = [{ token: 'cistern', at: 'meridian:1', found: { by: 'moritani', turn: 0 } }];
  const g = dispatching({ modules: ['discoveries'], memory: { discoveries } });
  g.do('tleilaxu', 'dispatch-revived', { action: 'send', to: 'site:cistern', count: 2 });
  expect(g.forces('tleilaxu', 'site:cistern')).toBe(2);
});

test('ECAZ-70 SKILL-18 a skill is lost with a leader whom Terror kills', () => {
  const emperor = { dead: leadersOf('emperor').filter((id) => id !== 'caid') };
  const more = skilled({ warmaster: 'caid' }, { memory: lying('assassination') });
  expect(skillsOf(ambush('assassination', { emperor }, more))).toEqual({ warmaster: 'caid' });
  expect(skillsOf(sprung('assassination', { emperor }, more))).toEqual({});
});

test('ECAZ-70 SKILL-18 MORI-30 and with one who is assassinated, whose card is set aside in the Mentat Pause', () => {
  const more = skilled({ warmaster: 'caid' }, { rules: 'advanced' });
  const g = battle({ moritani: { traitors: ['caid'] }, emperor: {} }, more).until('emperor', 'plan');
  seal(g, { moritani: { leader: 'vando-terboli' }, emperor: { leader: 'hasimir-fenring' } });
  g.until('moritani', 'assassinate').do('moritani', 'assassinate', { action: 'reveal', leader: 'caid' });
  expect(skillsOf(g)).toEqual({});
  expect(g.events.filter(({ rule }) => rule === 'MORI-30').map(({ phase }) => phase)).toEqual(['mentat', 'mentat']);
  expect(told(g, null)).toContain('set aside the Traitor card of Caid for good, and drew 1 new Traitor card');
});

test('MORI-39 Extortion that is revealed after its step is settled before the turn ends', () => {
  const edit = (state) => (state.stage = 'powers');
  const memory = { extortion: 5, revealedTerror: ['extortion'] };
  const g = basic('mentat', { emperor: {}, moritani: {} }, { memory, edit });
  expect([g.asked, g.state.turn, g.spice('moritani')]).toEqual([['emperor:extortion'], 2, 17]);
});
