"""The plugin that lists pytest's tests, keeps those of one process, and writes down what becomes of each.

events.ts reads what it writes. Each event is written at once, since the process may die at any moment.
"""
import faulthandler
import functools
import json
import os
import sys
import tempfile
import time
import traceback

# The tests may replace these with imitations.
from json import dumps
from os import fstat, getpid, write

import _pytest.capture
import pytest
from runtime_ci_choice import Ids
from runtime_ci_meter import Meter
from runtime_ci_system import IS_WINDOWS, STACK_SIGNAL

FOLDER = os.environ['RUNTIME_CI_PYTEST']
LONGEST_TEXT = 200000
BINARY = getattr(os, 'O_BINARY', 0)
# freezegun replaces the clocks that it finds among a module's names, and does not look inside this.
now = functools.partial(time.perf_counter) if IS_WINDOWS else functools.partial(time.clock_gettime, time.CLOCK_MONOTONIC)


def load(file):
    with open(file, encoding='utf-8') as stream:
        return json.load(stream)


ORDERS = load(os.path.join(FOLDER, 'orders.json'))
PID = getpid()
EVENTS = os.open(os.path.join(FOLDER, 'events.%d' % PID), os.O_WRONLY | os.O_CREAT | os.O_APPEND | BINARY, 0o644)
OUTPUT = os.open(os.path.join(FOLDER, 'output'), os.O_WRONLY | os.O_APPEND)
GUARD = sys.modules.get('runtime_ci_wheel_guard')

if GUARD:
    GUARD.go_first()
# The supervisor ends a test that hangs with this signal, so that the process first prints Python's stacks.
if STACK_SIGNAL:
    faulthandler.register(STACK_SIGNAL, OUTPUT, chain=True)


def named_capture(*args, **options):
    """pytest captures into files with no name, which would take a crashed test's last words with them."""
    # Windows would delete the file even when the process crashes.
    file = tempfile.NamedTemporaryFile(*args, dir=FOLDER, prefix='capture.%d.' % PID, delete=not IS_WINDOWS, **options)
    if not IS_WINDOWS:
        os.fchmod(file.fileno(), 0o644)
    return file


_pytest.capture.TemporaryFile = named_capture


def emit(kind, **fields):
    # A child that a test has forked may find its way back into pytest.
    if getpid() != PID:
        return
    data = (dumps({'kind': kind, 'at': fstat(OUTPUT).st_size, **fields}) + '\n').encode()
    while data:
        data = data[write(EVENTS, data):]


def clipped(text):
    half = LONGEST_TEXT // 2
    return text if len(text) <= LONGEST_TEXT else text[:half] + '\n…\n' + text[-half:]


def reason_of_skip(report):
    reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else getattr(report, 'wasxfail', '')
    return str(reason).replace('Skipped: ', '', 1)


def fault_of(error):
    """An exception's first lines, and the places that it came through, the innermost first."""
    if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
        error = error.__cause__
    places = []
    trace = error.__traceback__
    while trace:
        if not trace.tb_frame.f_locals.get('__tracebackhide__'):
            places.append([trace.tb_frame.f_code.co_filename, trace.tb_lineno])
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        places.append([error.filename, error.lineno])
    try:
        text = str(error)[:2000]
    except Exception:
        text = ''
    is_assertion = isinstance(error, (AssertionError, pytest.fail.Exception))
    message = text if is_assertion and text else ': '.join(filter(None, [type(error).__name__, text]))
    return {'isAssertion': is_assertion, 'message': message, 'places': places[::-1][:100]}


class Test:
    """What is known of the test that is running."""

    def __init__(self):
        self.start = now()
        self.outcome = None
        self.reason = None
        self.texts = []
        self.sections = {}
        self.faults = []
        self.earlier = []
        self.failures = 0
        self.shared_fixture = None

    def fail(self, reason, text):
        if self.outcome != 'failed':
            self.outcome, self.reason = 'failed', reason
        if len(self.texts) < 20:
            self.texts.append(text)

    def add(self, report):
        is_subtest = hasattr(report, 'context')
        self.sections.update(dict.fromkeys(tuple(section) for section in report.sections))
        if report.outcome == 'rerun':
            self.earlier.append(clipped(report.longreprtext))
            self.outcome, self.texts, self.faults = None, [], []
        elif report.failed:
            self.failures += 1
            self.fail(self.describe(report, is_subtest), report.longreprtext)
        elif is_subtest or self.outcome == 'failed':
            pass
        elif report.skipped and report.when == 'call' and hasattr(report, 'wasxfail'):
            self.outcome = 'failed-as-expected'
        elif report.skipped and not self.outcome:
            self.outcome, self.reason = 'skipped', reason_of_skip(report)
        elif report.when == 'call':
            self.outcome = 'passed'

    def describe(self, report, is_subtest):
        if report.longreprtext.startswith('[XPASS(strict)]'):
            return 'it passed, though it is marked as a strict xfail'
        text = self.faults[-1]['message'] if self.faults else report.longreprtext
        stage = 'a subtest' if is_subtest else {'setup': 'its setup', 'teardown': 'its teardown'}.get(report.when)
        line = text.strip().partition('\n')[0][:300]
        return '%s failed: %s' % (stage, line) if stage else line or 'it failed'

    def summary(self):
        shows = self.outcome == 'failed' or ORDERS.get('scansPasses')
        printed = ['--- %s ---\n%s' % section for section in self.sections] if shows else []
        return {
            'outcome': self.outcome,
            'reason': self.reason,
            'seconds': round(now() - self.start, 3),
            'output': clipped('\n'.join(printed + self.texts)),
            'faults': self.faults[:10] if self.outcome == 'failed' else [],
            'earlier': self.earlier,
            'failures': self.failures,
            'sharedFixture': self.shared_fixture,
        }


