// Inputs on which raycasters are known to go wrong, each with the right result.
import { describe, expect, test } from 'vitest';
import { pick, render, trace, World } from '../../src/index.ts';
import { levelOf, pixelAt, play, room, rowsWhere, seeded, texture, tutorialWorld, VIEW, worldOf } from './levels.ts';

const FLAT = { ...VIEW, look: 'flat' };
const DARK = { floor: '#000000', ceiling: '#000000' };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const columnsOf = (frame) => range(0, frame.width - 1);
const isRed = ([red, green]) => red > 0 && green === 0;

/** A wall of a texture, `distance` north of the eye. */
function facing(distance, wall) {
  return worldOf(room(12), [5.5, 1 + distance, 0], { '#': { wall: 'wall' } }, { all: DARK, textures: { wall } });
}

describe('rays and projection', () => {
  test('the tutorial map is not mirrored', async () => {
    const frame = render(await tutorialWorld(), FLAT);
    const kinds = columnsOf(frame).map(
      (x) => ({ 100: 1, '010': 2, '001': 3, 111: 4 })[pixelAt(frame, x, 192).map(Math.sign).join('')],
    );
    const runs = kinds.flatMap((kind, x) => (kind === kinds[x - 1] ? [] : [`${kind} from ${x}`]));
    expect(runs.join(', ')).toBe(
      '4 from 0, 1 from 63, 2 from 77, 1 from 235, 3 from 321, 1 from 393, 3 from 395, 1 from 495',
    );
  });

  test('a ray along a grid line', async () => {
    const world = await tutorialWorld();
    expect(trace(world, VIEW)[256]).toMatchObject({
      mapX: 12,
      mapY: 0,
      side: 1,
      perpWallDist: 21,
      lineHeight: 18,
      drawStart: 183,
      drawEnd: 201,
    });
    expect(trace(world, VIEW, { axes: 'tutorial' })[256]).toMatchObject({
      mapX: 0,
      mapY: 12,
      side: 0,
      rayDirX: -1,
      rayDirY: 0,
    });
    expect(rowsWhere(render(world, FLAT), 256)).toEqual(range(183, 200));
  });

  test.for([0, 90, 180, 270])('no stray centre column at heading %i', (heading) => {
    const world = worldOf(room(5), [2.5, 2.5, heading]);
    expect(trace(world, VIEW)[256].perpWallDist).toBe(1.5);
    expect(rowsWhere(render(world, FLAT), 256)).toEqual(range(64, 319));
  });

  test.for([
    [512, 384, [128]],
    [1920, 1080, [360]],
    [390, 844, [97, 98]],
  ])('a flat wall is level and unstretched at %i×%i', ([width, height, allowed]) => {
    const world = worldOf(room(40), [20, 4, 0]);
    for (let turn = 0; turn < 4; turn++) world.tick({ yaw: 90 });
    const frame = render(world, { width, height, look: 'flat' });
    const heights = new Set(columnsOf(frame).map((x) => rowsWhere(frame, x).length));
    expect(heights.size).toBe(1);
    expect(allowed).toContain([...heights][0]);
  });

  test.for([
    [512, 384, 30],
    [512, 384, 120],
    [300, 700, 90],
    [2400, 200, 120],
  ])('a block is as wide as it is tall at %i×%i and %i°', ([width, height, fov]) => {
    const world = worldOf(room(21, { '10,6': 'R' }), [10.5, fov === 30 ? 19 : 9, 0], {
      R: { wall: '#ff0000', kind: 1 },
    });
    const frame = render(world, { width, height, fov, look: 'flat' });
    const across = columnsOf(frame).filter((x) => isRed(pixelAt(frame, x, height >> 1))).length;
    expect(Math.abs(across - rowsWhere(frame, width >> 1, isRed).length)).toBeLessThanOrEqual(1 + across / 50);
  });

  test('no sight between diagonal blocks', () => {
    const world = worldOf(room(6, { '2,1': '#', '1,2': '#' }), [1.5, 1.5, 135]);
    expect(trace(world, VIEW)[256].perpWallDist).toBeCloseTo(Math.SQRT1_2, 6);
  });

  test.for([
    ['blocks', ['RRRRRRR', 'RRR#RRR', 'RR#.#RR', 'R#...#R', 'RR#.#RR', 'RRR#RRR', 'RRRRRRR']],
    ['thin walls', ['RRRRRRRR', 'R..ab..R', 'R.a..b.R', 'Ra....bR', 'Rb....aR', 'R.b..a.R', 'R..ba..R', 'RRRRRRRR']],
  ])('nothing leaks out of a diamond of %s', ([, rows]) => {
    const panel = (axis) => ({ panel: { texture: '#ffffff', axis }, kind: 4 });
    const world = worldOf(rows, [3.5, 3.5, 0], {
      R: { wall: '#ff0000', kind: 1 },
      a: panel('ne-sw'),
      b: panel('nw-se'),
    });
    const random = seeded(1);
    const place = () => 3 + [0, 0.5, random()][Math.floor(random() * 3)];
    for (let i = 0; i < 200; i++) {
      world.pose = { x: place(), y: place(), heading: i % 2 ? 45 * Math.floor(random() * 8) : random() * 360 };
      const frame = render(world, { width: 64, height: 48, look: 'flat' });
      expect(columnsOf(frame).filter((x) => isRed(pixelAt(frame, x, 24)))).toEqual([]);
    }
  });

  test.for([0, 90, 180, 270])('joints in a wall leave no stripe at heading %i', (heading) => {
    const frame = render(worldOf(room(12), [6, 6, heading]), { ...FLAT, fov: 53.13010235415598 });
    expect(new Set(columnsOf(frame).map((x) => pixelAt(frame, x, 192).join())).size).toBe(1);
  });

  test('a wall that the eye touches fills the view', () => {
    const frame = render(worldOf(room(5), [1, 2.5, 270]), FLAT);
    expect(new Set(frame.data)).toEqual(new Set([127, 255]));
  });

  test('rays miss on a map with no walls, and the background shows', () => {
    const world = worldOf(['...', '...', '...'], [1.5, 1.5, 30], {}, { sky: '#123456' });
    expect(trace(world, VIEW).every((column) => column.perpWallDist === null)).toBe(true);
    expect(pixelAt(render(world, VIEW), 256, 192)).toEqual([0x12, 0x34, 0x56]);
    expect(new Set(render(world, FLAT).data)).toEqual(new Set([0, 255]));
  });

  test.for([0, -1, Number.NaN, Infinity, 4097, 1.5])('a size or field of view of %d is refused', (bad) => {
    const world = worldOf(room(5), [2.5, 2.5, 0]);
    expect(() => render(world, { width: bad, height: 10 })).toThrow(/size/);
    expect(() => render(world, { width: 10, height: bad })).toThrow(/size/);
    expect(() => render(world, { ...VIEW, fov: bad })).toThrow(/field of view/);
  });

  test('a pose that is not finite, or an unknown look, is refused', () => {
    const world = worldOf(room(5), [2.5, 2.5, 0]);
    expect(() => render(world, { ...VIEW, look: 'shiny' })).toThrow(/shiny/);
    expect(() => new World(levelOf(room(5), {}, { start: { x: 2, y: 2, heading: Infinity } }))).toThrow(/heading/);
    world.player.x = Number.NaN;
    expect(() => render(world, VIEW)).toThrow(/finite/);
  });

  test.for([render, pick, trace])('a level in place of a world is refused with the remedy', (draw) => {
    expect(() => draw(levelOf(room(5)), VIEW, 0, 0)).toThrow(/new World\(level\)/);
  });
});

