% coref-logic rules 1
% How the words of two mentions compare.

nominal_pair(A, M) :- candidate(A, M), nominal(A), nominal(M).

%! same_head(A, M): {A} and {M} have the same head noun.
%  Not: {A} and {M} have different heads.
%  Example: "a red lorry" and "the lorry".
%  Feature: full.
%  Leans: for.
%  Because: it repeats the noun of "{A}".
same_head(A, M) :- nominal_pair(A, M), head(A, Word), head(M, Word).

%! same_lemma(A, M): the heads of {A} and {M} are forms of the same noun.
%  Example: "lorries" and "the lorry".
same_lemma(A, M) :- nominal_pair(A, M), lemma(A, Word), lemma(M, Word).

%! same_text(A, M): {A} and {M} are the same words.
%  Feature: full.
%  Leans: for.
%  Because: it repeats the same words.
same_text(A, M) :- candidate(A, M), text(A, Text), text(M, Text).

%! same_string(A, M): {A} and {M} are the same words, articles and demonstratives aside.
%  Not: {A} and {M} differ in their words.
%  Example: "a licence" and "the licence".
same_string(A, M) :- candidate(A, M), bare_text(A, Text), bare_text(M, Text).

%! same_core(A, M): {A} and {M} are worded alike up to the head, but for articles.
%  Example: "a red lorry from Leeds" and "the red lorry".
%  Feature: full.
%  Leans: for.
%  Because: it is worded like "{A}".
same_core(A, M) :- same_head(A, M), core_text(A, Text), core_text(M, Text).

%! adds_words(A, M): {M} has the head of {A} and a modifier that {A} lacks.
%  Not: {M} adds no modifier to the head of {A}.
%  Example: "a lorry" and "the red lorry".
%  Feature: full.
%  Leans: against.
adds_words(A, M) :- same_head(A, M), modifier(M, Word), not has_word(A, Word).

%! drops_words(A, M): {M} has the head of {A} and leaves out one of its modifiers.
%  Not: {M} drops no modifier from the head of {A}.
%  Feature: full.
drops_words(A, M) :- same_head(A, M), modifier(A, Word), not has_word(M, Word).

%! adds_tail(A, M): {M} has the head of {A}, followed by words that {A} lacks.
%  Example: "the road" and "the road to Leeds".
%  Feature: full.
%  Leans: against.
adds_tail(A, M) :- same_head(A, M), has_tail(M), has_word(M, Word), not modifier(M, Word), not has_word(A, Word).

%! modifier_clash(A, M): {A} and {M} have the same head, and each has a modifier that the other lacks.
%  Not: {A} and {M} have no clashing modifiers.
%  Example: "the upper valve" and "the lower valve".
%  Feature: full.
%  Leans: against.
modifier_clash(A, M) :- adds_words(A, M), drops_words(A, M).

%! numeral_clash(A, M): {A} and {M} have different numerals.
%  Not: {A} and {M} have no clashing numerals.
%  Example: "Figure 1" and "Figure 2".
%  Feature: full.
%  Leans: against.
numeral_clash(A, M) :- nominal_pair(A, M), numeral(A, _), numeral(M, N), not numeral(A, N).

%! adds_name(A, M): {M} has the head of {A} and a name among its modifiers that {A} lacks.
%  Example: "the government" and "the French government".
%  Feature: full.
%  Leans: against.
adds_name(A, M) :- same_head(A, M), proper_modifier(M, Word), not has_word(A, Word).

owner(M, Family) :- possessor(M, I), head_word(X, I), family(X, Family).
owner(M, Word) :- possessor(M, I), head_word(X, I), not pronoun(X), head(X, Word).

%! same_owner(A, M): {A} and {M} have the same head and the same word as possessor.
%  Example: "my car" and "my old car".
%  Feature: full.
%  Leans: for.
%  Because: it has the same possessor.
same_owner(A, M) :- same_head(A, M), owner(A, Owner), owner(M, Owner), same_speaker(A, M).

%! other_owner(A, M): {A} and {M} have the same head but different words as possessor.
%  Example: "his car" and "her car".
%  Feature: full.
%  Leans: against.
other_owner(A, M) :- same_head(A, M), owner(A, _), owner(M, _), not same_owner(A, M).

