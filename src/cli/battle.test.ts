import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { reportOn } from './battle';
import { entriesOf } from './battle/entries';
import { readText } from './battle/read';

const aggressor = {
  faction: 'emperor',
  forces: { normal: 4, elite: 2 },
  leader: 'burseg',
  dial: 4,
  spice: 2,
  weapon: 'crysknife',
  defense: null,
  kwisatzHaderach: false,
  callsTraitor: false,
};
const defender = {
  faction: 'atreides',
  forces: { normal: 5, elite: 0 },
  leader: 'gurney-halleck',
  dial: 2.5,
  spice: 0,
  weapon: null,
  defense: 'shield',
};
const battle = (a = {}, d = {}, top = {}) => ({
  rules: 'advanced',
  territory: 'carthag',
  aggressor: { ...aggressor, ...a },
  defender: { ...defender, ...d },
  ...top,
});
const CLEAN = JSON.stringify(battle());

const results = (text: string) => entriesOf(text).map((entry) => JSON.parse(reportOn(entry, true).text));
const result = (...changes: object[]) => results(JSON.stringify(battle(...changes)))[0];

const folder = mkdtempSync(join(tmpdir(), 'kanly-battle-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a battle is itemised, with every set of losses that the winner may choose', () => {
  expect(result()).toMatchObject({
    winner: 'aggressor',
    explosion: false,
    aggressorLeaderKilled: false,
    defenderLeaderKilled: false,
    aggressorTotal: 7,
    defenderTotal: 6.5,
    aggressorSpicePaid: 2,
    defenderLosses: { normal: 5, elite: 0 },
    defenderDiscards: ['shield'],
  });
  expect(result().aggressorLossOptions.map((each) => `${each.elite}+${each.normal}`)).toEqual([
    '1+3',
    '1+4',
    '2+0',
    '2+1',
    '2+2',
  ]);
});

test.each([
  [
    'an explosion',
    [{ weapon: 'lasgun' }],
    { winner: 'none', explosion: true, aggressorLeaderKilled: true, defenderLeaderKilled: true },
  ],
  [
    'a traitor before an explosion',
    [{ weapon: 'lasgun' }, { callsTraitor: true }],
    { winner: 'defender', explosion: false, defenderSpiceGained: 3 },
  ],
  ['the Kwisatz Haderach', [{}, { kwisatzHaderach: true }], { winner: 'defender', defenderTotal: 8.5 }],
  [
    'a killed Cheap Hero',
    [{}, { leader: 'Cheap Hero', defense: null }],
    { defenderLeaderKilled: true, aggressorSpiceGained: 0 },
  ],
  [
    'Fremen with no spice',
    [{}, { faction: 'fremen', forces: { normal: 1, elite: 3 }, leader: 'jamis', dial: 7 }],
    { winner: 'defender', defenderTotal: 9 },
  ],
  ['a Harkonnen captive', [{}, { faction: 'harkonnen', leader: 'stilgar' }], { winner: 'defender' }],
  [
    'a Poison Tooth, which is used by default',
    [{ weapon: 'Poison Tooth' }],
    {
      aggressorLeaderKilled: true,
      defenderLeaderKilled: true,
      aggressorSpiceGained: 7,
      aggressorDiscards: ['poison-tooth'],
    },
  ],
  [
    'an unused Poison Tooth',
    [{ weapon: 'poison-tooth', usesPoisonTooth: false }],
    { winner: 'aggressor', aggressorLeaderKilled: false, defenderLeaderKilled: false, aggressorDiscards: [] },
  ],
  [
    'usesPoisonTooth beside another weapon',
    [{ weapon: 'chaumas', usesPoisonTooth: false }],
    { defenderLeaderKilled: true },
  ],
  [
    'Artillery Strike',
    [{ weapon: 'artillery-strike' }],
    { aggressorLeaderKilled: true, defenderLeaderKilled: false, defenderTotal: 2.5, aggressorSpiceGained: 0 },
  ],
  ['Weirding Way as a defense', [{}, { weapon: 'stunner', defense: 'weirding-way' }], { defenderLeaderKilled: false }],
  ['Zoal', [{}, { faction: 'tleilaxu', leader: 'zoal' }], { defenderTotal: 5.5 }],
  [
    'Zoal against Hasimir Fenring',
    [{ leader: 'hasimir-fenring' }, { faction: 'tleilaxu', leader: 'zoal' }],
    { defenderTotal: 8.5 },
  ],
  ['a ghola', [{}, { faction: 'tleilaxu', leader: 'stilgar' }], { defenderTotal: 9.5 }],
  [
    'the Cheap Hero traitor',
    [{ leader: 'cheap-heroine' }, { callsTraitor: true }],
    { winner: 'defender', decidedBy: 'traitor', defenderSpiceGained: 0 },
  ],
  [
    'cyborgs and suboids in the Basic game, in their stronghold',
    [
      { faction: 'ixians', leader: 'cammar-pilru', forces: { normal: 3, elite: 2 }, dial: 5.5, spice: 0 },
      { dial: 2 },
      { rules: 'basic', territory: 'hidden-mobile-stronghold' },
    ],
    { winner: 'aggressor', aggressorTotal: 6.5, aggressorLosses: { normal: 3, elite: 2 } },
  ],
  [
    'the Basic game',
    [{ spice: 0, dial: 6 }, { dial: 5 }, { rules: 'basic' }],
    { winner: 'aggressor', decidedBy: 'tie' },
  ],
])('it knows %s', (_name, changes, expected) => {
  expect(result(...changes)).toMatchObject(expected);
});

test.each([
  [
    [{ weapon: null, defense: 'weirding-way' }],
    'aggressor.defense: Weirding Way does not fit the defense slot unless the plan has another weapon.',
  ],
  [
    [{ spice: 0 }, { faction: 'tleilaxu', leader: 'stilgar', dial: 1 }, { rules: 'basic' }],
    'defender.leader: Stilgar is not a leader of Tleilaxu.',
  ],
  [
    [
      { faction: 'ixians', leader: null, weapon: null, forces: { normal: 14 }, spice: 0 },
      { dial: 1 },
      { rules: 'basic' },
    ],
    'aggressor.forces: There are only 13 ordinary forces of Ixians.',
  ],
  [[{ dial: 9 }], 'aggressor.dial: No set of these 6 forces gives a dial of 9. The highest is 8.'],
  [
    [{ dial: 7 }, { faction: 'fremen', leader: 'jamis', dial: 1 }],
    'aggressor.dial: No set of these 6 forces gives a dial of 7. The highest is 6.',
  ],
  [[{}, { dial: 3 }], 'defender.spice: A dial of 3 takes 1 or 2 or 3 spice here, not 0.'],
  [
    [{ spice: 0 }, {}, { rules: 'basic' }],
    'defender.dial: No set of these 5 forces gives a dial of 2.5. The highest is 5.',
  ],
  [[{ weapon: 'shield' }], 'aggressor.weapon: Shield does not fit the weapon slot.'],
  [[{}, { weapon: 'crysknife' }], 'aggressor.weapon: The deck has only one Crysknife.'],
  [[{ leader: null }], 'aggressor.weapon: A plan with no leader or Cheap Hero holds no cards.'],
  [[{ leader: 'stilgar' }], 'aggressor.leader: Stilgar is not a leader of Emperor.'],
  [
    [{ kwisatzHaderach: true }],
    'aggressor.kwisatzHaderach: Only Atreides have the Kwisatz Haderach, and only in the Advanced game.',
  ],
  [
    [{ callsTraitor: true }, { kwisatzHaderach: true }],
    'aggressor.callsTraitor: The opposing plan has no leader who can turn traitor.',
  ],
  [[{}, { forces: { normal: 4, elite: 1 } }], 'defender.forces: There are 0 elite forces of Atreides.'],
  [[{ forces: { normal: 1e9 } }], 'aggressor.forces: There are only 15 ordinary forces of Emperor.'],
  [[{}, {}, { territory: 'Polar Sink' }], 'territory: There are no battles in the Polar Sink.'],
  [[{ leader: 'bursek' }], 'aggressor.leader: There is no leader "bursek". Did you mean burseg?'],
  [[{ wepon: 'lasgun' }], 'aggressor.wepon: There is no field "wepon". Did you mean weapon?'],
  [[{ dial: '4' }], 'aggressor.dial: It must be a number.'],
  [[{ dial: undefined }], 'aggressor.dial: It is missing.'],
])('an illegal battle names its line and field: %j', (changes, message) => {
  expect(result(...changes)).toEqual({ error: `Line 1, ${message}` });
});

test('a byte-order mark, UTF-16, Windows line ends, blank lines, printed names and letter case change nothing', async () => {
  const printed = JSON.stringify(
    battle(
      { faction: 'EMPEROR', weapon: 'Crysknife' },
      { leader: 'Gurney Halleck' },
      { rules: 'Advanced', territory: 'Tuek’s Sietch' },
    ),
  );
  const text = `\uFEFF\r\n${CLEAN}\r\n \r\n${printed.replace('"dial"', '"Dial"')}\r\n\r\n`;
  for (const encoding of ['utf8', 'utf16le'] as const) {
    expect(results(await readText(file(encoding, Buffer.from(text, encoding))))).toEqual([result(), result()]);
  }
  expect(results(JSON.stringify([battle(), battle()], null, 2))).toEqual([result(), result()]);
});

test('faults in a document that spans lines are found on their own line', () => {
  const spread = JSON.stringify(battle({ dial: 9 }), null, 2);
  expect(results(spread)[0].error).toMatch(/^Line 11, aggressor.dial/);
  expect(results(spread.replace('"carthag",', '"carthag"'))).toEqual([
    { error: 'Line 4: This is not valid JSON at column 3: comma expected.' },
  ]);
  expect(results('['.repeat(100_000))[0].error).toMatch(/^Line 1: This is not valid JSON/);
});

test('a missing file and one past the limit are refused', async () => {
  await expect(readText(join(folder, 'absent'))).rejects.toThrow(/no such file/);
  const large = file('large', '');
  truncateSync(large, 2 ** 30);
  await expect(readText(large)).rejects.toThrow(/limit of 16 MiB/);
});

test('the command prints a line for each battle, goes on past a bad one, and exits 1', () => {
  const input = `${CLEAN}\n\n{"rules":\n${CLEAN}\n`;
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/cli/main.ts', 'battle', '-', '--json'],
    { input, encoding: 'utf8' },
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([result(), { error: expect.stringMatching(/^Line 3: /) }, result()]);
  expect(status).toBe(1);
});

test('people get a table', () => {
  expect(reportOn(entriesOf(CLEAN)[0]!, false).text).toMatch(
    /^Carthag: won by Emperor on totals\n.*Total +7 = dial 4 \+ 3 +6½ = dial 2½ \+ 4\n/s,
  );
});

test.each([
  [{ weapon: 'mirror-weapon' }, { weapon: 'chaumas' }, { aggressorLeaderKilled: true, defenderLeaderKilled: true }],
  [{ weapon: 'Mirror Weapon' }, { weapon: 'poison-tooth', usesPoisonTooth: false }, { defenderLeaderKilled: true }],
  [
    { weapon: 'mirror-weapon', usesPoisonTooth: false },
    { weapon: 'poison-tooth', usesPoisonTooth: false },
    { defenderLeaderKilled: false },
  ],
  [{ weapon: 'chaumas' }, { defense: 'portable-snooper' }, { defenderLeaderKilled: false }],
  [{ weapon: 'stone-burner' }, {}, { aggressorTotal: 4, defenderTotal: 0, aggressorSpiceGained: 7 }],
  [
    { weapon: 'stone-burner', stoneBurnerKills: false, dialedForces: 5 },
    {},
    { aggressorTotal: 1, aggressorLeaderKilled: false, aggressorLosses: { normal: 4, elite: 1 } },
  ],
  [
    { defense: 'reinforcements' },
    {},
    { aggressorTotal: 9, aggressorReservesLost: 3, aggressorDiscards: ['reinforcements'] },
  ],
  [
    { defense: 'Harass & Withdraw' },
    { weapon: 'stunner' },
    { winner: 'defender', aggressorLosses: { normal: 0, elite: 2 }, aggressorWithdrawn: { normal: 4, elite: 0 } },
  ],
  [{ defense: 'harass-and-withdraw' }, { callsTraitor: true }, { aggressorLosses: { normal: 4, elite: 2 } }],
  [{ defense: 'reinforcements', reserves: 2 }, {}, { error: expect.stringContaining('needs 3 forces in reserves') }],
  [{ dialedForces: 1 }, {}, { error: expect.stringContaining('aggressor.dialedForces') }],
  [{ weapon: 'recruits' }, {}, { error: expect.stringContaining('does not fit') }],
])('the Richese and Ecaz cards: %o against %o gives %o', (one, other, expected) => {
  expect(result(one, other)).toMatchObject(expected);
});

test('the table names a bonus, the reserves that paid for it and the forces that withdrew', () => {
  const [entry] = entriesOf(JSON.stringify(battle({ weapon: 'reinforcements', defense: 'harass-and-withdraw' })));
  expect(reportOn(entry!, false).text).toMatch(
    /9 = dial 4 \+ 3 \+ Reinforcements 2[^]*and 3 from reserves[^]*Withdrawn +4 /,
  );
});
