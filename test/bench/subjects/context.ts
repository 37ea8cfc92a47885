import * as twgl from 'twgl.js';

/** A context on a canvas of its own, with nothing that costs time and isn't needed. */
export function newContext({ depth = false } = {}) {
  const options = { alpha: false, antialias: false, depth, stencil: false, powerPreference: 'high-performance' };
  const gl = document.createElement('canvas').getContext('webgl2', options);
  gl.disable(gl.DITHER);
  return gl;
}

const pixel = new Uint8Array(4);

/** Waits for the frame by reading a pixel of it. In browsers, `gl.finish` doesn't wait. */
export function finish(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  // A lost context draws nothing, very quickly.
  if (gl.isContextLost()) throw new Error('A WebGL context was lost.');
}

const COVERING_TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

/** A subject that runs one fragment shader over the canvas. */
export function fullScreenPass(gl, { width, height }, fragmentShader, uniformsNow) {
  const program = twgl.createProgramInfo(gl, [COVERING_TRIANGLE, fragmentShader]);
  Object.assign(gl.canvas, { width, height });
  gl.viewport(0, 0, width, height);
  gl.useProgram(program.program);
  return {
    canvas: gl.canvas,
    draw() {
      twgl.setUniforms(program, uniformsNow());
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      finish(gl);
    },
  };
}
