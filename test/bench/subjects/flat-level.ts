export const FACES = ['north', 'east', 'south', 'west'];

/**
 * What the baselines draw of a level: blocks, one floor and one ceiling. Surfaces are indices into `images`, and
 * `walls` has, for each tile, those of its four faces or null.
 */
export function flatLevel(level) {
  const images = [];
  const imageOf = (surface) => {
    const image = level.textures.get(surface)?.frames[0];
    if (!image) throw new Error(`The baselines draw only textures, and "${surface}" is none.`);
    if (!images.includes(image)) images.push(image);
    return images.indexOf(image);
  };
  const walls = level.tiles.map(({ wall }) => (wall ? FACES.map((face) => imageOf(wall[face] ?? wall)) : null));
  const open = level.tiles[level.cells[Math.floor(level.start.y) * level.width + Math.floor(level.start.x)]];
  return {
    walls,
    floor: imageOf(open.floor),
    ceiling: imageOf(open.ceiling),
    sprites: level.sprites.map((sprite) => ({ sprite, image: imageOf(sprite.texture) })),
    sideShade: level.sideShade ?? 0.5,
    images,
  };
}
