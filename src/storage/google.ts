import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { foreignAnswer } from '../net/foreign-answer.js';
import {
  type HttpResponse,
  fieldOf,
  isWebPage,
  parseEndpoint,
  refusal,
  type HttpRequest,
  send,
} from '../net/http.js';
import { type Bucket, describeDestination } from './destination.js';
import { googleToken, type TokenSource } from './google-token.js';
import type { Store, Upload } from './store.js';

const SERVICE = 'Cloud Storage';
const GOOGLE = 'https://storage.googleapis.com';

export class GoogleStore implements Store {
  private constructor(
    private readonly place: Bucket,
    private readonly io: Io,
    private readonly endpoint: URL,
    private readonly tokens: TokenSource,
  ) {}

  static async open(place: Bucket, io: Io): Promise<GoogleStore> {
    const endpoint = parseEndpoint(io.env.STORAGE_EMULATOR_HOST?.trim() || GOOGLE, 'STORAGE_EMULATOR_HOST');
    return new GoogleStore(place, io, endpoint, await googleToken(io));
  }

  urlOf(name: string): string {
    return describeDestination(this.place) + name;
  }

  async checksumOf(name: string): Promise<string | undefined> {
    const answer = await this.send(
      'GET',
      `storage/v1/b/${this.place.bucket}/o/${this.objectOf(name)}?alt=media`,
      {},
    );
    if (answer.status === 200) return answer.content;
    // An account that may only create objects gets a 403, whether or not this one exists.
    if (answer.status === 404 || answer.status === 403) return undefined;
    throw refusal(`Cannot read ${this.urlOf(name)}`, answer);
  }

  async create({ name, file, bytes }: Upload): Promise<boolean> {
    // Generation 0 matches only when there is no such object.
    const query = `uploadType=media&ifGenerationMatch=0&name=${this.objectOf(name)}`;
    const headers = { 'content-length': String(bytes), 'content-type': 'application/octet-stream' };
    const answer = await this.send('POST', `upload/storage/v1/b/${this.place.bucket}/o?${query}`, headers, {
      file,
    });
    if (answer.status === 200 && fieldOf(answer, 'name') !== this.place.prefix + name)
      throw foreignAnswer(SERVICE, this.endpoint, answer.status);
    if (answer.status === 200 || answer.status === 412) return answer.status === 200;
    throw refusal(`Cannot upload ${this.urlOf(name)}`, answer);
  }

  private objectOf(name: string): string {
    return encodeURIComponent(this.place.prefix + name);
  }

  private async send(
    method: HttpRequest['method'],
    route: string,
    own: HttpRequest['headers'],
    body?: HttpRequest['body'],
  ): Promise<HttpResponse> {
    const once = async (): Promise<HttpResponse> => {
      const token = await this.tokens.token();
      const headers = token ? { ...own, authorization: `Bearer ${token}` } : own;
      const answer = await send(this.io, { method, url: new URL(route, this.endpoint), headers, body });
      if (isWebPage(answer)) throw foreignAnswer(SERVICE, this.endpoint, answer.status);
      return answer;
    };
    const answer = await once();
    if (answer.status !== 401) return answer;
    if (this.tokens.renew()) {
      this.io.log.info('Google refused the token, so GOOGLE_APPLICATION_CREDENTIALS is asked for a new one.');
      return once();
    }
    throw new UserError(
      `${refusal('Google refused the access token', answer).message} One lasts an hour at most, which a build can outlast. ` +
        'With GOOGLE_APPLICATION_CREDENTIALS, as google-github-actions/auth sets it, the leg gets its own.',
    );
  }
}
