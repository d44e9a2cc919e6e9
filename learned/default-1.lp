% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features full --sampling all --candidates near --strategy best-first
% Seed: 0
% Parser: en_core_web_md-3.8.0

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% --- What no entity may hold

% No entity is both male and female, or both a person and an "it".
trait(M, gender, G) :- gender(M, G), G != neuter.
trait(M, gender, neuter) :- family(M, it).

% No entity bears two people's names, unless a correction says so.
trait(M, given_name, Word) :- given_name(M, Word), not initial_only(M), not identified(M).
trait(M, family_name, Word) :- family_name(M, Word), not identified(M).
trait(M, title, Word) :- family_title(M, Word), not identified(M).

% No entity is the "I" of two speakers, or both "I" and "we".
trait(M, voice, Speaker) :- family(M, i), speaker(M, Speaker), speaker_name_word(Speaker, _), not identified(M).
trait(M, first_person, i) :- family(M, i).
trait(M, first_person, we) :- family(M, we).

% --- Which spans are mentions

% Count 14 points against M being a mention if M is a phrase with other than its usual edges.
% Training: 2,450 spans, 545 mentions.
mention_vote(span_variant, -14, M) :- variant(M).

% Count 19 points for M being a mention if M has the edges `without clause`, the head of M starts with a
% capital, and M is a pronoun or has a head that was used before.
% Training: 40 spans, 26 mentions.
mention_vote(span_edges_without_clause_capitalised_not_first_use, 19, M) :-
    edges(M, without_clause),
    capitalised(M),
    not first_use(M).

% Count 16 points for M being a mention if M has the edges `without apposition`, M does not have the
% determiner `possessive`, and M is not the subject of a verb of saying or thinking.
% Training: 308 spans, 143 mentions.
mention_vote(span_edges_without_apposition_not_determiner_possessive_not_reports_speech, 16, M) :-
    edges(M, without_apposition),
    not determiner(M, possessive),
    not reports_speech(M).

% Count 16 points for M being a mention if M has the edges `without apposition` and M is a name with a year,
% as in a reference to a publication.
% Training: 29 spans, 25 mentions.
mention_vote(span_edges_without_apposition_citation, 16, M) :- edges(M, without_apposition), citation(M).

% Count 14 points for M being a mention if M has the edges `without clause` and M has the determiner
% `possessive`.
% Training: 28 spans, 15 mentions.
mention_vote(span_edges_without_clause_determiner_possessive, 14, M) :-
    edges(M, without_clause),
    determiner(M, possessive).

% Count 13 points for M being a mention if M has the edges `without tail`, M does not have the determiner `a`,
% and M does not have the role of subject.
% Training: 349 spans, 177 mentions.
mention_vote(span_edges_without_tail_not_determiner_a_not_subject, 13, M) :-
    edges(M, without_tail),
    not determiner(M, a),
    not role(M, subject).

% Count 12 points for M being a mention if M has the edges `with next phrase`.
% Training: 679 spans, 60 mentions.
mention_vote(span_edges_with_next_phrase, 12, M) :- edges(M, with_next_phrase).

% Count 12 points for M being a mention if M has the edges `without tail`, M is a name, and M is more than 3
% words longer or shorter than the usual extent of its phrase.
% Training: 60 spans, 41 mentions.
mention_vote(span_edges_without_tail_proper_name_words_changed_over_3, 12, M) :-
    edges(M, without_tail),
    proper_name(M),
    words_changed(M, N),
    N > 3.

% Count 12 points against M being a mention if M has the edges `without apposition`, a comma or the end of a
% sentence follows M, and M is the first phrase with its head noun.
% Training: 90 spans, 16 mentions.
mention_vote(span_edges_without_apposition_before_punctuation_first_use, -12, M) :-
    edges(M, without_apposition),
    before_punctuation(M),
    first_use(M).

% Count 14 points against M being a mention if M has the edges `without apposition`, M has the role of
% oblique, and M is at most 2 words longer or shorter than the usual extent of its phrase.
% Training: 46 spans, 7 mentions.
mention_vote(span_edges_without_apposition_oblique_words_changed_max_2, -14, M) :-
    edges(M, without_apposition),
    role(M, oblique),
    words_changed(M, N),
    N <= 2.

% Count 22 points against M being a mention if M has the edges `with next phrase` and the words of M are no
% whole phrase elsewhere.
% Training: 671 spans, 53 mentions.
mention_vote(span_edges_with_next_phrase_not_usual_elsewhere, -22, M) :-
    edges(M, with_next_phrase),
    not usual_elsewhere(M).

% Count 29 points against M being a mention if M has the edges `without possessive`, M does not have the
% determiner `possessive`, and M does not have the role of subject.
% Training: 381 spans, 2 mentions.
mention_vote(span_edges_without_possessive_not_determiner_possessive_not_subject, -29, M) :-
    edges(M, without_possessive),
    not determiner(M, possessive),
    not role(M, subject).

% --- Links, which come before any vote; counted where both ends are annotated

% Link M to A (confidence 82) if M repeats a person's name, title and all, that was first used at A.
% Training: 649 pairs, 536 right.
link(repeats_personal_name, 82, A, M) :- repeats_personal_name(A, M).

% Link M to A (confidence 50) if M is a term that brackets have defined as A.
% Training: 0 pairs, 0 right.
link(invokes_term, 50, A, M) :- invokes_term(A, M).

% Link M to A (confidence 90) if the pronoun M fits nothing earlier, and leads up to the main subject A.
% Training: 8 pairs, 8 right.
link(announces, 90, A, M) :- announces(A, M).

% --- Votes

% Count 100 points against linking M to A if the wording or the grammar plainly shows A and M to be two
% things.
% Training: 4,754 pairs, 57 right.
vote(set_apart, -100, A, M) :- set_apart(A, M).

% Count 17 points against linking M to anything.
% Training: 934,933 pairs, 52,191 right.
vote(any_link, -17, M) :- mention(M).

% Count 21 points for linking M to A if M is not indefinite and A and M have the same head noun.
% Training: 18,047 pairs, 5,883 right.
vote(not_indefinite_same_head, 21, A, M) :- not indefinite(M), same_head(A, M).

% Count 20 points for linking M to A if A and M are forms of the same name, M is not a shorter form of the
% name A, and A and M have different heads.
% Training: 393 pairs, 181 right.
vote(alias_not_shortens_name_not_same_head, 20, A, M) :-
    alias(A, M),
    not shortens_name(A, M),
    not same_head(A, M).

% Count 18 points for linking M to A if A and M are forms of the same name, and A and M have different heads.
% Training: 788 pairs, 226 right.
vote(alias_not_same_head, 18, A, M) :- alias(A, M), not same_head(A, M).

% Count 18 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: 146 pairs, 25 right.
vote(named_as, 18, A, M) :- named_as(A, M).

