"""Writes src/time/cldr.tsv: the words that dates and times have in each language of Unicode's CLDR.

Run it in this folder:

    npm install --legacy-peer-deps --no-package-lock && python3 generate.py

Some calendar packages are of older CLDR releases, which is why npm needs `--legacy-peer-deps`.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
PACKAGES = HERE / "node_modules"
HEADER = """\
# Made by cldr/generate.py from the Unicode CLDR. Copyright Unicode, Inc.; see cldr/LICENSE. Do not edit.
# A language, then cells of a meaning and its words. Those that phones offer come first, by their number of speakers.
"""
# The eras that a chat can be dated in: the calendar, the era's number in it, and its name in the table.
ERAS = [
    ("buddhist", "0", "buddhist"),
    ("japanese", "235", "heisei"),
    ("japanese", "236", "reiwa"),
    ("roc", "1", "minguo"),
    ("persian", "0", "persian"),
    ("islamic", "0", "hijri"),
]
SKELETONS = ["H", "hm", "hms", "Hm", "Hms", "Bhm", "Bhms", "yMd", "yMMMd", "yMMMMd", "yMMMEd"]
AM, PM = set(range(12)), set(range(12, 24))
AFFIXES = re.compile(r"([^\W\da-zA-Z]*)MMMM?(?:'(\w+)')?")
DAWN = 6


def load(path: Path) -> Any:  # noqa: ANN401
    return json.loads(path.read_text(encoding="utf-8"))


def supplemental(name: str) -> Any:  # noqa: ANN401
    return load(PACKAGES / "cldr-core/supplemental" / f"{name}.json")["supplemental"]


def calendar(package: str, locale: str, name: str) -> dict[str, Any]:
    path = PACKAGES / package / "main" / locale / f"ca-{name}.json"
    return load(path)["main"][locale]["dates"]["calendars"][name] if path.exists() else {}


def letters(text: str) -> str:
    """A phrase as the reader looks it up: without its spaces, digits and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c)[0] in "LM")


