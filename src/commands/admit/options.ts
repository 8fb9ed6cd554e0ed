import { listOf, type OptionValues } from '../framework/options.js';
import { forceLabelOption, tokenOption } from '../shared/github-options.js';

const lowerCase = (item: string): string => item.toLowerCase();

export const admitOptions = {
  label: forceLabelOption,
  token: tokenOption('Looks up the role of whoever added the label. It needs to read metadata, and no more.'),
  approvers: listOf({ description: 'Logins whose label counts, in place of asking GitHub.' }, lowerCase),
  'also-events': listOf({ description: 'Further events to admit, such as `release`.' }, lowerCase),
};

export type AdmitOptions = OptionValues<typeof admitOptions>;
