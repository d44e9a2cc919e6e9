% coref-logic rules 1
% Which quotations make one turn of speech, and which turns make an exchange.
% Q and P are quotations. T and U are turns, each of which goes by the number of its first quotation.

% --- A turn goes on as far as the page lets it, or until its tags or actions show another person.

%! resumes(Q, P, How): quotation {Q} resumes quotation {P} in the way called `{How}`.
%  It runs on from it, and their tags do not show two people.
%  Values: How = split, paragraph, unclosed.
resumes(Q, P, How) :- runs_on(Q, P, How), not changes_hands(Q).

changes_hands(Q) :- follows_tag(Q, X, Y), unlike_speakers(X, Y), not said_to_be_one(X, Y).
% Deep in a long story, "said I" is the teller's own, after an inner mark that was taken for the closing one.
changes_hands(Q) :- speech_tag(Q, X), family(X, i), runs_on(Q, P, unclosed), runs_on(P, R, unclosed),
                    runs_on(R, S, unclosed), runs_on(S, _, unclosed).
follows_tag(Q, X, Y) :- last_tag(Q, X), speech_tag(Q, Y).
follows_tag(Q, X, Y) :- last_tag(Q, X), runs_on(Q, _, paragraph), not tag_verb(Q, _), acts_near(Q, Y, before).
last_tag(Q, X) :- runs_on(Q, P, _), speech_tag(P, X).
last_tag(Q, X) :- runs_on(Q, P, _), not speech_tag(P, _), last_tag(P, X).

unlike_speakers(X, Y) :- follows_tag(_, X, Y), family(X, i), not family(Y, i).
unlike_speakers(X, Y) :- follows_tag(_, X, Y), family(Y, i), not family(X, i).
unlike_speakers(X, Y) :- follows_tag(_, X, Y), gender(X, male), gender(Y, female).
unlike_speakers(X, Y) :- follows_tag(_, X, Y), gender(X, female), gender(Y, male).
unlike_speakers(X, Y) :- follows_tag(_, X, Y), nominal(X), nominal(Y), not worded_alike(X, Y).
worded_alike(X, Y) :- follows_tag(_, X, Y), name_word(X, Word), name_word(Y, Word).
worded_alike(X, Y) :- follows_tag(_, X, Y), lemma(X, Word), lemma(Y, Word).
said_to_be_one(X, Y) :- follows_tag(_, X, Y), said_same(One, Other, X), said_same(One, Other, Y).
said_to_be_one(X, Y) :- follows_tag(_, X, Y), cast_name(X, Name), cast_name(Y, Name).

%! in_turn(Q, T): quotation {Q} belongs to the turn that quotation {T} opens.
%  A turn is a run of quotations, each of which resumes the one before.
in_turn(T, T) :- opens_turn(T).
in_turn(Q, T) :- resumes(Q, P, _), in_turn(P, T).
opens_turn(T) :- quotation(T, _, _), not resumes(T, _, _).

%! previous_turn(T, U, N): the turn of quotation {T} comes {N} words after that of quotation {U}.
previous_turn(T, U, N) :- opens_turn(T), previous_quotation(T, P, N), in_turn(P, U).

%! actor(T, X, Place): {X} acts in the narration {Place} the turn of quotation {T}.
%  The subject of the nearest sentence. `before` and `after` are in the turn's own paragraph.
%  Values: Place = above, before, after, below.
%  Because: {X} acts in the narration just {Place} it.
actor(T, X, Place) :- opens_turn(T), acts_near(T, X, Place), Place != after, Place != below.
actor(T, X, Place) :- last_in_turn(Q, T), acts_near(Q, X, Place), Place != above, Place != before.

%! nearby_person(T, X, N): {X} is person {N} in the narration, counted from the turn of quotation {T}.
%  From -16 to -1 before it, and from 1 to 4 after its start.
nearby_person(T, X, N) :- opens_turn(T), person_near(T, X, N).

% --- Exchanges

%! replies_to(T, U): the turn of quotation {T} follows that of quotation {U} with no break.
%  No paragraph of narration comes between them, and neither is a thought or a letter.
replies_to(T, U) :- previous_turn(T, U, N), N <= 100, paragraphs_before(T, 0), not unspoken(U), not unspoken(T).

unspoken(T) :- in_turn(Q, T), tag_verb(Q, ("think"; "reflect"; "wonder"; "write")).
unspoken(T) :- in_turn(Q, T), credited_to(Q, _, letter).
unspoken(T) :- in_turn(Q, T), tag_addressee(Q, X), reflexive(X).

%! turns_apart(T, U, N): in one unbroken exchange, the turn of quotation {U} is {N} turns from that of {T}.
%  From -6, for an earlier one, to 6.
turns_apart(T, U, -N) :- turns_back(T, U, N).
turns_apart(U, T, N) :- turns_back(T, U, N).
turns_back(T, U, 1) :- replies_to(T, U).
turns_back(T, U, N + 1) :- turns_back(T, V, N), N < 6, replies_to(V, U).

%! last_in_turn(Q, T): quotation {Q} ends the turn that quotation {T} opens.
last_in_turn(Q, T) :- in_turn(Q, T), not resumed(Q).
resumed(P) :- resumes(_, P, _).

%! turn_tag(T, X): {X} is the subject of a tag in the turn of quotation {T}.
turn_tag(T, X) :- in_turn(Q, T), speech_tag(Q, X).

%! turn_calls(T, X): {X} is called by name in the turn of quotation {T}.
turn_calls(T, X) :- in_turn(Q, T), vocative(Q, X), not form_of_address(X).

%! form_of_address(X): {X} is a vocative such as "sir" or "mother", not a name.
%  Not: {X} is a name.
form_of_address(X) :- vocative(_, X), common_noun(X).
form_of_address(X) :- vocative(_, X), is_title(X).
form_of_address(X) :- vocative(_, X), noun_class(X, kin).

%! person_of(X, Y): {X} is the person who was first mentioned at {Y}.
%  By the draft, for whoever may speak or be spoken to. With no draft, each mention is a person of its own.
person_of(X, E) :- drafted_as(X, E).
person_of(X, X) :- span(X), has_quotations, not in_draft(X).
drafted_as(X, E) :- draft_entity(X, E), has_quotations.
drafted_as(X, E) :- variant_of(Y, X), draft_entity(Y, E), has_quotations.
in_draft(X) :- drafted_as(X, _).
has_quotations :- quotation(1, _, _).
