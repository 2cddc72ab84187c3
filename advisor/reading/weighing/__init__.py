"""The rules' reading of a turn, weighed against the others that its places and dates allow.

`looks` and `replans` list the readings. `claims` says what each asserts, `cues` what the turn shows, and
`choice` adds up the weight of every cue for every claim. `python -m training` fits those weights.
"""
