"""Describes what stored files hold, in terms that outlast their formats."""

from companion.groups.group import all_groups
from companion.groups.plans import current_seats
from companion.groups.records import progress
from companion.groups.records.register import LastTable
from companion.kit.trace.reading import read_start, read_trace
from companion.setup.replay import read_game
from companion.storage import presets, saved_games
from companion.storage.files import data_folder
from companion.storage.formats import read_model
from companion.storage.settings import SettingsFile
from companion.text.words import Words
from companion.workshop.calibration.draft import Draft
from companion.workshop.recording import read_recording
from devices.calibration.model import Calibration
from devices.sensing import Sensing


def described(samples):
    """The data folder must be the samples' own, or a copy of it."""
    return {"club": club(), "settings": settings(), "kit": kit(samples)}


def club():
    """All that an archive of everything carries."""
    groups = all_groups()
    games = sorted((_game(g.path) for g in saved_games.listings()), key=lambda game: game["seed"])
    sounds = {name: sound for group in groups for name, sound in group.sounds.items()}
    return {
        "games": games,
        "groups": {group.title: _group(group) for group in groups},
        "presets": {each.name: [each.game, each.options] for each in presets.read_presets()[0]},
        "pronunciations": SettingsFile().load().settings.pronunciations | sounds,
    }


def settings():
    file = SettingsFile().load()
    assert file.problems == []
    return file.settings.model_dump(exclude_unset=True, exclude={"version"})


def kit(samples):
    [calibration] = (read_model(Calibration, p) for p in data_folder().glob("calibrations/*"))
    [draft] = (read_model(Draft, path) for path in data_folder().glob("drafts/*"))
    trace = samples / "trace.jsonl"
    return {
        "recording": _frames(samples / "recording.jsonl", calibration),
        "trace": _frames(trace, read_start(trace)[0].calibration),
        "traced": [line.entry.actions for line in read_trace(trace)[1] if line.entry],
        "draft": [str(draft.step.part.value), len(draft.passed), len(draft.placements)],
    }


def _game(path):
    saved = read_game(path, Words("en"))
    header, history = saved.history.header, saved.history
    return {
        "seed": header.seed,
        "players": [[seat.name, seat.computer] for seat in header.players],
        "where": [header.group, header.table, header.no_board, header.started.isoformat()],
        "state": history.game.summary(history.state),
    }


def _group(group):
    everyone, last = group.members | group.former, group.record.last or LastTable()
    learners = {name: progress.load_progress(pupil) for name, pupil in everyone.items()}
    return {
        "players": list(group.members),
        "playing": [seat.name for seat in current_seats(group, last.playing)],
        "game": [last.game, last.options],
        "practice": {
            name: {
                "totals": record.totals().model_dump(),
                "rounds": [each.started.isoformat() for each in record.rounds.values()],
                "sums": [[str(s.day), s.asked, s.right] for s in record.sums.values()],
            }
            for name, record in learners.items()
            if record != progress.Progress()
        },
    }


def _frames(path, calibration):
    """How many there are, and the faces that the stored calibration reads at the last."""
    frames, sensing = read_recording(path), Sensing(calibration)
    for timed in frames:
        sensing.observe(timed.frame)
    wells = sensing.latest.wells
    return [len(frames), {str(well): getattr(wells[well], "face", None) for well in wells}]
