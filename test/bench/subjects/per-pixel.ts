import * as twgl from 'twgl.js';
import { cameraFor } from '../../../src/world/camera.ts';
import { fullScreenPass, newContext } from './context.ts';
import { flatLevel } from './flat-level.ts';

const SHADER = `#version 300 es
precision highp float;
uniform highp usampler2D map; // For each cell, 1 + the image of its north, east, south and west face. 0 is open.
uniform highp sampler2DArray images;
uniform vec2 size, pos, dir, plane, floorAndCeiling;
uniform float wallScale, sideShade, texels;
uniform int maxSteps;
out vec4 color;

void main() {
  vec2 ray = dir + plane * (2.0 * floor(gl_FragCoord.x) / size.x - 1.0);
  vec2 deltaDist = 1.0 / max(abs(ray), 1e-20);
  ivec2 cell = ivec2(pos), stride = ivec2(step(0.0, ray)) * 2 - 1;
  vec2 sideDist = abs(step(0.0, ray) - fract(pos)) * deltaDist;
  bool alongX;
  uvec4 faces;
  for (int i = 0; i < maxSteps; i++) {
    alongX = sideDist.x <= sideDist.y;
    if (alongX) { sideDist.x += deltaDist.x; cell.x += stride.x; }
    else { sideDist.y += deltaDist.y; cell.y += stride.y; }
    faces = texelFetch(map, cell, 0);
    if (faces.x != 0u) break;
  }
  float depth = alongX ? sideDist.x - deltaDist.x : sideDist.y - deltaDist.y;
  float slope = (gl_FragCoord.y - 0.5 * size.y) / wallScale;
  float flatDepth = 0.5 / abs(slope);
  bool wall = depth < flatDepth;
  depth = min(depth, flatDepth);
  vec2 at = pos + ray * depth;
  uint face = alongX ? (ray.x < 0.0 ? faces.y : faces.w) : (ray.y < 0.0 ? faces.z : faces.x);
  vec3 place = wall
    ? vec3(alongX ? at.y * float(stride.x) : -at.x * float(stride.y), 0.5 - slope * depth, face - 1u)
    : vec3(at, slope < 0.0 ? floorAndCeiling.x : floorAndCeiling.y);
  float mip = log2(texels * depth / wallScale * (wall ? 1.0 : sqrt(2.0 * depth)));
  color = vec4(textureLod(images, place, mip).rgb * (wall && alongX ? sideShade : 1.0), 1);
}`;

function imageStack(gl, images) {
  const { width, height } = images[0];
  const src = new Uint8Array(width * height * 4 * images.length);
  for (const [layer, image] of images.entries()) {
    if (image.width !== width || image.height !== height) throw new Error('per-pixel needs textures of one size.');
    src.set(image.data, layer * image.data.length);
  }
  const filter = { min: gl.NEAREST_MIPMAP_NEAREST, mag: gl.NEAREST, wrap: gl.REPEAT };
  const texture = twgl.createTexture(gl, {
    target: gl.TEXTURE_2D_ARRAY,
    src,
    width,
    height,
    depth: images.length,
    ...filter,
  });
  gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  return texture;
}

/** The usual shader raycaster: a floating-point DDA in every fragment. */
export function perPixelSubject({ world }, view) {
  const gl = newContext();
  const { width, height, cells } = world.level;
  const { images, walls, floor, ceiling, sideShade } = flatLevel(world.level);
  const src = Uint8Array.from([...cells].flatMap((tile) => walls[tile]?.map((image) => image + 1) ?? [0, 0, 0, 0]));
  const fixed = {
    map: twgl.createTexture(gl, { src, width, height, internalFormat: gl.RGBA8UI, minMag: gl.NEAREST }),
    images: imageStack(gl, images),
    size: [view.width, view.height],
    floorAndCeiling: [floor, ceiling],
    texels: images[0].width,
    maxSteps: width + height,
    sideShade,
  };
  return fullScreenPass(gl, view, SHADER, () => {
    const { x, y, heading } = world.pose;
    const { dirX, dirY, planeX, planeY, wallScale } = cameraFor(heading, view.width, view.height);
    return { ...fixed, pos: [x, y], dir: [dirX, dirY], plane: [planeX, planeY], wallScale };
  });
}
