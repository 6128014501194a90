import { Check, Link2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import {
  BATTLEFIELDS,
  calculateBattle,
  type Calculation,
  type DescribedBattle,
  describedBattle,
  describedReport,
  IllegalBattle,
  ownersOf,
  sideOfWorld,
} from '../../rules/calculator';
import {
  areaName,
  FACTION_NAMES,
  opposite,
  POLAR_SINK,
  ROLES,
  say,
  size,
  WORLD_IDS,
  worldPlace,
} from '../../rules/reference';
import { BattleReportView } from '../battle/BattleReportView';
import { useTitle } from '../home/use-title';
import { Shell } from '../reference/Shell';
import { describeForces } from '../text/forces';
import { Button, Notice, Segmented, Select } from '../ui';
import { battleIn, queryOf } from './address';
import styles from './calculator.module.css';
import { attempt, withField, withSide } from './editing';
import { ROLE_NAMES, SideForm } from './SideForm';

const EXAMPLE = describedBattle({
  rules: 'advanced',
  territory: 'arrakeen',
  aggressor: {
    faction: 'harkonnen',
    forces: { normal: 7 },
    leader: 'feyd-rautha',
    dial: 3,
    spice: 2,
    weapon: 'crysknife',
  },
  defender: {
    faction: 'atreides',
    forces: { normal: 6 },
    leader: 'gurney-halleck',
    dial: 4,
    spice: 3,
    defense: 'shield',
  },
});

const worldOf = (area: string): (typeof WORLD_IDS)[number] | undefined =>
  WORLD_IDS.find((id) => worldPlace(id) === area);

const FIELDS = BATTLEFIELDS.filter((id) => id !== POLAR_SINK)
  .map((value) => ({ value, label: `${worldOf(value) ? 'World: ' : ''}${areaName(value)}` }))
  .toSorted(
    (a, b) => Number(Boolean(worldOf(a.value))) - Number(Boolean(worldOf(b.value))) || a.label.localeCompare(b.label),
  );

/** Browsers refuse a page that rewrites its address many times a second, as a held key would. */
const ADDRESS_DELAY_MS = 200;

function Field({
  battle,
  onChange,
}: {
  battle: DescribedBattle;
  onChange(changes: Partial<DescribedBattle>): void;
}): ReactElement {
  const world = worldOf(battle.territory);
  const sardaukar = battle.rules === 'advanced' && ROLES.some((role) => ownersOf(battle[role]).includes('emperor'));
  const sides = [
    { value: 'high', label: 'High' },
    { value: 'low', label: 'Low' },
  ] as const;
  return (
    <div className={styles.field}>
      <Segmented
        label="Rules"
        options={[
          { value: 'basic', label: 'Basic' },
          { value: 'advanced', label: 'Advanced' },
        ]}
        value={battle.rules}
        onChange={(rules) => onChange({ rules })}
      />
      <Select
        label="Battlefield"
        options={FIELDS}
        value={battle.territory}
        onChange={(territory) => onChange({ territory, worldSide: undefined })}
      />
      {world && (
        <Segmented
          label="The world shows"
          options={sides}
          value={sideOfWorld(battle, world)}
          onChange={(worldSide) => onChange({ worldSide })}
        />
      )}
      {sardaukar && (world !== 'salusa-secundus' || battle.salusa === 'occupied') && (
        <Select
          label="Salusa Secundus"
          options={[{ value: 'low', label: 'Low, or not in play' }, sides[0], { value: 'occupied', label: 'Occupied' }]}
          value={battle.salusa}
          onChange={(salusa) => onChange({ salusa })}
        />
      )}
    </div>
  );
}

function faultOf({ path, message }: IllegalBattle): string {
  const role = ROLES.find((each) => each === path[0]);
  return role ? `${ROLE_NAMES[role]}: ${message}` : message;
}

function verdictOf(battle: DescribedBattle, outcome: Calculation): string {
  const { winner, decidedBy } = outcome;
  if (!winner) return 'Both sides lose';
  const [high, low] = [winner, opposite(winner)].map((role) => say.strength(outcome[role].total));
  return `A win for ${FACTION_NAMES[battle[winner].faction]}, ${decidedBy === 'traitor' ? 'by a traitor' : `${high} to ${low}`}`;
}

function CopyAddress({ query }: { query: string }): ReactElement {
  const [copy, setCopy] = useState<{ query: string; done: boolean } | null>(null);
  const done = copy?.query === query ? copy.done : null;
  async function write(): Promise<void> {
    await navigator.clipboard.writeText(`${location.origin}/battle?${query}`);
  }
  return (
    <>
      <Button
        onClick={() =>
          void write().then(
            () => setCopy({ query, done: true }),
            () => setCopy({ query, done: false }),
          )
        }
      >
        {done ? <Check /> : <Link2 />} {done ? 'Link copied' : 'Copy a link to this battle'}
      </Button>
      {done === false && <Notice>The browser would not copy it. This page’s address is the link.</Notice>}
    </>
  );
}

export function CalculatorPage(): ReactElement {
  const [linked] = useState(() => attempt(() => battleIn(location.search)));
  const [edited, setEdited] = useState<DescribedBattle | null>(null);
  const battle = edited ?? (linked instanceof IllegalBattle ? null : linked) ?? EXAMPLE;
  const query = queryOf(battle);
  useTitle('Battle calculator');
  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => history.replaceState(null, '', `?${query}`), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [edited, query]);

  const outcome = attempt(() => calculateBattle(battle));
  const illegal = outcome instanceof IllegalBattle;
  return (
    <Shell title="Battle calculator" other={{ href: '/rules', label: 'Rules' }}>
      {linked instanceof IllegalBattle && !edited && (
        <Notice tone="warning">The battle in this link cannot be read, so here is an example. {faultOf(linked)}</Notice>
      )}
      <div className={styles.calculator}>
        <Field battle={battle} onChange={(changes) => setEdited(withField(battle, changes))} />
        {ROLES.map((role) => (
          <SideForm
            key={role}
            battle={battle}
            role={role}
            fault={illegal && outcome.path[0] === role ? outcome.message : undefined}
            onChange={(changes) => setEdited(withSide(battle, role, changes))}
          />
        ))}
        <a href="#result" className={styles.verdict} data-illegal={illegal || undefined}>
          {illegal ? faultOf(outcome) : verdictOf(battle, outcome)}
        </a>
        <section id="result" className={styles.result} aria-label="Result">
          {illegal ? (
            <>
              <h2>No game allows this battle</h2>
              <p>{faultOf(outcome)}</p>
            </>
          ) : (
            <>
              <h2 className="visually-hidden" aria-live="polite">
                {verdictOf(battle, outcome)}
              </h2>
              <BattleReportView report={describedReport(battle, outcome)} />
              {ROLES.filter((role) => size(outcome[role].withdrawn) > 0).map((role) => (
                <p key={role}>
                  {FACTION_NAMES[battle[role].faction]} first withdrew{' '}
                  {describeForces(battle[role].faction, outcome[role].withdrawn)} to their reserves.
                </p>
              ))}
              {ROLES.some((role) => battle[role].skill) && (
                <small>Skills that act after the result, such as a rescue or a retreat, are not counted.</small>
              )}
            </>
          )}
          <CopyAddress query={query} />
        </section>
      </div>
    </Shell>
  );
}
