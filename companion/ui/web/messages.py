"""Every message between the page's Python and its script.

`python -m companion.ui.web.site.declarations` writes the script's types from these.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from companion.editions.picture import SvgShape, Tile

# From the script


class DeviceVoice(TypedDict):
    id: str
    name: str
    language: str
    default: bool


class DeviceFacts(TypedDict, total=False):
    languages: Sequence[str]
    """The user's preferred languages, such as `fr-CA`."""
    apple: bool
    offline: bool
    erasable: bool
    """The browser has not promised to keep what it stores."""
    dims: bool
    """The page cannot keep the screen lit."""


class Opened(TypedDict):
    type: Literal["open"]
    fragment: str
    voices: Sequence[DeviceVoice]
    touch: bool
    facts: NotRequired[DeviceFacts]
    draft: NotRequired[str]


class VoicesChanged(TypedDict):
    type: Literal["voices"]
    voices: Sequence[DeviceVoice]


class DeviceChanged(TypedDict):
    type: Literal["device"]
    facts: DeviceFacts


class KeyPressed(TypedDict):
    type: Literal["key"]
    name: str
    entry: NotRequired[int]
    """The menu's entry that has the focus."""


class ButtonTapped(TypedDict):
    type: Literal["button"]
    name: str
    serial: NotRequired[int]
    """The serial number of the prompt that it answers. A button that suits any prompt has none."""


class EntryTapped(TypedDict):
    type: Literal["entry"]
    index: int
    serial: int
    choice: NotRequired[int]
    """The index of the value chosen, if the entry is a field."""


class BoardTouched(TypedDict):
    type: Literal["square", "player"]
    index: int


class LineSent(TypedDict):
    type: Literal["line"]
    text: str


class FileChosen(TypedDict):
    type: Literal["file"]
    path: str


class PortNews(TypedDict):
    type: Literal["port"]
    bytes: NotRequired[str]
    """The bytes received, as one Latin-1 character each."""
    failure: NotRequired[Literal["", "busy", "gone"]]
    device: NotRequired[str | None]
    """The USB id of the port that is granted and plugged in. Only Web Serial sends it."""
    sensing: NotRequired[Literal["absent", "loaded"]]


class Signal(TypedDict):
    """An event that carries no data.

    `up` is the phone's Back. `silent` and `audible` tell whether the voice really speaks.
    """

    type: Literal["tap", "repeat", "up", "quiet", "silent", "audible", "tick"]


Input = (
    Opened
    | VoicesChanged
    | DeviceChanged
    | KeyPressed
    | ButtonTapped
    | EntryTapped
    | BoardTouched
    | LineSent
    | FileChosen
    | PortNews
    | Signal
)

# To the script


class Drawing(TypedDict):
    size: tuple[float, float]
    shapes: Sequence[SvgShape]


class Line(TypedDict):
    text: str
    language: str
    refusal: bool
    sticker: Drawing | None


class Table(TypedDict):
    columns: Sequence[str]
    rows: list[Sequence[str]]


class Key(TypedDict):
    name: str
    label: str
    adds: bool
    """Whether the key only adds to what is being keyed, and so may be tapped quickly."""
    picture: Drawing | None


class Entry(TypedDict):
    label: str
    language: str
    icon: str
    mark: NotRequired[str]
    """For a checkbox, what being ticked means."""
    choices: NotRequired[Sequence[str]]
    """The values to choose from, if the entry is a field."""
    tile: NotRequired[Tile]


class Player(TypedDict):
    name: str
    piece: str
    seat: int
    mark: Literal["", "playing", "winner"]
    place: int
    values: Sequence[tuple[str, str, str]]
    """The player's scores, each as an icon, a heading and a value."""


class Spot(TypedDict):
    square: int
    label: str


class Look(TypedDict):
    theme: str
    large: bool


class Labels(TypedDict):
    title: str
    line: str
    send: str
    board: str
    file: str
    reply: str
    scores: str
    large: str
    share: str
    download: str
    fewer: str
    more: str


Screen = Literal[
    "welcome", "home", "cards", "menu", "form", "text", "number", "file", "game", "end"
]


class Parts(TypedDict, total=False):
    """The view. A reply has only the parts that have changed."""

    language: str
    labels: Labels
    look: Look
    screen: Screen
    game: str
    serial: int
    live: bool
    """Whether a screen reader is to speak the replies."""
    news: Sequence[Line | Table]
    awaited: Line
    after: Sequence[Line | Table]
    typed: str
    progress: float | None
    pad: Sequence[Key]
    idle: Sequence[str]
    """The pad's keys that would do nothing now."""
    entries: Sequence[Entry]
    values: Sequence[int | None]
    """For each entry: a field's choice, or 1 for a checkbox that is ticked."""
    current: int | None
    ground: Drawing | None
    pieces: Sequence[SvgShape]
    routes: Mapping[str, Sequence[tuple[float, float]]]
    """By piece, the points that it has just passed."""
    centre: tuple[float, float] | None
    """The point to keep in view when the board is too large for the screen."""
    spots: Sequence[Spot]
    players: Sequence[Player]
    status: Sequence[str]
    """What stays in view about the kit."""
    hurried: bool
    """Whether something is at work that needs ticks without a pause."""
    warning: str
    note: str
    copy: str
    """The label of the button that saves a copy, if there is cause for one."""
    state: str
    fragment: str
    draft: str
    awake: bool


class Speech(TypedDict):
    earcon: str | None
    sentences: Sequence[str]
    voice: str


class Sounds(TypedDict):
    hush: bool
    rate: float
    volume: float
    earconVolume: float
    utterances: Sequence[Speech]


class Download(TypedDict):
    name: str
    mime: str
    base64: str


class PortCommand(TypedDict):
    """A command for the script's serial port.

    `raise` and `lower` are for DTR. `load` fetches what sensing needs.
    """

    do: Literal["choose", "load", "open", "close", "write", "raise", "lower"]
    bytes: NotRequired[str]


class Reply(Parts, total=False):
    said: Sequence[tuple[str, str]]
    """The lines just said, each with its language."""
    sounds: Sounds | None
    download: Download | None
    port: Sequence[PortCommand]
