import { expect, it } from 'vitest';
import { leaderStrength, plainText } from '../../rules/reference';
import { scenario } from '../../rules/scenario';
import { answerOf, stepsOf } from '../decide/draft';
import { fixedFacts, intelligence } from './facts';
import { planOf } from './plan';

function battle() {
  const game = scenario({
    rules: 'advanced',
    phase: 'battle',
    factions: {
      atreides: { forces: { carthag: 5 }, traitors: ['feyd-rautha'] },
      harkonnen: { forces: { carthag: 5 }, hand: ['shield'] },
    },
    edit: (state) => (state.memory.kwisatz = { losses: 7, dead: false, fought: null }),
  });
  const answer = (seat, given) => game.submit({ seat, prompt: game.prompt(seat)!.id, answer: given });
  answer('atreides', { element: 'defense' });
  answer('harkonnen', { value: 'shield' });
  return { game, answer };
}

it('reckons with the same plan that the game seals, escort included', () => {
  const { game, answer } = battle();
  const draft = { leader: 'thufir-hawat', escort: 'kwisatz-haderach', dial: '2.5', spice: '1' };
  const steps = stepsOf(game.prompt('atreides')!.fields, draft);
  answer('atreides', answerOf(steps));
  const { escorts, plan } = game.view('atreides').battle!.aggressor;
  expect(planOf(steps, escorts)).toEqual(plan);
  expect(leaderStrength(planOf(steps, escorts))).toBe(7);
});

it('tells a planner what Prescience fixed and which traitor it holds', () => {
  const view = battle().game.view('atreides');
  expect(fixedFacts(view.battle!, 'atreides').map(plainText)).toEqual([
    'Prescience: the defense of Harkonnen is Shield.',
  ]);
  expect(intelligence(view, 'harkonnen').map(plainText)).toContain('You hold the Traitor card for Feyd-Rautha.');
});