def names(contexts: dict[str, Any], widths: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for context in contexts.values():
        for width in widths:
            for key, name in context[width].items():
                yield key.split("-alt-")[0], name


def patterns(gregorian: dict[str, Any]) -> Iterator[str]:
    joins = gregorian["dateTimeFormats"]
    groups = [
        gregorian["dateFormats"],
        gregorian["timeFormats"],
        joins,
        gregorian["dateTimeFormats-atTime"]["standard"],
    ]
    found = [group[length] for group in groups for length in ("short", "medium", "long", "full")]
    found += [joins["availableFormats"].get(skeleton, "") for skeleton in SKELETONS]
    return (pattern if isinstance(pattern, str) else pattern["_value"] for pattern in found)


def literals(pattern: str) -> Iterator[str]:
    """The fixed words of a pattern. Latin letters outside quotes stand for fields."""
    for index, part in enumerate(pattern.split("'")):
        yield from part.split() if index % 2 else re.split(r"[A-Za-z\s]+", part)


def hours(period: str, rules: dict[str, dict[str, str]]) -> set[int]:
    """The hours of the day that a period covers."""
    if period in ("am", "pm"):
        return AM if period == "am" else PM
    if period not in rules:
        return set()
    rule = rules[period]
    if "_at" in rule:
        return {int(rule["_at"][:2])}
    start, end = int(rule["_from"][:2]), int(rule["_before"][:2])
    # Phones with older CLDR data go on calling it night after midnight.
    if period.startswith("night") and end == 24:
        end = DAWN
    covered = {(start + step) % 24 for step in range((end - start) % 24)}
    # They also write some words for the morning and the afternoon, such as "nachm.", for all of AM or PM.
    if period.startswith(("morning", "afternoon")):
        return next((half for half in (AM, PM) if covered <= half), covered)
    return covered


def first_hour(covered: set[int]) -> int:
    """The start of the twelve hours that are centred best on these."""
    return min(range(24), key=lambda start: sum(((hour - start) % 24 - 5.5) ** 2 for hour in covered))


def words_of(locale: str, period_rules: dict[str, Any]) -> dict[str, str]:
    """The meaning of each phrase. Where a phrase has several, the one that is set last here wins."""
    gregorian = calendar("cldr-dates-full", locale, "gregorian")
    months = [(number, name.lower()) for number, name in names(gregorian["months"], ("abbreviated", "wide"))]
    # Hebrew joins a preposition to the month, and Mongolian an ending.
    affixes = {found for pattern in patterns(gregorian) for found in AFFIXES.findall(pattern)} | {("", "")}
    months = [(number, before + name + after) for number, name in months for before, after in sorted(affixes)]
    fillers = [name for _, name in names(gregorian["days"], ("abbreviated", "wide"))]
    fillers += [word for pattern in patterns(gregorian) for word in literals(pattern)]
    fillers += [gregorian["eras"]["eraAbbr"]["1"]]
    # In names such as "tháng 3", the number says it all.
    fillers += [name for _, name in months if any(c.isdigit() for c in name)]
    words = {letters(filler.lower()): "-" for filler in fillers}

    weak = set(words)
    for number, name in months:
        if not any(c.isdigit() for c in name):
            words[letters(name)] = f"{'month-or-filler' if letters(name) in weak else 'month'}:{number}"

    parts = locale.split("-")
    parents = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    rules: dict[str, dict[str, str]] = next((period_rules[name] for name in parents if name in period_rules), {})
    periods: dict[str, set[int]] = defaultdict(set)
    for period, name in names(gregorian["dayPeriods"], ("abbreviated", "wide", "narrow")):
        periods[letters(name.lower())] |= hours(period, rules)
    plain = {letters(name.lower()) for _, name in names(gregorian["dayPeriods"], ("abbreviated", "wide"))}
    for word, covered in periods.items():
        # A narrow name of one letter would claim the fillers of other languages.
        if covered and (word in plain or (len(word) > 1 and word not in words)):
            words[word] = f"period:{first_hour(covered)}"

    # Eras keep their case, which is all that tells the H of Heisei from the h of hours.
    for name, number, era in ERAS:
        for width in calendar(f"cldr-cal-{name}-full", locale, name).get("eras", {}).values():
            words.setdefault(letters(width[number]), f"era:{era}")
    words.pop("", None)
    return words


def speakers() -> Counter[str]:
    counts: Counter[str] = Counter()
    for territory in supplemental("territoryInfo")["territoryInfo"].values():
        for language, share in territory.get("languagePopulation", {}).items():
            counts[language.split("_")[0]] += round(int(territory["_population"]) * float(share["_populationPercent"]))
    return counts


def main() -> None:
    period_rules = supplemental("dayPeriods")["dayPeriodRuleSet"]
    languages: dict[str, dict[str, str]] = defaultdict(dict)
    for locale in sorted(path.name for path in (PACKAGES / "cldr-dates-full/main").iterdir()):
        for word, meaning in words_of(locale, period_rules).items():
            languages[locale.split("-")[0]].setdefault(word, meaning)

    systems = supplemental("numberingSystems")["numberingSystems"].values()
    zeros = {system["_digits"][0] for system in systems if system["_type"] == "numeric"}
    lines = ["digits\t" + "".join(sorted(zero for zero in zeros if unicodedata.category(zero) == "Nd"))]
    coverage = load(PACKAGES / "cldr-core/coverageLevels.json")["coverageLevels"]
    population, english = speakers(), languages["en"]
    ranks = {name: (name != "en", coverage.get(name) != "modern", -population[name], name) for name in languages}
    for language in sorted(languages, key=ranks.__getitem__):
        long_date = calendar("cldr-dates-full", language, "gregorian")["dateFormats"]["long"]
        meanings: dict[str, list[str]] = defaultdict(list, {"dot-after-year": []} if "y." in str(long_date) else {})
        for word, meaning in sorted(languages[language].items()):
            # The reader falls back on English in every language.
            if language == "en" or english.get(word) != meaning:
                meanings[meaning].append(word)
        lines.append(
            "\t".join([language, *(" ".join([meaning, *words]) for meaning, words in sorted(meanings.items()))])
        )
    (HERE.parent / "src/time/cldr.tsv").write_text(HEADER + "\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
