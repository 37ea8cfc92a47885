import { type Bitmap, compareFrames } from '../index.ts';
import type { Game, Size } from '../player/index.ts';
import { byId, element, icon } from './dom.ts';
import { counted, messageOf } from './text.ts';

/** Both renderers draw and the GPU is read back in every frame, so the panes are kept to about this many pixels. */
const MOST_PIXELS = 640 * 480;

class Pane {
  readonly canvas = element('canvas');
  readonly node: HTMLElement;

  constructor(name: string, className: string) {
    this.node = element('figure', { className }, this.canvas, element('figcaption', {}, name));
  }

  show({ width, height, data }: Bitmap): void {
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
    this.canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }
}

function fittedSize({ clientWidth, clientHeight }: HTMLElement): Size {
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight || 1)));
  return { width: Math.max(1, Math.round(clientWidth * scale)), height: Math.max(1, Math.round(clientHeight * scale)) };
}

/** Lays both renderers' frames and their difference over the view. Input goes through it. Returns its closer. */
export function openCompare(game: Game): () => void {
  const [gpu, cpu, difference] = [new Pane('GPU', 'gpu'), new Pane('CPU', 'cpu'), new Pane('Difference', 'difference')];
  const count = element('output', { id: 'differing', ariaLive: 'off' });
  const label = element('strong');
  const detail = element('p');
  const close = element('button', { type: 'button', className: 'button' }, icon('close'), 'Close');
  close.dataset.command = 'compare';
  const verdict = element('div', { className: 'verdict' }, count, label, detail, close);
  const root = element(
    'section',
    { id: 'compare', ariaLabel: 'Compare renderers' },
    gpu.node,
    cpu.node,
    difference.node,
    verdict,
  );
  byId('rules').after(root);

  let frames = 0;
  let unequal = 0;
  let size = fittedSize(gpu.node);
  function update(): void {
    const fromCpu = game.capture('cpu', game.size ?? size);
    cpu.show(fromCpu);
    try {
      const fromGpu = game.capture('gpu', game.size ?? size);
      const { differing, image } = compareFrames(fromGpu, fromCpu);
      gpu.show(fromGpu);
      difference.show(image);
      frames++;
      if (differing > 0) unequal++;
      root.className = differing === 0 ? 'equal' : 'unequal';
      count.value = differing.toLocaleString('en');
      label.textContent = 'differing pixels';
      detail.textContent = `${counted(frames, 'frame')} at ${fromCpu.width}×${fromCpu.height}, ${unequal} unequal`;
    } catch (error) {
      root.className = 'alone';
      count.value = '–';
      label.textContent = 'nothing to compare';
      detail.textContent = messageOf(error);
    }
  }

  const observer = new ResizeObserver(() => {
    size = fittedSize(gpu.node);
    update();
  });
  observer.observe(gpu.node);
  const stop = game.on('frame', update);
  return () => {
    stop();
    observer.disconnect();
    root.remove();
  };
}
