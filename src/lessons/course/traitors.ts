import type { View } from '../../rules/reference';
import { forcesIn } from '../judging';
import type { Lesson } from '../types';

const isAskedForLeader = (view: View): boolean => view.battle?.defender.foreseen?.element === 'leader';

export const traitors: Lesson = {
  id: 'traitors',
  title: 'Traitors',
  summary: 'Win a hopeless battle without a scratch.',
  phases: [],
  position: {
    phase: 'battle',
    factions: {
      atreides: { traitors: ['feyd-rautha'], forces: { arrakeen: 2 } },
      emperor: { forces: { 'tueks-sietch': 5 } },
      harkonnen: { forces: { carthag: 4, arrakeen: 12 } },
    },
  },
  script: [
    { faction: 'harkonnen', prompt: 'foresee', when: isAskedForLeader, answer: { value: 'feyd-rautha' } },
    { faction: 'harkonnen', prompt: 'plan', when: isAskedForLeader, answer: { leader: 'feyd-rautha', dial: '6' } },
  ],
  steps: [
    {
      text: 'Twelve [[faction:harkonnen]] have stormed [[territory:arrakeen]], and you have two defenders. No dial can save you.',
      at: [{ part: 'battle' }],
    },
    {
      text: 'But at the start of the game you were shown four leaders, and secretly kept one as your traitor: [[leader:feyd-rautha]]. If he ever leads a battle against you, you can win it on the spot.',
      at: [{ part: 'mine' }],
    },
    {
      text: 'Use your foresight: ask which leader they will send.',
      at: [{ option: 'leader' }],
      task: {
        prompt: 'prescience',
        solution: { element: 'leader' },
        fault(view) {
          if (!isAskedForLeader(view))
            return 'Against twelve, only one thing matters: whether your traitor leads them. Ask for the leader.';
        },
      },
    },
    {
      text: 'It is Feyd! Keep a straight face. Pick any leader, below the wheel, and seal your plan.',
      task: { prompt: 'plan', solution: { leader: 'duncan-idaho', dial: '0' }, fault: () => undefined },
    },
    {
      text: 'The plans are on the table. Call your traitor.',
      at: [{ option: 'yes' }],
      task: {
        prompt: 'call-traitor',
        solution: { confirm: 'yes' },
        fault(view) {
          if (forcesIn(view, 'arrakeen') === 0)
            return 'You kept your secret and lost the city. A traitor helps only when you call him.';
        },
      },
    },
    {
      text: 'They lose all twelve and their leader. You lose nothing, and collect his strength: [[spice:6]]. Beware, though: any of your own leaders may be bought, and the [[faction:harkonnen]] keep four traitors.',
      at: [{ part: 'battle' }],
    },
  ],
  takeaway: 'No battle is ever certain, so never stake everything on one.',
};
