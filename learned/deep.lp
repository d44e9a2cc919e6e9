% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features deep --sampling all --candidates near --strategy best-first --prefix deep
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: FacebookAI/roberta-base
% Probes: deep.safetensors, SHA-256 7014296a4142f7042989b283653cd14a0f628b79c4cc81010d499a3075412425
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

% Count 0 points for M being a mention if M is a phrase with other than its usual edges.
% Training: 2,450 spans, 545 mentions.
mention_vote(deep_span_variant, 0, M) :- variant(M).

% Count 15 points for M being a mention if M has the edges `without apposition` and the variant M lacks or
% gains words that are headed by a time.
% Training: 28 spans, 23 mentions.
mention_vote(deep_span_edges_without_apposition_cut_part_time, 15, M) :-
    edges(M, without_apposition),
    cut_part(M, time).

% Count 15 points for M being a mention if M has the edges `without clause` and M has the role of fragment.
% Training: 18 spans, 11 mentions.
mention_vote(deep_span_edges_without_clause_fragment, 15, M) :- edges(M, without_clause), role(M, fragment).

% Count 13 points for M being a mention if the encoder gives more than 5 points for M being a mention and M
% has the edges `without tail`.
% Training: 51 spans, 46 mentions.
mention_vote(deep_span_likely_mention_over_5_edges_without_tail, 13, M) :-
    likely_mention(M, N),
    N > 5,
    edges(M, without_tail).

% Count 11 points for M being a mention if M has the edges `with next phrase`.
% Training: 679 spans, 60 mentions.
mention_vote(deep_span_edges_with_next_phrase, 11, M) :- edges(M, with_next_phrase).

% Count 10 points for M being a mention if M has the edges `without apposition`, M is more than 5 words longer
% or shorter than the usual extent of its phrase, and no comma or end of a sentence follows M.
% Training: 69 spans, 40 mentions.
mention_vote(deep_span_edges_without_apposition_words_changed_over_5_not_before_punctuation, 10, M) :-
    edges(M, without_apposition),
    words_changed(M, N),
    N > 5,
    not before_punctuation(M).

% Count 9 points for M being a mention if M has the edges `without tail` and M is more than 5 words longer or
% shorter than the usual extent of its phrase.
% Training: 146 spans, 71 mentions.
mention_vote(deep_span_edges_without_tail_words_changed_over_5, 9, M) :-
    edges(M, without_tail),
    words_changed(M, N),
    N > 5.

% Count 10 points against M being a mention if M has the edges `without tail` and M has the role of subject.
% Training: 111 spans, 19 mentions.
mention_vote(deep_span_edges_without_tail_subject, -10, M) :- edges(M, without_tail), role(M, subject).

% Count 20 points against M being a mention if the encoder gives at most 40 points against M being a mention,
% M has the edges `with next phrase`, and the words of M are no whole phrase elsewhere.
% Training: 623 spans, 42 mentions.
mention_vote(deep_span_unlikely_mention_max_40_edges_with_next_phrase_not_usual_elsewhere, -20, M) :-
    unlikely_mention(M, N),
    N <= 40,
    edges(M, with_next_phrase),
    not usual_elsewhere(M).

% --- Links, which come before any vote; counted where both ends are annotated

% Link M to A (confidence 82) if M repeats a person's name, title and all, that was first used at A.
% Training: 660 pairs, 542 right.
link(deep_repeats_personal_name, 82, A, M) :- repeats_personal_name(A, M).

% Link M to A (confidence 80) if M is a term that brackets have defined as A.
% Training: 3 pairs, 3 right.
link(deep_invokes_term, 80, A, M) :- invokes_term(A, M).

% Link M to A (confidence 90) if the pronoun M fits nothing earlier, and leads up to the main subject A.
% Training: 8 pairs, 8 right.
link(deep_announces, 90, A, M) :- announces(A, M).

% --- Votes

% Count 100 points against linking M to A if the wording or the grammar plainly shows A and M to be two
% things.
% Training: 4,757 pairs, 57 right.
vote(deep_set_apart, -100, A, M) :- set_apart(A, M).

% Count 1 point for linking M to anything.
% Training: 934,942 pairs, 52,334 right.
vote(deep_any_link, 1, M) :- mention(M).

% Count 12 points for linking M to A if an earlier pronoun stands for the same party as M and A is indefinite.
% Training: 37,746 pairs, 200 right.
vote(deep_party_seen_to_indefinite, 12, A, M) :- candidate(A, M), party_seen(M), indefinite(A).

% Count 12 points for linking M to A if a verb such as "call" or "make" says that A is M and A is not in a
% subordinate clause.
% Training: 107 pairs, 22 right.
vote(deep_named_as_to_not_subordinate, 12, A, M) :- named_as(A, M), not subordinate(A).

