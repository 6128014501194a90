import { FACTION_NAMES, type FactionId, say, TERROR, type TerrorId, type View } from '../../rules/reference';

function terrorName(token: TerrorId | null): string {
  return token ? say.rule(TERROR[token].rule, TERROR[token].name) : 'a token';
}

/** The face-down pieces that a faction still had, each as a label and a sentence. */
export function hiddenPieces({ pieces, stacks }: View, faction: FactionId): [label: string, text: string][] {
  const nexus = pieces.nexusCards?.hands[faction];
  const noField = stacks.find((each) => each.noField && each.faction === faction);
  const terror = faction === 'moritani' ? (pieces.terror?.placed ?? []) : [];
  const cache = faction === 'richese' ? (pieces.cache?.cards ?? []) : [];
  const rows: [string, string | null | undefined][] = [
    ['Nexus card', nexus && FACTION_NAMES[nexus]],
    ['No-Field', noField && `${pieces.noField?.value} ${say.inPlace(noField.place)}`],
    ['Terror', say.list(terror.map(({ token, area }) => `${terrorName(token)} ${say.inArea(area)}`))],
    ['Cache', cache.map(say.card).join(', ')],
  ];
  return rows.flatMap(([label, text]) => (text ? [[label, text]] : []));
}
