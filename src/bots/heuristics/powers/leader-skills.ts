import {
  type Answer,
  areaOf,
  type CardId,
  CARDS,
  type Counts,
  isLeader,
  leader,
  type LeaderId,
  type SkillId,
  total,
} from '../../../rules/reference';
import { elitesFirst, fieldOf, mentioned, offered, offers, type Policy, take, YES, yesIf } from '../answering';
import { chanceHolds, stormRisk, wormRisk } from '../beliefs';
import { fightOf } from '../fight';
import { marched } from '../marches';
import { bestOf, type Mind } from '../mind';
import { leadersFor } from '../opponent';
import { Outlook, positionOf } from '../outlook';
import { bestPlanWorth } from '../plans';
import { heldWorth } from '../worth';
import type { Repertoire } from './repertoire';

/** Roughly, in spice over a game. Strength in most battles is worth most. */
const SKILL_WORTH: Record<SkillId, number> = {
  bureaucrat: 6,
  diplomat: 4,
  'killer-medic': 7,
  'master-of-assassins': 7.5,
  mentat: 9,
  planetologist: 6.5,
  'prana-bindu-adept': 7,
  'rihani-decipherer': 3,
  sandmaster: 5.5,
  smuggler: 6,
  'spice-banker': 8,
  'suk-graduate': 8.5,
  'swordmaster-of-ginaz': 7.5,
  warmaster: 5,
};

/** The skills that do most while they lie face up, so that their leader is best kept out of harm's way. */
const BEST_FACE_UP: readonly SkillId[] = ['sandmaster', 'rihani-decipherer', 'diplomat'];

const chooseSkill: Policy = (mind, prompt) => {
  const useless = (id: SkillId): boolean => id === 'smuggler' && mind.seat === 'fremen';
  const skill = bestOf(offered<SkillId>(prompt, 'skill'), (id) => SKILL_WORTH[id] / (useless(id) ? 2 : 1));
  if (!skill) return undefined;
  const sign = BEST_FACE_UP.includes(skill) ? -1 : 1;
  const carrier = bestOf(offered(prompt, 'leader'), (id) => sign * leader(id).strength);
  return carrier ? { skill, leader: carrier } : undefined;
};

/** Weighs its best plan with the skilled leader against its best plan with another under the upper band. */
const posture: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const card = mind.view.pieces.skills?.find((each) => each.owner === mind.seat);
  if (!fight || !card || !offered(prompt, 'posture').includes('face-up')) return { posture: 'conceal' };
  const others = leadersFor(mind, fight.own, fight.area).filter((id) => id !== card.leader);
  const [itself = -Infinity, another = -Infinity] = bestPlanWorth(mind, fight, [[card.leader], others]);
  return { posture: itself > another ? 'conceal' : 'face-up' };
};

/** Any answer shows a card, so it names the likeliest weapon that it does not yet know of. */
const nameWeapon: Policy = (mind, prompt) => {
  const enemy = fightOf(mind)?.enemy.faction;
  if (!enemy) return undefined;
  const known = mind.faction(enemy).knownCards;
  const weapons = offered<CardId | 'none'>(prompt, 'card').filter((id) => id !== 'none');
  const card = bestOf(weapons, (id) => (known.includes(id) ? -1 : chanceHolds(mind, enemy, (each) => each === id)));
  return card ? { card } : undefined;
};

/** Shows what says least about its plan. */
const showCard: Policy = (mind, prompt) => {
  const telling = (id: CardId): number => (CARDS[id].harms ? 10 : 0) + heldWorth(mind, id);
  const card = bestOf(offered<CardId>(prompt, 'card'), (id) => -telling(id));
  return card ? { card } : undefined;
};

