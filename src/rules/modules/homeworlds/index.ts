import type { Plugin } from '../../table/hooks';
import { battles } from './battle';
import { income } from './income';
import { occupation } from './occupation';
import { shipping } from './shipping';
import { showing } from './view';
import { caladan } from './worlds/caladan';
import { ecaz } from './worlds/ecaz';
import { ecazDuke } from './worlds/ecaz-duke';
import { giediPrime } from './worlds/giedi-prime';
import { grumman } from './worlds/grumman';
import { ix } from './worlds/ix';
import { junction } from './worlds/junction';
import { kaitain } from './worlds/kaitain';
import { richese } from './worlds/richese';
import { salusaSecundus } from './worlds/salusa-secundus';
import { southernHemisphere } from './worlds/southern-hemisphere';
import { tleilax } from './worlds/tleilax';
import { tupile } from './worlds/tupile';
import { wallachIx } from './worlds/wallach-ix';

/** Occupation is noted before any effect. As Spice Collection closes, the order here is that of HOME-103. */
export const homeworlds: Plugin[] = [
  occupation,
  showing,
  shipping,
  battles,
  income,
  caladan,
  wallachIx,
  kaitain,
  salusaSecundus,
  southernHemisphere,
  junction,
  giediPrime,
  ix,
  tleilax,
  ...tupile,
  richese,
  ecaz,
  ecazDuke,
  grumman,
];
