% coref-logic rules 1
% How a drafter points back: by capitals, and by "such" and "said".

% A term in capitals keeps one meaning, even where it is defined elsewhere or not at all.
% Must link: [The Cloud Service] runs all day. Fees are due monthly. Nobody may resell [the Cloud Service].
% Must link: [This Agreement] starts today. Notices must be in writing. Either side may end [the Agreement].
% Must not link: Customer signs [the Order Form]. An affiliate may sign [a separate Order Form].
link(capitals_fix_a_term, 91, A, M) :- first_use_of_term(A, M).
candidate(A, M) :- first_use_of_term(A, M).

% "Such", "said" and "the aforementioned" take up the last phrase with the same noun.
% Must link: The tenant filed [a claim] in May. The landlord denied said [claim].
% Must link: The Customer shall pay [an invoice] within thirty days after receiving [such invoice].
% Must link: If [any guest] is late, [such guest] shall pay a fee.
% Must not link: Tenant may make [a noise], but not [such noise] as would disturb others.
link(such_and_said, 93, A, M) :- points_back(M), last_with_noun(A, M).
overrules(such_and_said, (quantifier_picks_out_none; contrast_sets_apart)).

% --- Terms

%! first_use_of_term(A, M): {A} is the first use of the term in capitals that {M} repeats.
first_use_of_term(A, M) :- term(M, Text), term_first_used(Text, A), A < M, not party(M).
term_first_used(Text, First) :- term(_, Text), First = #min { M : term(M, Text) }.

term(M, Text) :- core_text(M, Text), is_term(Text), capitalised(M), mention(M), not role(M, modifier),
                 determiner(M, (the; demonstrative; none)), not possessed(M), not numeral(M, _), not bracketed(M).
% A common noun that has a capital in mid-sentence.
is_term(Text) :- core_text(M, Text), capitalised(M), broader(M, _), not personal_name(M), not opens_its_sentence(M),
                 not coordination(M), not varies(M), not names_case(M).
opens_its_sentence(M) :- head_word(M, I), word(I - 1, ("."; ":")).
% An opinion speaks of several of these.
varies(M) :- core_text(M, ("court"; "state"; "section"; "clause"; "rule")).

% --- "Such" and "said"

%! points_back(M): {M} starts with "such", "said", "aforesaid" or the like.
points_back(M) :- first_word(M, I), word(I, "such"), not of_a_kind(M).
points_back(M) :- first_word(M, I), word(I, Word), said_word(Word), nominal(M).
points_back(M) :- first_word(M, I), word(I, ("the"; "any")), word(I + 1, Word), said_word(Word).
points_back(M) :- first_word(M, I), word(I, "any"), word(I + 1, "such"), not of_a_kind(M).
% The parser often takes "said" for a verb, which leaves it outside the phrase.
points_back(M) :- word_before(M, "said"), common_noun(M), determiner(M, none), first_word(M, I),
                  tag(I - 2, ("cc"; "in"; "to"; "vb"; "vbd"; "vbg"; "vbz")).
said_word("said"; "aforesaid"; "aforementioned"; "abovementioned").

% "such noise as would disturb others", "such a procedure"
of_a_kind(M) :- first_word(M, I), word(I + 1, ("a"; "an"; "other")).
of_a_kind(M) :- head_word(M, I), word(I + 1, "as").

%! last_with_noun(A, M): {A} is the latest phrase before {M} that has its noun.
last_with_noun(A, M) :- same_noun_before(_, M), A = #max { X : same_noun_before(X, M) }.
same_noun_before(A, M) :- points_back(M), same_lemma(A, M), A < M, not role(A, modifier), not overlap(A, M),
                          not number_clash(A, M), sentences_apart(A, M, N), N <= 5.