%! repeats(A, M): {M} repeats the head of {A} and adds nothing.
%  Not: {M} is no plain repetition of {A}.
%  Example: "a red lorry" and "the lorry".
%  Feature: full.
%  Leans: for.
%  Because: it repeats the noun of "{A}", and adds nothing.
repeats(A, M) :- same_head(A, M), not adds_words(A, M), not adds_tail(A, M), not numeral_clash(A, M),
                 not other_owner(A, M), not number_clash(A, M), not overlap(A, M).

%! shares_modifier(A, M): {A} and {M} have a modifier in common.
%  Not: {A} and {M} have no modifier in common.
%  Feature: full.
%  Leans: for.
%  Because: it shares a modifier with "{A}".
shares_modifier(A, M) :- nominal_pair(A, M), modifier(M, Word), has_word(A, Word), not overlap(A, M).

%! head_within(A, M): the head of {M} is another word of {A}.
%  Example: "Acme Bank of Leeds" and "Acme".
%  Feature: full.
%  Leans: for.
%  Because: its noun is a word of "{A}".
head_within(A, M) :- nominal_pair(A, M), lemma(M, Word), has_word(A, Word), not overlap(A, M).

%! repeats_most_recent(A, M): {A} is the latest phrase that {M} plainly repeats.
%  Feature: full.
%  Leans: for.
%  Because: "{A}" is the latest phrase that it repeats.
repeats_most_recent(A, M) :- has_repeat(M), A = #max { X : repeats(X, M) }.
has_repeat(M) :- repeats(_, M).

%! latest_same_head(A, M): {A} is the latest phrase with the head of {M}.
%  Feature: full.
%  Leans: for.
%  Because: "{A}" is the latest phrase with this noun.
latest_same_head(A, M) :- head_seen(M), A = #max { X : same_head(X, M) }.

%! head_seen(M): an earlier phrase has the head of {M}.
%  Not: no earlier phrase has the head of {M}.
%  Feature: full.
%  Leans: for.
head_seen(M) :- same_head(_, M).

%! takes_up(A, M): the definite {M} takes up the latest phrase with its head, and adds nothing.
%  Example: "a red lorry" and "the lorry".
%  Feature: full.
%  Leans: for.
%  Because: it takes up "{A}", the latest phrase with this noun.
takes_up(A, M) :- repeats_most_recent(A, M), definite(M), not role(A, modifier).

%! repeats_description(A, M): {M} repeats both the head of {A} and a modifier.
%  Example: "a pilot study" and "the pilot study".
%  Feature: full.
%  Leans: for.
repeats_description(A, M) :- repeats(A, M), modified(M).

%! contrasts(A, M): {A} and {M} have the same head, but modifiers, numerals or owners that set them apart.
%  Not: no modifier, numeral or owner sets {A} and {M} apart.
%  Example: "the upper valve" and "the lower valve".
%  Feature: full.
%  Leans: against.
contrasts(A, M) :- modifier_clash(A, M).
contrasts(A, M) :- same_head(A, M), numeral_clash(A, M).
contrasts(A, M) :- other_owner(A, M), same_speaker(A, M).

%! repeats_character(A, M): the definite {M} repeats a word for a person, an animal or a body of people.
%  Example: "a fox" and "the fox".
%  Feature: full.
%  Leans: for.
repeats_character(A, M) :- takes_up(A, M), agent(M).

%! repeats_thing(A, M): the definite {M} repeats a word for a place or a physical thing.
%  Feature: full.
%  Leans: for.
%  Because: it repeats the word for a place or a thing.
repeats_thing(A, M) :- takes_up(A, M), site(M).
repeats_thing(A, M) :- takes_up(A, M), concrete(M), not category(M, body).

%! repeats_quantified(A, M): {A} and {M} range over the same things.
%  Example: "each floor" and "every floor".
%  Feature: full.
%  Leans: for.
%  Because: it ranges over the same things as "{A}".
repeats_quantified(A, M) :- repeats_most_recent(A, M), determiner(A, quantifier), determiner(M, quantifier).

