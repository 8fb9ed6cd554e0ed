export const id = 4307;
export const ids = [4307];
export const modules = {

/***/ 74307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  workflowSecrets: () => (/* binding */ workflowSecrets)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/os/environment.ts
var environment = __webpack_require__(10871);
// EXTERNAL MODULE: ./src/os/secret-variables.ts
var secret_variables = __webpack_require__(24368);
// EXTERNAL MODULE: ./src/text/read-text.ts
var read_text = __webpack_require__(7159);
;// CONCATENATED MODULE: ./src/github/secrets/template.ts
// A value as a workflow's file writes it, with `${{ }}` where GitHub fills something in.

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;
const STRING = /'((?:[^']|'')*)'/g;
function isLiteral(template) {
    return !EXPRESSION.test(template);
}
function usesSecret(template, names) {
    return partsOf(template).expressions.some((expression) => readsSecret(expression, names));
}
/** What GitHub filled in from secrets, if `template` gave `value`. In doubt, that is all of `value`. */
function secretParts(template, value, names) {
    const { literals, expressions } = partsOf(template.trim());
    const fillings = fillingsOf(literals, value);
    if (!fillings)
        return [value];
    const secrets = expressions.flatMap((expression, at) => readsSecret(expression, names) ? secretsInResult(expression, fillings[at] ?? '') : []);
    // Where one filling ends and the next begins is a guess.
    return expressions.length > 1 && fillings.some(Boolean) ? [value, ...secrets] : secrets;
}
function partsOf(template) {
    const parts = template.split(EXPRESSION);
    return {
        literals: parts.filter((_, at) => at % 2 === 0),
        expressions: parts.filter((_, at) => at % 2 === 1),
    };
}
function readsSecret(expression, names) {
    const code = expression
        .replace(/\s*\[\s*'([\w-]+)'\s*\]/g, '.$1')
        .replace(STRING, '')
        .toLowerCase();
    const references = code.match(/[a-z_][\w.-]*/g) ?? [];
    return references.some((name) => /^secrets(\.|$)|^github\.token$/.test(name) || names.has(name));
}
function secretsInResult(expression, result) {
    const strings = Array.from(expression.matchAll(STRING), ([, text = '']) => text.replaceAll("''", "'"));
    // The expression chose one of its own words, as `secrets.KEY && 'signed' || 'unsigned'` does.
    if (strings.includes(result))
        return [];
    if (/tojson\(\s*secrets\s*\)/i.test(expression))
        return Object.values((0,secret_variables/* fieldsOf */.Pf)(result));
    const formats = strings.filter((text) => /\{\d+\}/.test(text));
    return [result, ...formats.flatMap((format) => fillingsOf(format.split(/\{\d+\}/), result) ?? [])];
}
/** What stands between the `literals` in `value`, whose outer white space may have been trimmed. */
function fillingsOf(literals, value) {
    const first = (literals[0] ?? '').trim();
    const last = (literals.at(-1) ?? '').trim();
    if (!value.startsWith(first) || !value.endsWith(last))
        return undefined;
    let rest = value.slice(first.length, value.length - last.length);
    const fillings = [];
    for (const literal of literals.slice(1, -1)) {
        const at = rest.indexOf(literal);
        if (at < 0)
            return undefined;
        fillings.push(rest.slice(0, at));
        rest = rest.slice(at + literal.length);
    }
    return [...fillings, rest].map((filling) => filling.trim());
}

;// CONCATENATED MODULE: ./src/github/secrets/assignments.ts
// Follows a workflow through its local workflows and actions, to every place where it gives a variable a value.


