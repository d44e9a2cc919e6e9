% coref-logic rules 1
% The facts that Python supplies: what each span is. `coref-logic facts` prints them for a text.
% Words are lower-case strings. I is the position of a word in the document, counted from 0.

% --- Words

%! word(I, Word): word {I} is {Word}.
#defined word/2.

%! written_word(I, Written): word {I} is written {Written}.
%  As word/2, but with its letter case.
#defined written_word/2.

%! tag(I, Text): word {I} has the part of speech {Text}.
%  A Penn Treebank tag in lower case, such as "nns".
#defined tag/2.

% --- Place

%! span(M): {M} is a stretch of words that may be a mention.
%  Spans are numbered in the order of the text, longer first.
#defined span/1.

%! first_word(M, I): {M} starts at word {I}.
#defined first_word/2.

%! last_word(M, I): {M} ends at word {I}.
#defined last_word/2.

%! head_word(M, I): the head of {M} is word {I}.
#defined head_word/2.

%! sentence(M, N): {M} is in sentence {N}.
%  Counted from 0. A speaker's label goes with the sentence after it.
#defined sentence/2.

%! paragraph(M, N): {M} is in paragraph {N}.
%  Counted from 0. A document that came split into words is one paragraph.
#defined paragraph/2.

%! ordinal(M, N): {M} is phrase {N} of the document.
%  The variants of a phrase share its number.
#defined ordinal/2.

%! edges(M, Edges): {M} has the edges `{Edges}`.
%  Besides its usual extent, a phrase has variants that other guidelines or a better parse would give it.
%  One that is `learned` has the first and last word that the encoder likes best.
%  Values: Edges = usual, without_possessive, without_apposition, without_clause, without_tail,
%    with_next_phrase, with_next_clause, learned, stated, opinion.
%  Example: "Ann" is a variant of "Ann's", without_possessive.
#defined edges/2.

%! variant_of(M, X): {M} is {X} with other edges.
#defined variant_of/2.

%! occurrence(M, Key, N): {M} is phrase {N} among those filed under {Key}.
%  An index for finding distant candidates. A phrase is filed under its head, the words and initials of its
%  name, its wording, its gender, its kind of place or body, and for a pronoun its family and speaker.
#defined occurrence/3.

%! earlier_uses(M, N): the head of {M} has been used {N} times before.
#defined earlier_uses/2.

% --- Wording

%! kind(M, Kind): {M} is of the kind `{Kind}`.
%  An event is a verb that "this", "that" or a later noun may refer to.
%  Values: Kind = pronoun, name, noun, event.
#defined kind/2.

%! head(M, Word): the head of {M} is {Word}.
%  Example: the head of "the old lorries outside" is "lorries".
#defined head/2.

%! lemma(M, Word): the head of {M} is a form of {Word}.
%  Example: "lorry" for "the old lorries".
#defined lemma/2.

%! text(M, Text): {M} reads {Text}.
#defined text/2.

%! written(M, Written): {M} is written {Written}.
%  As text/2, but with its letter case.
#defined written/2.

%! bare_text(M, Text): without article, demonstrative or 's, {M} reads {Text}.
#defined bare_text/2.

%! core_text(M, Text): the core of {M} reads {Text}.
%  The bare text up to the head, and on through any phrase with "of".
%  Example: "mayor of leeds" for "the Mayor of Leeds, who resigned".
#defined core_text/2.

%! matches_phrase(M, Cell): {M} is the phrase {Cell}.
%  Cell is a cell of an included table, or a string that a rule file states. It spells the whole span or its core;
%  "the", 's, letter case, spacing, commas and full stops do not count.
%  Several: a span may match more than one spelling.
%  Example: "acme holdings ltd" for "Acme Holdings, Ltd.'s", but not "acme".
#defined matches_phrase/2.

%! capitalised(M): the head of {M} starts with a capital.
%  Not: the head of {M} starts with no capital.
%  Feature: full, mentions.
%  Leans: for.
#defined capitalised/1.

%! modifier(M, Word): {M} has the modifier {Word}.
%  The lemmas of the adjectives, nouns and numerals in its core.
#defined modifier/2.

%! proper_modifier(M, Word): {M} has the modifier {Word}, which is part of a name.
#defined proper_modifier/2.

