"""Values of every type that has a converter: those that it must take, and near misses."""
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor, log10
from random import Random
from typing import Callable

random = Random(18)
HEX_DIGITS = "0123456789abcdefABCDEF"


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


def with_exponent(most_digits: int, most_exponent: int) -> str:
    whole = random.randint(0, 3)
    exponent = random.choice(["{:+03}", "{}"]).format(random.randint(-most_exponent, most_exponent))
    return decimal(whole, most_digits - whole) + random.choice("eE") + exponent


def bare_decimal() -> str:
    return random.choice(["", "+", "-"]) + random.choice([f".{digits(3)}", f"{digits(3)}."])


def floating(bits: int, most_exponent: int) -> str:
    """Many lie as near the midpoint of two floats as 19 digits, or fewer, can."""
    whole = random.randint(0, 19)
    midpoint = Fraction(random.randrange(1 << bits, 2 << bits) | 1, 1 << bits)
    midpoint *= Fraction(2) ** random.randint(-3 * most_exponent, 3 * most_exponent)
    places = random.choice([19, 19, 17, 9]) - 1 - floor(log10(midpoint))
    units = str(int(midpoint * Fraction(10) ** places) + random.randint(-1, 1))
    near = f"{units[0]}.{units[1:]}e{len(units) - 1 - places}"
    return random.choice([near, near, decimal(whole, 19 - whole), bare_decimal(),
                          with_exponent(17, most_exponent - 17), f"0.0000{digits(19)}"])


def boolean() -> str:
    word = random.choice("t f true false y n yes no on off 1 0".split())
    return random.choice([word, word.upper(), word.title()])


def hex_bytes(longest: int) -> str:
    return r"\x" + "".join(random.choices(HEX_DIGITS, k=2 * random.randint(0, longest)))


def day() -> str:
    first, last = random.choice([(date.min, date.max), (date(1880, 1, 1), date(2040, 1, 1))])
    return date.fromordinal(random.randint(first.toordinal(), last.toordinal())).isoformat()


def clock() -> str:
    hour, fraction = random.randrange(random.choice([4, 24])), digits(random.randint(0, 9))
    fraction = random.choice([fraction] * 3 + [fraction[:random.choice([0, 2, 3, 6])] + "5"])
    seconds = f":{random.randrange(60):02}" + ("." + fraction if fraction else "")
    return f"{hour:02}:{random.randrange(60):02}" + random.choice([seconds] * 4 + [""])


def timestamp() -> str:
    # On the first two days, clocks change in the zones of the test.
    when = random.choice(["2024-03-10", "2024-11-03", day(), day(), day()])
    hours, minutes = f"{random.choice('+-')}{random.randrange(16):02}", f"{random.randrange(60):02}"
    zone = random.choice(["", "", "Z", hours, hours + minutes, f"{hours}:{minutes}"])
    return when + random.choice(" T") + clock() + zone


def uuid() -> str:
    return "-".join("".join(random.choices(HEX_DIGITS, k=size)) for size in (8, 4, 4, 4, 12))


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
                     "1" + "0" * 260, "0." + "0" * 330 + "1", "0." + "4" * 125 + "5",
                     "9.9995|-0.004",
                     ".|+|e1|.e1|1e|1e+|1e 1|1e1.5|1e+-1|1e0001|1e1000|1d1|1.e1|+.5E-1|0e999|0e-3",
                     *(f"{digits}e{sign}{size}" for digits in ("1", "0.01", "99.5", "0.0")
                       for sign in "+-" for size in range(59, 68))])

# Ties, the ends of each range, and values that round otherwise by way of a double.
FLOATS = "|".join([DECIMALS, *(str((1 << bits) + step << shift) for bits in (24, 53)
                               for step in (1, 3) for shift in (0, 1, 9)),
                   "8388608.5|8388609.5|4503599627370496.5|4503599627370497.5|1e23|8.41e21",
                   "7.038531e-26|1.00000005960464478|1.1754943e-38|1.1754944e-38|1.1754942e-38",
                   "1e-45|7e-46|1.7014118e38|1.7014119e38|3.4028235e38|3.4028236e38",
                   "2.2250738585072011e-308|2.2250738585072014e-308|5e-324|2e-324",
                   "9999999999999999999e-326|9999999999999999999e-327|8.9884656743115795e307",
                   "1.7976931348623157e308|1.7976931348623159e308",
                   *(f"1e{power}" for power in range(-330, 312))])
