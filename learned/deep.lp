% coref-logic rules 1
% Corpus: ontogum/train (177 documents), gap/gap-development.tsv (2,000 documents)
% Options: --learner ranker --features deep --sampling all --adapt --candidates near --strategy best-first --max-rules 40 --prefix deep
% Seed: 0
% Parser: en_core_web_md-3.8.0
% Encoder: FacebookAI/roberta-base
% Probes: deep.safetensors, SHA-256 32365dc4ead07a6dc3177120f63ca5c61d4f2a5dce2a1f2d4ad0d36e4aa3874e
% Corpus for the probes alone: gum/train (177 documents), litbank/train (77 documents)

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

% Count 4 points for M being a mention if M is a phrase with other than its usual edges.
% Training: 2,820 spans, 799 mentions.
mention_vote(deep_mention_variant, 4, M) :- variant(M).

% Count 16 points against M being a mention if the encoder gives more than 3 points for the variant M having
% its phrase's right edges and M has the edges `without apposition`.
% Training: 145 spans, 71 mentions.
mention_vote(deep_mention_better_edges_over_3_edges_without_apposition, -16, M) :-
    better_edges(M, N),
    N > 3,
    edges(M, without_apposition).

% --- Sure links

% Link M to A (confidence 93) if A and M stand for the same party, and are close together in one turn of
% speech.
% Training: right for 93% of 4,022 mentions.
link(deep_sure_same_party_in_turn, 93, A, M) :- same_party_in_turn(A, M).

% Link M to A (confidence 90) if A and M are "I" from one speaker.
% Training: right for 90% of 620 mentions.
link(deep_sure_same_speaker_i, 90, A, M) :- same_speaker_i(A, M).

% --- "I", "we" and "you"

% Count 5 points for linking M to anything if M is a form of "I", "we" or "you".
% Training: 34,167 pairs, 3,902 right. Tuned for CoNLL F1.
vote(deep_speech_threshold, 5, M) :- speech_pronoun(M).

% Count 16 points for linking M to A if A and M are at most 12 sentences apart.
% Training: right in 9.0% of 31,556 pairs, against 11% of all on this card.
vote(deep_speech_sentences_apart_max_12, 16, A, M) :- speech_pronoun(M), sentences_apart(A, M, N), N <= 12.

% Count 24 points against linking M to A if A and M clash in number, gender, animacy or person.
% Training: right in 3.2% of 29,605 pairs, against 11% of all on this card.
vote(deep_speech_clash, -24, A, M) :- speech_pronoun(M), clash(A, M).

% --- "he" and "she"

% Count 9 points for linking M to anything if M is a form of "he" or "she".
% Training: 17,746 pairs, 4,889 right. Tuned for CoNLL F1.
vote(deep_he_threshold, 9, M) :- he_or_she(M).

% Count 17 points for linking M to A if the encoder puts A at most 5 points behind its favourite antecedent
% for M.
% Training: right in 83% of 2,240 pairs, against 28% of all on this card.
vote(deep_he_behind_best_fit_max_5, 17, A, M) :- he_or_she(M), behind_best_fit(A, M, N), N <= 5.

% --- "it"

% Count 0 points for linking M to anything if M is a form of "it".
% Training: 40,342 pairs, 2,923 right. Tuned for CoNLL F1.
vote(deep_it_threshold, 0, M) :- family(M, it).

% Count 8 points for linking M to A if the encoder gives more than 12 points for A being the antecedent of M.
% Training: right in 69% of 1,525 pairs, against 7.2% of all on this card.
vote(deep_it_contexts_fit_over_12, 8, A, M) :- family(M, it), contexts_fit(A, M, N), N > 12.

% Count 8 points for linking M to A if A and M are the same words.
% Training: right in 21% of 5,369 pairs, against 7.2% of all on this card.
vote(deep_it_same_text, 8, A, M) :- family(M, it), same_text(A, M).

% Count 7 points for linking M to A if A and M are at most 2 phrases apart.
% Training: right in 26% of 2,091 pairs, against 7.2% of all on this card.
vote(deep_it_phrases_apart_max_2, 7, A, M) :- family(M, it), phrases_apart(A, M, N), N <= 2.

% Count 11 points against linking M to A if the encoder puts A at least 1 point behind its favourite
% antecedent for M.
% Training: right in 4.9% of 38,572 pairs, against 7.2% of all on this card.
vote(deep_it_behind_best_fit_over_0, -11, A, M) :- family(M, it), behind_best_fit(A, M, N), N > 0.

