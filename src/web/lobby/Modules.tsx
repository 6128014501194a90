import type { ReactElement } from 'react';
import { MODULE_IDS, type ModuleId, MODULES } from '../../rules/reference';
import { Button, Switch } from '../ui';
import { useLobby } from './context';
import lobby from './Lobby.module.css';
import styles from './Setup.module.css';

/** Switches for the host, and for everyone else the modules that are on. */
export function Modules(): ReactElement {
  const { room, isHost, change } = useLobby();
  const { modules } = room.settings;
  const turn = (module: ModuleId, on: boolean): void =>
    change({ modules: MODULE_IDS.filter((id) => (id === module ? on : modules.includes(id))) });
  const listed = isHost ? MODULE_IDS : modules;
  const all = modules.length === MODULE_IDS.length;
  return (
    <section className={lobby.panel}>
      <h2>Modules</h2>
      {isHost && (
        <Button className={styles.all} onClick={() => change({ modules: all ? [] : [...MODULE_IDS] })}>
          {all ? 'Turn all off' : `Turn on all ${MODULE_IDS.length}`}
        </Button>
      )}
      {listed.length === 0 ? (
        <p className={lobby.aside}>None is in play.</p>
      ) : (
        <ul className={styles.options}>
          {listed.map((id) => {
            const { name, text } = MODULES[id];
            return (
              <li key={id}>
                {isHost ? (
                  <Switch label={name} hint={text} checked={modules.includes(id)} onChange={(on) => turn(id, on)} />
                ) : (
                  <>
                    <strong>{name}</strong>
                    <p className={styles.text}>{text}</p>
                  </>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
