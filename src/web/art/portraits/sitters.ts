import type { LeaderId } from '../../../rules/reference';
import { ATTRIBUTES } from './attributes';
import { LAYERS, type Part, type Shape } from './drawing';
import { CLOTHES, HEADWEAR } from './dress';
import { BROWS, EYES, HEADS, MARKS, MOUTHS, NOSES, type SKINS } from './faces';
import { BEARDS, HAIR, type HAIR_COLOURS } from './hair';

const WORN = { ...HAIR, ...BEARDS, ...MARKS, ...CLOTHES, ...HEADWEAR, ...ATTRIBUTES };

export interface Sitter {
  tones: [keyof typeof SKINS, keyof typeof HAIR_COLOURS];
  face: [keyof typeof HEADS, keyof typeof EYES, keyof typeof BROWS, keyof typeof NOSES, keyof typeof MOUTHS];
  /** Within a layer, each is drawn over the last. */
  wears: (keyof typeof WORN)[];
}

export function shapesOf({ face: [head, eyes, brows, nose, mouth], wears }: Sitter): Shape[] {
  const parts: Part[] = [
    HEADS[head],
    EYES[eyes],
    BROWS[brows],
    NOSES[nose],
    MOUTHS[mouth],
    ...wears.map((name) => WORN[name]),
  ];
  return LAYERS.flatMap((layer) => parts.flatMap((part) => part[layer] ?? []));
}

