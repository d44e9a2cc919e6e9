% coref-logic rules 1
% Corpus: sample/dev (4 documents)
% Options: --learner ranker --features deep --sampling all --candidates near --strategy best-first --max-rules 8
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: sentence-transformers/all-MiniLM-L6-v2
% Probes: probed.safetensors, SHA-256 b343c4c40314709a175fef821151baf161c4717b0f1411ea0effbd03ad08ed7d

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% --- What no entity may hold

% No entity is both male and female, or both a person and an "it".
trait(M, gender, G) :- gender(M, G), G != neuter.
trait(M, gender, neuter) :- family(M, it).

% No entity bears two people's names, unless a correction says so.
trait(M, given_name, Word) :- given_name(M, Word), not initial_only(M), not identified(M).
trait(M, family_name, Word) :- family_name(M, Word), not identified(M).
trait(M, title, Word) :- family_title(M, Word), not identified(M).

% No entity is the "I" of two speakers, or both "I" and "we".
trait(M, voice, Speaker) :- family(M, i), speaker(M, Speaker), speaker_name_word(Speaker, _), not identified(M).
trait(M, first_person, i) :- family(M, i).
trait(M, first_person, we) :- family(M, we).

% --- The encoder's grades

% Count the encoder's points for the variant having its phrase's right edges.
mention_vote(encoder_edges, N, M) :- better_edges(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- Links, which come before any vote; counted where both ends are annotated

% Link M to A (confidence 50) if M repeats a person's name, title and all, that was first used at A.
% Training: 0 pairs, 0 right.
link(repeats_personal_name, 50, A, M) :- repeats_personal_name(A, M).

% Link M to A (confidence 50) if M is a term that brackets have defined as A.
% Training: 0 pairs, 0 right.
link(invokes_term, 50, A, M) :- invokes_term(A, M).

% Link M to A (confidence 50) if the pronoun M fits nothing earlier, and leads up to the main subject A.
% Training: 0 pairs, 0 right.
link(announces, 50, A, M) :- announces(A, M).

% --- Votes

% Count 10 points for linking M to anything.
% Training: 857 pairs, 83 right.
vote(any_link, 10, M) :- mention(M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 57c0f476 73b330dd 98e21857 a4b3edff
