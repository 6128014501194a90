// Which parts of the rulebook bear on one table.
import {
  FACTION_IDS,
  FACTION_NAMES,
  type FactionId,
  MODULE_IDS,
  type ModuleId,
  type Setup,
  WORLD_IDS,
  areaName,
  worldPlace,
  WORLDS,
} from '../../rules/reference';
import type { Chapter, Passage, Section } from '../text/rulebook';

export interface Scope {
  /** Null for both levels. */
  rules: Setup['rules'] | null;
  factions: readonly FactionId[];
  modules: ModuleId[];
}

export const EVERYTHING: Scope = { rules: null, factions: FACTION_IDS, modules: MODULE_IDS };

/** Any one of these brings a passage into play. */
type Need = readonly (FactionId | ModuleId)[];

const BY_PREFIX: Record<string, Need> = {
  ATR: ['atreides'],
  BG: ['bene-gesserit'],
  EMP: ['emperor'],
  FRE: ['fremen'],
  GUILD: ['guild'],
  HARK: ['harkonnen'],
  IX: ['ixians'],
  TLX: ['tleilaxu'],
  CHOAM: ['choam'],
  RICH: ['richese'],
  ECAZ: ['ecaz'],
  MORI: ['moritani'],
  IXCARD: ['ix-cards', 'choam-cards'],
  RCARD: ['richese'],
  ECARD: ['ecaz-cards'],
  TECH: ['tech-tokens'],
  SKILL: ['leader-skills'],
  HOLD: ['stronghold-cards'],
  HOME: ['homeworlds'],
  DISC: ['discoveries'],
  NEXUS: ['nexus-cards'],
};

/** Sections whose rules serve more, or other, than their ids say. */
export const BY_HEADING: Record<string, Need> = {
  Sandtrout: ['sandtrout'],
  'Cheap Hero Traitor Card': ['cheap-hero-traitor'],
  'Amal, Harvester, Thumper': ['ix-cards'],
  'The Treachery cards of this box': ['choam-cards', 'richese'],
  Entries: ['ecaz', 'moritani'],
  'Duke Vidal': ['ecaz', 'moritani'],
};

export function meets({ factions, modules }: Scope, need: Need | undefined): boolean {
  return !need || [...factions, ...modules].some((each) => need.includes(each));
}

function suitsLevel({ rules }: Scope, { blocks: [first] }: Passage, { heading }: Section): boolean {
  const opening = first?.type === 'paragraph' ? first.text : '';
  const [, level] = /^\((Basic|Advanced)\)/.exec(opening) ?? /\((Advanced)\)$/.exec(heading) ?? [];
  return !rules || !level || level.toLowerCase() === rules;
}

/** The native of the world that a section of the Homeworlds is about. */
function nativeNeed(chapter: Chapter, { heading }: Section): Need | undefined {
  const world = WORLD_IDS.find((id) => heading.split(' and ').includes(areaName(worldPlace(id))));
  return chapter.id === 'homeworlds' && world ? [WORLDS[world].native] : undefined;
}

function ruleInScope(scope: Scope, chapter: Chapter, section: Section, rule: Passage): boolean {
  const need = BY_HEADING[section.heading] ?? BY_PREFIX[rule.id?.split('-')[0] ?? ''];
  return meets(scope, need) && meets(scope, nativeNeed(chapter, section)) && suitsLevel(scope, rule, section);
}

/** The chapters with only what bears on this table. Prose stays or goes with the rules that it introduces. */
export function within(scope: Scope, chapters: readonly Chapter[]): Chapter[] {
  return chapters.flatMap((chapter) => {
    const rulesOf = (section: Section): Passage[] => section.passages.filter(({ id }) => id);
    const kept = new Set(
      chapter.sections.flatMap((section) =>
        rulesOf(section).filter((rule) => ruleInScope(scope, chapter, section, rule)),
      ),
    );
    const sections = chapter.sections.flatMap((section) => {
      const rules = chapter.sections
        .filter((each) => each === section || each.parent === section.heading)
        .flatMap(rulesOf);
      if (rules.length > 0 && !rules.some((rule) => kept.has(rule))) return [];
      return { ...section, passages: section.passages.filter((each) => !each.id || kept.has(each)) };
    });
    return kept.size > 0 ? { ...chapter, sections } : [];
  });
}

export function describeScope({ rules, factions, modules }: Scope): string {
  const names =
    factions.length > 3 ? `${factions.length} factions` : factions.map((id) => FACTION_NAMES[id]).join(', ');
  const extras = modules.length === 1 ? '1 module' : `${modules.length || 'no'} modules`;
  return [rules === 'basic' ? 'Basic' : 'Advanced', names, extras].filter(Boolean).join(' · ');
}

export function scopeQuery(scope: Scope | null): string {
  return scope ? `?rules=${scope.rules}&factions=${scope.factions.join()}&modules=${scope.modules.join()}` : '';
}

/** What an address says of a table. Names that the game does not know are passed over. */
export function scopeIn(query: string): Scope | null {
  const params = new URLSearchParams(query);
  const rules = params.get('rules');
  if (rules !== 'basic' && rules !== 'advanced') return null;
  const among = <Id extends string>(key: string, ids: readonly Id[]): Id[] =>
    ids.filter((id) => params.get(key)?.split(',').includes(id));
  return { rules, factions: among('factions', FACTION_IDS), modules: among('modules', MODULE_IDS) };
}
