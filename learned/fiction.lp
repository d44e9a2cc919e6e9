% coref-logic rules 2
% Corpus: litbank/train (77 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 500 --prefix fiction
% Seed: 0
% Parser: en_core_web_trf-3.8.0

uses_parser("en_core_web_trf").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.
#include <characters>.

% --- Which spans are mentions

% Count 2 points for M being a mention.
% Training: 56,379 spans, 21,505 mentions.
mention_vote(fiction_mention_any, 2, M) :- span(M).

% Count 36 points for M being a mention if M has the role of possessor and M is a pronoun.
% Training: 3,891 spans, 3,703 mentions.
mention_vote(fiction_mention_possessor_pronoun, 36, M) :- role(M, possessor), pronoun(M).

% Count 36 points for M being a mention if the head of M is a form of "vessel".
% Training: 13 spans, 9 mentions.
mention_vote(fiction_mention_vessel, 36, M) :- lemma(M, "vessel").

% Count 33 points for M being a mention if M is in the category `vehicle` and M cannot stand for a person.
% Training: 200 spans, 116 mentions.
mention_vote(fiction_mention_vehicle_not_may_be_person, 33, M) :- category(M, vehicle), not may_be_person(M).

% Count 33 points for M being a mention if the head of M is a form of "stair".
% Training: 18 spans, 11 mentions.
mention_vote(fiction_mention_stair, 33, M) :- lemma(M, "stair").

% Count 30 points for M being a mention if the head of M is a form of "people" and the head of M is followed
% by no phrase of the kind `preposition`.
% Training: 138 spans, 93 mentions.
mention_vote(fiction_mention_people_not_tail_preposition, 30, M) :-
    lemma(M, "people"),
    not tail(M, preposition).

% Count 30 points for M being a mention if the head of M is a kind of "wood" and M is not a thing.
% Training: 26 spans, 19 mentions.
mention_vote(fiction_mention_broader_wood_not_inanimate, 30, M) :- broader(M, "wood"), not inanimate(M).

% Count 30 points for M being a mention if M is possessive and M is more than 5 words long.
% Training: 26 spans, 5 mentions.
mention_vote(fiction_mention_possessive_length_over_5, 30, M) :- possessive(M), length(M, N), N > 5.

% Count 29 points for M being a mention if the head of M is a kind of "illustration" and the head of M is
% followed by no phrase of the kind `of`.
% Training: 53 spans, 10 mentions.
mention_vote(fiction_mention_broader_illustration_not_tail_of, 29, M) :-
    broader(M, "illustration"),
    not tail(M, of).

% Count 28 points for M being a mention if the head of M is a form of "passage".
% Training: 24 spans, 7 mentions.
mention_vote(fiction_mention_passage, 28, M) :- lemma(M, "passage").

% Count 28 points for M being a mention if M is more than 1 word long and the head of M is a form of "mine".
% Training: 13 spans, 6 mentions.
mention_vote(fiction_mention_length_over_1_mine, 28, M) :- length(M, N), N > 1, lemma(M, "mine").

% Count 27 points for M being a mention if the head of M is a form of "race".
% Training: 12 spans, 4 mentions.
mention_vote(fiction_mention_race, 27, M) :- lemma(M, "race").

% Count 26 points for M being a mention if the head of M is a kind of "situation" and the head of M is not a
% form of "thing".
% Training: 49 spans, 14 mentions.
mention_vote(fiction_mention_broader_situation_not_thing, 26, M) :-
    broader(M, "situation"),
    not lemma(M, "thing").

% Count 25 points for M being a mention if M is a time or a quantity.
% Training: 2,904 spans, 90 mentions.
mention_vote(fiction_mention_measure, 25, M) :- measure(M).

% Count 25 points for M being a mention if the head of M is a kind of "music" and the head of M starts with no
% capital.
% Training: 49 spans, 15 mentions.
mention_vote(fiction_mention_broader_music_not_capitalised, 25, M) :- broader(M, "music"), not capitalised(M).

% Count 25 points for M being a mention if the head of M is a form of "creature" and the head of M is followed
% by no phrase of the kind `preposition`.
% Training: 36 spans, 14 mentions.
mention_vote(fiction_mention_creature_not_tail_preposition, 25, M) :-
    lemma(M, "creature"),
    not tail(M, preposition).

% Count 25 points for M being a mention if the head of M is a form of "body".
% Training: 52 spans, 8 mentions.
mention_vote(fiction_mention_body, 25, M) :- lemma(M, "body").

% Count 25 points for M being a mention if the head of M is a kind of "soil" and the head of M is not a kind
% of "material".
% Training: 8 spans, 6 mentions.
mention_vote(fiction_mention_broader_soil_not_broader_material, 25, M) :-
    broader(M, "soil"),
    not broader(M, "material").

% Count 24 points for M being a mention if the head of M is a kind of "community".
% Training: 51 spans, 36 mentions.
mention_vote(fiction_mention_broader_community, 24, M) :- broader(M, "community").

% Count 24 points for M being a mention if M is at most 3 words long and M is in the category `vehicle`.
% Training: 146 spans, 109 mentions.
mention_vote(fiction_mention_length_max_3_vehicle, 24, M) :- length(M, N), N <= 3, category(M, vehicle).

% Count 23 points for M being a mention if the head of M is a form of "yard".
% Training: 14 spans, 8 mentions.
mention_vote(fiction_mention_yard, 23, M) :- lemma(M, "yard").

% Count 23 points for M being a mention if the head of M is a kind of "chemical" and M lies inside no larger
% noun phrase.
% Training: 68 spans, 11 mentions.
mention_vote(fiction_mention_broader_chemical_not_embedded, 23, M) :- broader(M, "chemical"), not embedded(M).

% Count 23 points for M being a mention if the head of M is a form of "being".
% Training: 16 spans, 4 mentions.
mention_vote(fiction_mention_being, 23, M) :- lemma(M, "being").

% Count 23 points for M being a mention if the parser labels M `person` and M is at most 2 words longer or
% shorter than the usual extent of its phrase.
% Training: 252 spans, 227 mentions.
mention_vote(fiction_mention_entity_type_person_words_changed_max_2, 23, M) :-
    entity_type(M, person),
    words_changed(M, N),
    N <= 2.

% Count 22 points for M being a mention if M is a pronoun.
% Training: 14,282 spans, 11,919 mentions.
mention_vote(fiction_mention_pronoun, 22, M) :- pronoun(M).

% Count 22 points for M being a mention if the head of M is a form of "wood" and M is not singular.
% Training: 23 spans, 11 mentions.
mention_vote(fiction_mention_wood_not_singular, 22, M) :- lemma(M, "wood"), not number(M, singular).

% Count 22 points for M being a mention if the head of M is a form of "space".
% Training: 14 spans, 4 mentions.
mention_vote(fiction_mention_space, 22, M) :- lemma(M, "space").

% Count 22 points for M being a mention if M has the role of vocative and M is not in quoted speech.
% Training: 30 spans, 22 mentions.
mention_vote(fiction_mention_vocative_not_quoted, 22, M) :- role(M, vocative), not quoted(M).

% Count 22 points for M being a mention if the head of M is a form of "street".
% Training: 84 spans, 64 mentions.
mention_vote(fiction_mention_street, 22, M) :- lemma(M, "street").

% Count 21 points for M being a mention if the head of M is a form of "chamber".
% Training: 28 spans, 20 mentions.
mention_vote(fiction_mention_chamber, 21, M) :- lemma(M, "chamber").

% Count 20 points for M being a mention if the parser labels M `norp` and it is not true that M leaves out
% words that stand between a subject and its verb.
% Training: 137 spans, 83 mentions.
mention_vote(fiction_mention_entity_type_norp_not_breaks_subject, 20, M) :-
    entity_type(M, norp),
    not breaks_subject(M).

% Count 20 points for M being a mention if M has the determiner `negative` and the head of M is a vague noun.
% Training: 74 spans, 34 mentions.
mention_vote(fiction_mention_determiner_negative_noun_class_vague, 20, M) :-
    determiner(M, negative),
    noun_class(M, vague).

% Count 20 points for M being a mention if the parser labels M `loc` and M lies inside no larger noun phrase.
% Training: 89 spans, 73 mentions.
mention_vote(fiction_mention_entity_type_loc_not_embedded, 20, M) :- entity_type(M, loc), not embedded(M).

% Count 19 points for M being a mention if M is in the category `person` and M is not possessive.
% Training: 15,261 spans, 12,881 mentions.
mention_vote(fiction_mention_person_not_possessive, 19, M) :- category(M, person), not possessive(M).

% Count 19 points for M being a mention if the head of M is a form of "number".
% Training: 32 spans, 5 mentions.
mention_vote(fiction_mention_number, 19, M) :- lemma(M, "number").

% Count 19 points for M being a mention if M is the first phrase with its head noun and the head of M is a
% kind of "belongings".
% Training: 64 spans, 30 mentions.
mention_vote(fiction_mention_first_use_broader_belongings, 19, M) :- first_use(M), broader(M, "belongings").

% Count 19 points for M being a mention if the head of M is a kind of "business".
% Training: 74 spans, 10 mentions.
mention_vote(fiction_mention_broader_business, 19, M) :- broader(M, "business").

% Count 18 points for M being a mention if the head of M is a kind of "earth" and the head of M is not a form
% of "ground".
% Training: 223 spans, 145 mentions.
mention_vote(fiction_mention_broader_earth_not_ground, 18, M) :- broader(M, "earth"), not lemma(M, "ground").

% Count 18 points for M being a mention if M is a form of "he" and nobody is said to go to M, or to be in it.
% Training: 3,859 spans, 3,847 mentions.
mention_vote(fiction_mention_he_not_gone_to, 18, M) :- family(M, he), not gone_to(M).

% Count 18 points for M being a mention if the head of M is a form of "acquaintance".
% Training: 33 spans, 5 mentions.
mention_vote(fiction_mention_acquaintance, 18, M) :- lemma(M, "acquaintance").

% Count 18 points for M being a mention if M has the role of subject and M takes in the phrase or clause after
% it, which the parser hung elsewhere.
% Training: 61 spans, 6 mentions.
mention_vote(fiction_mention_subject_takes_next_phrase, 18, M) :- role(M, subject), takes_next_phrase(M).

% Count 17 points for M being a mention if M is a part or a number of some people, as "one of the sailors" and
% "some of us" are; and M does not have the role of object.
% Training: 159 spans, 76 mentions.
mention_vote(fiction_mention_part_of_people_not_object, 17, M) :- part_of_people(M), not role(M, object).

% Count 17 points for M being a mention if the head of M is a form of "folk".
% Training: 14 spans, 9 mentions.
mention_vote(fiction_mention_folk, 17, M) :- lemma(M, "folk").

% Count 17 points for M being a mention if the head of M is a form of "farm".
% Training: 22 spans, 13 mentions.
mention_vote(fiction_mention_farm, 17, M) :- lemma(M, "farm").

% Count 17 points for M being a mention if the head of M is a form of "block".
% Training: 17 spans, 5 mentions.
mention_vote(fiction_mention_block, 17, M) :- lemma(M, "block").

% Count 16 points for M being a mention if the head of M is a kind of "dominion" and the head of M is not a
% form of "state".
% Training: 392 spans, 282 mentions.
mention_vote(fiction_mention_broader_dominion_not_state, 16, M) :-
    broader(M, "dominion"),
    not lemma(M, "state").

% Count 16 points for M being a mention if M is a form of "I" and the head of M is not a form of "mine".
% Training: 3,367 spans, 3,359 mentions.
mention_vote(fiction_mention_i_not_mine, 16, M) :- family(M, i), not lemma(M, "mine").

% Count 16 points for M being a mention if M is more than 5 words long and the head of M is a kind of "form".
% Training: 60 spans, 8 mentions.
mention_vote(fiction_mention_length_over_5_broader_form, 16, M) :- length(M, N), N > 5, broader(M, "form").

% Count 16 points for M being a mention if M is the subject of a verb of saying or thinking and M is more than
% 2 words longer or shorter than the usual extent of its phrase.
% Training: 63 spans, 17 mentions.
mention_vote(fiction_mention_reports_speech_words_changed_over_2, 16, M) :-
    reports_speech(M),
    words_changed(M, N),
    N > 2.

% Count 16 points for M being a mention if the head of M is a form of "family" and M does not have the
% determiner `the`.
% Training: 52 spans, 35 mentions.
mention_vote(fiction_mention_family_not_determiner_the, 16, M) :- lemma(M, "family"), not determiner(M, the).

% Count 15 points for M being a mention if the head of M is a form of "home".
% Training: 60 spans, 39 mentions.
mention_vote(fiction_mention_home, 15, M) :- lemma(M, "home").

% Count 15 points for M being a mention if M is plural and M is in the category `substance`.
% Training: 154 spans, 20 mentions.
mention_vote(fiction_mention_plural_substance, 15, M) :- number(M, plural), category(M, substance).

% Count 15 points for M being a mention if the head of M is a kind of "surface" and the head of M is not a
% kind of "bounds".
% Training: 69 spans, 15 mentions.
mention_vote(fiction_mention_broader_surface_not_broader_bounds, 15, M) :-
    broader(M, "surface"),
    not broader(M, "bounds").

% Count 15 points for M being a mention if the head of M is a kind of "structure" and M is not in the category
% `building`.
% Training: 523 spans, 101 mentions.
mention_vote(fiction_mention_broader_structure_not_building, 15, M) :-
    broader(M, "structure"),
    not category(M, building).

% Count 15 points for M being a mention if M is more than 5 words long and M is in the category `body`.
% Training: 332 spans, 12 mentions.
mention_vote(fiction_mention_length_over_5_body, 15, M) :- length(M, N), N > 5, category(M, body).

% Count 15 points for M being a mention if the head of M is a form of "hill".
% Training: 30 spans, 21 mentions.
mention_vote(fiction_mention_hill, 15, M) :- lemma(M, "hill").

% Count 15 points for M being a mention if the head of M is a kind of "establishment" and M is not a definite
% description.
% Training: 93 spans, 49 mentions.
mention_vote(fiction_mention_broader_establishment_not_definite, 15, M) :-
    broader(M, "establishment"),
    not definite(M).

% Count 15 points for M being a mention if M is in the category `abstract` and M is something "of" a place or
% a building, as "the top of the hill" is.
% Training: 61 spans, 17 mentions.
mention_vote(fiction_mention_abstract_part_of_site, 15, M) :- category(M, abstract), part_of_site(M).

% Count 15 points for M being a mention if the head of M is a kind of "belongings".
% Training: 104 spans, 40 mentions.
mention_vote(fiction_mention_broader_belongings, 15, M) :- broader(M, "belongings").

% Count 14 points for M being a mention if M is "it", and the last thing before it, other than in passing, is
% a place or a building; and M does not have the role of possessor.
% Training: 99 spans, 53 mentions.
mention_vote(fiction_mention_follows_site_not_possessor, 14, M) :- follows_site(M), not role(M, possessor).

% Count 14 points for M being a mention if the head of M is a kind of "water" and it is not true that M takes
% in the phrase or clause after it, which the parser hung elsewhere.
% Training: 238 spans, 171 mentions.
mention_vote(fiction_mention_broader_water_not_takes_next_phrase, 14, M) :-
    broader(M, "water"),
    not takes_next_phrase(M).

% Count 14 points for M being a mention if somebody goes to, or is in, M; and the head of M is not a kind of
% "region".
% Training: 724 spans, 296 mentions.
mention_vote(fiction_mention_gone_to_not_broader_region, 14, M) :- gone_to(M), not broader(M, "region").

% Count 14 points for M being a mention if the head of M is a kind of "parcel".
% Training: 212 spans, 128 mentions.
mention_vote(fiction_mention_broader_parcel, 14, M) :- broader(M, "parcel").

% Count 14 points for M being a mention if the head of M is a kind of "passageway".
% Training: 89 spans, 33 mentions.
mention_vote(fiction_mention_broader_passageway, 14, M) :- broader(M, "passageway").

% Count 14 points for M being a mention if the head of M is a kind of "immovable".
% Training: 54 spans, 30 mentions.
mention_vote(fiction_mention_broader_immovable, 14, M) :- broader(M, "immovable").

% Count 14 points for M being a mention if M has the role of adverbial and M is a bare noun phrase, as used
% for a whole kind.
% Training: 193 spans, 70 mentions.
mention_vote(fiction_mention_adverbial_generic, 14, M) :- role(M, adverbial), generic(M).

% Count 14 points for M being a mention if the head of M is a kind of "abode" and M lies inside no larger noun
% phrase.
% Training: 247 spans, 164 mentions.
mention_vote(fiction_mention_broader_abode_not_embedded, 14, M) :- broader(M, "abode"), not embedded(M).

% Count 13 points for M being a mention if M is more than 2 words longer or shorter than the usual extent of
% its phrase and M leaves out the phrase that stands in apposition to it.
% Training: 544 spans, 238 mentions.
mention_vote(fiction_mention_words_changed_over_2_omits_apposition, 13, M) :-
    words_changed(M, N),
    N > 2,
    omits_apposition(M).

% Count 13 points for M being a mention if M has the determiner `quantifier` and the head of M is a vague
% noun.
% Training: 248 spans, 42 mentions.
mention_vote(fiction_mention_determiner_quantifier_noun_class_vague, 13, M) :-
    determiner(M, quantifier),
    noun_class(M, vague).

% Count 12 points for M being a mention if M has the determiner `the` and M is not in the category `person`.
% Training: 9,208 spans, 1,860 mentions.
mention_vote(fiction_mention_determiner_the_not_person, 12, M) :- determiner(M, the), not category(M, person).

% Count 12 points for M being a mention if the head of M is a collective noun and the head of M is not a form
% of "society".
% Training: 476 spans, 229 mentions.
mention_vote(fiction_mention_noun_class_collective_not_society, 12, M) :-
    noun_class(M, collective),
    not lemma(M, "society").

% Count 12 points for M being a mention if M is at most 8 words long and M is something "of" a place or a
% building, as "the top of the hill" is.
% Training: 424 spans, 161 mentions.
mention_vote(fiction_mention_length_max_8_part_of_site, 12, M) :- length(M, N), N <= 8, part_of_site(M).

% Count 12 points for M being a mention if M is "it", and the last thing before it, other than in passing, is
% a place or a building.
% Training: 134 spans, 77 mentions.
mention_vote(fiction_mention_follows_site, 12, M) :- follows_site(M).

% Count 12 points for M being a mention if M has the role of existential and M is more than 1 word longer or
% shorter than the usual extent of its phrase.
% Training: 276 spans, 33 mentions.
mention_vote(fiction_mention_existential_words_changed_over_1, 12, M) :-
    role(M, existential),
    words_changed(M, N),
    N > 1.

% Count 12 points for M being a mention if the parser labels M `gpe` and M lies inside no larger noun phrase.
% Training: 255 spans, 203 mentions.
mention_vote(fiction_mention_entity_type_gpe_not_embedded, 12, M) :- entity_type(M, gpe), not embedded(M).

% Count 12 points for M being a mention if the head of M starts with a capital and M is at most 2 words long.
% Training: 7,526 spans, 6,039 mentions.
mention_vote(fiction_mention_capitalised_length_max_2, 12, M) :- capitalised(M), length(M, N), N <= 2.

% Count 12 points for M being a mention if a comma or the end of a sentence follows M and the head of M is a
% kind of "component".
% Training: 348 spans, 30 mentions.
mention_vote(fiction_mention_before_punctuation_broader_component, 12, M) :-
    before_punctuation(M),
    broader(M, "component").

% Count 12 points for M being a mention if M is singular and the head of M is a kind of "municipality".
% Training: 258 spans, 200 mentions.
mention_vote(fiction_mention_singular_broader_municipality, 12, M) :-
    number(M, singular),
    broader(M, "municipality").

% Count 11 points for M being a mention if the words that the variant M lacks or gains start with dash and
% nothing about the edges of M suggests a faulty parse.
% Training: 190 spans, 50 mentions.
mention_vote(fiction_mention_cut_at_dash_not_doubtful_edges, 11, M) :- cut_at(M, dash), not doubtful_edges(M).

% Count 11 points for M being a mention if M is "they", shortly after a phrase for several people; and no
% comma or end of a sentence follows M.
% Training: 561 spans, 511 mentions.
mention_vote(fiction_mention_follows_people_not_before_punctuation, 11, M) :-
    follows_people(M),
    not before_punctuation(M).

% Count 11 points for M being a mention if the head of M is a form of "one" and M has no modifier.
% Training: 278 spans, 76 mentions.
mention_vote(fiction_mention_one_not_modified, 11, M) :- lemma(M, "one"), not modified(M).

% Count 10 points for M being a mention if M is in the category `artifact` and the head of M is not a kind of
% "impedimenta".
% Training: 2,652 spans, 161 mentions.
mention_vote(fiction_mention_artifact_not_broader_impedimenta, 10, M) :-
    category(M, artifact),
    not broader(M, "impedimenta").

% Count 10 points for M being a mention if M has the determiner `demonstrative` and the head of M is not a
% kind of "vehicle".
% Training: 1,124 spans, 258 mentions.
mention_vote(fiction_mention_determiner_demonstrative_not_broader_vehicle, 10, M) :-
    determiner(M, demonstrative),
    not broader(M, "vehicle").

% Count 10 points for M being a mention if M is at most 3 words long and M is in the category `building`.
% Training: 705 spans, 527 mentions.
mention_vote(fiction_mention_length_max_3_building, 10, M) :- length(M, N), N <= 3, category(M, building).

% Count 10 points for M being a mention if the head of M is a form of "room" and M is not a phrase with other
% than its usual edges.
% Training: 104 spans, 85 mentions.
mention_vote(fiction_mention_room_not_variant, 10, M) :- lemma(M, "room"), not variant(M).

% Count 10 points for M being a mention if the words that the variant M lacks or gains start with infinitive.
% Training: 207 spans, 12 mentions.
mention_vote(fiction_mention_cut_at_infinitive, 10, M) :- cut_at(M, infinitive).

% Count 10 points for M being a mention if M has the determiner `possessive` and the head of M is a kind of
% "structure".
% Training: 165 spans, 97 mentions.
mention_vote(fiction_mention_determiner_possessive_broader_structure, 10, M) :-
    determiner(M, possessive),
    broader(M, "structure").

% Count 9 points for M being a mention if the head of M is a kin noun and M is at most 2 words long.
% Training: 568 spans, 530 mentions.
mention_vote(fiction_mention_noun_class_kin_length_max_2, 9, M) :- noun_class(M, kin), length(M, N), N <= 2.

% Count 9 points for M being a mention if M is a member of a coordination and M is more than 2 words longer or
% shorter than the usual extent of its phrase.
% Training: 561 spans, 71 mentions.
mention_vote(fiction_mention_conjunct_words_changed_over_2, 9, M) :- conjunct(M), words_changed(M, N), N > 2.

% Count 9 points for M being a mention if the head of M is a kind of "kid".
% Training: 260 spans, 193 mentions.
mention_vote(fiction_mention_broader_kid, 9, M) :- broader(M, "kid").

% Count 9 points for M being a mention if M has the role of possessor and M is not possessive.
% Training: 572 spans, 453 mentions.
mention_vote(fiction_mention_possessor_not_possessive, 9, M) :- role(M, possessor), not possessive(M).

% Count 9 points for M being a mention if M has the determiner `possessive` and the head of M is a kind of
% "group".
% Training: 154 spans, 57 mentions.
mention_vote(fiction_mention_determiner_possessive_broader_group, 9, M) :-
    determiner(M, possessive),
    broader(M, "group").

% Count 8 points for M being a mention if M is not a pronoun and M is not in the category `person`.
% Training: 33,836 spans, 4,131 mentions.
mention_vote(fiction_mention_not_pronoun_not_person, 8, M) :-
    span(M),
    not pronoun(M),
    not category(M, person).

% Count 8 points for M being a mention if M follows a preposition of place and M is not a common noun phrase.
% Training: 569 spans, 366 mentions.
mention_vote(fiction_mention_locative_not_common_noun, 8, M) :- locative(M), not common_noun(M).

% Count 8 points for M being a mention if M is a form of "it" and M has the role of object.
% Training: 352 spans, 38 mentions.
mention_vote(fiction_mention_it_object, 8, M) :- family(M, it), role(M, object).

% Count 8 points for M being a mention if the head of M is followed by a phrase of the kind `of` and M has the
% role of apposition.
% Training: 253 spans, 70 mentions.
mention_vote(fiction_mention_tail_of_apposition, 8, M) :- tail(M, of), role(M, apposition).

% Count 7 points for M being a mention if M has the role of object and M leaves out a modifier that follows
% its noun.
% Training: 586 spans, 42 mentions.
mention_vote(fiction_mention_object_omits_modifier, 7, M) :- role(M, object), omits_modifier(M).

% Count 7 points for M being a mention if M is at most 1 word long and the head of M is used five times or
% more in the document.
% Training: 1,886 spans, 1,185 mentions.
mention_vote(fiction_mention_length_max_1_frequent_head, 7, M) :- length(M, N), N <= 1, frequent_head(M).

% Count 7 points for M being a mention if the variant M stops where a name, a possessor or "this" has already
% said which one is meant; and M is not a person or an animal.
% Training: 584 spans, 97 mentions.
mention_vote(fiction_mention_needless_tail_not_animate, 7, M) :- needless_tail(M), not animate(M).

% Count 6 points for M being a mention if M has the role of subject and M is not a thing.
% Training: 9,821 spans, 8,522 mentions.
mention_vote(fiction_mention_subject_not_inanimate, 6, M) :- role(M, subject), not inanimate(M).

% Count 6 points for M being a mention if M has the determiner `a` and a comma or the end of a sentence
% follows M.
% Training: 3,365 spans, 739 mentions.
mention_vote(fiction_mention_determiner_a_before_punctuation, 6, M) :-
    determiner(M, a),
    before_punctuation(M).

% Count 6 points for M being a mention if M has no determiner and M is not in the category `person`.
% Training: 9,257 spans, 1,100 mentions.
mention_vote(fiction_mention_determiner_none_not_person, 6, M) :-
    determiner(M, none),
    not category(M, person).

% Count 6 points for M being a mention if M has the determiner `a` and M is a physical thing.
% Training: 1,235 spans, 145 mentions.
mention_vote(fiction_mention_determiner_a_concrete, 6, M) :- determiner(M, a), concrete(M).

% Count 6 points for M being a mention if M is in the category `organization` and M has no modifier.
% Training: 378 spans, 156 mentions.
mention_vote(fiction_mention_organization_not_modified, 6, M) :- category(M, organization), not modified(M).

% Count 5 points for M being a mention if M has the role of predicate and the head of M is not a kind of
% "person".
% Training: 1,486 spans, 274 mentions.
mention_vote(fiction_mention_predicate_not_broader_person, 5, M) :-
    role(M, predicate),
    not broader(M, "person").

% Count 4 points for M being a mention if M is a name and M is at most 5 words long.
% Training: 4,394 spans, 3,107 mentions.
mention_vote(fiction_mention_proper_name_length_max_5, 4, M) :- proper_name(M), length(M, N), N <= 5.

% Count 4 points for M being a mention if M is a pronoun or has a head that is used elsewhere too.
% Training: 37,928 spans, 18,771 mentions.
mention_vote(fiction_mention_not_unique_head, 4, M) :- span(M), not unique_head(M).

% Count 4 points for M being a mention if M is at most 3 words long and M is in the category `person`.
% Training: 17,052 spans, 15,415 mentions.
mention_vote(fiction_mention_length_max_3_person, 4, M) :- length(M, N), N <= 3, category(M, person).

% Count 4 points for M being a mention if the head of M is used five times or more in the document.
% Training: 7,873 spans, 3,562 mentions.
mention_vote(fiction_mention_frequent_head, 4, M) :- frequent_head(M).

% Count 3 points for M being a mention if M has a modifier and M is not in the category `person`.
% Training: 14,246 spans, 1,648 mentions.
mention_vote(fiction_mention_modified_not_person, 3, M) :- modified(M), not category(M, person).

% Count 3 points for M being a mention if M lies inside a larger noun phrase and M has a determiner.
% Training: 9,682 spans, 5,440 mentions.
mention_vote(fiction_mention_embedded_not_determiner_none, 3, M) :- embedded(M), not determiner(M, none).

% Count 3 points against M being a mention if the head of M is followed by a phrase of the kind `preposition`.
% Training: 2,364 spans, 261 mentions.
mention_vote(fiction_mention_tail_preposition, -3, M) :- tail(M, preposition).

% Count 4 points against M being a mention if a phrase or clause follows the head of M and M cannot stand for
% a person.
% Training: 8,307 spans, 702 mentions.
mention_vote(fiction_mention_has_tail_not_may_be_person, -4, M) :- has_tail(M), not may_be_person(M).

% Count 4 points against M being a mention if M is more than 8 words long.
% Training: 4,846 spans, 453 mentions.
mention_vote(fiction_mention_length_over_8, -4, M) :- length(M, N), N > 8.

% Count 5 points against M being a mention if M is a person or an animal and M is not indefinite.
% Training: 16,724 spans, 14,778 mentions.
mention_vote(fiction_mention_animate_not_indefinite, -5, M) :- animate(M), not indefinite(M).

% Count 5 points against M being a mention if M is a thing, not a person or a body of people; and M is not in
% the category `building`.
% Training: 28,727 spans, 2,368 mentions.
mention_vote(fiction_mention_inanimate_not_building, -5, M) :- inanimate(M), not category(M, building).

% Count 5 points against M being a mention if M has the role of object and M is not in the category `person`.
% Training: 7,153 spans, 521 mentions.
mention_vote(fiction_mention_object_not_person, -5, M) :- role(M, object), not category(M, person).

% Count 5 points against M being a mention if M is more than 2 words longer or shorter than the usual extent
% of its phrase and M does not leave out a modifier that follows its noun.
% Training: 4,839 spans, 489 mentions.
mention_vote(fiction_mention_words_changed_over_2_not_omits_modifier, -5, M) :-
    words_changed(M, N),
    N > 2,
    not omits_modifier(M).

% Count 6 points against M being a mention if M is a member of a coordination and M is a pronoun or has a head
% that is used elsewhere too.
% Training: 2,772 spans, 695 mentions.
mention_vote(fiction_mention_conjunct_not_unique_head, -6, M) :- conjunct(M), not unique_head(M).

% Count 6 points against M being a mention if M is a place or a building and M is not singular.
% Training: 726 spans, 267 mentions.
mention_vote(fiction_mention_site_not_singular, -6, M) :- site(M), not number(M, singular).

% Count 6 points against M being a mention if M can stand for a person and M lies inside a larger noun phrase.
% Training: 2,740 spans, 1,365 mentions.
mention_vote(fiction_mention_may_be_person_embedded, -6, M) :- may_be_person(M), embedded(M).

% Count 6 points against M being a mention if M is plural and the head of M is used five times or more in the
% document.
% Training: 1,458 spans, 395 mentions.
mention_vote(fiction_mention_plural_frequent_head, -6, M) :- number(M, plural), frequent_head(M).

% Count 6 points against M being a mention if M leaves out words that stand between a subject and its verb,
% and nothing follows the head of M.
% Training: 687 spans, 138 mentions.
mention_vote(fiction_mention_breaks_subject_not_has_tail, -6, M) :- breaks_subject(M), not has_tail(M).

% Count 7 points against M being a mention if M is in the category `communication`.
% Training: 2,339 spans, 47 mentions.
mention_vote(fiction_mention_communication, -7, M) :- category(M, communication).

% Count 7 points against M being a mention if the head of M is followed by a phrase of the kind `of` and M has
% the determiner `the`.
% Training: 2,482 spans, 316 mentions.
mention_vote(fiction_mention_tail_of_determiner_the, -7, M) :- tail(M, of), determiner(M, the).

% Count 7 points against M being a mention if the head of M starts with a capital and M has no modifier.
% Training: 6,956 spans, 5,202 mentions.
mention_vote(fiction_mention_capitalised_not_modified, -7, M) :- capitalised(M), not modified(M).

% Count 8 points against M being a mention if M is a person or an animal and M is not a definite description.
% Training: 16,867 spans, 14,545 mentions.
mention_vote(fiction_mention_animate_not_definite, -8, M) :- animate(M), not definite(M).

% Count 8 points against M being a mention if M is a physical thing and the head of M is not a kind of
% "structure".
% Training: 6,492 spans, 461 mentions.
mention_vote(fiction_mention_concrete_not_broader_structure, -8, M) :-
    concrete(M),
    not broader(M, "structure").

% Count 8 points against M being a mention if the head of M is a kind of "aggregation".
% Training: 227 spans, 35 mentions.
mention_vote(fiction_mention_broader_aggregation, -8, M) :- broader(M, "aggregation").

% Count 8 points against M being a mention if M has the role of predicate and M is at most 3 words long.
% Training: 980 spans, 286 mentions.
mention_vote(fiction_mention_predicate_length_max_3, -8, M) :- role(M, predicate), length(M, N), N <= 3.

% Count 9 points against M being a mention if M is in quoted speech and M is a third-person pronoun.
% Training: 1,197 spans, 697 mentions.
mention_vote(fiction_mention_quoted_third_person, -9, M) :- quoted(M), third_person(M).

% Count 9 points against M being a mention if M has the determiner `quantifier` and M is at most 1 word long.
% Training: 441 spans, 51 mentions.
mention_vote(fiction_mention_determiner_quantifier_length_max_1, -9, M) :-
    determiner(M, quantifier),
    length(M, N),
    N <= 1.

% Count 9 points against M being a mention if the usual extent of the variant M comes again word for word and
% the head of M is not a kind of "person".
% Training: 735 spans, 239 mentions.
mention_vote(fiction_mention_usual_is_repeated_not_broader_person, -9, M) :-
    usual_is_repeated(M),
    not broader(M, "person").

% Count 10 points against M being a mention if M has the role of other and M does not leave out a modifier
% that follows its noun.
% Training: 778 spans, 102 mentions.
mention_vote(fiction_mention_other_not_omits_modifier, -10, M) :- role(M, other), not omits_modifier(M).

% Count 10 points against M being a mention if M is more than 20 words long and the head of M is followed by
% no phrase of the kind `clause`.
% Training: 629 spans, 16 mentions.
mention_vote(fiction_mention_length_over_20_not_tail_clause, -10, M) :-
    length(M, N),
    N > 20,
    not tail(M, clause).

% Count 10 points against M being a mention if M leaves out a modifier that follows its noun and the head of M
% is a kind of "adult".
% Training: 111 spans, 19 mentions.
mention_vote(fiction_mention_omits_modifier_broader_adult, -10, M) :- omits_modifier(M), broader(M, "adult").

% Count 10 points against M being a mention if M follows a preposition of place and M is in the category
% `person`.
% Training: 213 spans, 147 mentions.
mention_vote(fiction_mention_locative_person, -10, M) :- locative(M), category(M, person).

% Count 10 points against M being a mention if the head of M is a kind of "space".
% Training: 119 spans, 18 mentions.
mention_vote(fiction_mention_broader_space, -10, M) :- broader(M, "space").

% Count 11 points against M being a mention if M is a bare noun phrase, as used for a whole kind; and M is not
% plural.
% Training: 5,365 spans, 424 mentions.
mention_vote(fiction_mention_generic_not_plural, -11, M) :- generic(M), not number(M, plural).

% Count 11 points against M being a mention if only the parser takes M for a name; its capitals do not show
% one.
% Training: 285 spans, 63 mentions.
mention_vote(fiction_mention_doubtful_name, -11, M) :- doubtful_name(M).

% Count 11 points against M being a mention if M has the role of fragment and M is a person or an animal.
% Training: 100 spans, 51 mentions.
mention_vote(fiction_mention_fragment_animate, -11, M) :- role(M, fragment), animate(M).

% Count 11 points against M being a mention if M has the role of adverbial and M is not in quoted speech.
% Training: 653 spans, 46 mentions.
mention_vote(fiction_mention_adverbial_not_quoted, -11, M) :- role(M, adverbial), not quoted(M).

% Count 12 points against M being a mention if M is at most 40 words longer or shorter than the usual extent
% of its phrase and the head of M is a kind of "abode".
% Training: 88 spans, 16 mentions.
mention_vote(fiction_mention_words_changed_max_40_broader_abode, -12, M) :-
    words_changed(M, N),
    N <= 40,
    broader(M, "abode").

% Count 12 points against M being a mention if the head of M is a form of "state".
% Training: 35 spans, 5 mentions.
mention_vote(fiction_mention_state, -12, M) :- lemma(M, "state").

% Count 13 points against M being a mention if M is in the category `event` and the head of M is not a kind of
% "action".
% Training: 4,354 spans, 25 mentions.
mention_vote(fiction_mention_event_not_broader_action, -13, M) :-
    category(M, event),
    not broader(M, "action").

% Count 13 points against M being a mention if the head of M is a kind of "area" and the head of M is not a
% kind of "section".
% Training: 168 spans, 18 mentions.
mention_vote(fiction_mention_broader_area_not_broader_section, -13, M) :-
    broader(M, "area"),
    not broader(M, "section").

% Count 13 points against M being a mention if M is a form of "they" and M lies inside a larger noun phrase.
% Training: 370 spans, 291 mentions.
mention_vote(fiction_mention_they_embedded, -13, M) :- family(M, they), embedded(M).

% Count 13 points against M being a mention if M has the role of possessor and M is more than 2 words long.
% Training: 458 spans, 40 mentions.
mention_vote(fiction_mention_possessor_length_over_2, -13, M) :- role(M, possessor), length(M, N), N > 2.

% Count 13 points against M being a mention if the head of M is a form of "company".
% Training: 47 spans, 17 mentions.
mention_vote(fiction_mention_company, -13, M) :- lemma(M, "company").

% Count 14 points against M being a mention if M is "they", and the last plural before it is for things; and M
% is no "they" shortly after a phrase for several people.
% Training: 316 spans, 154 mentions.
mention_vote(fiction_mention_follows_things_not_follows_people, -14, M) :-
    follows_things(M),
    not follows_people(M).

% Count 14 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`
% and the head of M is not a form of "kind".
% Training: 834 spans, 21 mentions.
mention_vote(fiction_mention_tail_apposition_not_kind, -14, M) :- tail(M, apposition), not lemma(M, "kind").

% Count 14 points against M being a mention if M follows a preposition of place and somebody goes to, or is
% in, M.
% Training: 313 spans, 78 mentions.
mention_vote(fiction_mention_locative_gone_to, -14, M) :- locative(M), gone_to(M).

% Count 14 points against M being a mention if M is an "it" that seems to refer to nothing.
% Training: 208 spans, 3 mentions.
mention_vote(fiction_mention_pleonastic, -14, M) :- pleonastic(M).

% Count 14 points against M being a mention if the head of M is a kind of "arrangement".
% Training: 132 spans, 8 mentions.
mention_vote(fiction_mention_broader_arrangement, -14, M) :- broader(M, "arrangement").

% Count 14 points against M being a mention if M has the determiner `question`.
% Training: 143 spans, 6 mentions.
mention_vote(fiction_mention_determiner_question, -14, M) :- determiner(M, question).

% Count 14 points against M being a mention if M is a coordination and M can stand for a person.
% Training: 306 spans, 15 mentions.
mention_vote(fiction_mention_coordination_may_be_person, -14, M) :- coordination(M), may_be_person(M).

% Count 14 points against M being a mention if M is at most 2 words longer or shorter than the usual extent of
% its phrase and M is not a common noun phrase.
% Training: 352 spans, 263 mentions.
mention_vote(fiction_mention_words_changed_max_2_not_common_noun, -14, M) :-
    words_changed(M, N),
    N <= 2,
    not common_noun(M).

% Count 14 points against M being a mention if the head of M is a kind of "enterprise".
% Training: 88 spans, 10 mentions.
mention_vote(fiction_mention_broader_enterprise, -14, M) :- broader(M, "enterprise").

% Count 14 points against M being a mention if the head of M is a kind of "position".
% Training: 76 spans, 2 mentions.
mention_vote(fiction_mention_broader_position, -14, M) :- broader(M, "position").

% Count 14 points against M being a mention if the head of M is a form of "top".
% Training: 21 spans, 2 mentions.
mention_vote(fiction_mention_top, -14, M) :- lemma(M, "top").

% Count 15 points against M being a mention if M is not a form of "they" and M is not in the category
% `person`.
% Training: 36,035 spans, 4,392 mentions.
mention_vote(fiction_mention_not_they_not_person, -15, M) :-
    span(M),
    not family(M, they),
    not category(M, person).

% Count 15 points against M being a mention if M is a form of "this".
% Training: 361 spans, 6 mentions.
mention_vote(fiction_mention_this, -15, M) :- family(M, this).

% Count 16 points against M being a mention if M is a coordination and the head of M is not a form of "city".
% Training: 1,566 spans, 33 mentions.
mention_vote(fiction_mention_coordination_not_city, -16, M) :- coordination(M), not lemma(M, "city").

% Count 16 points against M being a mention if M has the role of modifier and M is a person or an animal.
% Training: 100 spans, 19 mentions.
mention_vote(fiction_mention_modifier_animate, -16, M) :- role(M, modifier), animate(M).

% Count 16 points against M being a mention if the head of M is a kind of "bounds".
% Training: 99 spans, 10 mentions.
mention_vote(fiction_mention_broader_bounds, -16, M) :- broader(M, "bounds").

% Count 16 points against M being a mention if M is only a part of a longer name and M does not have the role
% of possessor.
% Training: 413 spans, 25 mentions.
mention_vote(fiction_mention_inside_name_not_possessor, -16, M) :- inside_name(M), not role(M, possessor).

% Count 16 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`
% and M has the role of subject.
% Training: 201 spans, 3 mentions.
mention_vote(fiction_mention_tail_apposition_subject, -16, M) :- tail(M, apposition), role(M, subject).

% Count 17 points against M being a mention if M is more than 1 word longer or shorter than the usual extent
% of its phrase and it is not true that the words that the variant M lacks or gains start with comma.
% Training: 6,360 spans, 285 mentions.
mention_vote(fiction_mention_words_changed_over_1_not_cut_at_comma, -17, M) :-
    words_changed(M, N),
    N > 1,
    not cut_at(M, comma).

% Count 17 points against M being a mention if M is a time or a quantity and the head of M is not a kind of
% "unity".
% Training: 2,809 spans, 42 mentions.
mention_vote(fiction_mention_measure_not_broader_unity, -17, M) :- measure(M), not broader(M, "unity").

% Count 17 points against M being a mention if M is a thing, not a person or a body of people; and M is not a
% place or a building.
% Training: 25,748 spans, 963 mentions.
mention_vote(fiction_mention_inanimate_not_site, -17, M) :- inanimate(M), not site(M).

% Count 17 points against M being a mention if the edges of M suggest a faulty parse and the head of M is not
% a vague noun.
% Training: 881 spans, 17 mentions.
mention_vote(fiction_mention_doubtful_edges_not_noun_class_vague, -17, M) :-
    doubtful_edges(M),
    not noun_class(M, vague).

% Count 17 points against M being a mention if the head of M is a kind of "vesture".
% Training: 364 spans, 1 mentions.
mention_vote(fiction_mention_broader_vesture, -17, M) :- broader(M, "vesture").

% Count 17 points against M being a mention if the head of M is a kind of "instrument".
% Training: 88 spans, 0 mentions.
mention_vote(fiction_mention_broader_instrument, -17, M) :- broader(M, "instrument").

% Count 17 points against M being a mention if the head of M is a form of "scene".
% Training: 40 spans, 0 mentions.
mention_vote(fiction_mention_scene, -17, M) :- lemma(M, "scene").

% Count 18 points against M being a mention if M is not in the category `person` and M is not a place or a
% building.
% Training: 32,813 spans, 2,982 mentions.
mention_vote(fiction_mention_not_person_not_site, -18, M) :- span(M), not category(M, person), not site(M).

% Count 18 points against M being a mention if M is possessive.
% Training: 4,608 spans, 3,749 mentions.
mention_vote(fiction_mention_possessive, -18, M) :- possessive(M).

% Count 18 points against M being a mention if the head of M is a form of "moon".
% Training: 13 spans, 1 mentions.
mention_vote(fiction_mention_moon, -18, M) :- lemma(M, "moon").

% Count 18 points against M being a mention if the head of M is a form of "party" and nothing follows the head
% of M.
% Training: 23 spans, 2 mentions.
mention_vote(fiction_mention_party_not_has_tail, -18, M) :- lemma(M, "party"), not has_tail(M).

% Count 19 points against M being a mention if the head of M is a form of "ground" and M has no modifier.
% Training: 28 spans, 3 mentions.
mention_vote(fiction_mention_ground_not_modified, -19, M) :- lemma(M, "ground"), not modified(M).

% Count 19 points against M being a mention if the head of M is a shell noun.
% Training: 757 spans, 6 mentions.
mention_vote(fiction_mention_noun_class_shell, -19, M) :- noun_class(M, shell).

% Count 20 points against M being a mention if the head of M is a form of "sun".
% Training: 27 spans, 3 mentions.
mention_vote(fiction_mention_sun, -20, M) :- lemma(M, "sun").

% Count 21 points against M being a mention if M is at most 1 word long and the head of M is a form of "mine".
% Training: 18 spans, 0 mentions.
mention_vote(fiction_mention_length_max_1_mine, -21, M) :- length(M, N), N <= 1, lemma(M, "mine").

% Count 22 points against M being a mention if M has the role of modifier and the head of M is not a kind of
% "municipality".
% Training: 320 spans, 45 mentions.
mention_vote(fiction_mention_modifier_not_broader_municipality, -22, M) :-
    role(M, modifier),
    not broader(M, "municipality").

% Count 22 points against M being a mention if the head of M is a kind of "way".
% Training: 123 spans, 0 mentions.
mention_vote(fiction_mention_broader_way, -22, M) :- broader(M, "way").

% Count 22 points against M being a mention if M is a coordination and nothing follows the head of M.
% Training: 1,117 spans, 15 mentions.
mention_vote(fiction_mention_coordination_not_has_tail, -22, M) :- coordination(M), not has_tail(M).

% Count 23 points against M being a mention if the head of M is a form of "door".
% Training: 118 spans, 0 mentions.
mention_vote(fiction_mention_door, -23, M) :- lemma(M, "door").

% Count 24 points against M being a mention if M is a form of "we" and M is more than 1 word long.
% Training: 16 spans, 0 mentions.
mention_vote(fiction_mention_we_length_over_1, -24, M) :- family(M, we), length(M, N), N > 1.

% Count 24 points against M being a mention if the head of M is a form of "wall".
% Training: 43 spans, 0 mentions.
mention_vote(fiction_mention_wall, -24, M) :- lemma(M, "wall").

% Count 25 points against M being a mention if the head of M is a kind of "younker" and M is not plural.
% Training: 34 spans, 4 mentions.
mention_vote(fiction_mention_broader_younker_not_plural, -25, M) :-
    broader(M, "younker"),
    not number(M, plural).

% Count 25 points against M being a mention if the head of M is a kind of "psyche".
% Training: 135 spans, 6 mentions.
mention_vote(fiction_mention_broader_psyche, -25, M) :- broader(M, "psyche").

% Count 26 points against M being a mention if M is in the category `time`.
% Training: 2,037 spans, 7 mentions.
mention_vote(fiction_mention_time, -26, M) :- category(M, time).

% Count 26 points against M being a mention if the head of M is a vague noun and the head of M is a kind of
% "region".
% Training: 148 spans, 9 mentions.
mention_vote(fiction_mention_noun_class_vague_broader_region, -26, M) :-
    noun_class(M, vague),
    broader(M, "region").

% Count 26 points against M being a mention if M is a form of "these".
% Training: 36 spans, 0 mentions.
mention_vote(fiction_mention_these, -26, M) :- family(M, these).

% Count 26 points against M being a mention if M has the role of vocative and M is more than 2 words long.
% Training: 39 spans, 10 mentions.
mention_vote(fiction_mention_vocative_length_over_2, -26, M) :- role(M, vocative), length(M, N), N > 2.

% Count 26 points against M being a mention if the head of M is a form of "window".
% Training: 87 spans, 1 mentions.
mention_vote(fiction_mention_window, -26, M) :- lemma(M, "window").

% Count 28 points against M being a mention if the head of M is a form of "spirit".
% Training: 33 spans, 3 mentions.
mention_vote(fiction_mention_spirit, -28, M) :- lemma(M, "spirit").

% Count 28 points against M being a mention if the head of M is a vague noun and M is at most 1 word long.
% Training: 317 spans, 6 mentions.
mention_vote(fiction_mention_noun_class_vague_length_max_1, -28, M) :-
    noun_class(M, vague),
    length(M, N),
    N <= 1.

% Count 29 points against M being a mention if the parser labels M `person` and M has the role of vocative.
% Training: 188 spans, 159 mentions.
mention_vote(fiction_mention_entity_type_person_vocative, -29, M) :-
    entity_type(M, person),
    role(M, vocative).

% Count 29 points against M being a mention if the head of M is a form of "none".
% Training: 34 spans, 7 mentions.
mention_vote(fiction_mention_none, -29, M) :- lemma(M, "none").

% Count 30 points against M being a mention if the head of M is a form of "character" and no name starts
% within two words after M.
% Training: 42 spans, 3 mentions.
mention_vote(fiction_mention_character_not_before_name, -30, M) :- lemma(M, "character"), not before_name(M).

% Count 3 points for any span being a mention.
mention_vote(fiction_mention_threshold, 3, M) :- span(M).

% --- Sure links

% Link M to A (confidence 94) if A and M stand for the same party, and are close together in one turn of
% speech.
% Training: right for 94% of 3,395 mentions.
link(fiction_sure_same_party_in_turn, 94, A, M) :- same_party_in_turn(A, M).
learned_rule(fiction_sure_same_party_in_turn).

% Link M to A (confidence 90) if A and M are "I" from one speaker.
% Training: right for 90% of 348 mentions.
link(fiction_sure_same_speaker_i, 90, A, M) :- same_speaker_i(A, M).
learned_rule(fiction_sure_same_speaker_i).

% Link M to A (confidence 92) if A and M are forms of the same pronoun, and A is the subject of the clause
% above that of M.
% Training: right for 92% of 620 mentions.
link(fiction_sure_same_pronoun_subject_above, 92, A, M) :- same_pronoun(A, M), subject_above(A, M).
learned_rule(fiction_sure_same_pronoun_subject_above).

% Link M to A (confidence 93) if A and M are the same words, and A is the latest whole name of which the whole
% name M is a form.
% Training: right for 93% of 1,466 mentions.
link(fiction_sure_same_text_repeats_name, 93, A, M) :- same_text(A, M), repeats_name(A, M).
learned_rule(fiction_sure_same_text_repeats_name).

% --- "I", "we" and "you"

% Count 9 points against linking M to anything if M is a form of "I", "we" or "you".
% Training: 55,753 pairs, 24,125 right. Tuned for CoNLL F1.
vote(fiction_speech_threshold, -9, M) :- speech_pronoun(M).

% Count 30 points for linking M to A if A and M are "I" from one speaker.
% Training: right in 98% of 13,406 pairs, against 43% of all on this card.
vote(fiction_speech_same_speaker_i, 30, A, M) :- speech_pronoun(M), same_speaker_i(A, M).

% Count 20 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: right in 76% of 2,117 pairs, against 43% of all on this card.
vote(fiction_speech_names_party, 20, A, M) :- speech_pronoun(M), names_party(A, M).

% Count 14 points for linking M to A if A and M are in the same category.
% Training: right in 50% of 48,012 pairs, against 43% of all on this card.
vote(fiction_speech_same_category, 14, A, M) :- speech_pronoun(M), same_category(A, M).

% Count 14 points for linking M to A if A and M depend on the same verb or noun, other than "be".
% Training: right in 56% of 1,160 pairs, against 43% of all on this card.
vote(fiction_speech_same_governor, 14, A, M) :- speech_pronoun(M), same_governor(A, M).

% Count 9 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 81% of 19,944 pairs, against 43% of all on this card.
vote(fiction_speech_same_pronoun, 9, A, M) :- speech_pronoun(M), same_pronoun(A, M).

% Count 9 points for linking M to A if one of A and M is "I", and the other names its speaker.
% Training: right in 83% of 1,196 pairs, against 43% of all on this card.
vote(fiction_speech_names_speaker, 9, A, M) :- speech_pronoun(M), names_speaker(A, M).

% Count 8 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 89% of 4,193 pairs, against 43% of all on this card.
vote(fiction_speech_latest_same_party, 8, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 7 points for linking M to anything if the head of M starts with a capital.
% Training: right in 48% of 26,077 pairs, against 43% of all on this card.
vote(fiction_speech_capitalised, 7, M) :- speech_pronoun(M), capitalised(M).

% Count 7 points for linking M to A if A and M stand for the same party, and are close together in one turn of
% speech.
% Training: right in 96% of 11,003 pairs, against 43% of all on this card.
vote(fiction_speech_same_party_in_turn, 7, A, M) :- speech_pronoun(M), same_party_in_turn(A, M).

% Count 3 points for linking M to A if A is the first phrase of its sentence, and its main subject.
% Training: right in 54% of 7,338 pairs, against 43% of all on this card.
vote(fiction_speech_to_opens_sentence, 3, A, M) :- speech_pronoun(M), candidate(A, M), opens_sentence(A).

% Count 2 points against linking M to A if A is in a subordinate clause.
% Training: right in 43% of 26,406 pairs, against 43% of all on this card.
vote(fiction_speech_to_subordinate, -2, A, M) :- speech_pronoun(M), candidate(A, M), subordinate(A).

% Count 6 points against linking M to A if A is the object of a preposition.
% Training: right in 15% of 9,920 pairs, against 43% of all on this card.
vote(fiction_speech_to_oblique, -6, A, M) :- speech_pronoun(M), candidate(A, M), oblique(A).

% Count 8 points against linking M to A for each doubling of the sentences from A to M.
% Training: 47,718 pairs, 19,466 right.
vote(fiction_speech_sentence_steps, -8 * N, A, M) :- speech_pronoun(M), sentence_steps(A, M, N).

% Count 10 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 3.6% of 5,380 pairs, against 43% of all on this card.
vote(fiction_speech_to_unique_head, -10, A, M) :- speech_pronoun(M), candidate(A, M), unique_head(A).

% Count 12 points against linking M to anything if M is "you" in a condition or beside a modal verb, where it
% often means anyone.
% Training: right in 27% of 3,791 pairs, against 43% of all on this card.
vote(fiction_speech_impersonal_you, -12, M) :- speech_pronoun(M), impersonal_you(M).

% Count 20 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 18% of 35,952 pairs, against 43% of all on this card.
vote(fiction_speech_clash, -20, A, M) :- speech_pronoun(M), clash(A, M).

% Count 26 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.6% of 5,354 pairs, against 43% of all on this card.
vote(fiction_speech_number_clash, -26, A, M) :- speech_pronoun(M), number_clash(A, M).

% --- "he" and "she"

% Count 20 points for linking M to anything if M is a form of "he" or "she".
% Training: 57,013 pairs, 33,873 right. Tuned for CoNLL F1.
vote(fiction_he_threshold, 20, M) :- he_or_she(M).

% Count 16 points for linking M to A if A is a person or a group.
% Training: right in 61% of 55,375 pairs, against 59% of all on this card.
vote(fiction_he_to_people, 16, A, M) :- he_or_she(M), candidate(A, M), people(A).

% Count 15 points for linking M to A if A is a third-person pronoun.
% Training: right in 77% of 34,072 pairs, against 59% of all on this card.
vote(fiction_he_to_third_person, 15, A, M) :- he_or_she(M), candidate(A, M), third_person(A).

% Count 14 points for linking M to A if M is a pronoun that agreement and grammar allow to refer to the
% earlier A.
% Training: right in 61% of 53,774 pairs, against 59% of all on this card.
vote(fiction_he_fits, 14, A, M) :- he_or_she(M), fits(A, M).

% Count 13 points for linking M to A if A and M depend on the same verb or noun, other than "be".
% Training: right in 78% of 676 pairs, against 59% of all on this card.
vote(fiction_he_same_governor, 13, A, M) :- he_or_she(M), same_governor(A, M).

% Count 11 points for linking M to A if M is a possessive pronoun that agrees with A, the subject of its
% clause.
% Training: right in 92% of 919 pairs, against 59% of all on this card.
vote(fiction_he_owner_is_subject, 11, A, M) :- he_or_she(M), owner_is_subject(A, M).

% Count 11 points for linking M to anything if M is the first phrase of its sentence, and its main subject.
% Training: right in 61% of 7,064 pairs, against 59% of all on this card.
vote(fiction_he_opens_sentence, 11, M) :- he_or_she(M), opens_sentence(M).

% Count 11 points for linking M to A if M opens its sentence as the main subject, and fits A, the main subject
% of the one before.
% Training: right in 93% of 374 pairs, against 59% of all on this card.
vote(fiction_he_keeps_topic, 11, A, M) :- he_or_she(M), keeps_topic(A, M).

% Count 10 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 88% of 1,553 pairs, against 59% of all on this card.
vote(fiction_he_subject_above, 10, A, M) :- he_or_she(M), subject_above(A, M).

% Count 10 points for linking M to A if A and M have the same speaker.
% Training: right in 64% of 50,292 pairs, against 59% of all on this card.
vote(fiction_he_same_speaker, 10, A, M) :- he_or_she(M), same_speaker(A, M).

% Count 9 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 64% of 24,921 pairs, against 59% of all on this card.
vote(fiction_he_first_in_sentence, 9, A, M) :- he_or_she(M), first_in_sentence(A, M).

% Count 8 points for linking M to A if A and M have the same gender.
% Training: right in 68% of 46,331 pairs, against 59% of all on this card.
vote(fiction_he_genders_agree, 8, A, M) :- he_or_she(M), genders_agree(A, M).

% Count 6 points for linking M to A if A has the head of the document's most used name.
% Training: right in 68% of 3,616 pairs, against 59% of all on this card.
vote(fiction_he_to_main_name, 6, A, M) :- he_or_she(M), candidate(A, M), main_name(A).

% Count 5 points for linking M to A if A is a name that is known to be a person's.
% Training: right in 50% of 8,915 pairs, against 59% of all on this card.
vote(fiction_he_to_named_person, 5, A, M) :- he_or_she(M), candidate(A, M), named_person(A).

% Count 5 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 79% of 5,197 pairs, against 59% of all on this card.
vote(fiction_he_nearest_parallel, 5, A, M) :- he_or_she(M), nearest_parallel(A, M).

% Count 5 points for linking M to A if M is a possessive pronoun, and A the nearest phrase that it fits.
% Training: right in 85% of 2,273 pairs, against 59% of all on this card.
vote(fiction_he_nearest_owner, 5, A, M) :- he_or_she(M), nearest_owner(A, M).

% Count 4 points for linking M to A if A and M are the same words.
% Training: right in 77% of 14,260 pairs, against 59% of all on this card.
vote(fiction_he_same_text, 4, A, M) :- he_or_she(M), same_text(A, M).

% Count 4 points for linking M to A if A is the main subject of the sentence before that of M, and M fits it.
% Training: right in 81% of 2,840 pairs, against 59% of all on this card.
vote(fiction_he_previous_subject, 4, A, M) :- he_or_she(M), previous_subject(A, M).

% Count 3 points for linking M to A if A is the nearest subject that M fits.
% Training: right in 85% of 5,720 pairs, against 59% of all on this card.
vote(fiction_he_nearest_subject, 3, A, M) :- he_or_she(M), nearest_subject(A, M).

% Count 2 points against linking M to A for each doubling of the sentences from A to M.
% Training: 47,588 pairs, 26,916 right.
vote(fiction_he_sentence_steps, -2 * N, A, M) :- he_or_she(M), sentence_steps(A, M, N).

% Count 3 points against linking M to A if A is in a subordinate clause.
% Training: right in 58% of 26,417 pairs, against 59% of all on this card.
vote(fiction_he_to_subordinate, -3, A, M) :- he_or_she(M), candidate(A, M), subordinate(A).

% Count 3 points against linking M to A if A is the object of a preposition.
% Training: right in 35% of 8,063 pairs, against 59% of all on this card.
vote(fiction_he_to_oblique, -3, A, M) :- he_or_she(M), candidate(A, M), oblique(A).

% Count 4 points against linking M to A for each doubling of the words between A and M.
% Training: 56,993 pairs, 33,871 right.
vote(fiction_he_word_steps, -4 * N, A, M) :- he_or_she(M), word_steps(A, M, N).

% Count 4 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 47,373 pairs, 27,234 right.
vote(fiction_he_salience_steps, -4 * N, A, M) :- he_or_she(M), salience_steps(A, M, N).

% Count 5 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 15% of 4,999 pairs, against 59% of all on this card.
vote(fiction_he_to_unique_head, -5, A, M) :- he_or_she(M), candidate(A, M), unique_head(A).

% Count 7 points against linking M to A for each doubling of the phrases between A and M.
% Training: 57,013 pairs, 33,873 right.
vote(fiction_he_phrase_steps, -7 * N, A, M) :- he_or_she(M), phrase_steps(A, M, N).

% Count 8 points against linking M to A if A is a member of a coordination.
% Training: right in 24% of 1,678 pairs, against 59% of all on this card.
vote(fiction_he_to_conjunct, -8, A, M) :- he_or_she(M), candidate(A, M), conjunct(A).

% Count 11 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: right in 13% of 1,357 pairs, against 59% of all on this card.
vote(fiction_he_to_nonspecific, -11, A, M) :- he_or_she(M), candidate(A, M), nonspecific(A).

% Count 11 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 13% of 2,799 pairs, against 59% of all on this card.
vote(fiction_he_to_predicative, -11, A, M) :- he_or_she(M), candidate(A, M), predicative(A).

% Count 12 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 17% of 3,993 pairs, against 59% of all on this card.
vote(fiction_he_to_backgrounded, -12, A, M) :- he_or_she(M), candidate(A, M), backgrounded(A).

% Count 30 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 23% of 6,049 pairs, against 59% of all on this card.
vote(fiction_he_crosses_quotation, -30, A, M) :- he_or_she(M), crosses_quotation(A, M).

% --- "it"

% Count 4 points for linking M to anything if M is a form of "it".
% Training: 384 pairs, 80 right. Tuned for CoNLL F1.
vote(fiction_it_threshold, 4, M) :- family(M, it).

% Count 14 points for linking M to A if A and M have the same gender.
% Training: right in 25% of 304 pairs, against 21% of all on this card.
vote(fiction_it_genders_agree, 14, A, M) :- family(M, it), genders_agree(A, M).

% Count 7 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 255 pairs, 45 right.
vote(fiction_it_salience_steps, -7 * N, A, M) :- family(M, it), salience_steps(A, M, N).

% Count 15 points against linking M to A for each doubling of the sentences from A to M.
% Training: 314 pairs, 49 right.
vote(fiction_it_sentence_steps, -15 * N, A, M) :- family(M, it), sentence_steps(A, M, N).

% --- "they"

% Count 4 points for linking M to anything if M is a form of "they".
% Training: 7,039 pairs, 1,520 right. Tuned for CoNLL F1.
vote(fiction_they_threshold, 4, M) :- family(M, they).

% Count 15 points for linking M to A if A is a third-person pronoun.
% Training: right in 32% of 3,165 pairs, against 22% of all on this card.
vote(fiction_they_to_third_person, 15, A, M) :- family(M, they), candidate(A, M), third_person(A).

% Count 15 points for linking M to A if A and M have the same number.
% Training: right in 27% of 5,440 pairs, against 22% of all on this card.
vote(fiction_they_numbers_agree, 15, A, M) :- family(M, they), numbers_agree(A, M).

% Count 14 points for linking M to A if A is the subject of the clause above that of M.
% Training: right in 71% of 192 pairs, against 22% of all on this card.
vote(fiction_they_subject_above, 14, A, M) :- family(M, they), subject_above(A, M).

% Count 12 points for linking M to A if A is a person, an animal or a body of people.
% Training: right in 17% of 2,435 pairs, against 22% of all on this card.
vote(fiction_they_to_agent, 12, A, M) :- family(M, they), candidate(A, M), agent(A).

% Count 11 points for linking M to A if M is a pronoun that agreement and grammar allow to refer to the
% earlier A.
% Training: right in 27% of 5,229 pairs, against 22% of all on this card.
vote(fiction_they_fits, 11, A, M) :- family(M, they), fits(A, M).

% Count 8 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 45% of 729 pairs, against 22% of all on this card.
vote(fiction_they_nearest_parallel, 8, A, M) :- family(M, they), nearest_parallel(A, M).

% Count 6 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 31% of 3,537 pairs, against 22% of all on this card.
vote(fiction_they_to_central, 6, A, M) :- family(M, they), candidate(A, M), central(A).

% Count 6 points for linking M to A if M is a possessive pronoun, and A the nearest phrase that it fits.
% Training: right in 59% of 300 pairs, against 22% of all on this card.
vote(fiction_they_nearest_owner, 6, A, M) :- family(M, they), nearest_owner(A, M).

% Count 3 points against linking M to A for each doubling of the gap between A and the most salient phrase
% that M fits.
% Training: 4,206 pairs, 896 right.
vote(fiction_they_salience_steps, -3 * N, A, M) :- family(M, they), salience_steps(A, M, N).

% Count 5 points against linking M to A for each doubling of the phrases between A and M.
% Training: 7,039 pairs, 1,520 right.
vote(fiction_they_phrase_steps, -5 * N, A, M) :- family(M, they), phrase_steps(A, M, N).

% Count 6 points against linking M to A for each doubling of the words between A and M.
% Training: 7,022 pairs, 1,520 right.
vote(fiction_they_word_steps, -6 * N, A, M) :- family(M, they), word_steps(A, M, N).

% Count 7 points against linking M to A if A is a bare noun phrase, as used for a whole kind.
% Training: right in 9.0% of 890 pairs, against 22% of all on this card.
vote(fiction_they_to_generic, -7, A, M) :- family(M, they), candidate(A, M), generic(A).

% Count 8 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 5.9% of 1,088 pairs, against 22% of all on this card.
vote(fiction_they_to_backgrounded, -8, A, M) :- family(M, they), candidate(A, M), backgrounded(A).

% Count 9 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 4.8% of 1,171 pairs, against 22% of all on this card.
vote(fiction_they_implausible, -9, A, M) :- family(M, they), implausible(A, M).

% Count 13 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 6.5% of 511 pairs, against 22% of all on this card.
vote(fiction_they_crosses_quotation, -13, A, M) :- family(M, they), crosses_quotation(A, M).

% Count 18 points against linking M to A if A is a member of a coordination.
% Training: right in 2.6% of 531 pairs, against 22% of all on this card.
vote(fiction_they_to_conjunct, -18, A, M) :- family(M, they), candidate(A, M), conjunct(A).

% --- Names

% Count 35 points against linking M to anything if M is a name.
% Training: 22,566 pairs, 7,273 right. Tuned for CoNLL F1.
vote(fiction_name_threshold, -35, M) :- proper_name(M).

% Count 31 points for linking M to A if A and M are the same words.
% Training: right in 94% of 4,752 pairs, against 32% of all on this card.
vote(fiction_name_same_text, 31, A, M) :- proper_name(M), same_text(A, M).

% Count 21 points for linking M to A if the head of A is a modifier of M.
% Training: right in 64% of 142 pairs, against 32% of all on this card.
vote(fiction_name_named_after, 21, A, M) :- proper_name(M), named_after(A, M).

% Count 15 points for linking M to A if the head of M is another word of A.
% Training: right in 67% of 287 pairs, against 32% of all on this card.
vote(fiction_name_head_within, 15, A, M) :- proper_name(M), head_within(A, M).

% Count 12 points for linking M to A if M is "the" with the last word or words of the name A.
% Training: right in 52% of 25 pairs, against 32% of all on this card.
vote(fiction_name_short_title, 12, A, M) :- proper_name(M), short_title(A, M).

% Count 12 points for linking M to A if A and M have the same head noun.
% Training: right in 88% of 5,775 pairs, against 32% of all on this card.
vote(fiction_name_same_head, 12, A, M) :- proper_name(M), same_head(A, M).

% Count 11 points for linking M to A if A and M are forms of the same name.
% Training: right in 89% of 5,960 pairs, against 32% of all on this card.
vote(fiction_name_alias, 11, A, M) :- proper_name(M), alias(A, M).

% Count 10 points for linking M to A if A and M have the same gender.
% Training: right in 56% of 9,976 pairs, against 32% of all on this card.
vote(fiction_name_genders_agree, 10, A, M) :- proper_name(M), genders_agree(A, M).

% Count 10 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 87% of 1,847 pairs, against 32% of all on this card.
vote(fiction_name_repeats_name, 10, A, M) :- proper_name(M), repeats_name(A, M).

% Count 9 points for linking M to A if A and M are in the same category.
% Training: right in 46% of 15,326 pairs, against 32% of all on this card.
vote(fiction_name_same_category, 9, A, M) :- proper_name(M), same_category(A, M).

% Count 9 points for linking M to A if M is a shorter form of the name A.
% Training: right in 77% of 439 pairs, against 32% of all on this card.
vote(fiction_name_shortens_name, 9, A, M) :- proper_name(M), shortens_name(A, M).

% Count 7 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 47% of 9,842 pairs, against 32% of all on this card.
vote(fiction_name_central, 7, M) :- proper_name(M), central(M).

% Count 5 points for linking M to anything if M has the head of the document's most used name.
% Training: right in 54% of 6,629 pairs, against 32% of all on this card.
vote(fiction_name_main_name, 5, M) :- proper_name(M), main_name(M).

% Count 4 points for linking M to anything if the head of M is used five times or more in the document.
% Training: right in 49% of 13,171 pairs, against 32% of all on this card.
vote(fiction_name_frequent_head, 4, M) :- proper_name(M), frequent_head(M).

% Count 2 points for linking M to A if A is the subject of a main clause.
% Training: right in 48% of 4,873 pairs, against 32% of all on this card.
vote(fiction_name_to_main_subject, 2, A, M) :- proper_name(M), candidate(A, M), main_subject(A).

% Count 3 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 26% of 6,994 pairs, against 32% of all on this card.
vote(fiction_name_to_embedded, -3, A, M) :- proper_name(M), candidate(A, M), embedded(A).

% Count 5 points against linking M to anything if no other phrase in the document has the head of M.
% Training: right in 2.9% of 3,861 pairs, against 32% of all on this card.
vote(fiction_name_unique_head, -5, M) :- proper_name(M), unique_head(M).

% Count 11 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: right in 6.8% of 3,154 pairs, against 32% of all on this card.
vote(fiction_name_inanimate, -11, M) :- proper_name(M), inanimate(M).

% Count 13 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 15% of 2,483 pairs, against 32% of all on this card.
vote(fiction_name_to_backgrounded, -13, A, M) :- proper_name(M), candidate(A, M), backgrounded(A).

% Count 15 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.8% of 3,683 pairs, against 32% of all on this card.
vote(fiction_name_number_clash, -15, A, M) :- proper_name(M), number_clash(A, M).

% Count 17 points against linking M to anything if a phrase or clause follows the head of M.
% Training: right in 8.2% of 413 pairs, against 32% of all on this card.
vote(fiction_name_has_tail, -17, M) :- proper_name(M), has_tail(M).

% Count 18 points against linking M to anything if M has a possessor, which by itself can say which one is
% meant.
% Training: right in 6.7% of 240 pairs, against 32% of all on this card.
vote(fiction_name_possessed, -18, M) :- proper_name(M), possessed(M).

% --- Definite phrases

% Count 32 points against linking M to anything if M is a definite description.
% Training: 42,461 pairs, 3,790 right. Tuned for CoNLL F1.
vote(fiction_definite_threshold, -32, M) :- definite(M).

% Count 20 points for linking M to A if A and M are the same words.
% Training: right in 83% of 1,177 pairs, against 8.9% of all on this card.
vote(fiction_definite_same_text, 20, A, M) :- definite(M), same_text(A, M).

% Count 17 points for linking M to A if A and M have the same head noun.
% Training: right in 55% of 3,156 pairs, against 8.9% of all on this card.
vote(fiction_definite_same_head, 17, A, M) :- definite(M), same_head(A, M).

% Count 17 points for linking M to A if the head of M is another word of A.
% Training: right in 18% of 90 pairs, against 8.9% of all on this card.
vote(fiction_definite_head_within, 17, A, M) :- definite(M), head_within(A, M).

% Count 13 points for linking M to A if the head of M says what kind of thing A is.
% Training: right in 22% of 377 pairs, against 8.9% of all on this card.
vote(fiction_definite_names_kind, 13, A, M) :- definite(M), names_kind(A, M).

% Count 12 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 32% of 247 pairs, against 8.9% of all on this card.
vote(fiction_definite_paraphrases, 12, A, M) :- definite(M), paraphrases(A, M).

% Count 11 points for linking M to A if A and M have a modifier in common.
% Training: right in 48% of 252 pairs, against 8.9% of all on this card.
vote(fiction_definite_shares_modifier, 11, A, M) :- definite(M), shares_modifier(A, M).

% Count 10 points for linking M to anything if M starts with "this", "that", "these" or "those".
% Training: right in 12% of 2,862 pairs, against 8.9% of all on this card.
vote(fiction_definite_demonstrative, 10, M) :- definite(M), demonstrative(M).

% Count 10 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 18% of 13,313 pairs, against 8.9% of all on this card.
vote(fiction_definite_one_person, 10, M) :- definite(M), one_person(M).

% Count 10 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 54% of 1,527 pairs, against 8.9% of all on this card.
vote(fiction_definite_latest_same_head, 10, A, M) :- definite(M), latest_same_head(A, M).

% Count 8 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 68% of 523 pairs, against 8.9% of all on this card.
vote(fiction_definite_repeats_nearby, 8, A, M) :- definite(M), repeats_nearby(A, M).

% Count 7 points for linking M to A if A and M agree, and are both words for a child.
% Training: right in 43% of 221 pairs, against 8.9% of all on this card.
vote(fiction_definite_both_young, 7, A, M) :- definite(M), both_young(A, M).

% Count 5 points for linking M to A if A and M are in the same category.
% Training: right in 18% of 20,133 pairs, against 8.9% of all on this card.
vote(fiction_definite_same_category, 5, A, M) :- definite(M), same_category(A, M).

% Count 5 points for linking M to A if M describes a person, and A is the nearest named person who agrees with
% it.
% Training: right in 19% of 825 pairs, against 8.9% of all on this card.
vote(fiction_definite_nearest_person, 5, A, M) :- definite(M), nearest_person(A, M).

% Count 5 points for linking M to A if A is a phrase that the document uses three times or more for something
% known.
% Training: right in 21% of 6,748 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_recurs, 5, A, M) :- definite(M), candidate(A, M), recurs(A).

% Count 4 points for linking M to A if A and M have the same gender.
% Training: right in 24% of 9,974 pairs, against 8.9% of all on this card.
vote(fiction_definite_genders_agree, 4, A, M) :- definite(M), genders_agree(A, M).

% Count 2 points for linking M to A if A is a definite description.
% Training: right in 16% of 11,093 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_definite, 2, A, M) :- definite(M), candidate(A, M), definite(A).

