import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARD_IDS, CARDS, type Plan, resolveBattle } from '../../../src/rules';
import { choices, dead, discards, FIELD, seal, winner } from '../../support/battles';
import { field, fight, finish, IX, NO, outcome, react, YES } from './support';

const MIRROR = { weapon: 'mirror-weapon' };
const BURNER = { weapon: 'stone-burner' };
const BOTH = ['bashar', 'staban-tuek'];
const TRAITOR = { at: { traitors: ['staban-tuek'] } };

/** The Bene Gesserit give an order to the Emperor, who holds these cards. */
function voiced(hand, action, cards, theirs = []) {
  return field({ emperor: { hand }, 'bene-gesserit': { hand: theirs } }).do('bene-gesserit', 'voice', {
    action,
    cards,
  });
}

describe('Mirror Weapon', () => {
  test('RCARD-16 RCARD-EX2 the copy is defended against like the original, and both take effect', () => {
    expect(dead(fight({ ...MIRROR, defense: 'snooper' }, { weapon: 'chaumas', defense: 'shield' }))).toEqual([
      'staban-tuek',
    ]);
    expect(dead(fight(MIRROR, { weapon: 'chaumas', defense: 'snooper' }))).toEqual(['bashar']);
    const game = fight(MIRROR, { weapon: 'stunner' });
    expect(dead(game)).toEqual(BOTH);
    expect(game.log()).toContain('Mirror Weapon became a copy of Stunner.');
  });

  test('RCARD-16 whatever the weapon and the defenses, the Mirror kills exactly whom that weapon would', () => {
    const of = (type) => CARD_IDS.filter((id) => CARDS[id].type === type && id !== 'mirror-weapon');
    const defenses = fc.constantFrom(null, ...of('defense'));
    const side = (weapon, defense) => {
      const plan: Plan = { leader: 'bashar', hero: null, escort: null, weapon, defense, dial: 0, spice: 0 };
      return { troops: [], plan, callsTraitor: false };
    };
    fc.assert(
      fc.property(fc.constantFrom(...of('weapon')), defenses, defenses, (weapon, own, theirs) => {
        const [copy, real] = ['mirror-weapon', weapon].map((card) =>
          resolveBattle(side(card, own), side(weapon, theirs)),
        );
        expect([copy!.winner, copy!.aggressor.killedBy, copy!.defender.killedBy]).toEqual([
          real!.winner,
          real!.aggressor.killedBy,
          real!.defender.killedBy,
        ]);
      }),
      { seed: 10191, numRuns: 200 },
    );
  });

  test.each([
    {},
    { weapon: 'kulon' },
    { weapon: 'reinforcements' },
    { weapon: 'harass-and-withdraw' },
    { defense: 'chemistry' },
  ])('RCARD-17 it copies nothing from %o', (theirs) => {
    const game = fight(MIRROR, theirs, { modules: ['ix-cards', 'ecaz-cards'] });
    expect([dead(game), outcome(game).aggressor.total]).toEqual([[], 2]);
  });

  test('RCARD-17 Chemistry used as a weapon is copied, and the copy needs no companion', () => {
    expect(dead(fight(MIRROR, { weapon: 'chemistry', defense: 'shield' }, IX))).toEqual(BOTH);
  });

  test("RCARD-18 RCARD-48 a copied Poison Tooth is its owner's own choice, and comes first", () => {
    const game = fight({ weapon: 'poison-tooth' }, MIRROR, IX);
    expect(game.asked).toEqual(['guild:use-weapon']);
    expect(dead(game.do('guild', 'use-weapon', YES).do('emperor', 'use-weapon', NO))).toEqual(BOTH);
  });

  test('RCARD-18 a copied Lasgun explodes with a Shield, and a copied Artillery Strike adds nothing', () => {
    expect(outcome(fight({ ...MIRROR, defense: 'shield' }, { weapon: 'lasgun' })).decidedBy).toBe('explosion');
    expect(dead(fight(MIRROR, { weapon: 'artillery-strike', defense: 'shield' }, IX))).toEqual(['bashar']);
  });

  test('RCARD-19 RCARD-41 BG-32 the Voice reaches Mirror Weapon and Stone Burner only by name', () => {
    for (const weapon of ['mirror-weapon', 'stone-burner']) {
      const plan = { leader: 'bashar', dial: 0, weapon };
      for (const kind of ['poison-weapon', 'projectile-weapon'])
        expect(voiced([weapon], 'forbid', kind).do('emperor', 'plan', plan).asked).toEqual(['bene-gesserit:plan']);
      expect(voiced([weapon], 'forbid', weapon).refusal('emperor', 'plan', plan)).toBeTruthy();
    }
  });

  test('RCARD-19 Prescience is told Mirror Weapon, and it lets Weirding Way defend', () => {
    const game = field({ atreides: {}, guild: { hand: ['mirror-weapon'] } }).do('atreides', 'prescience', {
      element: 'weapon',
    });
    expect(choices(game, 'guild', 'value')).toEqual(['none', 'mirror-weapon']);
    expect(dead(fight({ ...MIRROR, defense: 'weirding-way' }, { weapon: 'stunner' }, IX))).toEqual(['staban-tuek']);
  });

  test('RCARD-20 OPT-23 a winner discards it, unless it won by a traitor or the option is on', () => {
    const after = (game) => finish(game).hand('emperor');
    expect(after(fight({ ...MIRROR, dial: 5 }, {}))).toEqual([]);
    expect(after(fight({ ...MIRROR, ...TRAITOR }, {}))).toEqual(['mirror-weapon']);
    const options = { 'mirror-weapon-may-be-kept': true };
    expect(after(fight({ ...MIRROR, dial: 5 }, BURNER, { options }))).toEqual([]);
    expect(after(fight({ ...MIRROR, dial: 1 }, { ...BURNER, dial: 2 }, { options }))).toEqual(['mirror-weapon']);
  });
});

