#!/bin/sh
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

needs python3
python3 "$here/decoys.py" "${SEED:-1}" "${ROUNDS:-200}"
