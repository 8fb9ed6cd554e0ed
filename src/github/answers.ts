// Tells the API's answers from those of a proxy or a login page, which Octokit hands over as a success.

export interface ApiAnswer {
  readonly status: number;
  /** Parsed JSON, or whatever Octokit made of another body. */
  readonly data: unknown;
}

type AnswerCheck = (answer: ApiAnswer) => boolean;

const NO_CONTENT = 204;
/** Callers act on these statuses, for example by taking a thing to be absent. */
const REFUSALS = [401, 403, 404, 410];

const list: AnswerCheck = ({ data }) => Array.isArray(data) && data.every(isRecord);
const nothing: AnswerCheck = ({ status }) => status === NO_CONTENT;
const anyJson: AnswerCheck = (answer) =>
  nothing(answer) || isRecord(answer.data) || Array.isArray(answer.data);

function having(...keys: string[]): AnswerCheck {
  return ({ data }) => isRecord(data) && keys.some((key) => key in data);
}

/** What each call returns, by its method and its path below the repository. The first match counts. */
const SHAPES: readonly (readonly [RegExp, AnswerCheck])[] = [
  [/^GET $/, having('default_branch')],
  [/^GET \/(issues|pulls|commits|releases)$/, list],
  [/^GET \/(issues|pulls|releases)\/\d+\/(comments|events|commits|files|reviews|assets)$/, list],
  [/^GET \/commits\/[^/]+\/pulls$/, list],
  [/^GET \/(issues|pulls)\/\d+$/, having('number', 'title')],
  [/^GET \/compare\//, having('ahead_by')],
  [/^GET \/collaborators\/[^/]+\/permission$/, having('permission')],
  [/^GET \/actions\/runs\/\d+\/jobs$/, having('jobs')],
  [/^GET \/assignees\//, nothing],
  [/^(GET|POST) \/(git\/commits|commits\/[^/]+$)/, having('sha')],
  [/^(GET \/labels\/|POST \/labels$)/, having('name')],
  [/^(POST|PATCH) \/(issues|pulls)(\/\d+(\/assignees|\/requested_reviewers)?)?$/, having('number')],
  [/^POST \/(issues\/\d+\/comments|releases|releases\/\d+\/assets)$/, having('id')],
  [/^(POST|DELETE) \/issues\/\d+\/labels/, list],
  [/^POST \/actions\/.*\/dispatches$/, (answer) => nothing(answer) || having('workflow_run_id')(answer)],
  [/^DELETE \/(labels|releases)\//, nothing],
];

/** Whether a successful answer is what GitHub returns for this call. */
export function isExpectedAnswer(method: string, { pathname }: URL, answer: ApiAnswer): boolean {
  // The links to further pages name the repository by its number.
  const below = /\/(?:repos\/[^/]+\/[^/]+|repositories\/\d+)(.*)/.exec(pathname)?.[1];
  if (below !== undefined) {
    const shape = SHAPES.find(([call]) => call.test(`${method} ${below}`))?.[1] ?? anyJson;
    return shape(answer);
  }
  if (pathname.endsWith('/graphql')) return having('data', 'errors')(answer);
  return pathname.endsWith('/user') ? having('login')(answer) : anyJson(answer);
}

/** The API refuses in JSON or in a line of text, and never with a web page. */
export function isForeignRefusal({ status, data }: ApiAnswer): boolean {
  return REFUSALS.includes(status) && typeof data === 'string' && data.trimStart().startsWith('<');
}

function isRecord(data: unknown): data is object {
  return Object.prototype.toString.call(data) === '[object Object]';
}
