import type { View } from '../../rules/reference';
import { mine } from '../judging';
import type { Lesson } from '../types';

const isAskedForWeapon = (view: View): boolean => view.battle?.defender.foreseen?.element === 'weapon';

export const battle: Lesson = {
  id: 'battle',
  title: 'Battle',
  summary: 'A secret plan, a poisoned cup and a narrow win.',
  phases: ['battle'],
  position: {
    phase: 'battle',
    factions: {
      atreides: { hand: ['crysknife', 'snooper', 'shield'], forces: { arrakeen: 4, carthag: 7 } },
      emperor: { forces: { 'tueks-sietch': 5 } },
      harkonnen: { hand: ['chaumas', 'shield'], forces: { carthag: 4 } },
    },
  },
  script: [
    { faction: 'harkonnen', prompt: 'foresee', when: isAskedForWeapon, answer: { value: 'chaumas' } },
    {
      faction: 'harkonnen',
      prompt: 'plan',
      when: isAskedForWeapon,
      answer: { leader: 'feyd-rautha', weapon: 'chaumas', defense: 'shield', dial: '3' },
    },
  ],
  steps: [
    {
      text: 'Enemies in one territory must fight: here, your 7 against 4 in [[territory:carthag]]. Each side secretly dials a number of its forces and adds a leader’s strength. The higher total wins, and a tie goes to the aggressor: you.',
      at: [{ part: 'battle' }],
    },
    {
      text: 'The loser loses every force there. The winner loses as many as it dialed. So dial enough to win, and no more.',
    },
    {
      text: 'Each side may add a weapon and a defense. A weapon kills the enemy leader, whose strength then counts for nothing. A [[card:shield]] stops projectiles, and a [[card:snooper]] stops poison.',
    },
    {
      text: 'The [[faction:atreides]] may foresee one part of the enemy’s plan. Ask for their weapon.',
      at: [{ option: 'weapon' }],
      task: {
        prompt: 'prescience',
        solution: { element: 'weapon' },
        fault(view) {
          if (!isAskedForWeapon(view))
            return 'That has its uses, but only knowing their weapon tells you which defense will save your leader.';
        },
      },
    },
    {
      text: 'Poison! Their best total is 4 + 6 = 10. Dial 5. Below the wheel, pick a leader of 5, your knife and the right defense.',
      at: [{ field: 'dial' }, { option: 'thufir-hawat' }, { option: 'lady-jessica' }, { option: 'crysknife' }],
      task: {
        prompt: 'plan',
        solution: { leader: 'thufir-hawat', weapon: 'crysknife', defense: 'snooper', dial: '5' },
        fault(view, log) {
          const cue = log.findLast((line) => line.cue?.type === 'battle')?.cue;
          if (cue?.type !== 'battle') return 'The battle was not fought.';
          const { aggressor, defender, winner } = cue.report.outcome;
          if (aggressor.killedBy)
            return 'Their [[card:chaumas]] poisoned your leader, who then added nothing. Only a [[card:snooper]] stops poison.';
          if (winner !== 'aggressor')
            return `Your ${aggressor.total} fell short of their ${defender.total}. Dial 5 with a leader of 5: that makes 10, and they cannot beat 10.`;
          if (!mine(view).strongholds.includes('carthag'))
            return 'You won, but the winner loses all that it dials, and nobody is left to hold the city. Dial 5.';
        },
      },
    },
    {
      text: 'Your [[card:snooper]] caught the poison, and their leader was safe behind a [[card:shield]]. The totals decided it: they lost everything, and you only what you dialed. [[territory:carthag]] is yours.',
      at: [{ part: 'battle' }],
    },
    {
      text: 'The loser’s cards are discarded, but a winner may keep its own. Confirm, and discard none.',
      task: {
        prompt: 'keep-cards',
        solution: { cards: {} },
        fault(view) {
          if (mine(view).handSize < 3)
            return 'That card would have served again next time. Here you mark only what you want to throw away, so mark nothing.';
        },
      },
    },
  ],
  takeaway: 'Dial plus leader wins. Guard your leader, and remember that you lose what you dial.',
};
