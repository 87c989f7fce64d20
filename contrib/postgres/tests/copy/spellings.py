"""Values of every type that has a converter: those that it must take, and near misses."""
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from random import Random
from typing import Callable

random = Random(18)


def digits(count: int) -> str:
    """Rich in zeros and nines, where groups vanish and roundings carry."""
    alphabet = random.choice(["0123456789", "0123456789", "0001", "09", "0"])
    return "".join(random.choices(alphabet, k=count))


def integer(bits: int) -> str:
    return str(random.randrange(-1 << bits, 1 << bits) >> random.randrange(bits))


def decimal(most_whole: int, most_fraction: int) -> str:
    whole = digits(random.randint(0, most_whole)).lstrip("0") or "0"
    fraction = digits(random.randint(0, most_fraction))
    return random.choice(["", "", "-"]) + whole + ("." + fraction if fraction else "")


def float8() -> str:
    """Half of them lie on or beside the midpoint of two doubles."""
    whole = random.randint(0, 19)
    if random.randrange(2):
        return decimal(whole, 19 - whole)
    midpoint = Fraction(random.randrange(1 << 53, 1 << 54) | 1, 1 << 53) * 2 ** random.randrange(63)
    places = 19 - len(str(int(midpoint)))
    text = str(int(midpoint * 10**places) + random.randint(-1, 1))
    return f"{text[:-places]}.{text[-places:]}" if places else text


def day() -> str:
    first, last = random.choice([(date.min, date.max), (date(1880, 1, 1), date(2040, 1, 1))])
    return date.fromordinal(random.randint(first.toordinal(), last.toordinal())).isoformat()


def timestamp(precision: int) -> str:
    # On the first two days, clocks change in the zones of the test.
    when = random.choice(["2024-03-10", "2024-11-03", day(), day(), day()])
    hour, fraction = random.randrange(random.choice([4, 24])), digits(random.randint(0, precision))
    clock = f"{hour:02}:{random.randrange(60):02}:{random.randrange(60):02}"
    return f"{when} {clock}" + ("." + fraction if fraction else "")


def timestamptz(precision: int) -> str:
    hours = f"{random.choice('+-')}{random.randrange(16):02}"
    return timestamp(precision) + random.choice(["", hours, f"{hours}:{random.randrange(60):02}"])


def uuid() -> str:
    return "-".join("".join(random.choices("0123456789abcdefABCDEF", k=size))
                    for size in (8, 4, 4, 4, 12))


def text(longest: int) -> str:
    return "".join(random.choices("ab 1", k=random.randint(0, longest)))


@dataclass
class Type:
    name: str
    usual: Callable[[], str]  # a value that the converter takes
    edges: str  # separated by bars
    is_input_function: bool = True  # whether it is also used where the server splits


NUMBERS = ("|-|+1|-0|00|-007|1.|.5|-.5|1e3|1E-3|0x1F|0b1|1_000| 1|1 |--1|1-|1.2.3|"
           "NaN|Infinity|-inf|"
           + "|".join(str(sign * (limit + step)) for sign in (1, -1) for step in (-1, 0, 1)
                      for limit in (2**15, 2**31, 2**53, 2**63, 2**64, 10**8, 10**16, 10**19)))
DECIMALS = "|".join([NUMBERS, "-0.0|0.000|999.99|999.994|999.995|1000|0.005|0.995|1.10|0.00099",
                     *(f"{'9' * size}|0.{'0' * size}1|1{'0' * size}" for size in range(60, 67)),
                     "1" + "0" * 260, "0." + "0" * 330 + "1"])
DAYS = ("0000-01-01|0001-01-01|9999-12-31|10000-01-01|2023-02-29|1900-02-29|2000-02-29|2000-02-30|"
        "2024-04-31|2024-00-10|2024-13-01|2024-19-01|2024-01-00|2024-01-32|2024-01-39|2024-1-2|"
        "01-02-03|02-03-2024|2024/02/03|20240203|2024-034|0001-01-01 BC|infinity|epoch|"
        "0100-02-29|2100-02-29|2400-02-29")
