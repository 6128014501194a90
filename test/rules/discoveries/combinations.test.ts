import { expect, test } from 'vitest';
import { seal } from '../../support/battles';
import { discovering, found, hidden, SPOT } from '../../support/discoveries';
import { journey, told } from '../../support/factions';

const worlds = { modules: ['homeworlds'] };

test('DISC-46 the Great Maker ride can turn the Southern Hemisphere low', () => {
  const g = discovering('blow', { fremen: {}, guild: {} }, [], { ...worlds, spiceDeck: ['great-maker', 'red-chasm'] });
  g.do('fremen', 'ride-great-maker', { action: 'ride', to: 'carthag:11', forces: { normal: 18 } });
  expect(told(g, null)).toMatch(/Southern Hemisphere.*low/);
});

test('DISC-46 Cistern, Orgiz and Spice Stash spice earns no bonus from Giedi Prime', () => {
  const tokens = [
    found('cistern', 'gara-kulon:8'),
    found('orgiz-processing-station', 'pasty-mesa:7'),
    hidden('spice-stash'),
  ];
  const harkonnen = { forces: { 'site:cistern': 1, 'site:orgiz-processing-station': 1, [SPOT]: 1 } };
  const earned = (spice) =>
    discovering('collection', { harkonnen, guild: { forces: { 'red-chasm': 1 } } }, tokens, {
      ...worlds,
      spice: { 'red-chasm': 2, ...spice },
    })
      .do('harkonnen', 'reveal-discovery', { confirm: 'yes' })
      .spice('harkonnen') - 10;
  expect([earned({}), earned({ [SPOT]: 1 })]).toEqual([2 + 1 + 7, 2 + 1 + 7 + 1 + 2]);
});

test('SKILL-75 DISC-13 a Sandmaster collects where a ride on the Great Maker ends', () => {
  const more = {
    modules: ['leader-skills'],
    memory: { skills: { sandmaster: 'jamis' } },
    spiceDeck: ['great-maker', 'red-chasm'],
  };
  const g = discovering('blow', { fremen: {}, guild: {} }, [], more);
  g.do('fremen', 'ride-great-maker', { action: 'ride', to: 'red-chasm:7', forces: { normal: 1 } });
  g.passWhile(() => g.state.phase === 'blow');
  expect([g.spice('fremen'), g.state.spice]).toEqual([4, { 'red-chasm:7': 7 }]);
});

function withNoField(to, more, tokens) {
  const g = discovering('shipment', { richese: {}, atreides: {} }, tokens, more).until('richese', 'ship');
  return g.do('richese', 'ship', { action: 'ship-no-field', to, token: 3 });
}

test('DISC-4 a Discovery blow reveals a No-Field, and its forces die', () => {
  const g = withNoField('hagga-basin:13', { spiceDeck: ['discovery-hagga-basin'] }, []).reach('charity');
  expect(g.log()).toContain('Richese lost 3 forces in Hagga Basin (sector 13) to the blow.');
});

test('RICH-67 DISC-31 a No-Field ships into a location and is an occupant', () => {
  expect(
    withNoField('site:cistern', {}, [found('cistern')])
      .reach('storm')
      .spice('richese'),
  ).toBe(5 - 1 + 2);
});

test('DISC-22 Kulon adds nothing to the Ornithopter token', () => {
  const choam = { forces: { 'sietch-tabr': 1 }, hand: ['kulon'] };
  const g = discovering('shipment', { choam, atreides: {} }, [found('ornithopter-token', SPOT, 0, 'choam')]);
  g.until('choam', 'move').do('choam', 'move', { action: 'kulon' }).do('choam', 'ornithopter-token');
  expect(g.refusal('choam', 'move', journey('sietch-tabr:14', 'arrakeen:10', 1))).toMatch(/range/);
  expect(g.do('choam', 'move', journey('sietch-tabr:14', 'carthag:11', 1)).forces('choam', 'carthag')).toBe(1);
});

test('ECAZ-45 DISC-33 Jacurutu Sietch pays for the undialed forces of both members of a coalition', () => {
  const site = 'site:jacurutu-sietch';
  const factions = {
    guild: { forces: { [site]: 9 } },
    ecaz: { forces: { [site]: 5 }, ally: 'emperor' },
    emperor: { forces: { [site]: 4 } },
  };
  const g = discovering('battle', factions, [found('jacurutu-sietch')]).until('guild', 'plan');
  const [lead] = g.game.waiting.filter((seat) => seat !== 'guild');
  seal(g, {
    guild: { leader: 'staban-tuek', dial: 8 },
    [lead]: { leader: lead === 'ecaz' ? 'bindikk-narvi' : 'bashar', dial: 4 },
  });
  expect(g.spice('guild')).toBe(5 + 2 + 3);
});
