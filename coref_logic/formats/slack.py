"""Slack's export: a folder for each channel with a file for each day, beside `users.json`."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from coref_logic.document import Source
from coref_logic.errors import CorefError, warn
from coref_logic.system.files import read_text

_USERS = ("users.json", "org_users.json")
_INDEXES = re.compile(
    r"(?:(?:org_)?users|channels|dms|groups|mpims|canvases|lists|integration_logs|content_flags"
    r"|file_conversations|huddle_transcripts)\.json"
)
_DAY = "????-??-??.json"
_STAMP = re.compile(r"\d{10}\.\d{6}")
_SPOKEN = (None, "thread_broadcast", "reply_broadcast", "me_message", "bot_message", "file_share")
"""The subtypes that are no notices."""
_MARKED = re.compile(r"<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>")


def is_message(record: Mapping[str, object]) -> bool:
    """Tools that pass messages on often drop or change the `type`, but keep Slack's form of time."""
    is_stamped = isinstance(stamp := record.get("ts"), str) and bool(_STAMP.fullmatch(stamp))
    return (is_stamped and "text" in record) or (
        str(record.get("type")).lower() == "message" and "ts" in record
    )


def is_index(file: Path) -> bool:
    """Whether it is one of an export's lists of users, channels and the like."""
    days = (day for pattern in (f"*/{_DAY}", _DAY) for day in file.parent.glob(pattern))
    return bool(_INDEXES.fullmatch(file.name)) and any(days)


def to_messages(records: Sequence[dict[str, Any]], source: Source) -> list[dict[str, Any]]:
    """Those that people wrote, each with its writer's `name`, and its `text` as Slack shows it."""
    folders = Path(source.path).absolute().parents[:2] if Path(source.path).is_file() else ()
    listed = next((file for folder in folders for name in _USERS if (file := folder / name).is_file()), None)
    users = _listed_users(listed, listed.stat().st_mtime_ns) if listed else {}
    profiles = {str(each.get("user")): name for each in records if (name := _name(each.get("user_profile")))}

    def name_of(id: str) -> str | None:
        if not (name := profiles.get(id) or users.get(id)):
            warn(f"{source.path}: some users have only an id; put the export's `users.json` beside it")
        return name

    def shown(found: re.Match[str]) -> str:
        mark, target, label = found.groups()
        if mark == "@":
            return f"@{label or name_of(target) or 'someone'}"
        return f"#{label or 'channel'}" if mark == "#" else label or (f"@{target}" if mark else target)

    messages = []
    for record in records:
        if record.get("subtype") in _SPOKEN and isinstance(text := record.get("text"), str):
            id = str(record.get("user") or record.get("bot_id"))
            name = record.get("username") or _name(record.get("bot_profile")) or name_of(id) or f"({id})"
            text = _MARKED.sub(shown, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
            messages.append({**record, "name": name, "text": text})
    return messages


@lru_cache(maxsize=2)
def _listed_users(file: Path, _changed: int) -> dict[str, str | None]:
    try:
        users = json.loads(read_text(file))
        return {str(user["id"]): _name(user.get("profile")) or _name(user) for user in users}
    except (ValueError, TypeError, KeyError, RecursionError):
        raise CorefError(f"{file}: not Slack's list of users; export it again") from None


def _name(profile: object) -> str | None:
    given = map(profile.get, ("real_name", "display_name", "name")) if isinstance(profile, dict) else ()
    return next((name for name in given if name and isinstance(name, str)), None)
