"""The probes in PyTorch, with their inputs and their loss. A test holds them equal to those in use."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep import edges
from coref_logic.deep.encoder import Records
from coref_logic.deep.inputs import (
    EDGE_AXES,
    HEAD_AXES,
    MEAN_AXES,
    PRESENT,
    SHARE_UNIT,
    SIMILARITIES,
    SIMILARITY_SCALE,
    WORDS_IN_MEAN,
    Basis,
    word_vectors,
)
from coref_logic.learning.probes.samples import PARTIAL, Sample, Text
from coref_logic.transformer.graph import Floats

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_SPAN_UNITS, _PAIR_UNITS, _PRODUCTS, _WORD_UNITS, _EDGE_UNITS = 256, 96, 64, 128, 64
# The vectors tell each training span from all others, and the features do not.
_VECTOR_DROPOUT, _FEATURE_DROPOUT, _UNIT_DROPOUT = 0.65, 0.1, 0.25
_QUESTION_WEIGHT = 0.5
_PARTIAL_WEIGHT = 3  # Their one pronoun was chosen for being hard.
_GENDERED = (("own_gender=male", "own_gender=female"), ("family=he", "family=she"))
"""The probes may know that two genders agree or clash, but not which is which."""
# The corpora follow different guidelines, so each adds a part of its own to these.
_BY_CORPUS = (
    *("span_bias", "questions", "questions_bias", "pair_bias"),
    *("score", "score_bias", "edge_features", "edge_score"),
)


def product_type() -> torch.dtype:
    """Half precision is several times as fast, where the processor has instructions for it."""
    halves = DEVICE != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if halves else torch.float32


def on_device(array: np.ndarray) -> Tensor:
    return torch.from_numpy(array.copy()).to(DEVICE)


def dropped(values: Tensor, share: float) -> Tensor:
    """Dropout that draws a byte for each value. PyTorch's own draws are slow on a CPU."""
    if not share:
        return values
    draws = torch.empty(values.numel() // 8 + 1, dtype=torch.int64, device=DEVICE)
    draws = draws.random_(-(2**63), None).view(torch.uint8)[: values.numel()].view(values.shape)
    return values * (draws >= round(256 * share)).view(torch.uint8).to(values.dtype).div_(1 - share)


class WordRecords(NamedTuple):
    """As `Layout.record`, for the words of several texts in a row, among which `target` counts."""

    vectors: Tensor
    target: Tensor
    share: Tensor

    @classmethod
    def of(cls, texts: Sequence[Records]) -> Self:
        vectors, target, share = (on_device(np.concatenate([t[name] for t in texts])) for name in cls._fields)
        places = torch.arange(len(target), dtype=torch.int32, device=DEVICE)
        return cls(vectors.flatten(1).float(), target + places[:, None, None], share)


class Batch(NamedTuple):
    """One corpus's samples of several texts, as one."""

    spans: Tensor
    after: Tensor
    features: Tensor
    answers: Tensor
    pairs: Tensor
    pair_features: Tensor
    right: Tensor
    choice: Tensor
    roles: Tensor
    edge_features: Tensor
    right_edges: Tensor

    @classmethod
    def of(cls, texts: Sequence[Text], samples: Sequence[Sample]) -> Self:
        parts, words, spans, options = [], 0, 0, 0
        for text, sample in zip(texts, samples, strict=True):
            count, choice = len(text.records), sample.options.choice
            parts.append(
                (
                    sample.spans + words,
                    np.minimum(sample.spans[:, 1] + 1, count - 1) + words,
                    sample.features,
                    sample.answers,
                    sample.pairs + spans,
                    sample.pair_features,
                    sample.right,
                    np.searchsorted(choice, choice) + options,
                    sample.options.roles + words * edges.ROLES,
                    sample.options.features,
                    sample.right_edges,
                )
            )
            words, spans, options = words + count, spans + len(sample.spans), options + len(choice)
        return cls(*(on_device(np.concatenate(column)) for column in zip(*parts, strict=True)))


class Inputs(NamedTuple):
    """A row for each span, pair, word and possible edge."""

    spans: Tensor
    pairs: Tensor
    words: Tensor
    edges: Tensor


class Scores(NamedTuple):
    spans: Tensor
    pairs: Tensor
    edges: Tensor


class Reader:
    """Makes the inputs, on the principal axes of the standardised vectors of these texts' heads."""

    def __init__(self, texts: Iterable[Text], features: Sequence[str]) -> None:
        count, total, products = 0, np.zeros(()), np.zeros(())
        for text in texts:
            heads = word_vectors(text.records[np.unique(text.samples[0].spans[:, 2])])
            count, total, products = count + len(heads), total + heads.sum(axis=0), products + heads.T @ heads
        centre = total / count
        covariance = products / count - np.outer(centre, centre)
        spread = np.sqrt(np.maximum(covariance.diagonal(), 1e-4))
        variances, axes = np.linalg.eigh(covariance / np.outer(spread, spread))
        variances, axes = np.maximum(variances[::-1][:HEAD_AXES], 0.01), axes[:, ::-1][:, :HEAD_AXES]
        axes = axes / spread[:, None] / variances**0.25 / np.sqrt(np.sqrt(variances).mean())  # Half whitened.
        self.basis = Basis(centre.astype(np.float32), axes.astype(np.float32), features)
        blinding = np.eye(len(features), dtype=np.float32)
        for pair in _GENDERED:
            places = [place for place, feature in enumerate(features) if feature in pair]
            blinding[np.ix_(places, places)] = 0.5 * (len(places) == 2)
        self._type = product_type()
        self._centre, self._spread = on_device(self.basis.centre), on_device(spread).float()
        self._axes, self._blinding = (on_device(each).to(self._type) for each in (self.basis.axes, blinding))

    def inputs(self, records: WordRecords, batch: Batch, *, training: bool) -> Inputs:
        centred = records.vectors - self._centre
        described = self._described(centred.to(self._type), batch)
        features = dropped(batch.features.to(self._type) * float(PRESENT), _FEATURE_DROPOUT * training)
        a, m = batch.pairs.T
        columns = [_attention(records, batch.spans, m, a), _attention(records, batch.spans, a, m)]
        for start, stop in SIMILARITIES:
            part = described[:, start:stop]
            part = part / (part.norm(dim=1, keepdim=True) + 1e-6)
            alike = (part @ part.T).flatten().index_select(0, a * len(part) + m)
            columns.append(SIMILARITY_SCALE * alike[:, None])
        pairs = torch.cat([each.to(self._type) for each in (*columns, batch.pair_features)], 1)
        words = (centred / self._spread).to(self._type)[: None if len(batch.roles) else 0]
        return Inputs(
            torch.cat([dropped(described, _VECTOR_DROPOUT * training), features @ self._blinding], 1),
            dropped(pairs, _FEATURE_DROPOUT * training),
            dropped(words, _VECTOR_DROPOUT * training),
            words.new_zeros(len(batch.roles), edges.FEATURES).scatter(1, batch.edge_features, 1.0),
        )

    def for_use(self, network: dict[str, Tensor]) -> dict[str, Floats]:
        """In use the inputs are neither blinded nor scaled, so the weights do it."""
        vectors, features = network["span"].tensor_split([len(network["span"]) - len(self._blinding)])
        folded = {
            "span": torch.cat([vectors, self._blinding.float() @ features]),
            "edge_word": network["edge_word"] / self._spread[:, None],
        }
        return {name: values.detach().cpu().numpy() for name, values in (network | folded).items()}

    def _described(self, centred: Tensor, batch: Batch) -> Tensor:
        first, last, head, _ = batch.spans.T
        vectors = centred @ self._axes[:, :MEAN_AXES]
        inner = first[:, None] + torch.arange(WORDS_IN_MEAN, device=DEVICE)
        inside = inner <= last[:, None]
        words = vectors.index_select(0, torch.minimum(inner, last[:, None]).flatten())
        words = words.view(*inner.shape, vectors.shape[1])
        return torch.cat(
            [
                centred.index_select(0, head) @ self._axes,
                (words * inside[:, :, None]).sum(1) / inside.sum(1, keepdim=True),
                *(vectors[:, :EDGE_AXES].index_select(0, edge) for edge in (first, last, batch.after)),
            ],
            1,
        )


class Model:
    """The weights of the probes and the pointer, for several corpora's guidelines."""

    def __init__(self, like: Inputs, corpora: int, random: np.random.Generator) -> None:
        shapes: dict[str, tuple[int, ...]] = {
            "span": (like.spans.shape[1], _SPAN_UNITS),
            "questions": (_SPAN_UNITS, 2),
            "antecedent": (_SPAN_UNITS, _PAIR_UNITS + _PRODUCTS),
            "anaphor": (_SPAN_UNITS, _PAIR_UNITS + _PRODUCTS),
            "pair": (_PRODUCTS + like.pairs.shape[1], _PAIR_UNITS),
            "score": (_PAIR_UNITS,),
            "edge_word": (like.words.shape[1], _WORD_UNITS),
            "edge_roles": (_WORD_UNITS, edges.ROLES * _EDGE_UNITS),
            "edge_features": (edges.FEATURES, _EDGE_UNITS),
            "edge_score": (_EDGE_UNITS,),
        }
        weights = {name: random.normal(0, 0.7 * shape[0] ** -0.5, shape) for name, shape in shapes.items()}
        for name in ("span", "questions", "pair", "edge_word"):
            weights[f"{name}_bias"] = np.zeros(shapes[name][1])
        weights["score_bias"] = np.array([-3.0])  # Few pairs are right.
        weights |= {f"own_{name}": np.zeros((corpora, *weights[name].shape)) for name in _BY_CORPUS}
        self.weights = {name: on_device(values).float() for name, values in weights.items()}

    def network(self, guidelines: int) -> dict[str, Tensor]:
        network = {name: values for name, values in self.weights.items() if not name.startswith("own_")}
        for name in _BY_CORPUS if guidelines != PARTIAL else ():
            network[name] = network[name] + self.weights[f"own_{name}"][guidelines]
        return network

    def scores(self, inputs: Inputs, batch: Batch, guidelines: int, *, training: bool) -> Scores:
        network = {name: values.to(inputs.spans.dtype) for name, values in self.network(guidelines).items()}
        units = torch.addmm(network["span_bias"], inputs.spans, network["span"])
        units = dropped(units.relu(), _UNIT_DROPOUT * training)

        a, m = batch.pairs.T
        own_a, factors_a, own_m, factors_m = (
            functional.embedding(places, part)
            for places, name in ((a, "antecedent"), (m, "anaphor"))
            for part in (units @ network[name]).split([_PAIR_UNITS, _PRODUCTS], dim=1)
        )
        of_products, of_plain = network["pair"].tensor_split([_PRODUCTS])
        hidden = torch.addmm(network["pair_bias"], inputs.pairs, of_plain)
        hidden = hidden + (factors_a * factors_m) @ of_products + own_a + own_m

        words = torch.addmm(network["edge_word_bias"], inputs.words, network["edge_word"])
        roles = (dropped(words.relu(), _UNIT_DROPOUT * training) @ network["edge_roles"]).view(
            -1, _EDGE_UNITS
        )
        of_edges = functional.embedding(batch.roles.T, roles).sum(0) + inputs.edges @ network["edge_features"]
        return Scores(
            torch.addmm(network["questions_bias"], units, network["questions"]).float(),
            (hidden.relu() @ network["score"]).float() + network["score_bias"],
            (of_edges.relu() @ network["edge_score"]).float(),
        )


def loss(scores: Scores, batch: Batch, guidelines: int) -> Tensor:
    """The negative log likelihood of the antecedents, the answers about spans, and the edges."""
    anaphors, odds = batch.pairs[:, 1], scores.pairs.clamp(-60, 60).exp()
    total, right = (
        odds.new_zeros(len(batch.spans)).index_add(0, anaphors, each) for each in (odds, odds * batch.right)
    )
    of_pairs = (total.log1p() - torch.where(right > 0, right, 1).log()).sum()
    if guidelines == PARTIAL:
        return _PARTIAL_WEIGHT * of_pairs
    of_spans = functional.binary_cross_entropy_with_logits(
        scores.spans, batch.answers.float(), reduction="sum"
    )
    odds = scores.edges.clamp(-60, 60).exp()
    totals = torch.zeros_like(odds).index_add(0, batch.choice, odds).index_select(0, batch.choice)
    of_edges = (totals.log() - odds.log())[batch.right_edges].sum()
    return of_pairs + _QUESTION_WEIGHT * (of_spans + of_edges)


def _attention(records: WordRecords, spans: Tensor, source: Tensor, target: Tensor) -> Tensor:
    """For each pair and each of the encoder's heads, how much the one span attends to the other."""
    heads, name_starts = spans[:, 2], spans[:, 3]
    targets, shares = (
        each.index_select(0, heads).transpose(1, 2) for each in (records.target, records.share)
    )
    targets, shares = (each.contiguous().index_select(0, source) for each in (targets, shares))
    hits = (targets >= name_starts.int()[target, None, None]) & (targets <= heads.int()[target, None, None])
    return (shares * hits).amax(1) / SHARE_UNIT
