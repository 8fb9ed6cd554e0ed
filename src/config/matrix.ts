import * as z from 'zod';
import * as field from './fields.js';
import { type Settings, settingFields } from './settings.js';

/** A leg's name also names its output folder and its artifact. */
const NAME = /^\w[\w.+ -]{0,99}$/;

export const legFields = {
  name: z
    .string({ error: 'is required: every leg has a name.' })
    .trim()
    .regex(NAME, {
      error: 'must be up to 100 letters, digits, spaces and . _ + -, and start with a letter or digit.',
    })
    .meta({ description: "The leg's name.", type: ['string', 'number'] }),
  profiles: field.names('Its profiles, in order.'),
  'runs-on': field.items("Its runner's labels."),
};

export const matrixEntry = field.mapping({ ...legFields, ...settingFields });

export type MatrixEntry = z.output<typeof matrixEntry>;

/** One leg that can be asked for by name. */
export interface NamedLeg {
  readonly name: string;
  readonly profiles: readonly string[];
  /** Applied after the profiles. */
  readonly settings: Settings;
}

/** The legs that an entry of `matrix` stands for. */
export function legsOf(entry: MatrixEntry): NamedLeg[] {
  const settings = Object.fromEntries(Object.entries(entry).filter(([key]) => key in settingFields));
  return [{ name: entry.name, profiles: entry.profiles ?? [], settings }];
}
