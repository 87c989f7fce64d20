#!/bin/sh
# COPY TO with hotloop_copy against the stock server. SANITIZED is as for differential.sh.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/../common.sh"
needs python3

module=hotloop_copy server_preload=
[ -z "${SANITIZED:-}" ] || use_sanitizers "$4"
start_with_preload ''
sql -c 'CREATE ROLE visitor'
python3 -B "$here/copy/exports.py" $module || { show_crash; exit 1; }
! show_crash
