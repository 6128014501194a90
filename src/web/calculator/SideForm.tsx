import { type ReactElement, useState } from 'react';
import {
  canCarry,
  type DescribedBattle,
  type DescribedSide,
  type Member,
  MOST_STRONGHOLDS,
  strongholdCardsAt,
  strongholdsOf,
} from '../../rules/calculator';
import {
  CARD_IDS,
  type CardId,
  CARDS,
  FACTION_IDS,
  FACTION_INFO,
  FACTION_NAMES,
  fitsSlot,
  LEADERS,
  MOST_STAKE,
  opposite,
  otherSlot,
  reinforces,
  type Role,
  ROLES,
  SKILL_IDS,
  SKILLS,
  SLOTS,
  STRONGHOLD_CARDS,
  weaponPlayed,
} from '../../rules/reference';
import { describedPlan } from '../../rules/calculator';
import { factionColours, printedStrength, Sigil } from '../art';
import { Notice, Select, Stepper, Switch } from '../ui';
import styles from './calculator.module.css';
import { asFaction } from './editing';

interface SideProps {
  battle: DescribedBattle;
  role: Role;
  onChange(changes: Partial<DescribedSide>): void;
}

export const ROLE_NAMES: Record<Role, string> = { aggressor: 'Aggressor', defender: 'Defender' };
const SLOT_NAMES = { weapon: 'Weapon', defense: 'Defense' };
const MOST_FORCES = 20;
const MOST_DIAL = 40;
const NONE = 'none';
const FACTIONS = FACTION_IDS.map((value) => ({ value, label: FACTION_NAMES[value] }));

/** A choice that may be left empty. */
export function Optional<Id extends string>(props: {
  label: string;
  hint?: string;
  options: { value: Id; label: string }[];
  value: Id | null;
  onChange(value: Id | null): void;
}): ReactElement {
  const { options, value, onChange, ...captions } = props;
  return (
    <Select<Id | typeof NONE>
      {...captions}
      options={[{ value: NONE, label: 'None' }, ...options]}
      value={value ?? NONE}
      onChange={(picked) => onChange(picked === NONE ? null : picked)}
    />
  );
}

function Forces(props: {
  member: Member;
  advanced: boolean;
  named?: boolean;
  onChange(forces: Member['forces']): void;
}): ReactElement {
  const {
    member: { faction, forces },
    advanced,
    named,
    onChange,
  } = props;
  const { name, eliteName, forceKinds } = FACTION_INFO[faction];
  const plural = (kind: string): string => `${kind.charAt(0).toUpperCase()}${kind.slice(1)}s`;
  const [normal, elite] = forceKinds
    ? [plural(forceKinds.normal), plural(forceKinds.elite)]
    : [named ? `${name} forces` : 'Forces', eliteName ?? 'Starred forces'];
  return (
    <>
      <Stepper
        label={normal}
        value={forces.normal}
        min={0}
        max={MOST_FORCES}
        onChange={(count) => onChange({ ...forces, normal: count })}
      />
      {(forceKinds || (eliteName && advanced) || forces.elite > 0) && (
        <Stepper
          label={elite}
          value={forces.elite}
          min={0}
          max={MOST_FORCES}
          onChange={(count) => onChange({ ...forces, elite: count })}
        />
      )}
    </>
  );
}

function leaderOptions({ faction }: DescribedSide): { value: string; label: string }[] {
  const own = LEADERS.filter((each) => (each.sharedBy ?? [each.faction]).includes(faction));
  const option = (each: (typeof LEADERS)[number]): { value: string; label: string } => ({
    value: each.id,
    label: `${own.includes(each) ? '' : `${FACTION_NAMES[each.faction]}: `}${each.name} (${printedStrength(each)})`,
  });
  const heroes = CARD_IDS.filter((id) => CARDS[id].type === 'leader').map((value) => ({
    value,
    label: CARDS[value].name,
  }));
  return [...own.map(option), ...heroes, ...LEADERS.filter((each) => !own.includes(each)).map(option)];
}

