import { copy, type Flow, shuffled, textOf } from '../../../engine';
import { opposite } from '../../battle/types';
import type { FactionId } from '../../ids';
import { ask, choice, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import { reason } from '../../table/reasons';
import { receive } from '../../table/spice';
import type { BattleReport } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { TECH_TOKEN_IDS, TECH_TOKENS, type TechToken, type TechTokenId } from './catalog';

declare module '../../table/state' {
  interface Memory {
    techTokens?: TechToken[];
  }
}

declare module '../../view/types' {
  interface Pieces {
    techTokens?: TechToken[];
  }
}

/** Until something changes, each is with its first owner (TECH-1). */
function tokensOf(t: Table): readonly Readonly<TechToken>[] {
  return (
    t.state.memory.techTokens ??
    TECH_TOKEN_IDS.map((id) => {
      const { firstOwner } = TECH_TOKENS[id];
      return { id, owner: t.factions.includes(firstOwner) ? firstOwner : null, spice: 0 };
    })
  );
}

function change(t: Table, id: TechTokenId, changes: Partial<TechToken>): void {
  t.state.memory.techTokens = tokensOf(t).map((token) => (token.id === id ? { ...token, ...changes } : token));
}

function heldBy(t: Table, owner: FactionId | null): TechTokenId[] {
  return tokensOf(t).flatMap((token) => (token.owner === owner ? [token.id] : []));
}

function named(id: TechTokenId): string {
  return say.rule(TECH_TOKENS[id].rule, TECH_TOKENS[id].name);
}

function deal(t: Table): void {
  const takers = t.state.order.filter((faction) => heldBy(t, faction).length === 0);
  for (const id of shuffled(t.draw('tech-tokens'), heldBy(t, null))) {
    const owner = takers.shift();
    if (owner) {
      change(t, id, { owner });
      t.log(`${say.faction(owner)} drew the Tech Token ${named(id)}.`, { rule: 'TECH-1' });
    } else {
      t.log(`The Tech Token ${named(id)} was left out of the game.`, { rule: 'TECH-2' });
    }
  }
}

/** TECH-4. Spice on a token shows that it has paid in this turn. */
function earn(t: Table, id: TechTokenId, actor: FactionId): void {
  const token = tokensOf(t).find((each) => each.id === id);
  if (!token?.owner || token.spice > 0 || actor === TECH_TOKENS[id].exempt) return;
  const spice = heldBy(t, token.owner).length;
  change(t, id, { spice });
  t.log(`${say.spice(spice)} was put on ${named(id)} for ${say.faction(token.owner)}.`, {
    rule: 'TECH-4',
    why: () => [
      reason(`${say.faction(actor)} were the first in this turn to do what it pays for`, TECH_TOKENS[id].rule),
      reason('It pays 1 spice for each Tech Token that its owner holds', 'TECH-4', say.spice(spice)),
    ],
  });
}

function* payOut(t: Table): Flow {
  for (const { id, owner, spice } of tokensOf(t)) {
    if (!owner || spice === 0) continue;
    change(t, id, { spice: 0 });
    t.log(`${say.faction(owner)} took ${say.spice(spice)} from ${named(id)}.`, { rule: 'TECH-5' });
    yield* receive(t, owner, spice, 'token');
  }
}

function* takeToken(t: Table, report: BattleReport): Flow {
  const { winner: role } = report.outcome;
  if (!role) return;
  const [winner, loser] = [report[role].faction, report[opposite(role)].faction];
  const held = heldBy(t, loser);
  if (held.length === 0) return;
  const options = held.map((id) => ({ id, label: TECH_TOKENS[id].name, hint: TECH_TOKENS[id].text }));
  const prompt: Spec = {
    kind: 'take-token',
    title: `You won. Take a Tech Token from ${say.faction(loser)}`,
    rule: 'TECH-10',
    // Ships land in nearly every turn and charity is rare, so the last in the catalog earns most.
    fallback: { token: present(held.at(-1), 'Tech Token') },
    fields: [choice('token', 'Tech Token', options)],
  };
  const id = textOf<TechTokenId>(yield* ask(winner, () => prompt), 'token');
  change(t, id, { owner: winner });
  t.log(`${say.faction(winner)} took the Tech Token ${named(id)} from ${say.faction(loser)}.`, { rule: 'TECH-10' });
  if (hasSet(t, winner))
    t.log(`${say.faction(winner)} held all three Tech Tokens, which count as a stronghold.`, { rule: 'TECH-11' });
}

function hasSet(t: Table, faction: FactionId): boolean {
  return tokensOf(t).every((token) => token.owner === faction);
}

export const techTokens: Plugin = {
  on: {
    seated(t) {
      for (const { id, owner } of tokensOf(t))
        if (owner) t.log(`${say.faction(owner)} began with the Tech Token ${named(id)}.`, { rule: 'TECH-1' });
    },
    paying: (t, { reason, faction }) => (reason === 'charity' ? earn(t, 'spice-production', faction) : undefined),
    revivedFree: (t, { faction }) => earn(t, 'axlotl-tanks', faction),
    shipped: (t, { faction, offPlanet }) => (offPlanet ? earn(t, 'heighliners', faction) : undefined),
    phaseEnded: (t, { phase }) => (phase === 'storm' && t.state.turn === 1 ? deal(t) : payOut(t)),
    battleSpoils: takeToken,
  },
  modify: {
    extraStrongholds: (t, { faction }, extras) => (hasSet(t, faction) ? [...extras, 'all three Tech Tokens'] : extras),
    pieces: (t, _query, pieces) => ({ ...pieces, techTokens: copy([...tokensOf(t)]) }),
  },
};
