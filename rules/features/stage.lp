% coref-logic rules 1
% Who is on stage at each turn of speech, and what speaks for or against each as its speaker.
% Evidence is gathered for a person E of the draft; the features give it for the mention X that stands for E.

% --- Possible speakers

recent_turn(T, U, 1) :- previous_turn(T, U, N), N <= 600.
recent_turn(T, U, K + 1) :- recent_turn(T, V, K), K < 8, previous_turn(V, U, N), N <= 600.

on_stage(X, T) :- nearby_person(T, X, _).
on_stage(X, T) :- turn_tag(T, X).
on_stage(X, T) :- recent_turn(T, U, _), turn_tag(U, X).
on_stage(X, T) :- turns_apart(T, U, _), turn_tag(U, X).
on_stage(X, T) :- turns_apart(T, U, _), turn_calls(U, X).
on_stage(X, T) :- recent_turn(T, U, _), turn_calls(U, X).
on_stage(X, T) :- turns_apart(T, U, _), in_turn(Q, U), given_speaker(X, Q).

% A name stands for a person better than a pronoun does, and an earlier mention better than a later.
stage_rank(T, E, X, 4) :- stage_rank_name(T, E, X), not possessive(X).
stage_rank(T, E, X, 3) :- stage_rank_name(T, E, X).
stage_rank(T, E, X, 2) :- earlier_on_stage(X, T), drafted_as(X, E).
stage_rank(T, E, X, 1) :- on_stage(X, T), drafted_as(X, E), proper_name(X).
stage_rank(T, E, X, 0) :- on_stage(X, T), drafted_as(X, E).
stage_rank_name(T, E, X) :- earlier_on_stage(X, T), drafted_as(X, E), proper_name(X).
earlier_on_stage(X, T) :- on_stage(X, T), quotation(T, First, _), head_word(X, I), I < First.
staged(T, E) :- stage_rank(T, E, _, 0).
top_stage_rank(T, E, Top) :- staged(T, E), Top = #max { Rank : stage_rank(T, E, _, Rank) }.
stands_in(T, E, X) :- top_stage_rank(T, E, Top), X = #max { Y : stage_rank(T, E, Y, Top) }.

%! possible_speaker(X, T): {X} is worth considering as the speaker of the turn of quotation {T}.
%  One mention for each person of the draft who is in the narration nearby, or speaks or is called in a
%  nearby turn. Only for turns that no tag gives a name or the narrator's "I". A chain of pronouns is nobody,
%  and for a description in a tag only people with names count.
possible_speaker(X, T) :- possible_person(T, _, X).
possible_person(T, E, X) :- stands_in(T, E, X), not named_speaker_in(T, _), stage_name(E).
possible_person(T, E, X) :- stands_in(T, E, X), not named_speaker_in(T, _), stage_noun(E), not described_turn(T).
described_turn(T) :- turn_tag(T, X), common_noun(X).
stage_noun(E) :- draft_entity(X, E), common_noun(X).

% --- What each turn shows

named_speaker_in(T, E) :- turn_tag(T, X), proper_name(X), person_of(X, E).
named_speaker_in(T, E) :- turn_tag(T, X), family(X, i), person_of(X, E).
named_speaker_in(T, E) :- in_turn(Q, T), given_speaker(X, Q), person_of(X, E).
hinted_speaker_in(T, E) :- turn_tag(T, X), person_of(X, E), not named_speaker_in(T, _).
hinted_speaker_in(T, E) :- actor(T, X, before), person_of(X, E), not turn_tag(T, _).
shown_speaker_in(T, E) :- named_speaker_in(T, E).
shown_speaker_in(T, E) :- hinted_speaker_in(T, E).
addressed_in(T, E) :- turn_calls(T, X), person_of(X, E).
addressed_in(T, E) :- in_turn(Q, T), tag_addressee(Q, X), not reflexive(X), person_of(X, E).
gender_shown_in(T, G) :- turn_tag(T, X), gender(X, G), G != neuter.
gender_called_in(T, G) :- in_turn(Q, T), vocative(Q, X), gender(X, G), G != neuter.

own_side(T, U) :- turns_apart(T, U, (-6; -4; -2; 2; 4; 6)).
other_side(T, U) :- turns_apart(T, U, (-5; -3; -1; 1; 3; 5)).
next_to(T, U) :- turns_apart(T, U, (-1; 1)).

stage_gender(E, G) :- staged(_, E), draft_entity(X, E), gender(X, G), G != neuter.
stage_name(E) :- draft_entity(X, E), proper_name(X).
stage_name(E) :- draft_entity(X, E), family(X, i), not quoted(X).
other_gender(E, female) :- stage_gender(E, male), not stage_gender(E, female).
other_gender(E, male) :- stage_gender(E, female), not stage_gender(E, male).

% --- Turn-taking

