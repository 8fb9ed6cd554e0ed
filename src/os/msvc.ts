// The variables of Visual Studio's "x64 Native Tools" prompt, without which neither cl nor clang-cl finds its headers.
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import { capture, type CaptureOptions } from './capture.js';
import { type Environment, foldNames } from './environment.js';

const NEWEST_WITH_CPP = [
  '-latest',
  '-products',
  '*',
  '-requires',
  'Microsoft.VisualStudio.Component.VC.Tools.x86.x64',
  '-property',
  'installationPath',
  '-utf8',
];

/** Paths reach the script in variables, and Node prints the result, so that no code page can garble either. */
const SCRIPT = [
  '@call "%RUNTIME_CI_VCVARS%" 1>&2',
  '@if errorlevel 1 exit /b 1',
  '@"%RUNTIME_CI_NODE%" -p "JSON.stringify(process.env)"',
  '',
].join('\r\n');

/**
 * What vcvars64.bat changes in `env`. It is nothing if the job has run such a script already, or the machine has no
 * Visual Studio.
 * @limit macOS and Windows: A leg takes the x64 tools of the newest Visual Studio. For others, run their `vcvars`
 * script in the job, before the leg.
 */
export async function msvcVariables(
  scratch: string,
  { env, signal }: Pick<CaptureOptions, 'env' | 'signal'>,
): Promise<Environment> {
  const installer = path.join(env['PROGRAMFILES(X86)'] ?? '', 'Microsoft Visual Studio', 'Installer');
  const vswhere = path.join(installer, 'vswhere.exe');
  if (env.VCINSTALLDIR || !path.isAbsolute(vswhere) || !existsSync(vswhere)) return {};
  const installation = (await capture(vswhere, NEWEST_WITH_CPP, { env, signal })).stdout.trim();
  if (!installation) return {};

  const vcvars = path.join(installation, 'VC', 'Auxiliary', 'Build', 'vcvars64.bat');
  const script = path.join(scratch, 'msvc-variables.cmd');
  writeFileSync(script, SCRIPT);
  const given: Environment = { ...env, RUNTIME_CI_VCVARS: vcvars, RUNTIME_CI_NODE: process.execPath };
  const { exitCode, stdout, stderr } = await capture(script, [], { env: given, signal });
  const after = exitCode === 0 ? foldNames(JSON.parse(stdout) as Environment) : {};
  if (!after.VCINSTALLDIR) throw new UserError(`${vcvars} did not set up the compiler.\n${stderr.trim()}`);
  // The script points VCPKG_ROOT at Visual Studio's own copy, whichever the job has chosen.
  const isKept = (name: string): boolean => name === 'VCPKG_ROOT' && name in env;
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => value !== given[name] && !isKept(name)),
  );
}
