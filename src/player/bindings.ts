import type { Controls } from './types.ts';

/** Jump and crouch avoid Ctrl, Alt and Shift, which make browser and system shortcuts with the walking keys. */
export const DEFAULT_CONTROLS: Controls = Object.freeze({
  forward: ['ArrowUp', 'KeyW', 'Gamepad12'],
  backward: ['ArrowDown', 'KeyS', 'Gamepad13'],
  turnLeft: ['ArrowLeft', 'Gamepad14'],
  turnRight: ['ArrowRight', 'Gamepad15'],
  strafeLeft: ['KeyA'],
  strafeRight: ['KeyD'],
  lookUp: ['PageUp', 'KeyT'],
  lookDown: ['PageDown', 'KeyG'],
  use: ['KeyE', 'Space', 'Gamepad0', 'Tap'],
  jump: ['KeyQ', 'Gamepad3', 'TouchButton'],
  crouch: ['KeyC', 'Gamepad1', 'TouchButton'],
  captureMouse: ['Mouse0'],
  switchRenderer: ['KeyR'],
  fullscreen: ['KeyF'],
  menu: ['Gamepad9'],
});
