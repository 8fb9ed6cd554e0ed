// Picks the layers of a project that has TensorFlow's ci/official/envs. They are listed, and never run.
import { TFCI_FOLDER } from '../../config/tfci/choose.js';
import { type BuildSystem, PLAIN } from './findings.js';
import type { ProjectFiles } from './project-files.js';

const PLATFORMS = ['linux_x86', 'linux_arm64', 'linux_x86_cuda'];

export async function tfciLayers(files: ProjectFiles): Promise<BuildSystem | undefined> {
  const layers = files.within(TFCI_FOLDER);
  if (!layers.has('linux_x86')) return undefined;
  const pythons = (await layers.find('py3[1-9][0-9]')).reverse();
  const python = pythons.find((name) => files.has(`requirements_lock_3_${name.slice(3)}.txt`)) ?? pythons[0];
  const platforms = PLATFORMS.filter((name) => layers.has(name));
  return {
    ...PLAIN,
    name: 'Bazel',
    cuda: layers.has('linux_x86_cuda') ? 'optional' : undefined,
    tfci: Object.fromEntries(platforms.map((name) => [name, python ? `${python},${name}` : name])),
    guesses: [
      `The layers in ${TFCI_FOLDER} choose the tests and the image${python ? `, for ${python}` : ''}.`,
    ],
  };
}
