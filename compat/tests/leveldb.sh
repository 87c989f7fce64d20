#!/bin/sh
# The commands in docs/migrating.md put an unchanged LevelDB on the stand-in.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"

[ -d "$project/.deps/leveldb-source" ] || { echo "skipped: Debian's source of LevelDB is missing" && exit 77; }
ln -s "$project/.deps/leveldb-source" leveldb
cmake --install "$built" --prefix "$PWD/prefix" >/dev/null
# Without optimization it builds in half the time.
awk '/^```/ { inside = $0 == "```sh"; next } inside' "$project/docs/migrating.md" |
    sed "s|^P=.*|P=$PWD/$(find prefix -name hotloop-crc32c)|; s/=Release/=None/" >commands
sh -e commands >&2

cat >user.cc <<'END'
#include <leveldb/db.h>
int main(int, char **words) {
    leveldb::Options options;
    options.create_if_missing = options.paranoid_checks = true;
    leveldb::DB *db;
    std::string value(100000, 'v'), found;
    if (!leveldb::DB::Open(options, "data", &db).ok()) return 1;
    const bool ok = *words[1] == 'w' ? db->Put({}, "key", value).ok()
                                     : db->Get({}, "key", &found).ok() && found == value;
    delete db;
    return !ok;
}
END
c++ -Ileveldb/include user.cc -Lbuild -lleveldb -Wl,-rpath,"$PWD/build" -o user
./user write
./user read

# It is the stand-in that is loaded, and not Google's library.
contains nonesuch "$(HOTLOOP_BACKEND=nonesuch ./user read 2>&1)"
contains 'U crc32c::Extend' "$(nm -D -C build/libleveldb.so)"
