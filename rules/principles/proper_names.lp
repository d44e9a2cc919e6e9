% coref-logic rules 1
% Names and defined terms.

% Nobody has two given names.
% Record: holds in 159 of 172 entities in which several mentions have it.
% Must not link: [Jane Bennet] met [Lydia Bennet].
trait(one_given_name, M, given_name, Word) :- given_name(M, Word), not initial_only(M), not by_name(M).

% Nobody has two family names.
% Record: holds in 267 of 296 entities in which several mentions have it.
% Must not link: [Jane Bennet] met [Jane Fairfax].
trait(one_family_name, M, family_name, Word) :- family_name(M, Word).

% Nobody has two of the titles that tell a family's members apart.
% Record: holds in 12 of 13 entities in which several mentions have it.
% Must not link: [Mr. Bennet] met [Mrs. Bennet].
trait(one_title, M, title, Word) :- family_title(M, Word).

% A numeral, a generation or a region tells two of one name apart.
% Must not link: [Walter Briggs Sr.] hired [Walter Briggs Jr.] in 1950.
% Must not link: She left [Portland, Maine], for [Portland, Oregon].
trait(one_designation, M, designation, Text) :- designation(M, Text).

% The same noun with the same number names the same thing.
% Must link: The leak is in [room 204]. A plumber went to [room 204].
link(same_number_same_thing, 88, A, M) :- same_designation(A, M), not personal_name(M), not role(A, modifier),
                                          not role(M, modifier), not adds_name(A, M), not category(M, time).

% A name that has been withheld repeats no other.
% Must not link: [XXXX] called the bank and asked for [XXXX].
veto(withheld_name_repeats_none, A, M) :- both_names(A, M), withheld_name(M).

% A place is not the person whose name it shares.
% Must not link: [Denise Lincoln] moved to [Lincoln] in May.
veto(place_is_no_person, A, M) :- both_names(A, M), full_name(A), used_as_place(M).
veto(place_is_no_person, A, M) :- both_names(A, M), used_as_place(A), full_name(M).

% Names that are alike but for a telling word are two.
% Record: right in 100 of 108 annotated pairs.
% Must not link: She left [the University of Leeds] for [the University of Toronto].
cannot_link(names_differ, A, M) :- telling_word(A, M), same_head(A, M), not personal_name(M), not known_as(A, M),
                                   not overlap(A, M).

% Two people's names are two people's if their given names, surnames or titles differ.
% Record: right in 837 of 867 annotated pairs.
% Must not link: [Archdeacon Lane] had five daughters. [Miss Edith Lane] was the youngest.
veto(personal_names_clash, A, M) :- name_clash(A, M), personal_name(A), personal_name(M), not by_name(M),
                                    not by_name(A), not known_as(A, M).

% Each use of a person's name goes to its first, so that one slip cannot cut a long chain in two.
% Record: right in 572 of 645 annotated links, beside 169 unannotated. Most misses are one name that the annotation
% cuts in two.
% Must link: [Mr. Bennet] came in. Rain fell. [Mr. Bennet] sat down.
link(same_personal_name, 90, A, M) :- repeats_personal_name(A, M).

% A given name or surname by itself is short for the latest full name that holds it.
% Record: right in 177 of 206 annotated links, beside 126 unannotated.
% Must link: [Daniel Brook] opened the meeting. The agenda was long. [Daniel] apologised.
link(short_for_full_name, 88, A, M) :- shortens_name(A, M), short_name(M), full_name(A), not role(M, modifier),
                                       not role(A, modifier), not inside_name(M), not inside_name(A).

%! full_name(A): {A} is a given name with a surname, and its gender or the parser shows a person.
full_name(A) :- given_name(A, _), surname(A, _), gender(A, _).
full_name(A) :- given_name(A, _), surname(A, _), entity_type(A, person).

% A firm goes by the first word of its name.
% Record: right in 4 of 4 annotated links, beside 7 unannotated.
% Must link: [Stonebridge Motors Corp.] raised its offer. [Stonebridge] said that talks had resumed.
link(short_for_firm, 88, A, M) :- shortens_name(A, M), alias(A, M), category(A, organization), determiner(A, none),
                                  determiner(M, none), not role(M, modifier), not inside_name(M),
                                  first_word(A, I), word(I, Word), name_text(M, Word).

% A name that the text gives to someone as another of theirs is theirs.
% Record: right in 3 of 3 annotated links, beside 8 unannotated. The guidelines leave a name that is being given
% unmarked.
% Must link: [Edith Lane], known as [Dodo], came in.
link(also_known_as, 90, A, M) :- known_as(A, M).

% A term that brackets define means what they define it as, wherever it is used.
% Record: right in 3 of 4 annotated links, beside 15 unannotated.
% Must link: [Acme Ltd] (the "Company") makes valves. [The Company] shall deliver them.
link(defined_term, 92, A, M) :- invokes_term(A, M).

% "The city", "the company" or "the film" is the one just named, or else the one that the text is about.
% Must link: Omar moved to [Toronto] in May. [The city] suits him.
% Must link: [Night Ferry] is a film by Alan Moss. Work began in May. It rained. Money ran out. [The film] flopped.
% Must not link: [Night Ferry] is a film by Alan Moss. He then began another film. [The film] was never finished.
link(the_kind_is_the_name, 80, A, M) :- called_by_kind(A, M).
