import type { State } from '../../../src/rules/table/state';

/** Offers exist only while a flow waits, so at rest the one secret is the stake in a sealed plan. */
export default function disguise({ battle }: State, observer) {
  if (!battle || battle.revealed) return;
  for (const { faction, watchedBy, plan } of [battle.aggressor, battle.defender]) {
    if (!plan || faction === observer || (observer && watchedBy === observer)) continue;
    delete plan.stake;
    if (!plan.weapon) delete plan.carriesWeapon;
  }
}
