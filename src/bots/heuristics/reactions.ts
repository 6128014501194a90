// What the bot does in a reaction window: cancelling with Karama, storm cards and special Karama powers.
import {
  type Answer,
  areaOf,
  type CardId,
  combined,
  type FactionId,
  type Forces,
  isLeader,
  leader,
  parseText,
  plainText,
  type Prompt,
  size,
  wholeArmy,
} from '../../rules/reference';
import { mentioned, type Offer, offered, offers, type Policy } from './answering';
import { likelySpice } from './beliefs';
import { type Fight, fightOf, stakesOf, weightOf } from './fight';
import { bestOf, type Mind, sumOf } from './mind';
import { Odds } from './odds';
import { POWERS } from './powers';
import { BETRAYED, NEXUS_CARD_WORTH } from './powers/nexus-cards';
import type { Chance } from './powers/repertoire';
import { amalGain, harvesterGain, thumperGain } from './spice-cards';
import { atomicsGain, numbersIn, stormGain, wormGain } from './weather';
import { forcesWorth, heldWorth, leaderWorth, strongholdWorth, thrift } from './worth';

const NOTHING: Chance = { gain: 0 };

/** What a point of strength is worth in the battle: much when it is even and matters, little when it is as good as over. */
function pointWorth(mind: Mind, fight: Fight): number {
  const odds = new Odds(mind);
  const armyOf = (side: 'own' | 'enemy'): ReturnType<Odds['armyOf']> =>
    odds.armyOf(fight[side].faction, wholeArmy(fight[side].troops));
  const { chance } = odds.forecast(armyOf('own'), armyOf('enemy'));
  const atStake = weightOf(stakesOf(mind, fight)) + forcesWorth(mind, armyOf('own').forces) / 2;
  return (
    mind.weights.chancePerPoint *
    Math.sqrt(4 * chance * (1 - chance)) *
    atStake *
    (fight.own.faction === mind.seat ? 1 : 0.7)
  );
}

/** The points of strength that an advantage gives the other side of a battle. */
function battleEdge(mind: Mind, advantage: string, { enemy }: Fight): number {
  const army = wholeArmy(enemy.troops);
  const edges: Record<string, [FactionId, number]> = {
    voice: ['bene-gesserit', 2.5],
    prescience: ['atreides', 2],
    'kwisatz-haderach': ['atreides', 2],
    sardaukar: ['emperor', army.elite],
    fedaykin: ['fremen', army.elite],
    'cyborg-strength': ['ixians', army.elite],
    'full-strength': ['fremen', Math.max(0, size(army) + army.elite - likelySpice(mind, enemy.faction)) / 2],
    'traitors-for-ally': ['harkonnen', 1],
  };
  const [owner, points = 0] = edges[advantage] ?? [];
  return owner && mind.sideOf(enemy.faction).includes(owner) ? points : 0;
}

/** The forces that a declared shipment, move or revival names. */
function declaredForces({ title }: Prompt): Forces {
  const words = parseText(title)
    .filter((part) => typeof part === 'string')
    .join(' ');
  const elite = Number(/(\d+) cyborg/.exec(words)?.[1] ?? 0);
  return { normal: sumOf(words.match(/\d+/g) ?? [], Number) - elite, elite };
}

/** What it is worth to keep a declared shipment or move from arriving. */
function arrivalHarm(mind: Mind, prompt: Prompt): number {
  const [faction] = mentioned<FactionId>(prompt, 'faction');
  const place = mentioned(prompt, 'place').at(-1);
  if (!faction || !place || mind.isFriend(faction)) return 0;
  const area = areaOf(place);
  if (!mind.view.strongholds.includes(area)) return 0;
  const odds = new Odds(mind);
  const attack = odds.armyOf(faction, declaredForces(prompt));
  const garrison = mind
    .stacksIn(area)
    .filter((stack) => !stack.advisors && !mind.sideOf(faction).includes(stack.faction));
  const holder = garrison[0]?.faction;
  const chance = holder ? odds.forecast(attack, odds.armyOf(holder, combined(garrison))).chance : 1;
  const ours = holder !== undefined && mind.isFriend(holder);
  const wins = mind.shortOfVictory(faction) === 1 && !mind.faction(faction).strongholds.includes(area);
  const decisive = wins || (ours && mind.shortOfVictory(mind.seat) <= 0);
  return chance * ((ours ? strongholdWorth(mind, area) : 0) + (decisive ? mind.weights.victory / 2 : 0));
}

/** What it is worth to deny the faction that has declared something a gain of 1: more if it is close to winning. */
function grudge(mind: Mind, prompt: Prompt): number {
  const [faction] = mentioned<FactionId>(prompt, 'faction');
  if (!faction || mind.isFriend(faction)) return 0;
  return mind.shortOfVictory(faction) <= 1 ? 1 : 0.5;
}

/** What a declared revival would bring back. */
function revivalWorth(mind: Mind, prompt: Prompt): number {
  const [faction] = mentioned<FactionId>(prompt, 'faction');
  const leaders = mentioned(prompt, 'leader').filter(isLeader);
  return 1.5 * forcesWorth(mind, declaredForces(prompt), faction) + sumOf(leaders, (id) => leaderWorth(mind, id));
}

