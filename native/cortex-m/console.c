// The standard streams of a Cortex-M program. picolibc's own join stderr to stdout, and wait for ever at the
// end of the input. Nothing is buffered, so a fault loses no output.
#include <semihost.h>
#include <stdio.h>

struct console {
  FILE stream;
  // Semihosting tells the host's three streams apart by the mode in which `:tt` is opened.
  int mode;
  int handle;
};

static int handle_of(FILE *stream) {
  struct console *console = (struct console *)stream;
  if (console->handle < 0) console->handle = sys_semihost_open(":tt", console->mode);
  return console->handle;
}

// Semihosting returns how many bytes it has not written, or not read.
static int put_byte(char byte, FILE *stream) {
  return sys_semihost_write(handle_of(stream), &byte, 1) == 0 ? (unsigned char)byte : _FDEV_ERR;
}

static int get_byte(FILE *stream) {
  unsigned char byte;
  return sys_semihost_read(handle_of(stream), &byte, 1) == 0 ? byte : _FDEV_EOF;
}

static struct console input = {FDEV_SETUP_STREAM(NULL, get_byte, NULL, _FDEV_SETUP_READ), SH_OPEN_R, -1};
static struct console output = {FDEV_SETUP_STREAM(put_byte, NULL, NULL, _FDEV_SETUP_WRITE), SH_OPEN_W, -1};
static struct console errors = {FDEV_SETUP_STREAM(put_byte, NULL, NULL, _FDEV_SETUP_WRITE), SH_OPEN_A, -1};

// qemu numbers handles from 1 in the order of opening, so write(1) and write(2) then reach these two.
__attribute__((constructor(101))) static void open_outputs(void) {
  handle_of(&output.stream);
  handle_of(&errors.stream);
}

FILE *const stdin = &input.stream;
FILE *const stdout = &output.stream;
FILE *const stderr = &errors.stream;
