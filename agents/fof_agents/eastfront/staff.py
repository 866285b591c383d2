"""Which HQs to activate. A step is spent only on a plan that is worth more than keeping it.

The HQs are taken in a fixed order, so activating one passes over those before it for good.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from fof.core.action import Action
from fof.games.eastfront import command, economy, weather
from fof.games.eastfront.decisions import DONE, TO
from fof.games.eastfront.movement import orders
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.units import ACTIVE, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of
from fof_agents.eastfront.appraisal import Appraisal
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.options import Matter, Option, Prospect
from fof_agents.eastfront.planner import Planner

SITES_OFFERED = 4
EXPEDITIONS = {command.AIRLIFT: orders.DROP, command.INVADE: orders.LAND}

Chain = tuple[tuple[int, Hex], ...]  # the HQs that are active already, each with its hex


def step_price(appraisal: Appraisal, hq: Unit, cv: int) -> float:
    """What it costs an HQ at `cv` to lose a step. It regains one a month, so the lower ones are dearer."""
    state, ahead, doctrine = appraisal.state, appraisal.outlook, appraisal.doctrine
    if state.half_year.race and ahead.fortnights_left < 2:
        return 0
    price = (doctrine.hq_step + doctrine.zealous_step * appraisal.zeal) * economy.step_cost(
        state, hq.side, hq.counter
    )
    season = ahead.season * min(1, ahead.fortnights_left / 6)
    scarcity = doctrine.scarcity + doctrine.ambition * appraisal.zeal * season
    price *= 1 + scarcity * (hq.counter.max_cv - cv) + doctrine.saving * max(0, ahead.season - ahead.today)
    price *= (doctrine.last_step if cv == 1 else 1) * (doctrine.late_step if state.tracks.fortnight else 1)
    price *= (doctrine.supreme_step if hq.counter.is_supreme else 1) * (1 - ahead.own_double / 4)
    return (
        appraisal.future * price
        + (1 - appraisal.future) * doctrine.victory_point * state.rules.victory.hq_step
    )


class Trial(NamedTuple):
    hq: Unit
    site: Hex
    plan: Planner
    prospect: Prospect
    surpluses: dict[str, float]  # over the price of the steps, by verb

    @property
    def surplus(self) -> float:
        return max(self.surpluses.values())


class Staff:
    """One Command Phase."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._appraisal, self._state = layout, layout.appraisal, layout.state
        self._idle = Planner(layout)
        self._trials: dict[tuple[Chain, int, Hex], Trial] = {}
        self._rated_sites: dict[int, list[tuple[float, Hex]]] = {}
        state = layout.state
        hqs = [
            hq
            for hq in state.on_map(layout.side)
            if hq.counter.is_hq and command.command_value(state, hq) > 0
        ]
        self._alone = {hq.id: self._best_alone(hq) for hq in hqs if not hq.counter.is_supreme}
        self._order = sorted(
            hqs, key=lambda hq: (1, 0) if hq.counter.is_supreme else (0, -self._alone[hq.id].surplus)
        )

    def activations(self, now: EastFrontState, legal: tuple[Action, ...]) -> Iterator[Option]:
        chain, waiting = self._progress(now)
        waiting = [hq for hq in waiting if Action(command.ACTIVATE, hq.counter.name) in legal]
        place = next((n for n, hq in enumerate(waiting) if self._trial(chain, hq).surplus > 0), len(waiting))
        surplus = 0.0
        if place < len(waiting):
            chosen = self._trial(chain, waiting[place])
            surplus = chosen.surplus
            yield from self._options(chosen)
            yield self._instead_of(chosen, waiting[place + 1 :], chain)
        else:
            yield Option(DONE, Matter.ACTIVATION, 0, self._layout)
        for hq in waiting[:place]:  # the script's choice can still follow one of these
            for option in self._options(self._trial(chain, hq)):
                yield option._replace(gain=option.gain + surplus, is_planned=False)

    def _instead_of(self, trial: Trial, later: list[Unit], chain: Chain) -> Option:
        """Passing an HQ over is going on to the next one that pays."""
        following = next((each for hq in later if (each := self._trial(chain, hq)).surplus > 0), None)
        action = next(self._options(following)).action if following else DONE
        return next(self._options(trial))._replace(action=action, gain=0, forgoes=1)

    def _options(self, trial: Trial) -> Iterator[Option]:
        for verb, surplus in sorted(trial.surpluses.items(), key=lambda item: -item[1]):
            action, prospect = Action(verb, trial.hq.counter.name), trial.prospect
            if verb in EXPEDITIONS:
                prospect = Prospect(surplus + prospect.price, prospect.price, moves=1)
            yield Option(
                action, Matter.ACTIVATION, surplus, self._layout, trial.hq, trial.site, None, prospect
            )

    def deployments(self, id: int) -> Iterator[Option]:
        hq = self._state.units[self._layout.side][id]
        sites = self._sites(hq)[:SITES_OFFERED]
        chosen = self._alone[id].site if id in self._alone else sites[0][1]
        for merit, site in sorted(sites, key=lambda each: each[1] != chosen):
            action = command.HERE if site == hq.hex else Action(TO, self._state.board.numbers[site])
            yield Option(action, Matter.DEPLOYMENT, merit, self._layout, hq, site)

    def _progress(self, now: EastFrontState) -> tuple[Chain, list[Unit]]:
        units = now.units[self._layout.side]
        active = [place for place, hq in enumerate(self._order) if units[hq.id].marks & ACTIVE]
        chain = tuple([(self._order[place].id, units[self._order[place].id].hex) for place in active])
        return chain, self._order[active[-1] + 1 :] if active else self._order

    def _best_alone(self, hq: Unit) -> Trial:
        """A second site is tried only for an attack that nearly pays."""
        sites = [site for _, site in self._sites(hq)]
        first = self._try((), hq, sites[0])
        if len(sites) == 1 or not first.prospect.attacks or 2 * first.prospect.gain < first.prospect.price:
            return first
        return max(first, self._try((), hq, sites[1]), key=lambda trial: trial.surplus)

    def _trial(self, chain: Chain, hq: Unit) -> Trial:
        """An HQ that would not pay alone is not tried again after others."""
        alone = self._alone.get(hq.id)
        if alone is None:
            return self._try(chain, hq, self._sites(hq)[0][1])
        return self._try(chain, hq, alone.site) if alone.surplus > 0 else alone

    def _try(self, chain: Chain, hq: Unit, site: Hex) -> Trial:
        key = (chain, hq.id, site)
        if key not in self._trials:
            before = self._idle
            if chain:
                before = self._try(chain[:-1], self._state.units[hq.side][chain[-1][0]], chain[-1][1]).plan
            self._trials[key] = _activate(before, hq, site)
        return self._trials[key]

    def _sites(self, hq: Unit) -> list[tuple[float, Hex]]:
        """Best first: safe, with many blocks and targets in range."""
        if hq.id not in self._rated_sites:
            sites = command.deployments(self._state, hq) & ~self._state.full[hq.side] | only(hq.hex)
            rated = [(_site_merit(self._layout, hq, site), site) for site in members(sites)]
            self._rated_sites[hq.id] = sorted(rated, reverse=True)
        return self._rated_sites[hq.id]


