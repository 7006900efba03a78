"""From a game file to a program: parsing, merging house rules, checking and lowering."""
