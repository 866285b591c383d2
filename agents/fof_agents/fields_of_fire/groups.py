"""What the friendly units on one card amount to together. The same groups recur, so each is summed once."""

from functools import lru_cache
from typing import Final, NamedTuple

from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.pieces import OUTDOORS, Unit
from fof.games.fields_of_fire.terms import Role
from fof_agents.fields_of_fire.profiles import profile

_SCOUTS: Final = (Role.SQUAD, Role.ASSAULT_TEAM, Role.ROCKET_TEAM)
_PINNED_POWER: Final = 0.6
_MOST_CROWDING: Final = 4  # steps; beyond that the NCM is as low as it goes
_COVERED_COMMANDS: Final = 0.5  # what cover adds to an HQ's draw, allowing for staff that do not draw
_ANY: Final = -1  # in place of a platoon's number


class Member(NamedTuple):
    """All that matters of a unit to those who share its card."""

    cover: str  # empty in the open
    worth: float
    power: float
    commands: float
    steps: int
    platoon: int  # that it commands, or whose HQ it obeys
    pinned: bool
    on_foot: bool
    scout: bool
    staff: bool
    observer: bool


def member(unit: Unit, cover: str | None) -> Member:
    each, role = profile(unit), unit.role
    unattached = role is not Role.PLT_HQ if each.commands else unit.lat is not None
    return Member(
        cover or "",
        *each,
        unit.steps,
        _ANY if unattached else unit.platoon,
        unit.pinned,
        not unit.is_vehicle,
        role in _SCOUTS,
        role in STAFF,
        unit.serves_as(Role.OBSERVER),
    )


class Group:
    def __init__(self, members: tuple[Member, ...]) -> None:
        self.members = members
        self.power = sum([each.power * (_PINNED_POWER if each.pinned else 1) for each in members])
        self.steps = sum([each.steps for each in members])
        self.scouts = any(each.scout for each in members)
        self.staff = any(each.staff for each in members)
        self.observes = any(each.observer for each in members)
        self.covers = list(dict.fromkeys([each.cover for each in members]))
        self._commands: dict[bool, float] = {}

    def plus(self, joining: Member) -> "Group":
        return group_of(tuple(sorted((*self.members, joining))))

    def minus(self, leaving: Member) -> "Group":
        index = self.members.index(leaving)
        return group_of(self.members[:index] + self.members[index + 1 :])

    def commands(self, by_voice: bool) -> float:
        """Commands are worth something only where an HQ has units to spend them on."""
        used = self._commands.get(by_voice)
        if used is None:
            if by_voice:
                used = sum([_commands_used(self._under(cover), bool(cover)) for cover in self.covers], 0.0)
            else:
                used = _commands_used(list(self.members), False)
            self._commands[by_voice] = used
        return used

    def crowding(self, limit: int) -> float:
        """5.3: a shell finds more men where too many share a cover marker."""
        cost = 0.0
        for cover in self.covers:
            if cover and cover not in OUTDOORS:
                inside = self._under(cover)
                excess = max(0, sum([each.steps for each in inside]) - limit)
                cost += min(_MOST_CROWDING, excess) * sum([each.worth for each in inside])
        return cost

    def _under(self, cover: str) -> list[Member]:
        return [each for each in self.members if each.cover == cover]


@lru_cache(maxsize=8192)
def group_of(members: tuple[Member, ...]) -> Group:
    """`members` must be sorted."""
    return Group(members)


def _commands_used(members: list[Member], covered: bool) -> float:
    """By the HQs among them: nearly all if they have many troops, and few if they have hardly any."""
    hqs = [each for each in members if each.commands]
    troops = [each for each in members if each.power and each.on_foot] if hqs else []
    if not troops:
        return 0.0
    platoons = [each.platoon for each in troops]
    heard = [hq for hq in hqs if hq.platoon == _ANY or hq.platoon in platoons or _ANY in platoons]
    supply = sum([hq.commands + _COVERED_COMMANDS * covered for hq in heard])
    demand = 2 * sum([each.power for each in troops])
    return supply * demand / (supply + demand)
