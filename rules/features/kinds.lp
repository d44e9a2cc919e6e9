% coref-logic rules 1
% What kind of phrase a span is. These hold for every span, so mention votes may read them.

%! pronoun(M): {M} is a pronoun.
%  Demonstratives that stand alone count.
%  Feature: full, mentions.
%  Leans: for.
pronoun(M) :- kind(M, pronoun).

%! proper_name(M): {M} is a name.
%  Feature: full, mentions.
proper_name(M) :- kind(M, name).

%! common_noun(M): {M} is a common noun phrase.
%  Feature: full, mentions.
common_noun(M) :- kind(M, noun).

%! event(M): {M} is a verb.
%  Feature: full, mentions.
event(M) :- kind(M, event).

%! nominal(M): {M} is a name or a common noun phrase.
nominal(M) :- proper_name(M).
nominal(M) :- common_noun(M).

%! speech_pronoun(M): {M} is a form of "I", "we" or "you".
%  Feature: full, mentions.
%  Leans: for.
speech_pronoun(M) :- family(M, i).
speech_pronoun(M) :- family(M, we).
speech_pronoun(M) :- family(M, you).

%! he_or_she(M): {M} is a form of "he" or "she".
%  Feature: full, mentions.
%  Leans: for.
he_or_she(M) :- family(M, he).
he_or_she(M) :- family(M, she).

%! third_person(M): {M} is a third-person pronoun.
%  A form of "he", "she", "it" or "they".
%  Feature: full, mentions.
%  Leans: for.
%  Antecedent: for.
%  Because: {M} is already in focus, as "{M}".
%  Because: "{M}" is already in focus.
third_person(M) :- he_or_she(M).
third_person(M) :- family(M, it).
third_person(M) :- family(M, they).

%! personal_pronoun(M): {M} is a personal pronoun.
%  Possessive and reflexive forms count.
personal_pronoun(M) :- speech_pronoun(M).
personal_pronoun(M) :- third_person(M).

%! pointing_pronoun(M): {M} is a third-person or demonstrative pronoun.
%  Feature: full.
%  Leans: for.
pointing_pronoun(M) :- pronoun(M), not speech_pronoun(M).

%! demonstrative_pronoun(M): {M} is "this", "that", "these" or "those" by itself.
demonstrative_pronoun(M) :- family(M, (this; these)).

%! demonstrative(M): {M} starts with "this", "that", "these" or "those".
%  Not: {M} does not start with "this", "that", "these" or "those".
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
demonstrative(M) :- determiner(M, demonstrative).
demonstrative(M) :- family(M, this).
demonstrative(M) :- family(M, these).

%! definite(M): {M} is a definite description.
%  A common noun phrase with "the", a demonstrative or a possessor.
%  Feature: full, mentions.
%  Leans: for.
%  Antecedent: for.
definite(M) :- common_noun(M), determiner(M, the).
definite(M) :- common_noun(M), determiner(M, demonstrative).
definite(M) :- common_noun(M), determiner(M, possessive).

%! indefinite(M): {M} is indefinite.
%  A common noun phrase with "a", a quantifier, a numeral or no determiner.
%  Feature: full, mentions.
%  Leans: against.
indefinite(M) :- common_noun(M), not definite(M).

%! generic(M): {M} is a bare noun phrase, as used for a whole kind.
%  Example: "dogs" and "water".
%  Feature: full, mentions.
%  Leans: against.
%  Antecedent: against.
generic(M) :- common_noun(M), determiner(M, none).

%! pleonastic(M): {M} is an "it" that seems to refer to nothing.
%  Example: "it is hard to say".
%  Feature: full, mentions.
%  Leans: against.
pleonastic(M) :- empty_it(M, _).

%! modified(M): {M} has a modifier.
%  Not: {M} has no modifier.
%  Feature: full, mentions.
%  Leans: against.
modified(M) :- modifier(M, _).

%! has_tail(M): a phrase or clause follows the head of {M}.
%  Not: nothing follows the head of {M}.
%  Feature: full, mentions.
%  Leans: against.
has_tail(M) :- tail(M, _).

%! length(M, N): {M} is {N} words long.
%  Feature: mentions.
length(M, Last - First + 1) :- first_word(M, First), last_word(M, Last).

%! word_before(M, Word): the word before {M} is {Word}.
word_before(M, Word) :- first_word(M, I), word(I - 1, Word).

