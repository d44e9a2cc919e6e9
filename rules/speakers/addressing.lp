% coref-logic rules 1
% Whom a message is said to, and so who its "you" is and who its "he" or "she" is not.

% --- You

% "You" is whoever its sentence calls, or else whoever the message called last.
link(you_is_called, 95, A, M) :- personal_you(M), said_to(M, A, called).

% In a letter or an e-mail, "you" is the one person who is greeted, or else the one to whom it is sent.
link(you_is_written_to, 93, A, M) :- personal_you(M), said_to(M, A, written).

% Where two people talk, "you" is the other.
link(you_is_the_other, 93, A, M) :- personal_you(M), said_to(M, A, other).

% An e-mail that leaves it open is for the writer of the one that it answers, or of the one that answers it.
link(you_is_in_the_thread, 85, A, M) :- personal_you(M), said_to(M, A, thread).

% Among three or more, a question that ends a turn is for whoever speaks next.
link(you_answers_next, 70, A, M) :- personal_you(M), said_to(M, A, next).

% Among three or more, thanks and short remarks are for whoever spoke last. In a long turn, "you" is mostly anyone.
link(you_spoke_last, 65, A, M) :- personal_you(M), said_to(M, A, last).

% "Sir", "Mum" or a pet name is whoever is spoken to.
link(hearer_is_called_so, 78, A, M) :- calls_partner(A, M).

candidate(A, M) :- personal_you(M), said_to(M, A, _).
candidate(A, M) :- calls_partner(A, M).

% A "you" that means anyone, or several, is no participant.
veto(you_is_anyone, A, M) :- candidate(A, M), spoken(M, T), talks(T), family(M, you), not personal_you(M),
                             not loose_you(A).

% A label and its "I" take no antecedent but each other.
veto(settled_by_label, M) :- label_decides(M).

% A "you" whose hearer is known takes no other antecedent.
veto(settled_by_hearer, A, M) :- candidate(A, M), has_hearer(M), not addressed_as(A, M).

% Nothing else is a speaker because it comes near their label or their "I".
veto(only_names_a_participant, A, M) :- candidate(A, M), of_the_talk(A), not label_decides(M), not has_hearer(M),
                                        not may_take_party(A, M).

% "He" and "she" are neither the speaker nor the hearer.
cannot_link(spoken_of_is_absent, A, M) :- present(M, P), anchor(P, A).
cannot_link(spoken_of_is_absent, A, M) :- candidate(A, M), present(M, P), taken_for(A, P).

addressed_as(A, M) :- said_to(M, A, _).
loose_you(M) :- spoken(M, _), family(M, you), not said_to(M, _, _).
loose_you(M) :- spoken(M, _), family(M, you), not personal_you(M).
has_hearer(M) :- personal_you(M), said_to(M, _, _).
label_decides(M) :- speaker_pronoun(M, T), voiced_by(X, T), message_label(X, _, _).
label_decides(M) :- heads(M, T, _, _), not letter(T), not first_use_of_name(M).
first_use_of_name(M) :- first_label(Written, M), not stand_in_name(Written).

of_the_talk(A) :- message_label(A, T, _), not letter(T).
of_the_talk(A) :- speaker_pronoun(A, T), laid_out(T), not letter(T).
of_the_talk(A) :- has_hearer(A).
may_take_party(A, M) :- calls_partner(A, M).
may_take_party(A, M) :- names_participant(A, M).
may_take_party(A, M) :- introduces_self(A, M).
may_take_party(A, M) :- takes_name(A, M).
may_take_party(A, M) :- speaker_for(A, M).
may_take_party(A, M) :- hearer_for(A, M).
may_take_party(A, M) :- candidate(A, M), quoted(M), speech_pronoun(M), family(A, i).
may_take_party(A, M) :- candidate(A, M), message_label(A, _, _), he_or_she(M).
may_take_party(A, M) :- candidate(A, M), message_label(A, _, _), not stands_for_name(A), nominal(M).
may_take_party(A, M) :- same_head(A, M), stands_for_name(A), definite(M), message_label(A, T, _), talks(T).
stands_for_name(A) :- written_name(A, Written), stand_in_name(Written).

taken_for(A, P) :- label_for(A, P).
taken_for(A, P) :- only_bearer(A, P), in_message(A, _).
taken_for(A, P) :- written_name(A, Name), taken(Name, P).

% A host may speak of a guest who is yet to be heard.
present(M, P) :- he_or_she(M), mention(M), spoken(M, T), sender(T, P).
present(M, P) :- he_or_she(M), said_to(M, A, (called; written)), party_of(A, P).
present(M, P) :- he_or_she(M), said_to(M, A, other), party_of(A, P), spoken(M, T), follows(T, _).
party_of(X, P) :- voiced_by(X, T), sender(T, P).
party_of(X, P) :- label_for(X, P).