%! named_in_alternate_turn(X, T): a tag names {X} an even number of turns from that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: a tag names {X} on this side of the exchange.
named_in_alternate_turn(X, T) :- own_side(T, U), named_speaker_in(U, E), possible_person(T, E, X).

%! hinted_in_alternate_turn(X, T): a pronoun or an action points to {X} an even number of turns from that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} seems to speak on this side of the exchange.
hinted_in_alternate_turn(X, T) :- own_side(T, U), hinted_speaker_in(U, E), possible_person(T, E, X).

%! named_in_next_turn(X, T): a tag names {X} in the turn next to that of quotation {T}.
%  Feature: speakers.
%  Leans: against.
%  Because: a tag gives {X} the turn next to this one.
named_in_next_turn(X, T) :- next_to(T, U), named_speaker_in(U, E), possible_person(T, E, X).

%! speaks_other_side(X, T): {X} seems to speak an odd number of turns from that of quotation {T}.
%  Feature: speakers.
%  Leans: against.
speaks_other_side(X, T) :- other_side(T, U), shown_speaker_in(U, E), possible_person(T, E, X).

%! addressed_by_other_side(X, T): {X} is addressed an odd number of turns from that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} is addressed by the other side.
addressed_by_other_side(X, T) :- other_side(T, U), addressed_in(U, E), possible_person(T, E, X).

%! just_addressed(X, T): {X} is addressed in the turn that quotation {T} answers.
%  Because: {X} has just been addressed.
just_addressed(X, T) :- replies_to(T, U), addressed_in(U, E), possible_person(T, E, X).

%! addressed_by_own_side(X, T): {X} is addressed in the turn of quotation {T}, or an even number of turns from it.
%  Feature: speakers.
%  Leans: against.
addressed_by_own_side(X, T) :- own_side(T, U), addressed_in(U, E), possible_person(T, E, X).
addressed_by_own_side(X, T) :- addressed_in(T, E), possible_person(T, E, X).

%! given_next_turn(X, T): the principles give {X} the turn next to that of quotation {T}.
%  Feature: speakers.
%  Leans: against.
%  Because: {X} has the turn next to this one.
given_next_turn(X, T) :- next_to(T, U), principled_person(U, E), possible_person(T, E, X).
principled_person(Q, E) :- speaker_source(Q, From), claimed_person(From, E).

%! spoke_before_pause(X, T): {X} has the last turn before the narration above quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} spoke last before the narration.
spoke_before_pause(X, T) :- pause_since(T, U), principled_person(U, E), possible_person(T, E, X).
pause_since(T, U) :- previous_turn(T, U, N), N <= 150, not replies_to(T, U).

%! listened_before_pause(X, T): {X} has the last turn but one before the narration above quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} spoke last but one before the narration.
listened_before_pause(X, T) :- pause_since(T, U), previous_turn(U, V, N), N <= 150, principled_person(V, E),
                               possible_person(T, E, X).

%! other_gender_than_side(X, T): the turns around that of quotation {T} show a speaker of another gender than {X}.
%  By a tag two turns away, or by what the turn next to it calls its hearer.
%  Feature: speakers.
%  Leans: against.
%  Because: {X} has another gender than the speaker on this side of the exchange.
other_gender_than_side(X, T) :- side_gender(T, G), possible_person(T, E, X), other_gender(E, G).
side_gender(T, G) :- turns_apart(T, U, (-2; 2)), gender_shown_in(U, G).
side_gender(T, G) :- next_to(T, U), gender_called_in(U, G).

%! spoke_lately(X, T): {X} seems to speak in one of the eight turns before that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} seems to have spoken shortly before.
spoke_lately(X, T) :- recent_turn(T, U, _), shown_speaker_in(U, E), possible_person(T, E, X).

%! addressed_lately(X, T): {X} is addressed in one of the eight turns before that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
addressed_lately(X, T) :- recent_turn(T, U, _), addressed_in(U, E), possible_person(T, E, X).

%! speaks_in_exchange(X, T): {X} seems to speak later in the exchange of quotation {T}.
%  Feature: speakers.
%  Leans: for.
speaks_in_exchange(X, T) :- turns_apart(T, U, N), N > 0, shown_speaker_in(U, E), possible_person(T, E, X).

% --- The turn itself

%! drafted_for_tag(X, T): the draft takes the subject of the tag in the turn of quotation {T} for {X}.
%  Feature: speakers.
%  Leans: for.
%  Because: the subject of its tag seems to be {X}.
drafted_for_tag(X, T) :- turn_tag(T, Y), person_of(Y, E), possible_person(T, E, X).

%! unlike_tag(X, T): {X} cannot be the subject of the tag in the turn of quotation {T}.
%  By gender, or by being the narrator or the "his" of "his wife".
%  Feature: speakers.
%  Leans: against.
%  Because: {X} does not fit the subject of its tag.
unlike_tag(X, T) :- gender_shown_in(T, G), possible_person(T, E, X), other_gender(E, G).
unlike_tag(X, T) :- turn_tag(T, _), possible_person(T, E, X), narrator_on_stage(T, E).
unlike_tag(X, T) :- owns_tag(X, T).
narrator_on_stage(T, E) :- nearby_person(T, X, _), family(X, i), drafted_as(X, E).

