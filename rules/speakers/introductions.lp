% coref-logic rules 1
% The names that a conversation gives to "Speaker 1", a handle or an address. P and R are participants.

% A speaker has the name that they give.
link(gives_own_name, 92, A, M) :- introduces_self(A, M).

% A speaker without a name has the one that they give or sign, or else are most often called by.
link(goes_by_name, 85, A, M) :- takes_name(A, M).

candidate(A, M) :- introduces_self(A, M).
candidate(A, M) :- takes_name(A, M).

%! introduces_self(A, M): the speaker {A} says that their name is {M}.
%  Because: {A} gives it as their own name.
introduces_self(A, M) :- own_name_given(M, T), message_label(A, T, from), not letter(T).

%! takes_name(A, M): {A} has no name in any label, and goes by {M}.
%  Because: {A} has no name in any label, and goes by this one.
takes_name(A, M) :- written_name(M, Name), taken(Name, P), anchor(P, A), mention(M), A != M, determiner(M, none),
                    not role(M, apposition), not heads(M, _, _, _), not own_name_given(M, _).

% --- "I'm Ann", "my name is Ann", "call me Ann", "this is Ann speaking", and "this is Ann" on first speaking.

bare_name(M, T, I) :- spoken(M, T), written_name(M, _), category(M, person), mention(M), determiner(M, none),
                      not possessive(M), not role(M, possessor), not role(M, modifier), not in_question(M),
                      first_word(M, I).
own_name_given(M, T) :- bare_name(M, T, I), word(I - 2, "i"), word(I - 1, ("am"; "'m"; "m")).
own_name_given(M, T) :- bare_name(M, T, I), word(I - 3, "my"), word(I - 2, "name"), word(I - 1, ("is"; "'s"; "s")).
own_name_given(M, T) :- bare_name(M, T, I), word(I - 2, "call"), word(I - 1, "me"), not word(I - 3, "n't"),
                        not word(I - 3, "not").
own_name_given(M, T) :- presented(M, T), head_word(M, I), word(I + 1, ("again"; "calling"; "here"; "speaking")).
own_name_given(M, T) :- presented(M, T), opens_first_turn(M, T), not tail(M, apposition).
own_name_given(M, T) :- bare_name(M, T, _), head_word(M, I), word(I + 1, ("here"; "speaking")),
                        word(I + 2, ("."; ","; "!")),
                        not clause(M, _).
own_name_given(M, T) :- bare_name(M, T, _), head_word(M, I), word(I + 1, "speaking"), word(I + 2, ("."; ","; "!")),
                        clause(M, I + 1).
presented(M, T) :- bare_name(M, T, I), word(I - 2, ("this"; "it")), word(I - 1, ("is"; "'s")), not word(I - 3, "and").
opens_first_turn(M, T) :- presented(M, T), sender(T, P), first_label(P, X), message_label(X, T, from),
                          sentence(X, Label),
                          sentence(M, S), S <= Label + 2, first_word(M, I), word(I - 2, "this").

% taken(Name, P): P goes by the name, which no label explains. First, by what they give or sign.
told(P, Name) :- own_name_given(M, T), sender(T, P), written_name(M, Name), not calls_name(P, Name).
told(P, Name) :- message_label(M, T, signature), sender(T, P), written_name(M, Name), not signs_for_another(M).
told_form(P, Key) :- told(P, Name), name_form(Name, Key).
told_bearer(Name, P) :- name_key(Name, Key), told_form(P, Key), not answers_to(_, Name).
told_bearer(Name, P) :- name_key(Name, Short), nickname_of(Short, Key), told_form(P, Key), not answers_to(_, Name).
taken(Name, P) :- told_bearer(Name, P), 1 = #count { R : told_bearer(Name, R) }, labelled(P).
labelled(P) :- anchor(P, X), message_label(X, T, _), not letter(T).

% --- Otherwise by what they are called. Thanks look back, and any other call is for whoever speaks next.

nameless(P) :- labelled(P), not named(P), not told(P, _).
named(P) :- participant(Written, P), not stand_in_name(Written).
calls_name(P, Name) :- call(X, T), sender(T, P), written_name(X, Name).
new_name(X, T, Name) :- call(X, T), written_name(X, Name), category(X, person), not is_title(X), not noun_class(X, kin),
                        not conjunct(X), not fellow_greeting(X), not answers_to(_, Name), not told_bearer(Name, _).
seems_called(X, Name, P) :- new_name(X, T, Name), partner(T, A, _), party_of(A, P).
seems_called(X, Name, P) :- new_name(X, T, Name), in_company(T), thanks(X, T), follows(T, U), sender(U, P).
seems_called(X, Name, P) :- new_name(X, T, Name), in_company(T), not thanks(X, T), followed_by(T, U), sender(U, P).
thanks(X, T) :- new_name(X, T, _), opens_turn_of(X, T), follows(T, _), not in_question(X), not hands_over(X).
hands_over(X) :- new_name(X, _, _), first_word(X, I), word(I - 3, ("go"; "to")), word(I - 2, ("ahead"; "on"; "you")).
hands_over(X) :- new_name(X, _, _), head_word(X, I), word(I + 1, ","), tag(I + 2, ("md"; "vb")).

% A name and a speaker go together if neither has another as often. "Ann" and "Ann Lee" are no rivals.
times_called(Name, P, N) :- seems_called(_, Name, P), nameless(P), not calls_name(P, Name),
                            N = #count { X : seems_called(X, Name, P) }.
rivalled(Name, P) :- times_called(Name, P, N), times_called(Name, R, K), R != P, K >= N.
rivalled(Name, P) :- times_called(Name, P, N), times_called(Other, P, K), K >= N, name_key(Other, Key),
                     not name_form(Name, Key),
                     name_key(Name, Own), not name_form(Other, Own).
taken(Name, P) :- times_called(Name, P, _), not rivalled(Name, P).
