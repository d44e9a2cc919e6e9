% coref-logic rules 1
% Which pairs are worth considering. A ruleset may add more.

%! candidate(A, M): {A} is worth considering as the antecedent of {M}.
%  The phrases just before {M}, the latest with a word or speaker in common at any distance, and for a
%  pronoun the names and noun phrases later in its sentence. Features, links and votes count only for these.
candidate(A, M) :- usual_candidate(A, M), mention(A), mention(M), not event(M).

usual_candidate(A, M) :- window(M, Size), ordinal(M, N), D = 1..Size, ordinal(A, N - D), A < M.
usual_candidate(A, M) :- occurrence(M, Key, N), D = 1..4, occurrence(A, Key, N - D), A < M.
usual_candidate(A, M) :- name_first_used(M, A).
usual_candidate(A, M) :- term_defined_as(M, A).
usual_candidate(A, M) :- other_name(M, A).
usual_candidate(A, M) :- by_name(M), name_text(M, Word), by_name_of(Word, A), A < M.
usual_candidate(A, M) :- speaker_named_at(M, I), family(M, i), head_word(A, I), A < M.
usual_candidate(A, M) :- addressee_named_at(M, I), family(M, you), head_word(A, I), A < M.
usual_candidate(A, M) :- own_name(M, A), A < M.
usual_candidate(A, M) :- looks_ahead(M), ordinal(M, N), D = 1..8, ordinal(A, N + D), A > M, nominal(A),
                         sentence(M, S), sentence(A, S).
usual_candidate(A, M) :- speaker_named_at(M, I), family(M, i), head_word(A, I), nominal(A),
                         sentence(M, S), sentence(A, S).

window(M, 36) :- pointing_pronoun(M).
window(M, 30) :- definite(M).
window(M, 20) :- speech_pronoun(M), not quoted(M), not under_label(M).
window(M, 36) :- speech_pronoun(M), quoted(M).
window(M, 14) :- proper_name(M), not role(M, label).
window(M, 4) :- indefinite(M).

% A label needs no search nearby, nor does the "I" under it.
under_label(M) :- family(M, i), in_message(M, T), message_label(_, T, from).

% A pronoun comes before its name only from a subordinate clause or a possessor, or in speech.
looks_ahead(M) :- third_person(M), clause_depth(M, Depth), Depth > 0.
looks_ahead(M) :- third_person(M), possessive(M).
looks_ahead(M) :- family(M, you).

%! looks_forward(A, M): {A} comes after {M}.
%  Not: {A} comes before {M}.
%  Feature: full.
%  Leans: against.
%  Because: {A} comes only later.
looks_forward(A, M) :- candidate(A, M), A > M.

%! sentences_apart(A, M, N): {A} and {M} are {N} sentences apart.
%  Feature: full.
%  Leans: against.
%  Less: {A} is nearer.
sentences_apart(A, M, |T - S|) :- candidate(A, M), sentence(A, S), sentence(M, T).

%! phrases_apart(A, M, N): {A} and {M} are {N} phrases apart.
%  Neighbours are 1 apart.
%  Feature: full.
%  Leans: against.
%  Less: {A} is nearer.
phrases_apart(A, M, |J - I|) :- candidate(A, M), ordinal(A, I), ordinal(M, J).

%! same_paragraph(A, M): {A} and {M} are in the same paragraph.
same_paragraph(A, M) :- candidate(A, M), paragraph(A, P), paragraph(M, P).

%! words_apart(A, M, N): {A} and {M} are {N} words apart.
%  Feature: full.
%  Leans: against.
%  Less: {A} is nearer.
words_apart(A, M, |J - I|) :- candidate(A, M), last_word(A, I), first_word(M, J).

% --- Distance as a scorecard counts it: the first few words matter most, so each step is twice the one before.

%! word_steps(A, M, N): {A} is {N} steps from {M}, if each step doubles the number of words.
%  1 word is 1 step, 3 are 2, and 7 are 3.
%  Each: doubling of the words between {A} and {M}.
%  Feature: cards.
%  Leans: against.
%  Less: {A} is nearer.
word_steps(A, M, N) :- words_apart(A, M, Count), steps(Count, N).
word_steps(A, M, 9) :- words_apart(A, M, Count), Count > 510.

%! phrase_steps(A, M, N): {A} is {N} steps from {M}, if each step doubles the number of phrases.
%  Each: doubling of the phrases between {A} and {M}.
%  Feature: cards.
%  Leans: against.
%  Less: {A} is nearer.
phrase_steps(A, M, N) :- phrases_apart(A, M, Count), steps(Count, N).
phrase_steps(A, M, 9) :- phrases_apart(A, M, Count), Count > 510.

%! sentence_steps(A, M, N): {A} is {N} steps from {M}, if each step doubles the number of sentences.
%  The same sentence is 0 steps away, and the one before is 1.
%  Each: doubling of the sentences from {A} to {M}.
%  Feature: cards.
%  Leans: against.
%  Less: {A} is nearer.
sentence_steps(A, M, N) :- sentences_apart(A, M, Count), steps(Count, N).
sentence_steps(A, M, 9) :- sentences_apart(A, M, Count), Count > 510.

steps(Count, N) :- step_starts(N, First), Count = First..2 * First.
step_starts(0, 0). step_starts(1, 1). step_starts(2, 3). step_starts(3, 7). step_starts(4, 15). step_starts(5, 31).
step_starts(6, 63). step_starts(7, 127). step_starts(8, 255).
