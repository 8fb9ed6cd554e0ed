// A WASI program starts in the root folder. This file is linked into each, and moves it to the folder that it
// was started in, so that relative and absolute paths both mean what they do on the host.
#include <stdlib.h>
#include <unistd.h>

// The C library learns which folders it may open at priority 50, and a program's own constructors have 101
// up.
__attribute__((constructor(101))) static void enter_working_folder(void) {
  const char *folder = getenv("PWD");
  if (folder && chdir(folder) != 0) abort();
}
