// The moments of a battle, in the order in which they come.
import type { Question } from '../../engine';
import type { Effects, Item, Plan } from '../battle/types';
import type { AreaId } from '../board/location';
import type { CardId } from '../cards/catalog';
import type { FactionId, LeaderId } from '../ids';
import type { Detachment } from './forces';
import type { Battle, BattleReport } from './state';

/** BATTLE-34, steps 1 to 4. */
interface Preparations {
  /** A side of two factions names its lead. */
  battleChosen: Battle;
  /** What the ground gives a side is declared. */
  battleGround: Battle;
  /** Questions about the opposing hand, and the posture of leaders. */
  battlePosture: Battle;
  /** Cards that are played before leaders are chosen. */
  battleCards: Battle;
  /** Prescience has been answered, and a second question may follow. */
  battleSecondSight: Battle;
}

/** RCARD-48. A listener may amend a side's plan. */
interface Reveal {
  /** Hidden forces are shown. */
  plansRevealed: Battle;
  /** Cards that cost forces are paid for. */
  payingForPlans: Battle;
  /** Before the choices about weapons. */
  copyingDefenses: Battle;
  /** After the choices about weapons. */
  bolsteringPlans: Battle;
  addingDefenses: Battle;
  /** A defense that came late can be copied. Traitors are called next. */
  defensesAdded: Battle;
  /** Each call is about to take effect. */
  traitorsCalled: Battle;
  /** Traitors have been called or declined. */
  withdrawing: Battle;
  /** The last chance to change who wins. */
  battleDeciding: Battle;
  /** A dial that could stand for different numbers of forces may have to be fixed. */
  countingForces: Battle;
}

/** BATTLE-35, by its steps. `takingLosses` ends step 4, and steps 8, 9, 11 and 12 have their events among the rest. */
interface Aftermath {
  /** 2: leaders and spice are settled, and the loser's army still stands. */
  battleDecided: BattleReport;
  /** 3: the loser's army is dead, and its cards are not yet discarded. */
  loserDestroyed: BattleReport;
  /** 3: a listener that may let this loser keep a card says that its discards wait for `loserKeeping`. */
  loserDiscarding: { readonly report: BattleReport; readonly faction: FactionId; waits: boolean };
  /** 4: the winner has chosen its losses, one entry for each stack of its `army`. A listener may lower their counts. */
  savingLosses: {
    readonly report: BattleReport;
    readonly faction: FactionId;
    readonly army: readonly Detachment[];
    readonly fallen: (Detachment & { readonly faction: FactionId })[];
  };
  /** 5: a listener moves cards from the winner's `choice` to `kept` or `discarded`. */
  winnerKeeping: {
    readonly report: BattleReport;
    readonly faction: FactionId;
    readonly choice: CardId[];
    readonly kept: CardId[];
    readonly discarded: CardId[];
  };
  /** 6: for a loser whose discards waited. A listener moves cards from `keepable` to `kept`. */
  loserKeeping: {
    readonly report: BattleReport;
    readonly faction: FactionId;
    readonly keepable: CardId[];
    readonly kept: CardId[];
  };
  /** 6: all played cards are settled, and the loser may strike back. */
  battleRevenge: BattleReport;
  /** 7: income from the support that was paid. */
  battleIncome: BattleReport;
  /** 10: after any capture. */
  battleAudit: BattleReport;
  /** 11: the winner may be reinforced, before the field can change hands. */
  battleReinforcing: BattleReport;
}

/** What one leader may do in a plan, beyond the usual. */
export interface Liberties {
  /** The cards that it may carry in the weapon slot, with no effect of their own. */
  carries: readonly CardId[];
  mostStake: number;
}

declare module './hooks' {
  interface Events extends Preparations, Reveal, Aftermath {}

  interface Questions {
    /** The cards that it cannot put in its plan for their own effect in this battle. */
    unplayableCards: Question<{ faction: FactionId; area: AreaId }, CardId[]>;
    /** The leaders that it may play only if it has nobody else to lead. */
    leadersHeldBack: Question<{ faction: FactionId }, LeaderId[]>;
    liberties: Question<{ leader: LeaderId }, Liberties>;
    /** The most of its support that the bank pays in this battle. */
    subsidy: Question<{ faction: FactionId; area: AreaId }, Item | null>;
    /** Why a plan cannot be sealed, though each of its parts is legal. */
    planFault: Question<{ faction: FactionId; area: AreaId; plan: Plan }, string | undefined>;
    /** What powers add to one side of a battle. It is also asked for forecasts, and outside any game. */
    battleEffects: Question<
      { faction: FactionId; opponent: FactionId; area: AreaId; plan: Plan; opposing: Plan },
      Effects
    >;
  }
}
