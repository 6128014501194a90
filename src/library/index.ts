// What `import … from 'kanly'` gives. All of it must keep working in every later release, so add with care.
export { type Bot, BOT_LEVELS, type BotLevel, type Decision, keepPromises, type Situation, wantsToAct } from '../bots';
export { Refusal } from '../engine';
export {
  type Answer,
  type CardId,
  CLASSIC_FACTIONS,
  FACTION_IDS,
  type FactionId,
  type Field,
  type GameEvent,
  type GameInput,
  type LeaderId,
  logFor,
  type LogLine,
  MODULE_IDS,
  type ModuleId,
  OPTION_IDS,
  type Options,
  type Phase,
  plainText,
  type Prompt,
  type Result,
  type View,
} from '../rules';
export { Game, type NewGame, type SavedGame, type Scenario, scenario } from './game';
export { decide, playBots } from './bots';
