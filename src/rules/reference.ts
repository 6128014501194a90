// Types, static data and pure calculators: all of the rules that a client may import.
export {
  branchOf,
  buildAnswer,
  checkAnswer,
  fill,
  impliedValue,
  isOpen,
  onlyValue,
  openValues,
  plainValue,
  total,
  valueFault,
} from '../engine/answers';
export * from '../engine/formula';
export { digest } from '../engine/json';
export type * from '../engine/prompt';
export * from './battle/dial';
export * from './battle/resolve';
export * from './battle/slots';
export * from './battle/tactics';
export * from './battle/types';
export * from './battle/weapons';
export * from './board/board';
export * from './board/location';
export * from './board/routes';
export * from './cards/catalog';
export * from './cards/truthtrance/conditions';
export type { PromisesView, Standing as PromiseStanding } from './cards/truthtrance/records';
export * from './cards/truthtrance/sentence';
export * from './decks';
export { LOSSES_TO_AWAKEN } from './factions/atreides/awakening';
export { voiceKinds } from './factions/bene-gesserit/voice-kinds';
export { FACTION_BRIEFS } from './factions/briefs';
export { type AdvantageInfo, FACTION_INFO, type FactionInfo } from './factions/info';
export * from './factions/moritani/catalog';
export { NO_FIELD_TOKENS } from './factions/richese/tokens';
export * from './ids';
export * from './leaders';
export * from './modules/catalog';
export * from './modules/discoveries/catalog';
export * from './modules/leader-skills/catalog';
export { copiable, MOST_STAKE, servesPlan, skillEffects } from './modules/leader-skills/effects';
export * from './modules/nexus-cards/catalog';
export * from './modules/stronghold-cards/catalog';
export * from './modules/tech-tokens/catalog';
export { opportunities, type Opportunity } from './opportunities';
export * from './options';
export * from './prompts';
export * from './setup';
export * from './spice-cards';
export { foresights } from './table/armies';
export { combined, forcesInWords, size } from './table/forces';
export { without } from './table/lists';
export type {
  BattleReport,
  Command,
  Deal,
  Forces,
  ForceType,
  Foreseen,
  Nexus,
  Orders,
  PlanElement,
  ReportSide,
  Result,
  SpiceCard,
  Stack,
  Term,
  Truth,
} from './table/state';
export { SANDTROUT, WORM } from './table/state';
export { describeDeal, describeTerm, isMade } from './actions/terms';
export * from './text';
export * from './view/effects';
export * from './view/possible';
export type * from './view/race-types';
export type * from './view/tracker-types';
export type * from './view/types';
export { type World, WORLD_IDS, type WorldId, worldPlace, WORLDS } from './modules/homeworlds/catalog';
export type { WorldView } from './modules/homeworlds/view';
export { type AmbassadorId, AMBASSADORS } from './factions/ecaz/ambassadors/catalog';
