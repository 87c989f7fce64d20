# gnuplot -c chart.gp TSV PNG: speed against size, for chained calls.
set terminal pngcairo size 1200,800 font ",11" noenhanced
set output ARG2
set datafile separator tab
set logscale x 2
set xrange [1:2**28 * 1.2]
set yrange [0:*]
set xtics ("1 B" 1, "16" 16, "256" 256, "4 KiB" 2**12, "64 KiB" 2**16, "1 MiB" 2**20, \
           "16 MiB" 2**24, "256 MiB" 2**28)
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
rows(crc, name) = sprintf("awk -F '\\t' '$1 == \"%s\" && $2 == \"chained\" && $4 == \"%s\"' '%s'", \
                          crc, name, ARG1)

set multiplot layout 2,2
do for [crc = 1:4] {
    present = ""
    do for [name = 1:|names|] {
        if (strlen(system(rows(crcs[crc], names[name]))) > 0) { present = present . " " . name }
    }
    set title titles[crc]
    plot for [name in present] "<" . rows(crcs[crc], names[name + 0]) using 3:6 with lines \
        linewidth (name + 0 == 1 ? 3 : 1.5) linecolor rgb colours[name + 0] title names[name + 0]
}