/** The choices that only certain cards bring. */
function CardChoices({ battle, role, onChange }: SideProps): ReactElement {
  const [side, plan] = [battle[role], describedPlan(battle, role)];
  const weapon = weaponPlayed(plan);
  const counted = ROLES.some((each) =>
    SLOTS.some((slot) => battle[each][slot] && CARDS[battle[each][slot]].countsUndialed),
  );
  const withdraws = SLOTS.some((slot) => side[slot] === 'harass-and-withdraw');
  const counts = Array.from({ length: 2 * MOST_FORCES + 1 }, (_, count) => ({ value: count, label: String(count) }));
  return (
    <>
      {weapon &&
        CARDS[weapon].optional &&
        (CARDS[weapon].countsUndialed ? (
          <Switch
            label={`${CARDS[weapon].name} kills both leaders`}
            checked={side.stoneBurnerKills}
            onChange={(stoneBurnerKills) => onChange({ stoneBurnerKills })}
          />
        ) : (
          <Switch
            label={`Uses ${CARDS[weapon].name}`}
            checked={side.usesPoisonTooth}
            onChange={(usesPoisonTooth) => onChange({ usesPoisonTooth })}
          />
        ))}
      {(counted || withdraws || side.dialedForces !== undefined) && (
        <Select
          label="Forces on the dial"
          options={[{ value: -1, label: 'As few as possible' }, ...counts]}
          value={side.dialedForces ?? -1}
          onChange={(count) => onChange({ dialedForces: count < 0 ? undefined : count })}
        />
      )}
      {reinforces(plan) && (
        <Stepper
          label="Reserves"
          value={side.reserves}
          min={0}
          max={MOST_FORCES}
          onChange={(reserves) => onChange({ reserves })}
        />
      )}
    </>
  );
}

function Modules({ battle, role, onChange }: SideProps): ReactElement {
  const side = battle[role];
  const { skill, skilledLeaderFights, ally, strongholdCard } = side;
  const [open, setOpen] = useState(Boolean(skill ?? ally ?? strongholdCard ?? side.stake));
  const cards = [...new Set([...strongholdCardsAt(battle), ...(strongholdCard ? [strongholdCard] : [])])];
  const allies = FACTIONS.filter(
    ({ value }) => value === ally?.faction || (side.faction === 'ecaz') !== (value === 'ecaz'),
  );
  return (
    <details className={styles.more} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Skill, Stronghold Card and joint army</summary>
      <div className={styles.fields}>
        <Optional
          label="Leader Skill"
          hint={skill ? SKILLS[skill][skilledLeaderFights ? 'lower' : 'upper'] : undefined}
          options={SKILL_IDS.map((value) => ({ value, label: SKILLS[value].name }))}
          value={skill}
          onChange={(picked) => onChange({ skill: picked, stake: 0 })}
        />
        {skill && (
          <Switch
            label="The skilled leader is the one who fights"
            checked={skilledLeaderFights}
            onChange={(fights) => onChange({ skilledLeaderFights: fights, stake: 0 })}
          />
        )}
        {skill === 'diplomat' && (
          <Switch
            label="A Worthless card copies the opposing defense"
            checked={side.copiesDefense}
            onChange={(copiesDefense) => onChange({ copiesDefense })}
          />
        )}
        {((skill === 'spice-banker' && skilledLeaderFights) || side.stake > 0) && (
          <Stepper
            label="Spice for strength"
            value={side.stake}
            min={0}
            max={MOST_STAKE}
            onChange={(stake) => onChange({ stake })}
          />
        )}
        {cards.length > 0 && (
          <Optional
            label="Stronghold Card"
            hint={strongholdCard ? STRONGHOLD_CARDS[strongholdCard].text : undefined}
            options={cards.map((value) => ({ value, label: STRONGHOLD_CARDS[value].name }))}
            value={strongholdCard}
            onChange={(card) => onChange({ strongholdCard: card })}
          />
        )}
        <Optional
          label="Leads a joint army with"
          options={allies}
          value={ally?.faction ?? null}
          onChange={(faction) =>
            onChange({ ally: faction && { faction, forces: { normal: ally?.forces.normal || 2, elite: 0 } } })
          }
        />
        {ally && (
          <Forces
            member={ally}
            named
            advanced={battle.rules === 'advanced'}
            onChange={(forces) => onChange({ ally: { ...ally, forces } })}
          />
        )}
      </div>
    </details>
  );
}

