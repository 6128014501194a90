import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Settings } from '../../protocol';
import { OPTION_IDS, type OptionId, OPTIONS, type Options, type Preset, PRESETS } from '../../rules/reference';
import { capitalised, RULES } from '../home/words';
import { Stepper, Switch } from '../ui';
import { useLobby } from './context';
import styles from './Setup.module.css';

const STANDARD: Preset = { name: 'Standard', text: 'The rulebook and its FAQ, with no table options.', options: {} };

function isInUse(preset: Preset, { rules, options }: Settings): boolean {
  return (preset === STANDARD || rules === 'advanced') && OPTION_IDS.every((id) => options[id] === preset.options[id]);
}

function explain(id: OptionId, rules: Settings['rules']): string {
  const { text, only } = OPTIONS[id];
  return only && only !== rules ? `${text} No effect in the ${RULES[rules].name} game.` : text;
}

function OptionControl({ id }: { id: OptionId }): ReactElement {
  const { room, change } = useLobby();
  const { options, rules } = room.settings;
  const { name, range } = OPTIONS[id];
  const { [id]: value, ...others } = options;
  const set = (next: number | true): void => change({ options: { ...others, [id]: next } as Options });
  return (
    <li>
      <Switch
        label={name}
        hint={explain(id, rules)}
        checked={value !== undefined}
        onChange={(on) => (on ? set(range?.usual ?? true) : change({ options: others }))}
      />
      {range && typeof value === 'number' && (
        <Stepper label={capitalised(range.unit)} value={value} min={range.min} max={range.max} onChange={set} />
      )}
    </li>
  );
}

function OptionsInUse({ ids }: { ids: OptionId[] }): ReactElement {
  const { settings } = useLobby().room;
  const preset = [STANDARD, ...Object.values(PRESETS)].find((each) => isInUse(each, settings));
  return (
    <div className={styles.setting}>
      <p className={styles.fixed}>
        Table options <strong>{preset?.name ?? `${ids.length} in use`}</strong>
      </p>
      {preset && <p className={styles.text}>{preset.text}</p>}
      <ul className={styles.options}>
        {ids.map((id) => {
          const { name, range } = OPTIONS[id];
          return (
            <li key={id}>
              <strong>{range ? `${name}: ${settings.options[id]} ${range.unit}` : name}</strong>
              <p className={styles.text}>{explain(id, settings.rules)}</p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function TableOptions(): ReactElement {
  const { room, isHost, change } = useLobby();
  const { settings } = room;
  const inUse = OPTION_IDS.filter((id) => settings.options[id] !== undefined);
  if (!isHost) return <OptionsInUse ids={inUse} />;
  return (
    <>
      <div className={styles.presets} role="group" aria-label="Presets">
        {[STANDARD, ...Object.values(PRESETS)].map((preset) => (
          <button
            key={preset.name}
            type="button"
            aria-pressed={isInUse(preset, settings)}
            onClick={() =>
              change({ options: { ...preset.options }, ...(preset !== STANDARD && { rules: 'advanced' }) })
            }
          >
            <strong>{preset.name}</strong>
            <span className={styles.text}>{preset.text}</span>
          </button>
        ))}
      </div>
      <details className={styles.details}>
        <summary>
          <span>
            <strong>Table options</strong>
            <span className={styles.text}>
              {inUse.map((id) => OPTIONS[id].name).join(' · ') || `None of the ${OPTION_IDS.length} is in use.`}
            </span>
          </span>
          <ChevronDown />
        </summary>
        <ul className={styles.options}>
          {OPTION_IDS.map((id) => (
            <OptionControl key={id} id={id} />
          ))}
        </ul>
      </details>
    </>
  );
}