% Count 15 points for linking M to A if M is plural, A has the determiner `quantifier`, and A is not plural.
% Training: 4,853 pairs, 103 right.
vote(plural_to_determiner_quantifier_to_not_plural, 15, A, M) :-
    candidate(A, M),
    number(M, plural),
    determiner(A, quantifier),
    not number(A, plural).

% Count 15 points for linking M to A if an earlier pronoun stands for the same party as M, A and M are in the
% same category, and A is indefinite.
% Training: 2,971 pairs, 139 right.
vote(party_seen_same_category_to_indefinite, 15, A, M) :- party_seen(M), same_category(A, M), indefinite(A).

% Count 14 points for linking M to anything if M is a pronoun.
% Training: 393,972 pairs, 43,189 right.
vote(pronoun, 14, M) :- pronoun(M).

% Count 14 points for linking M to A if M does not pick out its referent by its own modifiers, A and M have
% the same number, and the head of M says what kind of thing A is.
% Training: 1,244 pairs, 179 right.
vote(not_self_contained_numbers_agree_names_kind, 14, A, M) :-
    not self_contained(M),
    numbers_agree(A, M),
    names_kind(A, M).

% Count 14 points for linking M to A if M has the determiner `quantifier`, the head of M starts with no
% capital, and A has the determiner `quantifier`.
% Training: 914 pairs, 52 right.
vote(determiner_quantifier_not_capitalised_to_determiner_quantifier, 14, A, M) :-
    candidate(A, M),
    determiner(M, quantifier),
    not capitalised(M),
    determiner(A, quantifier).

% Count 14 points for linking M to A if A and M are worded alike up to the head, but for articles; A and M are
% not known to have the same number; and A is not a definite description.
% Training: 378 pairs, 105 right.
vote(same_core_not_numbers_agree_to_not_definite, 14, A, M) :-
    same_core(A, M),
    not numbers_agree(A, M),
    not definite(A).

% Count 14 points for linking M to A if no earlier pronoun stands for the same party as M and one of A and M
% is "I", "we" or "you", and the other says who that is.
% Training: 191 pairs, 107 right.
vote(not_party_seen_names_party, 14, A, M) :- not party_seen(M), names_party(A, M).

% Count 14 points for linking M to A if the head of M starts with a capital, M is indefinite, and A and M are
% both in quoted speech, or both outside it.
% Training: 5,219 pairs, 69 right.
vote(capitalised_indefinite_not_crosses_quotation, 14, A, M) :-
    candidate(A, M),
    capitalised(M),
    indefinite(M),
    not crosses_quotation(A, M).

% Count 14 points for linking M to A if M is a noun for what the verb A reports.
% Training: 317 pairs, 14 right.
vote(names_event, 14, A, M) :- names_event(A, M).

% Count 13 points for linking M to A if M is "they", and A is one body of people or an unspecified person; and
% A and M are at most 20 phrases apart.
% Training: 1,331 pairs, 128 right.
vote(they_for_one_phrases_apart_max_20, 13, A, M) :- they_for_one(A, M), phrases_apart(A, M, N), N <= 20.

% Count 13 points for linking M to A if no earlier phrase has the head of M, A and M have the same role with
% the same verb or noun, and it is not true that by who speaks to whom, A and M stand for the same party.
% Training: 8,732 pairs, 694 right.
vote(not_head_seen_same_verb_not_same_party, 13, A, M) :-
    not head_seen(M),
    same_verb(A, M),
    not same_party(A, M).

% Count 13 points for linking M to A if M has the role of possessor, M is indefinite, and A and M are both in
% quoted speech, or both outside it.
% Training: 504 pairs, 34 right.
vote(possessor_indefinite_not_crosses_quotation, 13, A, M) :-
    candidate(A, M),
    role(M, possessor),
    indefinite(M),
    not crosses_quotation(A, M).

% Count 13 points for linking M to A if A and M have the same role with the same verb or noun, and A is the
% pronoun of "you know" or "I mean", said in passing.
% Training: 247 pairs, 190 right.
vote(same_verb_to_filler, 13, A, M) :- same_verb(A, M), filler(A).

% Count 12 points for linking M to A if M is in a phrase or clause that leads up to the main subject A.
% Training: 315 pairs, 258 right.
vote(awaited, 12, A, M) :- awaited(A, M).

% Count 12 points for linking M to A if A is the first among the phrases that M fits, counting back; and M is
% the possessor in a phrase that is joined to A.
% Training: 57 pairs, 44 right.
vote(fit_rank_max_1_earlier_conjunct, 12, A, M) :- fit_rank(A, M, N), N <= 1, earlier_conjunct(A, M).

% Count 12 points for linking M to A if M is a form of "he" or "she", A and M are not in the same category,
% and A has the role of subject.
% Training: 7,096 pairs, 401 right.
vote(he_or_she_not_same_category_to_subject, 12, A, M) :-
    candidate(A, M),
    he_or_she(M),
    not same_category(A, M),
    role(A, subject).

% Count 12 points for linking M to A if M picks out its referent by its own modifiers, M does not have the
% role of object, and A is the subject of the clause that holds M.
% Training: 3,018 pairs, 28 right.
vote(self_contained_not_object_local_subject, 12, A, M) :-
    self_contained(M),
    not role(M, object),
    local_subject(A, M).

% Count 11 points for linking M to A if M is a third-person pronoun and A and M are 0 sentences apart.
% Training: 32,262 pairs, 4,433 right.
vote(third_person_sentences_apart_max_0, 11, A, M) :- third_person(M), sentences_apart(A, M, N), N <= 0.

% Count 11 points for linking M to A if the head of M is another word of A and A and M have different heads.
% Training: 5,310 pairs, 152 right.
vote(head_within_not_same_head, 11, A, M) :- head_within(A, M), not same_head(A, M).

% Count 10 points for linking M to A if A is the latest pronoun for the same party as M and A does not have
% the role of modifier.
% Training: 5,917 pairs, 5,137 right.
vote(latest_same_party_to_not_modifier, 10, A, M) :- latest_same_party(A, M), not role(A, modifier).

% Count 10 points for linking M to A if A and M are forms of the same pronoun, and A is not a thing.
% Training: 36,571 pairs, 27,309 right.
vote(same_pronoun_to_not_inanimate, 10, A, M) :- same_pronoun(A, M), not inanimate(A).

% Count 10 points for linking M to A if M has the determiner `demonstrative`, A and M are at most 2 sentences
% apart, and A and M have different heads.
% Training: 17,874 pairs, 323 right.
vote(determiner_demonstrative_sentences_apart_max_2_not_same_head, 10, A, M) :-
    determiner(M, demonstrative),
    sentences_apart(A, M, N),
    N <= 2,
    not same_head(A, M).

