export const id = 1763;
export const ids = [1763];
export const modules = {

/***/ 1763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mapLayers: () => (/* binding */ mapLayers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12600);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29893);
/* harmony import */ var _built_in_profiles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36591);
/* harmony import */ var _platforms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3166);
/* harmony import */ var _release_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8041);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73750);
// What the TFCI_* variables mean for a leg.








/** Remembers which variables were asked for, so that the rest can be named. */
class Variables {
    values;
    used = new Set(['GIT_DIR']);
    constructor(values) {
        this.values = values;
    }
    text(name) {
        this.used.add(name);
        return this.values[name]?.trim() || undefined;
    }
    /** Undefined when no layer has heard of the switch. */
    isOn(name) {
        const value = this.text(name);
        return name in this.values ? value === '1' : undefined;
    }
    /** TensorFlow's scripts expand these unquoted, so quotes in them are plain characters. */
    words(name) {
        return this.text(name)?.split(/\s+/) ?? [];
    }
    parsed(name, parse) {
        const value = this.text(name);
        try {
            return value === undefined ? undefined : parse(value);
        }
        catch (error) {
            if (!(error instanceof _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo))
                throw error;
            throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`TFCI_${name} cannot be ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(value ?? '')}. ${error.message}`);
        }
    }
    unclearSwitches() {
        return Object.entries(this.values)
            .filter(([name, value]) => this.used.has(name) && name.endsWith('_ENABLE') && !/^[01]?$/.test(value.trim()))
            .map(([name, value]) => `TFCI_${name} is ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(value)}, which is off. Only 1 switches it on.`);
    }
    idleSwitch(name, needed) {
        return this.isOn(name) && !this.text(needed)
            ? [`TFCI_${name} is 1, but does nothing while TFCI_${needed} is empty.`]
            : [];
    }
    unused() {
        const asksNothing = (name, value) => value === '' ||
            (name.endsWith('_ENABLE') && value === '0') ||
            (name === 'WHL_NUMPY_VERSION' && value === '2');
        return Object.entries(this.values)
            .filter(([name, value]) => !this.used.has(name) && !asksNothing(name, value))
            .map(([name]) => `TFCI_${name}`)
            .sort();
    }
}
/**
 * @limit TFCI: A switch is on only when it is `1`. TensorFlow's publishing, nightly versioning and image rebuilds are
 * not honoured.
 */
