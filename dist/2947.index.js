export const id = 2947;
export const ids = [2947];
export const modules = {

/***/ 75138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ shortId)
/* harmony export */ });
function shortId(id) {
    return id.slice(0, 7);
}


/***/ }),

/***/ 75731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ ChainResolver)
/* harmony export */ });
/* harmony import */ var _message_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83121);
/* harmony import */ var _message_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43592);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56018);



/** Real chains are a few links long. The limit also ends a cycle of pull requests that name each other. */
const LONGEST_CHAIN = 12;
/** Follows what a rollback names back to the original change: undoing a rollback relands, and so on in turn. */
class ChainResolver {
    history;
    rules;
    known = new Map();
    constructor(history, rules) {
        this.history = history;
        this.rules = rules;
    }
    /** What a commit does. Undefined for one that is neither kind, or that only undoes work of its own pull request. */
    async resolve(commit, depth = 0) {
        if (this.known.has(commit.sha))
            return this.known.get(commit.sha);
        const reading = (0,_message_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readMessage */ ._)(commit.message, this.rules);
        if (!reading)
            return undefined;
        const own = await this.history.pullOf(commit);
        let resolution = await this.follow(reading, commit, own, depth);
        // A squash may keep only the title, while the pull request's description names the target.
        const described = resolution?.effects.length === 0 && own && (0,_message_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readMessage */ ._)(own.message, this.rules);
        if (described && own.message !== commit.message) {
            resolution = (await this.follow(described, commit, own, depth)) ?? resolution;
        }
        this.known.set(commit.sha, resolution);
        return resolution;
    }
    async follow(reading, from, own, depth) {
        const isOther = ({ change }) => !own || (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(change) !== (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(own);
        const undone = await this.find(reading.undoes, from);
        const effects = [];
        let kind = reading.kind;
        for (const target of undone.filter(isOther)) {
            const earlier = await this.resolveTarget(target, from, depth);
            if (earlier?.kind === 'rollback')
                kind = 'reland';
            if (earlier && (earlier.effects.length > 0 || earlier.kind === 'rollback')) {
                effects.push(...earlier.effects.map((effect) => ({ ...effect, kind: (0,_message_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .opposite */ .Q)(effect.kind) })));
            }
            else if (reading.kind === 'rollback') {
                effects.push({ kind: 'rollback', change: target.change });
            }
        }
        const restored = effects.length > 0 ? [] : await this.find(reading.restores, from);
        for (const target of restored.filter(isOther)) {
            const earlier = (await this.resolveTarget(target, from, depth))?.effects ?? [];
            const changes = earlier.length > 0 ? earlier.map(({ change }) => change) : [target.change];
            effects.push(...changes.map((change) => ({ kind: 'reland', change })));
        }
        const targets = [...undone, ...restored];
        if (targets.length > 0 && !targets.some(isOther))
            return undefined;
        const distinct = [...new Map(effects.map((effect) => [(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(effect.change), effect])).values()];
        const rollsBack = distinct.some((effect) => effect.kind === 'rollback');
        return { kind: rollsBack ? 'rollback' : (distinct[0]?.kind ?? kind), effects: distinct };
    }
    /** Whether the target was itself a rollback or a reland, by its commit's words or its pull request's. */
    async resolveTarget(target, from, depth) {
        if (depth >= LONGEST_CHAIN)
            return undefined;
        const { commit, change } = target;
        const byCommit = commit && (await this.resolve(commit, depth + 1));
        if (byCommit || !(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isPull */ .CD)(change))
            return byCommit;
        const key = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(change);
        const reading = this.known.has(key) ? undefined : (0,_message_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readMessage */ ._)(change.message, this.rules);
        if (reading)
            this.known.set(key, await this.follow(reading, commit ?? from, change, depth + 1));
        return this.known.get(key);
    }
    async find({ commits, prs, aliases }, from) {
        const byCommit = [];
        for (const id of commits)
            byCommit.push(...(await this.targetOf(await this.history.commit(id, from))));
        const byNumber = [];
        for (const number of prs) {
            if (byCommit.some(({ change }) => (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isPull */ .CD)(change) && change.number === number))
                continue;
            const change = await this.history.pull(number, from);
            if (change)
                byNumber.push({ change });
        }
        // A commit with no known pull request, named beside one, is that pull request's.
        const found = [...byCommit.filter(({ change }) => (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isPull */ .CD)(change) || byNumber.length === 0), ...byNumber];
        for (const alias of aliases) {
            if (found.length === 0)
                found.push(...(await this.targetOf(await this.history.commitKnownAs(alias, from))));
        }
        return found;
    }
    async targetOf(commit) {
        return commit ? [{ commit, change: (await this.history.pullOf(commit)) ?? commit }] : [];
    }
}


/***/ }),

/***/ 56018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ isPull),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   li: () => (/* binding */ CLOCK_MARGIN_MS),
/* harmony export */   rs: () => (/* binding */ urlOf)
/* harmony export */ });
/* harmony import */ var _git_short_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75138);

/** How far a commit's date may be off, since it comes from its author's clock. */
const CLOCK_MARGIN_MS = 2 * 24 * 3600 * 1000;
function isPull(change) {
    return 'number' in change;
}
/** A change's name in issues' markers: `#12`, or a commit's full id. */
function keyOf(change) {
    return isPull(change) ? `#${change.number}` : change.sha;
}
function shortName(change) {
    return isPull(change) ? keyOf(change) : (0,_git_short_id_js__WEBPACK_IMPORTED_MODULE_0__/* .shortId */ .m)(change.sha);
}
function titleOf(change) {
    return isPull(change) ? change.title : (change.message.trimStart().split(/[\r\n]/, 1)[0] ?? '');
}
function urlOf(change, repositoryUrl) {
    return `${repositoryUrl}/${isPull(change) ? `pull/${change.number}` : `commit/${change.sha}`}`;
}


/***/ }),

/***/ 49664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ mainLine),
/* harmony export */   q: () => (/* binding */ positionsOn)
/* harmony export */ });
/** `tip` and its first parents among `commits`, oldest first. */
function mainLine(commits, tip) {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let commit = bySha.get(tip); commit; commit = bySha.get(commit.parents[0] ?? ''))
        line.push(commit);
    return line.reverse();
}
/** For each of `commits`, the position in `line` of itself or of the merge that brought it. */
function positionsOn(line, commits) {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const positions = new Map();
    for (const [position, commit] of line.entries()) {
        const brought = [commit.sha];
        for (const sha of brought) {
            if (positions.has(sha) || !bySha.has(sha))
                continue;
            positions.set(sha, position);
            brought.push(...(bySha.get(sha)?.parents ?? []));
        }
    }
    return positions;
}


/***/ }),