TIMES = "|".join([DAYS, *(f"{edge} 01:02:03" for edge in DAYS.split("|")), *(
    f"{when}{clock}{zone}" for when in ("1999-12-31", "2024-03-10")
    for clock in (" 23:59:59.9999995", " 23:59:59.995", " 24:00:00", " 24:00:01", " 23:59:60",
                  " 23:60:00", " 29:00:00", "T02:30:00", " 02:30:00.", " 02:30", " 02:30:00.5")
    for zone in ("", "Z", "+00", "-15:59", "+16", "+01:60", "+0130", "+1", "+01:30:15", " EST"))])
TEXTS = "|a|é|éé|ééé|éééé|abc|abc |abc  é|abcd|€ |" + "|".join(
    f"{'x' * size}|{'x' * size}é" for size in (6, 7, 8, 9, 31, 32, 33, 39, 40, 41, 126, 127, 1024))

TYPES = [
    Type("bool", lambda: random.choice(["t", "f", "true", "false"]),
         "|T|F|TRUE|tru|truee|fals|falsy|1|0|y|n|on|of|off| t|x", False),
    Type("int2", lambda: integer(15), NUMBERS, False),
    Type("int4", lambda: integer(31), NUMBERS, False),
    Type("int8", lambda: integer(63), NUMBERS, False),
    Type("float8", float8, DECIMALS),
    Type("numeric", lambda: decimal(*random.choice([(6, 6), (63, 63)])), DECIMALS),
    Type("numeric(5, 2)", lambda: decimal(3, 2), DECIMALS),
    Type("numeric(3, 3)", lambda: decimal(0, 3), DECIMALS),
    Type("numeric(9)", lambda: decimal(9, 0), DECIMALS),
    Type("numeric(100, 63)", lambda: decimal(37, 63), DECIMALS),
    Type("date", day, DAYS),
    Type("timestamp", lambda: timestamp(6), TIMES),
    Type("timestamp(0)", lambda: timestamp(0), TIMES),
    Type("timestamp(2)", lambda: timestamp(2), TIMES),
    Type("timestamptz", lambda: timestamptz(6), TIMES),
    Type("timestamptz(3)", lambda: timestamptz(3), TIMES),
    Type("uuid", uuid, "|" + "0" * 32 + "|" + "0" * 36 + "|{" + uuid() + "}"),
    Type("text", lambda: text(200), TEXTS, False),
    Type("varchar", lambda: text(50), TEXTS, False),
    Type("varchar(3)", lambda: text(3), TEXTS, False),
    Type("bpchar", lambda: text(50), TEXTS, False),
    Type("char(1)", lambda: text(1), TEXTS),
    Type("char(3)", lambda: text(3), TEXTS),
    Type("char(40)", lambda: text(40), TEXTS),
    Type("char(1024)", lambda: text(100), TEXTS),
]

# Modifiers with which a converter must take nothing.
TYPES_LEFT_ALONE = [
    Type("numeric(5, -2)", lambda: decimal(5, 1), DECIMALS),
    Type("numeric(1000, -1000)", lambda: decimal(5, 1), DECIMALS),
    Type("numeric(2, 4)", lambda: "0.00" + digits(2), DECIMALS),
    Type("numeric(100, 64)", lambda: decimal(5, 5), DECIMALS),
    Type("char(1025)", lambda: text(9), TEXTS),
]


def near_miss(usual: str) -> str:
    """One character is added, removed or replaced, often by a neighbour of those that fit."""
    at, other = random.randint(0, len(usual)), random.choice("0123456789/:.-+ ,eTZ_@G`gé°")
    return usual[:at] + random.choice([other, other, ""]) + usual[at + random.randrange(2):]
