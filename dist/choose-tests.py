# Run by `meson runpython`, with Meson's file of tests and a JSON file of choices. Keeps only the chosen tests in it.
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


tests_file, choices_file = sys.argv[1:]
with open(tests_file, 'rb') as file:
    tests = pickle.load(file)
with open(choices_file, encoding='utf-8') as file:
    choices = json.load(file)

chosen = []
for choice in choices:
    # Tests may share one environment object.
    test = copy.deepcopy(tests[choice['number']])
    if test.name != choice['name']:
        sys.exit('its tests are not in the order of intro-tests.json')
    test.name = choice.get('alias', test.name)
    test.timeout = choice.get('timeout', test.timeout)
    if choice.get('prefix'):
        add_prefix(test, choice['prefix'])
    test.env.set('RUNTIME_CI_TEST_NUMBER', [str(choice['number'])])
    for name, value in choice.get('env', {}).items():
        test.env.set(name, [value])
    for name, value in choice.get('appendEnv', {}).items():
        test.env.append(name, [value], ':')
    chosen.append(test)

with open(tests_file, 'wb') as file:
    pickle.dump(chosen, file)
