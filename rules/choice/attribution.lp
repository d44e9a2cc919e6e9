% coref-logic rules 1
% From principles and votes to one speaker and one addressee for each quotation.
%
% 1. `speaks` gives a quotation a speaker. A correction comes first, then the user's rules, then the surest.
% 2. `same_voice` hands that speaker on, forwards and backwards, to quotations that have no surer one.
% 3. For the rest, the possible speaker with the most points from `speaker_vote` wins.
% `cannot_speak` bars a person at each step, and `hears` then gives the addressee.

#defined speaks/4.
#defined same_voice/4.
#defined cannot_speak/3.
#defined speaker_vote/4.
#defined hears/4.

counted_speaks(Name, C, X, Q) :- speaks(Name, C, X, Q), not altered(Name).
counted_speaks(Name, C, X, Q) :- new_figure(Name, C), speaks(Name, _, X, Q).
counted_same_voice(Name, C, P, Q) :- same_voice(Name, C, P, Q), not altered(Name).
counted_same_voice(Name, C, P, Q) :- new_figure(Name, C), same_voice(Name, _, P, Q).
counted_speaker_vote(Name, W, X, T) :- speaker_vote(Name, W, X, T), not altered(Name).
counted_speaker_vote(Name, W, X, T) :- new_figure(Name, W), speaker_vote(Name, _, X, T).
counted_hears(Name, C, X, Q) :- hears(Name, C, X, Q), not altered(Name).
counted_hears(Name, C, X, Q) :- new_figure(Name, C), hears(Name, _, X, Q).
silenced(Name, E, Q) :- cannot_speak(Name, X, Q), not disabled(Name), person_of(X, E).
cannot_be_speaker(E, Q) :- silenced(_, E, Q).

% --- A ruleset without the set `speakers` gets a plain reading: the tag, the same turn, and two turns back.

has_speaker_principles :- speaks(Name, _, _, _), shipped(Name).
plain_turn(Q, T) :- in_turn(Q, T), not has_speaker_principles.
counted_speaks(plain_reading, 95, X, Q) :- plain_turn(Q, _), speech_tag(Q, X).
counted_speaks(plain_reading, 75, X, T) :- plain_turn(T, T), actor(T, X, before).
counted_same_voice(plain_reading, 90, P, Q) :- plain_turn(Q, _), resumes(Q, P, _).
counted_same_voice(plain_reading, 70, P, T) :- plain_turn(T, T), turns_apart(T, U, -2), last_in_turn(P, U).
counted_hears(plain_reading, 60, X, Q) :- plain_turn(Q, T), replies_to(T, U), speaker_of(X, U).
counted_hears(plain_reading, 50, X, Q) :- plain_turn(Q, T), replies_to(U, T), speaker_of(X, U).

% --- 1. A claim's strength is its confidence, plus 100 for the user's rule. A correction's is 300.

came_with_package(Name) :- shipped(Name).
came_with_package(plain_reading).

speaker_claim(Q, X, 300, said_by) :- given_speaker(X, Q).
speaker_claim(Q, X, 100 + C, Name) :- counted_speaks(Name, C, X, Q), not came_with_package(Name).
speaker_claim(Q, X, C, Name) :-
    counted_speaks(Name, C, X, Q),
    came_with_package(Name),
    person_of(X, E),
    not cannot_be_speaker(E, Q).
own_strength(Q, Top) :- quotation(Q, _, _), Top = #max { 0; S : speaker_claim(Q, _, S, _) }.
claimed_at(Q, Top) :- own_strength(Q, Top), Top > 0.
claimant(Q, X) :- claimed_at(Q, Top), X = #min { Y : speaker_claim(Q, Y, Top, _) }.

% --- 2. handed(Q, From, S, Way): Q gets the speaker of From. A chain is as sure as its weakest step.

voice_pair(Name, C, P, Q) :- counted_same_voice(Name, C, P, Q), P < Q.
voice_pair(Name, C, Q, P) :- counted_same_voice(Name, C, P, Q), Q < P.
handing(Name, C, P, Q, forwards) :- voice_pair(Name, C, P, Q).
handing(Name, C, Q, P, backwards) :- voice_pair(Name, C, P, Q).
claimed_person(Q, E) :- claimant(Q, X), person_of(X, E).

