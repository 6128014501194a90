import {
  type Answer,
  type AreaId,
  areaOf,
  type Branch,
  DUKE,
  type FactionId,
  type Forces,
  isLeader,
  leader,
  NEXUS_EFFECTS,
  type NexusCardId,
  type NexusEffectId,
  nexusEffects,
  nexusMode,
  type Prompt,
  RICHESE_CARDS,
  ROLES,
  size,
  TERRITORIES,
  wholeArmy,
} from '../../../rules/reference';
import { elitesFirst, fieldOf, mentioned, type Offer, offered, offers, type Policy, take } from '../answering';
import { unseenCards } from '../beliefs';
import { fightOf, stakesOf, weightOf } from '../fight';
import { bestOf, Mind, sumOf } from '../mind';
import { ride } from '../movement';
import { averageWorth, cardWorth, heldWorth, leaderWorth, thrift } from '../worth';
import type { Chance, Repertoire } from './repertoire';

/** What a Nexus card is worth unplayed. It is little, because an alliance or a better draw may take it. */
export const NEXUS_CARD_WORTH = 0.8;

/** The Betrayals that are worth what a Karama against the same advantage is. */
export const BETRAYED: Record<string, string | undefined> = {
  'nexus:stop-prescience': 'prescience',
  'nexus:stop-voice': 'voice',
  'nexus:stop-sardaukar': 'sardaukar',
  'nexus:stop-long-march': 'long-march',
};

type Judge = (mind: Mind, prompt: Prompt, option: Offer) => Chance;

const NOTHING: Chance = { gain: 0 };

function worth(gain: number): Judge {
  return () => ({ gain });
}

function priceIn(prompt: Prompt): number {
  return Number(mentioned(prompt, 'spice')[0] ?? 0);
}

/** What it is worth to cost a faction 1: more if it is close to winning. */
function spite(mind: Mind, faction: FactionId): number {
  return mind.shortOfVictory(faction) <= 1 ? 1 : 0.4;
}

/** The same for a battle's turn against the bot, or in favour of this faction. */
function battleSwing(faction: FactionId): Judge {
  return (mind) => ({ gain: fightOf(mind)?.own.faction === mind.seat ? 8 : mind.shortOfVictory(faction) <= 1 ? 3 : 0 });
}

/** So many points of strength in the bot's own battle. */
function inBattle(points: (own: Forces) => number): Judge {
  return (mind) => {
    const fight = fightOf(mind);
    if (fight?.own.faction !== mind.seat) return NOTHING;
    return { gain: 0.08 * points(wholeArmy(fight.own.troops)) * weightOf(stakesOf(mind, fight)) };
  };
}

function traitorWorth(mind: Mind, id: string): number {
  const disc = mind.view.leaders.find((each) => each.id === id);
  if (!disc) return 1;
  return disc.holder === mind.seat ? 0.5 : (disc.dead ? 0.3 : 1) * (1 + leader(id).strength);
}

function poorTraitors(mind: Mind): number {
  const dancers = mind.seat === 'tleilaxu' ? (mind.view.pieces.faceDancers ?? []) : [];
  const held = [...mind.secrets.traitors, ...dancers.flatMap((each) => (each.revealed ? [] : (each.leader ?? [])))];
  return held.filter((id) => traitorWorth(mind, id) <= 3).length;
}

function revivingMost(option: Branch, chosen: Answer = {}): Answer {
  const field = fieldOf(option, 'counts', 'forces', chosen);
  return field ? { ...chosen, forces: take(field, field.max, elitesFirst) } : chosen;
}

/** The territory on offer that is worth most, if any is worth something. */
function bestTerritory(gainIn: (mind: Mind, area: AreaId) => number): Judge {
  return (mind, _prompt, option) => {
    const territory = bestOf(offered(option, 'territory'), (area) => gainIn(mind, area), 0);
    return territory ? { gain: gainIn(mind, territory), answer: { territory } } : NOTHING;
  };
}

function forcesOf(mind: Mind, area: AreaId, counts: (faction: FactionId) => boolean): number {
  return sumOf(mind.stacksIn(area), (stack) => (counts(stack.faction) ? size(stack) : 0));
}

function hasDuke(mind: Mind): boolean {
  return mind.leadersOf(mind.seat).some(({ id }) => id === DUKE);
}

