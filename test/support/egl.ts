// Canvases for Node that draw through EGL, for a Linux machine that has a GPU and no browser.
import { encode } from 'fast-png';
import koffi from 'koffi';
import { createWebGl, WebGLTexture } from './egl-webgl.ts';

const library = koffi.load('libEGL.so.1');
const lookUp = library.func('void *eglGetProcAddress(const char *)');
const functions = new Map();

/** An EGL or OpenGL ES function, from its C declaration. */
export function native(declaration) {
  const name = declaration.match(/(\w+)\(/)[1];
  const address = lookUp(name);
  if (!address) throw new Error(`This driver has no ${name}.`);
  // koffi lets a name be declared only once.
  if (!functions.has(name)) functions.set(name, koffi.decode(address, koffi.proto(declaration)));
  return functions.get(name);
}

const queryDevices = native('int eglQueryDevicesEXT(int, void *, void *)');
const getDisplay = native('void *eglGetPlatformDisplayEXT(int, uintptr_t, void *)');
const initialize = native('int eglInitialize(void *, void *, void *)');
const chooseConfig = native('int eglChooseConfig(void *, void *, void *, int, void *)');
const createContext = native('void *eglCreateContext(void *, uintptr_t, void *, void *)');
const createSurface = native('void *eglCreatePbufferSurface(void *, uintptr_t, void *)');
const destroySurface = native('int eglDestroySurface(void *, void *)');
const makeCurrent = native('int eglMakeCurrent(void *, void *, void *, void *)');
const getError = native('int eglGetError()');

const EGL = {
  PLATFORM_DEVICE: 0x313f,
  RED_SIZE: 0x3024,
  DEPTH_SIZE: 0x3025,
  SURFACE_TYPE: 0x3033,
  PBUFFER_BIT: 1,
  RENDERABLE_TYPE: 0x3040,
  ES3_BIT: 0x40,
  MAJOR_VERSION: 0x3098,
  ROBUST_ACCESS: 0x30bf,
  WIDTH: 0x3057,
  HEIGHT: 0x3056,
  NONE: 0x3038,
};

const attributes = (values) =>
  Int32Array.of(...Object.entries(values).flatMap(([name, value]) => [EGL[name], value]), EGL.NONE);

function checked(result, doing) {
  if (!result) throw new Error(`EGL could not ${doing}: error 0x${getError().toString(16)}.`);
  return result;
}

/** The one handle that a function writes into a list. */
function first(list, doing) {
  const [handles, count] = [new BigUint64Array(1), new Int32Array(1)];
  checked(list(handles, count) && count[0], doing);
  return handles[0];
}

// Drivers list their hardware first.
const device = first((handles, count) => queryDevices(1, handles, count), 'find a device');
const display = getDisplay(EGL.PLATFORM_DEVICE, device, null);
checked(initialize(display, null, null), 'start');

let current;

class Canvas extends EventTarget {
  width = 300;
  height = 150;
  #gl;

  getContext(_, { depth }) {
    if (this.#gl) return this.#gl;
    const wanted = {
      SURFACE_TYPE: EGL.PBUFFER_BIT,
      RENDERABLE_TYPE: EGL.ES3_BIT,
      RED_SIZE: 8,
      DEPTH_SIZE: depth ? 24 : 0,
    };
    const config = first((list, count) => chooseConfig(display, attributes(wanted), list, 1, count), 'find a format');
    // Browsers ask for robust access too: a fetch outside a texture must give 0.
    const options = attributes({ MAJOR_VERSION: 3, ROBUST_ACCESS: 1 });
    const context = checked(createContext(display, config, null, options), 'make a context');
    let surface, width, height;
    this.#gl = createWebGl(this, native, () => {
      const resized = width !== this.width || height !== this.height;
      if (resized) {
        if (surface) destroySurface(display, surface);
        ({ width, height } = this);
        surface = checked(
          createSurface(display, config, attributes({ WIDTH: width, HEIGHT: height })),
          'make a surface',
        );
      }
      if (resized || current !== this) checked(makeCurrent(display, surface, surface, context), 'switch context');
      current = this;
    });
    return this.#gl;
  }

  toDataURL() {
    const { width, height } = this;
    const data = new Uint8Array(width * height * 4);
    const gl = this.#gl;
    for (let y = 0; y < height; y++)
      gl.readPixels(0, height - 1 - y, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, data.subarray(y * width * 4));
    return `data:image/png;base64,${Buffer.from(encode({ width, height, data })).toString('base64')}`;
  }
}

/** Runs in this process a module that was written for a page. Gives what `openModule` does, and the driver's name. */
export async function openInNode(path) {
  Object.assign(globalThis, { WebGLTexture, document: { createElement: () => new Canvas() } });
  const gl = new Canvas().getContext('webgl2', {});
  const exports = await import(/* @vite-ignore */ path);
  return {
    name: `${gl.getParameter(gl.RENDERER)}, ${gl.getParameter(gl.VERSION)}`,
    call: async (name, ...args) => exports[name](...args),
    close: async () => {},
  };
}
