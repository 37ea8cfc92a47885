#!/usr/bin/env node
import { version } from '../../package.json';
import { parseArguments } from './arguments.ts';
import { COMMANDS, commandHelp, generalHelp } from './commands.ts';
import { BAD_INPUT, BAD_USAGE, Failure, print, reasonOf, tell } from './terminal.ts';

/** Gives the exit status. */
async function run([name, ...rest]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') return print(version);
  if (name === 'help' && rest.length > 0) return run([rest[0], '--help']);
  if (name === '--help' || name === '-h' || name === 'help') return print(generalHelp());
  if (name === undefined) {
    process.stderr.write(`${generalHelp()}\n`);
    return BAD_USAGE;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    throw new Failure(BAD_USAGE, `"${name}" is not a command. Use one of: ${[...COMMANDS.keys()].join(', ')}.`);
  }
  const parsed = parseArguments(name, command, rest);
  if (parsed === 'help') return print(commandHelp(name, command));
  return (await command.load()).run(parsed.files, parsed.options);
}

// A reader such as `head` may close the pipe early, which is no fault. The command still ends with its own status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  tell(`twincast: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(BAD_INPUT);
});
process.stderr.on('error', () => {});

const args = process.argv.slice(2);
try {
  process.exitCode = await run(args);
} catch (error) {
  process.exitCode = error instanceof Failure ? error.status : BAD_INPUT;
  tell(`twincast: ${reasonOf(error)}`);
  if (process.exitCode === BAD_USAGE) tell(`See: twincast ${COMMANDS.has(args[0]) ? `${args[0]} ` : ''}--help`);
}