export function SideForm({ fault, ...props }: SideProps & { fault?: string }): ReactElement {
  const { battle, role, onChange } = props;
  const [side, advanced] = [battle[role], battle.rules === 'advanced'];
  const halves =
    advanced || side.dial % 1 > 0 || [side, side.ally].some((each) => each && FACTION_INFO[each.faction].forceKinds);
  const cardsFor = (slot: (typeof SLOTS)[number]): CardId[] =>
    CARD_IDS.filter(
      (id) =>
        id === side[slot] || fitsSlot(id, slot, side[otherSlot(slot)]) || (slot === 'weapon' && canCarry(side, id)),
    ).toSorted(
      (a, b) =>
        Number(CARDS[b].type === slot) - Number(CARDS[a].type === slot) || CARDS[a].name.localeCompare(CARDS[b].name),
    );
  return (
    <section className={styles.side} style={factionColours(side.faction)} aria-label={ROLE_NAMES[role]}>
      <h2>
        <Sigil faction={side.faction} size={32} /> {ROLE_NAMES[role]}
      </h2>
      <div className={styles.pair}>
        <Select
          label="Faction"
          options={FACTIONS}
          value={side.faction}
          onChange={(faction) => onChange(asFaction(side, faction))}
        />
        <Optional
          label="Leader"
          options={leaderOptions(side)}
          value={side.leader}
          onChange={(leader) => onChange({ leader })}
        />
        {SLOTS.map((slot) => {
          const card = side[slot];
          return (
            <Optional
              key={slot}
              label={SLOT_NAMES[slot]}
              hint={card ? CARDS[card].subtitle : undefined}
              options={cardsFor(slot).map((value) => ({ value, label: CARDS[value].name }))}
              value={card}
              onChange={(picked) => onChange({ [slot]: picked })}
            />
          );
        })}
      </div>
      <Forces member={side} advanced={advanced} onChange={(forces) => onChange({ forces })} />
      <Stepper
        label="Dial"
        value={side.dial}
        min={0}
        max={MOST_DIAL}
        step={halves ? 0.5 : 1}
        onChange={(dial) => onChange({ dial })}
      />
      {(advanced || side.spice > 0) && (
        <Stepper
          label="Spice in support"
          value={side.spice}
          min={0}
          max={MOST_FORCES}
          onChange={(spice) => onChange({ spice })}
        />
      )}
      {(battle[opposite(role)].skill === 'bureaucrat' || strongholdsOf(battle, role) > MOST_STRONGHOLDS) && (
        <Stepper
          label="Strongholds occupied"
          value={strongholdsOf(battle, role)}
          min={0}
          max={MOST_STRONGHOLDS}
          onChange={(strongholds) => onChange({ strongholds })}
        />
      )}
      <CardChoices {...props} />
      {((side.faction === 'atreides' && advanced) || side.kwisatzHaderach) && (
        <Switch
          label="Kwisatz Haderach"
          checked={side.kwisatzHaderach}
          onChange={(kwisatzHaderach) => onChange({ kwisatzHaderach })}
        />
      )}
      <Switch
        label="Calls a traitor"
        checked={side.callsTraitor}
        onChange={(callsTraitor) => onChange({ callsTraitor })}
      />
      <Modules {...props} />
      {fault && <Notice tone="warning">{fault}</Notice>}
    </section>
  );
}