%! calls_partner(A, M): {M} is a form of address, in a message that is for {A}.
%  Because: it is a form of address, in words that are said to {A}.
calls_partner(A, M) :- call(M, T), partner(T, A, _), laid_out(T), not name_for(M, _), not takes_name(_, M),
                       not other_name_than(A, M), not conjunct(M), not fellow_greeting(M).
other_name_than(A, M) :- call(M, T), partner(T, A, How), How != written, given_name(M, _).
other_name_than(A, M) :- call(M, T), partner(T, A, _), given_name(M, _), surname(M, _).
other_name_than(A, M) :- call(M, T), partner(T, A, _), written_name(M, Name), answers_to(_, Name).
fellow_greeting(M) :- message_label(M, T, greeting), greets_several(T).
greets_several(T) :- message_label(_, T, greeting), 1 < #count { X : message_label(X, T, greeting) }.

% --- Which "you" is one person

%! personal_you(M): {M} is a "you" that means one person, and not anyone.
personal_you(M) :- spoken(M, _), family(M, you), mention(M), not filler(M), not several(M), not anyone(M).

several(M) :- spoken(M, _), family(M, you), length(M, N), N > 1.
several(M) :- spoken(M, _), head(M, ("y'all"; "yourselves")).
several(M) :- spoken(M, _), family(M, you), word_before(M, "of"), first_word(M, I),
              word(I - 2, ("all"; "any"; "both"; "each"; "either"; "many"; "none"; "one"; "some"; "those"; "two")).
several(M) :- spoken(M, _), family(M, you), word_after(M, ("all"; "both"; "everyone"; "everybody")), role(M, object).

% What holds in some place or age, or as a rule, holds of anyone. One such "you" settles its sentence.
anyone(M) :- spoken(M, _), family(M, you), sentence(M, S), maxim(S).
maxim(S) :- stating_you(M, S), word_after(M, "never"), governor_lemma(M, ("know"; "tell")), not clause_mood(M, past).
maxim(S) :- stating_you(M, S), clause(M, Verb), clause(X, Verb), sets_scene(X), X < M, tenseless(M).
maxim(S) :- stating_you(M, S), first_word(M, I), D = -3..2, word(I + D, Word), as_a_rule(Word), tenseless(M).
maxim(S) :- spoken(M, _), family(M, you), sentence(M, S), first_word(M, I), word(I - 2, ("how"; "what")),
            word(I - 1, "do"), word(I + 1, ("call"; "pronounce"; "say"; "spell")), not word(I + 2, "?"),
            not word(I + 2, "to").
stating_you(M, S) :- spoken(M, _), family(M, you), role(M, subject), not in_question(M), sentence(M, S).
tenseless(M) :- stating_you(M, _), clause_mood(M, modal), not word_after(M, "will"), not word_after(M, "'ll"),
                not word_after(M, "should").
tenseless(M) :- stating_you(M, _), governor_lemma(M, ("get"; "have"; "need"; "see")), not clause_mood(M, modal).
sets_scene(X) :- in_message(X, _), preposition(X, ("in"; "during")), proper_name(X), category(X, (place; time; event)),
                 determiner(X, (none; the)), not calendar_word(X).
sets_scene(X) :- in_message(X, _), head(X, ("ages"; "century"; "era"; "days"; "life"; "times")),
                 role(X, (oblique; adverbial)),
                 not numeral(X, _), not possessor(X, _), not modifier(X, "few"), not modifier(X, "next"),
                 not modifier(X, "coming").
calendar_word(X) :- in_message(X, _), broader(X, "month").
as_a_rule("generally"; "normally"; "nowadays"; "sometimes"; "typically"; "usually").

% --- Who is spoken to. said_to(M, A, How): where M stands, the speaker turns to A.

turning(M, T) :- spoken(M, T), family(M, (you; he; she)), mention(M).

named_call(X, T) :- call(X, T), written_name(X, _), not message_label(X, _, _), not calls_partner(_, X).
in_reach(X, M) :- turning(M, T), named_call(X, T), X < M, sentence(X, S), sentence(M, Own), Own - S <= 12.
called_after(X, M) :- turning(M, T), named_call(X, T), X > M, sentence(X, S), sentence(M, S).
called_in_sentence(M) :- in_reach(X, M), sentence(X, S), sentence(M, S).
latest_call(X, M) :- called_after(_, M), not called_in_sentence(M), X = #min { Y : called_after(Y, M) }.
latest_call(X, M) :- in_reach(_, M), X = #max { Y : in_reach(Y, M) }, not called_later(M).
called_later(M) :- called_after(_, M), not called_in_sentence(M).

