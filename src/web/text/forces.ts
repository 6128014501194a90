import { FACTION_INFO, type FactionId, type Forces, forcesInWords, size } from '../../rules/reference';

/** Such as "3 forces and 2 Fedaykin", or "1 suboid and 2 cyborgs". */
export function describeForces(faction: FactionId, forces: Forces): string {
  return size(forces) === 0 ? 'no forces' : forcesInWords(FACTION_INFO[faction], forces);
}

/** What follows a total to say which kinds make it up, if that needs saying. */
export function makeUp(faction: FactionId, forces: Forces): string {
  const { eliteName, forceKinds } = FACTION_INFO[faction];
  if (forceKinds) return forces.normal + forces.elite > 0 ? ` (${describeForces(faction, forces)})` : '';
  return forces.elite > 0 ? `, of which ${forces.elite} ${eliteName ?? 'starred'}` : '';
}

/** Its value is null for a viewer who may not see it. */
export function describeNoField(value: number | null = null): string {
  return `a No-Field token${value === null ? '' : ` (the ${value})`}`;
}
