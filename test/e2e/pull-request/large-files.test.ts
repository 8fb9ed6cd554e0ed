import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/tools.js';
import { Project } from './project.js';

const project = Project.forEachTest({ '.gitattributes': '*.bin filter=lfs -text\n' });

describeWith(['git-lfs'], 'with Git LFS', () => {
  test('a new file is uploaded with the token, although no hook runs', async () => {
    const uploads = [];
    const credentials = [];
    // Answers the LFS API, and passes everything else on to the local GitHub.
    const front = createServer(async (incoming, response) => {
      const { method, headers, url } = incoming;
      if (url.endsWith('/info/lfs/objects/batch')) {
        credentials.push(...incoming.headersDistinct.authorization);
        const actions = { upload: { href: `http://${headers.host}/upload` } };
        const objects = ((await json(incoming)) as { objects }).objects.map((object) => ({
          ...object,
          actions,
        }));
        response.setHeader('content-type', 'application/vnd.git-lfs+json').end(JSON.stringify({ objects }));
      } else if (url === '/upload') {
        uploads.push(await text(incoming));
        response.end();
      } else if (url.includes('/info/lfs/')) {
        response.writeHead(404).end();
      } else {
        const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        incoming.pipe(request(project.github.url + url, { method, headers }, relay));
      }
    }).unref();
    await once(front.listen(0, '127.0.0.1'), 'listening');
    const GITHUB_SERVER_URL = `http://127.0.0.1:${(front.address() as { port: number }).port}`;
    const workspace = await project.checkout({ 'model.bin': 'weights' });
    await workspace.git('lfs', 'install', '--local');
    await workspace.git('remote', 'set-url', 'origin', `${GITHUB_SERVER_URL}/acme/runtime`);

    const run = await workspace.run({}, { env: { GITHUB_SERVER_URL } });
    front.close();
    expect(run.operation).toBe('created');
    expect(project.diff()['model.bin']).toMatch(/^version https:\/\/git-lfs/);
    expect(uploads).toEqual(['weights']);
    expect(credentials).toEqual([`Basic ${btoa(`x-access-token:${project.token}`)}`]);
  });
});