% Count 11 points for linking M to A if one of A and M is "I", "we" or "you", and the other says who that is.
% Training: 1,393 pairs, 704 right.
vote(deep_names_party, 11, A, M) :- names_party(A, M).

% Count 11 points for linking M to A if a verb such as "call" or "make" says that A is M.
% Training: 146 pairs, 25 right.
vote(deep_named_as, 11, A, M) :- named_as(A, M).

% Count 11 points for linking M to A if one of A and M is the acronym of the other.
% Training: 206 pairs, 117 right.
vote(deep_abbreviates, 11, A, M) :- abbreviates(A, M).

% Count 10 points for linking M to A if M has the determiner `quantifier`, A and M are at most 40 phrases
% apart, and A is not singular.
% Training: 2,849 pairs, 56 right.
vote(deep_determiner_quantifier_phrases_apart_max_40_to_not_singular, 10, A, M) :-
    determiner(M, quantifier),
    phrases_apart(A, M, N),
    N <= 40,
    not number(A, singular).

% Count 10 points for linking M to A if A is the latest pronoun for the same party as M, the encoder gives at
% most 5 points to its favourite antecedent for A, and A has the role of subject.
% Training: 457 pairs, 364 right.
vote(deep_latest_same_party_to_best_fit_max_5_to_subject, 10, A, M) :-
    latest_same_party(A, M),
    best_fit(A, N),
    N <= 5,
    role(A, subject).

% Count 10 points for linking M to anything if M has the determiner `a` and M is not neuter.
% Training: 4,113 pairs, 58 right.
vote(deep_determiner_a_not_neuter, 10, M) :- determiner(M, a), not gender(M, neuter).

% Count 9 points for linking M to A if A and M are the same words, the encoder gives more than 5 points
% against A being a mention, and A is not a common noun phrase.
% Training: 2,342 pairs, 278 right.
vote(deep_same_text_to_unlikely_mention_over_5_to_not_common_noun, 9, A, M) :-
    same_text(A, M),
    unlikely_mention(A, N),
    N > 5,
    not common_noun(A).

% Count 9 points for linking M to A if M is not singular, A is a body of people, and A is not plural.
% Training: 10,058 pairs, 145 right.
vote(deep_not_singular_to_collective_to_not_plural, 9, A, M) :-
    candidate(A, M),
    not number(M, singular),
    collective(A),
    not number(A, plural).

% Count 9 points for linking M to A if M has the determiner `the`, A and M have a modifier in common, and A is
% indefinite.
% Training: 1,426 pairs, 99 right.
vote(deep_determiner_the_shares_modifier_to_indefinite, 9, A, M) :-
    determiner(M, the),
    shares_modifier(A, M),
    indefinite(A).

% Count 9 points for linking M to A if the encoder gives at most 5 points for M being a mention, M is a third-
% person pronoun, and A is in a subordinate clause.
% Training: 7,333 pairs, 112 right.
vote(deep_likely_mention_max_5_third_person_to_subordinate, 9, A, M) :-
    candidate(A, M),
    likely_mention(M, N),
    N <= 5,
    third_person(M),
    subordinate(A).

% Count 8 points for linking M to A if by who speaks to whom, A and M stand for the same party.
% Training: 24,586 pairs, 20,524 right.
vote(deep_same_party, 8, A, M) :- same_party(A, M).

% Count 8 points for linking M to A if M is not in a subordinate clause, no form of the same pronoun as M
% stands in its sentence or the one before, and M is "this" or "that", alone or with a noun such as "idea",
% and A the latest main verb.
% Training: 503 pairs, 78 right.
vote(deep_not_subordinate_not_pronoun_continues_sums_up, 8, A, M) :-
    not subordinate(M),
    not pronoun_continues(M),
    sums_up(A, M).

% Count 7 points for linking M to A if the encoder gives at most 3 points to its favourite antecedent for M, A
% and M are in the same clause, and the clause of A is marked as past.
% Training: 17,670 pairs, 88 right.
vote(deep_best_fit_max_3_same_clause_to_clause_mood_past, 7, A, M) :-
    best_fit(M, N),
    N <= 3,
    same_clause(A, M),
    clause_mood(A, past).

% Count 6 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: 2,760 pairs, 1,423 right.
vote(deep_takes_up, 6, A, M) :- takes_up(A, M).

