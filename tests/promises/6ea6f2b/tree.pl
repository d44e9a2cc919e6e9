% coref-logic rules 1
% Corpus: sample/train (12 documents)
% Options: --learner c45 --features soon --sampling soon --candidates near --strategy closest-first
% Seed: 0
% Parser: en_core_web_md-3.8.0

% To query these rules:  coref-logic facts TEXT --rules THIS_FILE --to prolog > facts.pl
%   swipl THIS_FILE facts.pl
%   ?- coreferent(A, B).
:- encoding(utf8).
:- multifile link/4, split_link/4, vote/4, vote/3, mention_vote/3, speaks/4, same_voice/4, hears/4,
    speaker_vote/4, must_link/3, cannot_link/3, trait/4, veto/3, veto/2, cannot_speak/3, candidate/2,
    must_link/2, cannot_link/2, trait/3, strategy/1, disabled/1, weight/2, overrules/2, gender_of/2, same/2,
    different/2, is_mention/1, called/2, refers_to/3, said_by/2, refers_to/2, is_new/1, refers_to_nothing/1,
    cast_alias/3.

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(closest_first).

% Markables are noun phrases.
% keep
mention_vote(verb_is_no_markable, -1, M) :- event(M).

% --- Links
% Each also requires that A comes before M.
% Each also requires that A lies outside any noun phrase that M is nested in.

% Link M to A (confidence 89) if M is not a personal pronoun; M does not start with "the"; A and M agree in
% semantic class or, where one has none, have the same head; A and M have the same number; A and M are more
% than 1 sentence apart; and A and M differ in their words.
% Training: 7 pairs, 7 right.
link(classes_agree_numbers_agree_sentences_apart_over_1, 89, A, M) :-
    classes_agree(A, M),
    \+ personal_pronoun(M),
    \+ starts_with_the(M),
    numbers_agree(A, M),
    sentences_apart(A, M, N),
    N > 1,
    \+ same_string(A, M),
    \+ looks_forward(A, M),
    \+ within_own_phrase(A, M).

% Link M to A (confidence 87) if M is a personal pronoun and A and M agree in semantic class or, where one has
% none, have the same head.
% Training: 52 pairs, 46 right.
link(personal_pronoun_classes_agree, 87, A, M) :-
    personal_pronoun(M),
    classes_agree(A, M),
    \+ looks_forward(A, M),
    \+ within_own_phrase(A, M).

% Link M to A (confidence 86) if M is not a personal pronoun; A and M agree in semantic class or, where one
% has none, have the same head; and A and M are the same words, articles and demonstratives aside.
% Training: 5 pairs, 5 right.
link(not_personal_pronoun_classes_agree_same_string, 86, A, M) :-
    classes_agree(A, M),
    \+ personal_pronoun(M),
    same_string(A, M),
    \+ looks_forward(A, M),
    \+ within_own_phrase(A, M).

% Link M to A (confidence 56) if M starts with "the"; M is not a personal pronoun; A and M agree in semantic
% class or, where one has none, have the same head; A and M have the same number; A and M are more than 1
% sentence apart; the gender of A or M is unknown; and A and M differ in their words.
% Training: 23 pairs, 13 right.
link(starts_with_the_classes_agree_numbers_agree_sentences_apart_over_1, 56, A, M) :-
    starts_with_the(M),
    \+ personal_pronoun(M),
    classes_agree(A, M),
    numbers_agree(A, M),
    sentences_apart(A, M, N),
    N > 1,
    gender_unknown(A, M),
    \+ same_string(A, M),
    \+ looks_forward(A, M),
    \+ within_own_phrase(A, M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 1d656c36 1de3ce6c 46036c59 4a9dcfa1 5a5e3bc1 a15d119e a1ae49b4 c98856e3 d28f7def d39f05f2 e83587e5 fb1e0e7b
