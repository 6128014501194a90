import { FACTION_INFO, type FactionId, type Forces, say } from '../../rules/reference';

/** Such as "3 forces and 2 Fedaykin", or "1 suboid and 2 cyborgs". */
export function describeForces(faction: FactionId, { normal, elite }: Forces): string {
  const { eliteName, forceKinds } = FACTION_INFO[faction];
  const parts = [
    normal > 0 && say.count(normal, forceKinds?.normal ?? 'force'),
    elite > 0 && (forceKinds ? say.count(elite, forceKinds.elite) : `${elite} ${eliteName}`),
  ];
  return say.list(parts.filter((part) => part !== false)) || 'no forces';
}

/** What follows a total to say which kinds make it up, if that needs saying. */
export function makeUp(faction: FactionId, forces: Forces): string {
  const { eliteName, forceKinds } = FACTION_INFO[faction];
  if (forceKinds) return forces.normal + forces.elite > 0 ? ` (${describeForces(faction, forces)})` : '';
  return forces.elite > 0 ? `, of which ${forces.elite} ${eliteName ?? 'starred'}` : '';
}
