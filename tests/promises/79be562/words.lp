craft_word("barge"; "boat").
