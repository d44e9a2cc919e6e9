"""The probes in PyTorch, so that their loss reaches the adapter. A test holds them equal to those in use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep import edges
from coref_logic.deep.encoding.encoder import Layout
from coref_logic.deep.inputs import (
    EDGE_AXES,
    MEAN_AXES,
    PRESENT,
    SHARE_UNIT,
    SIMILARITIES,
    SIMILARITY_SCALE,
    WORDS_IN_MEAN,
    Basis,
)
from coref_logic.learning.adapting.dropout import dropped
from coref_logic.learning.adapting.encoder import WordRecords
from coref_logic.learning.adapting.samples import PARTIAL, Sample
from coref_logic.learning.probes.adamw import (
    FEATURE_DROPOUT,
    QUESTION_WEIGHT,
    UNIT_DROPOUT,
    VECTOR_DROPOUT,
    initial_network,
)
from coref_logic.transformer.graph import Floats

_WORD_UNITS, _EDGE_UNITS = 128, 64
_PARTIAL_WEIGHT = 3  # Their one pronoun was chosen for being hard.
_GENDERED = (("own_gender=male", "own_gender=female"), ("family=he", "family=she"))
"""The probes may know that two genders agree or clash, but not which is which."""
# The corpora follow different guidelines, so each adds a part of its own to these.
_BY_CORPUS = (
    "span_bias",
    "questions",
    "questions_bias",
    "pair_bias",
    "score",
    "score_bias",
    "edge_features",
    "edge_score",
)


class Labelled(NamedTuple):
    """Several samples as one."""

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


class Scores(NamedTuple):
    spans: Tensor
    pairs: Tensor
    edges: Tensor


class TrainedProbes:
    def __init__(
        self,
        layout: Layout,
        basis: Basis,
        spread: Floats,
        like: Sample,
        corpora: int,
        device: str,
        random: np.random.Generator,
    ) -> None:
        self.device, axes = device, basis.axes.shape[1]
        span_inputs = axes + min(axes, MEAN_AXES) + 3 * EDGE_AXES + len(basis.features)
        attention = 2 * len(layout.attention_layers) * layout.heads
        network = initial_network(
            span_inputs, attention + len(SIMILARITIES) + like.pair_features.shape[1], random
        )
        # The pointer answers the last question.
        for name in ("questions", "questions_bias"):
            network[name] = network[name][..., :-1]
        for name, shape in {
            "edge_word": (len(spread), _WORD_UNITS),
            "edge_roles": (_WORD_UNITS, edges.ROLES * _EDGE_UNITS),
            "edge_features": (edges.FEATURES, _EDGE_UNITS),
            "edge_score": (_EDGE_UNITS,),
        }.items():
            network[name] = random.standard_normal(shape, np.float32) * 0.7 * shape[0] ** -0.5
        network["edge_word_bias"] = np.zeros(_WORD_UNITS, np.float32)
        for name in _BY_CORPUS:
            network[f"own_{name}"] = np.zeros((corpora, *network[name].shape), np.float32)
        self.network = {name: torch.tensor(values, device=device) for name, values in network.items()}
        blinding = np.eye(len(basis.features), dtype=np.float32)
        for pair in _GENDERED:
            places = [place for place, feature in enumerate(basis.features) if feature in pair]
            blinding[np.ix_(places, places)] = 0.5 * (len(places) == 2)
        self._centre, self._axes, self._spread, self._blinding = (
            torch.tensor(values, device=device) for values in (basis.centre, basis.axes, spread, blinding)
        )

    def scores(self, records: WordRecords, labelled: Labelled, guidelines: int, *, training: bool) -> Scores:
        network = self._network_for(guidelines)
        of_vectors, of_features, of_units = (
            share * training for share in (VECTOR_DROPOUT, FEATURE_DROPOUT, UNIT_DROPOUT)
        )
        centred = records.vectors - self._centre
        described = self._described(centred, labelled)
        features = dropped(labelled.features * float(PRESENT), of_features)
        units = torch.cat([dropped(described, of_vectors), features], 1) @ network["span"]
        units = dropped((units + network["span_bias"]).relu(), of_units)

        a, m = labelled.pairs.T
        columns = [_attention(records, labelled.spans, m, a), _attention(records, labelled.spans, a, m)]
        for start, stop in SIMILARITIES:
            part = described[:, start:stop]
            part = part / (part.norm(dim=1, keepdim=True) + 1e-6)
            columns.append(
                SIMILARITY_SCALE * (part @ part.T).flatten().index_select(0, a * len(part) + m)[:, None]
            )
        size = len(network["pair_bias"])
        of_a = (units @ network["antecedent"]).index_select(0, a)
        of_m = (units @ network["anaphor"]).index_select(0, m)
        plain = dropped(torch.cat([*columns, labelled.pair_features.float()], 1), of_features)
        hidden = torch.cat([of_a[:, size:] * of_m[:, size:], plain], 1) @ network["pair"]
        hidden = (hidden + of_a[:, :size] + of_m[:, :size] + network["pair_bias"]).relu()

        words = dropped(centred, of_units) @ network["edge_word"] + network["edge_word_bias"]
        roles = (dropped(words.relu(), of_units) @ network["edge_roles"]).view(-1, _EDGE_UNITS)
        of_edges = roles.index_select(0, labelled.roles.flatten()).view(-1, 3, _EDGE_UNITS).sum(1)
        present = roles.new_zeros(len(of_edges), edges.FEATURES).scatter(1, labelled.edge_features, 1.0)
        of_edges = of_edges + present @ network["edge_features"]
        return Scores(
            units @ network["questions"] + network["questions_bias"],
            hidden @ network["score"] + network["score_bias"],
            of_edges.relu() @ network["edge_score"],
        )

    def for_use(self, guidelines: int) -> dict[str, Floats]:
        return {name: values.detach().cpu().numpy() for name, values in self._network_for(guidelines).items()}

    def _network_for(self, guidelines: int) -> dict[str, Tensor]:
        """In the form that `deep/` runs."""
        network = {name: values for name, values in self.network.items() if not name.startswith("own_")}
        for name in _BY_CORPUS if guidelines != PARTIAL else ():
            network[name] = network[name] + self.network[f"own_{name}"][guidelines]
        vectors, features = network["span"].tensor_split([len(network["span"]) - len(self._blinding)])
        network["span"] = torch.cat([vectors, self._blinding @ features])
        network["edge_word"] = network["edge_word"] / self._spread[:, None]
        return network

    def _described(self, centred: Tensor, labelled: Labelled) -> Tensor:
        first, last, head, _ = labelled.spans.T
        vectors = centred @ self._axes[:, :MEAN_AXES]
        inner = first[:, None] + torch.arange(WORDS_IN_MEAN, device=first.device)
        inside = inner <= last[:, None]
        words = vectors.index_select(0, torch.minimum(inner, last[:, None]).flatten()).view(
            *inner.shape, vectors.shape[1]
        )
        return torch.cat(
            [
                centred.index_select(0, head) @ self._axes,
                (words * inside[:, :, None]).sum(1) / inside.sum(1, keepdim=True),
                *(vectors[:, :EDGE_AXES].index_select(0, edge) for edge in (first, last, labelled.after)),
            ],
            1,
        )


def loss(scores: Scores, labelled: Labelled, guidelines: int) -> Tensor:
    """The negative log likelihood of the antecedents, the answers about spans, and the edges."""
    anaphors, odds = labelled.pairs[:, 1], scores.pairs.clamp(-60, 60).exp()
    total, right = (
        odds.new_zeros(len(labelled.spans)).index_add(0, anaphors, each)
        for each in (odds, odds * labelled.right)
    )
    of_pairs = (total.log1p() - torch.where(right > 0, right, 1).log()).sum()
    if guidelines == PARTIAL:
        return _PARTIAL_WEIGHT * of_pairs
    of_spans = functional.binary_cross_entropy_with_logits(
        scores.spans, labelled.answers.float(), reduction="sum"
    )
    odds = scores.edges.clamp(-60, 60).exp()
    totals = torch.zeros_like(odds).index_add(0, labelled.choice, odds).index_select(0, labelled.choice)
    of_edges = (totals.log() - odds.log())[labelled.right_edges].sum()
    return of_pairs + QUESTION_WEIGHT * (of_spans + of_edges)


def joined(samples: Sequence[Sample], device: str) -> Labelled:
    parts, words, spans, options = [], 0, 0, 0
    for sample in samples:
        count, choice = len(sample.copies[0].nominal), sample.options.choice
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
    columns = map(np.concatenate, zip(*parts, strict=True))
    return Labelled(*(torch.from_numpy(column).to(device, non_blocking=True) for column in columns))


def _attention(records: WordRecords, spans: Tensor, source: Tensor, target: Tensor) -> Tensor:
    heads, name_starts = spans[:, 2].int(), spans[:, 3].int()
    targets, shares = (each.index_select(0, heads[source]) for each in (records.target, records.share))
    hits = (targets >= name_starts[target, None, None]) & (targets <= heads[target, None, None])
    return (shares * hits).amax(2) / SHARE_UNIT
