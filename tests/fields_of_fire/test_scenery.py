import json
import random
from collections import Counter
from itertools import combinations

import msgspec
import pytest

import fof
from fof.core.action import parse_action
from fof.core.catalog import scenery_of
from fof.games.fields_of_fire.command.ledger import SkillMarker
from fof.games.fields_of_fire.scene import odds
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Skill
from fof.games.fields_of_fire.vehicle_tables import Outcome
from fof.games.fields_of_fire.vehicles import fleet
from fof_decks import RESHUFFLE, CombatResult, Experience, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.motor_pool import say, vehicle_phase
from tests.fields_of_fire.position import Position, place
from tests.fields_of_fire.test_campaign import Tour


def as_json(data):
    return json.loads(msgspec.json.encode(data))


def units_of(scene):
    return {unit["id"]: unit for card in scene["cards"] for area in card["areas"] for unit in area["units"]}


def card_of(scene, name):
    return next(card for card in scene["cards"] if card["name"] == name)


def spots_on_show(scenery, view):
    scene = as_json(scenery.scene(view))
    spots = {item.spot for panel in scenery.panels(view) for item in panel.items}
    if "roster" in scene:
        lines = [line for group in scene["roster"]["groups"] for line in group["units"]]
        spots |= {f"step:{pile['word']}" for pile in scene["roster"]["spare"]}
        return spots | {f"piece:{line['counter']['id']}" for line in lines}
    spots |= {f"place:{card['name']}" for card in scene["cards"]}
    spots |= {area["spot"] for card in scene["cards"] for area in card["areas"]}
    return spots | {f"piece:{name}" for name in units_of(scene)}


def browse(game, rng, decisions):
    """Plays at random, and asks of each position what the page would."""
    scenery, seen = scenery_of(game.data), Counter()
    for _ in range(decisions):
        view = game.view("us")
        before, spots = view.position.to_data(), spots_on_show(scenery, view)
        as_json([scenery.date(view), scenery.score(view), scenery.remarks(view), scenery.subjects(view)])
        if game.result is not None:
            break
        for action in view.legal_actions():
            pointer = scenery.pointer(view, action)
            assert pointer is not None or action.target not in view.position.units, action
            assert pointer.spot in spots if pointer else scenery.caption(view, action).title, action
            seen[pointer.spot.partition(":")[0] if pointer else "button"] += 1
        spot = rng.choice(sorted(spots - {""}))
        as_json([scenery.details(view, spot), scenery.why_not(view, spot), scenery.unavailable(view, spot)])
        verb = rng.choice(sorted({action.kind for action in view.legal_actions()}))
        action = rng.choice([each for each in view.legal_actions() if each.kind == verb])
        preview = scenery.preview(view, action)
        assert scenery.caption(view, action).title
        assert all(0 <= chance <= 1 + 1e-9 for _, chance in (preview.chances if preview else ()))
        assert view.position.to_data() == before
        game.apply(action)
    for event in game.view("us").log:
        as_json([scenery.spots(event), scenery.cue(event), scenery.rolls(event)])
    return seen


@pytest.mark.parametrize(
    "mission", ["normandy-1", "normandy-3", "naktong-1", "vietnam-1", "urban-1", "beach-1"]
)
def test_every_legal_action_is_a_spot_on_show_or_a_button(mission):
    seen = browse(fof.new_game(f"fof/{mission}", seed=1), random.Random(1), 90)
    assert all(seen[kind] for kind in ("piece", "place", "button"))