def _site_merit(layout: Layout, hq: Unit, site: Hex) -> float:
    appraisal, worth = layout.appraisal, layout.hq_worth(hq, site) + 0.1 * (site == hq.hex)
    if hq.counter.is_supreme:
        return worth
    reach = command.command_range(layout.state, replace(hq, hex=site))
    targets = 1.5 * (reach & appraisal.hostile).bit_count() * appraisal.zeal
    targets += sum(
        [min(3, appraisal.prizes[h]) for h in members(reach & set_of(appraisal.prizes) & appraisal.enemy)]
    )
    return (
        worth / 2 + (reach & layout.held).bit_count() + 2 * (reach & layout.spearheads).bit_count() + targets
    )


def _activate(before: Planner, hq: Unit, site: Hex) -> Trial:
    state, appraisal, plan = before.state, before.appraisal, before.branch()
    plan.commit_hq(hq, site)
    deployed = replace(hq, hex=site)
    value = command.command_value(state, deployed)
    if hq.counter.is_supreme:
        plan.command_supreme(max(0, value) * state.rules.supreme_moves)
    else:
        plan.command(command.command_range(state, deployed), [value])
    gain = plan.gain + plan.layout.hq_worth(hq, site) - plan.layout.hq_worth(hq, hq.hex)
    price = step_price(appraisal, hq, hq.cv)
    surpluses, again, dearer = {command.ACTIVATE: gain - price}, 0.0, 0.0
    if not hq.counter.is_supreme and value > 1:
        reach = command.command_range(state, replace(deployed, cv=hq.cv - 1))
        again, dearer = _blitz_gain(plan, reach), step_price(appraisal, hq, hq.cv - 1)
        surpluses[command.BLITZ_VERB] = gain - price + again - dearer
    for verb in EXPEDITIONS:
        if command.why_not_activate(state, hq, verb) is None and (sent := _expedition(before, hq, verb)) > 0:
            surpluses[verb] = sent - price
    return Trial(
        hq, site, plan, _prospect(before.layout, plan, Prospect(gain, price, again, dearer)), surpluses
    )