% Count 10 points for linking M to A if M is not in a subordinate clause, no form of the same pronoun as M
% stands in its sentence or the one before, and M is "this" or "that", alone or with a noun such as "idea",
% and A the latest main verb.
% Training: 503 pairs, 77 right.
vote(not_subordinate_not_pronoun_continues_sums_up, 10, A, M) :-
    not subordinate(M),
    not pronoun_continues(M),
    sums_up(A, M).

% Count 10 points for linking M to A if A and M have a modifier in common, A and M have different heads, and
% the head of M is not another word of A.
% Training: 3,842 pairs, 62 right.
vote(shares_modifier_not_same_head_not_head_within, 10, A, M) :-
    shares_modifier(A, M),
    not same_head(A, M),
    not head_within(A, M).

% Count 10 points for linking M to A if M has the determiner `quantifier` and A is not singular.
% Training: 3,279 pairs, 64 right.
vote(determiner_quantifier_to_not_singular, 10, A, M) :-
    candidate(A, M),
    determiner(M, quantifier),
    not number(A, singular).

% Count 10 points for linking M to A if A and M have the same head noun, A is a member of a coordination, and
% A is not in the category `cognition`.
% Training: 2,195 pairs, 348 right.
vote(same_head_to_conjunct_to_not_cognition, 10, A, M) :-
    same_head(A, M),
    conjunct(A),
    not category(A, cognition).

% Count 10 points for linking M to A if the head of M is used five times or more in the document, M does not
% have the determiner `possessive`, and A is a third-person or demonstrative pronoun.
% Training: 9,993 pairs, 630 right.
vote(frequent_head_not_determiner_possessive_to_pointing_pronoun, 10, A, M) :-
    candidate(A, M),
    frequent_head(M),
    not determiner(M, possessive),
    pointing_pronoun(A).

% Count 10 points for linking M to anything if M is possessive and M is neuter.
% Training: 10,238 pairs, 633 right.
vote(possessive_neuter, 10, M) :- possessive(M), gender(M, neuter).

% Count 10 points for linking M to A if M repeats the head of A and adds nothing, the parser labels A `org`,
% and no earlier name is a form of A.
% Training: 718 pairs, 334 right.
vote(repeats_to_entity_type_org_to_not_has_alias, 10, A, M) :-
    repeats(A, M),
    entity_type(A, org),
    not has_alias(A).

% Count 10 points for linking M to A if M is the first phrase with its head noun and the head of M says what
% kind of thing A is.
% Training: 1,027 pairs, 67 right.
vote(first_use_names_kind, 10, A, M) :- first_use(M), names_kind(A, M).

% Count 9 points for linking M to A if M is a form of "he" or "she" and A is in the category `organization`.
% Training: 6,323 pairs, 258 right.
vote(he_or_she_to_organization, 9, A, M) :- candidate(A, M), he_or_she(M), category(A, organization).

% Count 9 points for linking M to A if M is a form of "this", A and M are at most 12 phrases apart, and A has
% the role of verb.
% Training: 2,697 pairs, 169 right.
vote(this_phrases_apart_max_12_to_verb, 9, A, M) :-
    family(M, this),
    phrases_apart(A, M, N),
    N <= 12,
    role(A, verb).

% Count 9 points for linking M to A if A and M have the same head noun, and A and M are not in the same
% category.
% Training: 5,412 pairs, 812 right.
vote(same_head_not_same_category, 9, A, M) :- same_head(A, M), not same_category(A, M).

% Count 9 points for linking M to A if the head of M is another word of A and A and M are not forms of the
% same name.
% Training: 5,083 pairs, 105 right.
vote(head_within_not_alias, 9, A, M) :- head_within(A, M), not alias(A, M).

% Count 9 points for linking M to A if the head of M starts with a capital, it is not true that M is the
% subject of "be" and a following noun, and A has the role of verb.
% Training: 8,119 pairs, 59 right.
vote(capitalised_not_complement_noun_to_verb, 9, A, M) :-
    candidate(A, M),
    capitalised(M),
    not complement(M, noun),
    role(A, verb).

% Count 8 points for linking M to A if M is a possessive pronoun that agrees with A, the subject of its
% clause.
% Training: 899 pairs, 722 right.
vote(owner_is_subject, 8, A, M) :- owner_is_subject(A, M).

% Count 8 points for linking M to A if A and M are the same words, and A is not indefinite.
% Training: 35,622 pairs, 20,740 right.
vote(same_text_to_not_indefinite, 8, A, M) :- same_text(A, M), not indefinite(A).

% Count 8 points for linking M to A if M starts with "that" or "those" and A is a time or a quantity.
% Training: 1,492 pairs, 45 right.
vote(distal_to_measure, 8, A, M) :- candidate(A, M), distal(M), measure(A).

% Count 8 points for linking M to A if A and M are forms of the same name, and the parser labels A `gpe`.
% Training: 1,771 pairs, 1,174 right.
vote(alias_to_entity_type_gpe, 8, A, M) :- alias(A, M), entity_type(A, gpe).

% Count 7 points for linking M to A if the head of M is followed by no phrase of the kind `clause` and the
% definite M takes up the latest phrase with its head, and adds nothing.
% Training: 2,658 pairs, 1,373 right.
vote(not_tail_clause_takes_up, 7, A, M) :- not tail(M, clause), takes_up(A, M).

% Count 7 points for linking M to A if A is at most 20 points less salient than the most salient phrase that M
% fits.
% Training: 45,674 pairs, 12,461 right.
vote(salience_gap_max_20, 7, A, M) :- salience_gap(A, M, N), N <= 20.

% Count 7 points for linking M to A if A and M have a modifier in common, M is no plain repetition of A, and A
% is not a name.
% Training: 4,562 pairs, 124 right.
vote(shares_modifier_not_repeats_to_not_proper_name, 7, A, M) :-
    shares_modifier(A, M),
    not repeats(A, M),
    not proper_name(A).

% Count 7 points for linking M to A if M is a pronoun, no other phrase in the document has the head of A, and
% A has more than eight words.
% Training: 9,521 pairs, 202 right.
vote(pronoun_to_unique_head_to_long_phrase, 7, A, M) :-
    candidate(A, M),
    pronoun(M),
    unique_head(A),
    long_phrase(A).

% Count 7 points for linking M to A if M is a third-person pronoun, A and M are not known to have the same
% gender, and A has the head of the document's most used name.
% Training: 5,753 pairs, 1,549 right.
vote(third_person_not_genders_agree_to_main_name, 7, A, M) :-
    candidate(A, M),
    third_person(M),
    not genders_agree(A, M),
    main_name(A).

% Count 7 points for linking M to A if the head of M is followed by a phrase of the kind `of` and A is not a
% thing.
% Training: 28,243 pairs, 165 right.
vote(tail_of_to_not_inanimate, 7, A, M) :- candidate(A, M), tail(M, of), not inanimate(A).