/** What the Ixians or the Tleilaxu would lose with the advantages that can be worth a Karama outside a battle's plans. */
const SETBACKS: Record<string, ((mind: Mind, prompt: Prompt) => number) | undefined> = {
  'stronghold-journey': (_mind, { title }) => 0.8 * Number(/collecting (\d+)/.exec(plainText(title))?.[1] ?? 0),
  substitution: (_mind, prompt) => 1.5 * (declaredForces(prompt).normal / 2),
  'unlimited-revival': (_mind, prompt) => size(declaredForces(prompt)) - 3,
  // The bot's own leader would be lost to it as well.
  gholas: (mind, prompt) =>
    sumOf(
      mentioned(prompt, 'leader').filter(isLeader),
      (id) => leaderWorth(mind, id) * (leader(id).faction === mind.seat ? 2.2 : 0.5),
    ),
};

function cancelGain(mind: Mind, prompt: Prompt, advantage: string): number {
  const setback = SETBACKS[advantage];
  if (setback) return grudge(mind, prompt) * setback(mind, prompt);
  if (advantage === 'cyborg-range') return arrivalHarm(mind, prompt);
  const fight = fightOf(mind);
  if (advantage === 'capture') {
    const leaders = mind.leadersOf(mind.seat);
    const ownLoss = fight?.own.faction === mind.seat && fight.enemy.faction === 'harkonnen';
    return ownLoss
      ? 1 +
          sumOf(leaders, ({ id }) => leaderWorth(mind, id) * Number(leader(id).strength > 2)) /
            Math.max(1, leaders.length)
      : 0;
  }
  if (fight) return battleEdge(mind, advantage, fight) * pointWorth(mind, fight);
  if (mind.isFriend('fremen')) return 0;
  if (advantage === 'long-march') return arrivalHarm(mind, prompt);
  if (advantage !== 'worm-safety') return 0;
  const stacks = mentioned(prompt, 'territory').flatMap((area) => mind.stacksIn(area));
  return 0.7 * forcesWorth(mind, combined(stacks.filter((stack) => stack.faction === 'fremen')));
}

function specialPower(mind: Mind, prompt: Prompt, option: Offer): Chance {
  const fight = fightOf(mind);
  switch (prompt.reacting?.topics[0]) {
    case 'plans':
      // Only the faction that looks sees the plan, so it helps only in its own battle.
      if (fight?.own.faction !== mind.seat) return NOTHING;
      return { gain: 4 * pointWorth(mind, fight), answer: { faction: fight.enemy.faction } };
    case 'revival':
      return { gain: grudge(mind, prompt) ** 2 * revivalWorth(mind, prompt) };
    case 'shipment':
      return { gain: arrivalHarm(mind, prompt) };
    case 'blow': {
      const to = bestOf(offered(option, 'to'), (area) => wormGain(mind, area));
      return to ? { gain: 1.5 * wormGain(mind, to), answer: { to } } : NOTHING;
    }
    default:
      return NOTHING;
  }
}

function chanceOf(mind: Mind, prompt: Prompt, option: Offer): Chance {
  const known = POWERS.reactions[`${option.id}:${prompt.reacting?.topics[0]}`] ?? POWERS.reactions[option.id];
  if (known) return known(mind, prompt, option);
  const betrayed = BETRAYED[option.id];
  if (betrayed) return { gain: cancelGain(mind, prompt, betrayed) };
  if (option.id.startsWith('cancel:')) return { gain: cancelGain(mind, prompt, option.id.slice('cancel:'.length)) };
  if (option.id === 'special-karama') return specialPower(mind, prompt, option);
  if (option.id === 'amal') return { gain: amalGain(mind) };
  if (option.id === 'harvester') return { gain: harvesterGain(mind, option) };
  if (option.id === 'thumper') return { gain: thumperGain(mind) };
  if (option.id === 'family-atomics') return { gain: atomicsGain(mind) };
  if (option.id !== 'weather-control') return NOTHING;
  const distance = bestOf(numbersIn(option, 'distance'), (each) => stormGain(mind, each)) ?? 0;
  return { gain: stormGain(mind, distance) - stormGain(mind, mind.view.storm.distance ?? 0), answer: { distance } };
}

export const react: Policy = (mind, prompt): Answer => {
  const options = offers(prompt, 'action').filter(({ id }) => id !== 'pass');
  const plays = options.flatMap((option): { net: number; answer: Answer }[] => {
    const card = bestOf(offered<CardId>(option, 'card'), (each) => -heldWorth(mind, each));
    const { gain, answer } = chanceOf(mind, prompt, option);
    if (!card) return [{ net: gain - thrift(mind) * NEXUS_CARD_WORTH, answer: { action: option.id, ...answer } }];
    // A card that fills the hand is better played than kept.
    const cost = thrift(mind) * heldWorth(mind, card) * (mind.me.handSize >= mind.me.handLimit ? 0.6 : 1);
    return [{ net: gain - cost, answer: { action: option.id, card, ...answer } }];
  });
  return bestOf(plays, (each) => each.net, 0.2)?.answer ?? { action: 'pass' };
};
