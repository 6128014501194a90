// A battle's smaller decisions, before and after the plans.
import { CARDS, type FactionId, forecastInView, isLeader, leader, opposite, wholeArmy } from '../../rules/reference';
import { mentioned, offered, type Policy, yesIf } from './answering';
import { chanceHolds, isOfKind } from './beliefs';
import { fightOf, stakesOf, weightOf } from './fight';
import { bestOf, type Mind } from './mind';
import { heldWorth, leaderWorth, lossesWorth, strongholdWorth } from './worth';

/** The battle that matters most comes first, while the best leader, the cards and the spice are all at hand. */
export const chooseBattle: Policy = (mind, prompt) => {
  const battle = bestOf(offered(prompt, 'battle'), (id) => {
    const [area, enemy] = id.split('/') as [string, FactionId];
    return strongholdWorth(mind, area) - mind.shortOfVictory(enemy);
  });
  return battle ? { battle } : undefined;
};

/** The win comes first. Then it weighs the leaders who would die against the weapon, which a winner keeps unused. */
export const useWeapon: Policy = (mind) => {
  const fight = fightOf(mind);
  const [own, theirs] = [fight?.own.plan, fight?.enemy.plan];
  if (!fight || !own || !theirs) return undefined;
  const worth = (usesWeapon: boolean): number => {
    const ours = { troops: fight.own.troops, plan: { ...own, usesWeapon }, callsTraitor: false };
    const enemy = { troops: fight.enemy.troops, plan: theirs, callsTraitor: false };
    const outcome = forecastInView(mind.view, fight.role, ours, enemy);
    const fallen = outcome[fight.role].killedBy && own.leader ? leaderWorth(mind, own.leader) : 0;
    const slain = outcome[opposite(fight.role)].killedBy && theirs.leader ? leaderWorth(mind, theirs.leader) : 0;
    if (outcome.winner !== fight.role) return 0.7 * slain - fallen;
    const spent = usesWeapon && own.weapon && CARDS[own.weapon].keptIfUnused ? heldWorth(mind, own.weapon) : 0;
    return 10 + Math.abs(weightOf(stakesOf(mind, fight))) + slain - fallen - spent;
  };
  return yesIf(worth(true) > worth(false));
};

export const battleLosses: Policy = (mind, prompt) => {
  const army = wholeArmy(fightOf(mind)?.own.troops ?? []);
  const losses = bestOf(offered(prompt, 'losses'), (id) => {
    const [normal = 0, elite = 0] = id.split('+').map(Number);
    return -lossesWorth(mind, army, { normal, elite });
  });
  return losses ? { losses } : undefined;
};

/** How far the bot is from knowing which kind of weapon or defense a faction would play. */
function doubt(mind: Mind, id: FactionId, type: 'weapon' | 'defense'): number {
  const [projectile, poison] = (['projectile', 'poison'] as const).map((harm) =>
    chanceHolds(mind, id, isOfKind(type, harm)),
  ) as [number, number];
  return Math.min(1, projectile + poison) * (Math.abs(projectile - poison) === 1 ? 0.2 : 1);
}

/** Asks for the card that its side could best answer, or else for the dial. */
export const prescience: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  if (!fight) return undefined;
  const { own, enemy } = fight;
  const answers = (type: 'weapon' | 'defense'): number =>
    (chanceHolds(mind, own.faction, isOfKind(type, 'projectile')) +
      chanceHolds(mind, own.faction, isOfKind(type, 'poison'))) /
    2;
  const worth: Record<string, number> = {
    weapon: doubt(mind, enemy.faction, 'weapon') * (0.3 + answers('defense')),
    defense: doubt(mind, enemy.faction, 'defense') * answers('weapon') * 1.1,
    dial: 0.45,
  };
  const element = bestOf(offered(prompt, 'element'), (id) => worth[id] ?? 0);
  return element ? { element } : undefined;
};

/** A strong captive fights one battle for the bot. A weak one is worth more as spice. */
export const captive: Policy = (mind, prompt) => {
  const [id] = mentioned(prompt, 'leader');
  const strength = id && isLeader(id) ? leader(id).strength : 0;
  const ownAlive = mind.leadersOf(mind.seat).some((each) => leader(each.id).faction === mind.seat);
  return { action: ownAlive && strength >= 4 ? 'keep' : 'kill' };
};
