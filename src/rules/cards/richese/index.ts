import type { Plugin } from '../../table/hooks';
import { distrans } from './distrans';
import { juiceOfSapho } from './juice-of-sapho';
import { mirrorWeapon } from './mirror-weapon';
import { nullentropyBox } from './nullentropy-box';
import { ornithopter } from './ornithopter';
import { portableSnooper } from './portable-snooper';
import { queues } from './queues';
import { residualPoison } from './residual-poison';
import { semutaDrug } from './semuta-drug';
import { stoneBurner } from './stone-burner';

/** The Richese Karama needs nothing here, and what the weapons do to leaders is in the catalog. */
export const richeseCards: Plugin[] = [
  distrans,
  juiceOfSapho,
  queues,
  mirrorWeapon,
  nullentropyBox,
  ornithopter,
  portableSnooper,
  residualPoison,
  semutaDrug,
  stoneBurner,
];
