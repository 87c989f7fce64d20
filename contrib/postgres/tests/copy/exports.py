"""exports.py MODULE: seeded exports, with and without the module, must give the same messages in
the same order, and the same files. It works in the current folder."""
import sys

import export_events as events
import export_rows as rows
import export_values as values
from sessions import Sessions


def main(module: str) -> None:
    cases = [(run, "UTF8") for run in (
        values.types, values.numbers, values.zones, values.changing_styles,
        rows.options, rows.sizes, rows.stored_forms, rows.columns, rows.rights, rows.status,
        events.notices, events.within_a_row, events.cancellation, events.full_disk,
        events.closed_pipe, events.progress)]
    cases += [(rows.encodings, encoding) for encoding in ("UTF8", "LATIN1", "EUC_JP", "SQL_ASCII")]
    if "sanitized" not in module:
        cases += [(values.every_date, "UTF8"), (events.too_long_row, "UTF8")]
    for run, encoding in cases:
        sessions = Sessions(f"{run.__name__}_{encoding.lower()}", encoding, module)
        run(sessions)
        print(f"{sessions.database}: the same in {sessions.exports} exports, with "
              f"{sessions.fast_rows} fast rows and {sessions.errors} errors")


if __name__ == "__main__":
    main(sys.argv[1])
