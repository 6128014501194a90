// The odds of a battle. Either leader may be a traitor or be killed, and the totals that are then left decide it.
import type { OddsModel } from './model';

/** What one side brings against another, apart from its forces. */
export interface Fighter {
  /** Its chance to kill if each picks a weapon and a defense blindly, and 1 if it has a weapon that cannot be stopped. */
  blindKill: number;
  sureKill: number;
  armed: boolean;
  voice: number;
  prescience: number;
  karama: number;
  /** The strengths of its two best leaders, and 1 if the Kwisatz Haderach is likely to join them. */
  leader: number;
  understudy: number;
  escort: number;
  /** The chance that the other side can call its best leader a traitor, and the mean of that for the rest. */
  falseLeader: number;
  falseUnderstudy: number;
}

/** The odds as far as they do not depend on forces, so that `chanceIn` has little left to do. */
export interface Bout {
  /** The chances that it kills the other leader and that its own dies. */
  kills: number;
  dies: number;
  /** Its chance to win whatever is dialed. */
  anyway: number;
  /** For each fate of the two leaders: its chance, and the odds against a win at equal dials. */
  fates: { chance: number; against: number }[];
}

function killChance(odds: OddsModel, own: Fighter, enemy: Fighter): number {
  if (!own.armed) return 0;
  const logOdds =
    odds.kill +
    odds.blindKill * own.blindKill +
    odds.sureKill * own.sureKill +
    odds.voice * own.voice +
    odds.enemyVoice * enemy.voice;
  return 1 / (1 + Math.exp(-logOdds));
}

function leadership(odds: OddsModel, { leader, understudy, escort }: Fighter): number {
  return odds.leader * leader + odds.understudy * understudy + odds.escort * escort;
}

function betrayal(odds: OddsModel, { falseLeader, falseUnderstudy }: Fighter): number {
  return odds.falseLeader * falseLeader + odds.falseUnderstudy * falseUnderstudy;
}

export function boutOf(odds: OddsModel, own: Fighter, enemy: Fighter): Bout {
  const [kills, dies] = [killChance(odds, own, enemy), killChance(odds, enemy, own)];
  const [betrayed, betrays] = [betrayal(odds, own), betrayal(odds, enemy)];
  const [led, opposed] = [leadership(odds, own), leadership(odds, enemy)];
  const fair = (1 - betrayed) * (1 - betrays);
  const edge = odds.prescience * (own.prescience - enemy.prescience) + odds.karama * (own.karama - enemy.karama);
  const fate = (chance: number, lead: number): Bout['fates'][number] => ({
    chance: chance * fair * (1 - odds.upset),
    against: Math.exp(-odds.point * (edge + lead)),
  });
  const fates = [
    fate((1 - kills) * (1 - dies), led - opposed),
    fate(kills * (1 - dies), led),
    fate((1 - kills) * dies, -opposed),
    fate(kills * dies, 0),
  ];
  return { kills, dies, anyway: betrays * (1 - betrayed / 2) + (fair * odds.upset) / 2, fates };
}

/** `lead` is how much more it could dial than its enemy, and `busier` how many more battles it has. */
export function chanceIn(odds: OddsModel, { anyway, fates }: Bout, lead: number, busier: number): number {
  const behind = Math.exp(-odds.point * (lead + odds.busy * busier));
  let sum = anyway;
  for (const { chance, against } of fates) sum += chance / (1 + behind * against);
  return sum;
}
