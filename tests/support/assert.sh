# shellcheck shell=sh
# Assertions for the tests that are shell scripts.

fail() {
    printf 'FAILED: %s\n' "$1" >&2
    exit 1
}

# same EXPECTED ACTUAL
same() {
    [ "$1" = "$2" ] || fail "expected '$1', got '$2'"
}

# contains PART TEXT
contains() {
    case $2 in
    *"$1"*) ;;
    *) fail "expected '$1' in '$2'" ;;
    esac
}

# needs PROGRAM...: without them, ctest reports the test as skipped.
needs() {
    for needed; do
        command -v "$needed" >/dev/null ||
            { echo "skipped: $needed is missing; scripts/setup installs it" && exit 77; }
    done
}

# Moves to a new folder that is removed when the script ends.
enter_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
}

# code_block FILE LANGUAGE NUMBER: that block of code in a page of Markdown.
code_block() {
    awk -v start="\`\`\`$2" -v number="$3" '/^```/ { inside = $0 == start && ++seen == number; next } inside' "$1"
}