% Count 2 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 8.4% of 13,622 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_embedded, -2, A, M) :- definite(M), candidate(A, M), embedded(A).

% Count 4 points against linking M to A if A is a member of a coordination.
% Training: right in 5.9% of 2,534 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_conjunct, -4, A, M) :- definite(M), candidate(A, M), conjunct(A).

% Count 6 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 1.5% of 5,740 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_unique_head, -6, A, M) :- definite(M), candidate(A, M), unique_head(A).

% Count 6 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 5.8% of 1,771 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_elaborate, -6, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 6 points against linking M to A if A and M disagree, or their grammar, modifiers or order sets them
% apart.
% Training: right in 0.9% of 25,767 pairs, against 8.9% of all on this card.
vote(fiction_definite_implausible, -6, A, M) :- definite(M), implausible(A, M).

% Count 6 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 8.4% of 4,342 pairs, against 8.9% of all on this card.
vote(fiction_definite_crosses_quotation, -6, A, M) :- definite(M), crosses_quotation(A, M).

% Count 8 points against linking M to anything if M picks out its referent by its own modifiers.
% Training: right in 3.2% of 6,976 pairs, against 8.9% of all on this card.
vote(fiction_definite_self_contained, -8, M) :- definite(M), self_contained(M).

% Count 9 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.3% of 12,034 pairs, against 8.9% of all on this card.
vote(fiction_definite_number_clash, -9, A, M) :- definite(M), number_clash(A, M).