/***/ 69264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x8: () => (/* binding */ readBody),
  UE: () => (/* binding */ tellsOfRollback),
  Xj: () => (/* binding */ undoneInBody),
  Ss: () => (/* binding */ withoutOriginal)
});

// EXTERNAL MODULE: ./src/rollbacks/message/envelope.ts
var envelope = __webpack_require__(58609);
// EXTERNAL MODULE: ./src/rollbacks/message/references.ts
var references = __webpack_require__(1711);
;// CONCATENATED MODULE: ./src/rollbacks/message/statements.ts
// The sentences of a body. Only one that says what this commit does counts: not one about what was
// reverted before, might be later, or is not.

const ADVERBS = String.raw `(?:\(?(?:partial(?:ly)?|partly|effectively|essentially|actually|basically|mostly|largely|more\sor\sless|temporar(?:y|ily)|also|just|simply|manual(?:ly)?|fully|full|clean|pure|straight|automated|g4|therefore)\)?\s){0,3}`;
const THIS = String.raw `this(?:\s(?:commit|change|patch|pr|pull request|diff|cl))?`;
/** "This", "This commit", "So we", "This PR is a", or nothing at all. */
const SUBJECT = String.raw `(?:(?:so|therefore|thus|hence|for now|instead),?\s)?(?:(?:${THIS}|it|we|i|let's)\s)?${ADVERBS}(?:(?:is|am|are|do)\s${ADVERBS}(?:an?\s|the\s|to\s)?${ADVERBS})?`;
const UNDOES = String.raw `reverts|undoes|rolls[\s-]?back|backs\sout`;
const UNDO = String.raw `${UNDOES}|revert(?:ing)?|reversion|roll(?:ing)?[\s-]?back|back(?:ing)?[\s-]?out|undo(?:ing)?`;
const RELAND = String.raw `re-?land(?:s|ing)?|re-?appl(?:y|ies|ying)|re-?submi(?:ts?|tting|ssion)|roll(?:s|ing)?[\s-]?forward|un-?reverts?|(?:bring|add)s?\sback|re-?add(?:s|ing)?|re-?introduc(?:es?|ing)|redo(?=\sof)|(?:second|2nd|third|new|another)\s(?:attempt|try)(?:\sat)?|attempt\s#?[2-9](?:\sat)?`;
/** A sentence starts a line, or follows a full stop, a label such as "Summary:", or ", so". */
const SENTENCE = new RegExp(String.raw `(?:^[ \t]{0,8}(?<bullet>[-*] )?|[.!] {1,2}|^(?:Summary|Description): |,\s(?=so\s))(?<words>${SUBJECT}(?:(?<undo>${UNDO})|${RELAND}))(?![\w-])`, 'gim');
/** Phrases that need no sentence of their own: git's words, and those of PyTorch's and Mercurial's tools. */
const SAYS_IT_UNDOES = new RegExp(String.raw `\b${THIS}\s${ADVERBS}(?:${UNDOES})\b|^(?:Reverted(?= https:)|Backed out(?= changeset))`, 'gim');
/** Any verb of undoing, which is enough once the title has said that this is a rollback. */
const ANY_UNDOES = new RegExp(String.raw `\b(?:${UNDOES}|reverted(?= (?:pr|commit|change)s?:))\b`, 'gi');
/** The last resort for such a commit: where it says that the undone thing came from. */
const ORIGIN = /\b(?:introduced|added)\s(?:in|by)\b/gi;
/** "Reverting #12 would not help" talks about a rollback and is none. */
const ONLY_TALK = /^[^.\n]{0,120}?(?:[\d)]|\b[0-9a-f]{7,64})\s(?:would|will|could|might|did|does|doesn't|didn't|is|was|has|had|fixe[sd]|makes|made|seems|caused|broke)\b|^[^.\n]{0,120}\?\s/;
/** "Second attempt" alone is any second attempt. With one of these, it is at a change that was rolled back. */
const WAS_ROLLED_BACK = /\b(?:(?:was|were|got|been)\s(?:partially\s)?(?:reverted|rolled[\s-]back|backed\sout)|had\sto\s(?:revert|roll\sback))/i;
const RELANDS_MID_SENTENCE = /\b(?:(?:trying|attempt(?:s|ing)?|in\sorder)\sto\sre-?land|and\s(?:re-?lands|rolls\sforward))\b/i;
/** More sentences about rollbacks than any real message has. */
const MOST_SENTENCES = 1000;
/** `matchAll` would copy the pattern for every message, which costs more than the search. */
function firstMatches(text, pattern) {
    const matches = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && matches.length < MOST_SENTENCES; match = pattern.exec(text)) {
        matches.push(match);
    }
    return matches;
}
function objectsOf(pattern, text, home) {
    return firstMatches(text, pattern).flatMap((match) => (0,references/* objectsAfter */.l)(text, match.index + match[0].length, home));
}
/** What "This reverts ..." names, wherever it stands. */
function plainlyUndone(text, home) {
    return objectsOf(SAYS_IT_UNDOES, text, home);
}
/** What "reverts ..." names, whatever its subject, or else "introduced in ...". */
function looselyUndone(text, home) {
    const undone = objectsOf(ANY_UNDOES, text, home);
    return undone.length > 0 ? undone : objectsOf(ORIGIN, text, home).slice(0, 1);
}
function statementsIn(text, home) {
    const undoes = [];
    const restores = [];
    const wasRolledBack = WAS_ROLLED_BACK.test(text);
    let relands = RELANDS_MID_SENTENCE.test(text);
    for (const match of firstMatches(text, SENTENCE)) {
        const { words = '', undo, bullet } = match.groups ?? {};
        const end = match.index + match[0].length;
        if (!bullet && continuesSentence(text, match.index, words))
            continue;
        const speaksOfItself = /^this\b/i.test(words);
        if (!speaksOfItself && ONLY_TALK.test(text.slice(end, end + 200)))
            continue;
        const targets = (0,references/* objectsAfter */.l)(text, end, home);
        (undo ? undoes : restores).push(...targets);
        if (undo)
            continue;
        const needsNoTarget = /land|forward/i.test(words) && !bullet && !/^(?:i|we|let)\b/i.test(words);
        const isOurs = targets.some((target) => !('elsewhere' in target));
        relands ||= isOurs || needsNoTarget || (speaksOfItself && wasRolledBack);
    }
    return { undoes, restores, relands };
}
/** A wrapped line is not a new sentence: "we may have to\nrevert #12". */
function continuesSentence(text, at, words) {
    if (text[at - 1] !== '\n' || /^[A-Z]|^so\s/.test(words))
        return false;
    return /[a-z,]\n$/i.test(text.slice(Math.max(0, at - 2), at));
}

;// CONCATENATED MODULE: ./src/rollbacks/message/body.ts


