/** A fault in a level file. An error stops the level from loading; a warning does not. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Names the kind of fault, such as `missing-image`. Unlike the message, it never changes. */
  code: string;
  message: string;
  /** The file that it is in, where that is known. */
  file?: string;
  /** Counts from 1. */
  line?: number;
  /** Counts from 1. */
  column?: number;
  cell?: { x: number; y: number };
  /** A path into a JSON file, such as `sprites[2].texture`. */
  field?: string;
}

/** Gives the bytes of a file that a level names, or undefined if there is none. Readers do no fetching themselves. */
export type LoadFile = (path: string) => Promise<Uint8Array | undefined>;

/** A level could not be read. The message is that of the first error. */
export class LevelError extends Error {
  override name = 'LevelError';
  diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics.find(({ severity }) => severity === 'error')?.message);
    this.diagnostics = diagnostics;
  }
}
