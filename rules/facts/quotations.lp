% coref-logic rules 1
% The facts that Python supplies about quotations, and what follows from them about turns.
% Q and P are quotations. T and U are turns, each of which goes by the number of its first quotation.

% --- Quotations

%! quotation(Q, First, Last): quotation {Q} runs from word {First} to word {Last}.
%  Quotations are numbered from 1 in the order of the text. Scare quotes and titles are none.
#defined quotation/3.

%! in_quotation(M, Q): {M} is in quotation {Q}.
%  The innermost one, where they nest.
#defined in_quotation/2.

%! nested_in(Q, P): quotation {Q} is inside quotation {P}.
#defined nested_in/2.

%! speech_tag(Q, X): {X} is the subject of the tag of quotation {Q}.
%  Example: "Ann" in `"Sit down," said Ann`.
#defined speech_tag/2.

%! tag_verb(Q, Word): the verb in the tag of quotation {Q} is a form of {Word}.
#defined tag_verb/2.

%! tag_addressee(Q, X): the tag of quotation {Q} says that it is said to {X}.
%  Example: "Tom" in `"Sit down," said Ann, turning to Tom`.
#defined tag_addressee/2.

%! vocative(Q, X): {X} is a vocative in quotation {Q}.
%  Example: "Tom" in `"Sit down, Tom."`
#defined vocative/2.

%! quotation_label(Q, Written): a corpus gives {Written} as the speaker of quotation {Q}.
#defined quotation_label/2.

%! resumes(Q, P, How): quotation {Q} resumes quotation {P} in the way called `{How}`.
%  A tag has split one sentence; they share a paragraph; or the earlier is left unclosed and the next
%  paragraph reopens. It does not hold where their tags show two people.
%  Values: How = split, paragraph, unclosed.
#defined resumes/3.

% --- Turns

%! in_turn(Q, T): quotation {Q} belongs to the turn that quotation {T} opens.
%  A turn is a run of quotations, each of which resumes the one before.
#defined in_turn/2.

%! previous_turn(T, U, N): the turn of quotation {T} comes {N} words after that of quotation {U}.
#defined previous_turn/3.

%! paragraphs_before(T, N): {N} paragraphs of narration divide the turn of quotation {T} from the one before.
%  In a text with no paragraphs, a long stretch of narration counts as one.
#defined paragraphs_before/2.

%! actor(T, X, Place): {X} acts in the narration {Place} the turn of quotation {T}.
%  The subject of the nearest sentence. `before` and `after` are in the turn's own paragraph.
%  Values: Place = above, before, after, below.
#defined actor/3.

%! faced(T, X): just before the turn of quotation {T}, somebody turns to or looks at {X}.
#defined faced/2.

%! nearby_person(T, X, N): {X} is person {N} in the narration, counted from the turn of quotation {T}.
%  From -16 to -1 before it, and from 1 to 4 after its start.
#defined nearby_person/3.

% speaker_key(X, Written): the string that stands for X in speaker/2 and addressee/2.
#defined speaker_key/2.

%! replies_to(T, U): the turn of quotation {T} follows that of quotation {U} with no break.
%  No paragraph of narration comes between them, and the earlier is not a thought.
replies_to(T, U) :- previous_turn(T, U, N), N <= 100, paragraphs_before(T, 0), not unspoken(U), not unspoken(T).

unspoken(T) :- in_turn(Q, T), tag_verb(Q, ("think"; "reflect"; "wonder"; "write")).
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
