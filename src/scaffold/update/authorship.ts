// Who wrote a part of an installed workflow that differs from today's: init, or the user. A workflow with a record of
// its origin gets exact answers. For one without, a rule by ownership of keys decides.
import { unrelatedLabelTest } from '../workflows/matrix.js';
import type { Origin } from '../workflows/origin.js';
import { actionName, childValue, listLeaves, type Outline, type YamlEntry } from '../yaml/outline.js';
import { literal } from '../yaml/syntax.js';

/** `both` means that the user has edited a value which init must now change. */
export type Author = 'init' | 'user' | 'both';

export interface Authorship {
  /** Who made `installed` differ from `today`, which is undefined if today's workflow has no such entry. */
  findAuthor(installed: YamlEntry, today: YamlEntry | undefined): Author;
  /** Whether what the workflow lacks of `today` is new. Otherwise the user took it out. */
  isNew(today: YamlEntry): boolean;
  /** The comments to put in place of the `installed` ones. */
  mergeComments(installed: readonly string[], today: readonly string[]): string[];
}

export class RecordedAuthorship implements Authorship {
  constructor(
    private readonly origin: Origin,
    private readonly template: Outline,
  ) {}

  findAuthor(installed: YamlEntry, today: YamlEntry | undefined): Author {
    if (this.origin.wrote(installed)) return 'init';
    if (!today) return this.origin.hadKey(installed) ? 'both' : 'user';
    // A plain setting, such as a runner or a pin, stays the user's even when its default moves.
    return this.origin.wrote(today) || !isExpression(today) ? 'user' : 'both';
  }

  isNew(today: YamlEntry): boolean {
    return isNameList(today) ? !this.origin.wrote(today) : !this.origin.hadKey(today);
  }

  mergeComments(installed: readonly string[], today: readonly string[]): string[] {
    const isOutdated = (comment: string): boolean =>
      this.origin.wroteComment(comment) && !this.template.comments.some(({ text }) => text === comment);
    const isMissing = (comment: string): boolean =>
      !this.origin.wroteComment(comment) && !installed.includes(comment);
    if (!installed.some(isOutdated) && !today.some(isMissing)) return [...installed];
    const kept = installed.filter((comment) => !isOutdated(comment) && !today.includes(comment));
    return [...kept, ...today];
  }
}

/** The keys that decide which runs count, what their checks are called, and which commit and cache they get. */
const OWNED_KEYS = [
  /^concurrency\/(group|cancel-in-progress)$/,
  /^jobs\/(plan|verdict)\/if$/,
  /^jobs\/(legs|verdict)\/name$/,
  /^jobs\/plan\/steps\/checkout\/with\/ref$/,
  /^jobs\/legs\/steps\/(cache|save)\/with\/key$/,
];
const PULL_REQUEST_HEAD = 'github.event.pull_request.head.sha';

/**
 * Every value is the user's, except at the few keys that init owns. There a value is init's if it says nothing of
 * its own: it is the start of today's, or has only today's terms and tests of the event that the plan makes itself.
 * @limit Workflows: In a workflow with no `# runtime-ci origin` line, `init --update` cannot see that you took out a
 * key, or a name in `types` or `needs`. It puts that back, and lists it. A trigger, a job or a step stays out.
 */
export class InferredAuthorship implements Authorship {
  private readonly labelTest: string;

  constructor(
    private readonly workflow: Outline,
    label: string,
  ) {
    this.labelTest = squeeze(unrelatedLabelTest(literal(label)));
  }

  findAuthor(installed: YamlEntry, today: YamlEntry | undefined): Author {
    const path = (today ?? installed).path.join('/');
    if (!OWNED_KEYS.some((owned) => owned.test(path))) return 'user';
    const value = squeeze(installed.value);
    const wanted = today ? squeeze(today.value) : '';
    if (wanted.startsWith(`${value}\${{`)) return 'init';
    // A condition is plain `true` in a workflow that tests the label in other places instead.
    if (value === 'true' && wanted.includes(this.labelTest)) return this.testsLabel() ? 'init' : 'user';

    const rest = value.replaceAll(this.labelTest, '').replaceAll(PULL_REQUEST_HEAD, '');
    const wantedTerms = splitTerms(wanted);
    if (rest !== value && splitTerms(rest).every((term) => wantedTerms.includes(term))) return 'init';
    // The plan and the verdict must run for every label, so a test of one cannot stay among the user's terms.
    return value.includes("'labeled'") && !wanted.includes("'labeled'") ? 'both' : 'user';
  }

  isNew(today: YamlEntry): boolean {
    const [section, name] = today.path;
    if (today.isStep) return this.uploadsMissingPage(today);
    // The events that start a workflow are the user's choice, but being callable starts nothing.
    if (section === 'on' && today.path.length === 2) return name === 'workflow_call';
    return section === 'jobs' && today.path.length === 2 ? this.readsMissingOutput(today) : true;
  }

  mergeComments(installed: readonly string[]): string[] {
    // Nothing tells an earlier wording of init's from one that the user has added to.
    return [...installed];
  }

  private testsLabel(): boolean {
    return this.workflow.entries
      .flatMap(listLeaves)
      .some(({ value }) => squeeze(value).includes(this.labelTest));
  }

  /** The upload of the history's page came together with the input that writes it. */
  private uploadsMissingPage(step: YamlEntry): boolean {
    const isUpload = step.path[1] === 'record' && actionName(childValue(step, 'uses')) === 'upload-artifact';
    return isUpload && !this.workflow.find('jobs', 'record', 'steps', 'record', 'with', 'html');
  }

  /** A job came together with the outputs that it reads, so a workflow that has them all once had the job. */
  private readsMissingOutput(job: YamlEntry): boolean {
    const outputs = JSON.stringify(job.value).matchAll(/needs\.([\w-]+)\.outputs\.([\w-]+)/g);
    return [...outputs].some(([, id = '', name = '']) => !this.workflow.find('jobs', id, 'outputs', name));
  }
}

/** Whether the entry lists names in no order, so that the user's and today's can be joined. */
export function isNameList({ path, key }: YamlEntry): boolean {
  return path.length === 3 && (key === 'types' || key === 'needs');
}

function isExpression({ key, value }: YamlEntry): boolean {
  return key === 'if' || JSON.stringify(value).includes('${{');
}

function squeeze(value: unknown): string {
  return (typeof value === 'string' ? value : JSON.stringify(value ?? null)).replace(/\s/g, '');
}

/** The comparisons, operands and plain text between an expression's brackets and logical operators. */
function splitTerms(squeezed: string): string[] {
  return squeezed.split(/\$\{\{|\}\}|&&|\|\||!?\(|\)/).filter(Boolean);
}
