"""Finds the messages of an e-mail thread."""

from coref_logic.text.turns import Conversation, Wording


def read_thread(text: str, wording: Wording) -> Conversation | None:
    return None
