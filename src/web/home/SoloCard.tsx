import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { Settings } from '../../protocol';
import { FACTION_IDS, FACTION_INFO, type FactionId, MODULE_IDS, MODULES, say } from '../../rules/reference';
import { Sigil } from '../art';
import { createSolo } from '../net/http';
import { useRequest } from '../net/use-request';
import { Button, Notice, Segmented, Switch } from '../ui';
import styles from './HomePage.module.css';
import { LEVEL_CHOICES, RULES_CHOICES } from './words';

export function SoloCard(): ReactElement {
  const [, navigate] = useLocation();
  const [faction, setFaction] = useState<FactionId>();
  const [rules, setRules] = useState<Settings['rules']>('basic');
  const [level, setLevel] = useState('medium');
  const [expanded, setExpanded] = useState(false);
  const { busy, error, run } = useRequest();
  const play = async (): Promise<void> =>
    navigate(`/r/${await createSolo({ faction, rules, level, modules: expanded ? MODULE_IDS : [] })}`);

  return (
    <section className={styles.card} aria-label="Play alone">
      <Button variant="primary" wide className={styles.play} disabled={busy} onClick={() => run(play)}>
        Play against bots
      </Button>
      {error && <Notice tone="danger">{error}</Notice>}
      <div className={styles.factions} role="radiogroup" aria-label="Your faction">
        {[undefined, ...FACTION_IDS].map((id) => {
          const name = id ? FACTION_INFO[id].name : 'Any faction';
          return (
            <label key={name} title={name}>
              <input
                type="radio"
                name="faction"
                aria-label={name}
                checked={id === faction}
                onChange={() => setFaction(id)}
              />
              {id ? <Sigil faction={id} size={34} /> : <Dices size={24} />}
            </label>
          );
        })}
      </div>
      <p className={styles.summary} aria-live="polite">
        <strong>{faction ? FACTION_INFO[faction].name : 'Any faction'}.</strong>{' '}
        {faction
          ? FACTION_INFO[faction].summary
          : 'You are dealt one of the classic six, and bots play the other five. Or pick a sigil above.'}
      </p>
      <Segmented label="Rules" hideLabel options={RULES_CHOICES} value={rules} onChange={setRules} />
      <Segmented label="The bots’ level" hideLabel options={LEVEL_CHOICES} value={level} onChange={setLevel} />
      <Switch
        label="All modules"
        hint={`${say.list(MODULE_IDS.map((id) => MODULES[id].name))}.`}
        checked={expanded}
        onChange={setExpanded}
      />
    </section>
  );
}
