import { expect, test } from 'vitest';
import { type Plan, plainText, resolveBattle, strongholdEffects } from '../../rules/reference';
import { noEffects, withEffects } from '../../rules/battle/effects';
import { scenario } from '../../rules/scenario';
import { noFieldIn } from './facts';
import { itemsOf, promisesOf } from './report';

const plan = (given): Plan => ({ hero: null, escort: null, weapon: null, defense: null, dial: 0, spice: 0, ...given });
const troops = [{ type: 'normal' as const, count: 5, strength: 1, needsSupport: false }];

function itemised(own, opposing, more = {}) {
  const aggressor = { faction: 'atreides', troops, callsTraitor: false, plan: plan(own), ...more };
  const defender = { faction: 'emperor', troops, callsTraitor: false, plan: plan({ leader: 'bashar', ...opposing }) };
  const report = { aggressor, defender, outcome: resolveBattle(aggressor, defender) };
  return itemsOf(report as any, 'aggressor').map(plainText);
}

test.each([
  ['carthag', { defense: 'shield' }, ['Your defense is also a Snooper, through the Carthag card.']],
  ['carthag', { defense: 'shield', weapon: 'chaumas' }, []],
  ['habbanya-sietch', {}, ['You win a tie, through the Habbanya Sietch card.']],
  ['sietch-tabr', {}, ['A win can bring spice, through the Sietch Tabr card.']],
  ['tueks-sietch', { weapon: 'kulon' }, ["You gain 2 spice, through the Tuek's Sietch card."]],
  ['tueks-sietch', {}, []],
] as const)('the preview says what the %s card does for %j', (card, cards, expected) => {
  const effects = withEffects(
    noEffects(),
    strongholdEffects(card, plan({ leader: 'duncan-idaho', ...cards }), plan({})),
  );
  expect(promisesOf(effects).map(plainText)).toEqual(expected);
});

test('a result names what was copied, carried and saved', () => {
  const leader = 'thufir-hawat';
  expect(itemised({ leader, weapon: 'mirror-weapon', defense: 'shield' }, { weapon: 'stunner' })).toContain(
    'Mirror Weapon copied Stunner.',
  );
  expect(itemised({ leader, weapon: 'hajr', carriesWeapon: true }, {})).toContain(
    'The Planetologist carried Hajr for strength.',
  );
  expect(
    itemised({ leader, defense: 'kulon', copiedWith: 'kulon', copiedDefense: 'shield' }, { defense: 'shield' }),
  ).toContain('Kulon copied Shield, through the Diplomat.');
  expect(itemised({ leader, dial: 2 }, {}, { saved: 2 })).toContain('The Suk Graduate saved 2 forces.');
});

test('only its owner is shown the value of a No-Field token in a battle', () => {
  const game = scenario({
    phase: 'battle',
    memory: { noField: { value: 5, revealed: false } },
    factions: { richese: { forces: { carthag: { noField: true } } }, emperor: { forces: { carthag: 2 } } },
  });
  const tokens = (seat) => {
    const view = game.view(seat);
    return [view.battle!.aggressor, view.battle!.defender].map((side) => noFieldIn(view, side));
  };
  expect(tokens('richese')).toEqual([{ faction: 'richese', value: 5 }, undefined]);
  expect(tokens('emperor')).toEqual([{ faction: 'richese', value: null }, undefined]);
});
