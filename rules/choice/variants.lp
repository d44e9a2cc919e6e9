% coref-logic rules 1
% Of the variants of one phrase, at most one is a mention.
%
% That is the usual one, unless another has mention votes that add up to more than zero and more than the
% usual one's. A span that a correction names beats them all.

rival(M, Usual) :- variant_of(M, Usual).
rival(Usual, Usual) :- variant_of(_, Usual).
contested(Usual) :- variant_of(_, Usual).
settled(Usual) :- rival(M, Usual), demanded(M).

claim(M, S) :- span(M), S = #sum { W, Name : counted_mention_vote(Name, W, M) }.
best_claim(Usual, Top) :- contested(Usual), Top = #max { S : rival(M, Usual), claim(M, S) }.
unseated(Usual) :- best_claim(Usual, Top), Top > 0, not claim(Usual, Top).

preferred(Usual) :- contested(Usual), not settled(Usual), not unseated(Usual).
preferred(First) :- unseated(Usual), not settled(Usual), best_claim(Usual, Top),
                    First = #min { M : variant_of(M, Usual), claim(M, Top) }.

voted_out(M) :- rival(M, _), not demanded(M), not preferred(M).

%! variant(M): {M} is a phrase with other than its usual edges.
%  Feature: mentions.
variant(M) :- variant_of(M, _).

%! words_changed(M, N): {M} is {N} words longer or shorter than the usual extent of its phrase.
%  Feature: mentions.
words_changed(M, |N - Usual|) :- variant_of(M, U), length(M, N), length(U, Usual).

%! usual_elsewhere(M): the words of the variant {M} are a whole phrase elsewhere in the document.
%  Not: the words of {M} are no whole phrase elsewhere.
%  Feature: mentions.
usual_elsewhere(M) :- variant(M), bare_text(M, Text), usual_text(Text).
usual_text(Text) :- bare_text(M, Text), not variant(M).

%! usual_ends_clause(M): the usual extent of the variant {M} runs up to a comma or the end of a sentence.
%  Not: the usual extent of {M} stops short of any comma or end of a sentence.
%  Feature: mentions.
usual_ends_clause(M) :- variant_of(M, U), before_punctuation(U).

%! before_bracket(M): a bracket opens just after {M}.
%  Not: no bracket opens just after {M}.
%  Feature: mentions.
before_bracket(M) :- last_word(M, I), tag(I + 1, "-lrb-").

%! before_name(M): a name starts within two words after {M}.
%  Not: no name starts within two words after {M}.
%  Feature: mentions.
before_name(M) :- last_word(M, I), D = 1..2, tag(I + D, "nnp").

%! in_list(M): the usual extent of the variant {M} holds two or more commas.
%  Not: the usual extent of {M} holds at most one comma.
%  Feature: mentions.
in_list(M) :- variant_of(M, U), first_word(U, First), last_word(U, Last),
              1 < #count { I : I = First..Last, tag(I, ",") }.

%! cut_at(M, Mark): the words that the variant {M} lacks or gains start with {Mark}.
%  Values: Mark = comma, bracket, dash, infinitive, participle, preposition_of_manner, preposition_of_place.
%  Feature: mentions.
cut_at(M, Mark) :- cut_word(M, I), tag(I, Tag), marks(Tag, Mark).
cut_at(M, preposition_of_manner) :- cut_word(M, I), word(I, ("as"; "like"; "by"; "with"; "without"; "during"; "after")).
cut_at(M, preposition_of_place) :- cut_word(M, I), word(I, Word), place_preposition(Word).
cut_word(M, Last + 1) :- variant_of(M, U), last_word(M, Last), last_word(U, End), Last < End.
cut_word(M, End + 1) :- variant_of(M, U), last_word(M, Last), last_word(U, End), Last > End.
marks(",", comma). marks("-lrb-", bracket). marks(":", dash). marks("to", infinitive).
marks(("vbg"; "vbn"), participle).

%! needless_tail(M): the variant {M} is a name or a phrase already used, which needs no more words to pick it out.
%  Feature: mentions.
needless_tail(M) :- shortened(M), proper_name(M).
needless_tail(M) :- shortened(M), determiner(M, (possessive; demonstrative)).
shortened(M) :- variant_of(M, U), last_word(M, Last), last_word(U, End), Last < End, not edges(M, without_possessive).

%! usual_is_doubtful(M): the usual extent of the variant {M} suggests a faulty parse, and {M} does not.
%  Feature: mentions.
usual_is_doubtful(M) :- variant_of(M, U), doubtful_edges(U), not doubtful_edges(M).

%! usual_is_repeated(M): the usual extent of the variant {M} comes again word for word.
%  Feature: mentions.
usual_is_repeated(M) :- variant_of(M, U), bare_text(U, Text), repeated_text(Text).
repeated_text(Text) :- usual_text(Text), 1 < #count { U : bare_text(U, Text), not variant(U) }.
