export const id = 9000;
export const ids = [9000];
export const modules = {

/***/ 58106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout),
/* harmony export */   z: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _os_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10871);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37667);






const HANDS_OFF = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', ''],
    // A split index would write its shared half into the user's git folder.
    ['core.splitIndex', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
const QUESTIONS = [
    ...['--path-format=absolute', '--show-toplevel', '--git-common-dir', '--git-path', 'index'],
    ...['--show-object-format', 'HEAD', 'HEAD^{tree}', '--symbolic-full-name', 'HEAD'],
];
/** `anyOwner` has git trust the folder and `io.cwd`, even if they belong to another user. */
async function openCheckout(given, { anyOwner }, io) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(io.cwd, given);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(absolute))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no folder ${absolute}. Check \`path\`.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(absolute);
    const trusted = anyOwner ? [folder, io.cwd] : [];
    const env = (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .withSettings */ .GY)({ ...(0,_os_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutActionVariables */ .g)(io.env), GIT_OPTIONAL_LOCKS: '0' }, [
        ...HANDS_OFF,
        ...trusted.map((place) => ['safe.directory', place]),
    ]);
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__.Git(folder, env, io.signal);
    const answers = await ask(git);
    const next = () => answers.shift() ?? '';
    return {
        git,
        root: node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(next()),
        commonFolder: next(),
        indexFile: next(),
        objectFormat: next(),
        head: { id: next(), tree: next() },
        branch: /^refs\/heads\/(.+)/.exec(next())?.[1],
        settings: await (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(git),
    };
}
/** The name that git has for the file at an absolute path. */
function pathInRepository({ root }, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file).replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/');
}
async function ask(git) {
    const result = await git.attempt(['rev-parse', ...QUESTIONS]);
    if (result.stderr.includes('not a git repository')) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${git.folder} is not in a git repository. Check one out first, or set \`path\`.`);
    }
    if (result.stderr.includes("ambiguous argument 'HEAD'")) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The repository in ${git.folder} has no commit for a pull request to start from.`);
    }
    if (result.exitCode !== 0)
        throw new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .X(['rev-parse'], result);
    if (result.stdout.startsWith('--'))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('This git is too old. Install 2.38 or later.');
    return result.stdout.split('\n');
}


/***/ }),

/***/ 39102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   St: () => (/* binding */ readChanges),
/* harmony export */   VE: () => (/* binding */ listCommits),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gZ: () => (/* binding */ formatIdentity),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   qI: () => (/* binding */ withTrailer),
/* harmony export */   rV: () => (/* binding */ writeCommit)
/* harmony export */ });
const FORMAT = ['%H', '%T', '%P', '%an', '%ae', '%ad', '%cn', '%ce', '%B'].join('%n');
/** The commits that `selection` names, parents before children. */
async function listCommits(git, selection) {
    const style = ['-z', `--format=${FORMAT}`, '--date=raw', '--encoding=UTF-8', '--no-show-signature'];
    const output = await git.run(['log', ...style, '--topo-order', '--reverse', ...selection, '--']);
    return output.split('\0').filter(Boolean).map(parseCommit);
}
async function readCommit(git, id) {
    const [commit] = await listCommits(git, ['-1', id]);
    if (!commit)
        throw new Error(`git log printed nothing for ${id}.`);
    return commit;
}
function parseCommit(record) {
    const lines = record.split('\n');
    const next = () => lines.shift() ?? '';
    return {
        id: next(),
        tree: next(),
        parents: next().split(' ').filter(Boolean),
        author: { name: next(), email: next(), date: next() },
        committer: { name: next(), email: next() },
        message: lines.join('\n').trimEnd(),
    };
}
/** Makes a commit that no ref points to. `flags` go to `git commit-tree`. */
async function writeCommit(git, draft, flags = []) {
    const { tree, parents, author, committer, message } = draft;
    const id = await git.run(['commit-tree', ...flags, ...parents.flatMap((parent) => ['-p', parent]), tree], {
        input: `${message}\n`,
        env: {
            GIT_AUTHOR_NAME: author.name,
            GIT_AUTHOR_EMAIL: author.email,
            ...(author.date && { GIT_AUTHOR_DATE: `@${author.date}` }),
            GIT_COMMITTER_NAME: committer.name,
            GIT_COMMITTER_EMAIL: committer.email,
        },
    });
    return { ...draft, id };
}
async function changesBetween(git, from, to) {
    return readChanges(git, ['diff-tree', '-r'], [from, to]);
}
/** Runs one of git's diff plumbing commands. */
async function readChanges(git, command, operands) {
    const output = await git.run([...command, '-z', '--no-renames', '--ignore-submodules=none', ...operands]);
    const records = output.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g);
    return Array.from(records, ([, mode = '', id = '', path = '']) => ({ path, mode, id }));
}
function subjectOf(message) {
    return (message.split('\n', 1)[0] ?? '').trim();
}
const TRAILER = /^([\w-]+: |\(cherry picked from commit |[ \t])/;
/** Adds a line to the message's closing block of trailers, or starts that block. */
function withTrailer(message, line) {
    const [, ...paragraphs] = message.split('\n\n');
    const block = paragraphs.at(-1)?.split('\n');
    if (block?.includes(line))
        return message;
    return `${message}${block?.every((other) => TRAILER.test(other)) ? '\n' : '\n\n'}${line}`;
}
function formatIdentity({ name, email }) {
    return `${name} <${email}>`;
}


/***/ }),

/***/ 63437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ parseDiff),
/* harmony export */   Mu: () => (/* binding */ DIFF),
/* harmony export */   pT: () => (/* binding */ linesAddedBy),
/* harmony export */   uT: () => (/* binding */ DIFF_FLAGS)
/* harmony export */ });
// Unified diffs, from git or from GitHub's API.
/** The flags whose output `parseDiff` reads, whatever the user's settings. */
const DIFF_FLAGS = [
    ...['--no-prefix', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative'],
    ...['-M', '-U0'],
];
/** The command whose output `parseDiff` reads. Revisions follow it. */
const DIFF = ['-c', 'core.quotePath=false', 'diff', ...DIFF_FLAGS];
/** A name that git quotes stays quoted. */
function parseDiff(output) {
    return `\n${output}`.split('\ndiff --git ').slice(1).map(fileDiffIn);
}
function fileDiffIn(section) {
    const hunks = section.indexOf('\n@@');
    const header = hunks < 0 ? section : section.slice(0, hunks);
    // Unless the file was renamed, the first line is its name twice.
    const names = header.split('\n', 1)[0] ?? '';
    return {
        filename: /^rename to (.+)$/m.exec(header)?.[1] ?? names.slice(0, (names.length - 1) / 2),
        previous_filename: /^rename from (.+)$/m.exec(header)?.[1],
        patch: hunks >= 0 ? section.slice(hunks + 1) : header.includes('\nBinary files ') ? undefined : '',
    };
}
/** The text of each line that a patch adds, by its number in the new file. */
function linesAddedBy(patch) {
    const added = new Map();
    let number = 0;
    for (const line of patch.split('\n')) {
        if (line.startsWith('@@'))
            number = Number(/\+(\d+)/.exec(line)?.[1]);
        else if (line.startsWith('+'))
            added.set(number++, line.slice(1));
        else if (!/^[-\\]/.test(line))
            number++;
    }
    return added;
}


/***/ }),

/***/ 97188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ shallowFile),
/* harmony export */   U3: () => (/* binding */ createPrivateRepository),
/* harmony export */   fE: () => (/* binding */ isShallow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37667);





/** The checkout's own settings that say how to connect, sign and merge. Its headers stay behind. */
const CARRIED = /^((http|url|credential|ssh|protocol|gpg|merge|lfs|filter)\.|core\.sshcommand$|user\.signingkey$|remote\.origin\.(proxy|pushurl)$)/;
const PLAIN = [
    ['fetch.recurseSubmodules', 'false'],
    ['fetch.writeCommitGraph', 'false'],
    ['push.recurseSubmodules', 'no'],
    ['i18n.commitEncoding', 'UTF-8'],
];
/**
 * Makes a repository in `folder` that borrows the checkout's objects. Whatever is fetched or made lands in
 * it, so the checkout's refs, shallow edge and objects stay as they are, however the run ends.
 */
async function createPrivateRepository(checkout, folder, settings) {
    const place = (name) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(place('objects/info'), { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(place('refs'));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(place('objects/info/alternates'), `${node_path__WEBPACK_IMPORTED_MODULE_2___default().join(checkout.commonFolder, 'objects')}\n`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(place('HEAD'), 'ref: refs/heads/unused\n');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(place('config'), `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${checkout.objectFormat}\n`);
    if (isShallow(checkout))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(shallowFile(checkout), place('shallow'));
    const carried = checkout.settings
        .filter(({ scope }) => scope === 'local' || scope === 'worktree')
        .filter(({ key }) => CARRIED.test(key) && !key.endsWith('.extraheader'))
        .map(({ key, value }) => [key, value]);
    const env = {
        ...checkout.git.env,
        GIT_DIR: folder,
        GIT_COMMON_DIR: undefined,
        GIT_INDEX_FILE: undefined,
        GIT_OBJECT_DIRECTORY: undefined,
        // Merges read .gitattributes from here. No command that we run writes to it.
        GIT_WORK_TREE: checkout.root,
    };
    return new _git_js__WEBPACK_IMPORTED_MODULE_3__.Git(checkout.root, (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .withSettings */ .GY)(env, [...carried, ...PLAIN, ...settings]), checkout.git.signal);
}
function isShallow(checkout) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallowFile(checkout));
}
function shallowFile(checkout) {
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().join(checkout.commonFolder, 'shallow');
}


/***/ }),

/***/ 13633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ mergeOnto),
/* harmony export */   C5: () => (/* binding */ explainConflict),
/* harmony export */   KN: () => (/* binding */ isApplied),
/* harmony export */   Pz: () => (/* binding */ squashed),
/* harmony export */   _1: () => (/* binding */ inverseOf),
/* harmony export */   eZ: () => (/* binding */ replay),
/* harmony export */   fK: () => (/* binding */ ConflictError),
/* harmony export */   mf: () => (/* binding */ treeBefore)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _short_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75138);




class ConflictError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    commit;
    files;
    constructor(commit, files, message = `${(0,_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(commit.id)} "${(0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(commit.message)}" conflicts in ${files.join(', ')}.`) {
        super(message);
        this.commit = commit;
        this.files = files;
    }
}
/** A handler that rewords a conflict, and passes any other error on. */
function explainConflict(say) {
    return (error) => {
        if (!(error instanceof ConflictError))
            throw error;
        throw new ConflictError(error.commit, error.files, say(error.files.join(', '), error.commit));
    };
}
/**
 * Applies each commit's own change on top of `onto`, with no work tree, and drops those that change nothing.
 * A merge's own change is whatever its author did beyond merging.
 * @limit Pull requests: Moving a commit takes git 2.38, and everything else git 2.31.
 */
async function replay(git, commits, onto, rewrite) {
    const made = [];
    for (const commit of commits) {
        const parent = made.at(-1) ?? onto;
        const { tree, conflicts } = await mergeOnto(git, commit, parent);
        if (conflicts)
            throw new ConflictError(commit, conflicts);
        if (tree !== parent.tree)
            made.push(await rewrite(commit, tree, parent));
    }
    return made;
}
/** Whether `onto` has the commit's own change already. */
async function isApplied(git, commit, onto) {
    const { tree, conflicts } = await mergeOnto(git, commit, onto);
    return !conflicts && tree === onto.tree;
}
/** The files of `onto` with the commit's own change, and with markers where that conflicts. */
async function mergeOnto(git, commit, onto) {
    return mergeTrees(git, await treeBefore(git, commit), onto.tree, commit.tree);
}
/** A commit to replay, whose own change is that of this series together. */
function squashed(series) {
    const last = series.at(-1);
    return last && { ...last, parents: series[0]?.parents ?? [] };
}
/** A commit to replay, whose own change is the opposite of this one's. */
async function inverseOf(git, commit) {
    return { ...commit, tree: await treeBefore(git, commit), parents: [commit.id] };
}
/** The tree from which the commit's own change starts. */
async function treeBefore(git, { id, parents }) {
    const [first, second, third] = parents;
    if (!first)
        return git.run(['mktree']);
    if (!second)
        return `${first}^{tree}`;
    if (third)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot move ${(0,_short_id_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m)(id)}: it merges more than two branches.`);
    return (await mergeCommits(git, first, second)).tree;
}
/** Git 2.38 cannot be told a merge base, so three throwaway commits give it only one to find. */
async function mergeTrees(git, base, ours, theirs) {
    const identity = { name: 'runtime-ci', email: 'runtime-ci@invalid' };
    const wrap = async (tree, parents) => (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .writeCommit */ .rV)(git, { tree, parents, author: identity, committer: identity, message: 'merge' })).id;
    const root = await wrap(base, []);
    return mergeCommits(git, await wrap(ours, [root]), await wrap(theirs, [root]));
}
async function mergeCommits(git, ours, theirs) {
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
    const result = await git.attempt(args);
    if (result.exitCode === 129) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Moving a commit onto another branch takes git 2.38 or later. Install a newer git.');
    }
    const [tree, ...files] = result.stdout.split('\0').filter(Boolean);
    if (!tree || ![0, 1].includes(result.exitCode))
        throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .X(args, result);
    return { tree, conflicts: result.exitCode === 1 ? files : undefined };
}


