import type { FactionId, LeaderId } from './ids';

export interface Leader {
  id: LeaderId;
  name: string;
  faction: FactionId;
  strength: number;
  /** In battle it has the opposing leader's strength instead (TLX-15). */
  mirrors?: true;
  /** A sixth leader, of the Advanced game only. It stands apart from the five and never serves another faction. */
  sixth?: true;
  /** It is not one of its faction's own, and has no Traitor card. It is in the game if any of these factions is. */
  sharedBy?: readonly FactionId[];
}

export const AUDITOR = 'auditor';
export const DUKE = 'duke-prad-vidal';

export const LEADERS: readonly Leader[] = [
  { id: 'thufir-hawat', name: 'Thufir Hawat', faction: 'atreides', strength: 5 },
  { id: 'lady-jessica', name: 'Lady Jessica', faction: 'atreides', strength: 5 },
  { id: 'gurney-halleck', name: 'Gurney Halleck', faction: 'atreides', strength: 4 },
  { id: 'duncan-idaho', name: 'Duncan Idaho', faction: 'atreides', strength: 2 },
  { id: 'dr-wellington-yueh', name: 'Dr. Wellington Yueh', faction: 'atreides', strength: 1 },
  { id: 'alia', name: 'Alia', faction: 'bene-gesserit', strength: 5 },
  { id: 'margot-lady-fenring', name: 'Margot Lady Fenring', faction: 'bene-gesserit', strength: 5 },
  { id: 'mother-ramallo', name: 'Mother Ramallo', faction: 'bene-gesserit', strength: 5 },
  { id: 'princess-irulan', name: 'Princess Irulan', faction: 'bene-gesserit', strength: 5 },
  { id: 'wanna-yueh', name: 'Wanna Yueh', faction: 'bene-gesserit', strength: 5 },
  { id: 'hasimir-fenring', name: 'Hasimir Fenring', faction: 'emperor', strength: 6 },
  { id: 'captain-aramsham', name: 'Captain Aramsham', faction: 'emperor', strength: 5 },
  { id: 'caid', name: 'Caid', faction: 'emperor', strength: 3 },
  { id: 'burseg', name: 'Burseg', faction: 'emperor', strength: 3 },
  { id: 'bashar', name: 'Bashar', faction: 'emperor', strength: 2 },
  { id: 'stilgar', name: 'Stilgar', faction: 'fremen', strength: 7 },
  { id: 'chani', name: 'Chani', faction: 'fremen', strength: 6 },
  { id: 'otheym', name: 'Otheym', faction: 'fremen', strength: 5 },
  { id: 'shadout-mapes', name: 'Shadout Mapes', faction: 'fremen', strength: 3 },
  { id: 'jamis', name: 'Jamis', faction: 'fremen', strength: 2 },
  { id: 'staban-tuek', name: 'Staban Tuek', faction: 'guild', strength: 5 },
  { id: 'master-bewt', name: 'Master Bewt', faction: 'guild', strength: 3 },
  { id: 'esmar-tuek', name: 'Esmar Tuek', faction: 'guild', strength: 3 },
  { id: 'soo-soo-sook', name: 'Soo-Soo Sook', faction: 'guild', strength: 2 },
  { id: 'guild-rep', name: 'Guild Rep.', faction: 'guild', strength: 1 },
  { id: 'feyd-rautha', name: 'Feyd-Rautha', faction: 'harkonnen', strength: 6 },
  { id: 'beast-rabban', name: 'Beast Rabban', faction: 'harkonnen', strength: 4 },
  { id: 'piter-de-vries', name: 'Piter de Vries', faction: 'harkonnen', strength: 3 },
  { id: 'captain-iakin-nefud', name: 'Captain Iakin Nefud', faction: 'harkonnen', strength: 2 },
  { id: 'umman-kudu', name: 'Umman Kudu', faction: 'harkonnen', strength: 1 },
  { id: 'dominic-vernius', name: 'Dominic Vernius', faction: 'ixians', strength: 4 },
  { id: 'ctair-pilru', name: "C'tair Pilru", faction: 'ixians', strength: 5 },
  { id: 'tessia-vernius', name: 'Tessia Vernius', faction: 'ixians', strength: 5 },
  { id: 'kailea-vernius', name: 'Kailea Vernius', faction: 'ixians', strength: 2 },
  { id: 'cammar-pilru', name: 'Cammar Pilru', faction: 'ixians', strength: 1 },
  { id: 'zoal', name: 'Zoal', faction: 'tleilaxu', strength: 3, mirrors: true },
  { id: 'hidar-fen-ajidica', name: 'Hidar Fen Ajidica', faction: 'tleilaxu', strength: 4 },
  { id: 'master-zaaf', name: 'Master Zaaf', faction: 'tleilaxu', strength: 3 },
  { id: 'wykk', name: 'Wykk', faction: 'tleilaxu', strength: 2 },
  { id: 'blin', name: 'Blin', faction: 'tleilaxu', strength: 1 },
  { id: 'viscount-tull', name: 'Viscount Tull', faction: 'choam', strength: 2 },
  { id: 'duke-verdun', name: 'Duke Verdun', faction: 'choam', strength: 3 },
  { id: 'rajiv-londine', name: 'Rajiv Londine', faction: 'choam', strength: 3 },
  { id: 'lady-jalma', name: 'Lady Jalma', faction: 'choam', strength: 4 },
  { id: 'frankos-aru', name: 'Frankos Aru', faction: 'choam', strength: 4 },
  { id: AUDITOR, name: 'Auditor', faction: 'choam', strength: 2, sixth: true },
  { id: 'talis-balt', name: 'Talis Balt', faction: 'richese', strength: 2 },
  { id: 'haloa-rund', name: 'Haloa Rund', faction: 'richese', strength: 2 },
  { id: 'flinto-kinnis', name: 'Flinto Kinnis', faction: 'richese', strength: 3 },
  { id: 'lady-helena', name: 'Lady Helena', faction: 'richese', strength: 4 },
  { id: 'ein-calimar', name: 'Ein Calimar', faction: 'richese', strength: 5 },
  { id: 'sanya-ecaz', name: 'Sanya Ecaz', faction: 'ecaz', strength: 4 },
  { id: 'rivvy-dinari', name: 'Rivvy Dinari', faction: 'ecaz', strength: 3 },
  { id: 'ilesa-ecaz', name: 'Ilesa Ecaz', faction: 'ecaz', strength: 3 },
  { id: 'bindikk-narvi', name: 'Bindikk Narvi', faction: 'ecaz', strength: 2 },
  { id: 'whitmore-bludd', name: 'Whitmore Bludd', faction: 'ecaz', strength: 4 },
  { id: 'lupino-ord', name: 'Lupino Ord', faction: 'moritani', strength: 5 },
  { id: 'hiih-resser', name: 'Hiih Resser', faction: 'moritani', strength: 4 },
  { id: 'trin-kronos', name: 'Trin Kronos', faction: 'moritani', strength: 2 },
  { id: 'grieu-kronos', name: 'Grieu Kronos', faction: 'moritani', strength: 4 },
  { id: 'vando-terboli', name: 'Vando Terboli', faction: 'moritani', strength: 1 },
  { id: DUKE, name: 'Duke Prad Vidal', faction: 'ecaz', strength: 6, sharedBy: ['ecaz', 'moritani'] },
];

