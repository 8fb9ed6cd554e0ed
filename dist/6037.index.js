export const id = 6037;
export const ids = [6037];
export const modules = {

/***/ 84102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ DEFAULTS),
  f: () => (/* binding */ options_options)
});

// EXTERNAL MODULE: ./src/github/repository.ts
var repository = __webpack_require__(90651);
// EXTERNAL MODULE: ./src/locks/python.ts
var python = __webpack_require__(47632);
// EXTERNAL MODULE: ./src/text/choice.ts
var choice = __webpack_require__(25992);
// EXTERNAL MODULE: ./src/commands/framework/github-options.ts
var github_options = __webpack_require__(76429);
// EXTERNAL MODULE: ./src/commands/framework/options.ts
var options = __webpack_require__(32419);
// EXTERNAL MODULE: ./src/commands/create-pr/options/references.ts
var references = __webpack_require__(82027);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/locks/lock-file.ts
var lock_file = __webpack_require__(95352);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/commands/create-pr/options/locks.ts




function parseVersions(items) {
    return [...new Set(items.map(parseVersion))].sort(python/* comparePythons */.fS);
}
function parseVersion(item) {
    const [, minor, free] = /^(?:py|python)?3[._]?([1-9]\d?)(t|[-_]ft)?$/i.exec(item) ?? [];
    if (!minor)
        throw new errors/* UserError */.yo(`Write ${(0,clip/* quoted */.TL)(item)} as major.minor, such as 3.12, or as 3.14-ft.`);
    if (Number(minor) <= 2)
        throw new errors/* UserError */.yo(`YAML reads an unquoted 3.${minor}0 as 3.${minor}. Put it in quotes.`);
    return `3.${minor}${free ? '-ft' : ''}`;
}
function parseUpgrade(items) {
    const packages = items.map(lock_file/* normalName */.tK);
    const keyword = packages.find((name) => ['all', 'none', 'true', 'false'].includes(name));
    if (packages.length === 1 && keyword === 'all')
        return 'all';
    if (packages.length === 1 && keyword === 'none')
        return [];
    if (keyword !== undefined || !packages.every((name) => /^[a-z\d][a-z\d-]*$/.test(name))) {
        throw new errors/* UserError */.yo("Use none, all, or packages' names. Version limits belong in the requirements file.");
    }
    return [...new Set(packages)];
}
function parseLockPattern(text) {
    if (!/[{}]/.test((0,python/* hasVersion */.Xj)(text) ? (0,python/* withVersion */.$2)(text, '3.0') : text))
        return text;
    throw new errors/* UserError */.yo(`The file's name needs {version} (3.12), or {major} and {minor}, and nothing else in braces: ${python/* DEFAULT_PATTERN */.Do}. A single lock's has none.`);
}

// EXTERNAL MODULE: ./src/commands/create-pr/options/values.ts
var values = __webpack_require__(87015);
;// CONCATENATED MODULE: ./src/commands/create-pr/options/options.ts








/** create-pull-request's defaults, so that its branches and pull requests carry on as they are. */
const DEFAULTS = {
    branch: 'create-pull-request/patch',
    'commit-message': '[create-pull-request] automated change',
    title: 'Changes by create-pull-request action',
    body: 'Automated changes by [create-pull-request](https://github.com/peter-evans/create-pull-request) GitHub action',
};
/** The runner passes an absent input as empty text. An empty body is valid, so an absent one needs a keyword. */
const AUTOMATIC = '{auto}';
const commitOptions = {
    path: (0,options/* text */.Qq)({ description: 'The checkout to work in.', default: '.' }),
    'add-paths': (0,options/* list */.p_)({
        description: 'Git pathspecs. Only uncommitted changes that match one are proposed. Without it, all are.',
    }),
    'commit-message': (0,options/* optionalText */.mR)({
        description: `The message of the commit that holds the uncommitted changes. Without it, \`${DEFAULTS['commit-message']}\`, or that of the locks or the revert.`,
    }),
    committer: (0,options/* custom */.Ie)({
        description: 'The committer, as `Name <email>`.',
        default: 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>',
    }, values/* parseIdentity */.aZ),
    author: (0,options/* custom */.Ie)({
        description: "The author, as `Name <email>`. In a terminal, the default is git's configured user.",
        actionDefault: '${{ github.actor }} <${{ github.actor_id }}+${{ github.actor }}@users.noreply.github.com>',
    }, (0,values/* optional */.lq)(values/* parseIdentity */.aZ)),
    signoff: (0,options/* flag */.Jt)({ description: "Add the committer's `Signed-off-by` line." }),
    'sign-commits': (0,options/* flag */.Jt)({
        description: "Have GitHub sign the commits, as the token's bot. It signs nothing for a personal token.",
    }),
};
const branchOptions = {
    branch: (0,options/* custom */.Ie)({
        description: `The pull request's branch. Without it, \`${DEFAULTS.branch}\`, or that of the locks, the pick or the revert.`,
    }, (0,values/* optional */.lq)(values/* parseBranch */.Qd)),
    'branch-suffix': (0,options/* custom */.Ie)({ description: 'Make a new branch each time: `short-commit-hash`, `timestamp` or `random`.' }, (0,values/* optional */.lq)((value) => (0,choice/* oneOf */.y)(value, ['short-commit-hash', 'timestamp', 'random']))),
    base: (0,options/* custom */.Ie)({ description: 'The branch to merge into. Without it, the one that is checked out.' }, (0,values/* optional */.lq)(values/* parseBranch */.Qd)),
    'delete-branch': (0,options/* flag */.Jt)({ description: 'Delete the branch once it no longer differs from the base.' }),
    'push-to-fork': (0,options/* custom */.Ie)({ description: 'Push the branch to this fork, given as `owner/name`.' }, (0,values/* optional */.lq)(repository/* parseRepository */.SU)),
    'foreign-commits': (0,options/* choice */.Yq)(['keep', 'fail', 'overwrite'], {
        description: "What to do with other people's commits on the branch: `keep` them on top of the new change, `fail` or `overwrite`.",
        default: 'keep',
    }),
    append: (0,options/* flag */.Jt)({
        description: "Add the change to the open pull request's commits, in place of replacing them.",
    }),
};
const pullRequestOptions = {
    title: (0,options/* optionalText */.mR)({
        description: `The pull request's title. Without it, \`${DEFAULTS.title}\`, or that of the locks, the pick or the revert.`,
    }),
    body: (0,options/* custom */.Ie)({
        description: `The pull request's body, which may be empty. \`${AUTOMATIC}\` is create-pull-request's sentence, or that of the locks, the pick or the revert.`,
        default: AUTOMATIC,
        keepEmpty: true,
    }, (value) => (value === AUTOMATIC ? undefined : value)),
    'body-path': (0,options/* optionalText */.mR)({ description: 'A UTF-8 file that holds the body. It wins over `body`.' }),
    labels: (0,options/* listOf */.c3)({ description: 'Labels to add.' }, github_options/* parseLabel */.Q_),
    assignees: (0,options/* listOf */.c3)({ description: 'Logins to assign.' }, values/* parseLogin */.$n),
    reviewers: (0,options/* listOf */.c3)({ description: 'Logins to ask for a review.' }, values/* parseLogin */.$n),
    'team-reviewers': (0,options/* listOf */.c3)({ description: "Teams to ask for a review. This takes an App's or a personal token." }, values/* parseTeam */.RI),
    milestone: (0,options/* optionalText */.mR)({ description: "A milestone's number." }),
    draft: {
        ...(0,options/* choice */.Yq)(['true', 'false', 'always-true'], {
            description: '`true` opens a draft. `always-true` also returns it to draft whenever the branch moves.',
            default: 'false',
        }),
        shape: 'switch',
    },
    'maintainer-can-modify': (0,options/* flag */.Jt)({
        description: "Let the base's maintainers push to a fork's branch.",
        default: 'true',
    }),
};
const pickOptions = {
    'cherry-pick': (0,values/* wholeList */.GM)({ description: 'Commits, or merged pull requests as `#123`, to pick in this order. Quote it in YAML.' }, references/* parseReferences */.I),
    'target-branches': (0,options/* listOf */.c3)({ description: 'The branches to pick onto. Each gets its own pull request.' }, values/* parseBranch */.Qd),
    'backport-label': (0,options/* optionalText */.mR)({
        description: 'The word that starts a label such as `backport r2.20`. With it, the merged pull requests of the event are picked onto the branches that their labels name.',
    }),
    revert: (0,values/* wholeList */.GM)({ description: 'Commits, or merged pull requests as `#123`, to revert on `base`. Quote it in YAML.' }, references/* parseReferences */.I),
};
const requirementsOptions = {
    requirements: (0,options/* optionalText */.mR)({
        description: 'The file whose locks to refresh, such as `requirements.in` or `pyproject.toml`. A single lock, such as `uv.lock`, may be named itself.',
    }),
    'python-versions': (0,values/* wholeList */.GM)({ description: 'Versions such as `3.12, 3.14-ft`. Without it, those that have a lock already.' }, parseVersions),
    'lock-pattern': (0,options/* custom */.Ie)({
        description: `The locks' name, if it is not \`${python/* DEFAULT_PATTERN */.Do}\`. With a \`/\` in it, their path from \`path\`.`,
    }, (0,values/* optional */.lq)(parseLockPattern)),
    upgrade: (0,values/* wholeList */.GM)({ description: 'The pins that may move: `none`, `all` or a list of packages.', default: 'none' }, parseUpgrade),
    'uv-args': (0,options/* words */.aL)({
        description: 'More arguments for `uv pip compile` or `uv lock`, such as `--python-platform linux`.',
    }),
    'lock-command': (0,options/* optionalText */.mR)({
        description: 'A bash command that writes one lock, in place of uv. It runs once per lock, with `{version}`, `{major}` and `{minor}` filled in.',
    }),
    check: (0,options/* flag */.Jt)({ description: 'Open nothing, and fail if a lock is stale. It needs no token.' }),
    'in-place': (0,options/* flag */.Jt)({
        description: 'Open nothing, and write the locks into the checkout. It needs no token.',
    }),
    'save-locks': (0,options/* optionalText */.mR)({
        description: 'Open nothing, and write the new locks to this one file, for `use-locks`. It needs no token.',
    }),
    'use-locks': (0,options/* optionalText */.mR)({
        description: 'Resolve nothing, and take the locks from this file, which `save-locks` wrote in a job that cannot push.',
    }),
};
const options_options = {
    token: (0,github_options/* tokenOption */.Pc)('Needs `pull-requests: write`, and `contents: write` unless `branch-token` is given.'),
    'branch-token': (0,options/* custom */.Ie)({ description: 'The token that fetches, pushes and signs. Without it, `token` does.', secret: true }, github_options/* parseToken */.pI),
    ...commitOptions,
    ...branchOptions,
    ...pullRequestOptions,
    ...pickOptions,
    ...requirementsOptions,
    'dry-run': (0,options/* flag */.Jt)({ description: 'Report what would be done, and write nothing to GitHub.' }),
};


/***/ }),

/***/ 82027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ parseReferences),
/* harmony export */   L: () => (/* binding */ MOST_COMMITS)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90651);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);



/**
 * @limit Cherry-picks: A run takes {count} commits. A pull request that was fast-forwarded with a merge among its
 * commits is refused.
 */
const MOST_COMMITS = 250;
const ADDRESS = /^(https?:\/\/[^/]+\/[^/]+\/[^/]+)\/(?:(?:pull\/\d+\/)?commits?\/(\w+)|pull\/(\d+))(?:[/?#]|$)/;
function parseReferences(items) {
    if (items.length > MOST_COMMITS)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Give at most ${MOST_COMMITS} commits at a time.`);
    return items.map(parseReference);
}
function parseReference(item) {
    const [, address, commit, pull] = ADDRESS.exec(item) ?? [];
    const name = address ? (commit ?? `#${pull ?? ''}`) : item;
    const place = address ? { repository: (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryIn */ .ce)(address) } : {};
    if (/^#[1-9]\d{0,9}$/.test(name))
        return { pull: Number(name.slice(1)), ...place };
    if (/^[\da-f]{4,64}$/i.test(name))
        return { commit: name.toLowerCase(), ...place };
    const hint = /^\d+(\.\d+)?e\+\d+$/i.test(name) ? ' YAML may have read an id as a number: quote it.' : '';
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(item)} is neither a commit id of at least 4 digits nor a pull request written as #123.${hint}`);
}


/***/ }),

/***/ 87015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ parseLogin),
/* harmony export */   GM: () => (/* binding */ wholeList),
/* harmony export */   Qd: () => (/* binding */ parseBranch),
/* harmony export */   RI: () => (/* binding */ parseTeam),
/* harmony export */   aZ: () => (/* binding */ parseIdentity),
/* harmony export */   lq: () => (/* binding */ optional)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _framework_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32419);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);