/***/ }),

/***/ 31302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ jobSecrets)
/* harmony export */ });
/* harmony import */ var _os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31587);
/* harmony import */ var _os_secret_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24368);


/**
 * Every secret that the job is known to hold. `checkout` is the project's folder. With `guesses`, a job whose workflow
 * cannot be read is also taken to hold one in each variable that looks like a key.
 */
async function jobSecrets(io, checkout = io.cwd, { guesses } = { guesses: true }) {
    const { env, cwd } = io;
    const fromWorkflow = env.GITHUB_WORKFLOW_REF
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9058)]).then(__webpack_require__.bind(__webpack_require__, 69058))).workflowSecrets(io, checkout, guesses)
        : [];
    const inFiles = await Promise.all([...(0,_os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialFiles */ .xD)(env, [cwd, checkout]).keys()].map(_os_credential_files_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsInFile */ .HI));
    return [...new Set([...(0,_os_secret_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)(env), ...fromWorkflow, ...inFiles.flat()])];
}


/***/ }),

/***/ 31587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ secretsInFile),
/* harmony export */   cG: () => (/* binding */ MOST_CREDENTIAL_BYTES),
/* harmony export */   xD: () => (/* binding */ credentialFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7159);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76229);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30081);
/* harmony import */ var _secret_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24368);
// The files in which a job keeps its credentials.






