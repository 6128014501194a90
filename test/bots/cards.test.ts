import { expect, test } from 'vitest';
import { showCards } from '../../src/rules/table/hands';
import { seal, winner } from '../support/battles';
import { table } from './table';

const ECAZ = { modules: ['ecaz-cards'] };

function withCards(phase, factions, more = {}) {
  return table({ phase, cache: [], factions: { richese: {}, ...factions }, ...more });
}

/** The Emperor attacks the Guild in Carthag, and each knows the other's hand. */
function facing(emperor, guild, more = {}) {
  const forces = { carthag: 6 };
  const game = withCards('battle', { emperor: { forces, ...emperor }, guild: { forces, ...guild } }, more);
  for (const faction of ['emperor', 'guild']) showCards(game.game.table, faction, game.hand(faction));
  return game;
}

test('with a larger army and poor leaders, it plays Stone Burner and dials low', () => {
  const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg'];
  for (const wish of facing({ hand: ['stone-burner'], forces: { carthag: 9 }, dead }, {}).wishes('emperor'))
    expect(wish).toMatchObject({ weapon: 'stone-burner', dial: '0' });
});

test('it mirrors a weapon that the opponent cannot stop', () => {
  for (const wish of facing({ hand: ['mirror-weapon', 'snooper'] }, { hand: ['chaumas'] }).wishes('emperor'))
    expect(wish).toMatchObject({ weapon: 'mirror-weapon', defense: 'snooper' });
});

test('it withdraws from a hopeless battle, but not from one that it will win', () => {
  const plays = (theirs) =>
    facing({ hand: ['harass-and-withdraw'] }, theirs, ECAZ)
      .wishes('emperor')
      .map((wish) => Object.values(wish).includes('harass-and-withdraw'));
  expect(plays({ forces: { carthag: 18 }, hand: ['stunner'] })).not.toContain(false);
  expect(plays({ forces: { carthag: 1 } })).not.toContain(true);
});

test('it adds Portable Snooper against poison only', () => {
  const wishes = ['chaumas', 'stunner'].map((weapon) => {
    const game = facing({ hand: ['portable-snooper'] }, { hand: [weapon] });
    return seal(game, { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'staban-tuek', weapon } }).wish(
      'emperor',
    ).answer.action;
  });
  expect(wishes).toEqual(['portable-snooper', 'pass']);
});

test('it poisons a leader before a battle for a stronghold, and turns a tie with Juice of Sapho', () => {
  expect(facing({ hand: ['residual-poison'] }, {}).wish('emperor').answer.action).toBe('residual-poison');
  const tied = seal(facing({}, { hand: ['juice-of-sapho'] }), {
    emperor: { leader: 'caid' },
    guild: { leader: 'master-bewt' },
  });
  expect(winner(tied.bot('guild'))).toBe('guild');
});

test('Semuta Drug takes a weapon, and leaves a Worthless card', () => {
  const wishes = [{ weapon: 'lasgun', defense: 'kulon' }, { defense: 'kulon' }].map((cards) => {
    const game = facing({ hand: ['semuta-drug'] }, { hand: ['lasgun', 'kulon'] });
    return seal(game, { emperor: { leader: 'caid', dial: 5 }, guild: { leader: 'guild-rep', ...cards } }).wish(
      'emperor',
    ).answer;
  });
  expect(wishes).toMatchObject([{ take: 'lasgun' }, { action: 'pass' }]);
});

test('it searches a rich pile for the best card, and sends rubbish to a rival', () => {
  const discards = ['baliset', 'hajr', 'lasgun', 'la-la-la', 'truthtrance'];
  const game = withCards(
    'shipment',
    { richese: { hand: ['nullentropy-box', 'distrans', 'kulon'] }, guild: {} },
    { discards },
  );
  game.bot('richese').bot('richese').bot('richese');
  expect([game.hand('richese'), game.hand('guild')]).toEqual([['lasgun'], ['kulon']]);
});

test('it flies to an empty stronghold that it could not walk to', () => {
  const guild = { forces: { carthag: 10, arrakeen: 10 } };
  const game = withCards('shipment', {
    richese: { hand: ['ornithopter'], spice: 0, forces: { 'polar-sink': 6 } },
    guild,
  });
  game.until('richese', 'move').bot('richese').bot('richese');
  expect([
    game.hand('richese'),
    game.view(null).factions.find(({ id }) => id === 'richese').strongholds.length,
  ]).toEqual([[], 1]);
});

test('it plays Recruits when its own Tanks are the fuller', () => {
  const kinds = [
    [12, 1],
    [1, 12],
  ].map(([own, theirs]) => {
    const factions = { harkonnen: { hand: ['recruits'], tanks: own }, fremen: { tanks: theirs } };
    return table({ phase: 'revival', ...ECAZ, factions }).wish('harkonnen').kind;
  });
  expect(kinds).toEqual(['recruits', 'revive']);
});

test('it goes last with Juice of Sapho only when a victory is near', () => {
  const wish = (forces) =>
    withCards('shipment', { emperor: { hand: ['juice-of-sapho'] }, guild: { forces }, fremen: {} }).wish('emperor')
      .answer;
  expect(wish({ arrakeen: 2, carthag: 2 })).toMatchObject({ action: 'juice-of-sapho', effect: 'last' });
  expect(wish({}).action).toBe('pass');
});
