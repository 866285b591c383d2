"""The tracks of the longer scenarios, as `look` shows them."""

from fof.core.luck import DIE
from fof.core.ruleset import Line
from fof.core.words import HEADING, counted, listed
from fof.games.nato import special
from fof.games.nato.campaign import reforger
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.crisis import Alert, Gdp, Preparation
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import NatoState
from fof.games.nato.terminal import rosters
from fof.games.nato.units import WAITING

GDP_WORDS = {Gdp.WAR: "GDP on turn 1", Gdp.EVE: "GDP on the eve of war", Gdp.NEVER: "free to deploy"}


def crisis(state: NatoState, side: int) -> list[Line]:
    charts, campaign = state.scenario.crisis, state.campaign
    if charts is None:
        return ["This scenario has no crisis before its war."]
    return [
        f"Day {campaign.day} of at most {charts.last_day}. Tension {campaign.tension}; the order to invade "
        f"adds {charts.invasion_tension}. NATO's alert rises by one on a die no higher than the tension, and "
        f"by two on one at least {charts.alarm} below it.",
        [("Preparations", HEADING)],
        *[
            f"{_tick(name in campaign.prepared)}{name}: {preparation(each)}"
            for name, each in charts.preparations.items()
        ],
        [("Alert levels", HEADING)],
        *[
            f"{_tick(number == campaign.alert)}{number}: {_alert(level)}"
            for number, level in enumerate(charts.alerts, start=1)
        ],
    ]


def _tick(is_so: bool) -> str:
    return "* " if is_so else "  "


def preparation(each: Preparation) -> str:
    delay = f" after {counted(each.days, 'day')}" if each.days else ""
    return f"{each.effect}{delay}; tension +{each.tension}"


def _alert(level: Alert) -> str:
    effects = {
        "surprised": level.surprised,
        GDP_WORDS[level.gdp]: True,
        "mobilizes": level.mobilizes,
        f"activates {listed(level.activates)}": bool(level.activates),
        f"{level.air_war} air table": True,
    }
    return "; ".join(effect for effect, applies in effects.items() if applies)


def reinforcements(state: NatoState, side: int) -> list[Line]:
    due = [unit for unit in state.units if unit.side == side and unit.hex == WAITING]
    due.sort(key=lambda unit: unit.counter.arrival.turn)
    lines = [rosters.unit_line(state, unit) for unit in due] or ["Nothing more is due."]
    if side == NATO and reforger.sites(state):
        steps = [
            f"{steps} on turn {turn}" for turn, steps in enumerate(state.rules.reforger_steps, 1) if steps
        ]
        lines.append(f"Reforger steps: {listed(steps)}.")
    if state.scenario.crisis is not None:
        lines.append("These turns count from mobilization, if that comes before the war.")
    return lines


def air_campaign(state: NatoState, side: int) -> list[Line]:
    if not state.scenario.arsenal.air_campaign:
        return ["This scenario gives the same air points each turn."]
    air = state.scenario.air
    lines: list[Line] = []
    for each in (WP, NATO):
        name = special.air_war(state, each)
        lines.append(
            [(f"{SIDE_NAMES[each]}: tactical/operational points on a die of 1 to 6 ({name})", HEADING)]
        )
        for turn in air.bands:
            cells = [air.points(name, die, turn, each) for die in DIE]
            lines.append(
                f"  from turn {turn}: " + "  ".join(f"{cell.tactical}/{cell.operational}" for cell in cells)
            )
    return lines