function optional(parse) {
    return (text) => (text ? parse(text) : undefined);
}
/** A list whose items hold no spaces, so that it may also be written `a b`, `["a", "b"]` or as `- a` lines. */
function wholeList(traits, parse) {
    const itemsIn = (text) => (text.match(/[^\s,;"'[\]]+/g) ?? []).filter((item) => item !== '-');
    return (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .listParsedBy */ .vD)(traits, (text) => parse(itemsIn(text)));
}
function parseIdentity(text) {
    const [, name = '', email = ''] = /^([^<>\r\n]+)<([^<>\r\n]+)>$/.exec(text) ?? [];
    if (!name.trim() || !email.trim())
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Write it as Name <email>.');
    return { name: name.trim(), email: email.trim() };
}
/** What `git check-ref-format --branch` refuses. */
const NOT_A_BRANCH = /[^!-~\u{80}-\u{10FFFF}]|[~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(HEAD|@|)$/u;
/** Also takes the `refs/heads/` form that `github.ref` has. */
function parseBranch(text) {
    const name = text.replace(/^refs\/heads\//, '');
    if (!NOT_A_BRANCH.test(name))
        return name;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Git allows no branch named ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)}. Leave out spaces, ".." and any of ~ ^ : ? * [ \\, ` +
        'and separate several with commas.');
}
function parseLogin(text) {
    return text.replace(/^@/, '');
}
function parseTeam(text) {
    return parseLogin(text.slice(text.lastIndexOf('/') + 1));
}


/***/ }),

/***/ 63226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _document_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71311);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);



/** Parses every option, then runs the command. Never throws: an error becomes the outcome. */
async function execute(command, read, context) {
    try {
        return await command.run(parseOptions(command, read, context), context);
    }
    catch (error) {
        const message = context.signal.aborted ? 'Cancelled.' : (0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return {
            failure: { exitCode: 2, message },
            outputs: command.outputsOnError,
            report: context.host === 'actions' ? [(0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .heading */ .R_)(`⚠️ ${command.action?.name ?? ''}: error`), (0,_document_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(message)] : [],
        };
    }
}
function parseOptions(command, read, context) {
    const values = {};
    const mistakes = [];
    for (const [name, option] of Object.entries(command.options)) {
        const value = textFor(option, read(name), context);
        if (option.secret && value)
            context.log.mask(value);
        try {
            values[name] = option.parse(value);
        }
        catch (error) {
            if (!(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
            const label = context.host === 'actions' ? `Input ${name}` : `--${name}`;
            const state = value === '' ? 'is empty' : `cannot be ${option.secret ? 'that value' : (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(value)}`;
            mistakes.push(`${label} ${state}. ${error.message}`);
        }
    }
    if (mistakes.length > 0)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(mistakes.join('\n'));
    return values;
}
function textFor(option, given, context) {
    const value = given?.trim();
    if (value || (value === '' && option.keepEmpty))
        return value;
    const fromVariable = option.variables?.map((name) => context.env[name]?.trim()).find(Boolean);
    return fromVariable ?? option.default ?? '';
}


/***/ }),

/***/ 31573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ DEFAULT_FORCE_LABEL),
/* harmony export */   T: () => (/* binding */ forceLabelOption)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32419);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71679);



const DEFAULT_FORCE_LABEL = 'kokoro:force-run';
const forceLabelOption = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({ description: 'The pull request label that starts every leg.', default: DEFAULT_FORCE_LABEL }, (label) => {
    // It is also written into workflow expressions, which these would end or start.
    if (label.length <= _github_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_LENGTH */ .aj && !/\p{Cc}|\$\{\{|\}\}/u.test(label))
        return label;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Give one label of up to ${_github_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_LENGTH */ .aj} characters, with no double braces.`);
});


/***/ }),

/***/ 76429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ tokenOption),
/* harmony export */   Q_: () => (/* binding */ parseLabel),
/* harmony export */   cx: () => (/* binding */ repositoryOption),
/* harmony export */   pI: () => (/* binding */ parseToken)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32419);
/* harmony import */ var _github_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71679);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90651);




/** `description` says which permissions the command needs. */
function tokenOption(description) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({
        description,
        actionDefault: '${{ github.token }}',
        variables: ['GITHUB_TOKEN', 'GH_TOKEN'],
        secret: true,
    }, parseToken);
}
function parseToken(text) {
    if (/[^\x21-\x7E]/.test(text))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('A token is one word. Copy it again, with nothing else.');
    return text || undefined;
}
/** The CLI's `--repo`. Hand its value to `findRepository`. */
const repositoryOption = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({
    description: 'The repository, as `owner/name`. Default: $GITHUB_REPOSITORY, or the `origin` remote.',
    cliOnly: true,
}, (text) => (text ? (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRepository */ .SU)(text) : undefined));
function parseLabel(text) {
    if (Array.from(text).length <= _github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LABEL_LENGTH */ .aj)
        return text;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`A label has at most ${_github_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LABEL_LENGTH */ .aj} characters. Separate several with commas.`);
}


/***/ }),

/***/ 32419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ defaultsOf),
/* harmony export */   Ie: () => (/* binding */ custom),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   mR: () => (/* binding */ optionalText),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   vD: () => (/* binding */ listParsedBy)
/* harmony export */ });
/* harmony import */ var _text_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25992);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);


/** The values of a command that is given nothing, for another command that builds on it. */
function defaultsOf(table) {
    const values = Object.entries(table).map(([name, option]) => [name, option.parse(option.default ?? '')]);
    return Object.fromEntries(values);
}
function custom(traits, parse) {
    return { ...traits, shape: 'single', parse };
}
function text(traits) {
    return custom(traits, (value) => value);
}
function optionalText(traits) {
    return custom(traits, (value) => value || undefined);
}
function flag(traits) {
    return {
        default: 'false',
        ...traits,
        shape: 'switch',
        parse: (value) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .y)(value, ['true', 'false']) === 'true',
    };
}
function choice(choices, traits) {
    return custom(traits, (value) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .y)(value, choices));
}
/** A list whose items cannot be told apart by commas alone. */
function listParsedBy(traits, parse) {
    return { ...traits, shape: 'list', parse };
}
function listOf(traits, parseItem) {
    return listParsedBy(traits, (value) => (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitList */ .r)(value).map(parseItem));
}
function list(traits) {
    return listOf(traits, (item) => item);
}
/** Arguments for another program, split as a shell would, with nothing expanded. */
function words(traits) {
    return listParsedBy(traits, _text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitWords */ .y);
}


/***/ }),

/***/ 28230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ commands)
});

;// CONCATENATED MODULE: ./src/commands/framework/command.ts
function defineCommand(command) {
    return command;
}

// EXTERNAL MODULE: ./src/commands/framework/force-label.ts
var force_label = __webpack_require__(31573);
// EXTERNAL MODULE: ./src/commands/framework/github-options.ts
var github_options = __webpack_require__(76429);
// EXTERNAL MODULE: ./src/commands/framework/options.ts
var options = __webpack_require__(32419);
;// CONCATENATED MODULE: ./src/commands/admit/options.ts



const lowerCase = (item) => item.toLowerCase();
const admitOptions = {
    label: force_label/* forceLabelOption */.T,
    token: (0,github_options/* tokenOption */.Pc)('Looks up the role of whoever added the label. It needs to read metadata, and no more.'),
    approvers: (0,options/* listOf */.c3)({ description: 'Logins whose label counts, in place of asking GitHub.' }, lowerCase),
    'also-events': (0,options/* listOf */.c3)({ description: 'Further events to admit, such as `release`.' }, lowerCase),
};

;// CONCATENATED MODULE: ./src/commands/admit/commands.ts


const admitCommands = [
    defineCommand({
        name: 'admit',
        summary: "For a self-hosted runner's job-started hook: fail unless the job's event may use this machine.",
        options: admitOptions,
        outputs: {},
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(6505)]).then(__webpack_require__.bind(__webpack_require__, 26505))).admit(values, context),
    }),
];

// EXTERNAL MODULE: ./src/commands/create-pr/options/options.ts + 1 modules
var options_options = __webpack_require__(84102);
;// CONCATENATED MODULE: ./src/commands/create-pr/commands.ts


const pullRequestCommands = [
    defineCommand({
        name: 'create-pr',
        summary: 'Open or update a pull request for workspace changes, Python locks, cherry-picks or a revert.',
        action: { name: 'create-pr', icon: 'git-pull-request' },
        options: options_options/* options */.f,
        argument: 'path',
        outputs: {
            'pull-request-number': "The open pull request's number. Unset when there is none.",
            'pull-request-url': "The open pull request's address. Unset when there is none.",
            'pull-request-operation': '`created`, `updated` (the branch moved), `closed` (the branch was deleted) or `none`.',
            'pull-request-head-sha': "The commit at the branch's tip.",
            'pull-request-branch': "The branch's name, with its suffix.",
            'pull-request-commits-verified': '`true` when GitHub shows the commits as verified.',
            results: 'A JSON array with one entry per target branch. With several targets, the other outputs are unset.',
        },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(9000), __webpack_require__.e(6609), __webpack_require__.e(9157)]).then(__webpack_require__.bind(__webpack_require__, 66609))).createPullRequests(values, context),
    }),
];

// EXTERNAL MODULE: ./src/commands/leg/options.ts
var leg_options = __webpack_require__(51159);
;// CONCATENATED MODULE: ./src/commands/leg/outputs.ts
const legOutputs = {
    status: '`passed`, `built`, `failed` or `error`; `dry-run` when the steps were only printed.',
    'tests-passed': 'How many tests passed. A test counts once per CPU model.',
    'tests-failed': 'How many tests failed.',
    'tests-skipped': 'How many tests were skipped.',
    'result-file': 'The path of `result.json`.',
    artifacts: 'The paths of the packages made, one a line.',
};

;// CONCATENATED MODULE: ./src/commands/leg/commands.ts



const legCommand = {
    argument: 'path',
    outputs: legOutputs,
    outputsOnError: { status: 'error', 'tests-passed': '0', 'tests-failed': '0', 'tests-skipped': '0' },
    run: async (options, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3382), __webpack_require__.e(634), __webpack_require__.e(7927), __webpack_require__.e(2387), __webpack_require__.e(9416), __webpack_require__.e(5152)]).then(__webpack_require__.bind(__webpack_require__, 91347))).runLegCommand(options, context),
};
async function clearLastJob(context) {
    const { clearJob } = await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(6747)]).then(__webpack_require__.bind(__webpack_require__, 56747));
    await clearJob(context.env.STATE_job ?? '', context);
}
const legCommands = [
    defineCommand({
        ...legCommand,
        name: 'build',
        summary: 'Compile and test a C, C++ or CUDA project, and report the result.',
        action: { name: 'runtime-build', icon: 'box', post: clearLastJob },
        options: leg_options/* buildOptions */.D,
    }),
    defineCommand({
        ...legCommand,
        name: 'arm',
        summary: 'Compile and test for ARM: natively on an ARM host, and elsewhere on emulated CPU models.',
        action: { name: 'arm-ci', icon: 'cpu', post: clearLastJob },
        options: leg_options/* armOptions */.h,
    }),
];

// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
;// CONCATENATED MODULE: ./src/commands/culprit/options.ts





function parseRevision(text) {
    if (text && !text.startsWith('-') && !text.includes('..'))
        return text;
    throw new errors/* UserError */.yo('Give one commit, by its id or by a name such as v1.2 or HEAD~20.');
}
const culprit_options_options = {
    path: leg_options/* armOptions */.h.path,
    leg: leg_options/* armOptions */.h.leg,
    good: (0,options/* custom */.Ie)({ description: 'A commit on which the leg passed.' }, parseRevision),
    bad: (0,options/* custom */.Ie)({ description: 'A later commit on which it fails.', default: 'HEAD' }, parseRevision),
    tests: (0,options/* optionalText */.mR)({
        description: 'A regular expression for the names of the failing tests. Default: those that fail on `bad`.',
    }),
    timeout: (0,options/* custom */.Ie)({ description: 'When to stop and save the search, such as `5h`. Default: never.' }, (text) => (text ? (0,values/* parseDuration */.E9)(text) : undefined)),
    breakage: (0,options/* optionalText */.mR)({
        description: "A breakage's id in the history, which holds the observations of a search that another job began.",
    }),
    config: (0,options/* optionalText */.mR)({
        description: "The configuration file for every commit. Default: each commit's own, or else the checkout's.",
    }),
    profiles: leg_options/* armOptions */.h.profiles,
    tfci: leg_options/* armOptions */.h.tfci,
    driver: leg_options/* armOptions */.h.driver,
    cpus: leg_options/* armOptions */.h.cpus,
    'cmake-args': leg_options/* armOptions */.h['cmake-args'],
    'bazel-args': leg_options/* armOptions */.h['bazel-args'],
    'cuda-capabilities': leg_options/* armOptions */.h['cuda-capabilities'],
    'output-dir': (0,options/* optionalText */.mR)({
        description: "Where `finding.json` and each commit's log go. Default: a folder in `cache-dir`.",
    }),
    'cache-dir': (0,options/* optionalText */.mR)({
        description: 'Where the search builds, and saves its observations. Default: `~/.cache/runtime-ci`.',
    }),
    'install-tools': leg_options/* armOptions */.h['install-tools'],
    token: (0,github_options/* tokenOption */.Pc)('Fetches the history, the tip and the commits that the checkout lacks. It needs only `contents: read`.'),
};

