// Storms and worms, as things that the bot can aim.
import { type Answer, areaOf, type Branch, placesOf, SHIELD_WALL, type Stack } from '../../rules/reference';
import { fieldOf, offered, type Policy } from './answering';
import { stormGap } from './beliefs';
import { bestOf, type Mind, sumOf } from './mind';
import { forcesWorth } from './worth';

/** What the bot gains when a stack dies. One enemy's loss helps it less than its own loss hurts. */
export function gainFromDeath(mind: Mind, stack: Stack): number {
  const holds = !stack.advisors && mind.view.strongholds.includes(areaOf(stack.place));
  const worth = forcesWorth(mind, stack, stack.faction) + (holds ? 8 : 0);
  if (mind.isFriend(stack.faction)) return -worth;
  return worth * (mind.shortOfVictory(stack.faction) <= 1 ? 0.9 : 0.5);
}

/** What the bot gains if the storm moves this far. */
export function stormGain(mind: Mind, distance: number, wallDown = mind.view.shieldWallDestroyed): number {
  return sumOf(mind.view.stacks, (stack) => {
    if ((stormGap(mind, stack.place, wallDown) ?? Infinity) > distance) return 0;
    return gainFromDeath(mind, stack) * (mind.advanced && stack.faction === 'fremen' ? 0.5 : 1);
  });
}

export function atomicsGain(mind: Mind): number {
  const distance = mind.view.storm.distance ?? 0;
  const onWall = sumOf(mind.stacksIn(SHIELD_WALL), (stack) => gainFromDeath(mind, stack));
  return onWall + stormGain(mind, distance, true) - stormGain(mind, distance);
}

export function numbersIn(branch: Branch, key: string): number[] {
  const field = fieldOf(branch, 'amount', key);
  if (!field) return offered(branch, key).map(Number);
  return Array.from({ length: field.max - field.min + 1 }, (_, at) => field.min + at);
}

export const stormDial: Policy = (mind, prompt) => {
  const dials = numbersIn(prompt, 'dial');
  const expected = (dial: number): number =>
    mind.view.turn === 1 ? 0 : sumOf(dials, (other) => stormGain(mind, dial + other));
  const dial = bestOf(dials, (each) => expected(each) + mind.draw(100) / 1000);
  return dial === undefined ? undefined : { dial };
};

/** What the Fremen gain from a worm in a territory: its victims, less the spice, and a ride for their own forces. */
export function wormGain(mind: Mind, area: string): number {
  const stacks = mind.stacksIn(area);
  const spice = sumOf(placesOf(area), (place) => mind.view.spice[place] ?? 0);
  const riders = sumOf(stacks, (stack) => (stack.faction === mind.seat ? 0.3 * forcesWorth(mind, stack) : 0));
  const victims = sumOf(stacks, (stack) => (mind.isFriend(stack.faction) ? 0 : gainFromDeath(mind, stack)));
  return victims + riders + spice * (victims > 0 && riders === 0 ? 0.2 : -0.4);
}

export const sendWorm: Policy = (mind, prompt): Answer => {
  const to = bestOf(offered(prompt, 'to', { action: 'send' }), (area) => wormGain(mind, area), 0);
  return to ? { action: 'send', to } : { action: 'stay' };
};