describe('textures', () => {
  test.for([
    [4.5, 7, 0],
    [2, 4.5, 90],
    [4.5, 2, 180],
    [7, 4.5, 270],
  ])('read left to right from %d, %d', (pose) => {
    const half = texture(64, 64, (x) => (x < 32 ? [255, 0, 0] : [0, 255, 0]));
    const frame = render(worldOf(room(9, { '4,4': 'P' }), pose, { P: { wall: 'half' } }, { textures: { half } }), VIEW);
    expect([isRed(pixelAt(frame, 220, 192)), isRed(pixelAt(frame, 292, 192))]).toEqual([true, false]);
  });

  test('are the right way up', () => {
    const frame = render(
      facing(
        3,
        texture(64, 64, (_, y) => (y ? [0, 0, 9] : [255, 255, 255])),
      ),
      VIEW,
    );
    expect(rowsWhere(frame, 256, ([red]) => red === 255)).toEqual([128, 129]);
  });

  test('do not creep as the eye backs away', () => {
    const rows = texture(64, 64, (_, y) => [y, 0, 1]);
    for (let distance = 1; distance <= 8; distance += 0.37) {
      const frame = render(facing(distance, rows), { ...VIEW });
      expect([pixelAt(frame, 256, 191)[0], pixelAt(frame, 256, 192)[0]]).toEqual([31, 32]);
    }
  });

  test('are cropped, not squeezed, up close', () => {
    const frame = render(
      facing(
        0.25,
        texture(64, 64, (_, y) => [y, 0, 1]),
      ),
      VIEW,
    );
    expect(range(0, 383).map((y) => pixelAt(frame, 256, y)[0])).toEqual(
      range(0, 383).map((y) => 24 + Math.floor(y / 24)),
    );
  });

  test('never wrap round at the top or foot of a wall', () => {
    const world = facing(
      2,
      texture(64, 64, (_, y) => (y < 32 ? [255, 0, 0] : [0, 255, 0])),
    );
    const random = seeded(2);
    for (let i = 0; i < 12; i++) {
      world.pose = { x: 2 + random() * 8, y: 2 + random() * 8, heading: random() * 360 };
      const frame = render(world, { width: 400, height: 300, fov: 90 });
      const wrong = columnsOf(frame).filter((x) => {
        const rows = rowsWhere(frame, x);
        return pixelAt(frame, x, rows[0])[0] === 0 || pixelAt(frame, x, rows.at(-1))[1] === 0;
      });
      expect(wrong).toEqual([]);
    }
  });

  test.for([60, 90, 120])('meet at the foot of a wall at %i°', (fov) => {
    const ramp = texture(64, 64, (x, y) => [x * 4, y * 4, 0]);
    const wall = texture(64, 64, (x) => [x * 4, 0, 255]);
    const frame = render(
      worldOf(room(12), [5.5, 3, 0], { '#': { wall: 'wall' } }, { all: { floor: 'ramp' }, textures: { ramp, wall } }),
      { width: 1024, height: 768, fov },
    );
    for (const x of [490, 512, 530]) {
      const foot = rowsWhere(frame, x, ([, , blue]) => blue === 255).at(-1);
      const [floorU, floorV] = pixelAt(frame, x, foot + 1);
      expect(Math.abs(floorU - pixelAt(frame, x, foot)[0])).toBeLessThanOrEqual(4);
      expect(floorV).toBeLessThanOrEqual(8);
    }
  });

  test('fade to their average far away, on walls, floors and sprites', () => {
    const checks = texture(256, 256, (x, y) => Array(3).fill((x ^ y) & 1 ? 200 : 0));
    const sprites = [{ x: 15, y: 20, texture: 'checks' }];
    const world = worldOf(
      room(30),
      [15.2, 28, 3],
      { '#': { wall: 'checks' } },
      { all: { floor: 'checks', ceiling: 'checks' }, textures: { checks }, sprites, sideShade: 1 },
    );
    expect(new Set(render(world, { width: 200, height: 150 }).data)).toEqual(new Set([100, 255]));
  });
});