% Count 7 points for linking M to A if M has no determiner and A has the role of possessor.
% Training: 6,766 pairs, 377 right.
vote(determiner_none_to_possessor, 7, A, M) :- candidate(A, M), determiner(M, none), role(A, possessor).

% Count 7 points for linking M to A if A has the determiner `numeral` and A picks out its referent by its own
% modifiers.
% Training: 8,148 pairs, 117 right.
vote(to_determiner_numeral_to_self_contained, 7, A, M) :-
    candidate(A, M),
    determiner(A, numeral),
    self_contained(A).

% Count 7 points for linking M to A if the head of M starts with a capital and A is the main subject of the
% sentence before that of M, and M fits it.
% Training: 743 pairs, 556 right.
vote(capitalised_previous_subject, 7, A, M) :- capitalised(M), previous_subject(A, M).

% Count 7 points for linking M to A if A is the subject of the clause above that of M, A and M are not known
% to have the same gender, and no other phrase in the document has the head of A.
% Training: 1,448 pairs, 104 right.
vote(subject_above_not_genders_agree_to_unique_head, 7, A, M) :-
    subject_above(A, M),
    not genders_agree(A, M),
    unique_head(A).

% Count 6 points for linking M to A if M is a form of "I", "we" or "you", A and M are at most 40 sentences
% apart, and A and M agree in number, gender, animacy and person.
% Training: 25,132 pairs, 20,884 right.
vote(speech_pronoun_sentences_apart_max_40_not_clash, 6, A, M) :-
    speech_pronoun(M),
    sentences_apart(A, M, N),
    N <= 40,
    not clash(A, M).

% Count 6 points for linking M to A if M is not singular and A is a body of people.
% Training: 12,746 pairs, 238 right.
vote(not_singular_to_collective, 6, A, M) :- candidate(A, M), not number(M, singular), collective(A).

% Count 6 points for linking M to A if A and M are 0 sentences apart, the head of A is used five times or more
% in the document, and A is a bare or quantified phrase, or an indefinite one in a question, condition or
% denial.
% Training: 9,161 pairs, 177 right.
vote(sentences_apart_max_0_to_frequent_head_to_nonspecific, 6, A, M) :-
    sentences_apart(A, M, N),
    N <= 0,
    frequent_head(A),
    nonspecific(A).

% Count 6 points for linking M to A if A has the role of object and A is in the category `artifact`.
% Training: 8,406 pairs, 189 right.
vote(to_object_to_artifact, 6, A, M) :- candidate(A, M), role(A, object), category(A, artifact).

% Count 6 points for linking M to A if A and M have the same gender, and A is a person's name.
% Training: 8,944 pairs, 3,392 right.
vote(genders_agree_to_personal_name, 6, A, M) :- genders_agree(A, M), personal_name(A).

% Count 6 points for linking M to A if A has the determiner `a`, A is the first phrase with its head noun, and
% A picks out its referent by its own modifiers.
% Training: 19,730 pairs, 258 right.
vote(to_determiner_a_to_first_use_to_self_contained, 6, A, M) :-
    candidate(A, M),
    determiner(A, a),
    first_use(A),
    self_contained(A).

% Count 5 points for linking M to A if M is a pronoun; A and M agree in number, gender, animacy and person;
% and A is in the category `person`.
% Training: 52,489 pairs, 33,083 right.
vote(pronoun_not_clash_to_person, 5, A, M) :-
    candidate(A, M),
    pronoun(M),
    not clash(A, M),
    category(A, person).

% Count 5 points for linking M to A if A is the main subject of the sentence before that of M, and M fits it.
% Training: 3,052 pairs, 1,676 right.
vote(previous_subject, 5, A, M) :- previous_subject(A, M).

% Count 5 points for linking M to A if M is in the category `person` and A and M agree in number, gender,
% animacy and person.
% Training: 79,355 pairs, 34,904 right.
vote(person_not_clash, 5, A, M) :- candidate(A, M), category(M, person), not clash(A, M).

% Count 5 points for linking M to A if M has the determiner `demonstrative` and A is a thing, not a person or
% a body of people.
% Training: 18,648 pairs, 630 right.
vote(determiner_demonstrative_to_inanimate, 5, A, M) :-
    candidate(A, M),
    determiner(M, demonstrative),
    inanimate(A).

% Count 5 points for linking M to A if A is the latest phrase that M plainly repeats and A has the role of
% oblique.
% Training: 3,438 pairs, 1,227 right.
vote(repeats_most_recent_to_oblique, 5, A, M) :- repeats_most_recent(A, M), role(A, oblique).

% Count 5 points for linking M to A if A is a form of "it" and A is not the subject of a main clause.
% Training: 21,163 pairs, 1,314 right.
vote(to_it_to_not_main_subject, 5, A, M) :- candidate(A, M), family(A, it), not main_subject(A).

% Count 5 points for linking M to A if M is possessive and A and M are at most 2 phrases apart.
% Training: 6,783 pairs, 1,031 right.
vote(possessive_phrases_apart_max_2, 5, A, M) :- possessive(M), phrases_apart(A, M, N), N <= 2.

% Count 5 points for linking M to A if A and M have the same head noun, and A lies inside a larger noun
% phrase.
% Training: 10,060 pairs, 2,207 right.
vote(same_head_to_embedded, 5, A, M) :- same_head(A, M), embedded(A).

% Count 4 points for linking M to A if M is not a single word and M repeats the head of A and adds nothing.
% Training: 9,894 pairs, 3,507 right.
vote(not_one_word_repeats, 4, A, M) :- not one_word(M), repeats(A, M).

% Count 4 points for linking M to A if M is not a form of "this", M is not an "it" that seems to refer to
% nothing, and A is at most 1 point less salient than the most salient phrase that M fits.
% Training: 7,740 pairs, 4,568 right.
vote(not_this_not_pleonastic_salience_gap_max_1, 4, A, M) :-
    not family(M, this),
    not pleonastic(M),
    salience_gap(A, M, N),
    N <= 1.

% Count 4 points for linking M to A if M is not indefinite and A is the latest phrase with the head of M.
% Training: 8,025 pairs, 2,759 right.
vote(not_indefinite_latest_same_head, 4, A, M) :- not indefinite(M), latest_same_head(A, M).

% Count 4 points for linking M to A if M is not indefinite and A and M are at most 5 phrases apart.
% Training: 171,816 pairs, 12,185 right.
vote(not_indefinite_phrases_apart_max_5, 4, A, M) :- not indefinite(M), phrases_apart(A, M, N), N <= 5.

% Count 4 points for linking M to A if A has the role of subject and A is not a pronoun.
% Training: 100,341 pairs, 6,978 right.
vote(to_subject_to_not_pronoun, 4, A, M) :- candidate(A, M), role(A, subject), not pronoun(A).

