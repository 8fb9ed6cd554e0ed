export const id = 634;
export const ids = [634,308];
export const modules = {

/***/ 90081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ee: () => (/* binding */ variables),
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   GX: () => (/* binding */ yesOrNo),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   a2: () => (/* binding */ args),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   ee: () => (/* binding */ bytes),
/* harmony export */   ld: () => (/* binding */ items),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13798);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88532);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _text_choice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25992);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29893);
/* harmony import */ var _text_split_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78811);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);
// The kinds of field in runtime-ci.yml. The reader hands over every scalar as the text that the user
// typed, so `3.10` stays `3.10`; each field's metadata says what the published JSON Schema allows.







const SCALAR = { type: ['string', 'number', 'boolean'] };
const SCALARS = { anyOf: [SCALAR, { type: 'array', items: SCALAR }] };
function field(description, json, parse) {
    const parsed = zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
        .meta({ description, ...json })
        .transform((raw, context) => {
        try {
            return parse(raw);
        }
        catch (error) {
            if (!(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
            const value = [raw].flat().every((item) => typeof item === 'string') ? [raw].flat().join(', ') : '';
            context.addIssue(`cannot be ${value ? (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(value) : 'that'}. ${error.message}`);
            return zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
        }
    });
    return parsed.optional();
}
function asText(raw) {
    if (typeof raw === 'string') {
        if (raw.includes('\0'))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('It holds a NUL character, which no program can be given.');
        return raw;
    }
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give a single value, in quotes if it holds ": " or starts with a bracket.');
}
function scalar(description, parse) {
    return field(description, SCALAR, (raw) => parse(asText(raw).trim()));
}
function text(description) {
    return scalar(description, (value) => value);
}
/** A program and its arguments, kept as one text. */
function command(description) {
    return scalar(description, (value) => {
        if ((0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(value).length === 0)
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Name a program.');
        return value;
    });
}
function yesOrNo(description) {
    const words = ['true', 'yes', 'on', 'false', 'no', 'off'];
    return field(description, { type: 'boolean' }, (raw) => words.indexOf((0,_text_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .y)(asText(raw), words)) < 3);
}
function choice(description, choices) {
    return field(description, { enum: choices }, (raw) => (0,_text_choice_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .y)(asText(raw).trim(), choices));
}
function wholeNumber(description, least, most) {
    const json = { type: 'integer', minimum: least, maximum: most };
    return field(description, json, (raw) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWholeNumber */ .oA)(asText(raw), least, most));
}
function seconds(description) {
    return scalar(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDuration */ .E9);
}
function bytes(description) {
    return scalar(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSize */ .DB);
}
/** A YAML list, or the same items in one string. `parse` gets them a line each. */
function lines(description, parse) {
    return field(description, SCALARS, (raw) => parse([raw].flat().map(asText).join('\n')));
}
function names(description) {
    return lines(description, _values_js__WEBPACK_IMPORTED_MODULE_4__/* .splitNames */ .bZ);
}
/** Items that may hold spaces. Those of a YAML list are taken whole, so they may hold commas too. */
function items(description) {
    return field(description, SCALARS, (raw) => Array.isArray(raw) ? raw.map(asText) : (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitList */ .r)(asText(raw)));
}
/** A program's arguments: a YAML list with one in each item, or a string that is split as a shell would. */
function args(description) {
    return field(description, SCALARS, (raw) => Array.isArray(raw) ? raw.map(asText) : (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(asText(raw)));
}
/** As `args`, but a string is kept as typed, since its quotes and lines still matter. */
function commandLine(description) {
    return field(description, SCALARS, (raw) => {
        if (Array.isArray(raw))
            return raw.map(asText);
        return (0,_text_split_js__WEBPACK_IMPORTED_MODULE_2__/* .splitWords */ .y)(asText(raw)).length > 0 ? asText(raw) : [];
    });
}
function variables(description) {
    return field(description, { type: 'object', additionalProperties: SCALAR }, (raw) => {
        if (typeof raw !== 'object' || Array.isArray(raw))
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Give lines of NAME: value.');
        const entries = Object.entries(raw ?? {}).map(([name, value]) => {
            if (!/^[A-Za-z_]\w*$/.test(name))
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(name)} is not a variable's name.`);
            const given = asText(value ?? '');
            if (new RegExp(`\\$\\{?${name}\\b`).test(given)) {
                throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name} refers to itself, but values are not expanded. Write it out, or set it in the job.`);
            }
            return [name, given];
        });
        return Object.fromEntries(entries);
    });
}
/** A mapping with only these keys. */
function mapping(shape) {
    const known = Object.keys(shape);
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys'
            ? issue.keys.map((key) => `is not a known key. ${(0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestOrAll */ .b8)(key, known)}`).join('\n')
            : `must hold keys and values, such as "${known[0] ?? ''}: …".`,
    });
}
function section(description, shape) {
    return mapping(shape).meta({ description }).optional();
}


/***/ }),

/***/ 55851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dv: () => (/* binding */ DEFAULT_RUNNER),
  qY: () => (/* binding */ EVENTS),
  r2: () => (/* binding */ MOST_JOBS),
  ce: () => (/* binding */ NAME_BYTES),
  xi: () => (/* binding */ legsOf),
  uK: () => (/* binding */ matrixEntries)
});

// UNUSED EXPORTS: legFields

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(13798);
// EXTERNAL MODULE: ./src/text/choice.ts
var choice = __webpack_require__(25992);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/config/fields.ts
var fields = __webpack_require__(90081);
// EXTERNAL MODULE: ./src/config/settings.ts + 1 modules
var config_settings = __webpack_require__(53197);
;// CONCATENATED MODULE: ./src/config/expansion.ts
// A leg's `expand` key: lists whose every combination is a leg.




/** The settings that `expand` knows without a dot. Never add one: files use every other bare name for profiles. */
const BARE_SETTINGS = new Set([
    ...['driver', 'tfci', 'source', 'env', 'python', 'jobs', 'timeout', 'min-free-disk', 'toolchain', 'cmake'],
    ...['bazel', 'script', 'tests', 'arm', 'cuda', 'container', 'cache'],
    ...['package', 'library', 'wheel', 'stage-to', 'upload'],
]);
const someSettings = fields/* mapping */.pq(config_settings/* settingFields */.o);
const expansion = schemas/* record */.g1P(schemas/* string */.YjP(), fields/* items */.ld('The items.').unwrap(), {
    error: 'must hold lists by name, such as "python: [3.11, 3.12]".',
})
    .meta({
    description: 'Lists to make a leg for every combination of. A list named for a setting, such as `python` or `cmake.build-type`, holds its values. Any other holds profiles.',
})
    .transform((lists, context) => Object.entries(lists).map(([key, items]) => {
    const refuse = (message) => {
        context.addIssue({ code: 'custom', path: [key], message });
        return core/* NEVER */.tm;
    };
    if (items.length === 0)
        refuse('is an empty list, which would leave no leg.');
    return items.map((item) => variantOf(key, item, refuse));
}))
    .optional();
function variantOf(key, item, refuse) {
    const suffix = item.replace(/[^\p{L}\p{M}\p{N}_.+-]+/gu, '_').replace(/^[-_]+/, '');
    const keys = key.split('.');
    if (keys.length === 1 && !BARE_SETTINGS.has(key)) {
        if (/^[\d.]+$/.test(item))
            return refuse(`is not a setting, and ${(0,clip/* quoted */.TL)(item)} is not a profile.`);
        return { suffix, profiles: [item], settings: {} };
    }
    const parsed = someSettings.safeParse(keys.reduceRight((value, name) => ({ [name]: value }), item));
    if (!parsed.success)
        return refuse(parsed.error.issues[0]?.message ?? '');
    // A Python version applies its profile, so that what a project adds to `py312` applies too.
    const python = /^3\.([1-9]\d)$/.exec(parsed.data.python ?? '')?.[1];
    return python
        ? { suffix: `py3${python}`, profiles: [`py3${python}`], settings: parsed.data }
        : { suffix, profiles: [], settings: parsed.data };
}
function shardVariants(total) {
    return Array.from({ length: total }, (_, at) => ({
        suffix: `${at + 1}of${total}`,
        profiles: [],
        settings: { tests: { shard: { index: at + 1, total } } },
    }));
}

// EXTERNAL MODULE: ./src/config/merge.ts
var merge = __webpack_require__(28858);
// EXTERNAL MODULE: ./src/config/patterns.ts
var patterns = __webpack_require__(31563);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/matrix.ts








/** A leg's name also names its output folder and its artifact. */
const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+ -]{0,99}$/u;
/** A downloaded artifact's folder adds to the name, and a file's name has 255 bytes. */
const NAME_BYTES = 200;
const fitsFileName = (name) => Buffer.byteLength(name) <= NAME_BYTES;
/**
 * @limit Configuration: The file may hold {count} legs, and GitHub runs at most {count MOST_JOBS} of them in one
 * matrix.
 */
const MOST_LEGS = 2048;
/** GitHub's cap on a matrix. */
const MOST_JOBS = 256;
/** It is pinned, since `ubuntu-latest` changes a project's compilers, and the CPU level that they assume, unasked. */
const DEFAULT_RUNNER = 'ubuntu-24.04';
const EVENTS = ['push', 'pull_request', 'merge_group', 'schedule', 'workflow_dispatch'];
const legFields = {
    name: schemas/* string */.YjP({ error: 'is required: every leg has a name.' })
        .trim()
        .regex(NAME, {
        error: 'must be up to 100 letters, digits, spaces and . _ + -, and start with a letter or digit.',
    })
        .refine(fitsFileName, { error: `is over ${NAME_BYTES} bytes in UTF-8, too long for a folder's name.` })
        .meta({ description: "The leg's name.", type: ['string', 'number'] }),
    profiles: fields/* names */.Dy('Its profiles, in order.'),
    'runs-on': fields/* items */.ld(`Its runner's labels. Default: \`${DEFAULT_RUNNER}\`, or \`${DEFAULT_RUNNER}-arm\` for a platform that needs an ARM64 host.`)
        .refine((labels) => !labels?.some((label) => label.includes('${{')), {
        error: 'holds an expression, which only a workflow can evaluate. Write the labels out.',
    }),
    hosted: fields/* yesOrNo */.GX("Whether the runner is new for each job, so that a fork may use it. Default: true for GitHub's standard labels."),
    expand: expansion,
    shards: fields/* wholeNumber */.rD('Split the tests over this many jobs.', 1, MOST_JOBS),
    events: fields/* lines */.Mn(`Run only for these events: ${EVENTS.map((name) => `\`${name}\``).join(', ')}.`, (text) => (0,values/* splitNames */.bZ)(text).map((name) => (0,choice/* oneOf */.y)(name.replaceAll('-', '_'), EVENTS))),
    branches: (0,patterns/* patterns */.qp)('Run only on these branches. For a pull request, the branch that it merges into counts. A tag runs the leg too.'),
    paths: (0,patterns/* patterns */.qp)('Run only when one of these paths changed.'),
    'paths-ignore': (0,patterns/* patterns */.qp)('Changes to these paths do not start the leg.'),
    'allow-failure': fields/* yesOrNo */.GX('The verdict shows a failure of the leg, and stays green. The leg must still report.'),
    'opt-in': fields/* yesOrNo */.GX('Stay off until the repository variable `RUNTIME_CI_OPT_IN` names the leg.'),
};
const matrixEntry = fields/* mapping */.pq({ ...legFields, ...config_settings/* settingFields */.o });
const matrixEntries = schemas/* array */.YOg(matrixEntry, { error: 'must be a list of legs, each starting with "- name:".' })
    .superRefine(checkExpansions, { when: ({ issues }) => issues.length === 0 });
/** The legs that an entry of `matrix` stands for. */
function legsOf(entry) {
    const settings = Object.fromEntries(Object.entries(entry).filter(([key]) => key in config_settings/* settingFields */.o));
    const plain = { name: entry.name, profiles: entry.profiles ?? [], settings };
    return listsOf(entry).reduce((legs, variants) => legs.flatMap((leg) => variants.map((variant) => withVariant(leg, variant))), [plain]);
}
function listsOf({ expand = [], shards = 1 }) {
    return shards > 1 ? [...expand, shardVariants(shards)] : expand;
}
function withVariant(leg, variant) {
    return {
        name: `${leg.name}-${variant.suffix}`,
        profiles: [...leg.profiles, ...variant.profiles],
        settings: (0,merge/* mergeSettings */.s)([leg.settings, variant.settings]),
    };
}
/** Refuses too many legs, and long names. It counts before it expands, since a few short lists can multiply into millions. */
function checkExpansions(entries, context) {
    let total = 0;
    for (const [index, entry] of entries.entries()) {
        total += listsOf(entry).reduce((product, variants) => product * variants.length, 1);
        if (total > MOST_LEGS) {
            const message = `takes the file past ${MOST_LEGS} legs. Shorten its lists, or use fewer shards.`;
            context.addIssue({ code: 'custom', path: [index], message });
            return;
        }
        const long = legsOf(entry).find(({ name }) => !NAME.test(name) || !fitsFileName(name));
        if (long) {
            const message = `expands to "${long.name}", which is over 100 characters or ${NAME_BYTES} bytes. Shorten it.`;
            context.addIssue({ code: 'custom', path: [index, 'name'], message });
        }
    }
}


/***/ }),

/***/ 28858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ mergeSettings)
/* harmony export */ });
/** Later layers override values and append to lists. */
function mergeSettings(layers) {
    return layers.reduce((merged, layer) => merge(merged, layer), {});
}
function merge(earlier, later) {
    if (later === undefined)
        return earlier;
    if (Array.isArray(later))
        return Array.isArray(earlier) ? earlier.concat(later) : later;
    if (!isMapping(earlier) || !isMapping(later))
        return later;
    const overrides = Object.entries(later).map(([key, value]) => [key, merge(earlier[key], value)]);
    return { ...earlier, ...Object.fromEntries(overrides) };
}
function isMapping(value) {
    return typeof value === 'object' && value !== null;
}


/***/ }),

/***/ 31563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ branchMatcher),
/* harmony export */   Sh: () => (/* binding */ matchInside),
/* harmony export */   eV: () => (/* binding */ foldersNamedBy),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   qp: () => (/* binding */ patterns)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90081);
// Lists of globs in runtime-ci.yml. A leading `!` takes back what earlier patterns matched.


const LONGEST_PATTERN = 500;
const GLOB_OPTIONS = { dot: true, nonegate: true };
function patterns(description) {
    return _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .items */ .ld(description)
        .unwrap()
        .transform(rejoinBraces)
        .refine((list) => list.every((pattern) => /[^!]/.test(pattern)), {
        error: 'has an empty pattern. Put quotes around one that starts with "!" or "#".',
    })
        .refine((list) => list.every((pattern) => pattern.length <= LONGEST_PATTERN), {
        error: `has a pattern longer than ${LONGEST_PATTERN} characters.`,
    })
        .refine((list) => list.every((pattern) => openBraces(pattern) <= 0), {
        error: 'has a "{" that is never closed. Close it, or write "\\{" for the character itself.',
    })
        .refine((list) => list.length > 0, { error: 'is an empty list. Give a pattern, or leave the key out.' })
        .optional();
}
/** A list in one string splits on commas, and those of `*.{c,h}` must stay. */
function rejoinBraces(pieces) {
    const list = [];
    let open = 0;
    for (const piece of pieces) {
        list.push(open > 0 ? `${list.pop() ?? ''},${piece}` : piece.trim());
        open += openBraces(piece);
    }
    return list;
}
function openBraces(text) {
    const unescaped = text.replace(/\\./g, '');
    return unescaped.split('{').length - unescaped.split('}').length;
}
/** Matches paths as .gitignore does: with no inner slash at any depth, and a folder stands for all in it. */
function pathMatcher(list) {
    return lastMatch(list, pathGlobs);
}
function pathGlobs(pattern) {
    const body = pattern.replace(/\/$/, '');
    const rooted = body.includes('/') ? body.replace(/^\.?\//, '') : `**/${body}`;
    return ['.', './', '/'].includes(pattern) ? ['**'] : [rooted, `${rooted}/**`];
}
/** How many of the paths inside `folder` a list matches, whatever they are. In doubt, it says `some`. */
function matchInside(list, folder) {
    let matched = list[0]?.startsWith('!') ? 'all' : 'none';
    for (const pattern of list) {
        const whole = pattern.startsWith('!') ? 'none' : 'all';
        const globs = pathGlobs(pattern.replace(/^!/, '')).flatMap(acrossFolders);
        if (picomatch__WEBPACK_IMPORTED_MODULE_1___default()(globs, GLOB_OPTIONS)(folder))
            matched = whole;
        else if (matched !== whole && globs.some((glob) => mayReachInto(glob, folder)))
            matched = 'some';
    }
    return matched;
}
function mayReachInto(glob, folder) {
    // A slash inside braces or parentheses is no boundary between names, so all from there on is taken as `**`.
    const parts = glob.replace(/[^/]*[{(][^})]*\/.*/, '**').split('/');
    for (const [index, name] of folder.split('/').entries()) {
        const part = parts[index];
        if (part?.includes('**'))
            return true;
        if (!part || !picomatch__WEBPACK_IMPORTED_MODULE_1___default()(part, GLOB_OPTIONS)(name))
            return false;
    }
    return true;
}
/** The folders that a list spells out on the way to what it matches: `a` and `a/b` for `a/b/*.c`. */
function foldersNamedBy(list) {
    return list.flatMap((pattern) => {
        const parts = (pathGlobs(pattern.replace(/^!/, ''))[0] ?? '').split('/');
        return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
    });
}
function branchMatcher(list) {
    return lastMatch(list, (pattern) => [pattern.replace(/^refs\/heads\//, '')]);
}
function lastMatch(list, globsOf) {
    const rules = list.map((pattern) => {
        const globs = globsOf(pattern.replace(/^!/, '')).flatMap(acrossFolders);
        return { wanted: !pattern.startsWith('!'), matches: picomatch__WEBPACK_IMPORTED_MODULE_1___default()(globs, GLOB_OPTIONS) };
    });
    // A list that opens with an exception takes it from everything.
    const otherwise = rules[0]?.wanted === false;
    return (name) => rules.findLast(({ matches }) => matches(name))?.wanted ?? otherwise;
}
/** In GitHub's own filters `**` crosses folders wherever it stands, as in `src/**.c` and `r2.**`. */
function acrossFolders(glob) {
    const spelt = glob.replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*');
    return /[^/*]\*\*$/.test(spelt) ? [spelt.slice(0, -1), `${spelt.slice(0, -1)}/**`] : [spelt];
}


/***/ }),

/***/ 8041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ parseFileNamePart),
/* harmony export */   z: () => (/* binding */ releaseFields)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90081);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57325);
// The settings that say what a leg packages, and where that goes.



function parseFileNamePart(text) {
    if (/^[\w.+-]*$/.test(text))
        return text;
    throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('It goes into a file name, so use only letters, digits and . _ + -');
}
const library = _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW('`package: library`.', {
    name: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_("The start of the archive's name. Default: `lib` and the CMake project's name, or the first library's.", parseFileNamePart),
    suffix: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_("The end of the archive's name. Default: such as `-cpu-linux-x86_64`.", parseFileNamePart),
    licenses: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .items */ .ld('Files for the root of the archive. Default: `LICENSE*`, `COPYING*`, `NOTICE*` and the folder `LICENSES`.'),
    targets: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy('The Bazel targets that give the headers and libraries. Default: `//:library`.'),
    check: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('A C or C++ program to link against the unpacked archive. Default: one that includes a header.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .yesOrNo */ .GX('`false` accepts an archive with no header, and compiles none.'),
    'link-args': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .args */ .a2('More arguments for compiling and linking that program.'),
});
const wheel = _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW('`package: wheel`.', {
    target: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('The Bazel target that gives the wheel. Default: none, and pip builds it.'),
    'build-args': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .args */ .a2('More arguments for `pip wheel`, or for Bazel.'),
    repair: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .yesOrNo */ .GX('`false` leaves auditwheel out.'),
    platform: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq('The tag to repair to, such as `manylinux_2_28_x86_64`. Default: the oldest that fits.'),
    'repair-args': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .args */ .a2('More arguments for `auditwheel repair`.'),
    'max-size': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .bytes */ .ee("The most that the wheel may weigh. Default: `100M`, which is PyPI's limit."),
    'install-args': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .args */ .a2('More arguments for `pip install`.'),
    import: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .yesOrNo */ .GX("`false` does not import the installed wheel's packages."),
    check: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('Commands that check the installed wheel, from an empty folder, with the source in `$RUNTIME_CI_SOURCE`. Default: `tests/check_wheel.py`, if there is one.', (text) => text),
});
const releaseFields = {
    package: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn('What to package: `library`, `wheel` or both.', _kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePackageKinds */ .bk),
    library,
    wheel,
    'stage-to': _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("Where to upload the packages: `gs://`, `s3://`, or a folder from the project's root. It takes `{commit}`, `{leg}`, `{version}` (`1.2.0` for the tag `v1.2.0`) and `{date}` (the commit's day in UTC)."),
    upload: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .yesOrNo */ .GX('`false` stages nothing and writes to no shared cache. Nothing overrides it.'),
};


/***/ }),

/***/ 53197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ settingFields)
});

// EXTERNAL MODULE: ./src/errors/errors.ts
var errors = __webpack_require__(12600);
// EXTERNAL MODULE: ./src/config/fields.ts
var fields = __webpack_require__(90081);
;// CONCATENATED MODULE: ./src/config/board-settings.ts
// The settings that send a leg's tests to a board.


const USER_AND_HOST = /^(\w[\w.@-]*@)?\w[\w.-]*$/;
const SSH_URL = /^ssh:\/\/(\w[\w.-]*@)?(\w[\w.-]*|\[[\da-fA-F:.]+\])(:(?<port>\d{1,5}))?$/;
const PUBLIC_KEY = /(?:^|\s)((?:ssh|ecdsa|sk)-[\w@.-]+)\s+(AAAA[A-Za-z\d+/]+=*)(?:\s|$)/;
/** ssh puts a destination into the commands of its configuration, so only plain names pass. Empty means no board. */
function parseDestination(text) {
    const url = SSH_URL.exec(text);
    const port = Number(url?.groups?.port ?? 22);
    if (text === '' || USER_AND_HOST.test(text) || (url && port >= 1 && port <= 65535))
        return text;
    throw new errors/* UserError */.yo('Give user@host, ssh://user@host:port, or the name of a Host in your ssh configuration.');
}
/** Takes the lines of a `.pub` file or of ssh-keyscan, and keeps each key's type and data. */
function parseHostKeys(text) {
    const lines = text.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
    return lines.map((line) => {
        const [, type, data] = PUBLIC_KEY.exec(line) ?? [];
        if (type && data && !line.trim().startsWith('@'))
            return `${type} ${data}`;
        throw new errors/* UserError */.yo('Give the public key and not its fingerprint: the line in /etc/ssh/ssh_host_ed25519_key.pub on the board.');
    });
}
const board = fields/* section */.uW('Build here, and run the tests on a board.', {
    ssh: fields/* scalar */.d_('The board: `user@host`, `ssh://user@host:port`, or a `Host` of the ssh configuration.', parseDestination),
    'host-key': fields/* lines */.Mn("The board's public host key, such as `ssh-ed25519 AAAA…`. Default: the one in `known_hosts`.", parseHostKeys),
    'ssh-config': fields/* text */.Qq("An ssh configuration file, from the source folder. Default: the user's own."),
    wait: fields/* seconds */.YA('How long to wait while another job has the board. Default: `15m`.'),
    copy: fields/* items */.ld('Files and folders outside the repository that the tests read.'),
    'pass-env': fields/* names */.Dy("Names of the job's variables that the tests get on the board."),
});

// EXTERNAL MODULE: ./src/config/kinds.ts
var kinds = __webpack_require__(57325);
// EXTERNAL MODULE: ./src/config/release-settings.ts
var release_settings = __webpack_require__(8041);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/settings.ts





const joined = (text) => text;
const toolchain = fields/* section */.uW('Compilers and their flags.', {
    cc: fields/* command */.G5('The C compiler. Default: `$CC` or `cc`, or the GNU cross compiler. In a cross build, clang gets `--target`.'),
    cxx: fields/* command */.G5('The C++ compiler. Default: `$CXX` or `c++`, or the GNU cross compiler.'),
    cflags: fields/* args */.a2("Added to `CFLAGS`. A cross build leaves the job's own out."),
    cxxflags: fields/* args */.a2('Added to `CXXFLAGS`.'),
    ldflags: fields/* args */.a2('Added to `LDFLAGS`.'),
    sanitizers: fields/* lines */.Mn('`address`, `undefined` or `thread`.', kinds/* parseSanitizers */.MZ),
    coverage: fields/* yesOrNo */.GX('Record which lines the tests run.'),
    packages: fields/* names */.Dy('Debian packages that the build needs, each with an optional `:arch` and `=version`. `install-tools` installs them, but adds no architecture to apt and downgrades nothing.'),
});
const cmake = fields/* section */.uW('The CMake driver.', {
    args: fields/* args */.a2('Arguments for the configure step.'),
    preset: fields/* text */.Qq('A configure preset.'),
    'test-preset': fields/* text */.Qq('A test preset. Default: the one named like the configure preset, if there is one.'),
    'build-type': fields/* text */.Qq("Default: the preset's, or none: optimised, with assertions. For a package, `Release`; with coverage, `Debug`."),
    targets: fields/* names */.Dy('Targets to build. Default: all.'),
});
const bazel = fields/* section */.uW('The Bazel driver.', {
    targets: fields/* names */.Dy('Target patterns. Default: those that the configs list, or `//...`.'),
    configs: fields/* names */.Dy("Configs of the project's `.bazelrc`, for every command."),
    'test-configs': fields/* names */.Dy('Configs that choose the tests. Packages are built without them.'),
    args: fields/* args */.a2('Options after the command.'),
    'startup-args': fields/* args */.a2('Options before the command.'),
});
const meson = fields/* section */.uW('The Meson driver.', {
    args: fields/* args */.a2('Arguments for `meson setup`.'),
    'build-type': fields/* text */.Qq("Default: the project's, optimised and with assertions. For a package, `release`; with coverage, `debug`."),
    'test-setup': fields/* text */.Qq("A name from `add_test_setup()`. Default: the project's default setup."),
});
/** One item of a list, so that a leg's own commands cannot silently take the place of a profile's. */
const appended = (text) => [text].filter(Boolean);
const steps = fields/* section */.uW("Commands around any driver, run by bash with the script driver's variables.", {
    before: fields/* lines */.Mn('Commands to run in `source` before the build, after those of earlier layers. A failure makes the leg red.', appended),
    after: fields/* lines */.Mn('The same after the tests, in a red leg too. A failure makes a green leg red.', appended),
});
const script = fields/* section */.uW("The script driver: the project's own commands, run by bash in the source folder.", {
    build: fields/* lines */.Mn('Commands that compile.', joined),
    test: fields/* lines */.Mn('Commands that run the tests.', joined),
    install: fields/* lines */.Mn('For `package: library`, commands that install under `$DESTDIR`.', joined),
    junit: fields/* items */.ld('Patterns for the JUnit files that the tests write, in the source or the build folder.'),
    harness: fields/* choice */.Yq('`automake` lists, shards and counts the tests of `make check` one by one.', [
        'automake',
    ]),
});
const tests = fields/* section */.uW('Which tests run, and how.', {
    run: fields/* yesOrNo */.GX('`false` compiles only, and the status is `built`.'),
    include: fields/* text */.Qq('A JavaScript regular expression: run only the tests whose names, or Bazel labels, match. Their fixtures run too.'),
    exclude: fields/* text */.Qq('A regular expression: leave out the tests whose names match.'),
    labels: fields/* names */.Dy("Run only the tests that have one of these labels: CTest's labels, Bazel's tags, or Meson's suites and projects."),
    'exclude-labels': fields/* names */.Dy('Leave out the tests that have one of these labels.'),
    timeout: fields/* seconds */.YA("The limit for a test that sets none itself. Default: `25m` for CMake, none for a script, and otherwise the tool's own."),
    retries: fields/* wholeNumber */.rD('Further tries for a failed test, with what it depends on. One that then passes counts as passed, and is listed as flaky. Default: 0.', 0, 10),
    jobs: fields/* wholeNumber */.rD('Tests at once. Default: `jobs`.', 1, 4096),
    stacks: fields/* yesOrNo */.GX('`false` takes no stacks of crashes and hangs, and adds no `-g1`.'),
    'expected-reports': fields/* scalar */.d_("A regular expression: the tests that are meant to provoke a sanitizer's report.", values/* parsePattern */.EY),
    shard: fields/* scalar */.d_('Run one part of the tests, such as `2/4`.', values/* parseShard */.uK),
});
const targetFields = {
    cpus: fields/* lines */.Mn("qemu CPU models to run every test on, in any letter case. qemu's properties may follow a model, as in `max,sve256=on`.", values/* parseCpuModels */._Q),
    'require-hardware': fields/* yesOrNo */.GX('Stop with `error` rather than emulate.'),
    'overlap-cpus': fields/* yesOrNo */.GX('Let one test run on several models at once: safe if it writes no fixed path.'),
    sysroot: fields/* text */.Qq("The target's libraries, for the cross compiler and the emulator. Default: those of Debian's cross toolchain and multiarch packages."),
};
const target = fields/* section */.uW('The CPU that the tests run on.', targetFields);
const arm = fields/* section */.uW('As `target`, and left unused by legs that are not for ARM.', targetFields);
const cuda = fields/* section */.uW('GPU legs.', {
    capabilities: fields/* lines */.Mn("`sm_80` is machine code for 8.x, `8.0` and `compute_80` add PTX for all later cards, and `sm_90a` is for one model. Default: a Bazel project's own, the GPUs present, or the toolkit's oldest.", values/* parseCapabilities */.md),
    gpus: fields/* wholeNumber */.rD('The most cards to lease. Tests start as soon as one is free. Default: 1.', 1, 64),
    'tests-per-gpu': fields/* wholeNumber */.rD('Tests at once on each card. Default: 1.', 1, 256),
    wait: fields/* seconds */.YA('How long to wait for a free card. Default: `15m`.'),
    'max-used-memory': fields/* bytes */.ee('A card with more memory in use counts as busy. Default: a tenth of its memory.'),
});
const container = fields/* section */.uW('Run the steps in a container.', {
    image: fields/* text */.Qq('The image. It needs `sh`, `sleep` and the build tools.'),
    enabled: fields/* yesOrNo */.GX('`false` runs on the host although an image is set.'),
    engine: fields/* choice */.Yq('Default: Docker where its daemon is set up, otherwise Podman.', ['docker', 'podman']),
    pull: fields/* choice */.Yq('When to pull the image. Default: `missing`.', ['missing', 'always', 'never']),
    args: fields/* args */.a2("More arguments for the engine's `run`."),
    'pass-env': fields/* names */.Dy("Names of the job's variables to pass in."),
});
const cache = fields/* section */.uW('Reuse between runs.', {
    disk: fields/* yesOrNo */.GX('Keep a compiler cache in `cache-dir`.'),
    'max-size': fields/* bytes */.ee("The cap of the compiler cache, and of Bazel's disk cache. Default: `5G`, or 500 MB on a hosted runner, so that twenty legs fit GitHub's 10 GB."),
    remote: fields/* items */.ld("The shared cache's URL. Of several, a tool takes the last that it speaks. Default: `$RUNTIME_CI_REMOTE_CACHE`."),
    read: fields/* yesOrNo */.GX("Read the shared cache. With no `cache.remote`, Bazel uses the project's config `tf_public_cache`."),
    push: fields/* yesOrNo */.GX("Read and write the shared cache. With no `cache.remote`, Bazel uses the project's config `tf_public_cache_push`."),
    executor: fields/* text */.Qq("The remote execution service's URL. Default: `$RUNTIME_CI_REMOTE_EXECUTOR`."),
    execute: fields/* yesOrNo */.GX("Hand Bazel's work to that service, or else use the project's config `rbe_<prefix>`, `rbe_<platform>` or `rbe`."),
});
const settingFields = {
    driver: fields/* choice */.Yq('`cmake`, `bazel`, `meson` or `script`. Default: `script` if one is set. Otherwise the first that the source folder holds, or the one that the leg has settings for.', kinds/* DRIVERS */.e0),
    tfci: fields/* names */.Dy('Layers of `ci/official/envs` to read, in order.'),
    source: fields/* text */.Qq("The folder to build, from the project's root. Default: the root."),
    env: fields/* variables */.Ee('Variables for every step. Their values are not expanded.'),
    python: fields/* scalar */.d_('The Python version, which must be on `PATH` as `python3.12` and so on. CMake gets it as `Python_EXECUTABLE`, and Bazel as `HERMETIC_PYTHON_VERSION`.', values/* parsePythonVersion */.yn),
    jobs: fields/* wholeNumber */.rD('Compilers at once. Default: all cores.', 1, 4096),
    timeout: fields/* seconds */.YA('The limit for the whole leg. Default: none.'),
    'min-free-disk': fields/* bytes */.ee('The free space that the leg needs before it starts. Default: `1G`.'),
    toolchain,
    cmake,
    bazel,
    meson,
    script,
    steps,
    keep: fields/* items */.ld('Patterns, in the source or the build folder, of files to copy to `output-dir`.')
        .refine((list) => !list?.some((pattern) => /^[/~]|(^|\/)\.\.(\/|$)/.test(pattern)), {
        error: 'must stay inside the source or the build folder: no "..", and no absolute path.',
    }),
    tests,
    target,
    arm,
    board: board,
    cuda,
    container,
    cache,
    ...release_settings/* releaseFields */.z,
};


/***/ }),

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _os_capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66588);


