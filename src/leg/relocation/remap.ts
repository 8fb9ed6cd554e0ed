// Turns the checkout's paths into the copy's, wherever a leg's settings or the job's variables hold them.
import type { Environment } from '../../os/environment.js';
import { literalPattern } from '../../text/name-pattern.js';

/** `value`, with the path `from` replaced in each of its texts. A longer name that only starts like it is left. */
export function remapPaths<Value>(value: Value, from: string, to: string): Value {
  const pattern = new RegExp(`(?<![\\w.~/])(-[A-Za-z]+)?${literalPattern(from)}(?![\\w.+@~-])`, 'g');
  const remap = (item: unknown): unknown => {
    if (typeof item === 'string') return item.replace(pattern, (_, option: string = '') => option + to);
    if (Array.isArray(item)) return item.map(remap);
    if (typeof item !== 'object' || item === null) return item;
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, remap(inner)]));
  };
  return remap(value) as Value;
}

/** These name places of the machine's, which stay where they are even inside the checkout. */
const MACHINE_VARIABLE = /^(RUNTIME_CI_\w+_(DIR|ROOT)|TMPDIR|HOME)$/;

export function remapVariables(env: Environment, from: string, to: string): Environment {
  const own = Object.entries(env).filter(([name]) => MACHINE_VARIABLE.test(name));
  return { ...remapPaths(env, from, to), ...Object.fromEntries(own) };
}
