// Starts a Windows program under Wine, with witness.dll in it, and writes how it ended to the file that
// RUNTIME_CI_ENDING names. Wine's own exit code has only eight bits, which cannot tell a crash from a
// failure. Usage: starter.exe <program> [arguments]
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static int report(const char *event, DWORD code) {
  FILE *file = _wfopen(_wgetenv(L"RUNTIME_CI_ENDING"), L"wb");
  if (!file) return 1;
  fprintf(file, "%s %lu", event, code);
  return fclose(file) != 0;
}

// Returns the command line without this program's name, so that the arguments keep their quoting.
static wchar_t *find_command(void) {
  wchar_t *line = GetCommandLineW();
  wchar_t *end = *line == L'"' ? wcschr(line + 1, L'"') + 1 : wcschr(line, L' ');
  return end + wcsspn(end, L" ");
}

// The program's first thread makes the call once its own DLLs are loaded, and before its entry point.
static BOOL queue_witness(const PROCESS_INFORMATION *program) {
  static wchar_t library[2 * MAX_PATH];
  GetModuleFileNameW(NULL, library, MAX_PATH);
  wcscpy(wcsrchr(library, L'\\'), L"\\witness.dll");
  void *copy = VirtualAllocEx(program->hProcess, NULL, sizeof library, MEM_COMMIT, PAGE_READWRITE);
  PAPCFUNC load = (PAPCFUNC)(void *)GetProcAddress(GetModuleHandleW(L"kernel32"), "LoadLibraryW");
  return copy && WriteProcessMemory(program->hProcess, copy, library, sizeof library, NULL) &&
         QueueUserAPC(load, program->hThread, (ULONG_PTR)copy);
}

static BOOL limit_job(HANDLE job, DWORD flags) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags = flags};
  return SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

int main(void) {
  // The program inherits this, so a crash ends it at once. While a debugger starts, another thread could exit
  // with 0.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  STARTUPINFOW startup = {
      .cb = sizeof startup,
      .dwFlags = STARTF_USESTDHANDLES,
      .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
      .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
      .hStdError = GetStdHandle(STD_ERROR_HANDLE),
  };
  PROCESS_INFORMATION program;
  if (!CreateProcessW(NULL, find_command(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup,
                      &program))
    return report("refused", GetLastError());

  // The program is no child of ours for Linux, so only the job ends it when a timeout kills this process.
  HANDLE job = CreateJobObjectW(NULL, NULL);
  if (!limit_job(job, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_BREAKAWAY_OK) ||
      !AssignProcessToJobObject(job, program.hProcess) || !queue_witness(&program)) {
    DWORD error = GetLastError();
    TerminateProcess(program.hProcess, 1);
    return report("refused", error);
  }
  ResumeThread(program.hThread);
  WaitForSingleObject(program.hProcess, INFINITE);
  DWORD code = 1;
  GetExitCodeProcess(program.hProcess, &code);
  // A fixture may leave a server running for the tests that follow it.
  limit_job(job, JOB_OBJECT_LIMIT_BREAKAWAY_OK);
  return report("exited", code);
}