/** As many as may go, starred ones first, to the richest and safest ground. */
const retreat: Policy = (mind, prompt) => {
  const ways = offers(prompt, 'to', { action: 'retreat' }).map((zone) => {
    const starred = offers(zone, 'starred').at(-1);
    const [forces, elites] = ['forces', 'elites'].map((key): Counts => {
      const field = fieldOf(starred ?? zone, 'counts', key);
      return field ? take(field, Infinity, () => 0) : {};
    }) as [Counts, Counts];
    const safety = 1 - stormRisk(mind, zone.id) - wormRisk(mind, areaOf(zone.id));
    const worth = (total(forces) + 2 * total(elites)) * (1 + safety) + (mind.view.spice[zone.id] ?? 0);
    return {
      worth,
      answer: { action: 'retreat', to: zone.id, ...(starred && { starred: starred.id }), forces, elites },
    };
  });
  return bestOf(ways, (each) => each.worth)?.answer;
};

const saveForces: Policy = (_mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  return field && { forces: take(field, field.max, elitesFirst) };
};

/** An enemy's strong leader is worth most. One of the bot's own is worth a little, because it is then safe. */
function traitorWorth(mind: Mind, id: LeaderId): number {
  const disc = mind.view.leaders.find((each) => each.id === id);
  if (!isLeader(id) || !disc) return 2;
  const friendly = mind.isFriend(leader(id).faction);
  return leader(id).strength * (friendly ? 0.3 : 1) * (disc.dead ? 0.3 : 1);
}

/** What the better of two random cards is usually worth. */
const FRESH_TRAITOR_WORTH = 3.5;

const drawTraitors: Policy = (mind) => {
  const dancers = (mind.view.pieces.faceDancers ?? []).flatMap((each) => (!each.revealed && each.leader) || []);
  const unused = [...dancers, ...mind.secrets.traitors.filter((id) => !mind.me.calledTraitors.includes(id))];
  return yesIf(unused.some((id) => traitorWorth(mind, id) < FRESH_TRAITOR_WORTH));
};

const exchangeTraitor: Policy = (mind, prompt) => {
  const kept = bestOf(offered(prompt, 'leader'), (id) => traitorWorth(mind, id));
  const given = bestOf(offered(prompt, 'given'), (id) => -traitorWorth(mind, id));
  return kept && given ? { leader: kept, given } : undefined;
};

const divertPayment: Policy = (mind, prompt) => {
  const [receiver] = mentioned<typeof mind.seat>(prompt, 'faction');
  return yesIf(receiver !== undefined && !mind.isFriend(receiver) && offered(prompt, 'confirm').includes('yes'));
};

/** Brings a second group if the position is then better than with the first alone. */
const gather: Policy = (mind, prompt) => {
  const { gathering } = mind.view.pieces;
  if (!gathering) return undefined;
  const { to, party } = gathering;
  const first = party.flatMap(({ place, normal, elite }) => [
    [`${place}/normal`, normal] as const,
    [`${place}/elite`, elite] as const,
  ]);
  const [outlook, begun] = [new Outlook(mind), marched(mind, positionOf(mind), Object.fromEntries(first), to)];
  const advisorsIn = (area: string): boolean =>
    mind.ownStacks.some((stack) => stack.advisors && areaOf(stack.place) === area);
  // Advisors may be unable to join fighters, and the whole move would then be undone.
  const alike = offers(prompt, 'from').filter(({ id }) =>
    party.every(({ place }) => advisorsIn(id) === advisorsIn(areaOf(place))),
  );
  const choices = alike.flatMap((origin) => {
    const field = fieldOf(origin, 'counts', 'forces');
    if (!field || origin.warning) return [];
    return [field.max, Math.ceil(field.max / 2)].map((count) => {
      const forces = take(field, count, elitesFirst);
      const answer: Answer = { from: origin.id, forces };
      return { answer, score: outlook.score(marched(mind, begun, forces, to)) };
    });
  });
  return bestOf(choices, (each) => each.score, outlook.score(begun))?.answer ?? { from: 'none' };
};

/** The fallbacks of the other prompts take all that is on offer, and copy a defense with a card that is no loss. */
export const leaderSkills: Repertoire = {
  policies: {
    'choose-skill': chooseSkill,
    'draw-skills': () => YES,
    posture,
    'name-weapon': nameWeapon,
    'show-card': showCard,
    retreat,
    'save-forces': saveForces,
    'keep-on-field': saveForces,
    'draw-traitors': drawTraitors,
    'exchange-traitor': exchangeTraitor,
    'divert-payment': divertPayment,
    gather,
  },
};
