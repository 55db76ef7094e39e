import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { causeOf } from './system/cause';

async function write(text: string): Promise<void> {
  const { stdout } = process;
  const { fd } = stdout;
  // Node's stream for a file stops at a short write without a word, as when the disk fills halfway.
  if (!(stdout instanceof Socket)) return writeFileSync(fd, text);
  await new Promise<void>((resolve, reject) => stdout.on('error', reject).write(text, (error) => error || resolve()));
}

/** Prints a command's result whole, or throws one line that names the cause. `console.log` hides such faults. */
export async function print(text: string): Promise<void> {
  await write(`${text}\n`).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had all it wanted.
    if (error.code !== 'EPIPE') throw new Error(`cannot write the output: ${causeOf(error)}.`);
  });
}
