import { type ReactElement, useState } from 'react';
import { Name, NAME_LENGTH } from '../../protocol';
import { useRequest } from '../net/use-request';
import { InlineForm } from './InlineForm';
import { lastName, rememberName } from './remembered';

interface NameFormProps {
  action: string;
  primary?: boolean;
  onName(name: string): Promise<void>;
}

export function NameForm({ action, primary, onName }: NameFormProps): ReactElement {
  const [text, setText] = useState(lastName);
  const { busy, error, run, dismiss } = useRequest();

  async function submit(): Promise<void> {
    const name = Name.safeParse(text);
    if (!name.success) throw new Error(name.error.issues[0]?.message);
    rememberName(name.data);
    await onName(name.data);
  }

  return (
    <InlineForm
      {...{ action, primary, busy }}
      onSubmit={() => run(submit)}
      field={{
        label: 'Your name',
        value: text,
        error: error ?? undefined,
        maxLength: NAME_LENGTH,
        autoComplete: 'nickname',
        onChange(value) {
          setText(value);
          dismiss();
        },
      }}
    />
  );
}
