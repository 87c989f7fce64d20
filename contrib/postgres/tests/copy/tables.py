"""Loads into tables with rules of their own, and by roles that lack a right."""
from script import Expected, Script

COUNT = 300
ALL = Expected(rows=COUNT - 2, values=COUNT - 2)


def numbered(first: int = 1, last: str = "") -> bytes:
    """Each row takes two lines."""
    rows = (f'{n},2000-01-{1 + n % 28:02},"row\n{n}"\n' for n in range(first, first + COUNT))
    return ("".join(rows) + last).encode()


def defaults_and_constraints(script: Script) -> None:
    script.sql("""CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY, gone date, s text NOT NULL,
                      twice int GENERATED ALWAYS AS (2 * n) STORED, d date DEFAULT '1999-01-01',
                      n int UNIQUE CHECK (n <> 999), other numeric DEFAULT 1.5)""",
               "ALTER TABLE t DROP gone", "ALTER TABLE t ALTER s SET STORAGE PLAIN")
    for last in "999,,a\n", "1,,a\n", "0,,\n", "0,,a,b\n", "0,\n", "":
        script.copy("t (n, d, s)", numbered(last=last), "CSV", ALL)
    script.sql("BEGIN", "CREATE TABLE frozen (n int, d date, s text)")
    script.copy("frozen", numbered(), "(FORMAT csv, FREEZE)", ALL)
    script.sql("COMMIT")
    script.dump("t", "frozen")


def domains(script: Script) -> None:
    """Each check and function must be called just as often as by the server, with NULLs too."""
    script.sql("CREATE SEQUENCE calls", "CREATE TYPE mood AS ENUM ('up')",
               "CREATE DOMAIN counted AS int NOT NULL CHECK (nextval('calls') > 0 AND VALUE < 9)",
               "CREATE DOMAIN known AS date NOT NULL", "CREATE DOMAIN code AS char(2)",
               "CREATE DOMAIN upper AS code CHECK (VALUE IS DISTINCT FROM 'ab')",
               "CREATE DOMAIN ints AS int[] CHECK (nextval('calls') > 0)",
               "CREATE TABLE u (d known, n counted, c upper, m mood, j jsonb, a ints, q tsquery)")
    good = b'2000-01-01\t1\tA\tup\t{"a": "\\\\n"}\t{1,2}\t\n'
    skipping = [f"(ON_ERROR ignore, LOG_VERBOSITY {name})" for name in ("default", "verbose")]
    for old, new in [(b"", b""), (b"\t1", b"\t9"), (b"\t1", b"\t\\N"), (b"\t1", b"\t 1"),
                     (b"2000-01-01", b"\\N"), (b"A", b"ab"), (b"A", b"abc"), (b"A", b"\\N"),
                     (b"up", b"down"), (b"up", b"\\N"), (b"up", b"\\165p"), (b"{1,2}", b"{1"),
                     (b"{1,2}", b"\\N")]:
        for options in ["", *skipping * (script.version >= 17)]:
            script.copy("u", good * 5 + good.replace(old, new) + good, options,
                        Expected(values=15, reason="column m, whose type has no converter"))
            script.sql("SELECT currval('calls')")
    script.sql("TABLE u")

    # A domain may get a constraint in the middle of a load.
    script.sql("CREATE DOMAIN free AS int", "CREATE TABLE w (n free, change text)",
               """CREATE FUNCTION change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      EXECUTE NEW.change; RETURN NULL; END $$""",
               "CREATE TRIGGER t BEFORE INSERT ON w FOR EACH ROW EXECUTE FUNCTION change()")
    for constraint, wrong in ("ADD CHECK (VALUE < 9) NOT VALID", "9"), ("SET NOT NULL", r"\N"):
        for then in "", "; SELECT 1::free":  # which brings the type's cache up to date
            rows = "1\t\n" * 3 + f"1\tALTER DOMAIN free {constraint}{then}\n{wrong}\t\n"
            script.copy("w", rows.encode(), "", Expected(rows=3, values=4))


def triggers_and_partitions(script: Script) -> None:
    script.sql("""CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      IF NEW.n = 999 THEN RAISE 'refused %', NEW; END IF;
                      IF NEW.n % 100 = 0 THEN RAISE NOTICE '% %', TG_WHEN, NEW; END IF;
                      NEW.s := NEW.s || '!';
                      RETURN CASE WHEN NEW.n % 7 > 0 THEN NEW END; END $$""",
               "CREATE TABLE p (n int, d date, s text) PARTITION BY RANGE (d)",
               "CREATE TABLE p1 PARTITION OF p FOR VALUES FROM ('2000-01-01') TO ('2000-01-10')",
               "CREATE TABLE p2 (s text, d date, n int)", "CREATE VIEW v AS TABLE p",
               "ALTER TABLE p ATTACH PARTITION p2 FOR VALUES FROM ('2000-01-10') TO ('2001-01-01')")
    for trigger, target in [("AFTER INSERT ON p2", "p"), ("BEFORE INSERT ON p1", "p"),
                            ("INSTEAD OF INSERT ON v", "v")]:
        script.sql(f"CREATE TRIGGER t {trigger} FOR EACH ROW EXECUTE FUNCTION meddle()")
        for last in "", "999,2000-01-01,a\n", "999,2000-01-20,a\n", "1,2002-01-01,a\n":
            script.copy(target, numbered(last=last), "CSV", ALL)
    script.dump("p1", "p2")

    # A trigger may change how the next rows are read.
    script.sql("""CREATE FUNCTION travel() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      PERFORM set_config('TimeZone', (NEW.n % 9)::text, true);
                      RETURN NEW; END $$""",
               "CREATE TABLE z (n int, t timestamptz)",
               "CREATE TRIGGER t BEFORE INSERT ON z FOR EACH ROW EXECUTE FUNCTION travel()")
    script.copy("z", b"".join(b"%d\t2000-01-01 00:00:00\n" % n for n in range(COUNT)), "", ALL)
    script.dump("z")


