import type { Prompt, View } from '../../rules/reference';
import type { Decision } from '../decision';

export function decideSensibly(_view: View, asked: Prompt): Decision {
  return { prompt: asked.id, answer: asked.kind === 'reply' ? { reply: 'unknown' } : asked.fallback };
}
