# Run by `meson runpython`, with Meson's file of tests, its file of the build, a JSON file of choices, and the name of
# the test setup if one is given. Keeps only the chosen tests in the first file.
import copy
import json
import pickle
import sys


def add_prefix(test, prefix):
    # Meson puts a cross build's emulator before the command, and the prefix must come before both.
    if test.cmd_is_exe and test.is_cross_built and test.needs_exe_wrapper:
        if test.exe_wrapper is None:
            # Meson will not start this test.
            return
        prefix = prefix + test.exe_wrapper.get_command()
    # Meson checks that the first word of a command that it built is a file, and the prefix may be found on PATH.
    test.cmd_is_built = False
    test.cmd_is_exe = False
    test.fname = prefix + test.fname


def take_setup_wrappers(build_file, setup_name, tests):
    """Removes the test setup's wrappers from the build, and returns them by project.

    Meson would put them before our prefix, so that Valgrind there would watch the prefix and not the test.
    """
    with open(build_file, 'rb') as file:
        build = pickle.load(file)
    name = setup_name or build.test_setup_default_name
    if not name:
        return {}
    projects = {test.project_name for test in tests}
    setups = {project: build.test_setups.get(name if ':' in name else project + ':' + name) for project in projects}
    wrappers = {project: setup.exe_wrapper for project, setup in setups.items() if setup and setup.exe_wrapper}
    if wrappers:
        for project in wrappers:
            setups[project].exe_wrapper = None
        with open(build_file, 'wb') as file:
            pickle.dump(build, file)
    return wrappers


tests_file, build_file, choices_file, setup_name = sys.argv[1:]
with open(tests_file, 'rb') as file:
    tests = pickle.load(file)
with open(choices_file, encoding='utf-8') as file:
    choices = json.load(file)
has_prefix = any(choice.get('prefix') for choice in choices)
setup_wrappers = take_setup_wrappers(build_file, setup_name, tests) if has_prefix else {}

chosen = []
for choice in choices:
    # Tests may share one environment object.
    test = copy.deepcopy(tests[choice['number']])
    if test.name != choice['name']:
        sys.exit('its tests are not in the order of intro-tests.json')
    test.name = choice.get('alias', test.name)
    test.timeout = choice.get('timeout', test.timeout)
    if choice.get('prefix'):
        add_prefix(test, choice['prefix'] + setup_wrappers.get(test.project_name, []))
    test.env.set('RUNTIME_CI_TEST_NUMBER', [str(choice['number'])])
    for name, value in choice.get('env', {}).items():
        test.env.set(name, [value])
    for name, value in choice.get('appendEnv', {}).items():
        test.env.append(name, [value], ':')
    chosen.append(test)

with open(tests_file, 'wb') as file:
    pickle.dump(chosen, file)
