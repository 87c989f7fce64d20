# shellcheck shell=sh
# Each test takes the folder that build_servers has filled.
set -eu
servers=$1
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/assert.sh
. "$here/../../../../tests/support/assert.sh"
# shellcheck source=contrib/postgres/cluster.sh
. "$here/../../cluster.sh"

# start stock|patched: on the one cluster.
start() {
    bin=$servers/$1/bin
    cluster_start ''
}
