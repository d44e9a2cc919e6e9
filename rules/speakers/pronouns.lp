% coref-logic rules 1
% Who "I" and "you" are in a quotation, and who "he" or "she" is in its tag.

% "I" is the speaker.
link(quoted_i, C, A, M) :- speaker_for(A, M, C).

% "You" is whoever is spoken to.
link(quoted_you, C, A, M) :- hearer_for(A, M, C).

% So is "my dear" or "sir", and a new name by which the narrator is called.
link(called_hearer, C, A, M) :- hearer_called(A, M, C).

% The turns around a tag show who its "she" or "his wife" is.
link(meant_by_tag, C, A, M) :- meant_by_tag(A, M, C).

% "I" and "you" take their meaning from others, and give none. So a wrong speaker joins no two characters.
veto(quoted_pronoun_is_no_antecedent, A, M) :- candidate(A, M), placed(A), not speech_pronoun(M).

candidate(A, M) :- speaker_for(A, M, _).
candidate(A, M) :- hearer_for(A, M, _).
candidate(A, M) :- hearer_called(A, M, _).
candidate(A, M) :- meant_by_tag(A, M, _).

%! speaker_for(A, M, N): {M} is "I" in a quotation that {A} speaks, {N} per cent surely.
speaker_for(A, M, C) :-
    family(M, i),
    in_quotation(M, Q),
    speaker_of(X, Q),
    speaker_confidence(Q, C),
    trusted(Q, C),
    single(A, X).

%! hearer_for(A, M, N): {M} is "you" in a quotation that is said to {A}, {N} per cent surely.
hearer_for(A, M, C) :-
    family(M, you),
    in_quotation(M, Q),
    addressee_of(X, Q),
    addressee_confidence(Q, C),
    trusted(Q, C),
    not filler(M),
    single(A, X).

%! hearer_called(A, M, N): {M} is what a quotation calls {A}, to whom it is said, {N} per cent surely.
hearer_called(A, M, C) :-
    vocative(Q, M),
    common_noun(M),
    addressee_of(X, Q),
    addressee_confidence(Q, C),
    not vocative(Q, X),
    single(A, X).
hearer_called(A, M, C) :-
    vocative(Q, M),
    proper_name(M),
    earlier_uses(M, 0),
    addressee_of(A, Q),
    addressee_confidence(Q, C),
    family(A, i).

%! meant_by_tag(A, M, N): the tag {M} stands for {A}, {N} per cent surely, and the draft had another.
meant_by_tag(A, M, C) :-
    turn_tag(T, M),
    unnamed(M),
    favourite(X, T),
    favourite_confidence(T, C),
    C >= 40,
    not drafted_for_tag(X, T),
    single(A, X).

%! placed(A): {A} is a quoted "I" or "you" whose party is known.
placed(A) :- speaker_for(_, A, _).
placed(A) :- hearer_for(_, A, _).

unnamed(M) :- he_or_she(M).
unnamed(M) :- definite(M), number(M, singular).

% A corpus's labels outweigh all but what a tag or a call says.
trusted(Q, C) :- quotation(Q, _, _), C = 30..100, not quotation_label(Q, _).
trusted(Q, C) :- quotation_label(Q, _), C = 85..100.

% single(A, X): A is X, which is no plural, with the edges that make it a mention.
single(X, X) :- mention(X), not number(X, plural).
single(A, X) :- variant_of(A, X), mention(A), not number(A, plural).
