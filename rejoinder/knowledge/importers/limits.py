"""How much one file may hold. Each limit is far above what real knowledge needs."""

MAX_FILE_BYTES = 50_000_000
MAX_YAML_BYTES = 10_000_000  # Its parser is about a hundred times slower than the others.
MAX_UNPACKED_BYTES = 200_000_000
MAX_SHEET_CELLS = 10_000_000
MAX_NESTING = 50
MAX_QUESTION_LENGTH = 2_000
MAX_ANSWER_LENGTH = 50_000
MAX_ID_LENGTH = 200
MAX_LINK_LENGTH = 4_000
MAX_MESSAGE_LENGTH = 50_000
MAX_MESSAGES = 10_000  # In one conversation.


def megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"
