// Textures from tiles: flipped, animated, and drawn over one another.
import type { Bitmap, Surface, Texture } from '../../world/level.ts';
import type { Textures } from '../build/textures.ts';
import { drawOver, flip, isOpaque } from '../image/bitmap.ts';
import type { Library, TileUse } from './tilesets.ts';

/** What shows through a tile that has nothing under it. */
const BACKING: Bitmap = { width: 1, height: 1, data: Uint8Array.of(48, 48, 52, 255) };
/** Tiles of one cell that are drawn over one another. */
const MOST_STACKED = 4;
const MOST_FRAMES = 64;
/** How often a frame is repeated at most, to make it last longer than the shortest. */
const MOST_REPEATS = 8;

interface Picture {
  texture: Texture;
  label: string;
  opaque: boolean;
  number: number;
}

export class Art {
  readonly textures: Textures;
  private readonly library: Library;
  private readonly pictures = new Map<TileUse, Picture | undefined>();
  private readonly surfaces = new Map<string, Surface>();

  constructor(library: Library, textures: Textures) {
    this.library = library;
    this.textures = textures;
  }

  /** With its see-through parts. Undefined if it has no picture. */
  async cutOut(tile: TileUse | undefined): Promise<Surface | undefined> {
    const picture = tile && (await this.picture(tile));
    return picture && this.once(`${picture.number}`, picture.label, () => picture.texture);
  }

  /** The tiles as Tiled shows them, the last on top. Undefined if that one has no picture. */
  async opaque(tiles: (TileUse | undefined)[]): Promise<Surface | undefined> {
    const stack: Picture[] = [];
    for (const tile of tiles.slice(-MOST_STACKED).reverse()) {
      const picture = tile && (await this.picture(tile));
      if (picture) stack.unshift(picture);
      if (!picture || picture.opaque) break;
    }
    const top = stack.pop();
    if (!top || top.opaque) return top && this.cutOut(tiles.at(-1));
    return this.once(`${stack.map(({ number }) => number)} under ${top.number}`, top.label, () => {
      const ground = stack.reduce((under, { texture }) => drawOver(texture.frames[0], under), BACKING);
      return { ...top.texture, frames: top.texture.frames.map((frame) => drawOver(frame, ground)) };
    });
  }

  private once(key: string, label: string, make: () => Texture): Surface {
    const surface = this.surfaces.get(key) ?? this.textures.add(label, make());
    this.surfaces.set(key, surface);
    return surface;
  }

  private async picture(tile: TileUse): Promise<Picture | undefined> {
    if (!this.pictures.has(tile)) {
      const texture = await this.textureOf(tile);
      const label = `${tile.tileset?.node.text('name').slice(0, 40) || 'tile'}-${tile.id}`;
      const number = this.pictures.size;
      this.pictures.set(tile, texture && { texture, label, opaque: texture.frames.every(isOpaque), number });
    }
    return this.pictures.get(tile);
  }

  private async textureOf({ tileset, id, flips, properties }: TileUse): Promise<Texture | undefined> {
    if (!tileset) return undefined;
    const steps = (tileset.tile(id)?.list('animation') ?? []).slice(0, MOST_FRAMES).map((frame) => ({
      id: frame.integer('tileid', 0),
      duration: Math.max(1, frame.number('duration', 100)),
    }));
    const eightWay = properties?.text('directions') === '8' && steps.length > 0 && steps.length % 8 === 0;
    const shortest = Math.min(...steps.map(({ duration }) => duration));
    const frames: Bitmap[] = [];
    for (const step of steps.length > 0 ? steps : [{ id, duration: 0 }]) {
      const picture = await this.library.picture(tileset, step.id);
      if (!picture) return undefined;
      const frame = flip(picture, (flips & 8) !== 0, (flips & 4) !== 0, (flips & 2) !== 0);
      const repeats = eightWay ? 1 : Math.min(MOST_REPEATS, Math.round(step.duration / shortest) || 1);
      frames.push(...new Array<Bitmap>(repeats).fill(frame));
    }
    const glow = properties?.number('glow', 0, 1);
    return {
      frames,
      ...(frames.length > 1 && { fps: 1000 / shortest }),
      ...(eightWay && { directions: 8 }),
      ...(glow && { glow }),
    };
  }
}
