import { expect, test } from 'vitest';
import { TECH_TOKEN_IDS } from '../../src/rules';
import { table } from './table';

const FIELD = 'rim-wall-west';

function withTokens(owners, phase, factions) {
  const techTokens = TECH_TOKEN_IDS.map((id, at) => ({ id, owner: owners[at], spice: 0 }));
  return table({ phase, factions, modules: ['tech-tokens'], memory: { techTokens } });
}

test('it dials more when the token that wins the game is at stake', () => {
  const dials = (owners) => {
    const emperor = { forces: { [FIELD]: 10, carthag: 1, arrakeen: 1 } };
    const game = withTokens(owners, 'battle', { emperor, guild: { forces: { [FIELD]: 8 } }, fremen: {} });
    return game.wishes('emperor').reduce((sum, { dial }) => sum + Number(dial), 0);
  };
  expect(dials(['emperor', 'emperor', 'guild'])).toBeGreaterThan(dials(['fremen', 'fremen', 'fremen']));
});

test('it attacks in the open for the token that completes its set', () => {
  const attackers = (owners) => {
    const game = withTokens(owners, 'shipment', {
      emperor: { spice: 12, forces: { carthag: 12 } },
      guild: { spice: 0, forces: { 'false-wall-south:4': 1 } },
      harkonnen: { spice: 0, forces: { arrakeen: 10, 'sietch-tabr': 10 } },
      atreides: { spice: 0, forces: { 'habbanya-sietch': 10, 'tueks-sietch': 10 } },
    });
    return game.finishPhase('emperor').forces('emperor', 'false-wall-south');
  };
  expect(attackers(['emperor', 'emperor', 'guild'])).toBeGreaterThan(0);
  expect(attackers(['emperor', 'harkonnen', 'atreides'])).toBe(0);
});

test('it blocks a faction whose set of tokens is its third stronghold', () => {
  const target = (owners) => {
    const guild = { spice: 0, forces: { 'tueks-sietch': 3, 'habbanya-sietch': 9 } };
    const game = withTokens(owners, 'shipment', { emperor: { spice: 8 }, guild, fremen: { tanks: 20 } });
    return game.until('emperor', 'ship').wish('emperor').answer.to;
  };
  expect(target(['guild', 'guild', 'guild'])).toBe('tueks-sietch:5');
});
