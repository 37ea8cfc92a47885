// Turns a world and a view into a Frame. Both renderers share this, so it is the only place where floats are allowed.
import { type Camera, cameraFor, checkLens, DEFAULT_FOV } from '../world/camera.ts';
import type { Sprite } from '../world/level.ts';
import type { Eye, Scene } from '../world/scene.ts';
import { sceneOf, World } from '../world/world.ts';
import { clamp } from './cpu/fixed.ts';
import { Frame } from './frame.ts';
import * as L from './layout.ts';
import { Atlas, momentOf } from './prepare/atlas.ts';
import { Clearance } from './prepare/clearance.ts';
import { placeEye, placeFog } from './prepare/eye.ts';
import { Lighting } from './prepare/lighting.ts';
import { MapTables } from './prepare/map.ts';
import { ditherPatterns, PALETTE_WORDS } from './prepare/palette.ts';
import { Rows } from './prepare/rows.ts';
import { SLOT_WORDS } from './prepare/slots.ts';
import { SpriteProjector } from './prepare/sprites.ts';
import { BLACK } from './prepare/surfaces.ts';
import { checkLook, frameHeight, frameWidth, type View } from './view.ts';

/** A world's frame, and what is kept from one to the next. */
class Preparer {
  readonly frame = new Frame();
  readonly atlas = new Atlas(this.frame.texels);
  readonly sprites = new SpriteProjector(this.frame, this.atlas);
  readonly #map = new MapTables(this.frame, this.atlas);
  readonly #clearance = new Clearance(this.frame);
  readonly #rows = new Rows(this.frame);
  readonly #camera: Camera = cameraFor(0, 4, 3);
  #lighting: Lighting | undefined;
  #paletteGeneration = -1;
  /** `HAS_SPRITES` once there has been one, so that a game's last pick-up compiles nothing. */
  #hadSprites = 0;
  /** Textures changed since the light map last heard. */
  #relight = false;

  update(scene: Scene, view: View, turn: number): void {
    const { frame } = this;
    const { level, eye } = scene;
    const flat = view.look === 'flat';
    checkLook(view.look);
    checkLens(view.width, view.height, view.fov ?? DEFAULT_FOV);
    frame.width = frameWidth(view);
    frame.height = frameHeight(view);
    const camera = cameraFor(eye.heading + turn, frame.width, frame.height, view.fov, this.#camera);

    const repack = this.atlas.follow(level.textures);
    this.#relight ||= repack;
    this.#map.update(scene, flat, repack);
    placeEye(frame, eye, camera);
    placeFog(frame, flat ? undefined : level.fog);
    frame.sideShade = flat ? 128 : Math.round(clamp(level.sideShade ?? 0.5, 0, 1) * 256) | 0;
    frame.features = this.#features(scene, view);

    if (frame.features & L.HAS_LIGHT) {
      this.#lighting ??= new Lighting(frame, this.atlas, scene);
      this.#lighting.update(scene, camera, this.#relight);
      this.#relight = false;
    }
    if (frame.features & L.HAS_PALETTE && this.#paletteGeneration !== this.atlas.generation) {
      frame.paletteAddress = this.atlas.allot(PALETTE_WORDS);
      frame.texels.data.set(ditherPatterns(), frame.paletteAddress);
      this.#paletteGeneration = this.atlas.generation;
    }
    const sky = this.atlas.skinOf(flat ? BLACK : (level.sky ?? level.fog?.color ?? BLACK));
    const moment = momentOf(sky, scene.time) * sky.directions;
    this.#rows.update(camera, eye.heading + turn, sky.addresses[moment], sky.sizes[moment]);
    this.sprites.update(scene, camera);
  }

  #features(scene: Scene, view: View): number {
    const { level } = scene;
    if (scene.sprites.length > 0) this.#hadSprites = L.HAS_SPRITES;
    let features = this.#map.features | this.#hadSprites;
    if (this.#clearance.update(scene)) features |= L.HAS_CLEARANCE;
    // From inside a block, which a program can put on the player, its own heights show.
    if (this.#eyeInBlock()) features |= L.HAS_LISTS;
    if (view.look === 'pico8') features |= L.HAS_PALETTE;
    const lit = scene.lights.length > 0 || level.ambient !== undefined || this.#map.shaded;
    if (view.look !== 'flat') features |= (level.fog ? L.HAS_FOG : 0) | (lit ? L.HAS_LIGHT : 0);
    return features & (L.HAS_LISTS | L.HAS_LIGHT) ? features | L.HAS_CELL_PLANES : features;
  }

  #eyeInBlock(): boolean {
    const { cells, slots, posX, posY, mapWidth } = this.frame;
    return (slots.data[cells.data[(posY >> 16) * mapWidth + (posX >> 16)] * SLOT_WORDS] & L.IS_SOLID) !== 0;
  }
}

const preparers = new WeakMap<World, Preparer>();

/**
 * The frame for a world as it is now, looking `turn` degrees to the right of the player. It is the same object each
 * time, so draw it before preparing another.
 */
export function prepare(world: World, view: View, turn = 0): Frame {
  let preparer = preparers.get(world);
  if (!preparer) {
    if (!(world instanceof World)) throw new TypeError('This is not a World. For a Level, use new World(level)');
    preparer = new Preparer();
    preparers.set(world, preparer);
  }
  preparer.update(sceneOf(world), view, turn);
  return preparer.frame;
}

/** The sprite at a place in the last prepared frame's list. */
export function spriteInFrame(world: World, index: number): Sprite {
  return sceneOf(world).sprites[(preparers.get(world) as Preparer).sprites.order[index]];
}

/** The names that frames of a world have shown the placeholder for. The caller may empty it. */
export function missingTextures(world: World): Set<string> {
  return (preparers.get(world) as Preparer).atlas.missing;
}

/** The camera of a view in doubles, as the tutorial has it. */
export function cameraOf(world: World, view: View): Camera & { posX: number; posY: number } {
  const eye: Eye = sceneOf(world).eye;
  return { ...cameraFor(eye.heading, frameWidth(view), frameHeight(view), view.fov), posX: eye.x, posY: eye.y };
}
