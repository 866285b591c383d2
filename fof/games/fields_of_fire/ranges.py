"""The ranges of the numbers in a mission's files: wide enough for any house rule, and no wider."""

from typing import Annotated

from msgspec import Meta

from fof_decks import WIDEST_RANDOM_COLUMN

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=0, le=20)]
Some = Annotated[int, Meta(ge=1, le=20)]
Modifier = Annotated[int, Meta(ge=-20, le=20)]
ExtraCards = Annotated[int, Meta(ge=-4, le=4)]  # even all together, they leave a draw within the deck
Score = Annotated[int, Meta(ge=-99, le=99)]
Digit = Annotated[int, Meta(ge=0, le=9)]  # a row, a column, a range or a platoon
Steps = Annotated[int, Meta(ge=1, le=4)]
Options = Annotated[int, Meta(ge=1, le=WIDEST_RANDOM_COLUMN)]

RANDOM_TABLE = Meta(min_length=1, max_length=WIDEST_RANDOM_COLUMN)  # on a tuple of results
