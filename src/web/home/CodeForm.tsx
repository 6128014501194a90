import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { CODE_LENGTH, parseCode } from '../../protocol';
import { InlineForm } from './InlineForm';

export function CodeForm(): ReactElement {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function submit(): void {
    const code = parseCode(text);
    if (code) navigate(`/r/${code}`);
    else setError(`A code has ${CODE_LENGTH} letters and digits, and never 0, 1, I, L or O.`);
  }

  return (
    <InlineForm
      action="Go to room"
      onSubmit={submit}
      field={{
        label: 'Room code or link',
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
