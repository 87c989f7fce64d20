# awk -v path=PATH -v mark=MARK -f insert.awk places.txt SOURCE: prints SOURCE with the lines that
# places.txt has for PATH, each ending in MARK. What it doesn't recognise, it names, and it fails.

function refuse(what) {
    print "patch-source: " path ": " what > "/dev/stderr"
    refused = 1
}

# The cksum of lines first to last, less comments and blanks.
function fingerprint(first, last,    code, start, command, crc) {
    for (; first <= last; first++) code = code source[first]
    while ((start = index(code, "/*")) > 0)
        code = substr(code, 1, start - 1) substr(code, start + 3 + index(substr(code, start + 2), "*/"))
    gsub(/[ \t]/, "", code)
    gsub(/'/, "'\\''", code)
    command = "printf %s '" code "' | cksum"
    command | getline crc
    close(command)
    return substr(crc, 1, index(crc, " ") - 1)
}

# PostgreSQL starts a definition with the name, and ends it with a brace, both in the first column.
function enter_function(name, known,    found) {
    for (first = 1; first <= lines && index(source[first], name "(") != 1; first++);
    for (last = first; last <= lines && source[last] !~ /^}/; last++);
    is_known = 0
    if (last > lines)
        refuse("the function " name " is missing")
    else if (!index(" " known " ", " " (found = fingerprint(first, last)) " "))
        refuse("the function " name " isn't the one that this patch knows (its cksum is " found ")")
    else
        is_known = 1
}

function find_line(text,    at, line) {
    for (at = first; at <= last; at++) {
        line = source[at]
        sub(/^[ \t]*/, "", line)
        if (index(line, text) == 1) return at
    }
    refuse("no line starts with \"" text "\" after " source[first])
}

# After the last #include that is under no #if.
function add_include(header,    at, depth, found) {
    for (at = 1; at <= lines; at++) {
        depth += (source[at] ~ /^#if/) - (source[at] ~ /^#endif/)
        if (depth == 0 && source[at] ~ /^#include/) found = at
    }
    if (!found) refuse("it has no #include")
    added[found + 1] = "#include \"hotloop_pg/" header "\""
}

NR == FNR {
    if ($1 == "file") is_ours = $2 == path
    if (is_ours) steps[++step_count] = $0
    next
}

{
    source[++lines] = $0
    uses_crc += /COMP_CRC32C\(/
}

END {
    for (step = 1; step <= step_count; step++) {
        $0 = steps[step]
        rest = substr($0, length($1) + 2)
        if ($1 == "file") add_include($3)
        if ($3 == "crc.h" && !uses_crc) refuse("it doesn't use COMP_CRC32C")
        if ($1 == "function") enter_function($2, rest)
        if ($1 == "before" && is_known) place = find_line(rest)
        if ($1 == "insert" && is_known) {
            match(source[place], /^[ \t]*/)
            added[place] = substr(source[place], 1, RLENGTH) rest
        }
    }
    for (at = 1; at <= lines; at++) {
        if (at in added) print added[at], mark
        print source[at]
    }
    exit refused
}
