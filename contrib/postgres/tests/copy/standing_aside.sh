#!/bin/sh
# On a server that isn't what it expects, hotloop_copy leaves the work to it, and says so.
# shellcheck source=contrib/postgres/tests/copy/common.sh
. "$(dirname "$0")/common.sh"
none='fast rows: 0, fast values in other rows: 0;'

preloaded shifted_copy "$none the server's state of COPY isn't as this build expects"
preloaded swapped_copy "$none the server's state of COPY isn't as this build expects"

# The last text is refused, which must not stop the server from starting.
wrongs='boolin:t int2in:1 int4in:1 int8in:1 float4in:1 float8in:1 numeric_in:1 date_in:epoch time_in:00:00
    timestamp_in:epoch timestamptz_in:epoch textin:a varcharin:a bpcharin:a byteain:a
    uuid_in:00000000000000000000000000000000 date_in:a'
[ "$major" -lt 18 ] || wrongs="$wrongs boolrecv int2recv int4recv int8recv float4recv float8recv numeric_recv
    date_recv time_recv timestamp_recv timestamptz_recv textrecv varcharrecv bpcharrecv bytearecv uuid_recv"
for wrong in $wrongs; do
    export WRONG_FUNCTION="${wrong%%:*}" WRONG_TEXT="${wrong#*:}"
    preloaded wrong_server_copy "$none the converter to"
done
unset WRONG_FUNCTION
preloaded wrong_server_copy "$fast"

[ "$major" -lt 18 ] || for IGNORED_OPTION in text CSV ESCAPE FORCE_NULL FORCE_NOT_NULL binary; do
    (export IGNORED_OPTION &&
        preloaded wrong_server_copy "fast rows: 0, fast values in other rows: 1000; $IGNORED_OPTION ")
    contains 'WARNING:  hotloop_copy leaves all rows to the server' "$(cat warnings)"
done

if [ "$major" -ge 18 ]; then
    for layout in shifted swapped; do
        cluster_start ${layout}_copy
        exports "$none the server's state of COPY isn't as this build expects" text
        cluster_stop fast
    done

    # The styles that a session starts with are not those that the writers take.
    printf '%s\n' 'DateStyle = German' 'extra_float_digits = 0' 'bytea_output = escape' >data/postgresql.auto.conf
    for type in bool int2 int4 int8 float4 float8 numeric_ date_ time_ timestamp_ timestamptz_ text varchar \
        bpchar bytea uuid_; do
        for writer in out:text send:binary; do
            export WRONG_FUNCTION="$type${writer%:*}"
            cluster_start wrong_server_copy
            exports "$none the ${writer#*:} writer of" "${writer#*:}"
            same 'German, DMY|0|escape' "$(sql -c "SELECT current_setting('DateStyle'),
                current_setting('extra_float_digits'), current_setting('bytea_output')")"
            cluster_stop fast
        done
    done
    : >data/postgresql.auto.conf
    unset WRONG_FUNCTION

    (export WRONG_ROWS=1 && cluster_start wrong_server_copy)
    for format in text CSV binary; do
        exports "$none $format rows are written otherwise" $format
        contains 'WARNING:  hotloop_copy leaves these rows to the server' "$(cat warnings)"
    done
    cluster_stop fast
fi

# The warning comes once, and not again from each parallel worker.
export WRONG_FUNCTION=boolin WRONG_TEXT=t
cluster_start ''
sql -c "LOAD 'wrong_server_copy'" -c 'SET parallel_setup_cost = 0' -c 'SET min_parallel_table_scan_size = 0' \
    -c 'EXPLAIN ANALYZE SELECT count(*) FROM original' >plan 2>warnings
grep -q 'Workers Launched: [1-9]' plan || fail "no worker ran: $(cat plan)"
same 1 "$(grep -c 'WARNING:  hotloop_copy leaves COPY to the server' warnings)"