handed(Q, Q, S, (forwards; backwards)) :- claimed_at(Q, S).
handed(Q, From, S, Way) :-
    handed(P, From, S, Way),
    handing(_, C, P, Q, Way),
    S <= C,
    own_strength(Q, Own),
    S > Own,
    claimed_person(From, E),
    not cannot_be_speaker(E, Q).
handed(Q, From, C, Way) :-
    handed(P, From, S, Way),
    handing(_, C, P, Q, Way),
    C < S,
    own_strength(Q, Own),
    C > Own,
    claimed_person(From, E),
    not cannot_be_speaker(E, Q).

% The surest wins; then the nearest, and of two as near the earlier.
has_principle(Q) :- handed(Q, _, _, _).
top_strength(Q, Top) :- has_principle(Q), Top = #max { S : handed(Q, _, S, _) }.
source_distance(Q, From, 2 * (Q - From)) :- top_strength(Q, Top), handed(Q, From, Top, _), From <= Q.
source_distance(Q, From, 2 * (From - Q) + 1) :- top_strength(Q, Top), handed(Q, From, Top, _), From > Q.
least_source_distance(Q, Least) :- has_principle(Q), Least = #min { D : source_distance(Q, _, D) }.
speaker_source(Q, From) :- least_source_distance(Q, Least), source_distance(Q, From, Least).

% --- 3. Votes are about turns.

speaker_points(X, T, S) :-
    has_speaker_votes,
    possible_speaker(X, T),
    person_of(X, E),
    not cannot_be_speaker(E, T),
    S = #sum { W, Name : counted_speaker_vote(Name, W, X, T) }.
has_speaker_votes :- counted_speaker_vote(_, _, _, _).
voted_turn(T) :- speaker_points(_, T, _).
top_points(T, Top) :- voted_turn(T), Top = #max { S : speaker_points(_, T, S) }.

%! favourite(X, T): the votes favour {X} as the speaker of the turn of quotation {T}.
%  Of two with as many points, the later.
favourite(X, T) :- top_points(T, Top), Top > -20, X = #max { Y : speaker_points(Y, T, Top) }.

% Ten points are a factor of e, and "somebody else" has none. The line approximates that curve.
runner_up_points(T, Next) :- favourite(X, T), Next = #max { 0; S : speaker_points(Y, T, S), Y != X }.

%! favourite_confidence(T, N): the votes on the turn of quotation {T} are {N} per cent sure.
favourite_confidence(T, C) :- top_points(T, Top), runner_up_points(T, Next), C = #min { 90; 40 + 3 * (Top - Next) / 2 }.

% --- The result

%! speaker_of(X, Q): {X} speaks quotation {Q}.
speaker_of(X, Q) :- speaker_source(Q, From), claimant(From, X).
speaker_of(X, Q) :- in_turn(Q, T), not has_principle(Q), favourite(X, T).

%! speaker_confidence(Q, N): the speaker of quotation {Q} is {N} per cent sure.
speaker_confidence(Q, S) :- top_strength(Q, S), S <= 100.
speaker_confidence(Q, S - 100) :- top_strength(Q, S), S > 100, S <= 200.
speaker_confidence(Q, 100) :- top_strength(Q, 300).
speaker_confidence(Q, C) :- in_turn(Q, T), not has_principle(Q), favourite_confidence(T, C).

% The rules that spoke for each choice.
speaker_reason(Q, Name, S) :- speaker_source(Q, Q), claimant(Q, X), speaker_claim(Q, X, S, Name).
speaker_reason(Q, Name, C) :- speaker_source(Q, From), handing(Name, C, P, Q, Way), handed(P, From, _, Way).
speaker_reason(Q, Name, W) :-
    in_turn(Q, T),
    not has_principle(Q),
    favourite(X, T),
    counted_speaker_vote(Name, W, X, T),
    W > 0.

% --- The addressee is never the speaker, unless a tag says "to herself".