%! stranger_in_tag(X, T): the tag of the turn of quotation {T} has a description that is not known to be of {X}.
%  Example: "said the waiter".
%  Feature: speakers.
%  Leans: against.
%  Because: its tag has a description that is not known to fit {X}.
stranger_in_tag(X, T) :- possible_person(T, _, X), described_turn(T), not drafted_for_tag(X, T), not relational_turn(T).

%! related_in_tag(X, T): the tag of the turn of quotation {T} describes its speaker by somebody other than {X}.
%  Example: "said his wife" and "said my companion", which are mostly used of somebody known.
%  Feature: speakers.
%  Leans: for.
related_in_tag(X, T) :- possible_person(T, _, X), tag_owner(T, _), not owns_tag(X, T).
relational_turn(T) :- turn_tag(T, Y), relational(Y).
tag_owner(T, E) :- turn_tag(T, Y), possessor(Y, I), head_word(Z, I), draft_entity(Z, E).
owns_tag(X, T) :- tag_owner(T, E), possible_person(T, E, X).

%! relational(X): {X} is a description such as "her sister" or "the other", which means whoever is at hand.
relational(X) :- speech_tag(_, X), common_noun(X), possessor(X, _).
relational(X) :- speech_tag(_, X), head(X, ("other"; "former"; "latter")).

%! spoken_of(X, T): the turn of quotation {T} speaks of {X} by name.
%  Feature: speakers.
%  Leans: against.
%  Because: these words speak of {X} by name.
spoken_of(X, T) :- in_quotation(Y, Q), proper_name(Y), in_turn(Q, T), draft_entity(Y, E), possible_person(T, E, X).

% --- The narration

%! acts_before(X, T): {X} acts in the narration just before quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} acts just before it.
acts_before(X, T) :- actor(T, Y, (before; above)), person_of(Y, E), possible_person(T, E, X).

%! latest_person(X, T): {X} is one of the last two people in the narration before quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} is one of the last two people in the narration.
latest_person(X, T) :- nearby_person(T, Y, (-2; -1)), person_of(Y, E), possible_person(T, E, X).

%! recent_subject(X, T): {X} is a subject among the last six people in the narration before quotation {T}.
%  Feature: speakers.
%  Leans: for.
recent_subject(X, T) :- nearby_person(T, Y, -6..-1), role(Y, subject), person_of(Y, E), possible_person(T, E, X).

%! next_person(X, T): {X} is one of the next four people in the narration from quotation {T} on.
%  Feature: speakers.
%  Leans: for.
next_person(X, T) :- nearby_person(T, Y, N), N > 0, not turn_tag(T, Y), person_of(Y, E), possible_person(T, E, X).

%! much_mentioned(X, T): the narration around quotation {T} mentions {X} three times or more.
%  Feature: speakers.
%  Leans: for.
%  Because: the narration around it is much about {X}.
much_mentioned(X, T) :- possible_person(T, E, X), 2 < #count { Y : nearby_as(T, E, Y) }.
nearby_as(T, E, Y) :- nearby_person(T, Y, _), person_of(Y, E).

%! only_pronouns_near(X, T): near quotation {T}, {X} is neither named nor described.
%  Because: {X} is not named or described nearby.
only_pronouns_near(X, T) :- possible_person(T, E, X), not spelt_out(T, E).
spelt_out(T, E) :- on_stage(X, T), drafted_as(X, E), not third_person(X).

% --- The person

%! known_by_name(X, T): {X}, who may speak quotation {T}, has a name or is the narrator.
%  Feature: speakers.
%  Leans: for.
known_by_name(X, T) :- possible_person(T, E, X), stage_name(E).

%! known_speaker(X, T): some tag has a name or a description of {X}, who may speak quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: a tag elsewhere shows {X} to be a speaker.
known_speaker(X, T) :- possible_person(T, E, X), spelt_in_tag(E), not described_turn(T).
known_speaker(X, T) :- possible_person(T, E, X), named_speaker_in(_, E).
spelt_in_tag(E) :- speech_tag(_, X), not third_person(X), person_of(X, E).

%! has_lines(X, T): a tag gives {X} a turn other than that of quotation {T}.
%  Feature: speakers.
%  Leans: for.
%  Because: {X} speaks elsewhere.
has_lines(X, T) :- possible_person(T, E, X), first_line(E, First), First != T.
has_lines(X, T) :- possible_person(T, E, X), last_line(E, Last), Last != T.
has_line(E) :- shown_speaker_in(_, E).
first_line(E, First) :- has_line(E), First = #min { T : shown_speaker_in(T, E) }.
last_line(E, Last) :- has_line(E), Last = #max { T : shown_speaker_in(T, E) }.
