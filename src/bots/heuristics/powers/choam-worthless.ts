// When CHOAM's Worthless powers are worth their card, and when they are worth another's Karama.
import { type AreaId, areaOf, type FactionId, type Prompt, size, type Stack } from '../../../rules/reference';
import { mentioned, type Offer, offered, offers } from '../answering';
import { stormGap } from '../beliefs';
import { bestOf, type Mind, sumOf } from '../mind';
import { gainFromDeath } from '../weather';
import type { Chance, Repertoire } from './repertoire';
import { strongholdWorth } from '../worth';

const NOTHING: Chance = { gain: 0 };

/** The faction that has declared something, unless it is a friend. */
function enemyIn(mind: Mind, prompt: Prompt): FactionId | undefined {
  return mentioned<FactionId>(prompt, 'faction')
    .slice(0, 1)
    .find((faction) => !mind.isFriend(faction));
}

function keepOut(mind: Mind, prompt: Prompt, option: Offer): Chance {
  const mover = enemyIn(mind, prompt);
  const place = mentioned(prompt, 'place').at(-1);
  if (!mover || !place || !offered(option, 'territory').includes(areaOf(place))) return NOTHING;
  const territory = areaOf(place);
  const decisive = [mover, mind.seat].some((each) => mind.shortOfVictory(each) <= (each === mover ? 1 : 0));
  const stake = strongholdWorth(mind, territory) + (mind.view.spice[place] ?? 0);
  const race = decisive && mind.view.strongholds.includes(territory) ? mind.weights.victory / 4 : 0;
  return { gain: 1 + stake / 2 + race, answer: { territory } };
}

/** What the bot gains if the storm kills CHOAM's forces in a territory. */
function stormLoss(mind: Mind, area: AreaId): number {
  const { storm, shieldWallDestroyed } = mind.view;
  const struck = mind
    .stacksIn(area)
    .filter(({ faction }) => faction === 'choam')
    .filter(({ place }) => (stormGap(mind, place, shieldWallDestroyed) ?? Infinity) <= (storm.distance ?? 0));
  return sumOf(struck, (stack) => gainFromDeath(mind, stack));
}

function shelter(mind: Mind, _prompt: Prompt, option: Offer): Chance {
  const territory = bestOf(offered(option, 'territory'), (area) => -stormLoss(mind, area));
  return territory ? { gain: -stormLoss(mind, territory), answer: { territory } } : NOTHING;
}

/** What a stack's owner loses with one force: much only if that was all that held a stronghold. */
function sentryWorth(mind: Mind, stack: Stack): number {
  const area = areaOf(stack.place);
  const alone = size(stack) === 1 && !stack.advisors && mind.faction(stack.faction).strongholds.includes(area);
  if (!alone) return 0;
  const short = mind.shortOfVictory(stack.faction);
  return short === 0 ? mind.weights.victory : short === 1 ? 5 : 1.5;
}

function sendHome(mind: Mind, _prompt: Prompt, option: Offer): Chance {
  const targets = offers(option, 'faction').flatMap((each) =>
    mind.view.stacks.filter(({ faction }) => faction === each.id && !mind.winsWith(faction)),
  );
  const stack = bestOf(targets, (each) => sentryWorth(mind, each), 0);
  return stack ? { gain: sentryWorth(mind, stack), answer: { faction: stack.faction, place: stack.place } } : NOTHING;
}

/** It hurts most those who cannot buy forces instead. */
function denyRevival(mind: Mind, prompt: Prompt): Chance {
  const faction = enemyIn(mind, prompt);
  if (!faction) return NOTHING;
  return { gain: (faction === 'fremen' ? 3 : 1) * (mind.shortOfVictory(faction) <= 1 ? 2.5 : 1) };
}

function stopKarama(mind: Mind, prompt: Prompt): Chance {
  const player = enemyIn(mind, prompt);
  if (!player) return NOTHING;
  const againstUs = mentioned<FactionId>(prompt, 'faction').some((each) => mind.isFriend(each));
  return { gain: againstUs || mind.shortOfVictory(player) <= 1 ? 6 : 1.5 };
}

export const WORTHLESS_POWERS: Repertoire['reactions'] = {
  baliset: keepOut,
  'jubba-cloak': shelter,
  'kull-wahad': stopKarama,
  'la-la-la': denyRevival,
  'trip-to-gamont': sendHome,
};

/** The faction that a declared power is aimed at, if it is a friend. */
function friendAimedAt(mind: Mind, prompt: Prompt): FactionId | undefined {
  return mentioned<FactionId>(prompt, 'faction')
    .slice(1)
    .find((faction) => mind.isFriend(faction));
}

export const CANCELLING_POWERS: Repertoire['reactions'] = {
  'cancel:baliset'(mind, prompt) {
    const [friend, [area]] = [friendAimedAt(mind, prompt), mentioned(prompt, 'territory')];
    if (!friend || !area || !mind.view.strongholds.includes(area)) return NOTHING;
    return { gain: mind.shortOfVictory(friend) === 1 ? mind.weights.victory / 4 : strongholdWorth(mind, area) / 3 };
  },
  'cancel:jubba-cloak': (mind, prompt) => ({
    gain: sumOf(mentioned(prompt, 'territory'), (area) => stormLoss(mind, area)),
  }),
  'cancel:trip-to-gamont'(mind, prompt) {
    const [friend, [place]] = [friendAimedAt(mind, prompt), mentioned(prompt, 'place')];
    const stack = mind.view.stacks.find((each) => each.faction === friend && each.place === place);
    return { gain: stack ? sentryWorth(mind, stack) : 0 };
  },
};
