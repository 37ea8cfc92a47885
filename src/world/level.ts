// A level as plain data. x runs east and y south, in cells from the map's north-west corner. Heights are in cells
// too. Headings are degrees clockwise from north.

/** An image as bytes: RGBA, not premultiplied, row by row from the top. A canvas's `ImageData` is one. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** `#rrggbb`, or `#rrggbbaa` where a surface may be see-through. */
export type Color = string;

/** A key of `Level.textures`, or a colour. */
export type Surface = string;

export interface Texture {
  /** At least one. With 8 directions: the 8 views of the first moment, then the 8 of the next. */
  frames: Bitmap[];
  /** Moments a second. Default 8; 0 holds the first. */
  fps?: number;
  /** 8 for a sprite seen from the front, then from every 45° further round its left side. Default 1. */
  directions?: 1 | 8;
  /** How much it ignores light: 0 to 1, or one mask a frame whose brightness says so for each texel. */
  glow?: number | Bitmap[];
  /** The name of the built-in texture that this is, so that saving need not embed it. */
  builtin?: string;
}

/** A side of a block, by the way that it faces: you see the `south` face when you look north. */
export type Face = 'north' | 'east' | 'south' | 'west';

export type Faces = Surface | Record<Face, Surface>;

export interface Door {
  texture: Surface;
  /** Shown on the walls at either end of the door. Default: their own surface. */
  jamb?: Surface;
  /** The axis that the closed door lies along. Default: between the walls beside it. */
  axis?: 'x' | 'y';
  /** Default `slide`. */
  motion?: 'slide' | 'split' | 'rise';
  /** The key that opens it. */
  key?: string;
  /** Seconds that it stays open. Default 4; 0 leaves it open. */
  wait?: number;
}

/** A thin wall. It is see-through where its texture or colour is. */
export interface Panel {
  texture: Surface;
  /** The axis that it lies along, or the corners that it joins. */
  axis: 'x' | 'y' | 'nw-se' | 'ne-sw';
  /** 0 to 1 from the cell's north or west edge. Default 0.5. Diagonals have none. */
  offset?: number;
  /** Default: up to the ceiling, or 1 under the sky. The texture is stretched to it. */
  height?: number;
  /** False lets bodies through. Default true. */
  solid?: boolean;
}

/** A picture on a face of a block, one cell wide. */
export interface Decal {
  texture: Surface;
  /** Its lower edge, above the floor in front of the face. Default 0. */
  z?: number;
  /** Default 1. */
  height?: number;
}

/** A floor that goes to another height when it is used or stepped on, then returns. */
export interface Lift {
  to: number;
  /** Cells a second. Default 1. */
  speed?: number;
  /** Seconds before it returns. Default 3; 0 leaves it there. */
  wait?: number;
}

/** What fills a cell. It has at most one of `wall`, `door` and `panel`. `{}` is plain open floor. */
export interface Tile {
  /** Makes the cell a solid block. */
  wall?: Faces;
  /** With `wall`: makes it a pushwall that slides this many cells when used. */
  push?: number;
  door?: Door;
  panel?: Panel;
  /** The tutorial's wall number, which picks the colour in the flat look. Default 1. */
  kind?: number;
  /** On a wall: its top, and the floor that a pushwall leaves behind. */
  floor?: Surface;
  /** A surface, or `sky`. */
  ceiling?: Surface;
  /** Default 0. */
  floorHeight?: number;
  /** Default 1. Unused under the sky. */
  ceilingHeight?: number;
  /** How high a wall or a roofed cell stands, seen from under the sky. Default: `ceilingHeight`. */
  roofHeight?: number;
  /** The risers below a raised floor. Default: `floor`. */
  lower?: Faces;
  /** The faces above a lowered ceiling. Default: `lower`, else `ceiling`. */
  upper?: Faces;
  decals?: Partial<Record<Face, Decal>>;
  lift?: Lift;
  /** This cell's share of the level's ambient light, 0 to 1. Default 1. */
  ambient?: number;
  /** A name for a game's rules to look for. */
  tag?: string;
}

export interface Sprite {
  x: number;
  y: number;
  texture: Surface;
  /** Its lower edge, above its cell's floor. Default 0. */
  z?: number;
  /** Default 1. */
  width?: number;
  /** Default 1. */
  height?: number;
  /** Picks the view of an 8-way texture. Default 0. */
  heading?: number;
  /** Holds this moment of an animated texture, counting from 0. */
  frame?: number;
  /** Blocks bodies. Default false. */
  solid?: boolean;
  /** For collision and touch. Default 0.3. */
  radius?: number;
  /** How much it ignores light, 0 to 1. Default 0. */
  glow?: number;
  /** Makes it a key, which the player picks up by touch. */
  key?: string;
  /** A name for a game's rules to look for. */
  tag?: string;
}

export interface Light {
  x: number;
  y: number;
  /** Above its cell's floor. Default 0.5. */
  z?: number;
  /** Default white. */
  color?: Color;
  /** Cells to where it has faded out. Default 5. */
  radius?: number;
  /** 0 to 4. Default 1. */
  intensity?: number;
  /** The share of its brightness that wavers, 0 to 1. Default 0. */
  flicker?: number;
}

export interface Fog {
  color: Color;
  /** Cells to where it begins. Default 0. */
  start?: number;
  /** Cells to where it hides everything. */
  end: number;
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

export interface Level {
  name: string;
  width: number;
  height: number;
  /** An index into `tiles` for each cell, row by row. */
  cells: Uint16Array;
  tiles: Tile[];
  textures: Map<string, Texture>;
  start: Pose;
  sprites: Sprite[];
  lights: Light[];
  /** A panorama that goes once round, from north. Its middle row is the horizon. */
  sky?: Surface;
  fog?: Fog;
  /** Light that is everywhere. Default white; point lights add to it. */
  ambient?: Color;
  /** Brightness of east and west faces in the textured look, 0 to 1. Default 0.5. */
  sideShade?: number;
}
