"""The little English grammar that the rest of the package needs: inflection, articles and lists.

No library serves as well. `inflect` takes over a second to import, which every command would pay,
and writes "a 8"; `inflection` has no articles, verbs or lists. Some plurals are also names in the
rule language, and those must not change with a library's version.
"""
