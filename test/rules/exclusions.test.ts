// Clauses by which a rule leaves out the pieces of another faction or module.
import { expect, test } from 'vitest';
import { AUDITOR, leadersOf } from '../../src/rules/leaders';
import { battle, choices, FIELD, seal, winner } from '../support/battles';
import { discovering, found } from '../support/discoveries';
import { fight } from '../support/factions';
import { conceal, outcome, skilled, skilledBattle, totals } from '../support/skills';
import { techTokens } from './ecaz/support';
import { leave, on, worlds } from './homeworlds/support';
import { react, withCards } from './richese-cards/support';

const advanced = { rules: 'advanced' };

test.each([
  [1, true],
  [0, false],
])('HARK-8 with the Auditor and %i other leaders alive, a capture is offered: %s', (alive, offered) => {
  const five = leadersOf('choam').filter((id) => id !== AUDITOR);
  const game = battle({ harkonnen: {}, choam: { dead: five.slice(alive) } }, advanced);
  fight(game, { harkonnen: { leader: 'feyd-rautha' }, choam: { leader: AUDITOR } });
  const kinds = [];
  game.passWhile(() => kinds.push(...game.asked) > 0 && game.state.battle !== null);
  expect([kinds.includes('harkonnen:capture'), game.state.leaders[AUDITOR]]).toMatchObject([
    offered,
    { holder: 'choam', dead: false },
  ]);
});

test('TECH-12 SKILL-42 the Bureaucrat does not count a full set of Tech Tokens', () => {
  const memory = techTokens({ 'axlotl-tanks': 'guild', heighliners: 'guild', 'spice-production': 'guild' });
  const guild = { forces: { [FIELD]: 6, carthag: 1 } };
  const game = skilledBattle({ bureaucrat: 'caid' }, { emperor: {}, guild }, { modules: ['tech-tokens'], memory });
  fight(conceal(game, 'emperor'), { emperor: { leader: 'caid' }, guild: { leader: 'staban-tuek' } });
  expect(totals(game)).toEqual([3, 4]);
});

test('CARD-34 Nullentropy Box cannot find a Family Atomics that was played', () => {
  const factions = {
    emperor: { hand: ['family-atomics'], forces: { 'shield-wall:8': 1 } },
    guild: { hand: ['nullentropy-box'] },
  };
  const game = withCards('storm', factions, { discards: ['lasgun', 'shield'] }).until('emperor', 'react');
  react(game, 'emperor', 'family-atomics').until('emperor', 'bid').do('guild', 'nullentropy-box');
  expect([game.state.shieldWallDestroyed, choices(game, 'guild', 'card')]).toEqual([true, ['lasgun', 'shield']]);
});

test('KARAMA-23 a Stronghold Card gives a Karama nothing to cancel', () => {
  const forces = { 'habbanya-sietch': 6 };
  const memory = { strongholdCards: { 'habbanya-sietch': 'guild' } };
  const game = battle(
    { harkonnen: { forces, hand: ['karama'] }, guild: { forces } },
    { ...advanced, modules: ['stronghold-cards'], memory },
  );
  seal(game, { harkonnen: { leader: 'umman-kudu' }, guild: { leader: 'guild-rep' } });
  expect([totals(game), winner(game)]).toEqual([[1, 1], 'guild']);
});

test('KARAMA-23 nor does a Discovery location', () => {
  const inside = (count) => ({ forces: { 'site:jacurutu-sietch': count } });
  const factions = { guild: inside(9), emperor: { ...inside(7), hand: ['karama'] } };
  const game = discovering('battle', factions, [found('jacurutu-sietch')]);
  seal(game, { guild: { leader: 'staban-tuek', dial: 4 }, emperor: { leader: 'bashar', dial: 3 } });
  expect([game.spice('guild'), outcome(game).winner]).toEqual([9, 'aggressor']);
});

test.each([
  ['an empty territory', 'harkonnen', {}, 4],
  ['an empty territory, declining it', 'harkonnen', { extra: 'none' }, 3],
  ['an occupied territory', 'harkonnen', { to: 'arrakeen:10' }, 3],
  ['an empty territory, as the Fremen', 'fremen', {}, 3],
])('HOME-17 SKILL-78 SKILL-80 a Smuggler ships 3 visitors to %s', (_, faction, answer, landed) => {
  const factions = { [faction]: on('caladan', 3, { spice: 3 }), atreides: { forces: { arrakeen: 1 } } };
  const game = worlds('shipment', factions, skilled({ smuggler: leadersOf(faction)[0] }));
  game.do(faction, 'ship', { ...leave('descend', 'caladan', 3, 'carthag:11'), ...answer });
  expect([game.forces(faction, answer.to ?? 'carthag'), game.forces(faction, 'reserves'), game.spice(faction)]).toEqual(
    [landed, 20 - landed, 0],
  );
});
