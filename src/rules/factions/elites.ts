import type { Army } from '../table/armies';
import type { Use } from '../table/hooks';

/** An army whose starred forces fight at double strength. */
export function withDoubledElites(army: Army, use: Use): Army {
  if (!army.troops.some((troop) => troop.type === 'elite')) return army;
  return {
    troops: army.troops.map((troop) => (troop.type === 'elite' ? { ...troop, strength: 2 } : troop)),
    uses: [...army.uses, use],
  };
}
