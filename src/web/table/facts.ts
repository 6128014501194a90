import type { Room } from '../../protocol';
import {
  type BattleReport,
  type FactionId,
  type FactionView,
  type Forces,
  leader,
  type LeaderId,
  type LeaderView,
  onlyValue,
  type Pieces,
  type Prompt,
  say,
  type View,
} from '../../rules/reference';

export function forceCount({ normal, elite }: Forces): number {
  return normal + elite;
}

export function factionOf(view: View, id: FactionId | null): FactionView | undefined {
  return view.factions.find((each) => each.id === id);
}

/** The order of the circles stands in until there is a storm. */
export function inStormOrder(view: View): FactionView[] {
  return view.factions.toSorted((a, b) => view.order.indexOf(a.id) - view.order.indexOf(b.id));
}

export function targetOf(view: View, faction: FactionView): number {
  return faction.ally ? view.targets.allied : view.targets.alone;
}

/** Allies reach their target together. */
export function sideStrongholds(view: View, faction: FactionView): string[] {
  const side = [faction, factionOf(view, faction.ally)].filter((each) => each !== undefined);
  return [...new Set(side.flatMap((each) => [...each.strongholds, ...each.extraStrongholds]))];
}

/** All that counts as a stronghold for the faction itself, as phrases. */
export function strongholdNames({ strongholds, extraStrongholds }: FactionView): string[] {
  return [...strongholds.map(say.area), ...extraStrongholds];
}

/** A faction's own leaders wherever they are, and its captives and gholas. */
export function leadersFor(view: View, faction: FactionId): LeaderView[] {
  return view.leaders.filter(
    (each) => each.holder === faction || each.gholaOf === faction || leader(each.id).faction === faction,
  );
}

export function faceDancersOf({ pieces }: View, faction: FactionId): NonNullable<Pieces['faceDancers']> {
  return faction === 'tleilaxu' ? (pieces.faceDancers ?? []) : [];
}

/** The traitors that the viewer knows it to hold. A faction's Face Dancers are Traitor cards too, but no traitors. */
export function traitorsOf(view: View, { id, secrets, calledTraitors }: FactionView): LeaderId[] {
  return faceDancersOf(view, id).length > 0 ? [] : (secrets?.traitors ?? calledTraitors);
}

/** Those that are still to be revealed, as far as the viewer knows them. */
export function hiddenDancersOf(view: View, faction: FactionId): LeaderId[] {
  return faceDancersOf(view, faction).flatMap((each) => (each.revealed ? [] : (each.leader ?? [])));
}

export function techTokensOf({ pieces }: View, faction: FactionId): NonNullable<Pieces['techTokens']> {
  return pieces.techTokens?.filter((each) => each.owner === faction) ?? [];
}

function memberOf(room: Room, faction: FactionId | null): Room['members'][number] | undefined {
  return room.members.find((member) => member.seats.some((seat) => faction && seat.faction === faction));
}

export function playerName(room: Room, faction: FactionId): string {
  const member = memberOf(room, faction);
  if (!member) return '';
  if (member.standIn) return `bot for ${member.name}`;
  return member.bot ? `${member.bot} bot` : member.name;
}

/** Both factions of a person who plays two. */
export function myFactions(view: View, room: Room): FactionId[] {
  if (!view.seat) return [];
  return memberOf(room, view.seat)?.seats.flatMap((seat) => seat.faction ?? []) ?? [view.seat];
}

export function isActive(view: View, faction: FactionId): boolean {
  return view.shipping?.go === faction || view.waiting.some((each) => each.faction === faction);
}

/** A timed window opens for everyone, and most of them ask nothing of me. */
function passesBy({ clock, reacting, fields }: Prompt): boolean {
  if (!clock || !reacting || reacting.stance === 'stop') return false;
  return reacting.stance === 'mute' || fields.every((field) => onlyValue(field) !== undefined);
}

/** What the table needs from me: my prompt, or a free action that someone waits on. */
export function myCall(view: View): Prompt | null {
  if (view.prompt && !passesBy(view.prompt)) return view.prompt;
  return view.actions.find((each) => each.awaited) ?? null;
}

/** Whom the table waits for, as a sentence with mentions. */
export function waitingText({ result, waiting, window, seat }: View): string {
  if (result) return `Victory for ${say.factions(result.winners)}`;
  const parts = [...new Set(waiting.map((each) => each.doing))].map((doing) => {
    const who = waiting.filter((each) => each.doing === doing).map((each) => each.faction);
    const mine = who.length === 1 && who[0] === seat;
    const others = who.filter((each) => each !== seat).map(say.faction);
    const names = others.length < who.length ? ['you', ...others] : others;
    return `${say.list(names)} ${mine ? doing.replace(/\btheir\b/g, 'your') : doing}`;
  });
  if (parts.length > 0) return `Waiting for ${parts.join('; ')}`;
  return window ? `A chance to react: ${window.title}` : 'Waiting for the table';
}

export function battleHeadline(report: BattleReport): string {
  const { winner } = report.outcome;
  const where = say.inArea(report.area);
  return winner ? `${say.faction(report[winner].faction)} won ${where}` : `Nobody won ${where}`;
}
