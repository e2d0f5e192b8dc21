"""The group and progress files of earlier releases, which knew everyone by name."""

import json
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, field_validator, model_validator

from companion.groups.records.progress import Learner, Progress
from companion.groups.records.register import MOST_GROUP_MEMBERS
from companion.storage.identities import derived_identity
from companion.storage.journal import Seat
from companion.storage.names import Name


class _Old(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class OldGroup(_Old):
    format: Literal["mahe-group"] = "mahe-group"
    version: Literal[1] = 1
    name: Name
    players: tuple[Seat, ...] = Field(default=(), max_length=MOST_GROUP_MEMBERS)
    playing: tuple[Seat, ...] = ()
    game: str | None = None
    options: dict[str, Any] = {}
    played: AwareDatetime | None = None

    @field_validator("players", "playing")
    @classmethod
    def _names_differ(cls, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        if len({seat.name.casefold() for seat in seats}) < len(seats):
            raise ValueError("same name")
        return seats


class _Totals(_Old):
    format: Literal["mahe-progress"]
    version: Literal[1]
    learners: dict[Name, Learner] = {}


class OldProgress(_Old):
    format: Literal["mahe-progress"] = "mahe-progress"
    version: Literal[2] = 2
    learners: dict[Name, Progress] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: object) -> object:
        """Convert version 1's totals, keyed by their digest so that migrating twice counts once."""
        if not isinstance(fields, dict) or fields.get("version") != 1:
            return fields
        old = _Totals.model_validate(fields).learners  # so that a fault is named where it is
        return {"learners": {name: {"undated": {_digest(old[name]): old[name]}} for name in old}}


def _digest(learner: Learner) -> str:
    return derived_identity(json.dumps(learner.model_dump(exclude_defaults=True), sort_keys=True))
