import { MOST_RECORD_BYTES, readRecords } from '../engine/record/read';
import { judgeRecord } from '../rules/football/judge/judge';
import { readArguments } from './arguments';
import { readInput } from './input-file';
import { playSummary } from './play-summary';

const HELP = `Usage: linejudge judge RECORD.json [--json]

Rules afresh on a play record's frames, under the rulebook and house rules that the record names.
It takes what "linejudge review --json" prints, for one play or several. "-" reads standard input.

  --json   print the same record with the new ruling, for scripts`;

export async function run(args: string[]): Promise<string> {
  const { values, positionals } = readArguments(args, { json: { type: 'boolean' } });
  if (values.help) return HELP;
  if (positionals.length !== 1) throw new Error('name one play record, as in "linejudge judge play.json".');
  const [path] = positionals;
  const file = readRecords(await readInput(path, MOST_RECORD_BYTES), path === '-' ? 'the record' : `"${path}"`);
  if ('frames' in file) {
    const record = judgeRecord(file);
    return values.json ? JSON.stringify(record) : playSummary(record);
  }
  const plays = file.plays.map(judgeRecord);
  const summaries = plays.map((record, index) => `Play ${index + 1}: ${playSummary(record)}`);
  return values.json ? JSON.stringify({ ...file, plays }) : summaries.join('\n');
}
