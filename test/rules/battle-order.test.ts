import { expect, test } from 'vitest';
import { battle, choices, dead, duel, FIELD, seal, winner } from '../support/battles';

const BOTH_PLAN = ['emperor:plan', 'guild:plan'];
const EMPEROR_WINS = { emperor: { leader: 'hasimir-fenring', dial: 1 }, guild: { leader: 'guild-rep' } };

/** The Emperor and the Guild stand in these places. */
function facing(emperor: string, guild: string, more = {}) {
  return duel({ forces: { [emperor]: 3 } }, { forces: { [guild]: 3 } }, more);
}

function fights(game: ReturnType<typeof duel>) {
  return game.log().some((line) => line.includes('attacked'));
}

test('BATTLE-1 enemies in one place, or in joined places of one territory, must battle', () => {
  expect(facing('pasty-mesa:5', 'pasty-mesa:5').asked).toEqual(BOTH_PLAN);
  expect(facing('pasty-mesa:5', 'pasty-mesa:8').asked).toEqual(BOTH_PLAN);
  expect(fights(facing('pasty-mesa:8', 'shield-wall:8'))).toBe(false);
});

test('BATTLE-1 nobody may refuse: the only choice is which battle comes first', () => {
  const forces = { [FIELD]: 2, basin: 2 };
  const game = duel({ forces }, { forces });
  expect(choices(game, 'emperor', 'battle').sort()).toEqual(['basin/guild', `${FIELD}/guild`]);
});

test('BATTLE-1 there is no battle in the Polar Sink, between allies or with advisors', () => {
  expect(fights(facing('polar-sink', 'polar-sink'))).toBe(false);
  expect(fights(battle({ emperor: { ally: 'guild' }, guild: {}, harkonnen: { forces: {} } }))).toBe(false);
  const advisors = { forces: { [FIELD]: { normal: 2, advisors: true } } };
  expect(fights(battle({ emperor: {}, 'bene-gesserit': advisors }, { rules: 'advanced' }))).toBe(false);
});

test.each([
  ['between them', 'pasty-mesa:5', 'pasty-mesa:8', 6],
  ['over the first', 'pasty-mesa:5', 'pasty-mesa:6', 5],
  ['over the second', 'pasty-mesa:5', 'pasty-mesa:6', 6],
  ['over both', 'pasty-mesa:6', 'pasty-mesa:6', 6],
  ['over both in a stronghold', 'carthag:11', 'carthag:11', 11],
])('BATTLE-2 with the storm %s, enemies do not battle and both stay', (_where, one, other, storm) => {
  const game = facing(one, other, { storm });
  expect(fights(game)).toBe(false);
  expect([game.state.turn, game.forces('emperor', one), game.forces('guild', other)]).toEqual([3, 3, 3]);
});

test('OPT-8 enemies in the same place battle under the storm, but not across its edge or through it', () => {
  const more = { storm: 6, options: { 'battles-under-storm': true } };
  const game = seal(facing('pasty-mesa:6', 'pasty-mesa:6', more), EMPEROR_WINS);
  expect([game.forces('emperor', 'pasty-mesa'), game.forces('guild', 'pasty-mesa')]).toEqual([2, 0]);
  expect(fights(facing('pasty-mesa:5', 'pasty-mesa:8', more))).toBe(false);
  expect(fights(facing('pasty-mesa:5', 'pasty-mesa:6', more))).toBe(false);
  expect(fights(facing('pasty-mesa:6', 'pasty-mesa:7', more))).toBe(false);
});

test('BATTLE-3 the earliest faction in storm order with a battle chooses, until none remain', () => {
  const game = battle(
    {
      emperor: { forces: { [FIELD]: 3, basin: 3 } },
      fremen: { forces: { 'sietch-tabr': 3 } },
      guild: { forces: { [FIELD]: 3, 'gara-kulon': 3 } },
      harkonnen: { forces: { basin: 3, 'gara-kulon': 3 } },
    },
    { storm: 3 },
  );
  expect(game.state.order).toEqual(['fremen', 'guild', 'harkonnen', 'emperor']);
  expect(game.asked).toEqual(['guild:choose-battle']);
  expect(game.refusal('guild', 'choose-battle', { battle: 'basin/harkonnen' })).toMatch(/not on offer/);

  const fought = [];
  game.do('guild', 'choose-battle', { battle: 'gara-kulon/harkonnen' });
  while (game.state.battle) {
    const { area, aggressor, defender } = game.view(null).battle!;
    fought.push([aggressor.faction, defender.faction, area]);
    game.pass();
  }
  expect(fought).toEqual([
    ['guild', 'harkonnen', 'gara-kulon'],
    ['guild', 'emperor', FIELD],
    ['harkonnen', 'emperor', 'basin'],
  ]);
  expect(game.state.turn).toBe(3);
});

