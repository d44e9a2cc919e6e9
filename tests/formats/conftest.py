import warnings

import pytest

from coref_logic.document import Document, Entity, Mention, Quotation, Replacement, Sentence
from coref_logic.errors import CorefWarning
from coref_logic.extraction.english.splitting import split_document
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import WRITERS, write_documents


@pytest.fixture
def read(save):
    return lambda name, content, **options: list(read_documents([save(name, content)], **options))


@pytest.fixture(scope="session")
def chains():
    return lambda document: [[mention.text for mention in entity.mentions] for entity in document.entities]


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """Writes documents to a new file, without the warnings of what the format loses."""

    def written(documents, format):
        path = tmp_path_factory.mktemp(format) / f"out{WRITERS[format].suffix}"
        with warnings.catch_warnings(action="ignore", category=CorefWarning):
            write_documents(documents, format, path, split=split_document)
        return path

    return written


@pytest.fixture(scope="session")
def story():
    """A resolved document with every field filled."""
    ann = Mention(0, 7, "Ann Lee", (4, 7), kind="name", core=(0, 7))
    she = Mention(14, 17, "She", (14, 17), (0, 7), ("nearest_subject",), 0.91, "pronoun")
    her = Mention(23, 26, "her", (23, 26), (14, 17), ("same_pronoun",), 0.8, "pronoun", possessive=True)
    dog = Mention(23, 30, "her dog", (27, 30), kind="noun")
    return Document(
        "story",
        'Ann Lee left. She told her dog, "Sit."',
        sentences=(
            Sentence(((0, 3), (4, 7), (8, 12), (12, 13))),
            Sentence(
                ((14, 17), (18, 22), (23, 26), (27, 30), (30, 31), (32, 33), (33, 36), (36, 37), (37, 38)),
                "Narrator",
                "Reader",
            ),
        ),
        entities=(Entity(1, (ann, she, her), "Ann Lee", "person"), Entity(2, (dog,), "Ann Lee's dog")),
        quotations=(Quotation(32, 38, (14, 17)),),
        resolved='Ann Lee left. Ann Lee told Ann Lee\'s dog, "Sit."',
        replacements=(Replacement((14, 17), (14, 21), 1), Replacement((23, 26), (27, 36), 1)),
        checksum="abc123",
        fields={"genre": "tale"},
    )
