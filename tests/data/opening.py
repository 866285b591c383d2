from random import Random

import fof


def opening(scenario, options=None, decisions=40):
    """The start of a game as its players are told it, to compare with another's."""
    game, random = fof.new_game(scenario, 5, options), Random(5)
    for _ in range(decisions):
        game.apply(random.choice(game.legal_actions()))
    return game.state.to_data(), game.state.log.events(), game.legal_actions()
