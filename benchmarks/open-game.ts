// Run in a process of its own, so that its peak memory is the game's: opens a game file, and prints what that took.
import { readFileSync } from 'node:fs';
import { readSavedFile } from '../src/engine/formats/saved-file';
import { viewOf } from '../src/engine/game/view';
import { loadRulebook } from '../src/rules/rulebooks';
import { processorMs } from './processor-time';

const [file, rulebook] = process.argv.slice(2);
const peakMb = (): number => process.resourceUsage().maxRSS / 1024;

await loadRulebook(rulebook);
const idleMb = peakMb();
const startedMs = processorMs();
const { revision } = viewOf((await readSavedFile(readFileSync(file), file)).games[0]);
console.log(JSON.stringify({ entries: revision, ms: processorMs() - startedMs, addedMb: peakMb() - idleMb }));
