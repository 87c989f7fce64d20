#!/bin/sh
# versions.sh CMAKE: a server that the modules don't serve is refused when they are configured.
set -eu
project=$(cd "$(dirname "$0")/../../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$project/tests/support/assert.sh"
enter_scratch
touch postgres.h
for refusal in '14.20:lacks functions' '19beta1:rely on'; do
    # shellcheck disable=SC2016
    printf '#!/bin/sh\n[ $1 = --version ] && echo PostgreSQL %s || echo %s\n' "${refusal%:*}" "$PWD" >pg_config
    chmod +x pg_config
    ! "$1" -S "$project" -B build -DBUILD_TESTING=OFF -DHOTLOOP_BUILD_CLI=OFF -DHOTLOOP_BUILD_POSTGRES=ON \
        -DPG_CONFIG="$PWD/pg_config" >log 2>&1 || fail "${refusal%:*} was taken"
    contains "don't serve PostgreSQL ${refusal%:*}" "$(tr -s '\n ' ' ' <log)"
    contains "${refusal#*:}" "$(tr -s '\n ' ' ' <log)"
done
