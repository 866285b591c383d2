"""The fixed vocabulary that data files and rules share."""

from typing import Final

from fof_decks import Border, Term

POINT_BLANK: Final = 0
CLOSE: Final = 1
VERY_LONG: Final = 3

WOODS: Final = "Woods"  # the one terrain that a rule knows by name (7.3.1)


class Role(Term):
    """What kind of unit a counter is (1.2.3)."""

    HIGHER_HQ = "higher_hq"
    CO_HQ = "co_hq"
    XO = "xo"
    FIRST_SGT = "first_sgt"
    PLT_HQ = "plt_hq"
    RUNNER = "runner"
    OBSERVER = "observer"
    SQUAD = "squad"
    MACHINE_GUN = "machine_gun"
    ROCKET_TEAM = "rocket_team"
    MORTAR_TEAM = "mortar_team"
    MORTAR_SECTION = "mortar_section"
    GUN = "gun"
    SNIPER = "sniper"
    LEADER = "leader"
    SPOTTER = "spotter"
    ASSAULT_TEAM = "assault_team"
    FIRE_TEAM = "fire_team"
    LITTER_TEAM = "litter_team"
    PARALYZED_TEAM = "paralyzed_team"
    VEHICLE = "vehicle"
    VEHICLE_HQ = "vehicle_hq"


TEAM_ROLES: Final = (Role.ASSAULT_TEAM, Role.FIRE_TEAM, Role.LITTER_TEAM, Role.PARALYZED_TEAM)


class Rating(Term):
    """The basic VOF printed on a counter (6.2.2). A plain G! unit has none."""

    NONE = "none"
    S = "S"
    A_S = "A/S"
    A = "A"
    H = "H"


class AmmoKind(Term):
    """7.18.1"""

    MG = "mg"
    MORTAR = "mortar"
    ROCKET = "rocket"
    RCL = "rcl"
    FUEL = "fuel"  # a flamethrower's shots
    SHELL = "shell"


class Asset(Term):
    """Something a unit carries, other than ammunition and radios (4.4, 7.6)."""

    RIFLE_GRENADE = "rifle_grenade"
    HC_SMOKE = "hc_smoke"
    WP_SMOKE = "wp_smoke"
    RED_STAR_PARACHUTE = "red_star_parachute"
    RED_STAR_CLUSTER = "red_star_cluster"
    GREEN_STAR_PARACHUTE = "green_star_parachute"
    GREEN_STAR_CLUSTER = "green_star_cluster"
    RED_SMOKE = "red_smoke"
    GREEN_SMOKE = "green_smoke"
    YELLOW_SMOKE = "yellow_smoke"
    PURPLE_SMOKE = "purple_smoke"
    PHONE_LINE = "phone_line"
    HANDHELD_ILLUMINATION = "handheld_illumination"
    NIGHT_SIGHT = "night_sight"  # passive infrared
    ACTIVE_INFRARED = "active_infrared"
    THERMAL_SIGHT = "thermal_sight"
    CS_GAS = "cs_gas"
    DEMOLITION_CHARGE = "demolition_charge"
    PANZERFAUST = "panzerfaust"


SIGHTS: Final = (Asset.NIGHT_SIGHT, Asset.ACTIVE_INFRARED, Asset.THERMAL_SIGHT)
COLOURED_SMOKES: Final = (Asset.RED_SMOKE, Asset.GREEN_SMOKE, Asset.YELLOW_SMOKE, Asset.PURPLE_SMOKE)


class Net(Term):
    """4.3.3"""

    CO_TAC = "co_tac"
    BN_TAC = "bn_tac"
    ARTY_FD = "arty_fd"
    MTR_FD = "mtr_fd"
    AIR_CTL = "air_ctl"


class RadioModel(Term):
    """4.3.4, 4.3.5"""

    SCR536 = "SCR536"
    SCR300 = "SCR300"
    SCR610 = "SCR610"
    PRC25 = "PRC25"
    EE8 = "EE8"


class CoverKind(Term):
    """5.3"""

    BASIC = "basic"
    LIGHT_BUILDING = "light_building"
    STRONG_BUILDING = "strong_building"
    FOXHOLES = "foxholes"
    TRENCH = "trench"
    BUNKER = "bunker"
    PILLBOX = "pillbox"
    DEEP_BUNKER = "deep_bunker"
    CAVE = "cave"
    STREET = "street"  # this and the next three are the areas of an urban card (13.1)
    COURTYARD = "courtyard"
    ROOM = "room"
    ROOFTOP = "rooftop"
    WRECK = "wreck"


STREETS: Final = {Border.N: "north", Border.E: "east", Border.S: "south", Border.W: "west"}
COURTYARD: Final = "courtyard"
OUTDOORS: Final = (None, COURTYARD, *STREETS.values())


class Shell(Term):
    """What a fire mission fires (7.16.2)."""

    HE = "HE"
    WP = "WP"
    ILLUM = "ILLUM"
    TOT = "TOT"
    FPF = "FPF"
    AIR = "AIR"
    GUNSHIPS = "GUNSHIPS"


class PcLetter(Term):
    """8.2, worst first."""

    A = "A"
    B = "B"
    C = "C"


class Activity(Term):
    """The current activity level (8.1), quietest first."""

    NO_CONTACT = "no_contact"
    CONTACT = "contact"
    ENGAGED = "engaged"
    HEAVILY_ENGAGED = "heavily_engaged"


class Tactics(Term):
    """A column of the defensive or the offensive hierarchy (8.6.2)."""

    DELAY = "delay"
    HASTY = "hasty"
    DELIBERATE = "deliberate"
    ASSAULT = "assault"
    OVERRUN = "overrun"