%! modifier_class(M, Class): {M} has a modifier that is {Class}.
%  Values: Class = contrastive, anaphoric.
%  Several: a phrase can have more than one.
%  Not: {M} has no modifier that is {Class}.
%  Example: "other" and "next" are contrastive; "same" and "aforesaid" are anaphoric.
%  Feature: full.
#defined modifier_class/2.

%! has_word(M, Word): {M} holds the word {Word}.
%  The lemmas of all its nouns, adjectives and numerals but the head.
#defined has_word/2.

%! numeral(M, Word): {M} is counted or numbered {Word}.
%  Example: "two" for "two dogs", and "3" for "Figure 3".
#defined numeral/2.

%! tail(M, Tail): the head of {M} is followed by a phrase of the kind `{Tail}`.
%  Values: Tail = of, preposition, clause, apposition.
%  Several: a phrase can have more than one.
%  Not: the head of {M} is followed by no phrase of the kind `{Tail}`.
%  Feature: full, mentions.
#defined tail/2.

%! determiner(M, Kind): {M} has the determiner `{Kind}`.
%  Pronouns and events have no such fact.
%  Values: Kind = the, a, demonstrative, possessive, quantifier, numeral, negative, question, none.
%  Feature: full, mentions.
#defined determiner/2.

%! family(M, Family): {M} is a form of "{Family}".
%  "that" is a form of `this`, and "those" of `these`. Neopronouns such as "xe" are singular forms of `they`.
%  Values: Family = i, we, you, he, she, it, they, this, these.
%  Feature: full, mentions.
#defined family/2.

%! possessive(M): {M} is possessive.
%  Example: "her" in "her keys", and "Ann's".
%  Feature: full, mentions.
%  Leans: for.
#defined possessive/1.

%! reflexive(M): {M} is reflexive.
%  Feature: full, mentions.
#defined reflexive/1.

%! coordination(M): {M} is a coordination.
%  Example: "Ann and Tom". Its head is that of its first member.
%  Feature: full, mentions.
%  Leans: against.
#defined coordination/1.

% --- Meaning

%! number(M, Number): {M} is {Number}.
%  Values: Number = singular, plural.
%  Feature: full, mentions.
#defined number/2.

%! own_gender(M, Gender): the words of {M} show it to be {Gender}.
%  By its pronoun, title, noun or given name. Rules normally read gender/2.
%  Values: Gender = male, female, neuter.
#defined own_gender/2.

%! own_category(M, Category): the words of {M} put it in the category `{Category}`.
%  By the parser's entity type, or else its head's first sense in WordNet. Rules normally read category/2.
%  Values: Category = person, group, organization, place, building, vehicle, animal, plant, body, artifact,
%    substance, food, time, quantity, event, communication, cognition, state, abstract.
#defined own_category/2.

%! semantic_class(M, Class): {M} has the semantic class `{Class}`.
%  The classes of Soon et al. (1999), by entity type or the head's first sense in WordNet.
%  Values: Class = female, male, person, organization, location, date, time, money, percent, object.
#defined semantic_class/2.

%! may_be_person(M): {M} can stand for a person.
%  Not: {M} cannot stand for a person.
%  Example: "the head", and an unfamiliar name.
%  Feature: full, mentions.
#defined may_be_person/1.

%! entity_type(M, Type): the parser labels {M} `{Type}`.
%  Values: Type = person, norp, fac, org, gpe, loc, product, event, work_of_art, law, language, date, time,
%    percent, money, quantity, ordinal, cardinal.
%  Feature: full, mentions.
#defined entity_type/2.

%! noun_class(M, Class): the head of {M} is a {Class} noun.
%  Values: Class = collective, vague, deictic, shell, kin.
%  Several: a phrase can have more than one.
%  Example: "team" is collective, "thing" vague, "today" deictic, "idea" a shell noun and "aunt" kin.
%  Feature: full, mentions.
#defined noun_class/2.

%! masculine_form(M): {M} is a word in "-man" for an occupation, which a woman may have too.
%  Example: "the postman" and "the chairman".
#defined masculine_form/1.

%! epithet(M): the head of {M} is an epithet, which judges a person and does not say who is meant.
%  Not: the head of {M} is no epithet.
%  Example: "fool" and "rascal", by their classes in WordNet; "crank" only if its verb calls for a person.
#defined epithet/1.

%! broader(M, Word): the head of {M} is a kind of {Word}.
%  By WordNet; synonyms count.
#defined broader/2.

