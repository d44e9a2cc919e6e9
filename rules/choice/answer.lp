% coref-logic rules 1
% What the output says beside the entities: the reasons for each link, and each entity's type and gender.

% --- Links

reason(M, Name, Figure) :- antecedent(A, M), support(A, M, Name, Figure).
option_points(A, M, S) :- option(A, M, _, _), points(A, M, S).
antecedent_points(M, S) :- antecedent(A, M), option_points(A, M, S).

% forced_antecedent(Source, A, M): a correction or a must_link gives M its antecedent, since no link does.
forced(Source, X, Y) :- corrected_link(Source, X, Y), tied(X, Y).
forced(Source, X, Y) :- cast_link(Source, X, Y).
forced(Name, X, Y) :- tie(Name, X, Y), Name != unnamed, not yields(Name, X, Y).
forced(must_link, X, Y) :- tie(unnamed, X, Y), not corrected_pair(X, Y), not cast_link(_, X, Y).
said_to_precede(X, M) :- said_to_refer(_, Other, M), referent_of(Other, M, X).
may_force(Source, X, M) :- forced(Source, X, M), said_to_precede(X, M).
may_force(Source, X, M) :- forced(Source, X, M), X < M, not said_to_precede(_, M).
may_force(Source, X, M) :- forced(Source, M, X), X < M, not said_to_precede(_, M), not said_to_precede(M, X).
is_forced(M) :- may_force(_, _, M), not antecedent(_, M), not has_members(M).
forced_by(M, Last) :- is_forced(M), Last = #max { X : may_force(_, X, M) }.
forced_antecedent(Source, A, M) :- forced_by(M, A), may_force(Source, A, M).

% --- Speakers. A correction is the reason even where the rules agree with it.

shown_confidence(Q, 100) :- said_to_speak(_, _, Q).
shown_confidence(Q, C) :- speaker_confidence(Q, C), not said_to_speak(_, _, Q).
shown_reason(Q, said_by, 300) :- said_to_speak(_, _, Q).
shown_reason(Q, Name, Figure) :- speaker_reason(Q, Name, Figure), not said_to_speak(_, _, Q).

% --- An entity's gender is that of a correction, else of the cast, else of most of its pronouns, else of its names.
% "It" says too little, as it may be used of an animal or a child that is "she" elsewhere.

gender_sign(M, G, 3) :- said_to_be(M, G).
gender_sign(M, G, 2) :- stated_gender(M, G).
gender_sign(M, G, 1) :- he_or_she(M), gender(M, G).
gender_sign(M, G, 0) :- own_gender(M, G), G != neuter.
entity_sign(E, G, Rank, M) :- entity(M, E), gender_sign(M, G, Rank).
signed(E, G, Rank) :- entity_sign(E, G, Rank, _).
gender_signs(E, G, Rank, N) :- signed(E, G, Rank), N = #count { M : entity_sign(E, G, Rank, M) }.
matched_gender(E, G, Rank) :- gender_signs(E, G, Rank, N), gender_signs(E, Other, Rank, K), Other != G, K >= N.
leading_gender(E, G, Rank) :- signed(E, G, Rank), not matched_gender(E, G, Rank).
outranked_gender(E, Rank) :- leading_gender(E, _, Rank), leading_gender(E, _, Higher), Higher > Rank.
final_gender(E, G) :- leading_gender(E, G, Rank), not outranked_gender(E, Rank).

% --- Its type is the category of most of its mentions; of two as common, the earlier.

type_sign(E, C, M) :- entity(M, E), category(M, C), not retyped(M).
type_sign(E, C, M) :- entity(M, E), retyped(M), listed_category(M, C).

% The word lists decide where the parser has no label for a name, and where it takes a well-known place for a body
% that is never seen to act, as a town's team would be.
retyped(M) :- listed_category(M, C), not category(M, _), C != quantity, C != time.
retyped(M) :- listed_category(M, place), category(M, organization), name_text(M, Name), not name_acts(Name).
retyped(M) :- listed_category(M, place), standard_name(M, _).
name_acts(Name) :- listed_category(M, place), category(M, organization), name_text(M, Name), role(M, subject).

typed(E, C) :- type_sign(E, C, _).
type_signs(E, C, N, First) :- typed(E, C), N = #count { M : type_sign(E, C, M) }, First = #min { M : type_sign(E, C, M) }.
rarer_type(E, C) :- type_signs(E, C, N, _), type_signs(E, _, K, _), K > N.
rarer_type(E, C) :- type_signs(E, C, N, First), type_signs(E, _, N, Earlier), Earlier < First.
usual_type(E, C) :- typed(E, C), not rarer_type(E, C).
final_type(E, C) :- usual_type(E, C), not taken_for_person(E).
final_type(E, place) :- taken_for_person(E).

% The parser takes many a house and village for a person. Things happen "at" or "in" it, and it has no gender.
taken_for_person(E) :-
    usual_type(E, person),
    located_at(E, _),
    not final_gender(E, _),
    N = #count { M : entity(M, E) },
    K = #count { M : located_at(E, M) },
    N > 1,
    2 * K >= N.
located_at(E, M) :- entity(M, E), proper_name(M), preposition(M, ("at"; "in"; "into"; "near")).