class State:
    ids = Ids()
    meter = Meter(ORDERS.get('watched', []))
    test = None
    workers = 0
    collection_fault = None
    shared_fixtures = {}
    is_listing = 'tests' not in ORDERS
    listing = {} if is_listing else load(ORDERS['listing'])
    chosen = set(ORDERS.get('tests', []))


# Importing a file of tests can be slow, so a process leaves out those that hold only the tests of others.
UNWANTED_FILES = {file for file, names in State.listing.items() if State.chosen.isdisjoint(names)}


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main(config):
    option = config.option
    # A test that never ran has no result, and a retry of the one that failed would then make the leg green.
    option.maxfail = 0
    option.continue_on_collection_errors = True
    if State.is_listing:
        option.collectonly = True
        option.verbose = -2
    if hasattr(option, 'numprocesses') and not hasattr(config, 'workerinput') and not ORDERS.get('usesXdist'):
        count = option.numprocesses or len(option.tx)
        if not isinstance(count, int):
            count = config.hook.pytest_xdist_auto_num_workers(config=config)
        State.workers = min(count, option.maxprocesses or count)
        option.numprocesses, option.tx, option.dist, option.distload = 0, [], 'no', False
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if GUARD:
        GUARD.configure(config.getini('python_files'), config.option.pyargs)


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path):
    return True if str(collection_path) in UNWANTED_FILES else None


def pytest_collectstart(collector):
    if isinstance(collector, pytest.File):
        emit('collecting', id=collector.nodeid)
        if GUARD and type(collector).__name__ != 'DoctestModule':
            GUARD.allow(str(collector.path))


def pytest_itemcollected(item):
    State.ids.of(item)


def pytest_exception_interact(node, call):
    if isinstance(node, pytest.Collector):
        State.collection_fault = fault_of(call.excinfo.value)


def pytest_collectreport(report):
    fault, State.collection_fault = State.collection_fault, None
    if report.failed:
        printed = ['--- %s ---\n%s' % tuple(section) for section in report.sections]
        output = clipped('\n'.join(printed + [report.longreprtext]))
        emit('uncollected', id=report.nodeid, output=output, faults=[fault] if fault else [])
    elif report.skipped and State.is_listing:
        emit('skipped-file', id=report.nodeid, reason=reason_of_skip(report))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """The project's own hooks see every test first, and keep their say in the order."""
    yield
    if State.is_listing:
        return
    listed = [name for names in State.listing.values() for name in names]
    renamed, unlisted = State.ids.match(items, listed)
    others = [item for item in items if State.ids.of(item) not in State.chosen]
    items[:] = [item for item in items if State.ids.of(item) in State.chosen]
    if others:
        config.hook.pytest_deselected(items=others)
    absent = State.chosen.difference(State.ids.of(item) for item in items)
    emit('chosen', renamed=renamed[:5], unlisted=unlisted[:5], absent=sorted(absent))


def pytest_collection_finish(session):
    check_imports()
    if not State.is_listing:
        return
    for item in State.ids.in_order(session.items):
        file = (item.getparent(pytest.File) or item).path
        emit('listed', id=State.ids.of(item), file=str(file), labels=sorted({mark.name for mark in item.iter_markers()}))
    config = session.config
    markers = [line.partition(':')[0].partition('(')[0].strip() for line in config.getini('markers')]
    emit('listing', markers=markers, workers=State.workers, hasCoverage=hasattr(config.option, 'cov_fail_under'))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    name = State.ids.of(item)
    # What happened at import, or between two tests, belongs to neither.
    State.meter.changes()
    emit('start', id=name)
    test = State.test = Test()
    stop = (yield).excinfo
    State.test = None
    if stop:
        fault = fault_of(stop[1])
        test.faults.append(fault)
        test.fail('it stopped pytest: %s' % fault['message'], '')
    emit('end', id=name, stopped=bool(stop), changes=State.meter.changes(), **test.summary())


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(call):
    made = yield
    if State.test and call.excinfo and not made.excinfo and made.get_result().failed:
        State.test.faults.append(fault_of(call.excinfo.value))
        if call.when == 'teardown':
            State.test.shared_fixture = shared_fixture_in(call.excinfo.value)


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    if fixturedef.scope != 'function':
        State.shared_fixtures[getattr(fixturedef.func, '__code__', None)] = fixturedef.argname
    yield


def shared_fixture_in(error):
    """The name of a fixture of several tests that this exception, or one in its group, came through."""
    codes = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
    names = [State.shared_fixtures.get(code) for code in codes]
    parts = getattr(error, 'exceptions', None)
    if isinstance(parts, tuple):
        names += [shared_fixture_in(part) for part in parts if isinstance(part, BaseException)]
    return next(filter(None, names), None)


def pytest_runtest_logreport(report):
    if State.test:
        State.test.add(report)


def check_imports():
    for message in GUARD.strays() if GUARD else []:
        emit('stray', message=message)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_sessionfinish(session):
    check_imports()
    # A project may leave with os._exit in its own hook, so that a library is never unloaded.
    emit_finish(session)
    yield
    emit_finish(session)


def emit_finish(session):
    if not hasattr(session.config, 'workerinput'):
        # pytest-cov and others fail a run by adding to the count of failed tests.
        emit('finish', status=int(session.exitstatus), failures=session.testsfailed)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_terminal_summary():
    """The summary repeats what tests have printed, and a report in it must not be counted twice."""
    emit('summary')
    yield
    sys.stdout.flush()
    emit('summary-end')
