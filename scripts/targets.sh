# shellcheck shell=sh
# What the scripts know of the cross targets, all of it from the files in toolchains.

# A target has its file's name, except that aarch64 goes by its folder's: arm64.
cross_targets() {
    grep -l '^set(triplet ' toolchains/*.cmake | sed 's|.*/||; s|\.cmake$||; s|^aarch64$|arm64|'
}

is_cross_target() {
    cross_targets | grep -qxF -- "$1"
}

toolchain_of() {
    echo "$PWD/toolchains/$(echo "$1" | sed 's|^arm64$|aarch64|').cmake"
}

# toolchain_setting TARGET VARIABLE
toolchain_setting() {
    tr '\n' ' ' <"$(toolchain_of "$1")" | sed -n "s/.*set($2 \([^)]*\)).*/\1/p"
}

has_compiler() {
    command -v "$(toolchain_setting "$1" triplet)-gcc" >/dev/null
}
