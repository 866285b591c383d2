"""Lines of supply as floods over the map: which cities are supplied, and how far they reach."""

from typing import Final

from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import WP, Nation
from fof.hexes.flood import Spread, chain, flood
from fof.hexes.sets import EVERYWHERE, HexSet, first, less, only

UNKNOWN: Final = -1


class SupplyLines:
    """One side's lines of supply, each worked out when first asked for.

    Everything here follows from the arguments, so copies of a game share it for as long as those
    stay the same. `blocked` holds the hexes that no line may enter (10.2.3). Any `earlier` lines of the
    side only save time.
    """

    def __init__(
        self,
        scenario: Scenario,
        side: int,
        blocked: HexSet,
        free: HexSet,
        conquered: HexSet,
        has_ferry: bool,
        earlier: "SupplyLines | None" = None,
    ) -> None:
        board = scenario.board
        self.scenario: Final = scenario
        self.side: Final = side
        self.blocked: Final = blocked
        self.free: Final = free
        self.conquered: Final = conquered
        self.has_ferry: Final = has_ferry
        self.open: Final = less(scenario.in_play, blocked)
        self._sides: Final = board.passable_or_ferry if has_ferry else board.passable  # 10.2.4
        self._link: Final = scenario.rules.supply_link
        self._free_supplied = UNKNOWN
        self._supplied = UNKNOWN
        self._seaports = UNKNOWN
        self._floods: Final[dict[tuple[HexSet, int], Spread]] = {}
        self._chains: Final[dict[HexSet, HexSet]] = {}
        # Cities with a link to one another, and the hexes among which that link was found.
        self._pairs: list[tuple[HexSet, HexSet]] = []
        if earlier is not None and earlier.free == free and earlier.has_ferry == has_ferry:
            self._pairs = earlier._pairs
        # Kept for the airspace: the units and the surrenders that it was worked out for, and the hexes.
        self.air_cover: tuple[object, tuple[Nation, ...], HexSet] = (None, (), 0)

    def within(self, sources: HexSet, length: int, among: HexSet = EVERYWHERE) -> HexSet:
        """The hexes with a single link of at most this length to one of the sources (10.2.1)."""
        if not sources or not among:
            return 0
        spread = self._floods.get((sources, length))
        if spread is None:
            spread = self._floods[sources, length] = Spread(
                sources & self.open, self.open, self._sides, length
            )
        return spread.among(among)

    def linked_to(self, sources: HexSet, among: HexSet = EVERYWHERE) -> HexSet:
        return self.within(sources, self._link, among)

    def chained_to(self, sources: HexSet, among: HexSet = EVERYWHERE) -> HexSet:
        """The hexes joined to a source by links that run from city to city (10.2.2)."""
        if among > 0 and self.linked_to(sources, among) == among & self.open:
            return among & self.open
        found = self._chains.get(sources)
        if found is None:
            relays = self.free | self.conquered
            found = chain(sources & self.open, relays, self.open, self._sides, self._link)
            self._chains[sources] = found
        return found & among

    def supplied_free_cities(self) -> HexSet:
        """Free cities with a link to another (10.3.3.1), or with port supply (10.3.3.2)."""
        if self._free_supplied == UNKNOWN:
            supplied = self._paired_cities()
            if (self.free ^ supplied) & self.scenario.board.ports:
                supplied |= self.free & self._open_seaports()
            self._free_supplied = supplied
        return self._free_supplied

    def _paired_cities(self) -> HexSet:
        cities = self.free & self.open
        pairs = [pair for pair in self._pairs if not pair[1] & self.blocked]
        paired = 0
        for partners, _ in pairs:
            paired |= partners
        unsure = less(cities, paired)
        while unsure:
            city = only(first(unsure))
            partners, searched = self._nearest(city, cities ^ city)
            if partners:
                pairs.append((partners | city, searched))
                paired |= partners | city
            unsure = less(unsure, paired | city)
        self._pairs = pairs
        return paired

    def _nearest(self, start: HexSet, targets: HexSet) -> tuple[HexSet, HexSet]:
        """The targets that a link from this hex comes to first, if any, and the hexes up to them."""
        front = start
        left = self.open ^ start
        for _ in range(self._link):
            front = self._sides.across(front) & left
            if front & targets or not front:
                break
            left ^= front
        return front & targets, self.open ^ left | front & targets

    def _open_seaports(self) -> HexSet:
        """Coastal ports with a link along the coast and over the sea to open water."""
        if self._seaports == UNKNOWN:
            board = self.scenario.board
            waters = (board.sea | board.coastal) & self.open
            offing = waters & board.sea & ~board.grid.adjacent(board.coastal)
            reached = flood(offing, waters, board.all_sides, self._link)
            self._seaports = reached & board.ports & board.coastal
        return self._seaports

    def copenhagen(self) -> HexSet:
        """Copenhagen, if the Pact holds it and can supply it by sea (10.3.3.6)."""
        city = only(self.scenario.board.copenhagen) & self.conquered
        return city & self._open_seaports() if city and self.side == WP else 0

    def supplied_cities(self) -> HexSet:
        """Supplied free cities, and the conquered ones that a chain joins to them (10.3.3.5)."""
        if self._supplied == UNKNOWN:
            supplied = self.supplied_free_cities()
            if self.conquered:
                supplied |= self.chained_to(supplied | self.copenhagen(), self.conquered)
            self._supplied = supplied
        return self._supplied

    def home_sources(self, home: HexSet) -> HexSet:
        """The supplied free cities and the map edge of a home country (10.3.1, 10.3.2)."""
        sources = self.supplied_free_cities()
        for sector in self.scenario.board.sectors.values():
            if sector.side == self.side:
                sources |= sector.edge
        return sources & home


def home_of(scenario: Scenario, side: int, nation: Nation) -> HexSet:
    """A nationality's home country. Every Pact unit is at home in every Pact country (10.1.6)."""
    board = scenario.board
    return board.territory[WP] if side == WP else board.country[nation]