/** Each follows the novels where they describe the leader, and is invented where they do not. */
export const SITTERS: Record<LeaderId, Sitter> = {
  'thufir-hawat': {
    tones: ['tan', 'white'],
    face: ['gaunt', 'narrow', 'bushy', 'hawk', 'stained'],
    wears: ['swept', 'aged', 'uniform', 'dagger'],
  },
  'lady-jessica': {
    tones: ['fair', 'bronze'],
    face: ['fine', 'green', 'arched', 'small', 'full'],
    wears: ['bun', 'earrings', 'fan-collar', 'crysknife'],
  },
  'gurney-halleck': {
    tones: ['ruddy', 'blond'],
    face: ['square', 'open', 'bushy', 'broad', 'smirk'],
    wears: ['wisps', 'stubble', 'inkvine', 'lined', 'tunic', 'baliset'],
  },
  'duncan-idaho': {
    tones: ['brown', 'black'],
    face: ['oval', 'open', 'level', 'broad', 'smile'],
    wears: ['curls', 'sash', 'sword'],
  },
  'dr-wellington-yueh': {
    tones: ['olive', 'black'],
    face: ['square', 'narrow', 'worried', 'straight', 'stained'],
    wears: ['suk-ring', 'drooping', 'suk-diamond', 'robe', 'vial'],
  },
  alia: {
    tones: ['fair', 'bronze'],
    face: ['child', 'lashed-ibad', 'arched', 'small', 'smirk'],
    wears: ['bob', 'aba', 'needle'],
  },
  'margot-lady-fenring': {
    tones: ['pale', 'blond'],
    face: ['fine', 'green', 'arched', 'small', 'sweet'],
    wears: ['waves', 'gown', 'earrings', 'bloom'],
  },
  'mother-ramallo': {
    tones: ['tan', 'white'],
    face: ['gaunt', 'ibad', 'worried', 'hawk', 'frown'],
    wears: ['long', 'aged', 'aba', 'catch-tube', 'goblet'],
  },
  'princess-irulan': {
    tones: ['fair', 'blond'],
    face: ['fine', 'green', 'level', 'straight', 'full'],
    wears: ['coils', 'tiara', 'fan-collar', 'quill'],
  },
  'wanna-yueh': {
    tones: ['brown', 'black'],
    face: ['oval', 'lashed', 'level', 'small', 'full'],
    wears: ['aba', 'black-hood', 'book'],
  },
  'hasimir-fenring': {
    tones: ['olive', 'grey'],
    face: ['gaunt', 'open', 'arched', 'hawk', 'smirk'],
    wears: ['peaked', 'lined', 'cape', 'dagger'],
  },
  'captain-aramsham': {
    tones: ['fair', 'sandy'],
    face: ['square', 'narrow', 'stern', 'straight', 'frown'],
    wears: ['brush', 'scar', 'armour', 'sword'],
  },
  caid: {
    tones: ['brown', 'black'],
    face: ['oval', 'narrow', 'level', 'straight', 'set'],
    wears: ['cropped', 'goatee', 'cap', 'sash', 'scroll'],
  },
  burseg: {
    tones: ['tan', 'black'],
    face: ['square', 'open', 'stern', 'broad', 'set'],
    wears: ['short-beard', 'crested-helmet', 'armour', 'spear'],
  },
  bashar: {
    tones: ['ruddy', 'white'],
    face: ['square', 'narrow', 'bushy', 'hawk', 'frown'],
    wears: ['whiskers', 'moustache', 'lined', 'cap', 'uniform', 'banner'],
  },
  stilgar: {
    tones: ['tan', 'black'],
    face: ['square', 'ibad', 'stern', 'hawk', 'set'],
    wears: ['full-beard', 'lined', 'stillsuit', 'desert-hood', 'catch-tube', 'hooks'],
  },
  chani: {
    tones: ['tan', 'red'],
    face: ['fine', 'lashed-ibad', 'level', 'small', 'full'],
    wears: ['braid', 'kerchief', 'stillsuit', 'crysknife'],
  },
  otheym: {
    tones: ['deep', 'black'],
    face: ['square', 'ibad', 'level', 'broad', 'set'],
    wears: ['cropped', 'short-beard', 'headband', 'stillsuit', 'catch-tube', 'spear'],
  },
  'shadout-mapes': {
    tones: ['brown', 'grey'],
    face: ['gaunt', 'ibad', 'worried', 'straight', 'set'],
    wears: ['aged', 'headcloth', 'robe', 'crysknife'],
  },
  jamis: {
    tones: ['olive', 'brown'],
    face: ['gaunt', 'ibad', 'stern', 'hawk', 'frown'],
    wears: ['tousled', 'stubble', 'scarf', 'catch-tube', 'dagger'],
  },
  'staban-tuek': {
    tones: ['tan', 'brown'],
    face: ['square', 'ibad', 'bushy', 'straight', 'set'],
    wears: ['swept', 'stubble', 'goggles', 'scarf', 'lasgun'],
  },
  'master-bewt': {
    tones: ['fair', 'brown'],
    face: ['heavy', 'narrow', 'arched', 'broad', 'smirk'],
    wears: ['fringe', 'lined', 'chain', 'goblet'],
  },
  'esmar-tuek': {
    tones: ['tan', 'grey'],
    face: ['square', 'ibad', 'bushy', 'hawk', 'smirk'],
    wears: ['mane', 'scar', 'lined', 'hoop', 'cape', 'coins'],
  },
  'soo-soo-sook': {
    tones: ['brown', 'black'],
    face: ['oval', 'ibad', 'level', 'straight', 'smile'],
    wears: ['stubble', 'lined', 'turban', 'robe', 'flagon'],
  },
  'guild-rep': {
    tones: ['ashen', 'grey'],
    face: ['oval', 'ibad', 'bare', 'straight', 'set'],
    wears: ['shorn', 'seams', 'respirator', 'tunic', 'hourglass'],
  },
  'feyd-rautha': {
    tones: ['pale', 'black'],
    face: ['oval', 'narrow', 'stern', 'straight', 'full'],
    wears: ['curls', 'cape', 'dagger'],
  },
  'beast-rabban': {
    tones: ['ruddy', 'brown'],
    face: ['heavy', 'narrow', 'stern', 'broad', 'frown'],
    wears: ['brush', 'stubble', 'armour', 'whip'],
  },
  'piter-de-vries': {
    tones: ['pale', 'black'],
    face: ['gaunt', 'ibad', 'arched', 'hawk', 'stained'],
    wears: ['peaked', 'robe', 'vial'],
  },
  'captain-iakin-nefud': {
    tones: ['olive', 'brown'],
    face: ['square', 'shut', 'worried', 'broad', 'smile'],
    wears: ['stubble', 'helmet', 'uniform', 'semuta'],
  },
  'umman-kudu': {
    tones: ['tan', 'black'],
    face: ['chisel', 'narrow', 'bare', 'broad', 'frown'],
    wears: ['shorn', 'scar', 'harness', 'lasgun'],
  },
  'dominic-vernius': {
    tones: ['ruddy', 'brown'],
    face: ['square', 'open', 'bushy', 'broad', 'smile'],
    wears: ['shorn', 'waxed', 'uniform', 'lasgun'],
  },
  'ctair-pilru': {
    tones: ['fair', 'black'],
    face: ['oval', 'open', 'worried', 'straight', 'set'],
    wears: ['tousled', 'soot', 'goggles', 'scarf', 'transmitter'],
  },
  'tessia-vernius': {
    tones: ['olive', 'brown'],
    face: ['fine', 'lashed', 'level', 'straight', 'sweet'],
    wears: ['bob', 'circlet', 'aba', 'book'],
  },
  'kailea-vernius': {
    tones: ['pale', 'red'],
    face: ['fine', 'green', 'arched', 'small', 'painted'],
    wears: ['piled', 'earrings', 'gown', 'gem'],
  },
  'cammar-pilru': {
    tones: ['brown', 'grey'],
    face: ['heavy', 'open', 'worried', 'straight', 'set'],
    wears: ['cropped', 'lined', 'moustache', 'sash', 'scroll'],
  },
  zoal: {
    tones: ['ashen', 'black'],
    face: ['oval', 'black', 'bare', 'small', 'smirk'],
    wears: ['shorn', 'mask', 'cowl', 'robe'],
  },
  'hidar-fen-ajidica': {
    tones: ['grey', 'black'],
    face: ['gaunt', 'black', 'stern', 'hawk', 'grin'],
    wears: ['peaked', 'pointed', 'smock', 'flask'],
  },
  'master-zaaf': {
    tones: ['grey', 'white'],
    face: ['gaunt', 'black', 'arched', 'hawk', 'frown'],
    wears: ['pointed', 'chin-tuft', 'aged', 'mitre', 'robe', 'needle'],
  },
  wykk: {
    tones: ['grey', 'black'],
    face: ['child', 'black', 'bare', 'small', 'grin'],
    wears: ['topknot', 'pointed', 'paint', 'tunic', 'vial'],
  },
  blin: {
    tones: ['ashen', 'grey'],
    face: ['heavy', 'black', 'worried', 'small', 'set'],
    wears: ['skullcap', 'pointed', 'seams', 'smock', 'hourglass'],
  },
  'viscount-tull': {
    tones: ['fair', 'sandy'],
    face: ['gaunt', 'narrow', 'arched', 'hawk', 'smirk'],
    wears: ['swept', 'waxed', 'monocle', 'cravat', 'goblet'],
  },
  'duke-verdun': {
    tones: ['deep', 'grey'],
    face: ['square', 'open', 'stern', 'broad', 'set'],
    wears: ['cropped', 'full-beard', 'coronet', 'furs', 'sword'],
  },
  'rajiv-londine': {
    tones: ['brown', 'black'],
    face: ['oval', 'open', 'level', 'straight', 'smile'],
    wears: ['swept', 'moustache', 'cravat', 'coins'],
  },
  'lady-jalma': {
    tones: ['olive', 'black'],
    face: ['fine', 'lashed', 'stern', 'straight', 'painted'],
    wears: ['piled', 'earrings', 'lined', 'furs', 'fan'],
  },
  'frankos-aru': {
    tones: ['tan', 'brown'],
    face: ['heavy', 'narrow', 'level', 'broad', 'smirk'],
    wears: ['goatee', 'toque', 'chain', 'key'],
  },
  auditor: {
    tones: ['olive', 'grey'],
    face: ['gaunt', 'narrow', 'stern', 'straight', 'frown'],
    wears: ['cropped', 'lined', 'spectacles', 'tunic', 'book'],
  },
  'talis-balt': {
    tones: ['fair', 'grey'],
    face: ['oval', 'open', 'worried', 'broad', 'smile'],
    wears: ['fringe', 'spectacles', 'lined', 'smock', 'dividers'],
  },
  'haloa-rund': {
    tones: ['tan', 'brown'],
    face: ['gaunt', 'open', 'arched', 'straight', 'grin'],
    wears: ['tousled', 'loupe', 'smock', 'spanner'],
  },
  'flinto-kinnis': {
    tones: ['deep', 'black'],
    face: ['square', 'narrow', 'level', 'broad', 'smirk'],
    wears: ['brush', 'moustache', 'goggles', 'uniform', 'flask'],
  },
  'lady-helena': {
    tones: ['pale', 'black'],
    face: ['oval', 'lashed', 'stern', 'straight', 'frown'],
    wears: ['bun', 'lined', 'veil', 'aba', 'book'],
  },
  'ein-calimar': {
    tones: ['olive', 'white'],
    face: ['gaunt', 'open', 'level', 'hawk', 'set'],
    wears: ['swept', 'goatee', 'spectacles', 'chain', 'key'],
  },
  'sanya-ecaz': {
    tones: ['brown', 'black'],
    face: ['fine', 'lashed', 'level', 'small', 'full'],
    wears: ['braids', 'circlet', 'cape', 'spear'],
  },
  'rivvy-dinari': {
    tones: ['olive', 'black'],
    face: ['heavy', 'narrow', 'arched', 'broad', 'smile'],
    wears: ['topknot', 'hoop', 'robe', 'sword'],
  },
  'ilesa-ecaz': {
    tones: ['fair', 'brown'],
    face: ['fine', 'lashed', 'arched', 'small', 'sweet'],
    wears: ['long', 'freckles', 'wreath', 'gown', 'bloom'],
  },
  'bindikk-narvi': {
    tones: ['deep', 'white'],
    face: ['oval', 'open', 'worried', 'broad', 'set'],
    wears: ['short-beard', 'lined', 'toque', 'sash', 'quill'],
  },
  'whitmore-bludd': {
    tones: ['pale', 'blond'],
    face: ['gaunt', 'open', 'arched', 'straight', 'smirk'],
    wears: ['mane', 'waxed', 'beret', 'cravat', 'rapier'],
  },
  'duke-prad-vidal': {
    tones: ['tan', 'grey'],
    face: ['square', 'narrow', 'stern', 'hawk', 'set'],
    wears: ['mane', 'short-beard', 'circlet', 'armour', 'banner'],
  },
  'lupino-ord': {
    tones: ['olive', 'black'],
    face: ['gaunt', 'narrow', 'stern', 'hawk', 'smirk'],
    wears: ['peaked', 'forked-beard', 'chain', 'needle'],
  },
  'hiih-resser': {
    tones: ['fair', 'red'],
    face: ['oval', 'open', 'level', 'small', 'set'],
    wears: ['tousled', 'freckles', 'sash', 'sword'],
  },
  'trin-kronos': {
    tones: ['tan', 'brown'],
    face: ['oval', 'narrow', 'stern', 'straight', 'smirk'],
    wears: ['stubble', 'paint', 'tunic', 'cowl', 'dagger'],
  },
  'grieu-kronos': {
    tones: ['tan', 'brown'],
    face: ['chisel', 'narrow', 'stern', 'broad', 'frown'],
    wears: ['drooping', 'patch', 'spiked-helmet', 'furs', 'spear'],
  },
  'vando-terboli': {
    tones: ['ruddy', 'white'],
    face: ['heavy', 'open', 'bushy', 'hawk', 'frown'],
    wears: ['fringe', 'suk-diamond', 'whiskers', 'smock', 'vial'],
  },
};