def nested(script: Script) -> None:
    """Before the first row, within a row, and after one; whole, failing and filtered."""
    good, bad = script.file(numbered(1000)), script.file(numbered(2000, "x,,\n"))
    script.sql("CREATE TABLE inside (n int, d date, s text)",
               f"""CREATE FUNCTION load(n int) RETURNS bool LANGUAGE plpgsql AS $$ BEGIN
                       IF n % 150 <> 1 THEN RETURN true; END IF;
                       COPY inside FROM '{good}' CSV;
                       COPY inside FROM '{good}' CSV WHERE inside.n = 1001;
                       COPY inside FROM '{bad}' CSV;
                   EXCEPTION WHEN invalid_text_representation THEN
                       COPY inside FROM '{good}' CSV;
                       RETURN true;
                   END $$""",
               """CREATE FUNCTION on_insert() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      PERFORM load(coalesce(NEW.n, 1)); RETURN NEW; END $$""",
               "CREATE DOMAIN loading AS int CHECK (load(VALUE))",
               "CREATE TABLE outside (n loading, d date, s text)",
               *(f"CREATE TRIGGER {when}_{each} {when} INSERT ON outside FOR EACH {each} "
                 "EXECUTE FUNCTION on_insert()"
                 for when in ("BEFORE", "AFTER") for each in ("ROW", "STATEMENT")))
    script.copy("outside", numbered(), "CSV", ALL)
    script.copy("outside", numbered(last="1,no date,a\n"), "CSV", ALL)
    script.sql("SELECT load(1)", "SELECT load(1)")
    script.expect(ALL)  # from a cached statement
    script.dump("outside", "inside")


def rights(script: Script) -> None:
    """The role `visitor` exists. Where the server refuses, its error is what gets compared."""
    nothing = Expected(reason="refused the COPY")

    def attempt(change: str, expected: Expected, target: str = "r",
                from_client: bool = True) -> None:
        script.sql(change, "SET ROLE visitor")
        script.copy(target, numbered(), "CSV", expected, from_client)
        script.sql("RESET ROLE")

    attempt("CREATE TABLE r (n int, d date, s text, t text)", nothing, "r (n, d, s)")
    attempt("GRANT INSERT (n, d, t) ON r TO visitor", nothing, "r (n, d, s)")
    attempt("SELECT", ALL, "r (n, d, t)")
    attempt("ALTER TABLE r DROP t; GRANT INSERT ON r TO visitor", ALL)
    attempt("SELECT", nothing, from_client=False)
    attempt("SET ROLE visitor; COPY r FROM PROGRAM 'true'", ALL)
    attempt("ALTER TABLE r ENABLE ROW LEVEL SECURITY", nothing)
    attempt("CREATE POLICY few ON r WITH CHECK (n < 9)", nothing)
    attempt("SET row_security = off", nothing)
    attempt("RESET row_security; ALTER TABLE r OWNER TO visitor", ALL)
    attempt("ALTER TABLE r FORCE ROW LEVEL SECURITY", nothing)
    attempt("ALTER TABLE r DISABLE ROW LEVEL SECURITY; SET default_transaction_read_only = on",
            nothing)
    script.sql("RESET default_transaction_read_only")
    script.dump("r")


def memory(script: Script) -> None:
    """It grows neither with the rows of a load nor with the number of loads."""
    script.sql("CREATE DOMAIN positive AS numeric CHECK (VALUE > 0)",
               "CREATE TABLE t (n int, p positive, j jsonb, s text)",
               "CREATE TABLE used (bytes int8)",
               """CREATE FUNCTION measure() RETURNS bool LANGUAGE sql AS $$
                      INSERT INTO used SELECT sum(used_bytes) FROM pg_backend_memory_contexts
                      RETURNING false $$""")
    row = b"1\t1.5\t{}\ta\\n\n"
    script.copy("t", (row * 40000 + row.replace(b"1", b"2", 1)) * 4,
                "WHERE CASE WHEN n = 2 THEN measure() END",
                Expected(values=160000, reason="no converter"))
    script.sql(f"""DO $$ BEGIN FOR n IN 1..2000 LOOP
                       COPY t FROM '{script.file(row * 3)}';
                       IF n % 500 = 0 THEN PERFORM measure(); END IF;
                   END LOOP; END $$""",
               """SELECT bytes - lag(bytes) OVER () < 20000 FROM used OFFSET 2 LIMIT 2""",
               """SELECT bytes - lag(bytes) OVER () < 20000 FROM used OFFSET 6""")