;// CONCATENATED MODULE: ./src/commands/culprit/commands.ts



const culpritCommands = [
    defineCommand({
        name: 'culprit',
        summary: 'Find the commit that broke a leg, allowing for flaky tests and commits that do not build.',
        action: { name: 'culprit', icon: 'search', post: clearLastJob },
        options: culprit_options_options,
        argument: 'path',
        outputs: {
            status: '`found`, `range` (commits that do not build hide it), `flaky`, `environment` (the good end fails too) or `unfinished`.',
            culprit: "The culprit's full id. Empty unless the status is `found`.",
            suspects: 'The full ids of the commits that may be to blame, oldest first, one a line.',
            'finding-file': 'The path of `finding.json`, which `report-culprit` reads.',
        },
        outputsOnError: { status: 'unfinished', culprit: '', suspects: '' },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3382), __webpack_require__.e(634), __webpack_require__.e(6626), __webpack_require__.e(7927), __webpack_require__.e(2387), __webpack_require__.e(9000), __webpack_require__.e(9416), __webpack_require__.e(1082), __webpack_require__.e(9050)]).then(__webpack_require__.bind(__webpack_require__, 89050))).findCulprit(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/doctor/commands.ts

const doctorCommands = [
    defineCommand({
        name: 'doctor',
        summary: "Show what this machine can run and what it lacks, and what to update in the repository's workflows.",
        options: {},
        outputs: {},
        run: async (_options, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(2387), __webpack_require__.e(711), __webpack_require__.e(6199), __webpack_require__.e(6354)]).then(__webpack_require__.bind(__webpack_require__, 32308))).doctor(context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/plan/options.ts




const planOptions = {
    path: (0,options/* text */.Qq)({ description: "The project's root.", default: '.' }),
    config: (0,options/* optionalText */.mR)({ description: 'The file that lists the legs. Default: `runtime-ci.yml` in `path`.' }),
    token: (0,github_options/* tokenOption */.Pc)('Lists the changed files and checks who added the label. With `pull-requests: write` it removes the label.'),
    label: force_label/* forceLabelOption */.T,
    legs: (0,options/* list */.p_)({ description: 'Start only these legs, whatever their events, branches and paths.' }),
    profiles: (0,options/* listParsedBy */.vD)({ description: 'Profiles to add to every leg.' }, values/* splitNames */.bZ),
    'opt-in': (0,options/* list */.p_)({
        description: 'The `opt-in` legs to turn on, or `all`.',
        variables: ['RUNTIME_CI_OPT_IN'],
    }),
    'repeat-verdict': (0,options/* flag */.Jt)({
        description: "After an unrelated label or an edit of the title or body, have `verdict` repeat the commit's verdict, or build if it has none. It needs `actions: read`.",
    }),
    event: (0,options/* optionalText */.mR)({
        description: 'Plan for this event. Default: `pull_request` with --base or --fork, or else a manual run.',
        cliOnly: true,
    }),
    base: (0,options/* optionalText */.mR)({
        description: 'Measure changes, uncommitted ones too, from the merge base with this branch.',
        cliOnly: true,
    }),
    branch: (0,options/* optionalText */.mR)({
        description: 'The branch that is pushed, or merged into. Default: --base, or the current branch.',
        cliOnly: true,
    }),
    history: (0,options/* flag */.Jt)({
        description: "Read the default branch's history from `origin`, as a workflow's plan does.",
        cliOnly: true,
    }),
    fork: (0,options/* flag */.Jt)({ description: "Plan for a fork's pull request.", cliOnly: true }),
};

;// CONCATENATED MODULE: ./src/commands/history/options.ts



const historyOptions = {
    path: planOptions.path,
    config: planOptions.config,
    legs: (0,options/* list */.p_)({ description: 'Show only these legs.' }),
    token: (0,github_options/* tokenOption */.Pc)("Reads a private repository over HTTPS, in place of git's own credentials."),
    json: (0,options/* flag */.Jt)({ description: 'Print JSON, not the report.' }),
};

;// CONCATENATED MODULE: ./src/commands/history/commands.ts


const historyCommands = [
    defineCommand({
        name: 'history',
        summary: 'Show what is red, flaky and slow on the default branch.',
        options: historyOptions,
        argument: 'path',
        outputs: {},
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(634), __webpack_require__.e(6626), __webpack_require__.e(6868)]).then(__webpack_require__.bind(__webpack_require__, 96868))).showHistory(values, context),
    }),
];

// EXTERNAL MODULE: ./src/commands/init/options.ts
var init_options = __webpack_require__(93403);
;// CONCATENATED MODULE: ./src/commands/init/commands.ts


const initCommands = [
    defineCommand({
        name: 'init',
        summary: 'Look at a project, and write the runtime-ci.yml and the workflows that it lacks.',
        options: init_options/* options */.f,
        argument: 'path',
        outputs: {},
        run: async (values, context) => values.update
            ? (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(711), __webpack_require__.e(5220)]).then(__webpack_require__.bind(__webpack_require__, 25220))).update(values, context)
            : (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3382), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(711), __webpack_require__.e(1122)]).then(__webpack_require__.bind(__webpack_require__, 81122))).init(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/plan/commands.ts


const planCommands = [
    defineCommand({
        name: 'plan',
        summary: 'Work out which legs of runtime-ci.yml an event starts, and why.',
        action: { name: 'plan-matrix', icon: 'grid' },
        options: planOptions,
        argument: 'path',
        outputs: {
            matrix: 'For `strategy.matrix`: `{"include": [{"name": …, "runs-on": …}]}`.',
            count: 'The number of legs to start. GitHub refuses an empty matrix, so guard the job with it.',
            sha: 'The commit that every leg must check out. For a pull request, its merge.',
            repeats: "`true` when the run only repeats the commit's verdict. Your own jobs can then be skipped.",
            plan: 'For the `verdict` and `record` actions.',
            history: "For every leg's `history` input.",
            records: "`true` when the run's results belong in the history, so that `record` should run.",
        },
        outputsOnError: { count: '0' },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(6626), __webpack_require__.e(5478), __webpack_require__.e(4677)]).then(__webpack_require__.bind(__webpack_require__, 64677))).planMatrix(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/presubmit/options.ts


const presubmit_options_options = {
    path: (0,options/* text */.Qq)({ description: "The project's root.", default: '.' }),
    config: (0,options/* optionalText */.mR)({
        description: 'The file that lists the checks. Default: `runtime-ci.yml` in `path`.',
    }),
    token: (0,github_options/* tokenOption */.Pc)('Lists the changed files when the checkout is shallow. Needs read access only.'),
    base: (0,options/* optionalText */.mR)({
        description: "Check what changed since the merge base with this branch, uncommitted work too. Default: the event's change, or `origin/HEAD`.",
    }),
    'whole-files': (0,options/* flag */.Jt)({ description: 'Have formatters judge whole files, and not only the changed lines.' }),
    all: (0,options/* flag */.Jt)({ description: 'Check every tracked file.' }),
};

;// CONCATENATED MODULE: ./src/commands/presubmit/commands.ts


const presubmitCommands = [
    defineCommand({
        name: 'presubmit',
        summary: "Run the project's linters on the changed files only.",
        action: { name: 'presubmit', icon: 'check-square' },
        options: presubmit_options_options,
        argument: 'path',
        outputs: { status: '`passed`, `failed` when a linter objects, or `error` when one cannot run.' },
        outputsOnError: { status: 'error' },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(5478), __webpack_require__.e(3590)]).then(__webpack_require__.bind(__webpack_require__, 22765))).runPresubmit(values, context),
    }),
];

// EXTERNAL MODULE: ./src/watch/issues/search-request.ts
var search_request = __webpack_require__(26046);
// EXTERNAL MODULE: ./src/text/choice.ts
var choice = __webpack_require__(25992);
// EXTERNAL MODULE: ./src/commands/verdict/needs.ts
var needs = __webpack_require__(57917);
;// CONCATENATED MODULE: ./src/commands/verdict/options.ts





const verdictOptions = {
    plan: (0,options/* optionalText */.mR)({ description: 'The `plan` output of `plan-matrix`, or a file that holds it.' }),
    results: (0,options/* text */.Qq)({
        description: "A folder that holds the legs' output folders.",
        default: 'runtime-ci-output',
    }),
    'job-result': (0,options/* custom */.Ie)({
        description: "The matrix job's `needs.<job>.result`. It catches a job that failed or was cancelled after a result was written.",
    }, (value) => (value ? (0,choice/* oneOf */.y)(value, needs/* JOB_RESULTS */.J4) : undefined)),
    needs: (0,options/* custom */.Ie)({ description: "`toJSON(needs)`, so that the workflow's other jobs must succeed too." }, needs/* parseNeeds */.jJ),
    'may-skip': (0,options/* listParsedBy */.vD)({ description: 'The jobs in `needs` that may be skipped.' }, values/* splitNames */.bZ),
    'mark-complete': (0,options/* flag */.Jt)({
        description: "When the whole matrix is green, list its staged packages in a file beside them. It needs the legs' storage credentials.",
    }),
    base: (0,options/* optionalText */.mR)({
        description: 'Lists the lines changed since this branch that no leg with coverage ran.',
        cliOnly: true,
    }),
    token: (0,github_options/* tokenOption */.Pc)("Reads the commit's verdict after an unrelated label, which needs `actions: read`, and the changed lines for coverage, which needs `contents: read`."),
};

;// CONCATENATED MODULE: ./src/commands/record/options.ts





const recordOptions = {
    plan: verdictOptions.plan,
    results: verdictOptions.results,
    token: (0,github_options/* tokenOption */.Pc)('It needs `contents: write` for the history, `issues: write`, and `actions: write` to start a search.'),
    search: (0,options/* custom */.Ie)({
        description: "The workflow that searches for a breakage's culprit, if the repository has it, or `none`.",
        default: search_request/* SEARCH_WORKFLOW */.f,
    }, parseWorkflow),
};
function parseWorkflow(text) {
    if (text.toLowerCase() === 'none')
        return undefined;
    const file = /^(?:(?:\.\/)?\.github\/workflows\/)?([^/]+\.ya?ml)$/.exec(text)?.[1];
    if (file)
        return file;
    throw new errors/* UserError */.yo(`Give the name of a workflow's file, such as ${search_request/* SEARCH_WORKFLOW */.f}, or none.`);
}

;// CONCATENATED MODULE: ./src/commands/record/commands.ts


const recordCommands = [
    defineCommand({
        name: 'record',
        summary: "Store a run's results in the default branch's history, and keep the issues about red and flaky tests.",
        action: { name: 'record', icon: 'database' },
        options: recordOptions,
        argument: 'results',
        outputs: {
            status: '`recorded`, `skipped` for a run that does not belong in the history, or `error`.',
        },
        outputsOnError: { status: 'error' },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(6626), __webpack_require__.e(7927), __webpack_require__.e(2073), __webpack_require__.e(4049), __webpack_require__.e(6204)]).then(__webpack_require__.bind(__webpack_require__, 93317))).record(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/release/options.ts



const releaseOptions = {
    plan: verdictOptions.plan,
    results: verdictOptions.results,
    tag: (0,options/* optionalText */.mR)({
        description: 'The tag, which must be on the commit that was built. Default: the one that the run is for.',
    }),
    token: (0,github_options/* tokenOption */.Pc)('A token with `contents: write`.'),
    repo: github_options/* repositoryOption */.cx,
    'dry-run': (0,options/* flag */.Jt)({ description: 'Check everything, and write nothing.' }),
};

;// CONCATENATED MODULE: ./src/commands/release/commands.ts


const releaseCommands = [
    defineCommand({
        name: 'release',
        summary: "Gather a green matrix's packages into a draft GitHub Release, with their checksums.",
        action: { name: 'release', icon: 'package' },
        options: releaseOptions,
        argument: 'results',
        outputs: {
            url: "The release's address. Empty in a dry run that finds none.",
            added: 'The files that were added, or in a dry run would be, as `sha256sum` lists them.',
        },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(7927), __webpack_require__.e(2073), __webpack_require__.e(3480)]).then(__webpack_require__.bind(__webpack_require__, 31649))).draftRelease(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/report-culprit/options.ts





function parseBreakage(id) {
    if (/^[\w-]+$/.test(id))
        return id;
    throw new errors/* UserError */.yo('Give the id that record handed to the search.');
}
const report_culprit_options_options = {
    path: planOptions.path,
    config: planOptions.config,
    finding: (0,options/* text */.Qq)({
        description: 'The file that `culprit` wrote. Without it, the issue says that the search failed.',
        default: 'finding.json',
    }),
    breakage: (0,options/* custom */.Ie)({ description: "The breakage's id in the history." }, parseBreakage),
    token: (0,github_options/* tokenOption */.Pc)('It needs `contents: write` and `issues: write`, `pull-requests: write` for a revert, and `actions: write` to go on with a search.'),
    'revert-token': (0,options/* custom */.Ie)({
        description: "An App's or a personal token for the revert, so that its checks start without approval.",
        secret: true,
    }, github_options/* parseToken */.pI),
    search: {
        ...recordOptions.search,
        description: 'The workflow to start again if the search ran out of time, or `none`.',
    },
};

;// CONCATENATED MODULE: ./src/commands/report-culprit/commands.ts


const reportCulpritCommands = [
    defineCommand({
        name: 'report-culprit',
        summary: "Put a search's finding into the breakage's issue and, with watch.revert, propose the culprit's revert.",
        action: { name: 'report-culprit', icon: 'flag' },
        options: report_culprit_options_options,
        argument: 'finding',
        outputs: {
            'issue-url': "The address of the breakage's issue.",
            'pull-request-url': "The revert's address. Empty when there is none of ours.",
        },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8019), __webpack_require__.e(634), __webpack_require__.e(6626), __webpack_require__.e(9000), __webpack_require__.e(6609), __webpack_require__.e(4049), __webpack_require__.e(1082), __webpack_require__.e(1851)]).then(__webpack_require__.bind(__webpack_require__, 61851))).reportCulprit(values, context),
    }),
];

