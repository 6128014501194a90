// The short prompts that the later factions and modules bring.
import { describe, expect, test } from 'vitest';
import { DUKE } from '../../src/rules';
import { posted } from '../rules/ecaz/support';
import { FIELD, seal } from '../support/battles';
import { fight, ship } from '../support/factions';
import { lying, TABR } from '../support/moritani';
import { conceal, skilled } from '../support/skills';
import { table } from './table';

const ADVANCED = { rules: 'advanced' };
const WORLDS = { modules: ['homeworlds'] };
const AWAY = { forces: {} };
const REP = { leader: 'guild-rep' };
const STARRED = { forces: { [FIELD]: { normal: 4, elite: 2 } } };

function battle(factions, more = {}) {
  const armed = Object.entries(factions).map(([id, own]) => [id, { forces: { [FIELD]: 6 }, spice: 10, ...own }]);
  return table({ phase: 'battle', factions: Object.fromEntries(armed), ...more });
}

/** What the bot answers when this prompt comes, everyone giving fallbacks until then. */
function answer(game, seat, kind) {
  const wish = game.until(seat, kind).wish(seat);
  expect(wish.kind).toBe(kind);
  return wish.answer;
}

describe('after a battle', () => {
  const audited = (guild) =>
    seal(battle({ choam: {}, guild }, ADVANCED), { choam: { leader: 'auditor', dial: 3, spice: 3 }, guild: REP });

  test('CHOAM audits, and only a rich faction with a weapon to hide pays it off', () => {
    const armed = { hand: ['lasgun'], spice: 20 };
    expect(answer(audited(armed), 'choam', 'audit')).toEqual({ confirm: 'yes' });
    const paid = [armed, { ...armed, spice: 3 }, { ...armed, hand: ['kulon'] }].map(
      (guild) => answer(audited(guild), 'guild', 'stop-audit').confirm,
    );
    expect(paid).toEqual(['yes', 'no', 'no']);
  });

  const beaten = (hand, others = {}) =>
    seal(battle({ emperor: { ally: 'moritani', hand }, guild: {}, moritani: AWAY, ...others }, ADVANCED), {
      emperor: { leader: 'caid', defense: hand[0] },
      guild: { leader: 'staban-tuek', dial: 3, spice: 3 },
    });

  test("Moritani's ally salvages a defense, and not a Worthless card", () => {
    const kept = ['snooper', 'kulon'].map((card) => answer(beaten([card]), 'emperor', 'salvage-card').card);
    expect(kept).toEqual(['snooper', 'none']);
  });

  test('a cheap Karama stops the salvage of a defense, and not of rubbish', () => {
    const actions = ['snooper', 'kulon'].map(
      (card) =>
        beaten([card], { 'bene-gesserit': { ...AWAY, hand: ['baliset'] } })
          .until('emperor', 'salvage-card')
          .do('emperor', 'salvage-card', { card })
          .wish('bene-gesserit').answer.action,
    );
    expect(actions).toEqual(['cancel:ally-keeps-card', 'pass']);
  });

  test('under a Stone Burner it counts the fewest forces as dialed', () => {
    const game = battle({ emperor: { ...STARRED, hand: ['stone-burner'] }, ixians: STARRED, richese: AWAY }, ADVANCED);
    fight(game, {
      emperor: { leader: 'bashar', dial: 2, spice: 1, weapon: 'stone-burner' },
      ixians: { leader: 'cammar-pilru', dial: 1 },
    });
    expect(answer(game, 'emperor', 'count-dialed')).toEqual({ pieces: '1' });
  });

  test('when it withdraws, it leaves behind what is cheapest', () => {
    const emperor = { ...STARRED, hand: ['harass-and-withdraw'] };
    const game = battle({ emperor, guild: {} }, { ...ADVANCED, modules: ['ecaz-cards'] });
    fight(game, { emperor: { leader: 'bashar', dial: 2, spice: 1, weapon: 'harass-and-withdraw' }, guild: REP });
    expect(answer(game, 'emperor', 'pick-dialed')).toEqual({ dialed: '0+1' });
  });

  test('Caladan reinforces a stronghold that was won', () => {
    const forces = { carthag: 2 };
    const game = battle({ atreides: { forces }, guild: { forces } }, WORLDS).until('atreides', 'plan');
    seal(game, { atreides: { leader: 'lady-jessica', dial: 1 }, guild: REP });
    expect(answer(game, 'atreides', 'caladan-reinforcement')).toEqual({ to: 'carthag:11' });
  });
});

