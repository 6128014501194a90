export const CLASSIC_FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] as const;
export const FACTION_IDS = [...CLASSIC_FACTIONS, 'ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'] as const;
export type FactionId = (typeof FACTION_IDS)[number];

export const FACTION_NAMES: Record<FactionId, string> = {
  atreides: 'Atreides',
  'bene-gesserit': 'Bene Gesserit',
  emperor: 'Emperor',
  fremen: 'Fremen',
  guild: 'Guild',
  harkonnen: 'Harkonnen',
  ixians: 'Ixians',
  tleilaxu: 'Tleilaxu',
  choam: 'CHOAM',
  richese: 'Richese',
  ecaz: 'Ecaz',
  moritani: 'Moritani',
};

export const PHASES = [
  'setup',
  'storm',
  'blow',
  'charity',
  'bidding',
  'revival',
  'shipment',
  'battle',
  'collection',
  'mentat',
] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Set-up',
  storm: 'Storm',
  blow: 'Spice Blow and Nexus',
  charity: 'CHOAM Charity',
  bidding: 'Bidding',
  revival: 'Revival',
  shipment: 'Shipment and Movement',
  battle: 'Battle',
  collection: 'Spice Collection',
  mentat: 'Mentat Pause',
};

export type LeaderId = string;
export type AdvantageId = string;
