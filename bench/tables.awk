# Turns race's TSV into the Markdown tables of docs/speed.md. A ratio under 1 is in bold.
BEGIN { FS = "\t" }

function size_name(bytes) {
    if (bytes >= 2^20 && bytes % 2^20 == 0) return bytes / 2^20 " MiB"
    return bytes >= 1024 && bytes % 1024 == 0 ? bytes / 1024 " KiB" : bytes " B"
}

function put(table, row, column, text) {
    if (!(table in rows)) tables[++table_count] = table
    if (!((table, row) in seen_row)) { seen_row[table, row]; row_at[table, ++rows[table]] = row }
    if (!((table, column) in seen_column)) { seen_column[table, column]; column_at[table, ++columns[table]] = column }
    cell[table, row, column] = text
}

$4 != "hotloop" { next }

{
    ratio = sprintf("%.2f", $7)
    if (ratio + 0 < 1) ratio = "**" ratio "**"
    text = ratio " (" ($3 >= 1024 && $1 != "masked" ? sprintf("%.1f GB/s", $6) : sprintf("%.1f ns", $5)) ")"
    is_fixed = $2 == "chained" || $2 == "independent" || $2 == "odd address"
}

$1 ~ /^crc/ && is_fixed { put("Fixed sizes, " $2, size_name($3), $1, text); next }
$2 == "cold" { put("With cold caches", size_name($3), $1, text); next }
$1 ~ /^model / {
    put("Models with an XOR network", ($2 == "chained" ? "" : $2 ", ") size_name($3), substr($1, 7),
        $8 == "hotloop" ? sprintf("(%.1f GB/s)", $6) : text)
    next
}
$2 ~ /^memory/ { put("From " $2, size_name($3), $1, text); next }
$1 ~ /^batch/ && $2 !~ /^pieces of/ { put("Batches, " substr($1, 7), $2, size_name($3), ratio); next }
$1 ~ /^crc/ { put("Mixed sizes", $2, $1, text); next }
$1 ~ /^slice4/ { put("slice4, " $2, size_name($3), substr($1, 8), text); next }
{
    row = $1 ", " (is_fixed ? size_name($3) : $2) ($2 == "tiny" ? ", " size_name($3) : "")
    table = $1 ~ /^(trim|masked|set|masks)/ ? "Scans" : "Models"
    put(table, row, "hotloop", $8 == "hotloop" ? sprintf("%.0f µs", $5 / 1000) : text)
    put(table, row, "against", $8 == "hotloop" ? "" : $8)
}

END {
    for (t = 1; t <= table_count; t++) {
        table = tables[t]; head = "| |"; rule = "|---|"
        for (c = 1; c <= columns[table]; c++) { head = head " " column_at[table, c] " |"; rule = rule "--:|" }
        printf "### %s\n\n%s\n%s\n", table, head, rule
        for (r = 1; r <= rows[table]; r++) {
            printf "| %s |", row_at[table, r]
            for (c = 1; c <= columns[table]; c++) printf " %s |", cell[table, row_at[table, r], column_at[table, c]]
            printf "\n"
        }
        printf "\n"
    }
}
