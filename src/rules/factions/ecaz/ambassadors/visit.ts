import type { Flow } from '../../../../engine';
import type { FactionId } from '../../../ids';
import type { Table } from '../../../table/table';

/** An Ambassador that has been triggered. */
export interface Visit {
  beneficiary: FactionId;
  entrant: FactionId;
}

/** Says whether anything came of it. If not, no reason is published (ECAZ-12). */
export type Effect = (t: Table, visit: Visit) => Flow<boolean> | boolean;
