// Changes that carry others with them, so that one choice does not leave a plan illegal for a stale reason.
import {
  armyIn,
  type DescribedBattle,
  type DescribedSide,
  IllegalBattle,
  strongholdCardsAt,
} from '../../rules/calculator';
import { type FactionId, leadersOf, legalDials, type Role, ROLES } from '../../rules/reference';

/** What `work` gives, or why the battle cannot be. */
export function attempt<Result>(work: () => Result): Result | IllegalBattle {
  try {
    return work();
  } catch (error) {
    if (error instanceof IllegalBattle) return error;
    throw error;
  }
}

/** With the support nearest to its own that its dial allows. */
function supported(battle: DescribedBattle, role: Role): DescribedBattle {
  const side = battle[role];
  const troops = attempt(() => armyIn(battle, role));
  if (troops instanceof IllegalBattle) return battle;
  const amounts = legalDials(troops, Infinity).find(({ dial }) => dial === side.dial)?.spice ?? [];
  const [spice = side.spice] = amounts.toSorted((a, b) => Math.abs(a - side.spice) - Math.abs(b - side.spice));
  return { ...battle, [role]: { ...side, spice } };
}

export function withSide(battle: DescribedBattle, role: Role, changes: Partial<DescribedSide>): DescribedBattle {
  const changed = { ...battle, [role]: { ...battle[role], ...changes } };
  return 'spice' in changes ? changed : supported(changed, role);
}

export function asFaction({ forces }: DescribedSide, faction: FactionId): Partial<DescribedSide> {
  const leader = leadersOf(faction)[0] ?? null;
  return {
    faction,
    leader,
    forces: { normal: forces.normal + forces.elite, elite: 0 },
    kwisatzHaderach: false,
    ally: null,
  };
}

export function withField(battle: DescribedBattle, changes: Partial<DescribedBattle>): DescribedBattle {
  return ROLES.reduce(
    (changed, role) => {
      const { strongholdCard: card, dial } = changed[role];
      const strongholdCard = card && strongholdCardsAt(changed).includes(card) ? card : null;
      return withSide(changed, role, { strongholdCard, dial: changes.rules === 'basic' ? Math.floor(dial) : dial });
    },
    { ...battle, ...changes },
  );
}