describe('sprites and doors', () => {
  const at = (ahead, right, color) => ({ x: 6 + right, y: 4 - ahead, texture: color });
  const seen = (sprites, view = VIEW) =>
    render(worldOf(room(12), [6, 4, 0], { '#': { wall: '#000001' } }, { all: DARK, sprites }), view);

  test('sprites are sorted by depth, not by straight-line distance', () => {
    const pair = [at(2, 1.2, '#ff0000'), at(2.1, 0.9, '#00ff00')];
    for (const sprites of [pair, pair.toReversed()]) {
      expect([pixelAt(seen(sprites), 450, 192), pixelAt(seen(sprites), 350, 192)]).toEqual([
        [255, 0, 0],
        [0, 255, 0],
      ]);
    }
  });

  test('a sprite just before a wall shows', () => {
    const frame = seen([at(2.8, 1.6, '#ff0000')]);
    expect(rowsWhere(frame, 478, isRed)).toHaveLength(138);
    expect(columnsOf(frame).find((x) => isRed(pixelAt(frame, x, 192)))).toBe(409);
  });

  test('sprites on the camera plane draw nothing', () => {
    const frame = seen(
      [0.001, 0, -0.001].map((depth) => at(depth, 1, '#ff0000')),
      { width: 3840, height: 2160 },
    );
    expect(frame.data.some((byte, i) => i % 4 === 0 && byte > 0)).toBe(false);
  });

  const CORRIDOR = ['###', '#.#', '#D#', '#.#', '#.#', '#.#', '###'];
  const DOOR = { D: { door: { texture: '#00ff00' } } };

  test('a sprite behind a half-open door shows in the gap only', () => {
    const world = worldOf(CORRIDOR, [1.5, 4.5, 0], DOOR, {
      all: DARK,
      sprites: [{ x: 1.5, y: 1.5, texture: '#ff0000' }],
    });
    world.openDoor(1, 2);
    const edge = 256 + (((play(world, 0.3).geometryAt(1, 2).segments[0][0] - 1.5) / 2) * 256) / 0.66;
    const frame = render(world, VIEW);
    expect(edge).toBeGreaterThan(200);
    expect(edge).toBeLessThan(310);
    expect(columnsOf(frame).filter((x) => isRed(pixelAt(frame, x, 192)))).toEqual(range(192, Math.ceil(edge) - 1));
    expect([pick(world, VIEW, edge - 2, 192).kind, pick(world, VIEW, edge + 2, 192).kind]).toEqual(['sprite', 'door']);
  });

  test('a closed door is not bowed', () => {
    const frame = render(worldOf(CORRIDOR, [1.27, 5, 0], DOOR, { all: DARK }), VIEW);
    const heights = columnsOf(frame).map((x) => rowsWhere(frame, x, ([red, green]) => green > red).length);
    expect(new Set(heights)).toEqual(new Set([0, 154]));
  });
});
