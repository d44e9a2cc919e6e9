"""Files of messages, and the exports of annotation tools."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import run_cli, shared

from coref_logic import Resolver
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.formats.messages import CONTEXT_WORDS, OPENING_WORDS, conversation, resolved_messages
from coref_logic.formats.reading import read_documents

CHAT = [
    {"role": "user", "name": "Ida", "content": [{"type": "text", "text": "Victor cracked my kiln."}], "n": 1},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "a"}]},
    {"role": "tool", "content": '{"he": "him"}'},
    {"role": "assistant", "content": "Has he paid?"},
]
SAID = [("Ida", "Victor cracked my kiln."), ("assistant", "Has he paid?")]


@pytest.fixture(scope="module")
def resolver():
    return Resolver(min_confidence=0, cache=True)


def turns(document):
    return [(each.speaker, each.text) for each in to_prose(document.text, document.markup).paragraphs]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(
    ("content", "conversations"),
    [
        (json.dumps(CHAT, indent=1), 1),
        (lines(CHAT), 1),
        (lines([CHAT, CHAT]), 2),
        (lines([{"messages": CHAT}] * 2), 2),
        (lines({**message, "session_id": n} for n in (1, 2) for message in CHAT), 2),
        (json.dumps({"conversations": [{"from": who, "value": words} for who, words in SAID]}), 1),
        (json.dumps({"text": "…", "segments": [{"speaker": who, "text": words} for who, words in SAID]}), 1),
    ],
)
def test_every_way_of_listing_messages(read, content, conversations):
    assert list(map(turns, read("a.json", content))) == [SAID] * conversations


def test_records_that_may_be_messages_are_not_guessed_at(read):
    content = lines({"speaker": who, "text": words} for who, words in SAID)
    with pytest.warns(CorefWarning, match="`--from messages` or `--text-field text`"):
        assert len(read("a.jsonl", content)) == 2
    assert len(read("a.jsonl", content, text_field="text")) == 2
    assert turns(*read("a.jsonl", content, format="messages")) == SAID


@pytest.mark.parametrize("message", ["hello", {"role": "user"}, {"role": "user", "content": 7}])
def test_a_bad_message_is_named(read, message):
    with pytest.raises(CorefError, match=r"a.json:1: message 2 has"):
        read("a.json", json.dumps({"messages": [CHAT[0], message]}))


CONTENT = st.lists(st.sampled_from(["Bo:", "x", "\n", "\r\n", "\u2028", "\u200b", " "]), max_size=6)


@given(st.lists(CONTENT.map("".join), max_size=3))
def test_no_content_passes_for_a_label_or_comes_back_changed(contents):
    messages = [{"role": f"r{number}", "content": content} for number, content in enumerate(contents)]
    document = conversation(messages)
    speakers = [turn.speaker.name for turn in to_prose(document.text, document.markup).turns]
    assert speakers == [message["role"] for message in messages if message["content"].strip()]
    assert resolved_messages(document) == messages


def test_messages_come_back_in_their_shape_with_their_other_fields(resolver, save):
    expected = [*CHAT[:3], {"role": "assistant", "content": "Has Victor paid?"}]
    assert resolver.messages(CHAT) == expected
    options = "--min-confidence", "0", "--cache"
    bare = run_cli("resolve", save("a.json", json.dumps(CHAT)), "--to", "messages", *options)
    assert json.loads(bare.stdout) == expected
    stored = run_cli(
        "resolve", save("b.json", json.dumps({"id": "b", "messages": CHAT})), "--to", "json", *options
    )
    again = run_cli("convert", save("c.json", stored.stdout), "--to", "messages")
    assert json.loads(again.stdout) == {"id": "b", "messages": expected}


def test_a_pasted_chat_gives_messages_and_prose_none(read):
    (chat,) = read("a.txt", "5/3/24, 9:12 - Ida: Hi.\n5/3/24, 9:13 - Bo: Hello.")
    assert resolved_messages(chat) == [{"name": "Ida", "content": "Hi."}, {"name": "Bo", "content": "Hello."}]
    with pytest.raises(CorefError, match="is no conversation"):
        resolved_messages(replace(chat, text="It rained."))


def test_the_newest_message_is_read_after_a_bounded_share_of_the_history(resolver):
    history = [
        {"role": "user", "content": "My name is Ida."},
        *[{"role": "bot", "content": "Go on."}] * 100_000,
    ]
    text = conversation([*history, *CHAT], newest=1).text
    assert "My name is Ida." in text
    assert len(text.split()) < CONTEXT_WORDS + OPENING_WORDS
    assert resolver.messages(CHAT, newest=1) == [{"role": "assistant", "content": "Has Victor paid?"}]


@pytest.mark.parametrize("kind", [{}, {"type": "Message"}, {"type": "app_mention"}])
def test_a_slack_message_is_known_by_its_time_too(save, kind):
    day = [{**kind, "ts": "1709630000.000100", "username": name, "text": "I do."} for name in ("Ida", "Omar")]
    (document,) = read_documents([save("day.json", json.dumps(day))])
    assert turns(document) == [("Ida", "I do."), ("Omar", "I do.")]


def test_a_slack_export_takes_its_names_from_the_list_of_users(save, tmp_path):
    day = [
        {"type": "message", "ts": "1", "user": "U2", "subtype": "channel_join", "text": "<@U2> has joined"},
        {
            "type": "message",
            "ts": "2",
            "user": "U1",
            "text": "<@U2> see <#C1|kilns> &amp; <https://a.org|this>",
        },
    ]
    (tmp_path / "general").mkdir()
    path = save("general/2024-03-05.json", json.dumps(day))
    with pytest.warns(CorefWarning, match="users.json"):
        assert turns(*read_documents([path])) == [("(U1)", "@someone see #kilns & this")]
    save(
        "users.json",
        json.dumps([{"id": "U1", "real_name": "Ida"}, {"id": "U2", "profile": {"real_name": "Bo"}}]),
    )
    save("channels.json", json.dumps([{"id": "C1", "name": "general"}]))
    assert turns(*read_documents([tmp_path])) == [("Ida", "@Bo see #kilns & this")]


def task(*results, **annotation):
    spans = [
        {"id": w, "value": {"start": a, "end": a + len(w), "text": w}} for w, a in (("Ida", 3), ("her ", 12))
    ]
    annotations = [{"result": [*spans, *results], **annotation}]
    return json.dumps([{"id": 1, "data": {"body": "🔔 Ida rang her bell."}, "annotations": annotations}])


LINK = {"type": "relation", "from_id": "her ", "to_id": "Ida"}


def test_label_studios_offsets_labels_and_cancelled_work(read, chains):
    assert chains(*read("a.json", task(LINK | {"labels": ["Coreference"]}))) == [["Ida", "her"]]
    with pytest.warns(CorefWarning, match="`owns` are not identity"):
        assert chains(*read("a.json", task(LINK | {"labels": ["owns"]}))) == [["Ida"], ["her"]]
    assert read("a.json", task(LINK, was_cancelled=True))[0].entities is None
    with pytest.raises(
        CorefError, match=r"a.json:1: Label Studio's annotation is damaged \(`gone` is missing"
    ):
        read("a.json", task(LINK | {"to_id": "gone"}))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("label-studio.json", [[["Ida", "her"], ["her bell", "It"]]]),
        ("prodigy.jsonl", [[["Ida", "her"], ["the bell", "It"]], None]),
    ],
)
def test_reported_annotation(chains, name, expected):
    documents = read_documents([shared("faults", "chats", name)])
    assert [each.entities and sorted(chains(each)) for each in documents] == expected


MEETING = "Ida Brandt, my; Omar Reyes, me; Victor, he"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("otter.txt", [f"{MEETING}; Unknown Speaker, I"]),
        ("teams.docx", [MEETING]),
        ("zoom.vtt", [f"{MEETING}; Lena Voss, I"]),
        ("whatsapp-android.txt", [MEETING]),
        ("whatsapp-ios.txt", [MEETING]),
        ("whisperx.json", ["SPEAKER_00, my; SPEAKER_01, me; Victor, He"]),
        ("slack.json", ["Ida Brandt, my, you; Omar Reyes, me; Victor, He"]),
        ("messages.json", ["user, my; assistant, I; Victor, he"]),
        ("messages.jsonl", ["user, my; assistant, I; Victor, him", "Ida, me"]),
    ],
)
def test_reported_conversations(resolver, name, expected):
    documents = resolver.pipe(read_documents([shared("faults", "chats", name)]))
    for document, entities in zip(documents, expected, strict=True):
        chain_of = {mention.text.lower(): entity.id for entity, mention in document.mentions}
        ids = [{chain_of[words] for words in entity.lower().split(", ")} for entity in entities.split("; ")]
        assert len(set().union(*ids)) == sum(map(len, ids)) == len(ids)
