// starter.exe loads this DLL into a test's program. It creates the file that RUNTIME_CI_WITNESS names, which
// shows that the program was loaded, and keeps the last exception or abort in it, with its stack:
//
//   <the exception's code, or 3 for an abort> <its first two parameters>
//   <offset> <module>                          for each frame
//   exit
//
// The last line shows that the program called ExitProcess. Wine reports 0 for one that Linux has killed, too.
//
// It handles no exception, so the program goes on as it would have. After a stack overflow little stack is
// left, which is why the buffers are static.
#define _WIN32_WINNT 0x0602
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MAX_FRAMES = 64, ABORT_EXIT_CODE = 3, HANDLER_STACK_BYTES = 32 * 1024 };
// Wine raises this for an imported function that it lacks. The parameters name the DLL and the function.
static const DWORD UNIMPLEMENTED_FUNCTION = 0x80000100;

static HANDLE testimony;
static SRWLOCK lock = SRWLOCK_INIT;
static DWORD writing_thread;
static BOOL is_exiting;

static void write_text(const char *text) {
  DWORD written;
  WriteFile(testimony, text, strlen(text), &written, NULL);
}

static void write_number(ULONG64 number) {
  static char digits[17];
  write_text(_ui64toa(number, digits, 16));
  write_text(" ");
}

static void write_frame(ULONG64 address) {
  static wchar_t wide_name[4 * MAX_PATH];
  static char name[sizeof wide_name * 2];
  void *module;
  if (!RtlPcToFileHeader((void *)address, &module)) return;
  GetModuleFileNameW(module, wide_name, ARRAYSIZE(wide_name));
  WideCharToMultiByte(CP_UTF8, 0, wide_name, -1, name, sizeof name, NULL, NULL);
  write_text("\n");
  write_number(address - (ULONG64)module);
  write_text(name);
}

static void write_stack(const CONTEXT *innermost) {
  static CONTEXT context;
  context = *innermost;
  const NT_TIB *thread = (const NT_TIB *)NtCurrentTeb();
  for (int depth = 0; depth < MAX_FRAMES; depth++) {
    // A return address belongs to the line after the call.
    write_frame(depth == 0 ? context.Rip : context.Rip - 1);
    if (context.Rsp < innermost->Rsp || context.Rsp + sizeof context.Rip > (ULONG64)thread->StackBase) return;
    ULONG64 base, frame;
    void *handler_data;
    RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(context.Rip, &base, NULL);
    if (function) {
      RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &handler_data, &frame, NULL);
    } else if (depth == 0) {
      // A leaf function has no entry, and neither has the target of a call through a null pointer.
      context.Rip = *(const ULONG64 *)context.Rsp;
      context.Rsp += sizeof context.Rip;
    } else {
      return;
    }
  }
}

static void testify(const EXCEPTION_RECORD *exception, const CONTEXT *context) {
  // Reading a damaged stack may raise another exception.
  if (writing_thread == GetCurrentThreadId()) return;
  DWORD last_error = GetLastError();
  AcquireSRWLockExclusive(&lock);
  writing_thread = GetCurrentThreadId();
  SetFilePointer(testimony, 0, NULL, FILE_BEGIN);
  SetEndOfFile(testimony);
  write_number(exception->ExceptionCode);
  for (int i = 0; i < 2; i++) {
    ULONG_PTR parameter = exception->ExceptionInformation[i];
    if (exception->ExceptionCode == UNIMPLEMENTED_FUNCTION && !IS_INTRESOURCE(parameter)) {
      write_text((const char *)parameter);
      write_text(" ");
    } else {
      write_number(parameter);
    }
  }
  write_stack(context);
  if (is_exiting) write_text("\nexit");
  writing_thread = 0;
  ReleaseSRWLockExclusive(&lock);
  SetLastError(last_error);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *pointers) {
  // The codes of C++ exceptions and of debug messages have this bit clear.
  if (pointers->ExceptionRecord->ExceptionCode & ERROR_SEVERITY_WARNING)
    testify(pointers->ExceptionRecord, pointers->ContextRecord);
  return EXCEPTION_CONTINUE_SEARCH;
}

// The program ends as it would have with no handler.
static void on_abort(int number) {
  (void)number;
  CONTEXT context;
  RtlCaptureContext(&context);
  testify(&(EXCEPTION_RECORD){.ExceptionCode = ABORT_EXIT_CODE}, &context);
  _exit(ABORT_EXIT_CODE);
}

// Wine leaves one page for handling a stack overflow, and silently ends a thread that needs more. A guard
// page within the guaranteed part raises the overflow earlier.
static void reserve_handler_stack(void) {
  ULONG_PTR lowest, highest;
  DWORD protection;
  GetCurrentThreadStackLimits(&lowest, &highest);
  if (SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_BYTES}))
    VirtualProtect((char *)lowest + HANDLER_STACK_BYTES, 1, PAGE_READWRITE | PAGE_GUARD, &protection);
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved);

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved) {
  (void)instance;
  (void)reserved;
  if (reason == DLL_PROCESS_DETACH) {
    is_exiting = TRUE;
    write_text("\nexit");
  } else if (reason != DLL_THREAD_DETACH) {
    reserve_handler_stack();
  }
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  testimony = CreateFileW(_wgetenv(L"RUNTIME_CI_WITNESS"), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                          NULL, CREATE_ALWAYS, 0, NULL);
  AddVectoredExceptionHandler(TRUE, on_exception);
  // One of the program's DLLs may have a handler already.
  void (*earlier)(int) = signal(SIGABRT, on_abort);
  if (earlier != SIG_DFL) signal(SIGABRT, earlier);
  return TRUE;
}
