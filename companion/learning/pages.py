"""HTML from the templates. Whatever is put into one stays text."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from companion.text.words import Words, printable


def render(template: str, words: Words, **facts: object) -> str:
    return _templates().get_template(template).render(words=words, **facts) + "\n"


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("companion.learning"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
