"""differential.py PSQL VERSION MODULE: seeded loads, with and without the module, must give the
same stored bytes, messages and line numbers. It works in the current folder."""
import sys

import formats
import tables
import values
from script import Script


def main(psql: str, version: str, module: str) -> None:
    cases = [(write, "UTF8") for write in (
        values.types, values.styles_and_zones, values.every_date, formats.rows, formats.long_rows,
        formats.options, formats.tiny_loads, tables.defaults_and_constraints, tables.domains,
        tables.triggers_and_partitions, tables.nested, tables.rights)]
    cases += [(formats.encodings, encoding) for encoding in ("UTF8", "LATIN1", "SQL_ASCII")]
    for write, encoding in cases:
        script = Script(f"{write.__name__}_{encoding.lower()}", int(version), encoding)
        write(script)
        script.run(psql, module)


if __name__ == "__main__":
    main(*sys.argv[1:])
