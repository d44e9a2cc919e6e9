% coref-logic rules 1
% Corpus: sample/train (12 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 12
% Seed: 0
% Parser: en_core_web_md-3.8.0

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- "he" and "she"

% Count 7 points for linking M to anything if M is a form of "he" or "she".
% Training: 118 pairs, 60 right. Tuned for CoNLL F1.
vote(he_threshold, 7, M) :- he_or_she(M).

% Count 18 points for linking M to A if A is at most 3 points less salient than the most salient phrase that M
% fits.
% Training: right in 78% of 41 pairs, against 51% of all on this card.
vote(he_salience_gap_max_3, 18, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 3.

% --- "it"

% Count 2 points against linking M to anything if M is a form of "it".
% Training: 107 pairs, 17 right. Tuned for CoNLL F1.
vote(it_threshold, -2, M) :- family(M, it).

% Count 20 points for linking M to A if A and M are at most 12 words apart.
% Training: right in 46% of 24 pairs, against 16% of all on this card.
vote(it_words_apart_max_12, 20, A, M) :- family(M, it), words_apart(A, M, N), N <= 12.

% --- "they"

% Count 9 points for linking M to anything if M is a form of "they".
% Training: 34 pairs, 9 right. Tuned for CoNLL F1.
vote(they_threshold, 9, M) :- family(M, they).

% --- Definite phrases

% Count 11 points against linking M to anything if M is a definite description.
% Training: 1,592 pairs, 106 right. Tuned for CoNLL F1.
vote(definite_threshold, -11, M) :- definite(M).

% Count 21 points for linking M to A if A and M have the same head noun.
% Training: right in 84% of 19 pairs, against 6.7% of all on this card.
vote(definite_same_head, 21, A, M) :- definite(M), same_head(A, M).

% Count 21 points for linking M to A if A is the latest phrase that M plainly repeats.
% Training: right in 83% of 18 pairs, against 6.7% of all on this card.
vote(definite_repeats_most_recent, 21, A, M) :- definite(M), repeats_most_recent(A, M).

% Count 10 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 2.0% of 847 pairs, against 6.7% of all on this card.
vote(definite_implausible, -10, A, M) :- definite(M), implausible(A, M).

% Count 15 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 0.0% of 147 pairs, against 6.7% of all on this card.
vote(definite_possessed, -15, M) :- definite(M), possessed(M).

% Count 17 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.0% of 541 pairs, against 6.7% of all on this card.
vote(definite_animacy_clash, -17, A, M) :- definite(M), animacy_clash(A, M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 1d656c36 1de3ce6c 46036c59 4a9dcfa1 5a5e3bc1 a15d119e a1ae49b4 c98856e3 d28f7def d39f05f2 e83587e5 fb1e0e7b
