import type { View, World } from '../../../index.ts';
import { GpuProbe, type WallHit } from '../../../render/inspect.ts';
import { messageOf } from '../../text.ts';

/** Reads hits back from the GPU, on a context that is made when it is first wanted. */
export class Probe {
  /** Why there are no hits. */
  fault = '';
  #gpu: GpuProbe | undefined;
  /** Where it failed. It is not tried again in every frame, but in the next world. */
  #failedIn: World | undefined;

  hits(world: World, view: View): WallHit[] | undefined {
    if (world === this.#failedIn) return undefined;
    try {
      this.#gpu ??= new GpuProbe();
      return this.#gpu.hits(world, view);
    } catch (error) {
      this.fault = messageOf(error);
      this.#failedIn = world;
      this.dispose();
    }
  }

  dispose(): void {
    this.#gpu?.dispose();
    this.#gpu = undefined;
  }
}
