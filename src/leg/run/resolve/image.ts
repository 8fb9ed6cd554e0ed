import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import { isInside, statOf } from '../../../os/files.js';

/** The `container` section of the merged `layers`. An image and a Dockerfile replace each other from layer to layer. */
export function resolveContainer(
  { container }: Settings,
  layers: readonly Settings[],
  root: string,
): Settings['container'] {
  const last = layers.findLast(
    (layer) => (layer.container?.image ?? layer.container?.dockerfile) !== undefined,
  );
  if (!container?.dockerfile) return container;
  const resolved = (place: string | undefined): string | undefined =>
    place ? path.resolve(root, place) : undefined;
  return {
    ...container,
    image: last?.container?.image,
    dockerfile: resolved(last?.container?.dockerfile),
    context: resolved(container.context),
  };
}

/** What reports call the leg's image: its name, or its Dockerfile's path. Undefined for a leg on the host. */
export function resolveImage({ container = {} }: Settings, repository: string): string | undefined {
  const { enabled, image, dockerfile, context } = container;
  if (enabled === false) return undefined;
  if (!dockerfile) return image;
  if (image)
    throw new UserError(
      'container has both image and dockerfile. Keep one, and name a base image after FROM.',
    );
  checkPlace('dockerfile', dockerfile, repository);
  if (context) checkPlace('context', context, repository);
  return path.relative(repository, dockerfile);
}

/** A context outside the repository would hand the engine files of the runner's. */
function checkPlace(key: 'dockerfile' | 'context', place: string, repository: string): void {
  const stats = statOf(place);
  if (!(key === 'context' ? stats?.isDirectory() : stats?.isFile())) {
    throw new UserError(
      `container.${key} is not a ${key === 'context' ? 'folder' : 'file'} (${place}). Give its path from the project's root.`,
    );
  }
  const folder = key === 'context' ? place : path.dirname(place);
  if (![place, folder].every((each) => isInside(realpathSync(each), repository)))
    throw new UserError(`container.${key} must be inside the repository, and ${place} leads out of it.`);
}
