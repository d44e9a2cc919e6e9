"""The encoder's graph, its windows and its records, on a small real model."""

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from hypothesis import given
from hypothesis import strategies as st
from support import stored

from coref_logic.deep.checkpoint import Adapter, find_checkpoint
from coref_logic.deep.encoder import Encoder
from coref_logic.deep.tokens import windows, word_depths
from coref_logic.errors import CorefError
from coref_logic.transformer.graph import encoder_graph
from coref_logic.transformer.runtime import onnxruntime

SMALL = "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture(scope="module")
def checkpoint():
    return find_checkpoint(SMALL)


@pytest.fixture(scope="module")
def encoder(checkpoint):
    return Encoder(checkpoint)


def records(encoder, text):
    parse = stored(text)[1]
    return parse, np.concatenate(list(encoder.encode(parse)))


def test_the_graph_agrees_with_a_published_export(checkpoint):
    ids = np.array([101, 2016, 3333, 1996, 2452, 2006, 1996, 2723, 1998, 2009, 10909, 1012, 102])
    export = onnxruntime.InferenceSession(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    feed = {"input_ids": ids[None], "attention_mask": ids[None] * 0 + 1, "token_type_ids": ids[None] * 0}
    expected = export.run(["last_hidden_state"], feed)[0][0]
    tables = {"word": ids, "position": np.arange(len(ids)), "token_type": 0}
    embeddings = sum(checkpoint.weights(f"embeddings.{n}_embeddings.weight")[at] for n, at in tables.items())

    def ours(quantised, in_last_layer=13):
        graph = encoder_graph(checkpoint.weights, checkpoint.config, [6], [6], quantised=quantised)
        worked = np.array([len(ids)] * 5 + [in_last_layer])
        inputs = {"embeddings": embeddings, "worked": worked, "watched": np.array([3])}
        return onnxruntime.InferenceSession(graph).run(["vectors_6"], inputs)[0]

    np.testing.assert_allclose(ours(False), expected, atol=1e-3)
    assert np.corrcoef(ours(True).ravel(), expected.ravel())[0, 1] > 0.99
    # In one thinned layer the followed tokens lose nothing, since they still read all the others.
    thinned = ours(False, in_last_layer=5)
    np.testing.assert_allclose(thinned[:5], expected[:5], atol=1e-3)
    assert not np.allclose(thinned[5:], expected[5:], atol=0.1)


@given(st.lists(st.integers(1, 12), max_size=30), st.integers(1, 40), st.integers(1, 200))
def test_windows_keep_each_word_once_and_overlap(sizes, times, sentence_length):
    starts = np.cumsum([0, *sizes * times])
    count = len(starts) - 1
    found = list(windows(starts, np.arange(0, count, sentence_length)))
    assert [word for _, kept in found for word in kept] == list(range(count))
    for seen, kept in found:
        assert starts[seen.stop] - starts[seen.start] <= 510
        assert seen.start < kept.start or kept.start == 0
        assert seen.stop > kept.stop or kept.stop == count or kept.stop % sentence_length == 0


def test_slight_words_get_the_fewest_layers_and_nominal_words_all():
    parse = stored("The cup hit the floor and it broke.")[1]
    depths = dict(zip(parse.word, word_depths(parse, 8).tolist(), strict=True))
    assert [depths[word] for word in ("the", "and", ".", "cup", "it", "hit")] == [1, 4, 4, 8, 8, 8]


def test_records_hold_the_attention_between_nominal_words(encoder):
    parse, found = records(encoder, "The cup hit the floor and it broke.")
    cup, floor, it = map(parse.word.index, ("cup", "floor", "it"))
    ids = [1996, 2452, 2718, 1996, 2723, 1998, 2009, 3631, 1012]
    depths = word_depths(parse, encoder.layout.layers)
    followed = np.flatnonzero(depths == encoder.layout.layers).tolist()
    _, attention = encoder.run(ids, depths, np.array([followed.index(it)]))
    for word in (cup, floor):
        share = (found["share"][it] * (found["target"][it] == word - it)).max(axis=1)
        np.testing.assert_allclose((share / 255) ** 2, attention[:, 0, followed.index(word)], atol=0.005)
    assert not found["share"][parse.word.index("hit")].any()


def test_words_stay_aligned_across_windows_and_odd_tokens(encoder):
    odd = f"A [SEP] \u200b 😀 {'xq' * 300} didn’t go. "
    parse, found = records(encoder, odd + "The tiger ate, and the violin played. " * 70)
    assert len(found) == len(parse) > 600
    vectors = found["vectors"][:, 0].astype(float)
    tiger, violin = (vectors[parse.word.index(word)] for word in ("tiger", "violin"))
    for word, vector in zip(parse.word, vectors, strict=True):
        if word in ("tiger", "violin"):
            assert (vector @ tiger > vector @ violin) == (word == "tiger")


@pytest.mark.parametrize(
    ("config", "message"),
    [(None, "there is no config.json"), ("{", "cannot be read"), ('{"model_type": "gpt2"}', "no BERT")],
)
def test_a_bad_folder_is_explained(tmp_path, config, message):
    for name, text in (("config.json", config), ("tokenizer.json", ""), ("model.safetensors", "")):
        if text is not None:
            (tmp_path / name).write_text(text)
    with pytest.raises(CorefError, match=message):
        Encoder(find_checkpoint(str(tmp_path)))


def test_the_graph_is_built_once_for_each_adapter_and_again_if_damaged(checkpoint, tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr("coref_logic.deep.encoder.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(
        "coref_logic.deep.encoder.encoder_graph",
        lambda *given, **named: built.append(1) or encoder_graph(*given, **named),
    )
    factor, name = np.random.default_rng(0).normal(0, 0.1, (384, 2)), "encoder.layer.3.attention.self.value"
    adapter = Adapter.of({f"{name}.up": np.float32(factor), f"{name}.down": np.float32(factor.T)})

    def vectors(adapter):
        return records(Encoder(checkpoint, adapter), "The cup broke.")[1]["vectors"].tolist()

    plain = vectors(None)
    assert vectors(None) == plain and len(built) == 1
    (graph,) = (tmp_path / "graphs").iterdir()
    graph.write_bytes(graph.read_bytes()[:-9000] + bytes(9000))
    assert vectors(None) == plain and len(built) == 2
    assert vectors(adapter) != plain and len(built) == 3
