import type { Diagnostic } from '../diagnostic.ts';

/** Keys and indices, from the top of the file down to a value. */
export type Path = (string | number)[];

/** A diagnostic before explain.ts has given it a field name, a line and a suggestion. */
export interface Fault extends Pick<Diagnostic, 'severity' | 'code' | 'cell'> {
  path: Path;
  /** Follows the field's name in a sentence. */
  problem: string;
  /** A word that is not known, and those that are. */
  unknown?: [word: string, known: string[]];
}

/** Of each severity. Past this, more would only bury the first. */
const MAX_FAULTS = 100;

export class Faults {
  readonly list: Fault[] = [];
  errors = 0;

  get full(): boolean {
    return this.errors >= MAX_FAULTS;
  }

  error(code: string, path: Path, problem: string, more?: Partial<Fault>): void {
    if (this.errors++ < MAX_FAULTS) this.list.push({ severity: 'error', code, path, problem, ...more });
  }

  warn(code: string, path: Path, problem: string): void {
    if (this.list.length < MAX_FAULTS) this.list.push({ severity: 'warning', code, path, problem });
  }
}

/** A value as a message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}