%! word_after(M, Word): the word after {M} is {Word}.
word_after(M, Word) :- last_word(M, I), word(I + 1, Word).

%! before_punctuation(M): a comma or the end of a sentence follows {M}.
%  Not: no comma or end of a sentence follows {M}.
%  Feature: mentions.
before_punctuation(M) :- last_word(M, I), tag(I + 1, ",").
before_punctuation(M) :- last_word(M, I), tag(I + 1, ".").

%! distal(M): {M} starts with "that" or "those".
%  Not: {M} does not start with "that" or "those".
%  Feature: full.
distal(M) :- first_word(M, I), word(I, "that").
distal(M) :- first_word(M, I), word(I, "those").

%! embedded(M): {M} lies inside a larger noun phrase.
%  Not: {M} lies inside no larger noun phrase.
%  Feature: full, mentions.
%  Antecedent: against.
%  Because: {M} lies inside a larger phrase.
embedded(M) :- outermost(M, I), not head_word(M, I), not conjunct(M).

%! main_subject(M): {M} is the subject of a main clause.
%  Feature: full, mentions.
%  Antecedent: for.
%  Because: {M} is the subject of a main clause.
main_subject(M) :- role(M, subject), clause_depth(M, 0).

%! opening(M): {M} is in the first two sentences of the document.
%  Feature: full.
opening(M) :- sentence(M, N), N <= 1.

%! locative(M): {M} follows a preposition of place.
%  Not: {M} follows no preposition of place.
%  Feature: full, mentions.
locative(M) :- preposition(M, Word), place_preposition(Word).
place_preposition("in"). place_preposition("at"). place_preposition("into"). place_preposition("on").
place_preposition("through"). place_preposition("across"). place_preposition("near").

%! object_of_do(M): {M} is the object of "do".
%  Example: "it" in "she did it".
%  Feature: full.
object_of_do(M) :- role(M, object), governor_lemma(M, "do").

% --- Gender and category, with what the rest of the document says of a name.

%! gender(M, Gender): {M} is {Gender}.
%  By a correction, else by its own words, else by another form of the same name. "They", "the doctor" and
%  unfamiliar names have none.
%  Values: Gender = male, female, neuter.
%  Feature: full.
gender(M, G) :- direct_gender(M, G).
gender(X, G) :- described_as(M, X), personal_name(M), direct_gender(M, G), category(X, person), number(X, singular),
                not conjunct(M), not own_gender(X, _), not stated_gender(X, _), not gender_in_doubt(X).
gender_in_doubt(X) :- described_as(M, X), direct_gender(M, male), described_as(Y, X), direct_gender(Y, female).
gender(M, G) :- name_text(M, Name), not direct_gender(M, _), not courtesy_title(M, _), not by_name(M),
                name_gender(Name, G).

gender(M, G) :- surname(M, Name), given_name(M, _), not direct_gender(M, _), not shared_surname(Name),
                name_text(M, Whole), not name_gender(Whole, _), name_gender(Name, G).
gender(M, male) :- mans_surname(M), not direct_gender(M, _).

% Beside "Mr. Darcy" and "Miss Darcy", a bare "Darcy" is the man.
mans_surname(M) :- name_text(M, Name), not title(M, _), category(M, person), number(M, singular),
                   titled_surname(Name, "mr"), not titled_surname(Name, "ms"), not name_gender(Name, female).
titled_surname(Name, Title) :- courtesy_title(M, Title), name_text(M, Name), surname(M, Name).

direct_gender(M, G) :- stated_gender(M, G).
direct_gender(M, G) :- own_gender(M, G), not stated_gender(M, _), not short_for_person(M), not by_name(M),
                       not goes_by_they(M).

seen_gender(Name, G) :- personal_name(M), direct_gender(M, G), surname(M, Name).
seen_gender(Name, G) :- personal_name(M), direct_gender(M, G), name_text(M, Name).
seen_gender(Name, G) :- described_as(M, X), own_gender(X, G), G != neuter, name_text(M, Name).
seen_gender(Name, G) :- stated_gender(M, G), name_text(M, Name).
shared_by_genders(Name) :- seen_gender(Name, G), seen_gender(Name, Other), G != Other.
name_gender(Name, G) :- seen_gender(Name, G), not shared_by_genders(Name).

