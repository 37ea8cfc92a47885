import { readFile } from 'node:fs/promises';
import { type Cue, Quest } from '../../src/app/showcase/quest.ts';
import { parseLevel } from '../../src/formats/level/index.ts';
import { type Input, type Level, World } from '../../src/world/index.ts';

export const FOLDER = new URL('../../src/app/showcase/', import.meta.url);

/** An input and how many ticks it is held. Its `yaw` acts in the first. */
export type Recording = [ticks: number, input: Input][];

export async function readShowcase() {
  const loadFile = (path: string) => readFile(new URL(path, FOLDER));
  return parseLevel(await loadFile('level.json'), { loadFile });
}

export function startQuest(level: Level) {
  const world = new World(level);
  const cues: Cue[] = [];
  return { world, cues, quest: new Quest(world, (cue) => cues.push(cue)) };
}

export function replay(world: World, recording: Recording): void {
  for (const [ticks, input] of recording) {
    for (let tick = 0; tick < ticks; tick++) world.tick(tick ? { ...input, yaw: 0 } : input);
  }
}