speaking_person(Q, E) :- speaker_of(X, Q), person_of(X, E).
may_hear(Name, C, X, Q) :- counted_hears(Name, C, X, Q), person_of(X, E), not speaking_person(Q, E).
may_hear(Name, C, X, Q) :- counted_hears(Name, C, X, Q), reflexive(X).
hearer_claim(Q, X, C, Name) :- may_hear(Name, C, X, Q), came_with_package(Name).
hearer_claim(Q, X, 100 + C, Name) :- may_hear(Name, C, X, Q), not came_with_package(Name).
is_heard(Q) :- hearer_claim(Q, _, _, _).
top_hearing(Q, Top) :- is_heard(Q), Top = #max { S : hearer_claim(Q, _, S, _) }.

%! addressee_of(X, Q): quotation {Q} is said to {X}.
addressee_of(X, Q) :- top_hearing(Q, Top), X = #min { Y : hearer_claim(Q, Y, Top, _) }.

%! addressee_confidence(Q, N): the addressee of quotation {Q} is {N} per cent sure.
addressee_confidence(Q, S) :- top_hearing(Q, S), S <= 100.
addressee_confidence(Q, S - 100) :- top_hearing(Q, S), S > 100.

% Python proposes a phrase with its usual edges; the output gives the variant that is the mention.
party(X) :- speaker_of(X, _).
party(X) :- addressee_of(X, _).
replaced_party(X, Y) :- party(X), variant_of(Y, X), mention(Y).
shown_party(X, Y) :- replaced_party(X, Y).
shown_party(X, X) :- party(X), not replaced_party(X, _).
shown_speaker(Q, Y) :- speaker_of(X, Q), shown_party(X, Y).
shown_addressee(Q, Y) :- addressee_of(X, Q), shown_party(X, Y).

% --- Each party goes by one string: that of the narrator's "I", else of its first name, else of its first mention.

party_rank(E, X, 3) :- party(X), person_of(X, E), family(X, i), speaker_key(X, _).
party_rank(E, X, 2) :- party(X), person_of(X, E), proper_name(X), speaker_key(X, _).
party_rank(E, X, 1) :- party(X), person_of(X, E), speaker_key(X, _).
known_party(E) :- party_rank(E, _, _).
top_party_rank(E, Top) :- known_party(E), Top = #max { Rank : party_rank(E, _, Rank) }.
goes_by(E, X) :- top_party_rank(E, Top), X = #min { Y : party_rank(E, Y, Top) }.
party_key(X, Key) :- party(X), person_of(X, E), goes_by(E, Y), speaker_key(Y, Key).

decided_speaker(Q, Key) :- speaker_of(X, Q), not quotation_label(Q, _), party_key(X, Key).
decided_speaker(Q, Key) :- quotation_label(Q, Key).
has_decided_speaker(M) :- in_quotation(M, Q), decided_speaker(Q, _).

%! speaker(M, Written): {M} is said by {Written}.
%  A corpus's or transcript's speaker, the name of a quotation's speaker, a number such as "#12" for an
%  unnamed one, or "" for the narrator.
speaker(M, Key) :- in_quotation(M, Q), decided_speaker(Q, Key).
speaker(M, Key) :- seen_speaker(M, Key), not has_decided_speaker(M).

%! addressee(M, Written): {M} is said to {Written}.
%  The corpus's addressee, a quotation's, or in a transcript whoever has the turn before or after.
addressee(M, Key) :- seen_addressee(M, Key).
addressee(M, Key) :- in_quotation(M, Q), decided_addressee(Q, Key), not seen_addressee(M, _).
decided_addressee(Q, Key) :- addressee_of(X, Q), party_key(X, Key), not quotation_label(Q, _).
decided_addressee(Q, Key) :- other_label(Q, T), replies_to(T, U), quotation_label(U, Key), not quotation_label(Q, Key).
decided_addressee(Q, Key) :- other_label(Q, T), not replies_to(T, _), replies_to(U, T), quotation_label(U, Key),
                             not quotation_label(Q, Key).
other_label(Q, T) :- quotation_label(Q, _), in_turn(Q, T).

%! speaker_named_at(M, I): word {I} names the speaker of {M}.
speaker_named_at(M, I) :- in_quotation(M, Q), speaker_of(X, Q), head_word(X, I).
speaker_named_at(M, I) :- seen_speaker_at(M, I), not quoted(M).

%! addressee_named_at(M, I): word {I} names the addressee of {M}.
addressee_named_at(M, I) :- in_quotation(M, Q), addressee_of(X, Q), head_word(X, I).
addressee_named_at(M, I) :- seen_addressee_at(M, I).
