"""Takes the text out of Word files, PDFs, EPUBs, subtitles and e-mail."""
