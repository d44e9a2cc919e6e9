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

preferred(Usual) :- contested(Usual), not unseated(Usual).
preferred(First) :- unseated(Usual), best_claim(Usual, Top), First = #min { M : variant_of(M, Usual), claim(M, Top) }.
outvoted(M) :- rival(M, _), not preferred(M).

% voted_in(M): M is a mention if no correction says otherwise.
voted_in(M) :- claim(M, S), S >= 0, not outvoted(M).
voted_out(M) :- span(M), not voted_in(M), not demanded(M).
voted_out(M) :- rival(M, Usual), settled(Usual), not demanded(M).

%! variant(M): {M} is a phrase with other than its usual edges.
%  Feature: mentions.
variant(M) :- variant_of(M, _).

%! words_changed(M, N): {M} is {N} words longer or shorter than the usual extent of its phrase.
%  Feature: mentions.
words_changed(M, |N - Usual|) :- variant_of(M, U), length(M, N), length(U, Usual).

%! usual_elsewhere(M): the words of the variant {M} are a whole phrase elsewhere in the document.
%  Not: the words of {M} are no whole phrase elsewhere.
%  Feature: mentions, edges.
%  Leans: for.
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

%! needless_tail(M): the variant {M} stops where a name, a possessor or "this" has already said which one is meant.
%  Feature: mentions, edges.
%  Leans: for.
needless_tail(M) :- shortened(M), proper_name(M).
needless_tail(M) :- shortened(M), determiner(M, (possessive; demonstrative)).
shortened(M) :- variant_of(M, U), last_word(M, Last), last_word(U, End), Last < End, not edges(M, without_possessive).

%! usual_is_doubtful(M): the usual extent of the variant {M} suggests a faulty parse, and {M} does not.
%  Feature: mentions, edges.
%  Leans: for.
usual_is_doubtful(M) :- variant_of(M, U), doubtful_edges(U), not doubtful_edges(M).

%! usual_is_repeated(M): the usual extent of the variant {M} comes again word for word.
%  Feature: mentions, edges.
%  Leans: against.
usual_is_repeated(M) :- variant_of(M, U), bare_text(U, Text), repeated_text(Text).
repeated_text(Text) :- usual_text(Text), 1 < #count { U : bare_text(U, Text), not variant(U) }.

% --- What a variant leaves out or takes in.

%! omits_possessive(M): {M} leaves out the 's of a possessor.
%  Example: "Ann" in "Ann's hat".
%  Feature: mentions, edges.
omits_possessive(M) :- edges(M, without_possessive).

%! omits_apposition(M): {M} leaves out the phrase that stands in apposition to it.
%  Example: "Ann Lee" in "Ann Lee, the mayor".
%  Feature: mentions.
omits_apposition(M) :- edges(M, without_apposition).

%! omits_clause(M): {M} leaves out the clause that describes it.
%  Example: "the man" in "the man who came".
%  Feature: mentions.
omits_clause(M) :- edges(M, without_clause).

%! omits_modifier(M): {M} leaves out a modifier that follows its noun.
%  Example: "the man" in "the man at the door".
%  Feature: mentions.
omits_modifier(M) :- edges(M, without_tail).

%! omits_year(M): {M} is a name without the year that follows it, as in a reference to a publication.
%  Example: "Smith" in "Smith (1994)".
%  Feature: mentions, edges.
%  Leans: for.
omits_year(M) :- shortened(M), citation(M).

%! omits_entry(M): {M} is a name without what a colon, a dash or an address adds to it, as in a listing.
%  Example: "North Quay" in "North Quay: boats for hire".
%  Feature: mentions, edges.
%  Leans: for.
omits_entry(M) :- shortened(M), proper_name(M), cut_at(M, dash).
omits_entry(M) :- shortened(M), proper_name(M), cut_at(M, comma), in_list(M), role(M, fragment).

%! omits_description(M): {M} leaves out a relative clause or an apposition that says what it is.
%  Example: "Ann Lee" in "Ann Lee, the mayor".
%  Feature: edges.
%  Leans: against.
omits_description(M) :- omits_clause(M).
omits_description(M) :- omits_apposition(M), cut_at(M, comma), cut_part(M, noun).

%! breaks_subject(M): {M} leaves out words that stand between a subject and its verb.
%  Example: "the man" in "the man at the door knocked".
%  Feature: mentions, edges.
%  Leans: against.
breaks_subject(M) :- shortened(M), role(M, subject).

%! takes_next_phrase(M): {M} takes in the phrase or clause after it, which the parser hung elsewhere.
%  Example: "a man with a dog" in "I met a man with a dog".
%  Feature: mentions, edges.
%  Leans: against.
takes_next_phrase(M) :- edges(M, (with_next_phrase; with_next_clause)).

%! completes_name(M): {M} takes in the words after it, and is then a phrase that the document has elsewhere.
%  Example: "County of Maui", where the parser ends the phrase at "County".
%  Feature: mentions, edges.
%  Leans: for.
completes_name(M) :- takes_next_phrase(M), usual_elsewhere(M).
