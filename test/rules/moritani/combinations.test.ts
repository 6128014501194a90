import { expect, test } from 'vitest';
import { battle, seal } from '../../support/battles';
import { basic, choices, leaderSeen, ship } from '../../support/factions';
import { entered, lying, reveal, SIETCH, sprung, TABR } from '../../support/moritani';

const AWAY = { forces: {} };
const noField = (terror, token) =>
  basic('shipment', { richese: {}, moritani: {} }, { memory: lying(terror) })
    .until('richese', 'ship')
    .do('richese', 'ship', { action: 'ship-no-field', to: TABR, token });

test('MORI-5 RICH-57 a No-Field of 0 sets off Terror', () => {
  expect(noField('extortion', 0).asked).toEqual(['moritani:terror']);
});

test('MORI-10 RICH-36 Atomics reveals a No-Field first, and its forces die', () => {
  expect(reveal(noField('atomics', 5), 'atomics').forces('richese', 'tanks')).toBe(5);
});

test('MORI-11 no No-Field is shipped into the Aftermath', () => {
  const g = basic('shipment', { richese: {}, moritani: {} }, { memory: { aftermath: SIETCH } }).until(
    'richese',
    'ship',
  );
  expect(g.refusal('richese', 'ship', { action: 'ship-no-field', to: TABR, token: 3 })).toMatch(/Aftermath/);
});

test('MORI-9 CHOAM-54 the Auditor is in the draw, for a bounty of 2', () => {
  const choam = { dead: ['viscount-tull', 'duke-verdun', 'rajiv-londine', 'lady-jalma', 'frankos-aru'] };
  const g = basic('shipment', { choam, moritani: {} }, { rules: 'advanced', memory: lying('assassination') });
  expect(reveal(ship(g, 'choam', TABR, 1), 'assassination').spice('moritani')).toBe(14);
});

test('MORI-9 so is Duke Vidal', () => {
  const emperor = { dead: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] };
  const edit = (state) => (state.leaders['duke-prad-vidal'].holder = 'emperor');
  const memory = { ...lying('assassination'), dukeService: { to: 'emperor', until: 'turn' } };
  const g = sprung('assassination', { emperor }, { edit, memory });
  expect([leaderSeen(g, null, 'duke-prad-vidal').dead, g.spice('moritani')]).toEqual([true, 18]);
});

test('MORI-40 Semuta Drug can take a card lost to Sabotage', () => {
  const g = sprung('sabotage', { emperor: { hand: ['lasgun'] }, richese: { hand: ['semuta-drug'] } });
  const [action] = choices(g, 'richese').filter((id) => id !== 'pass');
  expect(g.do('richese', 'react', { action, card: 'semuta-drug' }).hand('richese')).toEqual(['lasgun']);
});

test('MORI-40 the Ecaz homeworld pays for a poison lost to Sabotage', () => {
  expect(
    sprung('sabotage', { emperor: { hand: ['chaumas'] }, ecaz: {} }, { modules: ['homeworlds'] }).spice('ecaz'),
  ).toBe(15);
});

const visiting = (faction, place, normal) => ({ faction, place, normal, elite: 0, advisors: false });
const invaded = (faction, place, count) => (state) => {
  state.factions[faction].reserves.normal -= count;
  state.memory.visitors = [visiting(faction, place, count)];
};

test('MORI-40 HOME-107 Moritani assassinates on a homeworld, where it could call no traitor', () => {
  const more = { rules: 'advanced', modules: ['homeworlds'], edit: invaded('moritani', 'homeworld:caladan', 1) };
  const g = basic('battle', { moritani: { traitors: ['thufir-hawat'] }, atreides: {} }, more).until('moritani', 'plan');
  seal(g, { moritani: { leader: 'vando-terboli' }, atreides: { leader: 'duncan-idaho' } }).until(
    'moritani',
    'assassinate',
  );
  expect(g.do('moritani', 'assassinate', { action: 'reveal', leader: 'thufir-hawat' }).spice('moritani')).toBe(17);
});

test('ECAZ-72 no alliance is offered to a faction on whose homeworld Moritani stands', () => {
  const g = entered('atomics', {}, { modules: ['homeworlds'], edit: invaded('moritani', 'homeworld:kaitain', 1) });
  expect(choices(g, 'moritani')).toEqual(['reveal', 'pass']);
});

test('RCARD-50 the ally cannot keep a card that a winner must discard', () => {
  const emperor = { ally: 'moritani', hand: ['portable-snooper', 'kulon'] };
  const g = battle({ emperor, guild: {}, moritani: AWAY, richese: AWAY });
  seal(g, {
    emperor: { leader: 'bashar', weapon: 'kulon', defense: 'portable-snooper' },
    guild: { leader: 'staban-tuek' },
  });
  expect(choices(g.until('emperor', 'salvage-card'), 'emperor', 'card')).toEqual(['kulon', 'none']);
});

test('MORI-25 Duke Vidal is not gained while the Ecaz homeworld is occupied', () => {
  const forces = { arrakeen: 1, carthag: 1 };
  const factions = { moritani: { forces }, emperor: { forces }, ecaz: { tanks: 20 } };
  const holder = (more) =>
    leaderSeen(
      basic('shipment', factions, { modules: ['homeworlds'], ...more }).reach('battle'),
      null,
      'duke-prad-vidal',
    ).holder;
  expect(holder({})).toBe('moritani');
  expect(holder({ edit: invaded('emperor', 'homeworld:ecaz', 1) })).not.toBe('moritani');
});