class GitError extends _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    result;
    constructor(args, result) {
        super(`git ${args[0] ?? ''} failed: ${(result.stderr || result.stdout).trim()}`);
        this.result = result;
    }
}
/** Runs git in one folder. It never prompts, and its messages are in English so that they can be recognised. */
class Git {
    folder;
    env;
    signal;
    constructor(folder, env, signal) {
        this.folder = folder;
        this.env = env;
        this.signal = signal;
    }
    /** Runs git, and leaves its exit code to the caller. */
    attempt(args, call = {}) {
        return (0,_os_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)('git', ['-C', this.folder, ...args], {
            env: { ...this.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...call.env },
            input: call.input,
            signal: this.signal,
        });
    }
    /** Runs git, and returns its output less the last line end. A failure is a `GitError`. */
    async run(args, call = {}) {
        const result = await this.attempt(args, call);
        if (result.exitCode !== 0)
            throw new GitError(args, result);
        return result.stdout.replace(/\n$/, '');
    }
}


/***/ }),

/***/ 66588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16993);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12600);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64537);



/**
 * Runs a program whose output is small enough to hold. Throws only when it cannot start or is cancelled.
 * Cancelling it, or its time limit, ends its children too.
 */
async function capture(program, args, options) {
    options.signal?.throwIfAborted();
    // A group of its own would cut sudo off from the terminal, where it asks for a password. It relays signals itself.
    const detached = program !== 'sudo';
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(program, args, {
        cwd: options.cwd,
        env: options.env,
        extendEnv: false,
        input: options.input ?? '',
        detached,
        stripFinalNewline: false,
        reject: false,
    });
    const printed = { stdout: [], stderr: [] };
    for (const name of ['stdout', 'stderr'])
        child[name].on('data', (chunk) => printed[name].push(chunk));
    const untie = detached && child.pid !== undefined ? (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .tieToThisProcess */ .xg)(child.pid) : undefined;
    const result = await unlessStopped(child, options);
    if (!result && child.pid !== undefined) {
        await (0,_process_group_js__WEBPACK_IMPORTED_MODULE_1__/* .terminate */ .MH)(detached ? -child.pid : child.pid);
        // A daemon that left the group may hold the pipes, and a process stuck in a driver never ends.
        for (const pipe of [child.stdin, child.stdout, child.stderr])
            pipe.destroy();
        child.unref();
    }
    untie?.();
    options.signal?.throwIfAborted();
    if (!result) {
        const [stdout, stderr] = [Buffer.concat(printed.stdout), Buffer.concat(printed.stderr)];
        return { exitCode: -1, stdout: stdout.toString(), stderr: stderr.toString() };
    }
    if (result.exitCode === undefined && result.signal === undefined) {
        const reason = result.code === 'ENOENT' ? 'it is not installed or not on PATH' : result.originalMessage;
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot run ${program}: ${reason ?? 'it did not start'}.`);
    }
    return { exitCode: result.exitCode ?? -1, stdout: result.stdout, stderr: result.stderr };
}
/** What `work` gives, or undefined once it is cancelled or out of time. */
async function unlessStopped(work, { signal, timeoutSeconds }) {
    let stop = () => undefined;
    const stopped = new Promise((resolve) => {
        stop = () => {
            resolve(undefined);
        };
    });
    const timer = timeoutSeconds ? setTimeout(stop, timeoutSeconds * 1000) : undefined;
    signal?.addEventListener('abort', stop);
    try {
        return await Promise.race([work, stopped]);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', stop);
    }
}


/***/ }),

/***/ 64537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ terminate),
/* harmony export */   vG: () => (/* binding */ sendSignal),
/* harmony export */   xg: () => (/* binding */ tieToThisProcess)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const GRACE_MS = 1000;
const tied = new Set();
/** As kill(2): a negative target is a group. False if it has ended, or now runs as another user. */
function sendSignal(target, signal) {
    try {
        return process.kill(target, signal);
    }
    catch {
        return false;
    }
}
/** Asks a process or a group to end, so that git can remove its locks, then kills what is left. */
async function terminate(target) {
    const deadline = performance.now() + GRACE_MS;
    sendSignal(target, 'SIGTERM');
    do {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(10);
        if (!sendSignal(target, 0))
            return;
    } while (performance.now() < deadline);
    sendSignal(target, 'SIGKILL');
}
/** A terminal's Ctrl-C reaches only our own group. Until it is untied, this one gets it too, and ends when we do. */
function tieToThisProcess(group) {
    if (tied.size === 0)
        process.on('SIGINT', interruptTied).on('exit', killTied);
    tied.add(group);
    return () => {
        tied.delete(group);
        if (tied.size === 0)
            process.off('SIGINT', interruptTied).off('exit', killTied);
    };
}
function interruptTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGINT');
    // Listening took away the signal's default, which is to end us.
    if (process.listenerCount('SIGINT') === 1)
        process.exit(130);
}
function killTied() {
    for (const group of tied)
        sendSignal(-group, 'SIGKILL');
}


/***/ })

};
