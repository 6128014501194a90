import type { Plugin } from '../../table/hooks';
import { harassAndWithdraw } from './harass-and-withdraw';
import { recruits } from './recruits';
import { reinforcements } from './reinforcements';

export const ecazCards: Plugin[] = [recruits, reinforcements, harassAndWithdraw];