% Count 6 points for linking M to A if M has the head of A and leaves out one of its modifiers, A has no head
% noun that is used five times or more, and it is not true that A is a bare or quantified phrase, or an
% indefinite one in a question, condition or denial.
% Training: 2,687 pairs, 291 right.
vote(deep_drops_words_to_not_frequent_head_to_not_nonspecific, 6, A, M) :-
    drops_words(A, M),
    not frequent_head(A),
    not nonspecific(A).

% Count 5 points for linking M to A if the encoder gives 0 points to its favourite antecedent for M, A and M
% have the same head noun, and the encoder gives at most 20 points to its favourite antecedent for A.
% Training: 20,264 pairs, 768 right.
vote(deep_best_fit_max_0_same_head_to_best_fit_max_20, 5, A, M) :-
    best_fit(M, N),
    N <= 0,
    same_head(A, M),
    best_fit(A, N2),
    N2 <= 20.

% Count 5 points for linking M to anything if the encoder gives at most 12 points against M being a mention
% and no other phrase in the document has the head of M.
% Training: 42,694 pairs, 493 right.
vote(deep_unlikely_mention_max_12_unique_head, 5, M) :- unlikely_mention(M, N), N <= 12, unique_head(M).

% Count 5 points for linking M to A if the encoder gives at most 20 points to its favourite antecedent for M,
% an earlier name is a form of M, and the encoder gives 0 points against A being a mention.
% Training: 8,592 pairs, 779 right.
vote(deep_best_fit_max_20_has_alias_to_unlikely_mention_max_0, 5, A, M) :-
    candidate(A, M),
    best_fit(M, N2),
    N2 <= 20,
    has_alias(M),
    unlikely_mention(A, N),
    N <= 0.

% Count 3 points for linking M to A if A and M are at most 1 sentence apart, and A lies inside no larger noun
% phrase.
% Training: 304,524 pairs, 15,833 right.
vote(deep_sentences_apart_max_1_to_not_embedded, 3, A, M) :-
    sentences_apart(A, M, N),
    N <= 1,
    not embedded(A).

% Count 3 points for linking M to A if A and M are the same words, and A is not a person or an animal.
% Training: 18,660 pairs, 5,070 right.
vote(deep_same_text_to_not_animate, 3, A, M) :- same_text(A, M), not animate(A).

% Count 3 points for linking M to A if the encoder gives at most 40 points to its favourite antecedent for M,
% A is the first phrase in its sentence that M fits, and A is not in a subordinate clause.
% Training: 20,252 pairs, 2,322 right.
vote(deep_best_fit_max_40_first_in_sentence_to_not_subordinate, 3, A, M) :-
    best_fit(M, N),
    N <= 40,
    first_in_sentence(A, M),
    not subordinate(A).

% Count 2 points for linking M to A if the encoder gives at most 5 points to its favourite antecedent for M,
% nothing follows the head of A, and A is not in a subordinate clause.
% Training: 272,497 pairs, 2,530 right.
vote(deep_best_fit_max_5_to_not_has_tail_to_not_subordinate, 2, A, M) :-
    candidate(A, M),
    best_fit(M, N),
    N <= 5,
    not has_tail(A),
    not subordinate(A).

% Count 2 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M and A is not a pronoun.
% Training: 614,160 pairs, 8,550 right.
vote(deep_behind_best_fit_over_12_to_not_pronoun, -2, A, M) :-
    behind_best_fit(A, M, N),
    N > 12,
    not pronoun(A).

% Count 2 points against linking M to A if the encoder gives at most 8 points for A being the antecedent of M
% and the encoder puts A more than 20 points behind its favourite antecedent for M.
% Training: 729,667 pairs, 11,511 right.
vote(deep_contexts_fit_max_8_behind_best_fit_over_20, -2, A, M) :-
    contexts_fit(A, M, N),
    N <= 8,
    behind_best_fit(A, M, N2),
    N2 > 20.

% Count 2 points against linking M to A if M has no head noun that is used five times or more and the encoder
% gives 0 points for A being the antecedent of M.
% Training: 730,427 pairs, 10,560 right.
vote(deep_not_frequent_head_contexts_fit_max_0, -2, A, M) :-
    not frequent_head(M),
    contexts_fit(A, M, N),
    N <= 0.

% Count 3 points against linking M to A if the encoder gives at most 1 point for M being a mention and A and M
% are not the same words.
% Training: 425,270 pairs, 1,305 right.
vote(deep_likely_mention_max_1_not_same_text, -3, A, M) :-
    candidate(A, M),
    likely_mention(M, N),
    N <= 1,
    not same_text(A, M).

% Count 3 points against linking M to anything if the encoder gives at most 8 points for M being a mention.
% Training: 490,964 pairs, 3,453 right.
vote(deep_likely_mention_max_8, -3, M) :- likely_mention(M, N), N <= 8.

