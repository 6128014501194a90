import { NotNow } from '../why/Uses';
import { hideActions, showActions, useActionMenu } from '../why/use';
import { ChevronRight, Handshake } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { ActionKind, Prompt, View } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button, Dialog } from '../ui';
import { ActionForm } from './ActionForm';
import styles from './menu.module.css';
import { describeOrders } from './orders';
import type { Send } from './useForm';
import { WindowOrders } from './WindowOrders';

const SECTIONS = ['Cards and powers', 'Diplomacy', 'Standing orders'] as const;

const DIPLOMACY: readonly string[] = [
  'bribe',
  'propose-deal',
  'answer-deal',
  'cancel-deal',
  'rejoin-nexus',
  'pledge',
  'gift',
] satisfies ActionKind[];

function sectionOf({ kind }: Prompt): (typeof SECTIONS)[number] {
  if (kind.endsWith('-orders')) return 'Standing orders';
  return DIPLOMACY.includes(kind) ? 'Diplomacy' : 'Cards and powers';
}

function Entry({ view, action, onOpen }: { view: View; action: Prompt; onOpen(): void }): ReactElement {
  const detail = (view.orders && describeOrders(action.kind, view.orders)) ?? action.help;
  return (
    <button
      type="button"
      className={styles.entry}
      data-action={action.kind}
      data-awaited={action.awaited}
      onClick={onOpen}
    >
      <span className={styles.words}>
        <b>
          <Sentence text={action.title} plain />
        </b>
        {detail && (
          <small>
            <Sentence text={detail} plain />
          </small>
        )}
      </span>
      <ChevronRight size={18} aria-hidden />
    </button>
  );
}

/** The menu of what a seat may do without being asked. */
export function Actions({ view, send }: { view: View; send: Send }): ReactElement | null {
  const { open, kind } = useActionMenu();
  useEffect(() => hideActions, []);
  if (!view.seat || view.result) return null;
  const action = view.actions.find((each) => each.kind === kind);

  const sendAndLeave: Send = async (prompt, answer) => {
    await send(prompt, answer);
    // Orders leave no line in the log, so the menu stays to show what they are now.
    if (kind?.endsWith('-orders')) showActions();
    else hideActions();
  };

  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => showActions()}>
        <Handshake aria-hidden /> Actions
      </Button>
      <Dialog open={open} title={action ? <Sentence text={action.title} plain /> : 'Actions'} onClose={hideActions}>
        {action?.kind === 'window-orders' ? (
          <WindowOrders view={view} prompt={action} send={send} />
        ) : action ? (
          <ActionForm key={action.id} view={view} prompt={action} send={sendAndLeave}>
            <Button onClick={() => showActions()}>Back</Button>
          </ActionForm>
        ) : (
          <div className={styles.menu}>
            {view.actions.length === 0 && <p>Nothing can be done until the table has settled the matter in hand.</p>}
            {SECTIONS.map((section) => {
              const actions = view.actions.filter((each) => sectionOf(each) === section);
              if (actions.length === 0) return null;
              return (
                <section key={section}>
                  <h3>{section}</h3>
                  {actions.map((each) => (
                    <Entry key={each.id} view={view} action={each} onOpen={() => showActions(each.kind)} />
                  ))}
                </section>
              );
            })}
            <NotNow view={view} />
          </div>
        )}
      </Dialog>
    </>
  );
}
