"""High-contrast themes: every colour of text is at least 7:1 against the background."""

from textual.theme import Theme


def _theme(name: str, background: str, text: str, accent: str, dark: bool) -> Theme:
    return Theme(
        name=name,
        primary=accent,
        accent=accent,
        foreground=text,
        background=background,
        surface=background,
        panel=background,
        dark=dark,
        variables={"paper": background, "ink": text, "mark": accent},
    )


THEMES = {
    "dark": _theme("mahe-dark", "#000000", "#ffffff", "#ffe600", dark=True),
    "light": _theme("mahe-light", "#ffffff", "#000000", "#002f8c", dark=False),
}