% Count 4 points against linking M to A if the encoder gives more than 8 points to its favourite antecedent
% for M and A and M are more than 40 phrases apart.
% Training: 14,132 pairs, 5,797 right.
vote(deep_best_fit_over_8_phrases_apart_over_40, -4, A, M) :-
    best_fit(M, N2),
    N2 > 8,
    phrases_apart(A, M, N),
    N > 40.

% Count 4 points against linking M to A if the encoder gives more than 5 points for M referring back, A and M
% are at least 1 sentence apart, and the encoder gives at least 1 point against A being a mention.
% Training: 208,613 pairs, 2,666 right.
vote(deep_refers_back_over_5_sentences_apart_over_0_to_unlikely_mention_over_0, -4, A, M) :-
    refers_back(M, N2),
    N2 > 5,
    sentences_apart(A, M, N),
    N > 0,
    unlikely_mention(A, N3),
    N3 > 0.

% Count 4 points against linking M to A if the encoder gives at most 5 points to its favourite antecedent for
% M, M is not a single word, and the encoder puts A more than 1 point behind its favourite antecedent for M.
% Training: 338,575 pairs, 898 right.
vote(deep_best_fit_max_5_not_one_word_behind_best_fit_over_1, -4, A, M) :-
    best_fit(M, N),
    N <= 5,
    not one_word(M),
    behind_best_fit(A, M, N2),
    N2 > 1.

% Count 5 points against linking M to anything if M can stand for a person and M lies inside a larger noun
% phrase.
% Training: 55,251 pairs, 1,481 right.
vote(deep_may_be_person_embedded, -5, M) :- may_be_person(M), embedded(M).

% Count 6 points against linking M to A if M has the determiner `the` and A has more than eight words.
% Training: 18,424 pairs, 107 right.
vote(deep_determiner_the_to_long_phrase, -6, A, M) :- candidate(A, M), determiner(M, the), long_phrase(A).

% Count 7 points against linking M to A if one of A and M is a person and the other is not, and A is not a
% name.
% Training: 216,869 pairs, 289 right.
vote(deep_animacy_clash_to_not_proper_name, -7, A, M) :- animacy_clash(A, M), not proper_name(A).

% Count 7 points against linking M to A if the pronoun M fits something earlier, A and M lie in different noun
% phrases, and A is a member of a coordination.
% Training: 16,823 pairs, 350 right.
vote(deep_has_fit_not_same_outer_phrase_to_conjunct, -7, A, M) :-
    candidate(A, M),
    has_fit(M),
    not same_outer_phrase(A, M),
    conjunct(A).

% Count 8 points against linking M to A if M has the head of A, followed by words that A lacks; and the
% encoder gives at most 12 points against A being a mention.
% Training: 1,479 pairs, 68 right.
vote(deep_adds_tail_to_unlikely_mention_max_12, -8, A, M) :- adds_tail(A, M), unlikely_mention(A, N), N <= 12.

% Count 9 points against linking M to A if M is a single word and binding theory forbids M to refer to A.
% Training: 8,820 pairs, 79 right.
vote(deep_one_word_binding_violation, -9, A, M) :- one_word(M), binding_violation(A, M).

% Count 10 points against linking M to A if M has the role of predicate and A is not the subject of the clause
% that holds M.
% Training: 19,914 pairs, 80 right.
vote(deep_predicate_not_local_subject, -10, A, M) :-
    candidate(A, M),
    role(M, predicate),
    not local_subject(A, M).

% Count 11 points against linking M to anything if M is indefinite, M does not have the determiner
% `quantifier`, and M is not possessive.
% Training: 82,661 pairs, 144 right.
vote(deep_indefinite_not_determiner_quantifier_not_possessive, -11, M) :-
    indefinite(M),
    not determiner(M, quantifier),
    not possessive(M).

% Count 12 points against linking M to anything if M has the role of modifier and the head of M starts with no
% capital.
% Training: 2,683 pairs, 0 right.
vote(deep_modifier_not_capitalised, -12, M) :- role(M, modifier), not capitalised(M).

% Count 13 points against linking M to A if one of A and M lies within the other, and it is not true that the
% parser labels A `person`.
% Training: 26,708 pairs, 9 right.
vote(deep_overlap_to_not_entity_type_person, -13, A, M) :- overlap(A, M), not entity_type(A, person).

% Count 13 points against linking M to A if the encoder gives at most 40 points to its favourite antecedent
% for M and one of A and M lies within the other.
% Training: 25,963 pairs, 13 right.
vote(deep_best_fit_max_40_overlap, -13, A, M) :- best_fit(M, N), N <= 40, overlap(A, M).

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
