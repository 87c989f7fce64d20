#!/bin/sh
# hotloop_copy against the stock server. With SANITIZED set, the module is built with ASan and UBSan.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/../common.sh"
needs python3
umask 022

printf '%s\n' '@INCLUDE Default' 'T -25200' >data/OwnT
echo 'Z 3600' >data/OwnZ
echo 'UTC 0' >data/OwnNoZ
module=hotloop_copy server_preload=$cluster/own_zone_sets.so
[ -z "${SANITIZED:-}" ] || use_sanitizers "$4"
start_with_preload ''
sql -c 'CREATE ROLE visitor'
python3 -B "$here/copy/differential.py" "$bin/psql" "$major" $module || { show_crash; exit 1; }
