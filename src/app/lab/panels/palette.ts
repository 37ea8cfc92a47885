// The textures and colours that a brush can take.
import { BUILTIN_NAMES } from '../../../art/names.ts';
import { LIMITS, type Surface } from '../../../index.ts';
import { button, element } from '../../dom.ts';
import { setSurface, surfacesOf } from '../edit/brush.ts';
import { freshTextureName, readImage } from '../edit/image.ts';
import type { Lab } from '../lab.ts';
import { swatchOf } from '../swatches.ts';
import { box, type Form } from './form.ts';

export function palette(lab: Lab, form: Form): HTMLElement {
  const chosen = (): Surface | undefined => surfacesOf(lab.session.brush)[0];
  const choose = (surface: Surface): void => setSurface(lab.session.brush, surface, lab.session.design.level);
  let shown: object = {};
  let listed = '';
  const swatches = form.watch(box('lab-swatches'), (list) => {
    const names = offered(lab);
    if (shown !== lab.session || listed !== JSON.stringify(names)) {
      [shown, listed] = [lab.session, JSON.stringify(names)];
      list.replaceChildren(
        ...names.map((name) =>
          swatchButton(
            lab,
            name,
            form.action(() => choose(name)),
          ),
        ),
      );
    }
    for (const [index, name] of names.entries()) list.children[index].ariaPressed = String(name === chosen());
  });
  const color = {
    get: (): string => (chosen()?.startsWith('#') ? chosen()?.slice(0, 7) : undefined) ?? '#808080',
    set: choose,
  };
  const picker = element('input', { type: 'file', accept: 'image/*,.xpm', multiple: true, hidden: true });
  picker.onchange = form.action(() => {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    return addImages(lab, files);
  });
  const others = box(
    'lab-row',
    form.input('Or a colour', 'color', color),
    form.button('Add an image…', () => picker.click()),
    picker,
  );
  return box('lab-stack', swatches, others);
}

/** The level's textures and then ours, with those that suit the layer first. */
function offered(lab: Lab): Surface[] {
  const { design, brush } = lab.session;
  const { level } = design;
  const all = new Set(
    [...level.textures.keys(), ...BUILTIN_NAMES].filter((name) => name !== 'sky' && name !== 'missing'),
  );
  const wantsCutOut = brush.layer === 'sprite' || brush.layer === 'panel';
  const suits = (name: string): number => Number(swatchOf(level, name).cutOut === wantsCutOut);
  // Our textures keep their places when a stroke adds one of them to the level.
  const place = (name: string): number => BUILTIN_NAMES.indexOf(name);
  const names = [...all].sort((a, b) => suits(b) - suits(a) || place(a) - place(b));
  return brush.layer === 'ceiling' ? ['sky', ...names] : names;
}

function swatchButton(lab: Lab, name: Surface, choose: () => void): HTMLElement {
  const { picture } = swatchOf(lab.session.design.level, name);
  const copy = element('canvas', { width: 64, height: 64 });
  if (picture) copy.getContext('2d')?.drawImage(picture, 0, 0, 64, 64);
  const title = name === 'sky' ? 'open sky' : name;
  return Object.assign(button('lab-swatch', choose, copy), { title, ariaLabel: title });
}

/** Each becomes a texture of the level, and the brush takes the last. */
export async function addImages(lab: Lab, files: File[]): Promise<void> {
  const { session } = lab;
  for (const file of files) {
    const bitmap = await readImage(file);
    const name = freshTextureName(session.design, file.name);
    if (!session.inPlay || !session.step((design) => design.addTexture(name, { frames: [bitmap] }))) return;
    if (Math.max(bitmap.width, bitmap.height) === LIMITS.textureSide) {
      lab.page.notify(
        `${file.name} is kept at ${bitmap.width} × ${bitmap.height} texels, the most that fit a texture.`,
      );
    }
    if (surfacesOf(session.brush).length === 0) session.brush.layer = 'wall';
    setSurface(session.brush, name, session.design.level);
  }
}
