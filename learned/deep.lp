% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features deep --sampling all --candidates near --strategy best-first --prefix deep
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: FacebookAI/roberta-base
% Probes: deep.safetensors, SHA-256 8734a9d7cfe7c302a1117a33eb06573253c44d901b4bc5a7cb1daddcce81acb2
% Corpus for the probes alone: litbank/train (80 documents)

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

% --- The encoder's grades

% Count the encoder's points for the variant having its phrase's right edges.
mention_vote(deep_encoder_edges, N, M) :- better_edges(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(deep_encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- Which spans are mentions

% Count 3 points for M being a mention if M is a phrase with other than its usual edges.
% Training: 2,450 spans, 545 mentions.
mention_vote(deep_span_variant, 3, M) :- variant(M).

% Count 16 points for M being a mention if M has the edges `without apposition` and the variant M lacks or
% gains words that are headed by a time.
% Training: 28 spans, 23 mentions.
mention_vote(deep_span_edges_without_apposition_cut_part_time, 16, M) :-
    edges(M, without_apposition),
    cut_part(M, time).

% Count 11 points for M being a mention if M has the edges `without tail`, M is more than 5 words longer or
% shorter than the usual extent of its phrase, and M is not indefinite.
% Training: 91 spans, 55 mentions.
mention_vote(deep_span_edges_without_tail_words_changed_over_5_not_indefinite, 11, M) :-
    edges(M, without_tail),
    words_changed(M, N),
    N > 5,
    not indefinite(M).

% Count 9 points against M being a mention if M has the edges `with next phrase`, nothing follows the head of
% M, and the words of M are no whole phrase elsewhere.
% Training: 590 spans, 41 mentions.
mention_vote(deep_span_edges_with_next_phrase_not_has_tail_not_usual_elsewhere, -9, M) :-
    edges(M, with_next_phrase),
    not has_tail(M),
    not usual_elsewhere(M).

% Count 12 points against M being a mention if M has the edges `without apposition`, a comma or the end of a
% sentence follows M, and M is the first phrase with its head noun.
% Training: 90 spans, 16 mentions.
mention_vote(deep_span_edges_without_apposition_before_punctuation_first_use, -12, M) :-
    edges(M, without_apposition),
    before_punctuation(M),
    first_use(M).

% Count 12 points against M being a mention if M has the edges `without tail`, M has the role of subject, and
% M is not the subject of a verb of saying or thinking.
% Training: 99 spans, 14 mentions.
mention_vote(deep_span_edges_without_tail_subject_not_reports_speech, -12, M) :-
    edges(M, without_tail),
    role(M, subject),
    not reports_speech(M).

% --- Links, which come before any vote; counted where both ends are annotated

% Link M to A (confidence 82) if M repeats a person's name, title and all, that was first used at A.
% Training: 654 pairs, 537 right.
link(deep_repeats_personal_name, 82, A, M) :- repeats_personal_name(A, M).

% Link M to A (confidence 75) if M is a term that brackets have defined as A.
% Training: 2 pairs, 2 right.
link(deep_invokes_term, 75, A, M) :- invokes_term(A, M).

% Link M to A (confidence 90) if the pronoun M fits nothing earlier, and leads up to the main subject A.
% Training: 8 pairs, 8 right.
link(deep_announces, 90, A, M) :- announces(A, M).

% --- Votes

% Count 100 points against linking M to A if the wording or the grammar plainly shows A and M to be two
% things.
% Training: 4,758 pairs, 55 right.
vote(deep_set_apart, -100, A, M) :- set_apart(A, M).

% Count 1 point against linking M to anything.
% Training: 934,959 pairs, 52,336 right.
vote(deep_any_link, -1, M) :- mention(M).

% Count 15 points for linking M to A if M has the role of predicate, A is the subject of the clause that holds
% M, and it is not true that A is the subject of "be" and a following noun.
% Training: 212 pairs, 25 right.
vote(deep_predicate_local_subject_to_not_complement_noun, 15, A, M) :-
    role(M, predicate),
    local_subject(A, M),
    not complement(A, noun).

% Count 14 points for linking M to A if a verb such as "call" or "make" says that A is M, A is not a place or
% a building, and A is not in a subordinate clause.
% Training: 100 pairs, 22 right.
vote(deep_named_as_to_not_site_to_not_subordinate, 14, A, M) :-
    named_as(A, M),
    not site(A),
    not subordinate(A).

% Count 11 points for linking M to A if an earlier pronoun stands for the same party as M and A is indefinite.
% Training: 37,746 pairs, 198 right.
vote(deep_party_seen_to_indefinite, 11, A, M) :- candidate(A, M), party_seen(M), indefinite(A).

% Count 11 points for linking M to A if one of A and M is the acronym of the other.
% Training: 206 pairs, 121 right.
vote(deep_abbreviates, 11, A, M) :- abbreviates(A, M).

% Count 11 points for linking M to A if the encoder gives at most 3 points to its favourite antecedent for M,
% M is neuter, and A and M are forms of the same name.
% Training: 345 pairs, 141 right.
vote(deep_best_fit_max_3_neuter_alias, 11, A, M) :- best_fit(M, N), N <= 3, gender(M, neuter), alias(A, M).

% Count 11 points for linking M to A if M has the determiner `quantifier`, A and M are at most 40 phrases
% apart, and A is not singular.
% Training: 2,849 pairs, 56 right.
vote(deep_determiner_quantifier_phrases_apart_max_40_to_not_singular, 11, A, M) :-
    determiner(M, quantifier),
    phrases_apart(A, M, N),
    N <= 40,
    not number(A, singular).

% Count 11 points for linking M to A if the encoder gives at least 1 point against M being a mention, A is the
% nearest phrase that M fits and that has its role, and A is a thing, not a person or a body of people.
% Training: 353 pairs, 35 right.
vote(deep_unlikely_mention_over_0_nearest_parallel_to_inanimate, 11, A, M) :-
    unlikely_mention(M, N),
    N > 0,
    nearest_parallel(A, M),
    inanimate(A).

% Count 9 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: 1,393 pairs, 704 right.
vote(deep_names_party, 9, A, M) :- names_party(A, M).

% Count 9 points for linking M to A if nothing follows the head of M, A and M are not known to have the same
% number, and A is in the category `organization`.
% Training: 12,025 pairs, 149 right.
vote(deep_not_has_tail_not_numbers_agree_to_organization, 9, A, M) :-
    candidate(A, M),
    not has_tail(M),
    not numbers_agree(A, M),
    category(A, organization).

% Count 9 points for linking M to A if M is plural, A has the determiner `quantifier`, and A is not plural.
% Training: 4,853 pairs, 104 right.
vote(deep_plural_to_determiner_quantifier_to_not_plural, 9, A, M) :-
    candidate(A, M),
    number(M, plural),
    determiner(A, quantifier),
    not number(A, plural).

% Count 9 points for linking M to A if M lies inside no larger noun phrase, the head of M is another word of
% A, and A and M are not known to have the same gender.
% Training: 2,289 pairs, 86 right.
vote(deep_not_embedded_head_within_not_genders_agree, 9, A, M) :-
    not embedded(M),
    head_within(A, M),
    not genders_agree(A, M).

% Count 8 points for linking M to A if M is not in a subordinate clause, no form of the same pronoun as M
% stands in its sentence or the one before, and M is "this" or "that", alone or with a noun such as "idea",
% and A the latest main verb.
% Training: 503 pairs, 78 right.
vote(deep_not_subordinate_not_pronoun_continues_sums_up, 8, A, M) :-
    not subordinate(M),
    not pronoun_continues(M),
    sums_up(A, M).

% Count 8 points for linking M to A if A is the latest pronoun for the same party as M, the encoder gives more
% than 8 points for A being a mention, and the encoder gives at most 3 points to its favourite antecedent for
% A.
% Training: 495 pairs, 392 right.
vote(deep_latest_same_party_to_likely_mention_over_8_to_best_fit_max_3, 8, A, M) :-
    latest_same_party(A, M),
    likely_mention(A, N),
    N > 8,
    best_fit(A, N2),
    N2 <= 3.

% Count 7 points for linking M to A if an earlier phrase has the head of M, M is not in a subordinate clause,
% and the head of A is followed by a phrase of the kind `of`.
% Training: 11,821 pairs, 210 right.
vote(deep_head_seen_not_subordinate_to_tail_of, 7, A, M) :-
    candidate(A, M),
    head_seen(M),
    not subordinate(M),
    tail(A, of).

% Count 6 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: 2,771 pairs, 1,422 right.
vote(deep_takes_up, 6, A, M) :- takes_up(A, M).

% Count 6 points for linking M to A if the encoder gives 0 points for M referring back, A and M have the same
% head noun, and the encoder gives more than 20 points against A being a mention.
% Training: 7,484 pairs, 98 right.
vote(deep_refers_back_max_0_same_head_to_unlikely_mention_over_20, 6, A, M) :-
    refers_back(M, N),
    N <= 0,
    same_head(A, M),
    unlikely_mention(A, N2),
    N2 > 20.

% Count 5 points for linking M to A if by who speaks to whom, A and M stand for the same party.
% Training: 24,586 pairs, 20,524 right.
vote(deep_same_party, 5, A, M) :- same_party(A, M).

% Count 5 points for linking M to A if M is in the category `organization` and A is a single word.
% Training: 17,957 pairs, 638 right.
vote(deep_organization_to_one_word, 5, A, M) :- candidate(A, M), category(M, organization), one_word(A).

% Count 4 points for linking M to A if M has a modifier, the encoder puts A 0 points behind its favourite
% antecedent for M, and A and M are not worded alike up to the head, but for articles.
% Training: 23,694 pairs, 499 right.
vote(deep_modified_behind_best_fit_max_0_not_same_core, 4, A, M) :-
    modified(M),
    behind_best_fit(A, M, N),
    N <= 0,
    not same_core(A, M).

% Count 4 points for linking M to anything if the encoder gives at most 20 points to its favourite antecedent
% for M and an earlier name is a form of M.
% Training: 28,995 pairs, 1,289 right.
vote(deep_best_fit_max_20_has_alias, 4, M) :- best_fit(M, N), N <= 20, has_alias(M).

% Count 4 points for linking M to A if the encoder gives at most 5 points against M being a mention; A and M
% agree in number, gender, animacy and person; and A and M have different speakers.
% Training: 32,818 pairs, 4,787 right.
vote(deep_unlikely_mention_max_5_not_clash_not_same_speaker, 4, A, M) :-
    candidate(A, M),
    unlikely_mention(M, N),
    N <= 5,
    not clash(A, M),
    not same_speaker(A, M).

% Count 4 points for linking M to A if the encoder gives at most 3 points to its favourite antecedent for M, M
% is a definite description, and A and M have the same head noun.
% Training: 4,880 pairs, 473 right.
vote(deep_best_fit_max_3_definite_same_head, 4, A, M) :- best_fit(M, N), N <= 3, definite(M), same_head(A, M).

% Count 3 points for linking M to A if A and M are at most 5 sentences apart, the encoder gives at most 8
% points to its favourite antecedent for A, and A is the subject of a main clause.
% Training: 56,465 pairs, 2,610 right.
vote(deep_sentences_apart_max_5_to_best_fit_max_8_to_main_subject, 3, A, M) :-
    sentences_apart(A, M, N),
    N <= 5,
    best_fit(A, N2),
    N2 <= 8,
    main_subject(A).

% Count 3 points for linking M to A if A and M are 0 sentences apart, and A has a modifier.
% Training: 69,046 pairs, 1,214 right.
vote(deep_sentences_apart_max_0_to_modified, 3, A, M) :- sentences_apart(A, M, N), N <= 0, modified(A).

% Count 2 points for linking M to A if the encoder gives at most 1 point against M being a mention and the
% encoder puts A at most 8 points behind its favourite antecedent for M.
% Training: 32,900 pairs, 19,814 right.
vote(deep_unlikely_mention_max_1_behind_best_fit_max_8, 2, A, M) :-
    unlikely_mention(M, N),
    N <= 1,
    behind_best_fit(A, M, N2),
    N2 <= 8.

% Count 2 points for linking M to A if A is at most 1 point less salient than the most salient phrase that M
% fits.
% Training: 9,345 pairs, 4,829 right.
vote(deep_salience_gap_max_1, 2, A, M) :- salience_gap(A, M, N), N <= 1.

% Count 2 points against linking M to A if the encoder gives more than 2 points against A being the antecedent
% of M; it is not true that by who speaks to whom, A and M stand for the same party; and A and M are not the
% same words.
% Training: 852,702 pairs, 7,727 right.
vote(deep_contexts_clash_over_2_not_same_party_not_same_text, -2, A, M) :-
    contexts_clash(A, M, N),
    N > 2,
    not same_party(A, M),
    not same_text(A, M).

% Count 2 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M and the encoder gives at most 12 points for A being a mention.
% Training: 553,042 pairs, 4,150 right.
vote(deep_behind_best_fit_over_20_to_likely_mention_max_12, -2, A, M) :-
    behind_best_fit(A, M, N2),
    N2 > 20,
    likely_mention(A, N),
    N <= 12.

% Count 3 points against linking M to A if the encoder gives at most 2 points for M being a mention and A is
% not the latest phrase that M plainly repeats.
% Training: 436,607 pairs, 1,571 right.
vote(deep_likely_mention_max_2_not_repeats_most_recent, -3, A, M) :-
    candidate(A, M),
    likely_mention(M, N),
    N <= 2,
    not repeats_most_recent(A, M).

% Count 3 points against linking M to A if the encoder gives more than 8 points for M referring back, M is not
% a form of "he" or "she", and the encoder gives more than 2 points against A being a mention.
% Training: 166,565 pairs, 1,965 right.
vote(deep_refers_back_over_8_not_he_or_she_to_unlikely_mention_over_2, -3, A, M) :-
    candidate(A, M),
    refers_back(M, N),
    N > 8,
    not he_or_she(M),
    unlikely_mention(A, N2),
    N2 > 2.

% Count 3 points against linking M to A if an earlier phrase has the head of M and A and M are not the same
% words.
% Training: 237,806 pairs, 4,443 right.
vote(deep_head_seen_not_same_text, -3, A, M) :- candidate(A, M), head_seen(M), not same_text(A, M).

% Count 3 points against linking M to A if A and M have different speakers, and the encoder gives at most 1
% point for A being a mention.
% Training: 69,682 pairs, 667 right.
vote(deep_not_same_speaker_to_likely_mention_max_1, -3, A, M) :-
    candidate(A, M),
    not same_speaker(A, M),
    likely_mention(A, N),
    N <= 1.

% Count 4 points against linking M to A if the encoder gives at least 1 point to its favourite antecedent for
% M, A and M are more than 2 sentences apart, and A and M are not forms of the same pronoun.
% Training: 171,501 pairs, 9,429 right.
vote(deep_best_fit_over_0_sentences_apart_over_2_not_same_pronoun, -4, A, M) :-
    best_fit(M, N2),
    N2 > 0,
    sentences_apart(A, M, N),
    N > 2,
    not same_pronoun(A, M).

% Count 4 points against linking M to A if A and M are more than 20 sentences apart.
% Training: 13,222 pairs, 2,141 right.
vote(deep_sentences_apart_over_20, -4, A, M) :- sentences_apart(A, M, N), N > 20.

% Count 4 points against linking M to A if the encoder gives at most 2 points for A being the antecedent of M,
% A and M have different heads, and A lies inside a larger noun phrase.
% Training: 201,026 pairs, 2,539 right.
vote(deep_contexts_fit_max_2_not_same_head_to_embedded, -4, A, M) :-
    contexts_fit(A, M, N),
    N <= 2,
    not same_head(A, M),
    embedded(A).

% Count 5 points against linking M to A if a phrase or clause follows the head of M and an earlier phrase has
% the head of A.
% Training: 43,002 pairs, 212 right.
vote(deep_has_tail_to_head_seen, -5, A, M) :- candidate(A, M), has_tail(M), head_seen(A).

% Count 5 points against linking M to A if the encoder gives at most 12 points for M being a mention, A and M
% are not the same words, and a phrase or clause follows the head of A.
% Training: 92,713 pairs, 455 right.
vote(deep_likely_mention_max_12_not_same_text_to_has_tail, -5, A, M) :-
    candidate(A, M),
    likely_mention(M, N),
    N <= 12,
    not same_text(A, M),
    has_tail(A).

% Count 7 points against linking M to A if M has the role of modifier and the encoder gives at most 1 point
% against A being a mention.
% Training: 8,618 pairs, 538 right.
vote(deep_modifier_to_unlikely_mention_max_1, -7, A, M) :-
    candidate(A, M),
    role(M, modifier),
    unlikely_mention(A, N),
    N <= 1.

% Count 8 points against linking M to anything if M is a bare noun phrase, as used for a whole kind.
% Training: 54,677 pairs, 129 right.
vote(deep_generic, -8, M) :- generic(M).

% Count 8 points against linking M to A if M is not a name, one of A and M is a person and the other is not,
% and A is not a name.
% Training: 205,378 pairs, 257 right.
vote(deep_not_proper_name_animacy_clash_to_not_proper_name, -8, A, M) :-
    not proper_name(M),
    animacy_clash(A, M),
    not proper_name(A).

% Count 8 points against linking M to A if the pronoun M fits something earlier, A and M lie in different noun
% phrases, and A is a member of a coordination.
% Training: 16,808 pairs, 349 right.
vote(deep_has_fit_not_same_outer_phrase_to_conjunct, -8, A, M) :-
    candidate(A, M),
    has_fit(M),
    not same_outer_phrase(A, M),
    conjunct(A).

% Count 9 points against linking M to A if M has the role of predicate and it is not true that a verb such as
% "call" or "make" says that A is M.
% Training: 21,262 pairs, 85 right.
vote(deep_predicate_not_named_as, -9, A, M) :- candidate(A, M), role(M, predicate), not named_as(A, M).

% Count 10 points against linking M to anything if M has the determiner `a` and M is neuter.
% Training: 13,823 pairs, 14 right.
vote(deep_determiner_a_neuter, -10, M) :- determiner(M, a), gender(M, neuter).

% Count 10 points against linking M to A if M is only a part of a longer name, M does not have the role of
% modifier, and A and M are both names.
% Training: 2,955 pairs, 63 right.
vote(deep_inside_name_not_modifier_both_names, -10, A, M) :-
    inside_name(M),
    not role(M, modifier),
    both_names(A, M).

% Count 11 points against linking M to A if the encoder gives at most 8 points against M being a mention,
% binding or nesting rules A out for M, and A is a common noun phrase.
% Training: 14,072 pairs, 48 right.
vote(deep_unlikely_mention_max_8_ruled_out_to_common_noun, -11, A, M) :-
    unlikely_mention(M, N),
    N <= 8,
    ruled_out(A, M),
    common_noun(A).

% Count 16 points against linking M to A if the encoder gives at most 40 points to its favourite antecedent
% for M and one of A and M lies within the other.
% Training: 25,958 pairs, 8 right.
vote(deep_best_fit_max_40_overlap, -16, A, M) :- best_fit(M, N), N <= 40, overlap(A, M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f
% 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1a63c9f1 1bd10d1d
% 1d59bc52 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3
% 23385109 25ed7a13 26a2f156 2703cb53 2743fff5 282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079
% 2ecef781 2f8a7ded 3319a539 3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165
% 3d118403 3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef 44c47960
% 4626285a 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d 50da2b28 5182d615 51f16085
% 52ea188d 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7 5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21
% 641847a7 64da3d5d 65bf4b9c 6640f78c 667bac42 6834b554 687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444
% 6ae823f8 6f5018b3 70bd4768 710d2b17 71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f
% 7a43de6d 7d6a59d6 7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8
% 88b785c5 8996715c 89c94025 8bba39af 8be06f5e 91570209 92160cd7 92164515 930ab011 9467e239 9474ee9b 9592b1ec
% 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231 a1d33e46 a26e33ce a2c00ffb
% a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62415b ab62d5a6 ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76
% afd883e5 b04e0de3 b1367f38 b14af21c b1d914c9 b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44
% b4c9f0e1 b6837bbf b6fe95c2 b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630
% c5db2ce2 c5f55819 c69edf50 c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf ce5af862
% ce5db399 ce7007b6 d081093a d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168 d604e004 d6b7a4fc d87e5713
% d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dcd952fd dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2
% e029278f e0417a9d e07c679c e203d9d5 e261dc7c e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170
% e8edb874 ef15b4a3 ef30e805 f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7
% facae70b fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25
