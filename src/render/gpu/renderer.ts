// The GPU renderer: runs the stages of docs/renderers.md.
import type { Bitmap } from '../../world/level.ts';
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { Bins } from './bins.ts';
import { createTexture, DataTexture, rowsOf } from './data-texture.ts';
import { loadNumbers, numbers } from './numbers.ts';
import { type Inputs, Pass } from './pass.ts';
import type { Stage } from './sources.ts';
import { bandsIn, createTarget, HITS_PER_ROUND, Targets } from './targets.ts';

/** The texture format of each of the Frame's tables. */
const FORMATS = {
  cells: 'R16UI',
  clearance: 'R8UI',
  slots: 'RGBA32I',
  texels: 'RGBA8UI',
  rows: 'RGBA32I',
  quads: 'RGBA32I',
  skyColumns: 'R32I',
  lightMap: 'RGB10_A2UI',
  sprites: 'RGBA32I',
} as const;
const TABLES = Object.keys(FORMATS) as (keyof typeof FORMATS)[];
/** The features that each stage's program depends on. */
const DEPENDS: Record<Stage, number> = {
  cast: L.HAS_LISTS | L.HAS_SLABS | L.HAS_LAYERS | L.HAS_CLEARANCE,
  stripe: L.NOT_BARE | L.HAS_LISTS | L.HAS_SLABS | L.HAS_LAYERS | L.HAS_LIGHT,
  shade: ~(L.HAS_SLABS | L.HAS_CLEARANCE | L.HAS_PALETTE),
  copy: L.HAS_PALETTE,
  bare: L.HAS_PALETTE,
  exact: 0,
};
/** 8192² texels hold the largest map and the most textures that a level may have. */
const MAX_TABLE_BITS = 13;

export function createContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
}

