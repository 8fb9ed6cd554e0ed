#!/bin/sh
# A package calls this to start its service, and apt-install.sh starts none.
exit 0
