import {
  type BattleReport,
  burner,
  type Effects,
  type Item,
  mirrored,
  opposite,
  REINFORCEMENTS_COST,
  reinforces,
  type Plan,
  type Role,
  ROLES,
  say,
  silencer,
  skillName,
  weaponUsed,
} from '../../rules/reference';
import { describeDialed, describeLost } from './armies';

/** The bonuses as further terms of a sum: " + Mentat 2". */
export function termsOf(bonuses: readonly Item[]): string {
  return bonuses.map(({ name, amount }) => ` ${amount < 0 ? '−' : '+'} ${name} ${Math.abs(amount)}`).join('');
}

/** What powers will do for a plan, apart from its total and its price. */
export function promisesOf({ guards, winsTies, payouts }: Effects): string[] {
  return [
    ...guards.map(({ card, name }) => `Your defense is also a ${say.card(card)}, through ${name}.`),
    ...(winsTies ? [`You win a tie, through ${winsTies.name}.`] : []),
    ...payouts
      .filter(({ amount, needsWin }) => amount > 0 || needsWin)
      .map(({ amount, needsWin, name }) => {
        const spice = amount > 0 ? say.spice(amount) : 'spice';
        return `${needsWin ? 'A win can bring' : 'You gain'} ${spice}, through ${name}.`;
      }),
  ];
}

/** Why the battle ended as it did. */
export function reasonOf(report: BattleReport): string {
  const { winner, decidedBy, tieWonBy } = report.outcome;
  if (decidedBy === 'explosion') return 'A Lasgun met a Shield, and the blast destroyed everything in the territory.';
  if (!winner) return 'Both leaders were traitors, so both sides lose.';
  const loser = report[opposite(winner)];
  const [high, low] = [winner, opposite(winner)].map((role) => say.strength(report.outcome[role].total));
  const plans = ROLES.map((role) => report[role].plan);
  const [counting, barrage] = [burner(...plans), silencer(...plans)];
  const dials = counting
    ? `Under ${say.card(counting)} a total is the number of undialed forces. `
    : barrage
      ? `${say.card(barrage)} left only the dials to count, and no spice for the dead. `
      : '';
  if (decidedBy === 'tie')
    return `${dials}Both totals came to ${high}, and ${tieWonBy?.name ?? 'the aggressor'} wins a tie.`;
  if (decidedBy === 'totals') return `${dials}A total of ${high} beats ${low}.`;
  const caller = report[winner].traitorCalledBy ?? report[winner].faction;
  const traitor = loser.plan.leader ? say.leader(loser.plan.leader) : say.card(loser.plan.hero ?? 'cheap-hero');
  return `${traitor} was a traitor in the pay of ${say.faction(caller)}, so totals do not count.`;
}

function deathOf(report: BattleReport, role: Role): string | undefined {
  const { leader, hero } = report[role].plan;
  const { killedBy, killedWith: weapon } = report.outcome[role];
  const name = leader ? say.leader(leader) : hero && say.card(hero);
  if (!killedBy || !name) return undefined;
  const whose = weapon === weaponUsed(report[opposite(role)].plan) ? '' : 'their own side’s ';
  if (killedBy === 'weapon' && weapon) return `${name} was killed by ${whose}${say.card(weapon)}.`;
  return killedBy === 'traitor' ? `${name} died a traitor.` : `${name} died in the blast.`;
}

/** The cards that served as something other than themselves. */
function guisesOf({ weapon, copiedWeapon, carriesWeapon, copiedWith, copiedDefense }: Plan): string[] {
  return [
    weapon && copiedWeapon && `${say.card(weapon)} copied ${say.card(copiedWeapon)}.`,
    weapon && carriesWeapon && `The ${skillName('planetologist')} carried ${say.card(weapon)} for strength.`,
    copiedWith &&
      copiedDefense &&
      `${say.card(copiedWith)} copied ${say.card(copiedDefense)}, through the ${skillName('diplomat')}.`,
  ].filter((item) => typeof item === 'string');
}

/** What one side lost, paid and gained. */
export function itemsOf(report: BattleReport, role: Role): string[] {
  const { saved } = report[role];
  const { savedBy, losses, spicePaid, subsidy, spiceGained, payouts, discards } = report.outcome[role];
  const lost = report[role].lost ?? (losses.length === 1 ? losses[0] : null);
  const [paid, { stake }] = [spicePaid - (subsidy?.amount ?? 0), report[role].plan];
  const dead = ROLES.filter((each) => report.outcome[each].killedBy).length;
  return [
    ...guisesOf(mirrored(report[role].plan, report[opposite(role)].plan)),
    deathOf(report, role),
    savedBy && `Stopped ${say.card(savedBy.weapon)} through ${savedBy.name}.`,
    lost
      ? `Lost ${describeLost(report[role], lost)}.`
      : `Will lose ${losses.map((each) => describeDialed(report[role], each)).join(', or ')}.`,
    saved && `The ${skillName('suk-graduate')} saved ${say.count(saved, 'force')}.`,
    reinforces(report[role].plan) && `Sent ${REINFORCEMENTS_COST} forces from reserves to the Tanks.`,
    paid > 0 && `Paid ${say.spice(paid)} in support.`,
    subsidy && `The bank paid ${say.spice(subsidy.amount)} of support, through ${subsidy.name}.`,
    stake && `Staked ${say.spice(stake)} on the ${skillName('spice-banker')}.`,
    spiceGained > 0 && `Gained ${say.spice(spiceGained)} for the dead ${dead > 1 ? 'leaders' : 'leader'}.`,
    ...payouts.map(({ name, amount }) => `Gained ${say.spice(amount)} through ${name}.`),
    discards.length > 0 && `Discarded ${say.list(discards.map(say.card))}.`,
  ].filter((item) => typeof item === 'string');
}
