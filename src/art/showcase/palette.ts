// Every colour of the showcase. A ramp runs from dark to light, cool in its shadows and warm in its highlights.

/** Colours as 0xrrggbb. */
export type Ramp = readonly number[];

/** Spreads `length` colours evenly through the stops. */
function ramp(length: number, ...stops: number[]): Ramp {
  return Array.from({ length }, (_, index) => {
    const place = (index / (length - 1)) * (stops.length - 1);
    const from = Math.min(Math.floor(place), stops.length - 2);
    const channel = (shift: number): number => {
      const low = (stops[from] >> shift) & 255;
      const high = (stops[from + 1] >> shift) & 255;
      return Math.round(low + (high - low) * (place - from)) << shift;
    };
    return channel(16) | channel(8) | channel(0);
  });
}

export const STONE = ramp(11, 0x17141f, 0x3d3a4b, 0x716d79, 0xa6a19f, 0xdfd8c8);
export const SAND = ramp(11, 0x1f161c, 0x4f3e3c, 0x877261, 0xbca688, 0xefe0bc);
export const WOOD = ramp(9, 0x170e14, 0x3f251f, 0x6f452c, 0xa37040, 0xd8aa68);
export const MOSS = ramp(8, 0x0e1a1c, 0x1f3d2e, 0x406638, 0x789644, 0xc4cc6c);
export const RED = ramp(9, 0x1f0a18, 0x54122a, 0x922032, 0xca463a, 0xf08a5a);
export const GOLD = ramp(8, 0x341a14, 0x80481c, 0xca8e2c, 0xf5cd5c, 0xfff6c8);
export const IRON = ramp(8, 0x0b0b12, 0x252836, 0x4c546c, 0x8c98ac, 0xe2eaf2);
export const BLUE = ramp(9, 0x0d0e26, 0x1e2a5e, 0x34569e, 0x629cd6, 0xc4e8f8);
export const TEAL = ramp(9, 0x06181f, 0x0b4048, 0x14827c, 0x46cdb0, 0xd6ffec);
export const FIRE = ramp(8, 0x5a1222, 0xbe361e, 0xf47e20, 0xffcb48, 0xfffbe0);
export const DUSK = ramp(29, 0x12112e, 0x252154, 0x49317a, 0x864484, 0xcb5c78, 0xf38a60, 0xffc06c, 0xfff4c4);