% Count 4 points for linking M to A if A starts with "this", "that", "these" or "those" and A does not start
% with "that" or "those".
% Training: 22,592 pairs, 956 right.
vote(to_demonstrative_to_not_distal, 4, A, M) :- candidate(A, M), demonstrative(A), not distal(A).

% Count 4 points for linking M to A if A is the first phrase in its sentence that M fits and A is plural.
% Training: 6,341 pairs, 1,094 right.
vote(first_in_sentence_to_plural, 4, A, M) :- first_in_sentence(A, M), number(A, plural).

% Count 4 points for linking M to A if the parser labels A `person`, A is not possessive, and A does not have
% the role of subject.
% Training: 23,697 pairs, 1,945 right.
vote(to_entity_type_person_to_not_possessive_to_not_subject, 4, A, M) :-
    candidate(A, M),
    entity_type(A, person),
    not possessive(A),
    not role(A, subject).

% Count 4 points for linking M to A if the pronoun M fits something earlier, A is plural, and A is not a
% pronoun.
% Training: 40,261 pairs, 926 right.
vote(has_fit_to_plural_to_not_pronoun, 4, A, M) :-
    candidate(A, M),
    has_fit(M),
    number(A, plural),
    not pronoun(A).

% Count 3 points for linking M to A if A is the first among the phrases that M fits, counting back; and A is
% at most 5 points less salient than the most salient phrase that M fits.
% Training: 5,531 pairs, 2,787 right.
vote(fit_rank_max_1_salience_gap_max_5, 3, A, M) :-
    fit_rank(A, M, N),
    N <= 1,
    salience_gap(A, M, N2),
    N2 <= 5.

% Count 3 points for linking M to A if A and M are at most 3 phrases apart, and neither binding nor nesting
% rules A out for M.
% Training: 116,356 pairs, 7,404 right.
vote(phrases_apart_max_3_not_ruled_out, 3, A, M) :- phrases_apart(A, M, N), N <= 3, not ruled_out(A, M).

% Count 3 points for linking M to A if A and M have the same grammatical role, and A is not a pronoun.
% Training: 157,823 pairs, 6,743 right.
vote(same_role_to_not_pronoun, 3, A, M) :- same_role(A, M), not pronoun(A).

% Count 3 points for linking M to A if A and M are at most 2 phrases apart, and A has the role of object.
% Training: 17,448 pairs, 621 right.
vote(phrases_apart_max_2_to_object, 3, A, M) :- phrases_apart(A, M, N), N <= 2, role(A, object).

% Count 2 points for linking M to A if A is at most 3 points less salient than the most salient phrase that M
% fits and A is the first phrase in its sentence that M fits.
% Training: 6,466 pairs, 3,385 right.
vote(salience_gap_max_3_first_in_sentence, 2, A, M) :- salience_gap(A, M, N), N <= 3, first_in_sentence(A, M).

% Count 2 points for linking M to A if A is the nearest phrase that M fits and that has its role.
% Training: 6,486 pairs, 3,013 right.
vote(nearest_parallel, 2, A, M) :- nearest_parallel(A, M).

% Count 2 points for linking M to anything if M is the subject of a main clause.
% Training: 194,343 pairs, 17,357 right.
vote(main_subject, 2, M) :- main_subject(M).

% Count 3 points against linking M to anything if M is a thing, not a person or a body of people.
% Training: 447,444 pairs, 7,841 right.
vote(inanimate, -3, M) :- inanimate(M).

% Count 3 points against linking M to A if A and M are not forms of the same pronoun, A and M are not the same
% words, and A is in a subordinate clause.
% Training: 328,377 pairs, 6,351 right.
vote(not_same_pronoun_not_same_text_to_subordinate, -3, A, M) :-
    candidate(A, M),
    not same_pronoun(A, M),
    not same_text(A, M),
    subordinate(A).

% Count 3 points against linking M to A if A and M are not known to have the same gender, and no other phrase
% in the document has the head of A.
% Training: 205,384 pairs, 1,199 right.
vote(not_genders_agree_to_unique_head, -3, A, M) :- candidate(A, M), not genders_agree(A, M), unique_head(A).

% Count 3 points against linking M to A if A is a thing, not a person or a body of people; and A picks out its
% referent by its own modifiers.
% Training: 114,929 pairs, 781 right.
vote(to_inanimate_to_self_contained, -3, A, M) :- candidate(A, M), inanimate(A), self_contained(A).

% Count 4 points against linking M to A if M is not a place or a building and A and M are more than 2
% sentences apart.
% Training: 346,034 pairs, 22,544 right.
vote(not_site_sentences_apart_over_2, -4, A, M) :- not site(M), sentences_apart(A, M, N), N > 2.

% Count 4 points against linking M to A if A and M are more than 12 phrases apart, and the head of A starts
% with no capital.
% Training: 336,021 pairs, 14,595 right.
vote(phrases_apart_over_12_to_not_capitalised, -4, A, M) :-
    phrases_apart(A, M, N),
    N > 12,
    not capitalised(A).

% Count 4 points against linking M to A if A and M are more than 12 sentences apart, and A is not a place or a
% building.
% Training: 29,021 pairs, 4,007 right.
vote(sentences_apart_over_12_to_not_site, -4, A, M) :- sentences_apart(A, M, N), N > 12, not site(A).

% Count 4 points against linking M to A if M is plural and A and M are more than 8 phrases apart.
% Training: 128,276 pairs, 4,369 right.
vote(plural_phrases_apart_over_8, -4, A, M) :- number(M, plural), phrases_apart(A, M, N), N > 8.

% Count 4 points against linking M to A if the pronoun M fits something earlier, A has the role of oblique,
% and A is not a pronoun.
% Training: 70,150 pairs, 1,508 right.
vote(has_fit_to_oblique_to_not_pronoun, -4, A, M) :-
    candidate(A, M),
    has_fit(M),
    role(A, oblique),
    not pronoun(A).

% Count 4 points against linking M to A if A comes after the first 8 among the phrases that M fits, counting
% back.
% Training: 43,752 pairs, 4,021 right.
vote(fit_rank_over_8, -4, A, M) :- fit_rank(A, M, N), N > 8.

% Count 4 points against linking M to anything if M is in the category `group`.
% Training: 19,215 pairs, 232 right.
vote(group, -4, M) :- category(M, group).

% Count 4 points against linking M to anything if M is plural.
% Training: 207,259 pairs, 7,284 right.
vote(plural, -4, M) :- number(M, plural).

% Count 4 points against linking M to A if M is male and A is not a single word.
% Training: 40,836 pairs, 1,777 right.
vote(male_to_not_one_word, -4, A, M) :- candidate(A, M), gender(M, male), not one_word(A).

% Count 5 points against linking M to A if A and M are more than 1 sentence apart, and A and M are not in the
% same category.
% Training: 423,600 pairs, 4,696 right.
vote(sentences_apart_over_1_not_same_category, -5, A, M) :-
    sentences_apart(A, M, N),
    N > 1,
    not same_category(A, M).

