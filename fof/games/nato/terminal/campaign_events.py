"""Words for the events of the longer scenarios: the crisis, the air war, supply points and Reforger."""

from collections.abc import Callable

from fof.core.words import capitalized, counted, listed
from fof.games.nato.terminal.words import Data, side_name, subject


def _die(data: Data, cause: str) -> str:
    modifier = f", {data['modifier']:+} {cause}" if data["modifier"] else ""
    return f"die {data['die']}{modifier}"


def _preparation(data: Data) -> str:
    delay = f" in {counted(data['days'], 'day')}" if data["days"] else ""
    return f"The Pact orders {data['name']}: {data['effect']}{delay}. The tension is {data['tension']}."


def _alert(data: Data) -> str:
    change = "rises to" if data["alert"] > data["before"] else "stays at"
    return f"NATO's alert: die {data['die']}, tension {data['tension']}: it {change} {data['alert']}."


def _activated(data: Data) -> str:
    units = counted(data["count"], "unit")
    return f"{subject(data)} activates {units} of {listed(data['nations'])} ({data['cause']})."


def _air_campaign(data: Data) -> str:
    lost = f", after losing {data['lost']} to the state of its airfields" if data["lost"] else ""
    return (
        f"Air campaign: {_die(data, 'for the year')}: {side_name(data['side'])} has "
        f"{data['tactical']} tactical and {data['operational']} operational points{lost}."
    )


def _deep_interdiction(data: Data) -> str:
    return (
        f"NATO's deep interdiction with {counted(data['points'], 'point')}: die {data['die']}: the Pact will "
        f"lose {counted(data['lost'], 'supply point')}."
    )


def _airfields_gassed(data: Data) -> str:
    lost = counted(data["lost"], "tactical air point")
    return f"The Pact gasses NATO's airfields: {_die(data, 'surprise')}: {lost} lost."


def _supply_points(data: Data) -> str:
    return f"The Pact gains {counted(data['gained'], 'supply point')}, and has {data['total']}."


def _site_hit(data: Data) -> str:
    return f"The Reforger site of {data['unit']} in {data['hex']} is {data['fate']} ({data['cause']})."


def _gunships(data: Data) -> str:
    route = f" by {' '.join(data['path'])}" if data["path"] else ""
    return f"The attack helicopters of {data['unit']} fly to the battle{route}."


CAMPAIGN_EVENTS: dict[str, Callable[[Data], str]] = {
    "day of crisis": lambda data: f"Day {data['day']} of the crisis.",
    "preparation": _preparation,
    "mobilization": lambda data: f"{capitalized(data['whose'])} mobilization begins.",
    "invasion ordered": lambda data: f"The Pact will invade tomorrow. The tension is {data['tension']}.",
    "alert": _alert,
    "activated": _activated,
    "gdp roll": lambda data: f"Move to the GDP, {data['nation']}: die {data['die']}.",
    "air campaign": _air_campaign,
    "deep interdiction": _deep_interdiction,
    "airfields gassed": _airfields_gassed,
    "supply points": _supply_points,
    "front supplied": lambda data: f"{data['unit']} draws a supply point ({data['left']} left).",
    "site hit": _site_hit,
    "gunships": _gunships,
    "gunships lost": lambda data: f"The attack helicopters of {data['unit']} are lost for good.",
    "command arrived": lambda data: f"{subject(data)} gains one {data['command']} command.",
}
