"""The day on which a report starts, as people type it. Both languages put the day first."""

import re
from contextlib import suppress
from datetime import date

from babel.dates import get_month_names

from companion.text.words import LANGUAGES, RefusalError, Words, excerpt, fold

_FORMS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<day>\d\d?)(?:er|st|nd|rd|th)?[-/. ]+(?P<month>\d\d?|[a-z]+)[-/., ]+(?P<year>\d{4}|\d\d)",
    r"(?P<day>\d\d)(?P<month>\d\d)(?P<year>20\d\d)",  # a keypad's slash goes back
)


def read_day(text: str) -> date:
    """Parse a typed date. Refused if it is not one, or is in the future."""
    for form in _FORMS:
        if found := re.fullmatch(form, fold(text)):
            year = int(found["year"]) + 2000 * (len(found["year"]) == 2)
            with suppress(ValueError):
                day = date(year, _month(found["month"]), int(found["day"]))
                if day > date.today():
                    raise RefusalError("report-future-date")
                return day
    raise RefusalError("report-bad-date", text=excerpt(text))


def _month(text: str) -> int:
    """Read a month from its number, its name, or a start of its name that no other month shares."""
    if text.isdigit():
        return int(text)
    [month] = {
        number
        for language in LANGUAGES
        for number, name in get_month_names(locale=Words(language).text("word-locale")).items()
        if fold(name).startswith(text)
    }
    return int(month)
