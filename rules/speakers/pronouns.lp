% coref-logic rules 1
% Who "I" and "you" are in a quotation, and who "she" or "his wife" is in its tag.

% A quoted "I" is the speaker.
% Must link: "[I] sold the boat," said [Edith].
link(quoted_i, C, A, M) :- speaker_for(A, M), in_quotation(M, Q), speaker_confidence(Q, C).

% A quoted "you" is whoever is spoken to.
% Must link: "[You] sold the boat," Edith told [Oscar].
link(quoted_you, C, A, M) :- hearer_for(A, M), in_quotation(M, Q), addressee_confidence(Q, C).

% "Sir" or "mother" is whoever is spoken to, and so is a new name by which the narrator is called.
% Must link: "Sit down, [sir]," Edith told [Oscar].
link(called_hearer, C, A, M) :- hearer_called(A, M), in_quotation(M, Q), addressee_confidence(Q, C).

% The turns around a tag show who its "she" or "his wife" is.
link(meant_by_tag, C, A, M) :- tag_stands_for(A, M), turn_tag(T, M), favourite_confidence(T, C).

% A turn has one speaker, so a "he" or "she" in its later tag is the name in its earlier one.
% Must link: "Come," said [Oscar] to Tom, "and sit down, for it is late," [he] added.
link(tagged_twice, 95, A, M) :- earlier_tag(A, M).

% A quoted "I", "you" or "sir" takes its meaning from others, so that a wrong speaker joins no two people.
veto(quoted_pronoun_is_no_antecedent, A, M) :- candidate(A, M), party_known(A), not speech_pronoun(M).

candidate(A, M) :- speaker_for(A, M).
candidate(A, M) :- hearer_for(A, M).
candidate(A, M) :- hearer_called(A, M).
candidate(A, M) :- tag_stands_for(A, M).
candidate(A, M) :- earlier_tag(A, M).

%! earlier_tag(A, M): {A} is the name in a tag, and {M} the pronoun in a later tag of its turn.
%  Because: an earlier tag gives the same turn of speech to {A}.
earlier_tag(A, M) :- turn_tag(T, X), proper_name(X), turn_tag(T, M), he_or_she(M), X < M, single(A, X).

%! speaker_for(A, M): {M} is "I" in a quotation that {A} speaks.
%  Because: {A} speaks these words.
%  Because: the one who speaks these words is that "{A}".
speaker_for(A, M) :-
    family(M, i),
    in_quotation(M, Q),
    speaker_of(X, Q),
    speaker_confidence(Q, C),
    least_trusted(Q, Least),
    C >= Least,
    single(A, X).

%! hearer_for(A, M): {M} is "you" in a quotation that is said to {A}.
%  Because: these words are said to {A}.
hearer_for(A, M) :-
    family(M, you),
    not filler(M),
    in_quotation(M, Q),
    addressee_of(X, Q),
    addressee_confidence(Q, C),
    least_trusted(Q, Least),
    C >= Least,
    single(A, X).

%! hearer_called(A, M): {M} is a vocative in a quotation that is said to {A}.
%  Because: it is a form of address, in words that are said to {A}.
hearer_called(A, M) :- vocative(Q, M), form_of_address(M), addressee_of(X, Q), not described_hearer(Q), single(A, X).
hearer_called(A, M) :- vocative(Q, M), not form_of_address(M), earlier_uses(M, 0), addressee_of(A, Q), family(A, i).
described_hearer(Q) :- addressee_of(X, Q), vocative(Q, X), form_of_address(X).

%! tag_stands_for(A, M): {M} is in a speech tag, and the votes give that turn to {A}, against the draft.
%  Because: it is the subject of a speech tag, and the dialogue points to {A} as the speaker.
tag_stands_for(A, M) :-
    turn_tag(T, M),
    favourite(X, T),
    may_stand_for(X, M),
    favoured_enough(T),
    not drafted_for_tag(X, T),
    single(A, X).

% A weak favourite with a name is still better than a pronoun that the draft takes for nobody on stage.
favoured_enough(T) :- favourite_confidence(T, C), C >= 40.
favoured_enough(T) :- favourite(X, T), known_by_name(X, T), turn_tag(T, M), he_or_she(M), not drafted_for_tag(_, T).

%! may_stand_for(X, M): the tag {M} is a pronoun, or a description of {X} by the evidence of other turns.
may_stand_for(X, M) :- turn_tag(T, M), he_or_she(M), possible_speaker(X, T).
may_stand_for(X, M) :- turn_tag(T, M), relational(M), not number(M, plural), hinted_in_alternate_turn(X, T).
may_stand_for(X, M) :- turn_tag(T, M), definite(M), number(M, singular), named_in_alternate_turn(X, T).
may_stand_for(X, M) :- turn_tag(T, M), definite(M), number(M, singular), addressed_by_other_side(X, T).

%! party_known(A): {A} is a quoted "I", "you" or "sir" whose speaker or addressee is known.
party_known(A) :- speaker_for(_, A).
party_known(A) :- hearer_for(_, A).
party_known(A) :- hearer_called(_, A), form_of_address(A).

%! least_trusted(Q, N): a decision on quotation {Q} makes links from a confidence of {N}.
%  A corpus's labels outweigh all but what a tag or a vocative says.
least_trusted(Q, 30) :- quotation(Q, _, _), not quotation_label(Q, _).
least_trusted(Q, 85) :- quotation_label(Q, _).

%! single(A, X): {A} is {X}, with the edges that make it a mention, and is no plural.
single(X, X) :- mention(X), not number(X, plural).
single(A, X) :- variant_of(A, X), mention(A), not number(A, plural).