/** Belongs to one context, and does not outlive its loss. */
export class GpuRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #maxSide: number;
  readonly #tableBits: number;
  readonly #textures: DataTexture[];
  readonly #bins = new Bins();
  readonly #binTexture: DataTexture;
  readonly #passes = Object.fromEntries(Object.keys(DEPENDS).map((stage) => [stage, new Map<number, Pass>()]));
  readonly #inputs: Inputs = { numbers, firstHit: 0, pausedWalks: null, bins: null, binBits: 0, binsAcross: 0 };
  #targets: Targets | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#maxSide = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    this.#tableBits = Math.min(31 - Math.clz32(this.#maxSide), MAX_TABLE_BITS);
    this.#textures = TABLES.map((name) => new DataTexture(gl, this.#tableBits, gl[FORMATS[name]]));
    this.#binTexture = new DataTexture(gl, this.#tableBits, gl.R32I);
    // Every vertex passes on the same numbers, and Direct3D and Metal have to emulate taking them from the last.
    const vertices = gl.getExtension('WEBGL_provoking_vertex');
    vertices?.provokingVertexWEBGL(vertices.FIRST_VERTEX_CONVENTION_WEBGL);
    gl.disable(gl.DITHER);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  /** Why this device can't hold a frame, or null if it can. */
  refusal(frame: Frame): string | null {
    if (Math.max(frame.width, frame.height) > this.#maxSide)
      return `This GPU draws at most ${this.#maxSide} pixels a side`;
    for (let i = 0; i < TABLES.length; i++) {
      if (rowsOf(frame[TABLES[i]], this.#textures[i].channels, this.#tableBits) > this.#maxSide) {
        return `This level's ${TABLES[i] === 'texels' ? 'textures are' : 'map is'} too large for this GPU`;
      }
    }
    return null;
  }

  /** Sizes the canvas to the frame and draws it. */
  draw(frame: Frame): void {
    const gl = this.#gl;
    if (gl.canvas.width !== frame.width || gl.canvas.height !== frame.height) {
      gl.canvas.width = frame.width;
      gl.canvas.height = frame.height;
      const short = gl.drawingBufferWidth !== frame.width || gl.drawingBufferHeight !== frame.height;
      if (short && !gl.isContextLost())
        throw new Error(`This GPU has no room for ${frame.width}x${frame.height} pixels`);
    }
    this.#run(frame, null);
  }

  /** The canvas's pixels. Call it in the same task as `draw`, before the browser clears them. */
  read(): Bitmap {
    const gl = this.#gl;
    const data = new Uint8Array(gl.canvas.width * gl.canvas.height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return upright(data, gl.canvas.width, gl.canvas.height);
  }

  /** Draws a small frame off screen, into an integer target, and reads it. */
  drawExact(frame: Frame): Bitmap {
    const gl = this.#gl;
    const { width, height } = frame;
    const textures = [gl.RGBA8, gl.RGBA32I].map((format) => createTexture(gl, format, width, height));
    const targets = textures.map((texture) => createTarget(gl, [texture]));
    const data = new Int32Array(width * height * 4);
    try {
      this.#run(frame, targets[0]);
      this.#inputs.picture = textures[0];
      this.#use('exact', frame).draw(targets[1], width, height);
      gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.INT, data);
    } finally {
      for (const target of targets) gl.deleteFramebuffer(target);
      for (const texture of textures) gl.deleteTexture(texture);
    }
    return upright(data, width, height);
  }

  /** The hits of the frame last drawn: the same number for each column, padded with zeros. */
  readHits(frame: Frame): Int32Array {
    return (this.#targets as Targets).readHits(frame.width);
  }

  dispose(): void {
    for (const passes of Object.values(this.#passes)) for (const pass of passes.values()) pass.dispose();
    for (const texture of [...this.#textures, this.#binTexture]) texture.dispose();
    this.#targets?.dispose();
  }

  #run(frame: Frame, target: WebGLFramebuffer | null): void {
    this.#upload(frame);
    const targets = this.#targetsFor(frame);
    const { rounds, pausedWalks } = targets;
    const { width, height } = frame;
    const across = Math.ceil(width / L.FOLD);
    this.#inputs.pausedWalks = pausedWalks[1];
    const cast = this.#use('cast', frame);
    cast.draw(rounds[0], across, L.FOLD);
    for (let round = 1; round < rounds.length; round++) {
      cast.set('firstHit', round * HITS_PER_ROUND);
      cast.set('pausedWalks', pausedWalks[(round - 1) & 1]);
      cast.draw(rounds[round], across, L.FOLD);
    }
    this.#inputs.pausedWalks = pausedWalks[(rounds.length - 1) & 1];
    this.#use('stripe', frame).draw(targets.stripeTarget, width, targets.depth, Math.ceil(width / L.LIST_STRIP));
    if (frame.features & L.NOT_BARE) {
      this.#use('shade', frame).draw(targets.bandTarget, across, bandsIn(height) * L.FOLD);
      this.#use('copy', frame).draw(target, width, height);
    } else {
      const strips = Math.ceil(width / L.STRIP);
      this.#use('bare', frame).draw(target, width, height, 2 * strips);
      this.#use('bare', frame, L.ONLY_PLANES).draw(target, width, height, 2 * strips);
      this.#use('bare', frame, L.ONLY_WALLS).draw(target, width, height, strips);
    }
  }

  #upload(frame: Frame): void {
    const inputs = this.#inputs;
    loadNumbers(frame);
    for (let i = 0; i < TABLES.length; i++) {
      this.#textures[i].follow(frame[TABLES[i]]);
      inputs[TABLES[i]] = this.#textures[i].texture;
    }
    if (frame.features & L.HAS_SPRITES) this.#bins.update(frame);
    this.#binTexture.follow(this.#bins.table);
    inputs.bins = this.#binTexture.texture;
    inputs.binBits = this.#bins.bits;
    inputs.binsAcross = this.#bins.across;
  }

  #targetsFor(frame: Frame): Targets {
    const depth = frame.features & L.HAS_LISTS ? L.MAX_HITS : 1;
    // Only the bands need rows, and a bare level has none.
    const height = frame.features & L.NOT_BARE ? frame.height : 1;
    const old = this.#targets;
    if (old?.depth === depth && old.width >= frame.width && old.height >= height) return old;
    old?.dispose();
    const targets = new Targets(this.#gl, frame.width, height, depth);
    const [stripeRows, stripePlanes, stripeWalls, stripeLights] = targets.stripes;
    Object.assign(this.#inputs, {
      hits: targets.hits,
      bands: targets.bands,
      stripeRows,
      stripePlanes,
      stripeWalls,
      stripeLights,
    });
    this.#targets = targets;
    return targets;
  }

  #use(stage: Stage, frame: Frame, variant = 0): Pass {
    const features = (frame.features & DEPENDS[stage]) | variant;
    let pass = this.#passes[stage].get(features);
    if (!pass) {
      pass = new Pass(this.#gl, stage, features, this.#tableBits);
      this.#passes[stage].set(features, pass);
    }
    return pass.use(this.#inputs);
  }
}

/** WebGL gives the bottom row first. */
function upright(pixels: Uint8Array | Int32Array, width: number, height: number): Bitmap {
  const data = new Uint8Array(pixels.length);
  const pitch = width * 4;
  for (let y = 0; y < height; y++) data.set(pixels.subarray(y * pitch, (y + 1) * pitch), (height - 1 - y) * pitch);
  return { width, height, data };
}