// EXTERNAL MODULE: ./src/commands/rollbacks/options.ts
var rollbacks_options = __webpack_require__(9322);
;// CONCATENATED MODULE: ./src/commands/rollbacks/commands.ts


const rollbackCommands = [
    defineCommand({
        name: 'rollbacks',
        summary: 'List the rollbacks and relands in the local history, and which changes are still out.',
        options: rollbacks_options/* listOptions */.NM,
        argument: 'range',
        outputs: {},
        run: async (options, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(2947), __webpack_require__.e(5147)]).then(__webpack_require__.bind(__webpack_require__, 25147))).listRollbacks(options, context),
    }),
    defineCommand({
        name: 'rollback-issue',
        summary: 'Open an issue for each change that is rolled back, and close it when the change lands again.',
        action: { name: 'rollback-issue', icon: 'rotate-ccw' },
        options: rollbacks_options/* issueOptions */.su,
        argument: 'commits',
        outputs: {
            issues: 'A JSON array with one `{number, url, action, pr, commit}` for each change that has an issue. ' +
                '`action` is `opened`, `reopened`, `closed`, `updated` or `unchanged`.',
        },
        outputsOnError: { issues: '[]' },
        run: async (options, context) => (await Promise.all(/* import() */[__webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(2947), __webpack_require__.e(6424)]).then(__webpack_require__.bind(__webpack_require__, 16424))).runRollbackIssue(options, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/verdict/commands.ts


const verdictCommands = [
    defineCommand({
        name: 'verdict',
        summary: 'Pass only if every planned leg reported a success for the planned commit.',
        action: { name: 'verdict', icon: 'check-circle' },
        options: verdictOptions,
        argument: 'results',
        outputs: {
            status: '`passed`, `failed`, or `error` when there is no plan to judge by.',
            'coverage-file': 'The path of the merged lcov file, if a leg measured coverage.',
        },
        outputsOnError: { status: 'error' },
        run: async (values, context) => (await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(1267), __webpack_require__.e(8019), __webpack_require__.e(7927), __webpack_require__.e(2073), __webpack_require__.e(4015)]).then(__webpack_require__.bind(__webpack_require__, 68457))).giveVerdict(values, context),
    }),
];

;// CONCATENATED MODULE: ./src/commands/index.ts














const commands = [
    ...initCommands,
    ...legCommands,
    ...doctorCommands,
    ...planCommands,
    ...verdictCommands,
    ...recordCommands,
    ...historyCommands,
    ...culpritCommands,
    ...reportCulpritCommands,
    ...releaseCommands,
    ...admitCommands,
    ...presubmitCommands,
    ...rollbackCommands,
    ...pullRequestCommands,
];


/***/ }),

/***/ 93403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ options)
/* harmony export */ });
/* harmony import */ var _framework_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32419);
/* harmony import */ var _framework_force_label_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31573);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86480);



const options = {
    path: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)({ description: "The project's root.", default: '.' }),
    uses: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .Ie)({
        description: "Where the workflows find runtime-ci, as `owner/runtime-ci@ref`. Default: where the project's do, or the " +
            'repository that this program was cloned from, at its major tag.',
    }, (value) => (value ? (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSource */ .PJ)(value) : undefined)),
    label: _framework_force_label_js__WEBPACK_IMPORTED_MODULE_1__/* .forceLabelOption */ .T,
    'build-only': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Write legs that only compile, for a project with no tests.' }),
    nightly: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Also run the legs every night.' }),
    presubmit: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: "Also run the project's linters on pull requests." }),
    culprit: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Also search for the commit that turned the default branch red.' }),
    rollbacks: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Also keep an issue for each rolled-back change.' }),
    'cherry-picks': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({
        description: 'Also open cherry-pick pull requests, for a backport label or on demand.',
    }),
    requirements: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Also refresh the Python locks every week.' }),
    releases: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: "Also draft a GitHub Release of the legs' packages for each version tag." }),
    update: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({
        description: 'Bring the workflows that init wrote up to date, with your edits, and show the difference.',
    }),
    'dry-run': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)({ description: 'Print the files, and write nothing.' }),
};


/***/ }),

/***/ 86480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ ownSource),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   PJ: () => (/* binding */ parseSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90651);
/* harmony import */ var _product_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26383);





const MAJOR_TAG = `v${_product_version_js__WEBPACK_IMPORTED_MODULE_4__/* .version */ .r.split('.')[0] ?? ''}`;
/** The source to write when none is known, as the documentation spells it. */
const PLACEHOLDER = { repository: 'OWNER/runtime-ci', ref: MAJOR_TAG };
function parseSource(text) {
    const [, address = text, ref = MAJOR_TAG] = /^(.+\/.+)@([^@:]+)$/.exec(text) ?? [];
    const repository = (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryIn */ .ce)(address);
    if (repository && /^\w[\w./-]*$/.test(ref))
        return { repository: (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(repository), ref };
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('Write it as owner/runtime-ci@v1, with a tag, a branch or a commit after the @.');
}
/** The GitHub repository that this program's own clone came from, if it runs from one. */
async function ownSource({ env, signal }) {
    const home = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '.'), '../..');
    // Installed as a package, it may lie inside the user's repository, whose origin is not ours.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(home, '.git')))
        return undefined;
    const repository = await (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)({ cwd: home, env, signal });
    return repository && { repository: (0,_github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .fullName */ .fq)(repository), ref: MAJOR_TAG };
}


/***/ }),

/***/ 51159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ buildOptions),
/* harmony export */   h: () => (/* binding */ armOptions)
/* harmony export */ });
/* harmony import */ var _config_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57325);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _text_choice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25992);
/* harmony import */ var _framework_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32419);




const buildOptions = {
    path: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)({ description: "The project's root.", default: '.' }),
    config: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'The configuration file. Default: `runtime-ci.yml` in `path`, if there is one.',
    }),
    leg: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({ description: "The name of a leg in the configuration's `matrix`." }),
    profiles: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .listParsedBy */ .vD)({ description: 'Profiles to apply in order, such as `py311,linux_x86,disk_cache`.' }, _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ),
    tfci: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .listParsedBy */ .vD)({
        description: "Layers of the project's `ci/official/envs`, such as `py311,linux_x86,public_cache`. Default: `$TFCI`.",
    }, _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ),
    driver: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .Ie)({
        description: '`cmake`, `bazel`, `meson` or `script`. Default: the first of those that the project holds.',
    }, (name) => (name ? (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .y)(name, _config_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DRIVERS */ .e0) : undefined)),
    tests: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'A regular expression: run only the tests whose names match. It replaces `tests.include`.',
    }),
    cpus: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .listParsedBy */ .vD)({
        description: 'qemu CPU models to run every test on, such as `cortex-a53, max:sve256` or `Nehalem, Haswell`.',
    }, _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCpuModels */ ._Q),
    'cmake-args': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL)({ description: "More arguments for CMake's configure step, written as in a shell." }),
    'bazel-args': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL)({ description: "More options for Bazel's commands, written as in a shell." }),
    'cuda-capabilities': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .listParsedBy */ .vD)({ description: 'What to compile CUDA for: `8.0`, `compute_80` or `sm_80`. Default: the GPUs present.' }, _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCapabilities */ .md),
    package: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .listParsedBy */ .vD)({ description: 'What to package once the tests have passed: `library`, `wheel` or both.' }, _config_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePackageKinds */ .bk),
    history: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'The `history` output of `plan-matrix`, as it is. It balances shards, and names the tests in quarantine.',
    }),
    'stage-to': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'Where to upload the packages: a folder, `gs://bucket/prefix` or `s3://bucket/prefix`. It takes `{commit}`, `{version}`, `{leg}` and `{date}`.',
    }),
    'output-dir': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'Where `result.json`, `junit.xml` and `build.log` go. Default: `runtime-ci-output/<leg>`.',
    }),
    'cache-dir': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR)({
        description: 'Where `disk_cache` keeps its files, outside the workspace. Default: `~/.cache/runtime-ci`.',
    }),
    'install-tools': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt)({ description: 'Install missing tools through apt.' }),
    'dry-run': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt)({ description: 'Print the steps, and run none.' }),
};
const armOptions = {
    ...buildOptions,
    arch: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(['aarch64', 'armhf'], { description: '`aarch64` or `armhf`.', default: 'aarch64' }),
};


/***/ }),

/***/ 9322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NM: () => (/* binding */ listOptions),
/* harmony export */   m_: () => (/* binding */ rulesFrom),
/* harmony export */   su: () => (/* binding */ issueOptions)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _framework_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32419);
/* harmony import */ var _framework_github_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76429);
/* harmony import */ var _rollbacks_issue_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66387);
/* harmony import */ var _rollbacks_message_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74222);





function patterns(description) {
    return (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .listParsedBy */ .vD)({ description }, _rollbacks_message_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePatterns */ .Z);
}
const patternOptions = {
    'rollback-patterns': patterns('Your own wordings for a rollback: one regular expression a line, with a group named `pr` or `commit`.'),
    'reland-patterns': patterns('The same, for a reland. The group captures the change that is back.'),
};
const listOptions = {
    range: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)({ description: 'The commits to read, such as `v1.0..main`.', default: 'HEAD' }),
    repo: _framework_github_options_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryOption */ .cx,
    compare: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({
        description: 'How many of the newest rollbacks have their patches compared. 0 reads messages alone.',
        default: '100',
    }, parseCount),
    json: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)({ description: 'Print JSON, not a table.' }),
    ...patternOptions,
};
const issueOptions = {
    token: (0,_framework_github_options_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenOption */ .Pc)('A token with `contents: read`, `issues: write` and `pull-requests: write`.'),
    repo: _framework_github_options_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryOption */ .cx,
    commits: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)({ description: 'A commit, or a range such as `v1.0..main`, to read in place of the push.' }, parseRange),
    labels: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)({ description: 'Labels for a new issue. Empty means none.', default: 'rollback', keepEmpty: true }, _framework_github_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLabel */ .Q_),
    title: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({ description: "A template for the issue's title.", default: _rollbacks_issue_template_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_TITLE */ .p3 }, _rollbacks_issue_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .QC),
    body: (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({ description: "A template for the issue's body, in place of the built-in text." }, _rollbacks_issue_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .QC),
    ...patternOptions,
    'max-rollbacks': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .Ie)({
        description: 'A run that finds more rollbacks than this stops before it writes anything.',
        default: '50',
    }, parseLimit),
    'dry-run': (0,_framework_options_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)({ description: 'Report what would be done, and write nothing.' }),
};
function rulesFrom(options, repository) {
    return {
        repository,
        rollbackPatterns: options['rollback-patterns'],
        relandPatterns: options['reland-patterns'],
    };
}
function parseRange(item) {
    const ends = item.split(/\.{2,3}/).map((end) => end.trim());
    const [first = '', second] = ends;
    if (ends.length > 2 || ends.some((end) => !/^[^\s:?*[\\]+$/.test(end))) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a commit, or a range with both its ends, such as v1.0..main.');
    }
    return second === undefined ? { head: first } : { base: first, head: second };
}
function parseCount(value) {
    if (/^\d+$/.test(value))
        return Number(value);
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a whole number.');
}
function parseLimit(value) {
    if (/^[1-9]\d*$/.test(value))
        return Number(value);
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a whole number above zero.');
}


/***/ }),

/***/ 57917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ JOB_RESULTS),
/* harmony export */   ff: () => (/* binding */ jobFaults),
/* harmony export */   jJ: () => (/* binding */ parseNeeds),
/* harmony export */   pw: () => (/* binding */ judgeNeeds),
/* harmony export */   sD: () => (/* binding */ LEGS_JOB)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13798);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
// The workflow's other jobs, as `toJSON(needs)` gives them.




