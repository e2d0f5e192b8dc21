"""A calibration in progress, kept apart from the one in use. See docs/sensing.md."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from companion.storage.files import data_folder
from devices import wiring
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.diagnosis import Part, Place
from devices.trays.design import PLACEMENTS

NUMBERS = {
    Part.CUP: range(1, 2),
    Part.SQUARE: wiring.SQUARES,
    Part.WELL: wiring.WELLS,
    Part.TURTLE: wiring.TURTLES,
    Part.DIE: wiring.DICE,
}
"""Each part's numbers, in the wizard's order. The cup is first, so it cannot pass for a turtle."""


def every(*parts: Part) -> list[Place]:
    """All the places of these parts, in the wizard's order."""
    return [Place(part, n) for part, numbers in NUMBERS.items() if part in parts for n in numbers]


def draft_path(kit_id: str) -> Path:
    return data_folder() / "drafts" / f"{kit_id}.json"


class Draft(BaseModel):
    """An unfinished calibration: its steps, the current one, and what has been learnt."""

    format: Literal["mahe-calibration-draft"] = "mahe-calibration-draft"
    version: Literal[1] = 1
    calibration: Calibration
    steps: Annotated[list[Place], Field(min_length=1)]
    at: Annotated[int, Field(ge=0)] = 0
    passed: list[Place] = []
    placements: Annotated[list[Reading], Field(max_length=len(PLACEMENTS))] = []
    """The readings taken so far in the well that is being learnt."""
    upside_down_die: int | None = None
    """A die whose magnet was found reversed, which the volunteer has not been told yet."""
    wells_turned: bool = False
    """Whether the wells' polarity was reversed, since dice 2 and 3 both disagreed with die 1."""

    @model_validator(mode="after")
    def _within_the_kit(self) -> Self:
        if self.at > len(self.steps) or any(n not in NUMBERS[part] for part, n in self.steps):
            raise ValueError("no such step")
        return self

    @property
    def step(self) -> Place | None:
        return self.steps[self.at] if self.at < len(self.steps) else None

    @property
    def left_out(self) -> list[Place]:
        """The steps that could be done but have not passed, except the optional cup."""
        steps = [step for step in dict.fromkeys(self.steps) if step.part is not Part.CUP]
        return [step for step in steps if step not in self.passed and self.can_do(step)]

    def can_do(self, step: Place) -> bool:
        """Whether a step is possible: a piece can only be checked on a learnt sensor."""
        needs = {Part.TURTLE: self.calibration.has_board, Part.DIE: self.calibration.has_tray}
        return needs.get(step.part, True)

    def go_to(self, index: int) -> None:
        self.at, self.placements = index, []

    def forget(self, step: Place) -> None:
        """Mark a step as not passed, and drop any sensor that it taught."""
        self.passed = [place for place in self.passed if place != step]
        if step.part is Part.SQUARE:
            self.calibration = self.calibration.with_square(step.number, None)
        elif step.part is Part.WELL:
            self.calibration = self.calibration.with_well(step.number, None)
        elif step.part is Part.CUP:
            self.calibration = self.calibration.with_cup(None)
