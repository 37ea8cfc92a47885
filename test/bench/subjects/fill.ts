import * as twgl from 'twgl.js';
import { fullScreenPass, newContext } from './context.ts';
import { flatLevel } from './flat-level.ts';

const SHADER = `#version 300 es
precision highp float;
uniform highp sampler2D image;
uniform ivec2 mask;
out vec4 color;
void main() { color = texelFetch(image, ivec2(gl_FragCoord.xy) & mask, 0); }`;

/** One texel fetch for each pixel: the least that a textured frame can cost. */
export function fillSubject({ world }, view) {
  const gl = newContext();
  const { images, floor } = flatLevel(world.level);
  const { width, height, data } = images[floor];
  const image = twgl.createTexture(gl, { src: data, width, height, minMag: gl.NEAREST });
  const uniforms = { image, mask: [width - 1, height - 1] };
  return fullScreenPass(gl, view, SHADER, () => uniforms);
}