const JOB_RESULTS = ['success', 'failure', 'cancelled', 'skipped'];
/** The id of the matrix job, which the plan and the legs' results account for. */
const LEGS_JOB = 'legs';
const needsFormat = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(JOB_RESULTS) }));
function parseNeeds(text) {
    try {
        const jobs = Object.entries(needsFormat.parse(JSON.parse(text || '{}')));
        return new Map(jobs.map(([id, { result }]) => [id, result]));
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Pass ${{ toJSON(needs) }}.');
    }
}
/** A skipped job is red unless `maySkip` names it: GitHub also skips a job when one that it needs has failed. */
function judgeNeeds(needs, maySkip) {
    const ids = [...needs.keys()];
    const isSame = (left, right) => left.toLowerCase() === right.toLowerCase();
    const unknown = maySkip.find((name) => !ids.some((id) => isSame(id, name)));
    if (unknown !== undefined) {
        const hint = ids.length > 0 ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestOrAll */ .b8)(unknown, ids) : 'Set `needs` too.';
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`\`may-skip\` holds ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(unknown)}, which the verdict does not need. ${hint}`);
    }
    return [...needs]
        .filter(([id, result]) => id !== LEGS_JOB && !(id === 'plan' && result === 'success'))
        .map(([id, result]) => {
        const isExcused = result === 'skipped' && maySkip.some((name) => isSame(id, name));
        return { id, result, isGreen: result === 'success' || isExcused };
    });
}
/** A sentence for each job that makes the verdict red. */
function jobFaults(jobs) {
    return jobs
        .filter(({ isGreen }) => !isGreen)
        .map(({ id, result }) => result === 'skipped'
        ? `The job "${id}" was skipped. If its own \`if\` may skip it, list it in \`may-skip\`.`
        : `The job "${id}" ended in "${result}".`);
}


/***/ }),

/***/ 57325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ parseSanitizers),
/* harmony export */   bk: () => (/* binding */ parsePackageKinds),
/* harmony export */   e0: () => (/* binding */ DRIVERS),
/* harmony export */   nW: () => (/* binding */ BAZEL_MARKERS)
/* harmony export */ });
/* harmony import */ var _text_choice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25992);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);


const DRIVERS = ['cmake', 'bazel', 'meson', 'script'];
const BAZEL_MARKERS = [
    'MODULE.bazel',
    'WORKSPACE.bazel',
    'WORKSPACE',
    'REPO.bazel',
];
const SANITIZERS = ['address', 'undefined', 'thread'];
function parseSanitizers(text) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ)(text).map((name) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .y)(name, SANITIZERS));
}
function parsePackageKinds(text) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNames */ .bZ)(text).map((kind) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .y)(kind, ['library', 'wheel']));
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ parseSize),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   EY: () => (/* binding */ parsePattern),
/* harmony export */   IN: () => (/* binding */ capabilityName),
/* harmony export */   _Q: () => (/* binding */ parseCpuModels),
/* harmony export */   bZ: () => (/* binding */ splitNames),
/* harmony export */   md: () => (/* binding */ parseCapabilities),
/* harmony export */   oA: () => (/* binding */ parseWholeNumber),
/* harmony export */   uK: () => (/* binding */ parseShard),
/* harmony export */   yn: () => (/* binding */ parsePythonVersion)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78811);
// Parsers for the values that both runtime-ci.yml and the inputs hold.


const SECONDS_IN = { '': 1, s: 1, m: 60, h: 3600 };
/** Node's timers overflow a little past 24 days. */
const LONGEST_SECONDS = 20 * 86_400;
/** Seconds, from `90`, `90s`, `15m` or `2 hours`. */
function parseDuration(text) {
    const match = /^(\d+(?:\.\d+)?) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)?$/i.exec(text);
    const seconds = Number(match?.[1]) * (SECONDS_IN[match?.[2]?.charAt(0).toLowerCase() ?? ''] ?? NaN);
    if (seconds > 0 && seconds <= LONGEST_SECONDS)
        return seconds;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a time above zero and under 20 days, such as 90s, 15m or 2h.');
}
/** Bytes, from `500M` or `5 GiB`. Units are powers of 1024. */
function parseSize(text) {
    const match = /^(\d+(?:\.\d+)?) *(?:([kmgt])(?:i?b)?|b)$/i.exec(text === '0' ? '0b' : text);
    if (!match)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a size with its unit, such as 500M or 5G.');
    return Math.round(Number(match[1]) * 1024 ** ' kmgt'.indexOf(match[2]?.toLowerCase() ?? ' '));
}
function parseWholeNumber(text, least, most) {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most)
        return Number(text);
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Give a whole number from ${least} to ${most}.`);
}
/** Names have no spaces, so those separate too, as they do in TensorFlow's lists. */
function splitNames(text) {
    return (0,_text_split_js__WEBPACK_IMPORTED_MODULE_1__/* .splitList */ .r)(text.replace(/[\s;]+/g, ','));
}
function parsePythonVersion(text) {
    if (/^3\.\d{1,2}$/.test(text))
        return text;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a major and a minor version, such as 3.12.');
}
function parseShard(text) {
    const [index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= total)
        return { index, total };
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give the shard and the number of shards, such as 2/4.');
}
/** CPU models in qemu's spelling. qemu joins properties with commas, so `max,sve256=on` is one model. */
function parseCpuModels(text) {
    const models = [];
    for (const item of splitNames(text.toLowerCase().replaceAll(':', ','))) {
        const property = item.replace(/^(sve\d+)$|^\+(.+)/, '$1$2=on').replace(/^-(\w.*)/, '$1=off');
        if (!/^[a-z0-9][\w.-]*(=[\w.-]+)?$/.test(property))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give models such as cortex-a53.');
        if (!property.includes('='))
            models.push(item);
        else if (models.length > 0)
            models.push(`${models.pop() ?? ''},${property}`);
        else
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Put a model before ${item}, as in max,${property}.`);
    }
    return models;
}
/** TensorFlow's spellings: `sm_80` is machine code only, while `8.0` and `compute_80` also embed PTX. */
function parseCapabilities(text) {
    return splitNames(text.toLowerCase()).map((item) => {
        const match = /^(?:([1-9]\d?\.\d)|(?:sm|compute)_?([1-9]\d{1,2}))([af]?)$/.exec(item);
        if (!match)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Write each capability as 8.0, compute_80 or sm_80.');
        const [, dotted, plain, suffix = ''] = match;
        return { number: Number(plain ?? dotted?.replace('.', '')), suffix, ptx: !item.startsWith('sm') };
    });
}
function capabilityName({ number, suffix, ptx }) {
    return `${ptx ? 'compute' : 'sm'}_${number}${suffix}`;
}
/** A regular expression, kept as text. */
function parsePattern(text) {
    try {
        new RegExp(text);
        return text;
    }
    catch (error) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`);
    }
}


/***/ }),

/***/ 71311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
// A report as data. Renderers escape every string, so no caller has to remember to.
function heading(text, level = 2) {
    return { kind: 'heading', level, text };
}
function paragraph(...text) {
    return { kind: 'paragraph', text };
}
function bullets(items) {
    return { kind: 'list', items };
}
function table(header, rows) {
    return { kind: 'table', header, rows };
}
function code(text, language = 'text') {
    return { kind: 'code', text, language };
}
/** Blocks that a page shows on request, and plain text leaves out. */
function folded(title, blocks) {
    return { kind: 'folded', title, blocks };
}
function spansOf(text) {
    return [text].flat();
}


/***/ }),

/***/ 5133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ toPlainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38572);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71311);



function toPlainText(blocks, options) {
    const bold = (text) => (options.colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)('bold', text) : text);
    return blocks
        .flatMap((block) => (block.kind === 'folded' ? [] : `${linesOf(block, bold).join('\n')}\n`))
        .join('\n');
}
function linesOf(block, bold) {
    switch (block.kind) {
        case 'heading':
            return [bold(plain(block.text))];
        case 'paragraph':
            return [plain(block.text)];
        case 'list':
            return block.items.map((item) => `- ${plain(item)}`);
        case 'table':
            return aligned([block.header, ...block.rows].map((cells) => cells.map(plain))).map((line, index) => index === 0 ? bold(line) : line);
        case 'code':
            return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g)(block.text)
                .trimEnd()
                .split('\n')
                .map((line) => `    ${line}`.trimEnd());
    }
}
function plain(text) {
    const parts = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .spansOf */ .Ly)(text).map((span) => {
        if (typeof span === 'string')
            return span;
        if ('link' in span)
            return span.text;
        return 'code' in span ? span.code : span.strong;
    });
    return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .T)(parts.join(''));
}
function aligned(rows) {
    const widths = [];
    for (const cells of rows) {
        cells.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
    }
    const padded = (cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return rows.map((cells) => `  ${cells.map(padded).join('  ')}`.trimEnd());
}
/** Marks such as ✅ are one UTF-16 unit but two columns. */
function widthOf(cell) {
    return cell.replace(/\p{Emoji_Presentation}/gu, '  ').length;
}


/***/ }),

/***/ 12600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);


/** A fault that the user can mend. Its message names the cause and the fix, and is shown with no stack trace. */
class UserError extends Error {
    name = 'UserError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a failed system call, such as `ENOENT`. */
function codeOf(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
const SYSTEM_CAUSES = {
    EACCES: 'this user lacks permission',
    EPERM: 'this user is not allowed to',
    ENOENT: 'there is no such file or folder',
    ENOTDIR: 'a part of that path is a file, where a folder is needed',
    EISDIR: 'it is a folder, where a file is needed',
    EEXIST: 'something of that name is already there',
    ENOTEMPTY: 'the folder is not empty',
    ELOOP: 'its symbolic links form a loop',
    ENAMETOOLONG: 'the name is too long',
    ENOSPC: 'the disk is full',
    EDQUOT: "this user's disk quota is used up",
    EROFS: 'the file system is read-only',
    EMFILE: 'too many files are open. Raise the limit with ulimit -n',
    EXDEV: 'they are on different file systems',
};
/** What each system call was meant to do. */
const VERBS = {
    open: 'open',
    read: 'read',
    write: 'write',
    mkdir: 'create the folder',
    mkdtemp: 'create the folder',
    scandir: 'list',
    opendir: 'list',
    rm: 'remove',
    rmdir: 'remove',
    unlink: 'remove',
    rename: 'move',
    copyfile: 'copy',
    cp: 'copy',
    link: 'link',
    symlink: 'link',
    chmod: 'change the permissions of',
    spawn: 'run',
    spawnSync: 'run',
};
/** What to tell the user. Only a fault of our own comes with a stack trace. */
function explain(error) {
    if (error instanceof UserError)
        return error.message;
    const { name, cause, syscall, stack } = (error ?? {});
    // Node wraps the reason for an abort, such as a time limit, in an AbortError. One of Node's that has no reason
    // comes from a stream that was torn down, and hides another error.
    const isAbort = name === 'AbortError' && (cause !== undefined || codeOf(error) !== 'ABORT_ERR');
    if (isAbort)
        return cause instanceof UserError ? cause.message : cancellation(cause);
    if (name === 'TimeoutError')
        return cancellation(error);
    if (syscall !== undefined)
        return systemSentence(error);
    return `This is a bug in runtime-ci. Please report it with these lines:\n${stack ?? messageOf(error)}`;
}
function cancellation(reason) {
    return reason?.name === 'TimeoutError'
        ? 'Cancelled: it took too long.'
        : 'Cancelled.';
}
function systemSentence({ code = '', errno = 0, syscall = '', path, dest, message }) {
    if (syscall === 'uv_os_homedir')
        return 'Cannot find a home folder for this user. Set HOME.';
    // Node 20 has no name for a full quota.
    const known = SYSTEM_CAUSES[errno === -node_os__WEBPACK_IMPORTED_MODULE_0__.constants.errno.EDQUOT ? 'EDQUOT' : code];
    const cause = known ?? (0,node_util__WEBPACK_IMPORTED_MODULE_1__.getSystemErrorMap)().get(errno)?.[1];
    const verb = VERBS[syscall.split(' ')[0] ?? ''];
    // With no path and another cause, it is about the network, and Node's text has the address.
    if (cause === undefined || (path === undefined && !(known && verb)))
        return message;
    return `Cannot ${verb ?? 'use'} ${path ?? 'a file'}${dest === undefined ? '' : ` to ${dest}`}: ${cause}.`;
}


/***/ }),

/***/ 71679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ MOST_ASSIGNEES),
/* harmony export */   G9: () => (/* binding */ BODY_LENGTH),
/* harmony export */   aj: () => (/* binding */ LABEL_LENGTH),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE),
/* harmony export */   qt: () => (/* binding */ TITLE_LENGTH)
/* harmony export */ });
/**
 * GitHub answers 422 past these limits. Lengths are in characters, so `clip` stays within them.
 * @limit GitHub: A title is cut to {count} characters, and a body to {count BODY_LENGTH}. An issue takes
 * {count MOST_ASSIGNEES} assignees.
 */
const TITLE_LENGTH = 256;
const BODY_LENGTH = 65_536;
const LABEL_LENGTH = 50;
const MOST_ASSIGNEES = 10;
/** The largest `per_page`. */
const PAGE_SIZE = 100;


/***/ }),

/***/ 90651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ sameRepository),
/* harmony export */   SU: () => (/* binding */ parseRepository),
/* harmony export */   Vd: () => (/* binding */ serverUrl),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   ce: () => (/* binding */ repositoryIn),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   ml: () => (/* binding */ currentRepository),
/* harmony export */   qP: () => (/* binding */ webUrl),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);

const HOST = /^(?:[a-z][a-z+]*:\/\/[^/]+\/|[^/:]+:\/?|github\.com\/)/i;
const OWNER_AND_NAME = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/;
/** Reads `owner/name`, or a repository's web, HTTPS or SSH address. */
function repositoryIn(text) {
    const path = text.replace(HOST, '').replace(/(?:\.git)?\/?$/, '');
    const [, owner, repo] = OWNER_AND_NAME.exec(path) ?? [];
    return owner && repo ? { owner, repo } : undefined;
}
function parseRepository(text) {
    const repository = repositoryIn(text);
    if (!repository)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Write it as owner/name.');
    return repository;
}
function fullName({ owner, repo }) {
    return `${owner}/${repo}`;
}
function sameRepository(left, right) {
    return fullName(left).toLowerCase() === fullName(right).toLowerCase();
}
/** The workflow's repository, or else the one that `origin` points to. */
async function currentRepository(io) {
    return repositoryIn(io.env.GITHUB_REPOSITORY ?? '') ?? (await originOf(io));
}
async function findRepository(given, io) {
    const repository = given ?? (await currentRepository(io));
    if (repository)
        return repository;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Cannot tell which repository this is: no origin remote points to one. Pass --repo owner/name.');
}
async function originOf({ cwd, env, signal }) {
    // Every command's options import this file, and most runs never need git.
    const { Git } = await Promise.all(/* import() */[__webpack_require__.e(6993), __webpack_require__.e(308)]).then(__webpack_require__.bind(__webpack_require__, 10308));
    const { stdout } = await new Git(cwd, env, signal).attempt(['config', '--get', 'remote.origin.url']);
    return HOST.test(stdout) ? repositoryIn(stdout.trim()) : undefined;
}
/** Where people and git reach GitHub, with no closing slash. */
function serverUrl(env) {
    return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
}
function webUrl(repository, env) {
    return `${serverUrl(env)}/${fullName(repository)}`;
}


/***/ }),

/***/ 49635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ cancellationSignal)
/* harmony export */ });
/** Handling a signal must not make us unkillable, should the clean-up hang. */
const LAST_RESORT_MS = 30_000;
/** Aborts on the signals that a runner or a terminal sends. They reach only our process, so we pass them on. */
function cancellationSignal() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
        process.on(name, () => {
            controller.abort();
            setTimeout(() => process.exit(2), LAST_RESORT_MS).unref();
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 95352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ isSetting),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nt: () => (/* binding */ plainMarker),
/* harmony export */   tK: () => (/* binding */ normalName),
/* harmony export */   um: () => (/* binding */ isPin),
/* harmony export */   wI: () => (/* binding */ logicalLine)
/* harmony export */ });
// Reads a requirements file or a lock in pip's format, keeping each part's own text.
const REQUIREMENT = /^([A-Za-z\d][\w.-]*) ?(?:\[([^\]]*)\])? ?((?:[=<>!~@;].*)?)$/;
const LONG_NAMES = {
    '-i': '--index-url',
    '-f': '--find-links',
    '-r': '--requirement',
    '-c': '--constraint',
};
/** A package's name as indexes compare it. */
function normalName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}
/** The same for two markers that differ only in quotes and spaces. */
function plainMarker(marker) {
    return marker.replaceAll('"', "'").replaceAll(' ', '');
}
/** The line as pip reads it, with no comments and no continuations. */
function logicalLine(text) {
    return text
        .replace(/(^|[^\S\n])#.*/gm, '')
        .replace(/\\(\n|$)/g, ' ')
        .replace(/\s+/g, ' ')
        .trim();
}
function partsOf(text) {
    const blocks = [];
    let continued = false;
    for (const line of text.split(/\r\n?|\n/)) {
        const last = blocks.at(-1);
        const isNote = /^\s+#/.test(line) && /^\s*[^\s#]/.test(last?.[0] ?? '');
        if (last && (continued || isNote))
            last.push(line);
        else
            blocks.push([line]);
        continued = line.endsWith('\\') && !/(^|\s)#/.test(line);
    }
    return blocks.map((lines) => partOf(lines.join('\n')));
}
function textOf(parts) {
    return parts
        .map((part) => typeof part === 'string' ? part : isPin(part) ? part.requirement + part.notes : part.text)
        .join('\n');
}
function isPin(part) {
    return typeof part === 'object' && 'name' in part;
}
function isSetting(part) {
    return typeof part === 'object' && 'option' in part;
}
/** The file that an item of `via` names, if it names one. */
function fileIn(via) {
    const [, listed, project] = /^(?:-[\w-]+ (.+)|\S+ \(([^:]+).*\))$/.exec(via) ?? [];
    return (listed ?? project)?.replaceAll('\\', '/');
}
function partOf(text) {
    const line = logicalLine(text);
    if (!line)
        return text;
    const [, option, value = ''] = /^(?!-e|--editable)(--[\w-]+|-\w)[ =]?(.*)$/.exec(line) ?? [];
    if (option)
        return { option: LONG_NAMES[option] ?? option, value, text };
    const [spec = '', ...hashes] = line.split(/ --hash[= ]/);
    const [, name, extras = '', rest = ''] = REQUIREMENT.exec(spec) ?? [];
    const [version = '', marker = ''] = rest.split(';');
    const comment = text.search(/\s#/);
    const requirement = comment === -1 ? text : text.slice(0, comment).trimEnd().replace(/ ?\\$/, '');
    const notes = text.slice(requirement.length);
    return {
        name: name ? normalName(name) : spec,
        version: version.replace(/^===?/, '').trim(),
        extras: normalName(extras).split(/, ?/).sort().join(),
        marker: marker.trim(),
        hashes: [...new Set(hashes)].sort(),
        via: viaIn(notes),
        requirement,
        notes,
    };
}
function viaIn(notes) {
    const [, inline = '', listed = ''] = /# via\b(.*)((?:\n *# {3}.*)*)/.exec(notes) ?? [];
    return [...inline.split(', '), ...listed.split(/\n *#/)].map((item) => item.trim()).filter(Boolean);
}


/***/ }),

/***/ 47632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ withVersion),
/* harmony export */   Do: () => (/* binding */ DEFAULT_PATTERN),
/* harmony export */   Hs: () => (/* binding */ minorOf),
/* harmony export */   Kr: () => (/* binding */ lockNames),
/* harmony export */   Xj: () => (/* binding */ hasVersion),
/* harmony export */   fS: () => (/* binding */ comparePythons),
/* harmony export */   uJ: () => (/* binding */ isFreeThreaded)
/* harmony export */ });
const DEFAULT_PATTERN = 'requirements_lock_{major}_{minor}.txt';
function isFreeThreaded(python) {
    return python.endsWith('-ft');
}
function minorOf(python) {
    return parseInt(python.slice('3.'.length));
}
function comparePythons(left, right) {
    return minorOf(left) - minorOf(right) || left.length - right.length;
}
/** Fills in the placeholders. A shell's `${version}` is not one. */
function withVersion(template, python) {
    const values = { version: python, major: '3', minor: String(minorOf(python)) };
    return template.replace(/(?<!\$)\{(version|major|minor)\}/g, (_, name) => values[name] ?? '');
}
function hasVersion(pattern) {
    return /\{(version|minor)\}[^/]*$/.test(pattern);
}
/**
 * The names that the Python's lock may have. A new lock gets the first.
 * @limit Python locks: A free-threaded Python is `3.14-ft` or `3.14t`, and its lock has `_ft`, `-ft` or `t` after the
 * version.
 */
function lockNames(pattern, python) {
    const free = pattern.includes('{version}') ? ['-ft', '_ft', 't'] : ['_ft', '-ft', 't'];
    return (isFreeThreaded(python) ? free : ['']).map((suffix) => withVersion(pattern.replace(/^.*\{(version|minor)\}/, `$&${suffix}`), `3.${minorOf(python)}`));
}


/***/ }),

/***/ 26383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** A test holds this equal to package.json's, which the bundle would otherwise include whole. */
const version = '1.0.0';


/***/ }),

/***/ 66387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   QC: () => (/* binding */ parseTemplate),
/* harmony export */   p3: () => (/* binding */ DEFAULT_TITLE)
/* harmony export */ });
/* unused harmony export PLACEHOLDERS */
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


const DEFAULT_TITLE = 'Rolled back {change}: {title}';
const PLACEHOLDERS = {
    change: "The change, as `#12` or a commit's short id.",
    'change-url': 'Its address.',
    title: 'Its title.',
    author: "Its author's login. `@{author}` mentions them.",
    rollback: "The rollback's short commit id.",
    'rollback-url': 'Its address.',
    reason: "The rollback's own words, as a block quote.",
    extent: '`rolled back`, or `partially rolled back (2 of 40 changed lines)`.',
};
const NAMES = Object.keys(PLACEHOLDERS);
const PLACEHOLDER = /\{\{? ?([a-z][\w-]*) ?\}\}?/gi;
function normalName(name) {
    return name.toLowerCase().replaceAll('_', '-');
}
function parseTemplate(template) {
    for (const [written, name = ''] of template.matchAll(PLACEHOLDER)) {
        if (NAMES.includes(normalName(name)))
            continue;
        const known = NAMES.map((placeholder) => `{${placeholder}}`).join(', ');
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`There is no ${written}. Use ${known}.${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(name, NAMES)}`);
    }
    return template.replaceAll('\r\n', '\n');
}
/** Fills the placeholders in one pass, so that a value which looks like a placeholder stays as it is. */
function fill(template, values) {
    return template.replace(PLACEHOLDER, (_, name) => values[normalName(name)]);
}