% --- "they"

% Count 12 points against linking M to anything if M is a form of "they".
% Training: 19,737 pairs, 2,175 right. Tuned for CoNLL F1.
vote(deep_they_threshold, -12, M) :- family(M, they).

% Count 20 points for linking M to A if the encoder puts A at most 3 points behind its favourite antecedent
% for M.
% Training: right in 71% of 1,270 pairs, against 11% of all on this card.
vote(deep_they_behind_best_fit_max_3, 20, A, M) :- family(M, they), behind_best_fit(A, M, N), N <= 3.

% Count 31 points against linking M to A if one of A and M lies within the other.
% Training: right in 0.5% of 222 pairs, against 11% of all on this card.
vote(deep_they_overlap, -31, A, M) :- family(M, they), overlap(A, M).

% --- "this" and "that"

% Count 6 points for linking M to anything if M is "this", "that", "these" or "those" by itself.
% Training: 38,074 pairs, 964 right. Tuned for CoNLL F1.
vote(deep_this_threshold, 6, M) :- demonstrative_pronoun(M).

% Count 11 points against linking M to A if the encoder puts A more than 5 points behind its favourite
% antecedent for M.
% Training: right in 1.5% of 36,238 pairs, against 2.5% of all on this card.
vote(deep_this_behind_best_fit_over_5, -11, A, M) :-
    demonstrative_pronoun(M),
    behind_best_fit(A, M, N),
    N > 5.

% --- Names

% Count 1 point for linking M to anything if M is a name.
% Training: 114,467 pairs, 3,963 right. Tuned for CoNLL F1.
vote(deep_name_threshold, 1, M) :- proper_name(M).

% Count 23 points for linking M to A if one of A and M is the acronym of the other.
% Training: right in 59% of 203 pairs, against 3.5% of all on this card.
vote(deep_name_abbreviates, 23, A, M) :- proper_name(M), abbreviates(A, M).

% Count 13 points for linking M to A if A and M are the same words.
% Training: right in 56% of 4,040 pairs, against 3.5% of all on this card.
vote(deep_name_same_text, 13, A, M) :- proper_name(M), same_text(A, M).

% Count 7 points for linking M to A if A is the latest whole name of which the whole name M is a form.
% Training: right in 59% of 1,798 pairs, against 3.5% of all on this card.
vote(deep_name_repeats_name, 7, A, M) :- proper_name(M), repeats_name(A, M).

% Count 7 points against linking M to A if the encoder gives more than 3 points against A being the antecedent
% of M.
% Training: right in 0.9% of 109,902 pairs, against 3.5% of all on this card.
vote(deep_name_contexts_clash_over_3, -7, A, M) :- proper_name(M), contexts_clash(A, M, N), N > 3.

% Count 7 points against linking M to anything if M only describes or modifies, and picks out nothing in
% particular.
% Training: right in 2.1% of 47,773 pairs, against 3.5% of all on this card.
vote(deep_name_backgrounded, -7, M) :- proper_name(M), backgrounded(M).

% Count 7 points against linking M to A if the encoder puts A more than 2 points behind its favourite
% antecedent for M.
% Training: right in 2.0% of 104,857 pairs, against 3.5% of all on this card.
vote(deep_name_behind_best_fit_over_2, -7, A, M) :- proper_name(M), behind_best_fit(A, M, N), N > 2.

% Count 17 points against linking M to anything if M is long, joins several phrases or has a trailing one, as
% new things tend to be.
% Training: right in 0.5% of 8,496 pairs, against 3.5% of all on this card.
vote(deep_name_elaborate, -17, M) :- proper_name(M), elaborate(M).

% --- Definite phrases

% Count 0 points for linking M to anything if M is a definite description.
% Training: 321,070 pairs, 4,763 right. Tuned for CoNLL F1.
vote(deep_definite_threshold, 0, M) :- definite(M).

% Count 13 points for linking M to A if M says A again in other words: by its kind, by one of its words, or as
% the noun for its verb.
% Training: right in 8.6% of 2,479 pairs, against 1.5% of all on this card.
vote(deep_definite_paraphrases, 13, A, M) :- definite(M), paraphrases(A, M).

% Count 12 points for linking M to A if the definite M takes up the latest phrase with its head, and adds
% nothing.
% Training: right in 53% of 2,767 pairs, against 1.5% of all on this card.
vote(deep_definite_takes_up, 12, A, M) :- definite(M), takes_up(A, M).

