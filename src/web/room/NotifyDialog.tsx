import { type ReactElement, useState } from 'react';
import { COMMANDS } from '../../protocol';
import { Button, Dialog, Notice, Switch, TextField } from '../ui';
import { useRoom } from './context';
import { Refusal, Topic } from './parts';
import { pushObstacle, subscribe } from './push';
import styles from './room.module.css';
import { useAct } from './use-act';

function Push(): ReactElement {
  const { mine, command } = useRoom();
  const acting = useAct();
  const on = mine?.push ?? false;
  const obstacle = pushObstacle();
  return (
    <section className={styles.topic}>
      <Switch
        label="Notify this device"
        hint="It works while Kanly is closed."
        checked={on}
        disabled={acting.busy || (obstacle !== null && !on)}
        onChange={(wanted) =>
          acting.run(async () => command('push', { subscription: wanted ? await subscribe() : null }))
        }
      />
      {obstacle ? <Notice tone="warning">{obstacle}</Notice> : <Refusal of={acting} />}
    </section>
  );
}

function DiscordForm(): ReactElement {
  const { command } = useRoom();
  const acting = useAct();
  const [webhook, setWebhook] = useState('');
  const [typedUser, setUser] = useState('');

  async function save(): Promise<void> {
    const user = COMMANDS.discord.shape.user.safeParse(typedUser.trim() || undefined);
    if (!user.success) throw new Error(user.error.issues[0]?.message);
    await command('discord', { webhook, user: user.data });
  }

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        acting.run(save);
      }}
    >
      <TextField
        label="Webhook address"
        hint="In the channel’s settings: Integrations, Webhooks, Copy Webhook URL."
        inputMode="url"
        autoComplete="off"
        value={webhook}
        onChange={setWebhook}
      />
      <TextField
        label="Your Discord user id (optional)"
        hint="With it, each post mentions you. Copy User ID appears once Developer Mode is on."
        inputMode="numeric"
        autoComplete="off"
        value={typedUser}
        onChange={setUser}
      />
      <Refusal of={acting} />
      <Button type="submit" disabled={acting.busy || !webhook.trim()}>
        Post my moves there
      </Button>
    </form>
  );
}

export function NotifyDialog({ onClose }: { onClose(): void }): ReactElement {
  const { mine } = useRoom();
  const acting = useAct();
  return (
    <Dialog title="Notifications" onClose={onClose}>
      <div className={styles.stack}>
        <p className={styles.quiet}>
          Be told when this table waits for your move or vote, or offers a rematch. A notice names your faction and the
          room, and no secret.
        </p>
        <Push />
        <Topic title="Discord" text={mine?.discord ? 'Your moves are posted to your webhook.' : 'Post to a channel.'}>
          {mine?.discord ? (
            <Button disabled={acting.busy} onClick={() => acting.act('discord', { webhook: null })}>
              Stop posting
            </Button>
          ) : (
            <DiscordForm />
          )}
          <Refusal of={acting} />
        </Topic>
      </div>
    </Dialog>
  );
}
