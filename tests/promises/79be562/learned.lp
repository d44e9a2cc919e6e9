% coref-logic rules 1
% Corpus: sample/train (12 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 12
% Seed: 0
% Parser: en_core_web_md-3.8.0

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

% Count 100 points against linking M to A if the wording or the grammar plainly shows A and M to be two
% things.
% Training: 14 pairs, 0 right.
vote(set_apart, -100, A, M) :- set_apart(A, M).

% Count 6 points for linking M to anything.
% Training: 2,780 pairs, 245 right.
vote(any_link, 6, M) :- mention(M).

% Count 15 points for linking M to A if M is a pronoun or has a head that was used before, A and M are in the
% same category, and A and M agree in number, gender, animacy and person.
% Training: 223 pairs, 131 right.
vote(not_first_use_same_category_not_clash, 15, A, M) :-
    not first_use(M),
    same_category(A, M),
    not clash(A, M).

% Count 11 points for linking M to A if A and M agree in number, gender, animacy and person.
% Training: 1,255 pairs, 225 right.
vote(not_clash, 11, A, M) :- candidate(A, M), not clash(A, M).

% Count 13 points against linking M to A if A and M are not in the same category, and A is not the most
% salient phrase that M fits.
% Training: 2,329 pairs, 71 right.
vote(not_same_category_not_most_salient, -13, A, M) :-
    candidate(A, M),
    not same_category(A, M),
    not most_salient(A, M).

% Count 14 points against linking M to anything if M is the first phrase with its head noun and M does not
% have the determiner `the`.
% Training: 421 pairs, 0 right.
vote(first_use_not_determiner_the, -14, M) :- first_use(M), not determiner(M, the).

% Count 15 points against linking M to A if A is not the most salient phrase that M fits.
% Training: 2,710 pairs, 192 right.
vote(not_most_salient, -15, A, M) :- candidate(A, M), not most_salient(A, M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 1d656c36 1de3ce6c 46036c59 4a9dcfa1 5a5e3bc1 a15d119e a1ae49b4 c98856e3 d28f7def d39f05f2 e83587e5 fb1e0e7b
