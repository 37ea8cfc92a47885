/** An element of index.html. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Strings become text nodes, so that nothing from a file or an address is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(className: string, onclick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, ...children);
}

/** One of the symbols in index.html. */
export function icon(name: string): SVGSVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#icon-${name}`);
  svg.classList.add('icon');
  svg.ariaHidden = 'true';
  return svg;
}

/** Whether keys and pastes aimed at this target belong to it. */
export function takesText(target: EventTarget | null): boolean {
  const fields = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.matches(fields);
}
