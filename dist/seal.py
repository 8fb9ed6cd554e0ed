# Run by `meson runpython`, with the build folder and, for a build that is saved, a folder for a copy of this Meson.
# Prints all that `meson test` takes from the build's pickles, whose own bytes differ from one build to the next.
import enum
import os
import pickle
import shutil
import sys

import mesonbuild

STARTER = """import sys
from mesonbuild import mesonmain
sys.exit(mesonmain.main())
"""


def describe(value):
    if isinstance(value, dict):
        return sorted((repr(describe(key)), repr(describe(item))) for key, item in value.items())
    if isinstance(value, (set, frozenset)):
        return sorted(repr(describe(item)) for item in value)
    if isinstance(value, (list, tuple)):
        return [describe(item) for item in value]
    if callable(value):
        return value.__qualname__
    if hasattr(value, '__dict__') and not isinstance(value, enum.Enum):
        return [type(value).__name__, describe(vars(value))]
    return repr(value)


def load(name):
    with open(os.path.join(sys.argv[1], 'meson-private', name), 'rb') as file:
        return pickle.load(file)


build = load('build.dat')
print(describe([load('meson_test_setup.dat'), build.test_setups, build.test_setup_default_name]))

for copy in sys.argv[2:]:
    if not os.path.exists(copy):
        package = os.path.dirname(mesonbuild.__file__)
        shutil.copytree(package, os.path.join(copy, 'mesonbuild'), ignore=shutil.ignore_patterns('__pycache__'))
        with open(os.path.join(copy, 'meson.py'), 'w', encoding='utf-8') as file:
            file.write(STARTER)