const MOST_CREDENTIAL_BYTES = 64 * 1024;
/**
 * The real paths of the files and folders that credential variables name, each with its variable. A relative name
 * may start from any of `folders`, and none of those counts as a credential itself.
 */
function credentialFiles(env, folders) {
    const files = new Map();
    for (const [name, value] of Object.entries(env)) {
        if (!value?.trim() || !(0,_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesCredentials */ .l)(name))
            continue;
        const places = value
            .split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter))
            .flatMap((given) => folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, given.trim())));
        for (const place of places.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)).map((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(each)))
            if (!folders.some((folder) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, place)))
                files.set(place, name);
    }
    return files;
}
/** The secrets in a credential file that holds one token, or JSON. A private key is known by its shape. */
async function secretsInFile(file) {
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file)?.isFile())
        return [];
    const text = (await (0,_text_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(file, MOST_CREDENTIAL_BYTES).catch(() => '')).trim();
    const isToken = /^[^\s{]+$/.test(text) && (0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .looksRandom */ .EZ)(text);
    return isToken ? [text] : (0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsIn */ .VY)((0,_secret_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(text));
}


/***/ }),

/***/ 37080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e0: () => (/* binding */ newMark),
/* harmony export */   jk: () => (/* binding */ endMarkedProcesses),
/* harmony export */   kN: () => (/* binding */ withMark)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64537);
// Finds every process that a job started, even one that left its group, lost its parent and cleared its
// environment. Each carries the job's number twice: in a variable, and as its limit on file locks, which
// children inherit and which Linux has not enforced since 2.4.