% Count 5 points against linking M to A if the head of A is followed by a phrase of the kind `preposition`.
% Training: 49,471 pairs, 320 right.
vote(to_tail_preposition, -5, A, M) :- candidate(A, M), tail(A, preposition).

% Count 5 points against linking M to anything if M is a member of a coordination.
% Training: 51,358 pairs, 512 right.
vote(conjunct, -5, M) :- conjunct(M).

% Count 5 points against linking M to A if A lies inside a larger noun phrase and A is not possessive.
% Training: 173,263 pairs, 3,715 right.
vote(to_embedded_to_not_possessive, -5, A, M) :- candidate(A, M), embedded(A), not possessive(A).

% Count 5 points against linking M to A if M is a form of "it" and no other phrase in the document has the
% head of A.
% Training: 19,016 pairs, 275 right.
vote(it_to_unique_head, -5, A, M) :- candidate(A, M), family(M, it), unique_head(A).

% Count 5 points against linking M to A if M is not a form of "you", M is not indefinite, and one of A and M
% is "I", "we" or "you", and the other cannot be the same party.
% Training: 143,614 pairs, 2,161 right.
vote(not_you_not_indefinite_person_clash, -5, A, M) :-
    not family(M, you),
    not indefinite(M),
    person_clash(A, M).

% Count 5 points against linking M to A if no form of the same pronoun as M stands in its sentence or the one
% before, A has the determiner `the`, and A can stand for a person.
% Training: 10,597 pairs, 335 right.
vote(not_pronoun_continues_to_determiner_the_to_may_be_person, -5, A, M) :-
    candidate(A, M),
    not pronoun_continues(M),
    determiner(A, the),
    may_be_person(A).

% Count 5 points against linking M to anything if M follows a preposition of place and M is the first phrase
% with its head noun.
% Training: 43,120 pairs, 84 right.
vote(locative_first_use, -5, M) :- locative(M), first_use(M).

% Count 6 points against linking M to anything if M is the first phrase with its head noun.
% Training: 272,661 pairs, 898 right.
vote(first_use, -6, M) :- first_use(M).

% Count 6 points against linking M to A if A is a bare or quantified phrase, or an indefinite one in a
% question, condition or denial.
% Training: 207,944 pairs, 1,401 right.
vote(to_nonspecific, -6, A, M) :- candidate(A, M), nonspecific(A).

% Count 6 points against linking M to anything if a phrase or clause follows the head of M.
% Training: 136,193 pairs, 550 right.
vote(has_tail, -6, M) :- has_tail(M).

% Count 6 points against linking M to A if M has a modifier, A and M are more than 1 phrase apart, and A and M
% have no modifier in common.
% Training: 215,311 pairs, 1,018 right.
vote(modified_phrases_apart_over_1_not_shares_modifier, -6, A, M) :-
    modified(M),
    phrases_apart(A, M, N),
    N > 1,
    not shares_modifier(A, M).

% Count 6 points against linking M to A if M is a time or a quantity and it is not true that the parser labels
% A `date`.
% Training: 32,988 pairs, 126 right.
vote(measure_to_not_entity_type_date, -6, A, M) :- candidate(A, M), measure(M), not entity_type(A, date).

% Count 6 points against linking M to A if A and M have the same head, but modifiers, numerals or owners that
% set them apart.
% Training: 4,017 pairs, 119 right.
vote(contrasts, -6, A, M) :- contrasts(A, M).

% Count 6 points against linking M to A if no earlier name is a form of M and A and M are both names.
% Training: 26,101 pairs, 124 right.
vote(not_has_alias_both_names, -6, A, M) :- not has_alias(M), both_names(A, M).

% Count 6 points against linking M to A if M picks out its referent by its own modifiers and an earlier phrase
% has the head of A.
% Training: 43,727 pairs, 168 right.
vote(self_contained_to_head_seen, -6, A, M) :- candidate(A, M), self_contained(M), head_seen(A).

% Count 6 points against linking M to A if one of A and M is "I", "we" or "you", and the other cannot be the
% same party; A is singular; and A has no modifier.
% Training: 96,395 pairs, 1,818 right.
vote(person_clash_to_singular_to_not_modified, -6, A, M) :-
    person_clash(A, M),
    number(A, singular),
    not modified(A).

% Count 6 points against linking M to A if A and M are more than 1 sentence apart, and no other phrase in the
% document has the head of A.
% Training: 141,355 pairs, 733 right.
vote(sentences_apart_over_1_to_unique_head, -6, A, M) :- sentences_apart(A, M, N), N > 1, unique_head(A).

% Count 7 points against linking M to anything if M has more than eight words.
% Training: 57,085 pairs, 113 right.
vote(long_phrase, -7, M) :- long_phrase(M).

% Count 7 points against linking M to A if M has the determiner `the` and A has more than eight words.
% Training: 19,104 pairs, 110 right.
vote(determiner_the_to_long_phrase, -7, A, M) :- candidate(A, M), determiner(M, the), long_phrase(A).

% Count 7 points against linking M to A if the head of M is a vague noun and A is singular.
% Training: 21,389 pairs, 130 right.
vote(noun_class_vague_to_singular, -7, A, M) :- candidate(A, M), noun_class(M, vague), number(A, singular).

% Count 7 points against linking M to A if A is a coordination and A does not have the determiner `a`.
% Training: 29,565 pairs, 93 right.
vote(to_coordination_to_not_determiner_a, -7, A, M) :- candidate(A, M), coordination(A), not determiner(A, a).

% Count 7 points against linking M to A if M starts with "that" or "those" and A comes after the first 3 among
% the phrases that M fits, counting back.
% Training: 7,795 pairs, 161 right.
vote(distal_fit_rank_over_3, -7, A, M) :- distal(M), fit_rank(A, M, N), N > 3.

% Count 7 points against linking M to A if M is a form of "this" and A is not a thing.
% Training: 15,009 pairs, 73 right.
vote(this_to_not_inanimate, -7, A, M) :- candidate(A, M), family(M, this), not inanimate(A).

% Count 7 points against linking M to A if M has the role of possessor; A is a thing, not a person or a body
% of people; and no form of the same pronoun as A stands in its sentence or the one before.
% Training: 42,803 pairs, 354 right.
vote(possessor_to_inanimate_to_not_pronoun_continues, -7, A, M) :-
    candidate(A, M),
    role(M, possessor),
    inanimate(A),
    not pronoun_continues(A).

% Count 7 points against linking M to A if the head of M starts with no capital, A and M are more than 20
% sentences apart, and A and M agree in number, gender, animacy and person.
% Training: 7,323 pairs, 1,063 right.
vote(not_capitalised_sentences_apart_over_20_not_clash, -7, A, M) :-
    not capitalised(M),
    sentences_apart(A, M, N),
    N > 20,
    not clash(A, M).

