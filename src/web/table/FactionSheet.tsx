import type { ReactElement } from 'react';
import type { Room } from '../../protocol';
import { FACTION_INFO, type FactionView, type Forces, say, type View } from '../../rules/reference';
import { Spice } from '../art';
import { RuleLink, Sentence } from '../text';
import { describeNoField, makeUp } from '../text/forces';
import { Badges } from './Badges';
import { ChoamPieces, plainNotes } from './ChoamPieces';
import { FaceDancers } from './FaceDancers';
import { forceCount, playerName, sideStrongholds, strongholdNames, targetOf, traitorsOf } from './facts';
import { HousePieces } from './HousePieces';
import { HeldNexusCard } from './NexusCards';
import { Facts, Hand, Leaders, noteRows, Section, Traitors } from './parts';
import { Powers } from './Powers';
import { RichesePieces } from './RichesePieces';
import styles from './sheets.module.css';
import { TechTokens } from './TechTokens';
import { NativeWorlds } from './WorldSheet';

const SPANS: Record<View['cancelled'][number]['span'], string> = {
  use: 'this once',
  action: 'for this action',
  battle: 'for this battle',
  phase: 'for this phase',
  turn: 'for this turn',
};

function Advantages({ view, faction }: { view: View; faction: FactionView }): ReactElement {
  const inPlay = FACTION_INFO[faction.id].advantages.filter(
    (each) => !each.advanced || view.setup.rules === 'advanced',
  );
  return (
    <ul className={styles.entries}>
      {inPlay.map(({ id, name, text, rule, alliance }) => {
        const cancelled = view.cancelled.find((each) => each.advantage === id);
        return (
          <li key={id} data-struck={cancelled && !cancelled.about ? true : undefined}>
            <b>{name}</b> {alliance && <span className={styles.tag}>Alliance</span>}{' '}
            {cancelled && (
              <span className={styles.tag} data-tone="danger">
                {cancelled.about ? 'Partly cancelled' : 'Cancelled'} {SPANS[cancelled.span]}
              </span>
            )}
            <p>
              <Sentence text={text} /> <RuleLink rule={rule} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function FactionSheet({ view, room, faction }: { view: View; room: Room; faction: FactionView }): ReactElement {
  const { id, ally, secrets, spice, bribes, handSize, handLimit, unnamedLosses } = faction;
  const { summary, freeRevivals } = FACTION_INFO[id];
  const cards = secrets?.hand ?? faction.knownCards;
  const traitors = traitorsOf(view, faction);
  const onMap = view.stacks
    .filter((each) => each.faction === id)
    .reduce((sum, each) => ({ normal: sum.normal + each.normal, elite: sum.elite + each.elite }), {
      normal: 0,
      elite: 0,
    });
  const forces = (count: Forces): string => `${forceCount(count)}${makeUp(id, count)}`;
  const token = view.stacks.some((each) => each.faction === id && each.noField);
  const strongholds = strongholdNames(faction);
  const held = `${sideStrongholds(view, faction).length} of ${targetOf(view, faction)}${ally ? ' with their ally' : ''}`;
  return (
    <div className={styles.sheet}>
      <p className={styles.quiet}>{summary}</p>
      <Badges view={view} faction={id} />
      <Facts
        rows={[
          ['Player', playerName(room, id)],
          ['Storm order', view.turn > 0 && `${view.order.indexOf(id) + 1} of ${view.order.length}`],
          ['Ally', ally ? <Sentence text={say.faction(ally)} /> : 'None'],
          ['Strongholds', <Sentence text={strongholds.length > 0 ? `${held}: ${say.list(strongholds)}` : held} />],
          ['Spice', spice === null ? 'Secret' : <Spice amount={spice} />],
          ['Spice waiting', bribes > 0 && <Spice amount={bribes} />],
          ['On the map', token ? `${onMap.normal - 1} and ${describeNoField()}` : forces(onMap)],
          ['Reserves', forces(faction.reserves)],
          ['In the Tanks', forces(faction.tanks)],
          ['Free revivals', freeRevivals],
          ['Special Karama', view.setup.rules === 'advanced' && (faction.usedSpecialKarama ? 'Used' : 'Not used')],
          ...noteRows(plainNotes(view).filter((each) => each.faction === id)),
        ]}
      />
      <Section title={`Cards: ${handSize} of ${handLimit}`}>
        <Hand cards={cards} unknown={Math.max(handSize - cards.length, 0)} />
      </Section>
      <Section title="Leaders">
        <Leaders view={view} faction={id} />
        {unnamedLosses > 0 && (
          <p className={styles.quiet}>Captured or killed without your seeing which: {unnamedLosses} of these.</p>
        )}
      </Section>
      <Powers view={view} faction={id} />
      <ChoamPieces view={view} faction={id} />
      <RichesePieces view={view} faction={id} />
      {traitors.length > 0 && (
        <Section title={secrets ? 'Traitors' : 'Traitors that they have shown'}>
          <Traitors view={view} ids={traitors} />
        </Section>
      )}
      <FaceDancers view={view} faction={id} />
      <HeldNexusCard view={view} faction={id} />
      <HousePieces view={view} faction={id} />
      <NativeWorlds view={view} faction={id} />
      <TechTokens view={view} faction={id} />
      <Section title="Advantages">
        <Advantages view={view} faction={faction} />
      </Section>
    </div>
  );
}
