import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { execa } from 'execa';
import { cleanEnvironment, scratch } from './scratch.js';

export const IMAGE = 'localhost/toolchain';
/** The image is an empty root, and borrows the host's compilers. */
export const RUN_ARGS = [
  '--network=none',
  '--volume=/usr:/usr:ro',
  '--volume=/etc/alternatives:/etc/alternatives:ro',
];

/** Podman with a store of its own that holds IMAGE. A job gets it through `env`. */
export async function privatePodman() {
  const folder = scratch();
  const config = scratch({
    'containers.conf': `[containers]
default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"`,
    'storage.conf': `[storage]
driver = "vfs"
graphroot = "${folder}/store"
rootless_storage_path = "${folder}/store"
runroot = "${folder}/r"`,
    'registries.conf': '[[registry]]\nlocation = "127.0.0.1"\ninsecure = true\n',
  });
  const env = {
    CONTAINERS_CONF: `${config}/containers.conf`,
    CONTAINERS_STORAGE_CONF: `${config}/storage.conf`,
    CONTAINERS_REGISTRIES_CONF: `${config}/registries.conf`,
    RUNTIME_CI_STATE_DIR: scratch(),
  };
  const podman = async (...args: string[]) =>
    (await execa('podman', args, { env: cleanEnvironment(env), extendEnv: false })).stdout;

  const root = scratch({ 'in-the-image': '' });
  for (const name of ['bin', 'lib', 'lib64']) symlinkSync(readlinkSync(`/${name}`), path.join(root, name));
  mkdirSync(path.join(root, 'tmp'));
  const layer = path.join(folder, 'layer.tar');
  await execa('tar', ['--mode=a+rwX', '--owner=0', '--group=0', '-cf', layer, '-C', root, '.']);
  await podman('import', '--change=ENV=PATH=/usr/bin', layer, IMAGE);
  const containers = async () =>
    (await podman('ps', '--all', '--format={{.Names}}')).split('\n').filter(Boolean);
  return { env, podman, containers, layer, config };
}

/** A registry on loopback that serves one image, after refusing the first `refusals` requests for it. */
export async function serveImage(layerFile: string, refusals: number) {
  const blobs = new Map();
  const blob = (mediaType: string, bytes: Buffer) => {
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    blobs.set(digest, bytes);
    return { mediaType: `application/vnd.oci.image.${mediaType}`, digest, size: bytes.length };
  };
  const layer = blob('layer.v1.tar', readFileSync(layerFile));
  const facts = {
    architecture: 'amd64',
    os: 'linux',
    config: { Env: ['PATH=/usr/bin'] },
    rootfs: { type: 'layers', diff_ids: [layer.digest] },
  };
  const manifest = {
    schemaVersion: 2,
    config: blob('config.v1+json', Buffer.from(JSON.stringify(facts))),
    layers: [layer],
  };

  const server = createServer((request, response) => {
    if (!request.url.includes('/manifests/')) response.end(blobs.get(path.basename(request.url)));
    else if (refusals-- > 0) response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'content-type': 'application/vnd.oci.image.manifest.v1+json' })
        .end(JSON.stringify(manifest));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}
