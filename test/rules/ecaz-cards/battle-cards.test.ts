import { describe, expect, test } from 'vitest';
import { treacheryDeck } from '../../../src/rules';
import { battle, choices, dead, discards, FIELD, seal, winner } from '../../support/battles';
import { fight, finish, outcome } from '../richese-cards/support';

const MODULE = { modules: ['ecaz-cards'] };
const ALL = { modules: ['ecaz-cards', 'ix-cards'] };
const ADVANCED = { ...MODULE, rules: 'advanced' };
const REINFORCE = { defense: 'reinforcements' };
const HARASS = { defense: 'harass-and-withdraw' };
const CALLS = { at: { traitors: ['staban-tuek'] } };
const BETRAYS = { at: { traitors: ['bashar'] } };
const BLAST = { weapon: 'lasgun', defense: 'shield' };

/** The Emperor's forces in the field, in reserves and in the Tanks, once the battle is over. */
function counts(game, faction = 'emperor') {
  finish(game);
  return [FIELD, 'reserves', 'tanks'].map((where) => game.forces(faction, where));
}

test('the module adds one of each card to the deck', () => {
  expect(treacheryDeck(MODULE).filter((card) => !treacheryDeck({}).includes(card))).toEqual([
    'recruits',
    'reinforcements',
    'harass-and-withdraw',
  ]);
});

test.each([{ dial: 5 }, CALLS])(
  'ECARD-1 a winner with %o discards both cards, and no Karama is offered against them',
  (more) => {
    const game = fight({ weapon: 'reinforcements', ...HARASS, ...more }, { also: ['karama'] }, MODULE);
    game.passWhile(() => game.asked[0] === 'emperor:call-traitor');
    expect([winner(game), discards(game)]).toEqual(['emperor', ['harass-and-withdraw', 'reinforcements']]);
  },
);

test('ECARD-2 they protect nobody, need a leader, and give Weirding Way and Chemistry no second role', () => {
  expect(dead(fight({ weapon: 'reinforcements', ...HARASS }, { weapon: 'stunner' }, MODULE))).toEqual(['bashar']);
  const game = battle({ emperor: { hand: ['reinforcements', 'weirding-way', 'chemistry'] }, guild: {} }, ALL);
  for (const cards of [
    { weapon: 'reinforcements', defense: 'weirding-way' },
    { weapon: 'chemistry', ...REINFORCE },
  ])
    expect(game.refusal('emperor', 'plan', { leader: 'bashar', dial: 0, ...cards })).toBeTruthy();
  const slain = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const leaderless = battle({ emperor: { hand: ['reinforcements'], dead: slain }, guild: {} }, MODULE);
  expect(leaderless.refusal('emperor', 'plan', { leader: 'none', dial: 0, ...REINFORCE })).toBeTruthy();
});

test.each(['weapon', 'defense'])(
  'ECARD-3 ATR-21 Prescience hears "none" about the %s, and the card may still be played',
  (element) => {
    const game = battle({ atreides: {}, guild: { hand: ['reinforcements'] } }, MODULE).do('atreides', 'prescience', {
      element,
    });
    expect(choices(game, 'guild', 'value')).toEqual(['none']);
    seal(game.pass('guild'), {
      atreides: { leader: 'duncan-idaho' },
      guild: { leader: 'guild-rep', [element]: 'reinforcements' },
    });
    expect(winner(game)).toBe('guild');
  },
);

test('ECARD-3 the Voice cannot name them, and they do not meet an order to play a weapon', () => {
  const game = battle({ emperor: { hand: ['reinforcements', 'stunner'] }, 'bene-gesserit': {} }, MODULE);
  expect(game.refusal('bene-gesserit', 'voice', { action: 'forbid', cards: 'reinforcements' })).toBeTruthy();
  game.do('bene-gesserit', 'voice', { action: 'play', cards: 'projectile-weapon' });
  expect(game.refusal('emperor', 'plan', { leader: 'bashar', dial: 0, weapon: 'reinforcements' })).toBeTruthy();
});