describe('Leader Skills', () => {
  const duel = (skill, emperor = {}, guild = {}, more = {}) =>
    battle({ emperor, guild }, skilled({ [skill]: 'caid' }, more));
  const led = (game, plan = {}, guild = REP) =>
    fight(conceal(game, 'emperor'), { emperor: { leader: 'caid', ...plan }, guild });

  test('the Mentat names a weapon, and is shown the card that tells least', () => {
    const game = duel('mentat', {}, { hand: ['shield', 'kulon'] });
    expect(answer(game, 'emperor', 'name-weapon').card).not.toBe('none');
    expect(answer(game.bot('emperor'), 'guild', 'show-card')).toEqual({ card: 'kulon' });
  });

  test('the Diplomat copies a defense', () => {
    const game = led(
      duel('diplomat', { hand: ['kulon'] }, { hand: ['shield'] }),
      { weapon: 'kulon' },
      { ...REP, defense: 'shield' },
    );
    expect(answer(game, 'emperor', 'copy-defense')).toEqual({ card: 'kulon' });
  });

  test('the Suk Graduate saves starred forces first', () => {
    const game = led(duel('suk-graduate', STARRED, {}, ADVANCED), { dial: 8, spice: 6 });
    expect(answer(game, 'emperor', 'save-forces').forces).toMatchObject({
      [`${game.stacks('emperor', FIELD)[0].place}/elite`]: 2,
    });
  });

  test('the Rihani Decipherer exchanges a poor traitor, and keeps a good one', () => {
    const won = (traitor) =>
      led(
        duel(
          'rihani-decipherer',
          { traitors: [traitor] },
          {},
          { traitorDeck: ['burseg', 'bashar', 'master-bewt', 'esmar-tuek'].filter((id) => id !== traitor) },
        ),
      );
    expect(answer(won('staban-tuek'), 'emperor', 'draw-traitors')).toEqual({ confirm: 'no' });
    const game = won('captain-aramsham').until('emperor', 'draw-traitors').bot('emperor');
    const { leader, given } = answer(game, 'emperor', 'exchange-traitor');
    expect(given).toBe('captain-aramsham');
    expect(['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook']).toContain(leader);
  });

  test('a revived leader is given a new skill', () => {
    const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
    const game = table(skilled({}, { phase: 'revival', factions: { emperor: { spice: 10, dead }, guild: {} } }));
    game.do('emperor', 'revive', { action: 'revive', leader: 'caid' });
    expect(answer(game, 'emperor', 'draw-skills')).toEqual({ confirm: 'yes' });
  });
});

describe('Homeworlds', () => {
  const on = (world, more = {}) => ({ forces: { [`homeworld:${world}`]: 1 }, ...more });

  test('an occupier shares its spice only out of plenty', () => {
    const shared = (spice) => {
      const factions = { emperor: on('caladan', { ally: 'guild', spice }), guild: {}, atreides: { tanks: 20 } };
      return answer(table({ phase: 'collection', factions, ...WORLDS }), 'emperor', 'share-occupation').amount;
    };
    expect([shared(2), shared(20)]).toEqual([0, 2]);
  });

  test("Giedi Prime's extra card goes to the emptier hand", () => {
    const guild = on('giedi-prime', { ally: 'fremen', hand: ['kulon', 'shield'] });
    const game = table({ phase: 'bidding', factions: { harkonnen: { tanks: 20 }, guild, fremen: {} }, ...WORLDS });
    game.do('harkonnen', 'bid', { action: 'bid', amount: 1 });
    expect(answer(game, 'guild', 'assign-extra-card')).toEqual({ faction: 'fremen' });
  });

  test('the occupier of Richese puts up the card that its own hand lacks', () => {
    const picked = (hand) => {
      const factions = { guild: on('richese', { hand }), richese: { tanks: 20 } };
      const game = table({ phase: 'bidding', factions, cache: ['stone-burner', 'portable-snooper'], ...WORLDS });
      return answer(game, 'guild', 'pick-cache-card').card;
    };
    expect([picked(['snooper']), picked(['stunner'])]).toEqual(['stone-burner', 'portable-snooper']);
  });

  test('a revived Fedaykin joins a thin garrison', () => {
    const fremen = { forces: { 'sietch-tabr': 1 }, tanks: { normal: 15, elite: 1 } };
    const game = table({ phase: 'revival', factions: { fremen, guild: {} }, ...WORLDS });
    game.do('fremen', 'revive', { action: 'revive', forces: { elite: 1 } });
    expect(answer(game, 'fremen', 'place-fedaykin')).toEqual({ action: 'send', to: TABR });
  });
});

