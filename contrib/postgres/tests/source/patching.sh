#!/bin/sh
# patch-source changes all of a tree or nothing, and can take it back.
# shellcheck source=contrib/postgres/tests/source/common.sh
. "$(dirname "$0")/common.sh"
patch_source=$here/../../patch-source
enter_scratch

# The files that it looks at.
mkdir original
# shellcheck disable=SC2046
(cd "$servers/tree" && cp --parents configure src/backend/common.mk src/include/c.h \
    $(sed -n 's/^file \([^ ]*\).*/\1/p' "$here/../../places.txt") "$scratch/original")
"$patch_source" --undo original >/dev/null
! grep -ri hotloop original || fail '--undo left something behind'
! grep -rE 'hotloop_pg|hotloop[./]h|-lhotloop' "$servers/patched/include" "$servers/patched/lib/postgresql/pgxs" || fail 'extensions would see hotloop'

fresh_tree() {
    rm -rf 'a tree' before
    cp -R original 'a tree'
}

fresh_tree
same 'a tree is patched. Build it as usual.' "$("$patch_source" 'a tree')"
same '' "$(diff -r original 'a tree' | grep '^<' || true)"
cp -R 'a tree' before
same 'a tree is already patched.' "$("$patch_source" 'a tree')"
diff -r before 'a tree'
same 'a tree is restored.' "$("$patch_source" 'a tree' --undo)"
diff -r original 'a tree'
same "a tree isn't patched." "$("$patch_source" --undo 'a tree')"

# Comments and blanks don't matter, and a user's later edits survive.
fresh_tree
bufpage='a tree/src/backend/storage/page/bufpage.c'
sed -i 's|^\tif (needshuffle)$|  if ( needshuffle ) /* reworded */|' "$bufpage"
"$patch_source" 'a tree' >/dev/null
echo '/* mine */' >>"$bufpage"
"$patch_source" --undo 'a tree' >/dev/null
same 2 "$(grep -c '/\* \(reworded\|mine\) \*/' "$bufpage")"

# refused CAUSE [VARIABLE=VALUE...]
refused() {
    cause=$1
    shift
    cp -R 'a tree' before
    ! env "$@" "$patch_source" 'a tree' 2>message || fail "it wasn't refused: $cause"
    contains "$cause" "$(cat message)"
    diff -r before 'a tree'
    fresh_tree
}

fresh_tree
for version in 14.20 19.0 18beta1; do
    sed -i "s/^PACKAGE_VERSION=.*/PACKAGE_VERSION='$version'/" 'a tree/configure'
    refused "PostgreSQL $version, and only"
done
mkdir 'a tree/src/include/hotloop_pg' && touch 'a tree/src/include/hotloop_pg/copy.h'
refused 'another version of hotloop has patched'
rm 'a tree/configure'
refused "isn't the top of a PostgreSQL source tree"
rm "$bufpage"
refused 'bufpage.c is missing'
sed -i 's/^PageAddItemExtended/Renamed/' "$bufpage"
refused 'the function PageAddItemExtended is missing'
sed -i "s/!= ' ')/!= '_')/" 'a tree/src/backend/utils/adt/varchar.c'
refused "the function bpchartruelen isn't the one"
sed -i s/COMP_CRC32C/OTHER_CRC/ 'a tree/src/backend/access/transam/xlog.c'
refused "xlog.c: it doesn't use COMP_CRC32C"
refused "can't find hotloop" PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=/nonexistent

# These very tests are skipped on a later release that it refuses.
sed -i "s/^PACKAGE_VERSION=.*/PACKAGE_VERSION='18.99'/" 'a tree/configure'
sed -i 's/^PageAddItemExtended/Renamed/' "$bufpage"
status=0
PG_SOURCE="$PWD/a tree" sh "$here/run.sh" >message || status=$?
same 77 $status
contains 'skipped: patch-source refuses PostgreSQL 18.99' "$(cat message)"
fresh_tree

# The disk fails, or the user interrupts, when most of the files are in place.
mkdir faulty
cat >faulty/mv <<END
#!/bin/sh
case \$1 in */new/*/bufpage.c) eval "\$FAULT" ;; esac
exec $(command -v mv) "\$@"
END
chmod +x faulty/mv
refused "can't replace src/backend/storage/page/bufpage.c" PATH="$PWD/faulty:$PATH" FAULT='exit 1'
# shellcheck disable=SC2016
refused interrupted PATH="$PWD/faulty:$PATH" FAULT='kill $PPID'
