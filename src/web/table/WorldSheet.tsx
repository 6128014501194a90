import type { ReactElement } from 'react';
import { areaName, type FactionId, say, type View, type WorldId, WORLDS, type WorldView } from '../../rules/reference';
import { Planet } from '../art/Planet';
import { lookUp, RuleLink, Sentence } from '../text';
import { describeForces } from '../text/forces';
import { Facts, Section } from './parts';
import sheets from './sheets.module.css';
import styles from './tokens.module.css';

/** Everyone knows whom CHOAM has questioned. Only CHOAM has the answers. */
function Intelligence({ view }: { view: View }): ReactElement {
  const records = view.pieces.intelligence ?? [];
  return (
    <Section title="Questions asked">
      {records.length === 0 && <p className={sheets.quiet}>No faction has been questioned.</p>}
      <Facts
        rows={records.map(({ turn, faction, answer }) => {
          const told = answer
            ? `held ${say.spice(answer.spice)} and ${say.count(answer.cards, answer.kind)}`
            : 'gave an answer that only CHOAM saw';
          return [`Turn ${turn}`, <Sentence text={`${say.faction(faction)} ${told}.`} />];
        })}
      />
    </Section>
  );
}

/** With the `world` as it stands in a game, the effects that hold are marked. */
export function WorldEffects({ id, world }: { id: WorldId; world?: WorldView }): ReactElement {
  const { side, threshold = WORLDS[id].threshold, occupier } = world ?? {};
  const { high, low, occupied, bonus, spice } = WORLDS[id];
  const effects: [name: string, terms: string, text: string, holds: boolean][] = [
    ['High', `${threshold} or more · battle +${bonus.high}`, high, side === 'high'],
    ['Low', `battle +${bonus.low} · 1 more free revival and Charity`, low, side === 'low'],
    ['Occupied', spice > 0 ? `the occupier gets ${spice} spice a turn` : '', occupied, Boolean(occupier)],
  ];
  return (
    <ul className={styles.effects} data-alike={!world || undefined}>
      {effects.map(([name, terms, text, holds]) => (
        <li key={name} data-open={holds || undefined} aria-current={holds || undefined}>
          <b>{name}</b> <small>{terms}</small>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function WorldSheet({ view, id }: { view: View; id: WorldId }): ReactElement | null {
  const world = view.pieces.homeworlds?.find((each) => each.id === id);
  if (!world) return null;
  const { native, natives, population, side, bonus, visitors, occupier } = world;
  const guests = visitors.map((each) => `${say.faction(each.faction)} ${describeForces(each.faction, each)}`);
  return (
    <div className={sheets.sheet}>
      <div className={styles.beside}>
        <Planet id={id} size={72} />
        <Facts
          rows={[
            ['Natives', <Sentence text={`${say.faction(native)} ${describeForces(native, natives)}`} />],
            ['Population', `${population}${WORLDS[id].countsElites ? ' starred' : ''}, ${side}`],
            ['In battle', `+${bonus} for the natives`],
            ['Visitors', guests.length > 0 ? <Sentence text={guests.join(', ')} /> : 'None'],
            ['Occupier', occupier && <Sentence text={say.faction(occupier)} />],
          ]}
        />
      </div>
      <WorldEffects id={id} world={world} />
      {id === 'tupile' && <Intelligence view={view} />}
      <p>
        <RuleLink rule={WORLDS[id].rule} />
      </p>
    </div>
  );
}

export function NativeWorlds({ view, faction }: { view: View; faction: FactionId }): ReactElement | null {
  const worlds = view.pieces.homeworlds?.filter(({ native }) => native === faction) ?? [];
  if (worlds.length === 0) return null;
  return (
    <Section title={worlds.length > 1 ? 'Homeworlds' : 'Homeworld'}>
      <div className={styles.tokens}>
        {worlds.map(({ id, place, population, side, occupier }) => (
          <button key={id} type="button" className={styles.token} onClick={() => lookUp({ kind: 'world', id })}>
            <Planet id={id} size={34} />
            <span>
              {areaName(place)} <small>{`Population ${population}, ${occupier ? 'occupied' : side}`}</small>
            </span>
          </button>
        ))}
      </div>
    </Section>
  );
}
