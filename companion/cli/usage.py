"""click's help and errors, from the catalogues and in plain lines that a screen reader can read."""

import importlib
import keyword
import re
from collections.abc import Sequence
from typing import Any, ClassVar, get_args

import click

from companion.speech import VoiceKind
from companion.storage.settings import Language, SettingsFile
from companion.text.language import system_language
from companion.text.words import LANGUAGES, RefusalError, Words, excerpt


def called_with(arguments: Sequence[str]) -> tuple[Language | None, VoiceKind | None]:
    """The language and voice of a call that may not parse."""
    given = dict(re.findall(r"--(lang|voice)[= ](\S+)", " ".join(arguments)))
    return (
        next((code for code in LANGUAGES if code == given.get("lang")), None),
        next((kind for kind in get_args(VoiceKind) if kind == given.get("voice")), None),
    )


class Subcommand(click.Command):
    """A click command whose help and errors come from the catalogues.

    Its help is `cli-command-NAME`, an option's `NAME-flag-OPTION` or `cli-option-OPTION`.
    """

    allow_extra_args = True  # so that they can be refused in the user's language

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.BadOptionUsage as error:
            [option] = (each for each in self.get_params(ctx) if error.option_name in each.opts)
            flag = isinstance(option, click.Option) and option.is_flag
            topic = "cli-no-value" if flag else "cli-needs-value"
            raise CallError(topic, name=error.option_name) from error
        if extra and not isinstance(self, click.Group):
            raise CallError("cli-extra", text=excerpt(" ".join(extra)))
        return extra

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        language = called_with(ctx.obj or ())[0] or SettingsFile().load().settings.language
        words = Words(language or system_language())
        usage = " ".join(self.collect_usage_pieces(ctx))
        lines = [words.text("cli-usage", usage=f"{ctx.command_path} {usage}")]
        lines += [words.text(f"cli-command-{self.name}"), "", words.text("cli-options")]
        for option in self.get_params(ctx):
            if isinstance(option, click.Option):
                name = option.opts[-1].lstrip("-")
                own = f"{self.name}-flag-{name}"
                does = words.text(own if words.has(own) else f"cli-option-{name}")
                value = "" if option.is_flag else f" {option.make_metavar(ctx)}"
                lines.append(f"  --{name}{value}: {does}")
        if isinstance(self, click.Group):
            lines += ["", words.text("cli-commands")]
            lines += (f"  {n}: {words.text(f'cli-command-{n}')}" for n in self.list_commands(ctx))
        formatter.write("\n".join(lines) + "\n")


class MainCommand(Subcommand, click.Group):
    """Imports a subcommand's module only when it is called, to speak sooner."""

    MODULES: ClassVar[dict[str, str]] = {
        "play": "play",
        "resume": "play",
        "demo": "play",
        "web": "web",
        "sticker": "sticker",
        "learn": "play",
        "ask": "ask",
        "sheets": "sheets",
        "report": "report",
        "group": "group",
        "export": "archives",
        "import": "archives",
        "match": "match",
        "voices": "voices",
        "calibrate": "workshop",
        "flash": "workshop",
        "doctor": "workshop",
        "simulate": "simulate",
    }

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.MODULES:
            raise CallError("cli-no-such-command", name=excerpt(cmd_name))
        module = importlib.import_module(f"companion.cli.{self.MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name + "_" * keyword.iskeyword(cmd_name))
        return command


class CallError(click.UsageError):
    """A usage error that carries its own translated refusal."""

    def __init__(self, topic: str, /, **facts: Any) -> None:
        super().__init__(topic)
        self.refusal = RefusalError(topic, **facts)


def usage_refusal(error: click.UsageError, words: Words) -> RefusalError:
    if isinstance(error, CallError):
        return error.refusal
    if isinstance(error, click.NoSuchOption):
        return RefusalError("cli-no-such-option", name=excerpt(error.option_name))
    if isinstance(error, click.BadParameter) and error.param:
        return _bad_parameter(error, error.param, words)
    return RefusalError("cli-extra", text=excerpt(error.message))


def _bad_parameter(error: click.BadParameter, param: click.Parameter, words: Words) -> RefusalError:
    name = param.opts[-1] if isinstance(param, click.Option) else param.human_readable_name
    kind = param.type
    if isinstance(error, click.MissingParameter):
        return RefusalError("cli-missing", name=name)
    if isinstance(kind, click.Choice):
        return RefusalError("cli-not-a-choice", name=name, choices=words.join(kind.choices, "or"))
    if isinstance(kind, click.IntRange) and kind.min is not None and kind.max is not None:
        return RefusalError("cli-not-between", name=name, least=kind.min, most=kind.max)
    return RefusalError("cli-not-a-number" if kind is click.INT else "cli-bad-value", name=name)
