% coref-logic rules 1
% Corpus: sample/dev (4 documents)
% Options: --learner ranker --features deep --sampling all --candidates near --strategy best-first --max-rules 8
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: sentence-transformers/all-MiniLM-L6-v2
% Probes: probed.safetensors, SHA-256 bf255fff27882c9833f2fb5660bacf1f60a0e67b4a177917e4f1687208756f5a

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- The encoder's grades

% Count the encoder's points for the variant having its phrase's right edges.
mention_vote(encoder_edges, N, M) :- better_edges(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- "he" and "she"

% Count 7 points for linking M to anything if M is a form of "he" or "she".
% Training: 62 pairs, 30 right. Tuned for CoNLL F1.
vote(he_threshold, 7, M) :- he_or_she(M).

% Count 17 points for linking M to A if A is at most 2 points less salient than the most salient phrase that M
% fits.
% Training: right in 88% of 17 pairs, against 48% of all on this card.
vote(he_salience_gap_max_2, 17, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 2.

% --- "it"

% Count 9 points for linking M to anything if M is a form of "it".
% Training: 35 pairs, 6 right. Tuned for CoNLL F1.
vote(it_threshold, 9, M) :- family(M, it).

% --- "they"

% Count 3 points for linking M to anything if M is a form of "they".
% Training: 6 pairs, 1 right. Tuned for CoNLL F1.
vote(they_threshold, 3, M) :- family(M, they).

% --- Definite phrases

% Count 12 points for linking M to anything if M is a definite description.
% Training: 498 pairs, 34 right. Tuned for CoNLL F1.
vote(definite_threshold, 12, M) :- definite(M).

% Count 17 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.8% of 261 pairs, against 6.8% of all on this card.
vote(definite_implausible, -17, A, M) :- definite(M), implausible(A, M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 57c0f476 73b330dd 98e21857 a4b3edff