%! source_verb(M, Word): the head of {M} is a noun related to the verb {Word}.
%  Example: "decide" for "the decision".
#defined source_verb/2.

% --- Names

%! name_text(M, Text): {M} bears the name {Text}.
%  Without article, title or suffix.
%  Example: "acme holdings" for "Acme Holdings Ltd".
#defined name_text/2.

%! standard_name(M, Text): {M} is one of the names of the place called {Text}.
%  Example: "united states" for "America" and "the U.S.".
#defined standard_name/2.

%! name_word(M, Word): the name of {M} holds the word {Word}.
#defined name_word/2.

%! personal_name(M): {M} is a person's name.
%  Feature: full, mentions.
#defined personal_name/1.

%! title(M, Word): {M} has the title {Word}.
%  In a normal form with no full stop, such as "mr" or "dr".
#defined title/2.

%! courtesy_title(M, Word): {M} has the title {Word}, which tells members of a family apart.
%  Example: "mr", "mrs" and "miss", but not "dr".
#defined courtesy_title/2.

%! given_name(M, Word): {M} has the given name {Word}.
#defined given_name/2.

%! initial_only(M): the given name of {M} is only an initial.
#defined initial_only/1.

%! surname(M, Word): {M} has the surname {Word}.
#defined surname/2.

%! designation(M, Text): {Text} tells {M} from others of its name or kind.
%  Example: "jr" for "Walter Briggs Jr.", "viii" for "Henry VIII", "204" for "room 204" and "maine" for "Portland, Maine".
#defined designation/2.

%! withheld_name(M): {M} is a placeholder that does not say who is meant.
%  Example: "[REDACTED]" and "<NAME>", but not "[PERSON_1]", which is a name like any other.
#defined withheld_name/1.

%! used_as_place(M): {M} is the name of a place, and something is in it or moves there.
%  Example: "Lincoln" in "she moved to Lincoln".
#defined used_as_place/1.

%! place_kind(M, Word): {M} is the name of a well-known {Word}.
%  By WordNet: "city", "capital", "country", "state", "county", "island", "river" and a few more.
%  Several: "Georgia" is a country and a state.
#defined place_kind/2.

%! listed_category(M, Category): whatever the parser says, the word lists put the name {M} in the category `{Category}`.
%  As a well-known place or, if it has no other category, by its head's first sense in WordNet.
%  Example: `building` for "Terminal 3".
#defined listed_category/2.

%! spelt_name(M, Key, Word, Text): by its capitals, {M} is a name with the title {Key}, the first word {Word} and the last word {Text}.
%  Whatever the parser makes of it. A missing part is "", and "the" stands for a title.
%  Example: "miss", "" and "bennet" for "Miss Bennet"; "the", "white" and "rabbit" for "the White Rabbit".
#defined spelt_name/4.

%! nickname_of(Word, Text): {Word} can be short for the given name {Text}.
%  Only for words of the document's names, as are the next two.
%  Example: "lizzy" and "elizabeth".
#defined nickname_of/2.

%! listed_given_name(Word): {Word} is in the list of given names.
#defined listed_given_name/1.

%! usual_gender(Word, Gender): whoever has the title or given name {Word} is usually {Gender}.
%  Values: Gender = male, female.
#defined usual_gender/2.

%! initials(M, Word): {M} can be shortened to {Word}.
#defined initials/2.

%! acronym(M, Word): {M} is the acronym {Word}.
#defined acronym/2.

%! is_title(M): {M} is a bare title.
%  Example: "president" in "she was elected president".
%  Feature: full, mentions.
#defined is_title/1.

%! inside_name(M): {M} is only a part of a longer name.
%  Example: "Thrones" in "Game of Thrones".
%  Feature: full, mentions.
%  Leans: against.
#defined inside_name/1.

%! bracketed(M): {M} stands in brackets.
%  Feature: full, mentions.
#defined bracketed/1.

%! doubtful_edges(M): the edges of {M} suggest a faulty parse.
%  It holds a finite verb outside any relative clause, a dash or a colon, or ends in a word that no phrase does.
%  Not: nothing about the edges of {M} suggests a faulty parse.
%  Feature: full, mentions.
%  Leans: against.
#defined doubtful_edges/1.

%! cut_part(M, Kind): the variant {M} lacks or gains words that are headed by a {Kind}.
%  Values: Kind = name, noun, number, verb, time, place.
#defined cut_part/2.