% Count 10 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: right in 3.1% of 3,057 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_nonspecific, -10, A, M) :- definite(M), candidate(A, M), nonspecific(A).

% Count 11 points against linking M to A if binding theory forbids M to refer to A.
% Training: right in 1.3% of 1,082 pairs, against 8.9% of all on this card.
vote(fiction_definite_binding_violation, -11, A, M) :- definite(M), binding_violation(A, M).

% Count 12 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.2% of 12,807 pairs, against 8.9% of all on this card.
vote(fiction_definite_animacy_clash, -12, A, M) :- definite(M), animacy_clash(A, M).

% Count 13 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 2.9% of 2,790 pairs, against 8.9% of all on this card.
vote(fiction_definite_predicative, -13, M) :- definite(M), predicative(M).

% Count 15 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.5% of 24,897 pairs, against 8.9% of all on this card.
vote(fiction_definite_clash, -15, A, M) :- definite(M), clash(A, M).

% Count 17 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 3.3% of 2,251 pairs, against 8.9% of all on this card.
vote(fiction_definite_to_predicative, -17, A, M) :- definite(M), candidate(A, M), predicative(A).

% --- Other noun phrases

% Count 40 points against linking M to anything if M is indefinite.
% Training: 7,594 pairs, 600 right. Tuned for CoNLL F1.
vote(fiction_noun_threshold, -40, M) :- indefinite(M).