function mapLayers(layers, root) {
    const variables = new Variables(layers.variables);
    const prefix = variables.text('BAZEL_TARGET_SELECTING_CONFIG_PREFIX');
    const outputDir = variables.text('OUTPUT_DIR');
    const python = variables.parsed('PYTHON_VERSION', parsePython);
    const args = variables.words('BAZEL_COMMON_ARGS');
    if (args.some((arg) => arg.endsWith('PYTHON_VERSION='))) {
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The TFCI layers left the Python version empty in the Bazel options. Put a layer such as py311 first in tfci.');
    }
    const bazelPython = args
        .flatMap((arg) => /(?:HERMETIC|TF)_PYTHON_VERSION=(.+)/.exec(arg)?.[1] ?? [])
        .at(-1);
    const job = { prefix, python, bazelPython, testsWheel: variables.isOn('WHL_BAZEL_TEST_ENABLE') };
    // The disk_cache layer names a folder in the workspace, which the next checkout would remove.
    const isDiskCache = (arg) => arg === `--disk_cache=${outputDir ?? ''}/cache`;
    const stageTo = variables.text('ARTIFACT_STAGING_GCS_URI');
    const settings = {
        driver: 'bazel',
        python,
        bazel: {
            'startup-args': variables.words('BAZEL_BAZELRC_ARGS'),
            args: args.filter((arg) => !isDiskCache(arg)),
            'test-configs': prefix ? [`${prefix}_pycpp_test`] : [],
        },
        cache: { disk: args.some(isDiskCache) || undefined },
        tests: { run: variables.isOn('PYCPP_SWAP_TO_BUILD_ENABLE') ? false : undefined },
        container: containerOf(variables),
        library: {
            suffix: variables.parsed('LIB_SUFFIX', _release_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFileNamePart */ .c),
            targets: [tensorflowTarget(root, 'lib_package', 'libtensorflow') ?? []].flat(),
        },
        wheel: { ...wheelOf(variables), target: tensorflowTarget(root, 'pip_package', 'wheel') },
        'stage-to': variables.isOn('ARTIFACT_STAGING_GCS_ENABLE') ? stageTo : undefined,
    };
    const unused = variables.unused();
    return {
        // The variable wins over the name of a layer such as py311.
        profiles: profilesOf(layers.names).filter((name) => !python || ((0,_built_in_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInSettings */ .x4)(name)?.python ?? python) === python),
        settings,
        env: layers.exported,
        outputDir: outputDir && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, outputDir),
        job,
        warnings: [
            ...layers.warnings,
            ...variables.unclearSwitches(),
            ...variables.idleSwitch('ARTIFACT_STAGING_GCS_ENABLE', 'ARTIFACT_STAGING_GCS_URI'),
            ...variables.idleSwitch('WHL_SIZE_LIMIT_ENABLE', 'WHL_SIZE_LIMIT'),
            ...(bazelPython && python && bazelPython !== variables.text('PYTHON_VERSION')
                ? [
                    `TFCI_PYTHON_VERSION is ${python}, but the layers had already given Bazel ${bazelPython}. Choose Python with a layer.`,
                ]
                : []),
            ...(unused.length > 0 ? [`These TFCI variables are set, and not honoured: ${unused.join(', ')}.`] : []),
        ],
    };
}
/** A free-threaded Python ends in `-ft`, as Bazel's rules spell it. */
function parsePython(text) {
    const plain = text.replace(/(-ft|-nogil|t)$/i, '');
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePythonVersion */ .yn)(plain) + (plain === text ? '' : '-ft');
}
/** A layer such as `linux_x86_cuda13` is the platform with the longest name that starts its own. */
function profilesOf(layers) {
    const platforms = _platforms_js__WEBPACK_IMPORTED_MODULE_4__/* .PLATFORMS */ .P.map(({ name }) => name).sort((left, right) => right.length - left.length);
    const names = layers.map((layer) => layer.toLowerCase());
    const platform = names.flatMap((layer) => platforms.find((name) => layer.startsWith(name)) ?? []).slice(-1);
    return [...platform, ...names.filter((name) => (0,_built_in_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInSettings */ .x4)(name) && !platforms.includes(name))];
}
function containerOf(variables) {
    const image = variables.text('DOCKER_IMAGE');
    const pull = variables.isOn('DOCKER_PULL_ENABLE') ? 'always' : undefined;
    // The container gets the cards that the leg leases, and no others.
    const args = variables
        .words('DOCKER_ARGS')
        .filter((word, at, words) => !/^--gpus(=|$)/.test(word) && words[at - 1] !== '--gpus');
    if (!variables.isOn('DOCKER_ENABLE'))
        return undefined;
    if (!image)
        throw new _errors_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('TFCI_DOCKER_ENABLE is 1, but TFCI_DOCKER_IMAGE is empty. Set it, or add no_docker.');
    return { image, pull, args };
}
function wheelOf(variables) {
    // In `find -size`, a c stands for bytes.
    const limit = variables.parsed('WHL_SIZE_LIMIT', (text) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSize */ .DB)(text.replace(/c$/, 'b')));
    const limited = variables.isOn('WHL_SIZE_LIMIT_ENABLE');
    return {
        'build-args': ['ARGS', 'BASE_ARGS', 'WHEEL_NAME_ARG'].flatMap((name) => variables.words(`BUILD_PIP_PACKAGE_${name}`)),
        repair: variables.isOn('WHL_AUDIT_ENABLE'),
        platform: variables.text('WHL_AUDIT_PLAT'),
        'max-size': limited === false ? Infinity : limit,
        'install-args': variables.words('PYTHON_VERIFY_PIP_INSTALL_ARGS'),
        import: variables.isOn('WHL_IMPORT_TEST_ENABLE'),
    };
}
/** TensorFlow's scripts name its packaging targets themselves, so no variable does. */
function tensorflowTarget(root, tool, name) {
    const folder = `tensorflow/tools/${tool}`;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, folder)) ? `//${folder}:${name}` : undefined;
}


/***/ })

};
