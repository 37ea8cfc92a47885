import { BAND_BITS, FOLD } from '../layout.ts';
import { createTexture } from './data-texture.ts';

export const HITS_PER_ROUND = 3;

export function bandsIn(height: number): number {
  return ((height - 1) >> BAND_BITS) + 1;
}

/** What the stages before the last draw into, for frames up to a size and lists of a length. */
export class Targets {
  readonly width: number;
  readonly height: number;
  /** Hits a column. */
  readonly depth: number;
  /** Layer n holds every column's nth hit. */
  readonly hits: WebGLTexture;
  /** Rounds write to these in turn, each reading the other. */
  readonly pausedWalks: WebGLTexture[];
  readonly rounds: WebGLFramebuffer[] = [];
  /** The four texels of a stripe, each with a row for every place in the list. */
  readonly stripes: WebGLTexture[];
  readonly stripeTarget: WebGLFramebuffer;
  /** Layer n holds every band's nth quad of pixels. */
  readonly bands: WebGLTexture;
  readonly bandTarget: WebGLFramebuffer;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, width: number, height: number, depth: number) {
    this.#gl = gl;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.hits = createTexture(gl, gl.RGBA32I, Math.ceil(width / FOLD), FOLD, depth);
    this.pausedWalks = [0, 1].map(() => createTexture(gl, gl.RGBA32I, Math.ceil(width / FOLD), FOLD));
    this.stripes = [0, 1, 2, 3].map(() => createTexture(gl, gl.RGBA32I, width, depth));
    this.stripeTarget = createTarget(gl, this.stripes);
    this.bands = createTexture(gl, gl.RGBA32I, Math.ceil(width / FOLD), bandsIn(height) * FOLD, 4);
    this.bandTarget = createTarget(gl, [0, 1, 2, 3], this.bands);
    for (let first = 0; first < depth; first += HITS_PER_ROUND) {
      const outputs = depth === 1 ? [0] : [first, first + 1, first + 2, this.pausedWalks[this.rounds.length & 1]];
      this.rounds.push(createTarget(gl, outputs, this.hits));
    }
  }

  /** Every column's hits, `depth` of them each. For tests and the lab: it stalls the GPU. */
  readHits(columns: number): Int32Array {
    const gl = this.#gl;
    const across = Math.ceil(columns / FOLD);
    const layer = new Int32Array(across * FOLD * 4);
    const hits = new Int32Array(columns * this.depth * 4);
    for (let index = 0; index < this.depth; index++) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.rounds[Math.floor(index / HITS_PER_ROUND)]);
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + (index % HITS_PER_ROUND));
      gl.readPixels(0, 0, across, FOLD, gl.RGBA_INTEGER, gl.INT, layer);
      for (let x = 0; x < columns; x++) {
        const at = ((x % FOLD) * across + Math.floor(x / FOLD)) * 4;
        hits.set(layer.subarray(at, at + 4), (x * this.depth + index) * 4);
      }
    }
    return hits;
  }

  dispose(): void {
    for (const target of [this.stripeTarget, this.bandTarget, ...this.rounds]) this.#gl.deleteFramebuffer(target);
    for (const texture of [this.hits, this.bands, ...this.pausedWalks, ...this.stripes])
      this.#gl.deleteTexture(texture);
  }
}

/** A framebuffer with, for each output of a shader: a texture, or a layer of `array`. */
export function createTarget(
  gl: WebGL2RenderingContext,
  outputs: (WebGLTexture | number)[],
  array: WebGLTexture | null = null,
): WebGLFramebuffer {
  const target = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  const buffers = outputs.map((output, index) => {
    const attachment = gl.COLOR_ATTACHMENT0 + index;
    if (typeof output === 'number') gl.framebufferTextureLayer(gl.FRAMEBUFFER, attachment, array, 0, output);
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, output, 0);
    return attachment;
  });
  gl.drawBuffers(buffers);
  return target;
}
