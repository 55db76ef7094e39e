import { print } from './output';

/** `run` resolves with what to print. */
type Command = { readonly summary: string; readonly load: () => Promise<{ run(args: string[]): Promise<string> }> };

// Loaded on demand, so that a command pays only for the libraries it uses.
const COMMANDS: Record<string, Command> = {
  review: { summary: 'referee a video of a play, or of several', load: () => import('./review-command') },
  calibrate: { summary: 'find the field in a picture', load: () => import('./calibrate-command') },
  judge: { summary: 'rule afresh on a play record', load: () => import('./judge-command') },
  survey: {
    summary: 'say which cell each miniature on a battle mat stands in',
    load: () => import('./survey-command'),
  },
  serve: { summary: 'serve the app, and relay games to overlays', load: () => import('./server/serve-command') },
};

const HELP = `Line Judge, a camera referee for electric football.

Usage: linejudge COMMAND [options]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`)
  .join('\n')}

"linejudge COMMAND --help" describes a command.`;

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) return print(HELP);
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`there is no command "${name}". Try "linejudge --help".`);
  const command = await COMMANDS[name].load();
  await print(await command.run(args));
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`linejudge: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
});
