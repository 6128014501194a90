import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { CODE_LENGTH, parseCode, parseKey } from '../../protocol';
import { InlineForm } from './InlineForm';

/** Takes a room's code or a seat's key, whichever it is labelled for. */
export function CodeForm({ forKey }: { forKey?: boolean }): ReactElement {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function submit(): void {
    const code = parseCode(text);
    const key = parseKey(text);
    if (key) navigate(`/r/${key.code}#key=${key.key}`);
    else if (text.includes('#key=') || forKey || (!code && text.split('-').length > 2))
      setError('That key is incomplete or mistyped.');
    else if (code) navigate(`/r/${code}`);
    else setError(`A code has ${CODE_LENGTH} letters and digits, and never 0, 1, I, L or O.`);
  }

  return (
    <InlineForm
      action={forKey ? 'Continue' : 'Go to room'}
      onSubmit={submit}
      field={{
        label: forKey ? 'Key or link' : 'Room code or link',
        hint: forKey ? 'For recovery, another device or a hand-over.' : 'A recovery key works here too.',
        value: text,
        error,
        autoCapitalize: 'characters',
        autoComplete: 'off',
        spellCheck: false,
        onChange(value) {
          setText(value);
          setError(undefined);
        },
      }}
    />
  );
}