%! rewords(A, M): {M} is "this" or "that" with a new noun, and {A} a prominent phrase just before that agrees with it.
%  Example: "Lighting uses much power. This problem grows."
%  Feature: full.
%  Leans: for.
%  Because: it points back to "{A}" with a new noun.
rewords(A, M) :- candidate(A, M), determiner(M, demonstrative), not head_seen(M), not measure(M), A < M,
                 sentences_apart(A, M, N), N <= 1, not clash(A, M), not ruled_out(A, M), not embedded(A),
                 role(A, (subject; object; existential)).

%! implausible(A, M): {A} and {M} disagree, or their grammar, modifiers or order sets them apart.
%  Feature: full.
%  Leans: against.
%  Because: agreement, grammar or wording speaks against {A}.
implausible(A, M) :- clash(A, M).
implausible(A, M) :- ruled_out(A, M).
implausible(A, M) :- contrasts(A, M).
implausible(A, M) :- looks_forward(A, M), not awaited(A, M), not names_party(A, M).

%! paraphrases(A, M): {M} says {A} again in other words: by its kind, by one of its words, or as the noun for its verb.
%  Feature: full.
%  Leans: for.
%  Because: it says "{A}" again in other words.
paraphrases(A, M) :- describes(A, M).
paraphrases(A, M) :- names_event(A, M), not self_contained(M).
paraphrases(A, M) :- head_within(A, M), not same_head(A, M), not has_tail(M), not adds_modifier(A, M).
adds_modifier(A, M) :- head_within(A, M), modifier(M, Word), not has_word(A, Word).

%! same_date(A, M): {A} and {M} are the same date, or the same word such as "today".
%  Feature: full.
%  Leans: for.
%  Because: it is the same date.
same_date(A, M) :- same_core(A, M), noun_class(M, deictic).
same_date(A, M) :- same_core(A, M), entity_type(M, date), numeral(M, _), number(M, singular), not bracketed(M).

%! repeats_nearby(A, M): {M} repeats the head of {A} within three sentences, and adds nothing.
%  Feature: full.
%  Leans: for.
%  Because: it repeats the noun of "{A}" soon after, and adds nothing.
repeats_nearby(A, M) :- repeats(A, M), sentences_apart(A, M, N), N <= 3.

%! shares_word(A, M): {A} and {M} have a noun, adjective or numeral in common beside their heads.
%  Example: "the fire's origin" and "the cause of the fire".
%  Feature: full.
%  Leans: for.
%  Because: it shares a word with "{A}".
shares_word(A, M) :- nominal_pair(A, M), has_word(M, Word), has_word(A, Word), not overlap(A, M).

%! named_after(A, M): the head of {A} is a modifier of {M}.
%  Example: "Amsterdam" and "the city of Amsterdam".
%  Feature: full.
%  Leans: for.
%  Because: the noun of "{A}" comes again in it, to say which one is meant.
named_after(A, M) :- nominal_pair(A, M), lemma(A, Word), modifier(M, Word), not overlap(A, M).

%! same_label(A, M): {A} and {M} are the same noun with the same number after it.
%  Example: "figure 2" and "Figure 2".
%  Feature: full.
%  Leans: for.
%  Because: it has the same label and number.
same_label(A, M) :- same_core(A, M), last_word(M, I), tag(I, "cd"), head_word(M, Head), Head < I.

%! repeats_pronoun(A, M): {M} is the very pronoun that {A} is.
%  Feature: full.
%  Leans: for.
%  Because: it repeats the word "{A}".
repeats_pronoun(A, M) :- same_text(A, M), pronoun(M).

%! vague_repetition(A, M): {M} repeats a noun such as "way" or "thing", which says little of what is meant.
%  Feature: full.
%  Leans: against.
vague_repetition(A, M) :- same_head(A, M), noun_class(M, vague).

%! stale_repetition(A, M): {M} repeats a noun for a thing after more than twelve sentences.
%  People, bodies and places stay in mind for longer.
%  Feature: full.
%  Leans: against.
stale_repetition(A, M) :- same_head(A, M), sentences_apart(A, M, N), N > 12, not agent(M), not site(M).
