export type Look = 'flat' | 'textured' | 'pico8';

export interface View {
  /** Pixels, 1 to 4096. The `pico8` look is 128×128 whatever is asked for. */
  width: number;
  height: number;
  /** Default `textured`. */
  look?: Look;
  /** Degrees across a 4:3 view, 30 to 120. Default: the tutorial's. */
  fov?: number;
}

const PICO8_SIDE = 128;

export function frameWidth(view: View): number {
  return view.look === 'pico8' ? PICO8_SIDE : view.width;
}

export function frameHeight(view: View): number {
  return view.look === 'pico8' ? PICO8_SIDE : view.height;
}

export function checkLook(look: unknown): void {
  if (look !== undefined && look !== 'flat' && look !== 'textured' && look !== 'pico8') {
    throw new RangeError(`The look must be flat, textured or pico8, not ${String(look)}`);
  }
}
