"""Noticing a name whose accents were lost on the way."""

import re

# No name has these: a stray sign, a capital inside a word, or UTF-8 that was read byte by byte.
_GARBLED = re.compile(
    r"[\ufffd\x80-\x9f]|Ã[\xa0-\xbf]|(?<=\w)[€‚ƒ„…†‡ˆ‰‹•˜™›×]|[‚ƒ„†‡ˆ‰‹˜›](?=\w)|(?<=\w)[“”](?=\w)"
    r"|[ao]‘l|(?<=[a-z])[À-ÞŽŠŒŸ]|(?<=\w)[À-ÞŽŠŒŸ](?=[a-z])"
)


def looks_garbled(text: str) -> bool:
    """Whether the text shows signs of having been decoded with the wrong encoding."""
    return bool(_GARBLED.search(text))
