# gnuplot -c chart.gp TSV PNG: speed against size, for chained calls on a cached buffer, and for
# blocks from memory.
set terminal pngcairo size 1500,1300 font ",10" noenhanced
set output ARG2
set datafile separator tab
set logscale x 2
set yrange [0:*]
set xtics ("1 B" 1, "16" 16, "256" 256, "4 KiB" 2**12, "64 KiB" 2**16, "1 MiB" 2**20, \
           "256 MiB" 2**28)
set ylabel "GB/s"
set grid linecolor "#dddddd"
set key top left reverse Left samplen 2
set rmargin 5

array crcs[4] = ["crc32c", "crc32", "crc64-nvme", "crc64-xz"]
array titles[4] = ["CRC-32C", "CRC-32", "CRC-64/NVME", "CRC-64/XZ"]
array names[8] = ["hotloop", "ISA-L", "libdeflate", "zlib-ng", "Google crc32c", "aws-checksums", \
                  "one stream", "zlib"]
array colours[8] = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#e6b800", "#555555", \
                    "#999999"]
array patterns[3] = ["chained", "memory in sequence", "memory at random"]
array captions[3] = ["one buffer", "blocks from memory, in sequence", "blocks from memory, at random"]
rows(crc, pattern, name) = \
    sprintf("awk -F '\\t' '$1 == \"%s\" && $2 == \"%s\" && $4 == \"%s\"' '%s'", crc, pattern, name, ARG1)

set multiplot layout 4,3
do for [crc = 1:4] {
    do for [at = 1:3] {
        present = ""
        do for [name = 1:|names|] {
            if (strlen(system(rows(crcs[crc], patterns[at], names[name]))) > 0) {
                present = present . " " . name
            }
        }
        if (at == 1) { set xrange [1:2**28 * 1.2] } else { set xrange [2**9:2**20] }
        if (at == 3) { set key } else { unset key }
        set title titles[crc] . ": " . captions[at]
        plot for [name in present] "<" . rows(crcs[crc], patterns[at], names[name + 0]) using 3:6 \
            with lines linewidth (name + 0 == 1 ? 3 : 1.5) linecolor rgb colours[name + 0] \
            title names[name + 0]
    }
}
