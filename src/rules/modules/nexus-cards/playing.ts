// How a card comes to be played: in a window, as a free action, or within another rule's prompt.
import { type Answer, type Field, type Flow, flowOf, type Option } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { AdvantageId, FactionId } from '../../ids';
import { actionField, freeAction, type Spec } from '../../table/asking';
import { size } from '../../table/forces';
import type { Plugin } from '../../table/hooks';
import type { Way } from '../../table/shipment-hooks';
import { announce } from '../../table/karama';
import { revivalTerms } from '../../table/revival-terms';
import { revivables } from '../../table/revivals';
import { deciding } from '../../table/stages';
import type { Span } from '../../table/state';
import type { OwnedAdvantage, Table } from '../../table/table';
import { openWindow } from '../../table/windows';
import { say } from '../../text';
import { NEXUS_EFFECTS, NEXUS_MODE_NAMES, type NexusEffectId, nexusMode } from './catalog';
import { discardNexusCard, nexusCardName, nexusCardOf, playedCards } from './piles';

/** What one effect would do for a holder now. Whether there is one at all must follow from public facts. */
export interface Play {
  fields?: Field[];
  /** A secret of the holder's own keeps it from being played. */
  unable?: boolean;
  /** Why it would do nothing, where the prompt cannot say so beforehand. The card is then kept. */
  refusal?(answer: Answer): string | false;
  /** It follows the showing of the card. */
  run(answer: Answer): Flow | void;
}

export type PlayFor = (holder: FactionId) => Play | null | false;

declare module '../../table/hooks' {
  interface Moments {
    'nexus-card': { at: 'nexus-card'; solid: true; effect: NexusEffectId; playFor: PlayFor };
  }
}

declare module '../../table/state' {
  interface Go {
    /** The effect that has been played for this go's shipment. */
    shipsBy?: NexusEffectId;
  }
}

function isOpenTo(t: Table, faction: FactionId, effect: NexusEffectId): boolean {
  const { card, mode, advanced } = NEXUS_EFFECTS[effect];
  return nexusMode(card, faction, t.factions) === mode && (t.advanced || !advanced);
}

export function holds(t: Table, faction: FactionId, effect: NexusEffectId): boolean {
  return nexusCardOf(t, faction) === NEXUS_EFFECTS[effect].card && isOpenTo(t, faction, effect);
}

/** Whether the table must give this faction a chance to play the effect (NEXUS-17). */
export function mightHold(t: Table, faction: FactionId, effect: NexusEffectId): boolean {
  if (!t.discreet) return holds(t, faction, effect);
  if (!nexusCardOf(t, faction) || !isOpenTo(t, faction, effect)) return false;
  return !playedCards(t).includes(NEXUS_EFFECTS[effect].card);
}

/** NEXUS-13. */
export function playNexusCard(t: Table, holder: FactionId, effect: NexusEffectId): void {
  const { card, mode, name, rule } = NEXUS_EFFECTS[effect];
  discardNexusCard(t, holder, true);
  t.log(`${say.faction(holder)} played ${nexusCardName(t, card, holder)} as ${NEXUS_MODE_NAMES[mode]}: ${name}.`, {
    rule,
  });
}

function optionOf(effect: NexusEffectId, { fields = [] }: Play): Option {
  const { name, text } = NEXUS_EFFECTS[effect];
  return { id: `nexus:${effect}`, label: `Nexus card: ${name}`, hint: text, fields };
}

function* carryOut(t: Table, holder: FactionId, effect: NexusEffectId, play: Play, answer: Answer): Flow {
  const refusal = play.refusal?.(answer);
  if (refusal)
    return t.tell([holder], `${refusal}, so you kept your Nexus card.`, { rule: NEXUS_EFFECTS[effect].rule });
  playNexusCard(t, holder, effect);
  yield* flowOf(play.run(answer));
}

/** Waits for whoever might play the effect. The title must say only what is public. */
export function* offerEffect(t: Table, effect: NexusEffectId, title: string, playFor: PlayFor): Flow {
  if (!t.factions.some((faction) => mightHold(t, faction, effect))) return;
  const moment = { at: 'nexus-card', solid: true, effect, playFor } as const;
  const [response] = yield* openWindow(t, moment, title, NEXUS_EFFECTS[effect].rule);
  if (response) yield* response.run();
}

/** The same for an effect that only one faction could play now. */
export function offerTo(t: Table, faction: FactionId, effect: NexusEffectId, title: string, play: Play): Flow {
  return offerEffect(t, effect, title, (holder) => holder === faction && play);
}