% Count 6 points for linking M to A if A and M are the same words.
% Training: right in 66% of 2,004 pairs, against 1.5% of all on this card.
vote(deep_definite_same_text, 6, A, M) :- definite(M), same_text(A, M).

% Count 7 points against linking M to A if A is long, joins several phrases or has a trailing one, as new
% things tend to be.
% Training: right in 0.8% of 44,028 pairs, against 1.5% of all on this card.
vote(deep_definite_to_elaborate, -7, A, M) :- definite(M), candidate(A, M), elaborate(A).

% Count 8 points against linking M to A if the encoder gives more than 3 points against A being the antecedent
% of M.
% Training: right in 0.6% of 315,619 pairs, against 1.5% of all on this card.
vote(deep_definite_contexts_clash_over_3, -8, A, M) :- definite(M), contexts_clash(A, M, N), N > 3.

% Count 9 points against linking M to A if the encoder puts A more than 12 points behind its favourite
% antecedent for M.
% Training: right in 0.5% of 290,213 pairs, against 1.5% of all on this card.
vote(deep_definite_behind_best_fit_over_12, -9, A, M) :- definite(M), behind_best_fit(A, M, N), N > 12.

% --- Other noun phrases

% Count 12 points against linking M to anything if M is indefinite.
% Training: 83,929 pairs, 250 right. Tuned for CoNLL F1.
vote(deep_noun_threshold, -12, M) :- indefinite(M).

% Count 24 points for linking M to anything if M is possessive.
% Training: right in 7.6% of 384 pairs, against 0.3% of all on this card.
vote(deep_noun_possessive, 24, M) :- indefinite(M), possessive(M).

% Count 22 points for linking M to A if A and M range over the same things.
% Training: right in 14% of 218 pairs, against 0.3% of all on this card.
vote(deep_noun_repeats_quantified, 22, A, M) :- indefinite(M), repeats_quantified(A, M).