% Count 12 points for linking M to A if A and M have a noun, adjective or numeral in common beside their
% heads.
% Training: right in 15% of 81 pairs, against 7.9% of all on this card.
vote(fiction_noun_shares_word, 12, A, M) :- indefinite(M), shares_word(A, M).

% Count 11 points for linking M to A if A is a phrase that the document uses three times or more for something
% known.
% Training: right in 14% of 991 pairs, against 7.9% of all on this card.
vote(fiction_noun_to_recurs, 11, A, M) :- indefinite(M), candidate(A, M), recurs(A).

% Count 10 points for linking M to A if M repeats the head of A within three sentences, and adds nothing.
% Training: right in 27% of 174 pairs, against 7.9% of all on this card.
vote(fiction_noun_repeats_nearby, 10, A, M) :- indefinite(M), repeats_nearby(A, M).

% Count 9 points for linking M to A if A is a definite description.
% Training: right in 10% of 1,760 pairs, against 7.9% of all on this card.
vote(fiction_noun_to_definite, 9, A, M) :- indefinite(M), candidate(A, M), definite(A).

% Count 9 points for linking M to A if A and M are the same words.
% Training: right in 23% of 258 pairs, against 7.9% of all on this card.
vote(fiction_noun_same_text, 9, A, M) :- indefinite(M), same_text(A, M).

