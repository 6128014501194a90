import type { ComponentProps, ReactElement } from 'react';
import { Button, TextField } from '../ui';
import styles from './InlineForm.module.css';

interface InlineFormProps {
  field: ComponentProps<typeof TextField>;
  action: string;
  primary?: boolean;
  busy?: boolean;
  onSubmit(): void;
}

/** One text field with its button beside it. */
export function InlineForm({ field, action, primary, busy, onSubmit }: InlineFormProps): ReactElement {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <TextField {...field} />
      <Button type="submit" variant={primary ? 'primary' : 'plain'} disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
