import { expect, test } from 'vitest';
import { found, hidden, SPOT } from '../support/discoveries';
import { table } from './table';

function game(phase, factions, discoveries, more = {}) {
  return table({ phase, factions, modules: ['discoveries'], storm: 18, memory: { discoveries }, ...more });
}

test('it reveals a location and moves in', () => {
  const g = game('collection', { emperor: { forces: { [SPOT]: 3 } }, guild: {} }, [hidden('jacurutu-sietch')]);
  expect(g.bot('emperor').bot('emperor').forces('emperor', 'site:jacurutu-sietch')).toBeGreaterThan(0);
});

test('it leaves a location hidden beside a stronger enemy', () => {
  const g = game('collection', { emperor: { forces: { [SPOT]: 1 } }, guild: { forces: { 'meridian:2': 8 } } }, [
    hidden('jacurutu-sietch'),
  ]);
  expect(g.wish('emperor').answer).toEqual({ confirm: 'no' });
});

test('it walks to a stash that it has seen', () => {
  const guild = { forces: { 'shield-wall:8': 1 } };
  const g = game('shipment', { guild, emperor: {} }, [hidden('spice-stash', 'pasty-mesa:7')]).until('guild', 'move');
  expect(g.wish('guild').answer.to).toMatch(/^pasty-mesa/);
});

test('it stops the storm short of its own forces', () => {
  const emperor = { forces: { 'site:ecological-testing-station': 1, 'red-chasm': 5 } };
  const more = { storm: 4, stormCard: 3, options: { 'storm-deck-always': true } };
  const g = game('storm', { emperor, guild: {} }, [found('ecological-testing-station')], more);
  expect(g.wish('emperor').answer).toEqual({ action: 'shorten' });
});

test('it flies to a stronghold that it could not walk to', () => {
  const g = game('shipment', { emperor: { forces: { 'wind-pass:14': 6 } }, guild: {} }, [found('ornithopter-token')]);
  g.until('emperor', 'move').bot('emperor').bot('emperor');
  expect([g.made[0], g.view('emperor').factions[0].strongholds.length]).toEqual(['emperor:ornithopter-token', 1]);
});

test('the Fremen ride the Great Maker into a stronghold', () => {
  const g = game('blow', { fremen: {}, guild: {} }, [], { spiceDeck: ['great-maker', 'red-chasm'] });
  expect(g.bot('fremen').view('fremen').factions[0].strongholds).toHaveLength(1);
});