describe('Portable Snooper', () => {
  const LATE = { also: ['portable-snooper'] };
  const POISON = { weapon: 'chaumas' };

  test('RCARD-27 in the plan it stops poison and nothing else', () => {
    expect(dead(fight({ defense: 'portable-snooper' }, POISON))).toEqual([]);
    expect(dead(fight({ defense: 'portable-snooper' }, { weapon: 'stunner' }))).toEqual(['bashar']);
  });

  test('RCARD-28 RCARD-48 it can be added after the reveal, before traitors are called', () => {
    const game = fight({ ...LATE, ...TRAITOR }, POISON);
    expect(game.asked).toEqual(['emperor:react']);
    expect(react(game, 'emperor', 'portable-snooper').asked).toEqual(['emperor:call-traitor']);
    expect(dead(game.do('emperor', 'call-traitor', NO))).toEqual([]);
  });

  test('RCARD-28 a Worthless card in the defense slot leaves room for it, and is still discarded', () => {
    const game = react(fight({ ...LATE, defense: 'kulon' }, POISON), 'emperor', 'portable-snooper');
    expect([dead(game), discards(game)]).toEqual([[], ['kulon', 'portable-snooper']]);
  });

  test.each([{ defense: 'shield' }, { weapon: 'stunner', defense: 'kulon' }])(
    'RCARD-28 a plan with %o has no room for it',
    (plan) => {
      expect(dead(fight({ ...LATE, ...plan }, POISON))).toContain('bashar');
    },
  );

  test('RCARD-28 a plan without a leader cannot take it', () => {
    const at = { dead: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] };
    const game = fight({ ...LATE, leader: 'none', at }, POISON);
    expect([winner(game), game.hand('emperor')]).toEqual(['guild', ['portable-snooper']]);
  });

  test('RCARD-28 Ecaz cannot add it after its special Karama', () => {
    const game = field(
      { ecaz: { hand: ['karama', 'portable-snooper'] }, guild: { hand: ['chaumas'] } },
      { rules: 'advanced' },
    );
    seal(game, { ecaz: { leader: 'bindikk-narvi' }, guild: { leader: 'staban-tuek', ...POISON } });
    expect(dead(game.do('ecaz', 'leader-gap', { action: 'add', card: 'karama' }))).toEqual(['bindikk-narvi']);
  });

  test('RCARD-29 a ban on poison defenses forbids adding it, and an order to play one must be met in the plan', () => {
    const banned = voiced(['portable-snooper'], 'forbid', 'poison-defense', ['chaumas']);
    seal(banned, { emperor: { leader: 'bashar' }, 'bene-gesserit': { leader: 'alia', ...POISON } });
    expect(dead(banned)).toEqual(['bashar']);
    const ordered = voiced(['portable-snooper'], 'play', 'poison-defense');
    expect(ordered.refusal('emperor', 'plan', { leader: 'bashar', dial: 0, defense: 'none' })).toBeTruthy();
  });

  test('RCARD-29 having told Prescience "no defense" does not forbid it', () => {
    const game = field({ atreides: { hand: ['chaumas'] }, guild: { hand: ['portable-snooper'] } });
    game.do('atreides', 'prescience', { element: 'defense' }).do('guild', 'foresee', { value: 'none' });
    seal(game, { atreides: { leader: 'duncan-idaho', ...POISON }, guild: { leader: 'staban-tuek' } });
    expect(dead(react(game, 'guild', 'portable-snooper'))).toEqual([]);
  });

  test('RCARD-30 a winner discards it, unless it won by a traitor', () => {
    const after = (game) => finish(game).hand('emperor');
    expect(after(fight({ defense: 'portable-snooper', dial: 5 }, {}))).toEqual([]);
    expect(after(react(fight({ ...LATE, dial: 5 }, {}), 'emperor', 'portable-snooper'))).toEqual([]);
    expect(after(fight({ defense: 'portable-snooper', ...TRAITOR }, {}))).toEqual(['portable-snooper']);
  });
});

