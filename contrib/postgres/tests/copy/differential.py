"""differential.py PSQL VERSION MODULE: seeded loads, with and without the module, must give the
same stored bytes, messages and line numbers. It works in the current folder."""
import sys

import binary
import formats
import messages
import tables
import values
from script import Script


def main(psql: str, version: str, module: str) -> None:
    cases = [(write, "UTF8") for write in (
        values.types, values.styles_and_zones, values.letters, values.status,
        formats.rows, formats.skipping, formats.long_rows, formats.options, binary.types,
        binary.rows, tables.defaults_and_constraints, tables.domains,
        tables.triggers_and_partitions, tables.nested, tables.rights, tables.memory)]
    cases += [(write, encoding) for write in (formats.encodings, binary.encodings)
              for encoding in ("UTF8", "LATIN1", "SQL_ASCII")]
    if version == "18" and "sanitized" not in module:  # it is arithmetic, so once will do
        cases.append((values.every_date, "UTF8"))
    for write, encoding in cases:
        script = Script(f"{write.__module__}_{write.__name__}_{encoding.lower()}", int(version),
                        encoding)
        write(script)
        script.run(psql, module)
    messages.run(int(version), module)


if __name__ == "__main__":
    main(*sys.argv[1:])