%! defined_after(M, I): {M} is a term defined in brackets after word {I}.
%  Example: the term in `Acme Holdings Ltd (the "Company")`.
#defined defined_after/2.

% --- Syntax

%! role(M, Role): {M} has the role of {Role}.
%  An oblique is the object of a preposition; a label is a transcript's `NAME:`.
%  Values: Role = subject, object, oblique, possessor, predicate, existential, apposition, modifier, adverbial,
%    vocative, fragment, label, verb, other.
%  Feature: full, mentions.
#defined role/2.

%! governor(M, I): {M} depends on word {I}.
%  For an oblique, the word that its preposition depends on.
#defined governor/2.

%! governor_lemma(M, Word): {M} depends on a form of {Word}.
#defined governor_lemma/2.

%! preposition(M, Word): {M} follows the preposition {Word}.
#defined preposition/2.

%! clause(M, I): the verb of the clause of {M} is word {I}.
#defined clause/2.

%! clause_subject(M, I): the subject of the clause of {M} is headed by word {I}.
%  It may be understood, as in "Ann wants to leave".
#defined clause_subject/2.

%! higher_subject(M, I): the subject of the clause above that of {M} is headed by word {I}.
#defined higher_subject/2.

%! clause_depth(M, N): {M} lies {N} clauses below the main one.
#defined clause_depth/2.

%! clause_mood(M, Mood): the clause of {M} is marked as {Mood}.
%  Values: Mood = conditional, modal, negative, question, past.
%  Several: a phrase can have more than one.
%  Feature: full.
#defined clause_mood/2.

%! outermost(M, I): the largest noun phrase around {M} is headed by word {I}.
#defined outermost/2.

%! conjunct(M): {M} is a member of a coordination.
%  Feature: full, mentions.
%  Antecedent: against.
%  Because: {M} is only one member of a coordination.
#defined conjunct/1.

%! possessor(M, I): the possessor in {M} is headed by word {I}.
#defined possessor/2.

%! complement(M, Kind): {M} is the subject of "be" and a following {Kind}.
%  Values: Kind = adjective, noun, preposition, clause.
%  Feature: full.
#defined complement/2.

%! empty_it(M, Construction): {M} is "it" in the {Construction} construction.
%  Values: Construction = extraposed, ambient, cleft, idiom.
%  Example: "it is hard to say", "it is late", "it was Ann who called" and "we made it".
#defined empty_it/2.

%! filler(M): {M} is the pronoun of "you know" or "I mean", said in passing.
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
#defined filler/1.

%! reports_speech(M): {M} is the subject of a verb of saying or thinking.
%  Feature: full, mentions.
#defined reports_speech/1.

%! needs_agent(M): {M} is the subject of a verb for what only people and animals do.
%  Not: the verb of {M} does not call for a person or an animal.
%  Example: "they" in "they forgot" and in "they need to hire".
#defined needs_agent/1.

%! implicit_cause(M): the verb of {M} presents it as the cause of what happens.
%  Not: the verb of {M} does not present it as the cause.
%  Example: "Tom" in "Ann praised Tom" and in "Tom annoyed Ann".
#defined implicit_cause/1.

%! in_reason_for(M, I): {M} is in a clause with "because" that explains the verb at word {I}.
#defined in_reason_for/2.

% --- Speech

%! seen_speaker(M, Written): a label or a tag says that {M} is said by {Written}.
%  Rules normally read speaker/2, which has the decided speakers too.
#defined seen_speaker/2.

%! seen_addressee(M, Written): the labels say that {M} is said to {Written}.
%  Rules normally read addressee/2.
#defined seen_addressee/2.

%! seen_speaker_at(M, I): word {I} is a label or a tag that names the speaker of {M}.
#defined seen_speaker_at/2.

%! seen_addressee_at(M, I): word {I} is a label that names the addressee of {M}.
#defined seen_addressee_at/2.

%! speaker_name_word(Written, Word): the name of speaker {Written} holds the word {Word}.
#defined speaker_name_word/2.

%! turn(M, I): {M} is in the turn of speech that starts at word {I}.
%  Narration is turn -1.
#defined turn/2.

%! quoted(M): {M} is in quoted speech.
%  Feature: full, mentions.
#defined quoted/1.

%! speaker_inferred(M): {M} is in a quotation that does not name its speaker.
%  Feature: full.
#defined speaker_inferred/1.
