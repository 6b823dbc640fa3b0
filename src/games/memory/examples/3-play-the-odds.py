"""Play the Odds"""

def pair_chance(state):
    """The chance that the turn in progress ends with a pair."""
    if state.turn == "chance":
        return sum(odds * pair_chance(shown) for odds, shown in state.outcomes())
    if state.board.up is None:
        return state.gained
    return max(pair_chance(state.after(card)) for card in worth_trying(state))

def worth_trying(state):
    """The cards that have been seen, and one of the others, which are all alike."""
    cards = state.board.cards
    unseen = [card for card in state.moves if not cards[card]]
    return unseen[:1] + [card for card in state.moves if cards[card]]

def choose(state):
    return {card: pair_chance(state.after(card)) for card in worth_trying(state)}
