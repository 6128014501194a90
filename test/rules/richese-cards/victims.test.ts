import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { dead } from '../../support/battles';
import { leaderSeen } from '../../support/factions';
import { DUKE, serving } from '../ecaz/support';
import { field, react } from './support';

const ADVANCED = { rules: 'advanced' };
const emperor = { hand: ['residual-poison'] };
const poison = (g) => react(g.until('emperor', 'react'), 'emperor', 'residual-poison');

test('RCARD-32 CHOAM-54 the Auditor can be the victim of Residual Poison', () => {
  const g = poison(field({ emperor, choam: { dead: leadersOf('choam') } }, ADVANCED));
  expect([dead(g).includes('auditor'), g.spice('emperor')]).toEqual([true, 10]);
});

test('RCARD-32 so can Duke Vidal', () => {
  const g = field({ emperor, guild: { dead: leadersOf('guild') }, ecaz: { forces: {} } }, serving('guild'));
  expect(dead(poison(g))).toContain(DUKE);
});

test("RCARD-32 RCARD-33 so can a captive, who goes in public to its own faction's Tanks", () => {
  const edit = (state) => {
    const seemsTo = { holder: 'guild', dead: false, deaths: 0 };
    Object.assign(state.leaders['esmar-tuek'], {
      holder: 'harkonnen',
      secret: { knownTo: ['harkonnen', 'guild'], seemsTo },
    });
  };
  const harkonnen = { dead: leadersOf('harkonnen').slice(1) };
  const victims = [...'abcdef'].map((seed) => {
    const g = poison(field({ emperor, harkonnen, guild: { forces: {} } }, { ...ADVANCED, edit, seed }));
    const { dead, holder } = leaderSeen(g, null, 'esmar-tuek');
    return dead && holder;
  });
  expect(victims).toContain('guild');
});
