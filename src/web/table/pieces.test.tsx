import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { scenario } from '../../rules';
import { HousePieces } from './HousePieces';
import { MapPanel } from './MapPanel';
import { HeldNexusCard, NexusCardSheet } from './NexusCards';
import { WorldSheet } from './WorldSheet';

const game = scenario({
  phase: 'shipment',
  modules: ['homeworlds', 'discoveries', 'nexus-cards'],
  memory: {
    terror: [{ token: 'robbery', area: 'carthag' }],
    ambassadors: { batch: ['guild-ambassador', 'choam-ambassador'], placed: { arrakeen: 'guild-ambassador' } },
    discoveries: [{ token: 'shrine', at: 'gara-kulon:8' }],
    nexusHands: { moritani: 'fremen', ecaz: 'ecaz', fremen: 'guild' },
  },
  factions: { moritani: { forces: { 'homeworld:ecaz': 2 } }, ecaz: { tanks: 20 }, fremen: {} },
});

function seenBy(seat) {
  const view = game.view(seat);
  return renderToStaticMarkup(
    <>
      <MapPanel view={view} log={[]} />
      {view.factions.map(({ id }) => (
        <div key={id}>
          <HousePieces view={view} faction={id} />
          <HeldNexusCard view={view} faction={id} />
        </div>
      ))}
    </>,
  );
}

const holding = (element) =>
  [...renderToStaticMarkup(element).matchAll(/aria-current="true"><b>([^<]+)/g)].map((match) => match[1]);

test.each([
  ['Robbery', 'moritani'],
  ['Fremen Nexus card', 'moritani'],
  ['CHOAM Ambassador', 'ecaz'],
  ['Shrine', 'fremen'],
])('%s is drawn face up for %s alone', (face, seer) => {
  expect(['moritani', 'ecaz', 'fremen', null].filter((seat) => seenBy(seat).includes(face))).toEqual([seer]);
});

test.each([
  ['moritani', 'fremen', 'Betrayal'],
  ['ecaz', 'ecaz', 'Cunning'],
  ['fremen', 'guild', 'Secret Ally'],
] as const)('%s, holding the %s Nexus card, sees that %s is open', (seat, card, mode) => {
  expect(holding(<NexusCardSheet view={game.view(seat)} card={card} />)).toEqual([mode]);
});

test('a world marks the effects that hold now', () => {
  const view = game.view(null);
  expect(holding(<WorldSheet view={view} id="ecaz" />)).toEqual(['Low', 'Occupied']);
  expect(holding(<WorldSheet view={view} id="grumman" />)).toEqual(['High']);
});