/***/ }),

/***/ 74222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ capturedBy),
/* harmony export */   Z: () => (/* binding */ parsePatterns)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
// A project's own wordings.

/**
 * A project's pattern may backtrack, so it only ever sees this much at once.
 * @limit Rollbacks: Your own pattern sees {count} characters of each line, in any letter case. A match replaces the
 * built-in reading.
 */
const LONGEST_LINE = 1000;
/** One regular expression a line. A comma is part of the expression. */
function parsePatterns(text) {
    return text
        .split(/[\r\n]/)
        .map((line) => line.trim())
        .filter(Boolean)
        .map(parsePattern);
}
function parsePattern(source) {
    let pattern;
    try {
        pattern = new RegExp(source, 'gi');
    }
    catch (error) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}. Write one JavaScript regular expression a line.`);
    }
    if (/^\/.*\/[a-z]*$/.test(source))
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Write the expression without slashes around it.');
    if (!/\(\?<(?:pr|commit)>/.test(source)) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(String.raw `Name what it captures, with (?<pr>\d+) or (?<commit>[0-9a-f]+).`);
    }
    return pattern;
}
/** What the patterns capture in any line of the message. */
function capturedBy(patterns, message) {
    if (patterns.length === 0)
        return [];
    const lines = message.split(/\r?\n/).map((line) => line.slice(0, LONGEST_LINE));
    const matches = patterns.flatMap((pattern) => lines.flatMap((line) => [...line.matchAll(pattern)]));
    return matches.flatMap(({ groups: { pr = '', commit = '' } = {} }) => [
        ...(/^#?\d{1,9}$/.test(pr) ? [{ pull: Number(pr.replace('#', '')) }] : []),
        ...(/^[0-9a-f]{7,64}$/i.test(commit) ? [{ commit: commit.toLowerCase() }] : []),
    ]);
}


/***/ }),

/***/ 25992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


/** The choice that `value` names, in any letter case. */
function oneOf(value, choices) {
    const match = choices.find((candidate) => candidate.toLowerCase() === value.toLowerCase());
    if (match !== undefined)
        return match;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Use one of: ${choices.join(', ')}.${(0,_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(value, choices)}`);
}


/***/ }),

/***/ 29893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   rh: () => (/* binding */ clipStart)
/* harmony export */ });
/** The start of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** The end of `text`, at most `limit` UTF-16 units long, never cut inside a character. */
function clipStart(text, limit) {
    if (text.length <= limit)
        return text;
    return `…${text.slice(text.length - limit + 1).replace(/^[\uDC00-\uDFFF]/, '')}`;
}
/** A user's value, fit to stand inside a message. */
function quoted(value) {
    return JSON.stringify(clip(value, 200));
}


/***/ }),

/***/ 38572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ oneLine),
/* harmony export */   g: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** `text` without colours, cursor movements or other control characters. Tabs and line ends stay. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '');
}
function oneLine(text) {
    return printable(text).replace(/[\t\n]+/g, ' ');
}


/***/ }),

/***/ 12110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ unfinishedShape),
/* harmony export */   iw: () => (/* binding */ shapesIn),
/* harmony export */   v: () => (/* binding */ hideShapes)
/* harmony export */ });
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18010);
// Credentials that can be told by their look, whoever holds them.