DAYS = ("0000-01-01|0001-01-01|9999-12-31|10000-01-01|2023-02-29|1900-02-29|2000-02-29|2000-02-30|"
        "2024-04-31|2024-00-10|2024-13-01|2024-19-01|2024-01-00|2024-01-32|2024-01-39|2024-1-2|"
        "01-02-03|02-03-2024|2024/02/03|20240203|2024-034|0001-01-01 BC|infinity|epoch|"
        "0100-02-29|2100-02-29|2400-02-29")
CLOCKS = ("|1:02|01:2|01:02:3|01:02:|01:02.5|010203|24:00|24:00:00|24:00:01|23:59:60|23:60|29:00|"
          "23:59:59.9999995|23:59:59.5|01:02:03.|01:02:03.0000000001|01:02:03Z|01:02+01|01:02 PM|"
          "allballs|" + "|".join(f"00:00:00.00000{last}5" for last in range(10)))
TIMES = "|".join([DAYS, *(f"{edge} 01:02:03" for edge in DAYS.split("|")), *(
    f"{when}{clock}{zone}" for when in ("1999-12-31", "2024-03-10")
    for clock in (" 23:59:59.9999995", " 23:59:59.995", " 24:00:00", " 24:00:01", " 23:59:60",
                  " 23:60:00", " 29:00:00", "T02:30:00", " 02:30:00.", " 02:30.5", "t02:30:00.5",
                  "T", "T02", "Z02:30")
    for zone in ("", "Z", "z", "T", "ZZ", "Z+01", "+00", "-15:59", "+16", "+01:60", "+0160", "+130",
                 "+1", "+01:30:15", " EST"))])
BYTES = "|".join([r"|a|\|\\|\001|\X00|\x0|\x00 ff|\x 00|x00",
                  *(rf"\x{'0' * size}{wrong}0" for size in (0, 6, 8) for wrong in "/:@G`gWé")])
TEXTS = "|a|é|éé|ééé|éééé|abc|abc |abc  é|abcd|€ |" + "|".join(
    f"{'x' * size}|{'x' * size}é" for size in (6, 7, 8, 9, 31, 32, 33, 39, 40, 41, 126, 127, 1024))

TYPES = [
    Type("bool", boolean,
         "|tr|tru|truee|fals|falsy|falsee|ye|noo|o|O|of|onn|oof|offf|10|01|2| t|t |x|\x11|1\x11",
         False),
    Type("int2", lambda: integer(15), NUMBERS, False),
    Type("int4", lambda: integer(31), NUMBERS, False),
    Type("int8", lambda: integer(63), NUMBERS, False),
    Type("float4", lambda: floating(24, 37), FLOATS),
    Type("float8", lambda: floating(53, 307), FLOATS),
    Type("numeric", lambda: random.choice([decimal(6, 6), decimal(63, 63), bare_decimal(),
                                           with_exponent(20, 40)]), DECIMALS),
    Type("numeric(5, 2)", lambda: decimal(2, 5), DECIMALS),
    Type("numeric(3, 3)", lambda: f"0.{random.randrange(999):03}{digits(1)}", DECIMALS),
    Type("numeric(2, 4)", lambda: f"0.00{random.randrange(99):02}{digits(1)}", DECIMALS),
    Type("numeric(9)", lambda: decimal(8, 2), DECIMALS),
    Type("numeric(30, 8)", lambda: random.choice([decimal(9, 12), with_exponent(9, 15)]), DECIMALS),
    Type("numeric(100, 63)", lambda: decimal(36, 70), DECIMALS),
    Type("date", day, DAYS),
    Type("time", clock, CLOCKS),
    Type("time(0)", clock, CLOCKS),
    Type("timestamp", timestamp, TIMES),
    Type("timestamp(0)", timestamp, TIMES),
    Type("timestamp(2)", timestamp, TIMES),
    Type("timestamptz", timestamp, TIMES),
    Type("timestamptz(3)", timestamp, TIMES),
    Type("bytea", lambda: hex_bytes(40), BYTES),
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
    Type("numeric(100, 64)", lambda: decimal(5, 5), DECIMALS),
    Type("char(1025)", lambda: text(9), TEXTS),
]


def near_miss(usual: str) -> str:
    """One character is added, removed or replaced, often by a neighbour of those that fit."""
    at, other = random.randint(0, len(usual)), random.choice("0123456789/:.-+ ,eTZ_@G`gé°")
    return usual[:at] + random.choice([other, other, ""]) + usual[at + random.randrange(2):]