class SpecialRule(Term):
    """A mission's or campaign's exception to the series rules."""

    SIMPLE_COMMUNICATIONS = "simple_communications"
    NO_AMMO_TRACKING = "no_ammo_tracking"
    NO_MORTARS_FROM_WOODS = "no_mortars_from_woods"
    SPOTTERS_LEAVE_ON_FAILURE = "spotters_leave_on_failure"
    NO_PRISONERS = "no_prisoners"  # the company takes none (8.15)
    ENEMY_TAKES_NO_PRISONERS = "enemy_takes_no_prisoners"
    NO_FRONT_LINE = "no_front_line"  # the enemy has no side of the map (8.6.3)
    NO_DIAGONAL_MOVES = "no_diagonal_moves"
    DOWNHILL_GRENADES = "downhill_grenades"  # hand grenades reach the next card down a slope
    ENEMY_PREFERS_GRENADES = "enemy_prefers_grenades"
    ENEMY_NEVER_HIDES = "enemy_never_hides"  # no unit turns back into a PC marker
    ENEMY_FIRES_THROUGH_OWN = "enemy_fires_through_own"  # with grazing fire
    MARKERS_RETURN = "markers_return"  # each turn, to the cards that the company does not hold
    CORNERED_AT_THE_TOP = "cornered_at_the_top"  # with no card beyond, a contact is at point blank range
    EVACUATION_FROM_STAGING = "evacuation_from_staging"  # as well as from the collection point
    KNOWN_MINES_REDRAWN = "known_mines_redrawn"  # any package with mines, on a card that has them
    VALLEY_TANKS = "valley_tanks"  # they stay off the map, and fire on its first column
    VEHICLES_IN_ORDER = "vehicles_in_order"  # each kind acts before the next (10.5.1)
    GAS_MASKS = "gas_masks"  # the company has them (4.4.3)


class FriendlyEvent(Term):
    """3.1"""

    SITUATION_REPORT = "situation_report"
    COMM_TROUBLE = "comm_trouble"
    AGENCY_AWAY = "agency_away"
    CHECKING_UP = "checking_up"
    HOLD_BACK = "hold_back"
    ADVANCE = "advance"
    ADVANCE_TO_CONTACT = "advance_to_contact"
    RESUPPLY = "resupply"
    MACHINE_GUN_AMMO = "machine_gun_ammo"
    NET_TROUBLE = "net_trouble"
    HOLD_UP = "hold_up"
    TUNNEL_FOUND = "tunnel_found"
    MOVE_ON = "move_on"
    MOVE_TO_CONTACT = "move_to_contact"
    CLEAR_CARDS = "clear_cards"
    AMMO_DROP = "ammo_drop"
    AMMO_AT_HQ = "ammo_at_hq"
    AMMO_FOR_GUNS = "ammo_for_guns"
    REINFORCEMENTS = "reinforcements"
    HEAT = "heat"
    WIDER_FRONT = "wider_front"
    PUSH_ON = "push_on"
    HOT_COFFEE = "hot_coffee"
    WORKING_PARTY = "working_party"
    COUNTER_BATTERY = "counter_battery"
    LOST = "lost"
    FOLLOW_ROUTE = "follow_route"
    RAIN = "rain"
    LINE_BACK = "line_back"
    TANKS_AWAY = "tanks_away"
    AIR_RESUPPLY = "air_resupply"
    GUNSHIPS = "gunships"
    SKILL = "skill"


class EnemyEvent(Term):
    """3.4.1"""

    EVACUATE_CASUALTIES = "evacuate_casualties"
    DISPLACE_MORTARS = "displace_mortars"
    DISPLACE_LEADERS = "displace_leaders"
    DISPLACE_HMGS = "displace_hmgs"
    RALLY = "rally"
    FALL_BACK = "fall_back"
    COUNTER_ATTACK = "counter_attack"
    REINFORCEMENTS = "reinforcements"
    UNPIN = "unpin"
    RECOVER = "recover"
    MACHINE_GUN_AMMO = "machine_gun_ammo"
    BREAKING_POINT = "breaking_point"
    SURRENDER = "surrender"
    DISPLACE_MACHINE_GUNS = "displace_machine_guns"
    DISPLACE_SPOTTERS = "displace_spotters"
    DISPLACE_TANKS = "displace_tanks"
    BREAK_CONTACT = "break_contact"
    GIVE_GROUND = "give_ground"
    SCATTER = "scatter"
    FALL_BACK_FROM_LINE = "fall_back_from_line"
    CHARGE = "charge"
    THICKEN_THE_FRONT = "thicken_the_front"
    SWELL_THE_WAVES = "swell_the_waves"
    SHIFT_LINES = "shift_lines"
    TUNNELS = "tunnels"
    FRESH_TROOPS = "fresh_troops"
    SNIPER = "sniper"
    HEAVY_MORTAR = "heavy_mortar"
    HEAVY_ARTILLERY = "heavy_artillery"
    MORE_AMMO = "more_ammo"
    LULL = "lull"


class Skill(Term):
    """12.7. Each `auto` one makes an attempt succeed."""

    AUTO_SPOT = "auto_spot"
    AUTO_COVER = "auto_cover"
    AUTO_CONCENTRATE = "auto_concentrate"
    AUTO_INFILTRATE = "auto_infiltrate"
    AUTO_GRENADE = "auto_grenade"
    PARALYZED_TO_FIRE = "paralyzed_to_fire"
    PARALYZED_TO_ASSAULT = "paralyzed_to_assault"
    SPAWN_TEAM = "spawn_team"
    EXTRA_DRAW = "extra_draw"
    INITIATIVE = "initiative"