/** Each service's prefixes, and what follows them. */
const TOKEN_FORMATS = [
    [['ghp_', 'gho_', 'ghu_', 'ghr_'], String.raw `[A-Za-z\d]{30,255}`],
    [['ghs_'], String.raw `(?:\d{1,20}_eyJ[\w.-]{30,2000}|[A-Za-z\d]{30,255})`],
    [['github_pat_'], String.raw `[A-Za-z\d]{20,30}_[A-Za-z\d]{30,255}`],
    [['glpat-'], String.raw `[\w-]{20,255}`],
    [['AKIA', 'ASIA'], String.raw `(?<![A-Z\d]....)[A-Z\d]{16}(?![A-Za-z\d])`],
    [['AIza'], String.raw `[\w-]{35}(?![\w-])`],
    [['ya29.', 'GOCSPX-'], String.raw `[\w.-]{20,2000}`],
    [['xoxa-', 'xoxb-', 'xoxe-', 'xoxp-', 'xoxr-', 'xoxs-', 'xapp-'], String.raw `\d[A-Za-z\d-]{15,255}`],
    [['hooks.slack.com/services/'], String.raw `\w{5,20}/\w{5,20}/\w{20,60}`],
    [['pypi-Ag'], String.raw `[\w-]{30,2000}`],
    [['npm_'], String.raw `[A-Za-z\d]{36}(?![A-Za-z\d])`],
];
const TOKEN = new RegExp(TOKEN_FORMATS.map(([prefixes, rest]) => `(?:${prefixes.join('|').replaceAll('.', '\\.')})${rest}`).join('|'), 'g');
/** Manuals show tokens like these. */
const SAMPLE_TOKEN = /EXAMPLE$|[xX]{16}/;
/** AWS's secret key has no prefix, and is known only by the name before it. */
const AWS_KEY_NAMES = ['secret_access_key', 'SECRET_ACCESS_KEY', 'SecretAccessKey'];
const AWS_KEY = new RegExp(String.raw `(?:${AWS_KEY_NAMES.join('|')})["' ]{0,3}[=:]["' ]{0,3}([\w+/]{40})`, 'g');
/** `curl -v` prints this header, with a token that the job may have fetched itself. */
const HEADER_NAME = 'uthorization';
const HEADER = new RegExp(String.raw `${HEADER_NAME}["']?: ?["']?(?:[Bb]earer|[Bb]asic|[Tt]oken) ([\w.~+/-]{16,2000}={0,2})`, 'g');
/** In `docker://image:tag@sha256:…`, a tag stands where a password would. */
const URL_PASSWORD = /:\/\/[^\s/:?#"<>]{0,255}:([^\s/?#"<>]{1,2000})@(?!sha256:)/g;
/** A variable, a format's field or a mask stands where the password will be. */
const PLACEHOLDER = /^(\$\w+|\$?[{(].*[})]|%s|\*+)$/;
const KEY_START = '-----BEGIN ';
/** The room between two lines of a key, for its headers and for what a tool puts before each line. */
const KEY_GAP = 120;
/** In Markdown, a key that was cut short ends with its block of code. */
const BETWEEN_LINES = `(?:(?!-----|\`{3}|<!--)[^]){0,${KEY_GAP}}?`;
const PRIVATE_KEY = new RegExp(String.raw `${KEY_START}[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----` +
    String.raw `((?:${BETWEEN_LINES}[A-Za-z\d+/]{40,8000}){0,400}(${BETWEEN_LINES}(?=-----END ))?)`, 'g');
/** This much text after a key's last line shows that no other line follows. */
const KEY_LOOKAHEAD = KEY_GAP + 80;
const STARTS = [
    ...TOKEN_FORMATS.flatMap(([prefixes]) => prefixes),
    ...AWS_KEY_NAMES,
    HEADER_NAME,
    '://',
    KEY_START,
];
const LONGEST_SHAPE = 2400;
/**
 * The credentials in `text`, from `from` on.
 * @limit Reports: The tokens of GitHub, GitLab, AWS, Google, Slack, PyPI and npm, private keys in PEM, passwords in
 * URLs and `Authorization` headers are hidden by their shape, but not once they are encoded.
 */
function shapesIn(text, from = 0) {
    const shapes = [];
    const add = (kind, end, secret) => {
        shapes.push({ kind, span: [end - secret.length, end] });
    };
    for (const { 0: token, index } of matches(TOKEN, text, from))
        if (!SAMPLE_TOKEN.test(token))
            add('token', index + token.length, token);
    for (const { 0: all, 1: key = '', index } of matches(AWS_KEY, text, from))
        if (!key.includes('EXAMPLE'))
            add('token', index + all.length, key);
    for (const { 0: all, 1: login = '', index } of matches(HEADER, text, from))
        if (/\d|[a-z][A-Z]/.test(login))
            add('login in a header', index + all.length, login);
    for (const { 0: all, 1: password = '', index } of matches(URL_PASSWORD, text, from))
        if (!PLACEHOLDER.test(password))
            add('password in a URL', index + all.length - 1, password);
    for (const { 0: all, 1: body = '', index } of matches(PRIVATE_KEY, text, from))
        if (/[A-Za-z\d+/]{40}/.test(body))
            add('private key', index + all.length, body);
    return shapes;
}
function hideShapes(text) {
    const spans = shapesIn(text).map(({ span }) => span);
    return (0,_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .masked */ .Iv)(text, spans).text;
}
/** Where a shape starts that more text could complete or lengthen. The length of `text`, if nowhere. */
function unfinishedShape(text) {
    let start = Math.min(...STARTS.map((each) => (0,_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .unfinishedStart */ .cL)(each, text)));
    const lastLine = Math.max(text.lastIndexOf('\n') + 1, text.length - LONGEST_SHAPE);
    for (const each of STARTS) {
        const at = text.indexOf(each, lastLine);
        if (at >= 0)
            start = Math.min(start, at);
    }
    for (const { 0: all, 2: ending, index } of matches(PRIVATE_KEY, text, 0)) {
        if (ending === undefined && index + all.length + KEY_LOOKAHEAD > text.length)
            start = Math.min(start, index);
    }
    return start;
}
function matches(pattern, text, from) {
    pattern.lastIndex = from;
    return text.matchAll(pattern);
}


/***/ }),

/***/ 6763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ SHORTEST_INSIDE_WORDS),
  S: () => (/* binding */ Secrets)
});

