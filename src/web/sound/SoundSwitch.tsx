import type { ReactElement } from 'react';
import { Switch } from '../ui';
import { setSound, useSoundOn } from './use-sounds';

export function SoundSwitch(): ReactElement {
  return (
    <Switch
      label="Sound"
      hint="Your turn and the table’s big moments, on this device."
      checked={useSoundOn()}
      onChange={setSound}
    />
  );
}
