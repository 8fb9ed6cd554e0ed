// The ways in which programs spell a value that they print.

/** A shorter piece of base64 turns up by chance. */
const SHORTEST_BASE64 = 8;

/** `secret` as it is, and as it stands in JSON, XML, a URL, or the quotes of C, Python or a shell. */
export function escapedForms(secret: string): string[] {
  const shell = [String.raw`'\''`, `'"'"'`].map((quote) => secret.replaceAll("'", quote));
  return [
    secret,
    ...jsonForms(secret),
    ...xmlForms(secret),
    ...urlForms(secret),
    ...shell,
    ...backslashForms(secret),
  ];
}

/** `secret` in UTF-16, in hex and in base64, alone or at any place in a longer text that was encoded whole. */
export function encodedForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const hex = bytes.toString('hex');
  const alone = [secret, `${secret}\n`].map((text) => Buffer.from(text).toString('base64'));
  const base64 = [...alone, ...[0, 1, 2].map((offset) => base64Within(bytes, offset))];
  const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
  const hexForms = [hex, ...[' ', ':'].map((separator) => hex.replace(/..(?!$)/g, `$&${separator}`))];
  const utf16 = secret.length >= SHORTEST_BASE64 ? [secret.split('').join('\0')] : [];
  return [...hexForms, ...hexForms.map((form) => form.toUpperCase()), ...base64, ...urlSafe, ...utf16].filter(
    ({ length }) => length >= SHORTEST_BASE64,
  );
}

/** The characters that depend on `bytes` alone, when `offset` other bytes come before them. */
function base64Within(bytes: Buffer, offset: number): string {
  const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
  return shifted.toString('base64').slice(Math.ceil((offset * 8) / 6), Math.floor((shifted.length * 8) / 6));
}

/** Python also escapes what is not ASCII, Go the marks of HTML, and PHP the slash. */
function jsonForms(secret: string): string[] {
  const plain = JSON.stringify(secret).slice(1, -1);
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const ascii = plain.replace(/[^ -~]/g, escape);
  return [
    plain,
    ascii,
    plain.replace(/[<>&]/g, escape),
    ...[plain, ascii].map((form) => form.replaceAll('/', '\\/')),
  ];
}

/** The strings of C and Python, with or without escapes for their bytes, and what bash's `export -p` and `%q` print. */
function backslashForms(secret: string): string[] {
  const escaping = (marks: RegExp): string => secret.replace(marks, '\\$&');
  const strings = [escaping(/["\\]/g), escaping(/['\\]/g)];
  const withBytes = (form: string, spell: (byte: number) => string): string =>
    form.replace(/[^\0-~]+/g, (text) => [...Buffer.from(text)].map(spell).join(''));
  const spellings = [
    (byte: number): string => `\\x${byte.toString(16)}`,
    (byte: number): string => `\\x${byte.toString(16).toUpperCase()}`,
    (byte: number): string => `\\${byte.toString(8)}`,
  ];
  return [
    ...strings,
    ...strings.flatMap((form) => spellings.map((spell) => withBytes(form, spell))),
    escaping(/["$`\\]/g),
    escaping(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g),
  ];
}

/** XML writers differ in how many characters they escape, and in whether they use names or numbers. */
function xmlForms(secret: string): string[] {
  const withoutAmpersands = secret.replaceAll('&', '&amp;');
  const inText = withoutAmpersands.replaceAll('<', '&lt;');
  const withoutBrackets = inText.replaceAll('>', '&gt;');
  const inAttribute = withoutBrackets.replaceAll('"', '&quot;');
  const byNumber = (mark: string): string => `&#${mark.charCodeAt(0)};`;
  return [
    withoutAmpersands,
    inText,
    inText.replaceAll('"', '&quot;'),
    withoutBrackets,
    inAttribute,
    ...['&apos;', '&#39;', '&#x27;'].map((entity) => inAttribute.replaceAll("'", entity)),
    withoutBrackets.replace(/["']/g, byNumber),
    secret.replace(/[&<>"]/g, byNumber),
  ];
}

/** Encoders differ in the marks that they leave, in how they write a space, and in letter case. */
function urlForms(secret: string): string[] {
  const percent = (text: string): string =>
    Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
  return [/[^\w.~-]+/g, /[^\w.~/-]+/g, /[^\w.~!*'()-]+/g, /[^\w.*-]+/g]
    .map((unsafe) => secret.replace(unsafe, percent))
    .flatMap((form) => [
      form,
      form.replaceAll('%20', '+'),
      form.replace(/%../g, (code) => code.toLowerCase()),
    ]);
}