def _prospect(before: Layout, plan: Planner, prices: Prospect) -> Prospect:
    appraisal, after = plan.appraisal, plan.layout
    was, cut = (appraisal.arteries.cut(each.taken, each.pinned) for each in (before, after))
    return prices._replace(
        moves=len(plan.moves),
        attacks=tuple(plan.attacks.values()),
        starved=cut.starved - was.starved,
        relieved=was.hungry - cut.hungry,
        captured=sum([appraisal.prizes.get(hex_, 0) for hex_ in members(after.taken & ~before.taken)]),
        safety=appraisal.exposure.of(before.held) - appraisal.exposure.of(after.held),
    )


def _expedition(before: Planner, hq: Unit, verb: str) -> float:
    """The gain of the best paradrop or landing from an HQ's hex."""
    units = [unit for unit in before.free.values() if unit.hex == hq.hex and not unit.counter.is_hq]
    if not units:
        return 0
    state = before.state.clone()
    state.put(hq.marked(command.ROLE_MARKS[verb]))
    plan = before.branch()
    plan.layout.state = state
    plan.send(EXPEDITIONS[verb], units)
    return plan.gain


def _blitz_gain(plan: Planner, reach: HexSet) -> float:
    """A second round in the battles still in range, and a second move for the blocks that are free there."""
    appraisal, ends = plan.appraisal, {move.unit: move.end for move in plan.moves}
    doctrine = appraisal.doctrine
    attacks = {hex_: attack.odds for hex_, attack in plan.attacks.items() if has(reach, hex_)}
    gain = doctrine.second_round * sum([max(0, odds.worth) * (1 - odds.clears) for odds in attacks.values()])
    breach = min(1, sum([attack.odds.clears for attack in plan.attacks.values()]))
    stride = appraisal.zeal * (doctrine.further_advance + doctrine.exploitation * breach)
    for unit in plan.state.on_map(plan.side):
        end = ends.get(unit.id, unit.hex)
        if reach >> end & 1 and not unit.counter.is_hq:
            freedom = attacks[end].clears if end in attacks else 0 if has(appraisal.enemy, end) else 1
            gain += freedom * weather.speed(plan.state, unit.side, unit.counter, end) * stride
    return gain * appraisal.outlook.today
