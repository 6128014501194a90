import { Patience } from '../../bots';
import { isSame } from '../../engine';
import type { FactionId, View } from '../../rules';
import { ApiError } from '../errors';
import type { BotSeat, Room } from '../room';
import type { Rooms } from '../rooms';
import type { World } from '../world';
import type { Decision, Thinker } from './thinker';

/** What a bot will do as long as it has this view. Without a decision it does nothing. */
interface Plan {
  view: View;
  decision: Decision | null;
  paced?: boolean;
}

interface Memory {
  plans: Map<FactionId, Plan>;
  /** Covers the inputs that bots have made in a row, up to the step `at`. A person's input renews it. */
  patience: Patience;
  at: number;
  /** The last input that was tried failed, fallback and all. */
  cornered: boolean;
}

function fallbackOf(view: View): Decision | null {
  const next = view.promises?.next;
  if (next) return { prompt: next.prompt, answer: next.answer };
  const prompt = view.prompt ?? view.actions.find((action) => action.awaited);
  return prompt ? { prompt: prompt.id, answer: prompt.fallback } : null;
}

/** Windows come first, then free actions, whose moment the next answer to a prompt might end. */
function urgency({ view }: BotSeat): number {
  if (!view.prompt) return 1;
  return view.prompt.reacting ? 0 : 2;
}

/** Plays the bots' seats. A bot thinks while the pace runs, so that the pause does not show how hard it thought. */
export class BotDriver {
  private readonly memories = new WeakMap<Room, Memory>();
  private stopped = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly thinker: Thinker,
    private readonly world: World,
    /** Whether it falls to this server to play the room's bots. */
    private readonly keeps: (room: Room) => boolean,
  ) {}

  /** Makes at most one input, whose commit brings the driver back. Gives the time when a waiting bot is due. */
  async step(code: string): Promise<number | null> {
    const { bots, memory } = await this.rooms.read(code, (room) => ({
      bots: this.keeps(room) ? room.restlessBots() : [],
      memory: this.memoryOf(room),
    }));
    let due: number | null = null;
    for (const bot of bots.sort((a, b) => urgency(a) - urgency(b))) {
      const plan = await this.plan(code, bot, memory);
      if (this.stopped) return null;
      if (!plan.decision) continue;
      due = await this.rooms.change(code, (room) => this.act(room, bot, plan));
      if (due === null) break;
    }
    return due;
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.thinker.close();
  }

  private memoryOf(room: Room): Memory {
    const memory = this.memories.get(room) ?? { plans: new Map(), patience: new Patience(), at: 0, cornered: false };
    if (memory.at !== room.record.steps) memory.patience = new Patience();
    this.memories.set(room, memory);
    return memory;
  }

  private async plan(code: string, { faction, level, view }: BotSeat, memory: Memory): Promise<Plan> {
    const known = memory.plans.get(faction);
    if (known && isSame(known.view, view)) return known;
    const plan: Plan = { view, decision: fallbackOf(view) };
    try {
      // The same thought would fail the same way, while another legal answer may get the game moving.
      const question = { level: memory.cornered ? 'random' : level, view, seed: this.world.seed() };
      const endTimer = this.world.metrics.thoughts.startTimer({ level: question.level });
      const { prompt, answer } = await this.thinker.think(question).finally(endTimer);
      plan.decision = { prompt, answer };
    } catch (err) {
      if (!this.stopped) this.world.log.error({ err, room: code, faction }, 'A bot failed to decide.');
    }
    memory.plans.set(faction, plan);
    return plan;
  }

  /** Gives the time to come back at, or null if the room has moved on. */
  private act(room: Room, { faction, view }: BotSeat, plan: Plan): number | null {
    const { decision } = plan;
    // While it thought, the table may have been paused or the seat reclaimed.
    const isOpen = room.restlessBots().some((bot) => bot.faction === faction && isSame(bot.view, view));
    if (!decision || !isOpen) return null;
    const now = this.world.time.now();
    const due = room.record.movedAt + room.record.settings.paceMs;
    if (now < due && !view.prompt?.reacting) {
      plan.paced ??= decision.prompt === view.prompt?.id || room.wouldBeVisible({ seat: faction, ...decision });
      if (plan.paced) return due;
    }

    const memory = this.memoryOf(room);
    memory.plans.delete(faction);
    const fallback = fallbackOf(view);
    const wish = memory.patience.allows(view, decision) ? decision : null;
    const played = [wish, fallback].find((each) => each && this.tryToPlay(room, faction, each, now));
    memory.cornered = !played && fallback !== null;
    if (memory.cornered) throw new ApiError('fault', `The bot that plays ${faction} has no answer that works.`);
    if (!played) {
      memory.plans.set(faction, { view, decision: null });
      return now;
    }
    memory.at = room.record.steps;
    return null;
  }

  private tryToPlay(room: Room, seat: FactionId, decision: Decision, now: number): boolean {
    try {
      room.play({ seat, ...decision }, 'bot', now);
      return true;
    } catch (err) {
      if (!(err instanceof ApiError)) throw err;
      // A bot under a promise tries what it would like first.
      if (!room.requireRunning().isBound(seat))
        this.world.log.error({ err, room: room.code, faction: seat }, "A bot's answer was refused.");
      return false;
    }
  }
}
