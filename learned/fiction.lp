% coref-logic rules 1
% Corpus: litbank/train (77 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first --prefix fiction
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Base: forms.lp, names.lp, narrator.lp

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.
#include <characters>.

% --- Which spans are mentions

% Count 15 points for M being a mention.
% Training: 56,682 spans, 21,227 mentions.
mention_vote(fiction_mention_any, 15, M) :- span(M).

% Count 46 points for M being a mention if M has the role of possessor and M is a pronoun.
% Training: 3,911 spans, 3,721 mentions.
mention_vote(fiction_mention_possessor_pronoun, 46, M) :- role(M, possessor), pronoun(M).

% Count 42 points for M being a mention if M is a pronoun and M is a person or an animal.
% Training: 10,943 spans, 10,798 mentions.
mention_vote(fiction_mention_pronoun_animate, 42, M) :- pronoun(M), animate(M).

% Count 36 points for M being a mention if M is a thing, not a person or a body of people; and the head of M
% is a form of "land".
% Training: 49 spans, 26 mentions.
mention_vote(fiction_mention_inanimate_land, 36, M) :- inanimate(M), lemma(M, "land").

% Count 29 points for M being a mention if the head of M is a form of "people".
% Training: 141 spans, 86 mentions.
mention_vote(fiction_mention_people, 29, M) :- lemma(M, "people").

% Count 28 points for M being a mention if the head of M is a kind of "situation" and the head of M is not a
% form of "thing".
% Training: 45 spans, 14 mentions.
mention_vote(fiction_mention_broader_situation_not_thing, 28, M) :-
    broader(M, "situation"),
    not lemma(M, "thing").

% Count 28 points for M being a mention if the head of M is a form of "figure" and the head of M is followed
% by no phrase of the kind `of`.
% Training: 39 spans, 10 mentions.
mention_vote(fiction_mention_figure_not_tail_of, 28, M) :- lemma(M, "figure"), not tail(M, of).

% Count 26 points for M being a mention if M is in the category `vehicle` and M does not have the edges `with
% next phrase`.
% Training: 187 spans, 109 mentions.
mention_vote(fiction_mention_vehicle_not_edges_with_next_phrase, 26, M) :-
    category(M, vehicle),
    not edges(M, with_next_phrase).

% Count 26 points for M being a mention if the head of M is a form of "home" and M does not have the
% determiner `the`.
% Training: 59 spans, 36 mentions.
mention_vote(fiction_mention_home_not_determiner_the, 26, M) :- lemma(M, "home"), not determiner(M, the).

% Count 25 points for M being a mention if M is more than 1 word long and the head of M is a kind of "number".
% Training: 445 spans, 131 mentions.
mention_vote(fiction_mention_length_over_1_broader_number, 25, M) :-
    length(M, N),
    N > 1,
    broader(M, "number").

% Count 24 points for M being a mention if the head of M is a form of "country".
% Training: 71 spans, 55 mentions.
mention_vote(fiction_mention_country, 24, M) :- lemma(M, "country").

% Count 23 points for M being a mention if M is in the category `vehicle` and nothing follows the head of M.
% Training: 157 spans, 105 mentions.
mention_vote(fiction_mention_vehicle_not_has_tail, 23, M) :- category(M, vehicle), not has_tail(M).

% Count 23 points for M being a mention if the parser labels M `product` and M does not have the role of
% modifier.
% Training: 40 spans, 26 mentions.
mention_vote(fiction_mention_entity_type_product_not_modifier, 23, M) :-
    entity_type(M, product),
    not role(M, modifier).

% Count 22 points for M being a mention if M is plural and M is in the category `substance`.
% Training: 150 spans, 22 mentions.
mention_vote(fiction_mention_plural_substance, 22, M) :- number(M, plural), category(M, substance).

% Count 20 points for M being a mention if the head of M is a kind of "municipality".
% Training: 281 spans, 206 mentions.
mention_vote(fiction_mention_broader_municipality, 20, M) :- broader(M, "municipality").

% Count 20 points for M being a mention if the head of M is a kind of "surface" and the head of M is not a
% kind of "boundary".
% Training: 71 spans, 16 mentions.
mention_vote(fiction_mention_broader_surface_not_broader_boundary, 20, M) :-
    broader(M, "surface"),
    not broader(M, "boundary").

% Count 20 points for M being a mention if M is in the category `artifact` and the head of M is a kind of
% "structure".
% Training: 455 spans, 73 mentions.
mention_vote(fiction_mention_artifact_broader_structure, 20, M) :-
    category(M, artifact),
    broader(M, "structure").

% Count 18 points for M being a mention if the head of M is a kind of "water".
% Training: 259 spans, 168 mentions.
mention_vote(fiction_mention_broader_water, 18, M) :- broader(M, "water").

% Count 18 points for M being a mention if the head of M is a kind of "earth" and the head of M is not a form
% of "ground".
% Training: 217 spans, 141 mentions.
mention_vote(fiction_mention_broader_earth_not_ground, 18, M) :- broader(M, "earth"), not lemma(M, "ground").

% Count 18 points for M being a mention if the head of M is a form of "street".
% Training: 83 spans, 61 mentions.
mention_vote(fiction_mention_street, 18, M) :- lemma(M, "street").

% Count 17 points for M being a mention if the head of M is a kind of "ace" and M has no modifier.
% Training: 270 spans, 76 mentions.
mention_vote(fiction_mention_broader_ace_not_modified, 17, M) :- broader(M, "ace"), not modified(M).

% Count 16 points for M being a mention if the words that the variant M lacks or gains start with comma and
% the head of M is not a kind of "edifice".
% Training: 1,270 spans, 437 mentions.
mention_vote(fiction_mention_cut_at_comma_not_broader_edifice, 16, M) :-
    cut_at(M, comma),
    not broader(M, "edifice").

% Count 16 points for M being a mention if the words that the variant M lacks or gains start with dash and M
% does not have the determiner `possessive`.
% Training: 156 spans, 51 mentions.
mention_vote(fiction_mention_cut_at_dash_not_determiner_possessive, 16, M) :-
    cut_at(M, dash),
    not determiner(M, possessive).

% Count 16 points for M being a mention if the head of M is a kind of "gathering" and it is not true that M is
% only a part of a longer name.
% Training: 158 spans, 65 mentions.
mention_vote(fiction_mention_broader_gathering_not_inside_name, 16, M) :-
    broader(M, "gathering"),
    not inside_name(M).

% Count 16 points for M being a mention if M has a modifier and the head of M is a kind of "animal".
% Training: 74 spans, 20 mentions.
mention_vote(fiction_mention_modified_broader_animal, 16, M) :- modified(M), broader(M, "animal").

% Count 15 points for M being a mention if the head of M is a kind of "parcel".
% Training: 205 spans, 123 mentions.
mention_vote(fiction_mention_broader_parcel, 15, M) :- broader(M, "parcel").

% Count 15 points for M being a mention if the head of M is a form of "family".
% Training: 81 spans, 55 mentions.
mention_vote(fiction_mention_family, 15, M) :- lemma(M, "family").

% Count 13 points for M being a mention if M is a name and M does not have the role of modifier.
% Training: 4,911 spans, 3,102 mentions.
mention_vote(fiction_mention_proper_name_not_modifier, 13, M) :- proper_name(M), not role(M, modifier).

% Count 13 points for M being a mention if the head of M is a kin noun and M is at most 2 words long.
% Training: 557 spans, 521 mentions.
mention_vote(fiction_mention_noun_class_kin_length_max_2, 13, M) :- noun_class(M, kin), length(M, N), N <= 2.

% Count 12 points for M being a mention if the head of M is followed by a phrase of the kind `of` and the head
% of M is a vague noun.
% Training: 576 spans, 75 mentions.
mention_vote(fiction_mention_tail_of_noun_class_vague, 12, M) :- tail(M, of), noun_class(M, vague).

% Count 11 points for M being a mention if M is a third-person pronoun and M is not in quoted speech.
% Training: 7,752 spans, 6,356 mentions.
mention_vote(fiction_mention_third_person_not_quoted, 11, M) :- third_person(M), not quoted(M).

% Count 11 points for M being a mention if the head of M is a kind of "institution".
% Training: 172 spans, 94 mentions.
mention_vote(fiction_mention_broader_institution, 11, M) :- broader(M, "institution").

% Count 11 points for M being a mention if the head of M is a kind of "structure".
% Training: 1,343 spans, 598 mentions.
mention_vote(fiction_mention_broader_structure, 11, M) :- broader(M, "structure").

% Count 9 points for M being a mention if M lies inside a larger noun phrase and the words of the variant M
% are a whole phrase elsewhere in the document.
% Training: 738 spans, 504 mentions.
mention_vote(fiction_mention_embedded_usual_elsewhere, 9, M) :- embedded(M), usual_elsewhere(M).

% Count 9 points for M being a mention if M is in the category `quantity` and M does not have the determiner
% `a`.
% Training: 755 spans, 94 mentions.
mention_vote(fiction_mention_quantity_not_determiner_a, 9, M) :- category(M, quantity), not determiner(M, a).

% Count 8 points for M being a mention if M is a person's name and M is at most 3 words long.
% Training: 2,355 spans, 1,890 mentions.
mention_vote(fiction_mention_personal_name_length_max_3, 8, M) :- personal_name(M), length(M, N), N <= 3.

% Count 8 points for M being a mention if the head of M is a collective noun and M cannot stand for a person.
% Training: 481 spans, 227 mentions.
mention_vote(fiction_mention_noun_class_collective_not_may_be_person, 8, M) :-
    noun_class(M, collective),
    not may_be_person(M).

% Count 8 points for M being a mention if M has the role of oblique and M is a name.
% Training: 1,664 spans, 1,053 mentions.
mention_vote(fiction_mention_oblique_proper_name, 8, M) :- role(M, oblique), proper_name(M).

% Count 7 points for M being a mention if M has the determiner `the` and M is not in the category `person`.
% Training: 9,174 spans, 1,872 mentions.
mention_vote(fiction_mention_determiner_the_not_person, 7, M) :- determiner(M, the), not category(M, person).

% Count 7 points for M being a mention if M is a body of people and M does not have the determiner `the`.
% Training: 796 spans, 290 mentions.
mention_vote(fiction_mention_collective_not_determiner_the, 7, M) :- collective(M), not determiner(M, the).

% Count 7 points for M being a mention if the head of M is followed by a phrase of the kind `of` and M is not
% singular.
% Training: 1,362 spans, 199 mentions.
mention_vote(fiction_mention_tail_of_not_singular, 7, M) :- tail(M, of), not number(M, singular).

% Count 6 points for M being a mention if M has the role of subject and M is not a thing.
% Training: 9,792 spans, 8,374 mentions.
mention_vote(fiction_mention_subject_not_inanimate, 6, M) :- role(M, subject), not inanimate(M).

% Count 6 points for M being a mention if M has the determiner `a` and a comma or the end of a sentence
% follows M.
% Training: 3,255 spans, 690 mentions.
mention_vote(fiction_mention_determiner_a_before_punctuation, 6, M) :-
    determiner(M, a),
    before_punctuation(M).

% Count 6 points for M being a mention if M is at most 2 words long and the head of M is used five times or
% more in the document.
% Training: 4,662 spans, 2,688 mentions.
mention_vote(fiction_mention_length_max_2_frequent_head, 6, M) :- length(M, N), N <= 2, frequent_head(M).

% Count 5 points for M being a mention if M is a pronoun.
% Training: 14,299 spans, 11,913 mentions.
mention_vote(fiction_mention_pronoun, 5, M) :- pronoun(M).

% Count 5 points for M being a mention if M is at most 3 words long and M is a place or a building.
% Training: 2,650 spans, 1,670 mentions.
mention_vote(fiction_mention_length_max_3_site, 5, M) :- length(M, N), N <= 3, site(M).

% Count 5 points for M being a mention if M is a definite description and M lies inside a larger noun phrase.
% Training: 3,516 spans, 1,036 mentions.
mention_vote(fiction_mention_definite_embedded, 5, M) :- definite(M), embedded(M).

% Count 5 points for M being a mention if M is in the category `abstract`.
% Training: 2,792 spans, 113 mentions.
mention_vote(fiction_mention_abstract, 5, M) :- category(M, abstract).

% Count 4 points for M being a mention if M is a pronoun or has a head that is used elsewhere too.
% Training: 37,846 spans, 18,551 mentions.
mention_vote(fiction_mention_not_unique_head, 4, M) :- span(M), not unique_head(M).

% Count 4 points against M being a mention if M is indefinite and M is a pronoun or has a head that was used
% before.
% Training: 6,105 spans, 1,058 mentions.
mention_vote(fiction_mention_indefinite_not_first_use, -4, M) :- indefinite(M), not first_use(M).

% Count 4 points against M being a mention if M has no determiner and M is more than 2 words long.
% Training: 3,878 spans, 304 mentions.
mention_vote(fiction_mention_determiner_none_length_over_2, -4, M) :-
    determiner(M, none),
    length(M, N),
    N > 2.

% Count 5 points against M being a mention if M is more than 2 words long and M has no modifier.
% Training: 5,726 spans, 477 mentions.
mention_vote(fiction_mention_length_over_2_not_modified, -5, M) :- length(M, N), N > 2, not modified(M).

% Count 5 points against M being a mention if M has the determiner `possessive` and M is not in the category
% `person`.
% Training: 4,576 spans, 300 mentions.
mention_vote(fiction_mention_determiner_possessive_not_person, -5, M) :-
    determiner(M, possessive),
    not category(M, person).

% Count 6 points against M being a mention if M is more than 8 words long.
% Training: 4,386 spans, 351 mentions.
mention_vote(fiction_mention_length_over_8, -6, M) :- length(M, N), N > 8.

% Count 6 points against M being a mention if M has the role of object and M is indefinite.
% Training: 3,877 spans, 279 mentions.
mention_vote(fiction_mention_object_indefinite, -6, M) :- role(M, object), indefinite(M).

% Count 7 points against M being a mention if M is not a form of "they" and M is not in the category `person`.
% Training: 36,331 spans, 4,357 mentions.
mention_vote(fiction_mention_not_they_not_person, -7, M) :-
    span(M),
    not family(M, they),
    not category(M, person).

% Count 7 points against M being a mention if M lies inside a larger noun phrase and M is in the category
% `person`.
% Training: 5,885 spans, 4,694 mentions.
mention_vote(fiction_mention_embedded_person, -7, M) :- embedded(M), category(M, person).

% Count 7 points against M being a mention if the head of M is followed by a phrase of the kind `of` and M has
% the determiner `the`.
% Training: 2,479 spans, 289 mentions.
mention_vote(fiction_mention_tail_of_determiner_the, -7, M) :- tail(M, of), determiner(M, the).

% Count 7 points against M being a mention if M is a member of a coordination and M is a person or an animal.
% Training: 860 spans, 549 mentions.
mention_vote(fiction_mention_conjunct_animate, -7, M) :- conjunct(M), animate(M).

% Count 8 points against M being a mention if M is a bare noun phrase, as used for a whole kind; and M is not
% plural.
% Training: 5,357 spans, 352 mentions.
mention_vote(fiction_mention_generic_not_plural, -8, M) :- generic(M), not number(M, plural).

% Count 8 points against M being a mention if M has the edges `without clause` and M is a pronoun or has a
% head that is used elsewhere too.
% Training: 1,331 spans, 185 mentions.
mention_vote(fiction_mention_edges_without_clause_not_unique_head, -8, M) :-
    edges(M, without_clause),
    not unique_head(M).

% Count 10 points against M being a mention if M is a person or an animal and M cannot stand for a person.
% Training: 11,320 spans, 10,821 mentions.
mention_vote(fiction_mention_animate_not_may_be_person, -10, M) :- animate(M), not may_be_person(M).

% Count 11 points against M being a mention if M is a form of "she".
% Training: 2,119 spans, 2,088 mentions.
mention_vote(fiction_mention_she, -11, M) :- family(M, she).

% Count 11 points against M being a mention if M is a person's name and M is more than 2 words long.
% Training: 576 spans, 122 mentions.
mention_vote(fiction_mention_personal_name_length_over_2, -11, M) :- personal_name(M), length(M, N), N > 2.

% Count 12 points against M being a mention if M is more than 1 word longer or shorter than the usual extent
% of its phrase.
% Training: 7,643 spans, 822 mentions.
mention_vote(fiction_mention_words_changed_over_1, -12, M) :- words_changed(M, N), N > 1.

% Count 12 points against M being a mention if M has the role of other and M has no modifier.
% Training: 736 spans, 67 mentions.
mention_vote(fiction_mention_other_not_modified, -12, M) :- role(M, other), not modified(M).

% Count 13 points against M being a mention if M has the role of fragment and M is a person or an animal.
% Training: 143 spans, 63 mentions.
mention_vote(fiction_mention_fragment_animate, -13, M) :- role(M, fragment), animate(M).

% Count 15 points against M being a mention if M is in the category `building` and M does not have the
% determiner `possessive`.
% Training: 844 spans, 485 mentions.
mention_vote(fiction_mention_building_not_determiner_possessive, -15, M) :-
    category(M, building),
    not determiner(M, possessive).

% Count 15 points against M being a mention if M has the role of modifier and it is not true that the parser
% labels M `gpe`.
% Training: 452 spans, 49 mentions.
mention_vote(fiction_mention_modifier_not_entity_type_gpe, -15, M) :-
    role(M, modifier),
    not entity_type(M, gpe).

% Count 16 points against M being a mention if M is only a part of a longer name and M does not have the role
% of possessor.
% Training: 394 spans, 45 mentions.
mention_vote(fiction_mention_inside_name_not_possessor, -16, M) :- inside_name(M), not role(M, possessor).

% Count 16 points against M being a mention if the head of M is a shell noun.
% Training: 754 spans, 6 mentions.
mention_vote(fiction_mention_noun_class_shell, -16, M) :- noun_class(M, shell).

% Count 18 points against M being a mention if M is a person or an animal and M is not a common noun phrase.
% Training: 14,053 spans, 12,943 mentions.
mention_vote(fiction_mention_animate_not_common_noun, -18, M) :- animate(M), not common_noun(M).

% Count 18 points against M being a mention if the words of the variant M are a whole phrase elsewhere in the
% document and a name starts within two words after M.
% Training: 105 spans, 35 mentions.
mention_vote(fiction_mention_usual_elsewhere_before_name, -18, M) :- usual_elsewhere(M), before_name(M).

% Count 18 points against M being a mention if M is an "it" that seems to refer to nothing.
% Training: 177 spans, 2 mentions.
mention_vote(fiction_mention_pleonastic, -18, M) :- pleonastic(M).

% Count 19 points against M being a mention if M is in the category `time`.
% Training: 1,933 spans, 6 mentions.
mention_vote(fiction_mention_time, -19, M) :- category(M, time).

% Count 19 points against M being a mention if M is a name and the head of M starts with no capital.
% Training: 413 spans, 66 mentions.
mention_vote(fiction_mention_proper_name_not_capitalised, -19, M) :- proper_name(M), not capitalised(M).

% Count 20 points against M being a mention if M is a thing, not a person or a body of people; and M is not in
% the category `building`.
% Training: 28,252 spans, 2,286 mentions.
mention_vote(fiction_mention_inanimate_not_building, -20, M) :- inanimate(M), not category(M, building).

% Count 20 points against M being a mention if the head of M is followed by a phrase of the kind `apposition`.
% Training: 923 spans, 29 mentions.
mention_vote(fiction_mention_tail_apposition, -20, M) :- tail(M, apposition).

% Count 22 points against M being a mention if M is in the category `place` and M is not a thing.
% Training: 252 spans, 152 mentions.
mention_vote(fiction_mention_place_not_inanimate, -22, M) :- category(M, place), not inanimate(M).

% Count 22 points against M being a mention if the head of M is a kind of "occurrent".
% Training: 1,038 spans, 2 mentions.
mention_vote(fiction_mention_broader_occurrent, -22, M) :- broader(M, "occurrent").

% Count 22 points against M being a mention if M has the role of verb.
% Training: 1,187 spans, 1 mentions.
mention_vote(fiction_mention_verb, -22, M) :- role(M, verb).

% Count 23 points against M being a mention if the head of M is a form of "none".
% Training: 35 spans, 6 mentions.
mention_vote(fiction_mention_none, -23, M) :- lemma(M, "none").

% Count 23 points against M being a mention if the head of M is a form of "scene".
% Training: 39 spans, 0 mentions.
mention_vote(fiction_mention_scene, -23, M) :- lemma(M, "scene").

% Count 24 points against M being a mention if the head of M is a form of "soul".
% Training: 31 spans, 5 mentions.
mention_vote(fiction_mention_soul, -24, M) :- lemma(M, "soul").

% Count 24 points against M being a mention if the edges of M suggest a faulty parse and M does not have the
% determiner `a`.
% Training: 660 spans, 13 mentions.
mention_vote(fiction_mention_doubtful_edges_not_determiner_a, -24, M) :-
    doubtful_edges(M),
    not determiner(M, a).

% Count 25 points against M being a mention if the head of M is a vague noun and the head of M is a kind of
% "region".
% Training: 145 spans, 9 mentions.
mention_vote(fiction_mention_noun_class_vague_broader_region, -25, M) :-
    noun_class(M, vague),
    broader(M, "region").

% Count 25 points against M being a mention if the head of M is a kind of "number" and M is not in the
% category `quantity`.
% Training: 526 spans, 64 mentions.
mention_vote(fiction_mention_broader_number_not_quantity, -25, M) :-
    broader(M, "number"),
    not category(M, quantity).

% Count 25 points against M being a mention if M has the determiner `possessive` and the parser labels M
% `person`.
% Training: 36 spans, 4 mentions.
mention_vote(fiction_mention_determiner_possessive_entity_type_person, -25, M) :-
    determiner(M, possessive),
    entity_type(M, person).

% Count 26 points against M being a mention if the head of M is a form of "spirit".
% Training: 32 spans, 3 mentions.
mention_vote(fiction_mention_spirit, -26, M) :- lemma(M, "spirit").

% Count 26 points against M being a mention if M is a form of "I" and M has the role of other.
% Training: 27 spans, 8 mentions.
mention_vote(fiction_mention_i_other, -26, M) :- family(M, i), role(M, other).

% Count 26 points against M being a mention if the head of M is a form of "wall".
% Training: 43 spans, 0 mentions.
mention_vote(fiction_mention_wall, -26, M) :- lemma(M, "wall").

% Count 27 points against M being a mention if M is at most 2 words long and the head of M is a form of
% "youth".
% Training: 26 spans, 2 mentions.
mention_vote(fiction_mention_length_max_2_youth, -27, M) :- length(M, N), N <= 2, lemma(M, "youth").

% Count 28 points against M being a mention if the head of M is a form of "window".
% Training: 87 spans, 1 mentions.
mention_vote(fiction_mention_window, -28, M) :- lemma(M, "window").

% Count 28 points against M being a mention if M has the role of vocative and M is more than 2 words long.
% Training: 49 spans, 2 mentions.
mention_vote(fiction_mention_vocative_length_over_2, -28, M) :- role(M, vocative), length(M, N), N > 2.

% Count 29 points against M being a mention if M is not in the category `person` and M is not a place or a
% building.
% Training: 33,421 spans, 3,175 mentions.
mention_vote(fiction_mention_not_person_not_site, -29, M) :- span(M), not category(M, person), not site(M).

% Count 29 points against M being a mention if the head of M is a form of "character" and no name starts
% within two words after M.
% Training: 43 spans, 2 mentions.
mention_vote(fiction_mention_character_not_before_name, -29, M) :- lemma(M, "character"), not before_name(M).

% Count 31 points against M being a mention if M is possessive.
% Training: 4,613 spans, 3,755 mentions.
mention_vote(fiction_mention_possessive, -31, M) :- possessive(M).

% Count 32 points against M being a mention if M is a form of "I" and M has the role of apposition.
% Training: 15 spans, 5 mentions.
mention_vote(fiction_mention_i_apposition, -32, M) :- family(M, i), role(M, apposition).

% Count 33 points against M being a mention if the head of M is a kind of "impedimenta" and the head of M is a
% kind of "structure".
% Training: 142 spans, 1 mentions.
mention_vote(fiction_mention_broader_impedimenta_broader_structure, -33, M) :-
    broader(M, "impedimenta"),
    broader(M, "structure").

% Count 34 points against M being a mention if M is a coordination and the head of M is not a form of
% "creature".
% Training: 1,539 spans, 44 mentions.
mention_vote(fiction_mention_coordination_not_creature, -34, M) :- coordination(M), not lemma(M, "creature").

% Count 3 points for any span being a mention.
mention_vote(fiction_mention_threshold, 3, M) :- span(M).

% --- Sure links

% Link M to A (confidence 92) if A and M stand for the same party, and are close together in one turn of
% speech.
% Training: right for 92% of 2,485 mentions.
link(fiction_sure_same_party_in_turn, 92, A, M) :- same_party_in_turn(A, M).

% Link M to A (confidence 91) if a form of the same pronoun as M stands in its sentence or the one before, A
% and M are in the same category, and A is the most salient phrase that M fits.
% Training: right for 91% of 3,933 mentions.
link(fiction_sure_pronoun_continues_same_category_most_salient, 91, A, M) :-
    pronoun_continues(M),
    same_category(A, M),
    most_salient(A, M).

% Link M to A (confidence 92) if A and M are "I" from one speaker.
% Training: right for 93% of 191 mentions.
link(fiction_sure_same_speaker_i, 92, A, M) :- same_speaker_i(A, M).

% Link M to A (confidence 90) if A and M are the same words; the definite M repeats a word for a person, an
% animal or a body of people; and A and M have the same grammatical role.
% Training: right for 91% of 155 mentions.
link(fiction_sure_same_text_repeats_character_same_role, 90, A, M) :-
    same_text(A, M),
    repeats_character(A, M),
    same_role(A, M).

% --- "I", "we" and "you"

% Count 1 point for linking M to anything if M is a form of "I", "we" or "you".
% Training: 4,155 pairs, 575 right. Tuned for CoNLL F1.
vote(fiction_speech_threshold, 1, M) :- speech_pronoun(M).

% Count 17 points for linking M to A if A had the role of M with the same verb, and no subject in the sentence
% of M would do.
% Training: right in 43% of 44 pairs, against 14% of all on this card.
vote(fiction_speech_parallel_verb, 17, A, M) :- speech_pronoun(M), parallel_verb(A, M).

% Count 16 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 46% of 810 pairs, against 14% of all on this card.
vote(fiction_speech_same_pronoun, 16, A, M) :- speech_pronoun(M), same_pronoun(A, M).

% Count 8 points for linking M to A if A and M have the same number.
% Training: right in 36% of 797 pairs, against 14% of all on this card.
vote(fiction_speech_numbers_agree, 8, A, M) :- speech_pronoun(M), numbers_agree(A, M).

% Count 12 points against linking M to A if A and M are more than 3 words apart.
% Training: right in 14% of 4,065 pairs, against 14% of all on this card.
vote(fiction_speech_words_apart_over_3, -12, A, M) :- speech_pronoun(M), words_apart(A, M, N), N > 3.

% Count 13 points against linking M to A if A and M are more than 80 phrases apart.
% Training: right in 36% of 329 pairs, against 14% of all on this card.
vote(fiction_speech_phrases_apart_over_80, -13, A, M) :- speech_pronoun(M), phrases_apart(A, M, N), N > 80.

% Count 13 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.0% of 534 pairs, against 14% of all on this card.
vote(fiction_speech_animacy_clash, -13, A, M) :- speech_pronoun(M), animacy_clash(A, M).

% Count 15 points against linking M to A if one of A and M is "I", "we" or "you", and the other cannot be the
% same party.
% Training: right in 6.6% of 3,435 pairs, against 14% of all on this card.
vote(fiction_speech_person_clash, -15, A, M) :- speech_pronoun(M), person_clash(A, M).

% Count 18 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 1.4% of 1,778 pairs, against 14% of all on this card.
vote(fiction_speech_number_clash, -18, A, M) :- speech_pronoun(M), number_clash(A, M).

% --- "he" and "she"

% Count 4 points for linking M to anything if M is a form of "he" or "she".
% Training: 7,861 pairs, 3,471 right. Tuned for CoNLL F1.
vote(fiction_he_threshold, 4, M) :- he_or_she(M).

% Count 13 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 59% of 3,881 pairs, against 44% of all on this card.
vote(fiction_he_same_pronoun, 13, A, M) :- he_or_she(M), same_pronoun(A, M).

% Count 13 points for linking M to A if A is the first phrase in its sentence that M fits.
% Training: right in 48% of 4,154 pairs, against 44% of all on this card.
vote(fiction_he_first_in_sentence, 13, A, M) :- he_or_she(M), first_in_sentence(A, M).

% Count 12 points for linking M to A if A and M are at most 20 words apart.
% Training: right in 52% of 1,013 pairs, against 44% of all on this card.
vote(fiction_he_words_apart_max_20, 12, A, M) :- he_or_she(M), words_apart(A, M, N), N <= 20.

% Count 11 points for linking M to A if M is a possessive pronoun that agrees with A, the subject of its
% clause.
% Training: right in 85% of 95 pairs, against 44% of all on this card.
vote(fiction_he_owner_is_subject, 11, A, M) :- he_or_she(M), owner_is_subject(A, M).

% Count 9 points for linking M to A if A is at most 1 point less salient than the most salient phrase that M
% fits.
% Training: right in 71% of 1,036 pairs, against 44% of all on this card.
vote(fiction_he_salience_gap_max_1, 9, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 1.

% Count 8 points for linking M to A if A and M have the same gender.
% Training: right in 52% of 5,734 pairs, against 44% of all on this card.
vote(fiction_he_genders_agree, 8, A, M) :- he_or_she(M), genders_agree(A, M).

% Count 7 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about tend
% to be.
% Training: right in 53% of 5,064 pairs, against 44% of all on this card.
vote(fiction_he_to_central, 7, A, M) :- he_or_she(M), candidate(A, M), central(A).

% Count 7 points for linking M to A if A is at most 8 points less salient than the most salient phrase that M
% fits.
% Training: right in 62% of 2,116 pairs, against 44% of all on this card.
vote(fiction_he_salience_gap_max_8, 7, A, M) :- he_or_she(M), salience_gap(A, M, N), N <= 8.

% Count 7 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 62% of 765 pairs, against 44% of all on this card.
vote(fiction_he_nearest_parallel, 7, A, M) :- he_or_she(M), nearest_parallel(A, M).

% Count 8 points against linking M to A if A and M are more than 12 words apart.
% Training: right in 43% of 7,224 pairs, against 44% of all on this card.
vote(fiction_he_words_apart_over_12, -8, A, M) :- he_or_she(M), words_apart(A, M, N), N > 12.

% Count 10 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 15% of 886 pairs, against 44% of all on this card.
vote(fiction_he_to_unique_head, -10, A, M) :- he_or_she(M), candidate(A, M), unique_head(A).

% Count 10 points against linking M to A if A and M are more than 8 phrases apart.
% Training: right in 43% of 6,467 pairs, against 44% of all on this card.
vote(fiction_he_phrases_apart_over_8, -10, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 8.

% Count 11 points against linking M to A if A and M are more than 20 phrases apart.
% Training: right in 42% of 4,405 pairs, against 44% of all on this card.
vote(fiction_he_phrases_apart_over_20, -11, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 20.

% Count 14 points against linking M to A if A is in no place to be taken up later.
% Training: right in 14% of 630 pairs, against 44% of all on this card.
vote(fiction_he_to_backgrounded, -14, A, M) :- he_or_she(M), candidate(A, M), backgrounded(A).

% Count 15 points against linking M to A if nothing shows A to have the gender of M, while a phrase nearby
% that M fits has it.
% Training: right in 9.1% of 627 pairs, against 44% of all on this card.
vote(fiction_he_less_sure_of_gender, -15, A, M) :- he_or_she(M), less_sure_of_gender(A, M).

% Count 25 points against linking M to A if A and M are more than 80 phrases apart.
% Training: right in 28% of 552 pairs, against 44% of all on this card.
vote(fiction_he_phrases_apart_over_80, -25, A, M) :- he_or_she(M), phrases_apart(A, M, N), N > 80.

% Count 29 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 21% of 1,613 pairs, against 44% of all on this card.
vote(fiction_he_crosses_quotation, -29, A, M) :- he_or_she(M), crosses_quotation(A, M).

% --- "they"

% Count 9 points against linking M to anything if M is a form of "they".
% Training: 7,255 pairs, 1,476 right. Tuned for CoNLL F1.
vote(fiction_they_threshold, -9, M) :- family(M, they).

% Count 13 points for linking M to A if A is a subject or a possessor, as the phrases that a text is about
% tend to be.
% Training: right in 30% of 3,648 pairs, against 20% of all on this card.
vote(fiction_they_to_central, 13, A, M) :- family(M, they), candidate(A, M), central(A).

% Count 12 points for linking M to A if A and M are forms of the same pronoun.
% Training: right in 31% of 3,468 pairs, against 20% of all on this card.
vote(fiction_they_same_pronoun, 12, A, M) :- family(M, they), same_pronoun(A, M).

% Count 10 points for linking M to A if A and M are at most 5 phrases apart.
% Training: right in 52% of 1,022 pairs, against 20% of all on this card.
vote(fiction_they_phrases_apart_max_5, 10, A, M) :- family(M, they), phrases_apart(A, M, N), N <= 5.

% Count 9 points for linking M to A if A is at most 2 points less salient than the most salient phrase that M
% fits.
% Training: right in 47% of 1,347 pairs, against 20% of all on this card.
vote(fiction_they_salience_gap_max_2, 9, A, M) :- family(M, they), salience_gap(A, M, N), N <= 2.

% Count 9 points for linking M to anything if the head of M starts with a capital.
% Training: right in 21% of 810 pairs, against 20% of all on this card.
vote(fiction_they_capitalised, 9, M) :- family(M, they), capitalised(M).

% Count 7 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: right in 42% of 777 pairs, against 20% of all on this card.
vote(fiction_they_nearest_parallel, 7, A, M) :- family(M, they), nearest_parallel(A, M).

% Count 7 points for linking M to A if A is a person or several.
% Training: right in 15% of 2,313 pairs, against 20% of all on this card.
vote(fiction_they_to_people, 7, A, M) :- family(M, they), candidate(A, M), people(A).

% Count 6 points for linking M to anything if M is a subject or a possessor, as the phrases that a text is
% about tend to be.
% Training: right in 22% of 5,656 pairs, against 20% of all on this card.
vote(fiction_they_central, 6, M) :- family(M, they), central(M).

% Count 9 points against linking M to A if A and M are at least 1 sentence apart.
% Training: right in 15% of 6,086 pairs, against 20% of all on this card.
vote(fiction_they_sentences_apart_over_0, -9, A, M) :- family(M, they), sentences_apart(A, M, N), N > 0.

% Count 11 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: right in 7.0% of 913 pairs, against 20% of all on this card.
vote(fiction_they_to_nonspecific, -11, A, M) :- family(M, they), candidate(A, M), nonspecific(A).

% Count 12 points against linking M to A if A and M are more than 1 sentence apart.
% Training: right in 11% of 4,611 pairs, against 20% of all on this card.
vote(fiction_they_sentences_apart_over_1, -12, A, M) :- family(M, they), sentences_apart(A, M, N), N > 1.

% Count 12 points against linking M to A if A is a member of a coordination.
% Training: right in 1.6% of 496 pairs, against 20% of all on this card.
vote(fiction_they_to_conjunct, -12, A, M) :- family(M, they), candidate(A, M), conjunct(A).

% Count 13 points against linking M to A if A and M are more than 12 words apart.
% Training: right in 16% of 6,476 pairs, against 20% of all on this card.
vote(fiction_they_words_apart_over_12, -13, A, M) :- family(M, they), words_apart(A, M, N), N > 12.

% Count 14 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 5.4% of 555 pairs, against 20% of all on this card.
vote(fiction_they_crosses_quotation, -14, A, M) :- family(M, they), crosses_quotation(A, M).

% Count 14 points against linking M to A if A and M are more than 20 phrases apart.
% Training: right in 11% of 3,883 pairs, against 20% of all on this card.
vote(fiction_they_phrases_apart_over_20, -14, A, M) :- family(M, they), phrases_apart(A, M, N), N > 20.

% Count 15 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 2.7% of 1,619 pairs, against 20% of all on this card.
vote(fiction_they_number_clash, -15, A, M) :- family(M, they), number_clash(A, M).

% --- Names

% Count 8 points against linking M to anything if M is a name.
% Training: 11,613 pairs, 1,173 right. Tuned for CoNLL F1.
vote(fiction_name_threshold, -8, M) :- proper_name(M).

% Count 30 points for linking M to A if A and M are the same words.
% Training: right in 86% of 693 pairs, against 10% of all on this card.
vote(fiction_name_same_text, 30, A, M) :- proper_name(M), same_text(A, M).

% Count 14 points for linking M to A if A and M have the same head noun.
% Training: right in 72% of 1,023 pairs, against 10% of all on this card.
vote(fiction_name_same_head, 14, A, M) :- proper_name(M), same_head(A, M).

% Count 13 points for linking M to A if A and M are in the same category.
% Training: right in 20% of 4,762 pairs, against 10% of all on this card.
vote(fiction_name_same_category, 13, A, M) :- proper_name(M), same_category(A, M).

% Count 11 points for linking M to anything if the head of M is used five times or more in the document.
% Training: right in 24% of 3,249 pairs, against 10% of all on this card.
vote(fiction_name_frequent_head, 11, M) :- proper_name(M), frequent_head(M).

% Count 10 points for linking M to A if A and M are forms of the same name.
% Training: right in 76% of 936 pairs, against 10% of all on this card.
vote(fiction_name_alias, 10, A, M) :- proper_name(M), alias(A, M).

% Count 9 points for linking M to A if A and M have the same gender.
% Training: right in 23% of 2,741 pairs, against 10% of all on this card.
vote(fiction_name_genders_agree, 9, A, M) :- proper_name(M), genders_agree(A, M).

% Count 6 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 68% of 497 pairs, against 10% of all on this card.
vote(fiction_name_latest_same_head, 6, A, M) :- proper_name(M), latest_same_head(A, M).

% Count 7 points against linking M to anything if M is the first phrase with its head noun.
% Training: right in 2.8% of 6,250 pairs, against 10% of all on this card.
vote(fiction_name_first_use, -7, M) :- proper_name(M), first_use(M).

% Count 7 points against linking M to A if A lies inside a larger noun phrase.
% Training: right in 10% of 4,007 pairs, against 10% of all on this card.
vote(fiction_name_to_embedded, -7, A, M) :- proper_name(M), candidate(A, M), embedded(A).

% Count 11 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: right in 6.8% of 2,717 pairs, against 10% of all on this card.
vote(fiction_name_inanimate, -11, M) :- proper_name(M), inanimate(M).

% Count 12 points against linking M to A if A is a long phrase or a coordination, as used for something new.
% Training: right in 1.9% of 422 pairs, against 10% of all on this card.
vote(fiction_name_to_elaborate, -12, A, M) :- proper_name(M), candidate(A, M), elaborate(A).

% Count 13 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 1.5% of 2,304 pairs, against 10% of all on this card.
vote(fiction_name_number_clash, -13, A, M) :- proper_name(M), number_clash(A, M).

% Count 13 points against linking M to A if A says what something is, and does not refer to it.
% Training: right in 7.3% of 668 pairs, against 10% of all on this card.
vote(fiction_name_to_predicative, -13, A, M) :- proper_name(M), candidate(A, M), predicative(A).

% Count 24 points against linking M to A if A and M are more than 1 word apart.
% Training: right in 10% of 11,434 pairs, against 10% of all on this card.
vote(fiction_name_words_apart_over_1, -24, A, M) :- proper_name(M), words_apart(A, M, N), N > 1.

% --- Definite phrases

% Count 23 points against linking M to anything if M is a definite description.
% Training: 38,397 pairs, 3,222 right. Tuned for CoNLL F1.
vote(fiction_definite_threshold, -23, M) :- definite(M).

% Count 25 points for linking M to A if A and M have the same head noun.
% Training: right in 52% of 2,752 pairs, against 8.4% of all on this card.
vote(fiction_definite_same_head, 25, A, M) :- definite(M), same_head(A, M).

% Count 18 points for linking M to A if A and M are the same words.
% Training: right in 79% of 1,007 pairs, against 8.4% of all on this card.
vote(fiction_definite_same_text, 18, A, M) :- definite(M), same_text(A, M).

% Count 16 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 23% of 283 pairs, against 8.4% of all on this card.
vote(fiction_definite_paraphrases, 16, A, M) :- definite(M), paraphrases(A, M).

% Count 12 points for linking M to anything if M starts with "this", "that", "these" or "those".
% Training: right in 13% of 2,233 pairs, against 8.4% of all on this card.
vote(fiction_definite_demonstrative, 12, M) :- definite(M), demonstrative(M).

% Count 11 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 17% of 12,458 pairs, against 8.4% of all on this card.
vote(fiction_definite_one_person, 11, M) :- definite(M), one_person(M).

% Count 7 points for linking M to A if A is the latest phrase with the head of M.
% Training: right in 50% of 1,351 pairs, against 8.4% of all on this card.
vote(fiction_definite_latest_same_head, 7, A, M) :- definite(M), latest_same_head(A, M).

% Count 5 points for linking M to A if A starts with "this", "that", "these" or "those".
% Training: right in 22% of 577 pairs, against 8.4% of all on this card.
vote(fiction_definite_to_demonstrative, 5, A, M) :- definite(M), candidate(A, M), demonstrative(A).

% Count 5 points for linking M to anything if M is the first phrase of its sentence, and its main subject.
% Training: right in 12% of 3,153 pairs, against 8.4% of all on this card.
vote(fiction_definite_opens_sentence, 5, M) :- definite(M), opens_sentence(M).

% Count 4 points for linking M to A if A is a definite description.
% Training: right in 16% of 9,672 pairs, against 8.4% of all on this card.
vote(fiction_definite_to_definite, 4, A, M) :- definite(M), candidate(A, M), definite(A).

% Count 4 points for linking M to A if A and M have the same gender.
% Training: right in 24% of 8,919 pairs, against 8.4% of all on this card.
vote(fiction_definite_genders_agree, 4, A, M) :- definite(M), genders_agree(A, M).

% Count 4 points for linking M to A if A and M are in the same category.
% Training: right in 16% of 18,460 pairs, against 8.4% of all on this card.
vote(fiction_definite_same_category, 4, A, M) :- definite(M), same_category(A, M).

% Count 4 points against linking M to A if one of A and M is in quoted speech and the other is not.
% Training: right in 8.3% of 3,937 pairs, against 8.4% of all on this card.
vote(fiction_definite_crosses_quotation, -4, A, M) :- definite(M), crosses_quotation(A, M).

% Count 6 points against linking M to A if A and M are more than 8 phrases apart.
% Training: right in 9.4% of 29,171 pairs, against 8.4% of all on this card.
vote(fiction_definite_phrases_apart_over_8, -6, A, M) :- definite(M), phrases_apart(A, M, N), N > 8.

% Count 8 points against linking M to A if A and M are more than 8 sentences apart.
% Training: right in 32% of 2,667 pairs, against 8.4% of all on this card.
vote(fiction_definite_sentences_apart_over_8, -8, A, M) :- definite(M), sentences_apart(A, M, N), N > 8.

% Count 9 points against linking M to anything if M picks out its referent by its own modifiers.
% Training: right in 2.8% of 5,680 pairs, against 8.4% of all on this card.
vote(fiction_definite_self_contained, -9, M) :- definite(M), self_contained(M).

% Count 9 points against linking M to anything if M says what something is, and does not refer to it.
% Training: right in 3.5% of 2,532 pairs, against 8.4% of all on this card.
vote(fiction_definite_predicative, -9, M) :- definite(M), predicative(M).

% Count 10 points against linking M to A if no other phrase in the document has the head of A.
% Training: right in 1.3% of 5,117 pairs, against 8.4% of all on this card.
vote(fiction_definite_to_unique_head, -10, A, M) :- definite(M), candidate(A, M), unique_head(A).

% Count 10 points against linking M to A if one of A and M is a person and the other is not.
% Training: right in 0.1% of 12,222 pairs, against 8.4% of all on this card.
vote(fiction_definite_animacy_clash, -10, A, M) :- definite(M), animacy_clash(A, M).

% Count 11 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 0.5% of 23,120 pairs, against 8.4% of all on this card.
vote(fiction_definite_clash, -11, A, M) :- definite(M), clash(A, M).

% Count 12 points against linking M to A if A is a long phrase or a coordination, as used for something new.
% Training: right in 3.2% of 1,234 pairs, against 8.4% of all on this card.
vote(fiction_definite_to_elaborate, -12, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 14 points against linking M to A if A is in no place to be taken up later.
% Training: right in 3.9% of 4,096 pairs, against 8.4% of all on this card.
vote(fiction_definite_to_backgrounded, -14, A, M) :- definite(M), candidate(A, M), backgrounded(A).

% Count 17 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 0.7% of 23,751 pairs, against 8.4% of all on this card.
vote(fiction_definite_implausible, -17, A, M) :- definite(M), implausible(A, M).

% --- Other noun phrases

% Count 20 points against linking M to anything if M is indefinite.
% Training: 6,520 pairs, 309 right. Tuned for CoNLL F1.
vote(fiction_noun_threshold, -20, M) :- indefinite(M).

% Count 15 points for linking M to A if M repeats the head of A and adds nothing.
% Training: right in 15% of 658 pairs, against 4.7% of all on this card.
vote(fiction_noun_repeats, 15, A, M) :- indefinite(M), repeats(A, M).

% Count 7 points for linking M to anything if M is a word for a relative, or a short phrase for one person.
% Training: right in 9.2% of 2,207 pairs, against 4.7% of all on this card.
vote(fiction_noun_one_person, 7, M) :- indefinite(M), one_person(M).

% Count 6 points for linking M to A if A is a definite description.
% Training: right in 6.5% of 1,452 pairs, against 4.7% of all on this card.
vote(fiction_noun_to_definite, 6, A, M) :- indefinite(M), candidate(A, M), definite(A).

% Count 8 points against linking M to A if A and M are more than 8 sentences apart.
% Training: right in 4.5% of 1,369 pairs, against 4.7% of all on this card.
vote(fiction_noun_sentences_apart_over_8, -8, A, M) :- indefinite(M), sentences_apart(A, M, N), N > 8.

% Count 11 points against linking M to A if A and M disagree, or the grammar sets them apart.
% Training: right in 0.8% of 3,223 pairs, against 4.7% of all on this card.
vote(fiction_noun_implausible, -11, A, M) :- indefinite(M), implausible(A, M).

% Count 14 points against linking M to A if A and M are more than 1 word apart.
% Training: right in 4.8% of 6,456 pairs, against 4.7% of all on this card.
vote(fiction_noun_words_apart_over_1, -14, A, M) :- indefinite(M), words_apart(A, M, N), N > 1.

% Count 17 points against linking M to A if one of A and M is singular and the other plural.
% Training: right in 0.0% of 2,069 pairs, against 4.7% of all on this card.
vote(fiction_noun_number_clash, -17, A, M) :- indefinite(M), number_clash(A, M).

% --- The confidence of resolved text
% Fitted on 49 documents with 4,270 pronouns, under trial rules learned from 28 others. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -6.2  -3.9  every link
% Confidence: link.he_or_she        +8.9  +0.0  the mention is "he" or "she"
% Confidence: link.i                +0.0  -2.3  the mention is "I"
% Confidence: link.we_or_you        +0.0  -2.1  the mention is "we" or "you"
% Confidence: link.proper_name      +0.0  +0.9  the mention is a name
% Confidence: link.by_rule         +13.0  +5.4  a link rule made it, and not votes
% Confidence: link.figure           +0.4  +6.4  times the log odds that this rule claims
% Confidence: link.share            +3.9  +3.6  times the log odds of its entity's share of the votes
% Confidence: link.points           +0.9  +0.0  for each 10 points of its votes
% Confidence: link.distance         -5.0  -0.9  for each doubling of the sentences that it spans
% Confidence: link.forward          +0.2  -0.1  the antecedent comes later
% Confidence: link.same_head        +3.8  +4.5  both ends have one head
% Confidence: link.same_name        +0.0  +4.8  both are names, and the words of one are among the other's
% Confidence: link.to_pronoun       +9.7  +2.4  the antecedent is a pronoun
% Confidence: link.to_name          +3.1  +1.7  the antecedent is a name
% Confidence: link.to_people        +5.2  +0.0  "they" has a person or a group as its antecedent
% Confidence: name.base             -4.4  -5.7  every name
% Confidence: name.he_or_she        -1.4  +0.0  the mention is "he" or "she"
% Confidence: name.i                +0.0  +1.4  the mention is "I"
% Confidence: name.we_or_you        +0.0  +0.4  the mention is "we" or "you"
% Confidence: name.proper_name      +0.0  -2.5  the mention is a name
% Confidence: name.path            +11.4  +7.5  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +2.6  +2.7  for each doubling of the links on the way
% Confidence: name.uses             +2.9  +3.9  for each doubling, up to 8, of the uses of the name
% Confidence: name.other_nouns      -1.6  -1.1  for each doubling, up to 8, of the entity's head nouns
% Confidence: name.rivals           -1.7  -0.4  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            +0.0  -2.6  the name is first used after the mention
% Confidence: name.modifier         -3.0  +0.0  the name only ever modifies a noun

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 01612c32 02a918b6 1d59bc52 1eeddd78 20d4b544 2703cb53 2743fff5 282f9787 2a72ae82 2ecef781
% 2f8a7ded 3371f0aa 37d6608b 3d6cff7d 3e806c26 40a58dcd 41f508f9 44c47960 463fdb83 472b76ca 4bb3916f 5182d615
% 539fd709 556bd27c 58e552c7 5ce700b9 6192b7ae 64da3d5d 69786744 6a785444 72106376 7d6a59d6 7fc96ed9 80ce2a27
% 81f2296b 859d590a 8be06f5e 92164515 a0726231 a26e33ce ab62415b ad58bd11 af56ba76 afd883e5 b25f438a b4ad1d44
% b4c9f0e1 b7349b99 ba464d41 bdbe4a03 c07a7f63 c5db2ce2 c5f55819 c80501f0 ce5db399 d1713e82 d2246eb3 d284c160
% d604e004 dcd952fd e0081be2 e0417a9d e07c679c e261dc7c e3366bd3 e3c4dc1e e3c6ae13 e7c9d170 ef15b4a3 f5c5c719
% f7a26a9d fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25
