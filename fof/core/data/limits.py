"""How large a scenario may be. Each limit is far above real use, and docs/own-scenarios.md states it."""

from typing import Final

FORMAT_VERSION: Final = 1  # raise it when a file that is valid today would be read differently

KB: Final = 1024
MOST_FILE_BYTES: Final = 1024 * KB
MOST_TOML_SIZE: Final = 128 * KB  # in one file: TOML is the slower to read
MOST_TOTAL_SIZE: Final = 1024 * KB
MOST_FILES: Final = 100
MOST_PARTS: Final = 30
MOST_NESTING: Final = 12
MOST_ROWS: Final = 30_000
MOST_HEXES: Final = 10_000
MOST_UNITS: Final = 1_500
MOST_COLUMNS: Final = 100
MOST_ITEMS: Final = 1_000  # in one list or table of a TOML file
MOST_CELL_LENGTH: Final = 200
MOST_TEXT_LENGTH: Final = 20_000
LARGEST_NUMBER: Final = 999  # where a value has no range of its own
MOST_MISTAKES: Final = 100
