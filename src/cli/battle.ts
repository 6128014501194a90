import { once } from 'node:events';
import type { Command } from 'commander';
import { calculateBattle, describedBattle, IllegalBattle } from '../rules';
import { entriesOf, type Entry } from './battle/entries';
import { LIMIT_MIB, readText } from './battle/read';
import { jsonReport, textReport } from './battle/report';
import { UsageError } from './usage';

/** What to print for one battle of the file. */
export function reportOn(entry: Entry, json: boolean): { text: string; legal: boolean } {
  try {
    if ('fault' in entry) throw new IllegalBattle([], entry.fault);
    const battle = describedBattle(entry.value);
    const outcome = calculateBattle(battle);
    return { text: json ? JSON.stringify(jsonReport(outcome)) : `${textReport(battle, outcome)}\n`, legal: true };
  } catch (error) {
    if (!(error instanceof IllegalBattle)) throw error;
    const [line, field] = [entry.lineOf(error.path), error.path.join('.')];
    const message = `Line ${line}${field && `, ${field}`}: ${error.message}`;
    return { text: json ? JSON.stringify({ error: message }) : `${message}\n`, legal: false };
  }
}

async function battle(file: string, { json = false }: { json?: boolean }): Promise<void> {
  const entries = entriesOf(await readText(file));
  if (entries.length === 0) throw new UsageError(`${file === '-' ? 'Standard input' : file} holds no battle.`);
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', () => process.exit());
  for (const entry of entries) {
    const { text, legal } = reportOn(entry, json);
    if (!legal) process.exitCode = 1;
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
  }
}

export function registerBattle(program: Command): void {
  program
    .command('battle')
    .description('Resolve one battle (JSON) or many (JSON Lines).')
    .argument('<file>', `the battles, up to ${LIMIT_MIB} MiB; - is standard input`)
    .option('--json', 'print one line of JSON for each battle')
    .action(battle);
}
