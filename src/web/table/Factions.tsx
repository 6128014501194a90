import { Bot, Castle, Eye, Handshake, RectangleVertical, Skull, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Room } from '../../protocol';
import {
  FACTION_NAMES,
  type FactionId,
  type FactionView,
  type Forces,
  leader,
  say,
  type View,
} from '../../rules/reference';
import { factionColours, Sigil, Spice } from '../art';
import { FactionPresence } from '../room/Presence';
import { lookUp } from '../text';
import { describeForces } from '../text/forces';
import styles from './Factions.module.css';
import {
  faceDancersOf,
  forceCount,
  inStormOrder,
  isActive,
  leadersFor,
  playerName,
  sideStrongholds,
  targetOf,
} from './facts';
import { Marks } from './Marks';
import { NexusBadge } from './NexusCards';
import { TechBadges } from './TechTokens';

function Stat({ icon, name, children }: { icon: ReactNode; name: string; children: ReactNode }): ReactElement {
  return (
    <span className={styles.stat} title={name}>
      {icon}
      <span className="visually-hidden">{name}: </span>
      {children}
    </span>
  );
}

function ForceCount({ faction, forces }: { faction: FactionId; forces: Forces }): ReactElement {
  return (
    <>
      {forceCount(forces)}
      {forces.elite > 0 && <small title={describeForces(faction, forces)}>({forces.elite}*)</small>}
    </>
  );
}

function StrongholdStat({ view, faction }: { view: View; faction: FactionView }): ReactElement {
  const held = sideStrongholds(view, faction).length;
  const target = targetOf(view, faction);
  return (
    <Stat icon={<Castle aria-hidden />} name={faction.ally ? 'Strongholds, with their ally' : 'Strongholds'}>
      <span data-close={held >= target - 1 || undefined}>
        {held}
        <small>/{target}</small>
      </span>
    </Stat>
  );
}

function remarks(view: View, faction: FactionView): string[] {
  const leaders = leadersFor(view, faction.id);
  const own = leaders.filter((each) => (each.gholaOf ?? leader(each.id).faction) === faction.id);
  const dead = own.filter((each) => each.dead).length;
  const taken = own.filter((each) => !each.dead && each.holder !== faction.id && !leader(each.id).sharedBy).length;
  const gholas = leaders.filter((each) => !each.dead && each.gholaOf === faction.id).length;
  const shown = faction.calledTraitors.length;
  const counted: [number, string][] = [
    [dead, `${say.count(dead, 'leader')} dead`],
    [taken, `${taken} captured`],
    [faction.unnamedLosses, `${faction.unnamedLosses} taken unseen`],
    [gholas, say.count(gholas, 'ghola')],
    [shown, `${say.count(shown, faceDancersOf(view, faction.id).length > 0 ? 'Face Dancer' : 'traitor')} shown`],
    [faction.bribes, `${faction.bribes} spice waiting`],
  ];
  return counted.flatMap(([count, text]) => (count > 0 ? [text] : []));
}

function FactionRow({ view, room, faction }: { view: View; room: Room; faction: FactionView }): ReactElement {
  const { id, ally, handSize, handLimit, knownCards, spice } = faction;
  const notes = remarks(view, faction);
  const bot = room.members.some((each) => each.bot && each.seats.some((seat) => seat.faction === id));
  return (
    <button
      type="button"
      className={styles.row}
      style={factionColours(id)}
      data-faction={id}
      data-active={isActive(view, id) || undefined}
      onClick={() => lookUp({ kind: 'faction', id })}
    >
      <span className={styles.badge}>
        <Sigil faction={id} size={34} />
        {view.turn > 0 && <b title="Place in storm order">{view.order.indexOf(id) + 1}</b>}
      </span>
      <span className={styles.title}>
        <span className={styles.name}>{FACTION_NAMES[id]}</span>
        <span className={styles.player} data-mine={id === view.seat || undefined}>
          <FactionPresence faction={id} />
          {bot && <Bot aria-hidden />}
          {id === view.seat ? 'You' : playerName(room, id)}
        </span>
        {ally && (
          <Stat icon={<Handshake aria-hidden />} name={`Allied with ${FACTION_NAMES[ally]}`}>
            <Sigil faction={ally} size={18} />
          </Stat>
        )}
        {spice !== null && <Spice amount={spice} />}
      </span>
      <span className={styles.stats}>
        <StrongholdStat view={view} faction={faction} />
        <Stat icon={<RectangleVertical fill="currentColor" aria-hidden />} name="Cards held">
          {handSize}
          <small>/{handLimit}</small>
          {!faction.secrets && knownCards.length > 0 && (
            <Stat icon={<Eye aria-hidden />} name="Cards that you know">
              {knownCards.length}
            </Stat>
          )}
        </Stat>
        <Stat icon={<Users aria-hidden />} name="Reserves">
          <ForceCount faction={id} forces={faction.reserves} />
        </Stat>
        <Stat icon={<Skull aria-hidden />} name="Forces in the Tanks">
          <ForceCount faction={id} forces={faction.tanks} />
        </Stat>
      </span>
      <Marks view={view} faction={id}>
        <TechBadges view={view} faction={id} size={18} />
        <NexusBadge view={view} faction={id} width={14} />
        {notes.length > 0 && <span className={styles.remarks}>{notes.join(' · ')}</span>}
      </Marks>
      {isActive(view, id) && <span className="visually-hidden">The table waits for them.</span>}
    </button>
  );
}

/** Every faction's public facts, in storm order. */
export function FactionList({ view, room }: { view: View; room: Room }): ReactElement {
  return (
    <section className={styles.list} aria-label="Factions, in storm order">
      {inStormOrder(view).map((faction) => (
        <FactionRow key={faction.id} view={view} room={room} faction={faction} />
      ))}
      <p className={styles.legend} aria-hidden>
        <span>
          <Castle /> Strongholds
        </span>
        <span>
          <RectangleVertical fill="currentColor" /> Cards
        </span>
        <span>
          <Users /> Reserves
        </span>
        <span>
          <Skull /> Tanks
        </span>
      </p>
    </section>
  );
}

/** The same in one line, for a screen with no room for a column. */
export function FactionStrip({ view }: { view: View }): ReactElement {
  return (
    <section className={styles.strip} aria-label="Factions, in storm order">
      {inStormOrder(view).map((faction) => (
        <button
          key={faction.id}
          type="button"
          className={styles.chip}
          style={factionColours(faction.id)}
          data-faction={faction.id}
          data-active={isActive(view, faction.id) || undefined}
          onClick={() => lookUp({ kind: 'faction', id: faction.id })}
        >
          <span className={styles.badge}>
            <Sigil faction={faction.id} size={22} label={FACTION_NAMES[faction.id]} />
            {faction.ally && (
              <i>
                <Sigil faction={faction.ally} size={14} label={`allied with ${FACTION_NAMES[faction.ally]}`} />
              </i>
            )}
          </span>
          <Stat icon={<RectangleVertical fill="currentColor" aria-hidden />} name="Cards held">
            {faction.handSize}
          </Stat>
          <Stat icon={<Users aria-hidden />} name="Reserves">
            {forceCount(faction.reserves)}
          </Stat>
          <span className={styles.more}>
            <StrongholdStat view={view} faction={faction} />
            <Stat icon={<Skull aria-hidden />} name="Forces in the Tanks">
              {forceCount(faction.tanks)}
            </Stat>
          </span>
          <TechBadges view={view} faction={faction.id} size={13} />
          <Marks view={view} faction={faction.id} brief />
          {faction.id === view.seat && <span className={styles.you}>You</span>}
        </button>
      ))}
    </section>
  );
}