const COPYBARA_REVERTS = /^Reverts ([0-9a-f]{40})$/m;
const META_ORIGINAL = /^Original Phabricator Diff: (D\d+)/m;
const REVERT_HEADING = /^(?:[-*] )?Revert "([^\n]{1,1000})"/gm;
/** Among squashed commits, the number shows that what this one undoes had landed. */
const UNDOES_LANDED_ROLLBACK = /^(?:\* )?Revert "[^"\n]{0,40}Revert "[^\n]{1,300}" \(#(\d{1,9})\)"/m;
/** From here on, the text is the undone change's own description. */
const ORIGINAL_DESCRIPTION = /^[* #]{0,8}(?:Original (?:change'?s? |commit |PR |issue's )?(?:description|message|summary)|This change reverts the following previous change)/im;
/** From here on, the text is that of the commits that were squashed, imported or rolled in. */
const INNER_COMMITS = /^(?:Squashed commit of the following|Copybara import of the project|-- ?\n[0-9a-f]{40} by |commit [0-9a-f]{40}$|Changelog:|Release notes$|<details>|\* (?:\S{1,30} )?Revert ")|\n\nRevert "/m;
const SQUASH_BULLET = /^\* /m;
/** From here on, "Revert #12 and run it" is an instruction to the reader. */
const TEST_PLAN = /^[#* ]{0,8}(?:Test Plan|Testing|Tested|How (?:to|should we) test|(?:Steps )?to reproduce)\b/im;
/** The title of a commit whose whole body is other commits' words. */
const LISTS_OTHER_COMMITS = /^(?:Squashed commit|Squashed '|Copybara import|Merge (?:remote-tracking |branch|tag|commit)|(?:\S{1,40} )?(?:(?:manual )?roll (?!back|forward)|bump |update |upgrade ).{1,100} from \S+ to )/i;
/** For a commit whose title already says that it undoes something: everything that the body names. */
function undoneInBody({ body, home }) {
    const text = ownWords(body);
    const headings = [...text.matchAll(REVERT_HEADING)].flatMap(([, title = '']) => {
        const pull = (0,envelope/* pullInTitle */.xi)(title);
        return pull && !home.isForeign(pull) ? [{ pull }] : [];
    });
    const named = [
        ...headings,
        ...plainlyUndone(text, home),
        ...statementsIn(upTo(TEST_PLAN, text), home).undoes,
        ...copybaraTarget(body),
    ];
    const diff = META_ORIGINAL.exec(body)?.[1];
    return [...(named.length > 0 ? named : looselyUndone(text, home)), ...(diff ? [{ alias: diff }] : [])];
}
/** For a commit whose title says no such thing: what the body claims by itself. */
function readBody({ title, body, squashed, home }) {
    const words = LISTS_OTHER_COMMITS.test(title) ? '' : ownWords(body);
    const rollback = UNDOES_LANDED_ROLLBACK.exec(words)?.[1];
    if (rollback && !home.isForeign(Number(rollback))) {
        return { kind: 'reland', undoes: [{ pull: Number(rollback) }], restores: [] };
    }
    const written = upTo(INNER_COMMITS, words);
    const text = squashed ? upTo(SQUASH_BULLET, written) : written;
    const { undoes, restores, relands } = statementsIn(upTo(TEST_PLAN, text), home);
    const ours = [...plainlyUndone(text, home), ...undoes, ...copybaraTarget(body)].filter((target) => !('elsewhere' in target));
    if (relands)
        return { kind: 'reland', undoes: ours, restores };
    return ours.length > 0 ? { kind: 'rollback', undoes: ours, restores: [] } : undefined;
}
/** Whether the body tells of an earlier rollback: in words, or in the line that Meta's tool leaves. */
function tellsOfRollback({ body }) {
    return WAS_ROLLED_BACK.test(ownWords(body)) || META_ORIGINAL.test(body);
}
/** Copybara writes the reverted commit among its trailers, after whatever the author wrote. */
function copybaraTarget(body) {
    const commit = body.includes('PiperOrigin-RevId:') ? COPYBARA_REVERTS.exec(body)?.[1] : undefined;
    return commit ? [{ commit }] : [];
}
function upTo(boundary, text) {
    return text.slice(0, boundary.exec(text)?.index);
}
/** The body without what it quotes: the original's description, `>` lines and code blocks. */
function ownWords(body) {
    const outsideCode = withoutOriginal(body)
        .split(/^```[^`\n]*$/m)
        .filter((_, index, parts) => index % 2 === 0 || index === parts.length - 1);
    return outsideCode.join('\n').replace(/^>.*$/gm, '');
}
function withoutOriginal(body) {
    return upTo(ORIGINAL_DESCRIPTION, body);
}


/***/ }),

/***/ 83121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ opposite)
/* harmony export */ });
function opposite(kind) {
    return kind === 'rollback' ? 'reland' : 'rollback';
}


/***/ }),