/** An effect that its holder may play unasked, whenever nothing is half resolved (NEXUS-16). */
export function freeEffect(
  effect: NexusEffectId,
  playFor: (t: Table, holder: FactionId) => ReturnType<PlayFor>,
): Plugin {
  const { name, text, rule } = NEXUS_EFFECTS[effect];
  return {
    modify: {
      actions(t, { faction }, actions) {
        const play = holds(t, faction, effect) && playFor(t, faction);
        if (!play || play.unable) return actions;
        const fields = [actionField([optionOf(effect, play)])];
        const spec: Spec<'nexus-card'> = {
          kind: 'nexus-card',
          title: `Play your Nexus card: ${name}`,
          help: text,
          rule,
          fields,
        };
        return [...actions, freeAction(spec, (answer) => carryOut(t, faction, effect, play, answer))];
      },
    },
  };
}

/** An effect that is played in the holder's Revival, which then must not end by itself. */
export function revivalEffect(
  effect: NexusEffectId,
  playFor: (t: Table, holder: FactionId) => ReturnType<PlayFor>,
): Plugin[] {
  const isDeciding = (t: Table, faction: FactionId): boolean =>
    t.state.phase === 'revival' && (!t.options['ordered-charity-and-revival'] || deciding(t).includes(faction));
  const lingering: Plugin = {
    modify: {
      revivalTerms(t, { faction }, terms) {
        const hasDead = (): boolean => size(t.of(faction).tanks) > 0 || revivables(t, faction).length > 0;
        return mightHold(t, faction, effect) && hasDead() ? { ...terms, lingers: true } : terms;
      },
    },
  };
  const open = freeEffect(
    effect,
    (t, holder) => isDeciding(t, holder) && !revivalTerms(t, holder).barred && playFor(t, holder),
  );
  return [open, lingering];
}

/** A Karama against something else in a shipment makes it be chosen again, and leaves the effect standing (NEXUS-18). */
export function mayShipBy(t: Table, faction: FactionId, effect: NexusEffectId): boolean {
  const go = t.state.shipping?.go;
  return holds(t, faction, effect) || (go?.faction === faction && go.shipsBy === effect);
}

/** A kind of shipment that plays the card as it is declared, so that a stopped one does not give it back (NEXUS-96). */
export function wayByCard(t: Table, holder: FactionId, effect: NexusEffectId, way: Way): Way {
  return {
    ...way,
    id: `nexus-${way.id}`,
    label: `${way.label}, by Nexus card`,
    hint: NEXUS_EFFECTS[effect].text,
    spendsCard: true,
    onDeclared(go) {
      if (!go.shipsBy) playNexusCard(t, holder, effect);
      go.shipsBy = effect;
    },
  };
}

/** Takes an advantage away as a Karama would, but for a span that no option changes. */
export function withdraw(t: Table, advantage: AdvantageId, span: Span): void {
  t.state.cancelled.push({ advantage, span });
}

/** A Betrayal that cancels an advantage as it is used, once no Karama has (NEXUS-86). */
export function betrayalOf(effect: NexusEffectId, advantage: AdvantageId, span: Span): Plugin {
  return {
    on: {
      *advantageStanding(t, { uses, title }) {
        if (uses.some((use) => use.advantage === advantage))
          yield* offerEffect(t, effect, title, () => ({ run: () => withdraw(t, advantage, span) }));
      },
    },
  };
}

/** A Cunning as an advantage of its faction, which a Karama can cancel as it is declared (NEXUS-19). */
export function cunningAdvantage(effect: NexusEffectId): OwnedAdvantage {
  const { card, text, rule, advanced } = NEXUS_EFFECTS[effect];
  return { id: effect, owner: card, name: 'Cunning', text, rule, advanced, lostFor: 'use' };
}

export function cunningStands(t: Table, by: FactionId, effect: NexusEffectId, deed: string): Flow<boolean> {
  return announce(t, { advantage: effect, by }, `${say.faction(by)} will ${deed}`);
}

export const windows: Plugin = {
  modify: {
    windowTopics: (_t, _query, topics) => ({ ...topics, 'nexus-card': 'Playing your Nexus card' }),
    reactions(t, { faction, moment }, reactions) {
      if (moment.at !== 'nexus-card' || !mightHold(t, faction, moment.effect)) return reactions;
      const { effect, playFor } = moment;
      const play = playFor(faction);
      if (!play) return reactions;
      const able = holds(t, faction, effect) && !play.unable;
      const run = (_card: CardId, answer: Answer): Flow => carryOut(t, faction, effect, play, answer);
      return [
        ...reactions,
        { ...optionOf(effect, play), cards: [], cardless: able, possible: able || t.discreet, run },
      ];
    },
  },
};
