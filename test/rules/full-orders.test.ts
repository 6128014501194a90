// The rules that put the steps of many factions and modules in one order.
import { expect, test } from 'vitest';
import { leadersOf } from '../../src/rules/leaders';
import { battle, choices } from '../support/battles';
import { HMS } from '../support/ixians';
import { holding } from '../support/nexus-cards';
import { play } from '../support/play';

const lead = (faction) => leadersOf(faction)[0];

/** The patterns, in the order in which the log first matches them. Those that it never matches are left out. */
function inOrderOf(log, patterns) {
  const at = (pattern) => log.findIndex((line) => pattern.test(line));
  return patterns.filter((pattern) => at(pattern) >= 0).sort((a, b) => at(a) - at(b));
}

test('SETUP-17 the loyal leader comes after the skills and before the traitors, and Face Dancers last', () => {
  const factions = { 'bene-gesserit': {}, ecaz: {}, tleilaxu: {} };
  const game = play({ phase: 'setup', rules: 'advanced', modules: ['leader-skills'], factions });
  const sofar = (g) => [g.view(null).pieces.loyalLeader !== undefined, g.of('tleilaxu').traitors.length];
  expect(sofar(game.until('ecaz', 'choose-skill'))).toEqual([false, 0]);
  expect(sofar(game.until('ecaz', 'keep-traitor'))).toEqual([true, 0]);
  expect(sofar(game.reach('storm'))).toEqual([true, 3]);
});

test('BATTLE-34 all eight steps of the preparations come in their order', () => {
  const inside = (forces) => ({ forces: { [HMS]: forces } });
  const game = battle(
    {
      atreides: { ...inside(4), hand: ['karama', 'residual-poison'] },
      ecaz: { ...inside(2), ally: 'bene-gesserit', hand: ['shield'] },
      'bene-gesserit': { ...inside(2), hand: ['snooper'] },
      ixians: { forces: {} },
      richese: { forces: {} },
    },
    holding(
      { atreides: 'atreides' },
      {
        rules: 'advanced',
        cache: [],
        modules: ['stronghold-cards', 'leader-skills'],
        memory: {
          strongholdAt: 'polar-sink:0',
          strongholdCards: { 'hidden-mobile-stronghold': 'atreides', carthag: 'atreides', arrakeen: 'atreides' },
          skills: { mentat: lead('atreides') },
        },
      },
    ),
  );
  const steps = [];
  game.passWhile(() => {
    const [seat] = game.game.waiting;
    const { kind } = game.game.prompt(seat);
    steps.push(kind === 'react' ? choices(game, seat, 'action')[1] : kind);
    return kind !== 'plan';
  });
  expect(steps).toEqual([
    'name-lead',
    'declare-stronghold',
    'name-weapon',
    'posture',
    'residual-poison',
    'voice',
    'prescience',
    'nexus:second-sight',
    'cancel:joint-army',
    'special-karama',
    'plan',
  ]);
});

test('WIN-16 NEXUS-49 the steps of the Mentat Pause come in their order', () => {
  const game = play({
    phase: 'shipment',
    rules: 'advanced',
    modules: ['ix-cards', 'stronghold-cards', 'nexus-cards'],
    factions: {
      harkonnen: { hand: ['amal'], forces: { carthag: 1 } },
      choam: { hand: ['kulon', 'trip-to-gamont'] },
      moritani: {},
    },
    memory: {
      inflation: { side: 'cancel', turned: false },
      betrayedCaller: 'harkonnen',
      assassinations: { revealed: [lead('choam')], owed: 1, forfeited: false },
      extortion: 5,
      revealedTerror: ['extortion'],
    },
    edit: (state) => void (state.traitorDeck = state.traitorDeck.filter((id) => id !== lead('choam'))),
  });
  game.do('harkonnen', 'amal-orders', { order: 'play', phase: 'mentat' });
  game.do('harkonnen', 'bribe', { faction: 'choam', amount: 1 }).do('choam', 'trade-orders', { stops: 'every' });
  game
    .until('moritani', 'place-terror')
    .do('moritani', 'place-terror', { action: 'place', token: 'robbery', to: 'arrakeen' });
  game.until('choam', 'react');
  expect(game.game.prompt('choam').title).toBe('Victory is about to be checked');
  const before = [
    /played Amal/,
    /Inflation token turned/,
    /took in 1 spice/,
    /Harkonnen drew 1 Traitor/,
    /Moritani set aside/,
    /Moritani placed/,
    /from Extortion/,
  ];
  const after = [/Harkonnen took .*Carthag/];
  expect(inOrderOf(game.log(), [...before, ...after])).toEqual(before);
  game.passWhile(() => game.state.stage !== 'closing');
  expect(inOrderOf(game.log(), [...before, ...after])).toEqual([...before, ...after]);
  expect([game.state.phase, game.asked]).toEqual(['mentat', ['choam:trade']]);
});