% Count 7 points against linking M to A if the pronoun M fits an earlier subject of its own sentence and A and
% M are more than 8 phrases apart.
% Training: 59,094 pairs, 3,896 right.
vote(fits_in_sentence_phrases_apart_over_8, -7, A, M) :- fits_in_sentence(M), phrases_apart(A, M, N), N > 8.

% Count 7 points against linking M to A if A has the role of verb and A is said to someone in particular.
% Training: 20,824 pairs, 103 right.
vote(to_verb_to_addressed, -7, A, M) :- candidate(A, M), role(A, verb), addressed(A).

% Count 7 points against linking M to A if no form of the same pronoun as M stands in its sentence or the one
% before and A has the role of predicate.
% Training: 28,129 pairs, 159 right.
vote(not_pronoun_continues_to_predicate, -7, A, M) :-
    candidate(A, M),
    not pronoun_continues(M),
    role(A, predicate).

% Count 8 points against linking M to A if A has the role of modifier and A is not neuter.
% Training: 30,882 pairs, 577 right.
vote(to_modifier_to_not_neuter, -8, A, M) :- candidate(A, M), role(A, modifier), not gender(A, neuter).

% Count 8 points against linking M to anything if M has the role of apposition and the head of M is followed
% by no phrase of the kind `of`.
% Training: 20,370 pairs, 166 right.
vote(apposition_not_tail_of, -8, M) :- role(M, apposition), not tail(M, of).

% Count 8 points against linking M to anything if M lies inside a larger noun phrase and M is a person's name
% in one word, as used for someone already known.
% Training: 7,604 pairs, 265 right.
vote(embedded_short_name, -8, M) :- embedded(M), short_name(M).

% Count 8 points against linking M to A if M is said to no one in particular and A is "it", "this" or "that"
% as the subject of a comment on what was said.
% Training: 4,628 pairs, 103 right.
vote(not_addressed_to_comments, -8, A, M) :- candidate(A, M), not addressed(M), comments(A).

% Count 8 points against linking M to A if M is a third-person or demonstrative pronoun and A and M are more
% than 20 phrases apart.
% Training: 100,494 pairs, 5,115 right.
vote(pointing_pronoun_phrases_apart_over_20, -8, A, M) :- pointing_pronoun(M), phrases_apart(A, M, N), N > 20.

% Count 8 points against linking M to A if A comes after the first among the phrases that M fits, counting
% back; and A is a member of a coordination.
% Training: 7,315 pairs, 271 right.
vote(fit_rank_over_1_to_conjunct, -8, A, M) :- fit_rank(A, M, N), N > 1, conjunct(A).

% Count 8 points against linking M to A if M is a form of "this" and A is a physical thing.
% Training: 2,726 pairs, 24 right.
vote(this_to_concrete, -8, A, M) :- candidate(A, M), family(M, this), concrete(A).

% Count 8 points against linking M to A if A has the role of predicate and A has a determiner.
% Training: 23,266 pairs, 167 right.
vote(to_predicate_to_not_determiner_none, -8, A, M) :-
    candidate(A, M),
    role(A, predicate),
    not determiner(A, none).

% Count 9 points against linking M to A if A and M are not known to have the same number.
% Training: 384,535 pairs, 10,164 right.
vote(not_numbers_agree, -9, A, M) :- candidate(A, M), not numbers_agree(A, M).

% Count 9 points against linking M to A if A has the role of verb.
% Training: 42,204 pairs, 257 right.
vote(to_verb, -9, A, M) :- candidate(A, M), role(A, verb).

% Count 9 points against linking M to A if M is neuter and A seems to be part of a fixed expression.
% Training: 14,265 pairs, 53 right.
vote(neuter_to_set_phrase, -9, A, M) :- candidate(A, M), gender(M, neuter), set_phrase(A).

% Count 9 points against linking M to anything if M stands before another name, and is used nowhere by itself.
% Training: 10,777 pairs, 40 right.
vote(name_fragment, -9, M) :- name_fragment(M).

% Count 9 points against linking M to A if binding or nesting rules A out for M and A is a common noun phrase.
% Training: 39,446 pairs, 64 right.
vote(ruled_out_to_common_noun, -9, A, M) :- ruled_out(A, M), common_noun(A).

% Count 9 points against linking M to A if A and M have different genders.
% Training: 62,390 pairs, 114 right.
vote(gender_clash, -9, A, M) :- gender_clash(A, M).

% Count 9 points against linking M to anything if M is only a part of a longer name and M does not have the
% role of modifier.
% Training: 9,773 pairs, 148 right.
vote(inside_name_not_modifier, -9, M) :- inside_name(M), not role(M, modifier).

% Count 9 points against linking M to A if M has no determiner; A and M are not worded alike up to the head,
% but for articles; and an earlier name is a form of A.
% Training: 14,357 pairs, 231 right.
vote(determiner_none_not_same_core_to_has_alias, -9, A, M) :-
    candidate(A, M),
    determiner(M, none),
    not same_core(A, M),
    has_alias(A).

% Count 10 points against linking M to A if A and M are not in the same category.
% Training: 764,279 pairs, 9,929 right.
vote(not_same_category, -10, A, M) :- candidate(A, M), not same_category(A, M).

% Count 10 points against linking M to A if A is a member of a coordination.
% Training: 76,624 pairs, 954 right.
vote(to_conjunct, -10, A, M) :- candidate(A, M), conjunct(A).

% Count 10 points against linking M to A if M has the role of oblique and A and M are in the same clause.
% Training: 34,309 pairs, 139 right.
vote(oblique_same_clause, -10, A, M) :- role(M, oblique), same_clause(A, M).

% Count 10 points against linking M to anything if M has the determiner `numeral`.
% Training: 12,158 pairs, 13 right.
vote(determiner_numeral, -10, M) :- determiner(M, numeral).

% Count 10 points against linking M to A if M has the determiner `possessive` and A does not have the
% determiner `possessive`.
% Training: 78,251 pairs, 406 right.
vote(determiner_possessive_to_not_determiner_possessive, -10, A, M) :-
    candidate(A, M),
    determiner(M, possessive),
    not determiner(A, possessive).

% Count 10 points against linking M to A if the head of M is not a vague noun, M is not a time or a quantity,
% and A is in the category `time`.
% Training: 36,998 pairs, 66 right.
vote(not_noun_class_vague_not_measure_to_time, -10, A, M) :-
    candidate(A, M),
    not noun_class(M, vague),
    not measure(M),
    category(A, time).

% Count 10 points against linking M to A if M is a form of "it" and one of A and M is in quoted speech and the
% other is not.
% Training: 4,101 pairs, 102 right.
vote(it_crosses_quotation, -10, A, M) :- family(M, it), crosses_quotation(A, M).

