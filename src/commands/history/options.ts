import { flag, list, optionalText, type OptionValues } from '../framework/options.js';
import { tokenOption } from '../shared/github-options.js';
import { configOption, pathOption } from '../shared/options.js';

export const historyOptions = {
  path: pathOption,
  config: configOption,
  legs: list({ description: 'Show only these legs.' }),
  token: tokenOption("Reads a private repository over HTTPS, in place of git's own credentials."),
  html: optionalText({ description: 'Also write the history to this file, as one self-contained page.' }),
  json: flag({ description: 'Print JSON, not the report.' }),
};

export type HistoryOptions = OptionValues<typeof historyOptions>;