% "His wife, Kim" and "Kim, his wife".
described_as(M, X) :- proper_name(M), role(M, apposition), governor(M, I), head_word(X, I), common_noun(X).
described_as(M, X) :- common_noun(X), role(X, apposition), governor(X, I), head_word(M, I), proper_name(M).

% "Washington" after "George Washington" is a person, whatever the parser says.
part_of_full_name(Word) :- given_name(M, _), surname(M, Word).
part_of_full_name(Word) :- given_name(M, Word), surname(M, _).
part_of_full_name(Word) :- courtesy_title(M, _), surname(M, Word).
short_for_person(M) :- name_text(M, Word), part_of_full_name(Word), determiner(M, none), not personal_name(M),
                       not used_as_place(M).

%! goes_by_they(M): the text says of the person {M} that they are non-binary, or that their pronoun is "they".
%  Example: "Rowan Ellis, who is non-binary" and "Rowan Ellis (they/them)", and then "Rowan" or "Ellis".
goes_by_they(M) :- name_text(M, Name), said_to_be_they(Name), not courtesy_title(M, _).
goes_by_they(M) :- courtesy_title(M, "mx").
said_to_be_they(Name) :- declared_they(M), name_text(M, Name).
said_to_be_they(Word) :- declared_they(M), name_word(M, Word).
declared_they(M) :- they_sign(I, S), sentence(M, S), personal_name(M), first_word(M, First), last_word(M, Last),
                    First <= I, I <= Last + 2.
declared_they(M) :- they_sign(I, S), sentence(X, S), first_word(X, First), head_word(X, Head), First <= I, I < Head,
                    described_as(M, X), personal_name(M).
declared_they(M) :- they_sign(I, S), sentence(M, S), personal_name(M), role(M, subject), governor(M, Verb),
                    governor_lemma(M, ("be"; "come"; "go"; "identify"; "prefer"; "use")), Verb < I, I <= Verb + 4,
                    not clause_mood(M, negative).
they_sign(I, S) :- they_word(I), D = -3..4, head_word(X, I - D), sentence(X, S).
they_word(I) :- word(I, ("agender"; "enby"; "genderfluid"; "genderqueer"; "non-binary"; "nonbinary"; "they/them")).
they_word(I) :- word(I, "non"), word(I + 2, "binary").
they_word(I) :- word(I, "they"), word(I + 1, "/").

%! category(M, Category): {M} is in the category `{Category}`.
%  Values: Category = person, group, organization, place, building, vehicle, animal, plant, body, artifact,
%    substance, food, time, quantity, event, communication, cognition, state, abstract.
%  Feature: full, mentions.
category(M, person) :- known_person(M).
category(M, C) :- own_category(M, C), not known_person(M), not stated_gender(M, neuter).

known_person(M) :- short_for_person(M), not stated_gender(M, neuter).
known_person(M) :- stated_gender(M, G), G != neuter.

%! animate(M): {M} is a person or an animal.
%  Feature: full, mentions.
animate(M) :- category(M, person).
animate(M) :- category(M, animal).

%! collective(M): {M} is a body of people.
%  Example: "the team" and "Acme Ltd".
%  Feature: full, mentions.
collective(M) :- noun_class(M, collective).
collective(M) :- category(M, organization).

%! inanimate(M): {M} is a thing, not a person or a body of people.
%  Feature: full, mentions.
%  Leans: against.
inanimate(M) :- family(M, it).
inanimate(M) :- family(M, this).
inanimate(M) :- stated_gender(M, neuter).
inanimate(M) :- category(M, C), C != group, not animate(M), not may_be_person(M), not collective(M).

%! concrete(M): {M} is a physical thing.
%  Feature: full, mentions.
%  Antecedent: for.
%  Unlike: {M} is a physical thing.
concrete(M) :- category(M, C), physical(C).
physical(building). physical(vehicle). physical(plant). physical(body). physical(artifact).
physical(substance). physical(food). physical(animal).

%! site(M): {M} is a place or a building.
%  Feature: full, mentions.
site(M) :- category(M, place).
site(M) :- category(M, building).

%! measure(M): {M} is a time or a quantity.
%  Feature: full, mentions.
%  Leans: against.
%  Antecedent: against.
measure(M) :- category(M, time).
measure(M) :- category(M, quantity).

