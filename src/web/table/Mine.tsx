import { HandUses } from '../why/Uses';
import { usesOfCard } from '../why/use';
import { EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { blowOf, type FactionView, MODULES, SANDTROUT, say, type SpiceCard, type View } from '../../rules/reference';
import { Spice } from '../art';
import { lookUp, Sentence } from '../text';
import { Button } from '../ui';
import { ChoamPieces } from './ChoamPieces';
import { FaceDancers } from './FaceDancers';
import { faceDancersOf, hiddenDancersOf, traitorsOf } from './facts';
import { HousePieces } from './HousePieces';
import styles from './Mine.module.css';
import { HeldNexusCard, NexusCardButton, nexusSummary } from './NexusCards';
import { CardFace, Facts, Hand, Leaders, noteRows, Section, Traitors } from './parts';
import { Powers } from './Powers';
import { RichesePieces } from './RichesePieces';
import sheets from './sheets.module.css';

export function spiceCardText(card: SpiceCard): string {
  if (card === SANDTROUT) return say.rule(MODULES.sandtrout.rule, MODULES.sandtrout.name);
  const blow = blowOf(card);
  return blow ? `${say.spiceCard(card)}, ${say.spice(blow.amount)}` : say.spiceCard(card).replace(/^the/, 'The');
}

/** What I alone know, apart from my cards. */
function knowledge(view: View, { secrets }: FactionView): [string, ReactNode][] {
  const rows: [string, ReactNode][] = [
    ['Next Spice card', view.nextSpiceCard && <Sentence text={spiceCardText(view.nextSpiceCard)} />],
    ['Next storm', view.storm.card !== null && say.count(view.storm.card, 'sector')],
    ['Your storm dial', typeof secrets?.stormDial === 'number' && String(secrets.stormDial)],
    ['Pledged to your ally', secrets?.pledge ? <Spice amount={secrets.pledge} /> : null],
    ['Pledged by your ally', secrets?.allyPledge ? <Spice amount={secrets.allyPledge} /> : null],
    ...noteRows(view.notes.filter((each) => each.private && each.faction === view.seat)),
  ];
  return rows.filter(([, value]) => Boolean(value));
}

export function MySheet({ view, me }: { view: View; me: FactionView }): ReactElement {
  const passed = me.secrets?.passedTraitors ?? [];
  return (
    <div className={sheets.sheet}>
      <Facts
        rows={[
          ['Spice', <Spice amount={me.spice ?? 0} />],
          ['Spice waiting', me.bribes > 0 && <Spice amount={me.bribes} />],
          ...knowledge(view, me),
        ]}
      />
      <Section title={`Cards: ${me.handSize} of ${me.handLimit}`}>
        <Hand cards={me.secrets?.hand ?? []} />
        <HandUses view={view} hand={me.secrets?.hand ?? []} />
      </Section>
      <HeldNexusCard view={view} faction={me.id} />
      <HousePieces view={view} faction={me.id} />
      <FaceDancers view={view} faction={me.id} />
      {faceDancersOf(view, me.id).length === 0 && (
        <Section title="Traitors">
          <Traitors view={view} ids={me.secrets?.traitors ?? []} />
          {passed.length > 0 && (
            <p className={sheets.quiet}>
              <Sentence text={`You saw and passed over ${say.list(passed.map(say.leader))}.`} />
            </p>
          )}
        </Section>
      )}
      <Section title="Leaders">
        <Leaders view={view} faction={me.id} />
      </Section>
      <Powers view={view} faction={me.id} />
      <ChoamPieces view={view} faction={me.id} />
      <RichesePieces view={view} faction={me.id} />
      <Button onClick={() => lookUp({ kind: 'faction', id: me.id })}>Your faction’s advantages</Button>
    </div>
  );
}

/** My hand, laid out beside the map where there is room for it. */
export function MyHand({ view, me }: { view: View; me: FactionView }): ReactElement {
  const hand = me.secrets?.hand ?? [];
  const traitors = traitorsOf(view, me);
  const rows = knowledge(view, me);
  if (traitors.length > 0) {
    const names = <Sentence text={traitors.map(say.leader).join(', ')} />;
    rows.unshift([traitors.length > 1 ? 'Traitors' : 'Traitor', names]);
  }
  const nexusCard = view.pieces.nexusCards?.hands[me.id];
  const dancers = hiddenDancersOf(view, me.id);
  if (dancers.length > 0) rows.unshift(['Face Dancers', <Sentence text={dancers.map(say.leader).join(', ')} />]);
  return (
    <section className={styles.mine} aria-label="Your hand and secrets">
      {hand.length > 0 && (
        <div className={styles.hand}>
          {hand.map((id, index) => (
            <div key={index} data-ready={usesOfCard(view, id).some(({ offer }) => offer) || undefined}>
              <CardFace id={id} />
            </div>
          ))}
        </div>
      )}
      {nexusCard && <NexusCardButton card={nexusCard} note={nexusSummary(view, nexusCard, me.id)} />}
      {rows.map(([name, value]) => (
        <div key={name} className={styles.secret}>
          <span className={styles.label}>
            <EyeOff size={12} aria-hidden /> {name}
          </span>
          <div>{value}</div>
        </div>
      ))}
    </section>
  );
}