describe('Terror and Ambassadors', () => {
  const sprung = (token, emperor) => {
    const factions = { emperor, moritani: { ally: 'guild' }, guild: {} };
    return ship(table({ phase: 'shipment', factions, memory: lying(token) }), 'emperor', TABR, 1).bot('moritani');
  };

  test('Robbery takes spice from the rich, and a card otherwise', () => {
    const robbed = (spice) => {
      const factions = { emperor: { spice }, moritani: { ally: 'guild' }, guild: {} };
      const game = ship(
        table({ phase: 'shipment', factions, options: { 'public-spice': true }, memory: lying('robbery') }),
        'emperor',
        TABR,
        1,
      );
      return answer(game.bot('moritani'), 'moritani', 'robbery').action;
    };
    expect([robbed(12), robbed(2)]).toEqual(['spice', 'card']);
  });

  test('only the rich pay off Extortion', () => {
    const paid = [30, 8].map((spice) => answer(sprung('extortion', { spice }), 'emperor', 'extortion').confirm);
    expect(paid).toEqual(['yes', 'no']);
  });

  const entered = (name, ecaz = {}, moritani = {}) => {
    const factions = { moritani, ecaz, guild: {} };
    return ship(table({ phase: 'shipment', factions, memory: posted(name) }), 'moritani', 'carthag:11', 1);
  };

  test('the Ecaz Ambassador makes an alliance of two lonely bots, and brings the Duke otherwise', () => {
    const game = entered('ecaz').bot('ecaz').bot('ecaz').bot('moritani');
    expect([game.of('ecaz').ally, answer(game, 'ecaz', 'lend-duke').confirm]).toEqual(['moritani', 'yes']);
    const taken = entered('ecaz', {}, { ally: 'guild' });
    taken.botsWhile(['ecaz'], () => !taken.asked.includes('moritani:move'));
    expect(taken.view(null).leaders.find(({ id }) => id === DUKE).holder).toBe('ecaz');
  });

  test('the Tleilaxu Ambassador revives a leader rather than one force, and four forces rather than a weak leader', () => {
    const revived = (tanks) =>
      answer(entered('tleilaxu', { tanks, dead: ['sanya-ecaz'] }).bot('ecaz'), 'ecaz', 'ambassador-revive').revive;
    expect([revived(1), revived(8)]).toEqual(['leader', 'forces']);
  });

  test('in the last turn a Karama keeps an Ambassador from the ally of an Ecaz that is close to winning', () => {
    const action = (forces) => {
      const factions = { moritani: { hand: ['karama'] }, ecaz: { ally: 'guild' }, guild: { forces } };
      const game = table({ phase: 'shipment', turn: 10, factions, memory: posted('emperor') });
      ship(game, 'moritani', 'carthag:11', 1)
        .until('ecaz', 'trigger-ambassador')
        .do('ecaz', 'trigger-ambassador', { action: 'ally' });
      return game.wish('moritani').answer.action;
    };
    const three = { arrakeen: 2, 'sietch-tabr': 2, 'tueks-sietch': 2 };
    expect([action(three), action({})]).toEqual(['cancel:ambassadors-for-ally', 'pass']);
  });
});

test('Richese takes a card that nobody bid for', () => {
  const game = table({ phase: 'bidding', factions: { richese: {}, guild: {} } });
  expect(answer(game, 'richese', 'unsold-card')).toEqual({ action: 'take' });
});

test('a Karama stops the cache auction only once it is no use for later', () => {
  const action = (turn) =>
    table({ phase: 'bidding', turn, factions: { richese: {}, guild: { hand: ['karama'] } } })
      .bot('richese')
      .wish('guild').answer.action;
  expect([action(2), action(10)]).toEqual(['pass', 'cancel:cache-auction']);
});

test('at the Great Maker the lonely vote for a Nexus, and a settled pair against', () => {
  const vote = (ally) => {
    const factions = { emperor: { ally }, guild: {}, harkonnen: {} };
    const game = table({ phase: 'blow', factions, modules: ['discoveries'], spiceDeck: ['great-maker', 'red-chasm'] });
    return answer(game, 'emperor', 'nexus-vote').confirm;
  };
  expect([vote(undefined), vote('guild')]).toEqual(['yes', 'no']);
});
