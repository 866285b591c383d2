"""The fixed lists of all that an action can name, and the action indices built on them."""

from collections.abc import Iterable, Mapping
from typing import Final

from fof.core.action import Action
from fof.core.view import View
from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.command import display, runners, words
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.enemy.capture import REMNANTS
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terms import STREETS
from fof.games.fields_of_fire.terrain import cover

ENEMY_SLOTS: Final = 48
COVERS_OF_A_KIND: Final = 5  # on one card
SPARE_INDICES: Final = 64  # for actions that name a counter or a marker beyond those

COVER_WORDS: Final = (*dict.fromkeys(cover.WORDS.values()), cover.UPSTAIRS, cover.TOWER, *STREETS.values())


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(dict.fromkeys(names))}


def spare_index(indices: Mapping[tuple[str, str], int], view: View, action: Action) -> int:
    """Actions with no index of their own take the spare ones, which come last, in the order of the menu."""
    unlisted = [each for each in view.legal_actions() if (each.kind, each.target) not in indices]
    return len(indices) + min(unlisted.index(action), SPARE_INDICES - 1)


class Slots:
    """Each dictionary gives a name's position in its list. A team or an enemy takes the lowest free slot."""

    def __init__(self, scenario: Scenario) -> None:
        mission = scenario.mission
        self.rows = range(places.STAGING_ROW, mission.rows + places.MARGIN + 1)
        self.columns = range(1 - places.MARGIN, mission.columns + places.MARGIN + 1)
        self.cards = numbered(
            places.name(places.at(row, column)) for row in self.rows for column in self.columns
        )
        self.types = numbered(scenario.unit_types)
        self.friendly = numbered(_friendly_ids(scenario))
        self.enemy = numbered(f"{units.ENEMY_PREFIX}{number + 1}" for number in range(ENEMY_SLOTS))
        covers = [cover.cover_name(word, n + 1) for word in COVER_WORDS for n in range(COVERS_OF_A_KIND)]
        self.areas = numbered([display.OPEN, *covers])
        self.words = numbered([*words.words_of(scenario), *REMNANTS])
        self.names = numbered([*self.friendly, *self.enemy, *self.cards, *self.areas, *self.words])

        targets = self._targets()
        self.verbs = numbered(targets)
        pairs = [(verb, name) for verb, names in targets.items() for name in names]
        self.actions = {pair: index for index, pair in enumerate(pairs)}

    def _targets(self) -> dict[str, list[str]]:
        """Every verb, with all that it might name."""
        alone, friendly, cards, plain = [""], list(self.friendly), list(self.cards), list(self.words)
        verbs = [
            (friendly, list(ORDERS)),
            (alone, ["default", "done", "drop", "phones", "battalion-phone"]),
            (friendly, ["draw", "split", "assign", "place", "rebuild", "promote", "with", "from", "guard"]),
            (list(self.enemy), ["on"]),
            (cards, ["primary", "secondary", "attack-position", "ccp", "line", "at"]),
            (list(self.areas), ["into", "against"]),
            (plain, ["phase-line", "give", "signal", "use", "leave", "item", "amount", "row", "platoon"]),
            (plain, ["means", "learn", "resupply", "step"]),
            (alone, ["skip"]),
            (friendly, ["reserve", "join", "fpl", "advance", "swap"]),
            (cards, ["outpost", "face", "claymore"]),
            (plain, ["dig", "register", "fpf", "route"]),
            (alone, ["wave-off"]),
            (friendly, ["act", "react", "dismount", "board", "delay"]),
            (list(self.enemy), ["engage", "focus", "search"]),
            (cards, ["rake", "light", "zones", "shell"]),
            (plain + friendly, ["aboard", "take"]),
            (cards + friendly, ["to"]),
            (plain + friendly, ["as"]),
        ]
        return {verb: names for names, group in verbs for verb in group}


def _friendly_ids(scenario: Scenario) -> list[str]:
    """The named counters, the runners, and a team for every step of the company and of its crews."""
    company = scenario.company
    types = [scenario.unit_types[line.type] for line in company.units + company.higher_hqs + company.reserves]
    steps = sum(kind.vehicle.crew if kind.vehicle else kind.steps for kind in types)
    most_runners = scenario.constants.command.most_runners
    return [
        *(line.id for line in units.whole_roster(scenario)),
        *(f"{runners.RUNNER_PREFIX}{number + 1}" for number in range(most_runners)),
        *(f"{units.TEAM_PREFIX}{number + 1}" for number in range(steps)),
    ]