% Count 7 points for linking M to A if A is a third-person pronoun.
% Training: right in 11% of 2,264 pairs, against 7.9% of all on this card.
vote(fiction_noun_to_third_person, 7, A, M) :- indefinite(M), candidate(A, M), third_person(A).

% Count 7 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 16% of 2,615 pairs, against 7.9% of all on this card.
vote(fiction_noun_one_person, 7, M) :- indefinite(M), one_person(M).

% Count 7 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 14% of 748 pairs, against 7.9% of all on this card.
vote(fiction_noun_latest_same_head, 7, A, M) :- indefinite(M), latest_same_head(A, M).

% Count 6 points for linking M to A if A is the subject of a main clause.
% Training: right in 11% of 1,509 pairs, against 7.9% of all on this card.
vote(fiction_noun_to_main_subject, 6, A, M) :- indefinite(M), candidate(A, M), main_subject(A).

% Count 4 points for linking M to A if A and M have the same gender.
% Training: right in 12% of 4,113 pairs, against 7.9% of all on this card.
vote(fiction_noun_genders_agree, 4, A, M) :- indefinite(M), genders_agree(A, M).

% Count 6 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 3.6% of 1,596 pairs, against 7.9% of all on this card.
vote(fiction_noun_predicative, -6, M) :- indefinite(M), predicative(M).

