"""Text as people save it: files, encodings, languages and spreadsheet habits."""
