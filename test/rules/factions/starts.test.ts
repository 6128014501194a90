import { describe, expect, test } from 'vitest';
import { leader, leadersOf } from '../../../src/rules';
import { advanced, basic, factionSeen, told } from '../../support/factions';

const SIX = { atreides: {}, 'bene-gesserit': {}, emperor: {}, fremen: {}, guild: {}, harkonnen: {} };

const SHEETS = [
  ['ATR-1', 'atreides', 10, 'arrakeen', 10, 2, 1, 4, 1],
  ['BG-1', 'bene-gesserit', 5, 'polar-sink', 1, 1, 1, 4, 1],
  ['EMP-1', 'emperor', 10, 'arrakeen', 0, 1, 1, 4, 1],
  ['FRE-1', 'fremen', 3, 'sietch-tabr', 10, 3, 1, 4, 1],
  ['GUILD-1', 'guild', 5, 'tueks-sietch', 5, 1, 1, 4, 1],
  ['HARK-1', 'harkonnen', 10, 'carthag', 10, 2, 2, 8, 4],
] as const;

const LEADERS = {
  atreides: { 'thufir-hawat': 5, 'lady-jessica': 5, 'gurney-halleck': 4, 'duncan-idaho': 2, 'dr-wellington-yueh': 1 },
  'bene-gesserit': { alia: 5, 'margot-lady-fenring': 5, 'mother-ramallo': 5, 'princess-irulan': 5, 'wanna-yueh': 5 },
  emperor: { 'hasimir-fenring': 6, 'captain-aramsham': 5, caid: 3, burseg: 3, bashar: 2 },
  fremen: { stilgar: 7, chani: 6, otheym: 5, 'shadout-mapes': 3, jamis: 2 },
  guild: { 'staban-tuek': 5, 'master-bewt': 3, 'esmar-tuek': 3, 'soo-soo-sook': 2, 'guild-rep': 1 },
  harkonnen: { 'feyd-rautha': 6, 'beast-rabban': 4, 'piter-de-vries': 3, 'captain-iakin-nefud': 2, 'umman-kudu': 1 },
};

describe.each(SHEETS)('%s %s', (rule, faction, spice, home, forces, free, cards, handLimit, traitors) => {
  test(`${rule} start with the values and leaders of their sheet`, () => {
    const g = basic('setup', SIX).reach('storm', 1);
    expect(g.spice(faction)).toBe(spice);
    expect([g.forces(faction, home), g.forces(faction, 'reserves')]).toEqual([forces, 20 - forces]);
    expect(factionSeen(g, null, faction)).toMatchObject({ handSize: cards, handLimit });
    expect(g.of(faction).traitors).toHaveLength(traitors);
    expect(Object.fromEntries(leadersOf(faction).map((id) => [id, leader(id).strength]))).toEqual(LEADERS[faction]);
  });

  test(`${rule} revive ${free} free`, () => {
    const g = basic('revival', { ...SIX, [faction]: { tanks: 5, spice: 0 } });
    g.refusal(faction, 'revive', { action: 'revive', forces: { normal: free + 1 } });
    g.do(faction, 'revive', { action: 'revive', forces: { normal: free } });
    expect(g.forces(faction, 'tanks')).toBe(5 - free);
  });
});

test('EMP-1 five of the twenty are Sardaukar', () => {
  expect(advanced('setup', SIX).reach('storm', 1).of('emperor').reserves).toEqual({ normal: 15, elite: 5 });
});

test('HARK-1 their second card is drawn after everyone has had one', () => {
  const g = basic('setup', { harkonnen: {}, emperor: {} }, { treacheryDeck: ['lasgun', 'hajr', 'kulon'] });
  g.reach('storm', 1);
  expect([g.hand('harkonnen'), g.hand('emperor')]).toEqual([['kulon', 'lasgun'], ['hajr']]);
});

test('HARK-2 they keep all four traitors, their own leaders included, without being asked', () => {
  const traitorDeck = ['feyd-rautha', 'umman-kudu', 'caid', 'bashar'];
  const g = basic('setup', { harkonnen: {}, emperor: {} }, { traitorDeck });
  expect(g.asked).toEqual(['emperor:keep-traitor']);
  expect(g.of('harkonnen').traitors).toEqual(traitorDeck);
});

test('FRE-1 after the traitors, they split exactly ten in public over their three territories, Fedaykin too', () => {
  const g = advanced('setup', { fremen: {}, guild: {} }).until('fremen', 'place-forces');
  expect(g.of('guild').traitors).toHaveLength(1);
  expect(g.refusal('fremen', 'place-forces', { forces: { 'sietch-tabr:14/normal': 9 } })).toMatch(/exactly 10/);
  g.refusal('fremen', 'place-forces', { forces: { 'habbanya-sietch:17/normal': 10 } });
  g.refusal('fremen', 'place-forces', { starred: 4 });
  const places = ['false-wall-south:4', 'false-wall-south:5', ...[16, 17, 18].map((at) => `false-wall-west:${at}`)];
  g.do('fremen', 'place-forces', {
    starred: 2,
    forces: { ...Object.fromEntries(places.map((place) => [`${place}/normal`, 1])), 'false-wall-west:18/normal': 4 },
    elites: { 'false-wall-south:5/elite': 2 },
  });
  expect(places.map((place) => g.forces('fremen', place))).toEqual([1, 3, 1, 1, 4]);
  expect(g.of('fremen').reserves).toEqual({ normal: 9, elite: 1 });
  expect(told(g, null)).toMatch(/Fremen placed .*2 Fedaykin/);
});

describe('the first advisor', () => {
  const placing = () => advanced('setup', SIX).until('bene-gesserit', 'place-advisor');

  test('BG-13 goes anywhere after the Fremen have placed, even into an occupied stronghold', () => {
    const g = placing();
    expect(g.forces('fremen', 'reserves')).toBe(10);
    g.do('bene-gesserit', 'place-advisor', { to: 'carthag:11' });
    expect(g.stacks('bene-gesserit', 'carthag')).toMatchObject([{ normal: 1, advisors: true }]);
    expect([g.forces('bene-gesserit', 'polar-sink'), g.forces('bene-gesserit', 'reserves')]).toEqual([0, 19]);
  });

  test('BG-13 is a fighter if no other faction is there', () => {
    const g = placing().do('bene-gesserit', 'place-advisor', { to: 'habbanya-sietch:17' });
    expect(g.stacks('bene-gesserit', 'habbanya-sietch')).toMatchObject([{ normal: 1, advisors: false }]);
  });
});
