import type { Effects } from './types';

export function noEffects(): Effects {
  return { bonuses: [], payouts: [], winsTies: null, subsidy: null, guards: [], spent: [], reusable: [] };
}

/** For a modifier of `battleEffects`: the effects so far, and these too. */
export function withEffects(effects: Effects, more: Partial<Effects>): Effects {
  return {
    bonuses: [...effects.bonuses, ...(more.bonuses ?? [])],
    payouts: [...effects.payouts, ...(more.payouts ?? [])],
    winsTies: more.winsTies ?? effects.winsTies,
    subsidy: more.subsidy ?? effects.subsidy,
    guards: [...effects.guards, ...(more.guards ?? [])],
    spent: [...effects.spent, ...(more.spent ?? [])],
    reusable: [...effects.reusable, ...(more.reusable ?? [])],
  };
}
