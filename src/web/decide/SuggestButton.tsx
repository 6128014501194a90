import { Lightbulb } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Suggestion } from '../../protocol';
import type { FactionId } from '../../rules/reference';
import { get } from '../net/http';
import { Button } from '../ui';
import { useAdvice } from './advice';
import styles from './SuggestButton.module.css';

export function SuggestButton({ code, seat, prompt }: { code: string; seat: FactionId; prompt: string }): ReactElement {
  const [busy, setBusy] = useState(false);
  async function ask(): Promise<void> {
    setBusy(true);
    const advice = await get(`/api/rooms/${code}/suggestion?faction=${seat}`, Suggestion).then(
      (suggestion) => ({ seat, prompt: suggestion.prompt, suggestion }),
      (error: Error) => ({ seat, prompt, failure: error.message }),
    );
    useAdvice.setState({ advice });
    setBusy(false);
  }
  return (
    <Button className={styles.suggest} aria-label="Suggest a move" aria-busy={busy} onClick={() => busy || void ask()}>
      <Lightbulb />
      <span>
        Suggest<span className={styles.rest}> a move</span>
      </span>
    </Button>
  );
}
