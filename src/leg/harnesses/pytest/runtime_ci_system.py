"""What differs between Linux, macOS and Windows in starting, watching and ending pytest's processes."""
import os
import signal
import subprocess

IS_WINDOWS = os.name == 'nt'
# A process that gets this signal prints Python's stacks. macOS has no real-time signals, and Windows has none at all.
STACK_SIGNAL = signal.SIGRTMAX - 1 if hasattr(signal, 'SIGRTMAX') else getattr(signal, 'SIGUSR2', None)

if IS_WINDOWS:
    import ctypes
    from ctypes import wintypes

    SYNCHRONIZE = 0x100000
    SET_QUOTA_AND_TERMINATE = 0x101
    WAIT_TIMEOUT = 0x102
    # These declarations must not reach a test that uses ctypes.windll.
    kernel = ctypes.WinDLL('kernel32')
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
    kernel.AssignProcessToJobObject.argtypes = [wintypes.HANDLE, wintypes.HANDLE]
    kernel.TerminateJobObject.argtypes = kernel.WaitForSingleObject.argtypes = [wintypes.HANDLE, wintypes.DWORD]
    kernel.CloseHandle.argtypes = [wintypes.HANDLE]


class Tree:
    """A process and all that it starts: a session, or on Windows a job object."""

    def __init__(self, command, **options):
        self.child = subprocess.Popen(command, start_new_session=not IS_WINDOWS, **options)
        if IS_WINDOWS:
            self.job = kernel.CreateJobObjectW(None, None)
            handle = kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, self.child.pid)
            kernel.AssignProcessToJobObject(self.job, handle)
            kernel.CloseHandle(handle)

    def kill(self):
        if IS_WINDOWS:
            kernel.TerminateJobObject(self.job, 1)
            # The runner's own job object may have kept the child out of ours.
            self.child.kill()
        else:
            send(os.killpg, self.child.pid, signal.SIGKILL)


def is_running(pid):
    if not IS_WINDOWS:
        return send(os.kill, pid, 0)
    # On Windows, signal 0 is Ctrl-C.
    handle = kernel.OpenProcess(SYNCHRONIZE, False, pid)
    if not handle:
        return False
    try:
        return kernel.WaitForSingleObject(handle, 0) == WAIT_TIMEOUT
    finally:
        kernel.CloseHandle(handle)


def ask_for_stacks(pid):
    if STACK_SIGNAL:
        send(os.kill, pid, STACK_SIGNAL)


def send(function, pid, number):
    try:
        function(pid, number)
        return True
    except OSError:
        return False
