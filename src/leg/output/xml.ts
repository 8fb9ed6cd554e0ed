import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import sax from 'sax';
import { ProjectFailure } from '../model/failure.js';

export interface XmlReader {
  open(tag: string, attributes: Readonly<Record<string, string | undefined>>): void;
  /** Long text comes in parts. */
  text(text: string, tag: string): void;
  close(tag: string): void;
}

/** @limit Reports: A JUnit file may have any size, {count} levels, and 1 MiB in an attribute. */
const DEEPEST_NESTING = 100;

// The longest attribute. Text and CDATA are handed over in parts of this size, so memory stays flat.
(sax as unknown as { MAX_BUFFER_LENGTH: number }).MAX_BUFFER_LENGTH = 1024 * 1024;

/** XML forbids references to control characters, but bats and others write them for coloured output. */
const CONTROL_REFERENCES = Object.fromEntries(
  [...Array(32).keys(), 0xfffe, 0xffff].flatMap((code) =>
    [1, 2, 3, 4].flatMap((width) =>
      [`#${String(code).padStart(width, '0')}`, `#x${code.toString(16).padStart(width, '0')}`].map(
        (name): [string, string] => [name, String.fromCharCode(code)],
      ),
    ),
  ),
);

export function unreadable(place: string, reason: string): ProjectFailure {
  return new ProjectFailure(`Cannot read the test results in ${place}: ${reason}.`);
}

/** Streams a file of test results. One that is empty, malformed or cut short is the project's failure. */
export async function readXml(file: string, reader: XmlReader): Promise<void> {
  const parser = sax.parser(true);
  Object.assign(parser.ENTITIES, CONTROL_REFERENCES);
  const open: string[] = [];
  let elements = 0;
  const refuse = (reason: string): never => {
    throw unreadable(`${file}, at line ${parser.line + 1}`, reason);
  };
  parser.onerror = (error) => refuse(error.message.split('\n')[0]?.replace(/\.$/, '') ?? '');
  parser.onopentag = ({ name, attributes }) => {
    elements++;
    if (open.push(name) > DEEPEST_NESTING) refuse(`it nests more than ${DEEPEST_NESTING} levels deep`);
    reader.open(name, attributes as Record<string, string>);
  };
  parser.ontext = parser.oncdata = (text) => {
    reader.text(text, open.at(-1) ?? '');
  };
  parser.onclosetag = (name) => {
    open.pop();
    reader.close(name);
  };

  // The loop is no stage of the pipeline, where Node 20 would replace what it throws with an AbortError.
  // An error of either stream still reaches it.
  const text = pipeline(
    createReadStream(file),
    new DecodeStream({ defaultEncoding: 'utf-8' }),
    () => undefined,
  );
  for await (const chunk of text as AsyncIterable<string>) parser.write(chunk);
  if (parser.position === 0) throw unreadable(file, 'it is empty');
  if (open.length > 0) refuse(`it is cut short, inside <${open.at(-1) ?? ''}>`);
  parser.onerror = () => refuse('it is cut short');
  parser.close();
  if (elements === 0) throw unreadable(file, 'it has no root element');
}
