% coref-logic rules 2
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 40 --prefix deep
% Seed: 0
% Parser: en_core_web_trf-3.8.0
% Encoder: FacebookAI/roberta-base
% Corpus for the probes alone: gum/train (177 documents), litbank/train (77 documents)

uses_parser("en_core_web_trf").
uses_probes("deep.safetensors", "877ea37e415c191ad1e41ab8e73cf33fafc42fea5053609084967368164cd0ad").

% M is the mention to resolve and A its possible antecedent.

% --- Settings

strategy(best_first).

% The rules written by hand that this file stands on.
#include <principles>.
#include <speakers>.

% --- The encoder's grades

% Count the encoder's points for the variant having its phrase's right edges.
mention_vote(deep_encoder_edges, N, M) :- better_edges(M, N).

% Count 80% of the encoder's points for A being the antecedent of M.
vote(deep_encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * 80 / 100.

% --- Which spans are mentions

% Count 3 points for M being a mention if M is a phrase with other than its usual edges.
% Training: 2,672 spans, 400 mentions.
mention_vote(deep_mention_variant, 3, M) :- variant(M).

% Count 10 points against M being a mention if M leaves out a relative clause or an apposition that says what
% it is.
% Training: 571 spans, 54 mentions.
mention_vote(deep_mention_omits_description, -10, M) :- omits_description(M).

% --- Sure links

% Link M to A (confidence 97) if A and M stand for the same party, and are close together in one turn of
% speech; and A is the subject of the clause above that of M.
% Training: right for 97% of 803 mentions.
link(deep_sure_same_party_in_turn_subject_above, 97, A, M) :- same_party_in_turn(A, M), subject_above(A, M).
learned_rule(deep_sure_same_party_in_turn_subject_above).

% Link M to A (confidence 92) if A and M stand for the same party, and are close together in one turn of
% speech; and A had the role of M with the same verb, and no subject in the sentence of M would do.
% Training: right for 93% of 416 mentions.
link(deep_sure_same_party_in_turn_parallel_verb, 92, A, M) :- same_party_in_turn(A, M), parallel_verb(A, M).
learned_rule(deep_sure_same_party_in_turn_parallel_verb).

% --- "I", "we" and "you"

% Count 12 points for linking M to anything if M is a form of "I", "we" or "you".
% Training: 114,476 pairs, 21,588 right. Tuned for CoNLL F1.
vote(deep_speech_threshold, 12, M) :- speech_pronoun(M).

% Count 9 points for linking M to A if A is the latest pronoun for the same party as M.
% Training: right in 89% of 5,378 pairs, against 19% of all on this card.
vote(deep_speech_latest_same_party, 9, A, M) :- speech_pronoun(M), latest_same_party(A, M).

% Count 7 points for linking M to A if A is the first phrase of its sentence, and its main subject.
% Training: right in 44% of 11,942 pairs, against 19% of all on this card.
vote(deep_speech_to_opens_sentence, 7, A, M) :- speech_pronoun(M), candidate(A, M), opens_sentence(A).

% Count 16 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 2.1% of 91,229 pairs, against 19% of all on this card.
vote(deep_speech_clash, -16, A, M) :- speech_pronoun(M), clash(A, M).

% --- "he" and "she"

% Count 24 points for linking M to anything if M is a form of "he" or "she".
% Training: 33,641 pairs, 12,463 right. Tuned for CoNLL F1.
vote(deep_he_threshold, 24, M) :- he_or_she(M).

% Count 12 points for linking M to A if A is a third-person pronoun.
% Training: right in 77% of 8,214 pairs, against 37% of all on this card.
vote(deep_he_to_third_person, 12, A, M) :- he_or_she(M), candidate(A, M), third_person(A).

% Count 2 points against linking M to A for each doubling of the words between A and M.
% Training: 33,635 pairs, 12,462 right.
vote(deep_he_word_steps, -2 * N, A, M) :- he_or_she(M), word_steps(A, M, N).

% Count 14 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 29% of 28,707 pairs, against 37% of all on this card.
vote(deep_he_behind_best_fit_over_12, -14, A, M) :- he_or_she(M), behind_best_fit(A, M, N), N > 12.

% --- "it"

% Count 9 points for linking M to anything if M is a form of "it".
% Training: 40,804 pairs, 3,090 right. Tuned for CoNLL F1.
vote(deep_it_threshold, 9, M) :- family(M, it).

% Count 9 points for linking M to A if A and M are the same words.
% Training: right in 21% of 5,452 pairs, against 7.6% of all on this card.
vote(deep_it_same_text, 9, A, M) :- family(M, it), same_text(A, M).

% Count 8 points against linking M to A if the encoder gives at most 1 point for A being the antecedent of M.
% Training: right in 4.1% of 38,161 pairs, against 7.6% of all on this card.
vote(deep_it_contexts_fit_max_1, -8, A, M) :- family(M, it), contexts_fit(A, M, N), N <= 1.

% Count 10 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M.
% Training: right in 3.9% of 36,637 pairs, against 7.6% of all on this card.
vote(deep_it_behind_best_fit_over_20, -10, A, M) :- family(M, it), behind_best_fit(A, M, N), N > 20.

% --- "they"

% Count 12 points for linking M to anything if M is a form of "they".
% Training: 19,758 pairs, 2,312 right. Tuned for CoNLL F1.
vote(deep_they_threshold, 12, M) :- family(M, they).

% Count 19 points against linking M to A if the encoder puts A more than 20 points behind its favourite
% antecedent for M.
% Training: right in 5.7% of 17,511 pairs, against 12% of all on this card.
vote(deep_they_behind_best_fit_over_20, -19, A, M) :- family(M, they), behind_best_fit(A, M, N), N > 20.

% --- "this" and "that"

% Count 4 points against linking M to anything if M is "this", "that", "these" or "those" by itself.
% Training: 37,209 pairs, 1,045 right. Tuned for CoNLL F1.
vote(deep_this_threshold, -4, M) :- demonstrative_pronoun(M).

% Count 10 points for linking M to A if the encoder gives at most 2 points against A being the antecedent of
% M.
% Training: right in 37% of 975 pairs, against 2.8% of all on this card.
vote(deep_this_contexts_clash_max_2, 10, A, M) :- demonstrative_pronoun(M), contexts_clash(A, M, N), N <= 2.

% --- Names

% Count 2 points for linking M to anything if M is a name.
% Training: 121,378 pairs, 7,392 right. Tuned for CoNLL F1.
vote(deep_name_threshold, 2, M) :- proper_name(M).

% Count 18 points for linking M to A if one of A and M is the acronym of the other.
% Training: right in 54% of 224 pairs, against 6.1% of all on this card.
vote(deep_name_abbreviates, 18, A, M) :- proper_name(M), abbreviates(A, M).

% Count 12 points for linking M to A if A and M are the same words.
% Training: right in 64% of 6,072 pairs, against 6.1% of all on this card.
vote(deep_name_same_text, 12, A, M) :- proper_name(M), same_text(A, M).

% Count 11 points for linking M to A if A is a third-person pronoun.
% Training: right in 11% of 7,287 pairs, against 6.1% of all on this card.
vote(deep_name_to_third_person, 11, A, M) :- proper_name(M), candidate(A, M), third_person(A).

% Count 10 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 69% of 2,755 pairs, against 6.1% of all on this card.
vote(deep_name_repeats_name, 10, A, M) :- proper_name(M), repeats_name(A, M).

% Count 6 points against linking M to A if A only describes or modifies, and picks out nothing in particular.
% Training: right in 2.8% of 46,266 pairs, against 6.1% of all on this card.
vote(deep_name_to_backgrounded, -6, A, M) :- proper_name(M), candidate(A, M), backgrounded(A).

% Count 8 points against linking M to A if the encoder gives more than 5 points against A being the antecedent
% of M.
% Training: right in 1.2% of 112,824 pairs, against 6.1% of all on this card.
vote(deep_name_contexts_clash_over_5, -8, A, M) :- proper_name(M), contexts_clash(A, M, N), N > 5.

% --- Definite phrases

% Count 1 point against linking M to anything if M is a definite description.
% Training: 320,400 pairs, 5,170 right. Tuned for CoNLL F1.
vote(deep_definite_threshold, -1, M) :- definite(M).

% Count 12 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: right in 56% of 2,770 pairs, against 1.6% of all on this card.
vote(deep_definite_takes_up, 12, A, M) :- definite(M), takes_up(A, M).

% Count 11 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 11% of 2,331 pairs, against 1.6% of all on this card.
vote(deep_definite_paraphrases, 11, A, M) :- definite(M), paraphrases(A, M).

% Count 6 points for linking M to A if A and M are the same words.
% Training: right in 68% of 2,022 pairs, against 1.6% of all on this card.
vote(deep_definite_same_text, 6, A, M) :- definite(M), same_text(A, M).

% Count 5 points for linking M to A if the encoder gives more than 5 points for A being the antecedent of M.
% Training: right in 65% of 3,855 pairs, against 1.6% of all on this card.
vote(deep_definite_contexts_fit_over_5, 5, A, M) :- definite(M), contexts_fit(A, M, N), N > 5.

% Count 6 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 0.9% of 46,988 pairs, against 1.6% of all on this card.
vote(deep_definite_to_elaborate, -6, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 7 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 0.7% of 287,919 pairs, against 1.6% of all on this card.
vote(deep_definite_behind_best_fit_over_12, -7, A, M) :- definite(M), behind_best_fit(A, M, N), N > 12.

% --- Other noun phrases

% Count 10 points against linking M to anything if M is indefinite.
% Training: 83,810 pairs, 259 right. Tuned for CoNLL F1.
vote(deep_noun_threshold, -10, M) :- indefinite(M).

% Count 21 points for linking M to A if A and M range over the same things.
% Training: right in 15% of 225 pairs, against 0.3% of all on this card.
vote(deep_noun_repeats_quantified, 21, A, M) :- indefinite(M), repeats_quantified(A, M).

% --- The confidence of links
% Fitted on 177 documents with 4,461 pronouns, graded by out-of-fold probes. Seed: 0.
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these.

confidence_points(base, -46, -44).            % every link
confidence_points(he_or_she, -22, 0).         % the mention is "he" or "she"
confidence_points(it, -1, 0).                 % the mention is "it"
confidence_points(i, 0, 3).                   % the mention is "I"
confidence_points(we_or_you, 0, -12).         % the mention is "we" or "you"
confidence_points(this, 0, -31).              % the mention is "this", "that" or their plural
confidence_points(proper_name, 0, 26).        % the mention is a name
confidence_points(by_rule, 26, 47).           % a link rule made it, and not votes
confidence_points(figure, 22, 22).            % times the log odds that this rule claims
confidence_points(more_rules, 0, 33).         % for each doubling of the link rules that agree
confidence_points(backing, 60, 46).           % for each 10 points of the votes on a rule's link
confidence_points(opposition, -34, -38).      % for each 10 points of the votes for another entity than the rule's
confidence_points(share, 24, 34).             % times the log odds of its entity's share of the votes
confidence_points(points, 34, 34).            % for each 10 points of its votes
confidence_points(margin, 12, 0).             % for each 10 points, up to 40, of its lead over other entities
confidence_points(allies, 13, 2).             % for each doubling of the entity's mentions that it could have taken
confidence_points(rivals, -9, 0).             % for each doubling of the pronoun's uses for others nearby
confidence_points(distance, 0, -14).          % for each doubling of the sentences that it spans
confidence_points(forward, -61, -26).         % the antecedent comes later
confidence_points(other_turn, -4, 37).        % its ends are in different turns of speech
confidence_points(same_head, -21, -2).        % both ends have one head
confidence_points(same_name, 0, -45).         % both are names, and the words of one are among the other's
confidence_points(same_speaker, 0, 58).       % both are "I", in turns that have one speaker's label
confidence_points(labelled_turn, 0, -45).     % the mention is "I", "we" or "you", in a turn with a speaker's label
confidence_points(describes, -108, -79).      % either end is a predicate or an apposition, which only describes
confidence_points(to_pronoun, 0, 23).         % the antecedent is a pronoun
confidence_points(to_name, -33, 29).          % the antecedent is a name
confidence_points(to_people, 15, 0).          % "they" has a person or a group as its antecedent
confidence_points(subject_of_be, 7, 0).       % "it" is the subject of "be"

% --- For `calibrate` and `prune`: how it was learned, and from which documents

learned_with("--learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 40 --prefix deep").
learned_from("00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9").
learned_from("08833c49 0a59aa1f 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6").
learned_from("157b67b8 1614b238 1bd10d1d 1d59bc52 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c").
learned_from("2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3 23385109 25ed7a13 26a2f156 2703cb53 2743fff5").
learned_from("282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079 2ecef781 2f8a7ded 3319a539").
learned_from("3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403").
learned_from("3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef").
learned_from("44c47960 4626285a 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d").
learned_from("50da2b28 5182d615 51f16085 52ea188d 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7").
learned_from("5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21 641847a7 64da3d5d 65bf4b9c 6640f78c 667bac42").
learned_from("687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444 6ae823f8 6f5018b3 70bd4768 710d2b17").
learned_from("71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7d6a59d6").
learned_from("7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8").
learned_from("88b785c5 8996715c 89c94025 8bba39af 8be06f5e 91570209 92164515 930ab011 9467e239 9474ee9b").
learned_from("9592b1ec 95fc637c 9657871c 98c3f0f1 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231").
learned_from("a1d33e46 a26e33ce a2c00ffb a345cba3 a3f3c6b9 a81f2003 a920766d a9fceaa3 ab62415b ab62d5a6").
learned_from("ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76 afd883e5 b04e0de3 b1367f38 b14af21c b1d914c9").
learned_from("b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44 b4c9f0e1 b6837bbf b6fe95c2").
learned_from("b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630 c5db2ce2").
learned_from("c5f55819 c69edf50 c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf").
learned_from("ce5af862 ce5db399 ce7007b6 d081093a d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168").
learned_from("d604e004 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc db4a3b74 dba778e7 dcd952fd dd06b695").
learned_from("dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2 e029278f e0417a9d e07c679c e203d9d5 e261dc7c").
learned_from("e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170 e8edb874 ef15b4a3 ef30e805").
learned_from("f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7 facae70b").
learned_from("fb5cc8e7 feb24a65 ff3d6aa1 ffa54c25").
