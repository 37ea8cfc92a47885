import * as THREE from 'three';
import { cameraFor } from '../../../src/world/camera.ts';
import { finish, newContext } from './context.ts';
import { flatLevel } from './flat-level.ts';
import { flatGeometry, spriteGeometry, wallGeometries } from './three-geometry.ts';

/** Chunks along a large map's side. Fewer mean fewer draw calls, more mean tighter culling: the fastest is kept. */
const CHUNK_COUNTS = [4, 8, 16];
const SMALLEST_CHUNK = 32;
const NEAR = 0.05;

function createRenderer({ width, height }) {
  THREE.ColorManagement.enabled = false;
  const context = newContext({ depth: true });
  const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  // The maps are closed, so every pixel is drawn anyway.
  renderer.autoClearColor = false;
  renderer.setSize(width, height, false);
  return renderer;
}

function createTexture({ data, width, height }) {
  return Object.assign(new THREE.DataTexture(data, width, height), {
    magFilter: THREE.NearestFilter,
    minFilter: THREE.NearestMipmapNearestFilter,
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

/** Last, so that the depth test spares what walls and sprites hide. */
function flatMesh(level, elevation, map) {
  const mesh = new THREE.Mesh(flatGeometry(level, elevation), new THREE.MeshBasicMaterial({ map, depthWrite: false }));
  return Object.assign(mesh, { renderOrder: 2 });
}

function wallGroup(level, { walls, sideShade }, textures, chunkSide) {
  const materials = textures.map((map) =>
    [1, sideShade].map((shade) => new THREE.MeshBasicMaterial({ map, color: new THREE.Color(shade, shade, shade) })),
  );
  const group = new THREE.Group();
  for (const { geometry, image, shaded } of wallGeometries(level, walls, chunkSide)) {
    group.add(new THREE.Mesh(geometry, materials[image][Number(shaded)]));
  }
  return group;
}

/** All sprites of one image in one draw call, nearest first, without those behind the camera. */
function spriteBatch(sprites, map) {
  const material = new THREE.MeshBasicMaterial({ map, alphaTest: 0.5 });
  const mesh = new THREE.InstancedMesh(spriteGeometry(map.image), material, sprites.length);
  mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  Object.assign(mesh, { frustumCulled: false, renderOrder: 1 });
  const matrix = new THREE.Matrix4();
  function face(pose, { dirX, dirY }) {
    const depthOf = ({ x, y }) => (x - pose.x) * dirX + (y - pose.y) * dirY;
    const ahead = sprites.filter((sprite) => depthOf(sprite) > 0).sort((a, b) => depthOf(a) - depthOf(b));
    ahead.forEach(({ x, y, z = 0, width = 1, height = 1 }, index) => {
      mesh.setMatrixAt(
        index,
        matrix.set(-dirY * width, 0, -dirX, x, 0, height, 0, z, dirX * width, 0, -dirY, y, 0, 0, 0, 1),
      );
    });
    mesh.count = ahead.length;
    mesh.instanceMatrix.needsUpdate = true;
  }
  return { mesh, face };
}

/** The same frustum as Twincast's, whose rays pass through each pixel's left edge rather than its centre. */
function aim(camera, { x, y, heading }, { wallScale, planeX, planeY }, view, far) {
  const right = Math.hypot(planeX, planeY) * NEAR;
  const top = (view.height / 2 / wallScale) * NEAR;
  const halfPixel = right / view.width;
  camera.projectionMatrix.makePerspective(-right - halfPixel, right - halfPixel, top, -top, NEAR, far);
  camera.position.set(x, 0.5, y);
  camera.rotation.y = -THREE.MathUtils.degToRad(heading);
}

/** The level as a mesh in three.js, made as fast as we know how without changing the picture. */
export function threeSubject({ world, poses }, view) {
  const { level } = world;
  const flat = flatLevel(level);
  const textures = flat.images.map(createTexture);
  const renderer = createRenderer(view);
  const camera = new THREE.PerspectiveCamera();
  const batches = [...new Set(flat.sprites.map(({ image }) => image))].map((image) =>
    spriteBatch(
      flat.sprites.filter((entry) => entry.image === image).map(({ sprite }) => sprite),
      textures[image],
    ),
  );
  const scene = Object.assign(new THREE.Scene(), { matrixWorldAutoUpdate: false });
  scene.add(flatMesh(level, 0, textures[flat.floor]), flatMesh(level, 1, textures[flat.ceiling]));
  for (const { mesh } of batches) scene.add(mesh);

  function drawFrom(pose) {
    const lens = cameraFor(pose.heading, view.width, view.height);
    aim(camera, pose, lens, view, level.width + level.height);
    for (const batch of batches) batch.face(pose, lens);
    renderer.render(scene, camera);
    finish(renderer.getContext());
  }

  function trial(walls) {
    scene.add(walls);
    // The first pass uploads the chunks.
    poses.forEach(drawFrom);
    const start = performance.now();
    poses.forEach(drawFrom);
    scene.remove(walls);
    return { walls, ms: performance.now() - start };
  }

  const chunkSides = new Set(CHUNK_COUNTS.map((count) => Math.max(SMALLEST_CHUNK, level.width / count)));
  const trials = [...chunkSides].map((side) => trial(wallGroup(level, flat, textures, side)));
  const [fastest, ...others] = trials.sort((a, b) => a.ms - b.ms);
  for (const mesh of others.flatMap(({ walls }) => walls.children)) mesh.geometry.dispose();
  scene.add(fastest.walls);
  return { canvas: renderer.domElement, draw: () => drawFrom(world.pose) };
}