def test_the_roster_between_missions_is_clicked_like_a_map():
    tour = Tour()
    tour.lose("1/1", 2, teams=1)
    tour.end_mission(points=4)
    scenery, view = scenery_of(tour.game.data), tour.game.view("us")
    roster = scenery.scene(view)["roster"]
    squad = next(line for line in roster["groups"][1]["units"] if line["counter"]["id"] == "1/1")
    assert (roster["points"], len(squad["steps"]), squad["counter"]["full"]) == (4, 1, 3)
    assert scenery.score(view)["Steps lost"] == 1
    assert scenery.pointer(view, parse_action("fill 1/1")).spot == "piece:1/1"
    tour.give("fill 1/1")
    assert scenery.pointer(tour.game.view("us"), parse_action("step green")).spot == "step:green"
    browse(tour.game, random.Random(1), 40)


def test_a_finished_campaign_still_has_a_board_and_a_score():
    tour = Tour()
    tour.lose("1/1", 2)
    tour.end_mission(won=False)
    scenery, view = scenery_of(tour.game.data), tour.game.view("us")
    assert view.result is not None
    assert "place:A1" in spots_on_show(scenery, view)
    assert scenery.score(view)["Steps lost"] == 2


def test_face_down_cards_and_markers_give_nothing_away():
    game = fof.new_game("fof/vietnam-1", seed=1)
    scenery, view = scenery_of(game.data), game.view("us")
    scene, state = as_json(scenery.scene(view)), view.position
    hidden = [card for card in scene["cards"] if state.contacts.get(place(card["name"]), "") is None]
    assert hidden
    assert {chit["text"] for card in hidden for chit in card["chits"]} == {"?"}
    assert all(
        (card["face"] is None) == (place(card["name"]) not in state.terrain.ground) for card in scene["cards"]
    )
    for seed in (2, 3):  # games with this view, in which the markers and cards will turn out differently
        assert as_json(scenery.scene(view.sample(seed).view("us"))) == scene


def firefight(**fields):
    at = Company(B2="Woods")
    at.us("1PL", "B1")
    at.us("LMG1", "B1", platoon=1, **fields)
    at.enemy("grenadier_rifle", "B2", at.cover("B2", CoverKind.FOXHOLES))
    at.update()
    return at


def ask(at, method, *arguments):
    return getattr(scenery_of(at.scenario), method)(at.game.view("us"), *arguments)


def test_a_firefight_shows_its_pdfs_its_vof_and_who_is_under_cover():
    at = firefight(pinned=True)
    at.begin("1PL")
    scene = ask(at, "scene")
    assert sorted(pdf["cards"] for pdf in scene["pdfs"]) == [["B1", "B2"], ["B2", "B1"]]
    assert [(chit["text"], chit["value"]) for chit in card_of(scene, "B2")["chits"]] == [("Pin", 2)]
    assert [unit["id"] for unit in card_of(scene, "B2")["areas"][1]["units"]] == ["EN1"]
    assert units_of(scene)["LMG1"]["out_of_touch"]
    assert any("(rule 4.2.5)" in each.note for each in ask(at, "unavailable", "piece:LMG1"))


def test_a_unit_out_of_earshot_says_why_it_takes_no_order():
    at = firefight()
    at.us("1/1", "C1")
    at.begin("1PL")
    assert "(rule 4.3)" in ask(at, "why_not", "piece:1/1")


def test_an_attempts_chances_are_those_of_every_hand_that_the_cards_left_could_deal():
    at = firefight(training=Experience.VETERAN)
    cards = at.scenario.action_cards
    jam = next(card for card in cards if card.shows(Mark.JAM))
    left = [*[card for card in cards if card is not jam][:11], jam]
    at.state.deck.left = [card.number for card in left] + [RESHUFFLE]
    at.begin("1PL")
    preview = ask(at, "preview", parse_action("concentrate LMG1"))

    def result(hand):  # 7.11.4, 7.12
        return "Jam" if jam in hand else ["Failure", "Success", "Critical hit"][min(2, crosshairs(hand))]

    def crosshairs(hand):
        return sum(card.shows(Mark.CROSSHAIRS) for card in hand)

    hands = list(combinations(left, 3))  # two, and one for a Veteran
    assert ("Experience", "+1") in preview.modifiers
    assert dict(preview.chances) == pytest.approx(
        {name: count / len(hands) for name, count in Counter(map(result, hands)).items()}
    )