const JUDGES: Partial<Record<NexusEffectId, Judge>> = {
  'second-sight': inBattle(() => 2),
  'borrow-prescience': inBattle(() => 2),
  'borrow-voice': inBattle(() => 2.5),
  'rise-up': (mind, _prompt, { fields = [] }) => {
    const wins = (area: AreaId): boolean =>
      mind.view.strongholds.includes(area) &&
      forcesOf(mind, area, (id) => id === mind.seat) > forcesOf(mind, area, (id) => id !== mind.seat);
    const stances = fields.map(({ key }) => [key, wins(key.slice('in:'.length)) ? 'fighters' : 'advisors'] as const);
    return {
      gain: 4 * stances.filter(([, stance]) => stance === 'fighters').length,
      answer: Object.fromEntries(stances),
    };
  },
  'emperor-pays': (mind, prompt) => ({ gain: 0.7 * spite(mind, 'emperor') * priceIn(prompt) }),
  'stand-in-sardaukar': (mind, prompt, option) =>
    fightOf(mind)?.enemy.faction === 'fremen'
      ? NOTHING
      : inBattle((own) => Math.min(5, own.normal) - 1)(mind, prompt, option),
  'free-purchase': (_mind, prompt) => ({ gain: priceIn(prompt) - 1.5 }),
  'extra-revival': (mind, _prompt, option) => ({
    gain: size(mind.me.tanks) >= 4 ? 4 : 0,
    answer: revivingMost(option),
  }),
  'stop-rides': (mind, prompt) => ({ gain: prompt.reacting ? 3 * spite(mind, 'fremen') : 0 }),
  'distant-ride': (mind) => {
    const onSand = mind.ownStacks.filter(({ place }) =>
      TERRITORIES.some(({ id, terrain }) => id === areaOf(place) && terrain === 'sand'),
    );
    return { gain: 0.5 * Math.max(0, ...onSand.map(size)) };
  },
  'survive-worm': (mind, prompt) => ({
    gain: 1.5 * sumOf(mentioned(prompt, 'territory'), (area) => forcesOf(mind, area, (id) => id === mind.seat)),
  }),
  'free-revival': (mind) => ({ gain: size(mind.me.tanks) >= 3 && mind.view.prompt?.kind === 'revive' ? 2 : 0 }),
  'take-fare': (_mind, prompt) => ({ gain: priceIn(prompt) - 3 }),
  'second-shipment': (mind) => ({
    gain: mind.spice >= 4 && size(mind.me.reserves) >= 4 && mind.shortOfVictory(mind.seat) > 0 ? 2 : 0,
  }),
  'stop-traitor': battleSwing('harkonnen'),
  'exchange-traitor': (mind) => {
    const led = fightOf(mind)?.enemy.plan?.leader;
    return { gain: led && !mind.secrets.traitors.includes(led) ? 1.5 * poorTraitors(mind) : 0 };
  },
  'exchange-traitors': (mind) => ({ gain: 2 * poorTraitors(mind) }),
  'stop-inspection': (mind) => ({ gain: 2 * spite(mind, 'ixians') }),
  'stop-technology': (mind) => ({ gain: 3 * spite(mind, 'ixians') }),
  'strong-suboids': inBattle((own) => own.normal / 2),
  'replace-purchase': (mind) => {
    const bought = mind.hand.at(-1);
    return { gain: bought ? averageWorth(mind, unseenCards(mind)) - heldWorth(mind, bought) - 1 : 0 };
  },
  'stop-face-dancer': (mind, prompt, option) => {
    const report = mind.view.battle?.report;
    const won = report?.outcome.winner && report[report.outcome.winner].faction === mind.seat;
    return won || fightOf(mind)?.own.faction !== mind.seat
      ? { gain: won ? 8 : battleSwing('tleilaxu')(mind, prompt, option).gain }
      : NOTHING;
  },
  'new-faces': (mind) => ({ gain: 1.5 * (mind.view.pieces.faceDancers ?? []).filter((each) => each.revealed).length }),
  'cheap-revival': (mind, _prompt, option) => {
    const leaders = offered(option, 'leader');
    const best = bestOf(leaders.filter(isLeader), (id) => leaderWorth(mind, id));
    const forces = Math.min(5, mind.spice, size(mind.me.tanks));
    return {
      gain: (best ? leaderWorth(mind, best) : 0) + forces - 3,
      answer: revivingMost(option, { leader: best ?? leaders.at(-1) ?? 'none' }),
    };
  },
  'force-discard': (mind) => {
    const fight = fightOf(mind);
    return { gain: fight?.enemy.faction === 'choam' ? 3 : mind.shortOfVictory('choam') <= 1 ? 1.5 : 0 };
  },
  'sell-worthless': worth(3),
  'see-card': worth(1.1),
  'stop-purchase': (mind) => {
    const card = mind.view.auction?.card;
    return { gain: card && RICHESE_CARDS.includes(card) ? spite(mind, 'richese') * cardWorth(mind, card, []) : 0 };
  },
  'divert-takings': (mind) => ({ gain: spite(mind, 'richese') * (mind.view.auction?.bid?.amount ?? 0) }),
  'send-ally-home': (mind, prompt, option) =>
    prompt.reacting
      ? bestTerritory(
          (_, area) =>
            (mind.view.strongholds.includes(area) ? 0.6 : 0.2) *
            forcesOf(mind, area, (id) => id === mind.faction('ecaz').ally),
        )(mind, prompt, option)
      : NOTHING,
  'take-duke': (mind, prompt, option) => (hasDuke(mind) ? NOTHING : inBattle(() => 2)(mind, prompt, option)),
  'remove-terror': bestTerritory((mind, area) =>
    mind.view.shipping?.go === mind.seat && forcesOf(mind, area, (id) => id === mind.seat) > 0 ? 2 : 0,
  ),
  'ask-traitors': (mind) => {
    const fight = fightOf(mind);
    return fight?.own.faction === mind.seat && !fight.own.plan && fight.enemy.faction !== 'tleilaxu'
      ? { gain: 1.5, answer: { faction: fight.enemy.faction } }
      : NOTHING;
  },
  'keep-card': (mind) => {
    const report = mind.view.battle?.report;
    const cards = ROLES.flatMap((role) => (report?.[role].faction === mind.seat ? report.outcome[role].keepable : []));
    return { gain: Math.max(0, ...cards.map((card) => heldWorth(mind, card))) };
  },
};

