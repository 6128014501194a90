import {
  areaName,
  burner,
  type Calculation,
  type CardId,
  CARDS,
  type DescribedBattle,
  describedPlan,
  FACTION_NAMES,
  isCard,
  leader,
  type Losses,
  type Outcome,
  type Role,
  ROLES,
  say,
  size,
} from '../../rules';

const HOW: Record<Outcome['decidedBy'], string> = {
  totals: 'on totals',
  tie: 'as the aggressor, on a tie',
  traitor: 'by a traitor',
  'double-traitor': 'both leaders are traitors',
  explosion: 'a Lasgun and a Shield explode',
};

/** The line that `--json` prints. Scripts depend on these names. */
export function jsonReport(outcome: Calculation): Record<string, unknown> {
  const sides = ROLES.flatMap((role) => {
    const { killedBy, total, losses, spicePaid, spiceGained, discards, withdrawn, reservesLost } = outcome[role];
    const { bonuses, subsidy, payouts, allyLosses } = outcome[role];
    const fields = {
      LeaderKilled: killedBy !== null,
      Total: total,
      Losses: losses[0],
      LossOptions: losses,
      Withdrawn: withdrawn,
      ReservesLost: reservesLost,
      SpicePaid: spicePaid,
      SpiceGained: spiceGained,
      Discards: discards,
      ...(bonuses.length > 0 && { Bonuses: bonuses }),
      ...(subsidy && { Subsidy: subsidy.amount }),
      ...(payouts.length > 0 && { Payouts: payouts }),
      ...(allyLosses && { AllyLosses: allyLosses }),
    };
    return Object.entries(fields).map(([name, value]) => [role + name, value]);
  });
  return {
    winner: outcome.winner ?? 'none',
    explosion: outcome.decidedBy === 'explosion',
    decidedBy: outcome.decidedBy,
    ...Object.fromEntries(sides),
  };
}

function cardNames(cards: readonly (CardId | null)[]): string {
  return cards.flatMap((card) => (card ? [CARDS[card].name] : [])).join(', ') || 'none';
}

function lossNames({ normal, elite }: Losses): string {
  return elite > 0 ? `${normal + elite} (${elite} elite)` : String(normal);
}

function sumOf(battle: DescribedBattle, outcome: Calculation, role: Role): string {
  const { total, leaderStrength, bonuses } = outcome[role];
  if (burner(...ROLES.map((each) => describedPlan(battle, each)))) return `${total} undialed`;
  const parts = [
    `dial ${say.strength(battle[role].dial)}`,
    leaderStrength,
    ...bonuses.map(({ name, amount }) => `${name} ${amount}`),
  ];
  return `${say.strength(total)} = ${parts.join(' + ')}`;
}

function column(battle: DescribedBattle, outcome: Calculation, role: Role): Record<string, string> {
  const [side, result] = [battle[role], outcome[role]];
  const lead = side.leader === null ? 'none' : isCard(side.leader) ? CARDS[side.leader].name : leader(side.leader).name;
  const plan = describedPlan(battle, role);
  const unused = plan.usesWeapon === false && (burner(plan) ? ' (kills nobody)' : ' (weapon unused)');
  const withdrawal = ROLES.some((each) => size(outcome[each].withdrawn) > 0);
  const joint = ROLES.some((each) => battle[each].ally);
  return {
    '': `${FACTION_NAMES[side.faction]}${side.ally ? ` leading ${FACTION_NAMES[side.ally.faction]}` : ''} (${role})`,
    Leader: lead + (side.kwisatzHaderach ? ' with the Kwisatz Haderach' : '') + (result.killedBy ? ', killed' : ''),
    Cards: cardNames([side.weapon, side.defense]) + (unused || ''),
    Total: sumOf(battle, outcome, role),
    'Forces lost':
      result.losses.map(lossNames).join(' / ') +
      (result.reservesLost ? `, and ${result.reservesLost} from reserves` : ''),
    ...(joint && { 'Of the ally': result.allyLosses ? lossNames(result.allyLosses) : 'no ally' }),
    ...(withdrawal && { Withdrawn: lossNames(result.withdrawn) }),
    'Spice paid':
      String(result.spicePaid) +
      (result.subsidy ? `, ${result.subsidy.amount} of it by the bank` : '') +
      (side.stake ? `, and a stake of ${side.stake}` : ''),
    'Spice gained': [result.spiceGained, ...result.payouts.map(({ name, amount }) => `${amount} through ${name}`)].join(
      ', and ',
    ),
    Discards: cardNames(result.discards),
  };
}

/** The table that people read. */
export function textReport(battle: DescribedBattle, outcome: Calculation): string {
  const { winner, decidedBy, tieWonBy } = outcome;
  const verdict = winner
    ? `won by ${FACTION_NAMES[battle[winner].faction]} ${tieWonBy ? `on a tie, through ${tieWonBy.name}` : HOW[decidedBy]}`
    : `no winner, because ${HOW[decidedBy]}`;
  const [left, right] = [column(battle, outcome, 'aggressor'), column(battle, outcome, 'defender')];
  const width = Math.max(...Object.values(left).map((cell) => cell.length));
  const rows = Object.entries(left).map(
    ([label, cell]) => `  ${label.padEnd(14)}${cell.padEnd(width + 3)}${right[label]}`,
  );
  return [`${areaName(battle.territory)}: ${verdict}`, ...rows].join('\n');
}