/** A script's `NAME=${{ … }}`, as in an `export` or a line for `GITHUB_ENV`. */
const IN_SCRIPT = /\b(\w+)=["']?([^\s"'=$]*\$\{\{.*?\}\})/g;
/** `job` is the running job's id. The variables of other jobs may have the same names and harmless values. */
async function assignmentsOf(workflow, job, read) {
    const walk = new Walk(read);
    await walk.workflow(workflow, new Set(), job);
    if (walk.hasMetJob)
        return { found: walk.found, isComplete: !walk.hasMissedAction };
    await walk.workflow(workflow, new Set(), undefined);
    return { found: walk.found, isComplete: false };
}
class Walk {
    read;
    found = [];
    hasMetJob = false;
    hasMissedAction = false;
    /** Files may use each other in a circle. */
    visited = new Set();
    constructor(read) {
        this.read = read;
    }
    async workflow(file, inputs, wanted) {
        if (!this.isFirstVisit(file, inputs, wanted))
            return;
        const workflow = mappingOf(await this.read(file));
        for (const [id, given] of Object.entries(mappingOf(workflow.jobs))) {
            const job = mappingOf(given);
            const called = localPath(job.uses);
            if (called)
                await this.workflow(called, secretInputs(job, inputs), wanted);
            if (job.uses !== undefined || (wanted !== undefined && id !== wanted))
                continue;
            this.hasMetJob = true;
            let names = inputs;
            for (const holder of [workflow, mappingOf(job.container), job])
                names = this.assign(holder.env, names);
            await this.steps(job.steps, names);
        }
    }
    async steps(steps, outer) {
        for (const step of Array.isArray(steps) ? steps.map(mappingOf) : []) {
            const names = this.assign(step.env, outer);
            for (const [, variable = '', template = ''] of textOf(step.run).matchAll(IN_SCRIPT))
                this.found.push({ variable, template, names });
            // Our own actions lie in such a folder, and get their inputs as variables.
            if (textOf(step.uses).includes('/actions/')) {
                for (const [input, value] of Object.entries(mappingOf(step.with)))
                    this.found.push({ variable: `INPUT_${input.toUpperCase()}`, template: textOf(value), names });
            }
            const folder = localPath(step.uses);
            if (folder)
                await this.action(folder, new Set([...names, ...secretInputs(step, names)]));
        }
    }
    async action(folder, names) {
        if (!this.isFirstVisit(folder, names, undefined))
            return;
        const action = (await this.read(`${folder}/action.yml`)) ?? (await this.read(`${folder}/action.yaml`));
        if (action === undefined)
            this.hasMissedAction = true;
        const { inputs, runs } = mappingOf(action);
        const byDefault = Object.entries(mappingOf(inputs))
            .filter(([, input]) => usesSecret(textOf(mappingOf(input).default), names))
            .map(([name]) => `inputs.${name.toLowerCase()}`);
        await this.steps(mappingOf(runs).steps, new Set([...names, ...byDefault]));
    }
    /** Notes the variables of an `env`. Returns `names` with those that now hold a secret. */
    assign(env, names) {
        const more = new Set(names);
        for (const [variable, value] of Object.entries(mappingOf(env))) {
            const template = textOf(value);
            this.found.push({ variable, template, names });
            if (usesSecret(template, names))
                more.add(`env.${variable.toLowerCase()}`);
        }
        return more;
    }
    isFirstVisit(file, names, wanted) {
        const key = JSON.stringify([file, [...names].sort(), wanted]);
        if (this.visited.has(key))
            return false;
        this.visited.add(key);
        return true;
    }
}
function secretInputs(caller, names) {
    const inputs = Object.entries(mappingOf(caller.with)).filter(([, value]) => usesSecret(textOf(value), names));
    return new Set(inputs.map(([name]) => `inputs.${name.toLowerCase()}`));
}
function localPath(uses) {
    const text = textOf(uses).trim();
    return /^[.$]\//.test(text) ? external_node_path_default().posix.join('.', text.slice(2), '.') : undefined;
}
function mappingOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function textOf(value) {
    return typeof value === 'string' ? value : '';
}

;// CONCATENATED MODULE: ./src/github/secrets/workflow-secrets.ts
// The runner does not say which variables hold secrets, but the workflow's file does.








const MOST_FILE_BYTES = 2 ** 20;
const OF_THE_RUNNER = /^(GITHUB|RUNNER|ACTIONS|INPUT|STATE|RUNTIME_CI)_|PATH$|^(HOSTNAME|LS_COLORS)$/;
const COMMIT_ID = /^[\da-f]{40}$/;
/**
 * The values that the running workflow took from `secrets` or `github.token`. `checkout` is a folder that may hold the
 * workflow's repository, if the workspace's top does not.
 * @limit Reports: Secrets are followed through the repository's own workflows and composite actions, but not through
 * a step's outputs or another repository's action. If the job's own text is not in the checkout, every variable that
 * looks like a key is hidden.
 */
async function workflowSecrets(io, checkout, guesses) {
    const { env } = io;
    const workflow = /^[^/]+\/[^/]+\/(.+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
    if (!workflow)
        return [];
    const folders = [...new Set([env.GITHUB_WORKSPACE || io.cwd, checkout])];
    const read = (file) => readYaml(file, folders, io);
    const { found, isComplete } = await assignmentsOf(workflow, env.GITHUB_JOB || undefined, read);
    const values = [...filledValues(found, env), ...(isComplete || !guesses ? [] : keyLikeValues(env))];
    return [...new Set(values.flatMap(secret_variables/* secretsInValue */.Au))];
}
function filledValues(assignments, env) {
    return assignments.flatMap(({ variable, template, names }) => {
        const value = env[variable]?.trim();
        if (!value || !usesSecret(template, names))
            return [];
        // Another step may give the same variable a value that anyone can read in the file.
        const isWrittenOut = assignments.some((other) => other.variable === variable && isLiteral(other.template) && other.template.trim() === value);
        return isWrittenOut ? [] : secretParts(template, value, names);
    });
}
function keyLikeValues(env) {
    return Object.entries(env).flatMap(([name, value = '']) => !OF_THE_RUNNER.test(name) && !COMMIT_ID.test(value) && (0,secret_variables/* looksRandom */.EZ)(value) ? value : []);
}
async function readYaml(file, folders, io) {
    try {
        const text = await workflow_secrets_textOf(file, folders, io);
        return text === undefined
            ? undefined
            : (0,dist/* parse */.qg)(text, { schema: 'failsafe', logLevel: 'error' });
    }
    catch {
        // The caller treats a file that is not YAML as one that is missing.
        return undefined;
    }
}
/** The commit that runs comes first, since the checkout may be sparse, or of another commit. */
async function workflow_secrets_textOf(file, folders, io) {
    const committed = async (folder, commit) => {
        const git = new git_git.Git(folder, { ...(0,environment/* withoutActionVariables */.g)(io.env), GIT_NO_LAZY_FETCH: '1' }, io.signal);
        return git.run(['cat-file', 'blob', `${commit}:${file}`]);
    };
    const running = io.env.GITHUB_WORKFLOW_SHA ?? '';
    const sources = [
        ...(COMMIT_ID.test(running) ? folders.map((folder) => () => committed(folder, running)) : []),
        ...folders.map((folder) => () => (0,read_text/* readText */.y)(external_node_path_default().join(folder, file), MOST_FILE_BYTES)),
        ...folders.map((folder) => () => committed(folder, 'HEAD')),
    ];
    for (const source of sources) {
        const text = await source().catch(() => undefined);
        if (text !== undefined)
            return text;
    }
    return undefined;
}


/***/ })

};
