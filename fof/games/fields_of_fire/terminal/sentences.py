"""The events that one fixed sentence can word. Its fields are the event's own, with lists spelled out."""

from typing import NamedTuple

from fof.games.fields_of_fire.terminal.labels import DANGER, GOAL, QUIET


class Sentence(NamedTuple):
    text: str
    style: str = ""


SENTENCES = {
    # Cards and the map
    "reshuffle": Sentence("The Reshuffle card comes up, and the deck is shuffled.", QUIET),
    "visibility": Sentence("Visibility: light {light:+d}, weather {weather:+d}.", DANGER),
    # Command and movement
    "skill_gained": Sentence("{unit} gains the skill {skill}.", GOAL),
    "skill_used": Sentence("{unit} uses the skill {skill}.", GOAL),
    "report_paid": Sentence("Of the {owed} commands that the event claims, {paid} are spent."),
    "detached": Sentence("{source} detaches {unit} ({role})."),
    "dropped": Sentence("{unit} drops {count} {item} on {place}."),
    "picked_up": Sentence("{unit} picks up {count} {item}."),
    "evacuated": Sentence("Casualty steps evacuated from {place}: {count}."),
    "higher_hq_lost": Sentence("{unit} is lost, and battalion falls silent for a time.", DANGER),
    "line_laid": Sentence("{unit} lays a phone line on {place}."),
    "line_cut": Sentence("The phone line on {place} is cut.", DANGER),
    "reconstituted": Sentence("{teams} form a squad, {unit}."),
    "appointed": Sentence("A step of {source} takes over as {unit} on {place}."),
    "runner_created": Sentence("{source} gives up a step as the runner {unit}."),
    "runner_dispatched": Sentence("{unit} runs to {to} on {place}."),
    "runner_dismissed": Sentence("{unit} rejoins {to}."),
    # Fire
    "open_fire": Sentence("{unit} on {origin} opens fire on {place}."),
    "shift_fire": Sentence("The fire from {origin} shifts to {place}."),
    "cease_fire": Sentence("Fire ceases on {place}: {units}."),
    "fire_blinded": Sentence("{unit} can no longer see out of {place}, and fires blindly into it."),
    "spotted": Sentence("Spotted on {place}: {units}.", GOAL),
    "grenade_miss": Sentence("{unit} misses, but the blast counts against everyone on {place}."),
    "grenade_dodged": Sentence("{unit} has moved, so the grenade attack on {place} is a miss."),
    "indirect_lay": Sentence("{observer} directs the fire of {unit} onto {place}."),
    "smoke": Sentence("{asset} {value:+d} screens {place}."),
    "barrage_falls": Sentence("{shell} {value:+d} falls on {place}.", DANGER),
    "barrage_lifts": Sentence("The shelling of {place} lifts."),
    "mines": Sentence("{place} is a minefield!", DANGER),
    "mines_cleared": Sentence("{unit} marks a safe path, and {place} is a minefield no longer.", GOAL),
    "booby_trap": Sentence("{unit} sets off a booby trap on {place}!", DANGER),
    "incoming": Sentence("Incoming! HE {value:+d} falls on {place}.", DANGER),
    "incoming_pending": Sentence("HE {value:+d} will fall on {place} in this turn's combat.", DANGER),
    "sniper_picks": Sentence("The sniper {unit} takes aim at {target}."),
    "recovered": Sentence("{unit} is no longer under fire, and sheds its pin."),
    "ammo_spent": Sentence("{unit} spends {points} ammunition and has {left} left.", QUIET),
    "out_of_ammo": Sentence("{unit} is out of ammunition.", DANGER),
    "jam": Sentence("{unit}'s weapon jams for good. Its men fight on as Fire Teams: {teams}.", DANGER),
    "illumination": Sentence("{unit} lights up {place}."),
    "fire_spreads": Sentence("{shell} {value:+d} will fall on {place} too.", DANGER),
    "fpf": Sentence("{agency}: final protective fire {value:+d} will fall on {place}.", DANGER),
    "fpf_ends": Sentence("{agency}: the final protective fire stops."),
    "blast": Sentence("{unit} makes a {weapon} attack on the {cover} on {place}."),
    "demo_miss": Sentence("The charge of {unit} goes astray, and counts against everyone on {place}."),
    "blown_up": Sentence("{unit} is blown up.", DANGER),
    "burnt": Sentence("{unit} is hit by flame.", DANGER),
    "cover_destroyed": Sentence("The {cover} on {place} is destroyed."),
    "gassed": Sentence("Gas breaks {unit} up into Fire Teams: {teams}."),
    # Vehicles and aircraft
    "embarked": Sentence("{unit} boards {vehicle}."),
    "disembarked": Sentence("{unit} gets off {vehicle} on {place}, Exposed."),
    "unloaded": Sentence("{unit} is unloaded on {place}."),
    "drove": Sentence("{unit} drives from {origin} to {place}."),
    "vehicle_leaves": Sentence("{unit} is out of ammunition or fuel, and leaves the mission."),
    "crew_lost": Sentence("All aboard {unit} are casualties. Steps lost: {steps}.", DANGER),
    "bailed_out": Sentence("Those aboard {unit} scramble out as Fire Teams, and each is hit: {teams}."),
    "raked": Sentence("{unit} rakes {place} with Heavy Weapons fire."),
    "overhead": Sentence("{unit} comes in over {place}."),
    "flight_called": Sentence("The attack helicopters will strike {place}.", DANGER),
    "flight_astray": Sentence(
        "The attack helicopters mistake their target, and will strike {place}!", DANGER
    ),
    "flight_leaves": Sentence("The attack helicopters' time on station is over."),
    "helicopter_waits": Sentence("{unit} waits with {points} {ammo} ammunition: `summon CO` calls it up."),
    "helicopters_activated": Sentence("Commands that the CO must spend on helicopters in flight: {paid}."),
    "zone_marked": Sentence("{unit} marks {place} with the {device}."),
    "inbound": Sentence("{unit} is inbound.", QUIET),
    "landed": Sentence("{unit} comes in to land on {place}."),
    "loiters": Sentence("{unit} does not land, and loiters."),
    "outbound": Sentence("{unit} is outbound.", QUIET),
    # Events
    "order_met": Sentence("Battalion is satisfied: {title}.", GOAL),
    "visit": Sentence("{unit} arrives on {place}."),
    "visit_ends": Sentence("{unit} leaves."),
    "ammo_delivered": Sentence("{points} points of {ammo} ammunition lie on {place}, to be picked up."),
    "counter_attack": Sentence("The enemy attacks until turn {until} ends.", DANGER),
    "tunnel": Sentence("The tunnel's mouth is on {place}."),
    "heat_casualty": Sentence("A step of {unit} collapses in the heat.", DANGER),
    "working_party": Sentence("A step of {unit} leaves for the working party."),
    "boundary_moves": Sentence("Your sector now takes in {places}.", DANGER),
    "counter_attack_ends": Sentence("The counterattack is over."),
    # Towns
    "barricade": Sentence("The building on {place} is barricaded.", DANGER),
    "breach": Sentence("{unit} makes a breach on {place}, from the {area} area.", GOAL),
    "halted": Sentence("{unit} has run into fire, and stops."),
    # Positions and patrols
    "patrol_sets_out": Sentence("Platoon {platoon} sets out: {units}."),
    "route_point": Sentence("{unit} reaches route point {number}, on {place}.", GOAL),
    "objective_reached": Sentence("{unit} reaches the objective, on {place}.", GOAL),
    "patrol_home": Sentence("{unit} is back across the MLR: the patrol is accomplished.", GOAL),
    "strayed": Sentence("{unit} loses its way, and strays to {place}.", DANGER),
    "squad_detached": Sentence("{unit} is detached for the whole mission."),
    "claymore": Sentence("The claymore on {place} goes off at {target}.", GOAL),
    "line_moved": Sentence("The MLR now runs in front of row {row}.", DANGER),
    "row_added": Sentence(
        "A new row 1 is laid behind you, so every other row's number goes up by one.", DANGER
    ),
    # The enemy
    "marker_turned": Sentence("The marker on {place} is turned over: {letter}."),
    "markers_placed": Sentence("PC {letter} markers go on {places}.", DANGER),
    "markers_return": Sentence("PC markers return to the cards that you do not hold: {places}.", DANGER),
    "marker_removed": Sentence("{unit} fires across {place}, so nobody hides there: its PC marker goes."),
    "package": Sentence("Package {number}: {name}.", DANGER),
    "no_package": Sentence("No package can be placed, so nothing comes of it."),
    "lone_mortar": Sentence("{unit} drops its mortar to fight as a Fire Team."),
    "leader_alone": Sentence("{unit}, a leader left alone, fights as a Fire Team."),
    "enemy_hides": Sentence("{unit} is out of sight, and unspotted again."),
    "no_quarter": Sentence("No prisoners are taken on {place}. Casualties: {units}.", DANGER),
    "guard": Sentence("A step of {unit} leaves with the prisoners."),
    "casualties_captured": Sentence("Enemy casualty steps captured on {place}: {steps}."),
    "retreat": Sentence("{unit} will not stay under fire."),
}

CODED_FIELDS = ("asset", "ammo", "item", "role", "device")  # worded by `labels.spoken`
