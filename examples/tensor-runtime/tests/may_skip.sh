#!/bin/sh
# Runs a test that exits with 77 when it cannot run here. Bazel learns of a skip only from the test's XML.
"$@"
status=$?
[ "$status" = 77 ] || exit "$status"
echo '<testsuite><testcase name="kernel"><skipped message="this CPU lacks the kernel"/></testcase></testsuite>' >"$XML_OUTPUT_FILE"
