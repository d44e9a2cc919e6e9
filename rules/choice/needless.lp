% coref-logic rules 1
% A correction that agrees with the result changes nothing.
%
% What a correction tells the rules also sways their votes on other mentions and lines. So the text is first
% resolved with no corrections, and those that this result fulfils are set aside as needless. One that the others
% then break is taken up again. refers_to and is_new are set aside only in the draft, and so remain the reason for
% their mention. A cast is judged a character at a time, as `character(Name)`.

% needless(Correction): it is set aside. This is stated as a fact, from `fulfilled` in the earlier result.
#defined needless/1.

fulfilled(Correction) :- bears_on_text(Correction), not unfulfilled(Correction).

entity_named(Written, E) :- named(Written, M), entity(M, E).
left_out(Written) :- phrase(Written, _), not entity_named(Written, _).

bears_on_text(gender_of(Written, G)) :- gender_of(Written, G), entity_named(Written, _).
unfulfilled(gender_of(Written, G)) :- gender_of(Written, G), entity_named(Written, E), not final_gender(E, G).

bears_on_text(different(One, Other)) :- different(One, Other), entity_named(One, _), entity_named(Other, _).
unfulfilled(different(One, Other)) :- different(One, Other), entity_named(One, E), entity_named(Other, E).

bears_on_text(is_mention(Written)) :- is_mention(Written), phrase(Written, _).
unfulfilled(is_mention(Written)) :- is_mention(Written), phrase(Written, M), not mention(M).

bears_on_text(is_new(Written)) :- is_new(Written), entity_named(Written, _).
unfulfilled(is_new(Written)) :- is_new(Written), named(Written, M), entity(M, First), First != M.

bears_on_text(Correction) :- pointed_at(Correction, _, M), mention(M).
unfulfilled(Correction) :- pointed_at(Correction, Other, M), mention(M), not with_referent(Other, M).
with_referent(Other, M) :- referent_of(Other, M, X), entity(X, E), entity(M, E).

bears_on_text(Correction) :- said_to_speak(Correction, _, _).
unfulfilled(Correction) :- said_to_speak(Correction, X, Q), not speaks_already(X, Q).
speaks_already(X, Q) :- said_to_speak(_, X, Q), shown_speaker(Q, Y), entity(X, E), entity(Y, E).

% --- `same` and a character each want one entity.

wanted_in_one(same(One, Other), M) :- called_same(One, Other, M).
wanted_in_one(character(Name), M) :- cast_span(M, _, Name).
spread_over(Correction, E) :- wanted_in_one(Correction, M), entity(M, E).
bears_on_text(Correction) :- spread_over(Correction, _).
unfulfilled(Correction) :- spread_over(Correction, _), 1 < #count { E : spread_over(Correction, E) }.

unfulfilled(same(One, Other)) :- same(One, Other), left_out(One).
unfulfilled(same(One, Other)) :- same(One, Other), left_out(Other).

character_in(Name, E) :- cast_span(M, _, Name), entity(M, E).
unfulfilled(character(Name)) :- cast_alias(Written, Name, _), left_out(Written).
unfulfilled(character(Name)) :- character_in(Name, E), character_in(Rival, E), Name != Rival.
unfulfilled(character(Name)) :- cast_gender(M, Name, G), entity(M, E), not final_gender(E, G).

% --- What is set aside still vouches for the links between its mentions, so a name is as sure as if they were tied.

vouched_for(Correction, M) :- wanted_in_one(Correction, M), needless(Correction), mention(M).
vouches(Correction) :- vouched_for(Correction, _).
first_vouched(Correction, First) :- vouches(Correction), First = #min { M : vouched_for(Correction, M) }.
vouched_pair(First, M) :- first_vouched(Correction, First), vouched_for(Correction, M).
vouched_pair(X, M) :-
    said_to_speak(Correction, X, Q),
    needless(Correction),
    in_quotation(M, Q),
    family(M, i),
    entity(X, E),
    entity(M, E).
sure_pair(X, Y) :- vouched_pair(X, Y).
sure_pair(Y, X) :- vouched_pair(X, Y).
sure_pair(X, Y) :- tied(X, Y).