%! uses(M, N): the head of {M} is used {N} times in the document.
uses(M, N) :- lemma(M, Word), not pronoun(M), word_uses(Word, N).
used(Word) :- lemma(_, Word).
word_uses(Word, N + 1) :- used(Word), N = #max { Before : lemma(M, Word), earlier_uses(M, Before) }.

%! unique_head(M): no other phrase in the document has the head of {M}.
%  Not: {M} is a pronoun or has a head that is used elsewhere too.
%  Feature: full, mentions.
%  Leans: against.
%  Antecedent: against.
%  Because: the noun of "{M}" is used only once.
unique_head(M) :- uses(M, 1).

%! frequent_head(M): the head of {M} is used five times or more in the document.
%  Not: {M} has no head noun that is used five times or more.
%  Feature: full, mentions.
%  Leans: for.
frequent_head(M) :- uses(M, N), N >= 5.

%! first_use(M): {M} is the first phrase with its head noun.
%  Not: {M} is a pronoun or has a head that was used before.
%  Feature: full, mentions.
%  Leans: against.
first_use(M) :- nominal(M), earlier_uses(M, 0).

%! main_name(M): {M} has the head of the document's most used name.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Because: {M} is the text's most used name.
main_name(M) :- proper_name(M), uses(M, N), most_name_uses(N), N > 1.
most_name_uses(Most) :- Most = #max { N : proper_name(M), uses(M, N), not measure(M) }.

%! one_word(M): {M} is a single word.
%  Feature: full, mentions.
one_word(M) :- length(M, 1).

%! long_phrase(M): {M} has more than eight words.
%  Not: {M} has at most eight words.
%  Feature: full.
%  Leans: against.
long_phrase(M) :- length(M, N), N > 8.

%! subordinate(M): {M} is in a subordinate clause.
%  Feature: full.
%  Antecedent: against.
%  Because: {M} was in a subordinate clause.
subordinate(M) :- clause_depth(M, N), N > 0.

%! short_name(M): {M} is a person's name in one word, as used for someone already known.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Because: {M} goes by a short name, as someone already known.
short_name(M) :- proper_name(M), category(M, person), name_text(M, Word), name_word(M, Word).

%! self_contained(M): {M} picks out its referent by its own modifiers.
%  Example: "the mayor of Leeds" and "the oldest house".
%  Feature: full.
%  Leans: against.
self_contained(M) :- common_noun(M), has_tail(M).
self_contained(M) :- common_noun(M), modifier_class(M, contrastive).
self_contained(M) :- common_noun(M), first_word(M, I), D = 1..2, tag(I + D, ("jjs"; "rbs")), head_word(M, H), I + D < H.

%! set_phrase(M): {M} seems to be part of a fixed expression.
%  Example: "of course", "in the end" and "all the time".
%  Feature: full, mentions.
%  Leans: against.
%  Antecedent: against.
set_phrase(M) :- noun_class(M, vague), role(M, (oblique; adverbial)), not determiner(M, demonstrative).
set_phrase(M) :- generic(M), number(M, singular), role(M, oblique), one_word(M), not preposition(M, "of").
set_phrase(M) :- family(M, i), word_after(M, ("god"; "gosh"; "goodness")).

%! citation(M): {M} is a name with a year, as in a reference to a publication.
%  Feature: full, mentions.
%  Leans: against.
citation(M) :- proper_name(M), not measure(M), head_word(M, I), word(I + 1, ("("; ",")), tag(I + 2, "cd").

%! nonspecific(M): {M} is a bare or quantified phrase, or an indefinite one in a question, condition or denial.
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
%  Because: "{M}" is nothing in particular.
nonspecific(M) :- determiner(M, (negative; question; quantifier)).
nonspecific(M) :- generic(M), not capitalised(M).
nonspecific(M) :- determiner(M, a), clause_mood(M, (conditional; negative; question)).

%! impersonal_you(M): {M} is "you" in a condition or beside a modal verb, where it often means anyone.
%  Feature: full.
%  Leans: against.
impersonal_you(M) :- family(M, you), clause_mood(M, (conditional; modal)), not clause_mood(M, question).

%! comments(M): {M} is "it", "this" or "that" as the subject of a comment on what was said.
%  Example: "that is why", "it's true" and "this means".
%  Feature: full.
comments(M) :- family(M, (it; this)), complement(M, (adjective; clause)).
comments(M) :- family(M, (it; this)), role(M, subject), governor_lemma(M, ("mean"; "happen"; "make"; "help"; "lead";
               "cause"; "allow"; "suggest"; "result"; "sound"; "seem")).

