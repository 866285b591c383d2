"""`fof scenarios` and `fof saves`."""

import shlex

from fof.cli.screen import Screen, print_json
from fof.core.catalog import scenario_header, scenario_ids
from fof.core.errors import BadFile
from fof.core.saves import read_save
from fof.table.folder import Listing, list_saves, require_save, saves_folder


def show_scenarios(as_json: bool) -> None:
    headers = {name: scenario_header(name) for name in scenario_ids()}
    if as_json:
        print_json(
            [
                {"id": name, "title": header.title, "summary": header.summary, "options": header.options}
                for name, header in headers.items()
            ]
        )
        return
    rows = [
        (
            name,
            header.title,
            header.summary,
            " ".join(f"{k}={str(v).lower()}" for k, v in header.options.items()),
        )
        for name, header in headers.items()
    ]
    Screen().columns(rows, ("Scenario", "Title", "About", "Options, for --set"))


def show_saves(as_json: bool) -> None:
    listings, screen = list_saves(), Screen()
    if as_json:
        print_json([_save_as_data(listing) for listing in listings])
    elif listings:
        rows = [(each.name, f"{each.played:%Y-%m-%d %H:%M}", describe_save(each)) for each in listings]
        screen.columns(rows, ("Save", "Last played", "Game"))
        screen.say(f"Resume one with: fof play SAVE. They are kept in {saves_folder()}.", "dim")
    else:
        screen.say("No saved games yet. Start one with: fof play")


def show_checkpoints(name: str, as_json: bool) -> None:
    labels = dict(enumerate((each.label for each in read_save(require_save(name)).checkpoints), 1))
    if as_json:
        print_json([{"number": number, "label": label} for number, label in labels.items()])
        return
    screen = Screen()
    screen.columns((str(number), label) for number, label in labels.items())
    screen.say(f"Go on from one, in a new save, with: fof play {shlex.quote(name)} --from N", "dim")


def describe_save(listing: Listing) -> str:
    file = listing.file
    if isinstance(file, BadFile):
        return f"cannot be opened: {file}"
    side = f" as {file.table['side']}" if "side" in file.table else ""
    summary = file.summary
    return f"{file.scenario}{side}, turn {summary.turn}: {summary.result or summary.phase}"


def _save_as_data(listing: Listing) -> dict[str, object]:
    data: dict[str, object] = {"name": listing.name, "played": listing.played.isoformat(timespec="seconds")}
    file = listing.file
    if isinstance(file, BadFile):
        return data | {"error": str(file)}
    return data | {
        "scenario": file.scenario,
        "side": file.table.get("side"),
        "turn": file.summary.turn,
        "phase": file.summary.phase,
        "result": file.summary.result,
    }
