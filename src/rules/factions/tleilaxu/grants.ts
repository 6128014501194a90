import type { Answer, ChoiceField } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, choice, freeAction, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { size } from '../../table/forces';
import { isCancelled } from '../../table/karama';
import { REVIVAL_LIMIT, revivableForces, revivables } from '../../table/revivals';
import { deciding } from '../../table/stages';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { Note } from '../../view/types';
import { addTo, dealings } from './dealings';

const RAISED_LIMIT = 5;
const RAISE = 'raised-limit';
const DISCOUNT = 'ally-discount';

/** Whether a higher limit could matter to a faction that has not been given one. */
function mayRaise(t: Table, by: FactionId, faction: FactionId): boolean {
  const { raised, banned } = dealings(t);
  if (faction === by || [...raised, ...banned].includes(faction) || isCancelled(t, RAISE)) return false;
  return t.of(faction).revived.forces + size(revivableForces(t, faction)) > REVIVAL_LIMIT;
}

function mayDiscount(t: Table, by: FactionId, faction: FactionId): boolean {
  const { discounted, banned } = dealings(t);
  if (faction !== t.allyOf(by) || [...discounted, ...banned].includes(faction) || isCancelled(t, DISCOUNT))
    return false;
  return size(revivableForces(t, faction)) > 0 || revivables(t, faction).length > 0;
}

function grantField(key: string, label: string, initial: 'yes' | 'no'): ChoiceField {
  return choice(key, label, [offer('yes', 'Yes', false), offer('no', 'No', false)], { initial });
}

function grantsSpec(t: Table, by: FactionId): Omit<Spec, 'kind'> {
  const raises = deciding(t)
    .filter((faction) => mayRaise(t, by, faction))
    .map((faction) =>
      grantField(`raise-${faction}`, `Let ${say.faction(faction)} revive ${RAISED_LIMIT} forces`, 'no'),
    );
  const discounts = deciding(t)
    .filter((faction) => mayDiscount(t, by, faction))
    .map((faction) => grantField('discount', `Let ${say.faction(faction)} revive at half price`, 'yes'));
  return {
    title: 'Set the terms of revival',
    help: 'What others pay goes to you. You may grant more later in this phase, but can take nothing back.',
    rule: 'TLX-23',
    fields: [...raises, ...discounts],
  };
}

function grant(t: Table, by: FactionId, answer: Answer): void {
  const raised = t.state.order.filter((faction) => answer[`raise-${faction}`] === 'yes');
  for (const faction of raised) addTo(t, 'raised', faction);
  if (raised.length > 0)
    t.log(`${say.faction(by)} raised the revival limit of ${say.factions(raised)} to ${RAISED_LIMIT}.`, {
      rule: 'TLX-23',
    });
  const ally = t.allyOf(by);
  if (!ally || answer.discount !== 'yes') return;
  addTo(t, 'discounted', ally);
  t.log(`${say.faction(by)} let ${say.faction(ally)} revive at half price.`, { rule: 'TLX-27' });
}

function noted(factions: readonly FactionId[], label: string, text: string): Note[] {
  return factions.map((faction) => ({ faction, label, text, private: false }));
}

/** Granting is apart from the two grants, so that a Karama against one of them leaves the other on offer. */
export const settingTerms: Advantage = {
  id: 'setting-terms',
  name: 'Setting terms',
  text: 'Before anyone revives you say what you grant this turn, and you may grant more later.',
  rule: 'TLX-23',
  on: {
    *revivalOpened(t, { by }, { faction }) {
      // One prompt covers all who decide at the same time.
      if (faction !== deciding(t)[0] || grantsSpec(t, by).fields.length === 0) return;
      grant(t, by, yield* ask(by, () => ({ kind: 'revival-terms', ...grantsSpec(t, by) })));
    },
  },
  modify: {
    actions(t, { by }, actions) {
      const spec = t.state.phase === 'revival' && grantsSpec(t, by);
      if (!spec || spec.fields.length === 0) return actions;
      return [...actions, freeAction({ kind: 'grant-terms', ...spec }, (answer) => grant(t, by, answer))];
    },
  },
};

export const raisedLimit: Advantage = {
  id: RAISE,
  name: 'Raising the limit',
  text: 'You may let any other faction revive 5 forces in a turn instead of 3.',
  rule: 'TLX-23',
  lostFor: 'phase',
  modifyAny: {
    revivalTerms(t, use, terms, { faction }) {
      if (terms.limit >= RAISED_LIMIT) return terms;
      // One that has reached its limit may stay to plead for a higher one.
      if (mayRaise(t, use.by, faction)) return { ...terms, lingers: true };
      if (!dealings(t).raised.includes(faction) || isCancelled(t, RAISE, faction)) return terms;
      return { ...terms, limit: Math.max(terms.limit, RAISED_LIMIT), raisedBy: { ...use, about: faction } };
    },
    notes(t, _use, notes) {
      const raised = dealings(t).raised.filter((faction) => !isCancelled(t, RAISE, faction));
      return [...notes, ...noted(raised, 'Revival limit', `${RAISED_LIMIT} forces this turn`)];
    },
  },
};

export const allyDiscount: Advantage = {
  id: DISCOUNT,
  name: 'Half price for the ally',
  text: 'You may let your ally revive forces and leaders at half price, rounded up.',
  rule: 'TLX-27',
  alliance: 'for-ally',
  lostFor: 'phase',
  modifyAny: {
    revivalTerms: (t, use, terms, { faction }) =>
      dealings(t).discounted.includes(faction) ? { ...terms, halvedBy: use } : terms,
    notes: (t, _use, notes) => [...notes, ...noted(dealings(t).discounted, 'Revival price', 'Half this turn')],
  },
};
