import { expect, test } from 'vitest';
import { choices, dead, discards, seal } from '../../support/battles';
import { sprung } from '../../support/moritani';
import { field, fight, finish, NO, outcome, react, withCards } from './support';

/** Moritani's ally plays a Worthless card beside this one, and loses. */
function salvageable(cards, more = {}) {
  const hand = Object.values(cards);
  const game = field(
    { emperor: { hand, ally: 'moritani', forces: { 'rim-wall-west': 1 } }, guild: {}, moritani: { forces: {} } },
    { modules: ['ecaz-cards'], ...more },
  );
  seal(game, { emperor: { leader: 'bashar', ...cards }, guild: { leader: 'staban-tuek' } });
  return choices(game.until('emperor', 'salvage-card'), 'emperor', 'card');
}

test.each([
  { weapon: 'stone-burner', defense: 'kulon' },
  { weapon: 'mirror-weapon', defense: 'kulon' },
  { weapon: 'kulon', defense: 'portable-snooper' },
  { weapon: 'kulon', defense: 'reinforcements' },
  { weapon: 'kulon', defense: 'harass-and-withdraw' },
])("RCARD-50 ECARD-1 of %o, Moritani's ally can keep only the Worthless card", (cards) => {
  expect(salvageable(cards)).toEqual(['kulon', 'none']);
});

test("OPT-23 under the option Moritani's ally can keep Mirror Weapon", () => {
  const options = { 'mirror-weapon-may-be-kept': true };
  expect(salvageable({ weapon: 'mirror-weapon' }, { options })).toEqual(['mirror-weapon', 'none']);
});

test('RCARD-51 Ecaz is paid for a discarded poison weapon, but not for a Mirror that copied it or for Residual Poison', () => {
  const factions = {
    emperor: { hand: ['mirror-weapon', 'residual-poison'] },
    guild: { hand: ['chaumas'] },
    ecaz: { forces: {} },
  };
  const game = react(field(factions, { modules: ['homeworlds'] }), 'emperor', 'residual-poison');
  const [leader] = choices(game, 'guild', 'leader');
  finish(
    seal(game, {
      emperor: { leader: 'bashar', weapon: 'mirror-weapon', dial: 6 },
      guild: { leader, weapon: 'chaumas' },
    }),
  );
  expect([discards(game), game.spice('ecaz')]).toEqual([['chaumas', 'mirror-weapon', 'residual-poison'], 13]);
});

function skilled(skill, leader = 'bashar') {
  return { modules: ['leader-skills'], memory: { skills: { [skill]: leader } } };
}

/** The Emperor's skilled leader is its only one, and so must fight. */
const ALONE = { dead: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg'] };

test.each([
  'distrans',
  'juice-of-sapho',
  'richese-karama',
  'nullentropy-box',
  'ornithopter',
  'residual-poison',
  'semuta-drug',
])('RCARD-52 a Planetologist carries %s for 2, and it is discarded with no effect', (weapon) => {
  const game = finish(fight({ weapon, dial: 1, at: ALONE }, { leader: 'guild-rep' }, skilled('planetologist')));
  expect([outcome(game).aggressor.total, discards(game), game.spice('emperor')]).toEqual([5, [weapon], 10]);
  expect(dead(game)).toEqual(ALONE.dead.toSorted());
});

test('RCARD-52 a late Portable Snooper serves the Killer Medic, and a Mirror counts as what it copied', () => {
  const late = fight({ also: ['portable-snooper'], at: ALONE }, {}, skilled('killer-medic'));
  expect(outcome(react(late, 'emperor', 'portable-snooper')).aggressor.total).toBe(5);
  const totals = ['master-of-assassins', 'swordmaster-of-ginaz'].map(
    (skill) =>
      outcome(fight({ weapon: 'mirror-weapon', defense: 'snooper', at: ALONE }, { weapon: 'chaumas' }, skilled(skill)))
        .aggressor.total,
  );
  expect(totals).toEqual([5, 2]);
});

test('RCARD-42 RCARD-48 a No-Field token is revealed before Stone Burner counts, and skills count for nothing', () => {
  const richese = { forces: { 'rim-wall-west': { noField: true } } };
  const more = {
    ...skilled('mentat'),
    memory: { noField: { value: 5, revealed: false }, skills: { mentat: 'bashar' } },
  };
  const game = field({ emperor: { hand: ['stone-burner'], ...ALONE }, richese }, more).until('emperor', 'plan');
  seal(game, { emperor: { leader: 'bashar', weapon: 'stone-burner', dial: 2 }, richese: { leader: 'talis-balt' } });
  expect(outcome(game.do('emperor', 'use-weapon', NO))).toMatchObject({
    aggressor: { total: 4 },
    defender: { total: 5 },
  });
});

test('RCARD-39 HOME-111 a Worthless power is offered to Semuta Drug before it takes effect, and happens once', () => {
  const game = withCards('revival', {
    choam: { hand: ['la-la-la'], tanks: 1 },
    emperor: { tanks: 3 },
    richese: { hand: ['semuta-drug'] },
  });
  game.do('choam', 'la-la-la', { faction: 'emperor', card: 'la-la-la' });
  expect(game.view(null).pieces.lastingPowers).toEqual([]);
  expect(react(game, 'richese', 'semuta-drug').view(null).pieces.lastingPowers).toHaveLength(1);
});

test('RCARD-51 Tupile counts Mirror Weapon and Stone Burner as weapons, and Portable Snooper as a defense', () => {
  const guild = {
    hand: ['mirror-weapon', 'stone-burner', 'portable-snooper', 'residual-poison'],
    forces: { 'homeworld:tupile': 1 },
  };
  const counts = ['weapon', 'defense'].map((kind) => {
    const game = withCards('shipment', { choam: { tanks: 15 }, guild }, { modules: ['homeworlds'] });
    return game.do('choam', 'intelligence', { faction: 'guild', kind }).view('choam').pieces.intelligence[0].answer
      .cards;
  });
  expect(counts).toEqual([2, 1]);
});

test('RCARD-39 MORI-40 Semuta Drug takes the card that Sabotage discards, and nothing is drawn again', () => {
  const game = sprung('sabotage', { emperor: { hand: ['stunner', 'lasgun'] }, richese: { hand: ['semuta-drug'] } });
  const taken = react(game, 'richese', 'semuta-drug').hand('richese');
  expect([...taken, ...game.hand('emperor')].sort()).toEqual(['lasgun', 'stunner']);
});
