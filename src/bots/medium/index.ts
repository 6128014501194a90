import type { Draw } from '../../engine/random';
import type { ActionKind, Prompt, PromptKind, View } from '../../rules/reference';
import type { Decision } from '../decision';
import { accompany, arriveFighting, intrusion, raiseAdvisors } from './advisors';
import { nexus } from './alliances';
import { complete, type Policy, YES } from './answering';
import { battleLosses, captive, chooseBattle, prescience } from './battles';
import { bid, partWithCards, payBid } from './bidding';
import { answerDeal } from './deals';
import { fundRevivals, INITIATIVES } from './initiatives';
import { Mind } from './mind';
import { goTiming, move, ride, ship } from './movement';
import { foresee, plan } from './plans';
import { react } from './reactions';
import { chooseLosses, pickRevivals, revive } from './revival';
import { keepTraitor, placeAdvisor, placeForces, prediction } from './setup';
import { voice } from './voice';
import { sendWorm, stormDial } from './weather';

const agree: Policy = () => YES;

/** A kind that is not here gets its prompt's fallback. */
const POLICIES: Record<string, Policy | undefined> = {
  prediction,
  'redraw-traitors': agree,
  'keep-traitor': keepTraitor,
  'place-forces': placeForces,
  'place-advisor': placeAdvisor,
  'storm-dial': stormDial,
  'choose-losses': chooseLosses,
  'spare-ally': agree,
  'send-worm': sendWorm,
  ride,
  nexus,
  bid,
  'pay-bid': payBid,
  discard: partWithCards,
  'return-cards': partWithCards,
  'grant-revivals': agree,
  revive,
  'fund-revivals': fundRevivals,
  'pick-revivals': pickRevivals,
  'raise-advisors': raiseAdvisors,
  'go-timing': goTiming,
  ship,
  move,
  intrusion,
  'arrive-fighting': arriveFighting,
  accompany,
  'choose-battle': chooseBattle,
  voice,
  prescience,
  foresee,
  plan,
  'call-traitor': agree,
  'battle-losses': battleLosses,
  'keep-cards': partWithCards,
  capture: agree,
  captive,
  react,
  reply: () => ({ reply: 'unknown' }),
  'answer-deal': answerDeal,
} satisfies Partial<Record<PromptKind | ActionKind, Policy>>;

function opinion(mind: Mind, prompt: Prompt, policy: Policy | undefined): Decision | undefined {
  const wish = policy?.(mind, prompt);
  const answer = wish && complete(prompt, wish);
  return answer && { prompt: prompt.id, answer };
}

export function decideSensibly(view: View, asked: Prompt, draw: Draw): Decision {
  const mind = new Mind(view, draw);
  // An answer in a window is wanted at once, and one that anything delays could show that the bot has a card.
  for (const [kind, policy] of asked.awaited || asked.reacting ? [] : INITIATIVES) {
    const action = view.actions.find((each) => each.kind === kind);
    const decision = action && opinion(mind, action, policy);
    if (decision) return decision;
  }
  return opinion(mind, asked, POLICIES[asked.kind]) ?? { prompt: asked.id, answer: asked.fallback };
}
