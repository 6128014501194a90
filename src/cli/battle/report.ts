import {
  areaName,
  type CardId,
  CARDS,
  type DescribedBattle,
  FACTION_NAMES,
  isCard,
  leader,
  type Losses,
  type Outcome,
  type Role,
  ROLES,
  say,
} from '../../rules';

const HOW: Record<Outcome['decidedBy'], string> = {
  totals: 'on totals',
  tie: 'as the aggressor, on a tie',
  traitor: 'by a traitor',
  'double-traitor': 'both leaders are traitors',
  explosion: 'a Lasgun and a Shield explode',
};

/** The line that `--json` prints. Scripts depend on these names. */
export function jsonReport(outcome: Outcome): Record<string, unknown> {
  const sides = ROLES.flatMap((role) => {
    const { killedBy, total, losses, spicePaid, spiceGained, discards } = outcome[role];
    const fields = {
      LeaderKilled: killedBy !== null,
      Total: total,
      Losses: losses[0],
      LossOptions: losses,
      SpicePaid: spicePaid,
      SpiceGained: spiceGained,
      Discards: discards,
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

function column(battle: DescribedBattle, outcome: Outcome, role: Role): Record<string, string> {
  const [side, result] = [battle[role], outcome[role]];
  const lead = side.leader === null ? 'none' : isCard(side.leader) ? CARDS[side.leader].name : leader(side.leader).name;
  const unused = side.weapon && CARDS[side.weapon].optional && !side.usesPoisonTooth;
  return {
    '': `${FACTION_NAMES[side.faction]} (${role})`,
    Leader: lead + (side.kwisatzHaderach ? ' with the Kwisatz Haderach' : '') + (result.killedBy ? ', killed' : ''),
    Cards: cardNames([side.weapon, side.defense]) + (unused ? ' (weapon unused)' : ''),
    Total: `${say.strength(result.total)} = dial ${say.strength(side.dial)} + ${result.leaderStrength}`,
    'Forces lost': result.losses.map(lossNames).join(' / '),
    'Spice paid': String(result.spicePaid),
    'Spice gained': String(result.spiceGained),
    Discards: cardNames(result.discards),
  };
}

/** The table that people read. */
export function textReport(battle: DescribedBattle, outcome: Outcome): string {
  const { winner, decidedBy } = outcome;
  const verdict = winner
    ? `won by ${FACTION_NAMES[battle[winner].faction]} ${HOW[decidedBy]}`
    : `no winner, because ${HOW[decidedBy]}`;
  const [left, right] = [column(battle, outcome, 'aggressor'), column(battle, outcome, 'defender')];
  const width = Math.max(...Object.values(left).map((cell) => cell.length));
  const rows = Object.entries(left).map(
    ([label, cell]) => `  ${label.padEnd(14)}${cell.padEnd(width + 3)}${right[label]}`,
  );
  return [`${areaName(battle.territory)}: ${verdict}`, ...rows].join('\n');
}
