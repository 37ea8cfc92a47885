// Finds texels in the mip levels. Twin of shaders/texture.glsl.
import { SIZE_MASK } from '../layout.ts';
import { clamp } from './fixed.ts';

/** The level for a `lod` of texels a pixel. */
export function mipOf(size: number, lod: number): number {
  return clamp(lod >> 4, 0, size >>> 28);
}

export function mipWidth(size: number, mip: number): number {
  return (size & SIZE_MASK) >> mip || 1;
}

export function mipHeight(size: number, mip: number): number {
  return ((size >> 12) & SIZE_MASK) >> mip || 1;
}

/** The address of the column at `u`, 0 up to ONE. */
export function mipColumn(address: number, size: number, mip: number, u: number): number {
  const double = (size & SIZE_MASK) * 2;
  const column = double - (double >> mip) + mip + (Math.imul(u, mipWidth(size, mip)) >> 16);
  return address + Math.imul(column, (size >> 12) & SIZE_MASK);
}