describe('Reinforcements', () => {
  test('ECARD-8 it adds 2 without spice or forces in the territory, also for a dead leader', () => {
    const game = fight({ ...REINFORCE, dial: 2, spice: 2 }, { leader: 'master-bewt', weapon: 'stunner' }, ADVANCED);
    expect(outcome(game).aggressor).toMatchObject({
      total: 4,
      spicePaid: 2,
      bonuses: [{ name: 'Reinforcements', amount: 2 }],
    });
    expect(counts(game)[0]).toBe(4);
    expect(game.log()).toContain('Reinforcements added 2 to the total of Emperor.');
  });

  test('ECARD-8 IXCARD-10 it counts under Artillery Strike', () => {
    expect(outcome(fight(REINFORCE, { weapon: 'artillery-strike' }, ALL)).aggressor.total).toBe(2);
  });

  test('ECARD-9 it needs 3 forces in reserves', () => {
    const game = battle({ emperor: { hand: ['reinforcements'], tanks: 12 }, guild: {} }, MODULE);
    expect(game.refusal('emperor', 'plan', { leader: 'bashar', dial: 0, ...REINFORCE })).toBeTruthy();
  });

  test('ECARD-9 ordinary forces pay before elites', () => {
    const game = fight({ ...REINFORCE, dial: 0, at: { tanks: 7 } }, { leader: 'guild-rep' }, ADVANCED);
    expect(game.of('emperor').reserves).toEqual({ normal: 0, elite: 4 });
  });

  test.each([
    [CALLS, {}, [6, 11, 3]],
    [{}, BETRAYS, [0, 11, 9]],
    [{}, BLAST, [0, 11, 9]],
  ])('ECARD-9 it is paid whatever the outcome: %o against %o', (ours, theirs, expected) => {
    expect(counts(fight({ ...REINFORCE, ...ours }, theirs, MODULE))).toEqual(expected);
  });

  test('ECARD-9 the 3 count towards the Kwisatz Haderach', () => {
    const game = battle({ atreides: { hand: ['reinforcements'] }, guild: {} }, ADVANCED).until('atreides', 'plan');
    seal(game, {
      atreides: { leader: 'thufir-hawat', dial: 1, spice: 1, ...REINFORCE },
      guild: { leader: 'guild-rep' },
    });
    expect(finish(game).state.memory.kwisatz.losses).toBe(4);
  });

  describe('on a homeworld', () => {
    const WORLDS = { modules: ['ecaz-cards', 'homeworlds'] };
    const invaded = (hand, tanks) =>
      battle({ atreides: { hand, forces: {}, tanks }, guild: { forces: { 'homeworld:caladan': 4 } } }, WORLDS).until(
        'atreides',
        'plan',
      );

    test('ECARD-10 the forces that pay cannot be dialed, and only the planner hears of the fault', () => {
      const game = invaded(['reinforcements'], 14);
      const before = game.view('guild');
      seal(game, { atreides: { leader: 'duncan-idaho', dial: 4, ...REINFORCE } });
      expect([game.view('guild'), game.log('atreides').at(-1)]).toEqual([
        before,
        expect.stringContaining('cannot also be dialed'),
      ]);
      seal(game, { atreides: { leader: 'duncan-idaho', dial: 3, ...REINFORCE }, guild: { leader: 'guild-rep' } });
      expect([winner(game), game.forces('atreides', 'tanks')]).toEqual(['atreides', 20]);
    });

    test("ECARD-10 the world's bonus is read before the payment", () => {
      const bonus = (tanks, defense) => {
        const emperor = { hand: ['reinforcements'], forces: {}, tanks };
        const game = battle({ emperor, guild: { forces: { 'homeworld:kaitain': 4 } } }, WORLDS);
        seal(game, { emperor: { leader: 'caid', defense }, guild: { leader: 'guild-rep' } });
        return outcome(game).aggressor.bonuses.find(({ name }) => name === 'Homeworld').amount;
      };
      expect([bonus(14, 'reinforcements'), bonus(17, 'none')]).toEqual([2, 3]);
    });

    test('ECARD-10 the Emperor pays from Kaitain before Salusa Secundus', () => {
      const game = fight({ ...REINFORCE, at: { tanks: 7 } }, { leader: 'guild-rep' }, { ...WORLDS, rules: 'advanced' });
      const homes = game.game.table.query('garrisons', {}, []).filter(({ faction }) => faction === 'emperor');
      expect(homes.filter((home) => home.normal + home.elite > 0)).toMatchObject([
        { place: 'homeworld:salusa-secundus', normal: 0, elite: 4 },
      ]);
    });

    test('ECARD-15 HOME-107 Harass & Withdraw is barred at home, and sends a visitor home', () => {
      expect(
        invaded(['harass-and-withdraw'], 0).refusal('atreides', 'plan', { leader: 'duncan-idaho', dial: 0, ...HARASS }),
      ).toBeTruthy();
      const game = battle(
        { atreides: { forces: {} }, guild: { hand: ['harass-and-withdraw'], forces: { 'homeworld:caladan': 4 } } },
        WORLDS,
      ).until('atreides', 'plan');
      seal(game, { atreides: { leader: 'thufir-hawat' }, guild: { leader: 'guild-rep', dial: 1, ...HARASS } });
      expect(counts(game, 'guild').slice(1)).toEqual([19, 1]);
    });
  });
});

