// Reads the project() call that starts a meson.build.

const TOKEN = /#.*|'''[^]*?'''|'(?:\\.|[^'\\\n])*'|\w+|\S/g;

/** The `default_options` of a project, whether they are a list, one string or a dictionary. */
export function mesonDefaultOptions(text: string): Map<string, string> {
  const options = new Map<string, string>();
  const tokens = defaultOptionTokens(text);
  tokens.forEach((token, at) => {
    if (!token.startsWith("'") || tokens[at - 1] === ':') return;
    if (tokens[at + 1] === ':') {
      options.set(unquoted(token), unquoted(tokens[at + 2] ?? ''));
      return;
    }
    const [name = '', ...value] = unquoted(token).split('=');
    options.set(name.trim(), value.join('=').trim());
  });
  return options;
}

function defaultOptionTokens(text: string): string[] {
  const tokens: string[] = [];
  let depth = 0;
  let isInside = false;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token) && --depth === 0) break;
    if (isInside && depth === 1 && token === ',') break;
    if (isInside) tokens.push(token);
    isInside ||= depth === 1 && token === 'default_options';
  }
  // The first is the colon after the keyword.
  return tokens.slice(1);
}

function unquoted(token: string): string {
  return token.replace(/^'+|'+$/g, '');
}