;// CONCATENATED MODULE: ./src/text/secret-encodings.ts
// The ways in which programs spell a value that they print.
/** A shorter piece of base64 turns up by chance. */
const SHORTEST_BASE64 = 8;
/** `secret` as it is, and as it stands in JSON, XML, a URL, or the quotes of C, Python or a shell. */
function escapedForms(secret) {
    const shell = [String.raw `'\''`, `'"'"'`].map((quote) => secret.replaceAll("'", quote));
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
function encodedForms(secret) {
    const bytes = Buffer.from(secret);
    const hex = bytes.toString('hex');
    const alone = [secret, `${secret}\n`].map((text) => Buffer.from(text).toString('base64'));
    const base64 = [...alone, ...[0, 1, 2].map((offset) => base64Within(bytes, offset))];
    const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
    const hexForms = [hex, ...[' ', ':'].map((separator) => hex.replace(/..(?!$)/g, `$&${separator}`))];
    const utf16 = secret.length >= SHORTEST_BASE64 ? [secret.split('').join('\0')] : [];
    return [...hexForms, ...hexForms.map((form) => form.toUpperCase()), ...base64, ...urlSafe, ...utf16].filter(({ length }) => length >= SHORTEST_BASE64);
}
/** The characters that depend on `bytes` alone, when `offset` other bytes come before them. */
function base64Within(bytes, offset) {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    return shifted.toString('base64').slice(Math.ceil((offset * 8) / 6), Math.floor((shifted.length * 8) / 6));
}
/** Python also escapes what is not ASCII, Go the marks of HTML, and PHP the slash. */
function jsonForms(secret) {
    const plain = JSON.stringify(secret).slice(1, -1);
    const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const ascii = plain.replace(/[^ -~]/g, escape);
    return [
        plain,
        ascii,
        plain.replace(/[<>&]/g, escape),
        ...[plain, ascii].map((form) => form.replaceAll('/', '\\/')),
    ];
}
/** The strings of C and Python, with or without escapes for their bytes, and what bash's `export -p` and `%q` print. */
function backslashForms(secret) {
    const escaping = (marks) => secret.replace(marks, '\\$&');
    const strings = [escaping(/["\\]/g), escaping(/['\\]/g)];
    const withBytes = (form, spell) => form.replace(/[^\0-~]+/g, (text) => [...Buffer.from(text)].map(spell).join(''));
    const spellings = [
        (byte) => `\\x${byte.toString(16)}`,
        (byte) => `\\x${byte.toString(16).toUpperCase()}`,
        (byte) => `\\${byte.toString(8)}`,
    ];
    return [
        ...strings,
        ...strings.flatMap((form) => spellings.map((spell) => withBytes(form, spell))),
        escaping(/["$`\\]/g),
        escaping(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g),
    ];
}
/** XML writers differ in how many characters they escape, and in whether they use names or numbers. */
function xmlForms(secret) {
    const withoutAmpersands = secret.replaceAll('&', '&amp;');
    const inText = withoutAmpersands.replaceAll('<', '&lt;');
    const withoutBrackets = inText.replaceAll('>', '&gt;');
    const inAttribute = withoutBrackets.replaceAll('"', '&quot;');
    const byNumber = (mark) => `&#${mark.charCodeAt(0)};`;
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
function urlForms(secret) {
    const percent = (text) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
    return [/[^\w.~-]+/g, /[^\w.~/-]+/g, /[^\w.~!*'()-]+/g, /[^\w.*-]+/g]
        .map((unsafe) => secret.replace(unsafe, percent))
        .flatMap((form) => [
        form,
        form.replaceAll('%20', '+'),
        form.replace(/%../g, (code) => code.toLowerCase()),
    ]);
}

// EXTERNAL MODULE: ./src/text/spans.ts
var text_spans = __webpack_require__(18010);
;// CONCATENATED MODULE: ./src/text/secret-places.ts
// Finds a known secret where a plain search would not: as a word, across wrapped lines and colours, and cut short.

/** A shorter part of a secret tells little, and hiding it would riddle ordinary text. */
const SHORTEST_PART = 6;
/** The searches here look no further than this before a secret. */
const LOOKBEHIND = 64;
/** What `clip` and `clipStart` leave where they cut. */
const CUT = '…';
/** A colour's code, or an escape of C or of a URL, ends in a letter or a digit that belongs to no word. */
const ESCAPE_AT_END = /(\[[\d;]*[mK]|\\[nrt]|%[\dA-F]{2})$/;
const ESCAPE = '\u001B';
/** base64 and xxd break their lines after 60 characters or more, and grep and compilers colour a part of a word. */
const WRAP = new RegExp(String.raw `\r?\n(?<=[A-Za-z\d+/]{60}\r?\n)|${ESCAPE}\[[\d;]{0,40}[mK]`, 'g');
const UNFINISHED_COLOUR = new RegExp(String.raw `${ESCAPE}(\[[\d;]{0,40})?$`);
/** Where `word` stands alone. One such as `test` or `root` is also left in the names of files. */
function wordOccurrences(word, text, from = 0) {
    const isOrdinary = /^[a-z]+$/.test(word);
    const joinedBefore = isOrdinary ? /(\w[.-]?|\/)$/ : /\w$/;
    const joinedAfter = isOrdinary ? /^([.-]?\w|\/)/ : /^\w/;
    const spans = [];
    for (const at of (0,text_spans/* positions */.Xq)(word, text, from)) {
        const end = at + word.length;
        const before = text.slice(Math.max(0, at - 16), at);
        const continuesWord = joinedBefore.test(before) && !ESCAPE_AT_END.test(before);
        if (!continuesWord && !joinedAfter.test(text.slice(end, end + 2)))
            spans.push([at, end]);
    }
    return spans;
}
/** Where `word` starts, if only the text to come can tell whether it stands alone. */
function undecidedWord(word, text) {
    const ending = [word, `${word}.`, `${word}-`].find((each) => text.endsWith(each));
    return text.length - (ending?.length ?? 0);
}
/** `text` without the start of a colour's code at its end, behind which a secret may go on. */
function withoutUnfinishedColour(text) {
    const unfinished = UNFINISHED_COLOUR.exec(text.slice(-LOOKBEHIND))?.[0] ?? '';
    return text.slice(0, text.length - unfinished.length);
}
/** `text` without its colours, and the line ends that an encoder put into it. Undefined if it has none. */
function unwrapped(text) {
    const wraps = [];
    let removed = 0;
    const joined = text.replace(WRAP, (lineEnd, index) => {
        wraps.push({ at: index - removed, removed: removed + lineEnd.length });
        removed += lineEnd.length;
        return '';
    });
    if (wraps.length === 0)
        return undefined;
    return { text: joined, placeOf: (at) => at + removedUpTo(wraps, at) };
}
/** The search is binary, since a coloured log has a code in every line. */
function removedUpTo(wraps, at) {
    let low = 0;
    let high = wraps.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((wraps[middle]?.at ?? 0) <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return wraps[low - 1]?.removed ?? 0;
}
/** A secret's start before a cut, its end after one, and its middle between two. */
function remnants(secret, text) {
    const spans = [];
    let previous;
    for (const cut of (0,text_spans/* positions */.Xq)(CUT, text)) {
        const after = cut + CUT.length;
        const lastBefore = text.slice(Math.max(0, cut - SHORTEST_PART), cut);
        const firstAfter = text.slice(after, after + SHORTEST_PART);
        for (const at of lastBefore.length === SHORTEST_PART ? (0,text_spans/* positions */.Xq)(lastBefore, secret) : []) {
            const head = secret.slice(0, at + SHORTEST_PART);
            if (text.endsWith(head, cut))
                spans.push([cut - head.length, cut]);
        }
        for (const at of firstAfter.length === SHORTEST_PART ? (0,text_spans/* positions */.Xq)(firstAfter, secret) : []) {
            const tail = secret.slice(at);
            if (text.startsWith(tail, after))
                spans.push([after, after + tail.length]);
        }
        if (previous !== undefined && cut - previous >= SHORTEST_PART) {
            if (secret.includes(text.slice(previous, cut)))
                spans.push([previous, cut]);
        }
        previous = after;
    }
    return spans;
}

// EXTERNAL MODULE: ./src/text/secret-shapes.ts
var secret_shapes = __webpack_require__(12110);
// EXTERNAL MODULE: ./src/text/stock-passwords.ts
var stock_passwords = __webpack_require__(15986);
;// CONCATENATED MODULE: ./src/text/secrets.ts





/** A shorter secret is hidden only as a whole word, since it is a part of many others. */
const SHORTEST_INSIDE_WORDS = 8;
/** A log may hold any number of tokens, and each one that is remembered slows the search. */
const MOST_REMEMBERED = 500;
/** These lines are the same in every key, and show where another one starts. */
const ARMOUR = /^-----(BEGIN|END) [A-Z\d ]+-----$/;
/**
 * The secrets seen in a run, to be hidden in whatever it writes, along with all that has a credential's shape.
 * @limit Reports: A secret is also found in base64, hex and UTF-16, with colours in it, and escaped for JSON, XML, a
 * URL, C, Python or a shell. One that a program has compressed, encoded twice, spread over the rows of a hex dump or
 * changed in another way is not.
 */
class Secrets {
    forms = new Set();
    words = new Set();
    /** The tokens and keys that streams have shown. A clipped copy of one has lost the shape that gave it away. */
    remembered = new Set();
    goesByShapes;
    constructor({ goesByShapes = true } = {}) {
        this.goesByShapes = goesByShapes;
    }
    add(secret) {
        const whole = secret.trim();
        if (whole === '')
            return;
        // Programs indent, prefix and cut what they print, so each line may come without the others.
        const lines = whole
            .split(/[\r\n]+/)
            .map((line) => line.trim())
            .filter((line) => line.length >= SHORTEST_PART && /[\p{L}\p{N}]/u.test(line) && !ARMOUR.test(line));
        for (const form of [...[whole, ...lines].flatMap(escapedForms), ...encodedForms(whole)])
            (form.length < SHORTEST_INSIDE_WORDS || (0,stock_passwords/* isStockPassword */.e)(form) ? this.words : this.forms).add(form);
    }
    /**
     * The same secrets as UTF-8 bytes read as Latin-1, which masks a file of any kind byte for byte. A program's file
     * may hold a short word or a sample key for good reasons, and a mask would break it.
     */
    asBytes({ isText } = { isText: true }) {
        const bytes = new Secrets({ goesByShapes: this.goesByShapes && isText });
        const asLatin1 = (form) => Buffer.from(form).toString('latin1');
        for (const form of this.forms)
            bytes.forms.add(asLatin1(form));
        for (const word of isText ? this.words : [])
            bytes.words.add(asLatin1(word));
        return bytes;
    }
    /** Whether `text` holds one of the secrets that were added. */
    occursIn(text) {
        return this.knownSpans(text, 0).length > 0;
    }
    /** `text` without the secrets, their lines, or what is left of one where the text was clipped. */
    hide(text) {
        const spans = [
            ...this.knownSpans(text, 0),
            ...this.shapes(text, 0).map(({ span }) => span),
            ...[...this.remembered].flatMap((form) => (0,text_spans/* occurrences */.T5)(form, text)),
            ...[...this.forms, ...this.words, ...this.remembered].flatMap((form) => remnants(form, text)),
        ];
        return (0,text_spans/* masked */.Iv)(text, spans).text;
    }
    /**
     * As `hide`, for what people have written, such as a test's name. An ordinary word and a sample URL's password are
     * left, since they are no secret there, and may be all that tells two names apart.
     */
    hideInName(name) {
        const unusualWords = [...this.words].filter((word) => !/^[A-Za-z]+$/.test(word));
        const spans = [
            ...[...this.forms].flatMap((form) => [...(0,text_spans/* occurrences */.T5)(form, name), ...remnants(form, name)]),
            ...unusualWords.flatMap((word) => wordOccurrences(word, name)),
            ...this.shapes(name, 0).flatMap(({ kind, span }) => (kind === 'password in a URL' ? [] : [span])),
        ];
        return (0,text_spans/* masked */.Iv)(name, spans).text;
    }
    /** It holds back only text that could begin a secret, and knows of secrets that are added later. */
    streamHider() {
        // The held text starts with a little that has been released, which shows whether a word starts after it.
        let held = '';
        let released = 0;
        let maskedUntil = 0;
        const release = (text, until, shapes) => {
            const spans = [...this.knownSpans(text, released), ...shapes.map(({ span }) => span)];
            const result = (0,text_spans/* masked */.Iv)(text, spans, maskedUntil, until);
            for (const shape of shapes)
                if (shape.span[0] < until)
                    this.remember(text.slice(...shape.span));
            const dropped = Math.max(0, until - LOOKBEHIND);
            held = text.slice(dropped);
            released = until - dropped;
            maskedUntil = result.maskedUntil - dropped;
            return result.text;
        };
        return {
            push: (chunk) => {
                const text = held + chunk;
                return release(text, Math.max(released, this.undecidedFrom(withoutUnfinishedColour(text))), this.shapes(text, released));
            },
            end: () => release(held, held.length, this.shapes(held, released)),
        };
    }
    shapes(text, from) {
        return this.goesByShapes ? (0,secret_shapes/* shapesIn */.iw)(text, from) : [];
    }
    knownSpans(text, from) {
        const forms = [...this.forms];
        const spans = [
            ...forms.flatMap((form) => (0,text_spans/* occurrences */.T5)(form, text, from)),
            ...[...this.words].flatMap((word) => wordOccurrences(word, text, from)),
        ];
        const joined = forms.length > 0 ? unwrapped(text) : undefined;
        if (!joined)
            return spans;
        const wrapped = forms
            .flatMap((form) => (0,text_spans/* occurrences */.T5)(form, joined.text))
            .map(([start, end]) => [joined.placeOf(start), joined.placeOf(end - 1) + 1]);
        return [...spans, ...wrapped.filter(([, end]) => end > from)];
    }
    /** Where the text starts that more of it could turn into a secret. */
    undecidedFrom(text) {
        let start = this.goesByShapes ? (0,secret_shapes/* unfinishedShape */.Hd)(text) : text.length;
        const joined = this.forms.size > 0 ? unwrapped(text) : undefined;
        for (const form of this.forms) {
            start = Math.min(start, (0,text_spans/* unfinishedStart */.cL)(form, text));
            if (joined)
                start = Math.min(start, joined.placeOf((0,text_spans/* unfinishedStart */.cL)(form, joined.text)));
        }
        for (const word of this.words)
            start = Math.min(start, (0,text_spans/* unfinishedStart */.cL)(word, text), undecidedWord(word, text));
        return start;
    }
    remember(secret) {
        for (const part of secret.match(/[\w+/.-]{20,}/g) ?? [])
            if (this.remembered.size < MOST_REMEMBERED)
                this.remembered.add(part);
    }
}


/***/ }),

/***/ 18010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   T5: () => (/* binding */ occurrences),
/* harmony export */   Xq: () => (/* binding */ positions),
/* harmony export */   cL: () => (/* binding */ unfinishedStart)
/* harmony export */ });
/* unused harmony export MASK */
// Parts of a text, and their replacement by a mask.
const MASK = '***';
/** The text from `start` to `until`, with one mask for spans that overlap. The last may reach past `until`. */
function masked(text, spans, start = 0, until = text.length) {
    let result = '';
    let done = start;
    for (const [from, to] of spans.toSorted(([left], [right]) => left - right)) {
        if (from >= until)
            break;
        if (from >= done)
            result += text.slice(done, from) + MASK;
        done = Math.max(done, to);
    }
    return { text: result + text.slice(done, until), maskedUntil: Math.max(done, until) };
}
function* positions(part, text, from = 0) {
    for (let at = text.indexOf(part, from); at >= 0; at = text.indexOf(part, at + 1))
        yield at;
}
/** Where `part` stands in `text`. Places that overlap make one span. */
function occurrences(part, text, from = 0) {
    const spans = [];
    for (const at of positions(part, text, from)) {
        const last = spans.at(-1);
        if (last && at < last[1])
            last[1] = at + part.length;
        else
            spans.push([at, at + part.length]);
    }
    return spans;
}
/** Where the end of `text` starts to spell `part` without finishing it. Its length, if nowhere. */
function unfinishedStart(part, text) {
    for (const at of positions(part.charAt(0), text, text.length - part.length + 1)) {
        if (part.startsWith(text.slice(at)))
            return at;
    }
    return text.length;
}


/***/ }),

/***/ 78811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ splitWords)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12600);


/** Splits on commas and line ends, and drops blank items. */
function splitList(text) {
    return text
        .split(/[,\r\n]/)
        .map((item) => item.trim())
        .filter(Boolean);
}
/** Splits as a POSIX shell would, with nothing expanded. */
function splitWords(text) {
    try {
        // A line continuation with nothing before it would otherwise become an empty word.
        return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(text.replace(/\\\r?\n/g, ''));
    }
    catch {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('It has an unclosed quote or ends in a backslash. Write it as you would in a shell.');
    }
}


/***/ }),

/***/ 15986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isStockPassword)
/* harmony export */ });
/** The passwords that manuals give to a job's throw-away services. They are also words of the project's own text. */
const STOCK_PASSWORDS = new Set([
    'admin',
    'cassandra',
    'changeme',
    'clickhouse',
    'guest',
    'mariadb',
    'minioadmin',
    'mongo',
    'mysql',
    'password',
    'postgres',
    'postgresql',
    'rabbitmq',
    'redis',
    'root',
    'test',
]);
function isStockPassword(text) {
    return STOCK_PASSWORDS.has(text);
}


/***/ }),

/***/ 94185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IM: () => (/* binding */ misspelt),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   b8: () => (/* binding */ nearestOrAll),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);


const LONGEST_NAME = 100;
function nearest(name, candidates) {
    if (candidates.length === 0)
        return undefined;
    const lowered = candidates.map((candidate) => candidate.toLowerCase());
    return candidates[lowered.indexOf((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name.slice(0, LONGEST_NAME).toLowerCase(), lowered))];
}
/** A sentence to append, with its leading space, or nothing when no candidate resembles `name`. */
function didYouMean(name, candidates) {
    const match = nearest(name, candidates);
    if (match === undefined || name.length > LONGEST_NAME)
        return '';
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), match.toLowerCase());
    return edits <= Math.max(name.length, match.length) / 2 ? ` Did you mean "${match}"?` : '';
}
/** A sentence that names the candidate that `name` resembles or, when it resembles none, lists them. */
function nearestOrAll(name, candidates) {
    return didYouMean(name, candidates)
        ? `The nearest is "${nearest(name, candidates) ?? ''}".`
        : `Choose from: ${(0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)([...new Set(candidates)].join(', '), 500)}.`;
}
/** The candidate that `name` is a slip of the keyboard for. Short words differ by a letter on purpose: gpu and cpu. */
function misspelt(name, candidates) {
    const typed = name.toLowerCase();
    const letters = (word) => word.split('').sort().join('');
    return candidates.find((candidate) => {
        const meant = candidate.toLowerCase();
        if (typed.length < 4 || !meant.startsWith(typed.charAt(0)))
            return meant === typed;
        // Two letters that changed places are two edits.
        return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, meant) <= (letters(typed) === letters(meant) ? 2 : 1);
    });
}


/***/ }),

/***/ 26046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ searchInputsOf),
/* harmony export */   f: () => (/* binding */ SEARCH_WORKFLOW)
/* harmony export */ });
const SEARCH_WORKFLOW = 'runtime-ci-culprit.yml';
/** Undefined if no commit can be to blame. */
function searchInputsOf({ id, parts, suspectCount }) {
    const [{ kind, leg, good, bad, tests }] = parts;
    if (kind === 'error' || !good || suspectCount === 0)
        return undefined;
    const names = new Set(tests.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
    return { leg, good, bad, tests: names.size > 0 ? `^(${[...names].join('|')})$` : '', breakage: id };
}


/***/ })

};