% Count 10 points against linking M to A if A comes after M and A is not the subject of a main clause.
% Training: 13,808 pairs, 238 right.
vote(looks_forward_to_not_main_subject, -10, A, M) :- looks_forward(A, M), not main_subject(A).

% Count 11 points against linking M to anything if M has the role of modifier and M is not neuter.
% Training: 26,364 pairs, 522 right.
vote(modifier_not_neuter, -11, M) :- role(M, modifier), not gender(M, neuter).

% Count 11 points against linking M to A if one of A and M is a person and the other is not, and A is not a
% name.
% Training: 216,865 pairs, 284 right.
vote(animacy_clash_to_not_proper_name, -11, A, M) :- animacy_clash(A, M), not proper_name(A).

% Count 11 points against linking M to A if A can stand for a person and A is only a part of a longer name.
% Training: 15,860 pairs, 271 right.
vote(to_may_be_person_to_inside_name, -11, A, M) :- candidate(A, M), may_be_person(A), inside_name(A).

% Count 11 points against linking M to A if M has no determiner; M is not a person's name in one word, as used
% for someone already known; and A and M are not worded alike up to the head, but for articles.
% Training: 128,555 pairs, 662 right.
vote(determiner_none_not_short_name_not_same_core, -11, A, M) :-
    candidate(A, M),
    determiner(M, none),
    not short_name(M),
    not same_core(A, M).

% Count 11 points against linking M to A if A comes after M and A is not a person's name.
% Training: 13,240 pairs, 147 right.
vote(looks_forward_to_not_personal_name, -11, A, M) :- looks_forward(A, M), not personal_name(A).

% Count 11 points against linking M to A if M is indefinite, M is no plain repetition of A, and A is not male.
% Training: 81,836 pairs, 91 right.
vote(indefinite_not_repeats_to_not_male, -11, A, M) :-
    candidate(A, M),
    indefinite(M),
    not repeats(A, M),
    not gender(A, male).

% Count 11 points against linking M to A if one of A and M is a person and the other is not, and one of A and
% M is "I", "we" or "you", and the other cannot be the same party.
% Training: 122,516 pairs, 100 right.
vote(animacy_clash_person_clash, -11, A, M) :- animacy_clash(A, M), person_clash(A, M).

% Count 11 points against linking M to A if M is a pronoun or has a head that was used before, one of A and M
% is singular and the other plural, and A is a pronoun.
% Training: 33,164 pairs, 127 right.
vote(not_first_use_number_clash_to_pronoun, -11, A, M) :- not first_use(M), number_clash(A, M), pronoun(A).

% Count 11 points against linking M to anything if M has the determiner `a` and the clause of M is not marked
% as past.
% Training: 13,422 pairs, 19 right.
vote(determiner_a_not_clause_mood_past, -11, M) :- determiner(M, a), not clause_mood(M, past).

% Count 12 points against linking M to A if A and M do not have the same role with the same verb or noun, and
% A is the pronoun of "you know" or "I mean", said in passing.
% Training: 3,556 pairs, 306 right.
vote(not_same_verb_to_filler, -12, A, M) :- candidate(A, M), not same_verb(A, M), filler(A).

% Count 13 points against linking M to anything if M is indefinite, M is a single word, and an earlier phrase
% has the head of M.
% Training: 14,642 pairs, 49 right.
vote(indefinite_one_word_head_seen, -13, M) :- indefinite(M), one_word(M), head_seen(M).

% Count 13 points against linking M to anything if M is only a part of a longer name and M is in the category
% `place`.
% Training: 2,296 pairs, 13 right.
vote(inside_name_place, -13, M) :- inside_name(M), category(M, place).

% Count 17 points against linking M to anything if M is an "it" that seems to refer to nothing.
% Training: 8,989 pairs, 93 right.
vote(pleonastic, -17, M) :- pleonastic(M).

% Count 18 points against linking M to A if one of A and M lies within the other, and A is not a person's
% name.
% Training: 27,662 pairs, 2 right.
vote(overlap_to_not_personal_name, -18, A, M) :- overlap(A, M), not personal_name(A).

% Count 19 points against linking M to A if M has the role of predicate, it is not true that a verb such as
% "call" or "make" says that A is M, and A is not a form of "he" or "she".
% Training: 20,609 pairs, 61 right.
vote(predicate_not_named_as_to_not_he_or_she, -19, A, M) :-
    candidate(A, M),
    role(M, predicate),
    not named_as(A, M),
    not he_or_she(A).

% Count 19 points against linking M to anything if M has the role of modifier and the head of M starts with no
% capital.
% Training: 2,683 pairs, 0 right.
vote(modifier_not_capitalised, -19, M) :- role(M, modifier), not capitalised(M).

% --- Thresholds, tuned for CoNLL F1

% Count 3 points for linking M to anything if M is a name or a common noun phrase.
vote(threshold_for_nouns, 3, M) :- nominal(M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 012a625f 01a6433d 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f 0a868808 0fb8855a 10535cf7 108b1d0f
% 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1e0f6367 1eef3aaa 1fc6d96b 1fe985e4 20083d9c
% 2083e7cf 20f34027 2121422f 22cd0ba3 23385109 25ed7a13 26a2f156 29836fc8 29973a87 2ab7b339 2c54e8bb 2c9a8079
% 3319a539 35ef0e64 36046df7 3680951f 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403 3d5e6dc0 3f51421d 41fdee2d
% 4207bb02 42de8943 449d47ef 4626285a 4b0ae7c8 4bc90689 4dbc847c 50405414 5065934d 50da2b28 51f16085 52ea188d
% 5487393a 551af89f 560a2765 5a35bb1c 6262fbbe 628d8f21 641847a7 65bf4b9c 6640f78c 667bac42 687041a9 6930ebfa
% 69d90343 6a01d815 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 74003ed2 759337c3 771f4d12 789458b0 78c11b2a
% 7900a12f 7a43de6d 7e87aff2 823bbb19 8552e65e 85cea980 870e4a7b 87c5d9f8 88b785c5 8996715c 89c94025 8bba39af
% 91570209 930ab011 9467e239 9474ee9b 9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43
% 9fa7ebdf a1d33e46 a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62d5a6 ac2f24c4 ad48b29c adcfe109
% b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b3710a18 b38e15a5 b424acfe b6837bbf b6fe95c2 bc7ca937
% bdfb3973 be4e6f30 bf16275b c09c4630 c69edf50 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf
% ce5af862 ce7007b6 d081093a d38e26a7 d422582f d4af5168 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74
% dba778e7 dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e029278f e203d9d5 e2f6ae6f e40942d1 e662e58c e8edb874
% ef30e805 f3e0908e f451b126 f5556824 f77ab774 f9491e61 fa76f235 fa8d8bb7 facae70b
