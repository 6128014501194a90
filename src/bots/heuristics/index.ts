import type { Draw } from '../../engine/random';
import type { ActionKind, Prompt, PromptKind, View } from '../../rules/reference';
import type { Decision } from '../decision';
import { accompany, arriveFighting, intrusion, raiseAdvisors } from './advisors';
import { nexus } from './alliances';
import { complete, offered, type Policy, YES } from './answering';
import { battleLosses, captive, chooseBattle, prescience, useWeapon } from './battles';
import { bid, partWithCards, payBid } from './bidding';
import { answerDeal } from './deals';
import { faceDance, replaceForces, swapFaceDancer } from './face-dancers';
import { priceRevival, revivalTerms } from './haggling';
import { fundRevivals, INITIATIVES } from './initiatives';
import { keepStartingCard, putBackCard, replaceCard, substitute, technology } from './ixians';
import { Mind } from './mind';
import { goTiming, move, ride, ship } from './movement';
import { foresee, plan } from './plans';
import { POWERS } from './powers';
import { quickDraw } from './quick-draw';
import { react } from './reactions';
import { chooseLosses, pickRevivals, revive } from './revival';
import { keepTraitor, placeAdvisor, placeForces, prediction } from './setup';
import { moveStronghold, placeStronghold } from './stronghold';
import { PLAIN_STYLE, type Style } from './style';
import { voice } from './voice';
import { sendWorm, stormDial } from './weather';

const agree: Policy = () => YES;

/** A kind that is not here gets its prompt's fallback. */
export const POLICIES: Record<string, Policy | undefined> = {
  prediction,
  'redraw-traitors': agree,
  'keep-traitor': keepTraitor,
  'place-forces': placeForces,
  'place-advisor': placeAdvisor,
  'keep-starting-card': keepStartingCard,
  'place-stronghold': placeStronghold,
  'move-stronghold': moveStronghold,
  'storm-dial': stormDial,
  'choose-losses': chooseLosses,
  'spare-ally': agree,
  'send-worm': sendWorm,
  ride,
  nexus,
  'put-back-card': putBackCard,
  technology,
  'replace-card': replaceCard,
  bid,
  'pay-bid': payBid,
  discard: partWithCards,
  'return-cards': partWithCards,
  'grant-revivals': agree,
  'revival-terms': revivalTerms,
  'price-revival': priceRevival,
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
  'use-weapon': useWeapon,
  'call-traitor': agree,
  'battle-losses': battleLosses,
  substitute,
  'keep-cards': partWithCards,
  capture: agree,
  captive,
  'face-dance': faceDance,
  'replace-forces': replaceForces,
  'swap-face-dancer': swapFaceDancer,
  react,
  'answer-deal': answerDeal,
  ...POWERS.policies,
} satisfies Partial<Record<PromptKind | ActionKind, Policy>>;

const ALL_INITIATIVES = [...INITIATIVES, ...POWERS.initiatives];

function opinion(mind: Mind, prompt: Prompt, policy: Policy | undefined): Decision | undefined {
  const own: Record<string, Policy | undefined> | undefined = mind.style.policies;
  const wish = own?.[prompt.kind]?.(mind, prompt) ?? policy?.(mind, prompt);
  const answer = wish && complete(prompt, wish);
  return answer && { prompt: prompt.id, answer };
}

export function decideSensibly(view: View, asked: Prompt, draw: Draw, style: Style = PLAIN_STYLE): Decision {
  const fallback = { prompt: asked.id, answer: asked.fallback };
  // Most windows offer a seat nothing but to pass.
  if (asked.kind === 'react' && offered(asked, 'action').every((id) => id === 'pass')) return fallback;
  const mind = new Mind(view, quickDraw(draw), style);
  // An answer in a window is wanted at once, and one that anything delays could show that the bot has a card.
  for (const [kind, policy] of asked.awaited || asked.reacting ? [] : ALL_INITIATIVES) {
    const action = view.actions.find((each) => each.kind === kind);
    const decision = action && opinion(mind, action, policy);
    if (decision) return decision;
  }
  return opinion(mind, asked, POLICIES[asked.kind]) ?? fallback;
}
