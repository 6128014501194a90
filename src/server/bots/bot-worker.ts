import { type BotLevel, decide } from '../../bots';
import type { Decision, Question } from './thinker';

export default function think({ level, view, seed }: Question): Decision {
  return decide(level as BotLevel, view, seed, { mayBeRefused: true });
}