said_to(M, A, called) :- latest_call(X, M), not conjunct(X), answers_call(A, X).
said_to(M, A, How) :- turning(M, T), not latest_call(_, M), likely_hearer(M, A, How).

% A call that fits no participant is for somebody who does not speak.
answers_call(A, X) :- name_for(X, P), anchor(P, A).
answers_call(A, X) :- written_name(X, Name), call(X, _), taken(Name, P), anchor(P, A).
answers_call(X, X) :- call(X, _), not name_for(X, _), not takes_name(_, X).

likely_hearer(M, A, written) :- turning(M, T), greeted(A, T).
likely_hearer(M, A, How) :- turning(M, T), not greets(T), partner(T, A, How).
likely_hearer(M, A, next) :- awaits_answer(M, U), voiced_by(A, U).
likely_hearer(M, A, last) :- remark(M, T), not awaits_answer(M, _), follows(T, U), voiced_by(A, U).

awaits_answer(M, U) :- turning(M, T), in_question(M), extent(T, _, Last), first_word(M, I), Last - I <= 30,
                       followed_by(T, U).
remark(M, T) :- turning(M, T), extent(T, First, Last), Last - First <= 40.
remark(M, T) :- turning(M, T), word_before(M, "thank"), opens_turn_of(M, T).
opens_turn_of(M, T) :- in_message(M, T), extent(T, First, _), first_word(M, I), I - First <= 15.
extent(T, First, Last) :- in_company(T), in_message(_, T), First = #min { I : in_message(M, T), first_word(M, I) },
                          Last = #max { I : in_message(M, T), last_word(M, I) }.

greets(T) :- message_label(X, T, greeting), not calls_partner(_, X).
greeted(X, T) :- message_label(X, T, greeting), greets(T), 1 = #count { Y : message_label(Y, T, greeting) }.

% partner(T, A, How): the whole message is for A.
partner(T, A, written) :- only_recipient(T, P, _), A = #min { X : recipient(T, P, X) }.
partner(U, A, thread) :- answers_mail(U, T), sender(T, P), recipient(U, P, A), not only_recipient(U, P, A).
partner(U, A, thread) :- answers_mail(U, T), not recipient(U, _, _), voiced_by(A, T).
partner(T, A, thread) :- quoted_in(T, U), not forwarded(T), not answers_mail(T, _), not recipient(T, _, _),
                       sender(T, P), not sender(U, P), voiced_by(A, U).
partner(T, A, other) :- in_talk(T), two_talk, follows(T, U), voiced_by(A, U).
partner(T, A, other) :- in_talk(T), two_talk, not follows(T, _), followed_by(T, U), voiced_by(A, U).
partner(T, A, other) :- aside(T), name_key(Written, "assistant"), participant(Written, P), anchor(P, A).
answered_mail(U, T) :- quoted_in(T, U), not forwarded(T), sender(U, P), not sender(T, P).
answers_mail(U, First) :- answered_mail(U, _), First = #min { T : answered_mail(U, T) }.

% In a talk, the turns come in order and say nothing of their hearers. A program's instructions and results are asides.
aside(T) :- message(T, Written), name_key(Written, ("developer"; "function"; "system"; "tool")),
            name_key(_, "assistant").
in_talk(T) :- message(T, _), not recipient(T, _, _), not quoted_in(T, _), not quoted_in(_, T), not letter(T),
              not aside(T).
talker(P) :- in_talk(T), sender(T, P).
two_talk :- 2 = #count { P : talker(P) }.
several_talk :- 2 < #count { P : talker(P) }.
in_company(T) :- in_talk(T), several_talk, not message_label(_, T, greeting).
talks(T) :- partner(T, _, _).
talks(T) :- in_company(T).
talks(T) :- greets(T).

% follows(T, U), followed_by(T, U): the nearest turn of somebody else, before and after T.
last_turn(T + 1, T) :- in_talk(T).
last_turn(T + 1, U) :- last_turn(T, U), aside(T).
changes_speaker(U, T) :- last_turn(T, U), in_talk(T), sender(T, P), not sender(U, P).
keeps_speaker(U, T) :- last_turn(T, U), in_talk(T), sender(T, P), sender(U, P).
follows(T, U) :- changes_speaker(U, T).
follows(T, U) :- keeps_speaker(V, T), follows(V, U).
followed_by(T, U) :- changes_speaker(T, U).
followed_by(T, U) :- keeps_speaker(T, V), followed_by(V, U).
