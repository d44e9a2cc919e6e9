% coref-logic rules 1
% Who "I", "we" and "you" are.

%! same_speaker(A, M): {A} and {M} have the same speaker.
%  Not: {A} and {M} have different speakers.
%  Feature: full.
%  Leans: for.
same_speaker(A, M) :- candidate(A, M), speaker(A, S), speaker(M, S).

%! same_turn(A, M): {A} and {M} are in the same turn of speech or both in narration.
%  Not: {A} and {M} are in different turns of speech.
%  Feature: full.
%  Leans: for.
same_turn(A, M) :- candidate(A, M), turn(A, T), turn(M, T).

speech_pair(A, M) :- candidate(A, M), speech_pronoun(A), speech_pronoun(M).
said_to_speaker_of(A, M) :- speech_pair(A, M), addressee(M, S), speaker(A, S).
said_by_addressee_of(A, M) :- speech_pair(A, M), addressee(A, S), speaker(M, S).
other_addressee(A, M) :- speech_pair(A, M), addressee(A, X), addressee(M, Y), X != Y.

%! same_party(A, M): by who speaks to whom, {A} and {M} stand for the same party.
%  Example: one speaker's "I" and "my", or one's "you" and the other's "I".
%  Feature: full.
%  Leans: for.
same_party(A, M) :- speech_pair(A, M), same_pronoun(A, M), same_speaker(A, M), not family(M, you).
same_party(A, M) :- speech_pair(A, M), same_pronoun(A, M), same_speaker(A, M), not other_addressee(A, M).
same_party(A, M) :- said_to_speaker_of(A, M), family(A, i), family(M, you).
same_party(A, M) :- said_by_addressee_of(A, M), family(A, you), family(M, i).

%! latest_same_party(A, M): {A} is the latest pronoun for the same party as {M}.
%  Feature: full.
%  Leans: for.
%  Because: it stands for the same party to the talk as the last "{A}".
latest_same_party(A, M) :- party_seen(M), A = #max { X : same_party(X, M) }.

%! party_seen(M): an earlier pronoun stands for the same party as {M}.
%  Not: no earlier pronoun stands for the same party as {M}.
%  Feature: full.
%  Leans: for.
party_seen(M) :- same_party(_, M).

%! names_speaker(A, M): one of {A} and {M} is "I", and the other names its speaker.
%  Example: "I am late," said Ann.
%  Feature: full.
%  Leans: for.
%  Because: {A} is the one who is speaking.
names_speaker(A, M) :- candidate(A, M), family(M, i), speaker_named_at(M, I), head_word(A, I), not coordination(A).
names_speaker(A, M) :- candidate(A, M), family(A, i), speaker_named_at(A, I), head_word(M, I), not coordination(M).
names_speaker(A, M) :- candidate(A, M), speaker_first_named(M, A).
names_speaker(A, M) :- candidate(A, M), family(M, i), speaker(M, S), bears_name_of(A, S).
names_speaker(A, M) :- candidate(A, M), family(A, i), speaker(A, S), bears_name_of(M, S).

% In `"I am late," said Ann`, the "I" can point back to where Ann was first named.
speaker_first_named(M, A) :- family(M, i), speaker_named_at(M, I), head_word(X, I), X > M, name_first_used(X, A).
own_name(M, A) :- speaker_first_named(M, A).
addressee_first_named(M, A) :- family(M, you), addressee_named_at(M, I), head_word(X, I), X > M, name_first_used(X, A).
own_name(M, A) :- addressee_first_named(M, A).

% The names in the text that match a corpus's label for a speaker.
bears_name_of(M, S) :- personal_name(M), name_word(M, Word), speaker_name_word(S, Word).
named_speaker(S) :- bears_name_of(_, S).
first_named(S, First) :- named_speaker(S), First = #min { M : bears_name_of(M, S), mention(M) }.
own_name(M, A) :- family(M, i), speaker(M, S), first_named(S, A).
own_name(M, A) :- family(M, you), addressee(M, S), first_named(S, A).

