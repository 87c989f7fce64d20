#!/bin/sh
# What `sum` prints: the same bytes on every architecture.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

prints "$(lines 'e3069283  nine' '00000000  empty')" sum nine empty
same '' "$err"
prints 'e3069283  -' sum <nine
prints "$(lines 'e3069283  -' '00000000  -')" sum -j 4 - - <nine
prints 'cbf43926  nine' sum -a crc32 nine
prints 'ae8b14860a799888  nine' sum nine -a crc64-nvme
prints '995dc9bbdf1939fa  nine' sum -a crc64-xz nine
prints '0000000000000000  empty' sum -a crc64-xz empty
prints 'c40ed0b0  nine' sum -a pg-legacy nine
prints '6c40df5f0b497347  nine' sum -a CRC-64 nine
prints '04f03  nine' sum -a crc-17/can-fd nine
prints 'ffff  empty' sum -a modbus empty
for backend in $(hotloop backends); do
    prints 'e3069283  nine' sum --backend "$backend" nine
done
same slice4 "$backend"

ccitt='width=16 poly=0x1021 init=0xffff refin=false refout=false xorout=0'
prints '29b1  nine' sum -a "$ccitt" nine
prints 'CRC-16/IBM-3740 (nine) = 29b1' sum -f tag nine \
    -a "$ccitt  check=0x29b1  residue=0x0000  name=\"CRC-16/IBM-3740\""
prints '29b1  nine' sum -a "$ccitt name=\"My CRC\"" nine
prints 'CRC-32C (nine) = e3069283' sum --f tag nine
prints 'e3069283  nine' sum --d . --re --r nine
prints "$(lines 'CRC-32 (-) = cbf43926' 'CRC-32C (-) = e3069283')" sum -a crc32,crc32c <nine
prints '3421780262  nine' sum -a crc32b -f decimal nine
prints 'nine CBF43926' sum -f sfv nine
prints '930766865 9 nine' sum -f cksum nine
prints '930766865 9' sum -f cksum <nine

run 0 models
same 112 "$(echo "$out" | wc -l)"
prints 'daf  nine' sum -a "$(echo "$out" | sed -n 's|^CRC-12/UMTS *||p')" nine

# Answers from Google Cloud Storage's documentation, and from S3 by way of Ceph's and LocalStack's tests.
printf data >object
prints 'rth90Q==  object' sum -f base64 object
repeated A 1024 >object
prints 'Qeh8oXvGiSo=  object' sum -f base64 -a crc64-nvme object
repeated a 10485772 >object
prints 'qSEQSA==  object' sum -f base64 -a crc32 object
prints '5FRUiw==-3  object' sum -a crc32 --s3-parts 5242881 object
prints '5FRUiw==-3  -' sum -a crc32 --s3-parts 5242881 <object
{ repeated A 5242880 && repeated B 5242880 && repeated C 5242880; } >object
prints 'xU+Krw==  object' sum -f base64 object
printf '\60\66\213\257\114\176\4\146\147\271\201\41' >digests
prints "$(hotloop sum -f base64 digests | cut -d ' ' -f 1)-3  object" sum --s3-parts 5M object
prints 'SGdLxw==-1  empty' sum --s3-parts 1G empty

! $on_windows || exit 0 # where these names and kinds of file don't exist
cp nine 'a\b'
cp nine "$(lines c d)"
prints "$(lines '\e3069283  a\\b' '\e3069283  c\nd')" sum 'a\b' c*d
prints '\CRC-32C (c\nd) = e3069283' sum -f tag c*d

mkdir -p tree/b tree/empty
for name in c b/z b/A a; do cp nine "tree/$name"; done
ln -s .. tree/loop
ln -s a tree/link
mkfifo tree/pipe
hotloop sum -r tree/ nine >tree/list
same "$(printf 'e3069283  %s\n' tree/a tree/b/A tree/b/z tree/c nine)" "$(cat tree/list)"
