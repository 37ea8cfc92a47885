// Results go to standard output, and messages to standard error.
import { getSystemErrorMap } from 'node:util';
import type { Diagnostic } from '../index.ts';

export const FINE = 0;
export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A file's name or text must not be able to move the cursor or forge a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

/** Gives the status for success, since printing a result is how most commands end. */
export function print(text: string): number {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
  return FINE;
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** The system's own words for a failed call, without its code and path. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message = String(error) } = error as Partial<NodeJS.ErrnoException>;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** As compilers write it, so that editors can jump to the place. */
export function formatDiagnostic({ file, line, column, severity, message }: Diagnostic): string {
  const place = line === undefined ? file : `${file}:${line}:${column ?? 1}`;
  return printable(`${place}: ${severity}: ${message}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