const VARIABLE = 'RUNTIME_CI_JOB';
/**
 * @limit Runners: On a cancel or a timeout, processes get `SIGTERM`, and `SIGKILL` after {ms}, since the runner allows
 * 7.5 seconds. A process that became another user, as under `sudo`, is out of reach.
 */
const GRACE_MS = 1500;
const GIVE_UP_MS = 4000;
function newMark() {
    return String((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(10 ** 13, 10 ** 14));
}
/**
 * The command also dumps no core, which a thousand crashing tests would fill a disk with, unless it asks to.
 * @limit Stacks: Tests write no core files unless they raise that limit themselves.
 */
function withMark(command, mark) {
    const script = `prlimit --pid $$ --locks=${mark}: --core=0: 2>/dev/null; export ${VARIABLE}=${mark}; exec "$@"`;
    return ['/bin/sh', '-c', script, 'runtime-ci', ...command];
}
/** Asks the marked processes to end, then kills those that have not. */
async function endMarkedProcesses(mark) {
    const start = performance.now();
    const asked = new Set();
    const end = (target) => {
        if (performance.now() - start > GRACE_MS)
            (0,_process_group_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(target, 'SIGKILL');
        else if (!asked.has(target))
            (0,_process_group_js__WEBPACK_IMPORTED_MODULE_3__/* .sendSignal */ .vG)(target, 'SIGTERM');
        asked.add(target);
    };
    const scanner = new Scanner(mark);
    // One listing can miss a process, when ids wrap around while it is read.
    let emptyScans = 0;
    // A process stuck in a driver cannot be killed, so the wait has an end.
    while (emptyScans < 2 && performance.now() - start < GIVE_UP_MS) {
        const found = scanner.scan(end);
        emptyScans = found === 'none' ? emptyScans + 1 : 0;
        await (found === 'running' ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20) : (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)());
    }
}
/**
 * A process may start a copy of itself and exit between our listing /proc and reading its entry. A scan in which
 * any process ended unread therefore proves nothing. The next reads only new entries, so it is quick enough to
 * catch the copy.
 */
class Scanner {
    mark;
    limit;
    ownGroup = factsOf('self')?.group;
    dismissed = new Set();
    constructor(mark) {
        this.mark = mark;
        this.limit = new RegExp(`^Max file locks +${mark} `, 'm');
    }
    /** Gives `onTarget` what to signal for each marked process, as soon as it is found. */
    scan(onTarget) {
        const dismissed = new Set();
        let [running, unsure] = [false, false];
        const pids = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
        for (const pid of pids.sort((left, right) => Number(right) - Number(left))) {
            const marked = this.dismissed.has(pid) ? false : this.isMarked(pid);
            const facts = marked ? factsOf(pid) : undefined;
            if (facts)
                onTarget(this.isJobsGroup(facts.group) ? -facts.group : Number(pid));
            if (facts && !facts.ended) {
                running = true;
            }
            else {
                dismissed.add(pid);
                unsure ||= marked !== false;
            }
        }
        this.dismissed = dismissed;
        if (unsure)
            return 'unsure';
        return running ? 'running' : 'none';
    }
    /** Undefined when the process cannot be read. */
    isMarked(pid) {
        const limits = procFile(pid, 'limits');
        if (limits === '')
            return undefined;
        return (this.limit.test(limits) || `\0${procFile(pid, 'environ')}`.includes(`\0${VARIABLE}=${this.mark}\0`));
    }
    /** No fork escapes a signal to its group. Steps start in groups of their own; one that a stranger leads is not ours. */
    isJobsGroup(group) {
        return group > 1 && group !== this.ownGroup && this.isMarked(String(group)) !== false;
    }
}
function factsOf(pid) {
    const stat = procFile(pid, 'stat');
    if (stat === '')
        return undefined;
    // The fields of proc_pid_stat(5) from the third on. The program's name, before them, may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state = '', group, threads] = [fields[0], Number(fields[2]), Number(fields[17])];
    return { group, ended: /[ZX]/.test(state) && threads <= 1 };
}
function procFile(pid, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${name}`, 'latin1');
    }
    catch {
        // It has ended, or it is another user's.
        return '';
    }
}


/***/ }),

/***/ 30081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ namesCredentials),
/* harmony export */   o: () => (/* binding */ secrecyOf)
/* harmony export */ });
// What a variable's name says about its value.
const anyOf = (words) => `(${words.trim().split(/\s+/).join('|')})`;
const KINDS_OF_KEY = anyOf(`
  ACCESS ACCOUNT ACTIVATION ADMIN AES API APP AUTH CLIENT CRYPT DECRYPT(ION)? DEPLOY(MENT)? ENCRYPT(ION)? GPG HMAC
  LICEN[CS]E MASTER PGP PRIV(ATE)? PRODUCT RSA SECRET SERVICE SESSION SIGN(ING)? SSH SSL SUBSCRIPTION TLS UPLOAD`);
const SECRET_WORD = new RegExp(`_${anyOf(`
    TOKEN SECRETS? [A-Z]*PASSWORD [A-Z]*PASSWD PASSPHRASE PASSCODE CREDENTIALS? CREDS (AUTH|ACCESS|API)TOKEN
    (DB|PG|SSH|STORE|KEY)PASS CONNECTION_STRING ${KINDS_OF_KEY}_?KEY`)}\\d*_`);
/** These mean a secret only as the last word, as in `DB_PASS` but not in `PASS_RATE`. `PWD` alone is the shell's. */
const SECRET_ENDING = /(_(PASS|PAT|PW|PSW)|[A-Z\d]_PWD)(_?\d+|_B(ASE)?64|_PROD)?_$/;
const DOUBTFUL_WORD = /_(KEY|PAT|PASS|AUTH|AUTHORIZATION|BEARER|JWT|COOKIE|SALT|SAS|DSN|WEBHOOK|LICEN[CS]E)\d*_/;
/** A cache has a key, a compiler has a pass, and `PAT` also stands for a pattern. */
const OTHER_MEANING = new RegExp(`_${anyOf(`
    [A-Z]*CACHE RESTORE SORT PARTITION FOREIGN PROJECT ISSUE MATRIX BUILD ARTIFACT CONCURRENCY IDEMPOTENCY PUB(LIC)?
    HOST LLVM MLIR COMPILER OPT RENDER FIRST SECOND SINGLE MULTI EXPECT(ED)? MUST SHOULD FILE NAME GLOB SEARCH MATCH
    INCLUDE EXCLUDE SKIP`)}_(KEY|PASS|PAT)\\d*_|_PUB(LIC)?_$`);
/** Such a variable says where a secret is kept or what kind it is. */
const ABOUT_A_SECRET = new RegExp(`_${anyOf(`
    FILE PATH DIR URL URI ENDPOINT NAME TYPE KIND HELPER KEY_ID MODE POLICY FORMAT LENGTH STORE BACKEND PROVIDER METHOD
    ALGORITHM SCOPES? USER(NAME)? VAR(IABLE)? PREFIX SOCK`)}_$`);
/** Tools' own names for a file with a login. */
const LOGIN_FILE = /_(KUBECONFIG|NETRC|PGPASSFILE|NPM_CONFIG_USERCONFIG|DOCKER_CONFIG|GNUPGHOME|KEYFILE|KEYSTORE|KEYTAB|IDENTITY_FILE)_/;
function secrecyOf(name) {
    const words = wordsOf(name);
    // Whoever knows a webhook's address can post to it.
    if (words.endsWith('_WEBHOOK_URL_'))
        return 'maybe';
    return ABOUT_A_SECRET.test(words) ? 'none' : secrecyOfWords(words);
}
/** Whether a file that the variable names holds a credential. */
function namesCredentials(name) {
    const words = wordsOf(name);
    const subject = words.replace(/_(FILE|PATH|DIR)_$/, '_');
    if (LOGIN_FILE.test(words) || secrecyOfWords(subject) === 'secret')
        return true;
    return /_(KEY|AUTH)_$/.test(subject) && !OTHER_MEANING.test(subject);
}
function secrecyOfWords(words) {
    if (SECRET_WORD.test(words) && !/_PUB(LIC)?_$/.test(words))
        return 'secret';
    if (OTHER_MEANING.test(words))
        return 'none';
    if (SECRET_ENDING.test(words))
        return 'secret';
    return DOUBTFUL_WORD.test(words) ? 'maybe' : 'none';
}
/** The name in capitals, with `_` before and after each word. */
function wordsOf(name) {
    return `_${name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase()}_`;
}


/***/ }),

/***/ 24368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ secretsInValue),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   VY: () => (/* binding */ secretsIn)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6763);
/* harmony import */ var _secret_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30081);




/**
 * Hiding a shorter value would riddle the log, and give the value away by doing so.
 * @limit Reports: A secret has {count} characters or more. A switch such as `true` is none, and nor is a number of
 * fewer than eight digits.
 */
const SHORTEST_SECRET = 4;
const SWITCH = /^(true|false|none|null|auto|(en|dis)abled?|always|never|required|optional|default|unset)$/i;
const URL_LOGIN = /:\/\/([^\s/:]*):([^\s/]+)@(?!sha256:)/g;
const URL_USER = /:\/\/([\w.~-]+):?@/g;
const BASE64 = /^[A-Za-z\d+/\r\n]{12,}={0,2}$/;
/** The values of variables whose names say that they are secret, and the passwords in any variable's URLs. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, given = '']) => {
        const value = given.trim();
        const secrecy = (0,_secret_names_js__WEBPACK_IMPORTED_MODULE_3__/* .secrecyOf */ .o)(name);
        const isSecret = (secrecy === 'secret' || (secrecy === 'maybe' && looksRandom(value))) && !isPath(value);
        return [...(isSecret ? secretsInValue(value) : []), ...urlPasswords(value), ...urlTokens(value)];
    });
    return [...new Set(secrets)];
}
/** A secret value, if it can be hidden, and the parts of it that a program may print alone. */
function secretsInValue(given) {
    const value = given.trim();
    const isNumber = /^[+-]?[\d.]+$/.test(value) && value.length < _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST_INSIDE_WORDS */ .g;
    if (value.length < SHORTEST_SECRET || isNumber || SWITCH.test(value))
        return [];
    const credential = /^(?:Bearer|Basic|token) (\S{8,})$/i.exec(value)?.[1];
    return [
        value,
        ...(credential ? [credential] : []),
        ...secretsIn(fieldsOf(value)),
        ...decodedSecrets(value),
    ];
}
/** A file is usually kept as a secret in base64, and a program prints what is in it. */
function decodedSecrets(value) {
    if (!BASE64.test(value))
        return [];
    const bytes = Buffer.from(value, 'base64');
    const text = bytes.toString();
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !/[^\P{Cc}\s]/u.test(text) ? secretsInValue(text) : [];
}
/** The text fields of a JSON object. Any other value has none. */
function fieldsOf(value) {
    if (!value.startsWith('{'))
        return {};
    try {
        const fields = Object.entries(JSON.parse(value));
        return Object.fromEntries(fields.filter((field) => typeof field[1] === 'string'));
    }
    catch {
        return {};
    }
}
/** Whether the value has a long run in which letters and digits take turns, as no word or version has. */
function looksRandom(value) {
    const runs = value.match(/[A-Za-z\d]{12,}|[\da-f]{8}-[\da-f-]{27}/g) ?? [];
    const turnsIn = (run) => run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
    return !isPath(value) && runs.some((run) => turnsIn(run) >= 4);
}
function isPath(value) {
    // One base64 key in 64 starts with a slash.
    const isKey = /^(?=.*[A-Z])[A-Za-z\d/]{32,}$/.test(value);
    return /^(~|\.{0,2})\/[\w./@ -]*$/.test(value) && !isKey;
}
/** A short password is often the name of its user or its database too, so it is hidden only beside the user's name. */
function urlPasswords(value) {
    return [...value.matchAll(URL_LOGIN)].flatMap(([, user = '', password = '']) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(password)].map((form) => {
        const standsAlone = form.length >= _text_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST_INSIDE_WORDS */ .g || (/[^a-z]/.test(form) && isHideable(form));
        return standsAlone ? form : `${user}:${form}`;
    }));
}
/** Git takes a token in the place of a user's name. */
function urlTokens(value) {
    return Array.from(value.matchAll(URL_USER), ([, user = '']) => user).filter(looksRandom);
}
function isHideable(value) {
    return secretsInValue(value).length > 0;
}


/***/ }),

/***/ 60808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ stream)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_6__);







const LONGEST_HELD_LINE = 16 * 1024;
const DRAIN_MS = 250;
/** Runs a program in its own session, passing on its output as it comes and holding none of it. */
async function stream(command, options) {
    const [program = '', ...args] = command;
    const { reader, writer } = openPipe(options.scratch);
    let held = '';
    reader.setEncoding('utf8').on('data', (chunk) => {
        const text = held + chunk;
        const end = text.length > LONGEST_HELD_LINE && !chunk.includes('\n') ? text.length : text.lastIndexOf('\n') + 1;
        held = text.slice(end);
        if (end > 0)
            options.onOutput(text.slice(0, end));
    });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(reader, 'close');
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
            cwd: options.cwd,
            env: options.env,
            stdio: ['ignore', writer, writer],
            detached: true,
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.closeSync)(writer);
    }
    try {
        const [exitCode, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit', { signal: options.signal }));
        return { exitCode, signal };
    }
    finally {
        // A server left in the background keeps the pipe open, and may go on writing to it.
        await Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setImmediate)();
        reader.unref();
        child.unref();
        if (held)
            options.onOutput(`${held}\n`);
        held = '';
    }
}
/** One real pipe for both streams keeps their order. Node's own are sockets, on which `>/dev/stderr` fails. */
function openPipe(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_5___default().join(folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}.pipe`);
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('mkfifo', [file], { env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` } });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_NONBLOCK);
    const writer = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_3__.constants.O_WRONLY);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file);
    return { reader: new node_net__WEBPACK_IMPORTED_MODULE_4__.Socket({ fd, writable: false }), writer };
}


/***/ })

};
