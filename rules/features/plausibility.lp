% coref-logic rules 1
% What the meaning of a verb or a noun says of who is meant.

% --- Implicit causality (Garvey and Caramazza 1974)

%! gives_reason(A, M): {M} is a pronoun that fits {A}, in the reason for what {A} did or underwent.
%  Example: "he" or "his", and either man, in "Tom thanked Bill because he came" or "for his help".
gives_reason(A, M) :- fits(A, M), third_person(M), role(M, subject), in_reason_for(M, Verb), governor(A, Verb).
gives_reason(A, M) :- fits(A, M), third_person(M), owns_ground(M, Verb), governor(A, Verb).
owns_ground(M, Verb) :- role(M, possessor), governor(M, I), head_word(X, I), preposition(X, "for"), governor(X, Verb).
owns_ground(M, Verb) :- role(M, possessor), governor(M, I), head_word(X, I), role(X, subject), in_reason_for(X, Verb).

%! likely_cause(A, M): {M} is in the reason for an event, and the verb presents {A} as its cause.
%  Example: "Tom" in "Bill praised Tom because he won" and in "Tom annoyed Bill because he snored".
%  Feature: full.
%  Leans: for.
%  Because: the verb presents {A} as the cause, and this clause gives the reason.
likely_cause(A, M) :- gives_reason(A, M), implicit_cause(A), not conjunct(A).

%! unlikely_cause(A, M): {M} is in the reason for an event, and the verb presents another than {A} as its cause.
%  Feature: full.
%  Leans: against.
unlikely_cause(A, M) :- gives_reason(A, M), likely_cause(_, M), not implicit_cause(A).

% --- Selection

%! cannot_act(A, M): {M} is "they" as the subject of what only people do, and {A} is a lifeless thing.
%  Example: "two pies" in "I ordered two pies. They forgot the sauce."
%  Feature: full.
%  Leans: against.
cannot_act(A, M) :- candidate(A, M), family(M, they), needs_agent(M), lifeless(A).
lifeless(A) :- common_noun(A), inanimate(A), not may_stand_for_people(A).
may_stand_for_people(A) :- site(A).
may_stand_for_people(A) :- coordination(A).
may_stand_for_people(A) :- noun_class(A, vague).
may_stand_for_people(A) :- lemma(A, ("channel"; "journal"; "magazine"; "medium"; "network"; "newspaper"; "paper"; "press";
                                     "website")).

%! can_act(A, M): {M} is "they" as the subject of what only people do, and {A} is people or a body of them.
%  Example: "the bank" in "I wrote to the bank about the fees. They refused."
%  Feature: full.
%  Leans: for.
%  Because: {A} can do what the verb says.
can_act(A, M) :- candidate(A, M), family(M, they), needs_agent(M), agent(A), not clash(A, M), not ruled_out(A, M).

%! they_for_own_body(A, M): {M} is "they", and {A} a body of people that is the subject of its clause or the one above.
%  Example: "The council raised their fees."
%  Feature: full.
%  Leans: for.
they_for_own_body(A, M) :- commands(A, M), A < M, they_for_one(A, M), collective(A), not ruled_out(A, M).

% --- Epithets

%! name_calling(A, M): {M} is an epithet such as "the fool" or "the poor man", and {A} a person just before who agrees.
%  Example: "Tom lost the key. The fool had left it in the door."
%  Feature: full.
%  Leans: for.
name_calling(A, M) :- candidate(A, M), bare_epithet(M), A < M, sentences_apart(A, M, N), N <= 1, category(A, person),
                      numbers_agree(A, M), not clash(A, M), not ruled_out(A, M), not speech_pronoun(A),
                      not backgrounded(A), not quantified(A).
bare_epithet(M) :- judges(M), determiner(M, (the; demonstrative)), not self_contained(M), not predicative(M),
                   not coordination(M).
judges(M) :- epithet(M).
judges(M) :- common_noun(M), category(M, person), number(M, singular), modifier(M, ("poor"; "wretched"; "silly")).