% --- The confidence of resolved text
% Fitted on 177 documents with 4,461 pronouns, graded by out-of-fold probes. Seed: 0.
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these.
% Confidence: link.base             -4.3  -2.1  every link
% Confidence: link.he_or_she        +3.5  +0.0  the mention is "he" or "she"
% Confidence: link.it               -1.9  +0.0  the mention is "it"
% Confidence: link.i                +0.0  +6.3  the mention is "I"
% Confidence: link.we_or_you        +0.0  +0.5  the mention is "we" or "you"
% Confidence: link.this             +0.0  -8.0  the mention is "this", "that" or their plural
% Confidence: link.proper_name      +0.0  -3.9  the mention is a name
% Confidence: link.by_rule         +17.0  +4.6  a link rule made it, and not votes
% Confidence: link.figure           +1.6  +3.4  times the log odds that this rule claims
% Confidence: link.share            +4.3  +3.9  times the log odds of its entity's share of the votes
% Confidence: link.points           +1.9  +3.0  for each 10 points of its votes
% Confidence: link.margin           +0.2  +0.0  for each 10 points, up to 40, of its lead over other entities
% Confidence: link.distance         -0.6  -1.6  for each doubling of the sentences that it spans
% Confidence: link.forward          -7.7  -9.2  the antecedent comes later
% Confidence: link.same_head        -1.6  +1.2  both ends have one head
% Confidence: link.same_name        +0.0  +1.9  both are names, and the words of one are among the other's
% Confidence: link.same_speaker     +0.0  +5.7  both are "I", in turns that have one speaker's label
% Confidence: link.to_pronoun       +4.5  +6.7  the antecedent is a pronoun
% Confidence: link.to_name          -5.0  +2.4  the antecedent is a name
% Confidence: link.to_people        +3.5  +0.0  "they" has a person or a group as its antecedent
% Confidence: link.subject_of_be    -0.2  +0.0  "it" is the subject of "be"
% Confidence: name.base             -9.2  -6.8  every name
% Confidence: name.he_or_she        -5.2  +0.0  the mention is "he" or "she"
% Confidence: name.it               +1.1  +0.0  the mention is "it"
% Confidence: name.i                +0.0  +1.0  the mention is "I"
% Confidence: name.we_or_you        +0.0  -1.0  the mention is "we" or "you"
% Confidence: name.this             +0.0  +0.3  the mention is "this", "that" or their plural
% Confidence: name.proper_name      +0.0  -3.1  the mention is a name
% Confidence: name.path            +13.6 +11.8  times the log odds that the links on the way lead to the name
% Confidence: name.steps            +4.0  +2.4  for each doubling of the links on the way
% Confidence: name.uses             +3.9  +4.0  for each doubling, up to 8, of the uses of the name
% Confidence: name.rivals           -0.7  -0.5  for each doubling of the pronoun's uses for others nearby
% Confidence: name.later            -0.3  +0.0  the name is first used after the mention
% Confidence: name.empty_it         -2.4  +0.0  "it" stands where that often refers to nothing

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 00b1c40f 01020994 012a625f 01612c32 01a6433d 02a918b6 03cf160d 048968db 057314fd 06d0d2e9 08833c49 0a59aa1f
% 0a868808 0fb8855a 10535cf7 108b1d0f 10ea8dfc 14554c29 14a315a9 154741c6 157b67b8 1614b238 1bd10d1d 1d59bc52
% 1e0f6367 1eeddd78 1eef3aaa 1fc6d96b 1fe985e4 20083d9c 2083e7cf 20d4b544 20f34027 2121422f 22cd0ba3 23385109
% 25ed7a13 26a2f156 2703cb53 2743fff5 282f9787 29836fc8 29973a87 2a72ae82 2ab7b339 2c54e8bb 2c9a8079 2ecef781
% 2f8a7ded 3319a539 3371f0aa 35ef0e64 36046df7 3680951f 37d6608b 39449bd1 39d19a6d 39d75da7 3b40a165 3d118403
% 3d5e6dc0 3d6cff7d 3e806c26 3f51421d 40a58dcd 41f508f9 41fdee2d 4207bb02 42de8943 449d47ef 44c47960 4626285a
% 463fdb83 472b76ca 4b0ae7c8 4bb3916f 4bc90689 4dbc847c 50405414 5065934d 50da2b28 5182d615 51f16085 52ea188d
% 539fd709 5487393a 551af89f 556bd27c 560a2765 58e552c7 5a35bb1c 5ce700b9 6192b7ae 6262fbbe 628d8f21 641847a7
% 64da3d5d 65bf4b9c 6640f78c 667bac42 687041a9 6930ebfa 69786744 69d90343 6a01d815 6a785444 6ae823f8 6f5018b3
% 70bd4768 710d2b17 71a40d8c 72106376 74003ed2 759337c3 771f4d12 789458b0 78c11b2a 7900a12f 7a43de6d 7d6a59d6
% 7e87aff2 7fc96ed9 80ce2a27 81f2296b 823bbb19 8552e65e 859d590a 85cea980 870e4a7b 87c5d9f8 88b785c5 8996715c
% 89c94025 8bba39af 8be06f5e 91570209 92164515 930ab011 9467e239 9474ee9b 9592b1ec 95fc637c 9657871c 98c3f0f1
% 9b3ef720 9f0fea48 9f2f80b8 9f460e43 9fa7ebdf a0726231 a1d33e46 a26e33ce a2c00ffb a345cba3 a3f3c6b9 a81f2003
% a920766d a9fceaa3 ab62415b ab62d5a6 ac2f24c4 ad48b29c ad58bd11 adcfe109 af56ba76 afd883e5 b04e0de3 b1367f38
% b14af21c b1d914c9 b1ff424d b241d709 b25f438a b3710a18 b38e15a5 b424acfe b4ad1d44 b4c9f0e1 b6837bbf b6fe95c2
% b7349b99 ba464d41 bc7ca937 bdbe4a03 bdfb3973 be4e6f30 bf16275b c07a7f63 c09c4630 c5db2ce2 c5f55819 c69edf50
% c80501f0 c8dd8392 c91b6d29 c9fa8a6e cad788e5 cae6f755 cc7b108b cd451fdf ce5af862 ce5db399 ce7007b6 d081093a
% d1713e82 d2246eb3 d284c160 d38e26a7 d422582f d4af5168 d604e004 d6b7a4fc d87e5713 d8ca245c d98ea6bd dae5b8fc
% db4a3b74 dba778e7 dcd952fd dd06b695 dd7262c1 ddd6a59a dedcfabf df08ea12 e0081be2 e029278f e0417a9d e07c679c
% e203d9d5 e261dc7c e2f6ae6f e3366bd3 e3c4dc1e e3c6ae13 e40942d1 e662e58c e7c9d170 e8edb874 ef15b4a3 ef30e805
% f3e0908e f451b126 f5556824 f5c5c719 f77ab774 f7a26a9d f9491e61 fa76f235 fa8d8bb7 facae70b fb5cc8e7 feb24a65
% ff3d6aa1 ffa54c25