% Count 8 points against linking M to anything if M has a modifier.
% Training: right in 4.2% of 3,454 pairs, against 7.9% of all on this card.
vote(fiction_noun_modified, -8, M) :- indefinite(M), modified(M).

% Count 12 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.5% of 650 pairs, against 7.9% of all on this card.
vote(fiction_noun_animacy_clash, -12, A, M) :- indefinite(M), animacy_clash(A, M).

% Count 13 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 1.3% of 455 pairs, against 7.9% of all on this card.
vote(fiction_noun_to_elaborate, -13, A, M) :- indefinite(M), candidate(A, M), elaborate(A).

% Count 27 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.1% of 2,212 pairs, against 7.9% of all on this card.
vote(fiction_noun_number_clash, -27, A, M) :- indefinite(M), number_clash(A, M).

% --- The confidence of links
% Fitted on 49 documents with 4,270 pronouns, under trial rules learned from 28 others. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, -25, -6).             % every link
confidence_points(he_or_she, 22, 0).          % the mention is "he" or "she"
confidence_points(it, -6, 0).                 % the mention is "it"
confidence_points(i, 0, 60).                  % the mention is "I"
confidence_points(we_or_you, 0, -82).         % the mention is "we" or "you"
confidence_points(proper_name, 0, 39).        % the mention is a name
confidence_points(by_rule, 29, 39).           % a link rule made it, and not votes
confidence_points(figure, 13, 5).             % times the log odds that this rule claims
confidence_points(more_rules, 0, 46).         % for each doubling of the link rules that agree
confidence_points(backing, 47, 26).           % for each 10 points of the votes on a rule's link
confidence_points(opposition, -40, -32).      % for each 10 points of the votes for another entity than the rule's
confidence_points(share, 44, 0).              % times the log odds of its entity's share of the votes
confidence_points(points, 12, 24).            % for each 10 points of its votes
confidence_points(margin, 6, 16).             % for each 10 points, up to 40, of its lead over other entities
confidence_points(allies, 7, 51).             % for each doubling of the entity's mentions that it could have taken
confidence_points(rivals, -10, -9).           % for each doubling of the pronoun's uses for others nearby
confidence_points(forward, 20, 77).           % the antecedent comes later
confidence_points(other_turn, -80, -1).       % its ends are in different turns of speech
confidence_points(same_head, -8, -30).        % both ends have one head
confidence_points(same_name, 0, 15).          % both are names, and the words of one are among the other's
confidence_points(describes, -88, -75).       % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, 36, 48).        % the antecedent is a pronoun
confidence_points(to_name, 26, 49).           % the antecedent is a name
confidence_points(to_people, 41, 0).          % "they" has a person or a group as its antecedent
confidence_points(subject_of_be, 13, 0).      % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner ranker --features full --sampling all --candidates near --strategy best-first --max-rules 500 --prefix fiction").
learned_from("00b1c40f 01020994 01612c32 02a918b6 1d59bc52 1eeddd78 20d4b544 2703cb53 2743fff5 282f9787").
learned_from("2a72ae82 2ecef781 2f8a7ded 3371f0aa 37d6608b 3d6cff7d 3e806c26 40a58dcd 41f508f9 44c47960").
learned_from("463fdb83 472b76ca 4bb3916f 5182d615 539fd709 556bd27c 58e552c7 5ce700b9 6192b7ae 64da3d5d").
learned_from("69786744 6a785444 72106376 7d6a59d6 7fc96ed9 80ce2a27 81f2296b 859d590a 8be06f5e 92164515").
learned_from("a0726231 a26e33ce ab62415b ad58bd11 af56ba76 afd883e5 b25f438a b4ad1d44 b4c9f0e1 b7349b99").
learned_from("ba464d41 bdbe4a03 c07a7f63 c5db2ce2 c5f55819 c80501f0 ce5db399 d1713e82 d2246eb3 d284c160").
learned_from("d604e004 dcd952fd e0081be2 e0417a9d e07c679c e261dc7c e3366bd3 e3c4dc1e e3c6ae13 e7c9d170").
learned_from("ef15b4a3 f5c5c719 f7a26a9d fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25").
