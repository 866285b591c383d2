"""The changes that a player may make to the plan for a position or a patrol (2.3.5, 2.4, 2.6.1)."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.display import area_called, area_word, with_role
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.planning import Amendment
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.defence import fire_plan, limits, patrols, posts, works
from fof.games.fields_of_fire.mission_tables import Works
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout


class Post(Amendment):
    """`place`, where the company sets up on the map."""

    def __init__(self) -> None:
        self.verb, self.rule = "place", "2.3.5"
        self.limits = "a unit sets up in the position, on a card with room; the outpost holds one platoon"
        self.asks = (Ask("to", "On which card does {unit} set up?"), Ask("into", "In which area of it?"))

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return [unit.id for unit in state.side(True)]
        unit = state.units[words[0]]
        if len(words) == 1:
            return places.names(dict.fromkeys([*_cards_open_to(state, unit), unit.place]))
        shelters = movement.open_covers(state, unit, places.named(words[1]))
        return [*(cover.name for cover in shelters), area_word(None)]

    def apply(self, state: MissionState, words: Words) -> None:
        hq, place, cover = state.units[words[0]], places.named(words[1]), area_called(words[2])
        leads = hq.role in (Role.CO_HQ, Role.PLT_HQ) and place != hq.place
        followers = [unit for unit in state.units_at(hq.place, True) if leads and unit.platoon == hq.platoon]
        state.change(hq, place=place, cover=cover, fpl=None)
        for unit in followers:
            if (
                unit.id != hq.id
                and not self.is_settled(state, unit.id)
                and place in _cards_open_to(state, unit)
            ):
                fits = movement.why_not_occupy(state, unit, place, cover) is None
                state.change(unit, place=place, cover=cover if fits else None, fpl=None)


def _cards_open_to(state: MissionState, unit: Unit) -> list[int]:
    cards, outpost = posts.free_cards(state), state.defences.outpost
    mans_outpost = limits.may_join_outpost(state, unit) and not posts.on_patrol(state, unit)
    if outpost is not None and mans_outpost and not state.units_at(outpost, False):
        cards.append(outpost)
    cards = [place for place in cards if movement.room_on(state, place, True) >= unit.steps]
    defending = state.scenario.defensive
    return cards + layout.staging_places(state) if defending else cards


class Reserve(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "reserve", "2.6.1"
        self.help = "Keep a unit off the map, or make a squad one of those to be detached: `reserve 3/3`"
        self.limits = (
            "only where the company sets up on the map or patrols, and not the CO HQ or a platoon HQ"
        )

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if state.scenario.mission.position is None and not state.patrol.platoon:
            return []
        return [unit.id for unit in state.side(True) if unit.role not in (Role.CO_HQ, Role.PLT_HQ)]

    def apply(self, state: MissionState, words: Words) -> None:
        state.defences = replace(state.defences, left_out=(*state.defences.left_out, words[0]))


class Outpost(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "outpost", "2.4.1"
        self.help = "Move the Combat Outpost, with its foxholes: `outpost B2`"
        self.limits = "the outpost goes on the row that the mission names, before the mission begins"

    def part(self, target: str) -> str:
        return self.verb

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return [] if state.defences.outpost is None else places.names(works.outpost_cards(state))

    def apply(self, state: MissionState, words: Words) -> None:
        works.move_outpost(state, places.named(words[0]))


class Dig(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "dig", "5.3.2"
        self.help = "Move one of the company's fortifications to another card: `dig bunker B2 C2`"
        self.limits = "name a fortification, a card that has one, and a card that may have one more"
        self.asks = (
            Ask("at", "From which card is the {unit} taken?"),
            Ask("to", "Where does the {unit} go?"),
        )

    def times(self, state: MissionState, target: str) -> int:
        return sum(each.count for each in _movable_works(state, target))

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return list(dict.fromkeys(covers.WORDS[each.cover] for each in _movable_works(state)))
        moves = [move for each in _movable_works(state, words[0]) for move in _moves_of(state, each)]
        if len(words) == 1:
            return places.names(dict.fromkeys(origin for origin, _ in moves))
        return places.names(
            dict.fromkeys(place for origin, place in moves if origin == places.named(words[1]))
        )

    def apply(self, state: MissionState, words: Words) -> None:
        kind, origin = _movable_works(state, words[0])[0].cover, places.named(words[1])
        covers.remove_cover(state, origin, works.dug(state, origin, kind)[-1].name)
        works.dig(state, places.named(words[2]), kind)


def _movable_works(state: MissionState, word: str = "") -> list[Works]:
    position = state.scenario.mission.position
    every = () if position is None else position.works
    return [
        each
        for each in every
        if each.count and word in ("", covers.WORDS[each.cover]) and _moves_of(state, each)
    ]


def _moves_of(state: MissionState, lot: Works) -> list[tuple[int, int]]:
    there = {place: len(works.dug(state, place, lot.cover)) for place in works.cards_for(state, lot)}
    room = [place for place, count in there.items() if count < lot.per_card]
    return [(origin, place) for origin, count in there.items() for place in room if count and place != origin]


class Face(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "face", "5.3.2"
        self.help = "Turn a bunker or pillbox to fire towards an adjacent card: `face B2 bunker C3`"
        self.limits = "name a card of the position, a bunker or pillbox on it, and an adjacent card"
        self.asks = (Ask("into", "Which marker on {unit} is turned?"), Ask("at", "Which card does it face?"))

    def times(self, state: MissionState, target: str) -> int:
        return len(_embrasures(state, places.named(target)))

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return places.names(place for place in layout.starting_places(state) if _embrasures(state, place))
        place = places.named(words[0])
        if len(words) == 1:
            return _embrasures(state, place)
        return places.names(each for each in places.neighbours(place) if layout.in_bounds(state, each))

    def apply(self, state: MissionState, words: Words) -> None:
        place = places.named(words[0])
        covers.turn_cover(state, place, words[1], places.bearing(place, places.named(words[2])))
        for unit in covers.occupants(state, place, words[1]):
            state.change(unit, fpl=None)


def _embrasures(state: MissionState, place: int) -> list[str]:
    return [cover.name for cover in state.covers.get(place, ()) if cover.facing is not None]


class Register(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "register", "7.16.5"
        self.help = (
            "Place an agency's Target marker, which adds a card to calls there: `register artillery B3`"
        )
        self.limits = "name an agency that has a registered target in this mission, and then a card"
        self.asks = (Ask("at", "On which card is the {unit} registered?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return (
            places.names(layout.map_places(state)) if words else dict.fromkeys(state.scenario.mission.targets)
        )

    def apply(self, state: MissionState, words: Words) -> None:
        state.registered[words[0]] = places.named(words[1])


class PlotFpf(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "fpf", "7.16.2"
        self.help = "Place an agency's marker for final protective fire: `fpf artillery C3`"
        self.limits = "an FPF goes on a card with no friendly unit, which an observer sees"
        self.asks = (Ask("at", "On which card does the FPF of the {unit} fall?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if words:
            return places.names(fire_plan.fpf_cards(state, words[0]))
        return [agency for agency in state.defences.fpf if fire_plan.fpf_cards(state, agency)]

    def apply(self, state: MissionState, words: Words) -> None:
        state.defences = replace(state.defences, fpf={**state.defences.fpf, words[0]: places.named(words[1])})


class LayFpl(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "fpl", "7.2.4"
        self.help = "Lay a gun on a diagonal final protective line; it fires only when told: `fpl HMG1 C3`"
        self.limits = "name a tripod-mounted gun in a defence, and then a card diagonally adjacent to it"
        self.asks = (Ask("at", "Through which card does the line of {unit} run?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return [gun.id for gun in fire_plan.fpl_guns(state) if self.options(state, (gun.id,))]
        gun = state.units[words[0]]
        around = [each for each in places.neighbours(gun.place) if layout.in_bounds(state, each)]
        return places.names(each for each in around if places.is_diagonal(gun.place, each))

    def apply(self, state: MissionState, words: Words) -> None:
        gun = state.units[words[0]]
        gun = state.change(gun, fpl=places.bearing(gun.place, places.named(words[1])))
        if gun.cover in _embrasures(state, gun.place):
            covers.turn_cover(state, gun.place, gun.cover, gun.fpl)


class Claymore(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "claymore", "7.9.2"
        self.help = "Move a claymore, which attacks the first enemy on its card: `claymore B3 C3`"
        self.limits = "name the card of a claymore, and then another that the mission allows"
        self.asks = (Ask("to", "To which card does the claymore on {unit} go?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        laid = state.defences.claymores
        free = fire_plan.claymore_cards(state) if laid else []
        return places.names(free if words or not free else laid)

    def apply(self, state: MissionState, words: Words) -> None:
        kept = [place for place in state.defences.claymores if place != places.named(words[0])]
        state.defences = replace(state.defences, claymores=(*kept, places.named(words[1])))


class RoutePoint(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "route", "2.6.2"
        self.help = "Move one of the route points, which the patrol must enter in order: `route 2 C3`"
        self.limits = "name a route point by its number, and then a card on the rows that the mission names"
        self.asks = (Ask("at", "On which card does route point {unit} lie?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if not words:
            return [str(number + 1) for number in range(len(state.patrol.route))]
        rows = patrols.rules_of(state).route_rows
        return places.names(place for row in rows for place in layout.row_places(state, row))

    def apply(self, state: MissionState, words: Words) -> None:
        """A point that was on that card changes places with it."""
        index, place = int(words[0]) - 1, places.named(words[1])
        route = [state.patrol.route[index] if each == place else each for each in state.patrol.route]
        route[index] = place
        state.patrol = replace(state.patrol, route=tuple(route))


class Join(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "join", "2.6.1"
        self.help = "Send one of the company staff out with the patrol; weapons go by `assign`: `join 1SG`"
        self.limits = "only the XO and the First Sergeant join a patrol in this way"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return [unit.id for unit in with_role(state, *STAFF)] if state.patrol.platoon else []

    def apply(self, state: MissionState, words: Words) -> None:
        staff = state.units[words[0]]
        place = next((unit.place for unit in state.side(True) if posts.on_patrol(state, unit)), staff.place)
        state.change(staff, place=place, cover=None)
        state.patrol = replace(state.patrol, staff=(*state.patrol.staff, staff.id))


class Skip(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "skip", "12.8"
        self.help = "Keep this platoon at home: its patrol is not played, and counts as failed"
        self.limits = "only a patrol may be skipped"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        return [""] if state.patrol.platoon else []

    def apply(self, state: MissionState, words: Words) -> None:
        state.patrol = replace(state.patrol, skipped=True)


POST: Final = Post()
FOR_EACH_PATROL: Final[tuple[Amendment, ...]] = (RoutePoint(), Register(), Join(), Reserve(), Skip())
ONCE: Final[tuple[Amendment, ...]] = (Outpost(), Dig(), Face(), PlotFpf(), LayFpl(), Claymore())
