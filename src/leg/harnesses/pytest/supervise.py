"""Runs pytest's processes, a few at a time, and ends one whose test takes too long.

It runs where the tests do, since a process in a container cannot be ended from outside. It gets a file that
processes.ts wrote, and leaves `end.json` in each process's folder.
"""
import json
import os
import signal
import subprocess
import sys
import time

# Python's isolated mode leaves this file's folder off the path.
sys.path.append(os.path.dirname(__file__))
from runtime_ci_system import Tree, ask_for_stacks, is_running

POLL_SECONDS = 0.02
STACK_SECONDS = 0.3
START = b'{"kind": "start"'


class Lines:
    """The whole lines that a file gains."""

    def __init__(self, file):
        self.stream = open(file, 'rb', buffering=0)
        self.rest = b''

    def read(self):
        lines, end, self.rest = (self.rest + self.stream.read(1 << 24)).rpartition(b'\n')
        return lines + end


class Process:
    def __init__(self, plan):
        self.folder = plan['folder']
        env = dict(os.environ, **plan['env'])
        for name, value in plan['appendEnv'].items():
            separator = os.pathsep if name.endswith('PATH') else ':'
            env[name] = env[name] + separator + value if env.get(name) else value
        file = os.path.join(self.folder, 'output')
        with open(file, 'ab') as output:
            self.tree = Tree(plan['command'], env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self.child = self.tree.child
        self.output = open(file, 'rb', buffering=0)
        self.events = {}
        # This holds when each test that is running began, by the id of its process. xdist has several.
        self.running = {}
        self.last_event = time.monotonic()
        self.late = None

    def follow(self):
        for name in os.listdir(self.folder):
            if name.startswith('events.') and name not in self.events:
                self.events[name] = Lines(os.path.join(self.folder, name))
        for name, events in self.events.items():
            lines = events.read()
            if not lines:
                continue
            pid = int(name.partition('.')[2])
            self.last_event = time.monotonic()
            self.running.pop(pid, None)
            if lines[:-1].rpartition(b'\n')[2].startswith(START):
                self.running[pid] = self.last_event
        self.show_output()

    def show_output(self):
        data = self.output.read(1 << 20)
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return bool(data)

    def enforce(self, limits):
        now = time.monotonic()
        self.running = {pid: start for pid, start in self.running.items() if is_running(pid)}
        late = [pid for pid, start in self.running.items() if now - start > limits['testSeconds']]
        if not late and (self.running or now - self.last_event <= limits['quietSeconds']):
            return
        self.late = late
        for pid in late or [int(name.partition('.')[2]) for name in self.events]:
            ask_for_stacks(pid)
        time.sleep(STACK_SECONDS)
        self.tree.kill()
        self.child.wait()

    def close(self):
        # A server that a dead test has left would answer the next process's tests.
        self.tree.kill()
        while self.show_output():
            pass
        for stream in [self.output] + [events.stream for events in self.events.values()]:
            stream.close()
        with open(os.path.join(self.folder, 'end.json'), 'w') as file:
            json.dump({'code': self.child.returncode, 'late': self.late}, file)


def main():
    with open(sys.argv[1], encoding='utf-8') as file:
        plan = json.load(file)
    if 'programs' in plan:
        os.environ['PATH'] = plan['programs'] + os.pathsep + os.environ.get('PATH', os.defpath)
    for number in (signal.SIGTERM, getattr(signal, 'SIGHUP', signal.SIGTERM)):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    waiting, running = plan['processes'][::-1], []
    try:
        while waiting or running:
            while waiting and len(running) < plan['jobs']:
                running.append(Process(waiting.pop()))
            time.sleep(POLL_SECONDS)
            for process in list(running):
                process.follow()
                if process.child.poll() is None:
                    process.enforce(plan)
                if process.child.returncode is not None:
                    running.remove(process)
                    process.close()
    finally:
        for process in running:
            process.tree.kill()


main()
