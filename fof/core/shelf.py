"""The built-in games. A new game adds a line here, and changes nothing else that exists."""

from typing import NamedTuple


class Box(NamedTuple):
    package: str  # under both fof.games and fof_agents
    gymnasium_id: str
    default_scenario: str
    title: str


# By the first part of a scenario's id, which is also its folder in fof_configs and its `game` key.
SHELF = {
    "fof": Box("fields_of_fire", "FieldsOfFire-v0", "fof/normandy-1", "Fields of Fire"),
    "nato": Box("nato", "Nato-v0", "nato/baltap-1983", "NATO: The Cold War Goes Hot"),
    "eastfront": Box("eastfront", "EastFront-v0", "eastfront/edelweiss", "EastFront"),
    "ardennes": Box("ardennes", "Ardennes-v0", "ardennes/six-turn", "Ardennes '44"),
}