%! likely_speaker(A, M): {M} is the "I" of a quotation that "he" or "she" says, and {A} the latest such person.
%  Example: "Ann" in `Ann sat down. "I am late," she said.`
%  Feature: full.
%  Leans: for.
likely_speaker(A, M) :- has_possible_speaker(M), A = #max { X : speaker_of_gender(X, M) }.
speaker_gender(M, G) :- family(M, i), speaker_named_at(M, I), head_word(X, I), X > M, he_or_she(X), gender(X, G).
speaker_of_gender(A, M) :- candidate(A, M), speaker_gender(M, G), gender(A, G), not quoted(A), A < M.
has_possible_speaker(M) :- speaker_of_gender(_, M).

%! names_addressee(A, M): one of {A} and {M} is "you", and the other names who is spoken to.
%  Example: "Susan, did you call?"
%  Feature: full.
%  Leans: for.
names_addressee(A, M) :- candidate(A, M), family(M, you), role(A, vocative), near_in_turn(A, M).
names_addressee(A, M) :- candidate(A, M), family(A, you), role(M, vocative), near_in_turn(A, M).
names_addressee(A, M) :- candidate(A, M), family(M, you), addressee_named_at(M, I), head_word(A, I).
names_addressee(A, M) :- candidate(A, M), family(M, you), addressee(M, S), bears_name_of(A, S).
names_addressee(A, M) :- candidate(A, M), addressee_first_named(M, A).
near_in_turn(A, M) :- same_turn(A, M), sentences_apart(A, M, N), N <= 2.

%! includes_speaker(A, M): {M} is "we", and {A} is a coordination with "I" in it.
%  Example: "Bert and I".
%  Feature: full.
%  Leans: for.
includes_speaker(A, M) :- same_speaker(A, M), family(M, we), with_speaker(A).
with_speaker(A) :- coordination(A), outermost(A, I), outermost(X, I), conjunct(X), family(X, i).

%! names_party(A, M): one of {A} and {M} is "I", "we" or "you", and the other says who that is.
%  Feature: full.
%  Leans: for.
%  Because: who speaks to whom shows that it is {A}.
names_party(A, M) :- names_speaker(A, M).
names_party(A, M) :- likely_speaker(A, M).
names_party(A, M) :- names_addressee(A, M).
names_party(A, M) :- includes_speaker(A, M).

%! party_to_speech(A, M): {M} is in a quotation that {A} speaks or hears, and is not "I" or "you".
%  Example: "She is late," said Ann.
%  Feature: full.
%  Leans: against.
%  Because: {A} speaks or hears these words, and so would be "I" or "you".
party_to_speech(A, M) :- candidate(A, M), not speech_pronoun(M), speaker_named_at(M, I), head_word(A, I).
party_to_speech(A, M) :- candidate(A, M), not speech_pronoun(A), speaker_named_at(A, I), head_word(M, I).
party_to_speech(A, M) :- same_turn(A, M), third_person(M), role(A, vocative).
party_to_speech(A, M) :- candidate(A, M), third_person(M), message_label(A, T, Place), in_message(M, T), Place != cc.
party_to_speech(A, M) :- candidate(A, M), third_person(M), message_label(A, _, from), two_speakers.
two_speakers :- 2 = #count { Written : message(_, Written) }.

%! crosses_quotation(A, M): one of {A} and {M} is in quoted speech and the other is not.
%  Not: {A} and {M} are both in quoted speech, or both outside it.
%  Feature: full.
%  Leans: against.
%  Because: a quotation mark divides {A} from {M}.
crosses_quotation(A, M) :- candidate(A, M), quoted(A), not quoted(M).
crosses_quotation(A, M) :- candidate(A, M), quoted(M), not quoted(A).

%! addressed(M): {M} is said to someone in particular.
%  Not: {M} is said to no one in particular.
%  Feature: full.
addressed(M) :- addressee(M, _).

%! same_speaker_i(A, M): {A} and {M} are "I" from one speaker.
%  Feature: full.
%  Leans: for.
%  Because: the same speaker has said "{A}" before.
same_speaker_i(A, M) :- same_party(A, M), family(A, i), family(M, i).

%! same_party_in_turn(A, M): {A} and {M} stand for the same party, and are close together in one turn of speech.
%  Feature: full.
%  Leans: for.
%  Because: the same speaker has just used "{A}" for {A}.
%  Because: the same speaker has just said "{A}".
same_party_in_turn(A, M) :- same_party(A, M), same_turn(A, M), sentences_apart(A, M, N), N <= 2.