/***/ 58609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QI: () => (/* binding */ aliasesOf),
/* harmony export */   hk: () => (/* binding */ openEnvelope),
/* harmony export */   jm: () => (/* binding */ titleAlias),
/* harmony export */   xi: () => (/* binding */ pullInTitle)
/* harmony export */ });
const LONGEST_TITLE = 1000;
const MERGE = /^(?:Merge pull request #(\d{1,9}) from|(?:Auto|Rollup) merge of #(\d{1,9}) -) ([^\s,]+)/;
/** GitHub cuts a long title, and starts the description with the rest. */
const CUT_TITLE = /^(.{1,200})…( \(#\d{1,9}\))\n\n…(.{1,200})/;
const GERRIT_MERGE = /^Merge "(.+)"(?: into \S+)?$/;
const IMPORT = /^PR #(\d{1,9}): /;
const OWN_NUMBER = / ?\((?:#|gh-)(\d{1,9})\)\.?$/i;
const PULL_URL = String.raw `https?://[\w.:-]{1,100}/([\w.-]{1,100}/[\w.-]{1,100})/pull/(\d{1,9})`;
const ANY_PULL_URL = new RegExp(PULL_URL, 'g');
const ISSUE_URL = /(https:\/\/github\.com\/[\w.-]{1,100}\/[\w.-]{1,100})\/issues\/(?=\d)/g;
const SOURCE_URL = new RegExp(`(?:Imported from GitHub PR |COPYBARA_INTEGRATE_REVIEW=|Pull Request resolved: |PR-URL: |Pull-Request: )${PULL_URL}`);
const REVIEW_ID = /PiperOrigin-RevId: (\d+)|Differential Revision: (?:\S{0,100}[/[])?(D\d+)/;
const COPYBARA_CLOSES = /^(?:Merging this change closes|Closes) #(\d{1,9})\.?$/m;
/** `repository` is `owner/name`. */
function openEnvelope(message, repository) {
    const text = withPullLinks(message.replace(/\r\n?/g, '\n').trim());
    const outer = splitTitle(text.replace(CUT_TITLE, '$1$3$2'));
    const [, mergedPull, borsPull, branch] = MERGE.exec(outer.title) ?? [];
    const { title, body } = branch && !outer.body.startsWith('PiperOrigin') ? splitTitle(outer.body) : outer;
    const [, squashedPull] = OWN_NUMBER.exec(title) ?? [];
    const home = homeOf(text, repository?.toLowerCase());
    const named = mergedPull ??
        borsPull ??
        IMPORT.exec(title)?.[1] ??
        squashedPull ??
        SOURCE_URL.exec(text)?.[2] ??
        (text.includes('PiperOrigin-RevId:') ? COPYBARA_CLOSES.exec(text)?.[1] : undefined);
    return {
        // In a merge commit the title is the pull request's own, so a number that ends it is another's.
        title: branch ? title : bareTitle(title),
        body,
        pull: named && !home.isForeign(Number(named)) ? Number(named) : undefined,
        branch,
        squashed: squashedPull !== undefined && !branch,
        home,
    };
}
/** Meta's export spells every `#12` of a description as a link to issue 12, though it be a pull request. */
function withPullLinks(text) {
    return text.includes('fbshipit-source-id:') || text.includes('Pull Request resolved:')
        ? text.replace(ISSUE_URL, '$1/pull/')
        : text;
}
function bareTitle(title) {
    return title.replace(GERRIT_MERGE, '$1').replace(IMPORT, '').replace(OWN_NUMBER, '').trim();
}
function splitTitle(text) {
    const end = text.indexOf('\n');
    const title = (end < 0 ? text : text.slice(0, end)).slice(0, LONGEST_TITLE).trim();
    return { title, body: end < 0 ? '' : text.slice(end).trimStart() };
}
/** The pull request that a title copied from a commit names as its own. */
function pullInTitle(title) {
    const [, mergedPull, borsPull] = MERGE.exec(title) ?? [];
    const number = mergedPull ?? borsPull ?? (IMPORT.exec(title) ?? OWN_NUMBER.exec(title))?.[1];
    return number ? Number(number) : undefined;
}
/** The form in which a quoted title and a commit's title are compared. */
function titleAlias(title) {
    return bareTitle(title.trim()).replace(/\.$/, '').replace(/["']/g, '').toLowerCase();
}
/** What later messages may call this commit: its title, and its id at Google or Meta. */
function aliasesOf(message) {
    const { title, body } = splitTitle(message.trimStart());
    const aliases = [titleAlias(title)];
    if (MERGE.test(title))
        aliases.push(titleAlias(splitTitle(body).title));
    const [, changelist, diff] = REVIEW_ID.exec(body) ?? [];
    if (changelist ?? diff)
        aliases.push(diff ?? `cl/${changelist ?? ''}`);
    return aliases;
}
/** In a mirror, bare numbers belong to the repository that the message links them to, or was imported from. */
function homeOf(text, name) {
    const source = SOURCE_URL.exec(text)?.[1]?.toLowerCase();
    const linked = { here: new Set(), elsewhere: new Set() };
    for (const [, repository = '', number] of text.matchAll(ANY_PULL_URL)) {
        linked[repository.toLowerCase() === name ? 'here' : 'elsewhere'].add(Number(number));
    }
    const imported = source !== undefined && source !== name;
    return {
        name,
        isForeign: (number) => name !== undefined && !linked.here.has(number) && (imported || linked.elsewhere.has(number)),
    };
}


/***/ }),

/***/ 43592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ readMessage)
});

// EXTERNAL MODULE: ./src/rollbacks/message/body.ts + 1 modules
var body = __webpack_require__(69264);
// EXTERNAL MODULE: ./src/rollbacks/message/envelope.ts
var message_envelope = __webpack_require__(58609);
// EXTERNAL MODULE: ./src/rollbacks/message/patterns.ts
var patterns = __webpack_require__(74222);
// EXTERNAL MODULE: ./src/rollbacks/message/claim.ts
var claim = __webpack_require__(83121);
// EXTERNAL MODULE: ./src/rollbacks/message/references.ts
var references = __webpack_require__(1711);
;// CONCATENATED MODULE: ./src/rollbacks/message/title.ts
// The wordings of a title, and of the branch that a merge commit names.



const DEEPEST_NESTING = 16;
/** `[tag]`, `(tag)`, `scope:`, `fix(scope)!:`, `TAG `, an emoji, or the dash after one. */
const PREFIX = /^(?:\[[^\]]{0,60}\]:?|\([^)]{0,30}\):?|[^\s:"]{1,60}(?:,? [^\s:"]{1,30}){0,2} ?:(?!\/)|[A-Z]{2,12}(?:-\d{1,7})? |[-–*]|\p{So}\uFE0F?)\s*/u;
const QUALIFIERS = String.raw `(?:(?:partial(?:ly)?|partly|temp(?:orar(?:y|ily))?|automated(?: \w\w)?|automatic|auto|manual(?:ly)?|pure|clean|full|fully|effectively|mostly|speculative(?:ly)?|selectively|just|also|git|this|\(partial(?:ly)?\))[ -]){0,3}`;
/** `Revert`, `revert(scope):`, `[Rollback]`, `Automated rollback`, `Back out`, `Undo`, and their other forms. */
const UNDO = new RegExp(String.raw `^\[?${QUALIFIERS}(?<verb>revert(?:s|ed|ing)?|roll(?:s|ed|ing)?[ -]?back|back(?:s|ed|ing)?[ -]?out|undo(?:es|ing)?)(?:\([^)]{0,40}\))?[!\]]?(?:_of)?(?=[\s:"'“‘\x60,.#]|- |$)`, 'i');
/** A second clause of the title: "Fix the build by reverting #12". */
const UNDO_LATER = /(?:[,;.(-] ?|\b(?:and|by|via) )(?:partial(?:ly)? )?(?:revert(?:s|ing)?|roll(?:ing)? ?back|undo(?:ing)?)\b/i;
/** The verb as the name of a feature: "Rollback support", "Revert to the default on error". */
const FEATURE = /^ (?:to(?! (?:the |an? )?(?:previous|prior|old|original|earlier|fix|address|unb))|support|plan|button|command|logic|handling|stack|history|segment|mechanism|(?:the |a )?transactions?|on|if|when|is|should|now)(?![\w-])/i;
const ON_FAILURE = / (?:on|upon|when|if) .{0,40}(?:fail|error|abort)/i;
/** "Undo" is so common a word that it must be said of a change. */
const A_CHANGE = /\b(?:changes?|commits?|patch|accidental|unintended|previous|last)\b/i;
/** Words that mean a reland wherever they stand in a title, unless it is still to come. */
const RELAND_ANYWHERE = /\b(?<!(?:will|'ll|can|before|until|for|prepare to|plan to|be) (?:a |the )?)(?:re-?land(?:s|ed|ing)?|roll(?:s|ed|ing)?[ -]?(?:forward|fwd)|un-?revert(?:s|ed|ing)?)\b|[[(,:-] ?(?:(?:take|try|attempt) #?(?:[2-9]|two|three)|(?:second|third|2nd|3rd) (?:try|attempt)|re-?submit(?:ted)?|re-?submission|re-?apply)(?=[\]):]|\.?$)/i;
/** Words that mean one at the start. */
const RELAND_FIRST = /^\[?(?:partial(?:ly)? )?(?:re-?appl(?:y|ies|ied|ying)|re-?submi(?:t|ts|tting|ssion)|re-?merge|re-?commit|(?:second|2nd) (?:try|attempt))\b/i;
/** Words that mean one only before a reference or a quoted title. */
const RESTORE = /^(?:restore|re-?add|re-?introduce|reinstate|redo|retry|(?:bring|add) back)s?\b/i;
const QUOTE = /^[\s:]{0,3}(?:(?:of|commit|back) )?(?:["“](.+)["”]|['‘`](.+)['’`](?!\w)|["“](.+))/;
function readTitle(title, home, depth = 0) {
    if (depth > DEEPEST_NESTING)
        return undefined;
    for (const start of startsOf(title)) {
        const claim = undoing(start, home, depth) ?? restoring(start, home);
        if (claim)
            return claim;
    }
    // Quoted words describe another change.
    const ownWords = title.replace(/".*"/, (quote) => ' '.repeat(quote.length));
    const reland = RELAND_ANYWHERE.exec(ownWords);
    if (reland)
        return relandOf(title.slice(0, reland.index), title.slice(reland.index + reland[0].length), home);
    const later = UNDO_LATER.exec(ownWords);
    const undoes = later ? (0,references/* objectsAfter */.l)(title, later.index + later[0].length, home) : [];
    return undoes.length > 0 ? { kind: 'rollback', undoes, restores: [] } : undefined;
}
/** "Re-add the kernel" is a reland only if its body tells of a rollback. */
function readVagueTitle(title, home) {
    for (const start of startsOf(title)) {
        const [verb] = RESTORE.exec(start) ?? [];
        if (verb && !/^retry/i.test(verb))
            return relandOf('', start.slice(verb.length), home);
    }
    return undefined;
}
/** "Reattempt the kernel" is a reland only if its body undoes something, which is then the rollback. */
function isReattempt(title) {
    return startsOf(title).some((start) => /^re-?attempt/i.test(start));
}
/** The title, and what is left of it after each of its prefixes. */
function startsOf(title) {
    const starts = [title];
    for (let rest = title; starts.length < 6 && PREFIX.test(rest) && !UNDO.test(rest);) {
        rest = rest.replace(PREFIX, '');
        starts.push(rest);
    }
    return starts;
}
function undoing(title, home, depth) {
    const match = UNDO.exec(title);
    if (!match)
        return undefined;
    const rest = title.slice(match[0].length);
    const undoes = targetsIn(rest, home);
    if (undoes.every((reference) => 'alias' in reference) && !quoteIn(rest)) {
        const isUndo = /^undo/i.test(match.groups?.verb ?? '');
        if (FEATURE.test(rest) || ON_FAILURE.test(rest) || (isUndo && !A_CHANGE.test(rest)))
            return undefined;
    }
    const inner = readTitle(undoneTitle(rest), home, depth + 1);
    const kind = inner && (quoteIn(rest) || UNDO.test(undoneTitle(rest))) ? (0,claim/* opposite */.Q)(inner.kind) : 'rollback';
    // The inner title's targets stand in, should history not have the commit in between.
    return { kind, undoes, restores: kind === 'reland' ? (inner?.undoes ?? []) : [] };
}
function restoring(title, home) {
    const [verb] = RELAND_FIRST.exec(title) ?? RESTORE.exec(title) ?? [];
    if (!verb)
        return undefined;
    const rest = title.slice(verb.length);
    const isVague = RESTORE.test(verb) && !/^ (?:".*"$|(?:PR |commit )?(?:#\d|[0-9a-f]{7}))/.test(rest);
    return isVague ? undefined : relandOf('', rest, home);
}
function relandOf(before, after, home) {
    const rest = after.replace(/^[\])]/, '');
    const restores = /\w/.test(rest)
        ? targetsIn(rest, home)
        : [{ alias: (0,message_envelope/* titleAlias */.jm)(before.replace(/[\s[(,:-]{1,6}$/, '')) }];
    return { kind: 'reland', undoes: [], restores };
}
function quoteIn(rest) {
    const [, double, single, unclosed] = QUOTE.exec(rest) ?? [];
    return double ?? single ?? unclosed;
}
/** The undone change's title, quoted or not: what follows `Revert`, `Rollback of the` or `Revert D123:`. */
function undoneTitle(rest) {
    return (quoteIn(rest) ?? rest.replace(/^[\s:-]*(?:of )?(?:the )?(?:(?:D|cl\/)\d+: )?/, '')).trim();
}
/** What the words after the verb name: references, a title, and the number that a copied title ends in. */
function targetsIn(rest, home) {
    const title = undoneTitle(rest);
    // After `revert:` comes a copied title, in which a reference further on is the original's own.
    const isCopied = quoteIn(rest) !== undefined || /^: [\w()-]+: /.test(rest);
    const named = isCopied ? besideQuotes(rest, home) : (0,references/* objectsAfter */.l)(rest, 0, home);
    const pull = (0,message_envelope/* pullInTitle */.xi)(title);
    const isNamed = !isCopied && named.some((reference) => 'pull' in reference);
    if (pull && !isNamed)
        named.push(home.isForeign(pull) ? { elsewhere: true } : { pull });
    return title ? [...named, { alias: (0,message_envelope/* titleAlias */.jm)(title) }] : named;
}
/** `"One (#1)" and "Two (#2)"` quotes two titles, and `"One" from #1` has its number outside. */
function besideQuotes(rest, home) {
    const ends = /\(#\d+\)"(?=,? (?:and|&|\+) |, |,? (?:because|due|as|since) )|(?<=" (?:from |in )?)(?:PR )?#\d+$/g;
    return [...rest.matchAll(ends)].flatMap(({ index }) => (0,references/* objectsAfter */.l)(rest, index, home));
}
/** GitHub's revert button names its branch `revert-<number>-<original branch>`. A date is no number. */
const REVERT_BRANCH = /[/:](?:revert|rollback|backout)[-_](?:(?:pr|gh)[-_]?)?(?:(?<number>\d{1,6})(?:$|[-_](?!\d\d-\d\d))|(?<commit>(?=\d*[a-f])[0-9a-f]{7,40})$)(?<original>.*)/i;
function readBranch(branch, ownPull) {
    const { number, commit, original = '' } = REVERT_BRANCH.exec(branch)?.groups ?? {};
    if (commit)
        return { kind: 'rollback', undoes: [{ commit: commit.toLowerCase() }], restores: [] };
    if (!number || Number(number) >= (ownPull ?? 0))
        return undefined;
    const earlierReverts = /^(?:revert-\d+-)*/.exec(original)?.[0].match(/revert/g)?.length ?? 0;
    const kind = earlierReverts % 2 === 0 ? 'rollback' : 'reland';
    return { kind, undoes: [{ pull: Number(number) }], restores: [] };
}

;// CONCATENATED MODULE: ./src/rollbacks/message/read.ts




/** Every built-in wording holds one of these, so most messages cost a single search. */
const ANY_WORDING = /re(?:ver[ts]|-?(?:land|appl|submi|merge|commit|add|introduce)|store|instate|do|try)|undo|back[\s-]?out|back(?:s|ed|ing)[\s-]?out|roll(?:s|ed|ing)?[\s-]?(?:back|forward|fwd)|(?:bring|add)s?\sback|attempt|(?:take|try) #?[2-9t]|[dwr] try/i;
/**
 * @limit Rollbacks: Only a commit's message makes it a rollback, and the built-in wordings are English. After a
 * repository is renamed, messages with its old name are taken for another repository's.
 */
function readMessage(message, rules) {
    const undoes = (0,patterns/* capturedBy */.W)(rules.rollbackPatterns, message);
    const restores = (0,patterns/* capturedBy */.W)(rules.relandPatterns, message);
    if (undoes.length + restores.length === 0 && !ANY_WORDING.test(message))
        return undefined;
    const envelope = (0,message_envelope/* openEnvelope */.hk)(message, rules.repository);
    const claim = undoes.length + restores.length > 0
        ? { kind: restores.length > 0 ? 'reland' : 'rollback', undoes, restores }
        : builtInClaim(envelope);
    return (claim && {
        kind: claim.kind,
        undoes: targetsOf(claim.undoes, envelope.pull),
        restores: targetsOf(claim.restores, envelope.pull),
    });
}
function builtInClaim(envelope) {
    const branch = envelope.branch ? readBranch(envelope.branch, envelope.pull) : undefined;
    const title = readTitle(envelope.title, envelope.home);
    const heading = title ?? branch;
    if (!heading) {
        const vague = readVagueTitle(envelope.title, envelope.home);
        const claim = (0,body/* readBody */.x8)(envelope);
        if (claim && isReattempt(envelope.title))
            return { ...claim, kind: 'reland' };
        return claim ?? (vague && (0,body/* tellsOfRollback */.UE)(envelope) ? vague : undefined);
    }
    const inBody = heading.kind === 'reland' ? ((0,body/* readBody */.x8)(envelope)?.restores ?? []) : [];
    return {
        kind: heading.kind,
        undoes: [...(branch?.undoes ?? []), ...(title?.undoes ?? []), ...(0,body/* undoneInBody */.Xj)(envelope)],
        restores: [...heading.restores, ...inBody],
    };
}
function targetsOf(references, ownPull) {
    const prs = new Set(references.flatMap((reference) => ('pull' in reference ? [reference.pull] : [])));
    const ids = new Set(references.flatMap((reference) => ('commit' in reference ? [reference.commit] : [])));
    const aliases = new Set(references.flatMap((reference) => ('alias' in reference ? [reference.alias] : [])));
    // A title may abbreviate the id that the body gives in full.
    const sorted = [...ids].sort();
    for (const [index, id] of sorted.entries())
        if (sorted[index + 1]?.startsWith(id))
            ids.delete(id);
    return {
        prs: [...prs].filter((number) => number > 0 && number !== ownPull),
        commits: [...ids],
        aliases: [...aliases].filter(Boolean),
    };
}


/***/ }),

/***/ 1711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ objectsAfter)
/* harmony export */ });
// How a message names a change. Every repetition here is bounded, so reading takes linear time.
const NAME = String.raw `[\w.-]{1,100}/[\w.-]{1,100}`;
const SITE = String.raw `(?:https?://[\w.:-]{1,100}|(?:www\.)?github\.com)`;
const SHA = String.raw `[0-9a-f]{7,64}`;
const NUMBER = String.raw `\d{1,9}`;
const REFERENCE = new RegExp(`(?:${[
    String.raw `${SITE}/(?<pullSite>${NAME})/pull/(?<pullInUrl>${NUMBER})(?:/commits/(?<commitInPull>${SHA}))?(?:[/#][\w/#-]{0,60})?`,
    String.raw `(?:${SITE}/(?<commitSite>${NAME})/commit/|(?<commitHome>${NAME})@)(?<commitInUrl>${SHA})`,
    String.raw `(?<pullHome>${NAME})#(?<qualifiedPull>${NUMBER})`,
    String.raw `(?:(?:PR|pull request)s?\s?#?|##?|gh-?)(?<barePull>${NUMBER})`,
    String.raw `(?:cl/|cl |changelist )(?<changelist>\d{6,12})`,
    String.raw `(?<diff>D\d{6,10})`,
    String.raw `(?<saysCommit>(?:commit|changeset)s?:?\s{1,8}\x60?)?#?(?<sha>${SHA})`,
].join('|')})(?![\\w-])`, 'iy');
/** The reference that starts exactly at `at`, and where it ends. */
function referenceAt(text, at, home) {
    REFERENCE.lastIndex = at;
    const groups = REFERENCE.exec(text)?.groups;
    const reference = groups && interpret(groups, home);
    return reference && [reference, REFERENCE.lastIndex];
}
function interpret(found, home) {
    const repository = found.pullSite ?? found.commitSite ?? found.commitHome ?? found.pullHome;
    if (repository && repository.toLowerCase() !== home.name)
        return { elsewhere: true };
    const commit = found.commitInPull ?? found.commitInUrl;
    if (commit)
        return { commit: commit.toLowerCase() };
    if (found.barePull && home.isForeign(Number(found.barePull)))
        return { elsewhere: true };
    const pull = found.pullInUrl ?? found.qualifiedPull ?? found.barePull;
    if (pull)
        return { pull: Number(pull) };
    if (found.changelist)
        return { alias: `cl/${found.changelist}` };
    // In lower case it is the start of a commit's id.
    if (found.diff?.startsWith('D'))
        return { alias: found.diff };
    const sha = (found.sha ?? found.diff ?? '').toLowerCase();
    // Without the word "commit", 20240101 and "defaced" are no ids.
    const looksLikeId = sha.length >= 20 || (/\d/.test(sha) && /[a-f]/.test(sha));
    return found.saysCommit || looksLikeId ? { commit: sha } : undefined;
}
const WORDS_BEFORE_REFERENCE = 12;
const MOST_IN_A_LIST = 100;
const BETWEEN_WORDS = /[ \t:,([<`]{0,12}(?:\n[ \t]{0,12}[([<`]?)?/y;
const WORD = /\S{1,80}/y;
/** Words that may stand between a verb and what it acts on. */
const FILLER = /^(?:of|the|my|our|an?|both|two|three|these|all|previous|original|recent|following|merged?|git|prs?|pull|requests?|commits?|changes?|changesets?|patch(?:es)?|\d|-|partial(?:ly)?\)?|temporar(?:y|ily))$/i;
/** After other words, a reference is still the target if one of these leads to it: "the docs part of #12". */
const LEADS_TO_ORIGIN = /^(?:of|from|in|by)$/i;
/** From here on, references explain the rollback and are not its target. */
const STARTS_EXPLANATION = /^(?:because|due|since|as|see|until|after|before|so|but|now|pending|per|favou?r|instead|issues?|bugs?|fixe[sd]|fixing|closes?|resolves?|caus\w+|br[eo]a?k\w+|reported|discuss\w+|described|mentioned|noted|suggested|requested|superseded|replaced|reverted|rolled|regressions?|failures?)$|[.;!?]$/i;
const BETWEEN_REFERENCES = /[`>\])]{0,2}(?:\s\(["“][^\n]{1,150}?["”]\))?(?:[ \t,&+]|\n(?!\n)|and\b|commits?\b(?!\s{1,8}\d{7})|prs?\b(?!\s?#?\d)|[([<`]){1,16}/iy;
const NEXT_ITEM = /[^\n]{0,200}\n{1,2}[ \t]{0,8}(?:[-*][ \t]{1,3}|\d{1,2}[.)] )?/y;
/** Where `pattern`, which is sticky, ends when it is matched at `at`. */
function past(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : undefined;
}
/** What the verb that ends at `start` acts on: the first reference in its clause, and those listed with it. */
function objectsAfter(text, start, home) {
    let isTarget = true;
    let namesPurpose = false;
    for (let at = start, words = 0; words < WORDS_BEFORE_REFERENCE; words++) {
        if (/^:[ \t]*\n/.test(text.slice(at, at + 4)))
            return itemsBelow(text, at, home);
        at = past(BETWEEN_WORDS, text, at) ?? at;
        // "The tiling tweak (#12)" names the tweak, and "the tweak for the crash (#9)" the crash.
        isTarget ||= text[at - 1] === '(' && !namesPurpose;
        if (referenceAt(text, at, home))
            return isTarget ? listAt(text, at, home).references : [];
        const word = text.slice(at, past(WORD, text, at) ?? at).replace(/[:,]$/, '');
        // "Reverted in #12" names the rollback, not its target.
        if (!word || STARTS_EXPLANATION.test(word) || (words === 0 && /^(?:in|by)$/i.test(word)))
            break;
        isTarget = LEADS_TO_ORIGIN.test(word) || (isTarget && FILLER.test(word));
        namesPurpose ||= /^(?:for|to)$/i.test(word);
        at += word.length;
    }
    return [];
}
function listAt(text, start, home) {
    const references = [];
    let end = start;
    for (let at = start; at !== undefined && references.length < MOST_IN_A_LIST;) {
        const found = referenceAt(text, at, home);
        if (!found)
            break;
        references.push(found[0]);
        end = found[1];
        at = past(BETWEEN_REFERENCES, text, end);
    }
    return { references, end };
}
/** After a colon: one line for each change, starting with its reference. */
function itemsBelow(text, colon, home) {
    const references = [];
    let at = past(NEXT_ITEM, text, colon);
    while (at !== undefined && references.length < MOST_IN_A_LIST) {
        const item = listAt(text, at, home);
        if (item.references.length === 0)
            break;
        references.push(...item.references);
        at = past(NEXT_ITEM, text, item.end);
    }
    return references;
}


/***/ }),

/***/ 57607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ fallsShort),
/* harmony export */   AY: () => (/* binding */ removalBy),
/* harmony export */   OY: () => (/* binding */ extentOf),
/* harmony export */   Tt: () => (/* binding */ returnAmong),
/* harmony export */   bU: () => (/* binding */ likeliest),
/* harmony export */   xA: () => (/* binding */ MOST_CANDIDATES)
/* harmony export */ });
/* harmony import */ var _history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56018);
/* harmony import */ var _message_envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58609);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69578);
// What two patches say of each other: how much of a change went out, and whether it has come back.



