/** Writes src/web/map/geometry.json from borders.ts. Run it with `npx tsx scripts/map/generate.ts`. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { letter } from './lettering';
import { buildMesh } from './mesh';

const mesh = buildMesh();
const vertices = [...new Set([...mesh.values()].flat())];
const faces = Object.fromEntries([...mesh].map(([id, face]) => [id, face.map((point) => vertices.indexOf(point))]));
const json = JSON.stringify({ ...letter(mesh), faces, vertices: vertices.flat() });

const filepath = fileURLToPath(new URL('../../src/web/map/geometry.json', import.meta.url));
writeFileSync(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