test('BATTLE-4 three factions fight in pairs, and the aggressor may fight elsewhere in between', () => {
  const game = battle({
    emperor: { forces: { [FIELD]: 6, basin: 2 } },
    guild: {},
    harkonnen: { forces: { [FIELD]: 6, basin: 2 } },
  });
  seal(game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` }), EMPEROR_WINS);
  expect(game.forces('harkonnen', FIELD)).toBe(6);

  game.do('emperor', 'choose-battle', { battle: 'basin/harkonnen' });
  seal(game, { emperor: { leader: 'caid' }, harkonnen: { leader: 'umman-kudu' } });
  expect(game.view(null).battle).toMatchObject({
    area: FIELD,
    aggressor: { faction: 'emperor', troops: [{ count: 5 }] },
    defender: { faction: 'harkonnen' },
  });
});

test('BATTLE-3 BATTLE-4 a winner with no fighters left has no further battle there', () => {
  const game = battle({ emperor: {}, guild: {}, harkonnen: {} });
  game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
  seal(game, { emperor: { leader: 'caid', dial: 6 }, guild: { leader: 'guild-rep' } });
  expect([game.state.turn, game.forces('harkonnen', FIELD)]).toEqual([3, 6]);
});

test('BATTLE-4 allies who share a territory fight an enemy separately', () => {
  const game = battle({ emperor: {}, guild: { forces: { [FIELD]: 2 }, ally: 'fremen' }, fremen: {} });
  game.do('emperor', 'choose-battle', { battle: `${FIELD}/guild` });
  expect(choices(game, 'guild', 'dial')).toEqual(['0', '1', '2']);
  seal(game, EMPEROR_WINS);
  expect(game.forces('fremen', FIELD)).toBe(6);
  expect(game.asked).toEqual(['emperor:plan', 'fremen:plan']);
});

test('BATTLE-5 an army includes the fighters that the storm covers or cuts off', () => {
  const forces = { 'pasty-mesa:5': 1, 'pasty-mesa:6': 2, 'pasty-mesa:8': 4 };
  const game = duel({ forces: { 'pasty-mesa:5': 5 } }, { forces }, { storm: 6 });
  expect(choices(game, 'guild', 'dial').at(-1)).toBe('7');
  seal(game, EMPEROR_WINS);
  expect(game.forces('guild', 'tanks')).toBe(7);
});

test('BATTLE-6 plans are sealed in secret and shown together, before traitor calls and the result', () => {
  const sealed = (plan: Record<string, string | number>) =>
    seal(duel({ hand: ['stunner'], traitors: ['guild-rep'] }), { emperor: plan });
  const game = sealed({ leader: 'caid', weapon: 'stunner', dial: 4 });
  const other = sealed({ leader: 'bashar' });
  for (const seat of ['guild', null] as const) {
    expect(game.view(seat)).toEqual(other.view(seat));
    expect(game.log(seat)).toEqual(other.log(seat));
  }

  seal(game, { guild: { leader: 'guild-rep', dial: 2 } });
  expect(game.asked).toEqual(['emperor:call-traitor']);
  expect(game.view(null).battle).toMatchObject({
    aggressor: { plan: { leader: 'caid', weapon: 'stunner', dial: 4 } },
    defender: { plan: { leader: 'guild-rep', dial: 2 } },
    report: null,
  });
  game.do('emperor', 'call-traitor', { confirm: 'no' });
  expect(winner(game)).toBe('emperor');
  expect(game.asked).toEqual(['emperor:keep-cards']);
});

test('BATTLE-34 preparations run: the Voice, Prescience, cancelling advantages, the look at a whole plan', () => {
  const game = battle(
    {
      atreides: { ally: 'bene-gesserit', hand: ['karama'] },
      emperor: { forces: { [FIELD]: { elite: 2 } } },
      'bene-gesserit': { forces: {} },
    },
    { rules: 'advanced' },
  );
  expect(game.asked).toEqual(['bene-gesserit:voice']);
  expect(game.pass().asked).toEqual(['atreides:prescience']);
  expect(game.do('atreides', 'prescience', { element: 'dial' }).asked).toEqual(['emperor:foresee']);
  expect(choices(game.pass(), 'atreides', 'action')).toEqual(['pass', 'cancel:sardaukar']);
  expect(choices(game.pass(), 'atreides', 'action')).toEqual(['pass', 'special-karama']);
  expect(game.pass().asked).toEqual(['atreides:plan', 'emperor:plan']);
});

test('BATTLE-34 advisors that a battle leaves alone are fighters before the collection', () => {
  const game = battle(
    { emperor: {}, guild: {}, 'bene-gesserit': { forces: { [FIELD]: { normal: 2, advisors: true } } } },
    { rules: 'advanced', spice: { [FIELD]: 8 } },
  );
  seal(game, { emperor: { leader: 'caid', dial: 3 }, guild: { leader: 'guild-rep' } });
  expect(game.stacks('bene-gesserit', FIELD)).toMatchObject([{ advisors: false }]);
  expect(game.spice('bene-gesserit')).toBe(14);
});

test('BATTLE-35 the dead, spice and the loser are settled, then losses, cards and the capture, then the next battle', () => {
  const game = battle(
    {
      harkonnen: { forces: { 'pasty-mesa:5': 2, 'pasty-mesa:6': 2, basin: 1 }, hand: ['stunner'] },
      guild: { forces: { 'pasty-mesa:5': 3, basin: 1 }, hand: ['snooper'] },
    },
    { rules: 'advanced' },
  );
  game.do('harkonnen', 'choose-battle', { battle: 'pasty-mesa/guild' });
  seal(game, {
    harkonnen: { leader: 'feyd-rautha', weapon: 'stunner', dial: 1, spice: 1 },
    guild: { leader: 'staban-tuek', defense: 'snooper', dial: 2, spice: 2 },
  });
  expect(game.asked).toEqual(['harkonnen:choose-losses']);
  expect(dead(game)).toEqual(['staban-tuek']);
  expect([game.spice('harkonnen'), game.spice('guild')]).toEqual([14, 8]);
  expect([game.forces('guild', 'tanks'), game.hand('guild')]).toEqual([3, []]);

  expect(game.pass().asked).toEqual(['harkonnen:keep-cards']);
  expect(game.forces('harkonnen', 'tanks')).toBe(1);
  expect(game.pass().asked).toEqual(['harkonnen:capture']);
  expect(game.pass().asked).toEqual(['harkonnen:captive']);
  expect(game.view(null).battle!.area).toBe('pasty-mesa');
  expect(game.pass().view(null).battle!.area).toBe('basin');
});

test('BATTLE-35 a captive who fought goes home only after the capture', () => {
  const game = battle(
    { harkonnen: {}, guild: {} },
    {
      rules: 'advanced',
      edit(state) {
        state.leaders['staban-tuek']!.holder = 'harkonnen';
        state.memory.captives = { 'staban-tuek': 'guild' };
      },
    },
  );
  seal(game, { harkonnen: { leader: 'staban-tuek' }, guild: { leader: 'guild-rep' } });
  game.do('harkonnen', 'capture', { confirm: 'yes' });
  expect(game.state.leaders['staban-tuek']!.holder).toBe('harkonnen');
  game.do('harkonnen', 'captive', { action: 'keep' });
  expect(game.state.leaders['staban-tuek']!.holder).toBe('guild');
});

test("BATTLE-36 a traitor that the Harkonnen call for their ally is the ally's call", () => {
  const game = battle({
    emperor: { ally: 'harkonnen' },
    guild: {},
    harkonnen: { forces: {}, traitors: ['staban-tuek'] },
  });
  seal(game, { emperor: { leader: 'bashar', dial: 2 }, guild: { leader: 'staban-tuek', dial: 6 } });
  game.do('harkonnen', 'call-traitor', { confirm: 'yes' });
  expect(winner(game)).toBe('emperor');
  expect([game.forces('emperor', FIELD), game.spice('emperor'), game.spice('harkonnen')]).toEqual([6, 15, 10]);
});