%! quantified(M): {M} ranges over many and picks out none.
%  Example: "nobody", "everyone", "no student" and "each party".
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
quantified(M) :- determiner(M, negative).
quantified(M) :- determiner(M, quantifier), first_word(M, I),
                 word(I, ("every"; "each"; "everyone"; "everybody"; "everything"; "anyone"; "anybody"; "anything")).

%! said_to_be_new(M): {M} says of itself that it is another one.
%  Example: "another valve" and "a different David Chen".
said_to_be_new(M) :- determiner(M, a), first_word(M, I), word(I, "another").
said_to_be_new(M) :- determiner(M, a), modifier(M, ("different"; "separate")).

%! may_be_it(M): {M} is a word for a person that "it" can take up.
%  Example: "the Supplier", which may be a firm, and "the baby".
may_be_it(M) :- capitalised(M), category(M, person), not own_gender(M, _), not personal_name(M), not pronoun(M),
                not short_for_person(M), not stated_gender(M, _), broader(M, _).
may_be_it(M) :- lemma(M, ("baby"; "infant"; "child")).

%! agent(M): {M} is a person, an animal or a body of people.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Unlike: {M} is one who can act.
agent(M) :- animate(M).
agent(M) :- collective(M).

%! predicative(M): {M} says what something is, and does not refer to it.
%  Example: "the mayor" in "Ann is the mayor" and in "Ann, the mayor".
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
%  Because: "{M}" only says what something is.
predicative(M) :- role(M, predicate), governor_lemma(M, "be").
predicative(M) :- role(M, apposition).

%! backgrounded(M): {M} only describes or modifies, and picks out nothing in particular.
%  A predicate, a modifier, a piece of a name, a fixed expression, a nonspecific object or a misparsed phrase.
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
%  Because: {M} was mentioned in passing.
backgrounded(M) :- predicative(M).
backgrounded(M) :- role(M, (modifier; adverbial)).
backgrounded(M) :- set_phrase(M).
backgrounded(M) :- inside_name(M).
backgrounded(M) :- nonspecific(M), not role(M, subject).
backgrounded(M) :- doubtful_edges(M).

%! elaborate(M): {M} is long, joins several phrases or has a trailing one, as new things tend to be.
%  Feature: full.
%  Leans: against.
%  Antecedent: against.
%  Because: "{M}" is a long or complex phrase, which is seldom taken up.
elaborate(M) :- coordination(M).
elaborate(M) :- long_phrase(M).
elaborate(M) :- doubtful_edges(M).
elaborate(M) :- tail(M, (preposition; apposition)).

%! central(M): {M} is a subject or a possessor, as the phrases that a text is about tend to be.
%  Feature: full.
%  Leans: for.
%  Antecedent: for.
%  Because: {M} has a leading role in its clause.
central(M) :- role(M, (subject; possessor)), not conjunct(M).

%! one_person(M): {M} is a word for a relative, or a short phrase for one person.
%  Example: "her aunt" and "the judge".
%  Feature: full.
%  Leans: for.
one_person(M) :- noun_class(M, kin).
one_person(M) :- common_noun(M), category(M, person), number(M, singular), not has_tail(M), not predicative(M).

%! presupposing(M): {M} starts with "both" or "such", and so speaks of things already known.
%  Feature: full.
%  Leans: for.
presupposing(M) :- first_word(M, I), word(I, ("both"; "such")), not coordination(M), not has_tail(M).

%! possessed(M): {M} has a possessor, which by itself can say which one is meant.
%  Example: "her car".
%  Feature: full.
%  Leans: against.
possessed(M) :- determiner(M, possessive), not noun_class(M, kin).

%! oblique(M): {M} is the object of a preposition.
%  Feature: full.
%  Antecedent: against.
%  Because: {M} was only the object of a preposition.
oblique(M) :- role(M, oblique).

%! named_person(M): {M} is a name that is known to be a person's.
%  Feature: full.
%  Antecedent: for.
%  Unlike: "{M}" is taken for the name of a person.
named_person(M) :- entity_type(M, person), not coordination(M).

%! people(M): {M} is a person or a group.
%  Feature: full.
%  Antecedent: for.
%  Unlike: {M} is a person or a group.
people(M) :- category(M, (person; group)).
