# gnuplot -c chart.gp TSV PNG: from the speed.tsv of scripts/bench, the lead over the fastest peer at
# each size, by the worse of chained and independent calls.
set terminal pngcairo size 900,440 font ",12" noenhanced
set output ARG2
set title "Speed over the fastest peer's, on one size of cached data again and again" font ",14"
set logscale x 2
set xrange [16:2**22]
set yrange [0.5:2.5]
set xtics nomirror ("16 B" 16, "64 B" 64, "256 B" 256, "1 KiB" 2**10, "4 KiB" 2**12, "16 KiB" 2**14, \
                    "64 KiB" 2**16, "256 KiB" 2**18, "1 MiB" 2**20, "4 MiB" 2**22)
set ytics nomirror 0.5 format "%.1fx"
set border 3
set grid ytics linetype 1 linecolor "#dddddd"
set rmargin 15
set object rectangle from graph 0, graph 0 to graph 1, first 1 behind fillcolor "#eeeeee" fillstyle noborder
set label "a peer is faster" at graph 0.98, first 0.75 right textcolor "#666666"

array crcs[3] = ["crc32c", "crc32", "crc64-nvme"]
array titles[3] = ["CRC-32C", "CRC-32", "CRC-64/NVME"]
array colours[3] = ["#d55e00", "#0072b2", "#009e73"]
worst = 'NR == 2 { best = $1 } \
    $1 == best && $2 == crc && $3 ~ /^(chained|independent)$/ && $4 >= 16 && $4 <= 2^22 && \
    (!($4 in ratio) || $7 < ratio[$4]) { ratio[$4] = $7 } END { for (size in ratio) print size, ratio[size] }'

plot for [at = 1:3] sprintf("<awk -F '\\t' -v crc=%s '%s' '%s' | sort -n", crcs[at], worst, ARG1) \
    with lines linewidth 3 linecolor rgb colours[at] title " " . titles[at] at end
