% coref-logic rules 1
% Corpus: litbank/train (77 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 500 --prefix fiction
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Base: descriptions.lp, forms.lp, names.lp, narrator.lp

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.
#include <characters>.

% --- Which spans are mentions

% Count 8 points for M being a mention.
% Training: 56,682 spans, 21,227 mentions.
mention_vote(fiction_mention_any, 8, M) :- span(M).

% Count 49 points for M being a mention if M has the role of possessor and M is a pronoun.
% Training: 3,911 spans, 3,721 mentions.
mention_vote(fiction_mention_possessor_pronoun, 49, M) :- role(M, possessor), pronoun(M).

% Count 35 points for M being a mention if M is in the category `vehicle` and M cannot stand for a person.
% Training: 192 spans, 108 mentions.
mention_vote(fiction_mention_vehicle_not_may_be_person, 35, M) :- category(M, vehicle), not may_be_person(M).

% Count 32 points for M being a mention if M is a thing, not a person or a body of people; and the head of M
% is a kind of "excavation".
% Training: 42 spans, 12 mentions.
mention_vote(fiction_mention_inanimate_broader_excavation, 32, M) :- inanimate(M), broader(M, "excavation").

% Count 31 points for M being a mention if M is a pronoun and M is a person or an animal.
% Training: 10,943 spans, 10,798 mentions.
mention_vote(fiction_mention_pronoun_animate, 31, M) :- pronoun(M), animate(M).

% Count 31 points for M being a mention if the head of M is a form of "stair".
% Training: 18 spans, 9 mentions.
mention_vote(fiction_mention_stair, 31, M) :- lemma(M, "stair").

% Count 31 points for M being a mention if M has the determiner `negative` and the head of M is a form of
% "one".
% Training: 47 spans, 33 mentions.
mention_vote(fiction_mention_determiner_negative_one, 31, M) :- determiner(M, negative), lemma(M, "one").

% Count 29 points for M being a mention if the head of M is a kind of "situation" and the head of M is not a
% form of "thing".
% Training: 45 spans, 14 mentions.
mention_vote(fiction_mention_broader_situation_not_thing, 29, M) :-
    broader(M, "situation"),
    not lemma(M, "thing").

% Count 29 points for M being a mention if M is a form of "I" and the head of M is not a form of "mine".
% Training: 3,407 spans, 3,359 mentions.
mention_vote(fiction_mention_i_not_mine, 29, M) :- family(M, i), not lemma(M, "mine").

% Count 29 points for M being a mention if the head of M is a form of "passage".
% Training: 23 spans, 7 mentions.
mention_vote(fiction_mention_passage, 29, M) :- lemma(M, "passage").

% Count 28 points for M being a mention if the head of M is a form of "figure" and the head of M is followed
% by no phrase of the kind `of`.
% Training: 39 spans, 10 mentions.
mention_vote(fiction_mention_figure_not_tail_of, 28, M) :- lemma(M, "figure"), not tail(M, of).

% Count 27 points for M being a mention if the head of M is a kind of "music" and the head of M starts with no
% capital.
% Training: 44 spans, 12 mentions.
mention_vote(fiction_mention_broader_music_not_capitalised, 27, M) :- broader(M, "music"), not capitalised(M).

% Count 27 points for M being a mention if M is in the category `group` and the head of M is a kind of "wood".
% Training: 26 spans, 18 mentions.
mention_vote(fiction_mention_group_broader_wood, 27, M) :- category(M, group), broader(M, "wood").

% Count 26 points for M being a mention if M is in the category `artifact` and the head of M is a kind of
% "structure".
% Training: 455 spans, 73 mentions.
mention_vote(fiction_mention_artifact_broader_structure, 26, M) :-
    category(M, artifact),
    broader(M, "structure").

% Count 26 points for M being a mention if the head of M is a form of "yard".
% Training: 14 spans, 8 mentions.
mention_vote(fiction_mention_yard, 26, M) :- lemma(M, "yard").

% Count 23 points for M being a mention if the head of M is a form of "space".
% Training: 15 spans, 4 mentions.
mention_vote(fiction_mention_space, 23, M) :- lemma(M, "space").

% Count 23 points for M being a mention if M is more than 8 words long and the head of M is a form of "other".
% Training: 8 spans, 4 mentions.
mention_vote(fiction_mention_length_over_8_other, 23, M) :- length(M, N), N > 8, lemma(M, "other").

% Count 22 points for M being a mention if M is a thing, not a person or a body of people; and the head of M
% is a kind of "parcel".
% Training: 197 spans, 119 mentions.
mention_vote(fiction_mention_inanimate_broader_parcel, 22, M) :- inanimate(M), broader(M, "parcel").

% Count 22 points for M being a mention if the head of M is a form of "wood".
% Training: 34 spans, 12 mentions.
mention_vote(fiction_mention_wood, 22, M) :- lemma(M, "wood").

% Count 21 points for M being a mention if the head of M is a kind of "community".
% Training: 49 spans, 33 mentions.
mention_vote(fiction_mention_broader_community, 21, M) :- broader(M, "community").

% Count 21 points for M being a mention if M is in the category `artifact` and the head of M is a kind of
% "surface".
% Training: 70 spans, 15 mentions.
mention_vote(fiction_mention_artifact_broader_surface, 21, M) :- category(M, artifact), broader(M, "surface").

% Count 21 points for M being a mention if the head of M is a kind of "passageway" and the head of M is not a
% kind of "orifice".
% Training: 45 spans, 33 mentions.
mention_vote(fiction_mention_broader_passageway_not_broader_orifice, 21, M) :-
    broader(M, "passageway"),
    not broader(M, "orifice").

% Count 21 points for M being a mention if the head of M is a form of "farm".
% Training: 22 spans, 13 mentions.
mention_vote(fiction_mention_farm, 21, M) :- lemma(M, "farm").

% Count 21 points for M being a mention if the head of M is a form of "mansion".
% Training: 14 spans, 10 mentions.
mention_vote(fiction_mention_mansion, 21, M) :- lemma(M, "mansion").

% Count 21 points for M being a mention if the head of M is a form of "race".
% Training: 12 spans, 4 mentions.
mention_vote(fiction_mention_race, 21, M) :- lemma(M, "race").

% Count 21 points for M being a mention if the head of M is a kind of "soil" and the head of M is not a kind
% of "material".
% Training: 10 spans, 6 mentions.
mention_vote(fiction_mention_broader_soil_not_broader_material, 21, M) :-
    broader(M, "soil"),
    not broader(M, "material").

% Count 21 points for M being a mention if M is at most 2 words long and the head of M is a kind of "residue".
% Training: 18 spans, 5 mentions.
mention_vote(fiction_mention_length_max_2_broader_residue, 21, M) :-
    length(M, N),
    N <= 2,
    broader(M, "residue").

% Count 21 points for M being a mention if M seems to be part of a fixed expression and the head of M is a
% kind of "address".
% Training: 23 spans, 22 mentions.
mention_vote(fiction_mention_set_phrase_broader_address, 21, M) :- set_phrase(M), broader(M, "address").

% Count 20 points for M being a mention if the head of M is a form of "people" and it is not true that the
% variant M lacks or gains words that are headed by a verb.
% Training: 123 spans, 83 mentions.
mention_vote(fiction_mention_people_not_cut_part_verb, 20, M) :- lemma(M, "people"), not cut_part(M, verb).

% Count 20 points for M being a mention if the parser labels M `product` and M is not in the category
% `person`.
% Training: 41 spans, 24 mentions.
mention_vote(fiction_mention_entity_type_product_not_person, 20, M) :-
    entity_type(M, product),
    not category(M, person).

% Count 20 points for M being a mention if M is plural and the parser labels M `norp`.
% Training: 61 spans, 41 mentions.
mention_vote(fiction_mention_plural_entity_type_norp, 20, M) :- number(M, plural), entity_type(M, norp).

% Count 20 points for M being a mention if M is the subject of a verb of saying or thinking and M is at most 3
% words longer or shorter than the usual extent of its phrase.
% Training: 33 spans, 11 mentions.
mention_vote(fiction_mention_reports_speech_words_changed_max_3, 20, M) :-
    reports_speech(M),
    words_changed(M, N),
    N <= 3.

% Count 20 points for M being a mention if M is at most 8 words long and the head of M is a form of "shore".
% Training: 15 spans, 11 mentions.
mention_vote(fiction_mention_length_max_8_shore, 20, M) :- length(M, N), N <= 8, lemma(M, "shore").

% Count 20 points for M being a mention if the head of M starts with a capital and M is a part or a number of
% some people, as "one of the sailors" and "some of us" are.
% Training: 15 spans, 14 mentions.
mention_vote(fiction_mention_capitalised_part_of_people, 20, M) :- capitalised(M), part_of_people(M).

% Count 19 points for M being a mention if M is a time or a quantity.
% Training: 2,838 spans, 104 mentions.
mention_vote(fiction_mention_measure, 19, M) :- measure(M).

% Count 19 points for M being a mention if the head of M is a kind of "belongings" and M cannot stand for a
% person.
% Training: 105 spans, 41 mentions.
mention_vote(fiction_mention_broader_belongings_not_may_be_person, 19, M) :-
    broader(M, "belongings"),
    not may_be_person(M).

% Count 19 points for M being a mention if the head of M is a kind of "water".
% Training: 259 spans, 168 mentions.
mention_vote(fiction_mention_broader_water, 19, M) :- broader(M, "water").

% Count 19 points for M being a mention if the head of M is a form of "chamber".
% Training: 27 spans, 19 mentions.
mention_vote(fiction_mention_chamber, 19, M) :- lemma(M, "chamber").

% Count 19 points for M being a mention if M is a coordination and a phrase or clause follows the head of M.
% Training: 356 spans, 20 mentions.
mention_vote(fiction_mention_coordination_has_tail, 19, M) :- coordination(M), has_tail(M).

% Count 19 points for M being a mention if M is singular and the head of M is a kind of "municipality".
% Training: 245 spans, 195 mentions.
mention_vote(fiction_mention_singular_broader_municipality, 19, M) :-
    number(M, singular),
    broader(M, "municipality").

% Count 19 points for M being a mention if the head of M is a form of "block".
% Training: 18 spans, 5 mentions.
mention_vote(fiction_mention_block, 19, M) :- lemma(M, "block").

% Count 19 points for M being a mention if M is "it", and the last thing before it, other than in passing, is
% a place or a building.
% Training: 121 spans, 64 mentions.
mention_vote(fiction_mention_follows_site, 19, M) :- follows_site(M).

% Count 19 points for M being a mention if the head of M is a form of "acquaintance".
% Training: 29 spans, 4 mentions.
mention_vote(fiction_mention_acquaintance, 19, M) :- lemma(M, "acquaintance").

% Count 18 points for M being a mention if the head of M is a kind of "earth" and the head of M is not a form
% of "ground".
% Training: 217 spans, 141 mentions.
mention_vote(fiction_mention_broader_earth_not_ground, 18, M) :- broader(M, "earth"), not lemma(M, "ground").

% Count 18 points for M being a mention if the head of M is a kind of "route" and the head of M is not a kind
% of "way".
% Training: 152 spans, 98 mentions.
mention_vote(fiction_mention_broader_route_not_broader_way, 18, M) :-
    broader(M, "route"),
    not broader(M, "way").

% Count 18 points for M being a mention if a comma or the end of a sentence follows M and the head of M is a
% form of "part".
% Training: 51 spans, 12 mentions.
mention_vote(fiction_mention_before_punctuation_part, 18, M) :- before_punctuation(M), lemma(M, "part").

% Count 18 points for M being a mention if the head of M is a kind of "vicinity".
% Training: 31 spans, 19 mentions.
mention_vote(fiction_mention_broader_vicinity, 18, M) :- broader(M, "vicinity").

% Count 18 points for M being a mention if the head of M is a form of "folk".
% Training: 15 spans, 8 mentions.
mention_vote(fiction_mention_folk, 18, M) :- lemma(M, "folk").

% Count 18 points for M being a mention if M has the determiner `quantifier` and M is a time or a quantity.
% Training: 256 spans, 34 mentions.
mention_vote(fiction_mention_determiner_quantifier_measure, 18, M) :- determiner(M, quantifier), measure(M).

% Count 18 points for M being a mention if the head of M is a form of "cliff".
% Training: 12 spans, 9 mentions.
mention_vote(fiction_mention_cliff, 18, M) :- lemma(M, "cliff").

% Count 17 points for M being a mention if M is a part or a number of some people, as "one of the sailors" and
% "some of us" are; and M cannot stand for a person.
% Training: 183 spans, 70 mentions.
mention_vote(fiction_mention_part_of_people_not_may_be_person, 17, M) :-
    part_of_people(M),
    not may_be_person(M).

% Count 17 points for M being a mention if the head of M is a kind of "immovable" and M cannot stand for a
% person.
% Training: 58 spans, 31 mentions.
mention_vote(fiction_mention_broader_immovable_not_may_be_person, 17, M) :-
    broader(M, "immovable"),
    not may_be_person(M).

% Count 17 points for M being a mention if M is plural and M is in the category `substance`.
% Training: 149 spans, 22 mentions.
mention_vote(fiction_mention_plural_substance, 17, M) :- number(M, plural), category(M, substance).

% Count 17 points for M being a mention if the head of M is a form of "hill".
% Training: 29 spans, 20 mentions.
mention_vote(fiction_mention_hill, 17, M) :- lemma(M, "hill").

% Count 17 points for M being a mention if the head of M is a form of "country".
% Training: 71 spans, 55 mentions.
mention_vote(fiction_mention_country, 17, M) :- lemma(M, "country").

% Count 17 points for M being a mention if the head of M is a form of "veranda".
% Training: 18 spans, 11 mentions.
mention_vote(fiction_mention_veranda, 17, M) :- lemma(M, "veranda").

% Count 17 points for M being a mention if M is the first phrase with its head noun and the head of M is a
% kind of "belongings".
% Training: 68 spans, 30 mentions.
mention_vote(fiction_mention_first_use_broader_belongings, 17, M) :- first_use(M), broader(M, "belongings").

% Count 16 points for M being a mention if M is "they", shortly after a phrase for several people; and nothing
% about the edges of M suggests a faulty parse.
% Training: 627 spans, 552 mentions.
mention_vote(fiction_mention_follows_people_not_doubtful_edges, 16, M) :-
    follows_people(M),
    not doubtful_edges(M).

% Count 16 points for M being a mention if M is at most 3 words long and the head of M is a kind of "vehicle".
% Training: 115 spans, 86 mentions.
mention_vote(fiction_mention_length_max_3_broader_vehicle, 16, M) :-
    length(M, N),
    N <= 3,
    broader(M, "vehicle").

% Count 16 points for M being a mention if the head of M is a kind of "abode" and M is not a physical thing.
% Training: 100 spans, 59 mentions.
mention_vote(fiction_mention_broader_abode_not_concrete, 16, M) :- broader(M, "abode"), not concrete(M).

% Count 16 points for M being a mention if the head of M is a kind of "chemical".
% Training: 83 spans, 10 mentions.
mention_vote(fiction_mention_broader_chemical, 16, M) :- broader(M, "chemical").

% Count 16 points for M being a mention if the head of M is a form of "people" and M has no head noun that is
% used five times or more.
% Training: 88 spans, 56 mentions.
mention_vote(fiction_mention_people_not_frequent_head, 16, M) :- lemma(M, "people"), not frequent_head(M).

% Count 15 points for M being a mention if the words that the variant M lacks or gains start with comma and
% the head of M is not a kind of "edifice".
% Training: 1,270 spans, 437 mentions.
mention_vote(fiction_mention_cut_at_comma_not_broader_edifice, 15, M) :-
    cut_at(M, comma),
    not broader(M, "edifice").

% Count 15 points for M being a mention if the head of M is a kind of "dominion" and the head of M is not a
% form of "state".
% Training: 399 spans, 265 mentions.
mention_vote(fiction_mention_broader_dominion_not_state, 15, M) :-
    broader(M, "dominion"),
    not lemma(M, "state").

% Count 15 points for M being a mention if the head of M is a vague noun and M is something "of" a place or a
% building, as "the top of the hill" is.
% Training: 70 spans, 27 mentions.
mention_vote(fiction_mention_noun_class_vague_part_of_site, 15, M) :- noun_class(M, vague), part_of_site(M).

% Count 15 points for M being a mention if the head of M is a form of "body".
% Training: 52 spans, 5 mentions.
mention_vote(fiction_mention_body, 15, M) :- lemma(M, "body").

% Count 15 points for M being a mention if M has the edges `with next phrase` and M has the role of predicate.
% Training: 41 spans, 9 mentions.
mention_vote(fiction_mention_edges_with_next_phrase_predicate, 15, M) :-
    edges(M, with_next_phrase),
    role(M, predicate).

% Count 14 points for M being a mention if M is a name and M is no name, or its capitals show one.
% Training: 4,618 spans, 3,041 mentions.
mention_vote(fiction_mention_proper_name_not_doubtful_name, 14, M) :- proper_name(M), not doubtful_name(M).

% Count 14 points for M being a mention if somebody goes to, or is in, M; and M follows no preposition of
% place.
% Training: 518 spans, 267 mentions.
mention_vote(fiction_mention_gone_to_not_locative, 14, M) :- gone_to(M), not locative(M).

% Count 14 points for M being a mention if M is a form of "he".
% Training: 3,868 spans, 3,855 mentions.
mention_vote(fiction_mention_he, 14, M) :- family(M, he).

% Count 14 points for M being a mention if the head of M is a kind of "depression".
% Training: 50 spans, 28 mentions.
mention_vote(fiction_mention_broader_depression, 14, M) :- broader(M, "depression").

% Count 14 points for M being a mention if the head of M is a kind of "figure" and M has no modifier.
% Training: 350 spans, 78 mentions.
mention_vote(fiction_mention_broader_figure_not_modified, 14, M) :- broader(M, "figure"), not modified(M).

% Count 13 points for M being a mention if the words that the variant M lacks or gains start with dash and M
% does not have the determiner `possessive`.
% Training: 156 spans, 51 mentions.
mention_vote(fiction_mention_cut_at_dash_not_determiner_possessive, 13, M) :-
    cut_at(M, dash),
    not determiner(M, possessive).

% Count 13 points for M being a mention if M lies inside a larger noun phrase and the words of the variant M
% are a whole phrase elsewhere in the document.
% Training: 738 spans, 504 mentions.
mention_vote(fiction_mention_embedded_usual_elsewhere, 13, M) :- embedded(M), usual_elsewhere(M).

% Count 13 points for M being a mention if M is at most 2 words long and the head of M is a kind of "globe".
% Training: 104 spans, 90 mentions.
mention_vote(fiction_mention_length_max_2_broader_globe, 13, M) :- length(M, N), N <= 2, broader(M, "globe").

% Count 13 points for M being a mention if M is a name and the head of M is a kind of "structure".
% Training: 89 spans, 60 mentions.
mention_vote(fiction_mention_proper_name_broader_structure, 13, M) :- proper_name(M), broader(M, "structure").

% Count 13 points for M being a mention if the head of M is a kin noun and M has no modifier.
% Training: 725 spans, 550 mentions.
mention_vote(fiction_mention_noun_class_kin_not_modified, 13, M) :- noun_class(M, kin), not modified(M).

% Count 13 points for M being a mention if the head of M is a kind of "educator".
% Training: 39 spans, 28 mentions.
mention_vote(fiction_mention_broader_educator, 13, M) :- broader(M, "educator").

% Count 12 points for M being a mention if M is a bare title and M lies inside no larger noun phrase.
% Training: 189 spans, 148 mentions.
mention_vote(fiction_mention_is_title_not_embedded, 12, M) :- is_title(M), not embedded(M).

% Count 12 points for M being a mention if M has the determiner `possessive` and the head of M is a kind of
% "structure".
% Training: 162 spans, 94 mentions.
mention_vote(fiction_mention_determiner_possessive_broader_structure, 12, M) :-
    determiner(M, possessive),
    broader(M, "structure").

% Count 12 points for M being a mention if M is plural and M is in the category `abstract`.
% Training: 538 spans, 25 mentions.
mention_vote(fiction_mention_plural_abstract, 12, M) :- number(M, plural), category(M, abstract).

% Count 12 points for M being a mention if the words that the variant M lacks or gains start with infinitive.
% Training: 201 spans, 12 mentions.
mention_vote(fiction_mention_cut_at_infinitive, 12, M) :- cut_at(M, infinitive).

% Count 12 points for M being a mention if a phrase or clause follows the head of M and the head of M is a
% kind of "habitation".
% Training: 66 spans, 41 mentions.
mention_vote(fiction_mention_has_tail_broader_habitation, 12, M) :- has_tail(M), broader(M, "habitation").

% Count 11 points for M being a mention if the head of M is a collective noun and the head of M is not a form
% of "society".
% Training: 467 spans, 225 mentions.
mention_vote(fiction_mention_noun_class_collective_not_society, 11, M) :-
    noun_class(M, collective),
    not lemma(M, "society").

% Count 11 points for M being a mention if the words of the variant M are a whole phrase elsewhere in the
% document and the variant M is a name or a phrase already used, which needs no more words to pick it out.
% Training: 251 spans, 175 mentions.
mention_vote(fiction_mention_usual_elsewhere_needless_tail, 11, M) :- usual_elsewhere(M), needless_tail(M).

% Count 11 points for M being a mention if the head of M is a kind of "institution" and the head of M is not a
% form of "company".
% Training: 127 spans, 78 mentions.
mention_vote(fiction_mention_broader_institution_not_company, 11, M) :-
    broader(M, "institution"),
    not lemma(M, "company").

% Count 10 points for M being a mention if M is not in the category `person`.
% Training: 37,477 spans, 5,211 mentions.
mention_vote(fiction_mention_not_person, 10, M) :- span(M), not category(M, person).

% Count 10 points for M being a mention if M is in the category `organization` and M does not have the
% determiner `the`.
% Training: 702 spans, 262 mentions.
mention_vote(fiction_mention_organization_not_determiner_the, 10, M) :-
    category(M, organization),
    not determiner(M, the).

% Count 10 points for M being a mention if the head of M is a form of "family".
% Training: 81 spans, 55 mentions.
mention_vote(fiction_mention_family, 10, M) :- lemma(M, "family").

% Count 10 points for M being a mention if M is at most 1 word long and the head of M is a kind of "region".
% Training: 227 spans, 110 mentions.
mention_vote(fiction_mention_length_max_1_broader_region, 10, M) :-
    length(M, N),
    N <= 1,
    broader(M, "region").

% Count 10 points for M being a mention if M is more than 5 words long and M is in the category `body`.
% Training: 296 spans, 10 mentions.
mention_vote(fiction_mention_length_over_5_body, 10, M) :- length(M, N), N > 5, category(M, body).

% Count 10 points for M being a mention if M is something "of" a place or a building, as "the top of the hill"
% is.
% Training: 533 spans, 143 mentions.
mention_vote(fiction_mention_part_of_site, 10, M) :- part_of_site(M).

% Count 10 points for M being a mention if the head of M is a form of "place" and M is not indefinite.
% Training: 96 spans, 45 mentions.
mention_vote(fiction_mention_place_not_indefinite, 10, M) :- lemma(M, "place"), not indefinite(M).

% Count 9 points for M being a mention if M has the determiner `the` and M is not in the category `person`.
% Training: 9,173 spans, 1,872 mentions.
mention_vote(fiction_mention_determiner_the_not_person, 9, M) :- determiner(M, the), not category(M, person).

% Count 9 points for M being a mention if the head of M starts with a capital and M follows a preposition of
% place.
% Training: 408 spans, 266 mentions.
mention_vote(fiction_mention_capitalised_locative, 9, M) :- capitalised(M), locative(M).

% Count 9 points for M being a mention if the head of M is a kind of "kid".
% Training: 256 spans, 185 mentions.
mention_vote(fiction_mention_broader_kid, 9, M) :- broader(M, "kid").

% Count 9 points for M being a mention if the words that the variant M lacks or gains start with participle.
% Training: 327 spans, 34 mentions.
mention_vote(fiction_mention_cut_at_participle, 9, M) :- cut_at(M, participle).

% Count 9 points for M being a mention if the head of M is a kind of "instrumentality" and no comma or end of
% a sentence follows M.
% Training: 458 spans, 72 mentions.
mention_vote(fiction_mention_broader_instrumentality_not_before_punctuation, 9, M) :-
    broader(M, "instrumentality"),
    not before_punctuation(M).

% Count 8 points for M being a mention if M has the role of subject and M is not a thing.
% Training: 9,793 spans, 8,374 mentions.
mention_vote(fiction_mention_subject_not_inanimate, 8, M) :- role(M, subject), not inanimate(M).

% Count 8 points for M being a mention if M has the role of predicate and the head of M is not a kind of
% "person".
% Training: 1,521 spans, 277 mentions.
mention_vote(fiction_mention_predicate_not_broader_person, 8, M) :-
    role(M, predicate),
    not broader(M, "person").

% Count 8 points for M being a mention if M has the edges `without tail` and M has the role of object.
% Training: 522 spans, 32 mentions.
mention_vote(fiction_mention_edges_without_tail_object, 8, M) :- edges(M, without_tail), role(M, object).

% Count 7 points for M being a mention if M is at most 3 words long and M is a place or a building.
% Training: 2,651 spans, 1,670 mentions.
mention_vote(fiction_mention_length_max_3_site, 7, M) :- length(M, N), N <= 3, site(M).

% Count 7 points for M being a mention if M has the determiner `a` and a comma or the end of a sentence
% follows M.
% Training: 3,255 spans, 690 mentions.
mention_vote(fiction_mention_determiner_a_before_punctuation, 7, M) :-
    determiner(M, a),
    before_punctuation(M).

% Count 7 points for M being a mention if M has the determiner `demonstrative` and M is not a person or an
% animal.
% Training: 935 spans, 147 mentions.
mention_vote(fiction_mention_determiner_demonstrative_not_animate, 7, M) :-
    determiner(M, demonstrative),
    not animate(M).

% Count 7 points for M being a mention if M has the edges `without apposition` and the variant M lacks or
% gains words that are headed by a noun.
% Training: 485 spans, 215 mentions.
mention_vote(fiction_mention_edges_without_apposition_cut_part_noun, 7, M) :-
    edges(M, without_apposition),
    cut_part(M, noun).

% Count 7 points for M being a mention if M has the determiner `the` and M is not a definite description.
% Training: 711 spans, 418 mentions.
mention_vote(fiction_mention_determiner_the_not_definite, 7, M) :- determiner(M, the), not definite(M).

% Count 6 points for M being a mention if M is at most 1 word long and the head of M is used five times or
% more in the document.
% Training: 1,882 spans, 1,169 mentions.
mention_vote(fiction_mention_length_max_1_frequent_head, 6, M) :- length(M, N), N <= 1, frequent_head(M).

% Count 5 points for M being a mention if M is at most 2 words long and M is not a thing.
% Training: 20,893 spans, 16,466 mentions.
mention_vote(fiction_mention_length_max_2_not_inanimate, 5, M) :- length(M, N), N <= 2, not inanimate(M).

% Count 5 points for M being a mention if M is not indefinite and M is not a thing.
% Training: 21,211 spans, 16,599 mentions.
mention_vote(fiction_mention_not_indefinite_not_inanimate, 5, M) :-
    span(M),
    not indefinite(M),
    not inanimate(M).

% Count 5 points for M being a mention if M has the role of apposition and M is more than 1 word long.
% Training: 1,116 spans, 298 mentions.
mention_vote(fiction_mention_apposition_length_over_1, 5, M) :- role(M, apposition), length(M, N), N > 1.

% Count 5 points for M being a mention if M is a bare noun phrase, as used for a whole kind; and a comma or
% the end of a sentence follows M.
% Training: 4,554 spans, 505 mentions.
mention_vote(fiction_mention_generic_before_punctuation, 5, M) :- generic(M), before_punctuation(M).

% Count 4 points for M being a mention if M is a pronoun or has a head that is used elsewhere too.
% Training: 37,846 spans, 18,551 mentions.
mention_vote(fiction_mention_not_unique_head, 4, M) :- span(M), not unique_head(M).

% Count 4 points for M being a mention if M is at most 2 words long and the head of M is used five times or
% more in the document.
% Training: 4,662 spans, 2,688 mentions.
mention_vote(fiction_mention_length_max_2_frequent_head, 4, M) :- length(M, N), N <= 2, frequent_head(M).

% Count 4 points for M being a mention if M has a modifier and M is not a bare noun phrase, as used for a
% whole kind.
% Training: 14,172 spans, 3,247 mentions.
mention_vote(fiction_mention_modified_not_generic, 4, M) :- modified(M), not generic(M).

% Count 4 points for M being a mention if M lies inside a larger noun phrase and M follows a preposition of
% place.
% Training: 926 spans, 293 mentions.
mention_vote(fiction_mention_embedded_locative, 4, M) :- embedded(M), locative(M).

% Count 3 points for M being a mention if M has the role of oblique.
% Training: 20,078 spans, 4,750 mentions.
mention_vote(fiction_mention_oblique, 3, M) :- role(M, oblique).

% Count 3 points against M being a mention if M is not singular and M is a pronoun or has a head that is used
% elsewhere too.
% Training: 9,155 spans, 3,422 mentions.
mention_vote(fiction_mention_not_singular_not_unique_head, -3, M) :-
    span(M),
    not number(M, singular),
    not unique_head(M).

% Count 4 points against M being a mention if M is singular and M is at most 5 words longer or shorter than
% the usual extent of its phrase.
% Training: 3,863 spans, 738 mentions.
mention_vote(fiction_mention_singular_words_changed_max_5, -4, M) :-
    number(M, singular),
    words_changed(M, N),
    N <= 5.

% Count 4 points against M being a mention if the head of M is followed by a phrase of the kind `preposition`
% and M does not have the role of subject.
% Training: 1,909 spans, 171 mentions.
mention_vote(fiction_mention_tail_preposition_not_subject, -4, M) :-
    tail(M, preposition),
    not role(M, subject).

% Count 4 points against M being a mention if M is at most 1 word long and M lies inside a larger noun phrase.
% Training: 6,544 spans, 4,496 mentions.
mention_vote(fiction_mention_length_max_1_embedded, -4, M) :- length(M, N), N <= 1, embedded(M).

% Count 4 points against M being a mention if M has the role of object and M is the first phrase with its head
% noun.
% Training: 4,927 spans, 398 mentions.
mention_vote(fiction_mention_object_first_use, -4, M) :- role(M, object), first_use(M).

% Count 5 points against M being a mention if the head of M is a form of "man" and M is a pronoun or has a
% head that was used before.
% Training: 568 spans, 317 mentions.
mention_vote(fiction_mention_man_not_first_use, -5, M) :- lemma(M, "man"), not first_use(M).

% Count 6 points against M being a mention if M is more than 8 words long.
% Training: 4,386 spans, 351 mentions.
mention_vote(fiction_mention_length_over_8, -6, M) :- length(M, N), N > 8.

% Count 6 points against M being a mention if M lies inside a larger noun phrase and M is a person or an
% animal.
% Training: 6,009 spans, 4,703 mentions.
mention_vote(fiction_mention_embedded_animate, -6, M) :- embedded(M), animate(M).

% Count 6 points against M being a mention if M has the role of subject and a comma or the end of a sentence
% follows M.
% Training: 1,280 spans, 521 mentions.
mention_vote(fiction_mention_subject_before_punctuation, -6, M) :- role(M, subject), before_punctuation(M).

% Count 6 points against M being a mention if M has the role of predicate and M does not have the determiner
% `a`.
% Training: 1,191 spans, 246 mentions.
mention_vote(fiction_mention_predicate_not_determiner_a, -6, M) :- role(M, predicate), not determiner(M, a).

% Count 7 points against M being a mention if M is a name and M is more than 2 words long.
% Training: 1,430 spans, 406 mentions.
mention_vote(fiction_mention_proper_name_length_over_2, -7, M) :- proper_name(M), length(M, N), N > 2.

% Count 7 points against M being a mention if the head of M is a kind of "region" and M lies inside no larger
% noun phrase.
% Training: 873 spans, 296 mentions.
mention_vote(fiction_mention_broader_region_not_embedded, -7, M) :- broader(M, "region"), not embedded(M).

% Count 7 points against M being a mention if the head of M is followed by a phrase of the kind `of` and M has
% the determiner `the`.
% Training: 2,479 spans, 289 mentions.
mention_vote(fiction_mention_tail_of_determiner_the, -7, M) :- tail(M, of), determiner(M, the).

% Count 7 points against M being a mention if the head of M is a kind of "aggregation".
% Training: 233 spans, 34 mentions.
mention_vote(fiction_mention_broader_aggregation, -7, M) :- broader(M, "aggregation").

% Count 7 points against M being a mention if the parser labels M `org` and no comma or end of a sentence
% follows M.
% Training: 425 spans, 195 mentions.
mention_vote(fiction_mention_entity_type_org_not_before_punctuation, -7, M) :-
    entity_type(M, org),
    not before_punctuation(M).

% Count 8 points against M being a mention if M is a member of a coordination and M is a person or an animal.
% Training: 860 spans, 549 mentions.
mention_vote(fiction_mention_conjunct_animate, -8, M) :- conjunct(M), animate(M).

% Count 8 points against M being a mention if M is more than 20 words long.
% Training: 769 spans, 37 mentions.
mention_vote(fiction_mention_length_over_20, -8, M) :- length(M, N), N > 20.

% Count 8 points against M being a mention if the head of M starts with a capital and M is more than 5 words
% long.
% Training: 607 spans, 52 mentions.
mention_vote(fiction_mention_capitalised_length_over_5, -8, M) :- capitalised(M), length(M, N), N > 5.

% Count 9 points against M being a mention if M is in quoted speech and M is a third-person pronoun.
% Training: 1,195 spans, 696 mentions.
mention_vote(fiction_mention_quoted_third_person, -9, M) :- quoted(M), third_person(M).

% Count 9 points against M being a mention if M has the edges `without clause` and M is a pronoun or has a
% head that is used elsewhere too.
% Training: 1,331 spans, 185 mentions.
mention_vote(fiction_mention_edges_without_clause_not_unique_head, -9, M) :-
    edges(M, without_clause),
    not unique_head(M).

% Count 9 points against M being a mention if M is at most 2 words long and only the parser takes M for a
% name; its capitals do not show one.
% Training: 616 spans, 101 mentions.
mention_vote(fiction_mention_length_max_2_doubtful_name, -9, M) :- length(M, N), N <= 2, doubtful_name(M).

% Count 9 points against M being a mention if the head of M is a vague noun and M follows a preposition of
% place.
% Training: 455 spans, 23 mentions.
mention_vote(fiction_mention_noun_class_vague_locative, -9, M) :- noun_class(M, vague), locative(M).

% Count 10 points against M being a mention if M is "they", and the last plural before it is for things; and
% the head of M starts with no capital.
% Training: 462 spans, 281 mentions.
mention_vote(fiction_mention_follows_things_not_capitalised, -10, M) :- follows_things(M), not capitalised(M).

% Count 10 points against M being a mention if M has the role of other and M has no modifier.
% Training: 736 spans, 67 mentions.
mention_vote(fiction_mention_other_not_modified, -10, M) :- role(M, other), not modified(M).

% Count 10 points against M being a mention if M is only a part of a longer name and M does not have the role
% of possessor.
% Training: 394 spans, 45 mentions.
mention_vote(fiction_mention_inside_name_not_possessor, -10, M) :- inside_name(M), not role(M, possessor).

% Count 10 points against M being a mention if M has the role of fragment and M is a person or an animal.
% Training: 143 spans, 63 mentions.
mention_vote(fiction_mention_fragment_animate, -10, M) :- role(M, fragment), animate(M).

% Count 10 points against M being a mention if the head of M is a kind of "quality".
% Training: 698 spans, 9 mentions.
mention_vote(fiction_mention_broader_quality, -10, M) :- broader(M, "quality").

% Count 10 points against M being a mention if M has the role of adverbial and M is more than 1 word long.
% Training: 759 spans, 31 mentions.
mention_vote(fiction_mention_adverbial_length_over_1, -10, M) :- role(M, adverbial), length(M, N), N > 1.

% Count 11 points against M being a mention if M is a bare noun phrase, as used for a whole kind; and M is not
% plural.
% Training: 5,357 spans, 352 mentions.
mention_vote(fiction_mention_generic_not_plural, -11, M) :- generic(M), not number(M, plural).

% Count 11 points against M being a mention if M follows a preposition of place and M is a person or an
% animal.
% Training: 258 spans, 154 mentions.
mention_vote(fiction_mention_locative_animate, -11, M) :- locative(M), animate(M).

% Count 11 points against M being a mention if the head of M is a kind of "arrangement".
% Training: 137 spans, 8 mentions.
mention_vote(fiction_mention_broader_arrangement, -11, M) :- broader(M, "arrangement").

% Count 12 points against M being a mention if M is more than 1 word longer or shorter than the usual extent
% of its phrase.
% Training: 7,643 spans, 822 mentions.
mention_vote(fiction_mention_words_changed_over_1, -12, M) :- words_changed(M, N), N > 1.

% Count 12 points against M being a mention if the head of M is a kind of "work".
% Training: 273 spans, 1 mentions.
mention_vote(fiction_mention_broader_work, -12, M) :- broader(M, "work").

% Count 13 points against M being a mention if M is a coordination and M is in the category `person`.
% Training: 280 spans, 20 mentions.
mention_vote(fiction_mention_coordination_person, -13, M) :- coordination(M), category(M, person).

% Count 13 points against M being a mention if M is in the category `animal` and no comma or end of a sentence
% follows M.
% Training: 227 spans, 9 mentions.
mention_vote(fiction_mention_animal_not_before_punctuation, -13, M) :-
    category(M, animal),
    not before_punctuation(M).

% Count 13 points against M being a mention if M has the role of vocative and M is not a common noun phrase.
% Training: 175 spans, 114 mentions.
mention_vote(fiction_mention_vocative_not_common_noun, -13, M) :- role(M, vocative), not common_noun(M).

% Count 14 points against M being a mention if M is a person or an animal and M is not a common noun phrase.
% Training: 14,053 spans, 12,943 mentions.
mention_vote(fiction_mention_animate_not_common_noun, -14, M) :- animate(M), not common_noun(M).

% Count 14 points against M being a mention if M is a time or a quantity and the head of M is not a kind of
% "unity".
% Training: 2,698 spans, 38 mentions.
mention_vote(fiction_mention_measure_not_broader_unity, -14, M) :- measure(M), not broader(M, "unity").

% Count 14 points against M being a mention if the head of M is a form of "sun".
% Training: 27 spans, 3 mentions.
mention_vote(fiction_mention_sun, -14, M) :- lemma(M, "sun").

% Count 14 points against M being a mention if M has the determiner `question`.
% Training: 159 spans, 6 mentions.
mention_vote(fiction_mention_determiner_question, -14, M) :- determiner(M, question).

% Count 14 points against M being a mention if the head of M is a form of "business".
% Training: 66 spans, 3 mentions.
mention_vote(fiction_mention_business, -14, M) :- lemma(M, "business").

% Count 14 points against M being a mention if the head of M is followed by a phrase of the kind `of` and M is
% in the category `building`.
% Training: 53 spans, 16 mentions.
mention_vote(fiction_mention_tail_of_building, -14, M) :- tail(M, of), category(M, building).

% Count 15 points against M being a mention if the edges of M suggest a faulty parse and M is a person or an
% animal.
% Training: 154 spans, 8 mentions.
mention_vote(fiction_mention_doubtful_edges_animate, -15, M) :- doubtful_edges(M), animate(M).

% Count 15 points against M being a mention if M has the role of verb.
% Training: 1,187 spans, 1 mentions.
mention_vote(fiction_mention_verb, -15, M) :- role(M, verb).

% Count 15 points against M being a mention if the head of M is a form of "ground" and M has no modifier.
% Training: 26 spans, 3 mentions.
mention_vote(fiction_mention_ground_not_modified, -15, M) :- lemma(M, "ground"), not modified(M).

% Count 15 points against M being a mention if the head of M is a kind of "vesture".
% Training: 343 spans, 0 mentions.
mention_vote(fiction_mention_broader_vesture, -15, M) :- broader(M, "vesture").

% Count 15 points against M being a mention if the head of M is a kind of "substance" and the head of M is not
% a form of "wood".
% Training: 639 spans, 2 mentions.
mention_vote(fiction_mention_broader_substance_not_wood, -15, M) :-
    broader(M, "substance"),
    not lemma(M, "wood").

% Count 15 points against M being a mention if the head of M is a form of "anything".
% Training: 93 spans, 0 mentions.
mention_vote(fiction_mention_anything, -15, M) :- lemma(M, "anything").

% Count 16 points against M being a mention if M seems to be part of a fixed expression and the head of M is a
% kind of "region".
% Training: 130 spans, 12 mentions.
mention_vote(fiction_mention_set_phrase_broader_region, -16, M) :- set_phrase(M), broader(M, "region").

% Count 16 points against M being a mention if the edges of M suggest a faulty parse and M is not indefinite.
% Training: 371 spans, 5 mentions.
mention_vote(fiction_mention_doubtful_edges_not_indefinite, -16, M) :- doubtful_edges(M), not indefinite(M).

% Count 16 points against M being a mention if the head of M is a shell noun.
% Training: 754 spans, 6 mentions.
mention_vote(fiction_mention_noun_class_shell, -16, M) :- noun_class(M, shell).

% Count 16 points against M being a mention if M is an "it" that seems to refer to nothing.
% Training: 177 spans, 2 mentions.
mention_vote(fiction_mention_pleonastic, -16, M) :- pleonastic(M).

% Count 16 points against M being a mention if M is a form of "I" and M does not have the role of subject.
% Training: 1,346 spans, 1,302 mentions.
mention_vote(fiction_mention_i_not_subject, -16, M) :- family(M, i), not role(M, subject).

% Count 16 points against M being a mention if the head of M is a kind of "instrument".
% Training: 80 spans, 0 mentions.
mention_vote(fiction_mention_broader_instrument, -16, M) :- broader(M, "instrument").

% Count 17 points against M being a mention if M is a thing, not a person or a body of people; and M is not in
% the category `building`.
% Training: 28,244 spans, 2,286 mentions.
mention_vote(fiction_mention_inanimate_not_building, -17, M) :- inanimate(M), not category(M, building).

% Count 17 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`.
% Training: 923 spans, 29 mentions.
mention_vote(fiction_mention_tail_apposition, -17, M) :- tail(M, apposition).

% Count 17 points against M being a mention if M is a form of "these".
% Training: 36 spans, 0 mentions.
mention_vote(fiction_mention_these, -17, M) :- family(M, these).

% Count 18 points against M being a mention if M has the role of modifier and the head of M is not a kind of
% "municipality".
% Training: 500 spans, 64 mentions.
mention_vote(fiction_mention_modifier_not_broader_municipality, -18, M) :-
    role(M, modifier),
    not broader(M, "municipality").

% Count 19 points against M being a mention if M is a place or a building and M is not a thing.
% Training: 315 spans, 196 mentions.
mention_vote(fiction_mention_site_not_inanimate, -19, M) :- site(M), not inanimate(M).

% Count 19 points against M being a mention if the words of the variant M are a whole phrase elsewhere in the
% document and a name starts within two words after M.
% Training: 105 spans, 35 mentions.
mention_vote(fiction_mention_usual_elsewhere_before_name, -19, M) :- usual_elsewhere(M), before_name(M).

% Count 19 points against M being a mention if the head of M is a kind of "way".
% Training: 114 spans, 0 mentions.
mention_vote(fiction_mention_broader_way, -19, M) :- broader(M, "way").

% Count 19 points against M being a mention if the head of M is a form of "scene".
% Training: 39 spans, 0 mentions.
mention_vote(fiction_mention_scene, -19, M) :- lemma(M, "scene").

% Count 20 points against M being a mention if M is at most 5 words long and the head of M is a form of
% "party".
% Training: 23 spans, 2 mentions.
mention_vote(fiction_mention_length_max_5_party, -20, M) :- length(M, N), N <= 5, lemma(M, "party").

% Count 20 points against M being a mention if the head of M is a kind of "occurrent".
% Training: 1,038 spans, 2 mentions.
mention_vote(fiction_mention_broader_occurrent, -20, M) :- broader(M, "occurrent").

% Count 20 points against M being a mention if M is a person's name and M has a determiner.
% Training: 81 spans, 22 mentions.
mention_vote(fiction_mention_personal_name_not_determiner_none, -20, M) :-
    personal_name(M),
    not determiner(M, none).

% Count 22 points against M being a mention if M is in the category `time`.
% Training: 1,933 spans, 6 mentions.
mention_vote(fiction_mention_time, -22, M) :- category(M, time).

% Count 22 points against M being a mention if M is not a third-person pronoun and M is not a person or an
% animal.
% Training: 34,065 spans, 4,065 mentions.
mention_vote(fiction_mention_not_third_person_not_animate, -22, M) :-
    span(M),
    not third_person(M),
    not animate(M).

% Count 23 points against M being a mention if the head of M is a form of "wall".
% Training: 43 spans, 0 mentions.
mention_vote(fiction_mention_wall, -23, M) :- lemma(M, "wall").

% Count 23 points against M being a mention if M is in the category `animal` and the head of M is not a form
% of "creature".
% Training: 411 spans, 23 mentions.
mention_vote(fiction_mention_animal_not_creature, -23, M) :- category(M, animal), not lemma(M, "creature").

% Count 23 points against M being a mention if the head of M starts with a capital and M is a form of "I".
% Training: 2,129 spans, 2,081 mentions.
mention_vote(fiction_mention_capitalised_i, -23, M) :- capitalised(M), family(M, i).

% Count 23 points against M being a mention if M is a form of "I", "we" or "you" and M is more than 1 word
% long.
% Training: 17 spans, 0 mentions.
mention_vote(fiction_mention_speech_pronoun_length_over_1, -23, M) :- speech_pronoun(M), length(M, N), N > 1.

% Count 25 points against M being a mention if M is not in the category `person` and M is not a place or a
% building.
% Training: 33,412 spans, 3,175 mentions.
mention_vote(fiction_mention_not_person_not_site, -25, M) :- span(M), not category(M, person), not site(M).

% Count 25 points against M being a mention if the head of M is a form of "spirit".
% Training: 32 spans, 3 mentions.
mention_vote(fiction_mention_spirit, -25, M) :- lemma(M, "spirit").

% Count 25 points against M being a mention if the head of M is a kind of "hour".
% Training: 85 spans, 6 mentions.
mention_vote(fiction_mention_broader_hour, -25, M) :- broader(M, "hour").

% Count 25 points against M being a mention if the head of M is a form of "window".
% Training: 87 spans, 1 mentions.
mention_vote(fiction_mention_window, -25, M) :- lemma(M, "window").

% Count 25 points against M being a mention if the head of M is a kind of "psyche".
% Training: 141 spans, 5 mentions.
mention_vote(fiction_mention_broader_psyche, -25, M) :- broader(M, "psyche").

% Count 26 points against M being a mention if M is at most 2 words long and the head of M is a kind of
% "younker".
% Training: 26 spans, 2 mentions.
mention_vote(fiction_mention_length_max_2_broader_younker, -26, M) :-
    length(M, N),
    N <= 2,
    broader(M, "younker").

% Count 26 points against M being a mention if M has the role of vocative and M is more than 2 words long.
% Training: 49 spans, 2 mentions.
mention_vote(fiction_mention_vocative_length_over_2, -26, M) :- role(M, vocative), length(M, N), N > 2.

% Count 28 points against M being a mention if M is at most 1 word long and the head of M is a kind of
% "number".
% Training: 253 spans, 5 mentions.
mention_vote(fiction_mention_length_max_1_broader_number, -28, M) :-
    length(M, N),
    N <= 1,
    broader(M, "number").

% Count 29 points against M being a mention if M is a coordination and the head of M is not a kind of
% "people".
% Training: 1,532 spans, 42 mentions.
mention_vote(fiction_mention_coordination_not_broader_people, -29, M) :-
    coordination(M),
    not broader(M, "people").

% Count 30 points against M being a mention if the head of M is a form of "character" and no name starts
% within two words after M.
% Training: 43 spans, 2 mentions.
mention_vote(fiction_mention_character_not_before_name, -30, M) :- lemma(M, "character"), not before_name(M).

% Count 30 points against M being a mention if the head of M is a kind of "impediment" and the usual extent of
% M stops short of any comma or end of a sentence.
% Training: 149 spans, 1 mentions.
mention_vote(fiction_mention_broader_impediment_not_usual_ends_clause, -30, M) :-
    broader(M, "impediment"),
    not usual_ends_clause(M).

% Count 31 points against M being a mention if M is possessive.
% Training: 4,613 spans, 3,755 mentions.
mention_vote(fiction_mention_possessive, -31, M) :- possessive(M).

% Count 40 points against M being a mention if M is the numeral "I", as in "Chapter I".
% Training: 34 spans, 0 mentions.
mention_vote(fiction_mention_numbers_heading, -40, M) :- numbers_heading(M).

% Count 3 points for any span being a mention.
mention_vote(fiction_mention_threshold, 3, M) :- span(M).

% --- Sure links

% Link M to A (confidence 90) if M is a form of "he" or "she", a form of the same pronoun as M stands in its
% sentence or the one before, and A is the most salient phrase that M fits.
% Training: right for 90% of 3,905 mentions.
link(fiction_sure_he_or_she_pronoun_continues_most_salient, 90, A, M) :-
    he_or_she(M),
    pronoun_continues(M),
    most_salient(A, M).

% Link M to A (confidence 94) if A and M are "I" from one speaker.
% Training: right for 95% of 188 mentions.
link(fiction_sure_same_speaker_i, 94, A, M) :- same_speaker_i(A, M).

% --- "I", "we" and "you"

% Count 2 points against linking M to anything if M is a form of "I", "we" or "you".
% Training: 4,265 pairs, 595 right. Tuned for CoNLL F1.
vote(fiction_speech_threshold, -2, M) :- speech_pronoun(M).

% Count 17 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 41% of 46 pairs, against 14% of all on this card.
vote(fiction_speech_parallel_verb, 17, A, M) :- speech_pronoun(M), parallel_verb(A, M).

% Count 14 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 47% of 808 pairs, against 14% of all on this card.
vote(fiction_speech_same_pronoun, 14, A, M) :- speech_pronoun(M), same_pronoun(A, M).

% Count 10 points for linking M to A if A and M have the same number.
% Training: right in 34% of 873 pairs, against 14% of all on this card.
vote(fiction_speech_numbers_agree, 10, A, M) :- speech_pronoun(M), numbers_agree(A, M).

% Count 11 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 0.8% of 610 pairs, against 14% of all on this card.
vote(fiction_speech_to_unique_head, -11, A, M) :- speech_pronoun(M), candidate(A, M), unique_head(A).

% Count 12 points against linking M to A if A and M are more than 2 phrases apart.
% Training: right in 14% of 4,006 pairs, against 14% of all on this card.
vote(fiction_speech_phrases_apart_over_2, -12, A, M) :- speech_pronoun(M), phrases_apart(A, M, N), N > 2.

% Count 13 points against linking M to A if A and M are more than 80 phrases apart.
% Training: right in 37% of 324 pairs, against 14% of all on this card.
vote(fiction_speech_phrases_apart_over_80, -13, A, M) :- speech_pronoun(M), phrases_apart(A, M, N), N > 80.

% Count 15 points against linking M to A if one of A and M is "I", "we" or "you", and the other cannot be the
% same party.
% Training: right in 6.8% of 3,550 pairs, against 14% of all on this card.
vote(fiction_speech_person_clash, -15, A, M) :- speech_pronoun(M), person_clash(A, M).

% Count 15 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.0% of 562 pairs, against 14% of all on this card.
vote(fiction_speech_animacy_clash, -15, A, M) :- speech_pronoun(M), animacy_clash(A, M).

% Count 17 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 1.5% of 1,774 pairs, against 14% of all on this card.
vote(fiction_speech_number_clash, -17, A, M) :- speech_pronoun(M), number_clash(A, M).

% --- "he" and "she"

% Count 4 points against linking M to anything if M is a form of "he" or "she".
% Training: 7,899 pairs, 3,480 right. Tuned for CoNLL F1.
vote(fiction_he_threshold, -4, M) :- he_or_she(M).

% Count 14 points for linking M to A if A is at most 1 point less salient than the most salient phrase that M
% fits.
% Training: right in 71% of 1,039 pairs, against 44% of all on this card.
vote(fiction_he_salience_gap_max_1, 14, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 1.

% Count 14 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 59% of 3,888 pairs, against 44% of all on this card.
vote(fiction_he_same_pronoun, 14, A, M) :- he_or_she(M), same_pronoun(A, M).

% Count 12 points for linking M to A if A and M are at most 20 words apart.
% Training: right in 51% of 1,024 pairs, against 44% of all on this card.
vote(fiction_he_words_apart_max_20, 12, A, M) :- he_or_she(M), words_apart(A, M, N), N <= 20.

% Count 12 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 48% of 4,174 pairs, against 44% of all on this card.
vote(fiction_he_first_in_sentence, 12, A, M) :- he_or_she(M), first_in_sentence(A, M).

% Count 10 points for linking M to A if A and M are at most 12 words apart.
% Training: right in 54% of 645 pairs, against 44% of all on this card.
vote(fiction_he_words_apart_max_12, 10, A, M) :- he_or_she(M), words_apart(A, M, N), N <= 12.

% Count 9 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 53% of 5,082 pairs, against 44% of all on this card.
vote(fiction_he_to_central, 9, A, M) :- he_or_she(M), candidate(A, M), central(A).

% Count 7 points for linking M to A if A and M have the same gender.
% Training: right in 52% of 5,751 pairs, against 44% of all on this card.
vote(fiction_he_genders_agree, 7, A, M) :- he_or_she(M), genders_agree(A, M).

% Count 6 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 62% of 768 pairs, against 44% of all on this card.
vote(fiction_he_nearest_parallel, 6, A, M) :- he_or_she(M), nearest_parallel(A, M).

% Count 9 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 15% of 884 pairs, against 44% of all on this card.
vote(fiction_he_to_unique_head, -9, A, M) :- he_or_she(M), candidate(A, M), unique_head(A).

% Count 12 points against linking M to A if A and M are more than 80 words apart.
% Training: right in 43% of 3,784 pairs, against 44% of all on this card.
vote(fiction_he_words_apart_over_80, -12, A, M) :- he_or_she(M), words_apart(A, M, N), N > 80.

% Count 13 points against linking M to A if A and M are more than 8 phrases apart.
% Training: right in 43% of 6,492 pairs, against 44% of all on this card.
vote(fiction_he_phrases_apart_over_8, -13, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 8.

% Count 14 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 14% of 639 pairs, against 44% of all on this card.
vote(fiction_he_to_backgrounded, -14, A, M) :- he_or_she(M), candidate(A, M), backgrounded(A).

% Count 16 points against linking M to A if nothing shows A to have the gender of M, while a phrase nearby
% that M fits has it.
% Training: right in 9.3% of 633 pairs, against 44% of all on this card.
vote(fiction_he_less_sure_of_gender, -16, A, M) :- he_or_she(M), less_sure_of_gender(A, M).

% Count 24 points against linking M to A if A and M are more than 80 phrases apart.
% Training: right in 27% of 554 pairs, against 44% of all on this card.
vote(fiction_he_phrases_apart_over_80, -24, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 80.

% Count 29 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 22% of 1,606 pairs, against 44% of all on this card.
vote(fiction_he_crosses_quotation, -29, A, M) :- he_or_she(M), crosses_quotation(A, M).

% --- "it"

% Count 2 points for linking M to anything if M is a form of "it".
% Training: 176 pairs, 33 right. Tuned for CoNLL F1.
vote(fiction_it_threshold, 2, M) :- family(M, it).

% Count 13 points for linking M to A if A is a definite description.
% Training: right in 31% of 72 pairs, against 19% of all on this card.
vote(fiction_it_to_definite, 13, A, M) :- family(M, it), candidate(A, M), definite(A).

% Count 12 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about
% tend to be.
% Training: right in 37% of 35 pairs, against 19% of all on this card.
vote(fiction_it_to_central, 12, A, M) :- family(M, it), candidate(A, M), central(A).

% Count 23 points against linking M to A if A and M are more than 20 words apart.
% Training: right in 10% of 136 pairs, against 19% of all on this card.
vote(fiction_it_words_apart_over_20, -23, A, M) :- family(M, it), words_apart(A, M, N), N > 20.

% --- "they"

% Count 8 points against linking M to anything if M is a form of "they".
% Training: 7,091 pairs, 1,465 right. Tuned for CoNLL F1.
vote(fiction_they_threshold, -8, M) :- family(M, they).

% Count 11 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 69% of 166 pairs, against 21% of all on this card.
vote(fiction_they_subject_above, 11, A, M) :- family(M, they), subject_above(A, M).

% Count 10 points for linking M to A if A is at most 2 points less salient than the most salient phrase that M
% fits.
% Training: right in 49% of 1,288 pairs, against 21% of all on this card.
vote(fiction_they_salience_gap_max_2, 10, A, M) :- family(M, they), salience_gap(A, M, N), N <= 2.

% Count 10 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 33% of 3,140 pairs, against 21% of all on this card.
vote(fiction_they_same_pronoun, 10, A, M) :- family(M, they), same_pronoun(A, M).

% Count 9 points for linking M to A if A and M are at most 5 phrases apart.
% Training: right in 51% of 1,042 pairs, against 21% of all on this card.
vote(fiction_they_phrases_apart_max_5, 9, A, M) :- family(M, they), phrases_apart(A, M, N), N <= 5.

% Count 8 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 44% of 733 pairs, against 21% of all on this card.
vote(fiction_they_nearest_parallel, 8, A, M) :- family(M, they), nearest_parallel(A, M).

% Count 7 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 30% of 3,580 pairs, against 21% of all on this card.
vote(fiction_they_to_central, 7, A, M) :- family(M, they), candidate(A, M), central(A).

% Count 5 points for linking M to A if A and M are 0 sentences apart.
% Training: right in 46% of 1,195 pairs, against 21% of all on this card.
vote(fiction_they_sentences_apart_max_0, 5, A, M) :- family(M, they), sentences_apart(A, M, N), N <= 0.

% Count 5 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 22% of 5,491 pairs, against 21% of all on this card.
vote(fiction_they_central, 5, M) :- family(M, they), central(M).

% Count 9 points against linking M to A if A and M are more than 40 words apart.
% Training: right in 12% of 4,868 pairs, against 21% of all on this card.
vote(fiction_they_words_apart_over_40, -9, A, M) :- family(M, they), words_apart(A, M, N), N > 40.

% Count 10 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: right in 7.7% of 1,005 pairs, against 21% of all on this card.
vote(fiction_they_to_nonspecific, -10, A, M) :- family(M, they), candidate(A, M), nonspecific(A).

% Count 10 points against linking M to A if A and M are more than 1 sentence apart.
% Training: right in 12% of 4,457 pairs, against 21% of all on this card.
vote(fiction_they_sentences_apart_over_1, -10, A, M) :- family(M, they), sentences_apart(A, M, N), N > 1.

% Count 11 points against linking M to A if A and M are more than 12 words apart.
% Training: right in 17% of 6,298 pairs, against 21% of all on this card.
vote(fiction_they_words_apart_over_12, -11, A, M) :- family(M, they), words_apart(A, M, N), N > 12.

% Count 11 points against linking M to A if A and M are more than 20 phrases apart.
% Training: right in 11% of 3,702 pairs, against 21% of all on this card.
vote(fiction_they_phrases_apart_over_20, -11, A, M) :- family(M, they), phrases_apart(A, M, N), N > 20.

% Count 13 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 6.6% of 595 pairs, against 21% of all on this card.
vote(fiction_they_crosses_quotation, -13, A, M) :- family(M, they), crosses_quotation(A, M).

% Count 15 points against linking M to A if A is a member of a coordination.
% Training: right in 1.7% of 482 pairs, against 21% of all on this card.
vote(fiction_they_to_conjunct, -15, A, M) :- family(M, they), candidate(A, M), conjunct(A).

% Count 18 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 2.6% of 1,679 pairs, against 21% of all on this card.
vote(fiction_they_number_clash, -18, A, M) :- family(M, they), number_clash(A, M).

% --- Names

% Count 4 points against linking M to anything if M is a name.
% Training: 12,151 pairs, 1,184 right. Tuned for CoNLL F1.
vote(fiction_name_threshold, -4, M) :- proper_name(M).

% Count 31 points for linking M to A if A and M are the same words.
% Training: right in 85% of 725 pairs, against 10% of all on this card.
vote(fiction_name_same_text, 31, A, M) :- proper_name(M), same_text(A, M).

% Count 20 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 24% of 42 pairs, against 10% of all on this card.
vote(fiction_name_paraphrases, 20, A, M) :- proper_name(M), paraphrases(A, M).

% Count 15 points for linking M to A if M is a longer form of the name A.
% Training: right in 41% of 114 pairs, against 10% of all on this card.
vote(fiction_name_lengthens_name, 15, A, M) :- proper_name(M), lengthens_name(A, M).

% Count 14 points for linking M to A if A and M have the same head noun.
% Training: right in 71% of 1,062 pairs, against 10% of all on this card.
vote(fiction_name_same_head, 14, A, M) :- proper_name(M), same_head(A, M).

% Count 11 points for linking M to A if M repeats the head of A and adds nothing.
% Training: right in 78% of 860 pairs, against 10% of all on this card.
vote(fiction_name_repeats, 11, A, M) :- proper_name(M), repeats(A, M).

% Count 10 points for linking M to A if A and M have a modifier in common.
% Training: right in 66% of 251 pairs, against 10% of all on this card.
vote(fiction_name_shares_modifier, 10, A, M) :- proper_name(M), shares_modifier(A, M).

% Count 10 points for linking M to anything if the head of M is used five times or more in the document.
% Training: right in 23% of 3,411 pairs, against 10% of all on this card.
vote(fiction_name_frequent_head, 10, M) :- proper_name(M), frequent_head(M).

% Count 9 points for linking M to A if A and M are in the same category.
% Training: right in 19% of 4,914 pairs, against 10% of all on this card.
vote(fiction_name_same_category, 9, A, M) :- proper_name(M), same_category(A, M).

% Count 7 points for linking M to anything if M is a person's name in one word, as used for someone already
% known.
% Training: right in 11% of 2,976 pairs, against 10% of all on this card.
vote(fiction_name_short_name, 7, M) :- proper_name(M), short_name(M).

% Count 6 points for linking M to A if A and M have the same gender.
% Training: right in 22% of 2,885 pairs, against 10% of all on this card.
vote(fiction_name_genders_agree, 6, A, M) :- proper_name(M), genders_agree(A, M).

% Count 6 points against linking M to A if A and M are more than 2 phrases apart.
% Training: right in 10% of 10,739 pairs, against 10% of all on this card.
vote(fiction_name_phrases_apart_over_2, -6, A, M) :- proper_name(M), phrases_apart(A, M, N), N > 2.

% Count 7 points against linking M to anything if M is the first phrase with its head noun.
% Training: right in 2.5% of 6,607 pairs, against 10% of all on this card.
vote(fiction_name_first_use, -7, M) :- proper_name(M), first_use(M).

% Count 7 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 10% of 4,224 pairs, against 10% of all on this card.
vote(fiction_name_to_embedded, -7, A, M) :- proper_name(M), candidate(A, M), embedded(A).

% Count 9 points against linking M to anything if M only describes or modifies, and picks out nothing in
% particular.
% Training: right in 11% of 1,767 pairs, against 10% of all on this card.
vote(fiction_name_backgrounded, -9, M) :- proper_name(M), backgrounded(M).

% Count 12 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 1.4% of 4,991 pairs, against 10% of all on this card.
vote(fiction_name_clash, -12, A, M) :- proper_name(M), clash(A, M).

% Count 14 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 6.1% of 770 pairs, against 10% of all on this card.
vote(fiction_name_to_predicative, -14, A, M) :- proper_name(M), candidate(A, M), predicative(A).

% Count 16 points against linking M to A if the grammar shows A and M to be two things.
% Training: right in 0.4% of 279 pairs, against 10% of all on this card.
vote(fiction_name_contraindexed, -16, A, M) :- proper_name(M), contraindexed(A, M).

% Count 23 points against linking M to A if A and M are more than 1 word apart.
% Training: right in 10% of 11,934 pairs, against 10% of all on this card.
vote(fiction_name_words_apart_over_1, -23, A, M) :- proper_name(M), words_apart(A, M, N), N > 1.

% --- Definite phrases

% Count 31 points against linking M to anything if M is a definite description.
% Training: 41,182 pairs, 3,533 right. Tuned for CoNLL F1.
vote(fiction_definite_threshold, -31, M) :- definite(M).

% Count 25 points for linking M to A if A and M have the same head noun.
% Training: right in 54% of 2,982 pairs, against 8.6% of all on this card.
vote(fiction_definite_same_head, 25, A, M) :- definite(M), same_head(A, M).

% Count 20 points for linking M to A if A and M are the same words.
% Training: right in 82% of 1,117 pairs, against 8.6% of all on this card.
vote(fiction_definite_same_text, 20, A, M) :- definite(M), same_text(A, M).

% Count 15 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 23% of 308 pairs, against 8.6% of all on this card.
vote(fiction_definite_paraphrases, 15, A, M) :- definite(M), paraphrases(A, M).

% Count 11 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 18% of 13,014 pairs, against 8.6% of all on this card.
vote(fiction_definite_one_person, 11, M) :- definite(M), one_person(M).

% Count 10 points for linking M to anything if M starts with "this", "that", "these" or "those".
% Training: right in 11% of 2,910 pairs, against 8.6% of all on this card.
vote(fiction_definite_demonstrative, 10, M) :- definite(M), demonstrative(M).

% Count 6 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 51% of 1,482 pairs, against 8.6% of all on this card.
vote(fiction_definite_latest_same_head, 6, A, M) :- definite(M), latest_same_head(A, M).

% Count 6 points for linking M to anything if M is the first phrase of its sentence, and its main subject.
% Training: right in 15% of 3,547 pairs, against 8.6% of all on this card.
vote(fiction_definite_opens_sentence, 6, M) :- definite(M), opens_sentence(M).

% Count 5 points for linking M to A if A and M are in the same category.
% Training: right in 17% of 18,944 pairs, against 8.6% of all on this card.
vote(fiction_definite_same_category, 5, A, M) :- definite(M), same_category(A, M).

% Count 4 points for linking M to A if A and M have the same gender.
% Training: right in 24% of 9,444 pairs, against 8.6% of all on this card.
vote(fiction_definite_genders_agree, 4, A, M) :- definite(M), genders_agree(A, M).

% Count 4 points for linking M to A if A is a definite description.
% Training: right in 16% of 10,537 pairs, against 8.6% of all on this card.
vote(fiction_definite_to_definite, 4, A, M) :- definite(M), candidate(A, M), definite(A).

% Count 3 points for linking M to anything if an earlier phrase has the head of M.
% Training: right in 14% of 20,022 pairs, against 8.6% of all on this card.
vote(fiction_definite_head_seen, 3, M) :- definite(M), head_seen(M).

% Count 2 points for linking M to A if A and M have the same grammatical role.
% Training: right in 12% of 11,191 pairs, against 8.6% of all on this card.
vote(fiction_definite_same_role, 2, A, M) :- definite(M), same_role(A, M).

% Count 5 points against linking M to A if A and M are more than 8 phrases apart.
% Training: right in 10% of 31,141 pairs, against 8.6% of all on this card.
vote(fiction_definite_phrases_apart_over_8, -5, A, M) :- definite(M), phrases_apart(A, M, N), N > 8.

% Count 7 points against linking M to A if A and M are more than 8 sentences apart.
% Training: right in 34% of 2,936 pairs, against 8.6% of all on this card.
vote(fiction_definite_sentences_apart_over_8, -7, A, M) :- definite(M), sentences_apart(A, M, N), N > 8.

% Count 7 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 7.9% of 4,399 pairs, against 8.6% of all on this card.
vote(fiction_definite_crosses_quotation, -7, A, M) :- definite(M), crosses_quotation(A, M).

% Count 8 points against linking M to anything if M picks out its referent by its own modifiers.
% Training: right in 2.8% of 6,523 pairs, against 8.6% of all on this card.
vote(fiction_definite_self_contained, -8, M) :- definite(M), self_contained(M).

% Count 9 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 1.5% of 5,539 pairs, against 8.6% of all on this card.
vote(fiction_definite_to_unique_head, -9, A, M) :- definite(M), candidate(A, M), unique_head(A).

% Count 10 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 3.2% of 2,730 pairs, against 8.6% of all on this card.
vote(fiction_definite_predicative, -10, M) :- definite(M), predicative(M).

% Count 10 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 4.0% of 1,303 pairs, against 8.6% of all on this card.
vote(fiction_definite_to_elaborate, -10, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 14 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 3.5% of 4,633 pairs, against 8.6% of all on this card.
vote(fiction_definite_to_backgrounded, -14, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 14 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.5% of 24,184 pairs, against 8.6% of all on this card.
vote(fiction_definite_clash, -14, A, M) :- definite(M), clash(A, M).

% Count 16 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.7% of 24,913 pairs, against 8.6% of all on this card.
vote(fiction_definite_implausible, -16, A, M) :- definite(M), implausible(A, M).

% --- Other noun phrases

% Count 17 points against linking M to anything if M is indefinite.
% Training: 6,895 pairs, 328 right. Tuned for CoNLL F1.
vote(fiction_noun_threshold, -17, M) :- indefinite(M).

% Count 9 points for linking M to A if A is the latest phrase that M plainly repeats.
% Training: right in 15% of 362 pairs, against 4.8% of all on this card.
vote(fiction_noun_repeats_most_recent, 9, A, M) :- indefinite(M), repeats_most_recent(A, M).

% Count 8 points for linking M to A if M repeats the head of A and adds nothing.
% Training: right in 15% of 669 pairs, against 4.8% of all on this card.
vote(fiction_noun_repeats, 8, A, M) :- indefinite(M), repeats(A, M).

% Count 5 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 8.9% of 2,205 pairs, against 4.8% of all on this card.
vote(fiction_noun_one_person, 5, M) :- indefinite(M), one_person(M).

% Count 9 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 1.0% of 3,442 pairs, against 4.8% of all on this card.
vote(fiction_noun_implausible, -9, A, M) :- indefinite(M), implausible(A, M).

% Count 11 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 2.3% of 556 pairs, against 4.8% of all on this card.
vote(fiction_noun_to_predicative, -11, A, M) :- indefinite(M), candidate(A, M), predicative(A).

% Count 16 points against linking M to A if A and M are at least 1 word apart.
% Training: right in 4.8% of 6,869 pairs, against 4.8% of all on this card.
vote(fiction_noun_words_apart_over_0, -16, A, M) :- indefinite(M), words_apart(A, M, N), N > 0.

% Count 19 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.0% of 2,120 pairs, against 4.8% of all on this card.
vote(fiction_noun_number_clash, -19, A, M) :- indefinite(M), number_clash(A, M).

% --- The confidence of resolved text
% Fitted on 49 documents with 4,270 pronouns, under trial rules learned from 28 others. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -5.4  -5.5  every link
% Confidence: link.he_or_she        +6.9  +0.0  the mention is "he" or "she"
% Confidence: link.it               -7.0  +0.0  the mention is "it"
% Confidence: link.i                +0.0  -5.4  the mention is "I"
% Confidence: link.we_or_you        +0.0  -4.6  the mention is "we" or "you"
% Confidence: link.proper_name      +0.0  -0.7  the mention is a name
% Confidence: link.by_rule          +7.5  +8.9  a link rule made it, and not votes
% Confidence: link.figure           +5.0  +7.5  times the log odds that this rule claims
% Confidence: link.share            +4.0  +5.0  times the log odds of its entity's share of the votes
% Confidence: link.distance         -2.1  -0.9  for each doubling of the sentences that it spans
% Confidence: link.forward          +0.5  +0.2  the antecedent comes later
% Confidence: link.same_head        +2.6  +8.0  both ends have one head
% Confidence: link.same_name        +0.0  +1.3  both are names, and the words of one are among the other's
% Confidence: link.to_pronoun       +8.9  -0.1  the antecedent is a pronoun
% Confidence: link.to_name          +3.4  +0.2  the antecedent is a name
% Confidence: link.to_people        +3.3  +0.0  "they" has a person or a group as its antecedent
% Confidence: name.base             -3.4  -7.8  every name
% Confidence: name.he_or_she        +1.7  +0.0  the mention is "he" or "she"
% Confidence: name.it               -1.1  +0.0  the mention is "it"
% Confidence: name.i                +0.0  -0.6  the mention is "I"
% Confidence: name.we_or_you        +0.0  +0.7  the mention is "we" or "you"
% Confidence: name.proper_name      +0.0  -2.2  the mention is a name
% Confidence: name.path             +8.1  +8.4  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +1.2  +4.6  for each doubling of the links on the way
% Confidence: name.uses             +3.1  +3.8  for each doubling, up to 8, of the uses of the name
% Confidence: name.other_nouns      -0.8  +0.0  for each doubling, up to 8, of the entity's head nouns
% Confidence: name.rivals           -1.2  -0.9  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            +0.0  -1.4  the name is first used after the mention

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 01612c32 02a918b6 1d59bc52 1eeddd78 20d4b544 2703cb53 2743fff5 282f9787 2a72ae82 2ecef781
% 2f8a7ded 3371f0aa 37d6608b 3d6cff7d 3e806c26 40a58dcd 41f508f9 44c47960 463fdb83 472b76ca 4bb3916f 5182d615
% 539fd709 556bd27c 58e552c7 5ce700b9 6192b7ae 64da3d5d 69786744 6a785444 72106376 7d6a59d6 7fc96ed9 80ce2a27
% 81f2296b 859d590a 8be06f5e 92164515 a0726231 a26e33ce ab62415b ad58bd11 af56ba76 afd883e5 b25f438a b4ad1d44
% b4c9f0e1 b7349b99 ba464d41 bdbe4a03 c07a7f63 c5db2ce2 c5f55819 c80501f0 ce5db399 d1713e82 d2246eb3 d284c160
% d604e004 dcd952fd e0081be2 e0417a9d e07c679c e261dc7c e3366bd3 e3c4dc1e e3c6ae13 e7c9d170 ef15b4a3 f5c5c719
% f7a26a9d fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25
