#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "internal.h"

struct TR_Status {
  TR_Code code;
  char message[160];
};

TR_Status* TR_NewStatus(void) { return calloc(1, sizeof(TR_Status)); }
void TR_DeleteStatus(TR_Status* status) { free(status); }
TR_Code TR_GetCode(const TR_Status* status) { return status->code; }
const char* TR_Message(const TR_Status* status) { return status->message; }

void tr_fail(TR_Status* status, TR_Code code, const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(status->message, sizeof status->message, format, values);
  va_end(values);
  status->code = code;
}

void tr_succeed(TR_Status* status) {
  status->code = TR_OK;
  status->message[0] = '\0';
}