describe('Stone Burner', () => {
  const ADVANCED = { rules: 'advanced' };

  test('RCARD-41 it kills both leaders through any defense, or nobody, and the other weapon works either way', () => {
    const guarded = () => fight({ ...BURNER, defense: 'shield-snooper' }, { defense: 'chemistry' }, IX);
    expect(dead(guarded().do('emperor', 'use-weapon', YES))).toEqual(BOTH);
    expect(dead(guarded().do('emperor', 'use-weapon', NO))).toEqual([]);
    expect(dead(fight(BURNER, { weapon: 'stunner' }).do('emperor', 'use-weapon', NO))).toEqual(['bashar']);
  });

  test.each([
    [YES, 18],
    [NO, 10],
  ])('RCARD-42 RCARD-43 RCARD-EX1 5 undialed forces beat 4, with the choice %o', (choice, spice) => {
    const game = field({ guild: { hand: ['stone-burner'] }, emperor: { forces: { [FIELD]: 8 } } });
    seal(game, {
      guild: { leader: 'soo-soo-sook', dial: 1, ...BURNER },
      emperor: { leader: 'hasimir-fenring', dial: 4 },
    });
    game.do('guild', 'use-weapon', choice);
    expect([winner(game), game.forces('guild', FIELD), game.forces('emperor', 'tanks')]).toEqual(['guild', 5, 8]);
    expect(game.spice('guild')).toBe(spice);
  });

  test('RCARD-42 an elite counts 1, Reinforcements nothing, and the aggressor wins a tie', () => {
    const at = { forces: { [FIELD]: { normal: 4, elite: 2 } } };
    const game = fight({ ...BURNER, at }, { defense: 'reinforcements' }, { ...ADVANCED, modules: ['ecaz-cards'] });
    expect(outcome(game.do('emperor', 'use-weapon', NO))).toMatchObject({
      winner: 'aggressor',
      decidedBy: 'tie',
      aggressor: { total: 6 },
      defender: { total: 6 },
    });
  });

  test('RCARD-43 RCARD-46 a traitor or an explosion overrides it, and only a winner by a traitor keeps it', () => {
    const betrayed = finish(fight({ ...BURNER, dial: 6, ...TRAITOR }, {}).do('emperor', 'use-weapon', YES));
    expect([winner(betrayed), dead(betrayed), betrayed.hand('emperor')]).toEqual([
      'emperor',
      ['staban-tuek'],
      ['stone-burner'],
    ]);
    expect(
      outcome(fight(BURNER, { weapon: 'lasgun', defense: 'shield' }).do('emperor', 'use-weapon', NO)).decidedBy,
    ).toBe('explosion');
    const won = fight(BURNER, {}).do('emperor', 'use-weapon', NO);
    expect([winner(won), discards(won)]).toEqual(['emperor', ['stone-burner']]);
  });

  test('RCARD-43 it spares the Kwisatz Haderach', () => {
    const memory = { kwisatz: { losses: 7, dead: false, foughtIn: null } };
    const game = field({ atreides: {}, guild: { hand: ['stone-burner'] } }, { ...ADVANCED, memory }).until(
      'atreides',
      'plan',
    );
    seal(game, {
      atreides: { leader: 'duncan-idaho', escort: 'kwisatz-haderach' },
      guild: { leader: 'staban-tuek', ...BURNER },
    });
    finish(game.do('guild', 'use-weapon', YES));
    expect([dead(game), game.state.memory.kwisatz.dead]).toEqual([['duncan-idaho', 'staban-tuek'], false]);
  });

  describe('a dial of 2 that is one supported Sardaukar, or three forces', () => {
    const ours = { ...BURNER, dial: 2, spice: 1, at: { forces: { [FIELD]: { normal: 4, elite: 2 } } } };

    test.each([
      [1, 'emperor'],
      [3, 'guild'],
    ])('RCARD-44 counted as %i, the winner is %s', (pieces, side) => {
      const game = fight(ours, { dial: 1 }, ADVANCED).do('emperor', 'use-weapon', NO);
      expect(choices(game, 'emperor', 'pieces')).toEqual(['1', '2', '3']);
      game.do('emperor', 'count-dialed', { pieces: String(pieces) });
      expect([winner(game), game.of('emperor').tanks]).toEqual([
        side,
        pieces === 1 ? { normal: 0, elite: 1 } : { normal: 4, elite: 2 },
      ]);
    });

    test('RCARD-44 nobody counts if the winner is the same anyway', () => {
      const game = fight(ours, { dial: 3 }, ADVANCED).do('emperor', 'use-weapon', NO);
      expect(game.asked).toEqual(['emperor:battle-losses']);
    });

    test('RCARD-44 both sides count in secret', () => {
      const forces = { [FIELD]: { normal: 4, elite: 2 } };
      const counted = (pieces) => {
        const game = field({ emperor: { forces, hand: ['stone-burner'] }, ixians: { forces } }, ADVANCED);
        seal(game, {
          emperor: { leader: 'bashar', dial: 2, spice: 1, ...BURNER },
          ixians: { leader: 'cammar-pilru', dial: 1 },
        });
        return game.do('emperor', 'use-weapon', NO).do('emperor', 'count-dialed', { pieces });
      };
      const [one, other] = [counted('1'), counted('3')];
      expect(one.asked).toEqual(['ixians:count-dialed']);
      expect([one.view('ixians'), one.log('ixians')]).toEqual([other.view('ixians'), other.log('ixians')]);
    });
  });

  test.each([
    [YES, NO, BOTH],
    [NO, YES, BOTH],
    [NO, NO, []],
  ])('RCARD-45 the Mirror says %o and the Burner %o', (copy, original, deaths) => {
    expect(dead(fight(BURNER, MIRROR).do('guild', 'use-weapon', copy).do('emperor', 'use-weapon', original))).toEqual(
      deaths,
    );
  });

  test('RCARD-48 its choice comes before the Poison Tooth, and both before a late Portable Snooper', () => {
    const game = fight({ weapon: 'poison-tooth', also: ['portable-snooper'] }, BURNER, IX);
    expect(game.do('guild', 'use-weapon', NO).do('emperor', 'use-weapon', NO).asked).toEqual(['emperor:react']);
  });

  test('IXCARD-27 Artillery Strike still kills and stops the payment, but undialed forces decide', () => {
    const game = fight(BURNER, { weapon: 'artillery-strike', dial: 3 }, IX).do('emperor', 'use-weapon', NO);
    expect([winner(game), dead(game), game.spice('emperor')]).toEqual(['emperor', BOTH, 10]);
  });

  test("RCARD-49 a joint army counts the ally's undialed forces and half of Ecaz's, rounded down", () => {
    const game = field({
      ecaz: { forces: { [FIELD]: 5 }, ally: 'emperor' },
      emperor: { forces: { [FIELD]: 4 } },
      guild: { hand: ['stone-burner'] },
    });
    game.do('ecaz', 'name-lead', { faction: 'ecaz' });
    seal(game, { ecaz: { leader: 'sanya-ecaz', dial: 4 }, guild: { leader: 'staban-tuek', ...BURNER } });
    expect(outcome(game.do('guild', 'use-weapon', NO)).aggressor.total).toBe(2 + 3);
  });

  test('RCARD-49 ECARD-14 forces that withdraw are not counted', () => {
    const game = fight({ defense: 'harass-and-withdraw' }, { ...BURNER, dial: 5 }, { modules: ['ecaz-cards'] });
    expect([winner(game.do('guild', 'use-weapon', NO)), outcome(game).aggressor.total]).toEqual(['guild', 0]);
  });
});
