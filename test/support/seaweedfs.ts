import aws4 from 'aws4';
import { scratch } from './scratch.js';
import { freePorts, startServer } from './servers.js';

const KEYS = { accessKeyId: 'stager', secretAccessKey: 'the/secret+access-key' };

/** A real S3 server on loopback, with one bucket. A job gets it through `env`. */
export async function startSeaweed(bucket: string) {
  const identity = {
    name: 'stager',
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  const folder = scratch({ 's3.json': JSON.stringify({ identities: [identity] }) });
  const ports = await freePorts(8);
  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part, at) => [
    `-${part}.port=${ports[2 * at]}`,
    `-${part}.port.grpc=${ports[2 * at + 1]}`,
  ]);
  const host = `127.0.0.1:${ports[0]}`;
  const request = (method: string, key: string, body?: string) => {
    const { headers, path } = aws4.sign(
      { service: 's3', method, host, path: `/${bucket}${key}`, body },
      KEYS,
    );
    return fetch(`http://${host}${path}`, {
      method,
      headers: headers as Record<string, string>,
      body,
      signal: AbortSignal.timeout(20_000),
    });
  };
  const stop = await startServer(
    [
      'weed',
      `-logdir=${folder}`,
      'server',
      `-dir=${folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      ...listeners,

      '-master.telemetry=false',
      '-master.peers=none',
      '-master.volumeSizeLimitMB=64',
      '-volume.max=20',
      '-volume.minFreeSpace=0',
      '-s3',
      `-s3.config=${folder}/s3.json`,
      '-s3.port.iceberg=0',
      ...['filer', 's3'].map((part) => `-${part}.localSocket=${folder}/${part}.sock`),
    ],
    async () => (await request('PUT', '')) && (await request('PUT', '/ready', 'yes')).ok,
  );
  const env = {
    AWS_ENDPOINT_URL: `http://${host}`,
    AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
  };
  return { env, request, stop };
}
