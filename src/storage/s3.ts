import aws4 from 'aws4';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { foreignAnswer } from '../net/foreign-answer.js';
import { type HttpResponse, isWebPage, parseEndpoint, refusal, type HttpRequest, send } from '../net/http.js';
import { byteSize } from '../text/quantities.js';
import { type Bucket, describeDestination } from './destination.js';
import type { Store, Upload } from './store.js';

/**
 * @limit Staging: One file for S3 may hold {bytes}. Amazon's session credentials are not renewed, so they must outlast
 * the build.
 */
const LARGEST_UPLOAD = 5 * 2 ** 30;

export class S3Store implements Store {
  private readonly credentials: aws4.Credentials;
  private readonly region: string;
  private readonly root: URL;

  constructor(
    private readonly place: Bucket,
    private readonly io: Io,
  ) {
    const variable = (name: string): string | undefined => io.env[`AWS_${name}`]?.trim() || undefined;
    const accessKeyId = variable('ACCESS_KEY_ID');
    const secretAccessKey = variable('SECRET_ACCESS_KEY');
    if (!accessKeyId || !secretAccessKey)
      throw new UserError(
        'Staging to S3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the environment.',
      );
    this.credentials = { accessKeyId, secretAccessKey, sessionToken: variable('SESSION_TOKEN') };
    this.region = variable('REGION') ?? variable('DEFAULT_REGION') ?? 'us-east-1';
    this.root = bucketUrl(place.bucket, this.region, variable('ENDPOINT_URL_S3') ?? variable('ENDPOINT_URL'));
  }

  urlOf(name: string): string {
    return describeDestination(this.place) + name;
  }

  async checksumOf(name: string): Promise<string | undefined> {
    const answer = await this.send('GET', name, {});
    if (answer.status === 200) return answer.content;
    // Without the right to list the bucket, a missing key is a 403 too.
    if (answer.status === 404 || answer.status === 403) return undefined;
    throw this.refusal(`Cannot read ${this.urlOf(name)}`, answer);
  }

  async create({ name, file, bytes, sha256 }: Upload): Promise<boolean> {
    if (bytes > LARGEST_UPLOAD)
      throw new UserError(`${name} weighs ${byteSize(bytes)}, and one upload to S3 holds at most 5 GiB.`);
    const headers = {
      'If-None-Match': '*',
      'Content-Length': String(bytes),
      'Content-Type': 'application/octet-stream',
      // S3 refuses a body with any other checksum.
      'X-Amz-Content-Sha256': sha256,
    };
    // A bucket with Object Lock wants this checksum too, and some other makers' servers refuse it.
    const checksum = { 'X-Amz-Checksum-Sha256': Buffer.from(sha256, 'hex').toString('base64') };
    let answer = await this.send('PUT', name, { ...headers, ...checksum }, { file });
    if (answer.status === 501 || (answer.status === 400 && /unsupported header/i.test(answer.content)))
      answer = await this.send('PUT', name, headers, { file });
    // S3 confirms an upload with an ETag and no body. After any other success, only the stored bytes can tell.
    const isConfirmed = answer.headers.etag !== undefined && answer.content.trim() === '';
    if (answer.status === 200 && !isConfirmed && (await this.checksumOf(name)) !== sha256)
      throw foreignAnswer('S3', this.root, answer.status);
    if (answer.status === 200 || answer.status === 412) return answer.status === 200;
    throw this.refusal(`Cannot upload ${this.urlOf(name)}`, answer);
  }

  private async send(
    method: HttpRequest['method'],
    name: string,
    own: HttpRequest['headers'],
    body?: HttpRequest['body'],
  ): Promise<HttpResponse> {
    const url = new URL(this.root.href + encodeKey(this.place.prefix + name));
    const { headers } = aws4.sign(
      { service: 's3', region: this.region, method, host: url.host, path: url.pathname, headers: own },
      this.credentials,
    );
    const answer = await send(this.io, { method, url, headers: headers as HttpRequest['headers'], body });
    if (isWebPage(answer)) throw foreignAnswer('S3', url, answer.status);
    return answer;
  }

  private refusal(what: string, answer: HttpResponse): UserError {
    const region = answer.headers['x-amz-bucket-region'];
    return typeof region === 'string' && region !== this.region
      ? new UserError(`${what}: the bucket is in ${region}. Set AWS_REGION to that.`)
      : refusal(what, answer);
  }
}

export function bucketUrl(bucket: string, region: string, endpoint: string | undefined): URL {
  if (endpoint) return new URL(`${bucket}/`, parseEndpoint(endpoint, 'AWS_ENDPOINT_URL'));
  if (!/^[a-z0-9-]+$/.test(region)) throw new UserError('AWS_REGION must be a region, such as us-east-1.');
  const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
  // Amazon's certificate does not cover a name with dots.
  return new URL(/^[a-z0-9-]+$/.test(bucket) ? `https://${bucket}.${host}/` : `https://${host}/${bucket}/`);
}

/** As S3 spells a key when it checks the signature. */
function encodeKey(key: string): string {
  return encodeURIComponent(key)
    .replaceAll('%2F', '/')
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