describe('Harass & Withdraw', () => {
  test.each([
    ['guild-rep', 'emperor'],
    ['staban-tuek', 'guild'],
  ])('ECARD-11 the undialed go home against %s, and %s win', (leader, side) => {
    const game = fight({ ...HARASS, dial: 2 }, { leader }, MODULE);
    expect([winner(game), counts(game)]).toEqual([side, [0, 18, 2]]);
  });

  test('ECARD-11 its player says which sectors they leave', () => {
    const forces = { 'false-wall-east:5': 2, 'false-wall-east:6': 2 };
    const game = fight({ ...HARASS, dial: 2, at: { forces, traitors: ['staban-tuek'] } }, { at: { forces } }, MODULE);
    game.pass('emperor').do('emperor', 'withdraw', { forces: { 'false-wall-east:5/normal': 2 } });
    expect(game.stacks('emperor', 'false-wall-east')).toMatchObject([{ place: 'false-wall-east:6', normal: 2 }]);
  });

  test('ECARD-12 the player picks which were dialed, which fixes its losses', () => {
    const at = { forces: { [FIELD]: { normal: 4, elite: 2 } } };
    const game = fight({ ...HARASS, dial: 2, spice: 1, at }, { leader: 'guild-rep' }, ADVANCED);
    expect(choices(game, 'emperor', 'dialed')).toEqual(['3+0', '0+1', '1+1']);
    game.do('emperor', 'pick-dialed', { dialed: '3+0' });
    expect([winner(game), game.of('emperor').tanks, game.forces('emperor', FIELD)]).toEqual([
      'emperor',
      { normal: 3, elite: 0 },
      0,
    ]);
  });

  test.each([
    [{}, BETRAYS, [0, 14, 6]],
    [CALLS, BETRAYS, [0, 14, 6]],
    [CALLS, {}, [2, 18, 0]],
  ])("ECARD-13 only the opponent's traitor cancels it: %o against %o", (ours, theirs, expected) => {
    expect(counts(fight({ ...HARASS, dial: 2, ...ours }, theirs, MODULE))).toEqual(expected);
  });

  test('ECARD-14 withdrawn forces escape an explosion, and cannot pay for Reinforcements', () => {
    expect(counts(fight({ ...HARASS, dial: 2 }, BLAST, MODULE))).toEqual([0, 18, 2]);
    const game = battle({ emperor: { hand: ['reinforcements', 'harass-and-withdraw'], tanks: 14 }, guild: {} }, MODULE);
    expect(
      game.refusal('emperor', 'plan', { leader: 'bashar', dial: 0, weapon: 'reinforcements', ...HARASS }),
    ).toBeTruthy();
  });

  test.each([
    ['ecaz', 'sanya-ecaz', [0, 17, 3], [3, 16, 1]],
    ['emperor', 'caid', [2, 15, 3], [0, 19, 1]],
  ])("ECARD-16 when %s lead a joint army, only the lead's own forces withdraw", (lead, leader, ecaz, emperor) => {
    const sides = { ecaz: { forces: { [FIELD]: 5 }, ally: 'emperor' }, emperor: { forces: { [FIELD]: 4 } }, guild: {} };
    const game = battle({ ...sides, [lead]: { ...sides[lead], hand: ['harass-and-withdraw'] } }, MODULE);
    seal(game.do('ecaz', 'name-lead', { faction: lead }), {
      [lead]: { leader, dial: 4, ...HARASS },
      guild: { leader: 'guild-rep' },
    });
    expect([counts(game, 'ecaz'), counts(game)]).toEqual([ecaz, emperor]);
  });
});

test.each([0, 6])('ECARD-EX2 both cards in one plan, against a dial of %i', (dial) => {
  const game = fight(
    { leader: 'caid', dial: 2, weapon: 'reinforcements', ...HARASS, at: { tanks: 9 } },
    { dial },
    MODULE,
  );
  expect([outcome(game).aggressor.total, counts(game)]).toEqual([7, [0, 6, 9 + 5]]);
});
