import type { Settings } from '../../protocol';

export const RULES: Record<Settings['rules'], { name: string; text: string }> = {
  basic: { name: 'Basic', text: 'The shorter rules, and the place to start.' },
  advanced: { name: 'Advanced', text: 'Two spice blows a turn, spice to support battles, and more faction powers.' },
};

export const RULES_CHOICES = (['basic', 'advanced'] as const).map((value) => ({ value, label: RULES[value].name }));

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The levels that are worth an evening. A lobby also offers the one that plays at random. */
export const LEVEL_CHOICES = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
  { value: 'brutal', label: 'Brutal' },
];
