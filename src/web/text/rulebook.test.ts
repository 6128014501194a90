import { expect, test } from 'vitest';
import { CARDS, FACTION_INFO, MODULES, OPTIONS } from '../../rules/reference';
import { loadRulebook, parseRules } from './rulebook';

test('a rule runs over its indented lines and tables, and stops at the next thing', () => {
  const page = [
    '## Storm',
    '- **STORM-1** It moves',
    '  each turn.',
    '',
    '  | Turn | Most |',
    '  | --- | --- |',
    '  | 1 | 40 |',
    '',
    'An aside.',
    '## Options',
    '| **OPT-1** | `length` | Any length. |',
  ];
  expect(Object.fromEntries(parseRules(page.join('\r\n')))).toEqual({
    'STORM-1': {
      section: 'Storm',
      blocks: [
        { type: 'paragraph', text: 'It moves each turn.' },
        { type: 'table', head: ['Turn', 'Most'], rows: [['1', '40']] },
      ],
    },
    'OPT-1': { section: 'Options', blocks: [{ type: 'paragraph', text: 'Any length.' }] },
  });
});

test('every rule that a card, a module, an option or an advantage links to has a text', async () => {
  const book = await loadRulebook();
  const advantages = Object.values(FACTION_INFO).flatMap((each) => each.advantages);
  const linked = [...Object.values(CARDS), ...Object.values(MODULES), ...Object.values(OPTIONS), ...advantages].map(
    (each) => each.rule,
  );
  expect(linked.filter((id) => !book.has(id))).toEqual([]);
});
