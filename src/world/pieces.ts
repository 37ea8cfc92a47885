import type { Slab } from './geometry.ts';

/** The ground plan of part of a slab: a box, which may have no thickness, or a diagonal from one point to the other. */
export interface Piece {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  diagonal: boolean;
}

export function emptyPiece(): Piece {
  return { x0: 0, y0: 0, x1: 0, y1: 0, diagonal: false };
}

/**
 * Writes leaf 0 or 1 of the slab in cell (x, y), in map coordinates. Returns false if there is no such leaf.
 * Only a splitting door has both.
 */
export function leafOf(slab: Slab, leaf: number, x: number, y: number, into: Piece): boolean {
  const { run, from, to } = slab;
  const opening = slab.seam * (1 - slab.gap);
  const start = leaf ? opening + slab.gap : 0;
  const end = leaf ? 1 : opening;
  into.diagonal = run !== 'x' && run !== 'y';
  into.x0 = x + (run === 'y' ? from : start);
  into.x1 = x + (run === 'y' ? to : end);
  into.y0 = y + (run === 'x' ? from : run === 'ne-sw' ? 1 - start : start);
  into.y1 = y + (run === 'x' ? to : run === 'ne-sw' ? 1 - end : end);
  return end > start;
}

/** A slab as lines on a map. */
export function outlineOf(slab: Slab | null, x: number, y: number): [number, number, number, number][] {
  const lines: [number, number, number, number][] = [];
  const piece = emptyPiece();
  for (const leaf of [0, 1]) {
    if (!slab || !leafOf(slab, leaf, x, y, piece)) continue;
    const { x0, y0, x1, y1 } = piece;
    if (slab.from === slab.to) lines.push([x0, y0, x1, y1]);
    else lines.push([x0, y0, x1, y0], [x1, y0, x1, y1], [x1, y1, x0, y1], [x0, y1, x0, y0]);
  }
  return lines;
}
