#!/bin/sh
# Values from cloud consoles and from file names, and S3's multipart uploads.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

echo other >other
while read -r value meaning; do
    prints "nine: OK ($meaning)" check --expect "$value" nine </dev/null
    refuses 1 '1 FAILED' check --expect "$value" other </dev/null
done <<END
E3069283 CRC-32C, hex
0xcbf43926 CRC-32, hex
"4waSgw==" CRC-32C, base64
rosUhgp5mIg= CRC-64/NVME, base64
iJh5CoYUi64= CRC-64/NVME, little-endian base64
11051210869376104954 CRC-64/XZ, decimal
3808858755 CRC-32C, decimal
930766865 CRC-32/CKSUM, decimal
-873187034 CRC-32, signed decimal
-7395533204333446662 CRC-64/XZ, signed decimal
y_Q5Jg== CRC-32, base64
crc32c=4waSgw== CRC-32C, base64
x-goog-hash:crc32c=4waSgw==,md5=JfnnlDI7RTiF9RgfG2JNCw== CRC-32C, base64
x-amz-checksum-crc64nvme:rosUhgp5mIg= CRC-64/NVME, base64
END
refuses 1 '1 FAILED' check --expect crc32=4waSgw== nine
refuses 2 'not a CRC' check -a crc32 --expect -5168154330 nine
prints '-: OK (CRC-16/IBM-3740, hex)' check -a crc-16/ibm-3740 --expect 29b1 <nine
refuses 2 'likely MD5' check --expect 25f9e794323b453885f5181f1b624d0b nine
refuses 2 'not a CRC in hex' check --expect 'no such' nine

# S3's own answer, by way of LocalStack's tests, has parts of an odd size.
repeated a 10485772 >object
echo '5FRUiw==-3  object' >list
refuses 1 '--s3-parts tries another' check list
refuses 0 'CRC-32, S3 composite with parts of 5242881 bytes' check --s3-parts 5242881 list
refuses 0 '1 OK' check --s3-parts 5242881 --expect 5FRUiw== object
refuses 1 '1 FAILED' check --expect 5FRUiw== object

seq 1 3000000 | head -c 17000000 >object
for size in 6MiB '11 MB' 1m; do
    hotloop sum --s3-parts "$size" object >list
    refuses 0 "CRC-32C, S3 composite with parts of ${size%%[ Mm]*} MiB" check list
done
refuses 1 'must give' check --exact list
refuses 0 '1 OK' check --exact --s3-parts 1m list
hotloop sum -a crc32 --s3-parts auto object nine >list
refuses 0 '2 OK' check --exact -a crc32 --s3-parts auto list
same "$(hotloop sum -a crc32 --s3-parts 8388608 object && lines 'y/Q5Jg==  nine')" "$(cat list)"
value=$(sed 's/ .*//; q' list)
same "$value  -" "$(sed '' object | hotloop sum -a crc32 --s3-parts auto)"
same '-: OK (CRC-32, S3 composite with parts of 8 MiB)' "$(sed '' object | hotloop check --expect "$value")"
refuses 1 '1 FAILED' check --expect "${value%-*}-4" object
prints 'rosUhgp5mIg=  nine' sum -a crc64-nvme --s3-parts auto nine
hotloop sum --s3-parts 1G empty nine >list
refuses 0 'of one part' check list

# parts_of SIZE: what the AWS CLI puts after the checksum.
parts_of() {
    truncate -s "$1" sized
    hotloop sum --s3-parts auto sized | sed 's/.*==//; s/ .*//'
}
same '' "$(parts_of 8388607)"
same -1 "$(parts_of 8388608)"
cp nine 'clip [CBF43926] (20241225).bin'
cp nine 'clip_e3069283.bin'
refuses 0 '2 OK' check --embedded clip*
cp other 'bad [CBF43926].bin'
run 1 check --embedded 'bad [CBF43926].bin'
same 'bad [CBF43926].bin: FAILED' "$out"
mkdir '[CBF43926]'
cp nine '[CBF43926]/plain'
refuses 1 'its name has no CRC' check --embedded '[CBF43926]/plain'

! $on_windows || exit 0 # which reads holes
enter_folder_with_holes
same -10000 "$(parts_of 80000M)"
same -5001 "$(parts_of 80001M)"
