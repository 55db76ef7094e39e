import { existsSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';

type OptionSpecs = NonNullable<ParseArgsConfig['options']>;

const HELP_OPTION = { help: { type: 'boolean', short: 'h' } } as const;

/** Parses a command's arguments. An unknown one that starts with a dash and names a file is taken as that file. */
export function readArguments<const Own extends OptionSpecs>(args: readonly string[], own: Own) {
  const options = { ...own, ...HELP_OPTION };
  const isOption = (arg: string): boolean => arg === '-h' || Object.hasOwn(options, arg.replace(/^--|=.*/gs, ''));
  const named = args.map((arg) => (/^-./s.test(arg) && !isOption(arg) && existsSync(arg) ? `./${arg}` : arg));
  try {
    return parseArgs({ args: named, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new Error(`${cause[0].toLowerCase()}${cause.slice(1)}. Add --help to see the options.`);
  }
}