def test_a_shots_chances_are_what_each_card_left_would_really_do():
    at = Position("fof/naktong-5", B3="Rocky")
    at.us("TK1", "B1")
    gun = at.enemy("su76", "B3")
    fleet.mark_acted(at.state, gun.id)
    game = say(vehicle_phase(at, "TK1"), "act TK1")
    order = parse_action(f"engage {gun.id}")
    preview = scenery_of(game.data).preview(game.view("us"), order)
    outcomes = Counter()
    for card in odds.cards_left(game.state):
        trial = game.copy()
        trial.apply(order, [card.number])
        outcomes[next(e.data["outcome"] for e in trial.view("us").log if e.data.get("firer") == "TK1")] += 1
    assert len(outcomes) > 1
    assert [chance for _, chance in preview.chances] == pytest.approx(
        [outcomes[each.value] / outcomes.total() for each in Outcome]
    )


def test_a_readied_skill_makes_an_attempt_certain():
    at = firefight()
    at.state.terrain = Position(B1="Woods").state.terrain
    at.note(skills=(SkillMarker(Skill.AUTO_COVER, "1PL", "LMG1"),))
    at.begin("1PL")
    assert dict(ask(at, "preview", parse_action("cover LMG1")).chances) == pytest.approx(
        {"Success": 1, "Failure": 0}
    )


def test_a_deck_that_runs_out_deals_its_last_card_for_certain():
    state = Position().state
    rally = next(card for card in state.scenario.action_cards if card.shows(Mark.RALLY))
    state.deck.left = [rally.number, RESHUFFLE]
    assert odds.attempt(state, 3, Mark.RALLY).success == pytest.approx(1)
    assert odds.any_shows(state, 2, Mark.RALLY) == 1


def test_a_move_shows_the_fire_and_the_contact_that_await():
    at = firefight()
    at.us("1PL", "A1")
    at.us("1/1", "A1")
    at.state.contacts[place("B1")] = PcLetter.A
    at.begin("1PL")
    at.game.apply("move 1/1")
    preview = ask(at, "preview", parse_action("to B1"))
    deck = at.scenario.action_cards
    assert ("Exposed", "-2") in preview.modifiers  # 6.4: small arms 0, in the open 0
    assert "NCM -2" in preview.odds
    assert dict(preview.chances)["Hit"] == sum(
        card.combat_result(-2) is CombatResult.HIT for card in deck
    ) / len(deck)
    assert "Contact" in dict(preview.modifiers)
    assert preview.route == ["place:A1", "place:B1"]


def test_a_draw_is_shown_with_the_part_that_counted_and_tallied_against_a_fair_deck():
    at = firefight()
    deck = at.scenario.action_cards
    blank, good = (next(c for c in deck if c.shows(Mark.COVER) is wanted) for wanted in (False, True))
    at.state.terrain = Position(B1="Woods").state.terrain
    at.state.change(at["1PL"], training=Experience.GREEN)
    at.begin("1PL")
    count = at.game.state.terrain.card(place("B1")).cover_draw - 1
    others = [card.number for card in deck if card not in (blank, good)][: count - 2]
    at.game.apply("cover 1PL", [blank.number, good.number, *others])
    event = next(each for each in at.game.view("us").log if each.kind == "attempt")
    scenery = scenery_of(at.scenario)
    cue, (roll,) = scenery.cue(event), scenery.rolls(event)
    hands = list(combinations(deck, count))
    assert (cue["cards"][:2], cue["section"], cue["parts"]) == (
        [blank.number, good.number],
        "marks",
        ["cover"],
    )
    assert roll.value == 1
    assert roll.mean == pytest.approx(
        sum(any(c.shows(Mark.COVER) for c in hand) for hand in hands) / len(hands)
    )