const reactions = Object.fromEntries(Object.entries(JUDGES).map(([effect, judge]) => [`nexus:${effect}`, judge]));

const playUnasked: Policy = (mind, prompt) => {
  const [option] = offers(prompt, 'action');
  const chance = option && reactions[option.id]?.(mind, prompt, option);
  return chance && chance.gain > thrift(mind) * NEXUS_CARD_WORTH ? { action: option.id, ...chance.answer } : undefined;
};

/** Effects that seldom find their moment, or that the bot makes little of. */
const SLIGHT: readonly NexusEffectId[] = [
  'ask-traitors',
  'stop-inspection',
  'stop-rides',
  'remove-terror',
  'send-ally-home',
  'any-card',
];

function isWorthHolding(mind: Mind, card: NexusCardId): boolean {
  const effects = nexusEffects(card, nexusMode(card, mind.seat, mind.view.order));
  return (
    effects.some(
      (each) =>
        (mind.advanced || !each.advanced) &&
        !SLIGHT.some((id) => NEXUS_EFFECTS[id] === each) &&
        each.mode !== 'betrayal',
    ) ||
    (['atreides', 'bene-gesserit', 'guild', 'harkonnen', 'tleilaxu'].includes(card) && card !== mind.seat)
  );
}

const drawCard: Policy = (mind): Answer => {
  const held = mind.view.pieces.nexusCards?.hands[mind.seat];
  if (held && isWorthHolding(mind, held)) return { action: 'keep' };
  return { action: 'draw', own: isWorthHolding(mind, mind.seat) ? 'keep' : 'redraw' };
};

const returnTraitors: Policy = (mind, prompt) => {
  const led = fightOf(mind)?.enemy.plan?.leader;
  const keep = (id: string): number => (id === led ? Infinity : traitorWorth(mind, id));
  const worst = offered(prompt, 'leader-1').toSorted((a, b) => keep(a) - keep(b));
  return Object.fromEntries(worst.slice(0, 2).map((id, at) => [`leader-${at + 1}`, id]));
};

export const nexusCards: Repertoire = {
  policies: { 'draw-nexus-card': drawCard, 'return-traitors': returnTraitors, 'distant-ride': ride },
  initiatives: [['nexus-card', playUnasked]],
  reactions,
};
