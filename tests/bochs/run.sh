#!/bin/sh
# run.sh KERNEL CPU PROGRAM [ARGUMENT|SETTING=VALUE]...: runs a static program on a CPU that Bochs
# emulates, and succeeds if the program does.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../support/assert.sh"
kernel=$1 cpu=$2 program=$3
shift 3
needs bochs xorriso objcopy
for file in /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/mboot.c32; do
    [ -f $file ] || { echo "skipped: $file is missing; scripts/setup x86 installs it" && exit 77; }
done
enter_scratch

mkdir disc
cp /usr/lib/ISOLINUX/isolinux.bin disc
for module in mboot libcom32 ldlinux; do
    cp /usr/lib/syslinux/modules/bios/$module.c32 disc
done
objcopy -O binary "$kernel" disc/kernel
cp "$program" disc/program
cat >disc/isolinux.cfg <<END
default test
label test
kernel mboot.c32
append kernel --- program $* HOTLOOP_TEST_LEDGER=console HOTLOOP_TEST_HOW=Bochs
END
xorriso -as mkisofs -quiet -o disc.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 \
    -boot-info-table disc 2>xorriso.log || fail "$(cat xorriso.log)"

cat >settings <<END
cpu: model=$cpu, reset_on_triple_fault=0
memory: guest=512, host=512
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
display_library: term
sound: driver=dummy
port_e9_hack: enabled=1
panic: action=fatal
log: log
END
echo c >commands
# Bochs always exits with 1.
TERM=dumb bochs -q -f settings -rc commands </dev/null >console 2>&1 || true
grep -a -v 'Bochs$' console | tail -n 12
grep -aq '^exit status 0$' console || fail "$(grep -a -E 'PANIC|CR2|RIP' log)"
sed -n 's/Bochs$/under Bochs/p' console >>"${HOTLOOP_TEST_LEDGER:-/dev/null}"
