#!/bin/sh
# A package calls this to have its service started at boot, and apt-install.sh enables none.
exit 0