function extentOf(part) {
    return part ? `partially rolled back (${part.lines} of ${part.of} changed lines)` : 'rolled back';
}
/** A whole revert may still leave a release note, or lines that later commits have edited. */
const WHOLE_SHARE = 0.75;
/**
 * A reland carries its fix, so some lines differ. Its old title is evidence too.
 * @limit Rollbacks: A change has landed again once 70% of the lines that went are back, or 40% under its old title.
 * With no word of a reland, one that is rewritten, moves to other files or is only binary leaves its issue open.
 */
const RETURNED_SHARE = 0.7;
const RETURNED_SHARE_UNDER_OLD_TITLE = 0.4;
/** Fewer lines than this turn up by chance in a large commit. */
const TELLING_LINES = 10;
/**
 * How many later commits' patches are read for one rollback.
 * @limit Rollbacks: Along first parents, the first {count} commits that touch a rollback's main file are compared, and
 * later ones under the old title.
 */
const MOST_CANDIDATES = 20;
async function removalBy(rollbacks, change, patches) {
    const each = [];
    for (const sha of rollbacks)
        each.push(await patches.ofCommit(sha));
    const undoing = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(each);
    if ((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(undoing) === 0)
        return { change, out: undoing, pieces: [], files: [] };
    const whole = await patches.ofChange(change);
    const out = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .inverse */ .DI)(undoing), whole);
    // The rollback's own size decides, since lines that were reformatted in between no longer match.
    const isPartial = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(undoing) < WHOLE_SHARE * (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(whole);
    const part = { lines: (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(out) || (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(undoing), of: (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(whole) };
    const pieces = each
        .map((patch) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .inverse */ .DI)(patch), whole))
        .filter((piece) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(piece) > 0);
    return { change, out, pieces, files: (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(out), part: isPartial ? part : undefined };
}
/** Whether relands are too small to be whole. A rewritten one shares few lines, and is taken at its word. */
function fallsShort(relands, { out, pieces }) {
    if ((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)(out, relands)) === 0 || (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(relands) >= (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(out))
        return false;
    return (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(relands) < RETURNED_SHARE * (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(out) || !touchesAll(pieces, relands);
}
function touchesAll(pieces, patch) {
    return pieces.every((piece) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)(piece, patch)) > 0);
}
/** Of the commits that touch a change's files, oldest first: the earliest, and any that has its title. */
function likeliest(commits, change) {
    const isNamesake = hasTitleOf(change);
    const namesakes = new Set(commits.filter(isNamesake).slice(0, MOST_CANDIDATES));
    return commits.filter((commit, position) => position < MOST_CANDIDATES || namesakes.has(commit));
}
/** The first of `commits` that brings back what was removed, alone or with those before it and what is `back`. */
async function returnAmong(commits, { change, out, pieces }, patches, back = _patch_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_PATCH */ .JP) {
    let together = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)(out, back);
    for (const commit of (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(out) > 0 ? commits : []) {
        const patch = await patches.ofCommit(commit.sha);
        // A pull request that is merged by rebase comes back in several commits.
        together = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOver */ .Ch)(out, together, patch);
        const sameTitle = hasTitleOf(change)(commit);
        if (!sameTitle && !touchesAll(pieces, together))
            continue;
        if (bringsBack(out, patch, { sameTitle }) || bringsBack(out, together, { sameTitle: false }))
            return commit;
    }
    return undefined;
}
function hasTitleOf(change) {
    const title = (0,_message_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .titleAlias */ .jm)((0,_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(change));
    return ({ message }) => (0,_message_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .aliasesOf */ .QI)(message).includes(title);
}
/** Whether `patch` brings back what is `out`. */
function bringsBack(out, patch, { sameTitle }) {
    const back = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$)(out, patch);
    const share = sameTitle ? RETURNED_SHARE_UNDER_OLD_TITLE : RETURNED_SHARE;
    // Any rewrite removes the same old lines, so the added ones must return too.
    if ((0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(back) < Math.max(share * (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(out), 1) || (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .addedLines */ .u4)(back) < share * (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .addedLines */ .u4)(out))
        return false;
    return sameTitle || (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .addedLines */ .u4)(back) >= TELLING_LINES || (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(back) >= (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(patch) / 2;
}


/***/ }),

/***/ 72592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ outstandingAfter)
/* harmony export */ });
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57607);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69578);