/** The one Traitor card that names no leader. It matches every Cheap Hero and Heroine (IXCARD-25). */
export const HERO_TRAITOR = 'cheap-hero';

const leadersById = new Map(LEADERS.map((each) => [each.id, each]));

export function isLeader(id: string): boolean {
  return leadersById.has(id);
}

export function leader(id: LeaderId): Leader {
  const found = leadersById.get(id);
  if (!found) throw new Error(`There is no leader "${id}".`);
  return found;
}

/** A faction's five ordinary leaders. */
export function leadersOf(faction: FactionId): LeaderId[] {
  return LEADERS.filter((each) => each.faction === faction && !each.sharedBy && !each.sixth).map((each) => each.id);
}

/** All that are a faction's own under these rules, each of whom has a Traitor card (CHOAM-39). */
export function rosterOf(faction: FactionId, rules: 'basic' | 'advanced'): LeaderId[] {
  const sixth = LEADERS.filter((each) => each.faction === faction && each.sixth && rules === 'advanced');
  return [...leadersOf(faction), ...sixth.map((each) => each.id)];
}

/** The leaders of a game that belong to none of its factions. */
export function sharedLeaders(factions: readonly FactionId[]): LeaderId[] {
  return LEADERS.filter((each) => each.sharedBy?.some((faction) => factions.includes(faction))).map((each) => each.id);
}