/** What is out after `steps`, which come oldest first. */
async function outstandingAfter(steps, change, patches) {
    let rollbacks = [];
    let back = _patch_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_PATCH */ .JP;
    for (const step of steps) {
        if (step.kind === 'rollback') {
            rollbacks.push(step);
            if (back !== _patch_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_PATCH */ .JP)
                back = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(back, (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .inverse */ .DI)(await patches.ofCommit(step.commit.sha)));
        }
        else if (rollbacks.length > 0) {
            back = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)([back, await patches.ofCommit(step.commit.sha)]);
            const removal = await (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .removalBy */ .AY)(rollbacks.map(({ commit }) => commit.sha), change, patches);
            if (!(0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .fallsShort */ .$1)(back, removal))
                [rollbacks, back] = [[], _patch_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_PATCH */ .JP];
        }
    }
    return { rollbacks, back };
}


/***/ }),

/***/ 69578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Ch: () => (/* binding */ sumOver),
/* harmony export */   DI: () => (/* binding */ inverse),
/* harmony export */   E$: () => (/* binding */ intersection),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   JP: () => (/* binding */ NO_PATCH),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   u4: () => (/* binding */ addedLines)
/* harmony export */ });
const NO_PATCH = { lines: new Map(), hidden: 0 };
/** A line of punctuation alone, such as a closing brace, is in every patch. */
const HAS_WORDS = /[\p{L}\p{N}]/u;
function patchOf(files) {
    const lines = new Map();
    let hidden = 0;
    for (const { filename, previous_filename: previous = filename, patch, changes = 0 } of files) {
        // A rename and its undoing must file their lines under the same name.
        const file = previous < filename ? previous : filename;
        const add = (text, copies) => {
            const line = `${file}\0${text}`;
            const total = (lines.get(line) ?? 0) + copies;
            if (total === 0)
                lines.delete(line);
            else
                lines.set(line, total);
        };
        add(`named ${filename}`, 1);
        add(`named ${previous}`, -1);
        if (patch === undefined)
            hidden += Math.max(changes, previous === filename ? 1 : 0);
        for (const line of patch?.split('\n') ?? []) {
            if (/^[-+]/.test(line) && HAS_WORDS.test(line))
                add(line.slice(1).replace(/\s/g, ''), line.startsWith('+') ? 1 : -1);
        }
    }
    return { lines, hidden };
}
function inverse({ lines, hidden }) {
    return { lines: new Map([...lines].map(([line, copies]) => [line, -copies])), hidden };
}
/** What both patches do. */
function intersection(left, right) {
    const lines = new Map();
    for (const [line, copies] of left.lines) {
        const other = right.lines.get(line) ?? 0;
        if (copies * other > 0)
            lines.set(line, Math.abs(copies) < Math.abs(other) ? copies : other);
    }
    return { lines, hidden: 0 };
}
/** What `patch` does and `other` does not. */
function without(patch, other) {
    const shared = intersection(patch, other).lines;
    const lines = [...patch.lines].map(([line, copies]) => [line, copies - (shared.get(line) ?? 0)]);
    return { lines: new Map(lines), hidden: patch.hidden };
}
/** What any of the patches does, counted once: a merge repeats the commits that it brings. */
function union(patches) {
    const lines = new Map();
    for (const [line, copies] of patches.flatMap((patch) => [...patch.lines])) {
        if (Math.abs(copies) > Math.abs(lines.get(line) ?? 0))
            lines.set(line, copies);
    }
    return { lines, hidden: patches.reduce((most, { hidden }) => Math.max(most, hidden), 0) };
}
/** What two patches do in turn to the lines of `wanted`. Their other lines are only counted. */
function sumOver(wanted, first, second) {
    const lines = new Map();
    let hidden = sizeOf(first) + sizeOf(second);
    for (const line of wanted.lines.keys()) {
        const [before, after] = [first.lines.get(line) ?? 0, second.lines.get(line) ?? 0];
        lines.set(line, before + after);
        hidden -= Math.abs(before) + Math.abs(after);
    }
    return { lines, hidden };
}
function addedLines({ lines }) {
    return [...lines.values()].reduce((total, copies) => total + Math.max(copies, 0), 0);
}
/** How many lines a patch adds and removes. */
function sizeOf({ lines, hidden }) {
    return [...lines.values()].reduce((total, copies) => total + Math.abs(copies), hidden);
}
/** The files of a patch, those with the most changed lines first. */
function filesOf({ lines }) {
    const sizes = new Map();
    for (const [line, copies] of lines) {
        const file = line.slice(0, line.indexOf('\0'));
        sizes.set(file, (sizes.get(file) ?? 0) + Math.abs(copies));
    }
    return [...sizes].sort(([, left], [, right]) => right - left).map(([file]) => file);
}


/***/ })

};
